import json

import pytest
from playwright.sync_api import expect

from nanchang.game.terms import BARS, TERMS
from tests.browser.screens import SCREENS, photograph

CURRENT = ".book-entry[aria-current]"
SPILLS = """[...document.querySelectorAll('.page-body, .book-chart, .book-tabs')]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""


def remembering(**rules):
    settings = {"deals": 8, "clock": 40, "pace": "normal", "hints": False, "rules": rules}
    return f"if (location.host) localStorage.setItem('nanchang.table', {json.dumps(json.dumps(settings))})"


def test_every_topic_is_turned_to_and_highlighted(visit):
    page = visit("/rules#first_draw")
    expect(page.locator(CURRENT)).to_be_in_viewport(ratio=0.95)
    for topic in [*TERMS, *BARS, "jing", "honour_runs"]:
        page.evaluate("(topic) => location.hash = topic", topic)
        title = page.locator(f"{CURRENT}[data-topics~={topic}] h3")
        expect(title).to_be_in_viewport(ratio=1)
        tabs = page.locator(".book-tabs").bounding_box()
        assert title.bounding_box()["y"] >= tabs["y"] + tabs["height"]


def test_the_page_follows_the_remembered_house_rules(visit):
    page = visit("/rules#all_pungs", script=remembering(all_pungs=2, lower_jing="end"))
    expect(page.locator(CURRENT)).to_contain_text("庄家付 8，另两家各付 4")
    expect(page.locator(f"{CURRENT} .tile")).to_have_count(14)
    expect(page.locator(".book-table .rule-badge")).to_have_text(["埋地雷", "大七对 2 倍"])
    photograph(page, "rulebook-changed")


@pytest.mark.parametrize(("topic", "name"), [("seven_pairs", "小七对"), ("german", "德国")])
def test_an_example_shows_its_own_pattern_alone_in_the_calculator(visit, topic, name):
    page = visit(f"/rules#{topic}")
    page.locator(CURRENT).get_by_role("link", name="算算这手牌").tap()
    expect(page.locator(".calc-results")).to_contain_text(name)
    expect(page.locator(".calc-results")).not_to_contain_text("精吊")


def test_the_reader_comes_back_to_his_place_with_what_he_had_unfolded(visit):
    def expect_the_same_place():
        expect(link).to_be_in_viewport()
        assert link.bounding_box()["y"] == pytest.approx(place, abs=2)
        expect(page.locator("[data-chapter=about_jing] details")).to_have_attribute("open", "")

    page = visit("/rules#jing")
    page.locator("[data-chapter=about_jing] summary").tap()
    link = page.locator("[data-topics~=german]").get_by_role("link", name="算算这手牌").first
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    place = link.bounding_box()["y"]
    link.tap()
    expect(page.locator(".calc-results")).to_be_visible()
    page.go_back()
    expect_the_same_place()
    page.reload()
    expect_the_same_place()
    page.goto("/calculator")
    page.goto("/rules")
    expect_the_same_place()
    page.goto("/calculator")
    page.goto("/rules#jing")
    expect(page.locator(f"{CURRENT} h3").first).to_be_in_viewport()


def test_fine_points_are_folded_until_asked_for(visit):
    page = visit("/rules")
    point = page.get_by_text("它留在原处不动")
    expect(point).to_be_attached()
    expect(point).to_be_hidden()
    page.locator("[data-chapter=about_jing] summary").tap()
    expect(point).to_be_visible()


def test_the_sheet_opens_at_its_topic_under_the_rules_it_was_given(visit):
    page = visit(
        "/calculator?tiles=23m456p789sESWCC&jing=9p&rules=overlord:plus_ten", script=remembering(lower_jing="end")
    )
    page.get_by_role("button", name="杠", exact=True).tap()
    expect(page.locator(f"{CURRENT}[data-topics~=kong]")).to_be_in_viewport(ratio=0.95)
    expect(page.locator(".sheet .book-table .rule-badge")).to_have_text(["霸王精加 10"])
    photograph(page, "rulebook-sheet")
    page.get_by_role("button", name="牌型").tap()
    expect(page.get_by_role("heading", name="胡牌的牌型")).to_be_in_viewport()


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
@pytest.mark.parametrize("screen", SCREENS)
def test_each_tab_turns_to_its_chapter_and_nothing_spills(visit, screen, locale):
    page = visit("/rules", SCREENS[screen], locale)
    tabs = page.locator(".book-tabs button")
    expect(tabs).to_have_count(6)
    for index, tab in enumerate(tabs.all()):
        tab.click()
        expect(page.locator(".book-chapter h2").nth(index)).to_be_in_viewport(ratio=1)
        expect(tab).to_have_attribute("aria-current", "true")
        photograph(page, f"rulebook-{locale}-{index}")
    assert page.evaluate(SPILLS) == []
