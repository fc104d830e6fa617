"""The coach's advice: its order, its figures, and some positions whose words are known."""

from dataclasses import replace

import pytest

import nanchang
from nanchang import action_values, advise
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.master import master, plain_estimator, sound_options
from nanchang.bots.master.noise import noise
from nanchang.bots.moves import Odds, ValuedAction, with_ties_to_the_win
from nanchang.game.actions import PASS, WIN
from nanchang.game.foresight import tile_offered
from nanchang.game.tiles import DRAGONS
from tests.bots.positions import played_views, view_of


@pytest.fixture(scope="module")
def advised():
    return [(view, advise(view)) for view, _ in played_views("master", 12, 6)]


def test_every_legal_action_comes_best_first_with_its_value_and_odds(advised):
    for view, advice in advised:
        assert [(each.action, each.value) for each in advice] == list(action_values(view).items())
        assert advice[0].action == master(view) and sorted(each.action for each in advice) == sorted(view.legal)
        assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
        for each in advice:
            assert isinstance(each, nanchang.Advice) and 0 <= each.win <= 1 - each.risk and each.pays > 0
            assert (each.risk > 0) == (tile_offered(view, each.action) is not None)
            assert each.action != WIN or (each.win, each.pays) == (1, view.win.gain)


def test_no_two_moves_have_the_same_reason(advised):
    for _, advice in advised:
        assert len({each.reason.zh for each in advice}) == len({each.reason.en for each in advice}) == len(advice)


def test_a_seat_with_nothing_to_decide_gets_no_advice():
    assert advise(replace(view_of("134m456p789sESWC C", "8m"), legal=())) == []


@pytest.mark.parametrize(("lead", "first"), [(0, WIN), (0.19, WIN), (0.21, PASS)])
def test_a_tie_goes_to_the_win(lead, first):
    options = [ValuedAction(PASS, 5 + lead, 0, Odds(0.5, 14)), ValuedAction(WIN, 5, 5, Odds(1, 5))]
    best, other = with_ties_to_the_win(options, lambda _: 0.2)
    assert best.action == first and best.value >= other.value


def test_the_master_lets_a_win_go_only_for_more_than_the_noise():
    offers = [view for view, _ in played_views("master", 40, 114, vary_rules=False) if view.win]
    declined = [view for view in offers if master(view) != WIN]
    for view in declined:
        values = {option.action: option.value for option in sound_options(view, plain_estimator())}
        assert values[master(view)] - values[WIN] > noise(view, values[master(view)])
    assert 10 < len(declined) < len(offers)


def test_a_chow_for_a_jing_wait_shows_the_sure_points_beside_the_later_odds():
    best = advise(view_of("23m456p789sESW9pC", "9p", offer="4m"))[0]
    assert best.reason.zh.startswith("现在胡稳得 6 分；吃二三四万的话，就是精吊，有 ")
    assert f"a {round(100 * best.win)}% chance of about {round(best.pays)}" in best.reason.en


def test_a_hand_one_step_from_a_jing_wait_is_never_said_to_have_no_more_to_gain():
    advice = advise(view_of("234m111p456p4677s F", "F"))
    reason = next(each for each in advice if each.action == WIN).reason.zh
    assert "稳得 8 分" in reason and "差 1 张听精吊" in reason and "不会更大" not in reason


def test_a_kong_is_explained_with_its_payment():
    assert advise(view_of("555m456p789s23sCC 5m", "9p"))[0].reason.zh == "先收 6 分，还能补一张牌，杠五万更划算。"


def test_two_discards_that_leave_like_hands_are_a_tie():
    verdict = Verdict.of(view_of("234m456p45sEE9p1s C F", "7m"))
    coach = Coach(verdict._replace(options=[each for each in verdict.options if each.action.tiles[0] in DRAGONS]))
    sentence, upshot, _ = coach.comparison(coach.best)
    assert "差不多" in sentence.zh and upshot == ("都可以", "Either will do")
