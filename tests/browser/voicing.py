"""What the tests of voices share: an ear inside the page, and the host's side of a player's voice."""

import json

from tests.browser.playing import press, press_button
from tests.server.clients import Person
from tests.sounds import samples_of

# Notes the length of each clip that is started, each word that is spoken, and the pitches that reach the speaker.
EAR = """
window.heard = { clips: [], spoken: [], tones: 0 };
const decoded = new WeakSet(), { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const sound = await decodeAudioData.call(this, data);
    decoded.add(sound);
    window.ondecoded?.();
    return sound;
};
const { start } = AudioBufferSourceNode.prototype, { connect } = AudioNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
    if (decoded.has(this.buffer)) heard.clips.push(Math.round(this.buffer.duration * 100) / 100);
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
SPEECH = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ localService: true, lang: "zh-CN", voiceURI: "" }],
    speak: ({ text }) => text.trim() && heard.spoken.push(text),
    cancel() {},
} });
"""


def open_voices(page):
    press_button(page, "菜单")
    press_button(page, "乡音报牌")


def close_sheet(page, name="关闭"):
    """The topmost."""
    press(page.get_by_role("button", name=name, exact=True).last)


def switch(page, label, state):
    press(page.get_by_role("radiogroup", name=label, exact=True).get_by_role("radio", name=state))


def kept_clips(server, page):
    """By word, the samples that the host holds for this page's player."""
    player = Person(server, secret=json.loads(page.evaluate("localStorage['nanchang.secret']")))
    ids = player.http.get("/api/voice").json()["clips"]
    clips = {word: samples_of(player.http.get(f"/api/clips/{clip}").content) for word, clip in ids.items()}
    player.close()
    return clips
