from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nanchang.formats.notation import MAX_TEXT, parse_hand, parse_tile, parse_tiles
from nanchang.game.errors import InputError
from nanchang.game.terms import TILE_NAMES, display_tiles
from nanchang.game.tiles import format_tiles
from nanchang.game.wall import ALL_TILES

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    "text",
    [
        "123m45p19sESWNCFP",
        "1m2m3m4p5p1s9sESWNCFP",
        "123M45P19SESWNCFP",
        "123m45p19seswncfp",
        "PFCNWSE 91s 54p 321m",
        "123m45p19s1234567z",
        "一二三万四五筒一九条东南西北中发白",
        "一二三萬 四五餅 一九索 東南西北中發白",
        "壹贰叁万，肆伍饼，幺鸡，九條，東風、南風、西風、北風、紅中、發財、白板",
        "1万 2万 3万 4筒 5筒 1条 9条 东风 南风 西风 北风 红中 发财 白板",
        "１２３ｍ　４５ｐ　１９ｓ　ＥＳＷＮＣＦＰ",
        "🀇🀈🀉🀜🀝🀐🀘🀀🀁🀂🀃🀄️🀅🀆",
        "1,2,3m; 4/5p | 1 9 s\tE-S-W-N\r\nC.F.P",
        "['1m', '2m', '3m', '4p', '5p', '1s', '9s', 'E', 'S', 'W', 'N', 'C', 'F', 'P']",
        "\ufeff123m\u00a045p\u200b19s East South West North red dragon, green, white",
        "1m* 2m* 3m 4p 5p 1s 9s E S W N C F P",
    ],
)
def test_tiles_are_read_as_people_write_them(text):
    assert format_tiles(parse_tiles(text)) == "123m45p19sESWNCFP"


def test_numbered_dragons_follow_other_mahjong_tools():
    assert [format_tiles([parse_tile(f"{n}z")]) for n in (5, 6, 7)] == ["P", "F", "C"]


def test_every_spoken_name_is_read():
    for tile, names in enumerate(TILE_NAMES):
        assert parse_tile(names.zh) == parse_tile(names.en) == tile


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11m 1万 一万 🀇", "fifth copy of 1m"),
        ("123m456", "digits 456 have no suit"),
        ("12东", "digits 12 have no suit"),
        ("123m 45 S", "digits 45 have no suit"),
        ("123x", "unknown character 'x'"),
        ("123m?", r"unknown character '\?'"),
        ("万", "no digits"),
        ("0p", "no tile 0p"),
        ("8z", "no tile 8z"),
        ("1-9m", "range"),
        ("🀢", "no flowers"),
        (" " * (MAX_TEXT + 1), "more than 1000"),
    ],
)
def test_an_error_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tiles(text)


@pytest.mark.parametrize("text", ["", "12m"])
def test_one_tile_means_one(text):
    with pytest.raises(InputError, match="one tile"):
        parse_tile(text)


def test_tiles_are_shown_in_either_language():
    tiles = parse_tiles("36sN")
    assert (display_tiles(tiles, "zh"), display_tiles(tiles, "en")) == ("3条 6条 北", "3s 6s N")


@SEEDED
@given(st.lists(st.integers(0, 135), unique=True, max_size=20))
def test_whatever_is_written_reads_back(places):
    tiles = [ALL_TILES[place] for place in places]
    for text in (format_tiles(tiles), display_tiles(tiles, "zh"), display_tiles(tiles, "en")):
        assert parse_tiles(text) == parse_tiles(text.upper()) == parse_tiles(text.lower()) == tuple(sorted(tiles))


@SEEDED
@given(st.text() | st.text("0123789mpszMPSECf一二幺鸡万萬筒东风红中🀇🀄 ,-ſİ１[]（）=*碰吃杠对个"))
def test_any_text_gives_tiles_or_an_input_error(text):
    with suppress(InputError):
        tiles = parse_tiles(text)
        assert parse_tiles(format_tiles(tiles)) == tiles


def hand(text):
    concealed, melds = parse_hand(text)
    return format_tiles(concealed), [format_tiles(meld.tiles) for meld in melds]


@pytest.mark.parametrize(
    "brackets", ["[]", "［］", "()", "（）", "【】", "{}", "｛｝", "「」", "《》", "<>", "〔〕", "(）"]
)
def test_brackets_of_any_width_make_a_meld(brackets):
    assert hand("111m".join(brackets) + "23m" + "东南西".join(brackets)) == ("23m", ["111m", "ESW"])


@pytest.mark.parametrize(
    ("text", "concealed", "melds"),
    [
        ("两个东风", "EE", []),
        ("一对红中", "CC", []),
        ("一二三万三张五万 对九筒 2个幺鸡 两万", "1223555m99p11s", []),
        ("碰五条", "", ["555s"]),
        ("碰五条 五条 六七条", "567s", ["555s"]),
        ("碰东东东 碰了三个二筒，碰：555万", "", ["EEE", "222p", "555m"]),
        ("九筒暗杠发财吃三四五万 吃东南西北", "9pN", ["FFFF", "345m", "ESW"]),
        ("pung 5p, chow 3m 4m 5m, KONG C, 碰(五条) [碰白板]", "", ["555p", "345m", "CCCC", "555s", "PPP"]),
        ("1s C*=2s 3s | 9p 中*=9筒  [4p 5p* 6p]", "9p13sCC", ["456p"]),
        ('["1m", "1m", "2m", "E"]', "112mE", []),
        ('[["1m", "1m", "1m"], ["E", "S", "W"]]', "", ["111m", "ESW"]),
        ("（五筒）", "5p", []),
    ],
)
def test_counts_calls_and_our_own_output_are_read(text, concealed, melds):
    assert hand(text) == (concealed, melds)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[123p,3]55m12379s789p", "digits 3 have no suit"),
        ("12[345m]", "digits 12 have no suit"),
        ("1m(4) 4m(4)", "digits 4 have no suit"),
        ("[111m23m", "do not pair up"),
        ("111m]23m", "do not pair up"),
        ("[[111m]]23m", "do not pair up"),
        ("[EE]23m", "'EE' is not a run"),
        ("[]23m", "not a run"),
        ("[111m]11m", "fifth copy"),
        ("碰五六七条", "567s is not a pung"),
        ("杠555条", "555s is not a kong"),
        ("吃五条五条五条", "555s is not a chow"),
        ("吃三四万", "not a run"),
        ("东风两个 五万", "must come before"),
        ("五条碰 六条", "must come before"),
        ("红中一对", "must come before"),
        ("两个一二三万", "one kind of tile"),
        ("零个东风", "have no suit"),
        ("三四两个东风", "have no suit"),
        ("五个东风", "fifth copy"),
        ("5m*3 7m", "could be a count"),
        ("C=23s", "one kind of tile"),
        ("=2s", "goes between"),
    ],
)
def test_a_meld_or_a_count_is_never_guessed(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_hand(text)
