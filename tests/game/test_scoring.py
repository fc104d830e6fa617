import pytest

from tests.game.wins import GERMAN, JING_WAIT, PLAIN, won


@pytest.mark.parametrize(
    ("tiles", "tile", "patterns", "each"),
    [
        (PLAIN, "4m", ["plain"], 1),
        ("123m789s99pESNCP", "P", ["plain"], 1),
        ("1144m2277p338sCE", "E", ["seven_pairs"], 2),
        ("111444m22p77sEEC", "E", ["all_pungs"], 4),
        ("147m258p36sESWNC", "9s", ["scattered", "german"], 4),
        ("147m258p36sESWCC", "9s", ["scattered"], 2),
        ("147m25p3sESWNCFP", "9s", ["seven_stars", "german"], 8),
        ("147m25pESWNCCFP", "9s", ["seven_stars"], 4),
        ("1111m2277p3388sE", "E", ["seven_pairs", "german"], 4),
        (GERMAN, "4m", ["plain", "german"], 2),
        ("23m45699p789sCFP", "4m", ["plain", "german"], 2),
        (JING_WAIT, "E", ["plain", "jing_wait"], 2),
        (JING_WAIT, "C", ["plain", "german", "jing_wait"], 4),
        ("1144m2277p3388sC", "E", ["seven_pairs", "jing_wait"], 4),
        ("111444m222p777sC", "E", ["all_pungs", "jing_wait"], 8),
    ],
)
def test_shapes_and_extras_multiply_and_earn_one_bonus(tiles, tile, patterns, each):
    score, bonus = won(tiles, tile), 5 * (len(patterns) > 1)
    assert (score.patterns, score.points[2]) == (patterns, -(2 * each + bonus))


@pytest.mark.parametrize(
    ("tiles", "tile"),
    [
        ("89m456p123789sEE", "1m"),
        ("123m456p789s99sEE", "S"),
        ("123m456p789s99sES", "P"),
        ("137m258p369sESWN", "P"),
        ("147m258p369sESWN", "E"),
        # No third number fits beside 3 and 7, so one wild has nothing to stand for.
        ("37m37p37sESWNPCC", "C"),
    ],
)
def test_near_misses_do_not_win(tiles, tile):
    assert won(tiles, tile) is None


def test_a_wild_may_stand_for_a_fifth_copy():
    assert won("1111m456p789sESC", "W").patterns == ["plain"]


def test_a_jing_from_another_player_stands_only_for_itself():
    assert won(GERMAN, "C") is not None
    assert won(GERMAN, "C", "discard") is None
    assert won(GERMAN, "4m", "discard", jing="4m").patterns == ["plain", "german"]


def test_seven_stars_needs_every_honour_at_face_value():
    assert won("147m25p3sESWNCF9p", "9s", jing="9p").patterns == ["scattered", "german"]


def test_melds_count_in_all_pungs_but_are_never_regrouped():
    assert won("55m77s", "7s", melds=["111p", "EEEE", "999s"]).patterns == ["all_pungs", "german"]
    assert won("2355m", "E", melds=["111m", "EEE", "999s"]) is None


def test_the_shape_that_pays_most_is_scored():
    assert won("112233m445566pE", "E").patterns == ["seven_pairs", "german"]
    # With 2m and 3m wild these are all pungs; at face value, a German plain hand, which a cheaper 大七对 loses to.
    assert won("11123m555p77799s", "4m", "discard", jing="2m").patterns == ["all_pungs"]
    assert won("11123m555p77799s", "4m", "discard", jing="2m", all_pungs=2).patterns == ["plain", "german"]


def test_true_german_needs_the_others_to_own_no_jing():
    score = won(GERMAN, "4m", others_own_jing=False)
    assert (score.patterns, score.points) == (["plain", "true_german"], [-21, 47, -13, -13])
    assert won(PLAIN, "4m", others_own_jing=False).patterns == ["plain"]


def test_a_jing_wait_wins_on_a_discard_without_its_extra():
    assert won(JING_WAIT, "E", "discard").patterns == ["plain"]


@pytest.mark.parametrize(
    ("tiles", "tile", "table"),
    [
        (PLAIN, "4m", [[4, 4, 4], [4, 2, 2], [2, 4, 2], [2, 2, 1], [4, 1, 1]]),
        ("1144m2277p338sCE", "E", [[8, 8, 8], [8, 4, 4], [4, 8, 4], [4, 4, 2], [8, 2, 2]]),
        (GERMAN, "4m", [[13, 13, 13], [13, 9, 9], [4, 13, 4], [4, 9, 2], [13, 2, 2]]),
        ("147m25p3sESWNCFP", "9s", [[37, 37, 37], [37, 21, 21], [16, 37, 16], [16, 21, 8], [37, 8, 8]]),
    ],
)
def test_the_rulebooks_table_of_payments(tiles, tile, table):
    scores = (
        won(tiles, tile, winner=0),
        won(tiles, tile),
        won(tiles, tile, "discard", winner=0),
        won(tiles, tile, "discard"),
        won(tiles, tile, "discard", giver=0),
    )
    assert [[-points for points in score.points if points < 0] for score in scores] == table


def test_a_kong_draw_pays_four_times_from_all():
    assert won("23m45699p789s", "4m", "kong_draw", melds=["EEEE"]).points == [-21, 47, -13, -13]


def test_a_robbed_kong_pays_four_times_and_the_bonus_from_its_owner():
    assert won(GERMAN, "4m", "robbed_kong").points == [-4, 19, -13, -2]


@pytest.mark.parametrize(
    ("tiles", "tile", "by", "winner", "each"),
    [
        (PLAIN, "4m", "heavenly", 0, 20),
        ("147m25p3sESWNCFP", "9s", "heavenly", 0, 20),
        ("12m456p123789sCE", "3m", "heavenly", 0, 40),
        (PLAIN, "4m", "earthly", 1, 20),
        (JING_WAIT, "E", "earthly", 1, 40),
        (JING_WAIT, "E", "first_draw", 1, 40),
    ],
)
def test_opening_wins_pay_a_flat_sum(tiles, tile, by, winner, each):
    assert won(tiles, tile, by, winner=winner).points == [3 * each if seat == winner else -each for seat in range(4)]


def test_a_first_draw_win_needs_a_jing_wait():
    assert won(PLAIN, "4m", "first_draw") is None
