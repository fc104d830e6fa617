"""Keeping a score pad by tapping it."""

import re

from playwright.sync_api import expect

from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.form import preview
from nanchang.game.terms import TERMS
from tests.app.pad.played import PLAYERS
from tests.browser.screens import UPRIGHT

MAIN, SECOND = "upper_jing.main", "upper_jing.second"
ORDINARY = {
    "winner": 1,
    "way": "discard",
    "giver": 2,
    "jing": {
        MAIN: [1, 1, 0, 0],
        SECOND: [0, 1, 0, 1],
        "lower_jing.main": [0, 0, 1, 0],
        "lower_jing.second": [1, 0, 0, 0],
    },
}
ORDINARY_POINTS = [1, 8, -3, -6]


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def sheet(page):
    return page.get_by_role("dialog")


def start(visit, rules=None, screen=UPRIGHT, locale="zh-CN", names=PLAYERS):
    page = visit("/pad", screen, locale)
    if rules:
        page.evaluate("(rules) => localStorage['nanchang.table'] = JSON.stringify({rules})", rules)
        page.reload()
    page.locator(".page-foot .primary").click()
    names = names[: (rules or {}).get("players")]
    for field, name in zip(page.locator(".pad-setup input").all(), names, strict=True):
        field.fill(name)
    sheet(page).locator(".primary").click()
    expect_totals(page, [0] * len(names))
    return page


def expect_totals(page, totals):
    expect(page.locator(".pad-totals .points")).to_have_text([f"{n:+}".replace("-", "−") if n else "0" for n in totals])


def open_form(page):
    page.locator(".page-foot .primary").click()
    page.locator(".pad-jing").wait_for()


def count(page, key, counts):
    for seat, copies in enumerate(counts):
        for _ in range(copies):
            page.locator(f'[data-count="{key}"] .pad-counter').nth(seat).click()


def pick(page, *tiles):
    for tile in tiles:
        page.locator(f'.tile-picker [data-tile="{tile}"]').click()


def tap_hand(page, hand):
    page.locator(".pad-win .pad-key").last.click()
    pick(page, hand["jing"])
    for meld in hand["melds"]:
        mode = 1 if meld[0] != meld[1] else len(meld) - 1
        sheet(page).get_by_role("radio").nth(mode).click()
        pick(page, *(meld if mode == 1 else meld[:1]))
    pick(page, *hand["tiles"], hand["tile"])


def asked(entry):
    names = PLAYERS[: entry["rules"].get("players", 4)]
    return preview(DealEntry(**{"dealer": 0} | entry), names)


def fill_feeders(page, entry):
    for question in asked(entry).asks_feeders if {"feeders", "fed"} & entry.keys() else ():
        group = page.get_by_role("group", name=question.words.zh)
        for giver, role in entry["fed"][question.seat] if question.most else ():
            button(group, re.compile(f"^{PLAYERS[giver]} ?打的{'正' if role == 'main' else '副'}精")).click()
        if not question.most and (feeder := entry["feeders"][question.seat]) is not None:
            button(group, PLAYERS[feeder]).click()


def fill(page, entry):
    """Tap an entry into the open form."""
    if entry.get("drawn"):
        button(page, "没人胡（臭庄）").click()
    else:
        page.locator(".pad-win [role=group]").first.get_by_role("button").nth(entry["winner"]).click()
        if entry["way"] not in ("self_draw", "discard"):
            button(page, re.compile("^其他胡法")).click()
            button(sheet(page), re.compile(f"^{TERMS[entry['way']].zh}")).click()
        source = entry["winner"] if entry.get("giver") is None else entry["giver"]
        page.locator(".pad-win [role=group]").nth(1).get_by_role("button").nth(source).click()
    if (shape := entry.get("shape", "plain")) != "plain":
        button(page, TERMS[shape].zh.replace("七星十三烂", "七星")).click()
    for extra in entry.get("extras", []):
        button(page, TERMS[extra].zh).click()
    for reason, tiles in entry.get("picked", {}).items():
        for tile in tiles:
            if not sheet(page).count():
                page.locator(f".pad-picked[data-reason={reason}] > button").click()
            pick(page, tile)
    for key, counts in entry["jing"].items():
        count(page, key, counts)
    if entry.get("kongs") and not page.locator(".pad-kongs").count():
        page.locator(".pad-more button").first.click()
    for kind, counts in entry.get("kongs", {}).items():
        count(page, kind, counts)
    fill_feeders(page, entry)
    for role, thrown in enumerate(entry["thrown"] if "thrown" in entry and asked(entry).asks_thrown else ()):
        for _ in range(thrown):
            button(page.locator(".pad-thrown"), "加一").nth(role).click()
    if entry.get("follow"):
        button(page, "抄庄").click()
    if hand := entry.get("hand"):
        tap_hand(page, hand)
        sheet(page).locator(".page-foot .button").click()


def save(page):
    page.locator(".pad-foot > .button").click()


def enter(page, entry):
    open_form(page)
    fill(page, entry)
    save(page)
    has_jing = any(any(entry["jing"].get(key, ())) for key in (MAIN, SECOND))
    if not (has_jing or "true_german" in entry.get("extras", ())):
        button(page, "都没有，记下").click()
    page.locator(".pad-totals").wait_for()
