"""Every legal action's value: what it gains at once, plus the network's value of the position it leaves."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master import inputs
from nanchang.bots.master.compiled import Array
from nanchang.bots.master.needs import count_needs
from nanchang.bots.master.network import Weights, forward
from nanchang.bots.master.stakes import at_once, win_stakes
from nanchang.bots.moves import ValuedAction, awaits_first_draw_win, hand_after, is_silly
from nanchang.game.actions import Action
from nanchang.game.tiles import NEXT, TILES, count_tiles
from nanchang.game.view import SeatView


class Valuation(NamedTuple):
    options: list[ValuedAction]
    """Best first."""
    rows: dict[Action, int]
    """Where each action but a win has its position in the arrays."""
    needs: Array
    slots: Array
    strengths: Array


def _positions(view: SeatView) -> tuple[list[Action], list[bytes]]:
    """The positions that the legal actions can lead to. A chow or pung has one for each discard after it."""
    actions, positions = [], []
    held, has_run = count_tiles(view.tiles), any(meld.is_run for meld in view.melds[view.seat])
    for action in view.legal:
        verb = action.verb
        if verb == "win":
            continue
        if verb == "discard":
            counts, moment, discards = held, inputs.AFTER_DISCARD, action.tiles
        elif verb == "kong":
            counts, melds = hand_after(view, action)
            moment = inputs.AFTER_ADDED_KONG if len(melds) == len(view.melds[view.seat]) else inputs.AFTER_KONG
            discards = (inputs.NOTHING,)
        elif verb == "pass":
            assert view.offer
            # After an added kong its owner draws, so one more player comes first.
            moment = min((view.seat - view.offer.seat - 1) % 4 + (view.offer.by == "robbed_kong"), 2)
            counts, discards = held, (inputs.NOTHING,)
        else:
            assert view.offer
            counts, _ = hand_after(view, action)
            moment = inputs.AFTER_CHOW if verb == "chow" else inputs.AFTER_PUNG
            others = tuple([tile for tile in TILES if counts[tile] and tile != view.offer.tile])
            discards = others or (view.offer.tile,)
        for tile in discards:
            position = counts + bytes((has_run or verb == "chow", moment, tile))
            if tile != inputs.NOTHING:
                position[tile] -= 1
            actions.append(action)
            positions.append(bytes(position))
    return actions, positions


def value_actions(view: SeatView, weights: Weights) -> Valuation:
    actions, positions = _positions(view)
    hands = np.frombuffer(b"".join(positions), np.uint8).reshape(-1, inputs.ROW)
    main, second, unseen = view.jing, NEXT[view.jing], view.unseen()
    dealing = view.seat == view.dealer
    first_draw = awaits_first_draw_win(view)
    shared = np.array(inputs.table_slots(view, unseen, first_draw), np.int64)
    declined = bool(view.offer and (view.win or view.passed_worth))
    needs = count_needs(hands, main, second)
    stakes = win_stakes(view.rules, dealing, first_draw)
    slots, strengths = inputs.describe(hands, needs, shared, np.array(unseen, np.int64), main, second, declined, stakes)
    values = forward(slots, strengths, *weights)[2].tolist()

    rows: dict[Action, int] = {}
    for row, action in enumerate(actions):
        if action not in rows or values[row] > values[rows[action]]:
            rows[action] = row
    options = []
    for action in view.legal:
        best = rows.get(action)
        gain = at_once(view, action)
        if best is None:
            options.append(ValuedAction(action, gain, gain))
        else:
            then = positions[best][inputs.DISCARDED] if action.verb in ("chow", "pung") else None
            options.append(ValuedAction(action, gain + values[best], gain, then, is_silly(view, action, then)))
    options.sort(key=lambda option: (option.silly, -option.value))
    return Valuation(options, rows, needs, slots, strengths)
