"""Recording a voice, with Chromium's fake microphone and from files."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    open_table_for_friends,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    shared_link,
    showing,
)
from tests.browser.screens import HOST, SIDEWAYS, UPRIGHT, launch_chromium, photograph
from tests.browser.voicing import EAR, close_sheet, close_voices, give_file, kept_clips, open_voices
from tests.sounds import RATE, pitch_of, room, vowel, wav

CALLS = ["chow", "pung", "kong", "win", "self_draw"]
HERTZ = 277
"""Of the word that the microphone hears. No effect of the table's has this pitch."""
SMALL = {**UPRIGHT, "viewport": {"width": 360, "height": 600}}
WECHAT = "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/86.0.4240.99 Mobile MicroMessenger/8.0"
# With no prompt for a person to answer, the headless browser can only allow the microphone to all or to none.
DENY = "if (location.host) navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', '%s'));"
KEEP_STREAMS = """if (location.host) {
    const { mediaDevices: devices } = navigator, open = devices.getUserMedia.bind(devices);
    window.streams = [];
    // As on an iPhone, where hearing a word played back would otherwise bar the next.
    navigator.audioSession = { type: "auto" };
    devices.getUserMedia = async (wish) => {
        if (navigator.audioSession.type === "playback") throw new DOMException("", "InvalidStateError");
        return streams[streams.length] = await open(wish);
    };
}"""


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    """Its microphone hears one word each time that it is opened."""
    word = tmp_path_factory.mktemp("microphone") / "word.wav"
    word.write_bytes(wav(room(0.8), vowel(0.6, HERTZ), room(8)))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with launch_chromium(browser.browser_type, *flags, f"--use-file-for-fake-audio-capture={word}") as listening:
        yield listening


@pytest.fixture
def lobby(server, browse):
    """A lobby of one's own, by default at the address where a microphone is allowed."""

    def open_lobby(host="127.0.0.1", screen=UPRIGHT, script="", **options):
        choices = remember(table=quick_table(deals=16, rules={"players": 2}), nickname="外婆")
        address = f"http://{host}:{server.port}"
        page = browse(address, screen, script=EAR + choices + script, service_workers="block", **options)
        open_table_for_friends(page)
        return page

    return open_lobby


def at_first_word(page):
    open_voices(page)
    press_button(page, "录我的声音")
    return page


def test_a_friend_on_plain_http_hears_the_calls_that_were_spoken_into_the_microphone(lobby, server, visit):
    server.kill()
    server.start(short_deals=True, players=2)
    host = lobby(script=KEEP_STREAMS)
    friend = visit(shared_link(host), script=EAR + remember(nickname="小明"))
    at_first_word(host)
    for word in CALLS:
        expect(host.locator(".voice-step")).to_have_attribute("data-word", word)
        press_button(host, "开始录音")
        press_button(host, "保存")
    expect(host.get_by_text("我的喊牌 5/5")).to_be_visible()
    assert host.evaluate("streams.map((stream) => stream.active)") == [False] * 5
    clips = kept_clips(server, host)
    assert clips.keys() == set(CALLS)
    for clip in clips.values():
        assert 0.3 < len(clip) / RATE < 1.1 and pitch_of(clip) == pytest.approx(HERTZ, abs=4)
    close_voices(host)

    # A page makes no sound until it has been touched.
    press(friend.locator(".lobby-settings h3, .page-head h1").first)
    friend.evaluate(f"window.peak = -200; setInterval(() => peak = Math.max(peak, decibelsAt({HERTZ})), 40)")
    press(host.locator(".start"))
    play_until(lambda: friend.evaluate("heard.clips.length"), host, friend)
    assert friend.evaluate("heard.clips[0]") in [round(len(clip) / RATE, 2) for clip in clips.values()]
    friend.wait_for_function("() => peak > -35")


@pytest.mark.parametrize(
    ("failure", "cause"), [("NotAllowedError", "权限"), ("NotFoundError", "没找到麦克风"), ("NotReadableError", "通话")]
)
def test_a_microphone_that_fails_says_why_and_a_file_serves(lobby, server, failure, cause):
    page = at_first_word(lobby(script=DENY % failure))
    press_button(page, "开始录音")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    give_file(page, wav(vowel()))
    press_button(page, "保存")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "pung")
    assert kept_clips(server, page).keys() == {"chow"}


def test_closing_the_sheet_closes_the_microphone(lobby, server):
    page = at_first_word(lobby(script=KEEP_STREAMS))
    press_button(page, "开始录音")
    page.wait_for_function("() => streams.length")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !streams[0].active")
    assert kept_clips(server, page) == {}


def test_files_of_any_form_are_trimmed_to_the_word_and_brought_to_one_level(lobby, server):
    knock = np.sign(room(0.01)) * 0.8
    files = {
        "chow": wav(room(2, rate=44100), vowel(level=0.9, rate=44100), room(3, rate=44100), rate=44100, channels=2),
        "pung": wav(room(1, rate=48000), vowel(level=0.03, rate=48000), rate=48000, width=3),
        "kong": wav(vowel(rate=8000), rate=8000, width=1),
        "win": wav(knock, room(0.2), vowel(), room(1), vowel(0.1, 900, 0.1), room(1), knock),
        "self_draw": wav(np.concatenate([np.zeros(RATE), vowel(), np.zeros(RATE)]) + room(2.5, 0.02) + 0.2),
    }
    page = at_first_word(lobby(HOST))
    expect(page.get_by_text("不是 https")).to_be_visible()
    for word, content in files.items():
        expect(page.locator(".voice-step")).to_have_attribute("data-word", word)
        give_file(page, content)
        press_button(page, "保存")
    expect(page.get_by_text("我的喊牌 5/5")).to_be_visible()
    clips = kept_clips(server, page)
    assert clips.keys() == files.keys()
    for word, clip in clips.items():
        assert 0.49 <= len(clip) / RATE <= 0.7 and pitch_of(clip) == pytest.approx(220, abs=3), word
        assert np.sqrt((clip**2).sum() / (0.5 * RATE)) == pytest.approx(0.2, abs=0.02), word


def test_a_bad_file_names_the_cause_and_a_lost_connection_loses_no_take(lobby, server):
    page = at_first_word(lobby(HOST))
    give_file(page, wav(vowel(0.9), room(0.2), vowel(0.9), room(1)))
    for content, cause in [
        (b"", "读不出"),
        ("这不是录音".encode(), "读不出"),
        (wav(room(3)), "没听到"),
        (wav(vowel(0.004)), "没听到"),
        (wav(vowel(3.4)), "有 3.4 秒"),
        (wav(vowel(), room(31)), "超过了 30 秒"),
        (bytes(5 * 2**20 + 1), "最多 5 MB"),
    ]:
        give_file(page, content, "换个文件")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    close_sheet(page)
    press_button(page, "取消")
    server.kill()
    press_button(page, "保存")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "pung")
    expect(page.get_by_text("还没传到服务器")).to_be_attached()
    server.start()
    assert 1.95 < len(kept_clips(server, page)["chow"]) / RATE <= 2


def test_a_word_is_heard_redone_and_deleted_in_wechat_even_with_sound_off(lobby, server):
    page = at_first_word(lobby(HOST, SMALL, remember(muted=True), user_agent=WECHAT))
    photograph(page, "voice-wechat")
    press_button(page, "跳过")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "pung")
    give_file(page, wav(vowel(0.3)), "打开录音机")
    press_button(page, "保存")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "kong")
    close_sheet(page)
    press(page.get_by_text("我的牌名 0/34"))
    press_button(page, "白板，还没录")
    give_file(page, wav(vowel(0.4)))
    press_button(page, "保存")
    expect(page.get_by_role("button", name="白板，已录")).to_be_visible()

    press_button(page, "碰，已录")
    page.wait_for_function("() => heard.clips.join() === '0.3,0.4,0.3'")
    give_file(page, wav(vowel(0.8)), "重录")
    press_button(page, "保存")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "kong")
    close_sheet(page)
    assert {word: len(clip) / RATE for word, clip in kept_clips(server, page).items()} == {"pung": 0.8, "P": 0.4}

    press_button(page, "碰，已录")
    press_button(page, "删掉")
    press(page.get_by_role("dialog", name="删掉“碰”的录音？").get_by_role("button", name="删掉"))
    expect(page.get_by_text("我的喊牌 0/5")).to_be_visible()
    assert kept_clips(server, page).keys() == {"P"}
    close_sheet(page)
    press_button(page, "删掉我的全部录音")
    press_button(page, "删掉")
    expect(page.get_by_text("我的牌名 0/34")).to_be_visible()
    assert kept_clips(server, page) == {}


@pytest.mark.parametrize("screen", [UPRIGHT, SMALL, SIDEWAYS], ids=["upright", "small", "sideways"])
def test_a_word_and_its_buttons_fit_the_screen_at_every_step(lobby, screen):
    def check(step):
        photograph(page, f"voice-{step}")
        assert page.locator(".sheet-body").last.evaluate("body => body.scrollHeight <= body.clientHeight"), step

    page = lobby(screen=screen)
    open_voices(page)
    expect(page.get_by_text("我的喊牌 0/5")).to_be_visible()
    photograph(page, "voice-list")
    press(page.get_by_text("我的牌名 0/34"))
    press_button(page, "三万，还没录")
    check("ready")
    press_button(page, "开始录音")
    expect(page.get_by_role("button", name="说完了")).to_be_visible()
    check("listening")
    expect(page.get_by_role("button", name="保存")).to_be_visible()
    give_file(page, wav(vowel(3)))
    expect(page.get_by_role("alert")).to_be_visible()
    check("refused")
    press_button(page, "保存")
    expect(page.locator(".voice-step")).to_have_attribute("data-word", "4m")
    close_sheet(page)
    photograph(page, "voice-tiles")


def test_a_word_recorded_on_the_static_site_is_at_stake_and_heard_against_bots(site, browse):
    page = browse(site.url, script=EAR + remember(table=quick_table()))
    press_button(page, "马上开打")
    play_until(showing(page, ".your-turn"), page)
    tile = page.locator(".held").first
    name = tile.get_attribute("aria-label").split(", ")[0]
    open_voices(page)
    press(page.get_by_text("我的牌名 0/34"))
    press_button(page, f"{name}，还没录")
    give_file(page, wav(vowel(0.4)))
    press_button(page, "保存")
    expect(page.get_by_text("我的牌名 1/34")).to_be_attached()
    page.reload()
    play_until(showing(page, ".your-turn"), page)
    press(tile)
    page.wait_for_function("() => heard.tones")
    play_until(lambda: not page.locator(".held[aria-pressed=true]").count(), page)
    page.wait_for_function("() => heard.clips.join() === '0.4'")
    page.goto(site.url)
    press_button(page, "设置")
    expect(page.get_by_text("录音可能被清掉")).to_be_visible()
