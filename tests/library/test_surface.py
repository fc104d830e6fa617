"""What `import nanchang` offers is kept for good. Add to these pins, and never change or remove one."""

import inspect
import subprocess
import sys
from dataclasses import fields, is_dataclass
from operator import attrgetter

import pytest

import nanchang
from nanchang.formats.record_file import read_records

SIGNATURES = {
    "parse_tiles": "(text)",
    "format_tiles": "(tiles)",
    "analyse": "(tiles, *, jing, melds=(), rules=HouseRules())",
    "score": (
        "(tiles, tile, *, jing, by, winner, dealer, giver=None, melds=(), others_own_jing=True, rules=HouseRules(), "
        "thrown=(), level=1)"
    ),
    "make_bot": "(name, seed=None)",
    "play_deal": "(bots, *, seed=None, dealer=0, rules=HouseRules(), previous_jing=None, level=1)",
    "action_values": "(view)",
    "advise": "(view)",
    "read_records": "(path)",
    "write_records": "(path, records)",
    "Deal": "(*, seed=None, dealer=0, rules=HouseRules(), previous_jing=None, level=1)",
    "Deal.from_record": "(record, move=None)",
    "Match": "(*, seed=None, deals=8, dealer=None, rules=HouseRules())",
    "Match.from_record": "(record, move=None, *, deals=None, seed=None)",
    **{f"{kind}.{name}": "(self, seat)" for kind in ("Deal", "Match") for name in ("view", "legal")},
    **{f"{kind}.apply": "(self, seat, action)" for kind in ("Deal", "Match")},
}
ATTRIBUTES = {
    "Action": "verb tiles",
    "Advice": "action value win pays risk reason",
    "Analysis": "distance waits useful discards",
    "Score": "patterns points payments",
    "DealResult": "points winner next_dealer jing payments record next_level",
    "SeatView": "seat dealer jing lower rules wall tiles drawn offer melds discards legal unseen level plays",
    "Deal": "to_act copy actions record result",
    "Match": "to_act copy deals points record result",
    "MatchResult": "points deals record",
}
GREEDY = nanchang.make_bot("greedy")


def test_the_exported_names():
    pinned = {name.split(".")[0] for name in (*SIGNATURES, *ATTRIBUTES)}
    assert set(nanchang.__all__) == pinned | {"Bot", "HouseRules", "NanchangError"}


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signatures(name):
    parameters = inspect.signature(attrgetter(name)(nanchang)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare).replace(repr(nanchang.HouseRules()), "HouseRules()") == SIGNATURES[name]


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_the_attributes(name):
    kind = getattr(nanchang, name)
    offered = {*dir(kind), *(field.name for field in (fields(kind) if is_dataclass(kind) else ()))}
    assert set(ATTRIBUTES[name].split()) <= offered


def test_importing_loads_only_the_standard_library():
    code = "import sys; before = set(sys.modules); import nanchang; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"nanchang"}


def test_a_seed_fixes_the_deal_and_its_record_replays():
    options = {"dealer": 2, "rules": nanchang.HouseRules(look_back=True), "previous_jing": "5p"}
    result = nanchang.play_deal([GREEDY] * 4, seed=3, **options)
    assert result == nanchang.play_deal([GREEDY] * 4, seed=3, **options)
    assert result != nanchang.play_deal([GREEDY] * 4, seed=4, **options)
    [record] = read_records(result.record.encode())
    assert (record.replay().points, record.setup.dealer, record.setup.previous_jing) == (result.points, 2, 13)


def test_a_bot_can_analyse_every_view_it_is_given():
    def bot(view):
        analysis = nanchang.analyse(view.tiles, jing=view.jing, melds=view.melds[view.seat])
        assert bool(analysis.discards) == (view.offer is None)
        return GREEDY(view)

    assert all(sum(nanchang.play_deal([bot] * 4, seed=seed).points) == 0 for seed in range(3))


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ([GREEDY] * 3, "four bots"),
        (["greedy"] * 4, "four bots"),
        ([lambda view: nanchang.Action("pass")] * 4, "seat 0 cannot pass"),
        ([lambda view: None] * 4, "not an Action"),
    ],
)
def test_a_bad_bot_is_refused(bots, cause):
    with pytest.raises(nanchang.NanchangError, match=cause):
        nanchang.play_deal(bots, seed=1)


def test_three_bots_play_at_a_level_and_a_win_is_scored_with_its_thrown_jing():
    rules = nanchang.HouseRules(players=3, ladder="step", thrown_jing=True)
    result = nanchang.play_deal([GREEDY] * 3, seed=3, rules=rules, level=2)
    assert (len(result.points), result.next_level) == (3, {None: 2, 0: 3}.get(result.winner, 1))
    assert read_records(result.record.encode())[0].replay().points == result.points
    hand = {"jing": "5p", "by": "self_draw", "winner": 1, "dealer": 0}
    assert nanchang.score("23m789p789sESWCC", "4m", **hand, rules=rules, thrown="5p", level=2).points == [-74, 116, -42]
    with pytest.raises(nanchang.NanchangError, match="three bots"):
        nanchang.play_deal([GREEDY] * 4, rules=rules)


TAKING_RULES = {
    "analyse": lambda rules: nanchang.analyse("23m456p789sESWCC", jing="9p", rules=rules),
    "Deal": lambda rules: nanchang.Deal(seed=1, rules=rules).record,
    "Match": lambda rules: nanchang.Match(seed=1, rules=rules).record,
    "play_deal": lambda rules: nanchang.play_deal([GREEDY] * 3, seed=1, rules=rules),
    "score": lambda rules: nanchang.score(
        "23m456p789sESWCC", "4m", jing="9p", by="self_draw", winner=1, dealer=0, rules=rules
    ),
}


@pytest.mark.parametrize("name", [name for name, signature in SIGNATURES.items() if "rules=" in signature])
def test_rules_may_be_a_dict_and_anything_else_is_named(name):
    call = TAKING_RULES[name]
    assert call({"players": 3}) == call(nanchang.HouseRules(players=3))
    for wrong, cause in [
        ({"player": 3}, "unknown house rule 'player'"),
        ({3: 3}, "unknown house rule 3"),
        ({"players": "3"}, "players cannot be '3'"),
        ("players=3", "a dict such as .* not 'players=3'"),
        (None, "not None"),
        (nanchang.HouseRules, "not <class"),
    ]:
        with pytest.raises(nanchang.NanchangError, match=cause):
            call(wrong)
