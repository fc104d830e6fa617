"""The calls' sounds, rendered by the browser and measured as a phone's speaker would give them."""

from base64 import b64decode
from itertools import combinations

import numpy as np
import pytest

from scripts.client_build.deno import bundle

RATE = 32_000
CALLS = ["chow", "pung", "kong", "win", "self_draw", "kong_draw", "robbed_kong", "heavenly", "draw"]
CALLS += ["breakthrough", "overlord", "follow"]
SPEAKER_HERTZ = 500, 8000

LOAD = """async (sources) => {
    const load = (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    window.sound = Object.assign({}, ...await Promise.all(sources.map(load)));
}"""
RENDER = """async ([calls, effects, rate]) => {
    const context = new OfflineAudioContext(1, 3 * rate, rate);
    // The limiter takes a moment to settle, which on a page has long passed.
    const cue = { output: sound.limiter(context), start: 0.4 };
    calls.forEach((id) => sound.CALL_SOUNDS[id](cue));
    effects.forEach((name) => sound.EFFECTS[name](cue));
    const samples = (await context.startRendering()).getChannelData(0).slice(0.4 * rate);
    return btoa(Array.from(new Uint8Array(samples.buffer), (byte) => String.fromCharCode(byte)).join(""));
}"""


@pytest.fixture(scope="module")
def render(browser):
    page = browser.new_page()
    page.evaluate(LOAD, [bundle(f"parts/sound/{name}.ts").decode() for name in ("calls", "effects", "limiter")])
    yield lambda *calls, effects=(): np.frombuffer(b64decode(page.evaluate(RENDER, [calls, effects, RATE])), np.float32)
    page.close()


def heard(samples):
    """Amplitude by 50 ms and by third of an octave, within the speaker's range."""
    frames = samples.reshape(-1, RATE // 20)
    power = np.abs(np.fft.rfft(frames)) ** 2 * 2 / frames.shape[1] ** 2
    edges = (np.geomspace(*SPEAKER_HERTZ, 13) / 20).astype(int)
    return np.sqrt(np.add.reduceat(power[:, : edges[-1]], edges[:-1], axis=1))


def likeness(one, other):
    return float((one * other).sum() / np.linalg.norm(one) / np.linalg.norm(other))


def loudness(samples):
    """Of its loudest fifth of a second."""
    return np.sqrt(np.convolve((heard(samples) ** 2).sum(axis=1), np.ones(4) / 4).max())


def test_each_call_is_like_itself_and_unlike_every_other_sound(render):
    sounds = {call: heard(render(call)) for call in CALLS}
    assert min(likeness(sounds[call], heard(render(call))) for call in CALLS) > 0.95
    sounds |= {name: heard(render(effects=[name])) for name in ("discard", "turn", "coins", "fanfare")}
    pairs = {pair: likeness(*map(sounds.get, pair)) for pair in combinations(sounds, 2)}
    # 杠开 is meant to be heard as a kong and then a self-draw.
    assert {pair: alike for pair, alike in pairs.items() if alike > 0.6}.keys() <= {
        ("kong", "kong_draw"),
        ("self_draw", "kong_draw"),
    }


@pytest.mark.parametrize("call", [*CALLS, "earthly", "first_draw"])
def test_a_call_carries_on_a_small_speaker_above_the_clack_of_a_tile(render, call):
    samples = render(call)
    in_range = (heard(samples) ** 2).sum() * (RATE // 20) / (samples**2).sum()
    assert in_range > 0.5
    assert loudness(samples) > 2 * loudness(render(effects=["discard"]))


def test_the_fanfare_waits_for_the_call_and_nothing_clips_under_it(render):
    fanfare = render(effects=["fanfare"])
    assert not fanfare[: RATE // 2].any() and loudness(fanfare) > loudness(render("win")) / 2
    assert np.abs(render("kong_draw", "breakthrough", "overlord", effects=["fanfare", "coins"])).max() < 1
