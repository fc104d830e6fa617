"""Result cards, from a host and from the phone's engine."""

from collections import Counter

import pytest

from nanchang.game.tiles import NAMES, list_tiles, tile_names
from tests.phone.device import Device, Refused
from tests.server.keeping import FINE, Keeper, on_host
from tests.server.past import EVENING, StoredMatch, played


def by_name(card, field):
    return {card["players"][row["place"]]["name"]: row[field] for row in card["rows"]}


def test_a_matchs_card_has_the_engines_figures_and_best_hand(shared_store, family, person):
    records = [played(seed) for seed in range(8)]
    match, deals = StoredMatch(shared_store).add(family(), *records), [record.replay() for record in records]
    card = on_host(person("stranger").http)("match_card", match_id=match.id)
    assert (card["deals"], card["at"]) == (8, EVENING + 8 * 300)
    wins = [deal.win.occasion for deal in deals if deal.win]
    for row in card["rows"]:
        seat = row["place"]
        assert row["total"] == sum(deal.points[seat] for deal in deals)
        assert row["wins"] == sum(win.winner == seat for win in wins)
        assert row["self_draws"] == sum(win.winner == seat and win.giver is None for win in wins)
        assert row["wins_given"] == sum(win.giver == seat for win in wins)
    assert "big_winner" in card["rows"][0]["titles"]

    best = max((deal for deal in reversed(deals) if deal.win), key=lambda deal: deal.win.gain)
    shown, hand = card["best"], best.hands[best.winner]
    assert (shown["place"], shown["gain"], shown["tiles"][-1]) == (best.winner, best.win.gain, NAMES[best.win.tile])
    held = [*list_tiles(hand.counts), *(tile for meld in hand.melds for tile in meld.tiles)]
    assert Counter(shown["tiles"]) == Counter(tile_names(held))


def test_a_latecomer_is_not_credited_with_what_a_bot_did(shared_store, family):
    ann, ben = family(2)
    early = next(record for seed in range(40) if (record := played(seed)).replay().winner == 1)
    late = next(record for seed in range(40) if (record := played(seed)).replay().winner == 0)
    match = StoredMatch(shared_store).add([ann, None, None, None], early).add([ann, ben, None, None], late)
    card = on_host(ben.http)("match_card", match_id=match.id)
    assert (by_name(card, "inherited")["Ben"], by_name(card, "wins")["Ben"]) == (early.replay().points[1], 0)


def test_the_phone_has_a_card_once_a_deal_is_finished():
    phone = Device()
    table = phone.open_table(deals=2)
    match = phone.play(table, until=lambda seen: seen["room"]["phase"] == "playing")["room"]["match"]
    with pytest.raises(Refused, match="no deal"):
        phone.call("match_card", match_id=match)
    room = phone.play(table)["room"]
    totals = {row["place"]: row["total"] for row in phone.call("match_card", match_id=match)["rows"]}
    assert totals == {place: seat["score"] for place, seat in enumerate(room["seats"])}


def test_a_pads_card_follows_people_through_changes_of_seat(call):
    keeper = Keeper(call)
    keeper.win("a", 1)
    keeper.seat("BACE", newcomers=[3])
    keeper.win("b", 0)
    keeper.change("enter_deal", "c", entry={"dealer": 0, "adjustment": FINE})
    keeper.seat("BAFE", newcomers=[2])
    card = call("pad_card", pad_id=keeper.pad["id"])
    assert card["deals"] == 2
    assert by_name(card, "total") == {name: total for name, total in keeper.totals().items() if name != "F"}
    assert by_name(card, "self_draws") == {"A": 0, "B": 2, "C": 0, "D": 0, "E": 0}
    assert by_name(card, "titles")["B"] == ["big_winner", "self_draw_king"]
    assert (card["best"]["winner"]["name"], card["best"]["tiles"]) == ("B", [])


def test_a_pads_best_hand_has_the_tiles_that_were_tapped_in(call):
    keeper = Keeper(call)
    tiles = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "E"]
    keeper.win("a", 2, hand={"jing": "9p", "melds": [["C"] * 3], "tiles": tiles, "tile": "E"})
    assert call("pad_card", pad_id=keeper.pad["id"])["best"]["tiles"] == ["C", "C", "C", *tiles, "E"]


def test_a_pad_with_no_deal_has_no_card(call):
    with pytest.raises(Refused, match="no deal") as refusal:
        call("pad_card", pad_id=Keeper(call).pad["id"])
    assert refusal.value.status == 404
