"""Text is measured against the pixels that are really drawn behind it, on every screen and with its lists filled."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nanchang.app.practice.messages.deals import RerunTerms
from nanchang.app.practice.rerun_link import pack_rerun
from tests.browser.family import link_to
from tests.browser.measuring import small_text, too_faint
from tests.browser.pad_keeping import ORDINARY, fill
from tests.browser.playing import press, press_button, remember, set_large
from tests.browser.screens import SCREENS, UPRIGHT, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.browser.talking import LASTING, speech
from tests.game.positions import deal_with, play
from tests.samples.records import PROGRESS, SAMPLE
from tests.server.circles import Circle
from tests.server.clients import Person
from tests.server.keeping import FINE, Keeper, on_host
from tests.server.past import StoredMatch, played
from tests.server.store.storing import keep
from tests.server.stored import simulated

WEB = Path(__file__).parents[2] / "web"
TALL = UPRIGHT | {"viewport": {"width": 390, "height": 1600}}
MEASURED = set()


def measures(*files):
    """Names the client's files whose screens the test shows."""
    MEASURED.update(files)
    return lambda test: test


def test_no_screen_is_left_out():
    sources = [path for folder in ("screens", "parts") for path in (WEB / folder).rglob("*.tsx")]
    screens = {path.stem for path in sources if re.search(r"<(Page|Board|main)\b", path.read_text(encoding="utf-8"))}
    assert screens == MEASURED, "show each screen in a test of this file, and name it in that test's @measures"


class Tour:
    """One browser that is taken from screen to screen, noting what is too faint, or too small in large mode."""

    def __init__(self, page):
        self.page, self.faults = page, []

    def look(self, ready, address=None):
        if address:
            self.page.goto(address)
        expect(self.page.locator(ready).first).to_be_visible()
        photograph(self.page, "contrast-" + re.sub(r"\W+", "-", ready))
        root = next(each for each in ("[role=dialog]", ".knock", "body") if self.page.locator(each).count())
        self.faults += [f"{self.page.url[:70]} {ready}: {fault}" for fault in too_faint(self.page, root)]
        set_large(self.page, True)
        photograph(self.page, "large-" + re.sub(r"\W+", "-", ready))
        self.faults += [f"{self.page.url[:70]} {ready} in large mode: {fault}" for fault in small_text(self.page)]
        set_large(self.page, False)

    def sheets(self, *openers):
        """Each is a selector, or how a button's name begins."""
        for opener in openers:
            named = self.page.get_by_role("button", name=re.compile(f"^{opener}"))
            press((self.page.locator(opener) if opener.startswith(".") else named).first)
            self.look("[role=dialog] >> nth=-1")
            press(self.page.get_by_role("dialog").last.get_by_role("button", name="关闭"))


@pytest.fixture
def family(server):
    people = [Person(server, name) for name in ("外婆", "小姨父", "Ben")]
    yield people
    for person in people:
        person.close()


@pytest.fixture
def tour(visit, family):
    script = remember(secret=family[0].secret, nickname=family[0].name, practice=PROGRESS, tipsOn=False)
    return Tour(visit("/", TALL, script=script))


def test_the_measure_finds_faint_text(visit):
    page = visit()
    page.locator(".play-now").evaluate("button => button.style.color = '#fff'")
    assert any("马上开打" in fault for fault in too_faint(page))


@measures("Stage", "LivePlay", "SettlementView")
@pytest.mark.parametrize(("screen", "large"), [*((screen, False) for screen in SCREENS), ("upright", True)])
def test_the_table_and_the_settlement(stage, screen, large):
    page = stage(SCREENS[screen], script=remember(large=large, tipsOn=False))
    deal = deal_with({0: "123m456p23345sEE", 1: "CC", 3: "4s"}, draws="9p", dealer=3, ladder="step")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    faults = too_faint(page)
    table.send(snapshot_of(deal, 3, hints=True))
    expect(page.locator(".your-turn")).to_be_visible()
    faults += too_faint(page)
    table.send(snapshot_of(play(deal, "3 discard 4s"), hints=True))
    expect(page.locator(".call-button.win")).to_be_enabled()
    faults += too_faint(page)
    press_button(page, "提示")
    table.advise(deal)
    expect(page.locator(".hints")).to_be_visible()
    faults += too_faint(page, ".hints") + too_faint(page, ".calls")
    press_button(page, "菜单")
    faults += too_faint(page, "[role=dialog]")
    press(page.get_by_role("dialog").get_by_role("button", name="关闭"))
    if large:
        press_button(page, "全桌")
        faults += too_faint(page, "[role=dialog]")
        press(page.get_by_role("dialog").get_by_role("button", name="关闭"))
    play(deal, "0 win")
    for seat in (0, 3):
        table.send(snapshot_of(deal, seat, settled=True))
        expect(page.locator(".headline")).to_contain_text("输了" if seat else "赢了")
        faults += too_faint(page)
    for fold in page.locator(".outcome-details summary").all():
        press(fold)
        expect(page.locator(".folded[open] > :not(summary)").last).to_be_visible()
        faults += too_faint(page)
    assert not faults, "; ".join(faults)


def test_talk(stage):
    tour = Tour(stage(script=LASTING + remember(tipsOn=False)))
    table = StagedTable(tour.page, snapshot_of(deal_with()))
    table.say((1, "吃粉去"), (2, speech(4)), (3, "慢慢想，" * 9), (None, "打得好！"))
    tour.faults += too_faint(tour.page, ".floating")
    press(tour.page.get_by_role("button", name="送道具").first)
    tour.faults += too_faint(tour.page, ".prop-tray")
    press_button(tour.page, "聊天")
    tour.look(".chat-log")
    tour.sheets(".chat-people button")
    assert not tour.faults, "\n".join(tour.faults)


@measures("PadList", "PadScreen", "Overview", "DealForm", "CalculatorScreen", "RulebookScreen", "Page")
def test_the_pad_the_calculator_and_the_rulebook(tour, family):
    call = on_host(family[0].http)
    keeper = Keeper(call, call("start_pad", body={"names": list("ABCD"), "rules": {"ladder": "step"}, "title": "中秋"}))
    keeper.win("a", 1)
    keeper.change("enter_deal", "b", entry=keeper.entry(adjustment=FINE))
    keeper.seat("AECD", newcomers=[1])
    keeper.win("c", 1)
    tour.look(".pad-listed", "/pad")
    tour.sheets("新开一本")
    tour.look(".pad-deal-body", f"/pad/{keeper.pad['id']}")
    tour.sheets("更多", "给别人看", "换座", "诈胡、调分", "撤销")
    press_button(tour.page, "记第 3 局")
    fill(tour.page, ORDINARY)
    tour.look(".pad-sums:enabled[aria-busy=false]")
    tour.sheets(".pad-dealer", ".pad-sums", "其他胡法", "点牌算")
    tour.look(".calc-way", "/calculator?tiles=23m456p9p78sESWCC&jing=9p&rules=wild_plain_on_draw:false")
    tour.sheets("分享")
    tour.look(".book-entry", "/rules?set=cap:100&name=x&end=1")
    tour.look(".dead-end", "/nowhere")
    assert not tour.faults, "\n".join(tour.faults)


@measures("HomeScreen", "MoveScreen", "CarryScreen", "Lobby", "FinalStandings")
@measures("HistoryScreen", "Viewer", "FileScreen")
def test_home_tables_history_and_replays(tour, family, store):
    match = StoredMatch(store).add([*family, None], played(20), played(15, careless=[2]))
    finished = simulated(family, deals=1).start().finish_deal()
    tour.look(".go-on", f"/t/{keep(store, finished.log)}")
    press(tour.page.locator(".go-on"))
    tour.look(".ranking")
    tour.look(".table-code", f"/t/{keep(store, simulated(family).log)}")
    tour.sheets("改规矩")
    press_button(tour.page, "喊人")
    tour.look(".invitation-words")
    tour.look(".resume", "/")
    press_button(tour.page, "和朋友玩")
    tour.look("[role=dialog]")
    tour.sheets("输入房号")
    press_button(tour.page, "设置")
    tour.look("[role=dialog]")
    tour.sheets("规矩", "换手机或浏览器", "粘贴换手机链接")
    tour.look(".page-content button", f"/move#secret={family[1].secret}&name=Ben")
    tour.look(".steps button:enabled", "/carry/copy")
    tour.look(".carry-box", "/carry")
    tour.look(".past-deals", f"/history?match={match.id}")
    tour.look(".costly-moves button", f"/replay/{match.deal_ids[1]}?seat=2")
    tour.sheets("菜单")
    press(tour.page.locator(".costly-moves button").first)
    tour.look(".marked")
    tour.page.goto("/replay")
    tour.page.locator("input[type=file]").first.set_input_files(SAMPLE)
    tour.look(".past-deals")
    assert not tour.faults, "\n".join(tour.faults)


@measures("RoadScreen", "NeighboursScreen", "ShelfScreen")
def test_the_road_and_the_shelf(tour, family, store):
    StoredMatch(store).add([family[0], None, None, None], *map(played, range(24)))
    tour.look(".stop-card", "/road")
    tour.look(".neighbour", "/road/neighbours")
    tour.look(".winning-hand", "/shelf?open=plain")
    press(tour.page.locator(".form-guide summary"))
    press(tour.page.locator("[data-prize=robbed_kong]"))
    tour.look(".form-band")
    assert not tour.faults, "\n".join(tour.faults)


def test_the_holders_sheets(tour, family, store):
    table = simulated(family).start()
    room = next(entry.room for entry in reversed(table.log) if entry.room)
    room.held = room.seats[1].expected = True
    tour.look(".caption", f"/t/{keep(store, table.log)}")
    press_button(tour.page, "菜单")
    press_button(tour.page, "桌上的人")
    tour.look(".watcher .primary")
    press_button(tour.page, "换电脑")
    expect(tour.page.locator(".watcher")).to_have_count(1)
    press_button(tour.page, "请出")
    press_button(tour.page, "请出，换链接")
    expect(tour.page.locator(".watcher")).to_have_count(0)
    assert not tour.faults, "\n".join(tour.faults)


@measures("CircleList", "CircleScreen", "InvitationPage", "FrontPage", "MemberPage", "MatchesPage", "MatchPage")
def test_a_circle(tour, family):
    circle, other = Circle(*family), Circle(family[1])
    pad = circle.pad(family[0], [*(each.name for each in family), "客人"])
    pad.win("a", 1)
    tour.look(".circle-link", "/circle")
    tour.look("form", f"/circle/{other.id}?key={other.view()['key']}")
    tour.look("a.circle-row", f"/circle/{circle.id}")
    tour.sheets("更多", "请人进圈", ".circle-here")
    family[1].join(circle.ask(family[1], "open_circle_table")["id"]).do("call_people")
    tour.look(".knock .primary:enabled")
    press_button(tour.page, "这次不去")
    tour.look(".circle-rivals", f"/circle/{circle.id}?member={circle.number(family[1])}")
    tour.look(".circle-match", f"/circle/{circle.id}?matches")
    tour.look(".circle-select", f"/circle/{circle.id}?match={pad.pad['id']}")
    assert not tour.faults, "\n".join(tour.faults)


@measures("Hub", "LessonScreen", "MistakesScreen", "PracticeBoard", "QuestionPage")
@measures("DailyScreen", "PastDays", "RerunInvitation", "ComparisonPage", "Loading")
def test_practice(tour):
    record = played(15)
    last_move = len(record.actions) - 1
    seat, action = record.actions[last_move]
    whole, ending = (
        pack_rerun(record, RerunTerms(seat=seat, move=move, bots=["greedy"] * 4)) for move in (0, last_move)
    )
    tour.look(".drill-grid .stars", "/practice")
    tour.look(".lesson-ways", "/practice/lesson")
    tour.look(".nothing-yet", "/practice/mistakes")
    tour.look(".tile-picker", "/practice/waits")
    tour.look(".page-content .tile", "/practice/score")
    tour.look(".past-days", "/practice/daily?month=2026-01")
    tour.look("[role=alert]", "/practice/daily?day=never")
    tour.look(".invited", f"/practice/challenge#deal={whole}")
    tour.look(".held", f"/practice/play#deal={whole}")
    so_far = [{"key": ending[-32:], "actions": [[seat, str(action)]]}]
    tour.page.evaluate("(text) => localStorage['nanchang.reruns'] = text", json.dumps(so_far))
    tour.page.goto("/practice")
    tour.look(".compared", f"/practice/play#deal={ending}")
    tour.look("[role=alert]", "/practice/play#deal=cut")
    assert not tour.faults, "\n".join(tour.faults)


@measures("FollowScreen")
def test_a_pad_whose_keeper_is_not_there(browse, relay_site):
    """test_pad_following.py measures what needs a keeper."""
    tour = Tour(browse(f"{relay_site.url}#/follow/{'A' * 44}"))
    tour.look(".card [role=status]")
    assert not tour.faults, "\n".join(tour.faults)


@measures("Invited", "Doorstep")
def test_a_link_to_a_phone_that_cannot_be_reached(browse, relay, site):
    relay.kill()
    tour = Tour(browse(link_to(site, relay.url)))
    tour.look(".relay-consent")
    press_button(tour.page, "好的，继续")
    tour.look(".doorstep [role=alert]")
    relay.start()
    tour.look(".doorstep .note")
    assert not tour.faults, "\n".join(tour.faults)


@measures("AwaitingEngine")
def test_a_link_that_waits_for_the_download(browse, site):
    site.stalled = "*.wasm"
    tour = Tour(browse(f"{site.url}#/pad"))
    tour.look(".dead-end .offline-status")
    assert not tour.faults, "\n".join(tour.faults)
