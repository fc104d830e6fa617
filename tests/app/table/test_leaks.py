"""No message depends on a tile that its receiver may not see.

Matches are played on each driver. Then, for each moment of the log and each receiver, a twin deal is made in which
everything hidden from that receiver is shuffled. Every snapshot that was sent must be one that a twin would have given.
"""

import copy
import json
from dataclasses import replace
from random import Random

import pytest

from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import TableState
from nanchang.game.actions import PASS
from nanchang.game.deal import Deal
from nanchang.game.tiles import NEXT
from nanchang.game.wall import reserve_start
from tests.app.table.simulation import FOUR
from tests.ready_hands import dealt_places
from tests.server.clients import play


def places_taken(real):
    """The places in the wall of the tiles that each seat has been dealt or has drawn, in order."""
    setup = real.setup
    players = setup.rules.players
    places = [dealt_places((seat - setup.dealer) % players, players) for seat in range(players)]
    places[setup.dealer].append(13 * players)
    deal, front, back = Deal(setup), 13 * players + 1, reserve_start(setup.rules)
    for seat, action in real.actions:
        left = deal.live_tiles
        deal.act(seat, action)
        if deal.live_tiles < left and deal.plays[-1][1].verb == "kong":
            back -= 1
            places[deal.turn].append(back)
        elif deal.live_tiles < left:
            places[deal.turn].append(front)
            front += 1
    return places


def hidden_places(real, receiver):
    """Where a seat, or with None a watcher, cannot know the tile."""
    setup, rules = real.setup, real.rules
    turned = 136 - 2 * sum(setup.dice[2])
    known = {turned, turned + 1} if rules.lower_jing == "opening" else {turned}
    for seat, places in enumerate(places_taken(real)):
        concealed = real.hands[seat].counts.copy()
        # Of two alike, the one that came later is taken to be the one still held.
        for place in reversed(places):
            if seat != receiver and concealed[setup.wall[place]]:
                concealed[setup.wall[place]] -= 1
            else:
                known.add(place)
    # What is paid on the dealt hands tells everyone how many of those kinds each was dealt.
    paid_at_once = (tally for tally in real.tallies if tally.reason == "look_back" or rules.lower_jing == "opening")
    counted = {kind for tally in paid_at_once for kind in (tally.jing, NEXT[tally.jing])}
    return [place for place in range(136) if place not in known and setup.wall[place] not in counted]


def replay_in(setup, real, receiver):
    """The same open play on another wall, or None if whether a claim is pending would differ."""
    twin, own = Deal(setup), [action for seat, action in real.actions if seat == receiver]
    while True:
        coming = real.plays[len(twin.plays) :]
        if receiver in twin.waiting and own:
            twin.act(receiver, own.pop(0))
        elif not coming and (real.offer or not twin.offer):
            return twin if twin.offer == real.offer else None
        elif twin.offer:
            seat = next(seat for seat in twin.waiting if seat != receiver)
            claims = coming and coming[0][0] == seat and was_a_claim(real, len(twin.plays))
            twin.act(seat, coming[0][1] if claims else PASS)
        else:
            twin.act(*coming[0])


def was_a_claim(real, index):
    seat, action = real.plays[index]
    before, discard = real.plays[index - 1]
    return (
        action.verb != "discard" and seat != before and discard.verb == "discard" and discard.tiles[0] in action.tiles
    )


def twin_of(real, receiver, random):
    hidden = hidden_places(real, receiver)
    # A rare claim is seldom pending in a twin by chance; failing that, one seat that has it keeps its tiles.
    kept = set(places_taken(real)[next(iter(real.waiting))])
    for places in [hidden] * 10 + [[place for place in hidden if place not in kept]]:
        wall = list(real.setup.wall)
        for place, source in zip(places, random.sample(places, len(places)), strict=True):
            wall[place] = real.setup.wall[source]
        if twin := replay_in(replace(real.setup, wall=tuple(wall)), real, receiver):
            assert sum(a != b for a, b in zip(wall, real.setup.wall, strict=True)) > 15
            return twin
    raise AssertionError("no twin was found")


def comparable(snapshot):
    for seat in snapshot["room"]["seats"]:
        seat["online"] = seat["speaker"] = None
    snapshot["room"]["code"] = snapshot["room"]["waiting_for"] = snapshot["you"]["watchers"] = None
    snapshot["you"]["speaker"] = None
    return json.dumps(snapshot)


def innocent_snapshots(entries, player, random):
    state, innocent = TableState(1, entries[0]), set()
    for sequence, entry in enumerate(entries, 1):
        state.apply(sequence, entry)
        twin = copy.copy(state)
        # A finished deal's hands are laid open.
        if state.deal and not state.deal.finished:
            twin.deal = twin_of(state.deal, state.room.seat_of(player), random)
        innocent.add(comparable(json.loads(Snapshots(twin, ()).seen_by(player))))
    return innocent


@pytest.mark.slow
@pytest.mark.parametrize(
    ("venue", "lower_jing", "rules"),
    [
        ("server", "opening", {}),
        ("phone", "end", {}),
        ("simulation", "song", {"look_back": True}),
        ("simulation", "off", {}),
        ("server", "around", {"mirror": "dealt", "must_throw_jing": True, "jing_claims": False}),
        ("phone", "around", {"mirror": "end", "reserve": 0, "true_german": "concealed", "feeder_pays": "excess"}),
    ],
    indirect=["venue"],
)
def test_no_message_depends_on_a_hidden_tile(venue, lower_jing, rules):
    random, names = Random(lower_jing), (*FOUR, "a watcher")
    venue.hold(venue.stage(*FOUR, deals=2, rules={"lower_jing": lower_jing, **rules}))
    tabs = venue.join_all(*names)
    tabs[0].do("start")
    play(tabs, random)
    entries = venue.log
    for name, tab in zip(names, tabs, strict=True):
        innocent = innocent_snapshots(entries, venue.player(name), random)
        assert any(message["type"] == "snapshot" and message["deal"] for message in tab.heard)
        for message in tab.heard:
            match message:
                case {"type": "snapshot"}:
                    assert comparable(message) in innocent
                case {"type": "refused"}:
                    assert message["kind"] in ("stale", "limit")
                case {"type": "done", "hint": None} | {"type": "chat", "lines": []}:
                    pass
                case _:
                    assert set(message) <= {"type", "version", "now"}
