"""算几分: what a win, the jing, or a whole deal pays."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Literal

from nanchang.app.practice.messages.questions import ScoreQuestion
from nanchang.app.practice.search import Found
from nanchang.app.views.settlement import Player, settle
from nanchang.game.bars import minds_thrown_jing
from nanchang.game.deal import Deal
from nanchang.game.jing import tile_points
from nanchang.game.payments import scale
from nanchang.game.tiles import list_tiles, tile_names

CHOICES = 4


def _choices(answer: int, slips: set[int], step: int, random: Random, *, signed: bool) -> list[int]:
    """The answer is as likely to be in any place, so that the look of the numbers gives nothing away."""
    near = {answer + step * offset for offset in range(-CHOICES, CHOICES + 1)}
    wrong = [each for each in (slips | near) - {answer} if signed or each > 0]
    lower, higher = sorted(each for each in wrong if each < answer), sorted(each for each in wrong if each > answer)
    below = min(random.randrange(CHOICES), len(lower))
    return sorted([*random.sample(lower, below), answer, *random.sample(higher, CHOICES - 1 - below)])


def _question(deal: Deal, asked: Literal["win", "upper_jing", "deal"], seat: int, random: Random) -> ScoreQuestion:
    assert deal.win
    rules, total = deal.rules, deal.points[seat]
    win, jing = deal.points_for("win")[seat], deal.points_for("upper_jing")[seat]
    answer, step = {"win": win, "upper_jing": jing, "deal": total}[asked], scale("win", rules)
    # A doubling forgotten or made up, a bonus likewise, and the jing left out or paid the wrong way.
    slips = {2 * answer, answer // (2 * step) * step, answer + 5 * step, answer - 5 * step}
    if asked == "deal":
        slips |= {total - jing, total - 2 * jing}
    thrown = list_tiles(deal.hands[deal.win.occasion.winner].thrown) if minds_thrown_jing(rules) else ()
    return ScoreQuestion(
        asked=asked,
        seat=seat,
        settlement=settle(deal, [Player(name="", bot=None if each == seat else "greedy") for each in rules.seats]),
        thrown=tile_names([tile for tile in thrown if tile_points(tile, deal.jing)]),
        given=total - win - jing,
        choices=_choices(answer, slips, step, random, signed=asked != "win"),
        answer=answer,
    )


def score_questions(moments: list[Deal], random: Random) -> Iterator[Found[ScoreQuestion]]:
    deal = moments[-1]
    factors = {factor.name for each in deal.payments if each.reason == "upper_jing" for factor in each.factors}
    # Who fed a 冲关 cannot be told from the final hands.
    if not deal.win or "feeder" in factors:
        return
    simple = deal.win.patterns == ["plain"] and deal.win.occasion.way in ("discard", "self_draw")
    yield Found(1 if simple else 2, partial(_question, deal, "win", deal.win.occasion.winner, random))
    if factors:
        seat = random.choice(deal.rules.seats)
        yield Found(3 if factors == {"jing_points"} else 4, partial(_question, deal, "upper_jing", seat, random))
        yield Found(5, partial(_question, deal, "deal", seat, random))
