import re
from random import Random

from playwright.sync_api import expect

from nanchang.game.payments import net_points
from tests.browser.playing import press
from tests.browser.screens import FOUR_SIZES, SCREENS, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play, random_steps


def figures(locator):
    return [int(text.replace("−", "-")) for text in locator.all_text_contents()]


def test_the_sentence_copes_with_winning_the_hand_and_losing_on_jing(stage):
    deal = play(deal_with({1: "123m456p789s23sEE", 2: "CCCFF"}, draws="9p 4s"), "0 discard, 1 win")
    page, names = stage(), ["外公", "小明", "外婆", "舅舅"]
    table = StagedTable(page, snapshot_of(deal, 1, settled=True, names=names))
    expect(page.locator(".headline")).to_have_text("第 1/8 局，你胡了却输了")
    expect(page.locator(".outcome-why")).to_have_text("你自摸德国，赢 31 分；可是算精你输 68 分（外婆冲关）。")
    expect(page.locator(".outcome-total .points")).to_have_text("−37")
    photograph(page, "won-and-lost")

    table.send(snapshot_of(deal, 2, settled=True, names=names))
    expect(page.locator(".headline")).to_have_text("第 1/8 局，你还是赢了")
    expect(page.locator(".hand-owner")).to_have_text("小明胡的牌")


def test_the_sentence_the_parts_and_the_accounts_add_up_under_any_rules(stage):
    page, random = stage(), Random(5)
    table = StagedTable(page, snapshot_of(deal_with()))
    for number in range(2, 42):
        *_, deal = random_steps(random)
        seat, points = random.choice(deal.rules.seats), list(net_points(deal.payments, deal.rules))
        snapshot = snapshot_of(deal, seat, settled=True, deals=number)
        snapshot["room"]["serial"] = number
        table.send(snapshot)
        expect(page.locator(".headline")).to_contain_text(f"1/{number} 局")
        said = re.findall(r"([赢输]) (\d+) 分", page.locator(".outcome-why").inner_text())
        assert sum(int(size) * (1 if verb == "赢" else -1) for verb, size in said) == points[seat]
        assert sum(figures(page.locator(".outcome-parts .points"))) == points[seat]
        assert figures(page.locator(".outcome-total .points")) == [points[seat]]
        if not page.locator(".folded[open]").count():
            press(page.get_by_text("每一分是怎么算的"))
        expect(page.locator(".accounts")).to_be_visible()
        cells = figures(page.locator(".account .points"))
        assert [sum(cells[each :: len(points)]) for each in deal.rules.seats] == points


def test_the_lower_jing_are_said_to_count_on_the_dealt_hands(stage):
    deal = play(deal_with({0: "N", 1: "123m456p789s23sEE"}, draws="9p 4s"), "0 discard N, 1 win")
    page = stage()
    StagedTable(page, snapshot_of(deal, 1, settled=True))
    press(page.get_by_text("每一分是怎么算的"))
    expect(page.get_by_role("button", name=re.compile("^下精"))).to_contain_text("按起手牌算")
    expect(page.locator(".account-sum")).to_be_in_viewport()


def test_seven_pairs_are_laid_out_and_a_bots_win_is_not_its_heirs(stage):
    deal = play(deal_with({1: "1199m1199p1199sE"}, draws="5p E", jing="4m"), "0 discard, 1 win")
    snapshot = snapshot_of(deal, 1, settled=True)
    snapshot["settlement"]["players"][1] = {"name": "", "bot": "greedy"}
    snapshot["you"]["autopilot"] = True
    page = stage()
    StagedTable(page, snapshot)
    expect(page.locator(".headline")).to_contain_text("小满赢了")
    expect(page.get_by_role("button", name="托管中")).to_be_visible()
    expect(page.locator(".winner .set")).to_have_count(7)
    photograph(page, "seven-pairs")


def test_the_wilds_and_the_arithmetic_are_shown(stage):
    deal = play(deal_with({1: "123m456p78s22sCCF"}, draws="9p 1p"), "0 discard, 1 win")
    for screen in SCREENS.values():
        page = stage(screen)
        StagedTable(page, snapshot_of(deal, 1, settled=True))
        assert page.locator(".winner .stands-for").count() >= 2
        press(page.get_by_text("看看大家的牌"))
        expect(page.locator(".final-who").first).to_contain_text(re.compile("冲关.*霸王精"))
        press(page.get_by_text("每一分是怎么算的"))
        press(page.get_by_role("button", name=re.compile("^上精")))
        expect(page.locator(".account-detail")).to_contain_text(
            re.compile("三家 各付 .* 20.*正精 2 张、副精 1 张.*精分 5× 冲关 2× 霸王精 2= 20")
        )
        photograph(page, "settlement-detail")
    press(page.locator(".account-detail").get_by_role("button", name="冲关"))
    expect(page.get_by_role("dialog")).to_contain_text("冲关")


def test_the_accounts_keep_their_names_in_sight_as_they_scroll(stage):
    deal = play(deal_with({1: "123m456p78s22sCCF", 2: "NE"}, draws="9p 1p"), "0 discard, 1 win")
    page = stage()
    StagedTable(page, snapshot_of(deal, 1, settled=True))
    for summary in page.locator(".folded > summary").all():
        press(summary)
    for row in page.locator("button.account-row").all():
        press(row)
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        page.locator(".account").last.evaluate("row => row.scrollIntoView()")
        expect(page.locator("button.account-row").first).not_to_be_in_viewport()
        expect(page.locator(".account-names")).to_be_in_viewport(ratio=0.95)
        photograph(page, "accounts-scrolled")


def test_the_screen_stays_lit_until_the_match_is_over(stage):
    deal = play(deal_with({1: "123m456p789s23sEE"}, draws="9p 4s"), "0 discard, 1 win")
    lock = "window.lit = 0; navigator.wakeLock = { request: async () => (lit++, { release: () => lit-- }) }"
    page = stage(script=lock)
    table = StagedTable(page, snapshot_of(deal, settled=True))
    page.wait_for_function("() => lit === 1")
    table.send(snapshot_of(deal, settled=True, deals=1))
    page.wait_for_function("() => lit === 0")
