"""Practice on the static site, installed and then left with no network."""

import json
import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from nanchang import HouseRules
from nanchang.app.practice.drills import daily_question
from nanchang.app.practice.lesson import lesson
from nanchang.app.practice.move_questions import mistake_question
from nanchang.bots.review import review
from nanchang.formats.record_link import pack_line, pack_record, unpack_record
from tests.browser.playing import hand, play_until, press, press_button, quick_table, remember, shared_link, showing
from tests.browser.practising import NOTE_DRILLS, act, answer, discard, follow, held, offline, question_on
from tests.browser.screens import photograph
from tests.browser.test_on_the_phone import import_backup
from tests.server.past import played

FAST = remember(table=quick_table(), nickname="外婆")
RECORD = played(15, careless=[2])


def open_link(page, address):
    page.goto("about:blank")
    page.goto(address)


def follow_link(page, name):
    press(page.get_by_role("link", name=name))


def expect_no_history(page, site):
    open_link(page, f"{site.url}history/")
    expect(page.locator(".nothing-yet")).to_contain_text("还没有打完的牌局")


def test_the_guided_deal_is_offered_once_answers_wrong_taps_and_is_taken_up_again(browse, site):
    page, steps = offline(browse, site, script=FAST), lesson(HouseRules()).steps
    follow_link(page, "不会打")
    press(page.get_by_role("button", name="我没打过麻将"))
    correction, words = page.locator(".guide-correction"), page.locator(".guide [role=status]")
    for at, step in enumerate(steps):
        expect(words).to_have_text(step.words.zh)
        if step.answer == "chow ESW":
            press(page.locator(".call-button.pass"))
            expect(correction).to_have_text(step.if_wrong.zh)
            press_button(page, "退出")
            expect(page.locator(".home")).to_be_visible()
            expect(page.locator(".lesson-offer")).to_have_count(0)
            page.reload()
            follow_link(page, "练习")
            follow_link(page, "接着上次的学")
            press(page.get_by_role("button", name=f"第 {at + 1} 步"))
        elif step.wants != "settlement":
            press(held(page, "2p"))
            expect(correction).to_contain_text("这是二筒")
        if step.wants == "pick":
            press(page.locator(".lesson-choices button").first)
            expect(correction).to_have_text(step.if_wrong.zh)
        if step.focus == "total":
            expect(page.locator(".outcome-total")).to_contain_text("+16")
        follow(page, step)
    follow_link(page, "练习")
    expect(page.get_by_role("link", name="新手教学")).to_contain_text("学过了")
    expect_no_history(page, site)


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
    follow_link(page, "练习")
    for name in ("打哪张", "听什么", "胡不胡", "算几分"):
        follow_link(page, name)
        for rightly in (False, True, True, True):
            drill, question = question_on(page)
            assert drill.level == 1 and rules.items() <= drill.rules.items()
            answer(page, question, rightly=rightly)
            expect(page.locator(".verdict")).to_contain_text("答对了" if rightly else "不对")
            expect(page.locator(".supply, .shown-waits .tile, .account-detail").first).to_be_visible()
            press_button(page, "下一题")
        assert question_on(page)[0].level == 2
        page.go_back()
        expect(page.get_by_role("link", name=name)).to_contain_text("★★☆☆☆")


def puzzle_on(page, site, moment):
    page.clock.set_fixed_time(moment)
    open_link(page, f"{site.url}practice/daily/")
    expect(page.locator(".your-turn")).to_be_visible()
    return hand(page)


def test_one_puzzle_a_day_by_chinas_calendar(browse, site):
    """At these moments it is the 5th and the 6th of February in Honolulu and Auckland, and the 6th in China."""
    first, second = (daily_question(date(2027, 2, day)) for day in (6, 7))
    west, east = (offline(browse, site, timezone_id=zone) for zone in ("Pacific/Honolulu", "Pacific/Auckland"))
    shown = puzzle_on(west, site, datetime(2027, 2, 5, 16, 1, tzinfo=UTC))
    assert shown == puzzle_on(east, site, datetime(2027, 2, 6, 15, 58, tzinfo=UTC))
    assert shown == [tile for tile in (*first.hand.tiles, first.hand.drawn) if tile]

    act(east, first.moves[-1].action)
    expect(east.locator(".caption")).to_have_text("不是这张，还有 2 次机会")
    east.reload()
    expect(east.locator(".tile-note").first).to_have_text("✕")
    act(east, first.moves[0].action)
    expect(east.locator(".verdict")).to_contain_text("答对了")
    assert puzzle_on(east, site, datetime(2027, 2, 6, 16, 1, tzinfo=UTC)) != shown
    act(east, second.moves[0].action)
    press_button(east, "分享成绩")
    assert shared_link(east) == f"南昌麻将每日一题 2月7日 ✅ 第 1 次答对，连续 2 天 {site.url}#/practice/daily"

    for move in first.moves[-3:]:
        discard(west, move.tiles[0])
        expect(held(west, move.tiles[0]).locator(".tile-note")).to_be_visible()
    expect(west.locator(".verdict")).to_contain_text("不对")
    puzzle_on(east, site, datetime(2027, 2, 9, tzinfo=UTC))
    open_link(east, f"{site.url}practice/")
    expect(east.locator(".daily-card")).not_to_contain_text("连续")


def results(page):
    return [int(text.replace("−", "-")) for text in page.locator(".compared .row > .points").all_inner_texts()]


def own_line(page):
    return unpack_record(page.locator(".compared a").first.get_attribute("href").partition("#record=")[2])


def test_a_replay_shows_values_and_is_played_on_and_sent_as_a_challenge(browse, site):
    page, mistake = offline(browse, site, script=FAST), review(RECORD, 2)[0]
    open_link(page, f"{site.url}#/replay?seat=2#record={pack_record(RECORD)}")
    dot = page.locator(".scrub-turn").last.bounding_box()
    page.touchscreen.tap(dot["x"] + 11, dot["y"])
    expect(page.locator(".turned-here")).to_be_visible()

    open_link(page, f"{site.url}#/replay?seat=2&move={mistake.index}#record={pack_record(RECORD)}")
    hand_before = RECORD.until(mistake.index).replay().hands[2].tiles
    expect(page.locator(".held .tile-note")).to_have_count(len(hand_before))
    best = held(page, str(mistake.best.action).split()[1]).locator(".tile-note.best")
    expect(best).to_have_text(f"{mistake.best.value:+.1f}".replace("-", "−"))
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
    friend = offline(browse, site, script=FAST)
    open_link(friend, shared_link(page) + "。来试试")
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
    expect_no_history(friend, site)

    for packed, cause in [
        (shared_link(page).partition("#deal=")[2][:-30], "链接不完整"),
        ("e" * 100_000, "链接太长"),
        (pack_line(json.dumps(RECORD.until(9).to_json())), "回放的链接"),
    ]:
        friend.goto(f"{site.url}#/practice/challenge#deal={packed}")
        expect(friend.get_by_role("alert")).to_contain_text(cause)


def wait_until_assessed(page, deals):
    count = "JSON.parse(localStorage['nanchang.assessed']).phone.length"
    play_until(lambda: page.evaluate(count) == deals, page, seconds=60)


def test_my_own_mistakes_show_in_my_skill_and_come_back_until_they_are_right_twice(browse, site):
    page = offline(browse, site, script=remember(table=quick_table(deals=1)))
    kept, deals = "JSON.parse(localStorage['nanchang.practice']).mistakes", 0
    # Throwing whatever is drawn all but always costs something, though a deal can end before it does.
    while not page.evaluate(kept):
        open_link(page, site.url)
        press_button(page, "马上开打")
        play_until(showing(page, ".settlement"), page)
        open_link(page, f"{site.url}history/")
        wait_until_assessed(page, deals := deals + 1)
    expect(page.locator(".skill .counts")).to_contain_text(re.compile(r"\d\.\d每局比高手少得\d+%"))
    mistakes = page.evaluate(kept)

    follow_link(page, "练练错题")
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
    open_link(page, site.url)
    press_button(page, "设置")
    press_button(page, "备份和导入")
    with page.expect_download() as download:
        press_button(page, "导出备份")
    other = offline(browse, site)
    import_backup(other, download.value.path())
    expect(other.get_by_role("dialog")).to_contain_text("已导入")
    open_link(other, f"{site.url}#/practice/mistakes")
    wait_until_assessed(other, deals)
    expect(other.locator(".nothing-yet h2")).to_have_text("错题都消掉了")
