"""Whether a phone's games are safe, the step that makes them so, and how seldom home brings it up."""

import gzip
import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.left_tables import SECRET, store_left_table
from tests.browser.measuring import illegible
from tests.browser.playing import press, press_button, remember
from tests.browser.released_storage import STORE_RELEASED_GAMES
from tests.browser.screens import FOUR_SIZES, photograph
from tests.browser.test_backup import exported
from tests.browser.wechat import ANDROID, ANDROID_WECHAT, AS_APP, IPHONE, IPHONE_WECHAT
from tests.samples.records import PROGRESS
from tests.server.circles import Circle
from tests.server.clients import Person

SAFARI = f"{IPHONE} Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15"
NO_TOUCH = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 0 });"
SAFE, UNSAFE = "不会被自动清掉", "可能被清掉"
PRACTISED = remember(secret=SECRET, practice=PROGRESS)
GRANTS = "if (navigator.storage) navigator.storage.persist = async () => true;"
START = datetime(2027, 3, 1, 4, tzinfo=UTC)


def reminder(page):
    return page.locator(".safety-reminder")


def sheet(page):
    return page.get_by_role("dialog").last


def line_in_settings(page):
    press(page.locator(".home-tools > button"))
    return page.locator(".safety-line")


def is_reminded(page, **later):
    """At a visit so long after the start, once the page knows all that a reminder waits for."""
    page.clock.set_fixed_time(START + timedelta(**later))
    with page.expect_request_finished(lambda request: "/api/circles" in request.url):
        page.goto("/")
    expect(page.locator("a.resume")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(line_in_settings(page)).to_contain_text(UNSAFE)
    press_button(page, "关闭")
    return reminder(page).count() == 1


def test_a_reminder_comes_three_times_at_most_and_never_on_a_first_visit(visit):
    page = visit("/healthz", user_agent=SAFARI)
    page.clock.set_fixed_time(START)
    page.goto("/")
    press_button(page, "马上开打")
    expect(page.locator(".held").first).to_be_visible()
    table = page.url
    page.evaluate("(text) => localStorage['nanchang.practice'] = text", json.dumps(PROGRESS))
    assert not is_reminded(page, hours=11)
    assert is_reminded(page, days=1)
    page.goto(table)
    expect(page.locator(".held").first).to_be_visible()
    expect(page.get_by_text(UNSAFE)).to_have_count(0)
    assert is_reminded(page, days=2)
    press_button(page, "以后再说")
    expect(reminder(page)).to_have_count(0)
    # The second and third are left alone, and go by themselves.
    days = [2.1, 30.9, 31, 34, 120.9, 121, 124, 390]
    assert [day for day in days if is_reminded(page, days=day)] == [31, 121]


def test_a_backup_is_dated_and_quiets_the_reminder_for_a_month(browse, server):
    store_left_table(server)
    page = browse("/healthz", base_url=server.url, user_agent=ANDROID, script=PRACTISED, timezone_id="Asia/Shanghai")
    assert is_reminded(page)
    press(reminder(page).get_by_text(UNSAFE))
    expect(sheet(page)).to_contain_text("还没有备份记录")
    settings = json.loads(gzip.decompress(exported(page)).splitlines()[0])["settings"]
    assert settings["practice"]["drills"] == PROGRESS["drills"]
    assert not re.search("seen|remind|backup", " ".join(settings), re.IGNORECASE)
    expect(sheet(page)).to_contain_text(re.compile(f"{UNSAFE}.*上次备份：3月1日 12:00"))
    expect(reminder(page)).to_have_count(0)
    assert is_reminded(page, days=30)
    press(reminder(page).get_by_text(UNSAFE))
    page.clock.set_fixed_time(START + timedelta(days=110))
    exported(page)
    assert [day for day in (139, 140) if is_reminded(page, days=day)] == [140]


def test_games_that_the_release_stored_are_found_while_the_engine_is_still_away(browse, site):
    site.stalled = "engine/*"
    page = browse(f"{site.plain_http_url}OFL.txt", user_agent=SAFARI, script=remember(secret=SECRET))
    page.evaluate(STORE_RELEASED_GAMES)
    page.goto(site.plain_http_url)
    expect(reminder(page)).to_contain_text(f"牌局{UNSAFE}")
    site.flowing.set()
    for screen in ("history", "pad"):
        page.goto(f"{site.plain_http_url}#/{screen}")
        expect(page.locator(".page-content .safety-line")).to_contain_text(UNSAFE)


@pytest.mark.parametrize(
    ("agent", "script", "standing", "step"),
    [
        pytest.param(SAFARI, GRANTS, UNSAFE, "七天.*复制我的牌局.*添加到主屏幕.*粘贴我的牌局", id="older-safari"),
        pytest.param(SAFARI, GRANTS + AS_APP, SAFE, "一直保留", id="home-screen"),
        pytest.param(SAFARI, AS_APP, UNSAFE, "空间快满.*导出备份", id="home-screen-refused"),
        pytest.param(MAC, NO_TOUCH, UNSAFE, "七天.*复制我的牌局.*添加到程序坞", id="mac"),
        pytest.param(ANDROID_WECHAT, GRANTS, UNSAFE, "把牌局带到浏览器$", id="wechat"),
    ],
)
def test_only_a_promise_that_holds_is_called_safe(browse, server, request, agent, script, standing, step):
    page = browse(server.url, user_agent=agent, script=PRACTISED + script)
    line = line_in_settings(page)
    expect(line).to_contain_text(f"练习记录{standing}")
    expect(reminder(page)).to_have_count(int(standing == UNSAFE))
    press(line)
    expect(sheet(page)).to_contain_text(re.compile(step))
    photograph(page, f"safety-{request.node.callspec.id}")


def test_chrome_is_asked_again_once_the_game_is_installed(browse, server):
    script = PRACTISED + GRANTS.replace("true", "Boolean(window.installed)")
    page = browse(server.url, user_agent=ANDROID, script=script)
    page.evaluate("""() => {
        const prompt = () => dispatchEvent(window.installed = new Event("appinstalled"));
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }""")
    press(reminder(page).get_by_text(UNSAFE))
    photograph(page, "safety-chrome")
    press_button(page, "安装到桌面")
    expect(sheet(page)).to_contain_text(SAFE)
    expect(reminder(page)).to_have_count(0)


def test_a_player_on_a_host_is_at_risk_only_in_wechat_and_once_he_has_played(visit, server):
    store_left_table(server)
    for agent, secret, at_risk in [
        (IPHONE_WECHAT, SECRET, True),
        (SAFARI, SECRET, False),
        (IPHONE_WECHAT, "cd" * 16, False),
    ]:
        page = visit(user_agent=agent, script=remember(secret=secret))
        expect(line_in_settings(page)).to_contain_text(UNSAFE if at_risk else "牌局存在服务器上")
        expect(reminder(page)).to_have_count(int(at_risk))


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("en-GB", True)])
def test_the_reminder_moves_nothing_on_a_full_home(visit, server, locale, large):
    store_left_table(server)
    owner = Person(server, "外婆", secret=SECRET)
    Circle(owner)
    owner.close()
    page = visit(user_agent=SAFARI, locale=locale, script=PRACTISED + remember(large=large))
    others = page.locator(".home > * a, .home-tools button, .home-table button")

    def places():
        for size in FOUR_SIZES:
            page.set_viewport_size(size)
            assert page.locator(".home").evaluate("home => home.scrollHeight <= home.clientHeight"), size
            yield others.evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")

    expect(reminder(page).locator("button:enabled")).to_have_count(2)
    with_reminder = []
    for found in places():
        with_reminder.append(found)
        photograph(page, f"safety-home-{locale}")
        assert reminder(page).bounding_box()["y"] >= page.locator(".home-corner").evaluate(
            "corner => corner.getBoundingClientRect().bottom"
        )
    page.set_viewport_size({"width": 360, "height": 1400})
    assert illegible(page) == []
    press(reminder(page).locator(".resume"))
    expect(sheet(page).locator(".steps button")).to_be_enabled()
    assert illegible(page) == []
    page.keyboard.press("Escape")
    press(reminder(page).locator(".resume-all"))
    expect(reminder(page)).to_have_count(0)
    assert list(places()) == with_reminder
