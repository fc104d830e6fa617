import pytest
from playwright.sync_api import expect

from tests.browser.full_tables import (
    ENDLESS_MOMENT,
    EVERY_CLAIM,
    FAULTS,
    MOST_DISCARDS,
    SETTLED,
    SIZES,
    SMALL_CONTROLS,
    SMALLER,
    full_table,
    thrown_by,
    with_claims,
    with_many_waits,
)
from tests.browser.measuring import boxes, covered, out_of_sight
from tests.browser.playing import press, press_button
from tests.browser.screens import SIDEWAYS, UPRIGHT, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play


def faults_at_every_size(page, name):
    faults = []
    for width, height in SIZES + SMALLER:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        photograph(page, name)
        found = page.evaluate(FAULTS) + page.evaluate(SMALL_CONTROLS, 44 if (width, height) in SIZES else 34)
        faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
    return faults


@pytest.mark.parametrize(("players", "locale"), [(4, "zh-CN"), (3, "en-GB"), (2, "zh-CN")])
def test_a_full_table_fits_and_its_tiles_and_controls_have_their_sizes(stage, players, locale):
    page = stage(UPRIGHT, locale)
    name = f"{players}-{locale}"
    table = StagedTable(page, with_many_waits(thrown_by(1, full_table(4, players, ladder="step", lower_jing="song"))))
    expect(page.locator(":is(.river, .bubble) .tile[data-tile]")).to_have_count(players * MOST_DISCARDS[players])
    expect(page.locator(".meld .fed")).to_have_count(4 * players)
    press(page.locator(".held").last)
    expect(page.locator(".waits .tile")).to_have_count(12)
    faults = faults_at_every_size(page, f"full-{name}")

    table.send(thrown_by(players // 2, full_table(2, players)))
    expect(page.locator(".your-turn")).to_be_visible()
    faults += faults_at_every_size(page, f"turn-{name}")

    table.send(with_claims(full_table(0, players)))
    expect(page.locator(".call-button:enabled")).to_have_count(7)
    faults += faults_at_every_size(page, f"claims-{name}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("players", "locale"), [(4, "zh-CN"), (3, "zh-CN"), (2, "en-GB")])
def test_so_does_one_with_no_reserve_and_five_lower_tiles(stage, players, locale):
    page, snapshot = stage(UPRIGHT, locale), thrown_by(1, full_table(2, players, reserve=0, lower_jing="around"))
    snapshot["deal"] |= {"wall": 109, "turn": 1}
    snapshot["you"]["hand"] |= {"options": [], "drawn": None}
    StagedTable(page, snapshot)
    faults = faults_at_every_size(page, f"no-reserve-{players}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_the_win_is_the_largest_button_and_never_next_to_the_pass(stage, locale):
    page = stage(UPRIGHT, locale)
    table = StagedTable(page, full_table(0))
    for width, height in SIZES[:4]:
        page.set_viewport_size({"width": width, "height": height})
        for others in ([], ["chow 345s"], ["pung 5s"], ["chow 345s", "chow 456s"], EVERY_CLAIM[2:5], EVERY_CLAIM[:5]):
            table.send(with_claims(full_table(0), [*others, "win", "pass"]))
            expect(page.locator(".call-button .tile")).to_have_count(3 * sum("chow" in action for action in others))
            expect(page.locator(".call-button")).to_have_count(len(others) + 2)
            page.evaluate(SETTLED)
            [win], [passing] = boxes(page, ".call-button.win"), boxes(page, ".call-button.pass")
            rest = boxes(page, ".call-button:not(.win)")
            assert all(win["width"] * win["height"] > box["width"] * box["height"] for box in rest), (others, width)
            assert passing["x"] - win["x"] - win["width"] >= 44, (others, width)
            assert page.evaluate(FAULTS) == [], (others, width)


def test_the_table_shows_its_level_and_names_its_buried_jing(stage):
    page = stage()
    StagedTable(page, full_table(4, ladder="step", lower_jing="song"))
    expect(page.locator(".level")).to_have_text("1 楼")
    expect(page.locator(".jing-label").last).to_have_text("同一 首歌")


def test_large_mode_is_one_tap_away_and_is_kept(stage):
    def sizes():
        page.evaluate(SETTLED)
        return [
            page.locator(part).first.bounding_box()["height"] for part in (".held", ".position-1 .tile", ".plate bdi")
        ]

    page = stage(SIDEWAYS)
    StagedTable(
        page, snapshot_of(play(deal_with(), "0 discard, 1 discard, 2 discard"), names=["我", "舅舅", "外公", "外婆"])
    )
    usual = sizes()
    assert page.locator(".ornament:visible").count() > 0
    press_button(page, "大字大牌")
    page.reload()
    expect(page.get_by_role("button", name="大字大牌")).to_have_attribute("aria-pressed", "true")
    assert all(large > 1.08 * before for large, before in zip(sizes(), usual, strict=True))
    expect(page.locator(".ornament:visible")).to_have_count(0)


@pytest.mark.parametrize(("players", "locale"), [(4, "zh-CN"), (4, "en-GB"), (3, "zh-CN"), (2, "en-GB")])
def test_a_wins_moment_and_its_settlement_fit(stage, players, locale):
    deal = deal_with({0: "CCFF", 1: "1199m1199p1199sE"}, draws="E", players=players, stake=10)
    page = stage(UPRIGHT, locale, script=ENDLESS_MOMENT)
    table = StagedTable(page, snapshot_of(deal))
    table.send(snapshot_of(play(deal, "0 discard E, 1 win")))
    expect(page.locator(".win-hand .tile")).to_have_count(14)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        photograph(page, f"win-{players}-{locale}")
        assert out_of_sight(page, ".win-hand .set, .win-paid, .win-source") == [], width
        assert covered(page, ".win-paid, .win-source", ".win-hand .tile, .plate-words, .corner button") == [], width
        assert covered(page, ".win-paid", ".win-source") == [], width

    table.send(snapshot_of(deal, settled=True))
    press(page.locator(".win-moment"))
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in (".outcome-total .points", ".outcome-why", ".go-on"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        photograph(page, f"settlement-{players}-{locale}")
        assert covered(page, ".share-hand", ".outcome-total .points") == [], width
        assert page.locator(".page-body").evaluate("body => body.scrollWidth <= body.clientWidth"), width
