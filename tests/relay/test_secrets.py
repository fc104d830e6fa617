"""Somebody who hears every topic and has the link learns no hidden tile, and can move for nobody."""

from random import Random

from nanchang.app.base.refusals import StaleError
from nanchang.app.table.messages.socket import Done
from nanchang.app.table.replies import refusal_of
from tests.relay.hands import hands_in_play
from tests.relay.simulation import Simulation

ANSWERS = [Done(id=1234).model_dump_json(), refusal_of(StaleError(), 1234).model_dump_json()]
IN_HIS_OWN_SESSION = {"moving for others", "garbage in a session"}


def test_an_intruder_with_the_link_learns_nothing_and_changes_nothing():
    report = Simulation("intruder").report
    on_the_wire, opened = bytes.fromhex(report["onTheWire"]), bytes.fromhex(report["opened"])
    for name in report["names"]:
        assert name.encode() in opened and name.encode() not in on_the_wire
    for secret in (*report["secrets"], '"tiles"', '"hand"', '"command"', '"wall"'):
        assert secret.encode() not in opened + on_the_wire

    assert len(report["watched"]) > 15
    for snapshot in report["watched"]:
        assert snapshot["you"]["hand"] is None
        assert snapshot["settlement"] is None or snapshot["room"]["phase"] == "settled"
    assert set(report["refusals"]) == {"refused"}

    effects = report["effects"]
    assert effects == {name: {"jobs": name in IN_HIS_OWN_SESSION, "stored": False, "seen": False} for name in effects}
    assert report["failures"] == report["strayTopics"] == []
    assert report["watchersWord"] == {"type": "moved"}
    assert report["busiestSecond"] <= 10


def test_every_hand_fits_its_room_with_a_tenth_to_spare():
    report = Simulation("rooms", hands=list(hands_in_play(Random(1), 30)), answers=ANSWERS).report
    assert [len(sizes) for sizes in report["sizes"].values()] == [1, 1, 1]
    assert all(0.6 < fullest / int(room) < 0.9 for room, fullest in report["fullest"].items())
    assert report["garbled"] == 0


def test_the_traffic_is_the_same_whichever_seat_has_a_claim():
    first, second, third = Simulation("claims", hands=list(hands_in_play(Random(1), 4)), answers=ANSWERS).report
    assert len(first) > 50 and sum(size > 10_000 for _, _, size in first) > 10
    assert first == second == third
