"""Voice messages between Chromium and WebKit, which record in different formats."""

from statistics import median

import pytest
from playwright.sync_api import expect, sync_playwright
from selenium.webdriver import ActionChains

from tests.browser.conftest import browse as browse_in_chromium  # noqa: F401
from tests.browser.family import expect_seated
from tests.browser.playing import open_table_for_friends, remember, shared_link
from tests.browser.talking import EAR, HERTZ, WATCH, Finger, expect_microphone_closed, launch_with_microphone
from tests.engines.test_family import NO_INSTALLING, overhearing

HUM_HERTZ, BEEP_HERTZ = 150, (500, 1500)
"""What WebKit's mock microphone hears."""


@pytest.fixture
def browser(tmp_path):
    with sync_playwright() as playwright:
        yield launch_with_microphone(playwright.chromium, tmp_path)


@pytest.mark.webkit_only
def test_each_hears_what_the_other_records_through_a_relay(browse, browse_in_chromium, relay, relay_site):  # noqa: F811
    listening = NO_INSTALLING + WATCH + EAR
    holder = browse_in_chromium(relay_site.url, script=listening + remember(nickname="小雨"))
    open_table_for_friends(holder)
    guest = browse(shared_link(holder), script=listening + remember(nickname="外婆"))
    expect_seated(holder, "外婆")

    ActionChains(guest.driver).click_and_hold(guest.wait_for(".talk-button")).perform()
    guest.until(lambda: guest.count(".recorder.hearing", "3″") or guest.count(".countdown"), "three seconds of talk")
    ActionChains(guest.driver).release().perform()
    guest.until(lambda: guest.evaluate("() => tracks[0].readyState") == "ended", "the microphone to close")
    holder.wait_for_function("() => messages.length && !document.querySelector('.sounding')")
    pitches = holder.evaluate("pitches")
    assert median(pitches) == pytest.approx(HUM_HERTZ, abs=8)
    assert any(pitch == pytest.approx(beep, abs=8) for pitch in pitches for beep in BEEP_HERTZ)

    with overhearing(relay) as passed:
        finger = Finger(holder).talk()
        expect(holder.locator(".countdown")).to_be_visible()
        finger.lift()
        expect_microphone_closed(holder, 1)
        guest.until(lambda: guest.evaluate("() => pitches.length") > 10, "the guest to hear")
    assert median(guest.evaluate("() => pitches")) == pytest.approx(HERTZ, abs=8)
    seconds = guest.evaluate("() => messages[0].seconds")
    pieces = [len(message.payload) for message in passed if len(message.payload) > 5000]
    assert seconds > 9
    assert 30_000 < sum(pieces) * 10 / seconds < 60_000
