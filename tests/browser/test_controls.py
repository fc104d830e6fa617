import re

from playwright.sync_api import expect

from tests.browser.playing import press, press_button, remember
from tests.browser.screens import DESKTOP, next_frames, photograph
from tests.browser.staging import StagedTable, any_snapshot, snapshot_of
from tests.game.positions import deal_with, pass_all, play

NEARLY = "123m456p789s23sEC"
AT_REST = "(tile) => Promise.all(tile.getAnimations({ subtree: true }).map((animation) => animation.finished))"


def held(page, tile):
    return page.locator(f".held:has([data-tile='{tile}'])").last


def dealers_turn(draws="N"):
    return snapshot_of(deal_with({0: NEARLY}, draws=draws, lower="E"))


def test_one_tap_lifts_and_shows_the_waits_and_a_second_discards_once(stage):
    page = stage(animated=True)
    table = StagedTable(page, dealers_turn())
    press(held(page, "E"))
    expect(page.locator(".jing-panel .tile-lit")).to_have_attribute("data-tile", "E")
    press(held(page, "N"))
    expect(page.locator(".waits")).to_contain_text(re.compile(r"打出后听.*4张.*自摸\+12"))
    assert table.actions() == []
    for _ in range(3):
        press(held(page, "N"))
    assert table.actions() == ["discard N"]


def test_discarding_a_jing_or_a_win_asks_first(stage):
    page = stage()
    table = StagedTable(page, dealers_turn())
    press(held(page, "C"))
    press(held(page, "C"))
    expect(page.locator(".caption")).to_contain_text("这张是精")
    press_button(page, "留着")

    table.send(dealers_turn(draws="4s"))
    expect(page.locator(".call-button.win")).to_contain_text(re.compile(r"天胡.*\+120"))
    press(held(page, "E"))
    press(held(page, "E"))
    expect(page.locator(".caption")).to_contain_text("可以胡了")
    photograph(page, "asking")
    assert table.actions() == []
    press_button(page, "还是打出")
    assert table.actions() == ["discard E"]


def test_a_button_that_has_just_appeared_takes_no_tap(stage):
    page = stage()
    deal = deal_with({0: NEARLY, 3: "4s"}, draws="9p", dealer=3)
    table = StagedTable(page, snapshot_of(deal))
    page.evaluate("""new MutationObserver((_, observer) => {
        const button = document.querySelector(".call-button");
        if (button) { button.click(); observer.disconnect(); }
    }).observe(document.body, { childList: true, subtree: true })""")
    table.send(snapshot_of(play(deal, "3 discard 4s")))
    expect(page.locator(".call-button.chow:enabled .tile")).to_have_count(3)
    assert table.actions() == []
    page.locator(".call-button.chow").dblclick()
    assert table.actions() == ["chow 234s"]


def test_the_keyboard_plays_and_tiles_have_spoken_names(stage):
    page = stage(DESKTOP, "en-US")
    table = StagedTable(page, dealers_turn())
    expect(page.get_by_role("button", name="red dragon, main jing")).to_be_visible()
    expect(page.get_by_role("button", name="north wind, just drawn")).to_be_visible()
    for key in ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    table.send(snapshot_of(play(deal_with({0: NEARLY, 3: "4s"}, draws="9p", dealer=3), "3 discard 4s")))
    expect(page.locator(".call-button.win")).to_be_enabled()
    page.keyboard.press("h")
    assert table.actions() == ["discard 1m", "win"]


def test_a_barred_win_a_kong_and_a_first_tip_are_told(stage):
    page = stage()
    hands = {0: "123m456p789s23sEE", 1: "4s", 2: "1s", 3: "9999m"}
    deal = deal_with(hands, draws="9p 1p 2p 3p")
    table = StagedTable(page, snapshot_of(play(deal, "0 discard, 1 discard 4s")))
    expect(page.locator(".caption.tip")).to_contain_text("弃先胡后")
    table.send(snapshot_of(play(deal, "2 discard 1s")))
    expect(page.locator(".caption.urgent")).to_contain_text("刚才放过了胡")
    table.send(snapshot_of(play(deal, "3 kong 9m")))
    expect(page.locator(".call")).to_have_text("杠")
    expect(page.locator(".change")).to_have_text(["−2", "−2", "−2", "+6"])
    photograph(page, "kong")
    expect(page.locator(".caption")).to_contain_text("杠 九万")

    untaught = stage(script=remember(tipsOn=False))
    StagedTable(untaught, dealers_turn())
    expect(untaught.locator(".your-turn")).to_be_visible()
    expect(untaught.locator(".caption.tip")).to_have_count(0)


def test_a_kong_or_a_win_on_ones_own_turn_is_declined_by_a_button(stage):
    page = stage()
    table = StagedTable(page, snapshot_of(pass_all(play(deal_with({0: "1111m456p789s23sE"}, dealer=3), "3 discard"))))
    press_button(page, "不杠")
    expect(page.locator(".call-button")).to_have_count(0)
    press_button(page, "反悔")
    expect(page.locator(".call-button.kong")).to_be_visible()
    table.send(dealers_turn(draws="4s"))
    press_button(page, "不胡")
    for _ in range(2):
        press(held(page, "E"))
    assert table.actions() == ["discard E"]


def test_one_tap_discards_for_those_who_chose_it_but_a_jing_still_asks(stage):
    page = stage(script=remember(oneTap=True))
    table = StagedTable(page, dealers_turn())
    press(held(page, "C"))
    press_button(page, "留着")
    press(held(page, "N"))
    assert table.actions() == ["discard N"]


def test_a_timeout_and_a_running_clock_are_told_above_the_hand(stage):
    page = stage(script=remember(tipsOn=False))
    snapshot = dealers_turn()
    table = StagedTable(page, snapshot)
    snapshot["you"]["timed_out"] = True
    snapshot["room"] |= {"since": 1000, "deadline": 1040}
    table.send(snapshot)
    expect(page.locator(".caption")).to_contain_text("上一手超时了")
    snapshot["room"] |= {"since": -20, "deadline": 40}
    table.send(snapshot)
    expect(page.locator(".caption")).to_contain_text(re.compile(r"大家在等你哦，还剩 \d+ 秒"))
    photograph(page, "reminder")


def test_a_second_click_at_a_lifted_tiles_foot_discards_it(stage):
    page = stage(DESKTOP, animated=True)
    table = StagedTable(page, dealers_turn())
    box = held(page, "5p").bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 3)
        next_frames(page)
        held(page, "5p").evaluate(AT_REST)
    assert table.actions() == ["discard 5p"]


def test_a_wait_with_no_copy_left_shows_no_sum(stage):
    page = stage()
    StagedTable(page, snapshot_of(deal_with({1: "123456789m1111p"}, draws="9p"), 1))
    expect(page.locator(".wait-group:has([data-tile='1p'])")).to_have_text("0张绝张")
    photograph(page, "dead-wait")


def test_the_reminder_shows_over_a_lifted_tile_and_an_open_panel(stage):
    page, snapshot = stage(), dealers_turn()
    table = StagedTable(page, snapshot)
    press(held(page, "E"))
    snapshot["room"] |= {"since": -20, "deadline": 40}
    table.send(snapshot)
    expect(page.locator(".nudge")).to_be_visible()
    photograph(page, "nudge")
    press_button(page, "菜单")
    expect(page.get_by_role("alert")).to_contain_text("轮到你了")
    photograph(page, "nudge-over-menu")


def test_the_clock_never_shows_more_than_the_table_allows(stage):
    snapshot = any_snapshot(clock=15)
    snapshot["room"] |= {"since": 1000, "deadline": 1015}
    page = stage()
    StagedTable(page, snapshot)
    expect(page.get_by_role("timer")).to_have_text("15")
