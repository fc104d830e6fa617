"""喊人: the knock on home and on a circle's page, and arrivals in the lobby."""

import json

import pytest
from playwright.sync_api import expect

from nanchang.app.table.knocks import STANDS_SECONDS
from tests.browser import circling, family
from tests.browser.measuring import out_of_sight, too_faint
from tests.browser.playing import press, press_button, remember
from tests.browser.screens import FOUR_SIZES, next_frames, photograph
from tests.browser.staging import NAMES, StagedTable, any_snapshot
from tests.server.circles import Circle
from tests.server.clients import Person, eventually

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
CUT = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 3)
    .map((part) => part.textContent)"""


def felt(page):
    next_frames(page)
    return page.evaluate("felt")


class Clocks:
    """The page's and the host's together, since the page takes the time from the host at each pong."""

    def __init__(self, page):
        self._page, self._skipped = page, 0
        page.route_web_socket("**/knocks/socket?*", self._connect)
        page.clock.install()

    def _connect(self, socket):
        def down(text):
            message = json.loads(text)
            if "now" in message:
                message["now"] += self._skipped
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(down)

    def skip(self, seconds):
        self._skipped += seconds
        next_frames(self._page)
        self._page.clock.fast_forward(1000 * seconds)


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
        expect(page.locator(".knock")).to_contain_text("外婆喊你打麻将 · 陈家麻将")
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
    clocks = Clocks(page)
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
        assert out_of_sight(page, ".knock button") == []
        assert page.locator(".home-entry, .home-tools > button").evaluate_all(CUT) == []
    assert too_faint(page, ".knock") == []
    assert felt(page) == {"tones": 0, "buzzes": 0}
    clocks.skip(STANDS_SECONDS)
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
    expect(page.locator(".lobby-arrival")).to_have_text(f"{NAMES[1]} 来了")
    photograph(page, "lobby-arrival")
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


def publishes(packet):
    """By the type of an MQTT packet."""
    return packet[0] >> 4 == 3


class Wiretap:
    """Stands between a page and its relay, and keeps what is published each way."""

    def __init__(self, page):
        self._page, self.said, self.heard, self._replayed = page, [], [], None
        page.route_web_socket("**", self._connect)
        page.clock.install()

    def _connect(self, socket):
        def up(packet):
            relay.send(packet)
            self.said += [packet] * publishes(packet)

        def down(packet):
            socket.send(self._replayed if self._replayed and publishes(packet) else packet)
            self.heard += [packet] * publishes(packet)

        relay = socket.connect_to_server()
        socket.on_message(up)
        relay.on_message(down)

    def knocks_on_reload(self, replayed=None):
        """With `replayed` in place of the notice that the relay has kept."""
        self.heard, self._replayed = [], replayed
        self._page.reload()
        eventually(lambda: next_frames(self._page) or self.heard)
        # Checking a notice is quicker than this hash. Then the page lets it settle.
        self._page.evaluate("crypto.subtle.digest('SHA-256', new Uint8Array(1 << 25))")
        for _ in range(3):
            self._page.clock.run_for(500)
            next_frames(self._page)
        return self._page.locator(".knock").count()


def test_the_family_hears_a_held_tables_knock_through_the_relay(browse, relay_site):
    holder, link = family.open_lobby(browse, relay_site)
    granny, uncle = (family.come_in(browse, link, name) for name in ("外婆", "舅舅"))
    family.expect_seated(holder, "外婆", "舅舅")
    for button in ("菜单", "让出座位", "让出"):
        press_button(granny, button)
    expect(granny.locator(".home")).to_be_visible()
    press_button(uncle, "喊人")
    expect(granny.locator(".knock header")).to_have_text("舅舅喊你打麻将")

    # Her browser's twin opens home later, and never goes to the table.
    twin = browse("about:blank", storage_state=granny.context.storage_state())
    tap = Wiretap(twin)
    twin.goto(relay_site.url)
    expect(twin.locator(".knock li").filter(has_text="空位")).to_have_count(2)
    knock = tap.heard[-1]
    press_button(granny, "马上入座")
    family.expect_seated(holder, "外婆")
    expect(twin.locator(".knock")).to_have_count(0)

    press_button(granny, "返回")
    expect(twin.locator(".knock li").filter(has_text="外婆")).to_contain_text("还没来")
    photograph(twin, "knock-held")
    expect(granny.locator(".knock")).to_have_count(0)
    assert [tap.knocks_on_reload(), tap.knocks_on_reload(replayed=knock)] == [1, 0]
    twin.clock.set_system_time(twin.evaluate("Date.now()") / 1000 + STANDS_SECONDS)
    assert tap.knocks_on_reload() == 0
    assert tap.said == []
