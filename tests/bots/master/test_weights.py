import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from nanchang.bots.master import master, slots
from nanchang.bots.master.weights import WEIGHTS_FILE, Weights
from nanchang.bots.play import play_out
from nanchang.game.house_rules import HouseRules
from nanchang.game.wall import Setup

TABLES = [
    {},
    {"jing_wait_bonus": 0, "all_pungs": 2, "exposed_kong": 1, "follow_penalty": 0, "robbed_kong": "as_self_draw"},
    {"wild_plain_on_discard": False, "jing_wait_on_discard": False, "discarded_jing_counts": False, "draw_penalty": 5},
    {"overlord": "plus_ten", "feeder_pays": "all", "german_pairs_double": True, "robbed_kong": "pays_all"},
    {"feeder_pays": "surplus", "lower_jing": "off"},
    {"players": 3, "lower_jing": "song", "thrown_jing": True},
    {"players": 2, "discard_payers": "giver"},
]
PINNED = "3f3ea131cffccebc"


def digest_of_play():
    setups = [Setup.shuffled(Random(seed), seed % 2, HouseRules(**rules)) for seed, rules in enumerate(TABLES * 3)]
    choices = " ".join(str(action) for setup in setups for _, action in play_out(setup, [master] * 4).actions)
    return sha256(choices.encode()).hexdigest()[:16]


def rewritten(change):
    """The shipped file, with `change` made to its first layer's list of (name, row)."""
    line, _, floats = WEIGHTS_FILE.read_bytes().partition(b"\n")
    header = json.loads(line)
    width, known = header["wide"]
    rows = [(name, floats[2 * width * at :][: 2 * width]) for at, name in enumerate(known)]
    names, first = zip(*change(rows), strict=True)
    return b"".join(
        [json.dumps(header | {"wide": [width, names]}).encode(), b"\n", *first, floats[2 * width * len(rows) :]]
    )


def test_the_masters_play_is_pinned():
    """Only new weights may change the digest."""
    assert digest_of_play() == PINNED


def test_a_new_rule_and_a_new_order_of_rules_leave_its_play_alone():
    code = """
from nanchang.game.house_rules import CHOICES
from nanchang.game.house_rules import HouseRules
reordered = {name: CHOICES.pop(name) for name in reversed(list(CHOICES))}
CHOICES.update(reordered, a_new_rule=(False, True))
HouseRules.a_new_rule = True
from tests.bots.master.test_weights import digest_of_play
from nanchang.bots.master import slots
print(digest_of_play(), slots.NAMES[min(slots.RULES.values())])"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=Path(__file__).parents[3])
    assert printed.split() == [PINNED, "rule/a_new_rule=True"]


def test_both_networks_were_trained_on_every_house_rule():
    weights = Weights.shipped()
    assert all(any(layer.row(slot)) for layer in (weights.wide, weights.clues) for slot in slots.RULES.values())


def test_the_file_stays_small_enough_for_a_phone():
    assert len(WEIGHTS_FILE.read_bytes()) < 1_000_000


def test_rows_are_found_by_name():
    assert Weights.parse(rewritten(lambda rows: rows[::-1])) == Weights.shipped()
    assert Weights.parse(Weights.shipped().to_bytes()) == Weights.shipped()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (rewritten(lambda rows: [*rows, ("rule/all_pungs=4", rows[0][1])]), "expect the input rule/all_pungs=4"),
        (WEIGHTS_FILE.read_bytes()[:-2], "not of the size"),
    ],
    ids=["unknown", "cut short"],
)
def test_weights_that_do_not_fit_are_refused(content, fault):
    with pytest.raises(ValueError, match=fault):
        Weights.parse(content)
