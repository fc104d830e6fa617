"""Small finished deals in which a house rule shows. They are its worked examples, and the questions of 帮我选."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from nanchang.app.guide.figures import hand_figure, tiles_figure
from nanchang.app.guide.messages import Figure
from nanchang.app.guide.source import read_source
from nanchang.app.views.settlement import jing_pair
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.game.jing import tile_points
from nanchang.game.text import Text
from nanchang.game.wins import Way

Subject = Literal["win", "share", "kong", "follow", "draw", "dealer", "wall", "claim", "jing"]


class Scene(NamedTuple):
    """Four play. "You" are the player after the dealer, and any tile that is given comes from the next."""

    rule: str
    number: int
    says: Text
    asks: Subject
    """`jing` asks for the count that its rule adds, or else for the upper jing."""
    jing: str = "5p"
    counted: str = ""
    """The tiles that decide a count other than the upper jing's."""
    counted_caption: tuple[str, ...] = ()
    hand: str = ""
    """Yours, before the winning `tile`."""
    tile: str = ""
    way: Way = "self_draw"
    others_own_jing: bool = True
    """In their concealed hands."""
    earlier: tuple[bool, ...] = ()
    """For each deal so far, whether its dealer won."""
    comes_to: int = 0
    """A loser's share, where no picture could show a hand rich enough."""
    dealt: str = ""
    """These and the next five are those of your tiles that matter."""
    held: str = ""
    claimed: str = ""
    """A meld, the claimed tile first."""
    won_on: str = ""
    concealed_kong: str = ""
    thrown: str = ""
    anothers: str = ""
    """Tiles that a third player has from first to last."""
    anothers_meld: str = ""
    offered: str = ""
    discards: str = ""
    drawn: bool = False
    retells: int | None = None
    """The scene that it tells again, with a jing thrown first."""

    @property
    def id(self) -> str:
        return f"{self.rule}.{self.number}"


_ROWS = {
    "dealt": Text("你起手有", "You were dealt"),
    "held": Text("打完时你手里有", "You end with"),
    "claimed": Text("你用别人打的牌亮出", "You melded on a discard"),
    "won_on": Text("你胡了别人打的", "You won on this discard"),
    "concealed_kong": Text("你的暗杠", "Your kong from the hand"),
    "thrown": Text("你打出去的精", "Jing that you discarded"),
    "anothers": Text("另一家有", "Another player has"),
    "anothers_meld": Text("另一家吃了", "Another player chowed"),
    "offered": Text("别人打出", "Another player discards"),
    "discards": Text("四家打的牌", "The four players' discards"),
}


@cache
def scenes_of(rule: str) -> list[Scene]:
    """The first shows that rule alone. A table that bars every win with an unthrown jing is told them again."""
    sources = read_source("house_rules")[rule].get("scenes", ())
    scenes = [_scene(rule, number, source) for number, source in enumerate(sources)]
    if any(scene.thrown for scene in scenes):
        return scenes
    barred = filter(_wins_with_a_jing, scenes)
    return [*scenes, *(_after_a_throw(scene, number) for number, scene in enumerate(barred, len(scenes)))]


def _wins_with_a_jing(scene: Scene) -> bool:
    return bool(scene.hand) and any(tile_points(tile, parse_tile(scene.jing)) for tile in parse_tiles(scene.hand))


def _after_a_throw(scene: Scene, number: int) -> Scene:
    says = Text(f"{scene.says.zh}。这之前你打出过一张副精", f"{scene.says.en}. Earlier you discarded a second jing")
    return scene._replace(number=number, says=says, thrown=jing_pair(parse_tile(scene.jing))[1], retells=scene.number)


def _scene(rule: str, number: int, source: dict[str, Any]) -> Scene:
    fields: dict[str, Any] = {key: tuple(each) if isinstance(each, list) else each for key, each in source.items()}
    return Scene(rule, number, Text(*fields.pop("says")), **fields)


def picture(scene: Scene) -> Iterator[Figure]:
    jing = jing_pair(parse_tile(scene.jing))
    if scene.counted:
        yield tiles_figure(scene.counted, Text(*scene.counted_caption), jing)
    else:
        yield Figure(groups=[jing], jing=jing, caption=Text("正精、副精", "Main and second jing"))
    for name, caption in _ROWS.items():
        if tiles := getattr(scene, name):
            yield tiles_figure(tiles, caption, jing)
    if scene.hand:
        yield hand_figure(scene.hand, scene.tile, scene.jing, scene.way)
