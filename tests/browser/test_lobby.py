"""People round the table before play."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import illegible
from tests.browser.playing import open_table_for_friends, press, press_button, quick_table, remember, shared_link
from tests.browser.screens import FOUR_SIZES, photograph
from tests.browser.staging import NAMES, StagedTable, any_snapshot

IN_SIGHT = ".person-name, .person-face, .table-code, .lobby-settings, .link-row, .lobby-send, .start"
COVERED = """(parts) => parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect(), x = (left + right) / 2, y = (top + bottom) / 2;
    const isSeen = (each) => !each.matches(".tap-shield");
    const own = part.closest(".lobby-seat") ?? part;
    return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
        .some((point) => !own.contains(document.elementsFromPoint(...point).find(isSeen)));
}).map((part) => part.textContent || part.dataset.face)"""


def seat(page, index):
    return page.locator(".lobby-seat").nth(index)


def open_lobby(visit, locale="zh-CN", **remembered):
    host = visit(locale=locale, script=remember(nickname=NAMES[1], **remembered))
    open_table_for_friends(host)
    expect(host.locator("img.share-code")).to_be_attached()
    return host


@pytest.mark.parametrize(("locale", "players"), [("zh-CN", 4), ("en-GB", 4), ("zh-CN", 3), ("en-GB", 2)])
def test_every_seat_the_code_the_link_and_the_start_are_in_sight(visit, locale, players):
    host = open_lobby(visit, locale, table=quick_table(rules={"players": players}))
    visit(host.url, script=remember(nickname=NAMES[3]))
    expect(seat(host, 1)).to_contain_text(NAMES[3])
    for size in FOUR_SIZES:
        host.set_viewport_size(size)
        photograph(host, f"lobby-{players}-{locale}")
        assert host.locator(IN_SIGHT).evaluate_all(COVERED) == []
        assert illegible(host) == []


def test_friends_have_different_portraits_and_bots_have_names_and_faces(visit):
    host = open_lobby(visit, portrait="grandma")
    friend = visit(shared_link(host))
    expect(friend.get_by_role("radio", name="奶奶")).to_be_disabled()
    press(friend.get_by_role("radio", name="叔叔"))
    photograph(friend, "lobby-joining")
    friend.get_by_role("textbox", name="昵称").fill("舅舅")
    press_button(friend, "上桌")
    expect(seat(host, 1).locator(".portrait")).to_have_attribute("data-face", "uncle")
    press(seat(friend, 1).get_by_role("button"))
    press(friend.get_by_role("radio", name="小伙"))
    expect(seat(host, 1).locator(".portrait")).to_have_attribute("data-face", "lad")
    press_button(friend, "关闭")

    press(seat(host, 2).get_by_role("button"))
    press_button(host, "加电脑")
    press(seat(host, 2).get_by_role("button", name="白露"))
    press(host.get_by_role("radio", name="高手"))
    expect(seat(friend, 2)).to_have_text("白露电脑 · 高手")
    expect(seat(friend, 2).locator(".portrait")).to_have_attribute("data-face", "crane")
    press(seat(friend, 3).get_by_role("button", name="坐这里"))
    expect(seat(host, 3)).to_contain_text("舅舅")
    photograph(friend, "lobby-guest")
    press_button(host, "移走电脑")
    expect(seat(friend, 2)).to_contain_text("空位")


def test_after_a_solo_match_nobody_is_waited_for_and_a_nameless_host_is_called_me_once(visit):
    page = visit()
    for button in ("马上开打", "菜单", "提前结束", "结束", "换人改规矩"):
        press_button(page, button)
    expect(page.locator(".lobby-seat.own")).to_have_text("我房主")
    expect(page.get_by_role("heading", name="换人改规矩")).to_be_visible()
    expect(page.locator(".lobby-invitation, .table-code")).to_have_count(0)
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        photograph(page, "lobby-solo")
    press_button(page, "邀请朋友")
    assert shared_link(page) == page.url


def test_earlier_evenings_are_offered_once_there_are_any(stage):
    page, snapshot = stage(), any_snapshot()
    table = StagedTable(page, snapshot)
    snapshot["room"]["phase"], snapshot["deal"] = "lobby", None
    table.send(snapshot)
    expect(page.locator(".lobby-seats")).to_be_visible()
    expect(page.get_by_role("button", name="往日战绩")).to_have_count(0)
    snapshot["room"]["evenings"] = [{"at": 1_800_000_000, "people": [["外婆", 12], ["舅舅", -12]], "bots": []}]
    table.send(snapshot)
    press_button(page, "往日战绩")
    expect(page.locator(".past-evening li")).to_have_text(["外婆+12", "舅舅−12"])


def test_whoever_has_not_come_this_evening_is_still_wanted(stage):
    page, snapshot = stage(), any_snapshot()
    table = StagedTable(page, snapshot)
    snapshot["room"]["phase"], snapshot["deal"] = "lobby", None
    own, seats = snapshot["you"]["seat"], snapshot["room"]["seats"]
    seats[own]["host"] = True
    seats[own - 1].update(name="舅舅", person=True, bot=None, host=False, online=False, expected=True)
    table.send(snapshot)
    expect(page.locator(".lobby-seat").filter(has_text="舅舅")).to_contain_text("还没来")
    expect(page.locator(".lobby-middle")).to_contain_text("缺一")
    expect(page.locator(".start")).to_have_text("开始（没来的由电脑补上）")
