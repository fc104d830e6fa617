"""Learn a small policy by REINFORCE, and measure it against `random`: `uv run examples/train_policy.py`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nanchang.pettingzoo import ACTIONS, env

VERBS = ("discard", "chow", "pung", "kong", "win", "pass")
HAND, JING = 0, 3
table, random = env(), np.random.default_rng(0)


def features(rows: NDArray[Any], number: int) -> list[float]:
    """An action's verb; and, of a discard, whether it is a jing and what company it has in the hand."""
    verb, tiles = ACTIONS[number]
    if verb != "discard":
        return [*(verb == each for each in VERBS), 0, 0, 0]
    tile = tiles[0]
    neighbours = sum(rows[HAND, other] > 0 for other in (tile - 1, tile + 1) if other // 9 == tile // 9 and other < 34)
    return [*(verb == each for each in VERBS), rows[JING, tile] > 0, rows[HAND, tile] - 1, neighbours]


def play(weights: NDArray[Any], seed: int) -> tuple[float, NDArray[Any]]:
    """Seat 0 follows the policy, and the others play at random. Returns its points, and the score function."""
    table.reset(seed=seed)
    points, gradient = 0.0, np.zeros_like(weights)
    for agent in table.agent_iter():
        observation, reward, over, _, _ = table.last()
        legal = np.flatnonzero(observation["action_mask"])
        if over:
            points += reward * (agent == "seat_0")
            table.step(None)
        elif agent == "seat_0":
            options = np.array([features(observation["observation"], number) for number in legal])
            odds = np.exp(options @ weights)
            choice = random.choice(len(legal), p=odds / odds.sum())
            gradient += options[choice] - odds @ options / odds.sum()
            table.step(legal[choice])
        else:
            table.step(random.choice(legal))
    return points, gradient


weights = np.zeros(len(VERBS) + 3)
for seed in range(600):
    # The same wall twice: the luck of the deal cancels, and the better try is made likelier.
    (points, gradient), (other_points, other_gradient) = play(weights, seed), play(weights, seed)
    weights += 0.1 * np.sign(points - other_points) * (gradient - other_gradient)

# With no weights the policy is `random`. Both play the same fresh walls.
leads = np.array([play(weights, seed)[0] - play(0 * weights, seed)[0] for seed in range(1000, 1300)])
print(f"{leads.mean():+.2f} ± {leads.std() / len(leads) ** 0.5:.2f} points a deal over random")
