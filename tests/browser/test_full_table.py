import pytest
from playwright.sync_api import expect

from nanchang.game.tiles import NAMES
from tests.browser.playing import press
from tests.browser.screens import SCREENS, photograph
from tests.browser.staging import StagedTable, any_snapshot

FAULTS = """() => {
    const pieces = [...document.querySelectorAll(
        ".stage .tile, .backs, .wind, .plate-words, .wall-count, .jing-label, .corner button, .prompt button, .caption"
    )].map((element) => ({ element, box: element.getBoundingClientRect() }));
    const name = ({ element }) => `${element.closest(".region").className} ${element.className}`;
    const beyond = (box, area) =>
        Math.max(area.left - box.left, box.right - area.right, area.top - box.top, box.bottom - area.bottom) > 0.6;
    const faults = [];
    pieces.forEach((piece, index) => {
        const { element, box } = piece;
        if (beyond(box, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`off the screen: ${name(piece)}`);
        if (beyond(box, element.closest(".region").getBoundingClientRect())) faults.push(`spills: ${name(piece)}`);
        for (const other of pieces.slice(0, index)) {
            const width = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
            const height = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
            if (width > 0.6 && height > 0.6 && !other.element.contains(element))
                faults.push(`${name(piece)} overlaps ${name(other)}`);
        }
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""

SIZES = {
    **SCREENS,
    "small-upright": {**SCREENS["upright"], "viewport": {"width": 320, "height": 500}},
    "tall-upright": {**SCREENS["upright"], "viewport": {"width": 412, "height": 860}},
    "small-sideways": {**SCREENS["sideways"], "viewport": {"width": 667, "height": 300}},
    "tablet": {**SCREENS["sideways"], "viewport": {"width": 1024, "height": 700}},
}
EVERY_CLAIM = ["chow 345s", "chow 456s", "chow 567s", "pung 5s", "kong 5s", "win", "pass"]


def option(action):
    verb, _, tiles = action.partition(" ")
    return {"action": action, "verb": verb, "tiles": [number + tiles[-1] for number in tiles[:-1]]}


def full_table(own_melds, discards=16, **rules):
    snapshot = any_snapshot(hints=True, rules={"look_back": True, "overlord": "plus_ten", **rules})
    deal, hand = snapshot["deal"], snapshot["you"]["hand"]
    for index, seat in enumerate(deal["seats"]):
        melds = 4 if index else own_melds
        seat["melds"] = [[NAMES[4 * index + meld]] * 4 for meld in range(melds)]
        feeder = (index + 1) % len(deal["seats"])
        seat["fed"] = [{"seat": feeder, "tile": meld[0]} for meld in seat["melds"]]
        seat["discards"] = [NAMES[(9 * index + 2 * turn) % 34] for turn in range(discards)]
        seat["concealed"] = 13 - 3 * melds
        snapshot["room"]["seats"][index]["score"] = [-128, 256, -7, -121][index]
    latest = deal["seats"][-1]["discards"][-1]
    deal |= {
        "plays": 80,
        "wall": 1,
        "latest_tile": latest,
        "last_play": {"seat": len(deal["seats"]) - 1, "verb": "discard", "tiles": [latest]},
    }
    hand["tiles"] = hand["tiles"][: 13 - 3 * own_melds]
    return snapshot


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_or_overlaps_on_a_full_table(visit, size, locale):
    page = visit("/", SIZES[size], locale, reduced_motion="reduce")
    waiting = full_table(own_melds=4)
    hand = waiting["you"]["hand"]
    hand["waits_after"] = {
        hand["drawn"]: [
            {"tiles": [[tile, 2] for tile in NAMES[start:end]], "patterns": ["plain"], "gain": 79 - start}
            for start, end in [(0, 2), (2, 9), (9, 12)]
        ]
    }
    table = StagedTable(page, waiting)
    press(page.locator(".held").last)
    expect(page.locator(".waits .tile")).to_have_count(12)
    expect(page.locator(".river .tile")).to_have_count(64)
    expect(page.locator(".meld")).to_have_count(16)
    page.wait_for_timeout(100)
    photograph(page, f"full-{locale}")
    assert page.evaluate(FAULTS) == []

    claiming = full_table(own_melds=0)
    claiming["deal"] |= {"turn": 3, "offer": {"seat": 3, "tile": "5s", "by": "discard"}}
    claiming["you"]["hand"] |= {
        "drawn": None,
        "options": [option(action) for action in EVERY_CLAIM],
        "win": {"way": "discard", "patterns": ["seven_stars", "german"], "gain": 69},
    }
    table.send(claiming)
    expect(page.locator(".call-button:enabled")).to_have_count(7)
    photograph(page, f"claims-{locale}")
    assert page.evaluate(FAULTS) == []
    if size in SCREENS:
        assert page.locator(".held").first.bounding_box()["width"] >= 44


@pytest.mark.parametrize(("players", "discards"), [(4, 16), (3, 24), (2, 42)])
def test_a_full_table_of_any_size_shows_its_level_and_names_its_buried_jing(visit, players, discards):
    page = visit("/", reduced_motion="reduce")
    StagedTable(page, full_table(4, discards, players=players, ladder="step", lower_jing="song"))
    expect(page.locator(".river .tile")).to_have_count(players * discards)
    expect(page.locator(".level")).to_have_text("1 楼")
    expect(page.locator(".jing-label").last).to_have_text("同一 首歌")
    for size in SIZES.values():
        page.set_viewport_size(size["viewport"])
        page.wait_for_function("() => document.querySelector('.stage-screen').offsetWidth === innerWidth")
        page.wait_for_timeout(100)
        photograph(page, f"full-{players}")
        assert page.evaluate(FAULTS) == []
