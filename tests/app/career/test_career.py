"""Ranks, the form guide and the shelf, from deals that were really played."""

import json
from datetime import date
from functools import cache
from random import Random
from statistics import pstdev

import pytest

from nanchang.app.career.form import LEAST_DEALS, LEAST_SPREAD, STRENGTHS, form_guide, showing_in
from nanchang.app.career.rank import RANKS, rank_of
from nanchang.app.career.summing import career_of, view_of
from nanchang.app.history.digest import PRIZES, Digests, digest
from nanchang.app.views.settlement import Player, settle
from nanchang.bots.baselines import greedy
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.bots.play import play_out
from nanchang.formats.record import Record
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH
from nanchang.game.wall import Setup

DAY = date(2027, 1, 6)
ALONE = [Player(name=""), *[Player(name="", bot="greedy")] * 3]


@cache
def played(number, **rules):
    return play_out(Setup.shuffled(Random(number), number % 4, HouseRules(**rules)), [greedy] * 4)


def digest_of(deal, number=0, players=ALONE, seat=0, **record):
    line = json.dumps(Record(deal.setup, tuple(deal.actions), **record).to_json())
    return digest(f"deal{number}", number, seat, settle(deal, players), line)


@cache
def history():
    return [digest_of(played(number), number) for number in range(400)]


def test_prizes_agree_with_the_engines_own_account():
    seen = set()
    for number in range(400):
        deal = played(number)
        for seat in range(4):
            prizes, won = digest_of(deal, seat=seat).prizes, deal.winner == seat
            points = [[holding.points for holding in tally.holdings] for tally in deal.tallies]
            assert ("breakthrough" in prizes) == any(each[seat] >= BREAKTHROUGH for each in points)
            assert ("overlord" in prizes) == any(0 < each[seat] == sum(each) for each in points)
            assert ("self_draw" in prizes) == (won and deal.win.occasion.giver is None)
            if won:
                assert {prizes[each] for each in deal.win.patterns} == {deal.win.gain}
            else:
                assert prizes.keys() <= {"breakthrough", "overlord", "jing_kong"}
            seen |= prizes.keys()
    assert seen >= {"plain", "seven_pairs", "scattered", "german", "kong_draw", "breakthrough", "overlord"}


def test_a_win_is_upstairs_only_above_the_first_level():
    rules = HouseRules(ladder="step")
    deals = [play_out(Setup.shuffled(Random(1), 0, rules, None, level), [greedy] * 4) for level in (1, 2)]
    assert ["upstairs" in digest_of(deal, seat=deal.winner).prizes for deal in deals] == [False, True]


def test_a_place_holds_the_first_and_the_best_and_counts_them_all():
    plain = [deal for deal in history() if "plain" in deal.prizes]
    niche = career_of(Digests([history()[::-1]], complete=True)).shelf["plain"]
    most = max(deal.prizes["plain"] for deal in plain)
    assert (niche.count, niche.first.deal) == (len(plain), plain[0].deal)
    assert (niche.best.gain, niche.best.deal) == (
        most,
        next(each.deal for each in plain if each.prizes["plain"] == most),
    )


def test_a_history_in_two_places_comes_to_the_same_and_a_shared_deal_counts_once():
    def career(*matches):
        return career_of(Digests(list(matches), complete=True))

    whole = view_of([career(history())], DAY)
    assert view_of([career(history()[1::2]), career(history()[::2])], DAY) == whole
    assert view_of([career(history(), history()[:50])], DAY) == whole
    assert whole.rank.wins == sum(played(number).winner == 0 for number in range(400))
    assert list(whole.shelf) == list(PRIZES)


def test_a_rank_only_rises_and_names_the_next():
    levels = [rank_of(wins).level for wins in range(500)]
    assert levels == sorted(levels) and set(levels) == set(range(1, len(RANKS) + 1))
    assert (rank_of(14).next_at, rank_of(15).reached_at, rank_of(400).next_at) == (15, 15, None)


def test_form_prices_a_win_as_at_the_usual_table():
    for number in range(20):
        usual = played(number).points_for("win")[0]
        high = played(number, stake=10, discard_payers="giver", bonuses_add=True)
        assert digest_of(played(number)).usual_gain == usual
        assert digest_of(high).usual_gain == usual or high.win.patterns != played(number).win.patterns


def test_form_leaves_out_friends_small_tables_barred_wins_hints_and_autopilot():
    deal = next(
        each for each in map(played, range(50)) if (0, "pass") in [(seat, str(move)) for seat, move in each.actions]
    )
    own = {str(move).split()[0]: at for at, (seat, move) in enumerate(deal.actions) if seat == 0}
    three = play_out(Setup.shuffled(Random(1), rules=HouseRules(players=3)), [greedy] * 3)
    assert digest_of(deal, auto=(own["pass"],)).usual_gain is not None
    assert [
        digest_of(deal, auto=(own["discard"],)).usual_gain,
        digest_of(deal, hinted=(own["discard"],)).usual_gain,
        digest_of(deal, players=[Player(name="甲"), *ALONE[:3]]).usual_gain,
        digest_of(three, players=ALONE[:3]).usual_gain,
        digest_of(played(0, wild_plain_on_draw=False)).usual_gain,
        digest("", 0, 0, settle(deal, ALONE), "garbled").usual_gain,
    ] == [None] * 6


def test_the_same_result_means_more_against_stronger_bots():
    strong = [ALONE[0], *(Player(name="", bot=bot) for bot in NEIGHBOUR_IDS[-3:])]
    gained = showing_in(digest_of(played(0), players=strong)) - showing_in(digest_of(played(0)))
    assert gained == pytest.approx(sum(STRENGTHS[bot] for bot in NEIGHBOUR_IDS[-3:]) / 3)
    assert [STRENGTHS[each] for each in NEIGHBOUR_IDS] == sorted({STRENGTHS[each] for each in NEIGHBOUR_IDS})


def test_the_band_waits_for_deals_and_a_quiet_run_does_not_narrow_it():
    assert form_guide([5] * (LEAST_DEALS - 1)).band is None
    few, many = form_guide([0] * LEAST_DEALS).band, form_guide([0] * 400).band
    assert (few.low, few.high) == (1, 12) and 4 < many.low < many.likeliest < many.high < 11
    assert pstdev(map(showing_in, history())) == pytest.approx(LEAST_SPREAD, rel=0.25)


def test_the_band_holds_the_truth_about_four_times_in_five():
    gains = [played(number).points_for("win")[seat] for number in range(400) for seat in range(4)]
    truth, random = form_guide([0] * 400).band.likeliest, Random(0)
    bands = [form_guide(random.choices(gains, k=200)).band for _ in range(300)]
    assert 0.73 < sum(band.low <= truth <= band.high for band in bands) / len(bands) < 0.9
