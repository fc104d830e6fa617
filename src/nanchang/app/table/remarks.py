"""What the neighbours say. They are given only the view that the whole table has, so a remark can tell nothing."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from nanchang.app.base.json_model import Model
from nanchang.app.table.room import Room
from nanchang.app.views.messages import DealView
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS, Cue, neighbour_named
from nanchang.game.text import Text

Mood = Literal["glad", "sorry", "startled"]


class Remark(Model):
    key: str
    """The same for as long as the remark stands."""
    seat: int
    words: Text
    mood: Mood


class _Reaction(NamedTuple):
    chance: float
    mood: Mood


_REACTIONS: dict[Cue, _Reaction] = {
    "greeting": _Reaction(1, "glad"),
    "claimed": _Reaction(0.2, "glad"),
    "won": _Reaction(0.6, "glad"),
    "fed": _Reaction(0.6, "sorry"),
    "outdone": _Reaction(0.8, "startled"),
    "jing_thrown": _Reaction(0.6, "startled"),
}


def _cues(deal: DealView, seats: Sequence[int], *, first_deal: bool) -> list[tuple[int, Cue]]:
    """Who of the neighbours in these seats has cause to speak just now."""
    if win := deal.win:
        parts: dict[int | None, Cue] = {win.seat: "won", win.giver: "fed"}
        return [(each, parts.get(each, "outdone")) for each in seats if each in parts or win.seat not in seats]
    if not (play := deal.last_play):
        return []
    if play.verb != "discard":
        return [(play.seat, "claimed")] if play.seat in seats else []
    if play.tiles[0] in deal.jing:
        return [(each, "jing_thrown") for each in seats if each != play.seat]
    return [(each, "greeting") for each in seats] if first_deal and deal.plays == 1 else []


def remark_on(deal: DealView, room: Room) -> Remark | None:
    seats = [index for index, seat in enumerate(room.seats) if seat.bot in NEIGHBOUR_IDS]
    if not (cues := _cues(deal, seats, first_deal=not room.results)):
        return None
    random = Random(key := f"{room.match} {room.serial} {deal.plays}")
    seat, cue = random.choice(cues)
    speaker, (chance, mood) = neighbour_named(room.seats[seat].bot), _REACTIONS[cue]
    assert speaker is not None
    return Remark(key=key, seat=seat, words=speaker.lines[cue], mood=mood) if random.random() < chance else None
