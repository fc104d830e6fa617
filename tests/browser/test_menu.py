"""The table's menu and the sheets of voices, as an older player meets them."""

import pytest
from playwright.sync_api import expect

from nanchang.app.table.chat import speaker_id
from tests.browser.playing import press, press_button, press_buttons, remember
from tests.browser.screens import UPRIGHT, photograph
from tests.browser.staging import NAMES, StagedTable, answer_as_host, any_snapshot, snapshot_of
from tests.browser.voicing import close_sheet, switch
from tests.game.positions import deal_with
from tests.sounds import vowel, wav

SIZES = [(360, 600), (390, 664), (844, 340), (1280, 720)]
LABELS = {
    "zh-CN": ("菜单", "大字大牌", "设置", "乡音报牌", "录我的声音", "保存", "关闭"),
    "en-US": ("Menu", "Large mode", "Settings", "Our voices", "Record my voice", "Keep", "Close"),
}
CRAMPED = """(sheet) => Array.from(sheet.querySelectorAll("button, summary, label.button")).filter((control) => {
    const { width, height, right } = control.getBoundingClientRect();
    const spilt = control.matches(".button") && control.scrollWidth > control.clientWidth;
    return width && (width < 43.9 || height < 43.9 || right > sheet.getBoundingClientRect().right || spilt);
}).map((control) => control.textContent)"""


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("zh-CN", True), ("en-US", True)])
def test_what_is_needed_is_in_sight_and_large_enough_on_every_screen(stage, locale, large):
    def check(name, *in_sight):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            photograph(page, f"{name}-{locale}{'-large' * large}")
            for each in in_sight:
                expect(each).to_be_in_viewport(ratio=0.99, timeout=5000)
            assert page.get_by_role("dialog").last.evaluate(CRAMPED) == [], (name, width)

    menu, large_mode, settings, voices, begin, keep, close = LABELS[locale]
    page = stage(UPRIGHT, locale=locale, script=remember(large=large))
    seats = [None, *({"speaker": speaker_id(name), "clips": {"pung": "0" * 32}} for name in NAMES[1:])]
    page.route("**/voices", lambda route: answer_as_host(route, {"seats": seats}))
    StagedTable(page, any_snapshot())
    press_button(page, menu)
    check("menu", page.locator(".menu-actions"), page.get_by_role("radiogroup", name=large_mode))
    press_button(page, settings)
    check("menu-settings", page.locator(".menu-actions"))
    press_button(page, voices)
    expect(page.locator(".voice-person")).to_have_count(3)
    check("voices", page.get_by_role("button", name=begin))
    press_button(page, begin)
    check("word", page.locator(".voice-step"))
    page.locator("input[type=file]").set_input_files({"name": "吃.wav", "mimeType": "", "buffer": wav(vowel())})
    expect(page.get_by_role("button", name=keep)).to_be_enabled()
    check("take", page.locator(".voice-step"), page.get_by_role("button", name=keep))
    press_button(page, keep)
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "pung")
    close_sheet(page, close)
    check("begun")


def test_the_fullest_menu_has_nine_controls_and_the_rest_are_one_tap_further(stage):
    page, snapshot = stage(), any_snapshot()
    snapshot["room"]["circle"] = "0" * 32
    snapshot["you"]["watchers"] = [{"id": "f" * 16, "name": "表弟", "sanction": None}]
    StagedTable(page, snapshot)
    press_button(page, "菜单")
    expect(page.locator(".sheet-body .button, .sheet-body [role=radiogroup]")).to_have_count(9)
    press_button(page, "不打了")
    expect(page.locator(".menu-actions > *")).to_have_text(["提前结束", "让出座位", "回亲友圈"])


def test_large_mode_and_one_tap_take_effect_from_the_menu(stage):
    page = stage()
    table = StagedTable(page, snapshot_of(deal_with({0: "5p9m9s"})))
    press_button(page, "菜单")
    switch(page, "大字大牌", "开")
    press_button(page, "设置")
    switch(page, "点一下就出牌", "开")
    close_sheet(page)
    close_sheet(page)
    expect(page.locator("html")).to_contain_class("large")
    press(page.locator(".held:has([data-tile='5p'])").first)
    assert table.actions() == ["discard 5p"]


def test_a_portrait_that_somebody_else_wears_cannot_be_picked(stage):
    page, snapshot = stage(), any_snapshot()
    for seat, portrait in zip(snapshot["room"]["seats"], ["girl", None, "grandma", None], strict=True):
        seat["portrait"] = portrait
    StagedTable(page, snapshot)
    press_buttons(page, "菜单", "设置", "改昵称")
    expect(page.locator(".portraits :disabled .portrait")).to_have_attribute("data-face", "grandma")
