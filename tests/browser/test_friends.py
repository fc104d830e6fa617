import re

from playwright.sync_api import expect

from tests.browser.playing import (
    hand,
    play_until,
    press,
    press_button,
    press_buttons,
    quick_table,
    remember,
    replayed_record,
    shared_link,
    showing,
    skip_opening,
    standings,
    step,
)
from tests.browser.screens import DESKTOP, HOST, SIDEWAYS, UPRIGHT, photograph
from tests.browser.talking import open_chat

WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + 3600e3; }"
MUTED = remember(muted=True)
"""For all but the host: sound keeps a thread busy for each page."""
MARKUP = "<b>舅舅</b>😀"


def give_name(page, name):
    page.get_by_role("textbox", name=re.compile("昵称|Nickname")).fill(name)
    page.keyboard.press("Enter")


def open_lobby(visit, screen=UPRIGHT, **settings):
    host = visit("/", screen, script=remember(table=quick_table(**settings)))
    press_button(host, "和朋友玩")
    give_name(host, "外婆")
    return host, shared_link(host)


def join(visit, link, name, screen=UPRIGHT, script="", **options):
    page = visit(link, screen, script=MUTED + script, **options)
    give_name(page, name)
    expect(page.locator(".lobby-seat.own")).to_contain_text(name)
    return page


def from_menu(page, *items):
    press_buttons(page, "菜单", *items)


def test_four_friends_finish_a_match_whatever_happens(visit, server):
    host, link = open_lobby(visit)
    assert link.startswith(f"http://{HOST}:{server.port}/t/")
    missing = "[isSecureContext, navigator.clipboard, navigator.wakeLock].some(Boolean)"
    assert not host.evaluate(missing)
    expect(host.get_by_text("同一个 Wi-Fi")).to_be_visible()
    press_button(host, "复制链接")
    expect(host.locator(".toast")).to_have_text("链接已复制")

    uncle = join(visit, link, MARKUP, SIDEWAYS, WRONG_CLOCK)
    cousin = join(visit, link, "Amy", DESKTOP, locale="en-US")
    aunt = visit("/", DESKTOP, script=MUTED)
    press_buttons(aunt, "和朋友玩", "输入房号")
    aunt.get_by_role("textbox").fill(host.locator(".table-code b").inner_text())
    press_button(aunt, "进入牌桌")
    give_name(aunt, "小姨")
    expect(host.locator(".lobby-seat bdi")).to_have_text(["外婆", MARKUP, "Amy", "小姨"])

    press_button(host, "改规矩")
    press(host.get_by_role("radio", name="4", exact=True))
    press(host.get_by_role("radio", name="15 秒"))
    press(host.get_by_text("一条一条改"))
    press(host.get_by_role("radio", name="埋地雷", exact=True))
    press_button(host, "关闭")
    expect(aunt.locator(".lobby-settings")).to_contain_text(re.compile("4 局 · 15 秒.*埋地雷"))
    for page in (host, uncle, cousin):
        photograph(page, "lobby")
    press_button(host, "开始")
    expect(uncle.locator(".jing-panel")).to_contain_text("地 雷")

    play_until(showing(uncle, ".your-turn"), host, uncle, cousin, aunt)
    assert 0 < int(uncle.get_by_role("timer").inner_text()) <= 15
    uncle.context.set_offline(True)
    expect(uncle.get_by_role("alert")).to_contain_text("正在重连")
    uncle.context.set_offline(False)
    expect(uncle.get_by_role("alert")).to_have_count(0)

    def cousin_is_on_autopilot():
        if cousin.locator(".settlement").count():
            step(cousin)
        return cousin.get_by_role("button", name="On autopilot").count()

    play_until(cousin_is_on_autopilot, host, uncle, aunt)
    press(cousin.get_by_role("button", name="On autopilot"))
    expect(cousin.get_by_role("button", name="On autopilot")).to_have_count(0)

    play_until(showing(aunt, ".settlement"), host, uncle, cousin, aunt)
    from_menu(aunt, "设置", "换手机")
    private_link = shared_link(aunt)
    aunt.close()
    aunt = visit(private_link, UPRIGHT)
    expect(aunt.locator(".go-on")).to_be_visible()
    assert "secret" not in aunt.url

    server.kill()
    server.start(short_deals=True)
    pages = [host, uncle, cousin, aunt]
    play_until(lambda: all(showing(page, ".ranking")() for page in pages), *pages)
    deals = replayed_record(host)
    assert len(deals) == 4
    for page in pages:
        assert standings(page) == [sum(points) for points in zip(*deals, strict=True)]
    assert uncle.evaluate("JSON.parse(localStorage['nanchang.nickname'])") == MARKUP
    assert host.evaluate("JSON.parse(localStorage['nanchang.table']).rules.lower_jing") == "end"


def test_a_latecomer_watches_and_then_takes_a_bots_seat(visit, short_deals):
    host, link = open_lobby(visit, clock=None)
    press(host.get_by_role("button", name="开始"))
    expect(host.locator(".stage")).to_be_visible()
    late = visit(link, SIDEWAYS)
    press_button(late, "我要上桌")
    assert set(hand(late)) == {None}
    late.get_by_role("textbox").fill("表弟")
    photograph(late, "take-seat")
    press(late.get_by_role("button", name="坐这里").first)
    expect(late.get_by_role("button", name="这局打完就上桌")).to_be_visible()
    photograph(late, "watching")

    play_until(showing(late, ".go-on"), host)
    play_until(lambda: any(hand(late)), host, late)
    expect(host.locator("[data-seat='1'] .plate")).to_contain_text("表弟")


def test_chat_consent_and_a_vote_to_end(visit):
    host, link = open_lobby(visit, clock=None)
    friend = join(visit, link, "舅舅")
    press(host.get_by_role("button", name="开始"))
    for page in (host, friend):
        expect(page.locator(".stage")).to_be_visible()
        expect(page.locator(".opening")).to_have_count(0)

    open_chat(friend)
    friend.get_by_role("textbox").fill(MARKUP)
    photograph(friend, "chat")
    press_button(friend, "发送")
    expect(host.locator(".said")).to_have_text(MARKUP)
    photograph(host, "speech")
    press_button(host, "菜单")
    photograph(host, "menu")
    press_button(host, "关闭")

    held = set(hand(friend))
    friend.close()
    expect(host.locator("[data-seat='1'] .plate")).to_contain_text("离线")
    new_phone = visit(link)
    press_button(new_phone, "我要上桌")
    press(new_phone.get_by_role("button", name="这是我的座位").nth(1))
    expect(new_phone.get_by_role("button", name="等大家同意")).to_be_visible()
    assert set(hand(new_phone)) == {None}
    photograph(host, "consent")
    press_button(host, "同意")
    expect(new_phone.locator(".held [data-tile]").first).to_be_visible(timeout=60_000)
    assert held <= set(hand(new_phone))

    from_menu(new_phone, "不打了", "提前结束")
    press_button(new_phone, "结束")
    expect(host.get_by_role("dialog")).to_contain_text("舅舅 提议提前结束")
    press_button(host, "同意")
    expect(new_phone.locator(".ranking")).to_contain_text("不排名次")


def start(host, *others):
    press(host.get_by_role("button", name="开始"))
    for page in (host, *others):
        skip_opening(page)


def ask_for_seat(page, name, seat):
    press_button(page, "我要上桌")
    page.get_by_role("textbox").fill(name)
    press(page.get_by_role("button", name="这是我的座位").nth(seat))


def test_an_owner_is_told_of_his_lost_seat_and_a_failed_vote_is_told_to_all(visit):
    host, link = open_lobby(visit, clock=None)
    friend = join(visit, link, "舅舅")
    start(host, friend)
    expect(friend.locator(".held [data-tile]").first).to_be_visible()
    held = set(hand(friend))
    friend.goto("about:blank")
    other = visit(link, SIDEWAYS)
    ask_for_seat(other, "表弟", 1)
    press_button(host, "同意")
    expect(host.locator(".toast")).to_have_text("舅舅 的座位交给了 表弟", timeout=60_000)

    friend.goto("/")
    photograph(friend, "home-lost-seat")
    press(friend.get_by_role("link", name="去坐回座位"))
    expect(friend.get_by_role("dialog")).to_contain_text("现在是 表弟 在坐")
    photograph(friend, "lost-seat")
    press_button(friend, "坐回去")
    expect(other.locator(".toast")).to_contain_text("舅舅 回来了")
    expect(friend.locator(".held [data-tile]").first).to_be_visible()
    assert held <= set(hand(friend)) and set(hand(other)) == {None}

    from_menu(friend, "不打了", "提前结束")
    press_button(friend, "结束")
    expect(host.get_by_role("dialog")).to_contain_text(re.compile(r"舅舅 提议提前结束.*\d+ 秒内不回答"))
    photograph(host, "vote")
    press_button(host, "不同意")
    for page in (host, friend):
        expect(page.locator(".toast")).to_have_text("同意的人没过半，接着打")


def test_a_watcher_is_marked_refused_silenced_and_sent_away(visit):
    host, link = open_lobby(visit, clock=None)
    start(host, join(visit, link, "舅舅"))
    watcher = visit(link, script=remember(nickname="舅舅"))
    press_button(watcher, "说一句")
    press_button(watcher, "等我一下")
    open_chat(host)
    expect(host.locator(".chat-log li")).to_have_text("旁观 舅舅 等我一下新")
    photograph(host, "watchers-chat")
    press(host.locator(".chat-log .said-by"))
    press_button(host, "禁言")
    expect(host.locator(".watcher")).to_contain_text("已禁言")
    press_button(watcher, "按住说话")
    expect(watcher.locator(".toast")).to_have_text("房主把你禁言了")
    press_button(host, "解除")
    expect(host.locator(".watcher")).to_contain_text("等我一下")
    press(host.get_by_role("button", name="关闭").last)
    press_button(host, "关闭")

    ask_for_seat(watcher, "路人", 0)
    press_button(host, "不同意")
    expect(watcher.locator(".toast")).to_have_text("桌上的人没有同意你上桌")
    ask_for_seat(watcher, "路人", 0)
    expect(watcher.locator(".toast")).to_contain_text("秒再问")
    press_button(watcher, "关闭")

    from_menu(host, "旁观的人")
    photograph(host, "watchers")
    press_button(host, "禁言")
    press_button(watcher, "说一句")
    expect(watcher.get_by_role("dialog")).to_contain_text("房主把你禁言了")
    press_button(host, "请出")
    expect(watcher.get_by_role("alert")).to_have_text("房主请你离开了这一桌")


def test_the_standings_stay_as_they_were_and_with_those_who_read_them(visit, short_deals):
    host, link = open_lobby(visit, deals=2, clock=None)
    twin = visit(link, script=remember(nickname="外\u200b婆"))
    expect(twin.locator(".toast")).to_contain_text("已经有人叫")
    give_name(twin, "舅舅")
    start(host, twin)
    late, watcher = (
        visit(link, SIDEWAYS, script=remember(nickname="表弟")),
        visit(link, script=remember(nickname="路人")),
    )
    press_button(late, "我要上桌")
    press(late.get_by_role("button", name="坐这里").first)
    press_button(watcher, "我要上桌")
    expect(watcher.get_by_role("button", name="有人等着")).to_be_disabled()
    press_button(watcher, "关闭")

    play_until(showing(twin, ".settlement"), host, twin)
    twin.goto("about:blank")
    press_button(host, "下一局")
    expect(host.locator(".page-foot")).to_contain_text("舅舅（已离线）")
    photograph(host, "awaiting-offline")
    twin.goto(link)
    pages = [host, twin, late]
    play_until(lambda: all(showing(page, ".ranking")() for page in pages), *pages)
    expect(host.locator(".ranking h2")).not_to_be_empty()
    inherited, result = replayed_record(host)[0][2], host.locator(".ranking").inner_text()
    assert ("含接手的" in host.locator(".ranking [data-seat='2']").inner_text()) == bool(inherited)
    for page in (host, late):
        photograph(page, "standings")

    from_menu(twin, "让出座位")
    press_button(twin, "让出")
    expect(twin.locator(".play-now")).to_be_visible()
    assert host.locator(".ranking").inner_text() == result
    press_button(host, "换人改规矩")
    expect(late.get_by_role("button", name="去看看")).to_be_visible()
    expect(late.locator(".ranking")).to_contain_text("舅舅")
    photograph(late, "reopened")
    press_button(watcher, "看总成绩")
    press_button(watcher, "去看看")
    expect(watcher.locator(".page-foot")).to_contain_text("你在旁观")
    press_button(host, "上一场成绩")
    expect(host.locator(".ranking")).to_have_text(result, use_inner_text=True)
    photograph(host, "last-standings")
    expect(host.locator(".lobby-seat")).not_to_contain_text(["路人"])
