"""The most crowded tables that can be, and the measure of whether they fit."""

from nanchang.game.tiles import NAMES
from tests.browser.staging import any_snapshot

FAULTS = """() => {
    const pieces = [...document.querySelectorAll(
        `.stage .tile:not(.stacked, button.waits *), .meld, .backs, .side-backs > :first-child, .plate, .compass,
        .bubble, .jing-label, .round, .overview-button, .corner button, .aside button, .prompt button, .caption,
        .waits, .your-turn`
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
    for (const tag of document.querySelectorAll(".feeder")) {
        if (!/打|fed/.test(tag.innerText)) faults.push("a feeder's face has no word");
        else if (tag.querySelector("b").offsetWidth > tag.offsetWidth + 1) faults.push("a feeder's word spills");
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
MORE_WITH_NO_RESERVE = 34
EVERY_CLAIM = ["chow 345s", "chow 456s", "chow 567s", "pung 5s", "kong 5s", "win", "pass"]


def option(action):
    verb, _, tiles = action.partition(" ")
    return {"action": action, "verb": verb, "tiles": [number + tiles[-1] for number in tiles[:-1]]}


def full_table(own_melds, players=4, **rules):
    snapshot = any_snapshot(hints=True, rules={"players": players, "look_back": True, "overlord": "plus_ten", **rules})
    deal, hand = snapshot["deal"], snapshot["you"]["hand"]
    most = MOST_DISCARDS[players] + (-(-MORE_WITH_NO_RESERVE // players) if rules.get("reserve") == 0 else 0)
    for index, seat in enumerate(deal["seats"]):
        melds = 4 if index else own_melds
        seat["melds"] = [[NAMES[4 * index + meld]] * 4 for meld in range(melds)]
        feeder = (index + 1) % len(deal["seats"])
        seat["fed"] = [{"seat": feeder, "tile": meld[0]} for meld in seat["melds"]]
        seat["discards"] = [NAMES[(9 * index + 2 * turn) % 34] for turn in range(most)]
        seat["concealed"] = 13 - 3 * melds
        snapshot["room"]["seats"][index]["score"] = [-128, 256, -7, -121][index]
    latest = deal["seats"][-1]["discards"][-1]
    deal |= {
        "plays": 80,
        "wall": 1,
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
