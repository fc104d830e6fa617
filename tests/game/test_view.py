"""A seat's view is the same on every wall that fits what the seat has seen."""

from collections import Counter
from dataclasses import FrozenInstanceError, fields, replace
from random import Random

import pytest

from nanchang.app.views.deal import hand_view
from nanchang.formats.notation import parse_tile
from nanchang.game.actions import PASS
from nanchang.game.deal import Deal
from nanchang.game.tiles import NAMES, NEXT, list_tiles
from nanchang.game.view import public_view, seat_view
from nanchang.game.waits import waits_after
from nanchang.game.wall import reserve_start
from tests.game.positions import deal_with, pass_all, play, random_setup, random_steps
from tests.game.wins import GERMAN


def takers(deal):
    """Who took the tile at each place of the wall."""
    n, dealer = deal.rules.players, deal.setup.dealer
    taken = {place: (dealer + (place // 4 if place < 12 * n else place)) % n for place in range(13 * n + 1)}
    again, front, back = Deal(deal.setup), 13 * n + 1, reserve_start(deal.rules)
    for action in deal.actions:
        live = again.live_tiles
        again.act(*action)
        if again.live_tiles < live and again.plays[-1][1].verb == "kong":
            back -= 1
            taken[back] = again.turn
        elif again.live_tiles < live:
            taken[front] = again.turn
            front += 1
    return taken


def hidden_places(deal, seat):
    """The places of the undrawn tiles, and of those that the others still conceal."""
    taken, held = takers(deal), [Counter(list_tiles(hand.counts)) for hand in deal.hands]
    turned = 136 - 2 * sum(deal.setup.dice[2])
    shown = {turned, turned + 1} if deal.rules.lower_jing == "opening" else {turned}
    # The opening payments tell everyone who was dealt these kinds.
    counted = {tile for tally in deal.tallies for tile in (tally.jing, NEXT[tally.jing])}
    for place, tile in reversed(list(enumerate(deal.setup.wall))):
        taker = taken.get(place)
        concealed = taker is None or held[taker][tile] > 0
        if taker is not None:
            held[taker][tile] -= 1
        if concealed and place not in shown and taker != seat and tile not in counted:
            yield place


def twin_of(deal, seat, random):
    """The same open plays on a wall whose hidden tiles are shuffled."""
    wall, places = list(deal.setup.wall), list(hidden_places(deal, seat))
    for place, other in zip(places, random.sample(places, len(places)), strict=True):
        wall[place] = deal.setup.wall[other]
    twin = Deal(replace(deal.setup, wall=tuple(wall)))
    for player, action in deal.plays:
        if action not in twin.legal(player):
            pass_all(twin)
        twin.act(player, action)
        if twin.answers:
            pass_all(twin)
    return twin if deal.offer else pass_all(twin)


@pytest.mark.parametrize("seed", range(6))
def test_a_view_is_unchanged_when_the_hidden_tiles_are_shuffled(seed):
    random, compared = Random(seed), 0
    for _ in range(8):
        for deal in random_steps(random):
            if deal.finished or random.random() < 0.7:
                continue
            # Between turns any seat will do. During an offer the others' claims depend on their tiles.
            seat = random.choice(list(deal.waiting) if deal.offer else deal.rules.seats)
            twin = twin_of(deal, seat, random)
            assert twin.setup.wall != deal.setup.wall
            assert seat_view(twin, seat) == seat_view(deal, seat)
            assert public_view(twin) == public_view(deal)
            compared += 1
    assert compared > 50


def test_an_offered_win_does_not_tell_whether_the_others_own_jing():
    deal = play(deal_with({2: GERMAN}, draws="P 4m"), "0 discard, 1 discard")
    assert seat_view(deal, 2).win.patterns == ["plain", "german"]
    assert play(deal, "2 win").win.patterns == ["plain", "true_german"]


def test_an_answer_is_not_seen_until_the_claims_are_resolved():
    deal = play(deal_with({1: "46p", 3: "55p"}, draws="5p"), "0 discard")
    before = seat_view(deal, 1)
    deal.act(3, PASS)
    assert seat_view(deal, 1) == before


def test_unseen_tiles_leave_out_the_hand_the_table_and_both_turned_tiles():
    deal = play(deal_with({1: "5pC", 3: "55p1m"}, draws="5p"), "0 discard, 3 pung 5p, 3 discard 1m")
    unseen = seat_view(deal, 1).unseen()
    assert [unseen[parse_tile(name)] for name in ("5p", "1m", "C", "N", "F")] == [0, 3, 2, 3, 4]


def test_a_lifted_tile_shows_the_waits_and_what_they_pay():
    view = seat_view(deal_with({0: GERMAN}, draws="P"), 0)
    shown = {NAMES[wait.tile]: (wait.unseen, wait.win.gain) for wait in waits_after(view, parse_tile("P"))}
    assert shown == {"1m": (4, 39), "4m": (4, 39), "C": (3, 12), "F": (4, 12)}
    assert waits_after(view, parse_tile("5p")) == []


def test_a_wait_with_no_copy_left_has_no_price():
    deal = deal_with({1: "123456789m1111p"}, draws="9p")
    groups = hand_view(seat_view(deal, 1)).waits
    assert [(group.tiles, group.gain) for group in groups] == [([("C", 3), ("F", 4)], 8), ([("1p", 0)], 0)]


def test_a_view_is_a_frozen_value_with_every_field():
    deal = Deal(random_setup(Random(1)))
    for view in (public_view(deal), seat_view(deal, deal.turn)):
        assert set(vars(view)) == {field.name for field in fields(view)}
        assert view == replace(view)
        with pytest.raises(FrozenInstanceError):
            view.wall = 0
