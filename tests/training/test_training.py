from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from nanchang import HouseRules
from nanchang.bots.baselines import greedy
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.weights import POINTS_A_UNIT, Weights
from nanchang.game.deal import Deal
from nanchang.game.house_rules import CHOICES
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from training import __main__ as command
from training.gradients import add_gradients
from training.learner import Learner, Pace
from training.released import released_layers
from training.rewards import Line
from training.run import Run
from training.samples import ALONE, FORKED, IN_STEP
from training.selfplay import play_deals
from training.tables import draw_rules


@pytest.fixture(scope="module")
def samples():
    network = Layers.of(Weights.shipped())
    return play_deals(network, network, 40, "test").samples


def test_a_run_that_is_stopped_and_resumed_ends_as_if_it_had_not_been(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("training.run.BUFFER", 10_000)
    monkeypatch.setattr(command, "DEALS_A_TASK", 2)

    def train(name, seed=1):
        command.train(deals=64, seed=seed, jobs=1, checkpoint=tmp_path / name, out=tmp_path / "weights.bin")
        return Weights.parse((tmp_path / "weights.bin").read_bytes())

    def stop_in_the_third_round(run, folder, save=Run.save):
        if run.rounds == 3:
            raise KeyboardInterrupt
        save(run, folder)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Run, "save", stop_in_the_third_round)
        train("stopped")
    assert Run.open(tmp_path / "stopped", 1, command.SHIPPED)[0].rounds == 2
    assert train("stopped") == train("whole") != train("other", seed=2)
    assert "64 deals  errors" in capsys.readouterr().out


def test_the_gradients_are_the_slopes_of_the_errors(samples):
    network, rows = Layers.of(Weights.shipped()), np.arange(len(samples))
    gradients, unused = (Layers(*map(np.zeros_like, network)) for _ in range(2))
    add_gradients(samples, rows, network, gradients)
    for name, gradient in gradients._asdict().items():
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        moved = (network._replace(**{name: getattr(network, name) + sign * step}) for sign in (1, -1))
        up, down = (add_gradients(samples, rows, each, unused)[0].sum() for each in moved)
        assert (up - down) / (4 * len(rows) * POINTS_A_UNIT**2) == pytest.approx((gradient * step).sum(), rel=0.03)


def test_learning_lowers_the_errors_and_hands_in_step_are_the_least_noisy(samples):
    learner, buffer = Learner(0, released_layers()), samples.copy()
    assert set(samples["pairing"]) == {ALONE, FORKED, IN_STEP}
    before = learner.errors(samples)
    assert before == sorted(before, reverse=True)
    for _ in range(40):
        learner.learn(samples, buffer, Pace(rate=1e-3, decay=0, replays=3, window=1))
    assert all(now < 0.8 * then for now, then in zip(learner.errors(samples), before, strict=True))


@pytest.mark.parametrize("rules", [{"lower_jing": "off"}, {"players": 2, "lower_jing": "off"}])
def test_the_luck_taken_out_of_rewards_is_zero_on_average(rules):
    random, luck = Random(0), []
    for _ in range(400):
        line = Line(Deal(Setup.shuffled(random, rules=HouseRules(**rules))))
        dealt = list(line._standing)
        while line.deal.waiting:
            seat = next(iter(line.deal.waiting))
            line.act(seat, greedy(seat_view(line.deal, seat)))
        luck.append(line.deal.points[0] - dealt[0] - line.gains[0])
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_it_meets_every_house_rule_but_the_stake():
    random = Random(0)
    met = {pair for _ in range(2000) for pair in draw_rules(random).to_dict().items()}
    assert {name for name, values in CHOICES.items() for value in values if (name, value) not in met} == {"stake"}
