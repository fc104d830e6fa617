"""A family's circle, from its invitation to its standings."""

import csv
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.circling import agree, expect_points, found, join, knock
from tests.browser.measuring import illegible_on_paper
from tests.browser.pad_keeping import ORDINARY, ORDINARY_POINTS, button, enter, expect_totals, sheet, start
from tests.browser.playing import open_table_for_friends, play_until, press, press_button, remember, showing, standings
from tests.browser.screens import FOUR_SIZES, SCREENS, photograph
from tests.browser.test_cards import NOTE_WRITING
from tests.server.circles import Circle
from tests.server.clients import Person, play

NAMES = ["外婆", "二舅", "Ben", "小陈"]


def back(page):
    press(page.locator(".page-head .icon-button").first)


def play_match(pages, names, meanwhile=lambda: None):
    """The first opens a table, and each of the others sits with one tap."""
    press_button(pages[0], "开一桌")
    for seated, page in enumerate(pages[1:], 2):
        press(page.locator(".circle-table", has_text="缺"))
        expect(pages[0].locator(".page-body")).to_contain_text(names[seated - 1])
    press(pages[0].locator(".start"))
    expect(pages[-1].locator(".stage")).to_be_visible()
    meanwhile()
    play_until(lambda: all(showing(page, ".ranking")() for page in pages), *pages)
    points = dict(zip(names, standings(pages[0]), strict=False))
    for page in pages:
        back(page)
    return points


def test_four_people_go_from_an_invitation_through_two_matches_and_a_pad_to_the_sums(visit, server, short_deals):
    owner, link = found(visit)
    screens = zip(NAMES[1:], SCREENS.values(), strict=True)
    pages = [owner, *(join(visit, link, name, screen=screen) for name, screen in screens)]
    expect(owner.locator(".circle-here")).to_contain_text("4 人在线")
    assert "key" not in pages[1].url
    faces = owner.locator(".circle-faces .portrait").evaluate_all("all => all.map(each => each.dataset.face)")
    assert (faces[:2], len(set(faces))) == (["grandma", "uncle"], 4)

    def crash():
        server.kill()
        server.start(short_deals=True)

    sums = Counter()
    sums.update(play_match(pages, NAMES))
    sums.update(play_match(pages[::-1], NAMES[::-1], crash))
    expect_points(owner, sums)

    keeper = pages[1]
    press_button(keeper, "记分")
    for name in NAMES:
        press(button(keeper.locator(".pad-regulars"), name))
    press_button(keeper, "开始记分")
    expect_totals(keeper, [0] * 4)
    crash()
    enter(keeper, ORDINARY)
    sums.update(dict(zip(NAMES, ORDINARY_POINTS, strict=True)))
    back(keeper)
    for page in pages:
        expect_points(page, sums)
    assert sum(sums.values()) == 0

    with owner.expect_download() as download:
        press_button(owner, "导出表格")
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row[1].removeprefix("· "): int(row[2]) for row in rows} == sums
    assert download.value.suggested_filename.startswith("nanchang-month-")

    owner.evaluate(f"() => {NOTE_WRITING}")
    for days, points in [(("2024-01-01", "2024-12-31"), {}), (("2024-12-28", "2099-11-30"), sums)]:
        press(owner.get_by_role("radio", name="自选"))
        for label, day in zip(("从哪天", "到哪天"), days, strict=True):
            owner.get_by_label(label).fill(day)
        press_button(owner, "看排行")
        expect_points(owner, points)
    press_button(owner, "晒排行")
    expect(owner.locator(".picture img")).to_be_visible()
    assert "2024年12月28日 – 2099年11月30日" in owner.evaluate("written.map(([text]) => text)")
    owner.keyboard.press("Escape")

    press(owner.locator("a.circle-row", has_text="Ben"))
    press(owner.get_by_role("link", name="3 场数"))
    expect(owner.locator(".circle-match")).to_have_count(3)
    press(owner.locator(".circle-match").last)
    press(owner.get_by_role("link", name="第 1 局"))
    expect(owner.locator(".stage")).to_be_visible()


def test_one_tap_takes_a_bots_seat_at_a_table_under_way_by_the_members_own_name(visit, short_deals):
    owner, link = found(visit, deals=4)
    late = join(visit, link, "二舅", script=remember(nickname="Elsewhere"))
    press_button(owner, "开一桌")
    press(owner.locator(".start"))
    press(late.locator(".circle-table", has_text="第 1/4 局"))
    expect(late.get_by_role("button", name="这局打完就上桌")).to_be_visible()
    play_until(showing(late, ".held [data-tile]"), owner, late)
    expect(owner.locator("body")).to_contain_text("二舅")


def test_an_owner_in_a_deal_is_told_of_an_applicant_without_being_held_up(visit, server, short_deals):
    with closing(Person(server, "外婆")) as granny, closing(Person(server, "二舅")) as uncle:
        circle = Circle(granny, approval=True)
        owner = visit(f"/t/{circle.gather([granny])[0].table}", script=remember(secret=granny.secret))
        expect(owner.locator(".stage")).to_be_visible()
        circle.join(uncle)
        expect(owner.locator(".toast", has_text="二舅：想进圈")).to_be_visible()
        expect(sheet(owner)).to_have_count(0)


def test_a_removed_members_page_stops_and_an_outsider_sees_nothing(visit):
    owner, link = found(visit)
    ben = join(visit, link, "Ben")
    press(owner.locator(".circle-here"))
    press_button(owner, "管理Ben")
    press_button(owner, "移出圈")
    agree(owner, "移出")
    for page, cause in [(ben, "只有亲友圈里的人"), (visit(link), "已经失效"), (visit(ben.url), "只有亲友圈里的人")]:
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert "陈家" not in page.inner_text("body")


def test_the_owner_gives_a_lost_phones_place_back_and_home_leads_with_the_circle(visit):
    owner, link = found(visit)
    lost = join(visit, link, "二舅")
    press_button(owner, "开一桌")
    new = knock(visit, link, "二舅")
    agree(new, "是我")
    expect(new.get_by_role("status").first).to_contain_text("已经告诉圈主")
    expect(sheet(owner)).to_contain_text("说是换了手机")
    photograph(owner, "circle-application-at-a-table")
    press_button(owner, "拒绝")
    expect(new.get_by_role("alert")).to_contain_text("圈主没有同意")
    photograph(new, "circle-refused")
    press_button(new, "进圈")
    agree(new, "是我")
    press_button(owner, "同意")
    agree(owner, "是本人")
    expect(new.locator(".circle-here")).to_contain_text("共 2 人")
    expect(lost.get_by_role("alert")).to_be_visible()
    back(new)
    press(new.locator(".home-resume .circle-link", has_text="陈家麻将"))
    expect(new.locator(".circle-here")).to_be_visible()


def test_a_match_that_one_person_began_alone_shows_one_total_and_what_was_left_out(visit, server, short_deals, request):
    granny, ben = people = [Person(server, name) for name in NAMES[:2]]
    for each in people:
        request.addfinalizer(each.close)
    circle = Circle(*people, settings={"deals": 2, "pace": "fast"})
    (hers,) = circle.gather([granny])
    play([hers, ben.sit(hers.table)], Random(1))
    page = visit(f"/circle/{circle.id}?match={hers.room['match']}", script=remember(secret=ben.secret))
    expect(page.locator(".page-body")).to_contain_text("第 1 局只有一个人和电脑打")
    counted = page.locator(".past-deals a:not(.uncounted) .points").all_inner_texts()
    expect(page.locator(".circle-scores .points")).to_have_text(counted)
    expect(page.locator(".account-names", has_text="二舅")).to_have_count(1)
    expect(page.locator(".account-sum")).to_have_count(0)
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        photograph(page, "circle-left-out")


def test_a_pad_is_brought_in_matched_struck_out_and_put_back(visit):
    owner, link = found(visit)
    join(visit, link, "Ben")
    start(lambda address, *_: owner.goto(address) and owner, names=["外婆", "老本", "丙", "丁"])
    enter(owner, ORDINARY)
    press_button(owner, "更多")
    press_button(owner, "算进“陈家麻将”")
    agree(owner, "算进去")
    owner.get_by_label("老本").select_option(label="Ben")
    expect(owner.locator(".circle-scores")).to_contain_text("Ben")
    watcher = join(visit, link, "小陈")
    points = dict(zip(["外婆", "Ben"], ORDINARY_POINTS, strict=False))
    expect_points(watcher, points)

    press_button(owner, "这一场作废")
    owner.get_by_label("原因").fill("<b>记错了")
    agree(owner, "作废")
    expect_points(watcher, {})
    press(watcher.locator(".circle-all"))
    expect(watcher.locator(".circle-strike")).to_contain_text("外婆划掉的：<b>记错了")
    back(watcher)
    press_button(owner, "恢复这一场")
    expect_points(watcher, points)


def test_a_sites_password_is_asked_once_and_never_of_a_guest(visit, server):
    server.kill()
    server.arguments += ("--password", "八一桥")
    server.start()
    host = visit(script=remember(nickname="外婆"))
    open_table_for_friends(host)
    for typed in ("八一", "八一桥 "):
        host.get_by_role("textbox", name="网站口令").fill(typed)
        press_button(host, "确定")
        if typed == "八一":
            expect(sheet(host).get_by_role("alert")).to_contain_text("口令不对")
            photograph(host, "password")
    expect(host.locator(".start")).to_be_visible()
    visit(host.url, script=remember(nickname="Ben"))
    expect(host.locator(".page-body")).to_contain_text("Ben")
    host.goto("/")
    open_table_for_friends(host)
    expect(host.locator(".start")).to_be_visible()


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_every_page_of_a_circle_is_legible(visit, server, short_deals, request, locale):
    people = [Person(server, name) for name in [*NAMES, "住在红谷滩的三姑妈", "爷爷", "Dee"]]
    for each in people:
        request.addfinalizer(each.close)
    circle = Circle(*people[:6])
    circle.play(people[:3])
    circle.pad(people[0], [each.name for each in people[2:5]] + ["邻居"]).win("a" * 32, 2)
    people[2].sit(circle.ask(people[1], "open_circle_table")["id"])
    watching = circle.page(people[1])
    circle.ask(people[0], "change_charter", circle.charter | {"approval": True})
    circle.join(people[6])
    circle.ask(people[0], "remove_member", member=5)
    circle.join(people[4])
    circle.ask(people[0], "open_circle_table")

    faults = []

    def check(page, name, ready):
        expect(page.locator(ready).first).to_be_visible()
        faults.extend(illegible_on_paper(page, f"circle-{name}"))

    check(guest := visit(f"/circle/{circle.id}?key={circle.view()['key']}", locale=locale), "invitation", "form")
    guest.goto("/circle")
    check(guest, "none", ".circle-welcome")
    press(guest.locator(".page-foot .primary"))
    check(guest, "founding", ".circle-select")
    page = visit(script=remember(secret=people[0].secret, nickname=NAMES[0]), locale=locale)
    check(page, "home", ".circle-link")
    press(page.locator(".circle-link"))
    check(page, "front", "a.circle-row")
    for name, opener, ready in [
        ("members", ".circle-here", ".sheet .circle-person"),
        ("dates", ".choice > :last-child", "input[type=date]"),
        ("pad", ".page-foot .button", ".pad-regulars"),
        ("card", "section > .row > .button", ".picture img"),
    ]:
        press(page.locator(opener).first)
        check(page, name, ready)
        page.keyboard.press("Escape")
    press(page.locator("a.circle-row", has_text="Ben"))
    check(page, "member", ".circle-rivals")
    press(page.locator(".circle-figures > a").first)
    check(page, "matches", ".circle-match")
    press(page.locator(".circle-match").first)
    check(page, "match", ".circle-select")

    watching.catch_up()
    page.close()
    watching.until(lambda: 1 not in watching.news["online"])
    circle.age(31)
    with circle.stored() as roster:
        roster.people[5].portrait, roster.people[5].portrait_chosen = "girl", False
    circle.ask(people[1], "vote_for_owner", {"member": 2})
    page = visit(f"/circle/{circle.id}", script=remember(secret=people[5].secret, portrait="girl"), locale=locale)
    check(page, "orphaned", ".portraits")
    press(page.locator(".portraits + .button"))
    expect(page.locator(".portraits")).to_have_count(0)
    expect(page.locator(".circle-faces [data-face=grandpa]").first).to_be_visible()
    press(page.locator(".card.circle-person .button"))
    check(page, "ballot", ".sheet .circle-person")
    press(sheet(page).locator(".circle-person", has=page.locator("b", has_text="二舅")).get_by_role("button"))
    expect(sheet(page).locator(".badge")).to_be_visible()
    assert faults == []
