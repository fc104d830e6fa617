from playwright.sync_api import expect

from tests.browser.playing import (
    hand,
    play_until,
    press_button,
    quick_table,
    remember,
    replayed_record,
    showing,
    standings,
)
from tests.browser.screens import photograph


def test_a_whole_match_by_tapping_through_a_reload_and_a_restart(visit, server):
    page = visit(script=remember(table=quick_table(deals=4)), animated=True)
    expect(page.get_by_role("heading", name="南昌麻将").locator("svg")).to_be_visible()
    photograph(page, "home")
    press_button(page, "马上开打")
    expect(page.locator(".opening .turning")).to_have_count(2)
    photograph(page, "opening")

    play_until(showing(page, ".your-turn"), page)
    held = hand(page)
    page.reload()
    expect(page.locator(".your-turn")).to_be_visible()
    assert hand(page) == held

    play_until(showing(page, ".settlement"), page)
    photograph(page, "settlement")
    expect(page.locator(".outcome-others > li")).to_have_count(3)
    page.emulate_media(reduced_motion="reduce")
    play_until(showing(page, ".your-turn"), page)
    held = hand(page)
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("正在重连")
    server.start(short_deals=True)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert hand(page) == held

    page.goto("/")
    expect(page.locator(".resume")).to_be_visible()
    photograph(page, "home-resume")
    page.get_by_role("link", name="接着打").tap()
    expect(page.locator(".your-turn")).to_be_visible()
    assert hand(page) == held

    play_until(showing(page, ".ranking"), page)
    photograph(page, "standings")
    deals = replayed_record(page)
    assert len(deals) == 4
    assert standings(page) == [sum(points) for points in zip(*deals, strict=True)]

    press_button(page, "再来一场")
    expect(page.locator(".opening")).to_contain_text("第 1/4 局")
