"""Small finished deals in which a house rule shows. They are its worked examples, and the questions of 帮我选."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from nanchang.app.guide.figures import hand_figure, tiles_figure
from nanchang.app.guide.messages import Figure
from nanchang.app.guide.source import read_source
from nanchang.app.views.settlement import jing_pair
from nanchang.formats.notation import parse_tile
from nanchang.game.jing import JingReason
from nanchang.game.text import Text
from nanchang.game.wins import Way

Subject = Literal["win", "share", "kong", "follow", "draw", "dealer"] | JingReason


class Scene(NamedTuple):
    """Four play. "You" are the player after the dealer, and any tile that is given comes from the next."""

    id: str
    says: Text
    asks: Subject
    jing: str = "5p"
    counted: str = ""
    """The tiles that decide a count other than the upper jing's."""
    counted_caption: tuple[str, ...] = ()
    hand: str = ""
    """Yours, before the winning `tile`."""
    tile: str = ""
    way: Way = "self_draw"
    others_own_jing: bool = True
    earlier: tuple[bool, ...] = ()
    """For each deal so far, whether its dealer won."""
    comes_to: int = 0
    """A loser's share, where no picture could show a hand rich enough."""
    dealt: str = ""
    """These and the next four are those of your tiles that matter."""
    held: str = ""
    claimed: str = ""
    concealed_kong: str = ""
    thrown: str = ""
    anothers: str = ""
    """Tiles that a third player has from first to last."""
    discards: str = ""
    drawn: bool = False


_ROWS = {
    "dealt": Text("你起手有", "You were dealt"),
    "held": Text("打完时你手里有", "You end with"),
    "claimed": Text("你用别人打的牌亮出", "You melded on a discard"),
    "concealed_kong": Text("你的暗杠", "Your kong from the hand"),
    "thrown": Text("你打出去的精", "Jing that you discarded"),
    "anothers": Text("另一家有", "Another player has"),
    "discards": Text("四家打的牌", "The four players' discards"),
}


@cache
def scenes_of(rule: str) -> list[Scene]:
    """The first shows that rule alone."""
    sources = read_source("house_rules")[rule].get("scenes", ())
    return [_scene(f"{rule}.{number}", source) for number, source in enumerate(sources)]


def _scene(name: str, source: dict[str, Any]) -> Scene:
    fields: dict[str, Any] = {key: tuple(each) if isinstance(each, list) else each for key, each in source.items()}
    return Scene(name, Text(*fields.pop("says")), **fields)


def picture(scene: Scene) -> Iterator[Figure]:
    jing = jing_pair(parse_tile(scene.jing))
    yield Figure(groups=[jing], jing=jing, caption=Text("正精、副精", "Main and second jing"))
    if scene.counted:
        yield tiles_figure(scene.counted, Text(*scene.counted_caption), jing)
    for name, caption in _ROWS.items():
        if tiles := getattr(scene, name):
            yield tiles_figure(tiles, caption, jing)
    if scene.hand:
        yield hand_figure(scene.hand, scene.tile, scene.jing, scene.way)
