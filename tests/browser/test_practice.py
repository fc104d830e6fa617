"""Practice, mostly on the static site, installed and then left with no network."""

import json
import re
import time
from datetime import date, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from nanchang import HouseRules
from nanchang.app.practice.daily import daily_question
from nanchang.app.practice.lesson import lesson
from nanchang.app.practice.move_questions import mistake_question
from nanchang.app.practice.rerun_link import unpack_rerun
from nanchang.bots.review import review
from nanchang.formats.record_link import pack_line, pack_record, unpack_record
from tests.browser.playing import (
    follow_links,
    hand,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    shared_link,
    showing,
)
from tests.browser.practising import NOTE_DRILLS, act, answer, discard, follow, held, offline, question_on
from tests.browser.screens import DESKTOP, photograph
from tests.browser.test_on_the_phone import import_backup, install_over
from tests.browser.test_replay import AS_BEN, SEATED
from tests.phone.device import Device
from tests.samples.records import PROGRESS, PROGRESS_2
from tests.server.past import StoredMatch, played

FAST = remember(table=quick_table(), nickname="外婆")
RECORD = played(15, careless=[2])
FINISH_RERUN = """(actions) => {
    const [{ key }] = JSON.parse(localStorage["nanchang.reruns"]);
    localStorage["nanchang.reruns"] = JSON.stringify([{ key, actions }]);
}"""


def open_link(page, address):
    page.goto("about:blank")
    page.goto(address)


def expect_no_history(page, address):
    page.goto(address)
    expect(page.locator(".nothing-yet")).to_contain_text("还没有打完的牌局")


def test_the_guided_deal_is_offered_once_answers_wrong_taps_and_is_taken_up_again(browse, site):
    page, steps = offline(browse, site, script=FAST), lesson(HouseRules()).steps
    expect(page.locator(".lesson-offer")).to_be_visible()
    follow_links(page, "学打牌", "新手教学")
    press(page.get_by_role("button", name="我没打过麻将"))
    correction, words = page.locator(".guide-correction"), page.locator(".guide [role=status]")
    for at, step in enumerate(steps):
        expect(words).to_have_text(step.words.zh)
        if step.answer == "chow ESW":
            press(page.locator(".call-button.pass"))
            expect(correction).to_have_text(step.if_wrong.zh)
            press_button(page, "退出")
            expect(page.locator(".practice-hub")).to_be_visible()
            press_button(page, "返回")
            expect(page.locator(".home")).to_be_visible()
            expect(page.locator(".lesson-offer")).to_have_count(0)
            page.reload()
            follow_links(page, "学打牌")
            follow_links(page, "接着上次的学")
            press(page.get_by_role("button", name=f"第 {at + 1} 步"))
        elif step.wants != "settlement":
            press(held(page, "6m"))
            expect(correction).to_contain_text("这是六万")
        if step.wants == "pick":
            press(page.locator(".lesson-choices button").first)
            expect(correction).to_have_text(step.if_wrong.zh)
        if step.focus == "total":
            expect(page.locator(".outcome-total")).to_contain_text("+22")
        follow(page, step)
    follow_links(page, "学打牌")
    expect(page.get_by_role("link", name="新手教学")).to_contain_text("学过了")
    expect_no_history(page, f"{site.url}#/history")


def test_the_short_way_follows_the_players_own_rules(visit):
    rules = {"players": 2, "wild_plain_on_draw": False}
    page = visit("/practice/lesson", locale="en-GB", script=remember(table=quick_table(rules=rules)))
    press(page.get_by_role("button", name="I know other mahjong"))
    *steps, last = (step for step in lesson(HouseRules(**rules)).steps if not step.basic)
    for step in steps:
        follow(page, step)
    expect(page.locator(".guide")).to_contain_text(last.words.en)
    expect(page.locator(".outcome-why")).to_contain_text("Jing wait")


def test_each_drill_is_answered_rightly_and_wrongly_and_grows_harder(browse, site):
    rules = {"players": 3, "stake": 2}
    page = offline(browse, site, script=NOTE_DRILLS + remember(table=quick_table(rules=rules)))
    follow_links(page, "学打牌")
    for name in ("打哪张", "听什么", "胡不胡", "哪张安全", "算几分"):
        follow_links(page, name)
        for rightly in (False, True, True, True):
            drill, question = question_on(page)
            assert drill.level == 1 and rules.items() <= drill.rules.items()
            answer(page, question, rightly=rightly)
            expect(page.locator(".verdict")).to_contain_text("答对了" if rightly else "不对")
            expect(page.locator(".supply, .move-card, .shown-waits .tile, .account-detail").first).to_be_visible()
            photograph(page, f"drill-{question.kind}-{rightly}")
            press_button(page, "下一题")
        assert question_on(page)[0].level == 2
        page.go_back()
        expect(page.get_by_role("link", name=name)).to_contain_text("★★☆☆☆")


def moment(zone, day, hour, minute=0):
    return datetime(2027, 2, day, hour, minute, tzinfo=ZoneInfo(zone))


def expect_puzzle(page, day):
    """Returns that day of February's question."""
    question = daily_question(date(2027, 2, day))
    expect(page.locator(".caption")).to_contain_text(f"2月{day}日")
    assert hand(page) == [tile for tile in (*question.hand.tiles, question.hand.drawn) if tile]
    return question


def solve(page, day):
    act(page, expect_puzzle(page, day).moves[0].action)
    expect(page.locator(".verdict")).to_contain_text("答对了")


def test_a_puzzle_a_day_by_the_players_own_date(visit):
    zone = "America/New_York"
    page = visit("/practice", timezone_id=zone)
    for day, hour in [(3, 8), (4, 8), (5, 8), (6, 21)]:
        page.clock.set_fixed_time(moment(zone, day, hour))
        page.goto("/practice/daily")
        solve(page, day)
    expect(page.locator(".caption")).to_contain_text("连续答对 4 天")

    page.clock.set_fixed_time(moment(zone, 7, 23, 59))
    page.goto("/practice/daily")
    question = expect_puzzle(page, 7)
    page.clock.set_fixed_time(moment(zone, 8, 0, 1))
    act(page, question.moves[-1].action)
    expect(page.locator(".caption")).to_have_text("不是这张，还有 2 次机会")
    page.reload()
    expect(page.locator(".tile-note").first).to_have_text("✕")
    act(page, question.moves[0].action)
    press_button(page, "分享")
    boast, _, link = shared_link(page).rpartition(" ")
    assert boast == "南昌麻将每日一题 2月7日 ❌✅ 第 2 次答对，连续 5 天"
    press_button(page, "关闭")
    press_button(page, "今天的题")
    for move in expect_puzzle(page, 8).moves[-3:]:
        discard(page, move.tiles[0])
        expect(held(page, move.tiles[0]).locator(".tile-note")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("不对")
    page.goto("/practice")
    expect(page.locator(".daily-card")).to_contain_text("今天大家做同一道题")

    # The release stored China's dates, which in Auckland's small hours are a day behind.
    zone, won = "Pacific/Auckland", {"tries": ["discard E"], "solved": True}
    released = PROGRESS | {"daily": {f"2027-02-0{day}": won for day in (4, 8, 9)}}
    friend = visit("/practice", timezone_id=zone, script=remember(practice=released))
    friend.clock.set_fixed_time(moment(zone, 11, 2))
    friend.goto(link + "。来试试")
    solve(friend, 7)
    expect(friend.locator(".caption")).to_contain_text("不算连续")
    press_button(friend, "今天的题")
    solve(friend, 11)
    expect(friend.locator(".caption")).to_contain_text("连续答对 3 天")
    friend.goto("/practice")
    follow_links(friend, "往期")
    expect(friend.locator(".month a")).to_have_count(11)
    expect(friend.locator(".month .solved")).to_have_text(["4", "7", "8", "9", "11"])
    follow_links(friend, "2月2日")
    expect_puzzle(friend, 2)
    for day, cause in [("2027-02-13", "还没出"), ("2027-02-30", "日期不对")]:
        friend.goto(f"/practice/daily?day={day}")
        expect(friend.get_by_role("alert")).to_contain_text(cause)


def test_a_released_streak_stands_where_chinas_date_was_ahead(browse, site):
    zone, won = "America/New_York", {"tries": ["discard E"], "solved": True}
    released = PROGRESS | {"daily": {f"2027-02-0{day}": won for day in (4, 5, 6)}}
    page = offline(browse, site, timezone_id=zone, script=remember(practice=released))
    page.clock.set_fixed_time(moment(zone, 5, 22))
    follow_links(page, "学打牌")
    expect(page.locator(".daily-card")).to_contain_text("连续答对 3 天")
    page.clock.set_fixed_time(moment(zone, 7, 22))
    open_link(page, f"{site.url}practice/daily/")
    solve(page, 7)
    expect(page.locator(".caption")).to_contain_text("连续答对 4 天")


def test_on_a_desktop_enter_brings_the_next_question(visit):
    page = visit("/practice", DESKTOP, script=NOTE_DRILLS)
    for kind in ("discard", "waits", "win", "score"):
        page.goto(f"/practice/{kind}")
        answer(page, question_on(page)[1], rightly=True)
        expect(page.locator(".next-question")).to_be_focused()
        press(page.locator(".held, .shown-waits button, .verdict").last)
        page.keyboard.press("Enter")
        expect(page.locator(".next-question")).to_have_count(0)
        assert question_on(page)[0].kind == kind


def results(page):
    return [int(text.replace("−", "-")) for text in page.locator(".compared .row > .points").all_inner_texts()]


def own_line(page):
    return unpack_record(page.locator(".compared a").first.get_attribute("href").partition("#record=")[2])


def test_a_challenge_is_for_the_seat_that_was_chosen(visit, store):
    [deal] = StoredMatch(store).add(SEATED, RECORD).deal_ids
    page = visit(f"/replay/{deal}", script=AS_BEN)
    press_button(page, "接着打")
    press(page.get_by_role("radio", name="小姨父"))
    press_button(page, "同牌挑战")
    link = shared_link(page)
    assert unpack_rerun(link.partition("#deal=")[2])[1].seat == 1
    open_link(page, link)
    expect(page.locator(".invited")).to_contain_text(re.compile(r"Ben向你挑战.*你坐小姨父的座位"))


def test_a_replay_shows_values_and_is_played_on_and_sent_as_a_challenge(browse, site, visit):
    """From a phone with no network to a friend on a host, and back."""
    page, mistake = offline(browse, site, script=FAST), review(RECORD, 2)[0]
    open_link(page, f"{site.url}#/replay?seat=2#record={pack_record(RECORD)}")
    dot = page.locator(".scrub-turn").last.bounding_box()
    page.touchscreen.tap(dot["x"] + 11, dot["y"])
    expect(page.locator(".turned-here")).to_be_visible()

    open_link(page, f"{site.url}#/replay?seat=2&move={mistake.index}#record={pack_record(RECORD)}")
    hand_before = RECORD.until(mistake.index).replay().hands[2].tiles
    expect(page.locator(".held .tile-note")).to_have_count(len(hand_before))
    best = held(page, str(mistake.best.action).split()[1]).locator(".tile-note.best")
    expect(best).to_have_text("最好")
    press_button(page, "接着打")
    press_button(page, "从这里接着打")
    expect(page.locator(".caption")).to_contain_text("不计入战绩")
    assert len(hand(page)) == len(hand_before)
    act(page, mistake.best.action)
    play_until(showing(page, ".compared"), page)
    photograph(page, "played-on")
    line = own_line(page)
    assert line.actions[: mistake.index + 1] == (*RECORD.actions[: mistake.index], (2, mistake.best.action))
    assert results(page) == [line.replay().points[2], RECORD.replay().points[2]]

    press_button(page, "返回")
    press_button(page, "菜单")
    press_button(page, "同牌挑战")
    friend = visit(shared_link(page).removeprefix(f"{site.url}#") + "。来试试", script=FAST)
    expect(friend.locator(".invited")).to_contain_text("向你挑战")
    expect(friend.locator(".tile, .points")).to_have_count(0)
    press_button(friend, "应战")
    first_own = next(action for seat, action in RECORD.actions if seat == 2)
    act(friend, first_own)
    expect(friend.locator(".held[aria-pressed=true], .calls")).to_have_count(0)
    expect(friend.locator(".open-tiles .tile")).to_have_count(0)
    friend.reload()
    play_until(showing(friend, ".compared"), friend)
    line = own_line(friend)
    assert next(action for seat, action in line.actions if seat == 2) == first_own
    assert results(friend) == [line.replay().points[2], RECORD.replay().points[2]]
    expect(friend.locator(".parting")).to_contain_text("第一处不同")

    first = results(friend)
    press_button(friend, "再打一遍")
    expect(friend.locator(".stage")).to_be_visible()
    friend.evaluate(FINISH_RERUN, [(seat, str(action)) for seat, action in RECORD.actions])
    friend.reload()
    expect(friend.locator(".compared li")).to_have_count(3)
    assert results(friend) == [*first, first[1]] and own_line(friend) == line
    press_button(friend, "发回成绩")
    reply = shared_link(friend).partition("/practice/")[2]
    expect_no_history(friend, "/history")

    challenge = shared_link(page)
    open_link(page, f"{site.url}#/practice/{reply}")
    expect(page.locator(".compared li").first).to_contain_text("外婆")
    assert results(page) == first and own_line(page) == line

    for packed, cause in [
        (challenge.partition("#deal=")[2][:-30], "链接不完整"),
        ("e" * 100_000, "链接太长"),
        (pack_line(json.dumps(RECORD.until(9).to_json())), "回放的链接"),
    ]:
        page.goto(f"{site.url}#/practice/challenge#deal={packed}")
        expect(page.get_by_role("alert")).to_contain_text(cause)


def rows_of_a_careless_deal():
    """Its player throws whichever tile is listed last, though a deal can end before that costs anything."""
    while True:
        device = Device(now=time.time() - 3600)
        device.finish_deal(device.open_table(deals=1))
        if device.call("assess_deals", body={"deals": device.call("latest_deals")})[0]["slips"]:
            return device.rows


def wait_until_assessed(page):
    assessed = "() => JSON.parse(localStorage['nanchang.assessed'] ?? '{}').phone?.length"
    page.wait_for_function(assessed, polling=100, timeout=60_000)


def test_my_own_mistakes_show_in_my_skill_and_come_back_until_they_are_right_twice(browse, site):
    practice = PROGRESS_2 | {"challenges": [*PROGRESS_2["challenges"], {"key": "both", "actions": []}]}
    page = install_over(rows_of_a_careless_deal(), browse, site, practice=practice)
    page.context.set_offline(True)
    follow_links(page, "我的牌柜", "战绩")
    wait_until_assessed(page)
    expect(page.locator(".skill .counts")).to_contain_text(re.compile(r"\d\.\d每局比高手少得\d+%"))
    mistakes = page.evaluate("JSON.parse(localStorage['nanchang.practice']).mistakes")

    follow_links(page, "练练错题")
    for rightly in (True, False, True):
        expect(page.locator(".nothing-yet h2")).to_have_text(f"还有 {len(mistakes)} 道错题")
        press_button(page, "开始练")
        for mistake in mistakes:
            question = mistake_question(unpack_record(mistake["packed"]), mistake["move"])
            act(page, question.moves[0].action if rightly else question.played)
            expect(page.locator(".verdict")).to_contain_text("答对了" if rightly else "不对")
            press_button(page, "下一题")
    expect(page.locator(".nothing-yet h2")).to_have_text("错题都消掉了")

    # On another phone the same deal is judged afresh, and what was mastered must not come back.
    page.goto(f"{site.url}#/")
    press_button(page, "设置")
    press_button(page, "备份和导入")
    with page.expect_download() as download:
        press_button(page, "导出备份")
    own = {"key": "both", "actions": [[0, "win"]]}
    other = offline(browse, site, script=remember(practice=PROGRESS_2 | {"daily": {}, "challenges": [own]}))
    import_backup(other, download.value.path())
    expect(other.get_by_role("dialog")).to_contain_text("已导入")
    merged = other.evaluate("JSON.parse(localStorage['nanchang.practice'])")
    assert (merged["daily"], merged["challenges"]) == (PROGRESS_2["daily"], [own, *PROGRESS_2["challenges"]])
    open_link(other, f"{site.url}#/practice/mistakes")
    wait_until_assessed(other)
    expect(other.locator(".nothing-yet h2")).to_have_text("错题都消掉了")
