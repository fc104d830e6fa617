"""What each engine really promises about the games that it stores, and the step that the player is led to."""

import pytest

from tests.browser.playing import remember
from tests.browser.released_storage import STORE_RELEASED_GAMES
from tests.browser.wechat import AS_APP, IPHONE

# Firefox answers a request only once the player has answered its prompt.
NOTE_REQUESTS = """if (navigator.storage) {
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.requests = 0;
    navigator.storage.persist = () => (window.requests++, persist());
}"""


@pytest.mark.firefox_only
def test_firefox_is_asked_to_keep_the_games_only_at_a_tap(browse, site):
    page = browse(f"{site.url}icon.svg", script=NOTE_REQUESTS)
    page.evaluate(STORE_RELEASED_GAMES)
    page.goto(site.url)
    page.wait_until_installed()
    page.press_button("设置")
    page.press(".safety-line", "牌局可能被清掉")
    page.wait_for(".sheet", "允许")
    assert page.evaluate("() => requests") == 0

    page.driver.permissions.set_permission("persistent-storage", "denied", page.evaluate("() => origin"))
    page.press_button("请浏览器一直保留")
    page.wait_for("[role=alert]", "没有答应")
    page.photograph("safety-declined")
    page.driver.permissions.set_permission("persistent-storage", "granted", page.evaluate("() => origin"))
    page.press_button("请浏览器一直保留")
    page.wait_for(".sheet h2", "牌局不会被自动清掉")
    page.reload()
    page.press_button("设置")
    page.wait_for(".safety-line", "牌局不会被自动清掉")
    assert page.evaluate("() => requests") == 0


@pytest.mark.webkit_only
def test_the_reminder_leads_from_safari_to_the_home_screen_with_the_games(browse, site):
    iphone = {"user_agent": f"{IPHONE} Safari/604.1"}
    touch = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
    script = touch + remember(secret="ab" * 16)
    safari = browse(f"{site.url}icon.svg", script=script, features={"StorageAPI": False}, **iphone)
    safari.evaluate(STORE_RELEASED_GAMES)
    safari.goto(site.url)
    safari.wait_until_installed()
    safari.press(".safety-reminder button", "牌局可能被清掉")
    safari.press_button("复制我的牌局")
    safari.wait_for("[role=status]", "已复制")
    safari.photograph("safety-steps")
    # Copying alone has saved nothing.
    assert safari.count(".safety-reminder") == 1

    app = browse(site.url, script=touch + AS_APP, **iphone)
    app.press_button("粘贴我的牌局")
    app.press_button("导入")
    app.press_button("知道了")
    app.press(".home-me")
    app.wait_for(".rank-card")
    app.press_button("战绩")
    app.wait_for(".per-deal", "2 局")
