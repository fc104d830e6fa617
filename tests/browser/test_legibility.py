"""Contrast and the size of controls on the screens that are read rather than played."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import illegible, illegible_on_paper, too_faint
from tests.browser.playing import open_house_rules, open_offline_sheet, press, press_button, remember
from tests.browser.practising import NOTE_DRILLS, answer, question_on
from tests.browser.screens import photograph
from tests.browser.sites import wait_until_installed
from tests.samples.records import PROGRESS

pytestmark = pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
LONG_PAGE, WHOLE_PAGE = 2400, 8000


def check(page, name, height=720):
    assert illegible_on_paper(page, name, height) == []


def test_the_measure_finds_a_small_control(visit, locale):
    page = visit(locale=locale)
    page.locator(".home-me").evaluate("button => button.style.minHeight = button.style.height = '40px'")
    assert any(" x 40" in fault for fault in illegible(page))


def test_the_rulebook(visit, locale):
    page = visit("/rules#seven_pairs", locale=locale)
    expect(page.locator(".book-entry[aria-current]")).to_be_visible()
    # Text that has scrolled under the tabs would be measured against them.
    page.locator(".page-body").evaluate("body => body.scrollTop = 0")
    check(page, "rulebook", WHOLE_PAGE)


def test_the_calculator(visit, locale):
    page = visit("/calculator", locale=locale)
    expect(page.locator(".calc-prompt")).to_be_visible()
    check(page, "calculator-empty")
    press(page.locator(".calc-prompt button"))
    press(page.locator(".calc-more").first)
    expect(page.locator(".calc-way").first).to_be_visible()
    check(page, "calculator", LONG_PAGE)


def test_the_house_rules(visit, locale):
    page = visit(locale=locale)
    open_house_rules(page)
    expect(page.locator(".rule-set").first).to_be_visible()
    check(page, "house-rules")
    for fold in page.locator(".house-rules summary").all():
        press(fold)
    check(page, "rule-by-rule", WHOLE_PAGE)
    press(page.locator(".rule-chooser"))
    expect(page.locator(".rule-answers > button").first).to_be_enabled()
    check(page, "rule-question")


def test_practice(visit, locale):
    page = visit("/practice", locale=locale, script=NOTE_DRILLS + remember(practice=PROGRESS))
    expect(page.locator(".drill-grid .stars").first).to_have_text("★★★☆☆")
    check(page, "practice", LONG_PAGE)
    for kind in ("discard", "waits", "win", "score"):
        page.goto(f"/practice/{kind}")
        answer(page, question_on(page)[1], rightly=False)
        expect(page.locator(".next-question")).to_be_enabled()
        if kind in ("discard", "win"):
            photograph(page, f"practice-{kind}-{locale}")
            assert too_faint(page, ".explanation") == []
        else:
            check(page, f"practice-{kind}", LONG_PAGE)


def test_the_offline_sheet(browse, site, locale):
    page = browse(site.url)
    wait_until_installed(page)
    if locale == "en-GB":
        press_button(page, "设置")
        press(page.get_by_role("radio", name="English"))
        page.keyboard.press("Escape")
    open_offline_sheet(page)
    expect(page.locator(".steps")).to_be_visible()
    check(page, "offline")
