"""One decision as the network meets it: the positions that the legal actions lead to, and what they all share."""

from typing import NamedTuple

from nanchang.bots.master import slots
from nanchang.bots.master.stakes import Stakes, stakes_by_discard
from nanchang.bots.master.table import Table
from nanchang.game.actions import PASS, Action
from nanchang.game.distance import useful_tiles
from nanchang.game.foresight import adds_to_pung, hand_after, next_draw, owed_throw
from nanchang.game.jing import tile_points
from nanchang.game.tiles import COPIES, KINDS, RUNS_WITH, TILES, Tile, count_tiles
from nanchang.game.view import SeatView
from nanchang.game.wall import HAND_SIZE

# A position is a row of bytes: the concealed counts between turns, and then these.
HAS_RUN, MOMENT, DISCARDED = range(KINDS, KINDS + 3)
ROW = KINDS + 3
# Moments 0 to 2 are a pass, with that many players to draw first.
AFTER_DISCARD, AFTER_CHOW, AFTER_PUNG, AFTER_KONG, AFTER_ADDED_KONG = range(3, 8)
NOTHING = KINDS


class Decision(NamedTuple):
    actions: list[Action]
    """The action that leads to each position. A win leads to none, and a chow or pung to one for each discard."""
    positions: list[bytes]
    table: Table
    unseen: list[int]
    jing: Tile
    declined: bool
    """Whether a win on offer is let go."""
    stakes: tuple[Stakes, ...]
    """By the jing points of the tile that a position discards."""
    doublings: int
    """How often 飘精 has doubled this seat's win; −1 at a table without it."""

    @classmethod
    def of(cls, view: SeatView) -> "Decision":
        unseen = view.unseen()
        actions, positions = _positions(view, unseen)
        first_draw = view.offer is not None and next_draw(view, PASS) == "first_draw"
        table = Table.of(view, unseen)
        if first_draw:
            table.slots.append(slots.FIRST_DRAW)
        doublings = view.boost(view.seat).thrown.points if view.rules.thrown_jing else -1
        stakes = stakes_by_discard(view.rules, view.seat == view.dealer, first_draw, doublings)
        declined = bool(view.offer and (view.win or view.passed_worth))
        return cls(actions, positions, table, unseen, view.jing, declined, stakes, doublings)


def _write_off(position: bytearray, owed: Tile, view: SeatView, unseen: list[int]) -> None:
    """The network takes every jing for a wild, so one that must be thrown is shown to it as a useless tile."""
    position[owed] -= 1
    useful = useful_tiles(position[:KINDS], view.jing, (HAND_SIZE - sum(position[:KINDS])) // 3)
    plain = (tile for tile in TILES if not tile_points(tile, view.jing) and position[tile] < COPIES)

    def use(tile: Tile) -> tuple[bool, int, int]:
        return tile in useful, sum(position[other] for run in RUNS_WITH[tile] for other in run), unseen[tile]

    position[min(plain, key=use)] += 1


def _positions(view: SeatView, unseen: list[int]) -> tuple[list[Action], list[bytes]]:
    actions, positions = [], []
    held, has_run = count_tiles(view.tiles), any(meld.is_run for meld in view.melds[view.seat])
    owing = owed_throw(view, held) is not None
    for action in view.legal:
        match action.verb:
            case "win":
                continue
            case "discard":
                counts, moment, discards = held, AFTER_DISCARD, action.tiles
            case "kong":
                counts, _ = hand_after(view, action)
                moment, discards = AFTER_ADDED_KONG if adds_to_pung(view, action) else AFTER_KONG, (NOTHING,)
            case "pass":
                assert view.offer
                # After an added kong its owner draws, so one more player comes first.
                before = (view.seat - view.offer.seat - 1) % view.rules.players + (view.offer.by == "robbed_kong")
                counts, moment, discards = held, min(before, 2), (NOTHING,)
            case "chow" | "pung":
                assert view.offer
                counts, _ = hand_after(view, action)
                moment = AFTER_CHOW if action.verb == "chow" else AFTER_PUNG
                others = tuple([tile for tile in TILES if counts[tile] and tile != view.offer.tile])
                owed = owed_throw(view, counts)
                discards = others or (view.offer.tile,) if owed is None else (owed,)
        for tile in discards:
            position = counts + bytes((has_run or moment == AFTER_CHOW, moment, tile))
            if tile != NOTHING:
                position[tile] -= 1
            if owing and not tile_points(tile, view.jing) and (owed := owed_throw(view, position)) is not None:
                _write_off(position, owed, view, unseen)
            actions.append(action)
            positions.append(bytes(position))
    return actions, positions
