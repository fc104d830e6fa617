import re

import pytest
from playwright.sync_api import expect

from tests.browser.full_tables import SETTLED
from tests.browser.measuring import covered
from tests.browser.playing import hand, play_until, press, press_button, quick_table, remember, showing
from tests.browser.screens import FOUR_SIZES, SCREENS, SIDEWAYS, UPRIGHT, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play, run_down


def hints_compare_discards(page):
    """Now and then only one discard is sound, or the advice is a jing, which asks first, or no discard at all."""
    held = hand(page)
    press_button(page, "提示")
    press(page.locator("button.hint-line"))
    expect(page.locator(".hints li").first).to_be_visible()
    assert hand(page) == held
    plain = page.locator(".held[aria-pressed=true]:not(:has([data-mark]))")
    return page.locator(".hints li").count() > 1 and plain.count() and not page.locator(".calls").count()


def test_a_hint_against_masters_gives_worth_and_reasons_and_leaves_the_hand_in_sight(visit):
    page = visit(script=remember(table=quick_table()))
    press(page.get_by_role("radio", name="高手"))
    press_button(page, "马上开打")
    play_until(showing(page, ".your-turn"), page)
    while not hints_compare_discards(page):
        held = hand(page)
        play_until(lambda held=held: showing(page, ".your-turn")() and hand(page) != held, page)
    expect(page.locator(".tag")).to_have_text(["高手"] * 3)

    expect(page.locator(".hints li").first).to_have_text(re.compile(r"打.+：.+[+−]\d+\.\d"))
    worths = [float(text.replace("−", "-")) for text in page.locator(".hints .points").all_inner_texts()]
    assert worths == sorted(worths, reverse=True)
    for viewport in (page.viewport_size, SIDEWAYS["viewport"]):
        page.set_viewport_size(viewport)
        expect(page.locator(".upright" if viewport["width"] < 400 else ".sideways")).to_be_visible()
        photograph(page, "hint")
        panel = page.locator(".hints").bounding_box()
        assert panel["y"] + panel["height"] < page.locator(".hand").bounding_box()["y"]

    press(page.locator(".held[aria-pressed=true]"))
    expect(page.locator(".hints")).to_have_count(0)


def test_a_hint_thinks_and_then_is_one_line_with_the_tile_lit_and_the_waits(stage):
    page, deal = stage(), deal_with({0: "123m456p789s23sEE"}, draws="9m")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    press_button(page, "提示")
    expect(page.locator(".hint-line")).to_have_text("高手正在想…")
    best = table.advise(deal)[0]
    expect(page.locator(".hint-line")).to_have_text(re.compile(r"打九万 就听.*还剩 15 张"))
    expect(page.locator(".held[aria-pressed=true] .tile")).to_have_attribute("data-tile", "9m")
    shown = page.locator(".hint-line .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    assert shown == [tile for tile, _ in best["tiles"]] == ["1s", "4s", "C", "F"]


def test_a_hint_lights_a_button_and_covers_neither_the_tile_on_offer_nor_the_menu(stage):
    deal = play(deal_with({0: "123m456p23345sEE", 3: "4s"}, draws="9p", dealer=3), "3 discard 4s")
    for screen in SCREENS.values():
        page = stage(screen)
        table = StagedTable(page, snapshot_of(deal, hints=True))
        press_button(page, "提示")
        table.advise(deal)
        expect(page.locator(".advised")).to_contain_text("胡")
        press(page.locator("button.hint-line"))
        expect(page.locator(".hints li").first).to_be_visible()
        photograph(page, "hint-on-a-claim")
        assert covered(page, ".hint-line, .hints", ".latest, .corner button, .call-button, .held, .jing-panel") == []


def test_a_hint_knows_that_the_wall_is_empty(stage):
    page, deal = stage(), run_down(deal_with(), live_tiles=0)
    table = StagedTable(page, snapshot_of(deal, deal.turn, hints=True))
    press_button(page, "提示")
    table.advise(deal, deal.turn)
    expect(page.locator(".hint-line")).to_contain_text("摸完")
    expect(page.locator(".hint-tiles")).to_have_count(0)


def test_the_draws_that_would_help_are_not_called_waits(stage):
    page, deal = stage(), deal_with({0: "124578m1245p12sE"}, draws="9s")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    press_button(page, "提示")
    table.advise(deal)
    expect(page.locator(".hint-line")).to_have_text(re.compile(r"差 \d 张听牌.*进张 \d+ 张"))


@pytest.mark.parametrize(("locale", "players"), [("zh-CN", 4), ("en-GB", 2)])
def test_with_several_chows_the_hint_lies_clear_of_the_buttons_and_the_players(stage, locale, players):
    hands = {0: "147p2344456sESW", players - 1: "4s"}
    deal = play(deal_with(hands, draws="9p", dealer=players - 1, players=players), f"{players - 1} discard 4s")
    page = stage(UPRIGHT, locale)
    table = StagedTable(page, snapshot_of(deal, hints=True, rules={"players": players}))
    expect(page.locator(".call-button.chow")).to_have_count(3)
    press(page.locator(".corner button").first)
    table.advise(deal)
    expect(page.locator(".advised")).to_be_visible()
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        page.evaluate(SETTLED)
        photograph(page, f"hint-on-chows-{players}")
        assert covered(page, ".hint-line", ".call-button, .latest, .plate, .held") == [], size
        press(page.locator(".hint-line"))
        expect(page.locator(".hints li").first).to_be_visible()
        photograph(page, f"reasons-on-chows-{players}")
        assert covered(page, ".hints", ".hint-line, .call-button, .latest, .plate, .held") == [], size
        press(page.locator(".hints button"))
