"""What the neighbours say, and how long they take."""

from collections import Counter
from dataclasses import replace
from random import Random

from nanchang.app.table.due import PAUSES, Presence, due
from nanchang.app.table.remarks import remark_on
from nanchang.app.table.room import DealPoints, Room, Seat, Settings
from nanchang.app.table.state import LogEntry, TableState
from nanchang.app.views.deal import deal_view
from nanchang.bots.baselines import greedy
from nanchang.bots.neighbours.cast import neighbour_named
from nanchang.bots.play import play_out
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.wall import Setup

BOTS = ["neighbour:1", "neighbour:8", "greedy"]
EARLIER = [DealPoints(id="", points=[0] * 4)]


def room_with(bots=BOTS, **fields):
    seats = [Seat(player="me"), *(Seat(bot=bot) for bot in bots)]
    return Room(phase="playing", host="me", settings=Settings(), seats=seats, match="match", **fields)


def remarks_in(setup, room):
    """Each with the deal's view at that moment."""
    deal, found = Deal(setup), {}
    for seat, action in play_out(setup, [greedy] * 4).actions:
        deal.act(seat, action)
        if remark := remark_on(view := deal_view(deal), room):
            assert found.setdefault(remark.key, (remark, view))[0] == remark
    return list(found.values())


def test_remarks_are_few_and_each_fits_what_the_table_has_just_seen():
    said = Counter()
    for number in range(150):
        for remark, view in remarks_in(Setup.shuffled(Random(number)), room_with(serial=number, results=EARLIER)):
            cue = next(
                cue for cue, line in neighbour_named(BOTS[remark.seat - 1]).lines.items() if line == remark.words
            )
            said[cue] += 1
            assert {
                "won": view.win and view.win.seat == remark.seat,
                "fed": view.win and view.win.giver == remark.seat,
                "outdone": view.win and view.win.seat in (0, 3),
                "claimed": view.last_play.seat == remark.seat and view.last_play.verb in ("chow", "pung", "kong"),
            }[cue]
    assert len(said) == 4 and 0.5 < said.total() / 150 < 1.5


def test_one_of_them_greets_at_the_start_of_a_match_and_nameless_bots_say_nothing():
    setup = Setup.shuffled(Random(1))
    (greeting, view), *_ = remarks_in(setup, room_with())
    assert view.plays == 1 and greeting.words == neighbour_named(BOTS[greeting.seat - 1]).lines["greeting"]
    assert remarks_in(setup, room_with(["greedy"] * 3)) == []


def test_a_thrown_jing_startles_and_hidden_tiles_change_nothing():
    rules = HouseRules(lower_jing="off")
    setups = (Setup.shuffled(Random(number), rules=rules) for number in range(100))
    setup = next(each for each in setups if each.jing in each.dealt(0))
    wall = list(setup.wall)
    wall[4:16], wall[60:72] = wall[60:72], wall[4:16]
    heard = []
    for each in (setup, replace(setup, wall=tuple(wall))):
        deal = Deal(each)
        deal.act(0, next(action for action in deal.legal(0) if action.tiles == (setup.jing,)))
        heard.append([remark_on(deal_view(deal), room_with(serial=serial)) for serial in range(20)])
    assert heard[0] == heard[1] and {remark and remark.mood for remark in heard[0]} == {None, "startled"}


def test_each_takes_his_own_time():
    def pause(dealer):
        record = Record(Setup.shuffled(Random(1), dealer)).to_json()
        state = TableState(1, LogEntry(at=0, checkpoint=True, room=room_with(), record=record))
        return round(due(state, Presence({"me"}, lambda _: 0), 1).at - state.since, 2)

    assert [pause(dealer) / PAUSES["normal"] for dealer in (1, 2, 3)] == [0.6, 1.6, 1]
