"""Dragging tiles into one's own order."""

import time

from playwright.sync_api import expect

from tests.browser.playing import hand, press_button, remember
from tests.browser.screens import DESKTOP, next_frames, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, pass_all, play

SORTED = "C 1m 2m 3m 5p 5p 7p 2s 3s 7s 8s 9s E N"


def dealt():
    return deal_with({0: "123m557p23789sEC", 3: "4s"}, draws="N 9p 9m 1p 6p")


def shown(page):
    next_frames(page)
    return " ".join(hand(page))


def middle(page, index, dx=0, dy=0):
    box = page.locator(".held").nth(index).bounding_box()
    return {"x": box["x"] + box["width"] / 2 + dx, "y": box["y"] + box["height"] / 2 + dy}


class Finger:
    """It keeps its own time, so that the page sees the pauses that a test names and no others."""

    def __init__(self, page):
        self._page, self._session, self._now = page, page.context.new_cdp_session(page), time.time()

    def send(self, kind, *points, after=0.02):
        self._now += after
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", event)
        next_frames(self._page)

    def stroke(self, start, *path, after=1):
        # The page shields a spot for a moment, once what lay under a finger has changed.
        expect(self._page.locator(".tap-shield")).to_have_count(0)
        self.send("Start", start, after=after)
        for point in path:
            self.send("Move", point)
        self.send("End")

    def drag(self, index, to):
        self.stroke(middle(self._page, index), middle(self._page, to))

    def tap(self, index, after=1):
        self.stroke(middle(self._page, index), after=after)


def test_an_order_lasts_through_discards_draws_claims_and_reloads_until_it_is_sorted(stage):
    page, deal = stage(), dealt()
    table, finger = StagedTable(page, snapshot_of(deal)), Finger(page)
    assert shown(page) == SORTED
    expect(page.get_by_role("button", name="理牌")).to_have_count(0)
    finger.drag(12, 1)
    finger.drag(5, 12)
    own = "C E 1m 2m 3m 5p 7p 2s 3s 7s 8s 9s 5p N"
    assert shown(page) == own
    page.reload()
    expect(page.locator(".held")).to_have_count(14)
    assert shown(page) == own
    photograph(page, "own-order")

    finger.tap(12)
    finger.tap(12)
    assert table.actions() == ["discard 5p"]
    table.send(snapshot_of(play(deal, "0 discard 5p")))
    expect(page.locator(".held")).to_have_count(13)
    assert shown(page) == "C E N 1m 2m 3m 5p 7p 2s 3s 7s 8s 9s", (
        "the tapped 5p left, and the drawn wind joined the other"
    )

    finger.drag(12, 0)
    table.send(snapshot_of(play(deal, "1 discard, 2 discard, 3 discard 4s, 0 chow 234s")))
    expect(page.locator(".held")).to_have_count(11)
    assert shown(page) == "9s C E N 1m 2m 3m 5p 7p 7s 8s"
    expect(page.get_by_role("img", name="四条是Uncle Bartholomew打的")).to_contain_text("打")

    for _ in range(2):
        press_button(page, "理牌")
        assert shown(page) == "C 1m 2m 3m 5p 7p 7s 8s 9s E N"
        expect(page.locator(".large-button"), "a repeated tap must not switch large mode").to_have_count(0)


def test_no_drag_discards_or_leaves_a_tile_lifted_and_a_shaky_tap_is_a_tap(stage):
    page = stage()
    table, finger = StagedTable(page, snapshot_of(dealt())), Finger(page)
    start = middle(page, 9)
    for path in ([middle(page, 9, dy=-300)], [middle(page, 9, dx=60), start], [middle(page, 2)]):
        assert shown(page) == SORTED
        finger.tap(9)
        expect(page.locator(".held[aria-pressed=true]")).to_have_count(1)
        finger.stroke(start, *path)
        expect(page.locator(".held[aria-pressed=true]")).to_have_count(0)
    assert shown(page) == "C 1m 7s 2m 3m 5p 5p 7p 2s 3s 8s 9s E N"
    assert table.actions() == []
    for _ in range(2):
        finger.stroke(middle(page, 12), middle(page, 12, dx=12, dy=-12))
    assert table.actions() == ["discard E"]


def test_with_one_tap_discards_neither_a_bounce_nor_a_resting_finger_throws_a_tile(stage):
    page, deal = stage(script=remember(oneTap=True)), play(dealt(), "0 discard N")
    table, finger = StagedTable(page, snapshot_of(deal)), Finger(page)
    finger.send("Start", middle(page, 3))
    table.send(snapshot_of(pass_all(play(deal, "1 discard, 2 discard, 3 discard"))))
    expect(page.locator(".held")).to_have_count(14)
    finger.send("End")
    finger.drag(1, 10)
    finger.tap(10, after=0.1)

    resting = middle(page, 2) | {"id": 0}
    finger.send("Start", resting, after=1)
    finger.send("Move", resting | {"x": resting["x"] + 20})
    finger.send("Start", resting | {"x": resting["x"] + 20}, middle(page, 12) | {"id": 1})
    finger.send("End")
    assert table.actions() == []
    finger.tap(10)
    assert table.actions() == ["discard 1m"]


def test_a_mouse_drags_while_the_hand_changes_and_keys_move_a_tile_and_a_new_deal_is_sorted(stage):
    earlier = [{"deal": f"old {number}", "pieces": [], "thrown": None} for number in range(8)]
    page, deal = stage(DESKTOP, script=remember(handOrders=earlier)), play(dealt(), "0 discard N")
    table = StagedTable(page, snapshot_of(deal))
    first, last = middle(page, 1), middle(page, 12)
    page.mouse.move(**last)
    page.mouse.down()
    page.mouse.move(**first, steps=3)
    next_frames(page)
    assert middle(page, 11) == last, "the others make way"
    photograph(page, "dragging")
    snapshot = snapshot_of(pass_all(play(deal, "1 discard, 2 discard, 3 discard")))
    table.send(snapshot)
    expect(page.locator(".held")).to_have_count(14)
    page.mouse.up()
    assert shown(page) == "C E 1m 2m 3m 5p 5p 7p 2s 3s 7s 8s 9s 6p"
    assert page.evaluate("JSON.parse(localStorage['nanchang.handOrders']).length") == 8

    for key in ("ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        page.keyboard.press(key)
        next_frames(page)
    assert shown(page) == "C E 1m 2m 3m 5p 5p 7p 2s 3s 7s 6p 8s 9s"
    assert table.actions() == []

    snapshot["room"]["serial"] += 1
    table.send(snapshot)
    expect(page.get_by_role("button", name="理牌")).to_have_count(0)
    assert shown(page) == "C 1m 2m 3m 5p 5p 7p 2s 3s 7s 8s 9s E 6p"
