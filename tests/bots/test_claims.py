"""The coach's sentences are read back, and each claim in them is put to the engine, or to the odds that are shown."""

import re
from collections import Counter
from itertools import product

import pytest

from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.coach.words import danger
from nanchang.bots.master.noise import noise
from nanchang.game.actions import WIN
from nanchang.game.distance import distance
from nanchang.game.foresight import hand_after, next_draw
from nanchang.game.jing import tile_points
from nanchang.game.scoring import judge_win
from nanchang.game.shapes import Concealed, is_jing_wait, makes, on_jing_wait
from nanchang.game.terms import BARS, TILE_NAMES
from nanchang.game.tiles import TILES
from nanchang.game.wins import Occasion, Win
from tests.bots.positions import played_views

SHAPES = {
    "seven pairs": "seven_pairs",
    "all pungs": "all_pungs",
    "scattered": "scattered",
    "seven stars": "seven_stars",
}
CLAIMS = {}


def claim(pattern):
    return lambda check: CLAIMS.setdefault(re.compile(pattern), check)


def pattern_of(words):
    shape = next((shape for name, shape in SHAPES.items() if name in words), "plain")
    return shape, ("german",) * ("German" in words) + ("jing_wait",) * ("jing wait" in words)


def changed(counts, more=None, fewer=None):
    return bytearray(count + (tile == more) - (tile == fewer) for tile, count in enumerate(counts))


class Move:
    """What a move leaves, worked out by trying every tile, and not by the coach's own code."""

    def __init__(self, view, option):
        self.view, self.option, self.odds, self.unseen = view, option, option.odds, view.unseen()
        self.thrown = option.action.tiles[0] if option.action.verb == "discard" else option.then
        counts, self.melds = hand_after(view, option.action)
        self.counts = changed(counts, fewer=option.then)
        self.distance = distance(self.counts, view.jing, len(self.melds))

    def wins(self):
        """One for each unseen tile: by a draw, or if that is barred, by a discard."""
        view, found = self.view, {}
        giver = min(view.rules.seats_after(view.seat), key=lambda seat: seat == view.dealer)
        ways = (
            Occasion("discard", view.seat, view.dealer, giver),
            Occasion(next_draw(view, self.option.action), view.seat, view.dealer),
        )
        for occasion, tile in product(ways, TILES):
            boost = view.boost(view.seat, self.thrown)
            if isinstance(win := judge_win(self.counts, self.melds, tile, view.jing, occasion, view.rules, boost), Win):
                found[tile] = win
        return [win for tile, win in found.items() for _ in range(self.unseen[tile])]

    def helpful(self):
        drawn = {tile: changed(self.counts, tile) for tile in TILES if self.unseen[tile]}
        return sum(
            self.unseen[tile]
            for tile in drawn
            if distance(drawn[tile], self.view.jing, len(self.melds)) < self.distance
        )

    def on_jing_wait(self):
        return on_jing_wait(Concealed.of(self.counts, self.view.jing), self.melds)

    def is_ready_for(self, goal, counts):
        (shape, extras), jing = goal, self.view.jing
        before = Concealed.of(counts, jing)
        if extras == ("jing_wait",):
            return is_jing_wait(shape, before, self.melds)
        hands = (before.with_drawn(tile, jing) for tile in TILES if counts[tile] < 4)
        return any(makes(shape, hand.at_face_value() if extras else hand, self.melds) for hand in hands)

    def readying(self, goal):
        """The unseen tiles that would make it ready for the goal."""
        held = [tile for tile in TILES if self.counts[tile]]
        drawn = (tile for tile in TILES if self.unseen[tile])
        return sum(
            self.unseen[t] for t in drawn if any(self.is_ready_for(goal, changed(self.counts, t, d)) for d in held)
        )

    def steps_to(self, goal):
        """Any number above 1 is given as 2."""
        return 0 if self.is_ready_for(goal, self.counts) else 1 if self.readying(goal) else 2

    @property
    def figures(self):
        return min(round(100 * self.odds.win), 99), round(self.odds.pays)

    @property
    def risk(self):
        return f"about {shown}%" if (shown := round(100 * self.odds.risk)) else "under 1%"


@claim(r"is faster: (?:ready|(\d) from ready), against (\d) from ready")
def faster(good, bad, near, far):
    assert good.distance == int(near or 0) < int(far) == bad.distance


@claim(r"(wins more often|leaves more ways on): (\d+) tiles (help|win), against (\d+)")
def more_tiles(good, bad, merit, more, verb, fewer):
    assert good.distance == bad.distance and (verb == "win") == (good.distance == 0)
    assert [int(more), int(fewer)] == [len(each.wins()) if verb == "win" else each.helpful() for each in (good, bad)]
    assert int(more) > int(fewer) and (merit == "wins more often") == (good.figures[0] > bad.figures[0])


@claim(r"keeps the jing: the (.+) is a jing, and can be any tile")
def keeps_jing(good, bad, name):
    assert TILE_NAMES[bad.thrown].en == name and tile_points(bad.thrown, bad.view.jing)
    assert good.thrown is None or not tile_points(good.thrown, good.view.jing)


@claim(r"(wins more often|is worth more): the claim brings the hand no nearer to ready")
def idle_claim(good, bad, merit):
    assert bad.distance >= good.distance and (merit == "wins more often") == (good.figures[0] > bad.figures[0])


@claim(r"wins more often: a (\d+)% chance, against (\d+)%")
def likelier(good, bad, more, less):
    assert good.figures[0] == int(more) > int(less) == bad.figures[0]


@claim(r"wins more: a win pays about (\d+), against (\d+)")
def bigger(good, bad, more, less):
    assert good.figures[1] == int(more) > int(less) == bad.figures[1]


@claim(r"makes a jing wait: any draw wins, and pays at least (\d+)")
def jing_wait(good, bad, least):
    assert good.on_jing_wait() and not (bad.on_jing_wait() and bad.wins())
    assert len(good.wins()) == sum(good.unseen) and min(win.gain for win in good.wins()) == int(least)


@claim(r"waits on a richer hand: (?:ready for (.+), )?a win pays (\d+) on average, against (\d+)")
def richer_wait(good, bad, name, high, low):
    gains = [[win.gain for win in each.wins()] for each in (good, bad)]
    assert [round(sum(each) / len(each)) for each in gains] == [int(high), int(low)] and int(high) > int(low)
    assert not name or pattern_of(name) in [win.pattern for win in good.wins()]


@claim(r"keeps (.+) in reach: (?:ready|(\d) from ready) for it, against (\d|far from it)")
def nearer_aim(good, bad, name, near, far):
    near, far = int(near or 0), int(far) if far.isdigit() else 9
    assert near < far and [each.steps_to(pattern_of(name)) for each in (good, bad)] == [min(near, 2), min(far, 2)]


@claim(r"keeps (.+) in reach: (\d+) tiles lead to it, against (\d+)")
def wider_aim(good, bad, name, more, fewer):
    goal = pattern_of(name)
    assert int(more) > int(fewer) and (steps := good.steps_to(goal)) == bad.steps_to(goal)
    assert steps != 1 or [each.readying(goal) for each in (good, bad)] == [int(more), int(fewer)]


@claim(r"is safer: a risk of (.+?%)( on a tile that another has thrown)?, against (.+?%)( on a fresh tile)?")
def safer(good, bad, low, seen, high, fresh):
    view = good.view
    assert (good.risk, bad.risk) == (low, high) and low != high and good.odds.risk < bad.odds.risk
    rivals = [action.tiles[0] for seat, action in view.plays if seat != view.seat and action.verb == "discard"]
    lying = [tile for row in view.discards for tile in row] + [
        t for melds in view.melds for m in melds for t in m.tiles
    ]
    assert bool(seen) == (good.thrown in rivals) and not (fresh and bad.thrown in lying)


@claim(r"is safer: the (.+) would feed a win (.+%) of the time")
def no_discard(good, bad, name, high):
    assert good.thrown is None and (TILE_NAMES[bad.thrown].en, bad.risk) == (name, high)


@claim(r"(is safer and )?helps the others less: it is chowed or punged about (\d+)% of the time, against (\d+)%")
def less_claimed(good, bad, safer, low, high):
    assert not safer or good.odds.risk < bad.odds.risk
    assert (
        min(round(100 * good.odds.claimed), 99)
        == int(low)
        < int(high)
        == min(round(100 * bad.odds.claimed), 99 + (bad.odds.claimed == 1))
    )


@claim(r"is worth more: it collects (\d+), and draws again")
def kong(good, bad, points):
    view = good.view
    assert good.option.action.verb == "kong" and int(points) // (view.rules.players - 1) // view.rules.stake in (
        1,
        2,
        10,
    )


@claim(r"is worth more: about (\d+) more from (?:the jing|moonlight|the counts at the end)")
def money(good, bad, points):
    assert round(good.option.at_once - bad.option.at_once) == int(points) > 0


@claim(r"is worth more: about ([\d.]+) more, counting what the others' wins cost, and later kongs and jing")
def the_rest(good, bad, points):
    assert float(points) == pytest.approx(good.option.value - bad.option.value, abs=0.1)


@claim(r"can win: (.+)")
def barred(good, bad, words):
    assert words == BARS["must_throw_jing"].en and tile_points(good.thrown, good.view.jing) and not bad.wins()


@claim(r"is surer: a sure (\d+), with (\d+) tiles left")
def last_turns(good, bad, gain, wall):
    assert (good.option.action, good.view.win.gain, good.view.wall) == (WIN, int(gain), int(wall))


@claim(
    r"is worth more: a sure (\d+) now, against (?:(\d+) for the kong and |about (\d+) from jing and )?"
    r"(?:(a jing wait)|(1 from )?ready for (.+?))?(?:, with )?a (\d+)% chance of about (\d+)"
    r"(?:; the winning tile also brings about (\d+) from jing|, and a loss if another wins first)?"
)
def sure_or_later(good, bad, gain, kong, jing, waits, away, name, chance, pays, with_win):
    now, later = (good, bad) if good.option.action == WIN else (bad, good)
    assert now.view.win.gain == int(gain) and later.figures == (int(chance), int(pays))
    assert bool(waits) == (later.on_jing_wait() and bool(later.wins()))
    assert not name or (
        later.steps_to(pattern_of(name)) == 1 if away else pattern_of(name) in [w.pattern for w in later.wins()]
    )
    assert bool(kong) == (later.option.action.verb == "kong") and (not jing or int(jing) == round(later.option.at_once))
    assert not with_win or int(with_win) == round(now.option.at_once - int(gain))


@claim(r"Either will do: .+? or .+?(?:, both (?:(\d) from )?(ready)|, and the (first|second) is safer)?")
def either(good, bad, away, ready, safer):
    assert WIN not in (good.option.action, bad.option.action)
    assert Verdict(good.view, [good.option]).is_right(bad.option)
    assert not ready or good.distance == bad.distance == int(away or 0)
    assert bool(safer) == (danger(good.odds.risk) != danger(bad.odds.risk))
    assert not safer or (safer == "first") == (good.odds.risk < bad.odds.risk)


@pytest.fixture(scope="module")
def sentences():
    """For the runner-up and the worst move of each decision, in careful deals and in careless ones."""
    found = []
    for bot, deals, varied in (("master", 14, False), ("master", 10, True), ("novice", 4, True)):
        for view, _ in played_views(bot, deals, 6, vary_rules=varied):
            coach = Coach(verdict := Verdict.of(view))
            for other in {
                id(each): each for each in (verdict.runner_up, verdict.options[-1]) if verdict.runner_up
            }.values():
                found.append((view, verdict.options[0], other, coach.comparison(coach.prospect(other))))
    return found


@pytest.mark.slow
def test_every_sentence_is_one_of_the_claims_and_each_claim_is_true(sentences):
    checked = Counter()
    for view, good, bad, (sentence, _, _) in sentences:
        ((check, found),) = [
            (check, found) for each, check in CLAIMS.items() if (found := re.search(each.pattern + r"\.$", sentence.en))
        ]
        # Trying every exchange of two tiles is slow.
        if check not in (nearer_aim, wider_aim) or checked[check] < 25:
            check(Move(view, good), Move(view, bad), *found.groups())
            checked[check] += 1
    common = faster, more_tiles, idle_claim, likelier, jing_wait, nearer_aim, wider_aim, safer, sure_or_later, either
    assert all(checked[each] >= 5 for each in common), checked


def test_a_lead_within_the_noise_is_always_called_a_tie(sentences):
    for view, good, bad, (_, upshot, _) in sentences:
        if good.value - bad.value <= noise(view, good.value) and good.action != WIN and not bad.silly:
            assert upshot.en == "Either will do"


def test_both_languages_give_the_same_figures_in_one_sentence(sentences):
    tiles = "|".join(rf"\d+ {suit}" for suit in ("characters", "dots", "bamboo"))
    for *_, ((zh, en), upshot, _) in sentences:
        assert re.findall(r"\d+", zh) == re.findall(r"\d+", re.sub(tiles, "", en))
        assert not re.search(r"[A-Za-z]|\d[万筒条]", zh) and zh.count("。") == 1
        assert upshot.zh in zh and upshot.en in en
