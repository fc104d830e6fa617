import re
from random import Random

from nanchang import advise
from nanchang.bots.coach.outlook import outlook
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.master import weigh
from nanchang.game.tiles import tile_names
from nanchang.game.view import seat_view
from tests.game.positions import deal_with, pass_all, play, random_steps, run_down


def best(deal):
    view = seat_view(deal, deal.turn)
    gist, tiles, _ = outlook(Prospect(view, weigh(view)[0]))
    return gist.zh, set(tile_names(tiles))


def test_a_ready_hand_names_its_shape_and_its_waits():
    assert best(deal_with({0: "1199m1199p1199sE"}, draws="5p"))[0] == "就听小七对"
    assert best(deal_with({0: "123m456p789s23sEE"}, draws="9m")) == ("就听平胡", {"1s", "4s", "C", "F"})


def test_a_win_names_its_points():
    deal = pass_all(play(deal_with({1: "123m456p789s23sEE"}, draws="9p 4s"), "0 discard"))
    assert best(deal) == ("德国，得 31 分", set())


def test_an_opening_win_is_named_as_such():
    assert best(deal_with({0: "123m456p789s23sEE"}, draws="4s"))[0].startswith("天胡，得 ")


def test_an_empty_wall_leaves_nothing_to_hope_for():
    deal = run_down(deal_with(), live_tiles=0)
    assert best(deal) == ("牌墙摸完了", set())
    assert not any(re.search("听牌|进张|机会", each.reason.zh) for each in advise(seat_view(deal, deal.turn)))


def test_every_option_under_any_rules_has_a_gist_that_fits_one_line():
    random = Random(2)
    for _ in range(12):
        for deal in random_steps(random):
            for view in (seat_view(deal, seat) for seat in deal.waiting):
                assert all(0 < len(outlook(Prospect(view, each)).gist.zh) <= 18 for each in weigh(view)[:3])
