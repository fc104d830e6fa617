import pytest
from playwright.sync_api import expect

from nanchang.game.tiles import NAMES
from tests.browser.measuring import covered
from tests.browser.playing import press, press_button, remember
from tests.browser.screens import SIDEWAYS, UPRIGHT, photograph
from tests.browser.staging import StagedTable, any_snapshot, snapshot_of
from tests.game.positions import deal_with, play

FAULTS = """() => {
    const pieces = [...document.querySelectorAll(
        `.stage .tile:not(.stacked), .meld, .backs, .side-backs > :first-child, .plate, .compass, .bubble,
        .jing-label, .round, .corner button, .aside button, .prompt button, .caption, .waits, .your-turn`
    )].map((element) => ({ element, box: element.getBoundingClientRect() })).filter(({ box }) => box.width);
    const name = ({ element }) => [element.closest(".seat"), element.closest(".region"), element]
        .map((each) => each?.getAttribute("class")).join(" / ");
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
    for (const element of document.querySelectorAll(".plate .points, .prompt button, .caption, .bubble-words")) {
        const range = document.createRange();
        range.selectNodeContents(element.querySelector(".verb") ?? element);
        const { left, right } = range.getBoundingClientRect();
        const box = (element.closest(".plate-words, .bubble") ?? element).getBoundingClientRect();
        if (left < box.left - 0.6 || right > box.right + 0.6) faults.push(`clips its words: ${name({ element })}`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""

SMALL_CONTROLS = """(least) => [...document.querySelectorAll(".stage button")].filter((button) => {
    const { width, height } = button.getBoundingClientRect();
    return width && Math.min(width, height) < least - 0.01;
}).map((button) => `too small: ${button.className}`)"""
SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (document.querySelector(".stage-screen").offsetWidth !== innerWidth) await frame();
    for (let frames = 0; frames < 3; frames++) await frame();
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""

ENDLESS_MOMENT = """{
    const set = setTimeout;
    window.setTimeout = (then, delay) => set(then, delay >= 2200 && delay <= 3200 ? 1e6 : delay);
}"""

SIZES = [(360, 600), (390, 664), (844, 340), (1280, 720), (412, 860), (1024, 700)]
SMALLER = [(320, 500), (667, 300)]
"""Here the whole table is scaled down, its controls too."""
MOST_DISCARDS = {4: 16, 3: 24, 2: 42}
EVERY_CLAIM = ["chow 345s", "chow 456s", "chow 567s", "pung 5s", "kong 5s", "win", "pass"]


def option(action):
    verb, _, tiles = action.partition(" ")
    return {"action": action, "verb": verb, "tiles": [number + tiles[-1] for number in tiles[:-1]]}


def full_table(own_melds, players=4, **rules):
    snapshot = any_snapshot(hints=True, rules={"players": players, "look_back": True, "overlord": "plus_ten", **rules})
    deal, hand = snapshot["deal"], snapshot["you"]["hand"]
    for index, seat in enumerate(deal["seats"]):
        melds = 4 if index else own_melds
        seat["melds"] = [[NAMES[4 * index + meld]] * 4 for meld in range(melds)]
        feeder = (index + 1) % len(deal["seats"])
        seat["fed"] = [{"seat": feeder, "tile": meld[0]} for meld in seat["melds"]]
        seat["discards"] = [NAMES[(9 * index + 2 * turn) % 34] for turn in range(MOST_DISCARDS[players])]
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


def with_many_waits(snapshot):
    hand = snapshot["you"]["hand"]
    hand["waits_after"] = {
        hand["drawn"]: [
            {
                "tiles": [[tile, 2] for tile in NAMES[start:end]],
                "patterns": ["plain"],
                "gain": 79 - start,
                "way": "self_draw",
            }
            for start, end in [(0, 2), (2, 9), (9, 12)]
        ]
    }
    return snapshot


def with_claims(snapshot, actions=EVERY_CLAIM):
    thrower = len(snapshot["deal"]["seats"]) - 1
    snapshot["deal"] |= {"turn": thrower, "offer": {"seat": thrower, "tile": "5s", "by": "discard"}}
    snapshot["you"]["hand"] |= {
        "drawn": None,
        "options": [option(action) for action in actions],
        "win": {"way": "discard", "patterns": ["seven_stars", "german"], "gain": 69},
    }
    return snapshot


def thrown_by(seat, snapshot):
    deal = snapshot["deal"]
    deal["last_play"] |= {"seat": seat, "tiles": deal["seats"][seat]["discards"][-1:]}
    return snapshot


def faults_at_every_size(page, name):
    faults = []
    for width, height in SIZES + SMALLER:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        photograph(page, name)
        found = page.evaluate(FAULTS) + page.evaluate(SMALL_CONTROLS, 44 if (width, height) in SIZES else 34)
        faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
    return faults


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("zh-CN", True), ("en-GB", False), ("en-GB", True)])
@pytest.mark.parametrize("players", MOST_DISCARDS)
def test_a_full_table_fits_and_its_tiles_and_controls_have_their_sizes(visit, players, locale, large):
    page = visit("/", UPRIGHT, locale, script=remember(large=large), reduced_motion="reduce")
    name = f"{players}-{locale}{'-large' * large}"
    table = StagedTable(page, with_many_waits(thrown_by(1, full_table(4, players, ladder="step", lower_jing="song"))))
    expect(page.locator(":is(.river, .bubble) .tile[data-tile]")).to_have_count(players * MOST_DISCARDS[players])
    expect(page.locator(".meld .feeder")).to_have_count(4 * players)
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


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_the_win_is_the_largest_button_and_never_next_to_the_pass(visit, locale):
    page = visit("/", UPRIGHT, locale, reduced_motion="reduce")
    table = StagedTable(page, full_table(0))
    for others in ([], ["chow 345s"], ["pung 5s"], ["chow 345s", "chow 456s"], EVERY_CLAIM[2:5], EVERY_CLAIM[:5]):
        table.send(with_claims(full_table(0), [*others, "win", "pass"]))
        expect(page.locator(".call-button .tile")).to_have_count(3 * sum("chow" in action for action in others))
        expect(page.locator(".call-button")).to_have_count(len(others) + 2)
        for width, height in SIZES[:4]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SETTLED)
            win, passing = (page.locator(f".call-button.{verb}").bounding_box() for verb in ("win", "pass"))
            rest = [button.bounding_box() for button in page.locator(".call-button:not(.win)").all()]
            assert all(win["width"] * win["height"] > box["width"] * box["height"] for box in rest), (others, width)
            assert passing["x"] - win["x"] - win["width"] >= 44, (others, width)
            assert page.evaluate(FAULTS) == [], (others, width)


def test_the_table_shows_its_level_and_names_its_buried_jing(visit):
    page = visit()
    StagedTable(page, full_table(4, ladder="step", lower_jing="song"))
    expect(page.locator(".level")).to_have_text("1 楼")
    expect(page.locator(".jing-label").last).to_have_text("同一 首歌")


def test_large_mode_is_one_tap_away_and_is_kept(visit):
    def sizes():
        page.evaluate(SETTLED)
        return [
            page.locator(part).first.bounding_box()["height"] for part in (".held", ".position-1 .tile", ".plate bdi")
        ]

    page = visit("/", SIDEWAYS, reduced_motion="reduce")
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


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
@pytest.mark.parametrize("players", MOST_DISCARDS)
def test_a_wins_moment_and_its_settlement_fit(visit, players, locale):
    deal = deal_with({0: "CCFF", 1: "1199m1199p1199sE"}, draws="E", players=players, stake=10)
    page = visit("/", UPRIGHT, locale, reduced_motion="reduce", script=ENDLESS_MOMENT)
    table = StagedTable(page, snapshot_of(deal))
    table.send(snapshot_of(play(deal, "0 discard E, 1 win")))
    expect(page.locator(".win-hand .tile")).to_have_count(14)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        photograph(page, f"win-{players}-{locale}")
        for part in page.locator(".win-hand .set, .win-paid, .win-source").all():
            expect(part).to_be_in_viewport(ratio=0.99)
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
