import re
from random import Random

import pytest
from playwright.sync_api import expect

from nanchang.app.practice.search import play_deal
from nanchang.game.house_rules import DEFAULT_RULES
from tests.browser.full_tables import SETTLED
from tests.browser.measuring import covered, scrolls
from tests.browser.playing import hand, play_until, press, press_button, quick_table, remember, showing
from tests.browser.screens import FOUR_SIZES, SCREENS, UPRIGHT, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play, run_down


def late_turn():
    """A seat is to discard from many kinds, with much on the table."""
    moments = (deal for seed in range(20) for deal in play_deal(Random(seed), DEFAULT_RULES) if len(deal.plays) > 20)
    return next(deal for deal in moments if [action.verb for action in deal.legal(deal.turn)] == ["discard"] * 9)


def cards(page):
    return page.locator(".hints .move-card").evaluate_all("cards => cards.map((card) => card.dataset.action)")


def fold(page):
    press(page.locator(".hints > button"))
    expect(page.locator("button.hint-line")).to_be_visible()


def test_a_hint_at_a_real_table_compares_two_moves_and_goes_with_the_next(visit):
    page = visit(script=remember(table=quick_table()))
    press_button(page, "设置")
    press(page.get_by_role("radio", name="高手"))
    press_button(page, "关闭")
    press_button(page, "马上开打")
    play_until(showing(page, ".your-turn"), page)
    held = hand(page)
    press_button(page, "提示")
    expect(page.locator(".hints .move-card")).to_have_text([re.compile(r"胡牌机会.+胡了能得\d+分放炮风险")] * 2)
    expect(page.locator(".hints .coach-sentence")).to_have_text(re.compile("，.+。$"))
    assert hand(page) == held
    play_until(lambda: hand(page) != held, page)
    expect(page.locator(".hints")).to_have_count(0)


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_a_hint_compares_its_choice_with_the_runner_up_or_with_the_lifted_tile(stage, locale):
    page, deal = stage(UPRIGHT, locale), late_turn()
    table = StagedTable(page, snapshot_of(deal, deal.turn, hints=True))
    press(page.locator(".corner button").first)
    moves = table.advise(deal, deal.turn)["moves"]
    for other in (moves[1], moves[-1]):
        if other is not moves[1]:
            press(page.locator(f".held:has([data-tile='{other['tiles'][0]}'])").last)
        expect(page.locator(".hints .coach-sentence")).to_have_text(other["sentence"][locale != "zh-CN"])
        assert cards(page) == [moves[0]["action"], other["action"]]
        for ring, move in (("first", moves[0]), ("second", other)):
            expect(page.locator(f".ring-{ring} .tile")).to_have_attribute("data-tile", move["tiles"][0])
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        page.evaluate(SETTLED)
        photograph(page, f"coach-{locale}")
        assert covered(page, ".hints", ".held, .jing-panel, .corner button") == [], size
        assert not scrolls(page, ".hints"), size
    assert not table.actions()


def test_a_hint_thinks_and_folds_to_one_line_with_the_tile_lit_and_the_waits(stage):
    page, deal = stage(), deal_with({0: "123m456p789s23sEE"}, draws="9m")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    press_button(page, "提示")
    expect(page.locator(".hint-line")).to_have_text("高手正在想…")
    hint = table.advise(deal)
    fold(page)
    expect(page.locator(".hint-line")).to_have_text(re.compile(r"打九万 就听.*还剩 15 张"))
    expect(page.locator(".held[aria-pressed=true] .tile")).to_have_attribute("data-tile", "9m")
    shown = page.locator(".hint-line .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    assert shown == [tile for tile, _ in hint["tiles"]] == ["1s", "4s", "C", "F"]


def test_a_hint_lights_a_button_and_covers_neither_the_tile_on_offer_nor_the_menu(stage):
    deal = play(deal_with({0: "123m456p23345sEE", 3: "4s"}, draws="9p", dealer=3), "3 discard 4s")
    for screen in SCREENS.values():
        page = stage(screen)
        table = StagedTable(page, snapshot_of(deal, hints=True))
        press_button(page, "提示")
        table.advise(deal)
        expect(page.locator(".advised")).to_contain_text("胡")
        expect(page.locator(".hints .coach-sentence")).to_contain_text("稳得")
        photograph(page, "hint-on-a-claim")
        assert not scrolls(page, ".hints")
        assert covered(page, ".hint-line, .hints", ".latest, .corner button, .call-button, .held, .jing-panel") == []


def test_a_hint_knows_that_the_wall_is_empty(stage):
    page, deal = stage(), run_down(deal_with(), live_tiles=0)
    table = StagedTable(page, snapshot_of(deal, deal.turn, hints=True))
    press_button(page, "提示")
    table.advise(deal, deal.turn)
    fold(page)
    expect(page.locator(".hint-line")).to_contain_text("摸完")
    expect(page.locator(".hint-tiles")).to_have_count(0)


def test_the_draws_that_would_help_are_not_called_waits(stage):
    page, deal = stage(), deal_with({0: "124578m1245p12sE"}, draws="9s")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    press_button(page, "提示")
    table.advise(deal)
    fold(page)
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
    fold(page)
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        page.evaluate(SETTLED)
        photograph(page, f"hint-on-chows-{players}")
        assert covered(page, ".hint-line", ".call-button, .latest, .plate, .held") == [], size
        press(page.locator(".hint-line"))
        expect(page.locator(".hints li").first).to_be_visible()
        photograph(page, f"reasons-on-chows-{players}")
        assert covered(page, ".hints", ".hint-line, .call-button, .latest, .plate, .held") == [], size
        fold(page)
