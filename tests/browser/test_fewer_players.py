from playwright.sync_api import expect

from tests.browser.playing import (
    open_house_rules,
    open_table_for_friends,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    replayed_record,
    shared_link,
    showing,
    standings,
)
from tests.browser.screens import SIDEWAYS, photograph


def choose(page, group, value):
    press(page.get_by_role("radiogroup", name=group, exact=True).get_by_role("radio", name=value))


def test_two_friends_and_a_bot_play_a_match_of_three(visit, server):
    server.kill()
    server.start(short_deals=True, players=3)
    host = visit("/", script=remember(table=quick_table(deals=4), nickname="外婆"))
    open_table_for_friends(host)
    press_button(host, "改规矩")
    choose(host, "人数", "3 人")
    expect(host.locator(".lobby-seat")).to_have_count(3)
    choose(host, "成套的规矩", "大起大落")
    press_button(host, "关闭")
    guest = visit(shared_link(host), SIDEWAYS, script=remember(nickname="小明"))
    expect(guest.locator(".lobby-settings")).to_contain_text("爬楼慢下")
    expect(host.locator(".lobby-seats")).to_contain_text("小明")
    photograph(host, "three-lobby")
    press(host.locator(".start"))

    play_until(showing(host, ".your-turn, .call-button"), host, guest)
    expect(guest.locator(".seat")).to_have_count(3)
    expect(guest.locator(".level")).to_have_text("1 楼")
    photograph(host, "three-table")
    play_until(showing(host, ".settlement"), host, guest)
    expect(host.locator(".outcome-others > li")).to_have_count(2)
    photograph(host, "three-settlement")
    play_until(lambda: showing(host, ".ranking")() and showing(guest, ".ranking")(), host, guest)
    photograph(host, "three-standings")
    deals = replayed_record(host)
    assert len(deals) == 4
    assert standings(host, 3) == standings(guest, 3) == [sum(points) for points in zip(*deals, strict=True)]


def test_a_match_of_two_on_a_phone_with_no_network_and_its_replay(site, browse):
    page = browse(site.url, script=remember(table=quick_table(deals=1)))
    open_house_rules(page)
    choose(page, "人数", "2 人")
    # The engine on the phone also works out the questions.
    press(page.get_by_role("button", name="帮我选"))
    press(page.locator(".rule-answers > button", has_text="底分 10"))
    expect(page.locator("[data-question='lower_jing.0']")).to_be_visible()
    page.context.set_offline(True)
    press_button(page, "答到这里")
    press_button(page, "存下并使用")
    press_button(page, "关闭")
    expect(page.locator(".home-setup")).to_contain_text("1 局 · 2 人 · 我们家")
    press_button(page, "关闭")
    press_button(page, "马上开打")
    expect(page.locator(".opening .turning")).to_have_count(2)
    photograph(page, "two-opening")

    play_until(showing(page, ".your-turn"), page)
    expect(page.locator(".seat")).to_have_count(2)
    photograph(page, "two-table")
    play_until(showing(page, ".settlement"), page)
    photograph(page, "two-settlement")
    play_until(showing(page, ".ranking"), page)
    (points,) = replayed_record(page)
    assert standings(page, 2) == points and points[0] % 10 == 0
    press(page.locator(".past-deals a"))
    press(page.get_by_role("button", name="的座位看"))
    expect(page.locator(".position-0")).to_have_attribute("data-seat", "1")
    photograph(page, "two-replay")
