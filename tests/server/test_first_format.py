"""A backup written by the first release keeps opening, on either database. Never write the sample anew."""

import json
import time
from pathlib import Path
from random import Random

from sqlalchemy import update

from nanchang.formats.record import Record
from nanchang.server.store import backups, schema
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer
from tests.server.clients import play
from tests.server.keeping import seat_totals
from tests.server.store.storing import write

SAMPLE = Path(__file__).parents[1] / "samples" / "database-format-1.db"
SECRETS = [digit * 32 for digit in "1234"]
LOBBY = "c391d9f9f842772a3306e979a772e676"
PLAYING = "dd4d541e6f3d5544abd5aa9e07e272b7"
OVER = "777bfd0e3665c4f96c67d11468a45810"
PAD = "c24e5ac0e12f2422875518a12c1dad50"


def column(tab, name):
    return [seat[name] for seat in tab.room["seats"]]


def check_lobby(host):
    assert host.http.post("/api/codes", json={"code": "603362"}).json() == {"id": LOBBY}
    tab = host.join(LOBBY)
    assert (column(tab, "name"), column(tab, "bot")) == (["阿婆", "Ben 🀄", "", ""], [None, None, None, "novice"])
    assert (tab.room["settings"]["clock"], tab.room["settings"]["rules"]["lower_jing"]) == (15, "song")
    assert [(each["name"], each["seat"]) for each in tab.room["requests"]] == [("路人", 1)]
    assert [line["text"] for line in tab.chat] == ["还差一个，等等 🙂"]
    tab.do("start")


def check_finished_match(host):
    tab = host.join(OVER)
    assert (tab.room["phase"], column(tab, "score")) == ("over", [11, 2, -21, 8])
    points = [[2, 3, -6, 1], [9, -1, -15, 7]]
    assert tab.view["settlement"]["points"] == points[1]
    records = host.http.get(f"/api/matches/{tab.room['match']}/record").text.splitlines()
    assert [Record.from_json(json.loads(line)).replay().points for line in records] == points
    assert all(host.http.get(f"/api/replays/{each['id']}").is_success for each in tab.room["results"])
    history = host.http.get("/api/history").json()
    assert [history["figures"][name] for name in ("deals", "points", "jing_points")] == [3, -20, -20]
    assert len(history["matches"]) == 2


def check_pad(keeper):
    pad = keeper.http.get(f"/api/pads/{PAD}").json()
    assert (pad["mine"], len(pad["deals"]), seat_totals(pad)) == (True, 4, [43, -14, -35, 6])
    assert "小陈" in keeper.http.get(f"/api/pads/{PAD}/csv").text


def check_deal_in_progress(people):
    tabs = [each.join(PLAYING) for each in people]
    assert column(tabs[0], "score") == [-31, -27, -27, 85]
    assert "".join(tabs[2].you["hand"]["tiles"]) == "8p1m3m7m3p6p4s6s9sESCP"
    assert [tab.options for tab in tabs] == [[], [], ["chow ESW", "pass"], []]
    play(tabs, Random(1))
    assert len(tabs[0].room["results"]) == 2 and not tabs[0].room["redealt"]


def test_the_first_formats_sample_opens_whole(database, database_url, person):
    backups.restore(SAMPLE, parse_url(database_url), lambda *_: None)
    # The lobby would otherwise have expired.
    write(database, lambda connection: connection.execute(update(schema.tables).values(updated=time.time())))
    with QuickServer(database_url) as server:
        people = [person(server=server, secret=secret) for secret in SECRETS]
        check_lobby(people[0])
        check_finished_match(people[0])
        check_pad(people[0])
        check_deal_in_progress(people)
