"""A backup in the fifth format keeps opening, on either database. Never write the sample anew."""

from pathlib import Path

from nanchang.server.store import backups
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer
from tests.server.circles import Circle

SAMPLE = Path(__file__).parents[1] / "samples" / "database-format-5.db"
CIRCLE = "2f80712735aafcaca527caef22feea81"
RECOVERED = "5715a838a1d0701f27898e3d4b827bfe"
# These two are dated 2100, so that neither expires.
COOKIE, LINK = "364fe54f3bd068594ada3abfcf1b8037", "cadb6cd9aafab9ad96394effe6aada01"


def test_the_fifth_formats_sample_opens_with_its_keys_cookies_and_links(database_url, person):
    backups.restore(SAMPLE, parse_url(database_url), lambda *_: None)
    with QuickServer(database_url) as server:
        granny, lost, ben = (person(server=server, secret=each) for each in (RECOVERED, "1" * 32, "2" * 32))
        circle = Circle(granny, circle_id=CIRCLE)
        assert circle.points() == {"Dee": 27, "阿婆": -7, "Ben": -10, "小陈": -11}
        assert "moved to another phone" in circle.refusal(lost, "circle_standings")
        assert ben.http.put("/api/identity", json={"browser": "b" * 32}).json()["copied"]

        http, cookie = person(server=server).http, {"Cookie": f"nanchang-token={COOKIE}"}
        answers = [
            http.put("/api/identity/0", json={"new_here": True, "browser": "c" * 32}, headers=cookie),
            http.put("/api/recovery", json={"token": LINK}),
        ]
        names = {each["number"]: each["name"] for each in circle.view()["people"]}
        back = [person(server=server, secret=each.json()["secret"]) for each in answers]
        assert [names[circle.number(each)] for each in back] == ["阿婆", "小陈"]
