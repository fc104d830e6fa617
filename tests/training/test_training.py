from functools import partial
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from nanchang import HouseRules
from nanchang.bots.baselines import greedy
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.readings import PUNGS, WINS
from nanchang.bots.master.weights import OUTPUT_SCALE, Weights
from nanchang.game.deal import Deal
from nanchang.game.house_rules import CHOICES
from nanchang.game.tiles import KINDS
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from training import __main__ as command
from training.gradients import add_gradients
from training.learner import Learner, Pace
from training.lessons import QUESTION_WEIGHTS, add_reading_gradients
from training.rewards import Line
from training.run import Run
from training.samples import ALONE, FED, FORKED, IN_STEP
from training.selfplay import play_deals
from training.tables import draw_rules


@pytest.fixture(scope="module")
def batch():
    network = Layers.of(Weights.shipped())
    return play_deals(network, network, 40, "test")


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


def check_slopes(names, add, loss):
    """`add` puts gradients into its second network, and `loss` turns what it returns into their error."""
    network = Layers.of(Weights.shipped())
    gradients, unused = (Layers(*map(np.zeros_like, network)) for _ in range(2))
    add(network, gradients)
    for name in names:
        gradient = getattr(gradients, name)
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        up, down = (
            loss(add(network._replace(**{name: getattr(network, name) + sign * step}), unused)) for sign in (1, -1)
        )
        assert (up - down) / 2 == pytest.approx((gradient * step).sum(), rel=0.05), name


def test_the_value_networks_gradients_are_the_slopes_of_its_errors(batch):
    samples = batch.samples[batch.samples["pairing"] != FED]
    check_slopes(
        ("wide", "narrow", "outputs"),
        partial(add_gradients, samples, np.arange(len(samples))),
        lambda sums: sums[0].sum() / (2 * len(samples) * OUTPUT_SCALE**2),
    )


def test_the_readings_gradients_are_the_slopes_of_its_surprise(batch):
    check_slopes(
        ("clues", "suit_answers", "honour_answers"),
        lambda network, to: add_reading_gradients(batch.lessons, np.arange(len(batch.lessons)), network, to, True),
        lambda sums: sums[0] @ QUESTION_WEIGHTS / len(batch.lessons),
    )


def test_learning_lowers_the_errors_and_hands_in_step_are_the_least_noisy(batch):
    (samples, lessons, _), learner = batch, Learner(0, Layers.of(Weights.shipped()))
    assert set(samples["pairing"]) == {ALONE, FORKED, IN_STEP, FED}
    errors, surprises, buffer = learner.errors(samples), learner.surprises(lessons), samples.copy()
    assert (np.diff(errors) < 0).all()
    for _ in range(40):
        learner.learn(samples, buffer, pace := Pace(rate=1e-3, decay=0, replays=3, window=1, reading_rate=4e-3))
        learner.study(lessons, pace)
    assert (learner.errors(samples) < 0.9 * errors).all() and (learner.surprises(lessons) < 0.95 * surprises).all()


def test_a_lesson_holds_the_truth_about_the_rivals(batch):
    lessons, rivals = batch.lessons, np.arange(3) < batch.lessons["rivals"][:, None]
    assert (lessons["held"].sum(axis=1) <= lessons["unseen"]).all()
    assert (lessons["held"].sum(axis=2)[rivals] % 3 == 1).all()
    for question, least in ((WINS, 0), (PUNGS, 2)):
        row, tried, rival = np.nonzero(
            (lessons["answers"] == question) & (lessons["tried"] < KINDS)[..., None] & rivals[:, None]
        )
        tiles = lessons["tried"][row, tried]
        assert len(row) > 10 and (lessons["held"][row, rival, tiles] >= least).all()
        assert question != WINS or (lessons["waits"][row, rival] >> tiles & 1).all()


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
