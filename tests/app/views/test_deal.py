from random import Random

from nanchang.app.views.deal import deal_view, hand_view
from nanchang.game.tiles import NAMES
from nanchang.game.view import seat_view
from tests.game.positions import deal_with, pass_all, play, random_steps, run_down


def feats(deal):
    return [(feat.id, feat.seat, feat.reason) for feat in deal_view(deal).feats]


def test_each_meld_names_who_fed_it_and_with_which_tile():
    random, seen = Random(3), set()
    for _ in range(60):
        offer, before = None, None
        for deal in random_steps(random):
            seats = deal_view(deal).seats
            for now, earlier in zip(seats, before or seats, strict=True):
                assert now.fed[: len(earlier.fed)] == earlier.fed
                for meld, fed in zip(now.melds[len(earlier.fed) :], now.fed[len(earlier.fed) :], strict=True):
                    assert (fed and (fed.seat, fed.tile)) == (offer and (offer.seat, NAMES[offer.tile]))
                    seen.add((len(set(meld)), len(meld), bool(fed)))
            offer, before = deal.offer, seats
    assert seen >= {(3, 3, True), (1, 3, True), (1, 4, True), (1, 4, False)}


def test_a_breakthrough_in_the_hand_is_not_told_until_the_deal_ends():
    deal = deal_with({1: "123m456p789s23sEE", 2: "CCC"}, draws="9p 4s", lower="9m")
    assert [feat for feat in feats(deal) if feat[2] == "upper_jing"] == []
    assert ("breakthrough", 2, "upper_jing") in feats(play(deal, "0 discard, 1 win"))


def test_a_breakthrough_on_the_table_is_told_at_once():
    deal = play(deal_with({0: "C", 2: "CC"}), "0 discard C")
    assert feats(deal) == []
    assert feats(play(deal, "2 pung C")) == [("breakthrough", 2, "upper_jing")]


def test_a_thrown_jing_counts_only_once_nobody_has_claimed_it():
    deal = deal_with({0: "CCF", 1: "FF"})
    rest = "1 discard, 2 discard, 3 discard"
    play(deal, f"0 discard C, {rest}, 0 discard C, {rest}, 0 discard F")
    assert ("breakthrough", 0, "upper_jing") not in feats(deal)
    assert ("breakthrough", 0, "upper_jing") in feats(pass_all(deal))


def test_the_last_discard_promises_no_waits():
    deal = run_down(deal_with({1: "123m456p789s23sEE"}), live_tiles=4)
    assert deal.turn == 1 and hand_view(seat_view(deal, 1)).waits_after
    assert hand_view(seat_view(run_down(deal, live_tiles=0), 1)).waits_after == {}


def test_secret_counts_are_revealed_only_at_the_end_and_make_up_their_part_of_the_points():
    deal = deal_with({1: "23m45699p123789s", 2: "EEES"}, draws="W 4m", lower_jing="around", mirror="dealt")
    assert deal_view(play(deal, "0 discard")).reveals == []
    lower, mirror = deal_view(play(deal, "1 win")).reveals
    assert (lower.title.zh, lower.turned, len(lower.counts)) == ("下精 · 上下左右", True, 5)
    assert (mirror.title.zh, mirror.turned, mirror.on_dealt_hands) == ("照镜子", False, True)
    assert next(each for each in mirror.counts if each.tiles == ["E", "S"]).holdings[2] == (3, 1)
    for reveal, reason in ((lower, "lower_jing"), (mirror, "mirror")):
        assert list(map(sum, zip(*(each.points for each in reveal.counts), strict=True))) == deal.points_for(reason)
    assert deal_view(play(deal_with({1: "23m45699p123789s"}, draws="W 4m"), "0 discard, 1 win")).reveals == []
