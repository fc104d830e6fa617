"""The sealed shuffle as players meet it. tests/app/table/test_sealed_shuffle.py has every way to cheat."""

from playwright.sync_api import expect

from tests.browser.measuring import too_faint
from tests.browser.playing import hand, play_until, press, press_button, showing, skip_opening
from tests.browser.screens import FOUR_SIZES, photograph
from tests.browser.test_friends import from_menu, join, open_lobby
from tests.ready_hands import stacked_setup


def test_over_plain_http_each_page_cuts_and_verifies_with_no_tap(visit):
    host, link = open_lobby(visit, rules={"players": 2})
    guest = join(visit, link, "Ben")
    assert not guest.evaluate("!!crypto.subtle")
    press_button(host, "开始")
    for page in (host, guest):
        skip_opening(page)
    tiles = hand(guest)
    guest.reload()
    expect(guest.locator(".held")).to_have_count(len(tiles))
    for page in (host, guest):
        from_menu(page, "托管")
    for page in (host, guest):
        expect(page.get_by_role("button", name="已验牌")).to_be_visible(timeout=120_000)
    for size in FOUR_SIZES:
        guest.set_viewport_size(size)
        photograph(guest, f"shuffle-verified-{size['width']}")
    host.reload()
    press_button(host, "已验牌")
    sentences = host.get_by_role("dialog").get_by_role("listitem")
    expect(sentences).to_contain_text(["Ben", "全都对得上", "证明不了没人偷看"])
    photograph(host, "shuffle-explained")
    assert not too_faint(host, "[role=dialog]")


def test_a_host_that_stacks_the_wall_sets_off_the_alarm(visit, server):
    server.kill()
    server.start(patches={"app.table.match_steps.Setup": stacked_setup})
    host, link = open_lobby(visit, rules={"players": 2})
    guest = join(visit, link, "Ben")
    host.evaluate("() => void (navigator.vibrate = () => window.buzzed = true)")
    press_button(host, "开始")
    play_until(showing(guest, ".settlement"), host, guest)
    host.wait_for_function("() => window.buzzed")
    expect(guest.get_by_role("alert")).to_contain_text("验牌没通过")
    expect(guest.locator(".shuffle-mark")).to_have_count(0)
    photograph(guest, "shuffle-alarm")
    assert not too_faint(guest)
    press(guest.get_by_role("alert").get_by_role("button"))
    expect(guest.get_by_role("dialog")).to_contain_text("发给你的牌，和牌墙里该是你的不一样")
    photograph(guest, "shuffle-alarm-explained")
