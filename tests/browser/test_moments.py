"""The opening, the calls and the win. The page's clock is stopped, and moved by hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import covered, small_text
from tests.browser.playing import hand, press, set_large
from tests.browser.screens import FOUR_SIZES, next_frames, photograph
from tests.browser.staging import StagedTable, any_snapshot, snapshot_of
from tests.game.positions import deal_with, play, run_down

READY = "123m456p789s23sEE"
MOVING = "document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime > 1).length"


def stopped_table(stage, snapshot, *, animated=True):
    page = stage(animated=animated)
    page.clock.install(time=0)
    # Connecting needs a clock that runs, so the page starts on an earlier deal.
    earlier = any_snapshot()
    earlier["room"]["serial"] = 0
    table = StagedTable(page, earlier)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    table.send(snapshot)
    run_for(page, 100)
    return page, table


def run_for(page, milliseconds):
    """In steps, since what a timer draws may set the next timer."""
    for _ in range(milliseconds // 100):
        page.clock.run_for(100)


def opening(deal):
    snapshot = snapshot_of(deal)
    snapshot["room"]["since"] = 1000
    snapshot["room"]["seats"][0]["ready"] = False
    return snapshot


def test_the_deal_opens_on_the_table_in_about_four_seconds(stage):
    page, table = stopped_table(stage, opening(deal_with({0: "C", 1: "N", 2: "E"})))
    expect(page.locator(".opening .die")).to_have_count(2)
    assert set(hand(page)) == {None}
    run_for(page, 1000)
    expect(page.locator(".opening")).to_contain_text("翻精")
    expect(page.locator(".stage [data-mark]")).to_have_count(0)
    dealt = hand(page)
    assert None not in dealt and dealt[0] != "C"
    run_for(page, 1000)
    assert hand(page)[0] == "C" and sorted(hand(page)) == sorted(dealt)
    expect(page.locator(".opening [data-mark='main']")).to_have_attribute("data-tile", "C")
    expect(page.locator(".held [data-mark]")).to_have_count(1)
    expect(page.locator(".plate .points")).to_have_text(["0"] * 4)
    run_for(page, 1700)
    expect(page.locator(".change")).to_have_text(["−3", "+5", "+1", "−3"])
    assert table.commands() == []
    run_for(page, 800)
    expect(page.locator(".opening")).to_have_count(0)
    expect(page.locator(".your-turn")).to_be_visible()


def test_the_opening_has_no_small_text_in_large_mode(stage):
    page, _ = stopped_table(stage, opening(deal_with({0: "C", 1: "N", 2: "E"})), animated=False)
    set_large(page, True)
    for milliseconds, words in [(1700, "翻精"), (1700, "马上算分")]:
        run_for(page, milliseconds)
        expect(page.locator(".opening")).to_contain_text(words)
        for size in FOUR_SIZES:
            page.set_viewport_size(size)
            next_frames(page)
            photograph(page, f"large-opening-{words}")
            assert small_text(page) + covered(page, ".opening-card", ".held") == [], size


def test_a_tap_skips_the_opening_and_plays_nothing(stage):
    page, table = stopped_table(stage, opening(deal_with()))
    run_for(page, 600)
    press(page.locator(".opening"))
    run_for(page, 100)
    expect(page.locator(".your-turn")).to_be_visible()
    assert [command["type"] for command in table.commands()] == ["ready"]


def test_a_skipped_opening_stays_away_when_its_next_step_falls_due_before_the_next_frame(stage):
    page, _ = stopped_table(stage, opening(deal_with()))
    run_for(page, 700)
    page.keyboard.press("Escape")
    expect(page.locator(".opening")).to_have_count(0)
    page.clock.fast_forward(1000)
    next_frames(page)
    assert page.locator(".opening").count() == 0


def test_a_breakthrough_and_an_overlord_are_announced_in_turn_once_they_are_paid(stage):
    page, _ = stopped_table(stage, opening(deal_with({2: "NNE"})))
    run_for(page, 2900)
    expect(page.locator(".call")).to_have_count(0)
    run_for(page, 900)
    expect(page.locator(".call")).to_have_text("下精冲关")
    run_for(page, 1800)
    expect(page.locator(".call")).to_have_text("下精霸王精")


def test_following_the_dealer_is_announced_and_its_payments_take_no_tap_from_a_portrait(stage):
    deal = play(deal_with(dict.fromkeys(range(4), "9p")), "0 discard 9p, 1 discard 9p, 2 discard 9p")
    page, table = stopped_table(stage, snapshot_of(deal))
    table.send(snapshot_of(play(deal, "3 discard 9p")))
    expect(page.locator(".call")).to_have_text("抄庄")
    expect(page.locator(".change")).to_have_count(4)
    page.locator("[data-seat='1'] .change").tap(force=True)
    expect(page.locator(".prop-tray")).to_be_visible()


@pytest.mark.parametrize("animated", [True, False])
def test_a_claimed_tile_leaves_its_throwers_bubble_for_a_meld_that_shows_his_face(stage, animated):
    deal = play(deal_with({1: "9p", 3: "99p"}, dealer=1), "1 discard 9p")
    page, table = stopped_table(stage, snapshot_of(deal), animated=animated)
    expect(page.locator("[data-seat='1'] .bubble .tile")).to_have_attribute("data-tile", "9p")
    expect(page.locator(".seat[aria-current=true]")).to_have_attribute("data-seat", "1")
    page.evaluate(f"new MutationObserver(() => window.moved ||= {MOVING}).observe(app, {{ childList: 1, subtree: 1 }})")
    table.send(snapshot_of(play(deal, "3 pung 9p")))
    expect(page.locator(".call")).to_have_text("碰")
    expect(
        page.locator("[data-seat='3'] .meld").get_by_role("img", name="九筒是小姨父的大儿子小明打的")
    ).to_be_visible()
    expect(page.locator(".seat[aria-current=true]")).to_have_attribute("data-seat", "3")
    expect(page.locator(".bubble")).to_have_count(0)
    assert bool(page.evaluate("moved")) == animated


def end_deal(stage, deal, ending, **options):
    page, table = stopped_table(stage, snapshot_of(deal), **options)
    table.send(snapshot_of(ending(deal)))
    table.send(snapshot_of(deal, settled=True))
    expect(page.locator(".win-moment")).to_be_visible()
    return page


@pytest.mark.parametrize(
    ("tiles", "draws", "name", "lasts", "flourishes"),
    [("123m456p789s23sEC", "9p 4s", "平胡", 2200, 0), ("1199m1199p1199sE", "5p E", "德中德小七对", 3200, 2)],
)
def test_a_win_has_its_moment_before_the_settlement_and_a_bigger_hand_gets_more(
    stage, tiles, draws, name, lasts, flourishes
):
    page = end_deal(stage, deal_with({1: tiles}, draws=draws), lambda deal: play(deal, "0 discard, 1 win"))
    expect(page.locator(".win-banner")).to_contain_text(name)
    expect(page.locator(".win-hand .tile")).to_have_count(14)
    expect(page.locator(".win-rays, .win-rain")).to_have_count(flourishes)
    expect(page.locator(".win-paid b")).to_have_text([re.compile(sign) for sign in ("−", r"\+", "−", "−")])
    expect(page.locator(".win-source")).to_have_text("小姨父的大儿子小明的牌")
    expect(page.locator(".win-winner .portrait")).to_have_attribute("data-face", "uncle")
    photograph(page, f"win-{flourishes}")
    run_for(page, lasts - 100)
    expect(page.locator(".win-moment")).to_be_visible()
    run_for(page, 400)
    expect(page.locator(".settlement")).to_be_visible()


def test_a_tap_skips_the_end_of_a_deal_even_a_drawn_one(stage):
    page = end_deal(stage, deal_with(), run_down)
    expect(page.locator(".win-seal")).to_contain_text("臭庄")
    run_for(page, 600)
    press(page.locator(".win-moment"))
    run_for(page, 100)
    expect(page.locator(".outcome-why")).to_contain_text("臭庄")


def test_with_reduced_motion_a_win_is_shown_whole_and_still(stage):
    deal = deal_with({1: READY}, draws="9p 4s")
    page = end_deal(stage, deal, lambda deal: play(deal, "0 discard, 1 win"), animated=False)
    assert page.evaluate(MOVING) == 0
    expect(page.locator(".win-banner")).to_be_visible()
