"""Players' own words for what the rules name by id. The browser client's copy is generated from this one."""

from collections.abc import Iterable

from nanchang.game.actions import Verb
from nanchang.game.text import Language, Text
from nanchang.game.tiles import NAMES, Tile

_NUMBERS = "一二三四五六七八九"
_SUITS = (Text("万", "characters"), Text("筒", "dots"), Text("条", "bamboo"))

TILE_NAMES: tuple[Text, ...] = (
    *(Text(f"{_NUMBERS[rank]}{suit.zh}", f"{rank + 1} {suit.en}") for suit in _SUITS for rank in range(9)),
    Text("东风", "east wind"),
    Text("南风", "south wind"),
    Text("西风", "west wind"),
    Text("北风", "north wind"),
    Text("红中", "red dragon"),
    Text("发财", "green dragon"),
    Text("白板", "white dragon"),
)
"""As they are called aloud, in tile order."""

TERMS: dict[str, Text] = {
    # Actions
    "chow": Text("吃", "Chow"),
    "pung": Text("碰", "Pung"),
    "kong": Text("杠", "Kong"),
    "win": Text("胡", "Win"),
    "pass": Text("过", "Pass"),
    # Shapes and extras
    "plain": Text("平胡", "Plain hand"),
    "seven_pairs": Text("小七对", "Seven pairs"),
    "all_pungs": Text("大七对", "All pungs"),
    "scattered": Text("十三烂", "Scattered"),
    "seven_stars": Text("七星十三烂", "Seven stars"),
    "german": Text("德国", "German"),
    "true_german": Text("德中德", "True German"),
    "jing_wait": Text("精吊", "Jing wait"),
    # Ways of winning
    "discard": Text("点炮", "On a discard"),
    "self_draw": Text("自摸", "Self-draw"),
    "kong_draw": Text("杠开", "Kong draw"),
    "robbed_kong": Text("抢杠", "Robbed kong"),
    "heavenly": Text("天胡", "Heavenly win"),
    "earthly": Text("地胡", "Earthly win"),
    "first_draw": Text("精吊地胡", "First-draw win"),
    # Reasons for a payment, besides a win and a kong
    "upper_jing": Text("上精", "Upper jing"),
    "lower_jing": Text("下精", "Lower jing"),
    "look_back": Text("回头一笑", "Look back"),
    "mirror": Text("照镜子", "Mirror"),
    "moonlight": Text("晒月亮", "Moonlight"),
    "kong_refund": Text("荒庄荒杠", "Kong paid back"),
    "follow": Text("抄庄", "Follow the dealer"),
    "draw": Text("臭庄", "Drawn deal"),
    # Other factors of a payment
    "dealer": Text("庄家", "Dealer"),
    "bonus": Text("加分", "Bonus"),
    "german_pairs": Text("德国七对", "German pairs"),
    "thrown_jing": Text("飘精", "Thrown jing"),
    "cap": Text("封顶", "Cap"),
    "level": Text("爬楼", "Level"),
    "stake": Text("底分", "Stake"),
    "covers": Text("包赔", "Pays for another"),
    "jing_points": Text("精分", "Jing points"),
    "breakthrough": Text("冲关", "Breakthrough"),
    "overlord": Text("霸王精", "Overlord"),
    "feeder": Text("包冲关", "Feeder"),
    "fed_by_another": Text("别人包了", "Paid by a feeder"),
    "jing_kong": Text("杠精", "Kong of jing"),
    "hand_kong": Text("暗杠", "Kong from the hand"),
    "exposed_kong": Text("明杠", "Exposed kong"),
}

BARS: dict[str, Text] = {
    "passed_win": Text("弃先胡后：刚才放过了胡，这张不更大，不能胡", "you passed a win, and this one is worth no more"),
    "wild_plain_on_discard": Text(
        "本桌规矩：有精点炮不能平胡", "here a plain hand with a wild cannot win on a discard"
    ),
    "jing_wait_on_discard": Text("本桌规矩：精吊只能自摸", "here a jing wait wins only by self-draw"),
    "wild_plain_on_draw": Text(
        "本桌规矩：有精必吊，带精的平胡要精吊才能自摸",
        "here a plain hand with a wild can be self-drawn only from a jing wait",
    ),
    "robbed_kong": Text("本桌规矩：不能抢杠", "here no kong can be robbed"),
    "must_throw_jing": Text("必飘一精：先打一张精才能胡", "here you must discard a jing before you win with one"),
    "jing_claims": Text("本桌规矩：打出的精不能吃、碰、杠", "here a discarded jing cannot be chowed, punged or konged"),
}

COUNTS = {1: Text("一", "one"), 2: Text("两", "two"), 3: Text("三", "three"), 4: Text("四", "four")}
"""As they stand before 家 or 个."""

_NEXT, _ACROSS, _BEFORE = Text("下家", "Next"), Text("对家", "Across"), Text("上家", "Before")
PLACE_NAMES = {4: (_NEXT, _ACROSS, _BEFORE), 3: (_NEXT, _BEFORE), 2: (_ACROSS,)}
"""Of the other seats in the order of play, by the number of players."""

SHORT_NAMES = tuple(map(Text, (*(f"{n}{suit}" for suit in "万筒条" for n in range(1, 10)), *"东南西北中发白"), NAMES))


def verb_name(verb: Verb) -> Text:
    match verb:
        case "discard":
            # The term with this id is the way of winning, 点炮.
            return Text("打", "Discard")
        case "chow" | "pung" | "kong" | "win" | "pass":
            return TERMS[verb]


def display_tiles(tiles: Iterable[Tile], language: Language) -> str:
    """Short names in the order given: `3条 6条 北`, or `3s 6s N`."""
    return " ".join(SHORT_NAMES[tile].say(language) for tile in tiles)
