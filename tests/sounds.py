"""Sounds for the tests of voices, made from arithmetic."""

import io
import wave

import numpy as np

RATE = 16_000


def vowel(seconds=0.5, hertz=220, level=0.3, rate=RATE):
    """A pitch with overtones that swells and fades, as a called word does."""
    time = np.arange(round(seconds * rate)) / rate
    tone = sum(np.sin(2 * np.pi * hertz * overtone * time) / overtone for overtone in (1, 2, 3))
    return level / 1.5 * tone * np.clip(np.minimum(time, seconds - time) / 0.03, 0, 1)


def room(seconds, level=0.001, rate=RATE):
    return np.random.default_rng(0).normal(0, level, round(seconds * rate))


def wav(*parts, rate=RATE, channels=1, width=2):
    samples = np.repeat(np.concatenate(parts), channels) * (2**31 - 1)
    frames = samples.astype("<i4").view(np.uint8).reshape(-1, 4)[:, -width:]
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, width, rate, 0, "NONE", ""))
        # Samples of one byte are unsigned.
        writer.writeframes((frames ^ 0x80 if width == 1 else frames).tobytes())
    return file.getvalue()


def samples_of(clip):
    with wave.open(io.BytesIO(clip)) as reader:
        assert reader.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(reader.readframes(reader.getnframes()), np.int16) / 2**15


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def record(person, word, clip):
    """Returns his voice as it then is."""
    return person.http.put(f"/api/voice/{word}", content=clip).raise_for_status().json()
