"""What the engine really sends to the speaker."""

from base64 import b64decode

import numpy as np

from scripts.client_build.deno import bundle
from tests.browser.playing import quick_table, remember
from tests.browser.test_call_sounds import CALLS, LOAD, RATE, RENDER, heard, likeness, loudness
from tests.engines.chromium import in_chromium
from tests.test_shipped_voices import HEARD

LISTEN = """{
    window.loudest = 0;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (next, ...rest) {
        if (next instanceof AudioDestinationNode) {
            const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
            const samples = new Float32Array(ear.fftSize);
            setInterval(() => {
                ear.getFloatTimeDomainData(samples);
                loudest = samples.reduce((most, sample) => Math.max(most, sample), loudest);
            }, 100);
        }
        return connect.call(this, next, ...rest);
    };
}"""
# For each clip: when its sound begins, how long that lasts, and its energy.
MEASURE = """async ([source, words]) => {
    const { shippedClip } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const measures = [];
    for (const [voice, word] of words) {
        const clip = await shippedClip(word, voice), samples = clip.getChannelData(0);
        const loud = (sample) => Math.abs(sample) > 0.02, first = samples.findIndex(loud);
        const energy = samples.reduce((sum, sample) => sum + sample * sample, 0);
        measures.push([first, samples.findLastIndex(loud) - first, energy].map((each) => each / clip.sampleRate));
    }
    return measures;
}"""


def test_the_table_is_heard_once_it_has_been_pressed(browse, server):
    page = browse(server.url, script=LISTEN + remember(table=quick_table()), animated=True)
    page.press_button("马上开打")
    page.play_until(lambda: page.evaluate("() => loudest") > 0.05)

    page.reload()
    page.wait_for(".held, .settlement")
    assert page.evaluate("() => loudest") == 0
    page.play_until(lambda: page.evaluate("() => loudest") > 0.05)


def test_every_call_sounds_as_it_does_in_chromium(browse, server):
    sources = [bundle(f"parts/sound/{name}.ts").decode() for name in ("calls", "effects", "limiter")]

    def rendered(page):
        page.evaluate(LOAD, sources)
        return [np.frombuffer(b64decode(page.evaluate(RENDER, [[call], [], RATE])), np.float32) for call in CALLS]

    sounds = rendered(browse(server.url))
    with in_chromium(server.url) as page:
        standards = rendered(page)
    for call, sound, standard in zip(CALLS, sounds, standards, strict=True):
        assert likeness(heard(sound), heard(standard)) > 0.9, call
        assert 0.7 < loudness(sound) / loudness(standard) < 1.4, call
        assert np.abs(sound).max() < 1, call
    # A limiter that has not settled swallows the first note.
    assert np.abs(sounds[CALLS.index("chow")][: RATE // 20]).max() > 0.3


def test_every_shipped_clip_is_decoded_whole_as_it_is_in_chromium(browse, server):
    given = [bundle("parts/sound/shipped.ts").decode(), [[voice, word] for voice in HEARD for word in HEARD[voice]]]
    measures = np.array(browse(server.url).evaluate(MEASURE, given))
    with in_chromium(server.url) as page:
        standards = np.array(page.evaluate(MEASURE, given))
    assert measures[:, 0].max() < 0.25 and measures[:, 1].min() > 0.1
    assert np.abs(measures[:, 1] - standards[:, 1]).max() < 0.03
    assert np.allclose(measures[:, 2], standards[:, 2], rtol=0.1)
