import json
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from nanchang.app.history.requests import MATCHES_PER_PAGE
from nanchang.app.replay.analysis import analyse_deal
from nanchang.bots.review import review
from nanchang.formats.record_file import write_records
from nanchang.game.tiles import NAMES, list_tiles, tile_names
from nanchang.server.limits import REQUEST_BYTES
from tests.browser.full_tables import SETTLED
from tests.browser.measuring import boxes, covered, out_of_sight, scrolls
from tests.browser.playing import play_until, quick_table, remember, shared_link, showing
from tests.browser.screens import DESKTOP, FOUR_SIZES, SCREENS, next_frames, photograph
from tests.server.past import EVENING, StoredMatch, cut_short, played, rewrite
from tests.server.store.storing import keep
from tests.server.stored import simulated

PEOPLE = [SimpleNamespace(name=name, secret=str(seat) * 32) for seat, name in enumerate(["外婆", "小姨父", "Ben"])]
SEATED = [*PEOPLE, None]
AS_BEN = f"if (location.host) localStorage.setItem('nanchang.secret', '\"{PEOPLE[2].secret}\"')"
RECORDS = [played(seed, careless=[2]) for seed in (20, 15, 12)]
RECORD = RECORDS[1]


@pytest.fixture
def match(store):
    return StoredMatch(store).add(SEATED, *RECORDS)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tiles(page, selector):
    return page.locator(f"{selector} .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")


def expect_table(page, move, near, record=RECORD, *, hands_open=True):
    """The screen shows what the engine holds after so many actions."""
    expect(page.locator(".move-count")).to_have_text(f"{move}/{len(record.actions)}")
    expect(page.locator(".position-0")).to_have_attribute("data-seat", str(near))
    for seat, hand in enumerate(cut_short(record, move).replay().hands):
        held = sorted(tile_names(list_tiles(hand.counts))) if hands_open or seat == near else []
        assert sorted(tiles(page, ".hand" if seat == near else f'[data-seat="{seat}"] .open-tiles')) == held
        assert tiles(page, f'[data-seat="{seat}"] :is(.river, .bubble)') == tile_names(hand.discards)


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "打开牌谱")
    chooser.value.set_files({"name": "年夜.jsonl", "mimeType": "application/octet-stream", "buffer": content})


def test_a_deal_is_stepped_scrubbed_played_and_shared(visit, match):
    page = visit(f"/replay/{match.deal_ids[1]}?seat=2")
    expect_table(page, 0, 2)
    press(page, "收起")
    for name in ("下一步", "下一步", "下一步", "上一步"):
        press(page, name)
    expect_table(page, 2, 2)
    press(page, "吃碰处")
    melded = (any(hand.melds for hand in cut_short(RECORD, move).replay().hands) for move in range(99))
    expect_table(page, next(move for move, found in enumerate(melded) if found), 2)

    page.get_by_role("slider").tap()
    middle = int(page.get_by_role("slider").input_value())
    assert abs(middle - len(RECORD.actions) / 2) <= 1
    press(page, "从 外婆 的座位看")
    press(page, "亮牌")
    expect_table(page, middle, 0, hands_open=False)
    press(page, "菜单")
    page.get_by_role("button", name="分享").tap()
    expect_table(visit(shared_link(page)), middle, 0, hands_open=False)
    press(page, "关闭")

    page.get_by_role("slider").fill(str(len(RECORD.actions) - 2))
    press(page, "播放")
    points = [f"{value:+}".replace("-", "−") if value else "0" for value in match.settlements[1].points]
    page.get_by_text("每一分是怎么算的").tap()
    expect(page.locator(".account-sum .points")).to_have_text(points)
    photograph(page, "replay-settlement")
    press(page, "返回")
    photograph(page, "replay-end")
    press(page, "看结算")
    page.wait_for_function("() => history.state.spare")
    page.evaluate("history.back()")
    press(page, "看结算")
    press(page, "下一局")
    expect_table(page, 0, 0, RECORDS[2], hands_open=False)


def test_the_review_is_there_on_arrival_and_jumps_to_each_costly_move(visit, match):
    page, mistakes = visit(f"/replay/{match.deal_ids[1]}?seat=2"), review(RECORD, 2)
    assert len(mistakes) > 1
    expect(page.locator(".costly-moves b")).to_have_text(
        [f"亏 {each.cost:.1f} 分" for each in mistakes], timeout=60_000
    )
    expect(page.locator(".scrub-costly")).to_have_count(len(mistakes))
    page.locator(".costly-moves button").first.tap()
    for mistake in mistakes:
        expect_table(page, mistake.index, 2)
        expect(page.locator(".marked-words")).to_have_text(f"亏 {mistake.cost:.1f} 分 {mistake.best.reason.zh}")
        verb, discarded = mistake.played.action
        assert tiles(page, ".ring-second") == ([NAMES[discarded[0]]] if verb == "discard" else [])
        press(page, "全部" if mistake is mistakes[-1] else "下一处")
    press(page, "收起")
    expect(page.locator(".review")).to_have_count(0)


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_each_marked_move_is_explained_with_every_discard_in_sight(visit, match, locale):
    analysis = analyse_deal(RECORD, 2)
    page = visit(f"/replay/{match.deal_ids[1]}?seat=2", locale=locale)
    expect(page.locator(".costly-moves")).to_be_visible(timeout=60_000)
    for each in (*analysis.costly, *analysis.turning_points):
        page.get_by_role("slider").fill(str(each.move))
        expect(page.locator(".move-count")).to_contain_text(f"{each.move}/")
        for size in FOUR_SIZES:
            page.set_viewport_size(size)
            page.evaluate(SETTLED)
            photograph(page, f"marked-{each.move}-{locale}")
            assert covered(page, ".marked", ".river .tile, .bubble, .prompt button") == [], size
            assert not scrolls(page, ".marked"), (each.move, size)


def test_the_keyboard_drives_a_replay(visit, match):
    page = visit(f"/replay/{match.deal_ids[1]}?seat=9&move=5。", DESKTOP)
    expect_table(page, 5, 3)
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "2", "h"):
        page.keyboard.press(key)
    expect_table(page, 6, 1, hands_open=False)
    expect(page).to_have_url(re.compile(r"\?seat=1&move=6&hands=closed$"))
    page.keyboard.press("End")
    expect_table(page, len(RECORD.actions), 1)
    page.keyboard.press("ArrowRight")
    page.get_by_text("看看大家的牌").click()
    expect(page.locator(".final-hand")).to_have_count(4)


def test_history_leads_to_a_replay_and_back_in_one_step(visit, store, match):
    for hour in range(1, MATCHES_PER_PAGE + 1):
        StoredMatch(store, EVENING + 3600 * hour).add([None, None, PEOPLE[2], None], RECORDS[0])
    page = visit("/history", script=AS_BEN)
    expect(page.locator(".per-deal")).to_contain_text(f"{MATCHES_PER_PAGE + 3} 局")
    press(page, "更早的牌局")
    page.get_by_role("button", name="外婆、小姨父").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="下载牌谱").tap()
    assert download.value.path().read_text() == write_records(RECORDS)

    page.get_by_role("link", name="第 2 局").tap()
    press(page, "下一步")
    expect(page).to_have_url(re.compile("seat=2&move=1$"))
    press(page, "菜单")
    press(page, "上一局")
    expect_table(page, 0, 2, RECORDS[0])
    page.go_back()
    expect(page.get_by_role("link", name="第 1 局")).to_be_in_viewport()

    page.evaluate("document.documentElement.style.fontSize = '150%'")
    page.locator(".figures").scroll_into_view_if_needed()
    photograph(page, "history-large")
    assert page.locator(".page-body").evaluate("body => body.scrollWidth <= body.clientWidth")


def test_the_settlement_leads_to_the_review_and_back_to_the_table(visit, store):
    table = keep(store, simulated([PEOPLE[2]]).start().finish_deal().log)
    page = visit(f"/t/{table}", script=AS_BEN)
    page.get_by_role("link", name="复盘").tap()
    expect(page.get_by_role("heading", name="复盘：")).to_be_visible()
    press(page, "下一步")
    expect(page).to_have_url(re.compile("move=1$"))
    press(page, "退出回放")
    expect(page.locator(".go-on")).to_be_visible()


def test_a_nameless_player_is_himself_in_his_replay_and_returns_to_the_standings(visit, short_deals):
    page = visit(script=remember(table=quick_table(deals=1)))
    press(page, "马上开打")
    play_until(showing(page, ".ranking"), page)
    page.locator(".past-deals a").tap()
    expect(page.locator(".position-0 .plate bdi")).to_have_text("我")
    press(page, "退出回放")
    expect(page.locator(".ranking")).to_be_visible()


def test_a_file_opens_and_a_bad_one_says_why(visit):
    page = visit("/history")
    expect(page.get_by_text("还没有打完的牌局")).to_be_visible()
    photograph(page, "history-empty")
    unfinished = cut_short(RECORD, 9)
    text = write_records([RECORDS[0], unfinished])
    choose_file(page, text[:-30].encode())
    expect(page.get_by_role("alert")).to_contain_text("第 2 行：内容不完整")
    photograph(page, "file-refused")
    choose_file(page, text.encode().ljust(REQUEST_BYTES + 1))
    expect(page.get_by_role("alert")).to_contain_text("文件太大")
    choose_file(page, text.encode().ljust(REQUEST_BYTES))
    expect(page.get_by_text("没打完")).to_be_visible()
    photograph(page, "file")
    page.get_by_role("link", name="第 2 局").tap()
    page.get_by_role("slider").fill("9")
    expect_table(page, 9, 0, unfinished)
    press(page, "菜单")
    press(page, "上一局")
    expect_table(page, 0, 0, RECORDS[0])
    press(page, "退出回放")
    expect(page.get_by_role("heading", name="年夜.jsonl")).to_be_visible()


def test_a_deal_that_no_longer_replays_still_shows_what_was_paid(visit, store, match):
    rewrite(store, match.deal_ids[0], record=json.dumps(RECORD.to_json() | {"actions": [[0, "pass"]]}))
    page = visit(f"/replay/{match.deal_ids[0]}")
    expect(page.get_by_text("没法回放")).to_be_visible()
    page.get_by_text("看看大家的牌").click()
    expect(page.locator(".final-hand")).to_have_count(4)
    page.goto("/replay/" + "0" * 32)
    expect(page.get_by_role("alert")).to_contain_text("没有这一局的回放")


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_every_screen_fits(visit, store, match, locale):
    def on_each_screen(name):
        for screen in SCREENS.values():
            page.set_viewport_size(screen["viewport"])
            next_frames(page)
            photograph(page, f"{name}-{locale}")
            yield

    StoredMatch(store, EVENING - 86_400).add([None, None, PEOPLE[2], None], *map(played, range(8)))
    page = visit("/history", locale=locale, script=AS_BEN)
    page.locator(".past-match > button").first.click()
    page.locator(".past-deals").wait_for()
    for _ in on_each_screen("history"):
        assert page.locator(".page-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    page.locator(".past-deals a").nth(1).click()
    page.locator(".costly-moves button").first.click(timeout=60_000)
    controls = ".prompt button, .prompt input, .review button"
    for _ in on_each_screen("reason"):
        assert page.locator(".review").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        assert out_of_sight(page, controls) == []
        assert min(min(box["width"], box["height"]) for box in boxes(page, controls)) > 43.5
