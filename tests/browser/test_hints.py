import re

from playwright.sync_api import expect

from tests.browser.playing import hand, play_until, press, press_button, quick_table, remember, showing
from tests.browser.screens import SIDEWAYS, photograph


def hints_compare_discards(page):
    """Now and then only one discard is sound, or the advice is a jing, which asks first, or no discard at all."""
    held = hand(page)
    press_button(page, "提示")
    expect(page.locator(".hints li").first).to_be_visible()
    assert hand(page) == held
    plain = page.locator(".held[aria-pressed=true]:not(:has([data-mark]))")
    return page.locator(".hints li").count() > 1 and plain.count() and not page.locator(".calls").count()


def test_a_hint_against_masters_gives_worth_and_reasons_and_leaves_the_hand_in_sight(visit):
    page = visit(script=remember(table=quick_table()))
    press(page.get_by_role("radio", name="高手"))
    press_button(page, "马上开打")
    play_until(showing(page, ".your-turn"), page)
    while not hints_compare_discards(page):
        held = hand(page)
        play_until(lambda held=held: showing(page, ".your-turn")() and hand(page) != held, page)
    expect(page.locator(".tag")).to_have_text(["高手"] * 3)

    expect(page.locator(".hints li").first).to_have_text(re.compile(r"打.+：.+[+−]\d+\.\d"))
    worths = [float(text.replace("−", "-")) for text in page.locator(".hints .points").all_inner_texts()]
    assert worths == sorted(worths, reverse=True)
    for viewport in (page.viewport_size, SIDEWAYS["viewport"]):
        page.set_viewport_size(viewport)
        expect(page.locator(".upright" if viewport["width"] < 400 else ".sideways")).to_be_visible()
        photograph(page, "hint")
        panel = page.locator(".hints").bounding_box()
        assert panel["y"] + panel["height"] < page.locator(".hand").bounding_box()["y"]

    press(page.locator(".held[aria-pressed=true]"))
    expect(page.locator(".hints")).to_have_count(0)
