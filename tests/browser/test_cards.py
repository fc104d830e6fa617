"""Result cards, and the screens that lead to them."""

import os
import struct
from base64 import b64decode
from contextlib import closing
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import boxes
from tests.browser.pad_keeping import button, sheet
from tests.browser.playing import remember, standings
from tests.browser.screens import SIDEWAYS, UPRIGHT, photograph
from tests.server.clients import Person
from tests.server.keeping import Keeper, on_host, seat_totals
from tests.server.past import StoredMatch, played
from tests.server.store.storing import keep
from tests.server.stored import simulated

SMALL = UPRIGHT | {"viewport": {"width": 360, "height": 600}}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
VIEWS = {
    "small": (SMALL, "zh-CN"),
    "small-english": (SMALL, "en"),
    "upright": (UPRIGHT, "zh-CN"),
    "sideways": (SIDEWAYS, "zh-CN"),
    "laptop-english": (LAPTOP, "en"),
}
TIGHT_VIEWS = [view for view in VIEWS if view != "upright"]
"""What fits the small phone fits the upright one."""
FAMILY = ["外婆", "外公", "小姨", "舅舅"]
LONG_NAMES = ["小姨父的大儿子小明和他的好朋友们一起来打麻将", "Uncle Bartholomew", "<b>&lt;", "外婆"]
SECRETS = [str(seat) * 32 for seat in range(4)]
WECHAT = "Mozilla/5.0 (Linux; Android 12) Chrome/107.0 Mobile Safari/537.36 MicroMessenger/8.0.47"

NOTE_WRITING = """{
    window.written = [];
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const ink = this.measureText(text), scale = this.getTransform().a;
        const box = [x - ink.actualBoundingBoxLeft, y - ink.actualBoundingBoxAscent,
            x + ink.actualBoundingBoxRight, y + ink.actualBoundingBoxDescent];
        if (text) written.push([text, box.map((edge) => edge * scale)]);
        fillText.call(this, text, x, y);
    };
}"""
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => window.shared = [file.type, file.size];
"""
CROWDED_FIGURES = """(all) => {
    const inked = all.map((each) => {
        const text = document.createRange();
        text.selectNodeContents(each);
        return [each.textContent, text.getBoundingClientRect()];
    }).filter(([, box]) => box.width);
    const touch = (a, b) => Math.abs(a.top - b.top) < 4 && a.left < b.left && b.left - a.right < 4;
    return inked.filter(([, a]) => a.right > innerWidth || inked.some(([, b]) => touch(a, b))).map(([text]) => text);
}"""


@pytest.fixture
def look(visit):
    """Opens an address as the first of the people, and notes what is written on any canvas."""
    return lambda address, *view, script="", **options: visit(
        address, *view, script=remember(secret=SECRETS[0]) + NOTE_WRITING + script, **options
    )


def people(names):
    return [SimpleNamespace(name=name, secret=secret) for name, secret in zip(names, SECRETS, strict=False)]


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


def shown_png(page):
    return b64decode(page.locator(".picture img").get_attribute("src").removeprefix("data:image/png;base64,"))


def read_card(page, name):
    """The words on the card in sight, none of which may overlap another or leave the picture."""
    png = shown_png(page)
    photograph(page, f"{name}-sheet")
    if folder := os.environ.get("SCREENSHOTS"):
        (Path(folder) / f"{name}-card.png").write_bytes(png)
    width, height = struct.unpack(">II", png[16:24])
    written = page.evaluate("written.splice(0)")
    assert [text for text, box in written if min(box) < 0 or box[2] > width or box[3] > height] == []
    for (one, a), (other, b) in combinations(written, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
    expect(page.locator(".picture-ways")).to_be_in_viewport()
    return [text for text, _ in written]


def check_screen(page, name):
    photograph(page, name)
    assert page.locator(".points").evaluate_all(CROWDED_FIGURES) == []
    assert page.locator(".page-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    assert all(box["height"] >= 44 for box in boxes(page, "button:visible"))


def started(names, players=4, **settings):
    table = simulated(people(names))
    table.do(table.room.host, "rename", name=names[0])
    table.do(table.room.host, "configure", settings={"rules": {"players": players, "stake": 10}, **settings})
    return table.start()


def finished_table(store, names):
    table = started(names, len(names), deals=4)
    while table.finish_deal().room.phase != "over":
        table.ready()
    return keep(store, table.log), table.room.scores


@pytest.mark.parametrize(("view", "players"), list(zip(VIEWS, [4, 4, 3, 4, 2], strict=True)))
def test_a_match_ends_with_its_card(look, store, view, players):
    table, scores = finished_table(store, LONG_NAMES[:players])
    page = look(f"/t/{table}", *VIEWS[view])
    page.locator(".go-on").click()
    assert standings(page, players) == scores
    champion = "Big winner" if "english" in view else "大赢家"
    expect(page.locator(".ranking h2")).to_have_text(champion)
    check_screen(page, f"standings-{view}")
    page.locator(".show-card").click()
    words = read_card(page, f"match-{view}")
    assert {champion, *map(signed, scores), *LONG_NAMES[2:players]} <= set(words)


def test_a_match_with_no_finished_deal_has_no_ranking_and_no_card(look, store):
    table = started(FAMILY[:1])
    table.do(table.room.host, "vote_end", agree=True)
    page = look(f"/t/{keep(store, table.log)}", SMALL)
    expect(page.locator(".ranking")).to_contain_text("不排名次")
    expect(page.locator(".rank, .ranking .points, .show-card")).to_have_count(0)
    photograph(page, "unranked")


@pytest.mark.parametrize("view", TIGHT_VIEWS)
def test_the_history_has_a_card_for_each_match_and_for_the_best_hand(look, store, view):
    match = StoredMatch(store).add(people(FAMILY), *map(played, range(8)))
    StoredMatch(store, 1_760_000_000).add([*people(FAMILY[:1]), None, None, None], played(1))
    page = look("/history", *VIEWS[view])
    page.locator(".best-hand").wait_for()
    check_screen(page, f"history-{view}")
    page.locator(".share-hand").click()
    gain = max(each.win.gain for each in match.settlements if each.win and each.win.seat == 0)
    assert {"外婆", signed(gain)} <= set(read_card(page, f"best-{view}"))
    page.go_back()
    page.locator(".past-match > button").first.click()
    page.locator(".show-card").scroll_into_view_if_needed()
    check_screen(page, f"history-open-{view}")
    page.locator(".show-card").click()
    assert set(FAMILY) <= set(read_card(page, f"history-{view}"))


@pytest.mark.parametrize("view", ["small", "small-english", "sideways"])
def test_a_settlement_shares_its_win(look, store, view):
    while not (table := started(LONG_NAMES).finish_deal()).state.settlement.win:
        pass
    page = look(f"/t/{keep(store, table.log)}", *VIEWS[view])
    page.locator(".share-hand").click()
    assert signed(table.state.settlement.win.gain) in read_card(page, f"hand-{view}")


@pytest.fixture
def keeper(server):
    with closing(Person(server, secret=SECRETS[0])) as person:
        yield Keeper(on_host(person.http), stake=10)


@pytest.mark.parametrize("view", TIGHT_VIEWS)
def test_a_pad_of_many_people_has_them_all_on_its_card(look, keeper, view):
    names = ["张三", "二舅妈", "Christopher", "小雨", *FAMILY[:2], "表哥", "老王"]
    for deal in range(5):
        keeper.seat([*names[:3], names[3 + deal]], newcomers=[3])
        keeper.win(f"d{deal}", deal % 2, shape="all_pungs", jing={"upper_jing.main": [3, 0, 0, 0]})
    page = look(f"/pad/{keeper.pad['id']}", *VIEWS[view])
    page.locator(".pad-deal").first.wait_for()
    check_screen(page, f"pad-{view}")
    page.locator(".show-card").click()
    totals = keeper.totals()
    assert {*names, *(signed(totals[name]) for name in names)} <= set(read_card(page, f"pad-{view}"))


def test_a_card_is_shared_saved_or_pressed_as_the_browser_allows(look, keeper):
    def open_card(**options):
        page = look(f"/pad/{keeper.pad['id']}", **options)
        button(page, "晒战绩").click()
        expect(page.get_by_role("img", name="B +")).to_be_visible()
        return page

    empty = look(f"/pad/{keeper.pad['id']}")
    expect(empty.locator(".pad-totals")).to_be_visible()
    expect(button(empty, "晒战绩")).to_have_count(0)
    keeper.win("a", 1)

    page = open_card()
    expect(button(page, "发给大家")).to_have_count(0)
    with page.expect_download() as download:
        button(page, "保存图片").click()
    assert download.value.path().read_bytes() == shown_png(page)

    page = open_card(script=SHARE_SHEET)
    button(page, "发给大家").click()
    assert page.evaluate("shared") == ["image/png", len(shown_png(page))]
    photograph(page, "card-shareable")

    page = open_card(user_agent=WECHAT)
    expect(sheet(page)).to_contain_text("长按图片")
    expect(button(page, "保存图片")).to_have_count(0)
    photograph(page, "card-wechat")


def test_players_who_are_level_share_the_card(look, keeper):
    keeper.change("enter_deal", "a", entry={"dealer": 0, "drawn": True})
    level = [-points for points in seat_totals(keeper.pad)]
    for name, points, crowned in [("square", level, False), ("shared", [4, 4, 4, -12], True)]:
        if any(points):
            keeper.change("enter_deal", name, entry={"dealer": 0, "adjustment": {"kind": "agreed", "points": points}})
        page = look(f"/pad/{keeper.pad['id']}")
        button(page, "晒战绩").click()
        words = read_card(page, name)
        assert ("大赢家" in words, "A、B、C" in words, "打平" in words) == (crowned, crowned, not crowned)
