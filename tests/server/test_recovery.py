"""The person who runs the host brings players back, while its servers run."""

import json
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from nanchang.app.base.refusals import NotFoundError
from nanchang.cli import build_app
from nanchang.server.identity import player_of
from nanchang.server.store import backups, recoveries, voices
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer
from tests.server.circles import Circle
from tests.server.keeping import on_host
from tests.server.store.storing import contents, write

SAMPLES = Path(__file__).parents[1] / "samples"


def nanchang(database, *arguments, lang="en"):
    words = [*arguments, "--database", str(database), "--lang", lang]
    return CliRunner().invoke(build_app(["players", "recover"]), words, env={"COLUMNS": "120"})


def lines(database, *arguments):
    result = nanchang(database, *arguments, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.output.splitlines()]


def token_of(printed):
    return {"token": printed["link"].partition("/move#recover=")[2]}


@pytest.fixture
def sample(tmp_path):
    backups.restore(SAMPLES / "database-format-4.db", parse_url(str(file := tmp_path / "games.db")), lambda *_: None)
    return file


def test_an_owner_comes_back_with_all_that_was_hers_and_her_lost_phone_is_out(database, database_url, person):
    with QuickServer(database_url) as one, QuickServer(database_url) as other:
        lost, ben = person("阿婆", one), person("Ben", one)
        circle = Circle(lost, ben)
        pad = on_host(lost.http)("start_pad", {"names": list("甲乙丙丁"), "rules": {}})["id"]
        write(database, voices.keep_clip, player_of(lost.secret), "pung", b"sound")
        (hers, his), page = circle.gather([lost, ben]), circle.page()
        cookie = {
            "Cookie": lost.http.put("/api/identity", json={"browser": "lost"}).headers["set-cookie"].partition(";")[0]
        }
        paths = "/api/history", "/api/voice", "/api/circles", "/api/pads"
        before = [lost.http.get(path).raise_for_status().json() for path in paths]
        assert pad in str(before)

        link, new = token_of(*lines(database_url, "recover", "阿婆")), person(server=other)
        assert new.http.post("/api/recovery", json=link).json() == {"nickname": "阿婆"}
        assert lost.http.get("/api/history").is_success
        given = new.http.put("/api/recovery", json=link).json()
        # Asking again, as after a lost answer, is no second use.
        assert new.http.put("/api/recovery", json=link).json() == given
        assert "has been used" in lost.http.put("/api/recovery", json=link).text

        circle.owner = granny = person(server=other, secret=given["secret"])
        assert "is you again" in granny.http.post("/api/recovery", json=link).text
        assert [granny.http.get(path).json() for path in paths] == before
        assert granny.join(hers.table).you["seat"] == hers.you["seat"]
        assert (view := circle.view())["me"] == view["owner"]

        for tab in (hers, page, lost.knock(hers.table)):
            assert tab.next("refused")["kind"] == "expelled"
            with pytest.raises(ConnectionClosed):
                tab.next("nothing")
        assert {lost.http.get(path).status_code for path in paths} == {403}
        for sent in (cookie, {"Cookie": f"nanchang={lost.secret}."}):
            cleared = person(server=one)
            kept = cleared.http.put("/api/identity/0", json={"new_here": True, "browser": "new"}, headers=sent).json()
            assert (kept["secret"], kept["shut_out"]) == (cleared.secret, False)
        his.catch_up()

        # The new phone can be lost too.
        assert ben.http.put("/api/recovery", json=token_of(*lines(database_url, "recover", "阿婆"))).is_success
        assert [each.http.get("/api/history").status_code for each in (granny, ben)] == [403, 200]


def test_a_link_ends_after_a_day_or_when_another_is_made_and_is_not_stored(database):
    first, second = (write(database, recoveries.issue, "ann", "阿婆", 0) for _ in range(2))
    assert second not in str(contents(database))
    for token, hours in [(first, 1), (second, 24.1)]:
        with pytest.raises(NotFoundError, match="expired"):
            write(database, recoveries.spend, token, "ab" * 16, hours * 3600)
    assert write(database, recoveries.spend, second, "ab" * 16, 23.9 * 3600).nickname == "阿婆"


def test_players_are_listed_so_that_the_host_knows_them(sample):
    granny = next(each for each in lines(sample, "players") if each["id"] == player_of("1" * 32))
    assert (granny["names"], granny["owns"], granny["deals"]) == (["阿婆"], ["陈家"], 1)
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(granny["last_played"]))
    row = nanchang(sample, "players", "婆", lang="zh").output.splitlines()[2]
    assert row.split() == [granny["id"][:8], "阿婆", "陈家（圈主）", "1", str(granny["pads"]), *when.split()]
    assert "No player" in nanchang(sample, "players", "nobody").output


def test_a_whole_circle_gets_its_links_in_one_command(sample):
    printed = lines(sample, "recover", "ben", "--circle", "陈家", "--domain", "mahjong.example.com")
    assert sorted(each["names"][0] for each in printed) == ["Ben", "小陈", "阿婆"]
    assert len({each["link"] for each in printed if each["link"].startswith("https://mahjong.example.com/")}) == 3
    shown = nanchang(sample, "recover", printed[0]["id"][:8], "--public-url", "http://192.168.1.9:8791").output
    assert "█" in shown and "Ben  http://192.168.1.9:8791/move#recover=" in shown


def test_an_unknown_or_doubtful_player_is_named_and_no_link_is_made(sample, person, tmp_path):
    with QuickServer(sample) as server:
        Circle(namesake := person("BEN", server))
    for arguments, cause in [
        ([], "name a player"),
        (["阿婆", "Zed"], "no player Zed"),
        (["Ben"], player_of(namesake.secret)[:8]),
        (["--circle", "王家"], "no circle called 王家"),
        (["--circle", "陈家"], "several circles"),
    ]:
        result = nanchang(sample, "recover", *arguments)
        assert result.exit_code == 1 and cause in result.output and "/move" not in result.output
    assert "no file" in nanchang(tmp_path / "mistyped.db", "players").output and not [*tmp_path.glob("mistyped*")]
    (older := tmp_path / "older.db").write_bytes(released := (SAMPLES / "database-format-4.db").read_bytes())
    assert "restart the server" in nanchang(older, "recover", "Ben").output and older.read_bytes() == released
