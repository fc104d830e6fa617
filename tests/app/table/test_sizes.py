"""Tables of two and three."""

import pytest

from nanchang.app.base.refusals import RefusedError
from tests.app.table.simulation import Table
from tests.phone.device import Device, Refused


def resize(table, players, **rules):
    table.do("ann", "configure", settings={"deals": 6, "rules": {"players": players, **rules}})


def test_a_smaller_table_loses_its_empty_seats_first_and_then_its_bots():
    table = Table("ann")
    table.arrive("bo", seat=3)
    table.do("ann", "arrange", seat=2, bot="novice")
    resize(table, 3)
    assert table.seated == ["ann", "bo", "novice"]
    resize(table, 2)
    assert table.seated == ["ann", "bo"]
    with pytest.raises(RefusedError, match="all the seats are taken"):
        table.arrive("cy")
    for command, fields in (("sit", {"name": "ann"}), ("arrange", {"bot": "novice"})):
        with pytest.raises(RefusedError, match="no such seat"):
            table.do("ann", command, seat=2, **fields)
    resize(table, 4)
    assert table.seated == ["ann", "bo", None, None]


def test_nobody_is_unseated_to_make_a_table_smaller():
    table = Table("ann", "bo", "cy")
    with pytest.raises(RefusedError, match="3 people have seats"):
        resize(table, 2)
    assert table.seated == ["ann", "bo", "cy", None]


def test_a_match_climbs_its_ladder_and_the_evening_goes_on_at_another_size():
    table = Table("ann", "bo")
    resize(table, 3, ladder="step")
    table.start()
    level = 1
    while table.room.phase != "over":
        table.ready()
        dealer = table.deal.setup.dealer
        assert table.seen_by("bo").deal.level == level
        win = table.finish_deal().state.settlement.win
        level = level if win is None else level + 1 if win.seat == dealer else max(1, level - 1)
    scores = table.room.scores
    table.do("ann", "reopen")
    resize(table, 2)
    assert [seat.carried for seat in table.room.seats] == scores[:2]
    assert len(table.seen_by("bo").room.standings.seats) == 3
    assert table.start().seen_by("bo").deal.level is None and table.deal.live_tiles == 75


def test_a_phone_plays_two_and_keeps_the_history_and_the_replay():
    phone, settings = Device(), {"deals": 2, "rules": {"players": 2}}
    with pytest.raises(Refused, match="bots must list 1"):
        phone.open_table(**settings)
    room = phone.play(phone.call("open_table", body={"bots": ["master"], "settings": settings})["id"])["room"]
    replay = phone.call("stored_replay", deal_id=room["results"][1]["id"])
    assert replay["scores"] == room["results"][0]["points"] and len(replay["frames"][0]["hands"]) == 2
    with pytest.raises(Refused, match="from 0 to 1"):
        phone.call("analyse_seat", body={"record": replay["record"], "seat": 2})
