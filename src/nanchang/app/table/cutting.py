"""How a sealed shuffle gets its cuts.

Whoever holds the table knows the secret, and with the last cut he could try walls until he liked one. So each page
first pledges its cut by a hash, and gives the cut only when it has been shown that the list of pledges is closed.
"""

from collections.abc import Collection

from nanchang.app.base.refusals import LimitError, StaleError
from nanchang.app.table.room import Cutter, Room, SealedShuffle
from nanchang.formats.shuffle import seal_of
from nanchang.game.errors import InputError

FEWEST_PEOPLE = 2
CUT_SECONDS = 3
"""How long a deal waits for a cut that has been pledged."""
MOST_PLEDGES = 8
"""Of one person for one shuffle. Each of his browsers replaces the last one's."""
MOST_STANDING = 4
"""In a lobby a page pledges before it sits down, so that a start at once finds it ready. The latest few are kept."""


def wants_seal(room: Room) -> bool:
    expected = len(room.seats if room.phase == "lobby" else room.people)
    return room.shuffle is None and expected >= FEWEST_PEOPLE


def is_spent(shuffle: SealedShuffle, room: Room) -> bool:
    """As the room enters a phase. A wall that the table could work out serves only the deal that it was cut for."""
    if room.phase != "playing":
        return shuffle.closed
    return shuffle.dealt or (not shuffle.closed and len(room.people) < FEWEST_PEOPLE)


def with_pledge(room: Room, player: str, seal: str, pledge: str) -> SealedShuffle:
    shuffle = _named(room, seal)
    if (earlier := shuffle.cutters.get(player)) and earlier.pledge == pledge:
        return shuffle
    if shuffle.closed or (player not in room.players and room.phase != "lobby"):
        raise StaleError
    if earlier and earlier.pledges >= MOST_PLEDGES:
        raise LimitError("这一局切牌的次数太多了", "too many cuts have been offered for this deal")
    standing = [each for each in shuffle.cutters if each not in room.players][-MOST_STANDING:]
    kept = {each: cutter for each, cutter in shuffle.cutters.items() if each in (*room.players, *standing)}
    own = Cutter(pledge=pledge, pledges=earlier.pledges + 1 if earlier else 1)
    return shuffle.model_copy(update={"cutters": kept | {player: own}})


def with_cut(room: Room, player: str, seal: str, cut: str) -> SealedShuffle:
    shuffle = _named(room, seal)
    if player not in shuffle.order or (shuffle.dealt and not shuffle.cutters[player].cut):
        raise StaleError
    if seal_of(cut) != (own := shuffle.cutters[player]).pledge:
        raise InputError("切牌和先前说好的不一样", "that cut is not the one that was pledged")
    return shuffle.model_copy(update={"cutters": shuffle.cutters | {player: own.model_copy(update={"cut": cut})}})


def _named(room: Room, seal: str) -> SealedShuffle:
    if room.shuffle is None or room.shuffle.seal != seal:
        raise StaleError
    return room.shuffle


def closed(shuffle: SealedShuffle, room: Room) -> SealedShuffle:
    order = [seat.player if seat.player in shuffle.cutters else None for seat in room.seats]
    return shuffle if shuffle.closed else shuffle.model_copy(update={"order": order})


def can_close_early(room: Room, online: Collection[str]) -> bool:
    """Within a match, the cuts come in while people read the settlement. Before one, seats and rules may yet change."""
    if room.phase != "settled" or room.shuffle is None or room.shuffle.closed:
        return False
    # A watcher may yet take a bot's seat.
    if len(room.people) < len(room.seats) and set(online).difference(room.players):
        return False
    awaited = (seat.player for seat in room.seats if seat.player and (seat.player in online or not seat.autopilot))
    return all(player in room.shuffle.cutters for player in awaited)


def yet_to_cut(room: Room) -> list[str]:
    if (shuffle := room.shuffle) is None or shuffle.dealt:
        return []
    return [player for player in room.players if player in shuffle.order and not shuffle.cutters[player].cut]
