import importlib
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pytest

from nanchang.bots.baselines import greedy
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.weights import Weights
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "scripts")
    module = importlib.import_module("train_master")
    monkeypatch.setattr("training.learner.BUFFER", 10_000)
    monkeypatch.setattr(module, "DEALS_A_TASK", 5)
    return module


def test_the_seed_fixes_the_weights(script, tmp_path):
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        script.train(deals=40, seed=seed, jobs=1, out=tmp_path / name, curve=tmp_path / "curve.csv")
    first, again, other = (Weights.parse((tmp_path / name).read_bytes()).first for name in ("first", "again", "other"))
    assert first == again
    assert first != other
    assert [line.split(",")[0] for line in (tmp_path / "curve.csv").read_text().split()] == ["deals", "20", "40"]


def test_learning_lowers_the_error(script):
    learner = script.Learner(0)
    samples = script.play_deals(Layers.of(Weights.shipped()), 30, "test").samples
    errors = [learner.learn(samples, 1e-2) for _ in range(40)]
    assert errors[-1] < 0.7 * errors[0]


def test_the_luck_taken_out_of_rewards_is_zero_on_average(script):
    from training.rewards import Ledger, luck_of_draw

    random, draws, jing = Random(0), [], []
    for _ in range(300):
        deal = Deal(Setup.shuffled(random))
        ledger = Ledger(deal)
        while deal.waiting:
            seat = next(iter(deal.waiting))
            deal.act(seat, greedy(seat_view(deal, seat)))
            ledger.update()
            if deal.drawn is not None and not deal.finished:
                draws.append(luck_of_draw(deal))
        assert sum(ledger.gains) == pytest.approx(0, abs=1e-9)
        jing.append(deal.points[0] - ledger.gains[0])
    for luck in (*zip(*draws, strict=True), jing):
        assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
