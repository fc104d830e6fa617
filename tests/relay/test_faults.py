"""Relays drop, double, delay and reorder messages, and the holder is killed 200 times."""

import json
from collections import Counter

from nanchang.app.table.snapshots import Snapshots
from nanchang.phone import OWNER
from nanchang.phone.logs import PhoneTables
from nanchang.phone.rows import Rows
from tests.relay.simulation import Simulation

KILLS = 200
CLOCK_SECONDS = 15


def stored_moves(rows):
    """Those that people made themselves, by match, deal, seat, and how many that seat had made before."""
    moves = {}
    for deal in (json.loads(text) for key, text in rows.items() if key.startswith("deal/")):
        record, made = json.loads(deal["record"]), Counter()
        for index, (seat, action) in enumerate(record["actions"]):
            if index not in record["auto"]:
                moves[deal["match"], deal["number"], seat, made[seat]] = action
            made[seat] += 1
    return moves


def check_moves(deeds, rows):
    acts = [
        ((deed["match"], deed["deal"], deed["seat"], command["decision"] % 1000), command["action"], deed["outcome"])
        for deed in deeds
        if (command := deed["command"])["type"] == "act"
    ]
    done = [(place, action) for place, action, outcome in acts if outcome == "done"]
    unanswered = {(place, action) for place, action, outcome in acts if outcome is None}
    stored = set(stored_moves(rows).items())
    assert len(done) == len(dict(done)) > 500
    assert set(done) <= stored <= set(done) | unanswered
    assert stored - set(done) and unanswered - stored, "kills must fall on both sides of a commit"


def check_chat(deeds, lines):
    said = {deed["command"]["text"]: deed["outcome"] for deed in deeds if deed["command"]["type"] == "say"}
    stored = Counter(line["text"] for line in lines)
    assert set(stored.values()) == {1}
    assert len(done := {text for text, outcome in said.items() if outcome == "done"}) > 100
    assert done <= stored.keys() <= {text for text, outcome in said.items() if outcome != "refused"}


def check_screens(screens, run):
    stored = PhoneTables(Rows({"": run.device.rows})).stored(run.table)
    snapshots = Snapshots(stored.state, {OWNER, *(screen["player"] for screen in screens)}, scope=stored.scope)
    for seat, screen in enumerate(screens, 1):
        assert screen["snapshot"] == json.loads(snapshots.seen_by(screen["player"]))
        assert screen["snapshot"]["you"]["seat"] == seat
        assert screen["chat"] == [line.model_dump() for line in stored.chat]


def check_clocks(timeouts, absences):
    assert len(timeouts) > 3
    unfair = [at for at in timeouts for left, back in absences if left < 1000 * at < back + 1000 * CLOCK_SECONDS]
    assert unfair == []


def test_nothing_is_lost_or_doubled_and_no_clock_runs_without_the_holder():
    run = Simulation("faults", kills=KILLS)
    report = run.report
    assert sum(report["kills"].values()) == KILLS and len(report["kills"]) == 4
    assert report["failures"] == run.dropped == []
    check_moves(report["deeds"], run.device.rows)
    check_chat(report["deeds"], run.chat.values())
    check_screens(report["screens"], run)
    check_clocks(list(run.timeouts()), report["absences"])
    assert report["busiestSecond"] <= 10
