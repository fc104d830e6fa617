"""喊人: the knock on home and on a circle's page, and arrivals in the lobby."""

import pytest
from playwright.sync_api import expect

from tests.browser import circling, family
from tests.browser.measuring import illegible, out_of_sight, too_faint
from tests.browser.playing import press, press_button, remember
from tests.browser.screens import FOUR_SIZES, next_frames, photograph
from tests.browser.staging import NAMES, StagedTable, any_snapshot
from tests.server.circles import Circle
from tests.server.clients import Person

# Both sounds are tones, and nothing else sounds on these screens.
SENSES = """
window.felt = { tones: 0, buzzes: 0 };
const { createOscillator } = BaseAudioContext.prototype;
BaseAudioContext.prototype.createOscillator = function () {
    felt.tones++;
    return createOscillator.call(this);
};
navigator.vibrate = () => felt.buzzes++;
"""


def felt(page):
    next_frames(page)
    return page.evaluate("felt")


def test_a_circle_hears_a_knock_once_and_one_tap_seats(visit):
    granny, link = circling.found(visit)
    uncle, girl = (circling.join(visit, link, name) for name in ("舅舅", "小雨"))
    for page in (uncle, girl):
        page.add_init_script(SENSES)
        page.evaluate(f"() => {{ {SENSES} }}")
    press_button(uncle, "返回")
    press_button(granny, "喊人")
    expect(granny.locator(".invitation-words")).to_contain_text("外婆喊你打南昌麻将，一缺三")
    expect(granny.locator(".toast")).to_contain_text("敲过门了")
    for page in (uncle, girl):
        expect(page.locator(".knock")).to_contain_text("外婆 喊你打麻将陈家麻将")
        page.wait_for_function("() => felt.tones > 0 && felt.buzzes === 1")

    press_button(uncle, "马上入座")
    family.expect_seated(uncle, "外婆", "舅舅")
    expect(granny.locator(".toast")).to_have_text("舅舅 来了")
    girl.reload()
    expect(girl.locator(".knock li")).to_have_text(["外婆", "舅舅", "空位", "空位"])
    assert felt(girl) == {"tones": 0, "buzzes": 0}
    press_button(girl, "这次不去")
    expect(girl.locator(".knock")).to_have_count(0)

    # From the circle's page she joins those who wait. It is too soon to knock again, but not to invite.
    press_button(girl, "喊人")
    expect(girl.locator(".invitation-words")).to_contain_text("小雨喊你打南昌麻将，三缺一")
    expect(girl.locator(".toast")).to_contain_text("刚敲过门")


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("en-GB", True)])
def test_a_knock_is_plain_to_the_eye_with_the_sound_off_and_goes_when_stale(visit, server, locale, large):
    caller, member = Person(server, NAMES[1]), Person(server, "小雨")
    circle = Circle(caller, member)
    page = visit(locale=locale, script=remember(secret=member.secret, muted=True, large=large) + SENSES)
    page.clock.install()
    page.goto(f"/circle/{circle.id}")
    expect(page.locator(".circle-here")).to_be_visible()
    page.set_viewport_size(FOUR_SIZES[1])
    photograph(page, f"circle-calling-{locale}")
    assert out_of_sight(page, ".page-foot button") == []
    press(page.locator(".page-head button").first)
    caller.join(circle.ask(caller, "open_circle_table")["id"]).do("call_people")
    expect(page.locator(".knock .primary")).to_be_enabled()
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        photograph(page, f"knock-{locale}")
        assert out_of_sight(page, ".knock button") == illegible(page) == []
    assert too_faint(page, ".knock") == []
    assert felt(page) == {"tones": 0, "buzzes": 0}
    page.clock.fast_forward("10:00")
    expect(page.locator(".knock")).to_have_count(0)
    for each in (caller, member):
        each.close()


def test_the_lobby_hears_each_arrival_but_no_reload_or_bot(stage):
    page, snapshot = stage(script=SENSES), any_snapshot()
    page.clock.install()
    table, seats = StagedTable(page, snapshot), snapshot["room"]["seats"]
    snapshot["room"]["phase"], snapshot["deal"] = "lobby", None
    guest, seats[1] = seats[1], seats[1] | {"person": False, "speaker": None, "name": "", "online": False}
    table.send(snapshot)
    press(page.locator(".lobby-middle"))

    def rings(**seat):
        before = felt(page)["tones"]
        seats[1] |= seat
        table.send(snapshot | {"room": snapshot["room"] | {"settings": settings()}})
        expect(page.locator(".lobby-settings p")).to_contain_text(f"{deals[-1]} 局")
        page.clock.run_for(200)
        return felt(page)["tones"] > before

    def settings():
        """Another number of deals shows that the snapshot is drawn."""
        deals.append(deals[-1] + 1)
        return snapshot["room"]["settings"] | {"deals": deals[-1]}

    deals = [10]
    assert not rings(bot="greedy")
    assert rings(**guest)
    expect(page.locator(".toast")).to_have_text(f"{NAMES[1]} 来了")
    assert [rings(name="舅舅"), rings(online=False), rings(online=True), rings(online=False)] == [False] * 4
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 60)
    assert rings(online=True)


def test_in_the_last_deal_nobody_is_promised_the_next(stage):
    page, snapshot = stage(script=remember(tipsOn=False)), any_snapshot(deals=1)
    snapshot["room"]["seats"][2] |= {"person": False, "bot": "master", "name": "", "portrait": None}
    table = StagedTable(page, snapshot)
    press_button(page, "菜单")
    press_button(page, "喊人")
    expect(page.locator(".invitation-words")).to_contain_text("喊你看南昌麻将，开打了")
    press_button(page, "关闭")
    snapshot["room"]["requests"] = [{"id": "r", "name": "小雨", "seat": 2, "needs_consent": False, "asked": []}]
    snapshot["you"] |= {"seat": None, "hand": None, "request": "r"}
    table.send(snapshot)
    press_button(page, "下一场才能上桌")
    expect(page.get_by_role("dialog")).to_contain_text("这是最后一局")


def test_the_family_hears_a_held_tables_knock_through_the_relay(browse, relay_site):
    holder, link = family.open_lobby(browse, relay_site)
    granny, uncle = (family.come_in(browse, link, name) for name in ("外婆", "舅舅"))
    family.expect_seated(holder, "外婆", "舅舅")
    said, heard, sockets = [], [], []

    def tap(socket):
        """Of MQTT's packets, those that publish."""
        relay = socket.connect_to_server()
        socket.on_message(lambda data: (data[0] >> 4 == 3 and said.append(data), relay.send(data)))
        relay.on_message(lambda data: (data[0] >> 4 == 3 and heard.append(data), socket.send(data)))
        sockets.append(socket)

    press_button(granny, "返回")
    expect(holder.locator(".lobby-seat").filter(has_text="外婆")).to_contain_text("离线")
    granny.route_web_socket("**", tap)
    granny.reload()
    press_button(uncle, "喊人")
    expect(granny.locator(".knock header")).to_have_text("舅舅 喊你打麻将")
    expect(granny.locator(".knock li").filter(has_text="外婆")).to_contain_text("还没来")
    photograph(granny, "knock-held")
    expect(holder.locator(".lobby-seat").filter(has_text="外婆")).to_contain_text("离线")
    assert said == []

    # The relay has kept it for a page that opens later, and cannot bring it back once its caller has gone.
    granny.reload()
    expect(granny.locator(".knock")).to_be_visible()
    knock = heard[-1]
    for button in ("关闭", "菜单", "让出座位", "让出"):
        press_button(uncle, button)
    expect(granny.locator(".knock")).to_have_count(0)
    granny.clock.install()
    sockets[-1].send(knock)
    granny.evaluate("crypto.subtle.digest('SHA-256', new Uint8Array(1 << 24))")
    granny.clock.run_for(2000)
    expect(granny.locator(".knock")).to_have_count(0)

    # A minute on, the holder calls and goes to the chat. Whoever gave up his seat is called too.
    holder.clock.set_system_time(holder.evaluate("Date.now()") / 1000 + 61)
    press_button(holder, "喊人")
    expect(holder.locator(".toast")).to_contain_text("敲过门了")
    family.lock(holder)
    press_button(uncle, "马上入座")
    family.unlock(holder)
    family.expect_seated(uncle, "小雨", "舅舅")
    expect(granny.locator(".knock header")).to_have_text("小雨 喊你打麻将")
    granny.clock.set_system_time(granny.evaluate("Date.now()") / 1000 + 700)
    family.lock(granny)
    expect(granny.locator(".knock")).to_have_count(0)
    notices = len(heard)
    family.unlock(granny)
    while len(heard) == notices:
        next_frames(granny)
    granny.evaluate("crypto.subtle.digest('SHA-256', new Uint8Array(1 << 24))")
    granny.clock.run_for(2000)
    expect(granny.locator(".knock")).to_have_count(0)
