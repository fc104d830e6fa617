"""What the tests of voices share: an ear inside the page, and the host's side of a player's voice."""

import json

from playwright.sync_api import expect

from scripts.client_build.voices import FOLDER
from tests.browser.playing import press, press_buttons
from tests.server.clients import Person
from tests.sounds import samples_of
from tests.test_shipped_voices import HEARD

# Notes the length of each recording that is started, a checksum of each shipped clip, and the pitches that are heard.
EAR = """
window.heard = { clips: [], shipped: [], tones: 0 };
const decoded = new WeakMap(), { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const bytes = new Uint8Array(data), sum = bytes[0] === 255 && bytes.reduce((sum, byte, at) => sum + at * byte, 0);
    const sound = await decodeAudioData.call(this, data);
    decoded.set(sound, sum);
    window.ondecoded?.();
    return sound;
};
const { start } = AudioBufferSourceNode.prototype, { connect } = AudioNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
    if (decoded.get(this.buffer)) heard.shipped.push(decoded.get(this.buffer));
    else if (decoded.has(this.buffer)) heard.clips.push(Math.round(this.buffer.duration * 100) / 100);
    start.apply(this, when);
};
const { createOscillator } = BaseAudioContext.prototype;
BaseAudioContext.prototype.createOscillator = function () {
    heard.tones++;
    return createOscillator.call(this);
};
AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
        const ear = new AnalyserNode(this.context, { fftSize: 32768, smoothingTimeConstant: 0 });
        const bins = new Float32Array(ear.frequencyBinCount);
        connect.call(this, ear);
        window.decibelsAt = (hertz) => {
            ear.getFloatFrequencyData(bins);
            return bins[Math.round(hertz * ear.fftSize / this.context.sampleRate)];
        };
    }
    return connect.call(this, target);
};
"""


def shipped(voice, word):
    """What the ear notes for that clip. Where a voice lacks a word, the other says it."""
    clip = (FOLDER / (HEARD["woman"] | HEARD["man"] | HEARD[voice])[word]["file"]).read_bytes()
    return sum(at * byte for at, byte in enumerate(clip))


def give_file(page, content, button="选录音文件"):
    with page.expect_file_chooser() as chooser:
        press(page.get_by_text(button, exact=True))
    chooser.value.set_files({"name": "录音.wav", "mimeType": "audio/wav", "buffer": content})


def open_voices(page):
    press_buttons(page, "菜单", "设置", "乡音报牌")


def close_sheet(page, name="关闭"):
    """The topmost."""
    press(page.get_by_role("button", name=name, exact=True).last)


def close_voices(page):
    """And the two sheets that led to them."""
    for _ in range(3):
        close_sheet(page)


def expect_recorded(page, *words):
    expect(page.locator(".calls-to-record .recorded")).to_have_text(list(words))


def switch(page, label, state):
    press(page.get_by_role("radiogroup", name=label, exact=True).get_by_role("radio", name=state))


def kept_clips(server, page):
    """By word, the samples that the host holds for this page's player, once the page has sent all."""
    expect(page.get_by_text("还没传到服务器")).to_have_count(0)
    player = Person(server, secret=json.loads(page.evaluate("localStorage['nanchang.secret']")))
    ids = player.http.get("/api/voice").json()["clips"]
    clips = {word: samples_of(player.http.get(f"/api/clips/{clip}").content) for word, clip in ids.items()}
    player.close()
    return clips
