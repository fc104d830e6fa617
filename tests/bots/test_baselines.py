from hashlib import sha256
from random import Random

import pytest

from nanchang.bots.baselines import greedy
from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.game.house_rules import CHOICES, HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.wall import Setup
from tests.bots.positions import played_views, view_of


def test_greedy_is_pinned():
    """Every margin is measured against it. If this fails, mend the code and leave the digest alone."""
    later = {"around", "first", "excess", "concealed", "double"}
    first = {name: [each for each in CHOICES[name] if each not in later] for name in list(CHOICES)[:16]}
    first |= {"overlord": CHOICES["overlord"], "robbed_kong": first["robbed_kong"][:3]}
    random, actions = Random(0), []
    for _ in range(200):
        dealer, rules = random.randrange(4), HouseRules(**{name: random.choice(each) for name, each in first.items()})
        actions += play_out(Setup.shuffled(random, dealer, rules), [greedy] * 4).actions
    choices = " ".join(str(action) for _, action in actions)
    assert sha256(choices.encode()).hexdigest()[:16] == "e95bcb51ab239165"


@pytest.mark.parametrize(
    ("why", "view", "expected"),
    [
        ("takes the cheapest win", view_of("23m456p789sESW9pC", "9p", offer="4m"), "win"),
        ("kongs at no cost", view_of("555m456p789s23sCC 5m", "9p"), "kong 5m"),
        ("keeps four that are needed", view_of("34555m67m789s23sC 5m", "9p"), "discard C"),
        ("chows to get nearer", view_of("23m456p789s23sCCN", "9p", offer="4m"), "chow 234m"),
        ("passes a chow that is no nearer", view_of("234m456p78s23sCCN", "9p", offer="5m"), "pass"),
        ("pungs to get nearer", view_of("22m456p789s23sCCN", "9p", offer="2m"), "pung 2m"),
        ("leaves the wider wait", view_of("134m456p789sESWC C", "8m"), "discard 1m"),
    ],
)
def test_greedy(why, view, expected):
    assert str(greedy(view)) == expected, why


def test_random_picks_every_legal_action_and_follows_its_seed():
    view = view_of("134m456p789sESWC C", "8m")
    first, second = make_bot("random", 1), make_bot("random", 1)
    picks = [first(view) for _ in range(300)]
    assert picks == [second(view) for _ in range(300)]
    assert set(picks) == set(view.legal)


def test_greedy_keeps_its_jing():
    for view, action in played_views("greedy", 50, 1):
        if action.verb == "discard" and tile_points(action.tiles[0], view.jing) and not view.rules.must_throw_jing:
            assert all(tile_points(tile, view.jing) for tile in view.tiles)
