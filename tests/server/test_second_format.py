"""A backup in the second format keeps opening, on either database. Never write the sample anew."""

from pathlib import Path

from nanchang.server.store import backups
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer
from tests.server.keeping import deal_points

SAMPLE = Path(__file__).parents[1] / "samples" / "database-format-2.db"
OVER = "d05eaff7d088026cac368e9bb8d0756f"
PLAYING = "c9e2fbba2770f470b69ead9514424d54"
PAD = "d93b9502008231d8c9bf049dac3055c6"


def test_the_second_formats_sample_opens_whole(database_url, person):
    backups.restore(SAMPLE, parse_url(database_url), lambda *_: None)
    with QuickServer(database_url) as server:
        host, ben, _, _, watcher = (person(server=server, secret=digit * 32) for digit in "12345")
        standings = host.join(OVER).room["standings"]
        kept = {"name": "小陈", "bot": None, "score": -37, "inherited": -26, "evening": -11}
        assert standings["seats"][1] == kept | {"portrait": None}
        assert [(each["name"], each["score"]) for each in standings["left"]] == [("Ben", -26)]
        assert all(host.http.get(f"/api/replays/{each['id']}").is_success for each in standings["results"])

        watching = watcher.join(PLAYING)
        assert watching.you["silenced"] and watching.room["vote"]["proposer"] == "Dee"
        assert [(line["name"], bool(line["watcher"])) for line in watching.chat] == [("路人", True)]
        assert "".join(ben.sit(PLAYING, seat=1).you["hand"]["tiles"]) == "3m4m2p2p5p8p2s2s5s8sWCF"

        assert deal_points(host.http.get(f"/api/pads/{PAD}").json()) == [[0, 12, -6, -6], [5, -15, 5, 5]]
        assert [(each["deals"], each["totals"]) for each in host.http.get("/api/pads").json()] == [(2, [5, -3, -1, -1])]
