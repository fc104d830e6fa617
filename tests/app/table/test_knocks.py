"""Who may knock, how often, and how long a knock stays true."""

import pytest

from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.knocks import PAUSE_SECONDS, STANDS_SECONDS
from nanchang.app.table.state import LogEntry
from tests.app.table.simulation import Table


def called(*people, held=False, **settings):
    table = Table(*people, **settings)
    table.append(LogEntry(at=table.now, room=table.room.model_copy(update={"held": True} if held else {"circle": "c"})))
    table.do(people[-1], "call_people")
    return table


def knock_at(table):
    return table.seen_by("ann").room.knock


def test_a_knock_needs_a_seat_somebody_to_hear_it_and_room():
    with pytest.raises(RefusedError, match="no circle"):
        Table("ann").do("ann", "call_people")
    with pytest.raises(RefusedError, match="take a seat"):
        called("ann").do("ed", "call_people")
    with pytest.raises(RefusedError, match="no seat is left"):
        called("ann", "bo", "cy", "di")
    assert knock_at(called("ann", "bo", "cy", "di", held=True)).caller == 3


def test_a_table_knocks_once_a_minute_and_then_ever_less_often():
    table = called("ann", "bo")
    table.wait(PAUSE_SECONDS - 20)
    with pytest.raises(RefusedError, match="again in 20 s"):
        table.do("ann", "call_people")
    for _ in range(6):
        table.wait(PAUSE_SECONDS)
        table.do("ann", "call_people")
    table.wait(PAUSE_SECONDS)
    with pytest.raises(RefusedError, match="too many knocks"):
        table.do("ann", "call_people")
    table.wait(300)
    table.do("ann", "call_people")


def test_a_knock_goes_when_the_table_fills_its_caller_leaves_or_it_is_stale():
    table = called("ann", "bo", "cy")
    assert knock_at(table).caller == 2
    table.arrive("di")
    assert knock_at(table) is None

    table = called("ann", "bo")
    table.do("bo", "leave")
    assert knock_at(table) is None

    table = called("ann")
    table.wait(STANDS_SECONDS)
    table.arrive("bo")
    assert knock_at(table) is None


def test_in_a_match_it_stands_while_a_bots_seat_can_be_had():
    assert knock_at(called("ann", deals=1).start()) is None

    table = called("ann", "bo", "cy").start()
    assert knock_at(table)
    table.arrive("di")
    assert knock_at(table) is None

    table = called("ann").start()
    table.do("ann", "vote_end", agree=True)
    table.do("ann", "reopen")
    assert knock_at(table) is None
