"""The rarer house rules as players meet them: at the table, on the pad, in the calculator and on the form."""

from random import Random

import pytest
from playwright.sync_api import expect

from nanchang.bots.baselines import greedy
from nanchang.bots.play import play_out
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import NAMES
from nanchang.game.wall import Setup
from tests.app.pad.played import entry_of, evening
from tests.browser import pad_keeping as pad
from tests.browser.family import expect_seated, start
from tests.browser.measuring import covered, illegible, out_of_sight, small_text, too_faint
from tests.browser.playing import (
    open_table_for_friends,
    play_until,
    press,
    quick_table,
    remember,
    replayed_record,
    set_large,
    shared_link,
    showing,
    standings,
)
from tests.browser.screens import FOUR_SIZES, UPRIGHT, next_frames, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.browser.test_house_rules import open_rules
from tests.browser.test_moments import run_for, stopped_table
from tests.game.positions import deal_with, play

SMALL = {**UPRIGHT, "viewport": FOUR_SIZES[0]}
EVERYTHING = {"lower_jing": "around", "mirror": "end", "look_back": True, "reserve": 0, "feeder_pays": "excess"}
THE_OTHERS = {"mirror": "dealt", "must_throw_jing": True, "true_german": "concealed", "feeder_pays": "first"}
NOTE_REVEALS = """() => new MutationObserver(() => window.revealed ||= !!document.querySelector(".reveal-card"))
    .observe(document.body, { childList: true, subtree: true })"""


def busy_deal():
    """A won deal with a dozen pairs under 晒月亮."""
    deals = (play_out(Setup.shuffled(Random(n), 0, HouseRules(**EVERYTHING), 3), [greedy] * 4) for n in range(999))
    return next(deal for deal in deals if deal.win and sum(each.reason == "moonlight" for each in deal.tallies) == 12)


def at_four_sizes(page, name):
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        next_frames(page)
        photograph(page, name)
        yield size


def tiles_in(page, selector):
    return page.locator(f"{selector} .tile").evaluate_all("(all) => all.map((each) => each.dataset.tile ?? null)")


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_a_hand_that_must_throw_a_jing_is_told_so_and_throws_it_unquestioned(stage, locale):
    page = stage(locale=locale, script=remember(tipsOn=False))
    deal = deal_with({0: "23m45699p13789sC"}, draws="E E E E F", must_throw_jing=True)
    table = StagedTable(page, snapshot_of(deal))
    expect(page.locator(".caption.tip")).to_contain_text("必飘一精" if locale == "zh-CN" else "must discard a jing")
    table.send(snapshot_of(play(deal, "0 discard, 1 discard, 2 discard, 3 discard")))
    expect(page.locator(".caption.urgent")).to_contain_text("必飘一精" if locale == "zh-CN" else "No win: ")
    expect(page.locator(".call-button")).to_have_count(0)
    for size in at_four_sizes(page, f"must-throw-{locale}"):
        assert out_of_sight(page, ".caption") + covered(page, ".caption", ".held, .river .tile") == [], size
    press(page.locator(".held [data-tile=F]"))
    expect(page.locator(".waits")).to_be_visible()
    press(page.locator(".held [data-tile=F]"))
    assert table.actions() == ["discard F"]


def test_a_seat_that_could_have_punged_a_jing_is_told_why_not(stage):
    page = stage(script=remember(tipsOn=False))
    StagedTable(page, snapshot_of(play(deal_with({2: "FF"}, draws="F", jing_claims=False), "0 discard"), 2))
    expect(page.locator(".caption.urgent")).to_have_text("本桌规矩：打出的精不能吃、碰、杠")


def test_five_lower_tiles_are_turned_one_by_one_and_then_the_pairs_that_scored_are_shown(stage):
    deal = busy_deal()
    lower, moon = ([each for each in deal.tallies if each.reason == reason] for reason in ("lower_jing", "moonlight"))
    page, _ = stopped_table(stage, snapshot_of(deal), animated=False)
    secret = deal.points_for("lower_jing")[0] + deal.points_for("moonlight")[0]
    assert int(page.locator(".win-paid.near > b").inner_text().replace("−", "-")) == deal.points[0] - secret and secret
    assert tiles_in(page, ".jing-row:nth-child(2)") == [None, None]
    page.keyboard.press("Escape")
    expect(page.locator(".reveal-head > b")).to_have_text("下精 · 上下左右")
    seen = []
    while page.locator(".reveal-card").count() and len(seen) < 300:
        seen.append((tiles_in(page, ".reveal-row"), tiles_in(page, ".reveal-owners")))
        run_for(page, 300)
    rows = [row for at, (row, _) in enumerate(seen) if not at or row != seen[at - 1][0]]
    for tallies, first in ((lower, 0), (moon, 1)):
        names = [NAMES[each.jing] for each in tallies]
        expected = [names[:turned] + [None] * (len(names) - turned) for turned in range(first, len(names) + 1)]
        assert rows[: len(expected)] == expected
        del rows[: len(expected)]
    assert len(seen[-1][1]) == sum(map(sum, moon[-1].holdings)) and not rows


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("zh-CN", True), ("en", False)])
def test_what_is_revealed_fits_every_screen(stage, locale, large):
    page, _ = stopped_table(lambda **more: stage(locale=locale, **more), snapshot_of(busy_deal()), animated=False)
    set_large(page, large)
    page.keyboard.press("Escape")
    for name, wait in (("lower", 4000), ("moon", 9000)):
        run_for(page, wait)
        for size in at_four_sizes(page, f"reveal-{name}-{locale}-{large}"):
            faults = out_of_sight(page, ".reveal-card") + covered(page, ".reveal-owned .tile", ".reveal-owner .points")
            assert faults + too_faint(page, ".reveal-card") + (small_text(page) if large else []) == [], size


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_a_settlement_of_many_lines_opens_with_one_total_and_one_sentence(stage, locale):
    deal, page = busy_deal(), stage(SMALL, locale=locale)
    StagedTable(page, snapshot_of(deal, settled=True))
    expect(page.locator(".outcome-total .points")).to_have_text(f"{deal.points[0]:+}".replace("-", "−"))
    expect(page.locator(".account")).to_have_count(0)
    for size in at_four_sizes(page, f"many-lines-{locale}"):
        assert out_of_sight(page, ".outcome-total, .outcome-why") == [], size
        assert size["height"] < 400 or out_of_sight(page, ".outcome-parts li") == []
    page.set_viewport_size({"width": 360, "height": 1500})
    press(page.locator(".folded > summary").first)
    expect(page.locator(".account")).to_have_count(len(snapshot_of(deal, settled=True)["settlement"]["accounts"]))
    press(page.locator(".account > button").last)
    photograph(page, f"many-lines-open-{locale}")


def test_friends_play_a_match_that_comes_out_as_its_record_does(visit):
    host = visit("/", script=remember(table=quick_table(deals=1, rules=THE_OTHERS | EVERYTHING), nickname="外婆"))
    open_table_for_friends(host)
    guest = visit(shared_link(host), script=remember(nickname="小明"))
    expect_seated(host, "小明")
    guest.evaluate(NOTE_REVEALS)
    start(host)
    # The wall is sealed, so the deal may run to its very last tile.
    play_until(lambda: showing(host, ".ranking")() and showing(guest, ".ranking")(), host, guest, seconds=400)
    assert [standings(host)] == [standings(guest)] == replayed_record(host)
    assert guest.evaluate("revealed")


@pytest.mark.parametrize("rules", [EVERYTHING, THE_OTHERS])
def test_the_pad_comes_to_what_the_table_paid(visit, rules):
    deals = list(evening(4, 3, **HouseRules(**rules).to_dict()))
    page, totals = pad.start(visit, deals[0].rules.to_dict(), SMALL), [0] * 4
    for deal in deals:
        pad.enter(page, entry_of(deal))
        totals = [total + points for total, points in zip(totals, deal.points, strict=True)]
        pad.expect_totals(page, totals)


def test_the_pads_rarer_questions(visit):
    rules = {"lower_jing": "around", "mirror": "end", "feeder_pays": "excess", "true_german": "concealed"}
    page = pad.start(visit, rules, SMALL)
    pad.open_form(page)
    jing = {pad.MAIN: [0, 0, 3, 0], pad.SECOND: [0, 0, 1, 1]}
    entry = {"rules": rules, "winner": 1, "way": "self_draw", "jing": jing}
    pad.fill(page, entry | {"fed": [[], [], [(0, "second"), (3, "main")], []]})
    expect(page.locator(".pad-fed")).to_have_count(2)
    page.locator(".pad-picked[data-reason=lower_jing] > button").click()
    pad.pick(page, "1m", "1m", "9s")
    page.locator(".pad-picking button").last.click()
    photograph(page, "pad-five-tiles")
    assert too_faint(page, "[role=dialog]") == []
    pad.pick(page, "2m", "1m", "2m")
    expect(page.locator(".pad-status")).to_contain_text("晒月亮也要算")
    page.locator(".pad-picked[data-reason=moonlight] > button").click()
    photograph(page, "pad-moonlight")
    pad.pick(page, "C")
    pad.count(page, "C", jing[pad.MAIN])
    pad.count(page, "F", jing[pad.SECOND])
    pad.button(page.get_by_role("group", name="别家手里还有精吗"), "都没有").click()
    expect(page.locator(".pad-status")).to_contain_text("德中德")
    page.set_viewport_size({"width": 360, "height": 1500})
    photograph(page, "pad-rarer")
    assert too_faint(page, ".pad-jing") == []
    pad.save(page)
    # The win is −21, 47, −13, −13; the upper jing −23, −8, 83, −52; and moonlight −29, −29, 83, −25.
    pad.expect_totals(page, [-73, 10, 153, -90])


def test_the_calculator_takes_a_fourth_main_jing_only_with_no_reserve_and_asks_what_was_thrown(visit):
    page = visit("/calculator?tiles=555p123m&jing=5p")
    fourth = page.locator(".calc-keyboard button:has([data-tile='5p'])")
    expect(fourth).to_be_disabled()
    page.goto("/calculator?tiles=555p123m&jing=5p&rules=reserve:0")
    press(fourth)
    expect(fourth).to_be_disabled()
    page.goto("/calculator?tiles=5555p123m789sEES&jing=5p&rules=reserve:0,must_throw_jing:true")
    expect(page.locator(".calc-results .note").first).to_contain_text("必飘一精：先打一张精")
    photograph(page, "calculator-must-throw")
    press(page.get_by_role("button", name="加一").last)
    expect(page.locator(".calc-way").first).to_contain_text("精吊")


def test_the_form_folds_the_rarer_rules_away(visit):
    page = visit("/", SMALL)
    open_rules(page)
    press(page.get_by_text("一条一条改"))
    assert page.locator(".house-rule:visible").count() < 26
    mirror = page.locator("[data-rule=mirror]")
    expect(mirror).to_be_hidden()
    press(page.get_by_text("少见的规矩"))
    press(mirror.get_by_role("radio", name="晒月亮"))
    expect(page.locator(".folded .folded > summary")).to_contain_text("改了 1 条")
    photograph(page, "form-rarer")
    page.locator("[data-rule=lower_jing]").scroll_into_view_if_needed()
    photograph(page, "form-five-values")
    assert illegible(page) == []
