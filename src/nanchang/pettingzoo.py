"""One deal as a PettingZoo turn-based (AEC) environment. It needs the extra `pettingzoo`."""

from typing import Any, ClassVar, Literal, TypeAlias, get_args

from nanchang.bots.chance import chance
from nanchang.game.actions import CHOWS, DISCARDS, KONGS, PASS, PUNGS, WIN, Action
from nanchang.game.errors import IllegalActionError, InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.tiles import KINDS, NEXT, count_tiles
from nanchang.game.view import SeatView
from nanchang.game.wall import reserve_start
from nanchang.library.deals import Deal
from nanchang.library.rules import RulesLike, read_rules
from nanchang.library.table_text import table_text

try:
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    error.add_note('nanchang.pettingzoo needs its extra: in a clone of the project, pip install ".[pettingzoo]"')
    raise

__all__ = ["ACTIONS", "env"]

ACTIONS: tuple[Action, ...] = (*DISCARDS, *CHOWS.values(), *PUNGS, *KONGS, WIN, PASS)
"""The action that each number stands for."""

_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
_OWN_ROWS, _ROWS_A_SEAT = 8, 6
_Observation: TypeAlias = dict[str, NDArray[np.int8]]
_RenderMode: TypeAlias = Literal["ansi", "human"]


def env(rules: RulesLike = DEFAULT_RULES, render_mode: _RenderMode | None = None) -> Any:
    """An `AECEnv` whose agents are `seat_0`, `seat_1` and so on. Each is rewarded with its points, at the end."""
    if render_mode not in (None, *get_args(_RenderMode)):
        raise InputError(
            f'render_mode 应是 "ansi"、"human" 或 None，不能是 {render_mode!r:.40}',
            f'render_mode must be "ansi", "human" or None, not {render_mode!r:.40}',
        )
    return OrderEnforcingWrapper(_DealEnv(read_rules(rules), render_mode))


def _observe(view: SeatView) -> _Observation:
    """Built from the view alone, so it can hold no secret. Seats are listed from the observer on."""
    offer = view.offer
    rows = [
        count_tiles(view.tiles),
        count_tiles([] if view.drawn is None else [view.drawn]),
        count_tiles([offer.tile] if offer else []),
        count_tiles([view.jing, view.jing, NEXT[view.jing]]),
        count_tiles([] if view.lower is None else [view.lower, view.lower, NEXT[view.lower]]),
        view.unseen(),
        [view.wall] * KINDS,
        [view.passed_worth > 0] * KINDS,
    ]
    for seat in (view.seat, *view.rules.seats_after(view.seat)):
        thrown = [action.tiles[0] for player, action in view.plays if player == seat and action.verb == "discard"]
        turns = {tile: turn for turn, tile in enumerate(thrown, 1)}
        rows += [
            count_tiles(tile for meld in view.melds[seat] for tile in meld.tiles),
            count_tiles(view.discards[seat]),
            [turns.get(tile, 0) for tile in range(KINDS)],
            [len(view.melds[seat])] * KINDS,
            [seat == view.dealer] * KINDS,
            [seat == view.turn] * KINDS,
        ]
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[_NUMBERS[action] for action in view.legal]] = 1
    return {"observation": np.array(rows, np.int8), "action_mask": mask}


class _DealEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "nanchang_v0",
        "render_modes": list(get_args(_RenderMode)),
        "is_parallelizable": False,
    }
    deal: Deal

    def __init__(self, rules: HouseRules, render_mode: _RenderMode | None) -> None:
        super().__init__()
        self._rules, self._random = rules, chance(None)
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in rules.seats]
        shape = _OWN_ROWS + _ROWS_A_SEAT * rules.players, KINDS
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, min(reserve_start(rules), np.iinfo(np.int8).max), shape, np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this deal and those of the unseeded resets after it. The dealer is chosen by lot."""
        if seed is not None:
            self._random = chance(int(seed))
        random, rules = self._random, self._rules
        dealer, previous_jing = random.choice(rules.seats), random.randrange(KINDS)
        self.deal = Deal(seed=random.getrandbits(128), dealer=dealer, rules=rules, previous_jing=previous_jing)
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[dealer]
        self._show_to_human()

    def observe(self, agent: str) -> _Observation:
        return _observe(self.deal.view(self.possible_agents.index(agent)))

    def step(self, action: int | np.integer[Any] | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(ACTIONS)):
            last = len(ACTIONS) - 1
            raise IllegalActionError(
                f"动作应是 0 到 {last} 的整数，不能是 {action!r:.40}",
                f"an action is a number from 0 to {last}, not {action!r:.40}",
            )
        self.deal.apply(self.possible_agents.index(self.agent_selection), ACTIONS[int(action)])
        if result := self.deal.result:
            self.rewards = dict(zip(self.agents, result.points, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[self.deal.to_act[0]]
        self._show_to_human()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return table_text(self.deal)
        if self.render_mode is None:
            logger.warn('render() shows nothing unless env() is given render_mode="ansi" or "human"')
        self._show_to_human()
        return None

    def _show_to_human(self) -> None:
        if self.render_mode == "human":
            print(table_text(self.deal), end="\n\n")

    def close(self) -> None:
        """It holds nothing that needs closing."""
