import json
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from nanchang import Deal, HouseRules, NanchangError, format_tiles, make_bot
from nanchang.pettingzoo import ACTIONS, env

GREEDY = make_bot("greedy")
# PettingZoo spares only its own games these warnings about action masks.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_pettingzoos_own_tests(players):
    api_test(env(HouseRules(players=players)), num_cycles=300)
    seed_test(lambda: env(HouseRules(players=players)), num_cycles=300)
    render_test(lambda render_mode: env({"players": players}, render_mode))


def test_the_longest_wall_fits_an_observation():
    api_test(env(HouseRules(players=2, reserve=0)), num_cycles=300)


def test_the_text_shows_one_hand_until_the_end_and_a_human_is_shown_it_unasked(capsys):
    text, printed = env({"players": 3}, "ansi"), env({"players": 3}, "human")
    for table in (text, printed):
        table.reset(seed=1)
    deal = text.unwrapped.deal
    while deal.to_act:
        view, shown = deal.view(deal.to_act[0]), text.render()
        assert capsys.readouterr().out == f"{shown}\n\n"
        assert [seat for seat in range(3) if format_tiles(deal.view(seat).tiles) in shown] == [view.seat]
        assert f"{view.wall} tiles left" in shown and f"seat_{view.seat} to act" in shown
        for table in (text, printed):
            table.step(ACTIONS.index(GREEDY(view)))
    assert all(format_tiles(deal.view(seat).tiles) in text.render() for seat in range(3))
    assert printed.render() is None and capsys.readouterr().out == 2 * f"{text.render()}\n\n"


def test_a_missing_or_unknown_render_mode_is_named():
    with pytest.raises(NanchangError, match="not 'rgb_array'"):
        env(render_mode="rgb_array")
    (table := env()).reset()
    with pytest.warns(UserWarning, match="render_mode"):
        assert table.render() is None


@pytest.mark.parametrize(("seed", "walls"), [(None, 2), (1, 1)])
def test_pickled_copies_deal_alike_only_if_seeded(seed, walls):
    (table := env()).reset(seed)
    copies = [pickle.loads(pickle.dumps(table)) for _ in range(2)]
    for copy in copies:
        copy.reset()
    assert len({copy.unwrapped.deal.record for copy in copies}) == walls


def test_the_numbers_of_actions_and_the_shape_of_an_observation_are_kept():
    pinned = {0: "discard 1m", 34: "chow 123m", 59: "chow CFP", 60: "pung 1m", 94: "kong 1m", 128: "win", 129: "pass"}
    assert {number: str(ACTIONS[number]) for number in pinned} == pinned and len(set(ACTIONS)) == 130
    assert env().observation_space("seat_0")["observation"].shape == (32, 34)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_masks_are_the_legal_actions_and_the_rewards_the_points(players):
    table, rewards = env(HouseRules(players=players)), {}
    table.reset(seed=players)
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        view = table.unwrapped.deal.view(int(agent[-1]))
        assert {ACTIONS[number] for number in np.flatnonzero(observation["action_mask"])} == set(view.legal)
        assert list(np.repeat(range(34), observation["observation"][0])) == list(view.tiles)
        table.step(None if over else ACTIONS.index(GREEDY(view)))
    assert [rewards[agent] for agent in table.possible_agents] == table.unwrapped.deal.result.points


def test_hidden_tiles_change_nothing_in_an_observation():
    table = env(HouseRules(lower_jing="end"))
    table.reset(seed=1)
    record = json.loads(table.unwrapped.deal.record)
    dealer, neighbour = table.agent_selection, f"seat_{(record['dealer'] + 1) % 4}"
    before = {agent: table.observe(agent) for agent in (dealer, neighbour)}
    known = {*range(4), *range(16, 20), *range(32, 36), 48, 52, 136 - 2 * sum(record["dice"][2])}
    hidden = [tile for at, tile in enumerate(record["wall"]) if at not in known]
    record["wall"] = [tile if at in known else hidden.pop() for at, tile in enumerate(record["wall"])]
    table.unwrapped.deal = Deal.from_record(json.dumps(record))
    assert all(np.array_equal(table.observe(dealer)[key], seen) for key, seen in before[dealer].items())
    assert not np.array_equal(table.observe(neighbour)["observation"], before[neighbour]["observation"])


@pytest.mark.parametrize(("action", "reason"), [(129, "cannot pass"), (-1, "from 0 to 129"), (None, "from 0 to 129")])
def test_an_illegal_action_gives_its_reason_and_changes_nothing(action, reason):
    table = env()
    table.reset(seed=1)
    agent = table.agent_selection
    with pytest.raises(NanchangError, match=reason):
        table.step(action)
    assert (table.agent_selection, table.unwrapped.deal.actions) == (agent, ())


def test_the_example_learns_to_beat_random():
    leads = runpy.run_path(str(Path(__file__).parents[1] / "examples/train_policy.py"))["leads"]
    assert leads.mean() > 3 * leads.std() / len(leads) ** 0.5
