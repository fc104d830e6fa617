"""Large mode, measured as it is drawn. The tour in test_contrast.py measures its type on the other screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.full_tables import (
    ENDLESS_MOMENT,
    FAULTS,
    MOST_DISCARDS,
    SETTLED,
    SIZES,
    SMALL_CONTROLS,
    full_table,
    thrown_by,
    with_claims,
    with_many_waits,
)
from tests.browser.measuring import boxes, covered, out_of_sight, small_text
from tests.browser.playing import press, remember, set_large
from tests.browser.screens import UPRIGHT, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play

LARGE = remember(large=True, tipsOn=False)


def at_each_size(page, name, look, sizes=SIZES[:4]):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        if page.locator(".stage").count():
            page.evaluate(SETTLED)
        photograph(page, f"large-{name}")
        faults += [f"{name} at {width}x{height}: {fault}" for fault in small_text(page) + look()]
    return faults


def misfits(page):
    return lambda: page.evaluate(FAULTS) + page.evaluate(SMALL_CONTROLS, 44)


def test_the_measure_sees_through_a_scaled_stage_and_into_drawings(stage):
    page = stage(UPRIGHT | {"viewport": {"width": 320, "height": 500}}, script=LARGE)
    StagedTable(page, full_table(0))
    assert "15.0 px: 全桌" in small_text(page)
    set_large(page, False)
    assert any(fault.endswith("px: 东") for fault in small_text(page))


def test_the_offer_the_latest_discard_and_the_jing_are_half_as_big_again(stage):
    page = stage()
    table = StagedTable(page, full_table(0))

    def widths(large):
        set_large(page, large)
        page.evaluate(SETTLED)
        return [boxes(page, part)[0]["width"] for part in (".latest", ".upper-jing .tile", ".jing-row + * .tile")]

    for serial, snapshot in enumerate([with_claims(full_table(0)), thrown_by(0, full_table(0, 3))], 2):
        snapshot["room"]["serial"] = serial
        table.send(snapshot)
        expect(page.locator(f".position-{3 if snapshot['deal']['offer'] else 0} .latest")).to_be_visible()
        for width, height in SIZES[:4]:
            page.set_viewport_size({"width": width, "height": height})
            usual, large = widths(False), widths(True)
            assert all(after >= 1.5 * before for before, after in zip(usual, large, strict=True)), (usual, large)
            row = 7 if width < height else 14
            assert row * boxes(page, ".held")[0]["width"] > 0.95 * width, "the hand fills the screen's width"


@pytest.mark.parametrize(("players", "locale"), [(4, "zh-CN"), (4, "en-GB"), (3, "zh-CN"), (2, "en-GB")])
def test_a_full_table_fits_with_no_small_text_and_nothing_out_of_reach(stage, players, locale):
    page, name = stage(UPRIGHT, locale, script=LARGE), f"{players}-{locale}"
    snapshot = with_many_waits(thrown_by(1, full_table(4, players, ladder="step", lower_jing="song")))
    snapshot["room"] |= {"since": 1000, "deadline": 1040}
    snapshot["room"]["seats"][1]["online"] = False
    table = StagedTable(page, snapshot)
    press(page.locator(".held").last)
    expect(page.locator(".waits")).to_contain_text("12")
    faults = at_each_size(page, f"full-{name}", misfits(page), SIZES)

    press(page.locator(".waits"))
    expect(page.locator(".all-waits .tile")).to_have_count(12)
    faults += at_each_size(page, f"waits-{name}", lambda: covered(page, ".all-waits", ".held, .latest, .jing-panel"))
    press(page.locator(".overview-button"))
    expect(page.locator(".whole-discards .tile")).to_have_count(players * MOST_DISCARDS[players])
    expect(page.get_by_role("dialog")).to_contain_text("小姨父的大儿子小明")
    photograph(page, f"large-overview-{name}")
    faults += small_text(page)
    page.keyboard.press("Escape")

    table.send(with_claims(full_table(0, players)))
    expect(page.locator(".call-button:enabled")).to_have_count(7)
    faults += at_each_size(page, f"claims-{name}", misfits(page), SIZES)
    assert not faults, "\n".join(faults)


def test_a_hint_on_a_discard_leaves_the_others_discards_in_sight(stage):
    page, deal = stage(UPRIGHT, script=remember(large=True)), deal_with({0: "124578m1245p12sE"}, draws="9s")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    press(page.locator(".corner button").first)
    table.advise(deal)
    expect(page.locator(".hints")).to_be_visible()
    assert not at_each_size(
        page, "coach", lambda: covered(page, ".hints", ".held, .jing-panel, .corner button, .river .tile")
    )


@pytest.mark.parametrize(("players", "locale"), [(4, "zh-CN"), (4, "en-GB"), (3, "en-GB")])
def test_a_claim_a_hint_a_win_and_its_settlement(stage, players, locale):
    page, name = stage(UPRIGHT, locale, script=remember(large=True) + ENDLESS_MOMENT), f"{players}-{locale}"
    deal = deal_with({0: "123m456p23s78sEEC", players - 1: "4s"}, draws="9p", dealer=players - 1, players=players)
    table = StagedTable(page, snapshot_of(play(deal, f"{players - 1} discard 4s"), hints=True))
    expect(page.locator(".call-button.win:enabled")).to_be_visible()
    faults = at_each_size(page, f"offer-{name}", misfits(page))

    press(page.locator(".corner button").first)
    table.advise(deal)
    expect(page.locator(".hints")).to_be_visible()
    faults += at_each_size(page, f"reasons-{name}", lambda: covered(page, ".hints", ".held, .latest, .call-button"))
    press(page.locator(".hints > button"))
    faults += at_each_size(page, f"hint-{name}", misfits(page))

    table.send(snapshot_of(play(deal, "0 win")))
    expect(page.locator(".win-hand .tile")).to_have_count(14)
    faults += at_each_size(
        page,
        f"win-{name}",
        lambda: (
            out_of_sight(page, ".win-hand .set, .win-paid, .win-source")
            + covered(page, ".win-paid", ".win-hand .tile, .win-source")
        ),
    )

    table.send(snapshot_of(deal, settled=True))
    press(page.locator(".win-moment"))
    expect(page.locator(".go-on")).to_be_visible()
    faults += at_each_size(
        page,
        f"settlement-{name}",
        lambda: (
            out_of_sight(page, ".outcome-total .points, .outcome-others .points, .go-on")
            + covered(page, ".page-foot", ".outcome-others .points")
        ),
    )
    assert not faults, "\n".join(faults)
