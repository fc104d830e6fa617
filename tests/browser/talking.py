"""What the tests of talk share: a finger on the button, a fake microphone, and ears inside the page."""

import re

from playwright.sync_api import expect

from nanchang.app.table.speech import HEAD, RATE
from tests.browser.screens import launch_chromium
from tests.sounds import room, vowel, wav

HERTZ = 277
"""Of the syllables that Chromium's microphone hears. No effect of the table's has this pitch."""
LASTING = """{
    const set = setTimeout;
    window.setTimeout = (then, delay) => set(then, delay >= 2800 && delay <= 9000 ? 1e6 : delay);
}"""
"""Bubbles, props and their tray stay."""
# Notes each microphone that is opened, and each voice message that starts: its length, and how many were sounding.
# It also counts the tones of the table's effects, and notes each level that those are turned to.
WATCH = """if (navigator.mediaDevices) {
    const { getUserMedia } = MediaDevices.prototype;
    window.tracks = [];
    MediaDevices.prototype.getUserMedia = async function (wish) {
        await window.permission;
        const stream = await getUserMedia.call(this, wish);
        tracks.push(...stream.getTracks());
        return stream;
    };
} {
    window.messages = [];
    window.tones = 0;
    window.tableLevels = [];
    const { createOscillator } = BaseAudioContext.prototype, { setTargetAtTime } = AudioParam.prototype;
    BaseAudioContext.prototype.createOscillator = function () {
        tones++;
        return createOscillator.call(this);
    };
    AudioParam.prototype.setTargetAtTime = function (level, ...when) {
        tableLevels.push(level);
        return setTargetAtTime.call(this, level, ...when);
    };
    let sounding = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.buffer.sampleRate === %d) {
            messages.push({ seconds: Math.round(10 * this.buffer.duration) / 10, others: sounding++ });
            this.addEventListener("ended", () => sounding--);
        }
        start.apply(this, when);
    };
}""".replace("%d", str(RATE))
# For as long as a message plays, notes the strongest pitch that goes to the speaker, and its level.
EAR = """{
    window.pitches = [];
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (next, ...rest) {
        if (next instanceof AudioDestinationNode && this.context instanceof AudioContext) {
            const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 }));
            const bins = new Float32Array(ear.frequencyBinCount);
            setInterval(() => {
                if (!document.querySelector(".sounding")) return;
                ear.getFloatFrequencyData(bins);
                const most = Math.max(...bins), hertz = bins.indexOf(most) * this.context.sampleRate / ear.fftSize;
                if (most > -40) pitches.push(hertz);
            }, 60);
        }
        return connect.call(this, next, ...rest);
    };
}"""


def launch_with_microphone(chromium, folder, **options):
    """It hears quiet syllables without end."""
    sound = folder / "syllables.wav"
    sound.write_bytes(wav(room(0.15), vowel(0.35, HERTZ, level=0.1)))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    return launch_chromium(chromium, *flags, f"--use-file-for-fake-audio-capture={sound}", **options)


def speech(seconds):
    """A staged line's fields. Its id tells `serve_clips` how long it is."""
    return {"speech": {"id": f"{round(10 * seconds):032}", "seconds": seconds}}


def serve_clips(page):
    def answer(route):
        tenths = int(route.request.url[-32:])
        version = {"X-Version": route.request.headers["x-version"]}
        route.fulfill(body=HEAD + b"\x08" * (tenths * RATE // 20), headers=version)

    page.route("**/speech/*", answer)


class Finger:
    """On a phone's talk button."""

    def __init__(self, page):
        self._page, self._touch = page, page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self):
        button = self._page.get_by_role("button", name=re.compile("按住说话|Hold to talk"))
        button.tap(trial=True)
        box = button.bounding_box()
        self._spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._send("touchStart", self._spot)
        return self

    def talk(self, seconds=1):
        """Presses, and waits until the page has counted so many seconds."""
        self.press()
        expect(self._page.locator(".recorder.hearing")).to_contain_text(
            re.compile(rf" ([{seconds}-9]″|\d (秒|s left))")
        )
        return self

    def slide(self, rise):
        self._send("touchMove", self._spot | {"y": self._spot["y"] - rise})
        return self

    def lift(self):
        self._send("touchEnd")

    def be_interrupted(self):
        self._send("touchCancel")


def expect_microphone_closed(page, times):
    page.wait_for_function(
        "(n) => tracks.length === n && tracks.every((each) => each.readyState === 'ended')", arg=times
    )
    expect(page.locator(".recorder")).to_have_count(0)


def open_chat(page):
    """By the player's own portrait, and with a key: a crowded claim puts the talk button on top of it."""
    page.get_by_role("button", name="聊天").press("Enter")
