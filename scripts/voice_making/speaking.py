"""Kokoro garbles a lone word and gets tones wrong. So each is said in a sentence, cut out, and given its tones."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from numpy.typing import NDArray
from parselmouth import Sound
from parselmouth.praat import call

from .words import clauses

Samples = NDArray[np.float32]

MODEL, RATE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000
_FRAME = 600
"""Samples in the model's unit of time."""
_LEAD = 3 * _FRAME
"""The sound runs about this far ahead of the predicted durations."""
_LEVEL = 0.2
"""Of the loudest 20 ms, as a root mean square."""
_LOWEST_HERTZ = 60
_DRAWN_OUT = 1.4
_TONES: dict[str, list[float]] = {
    "1": [4, 4, 4],
    "2": [-2, -2, 0.5, 4],
    "3": [-2, -5, -6, -5],
    "4": [5, 4.5, 0, -5],
    "5": [0, -3],
}
"""Semitones from the speaker's middle pitch, spread evenly over a syllable's voiced part."""


class Take(NamedTuple):
    text: str
    speaker: str
    carrier: str
    """What is said before the text, and cut off."""
    speed: float
    followed: bool
    """Whether more is said after it. At a sentence's end the model drops a nasal, and a man's voice creaks."""
    swing: float
    """How far the tones rise and fall, as a share of the full range."""


@cache
def _kokoro() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    """With each phoneme's duration as a second output."""
    model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    model.graph.output.append(onnx.ValueInfoProto(name="/encoder/Round_output_0"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    vocabulary = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return onnxruntime.InferenceSession(model.SerializeToString(), options), vocabulary


def _phonemes(text: str) -> list[str]:
    """For each syllable. A clause's last one ends with its comma."""
    spelt = [[ZHG2P.py2ipa(syllable).replace("\u032f", "") for syllable in clause] for clause in clauses(text)]
    for clause in spelt[:-1]:
        clause[-1] += ", "
    return [syllable for clause in spelt for syllable in clause]


def _loudness(samples: Samples) -> Samples:
    return np.asarray(np.sqrt(np.convolve(samples**2, np.ones(480) / 480, "same")), np.float32)


def _sequel(text: str) -> str:
    """It begins with a stop, which leaves a gap to cut in, made where a closing nasal is."""
    return "给你" if clauses(text)[-1][-1][:-1].endswith("ng") else "对吧"


def say(take: Take, speakers: Path) -> Samples:
    (session, vocabulary), syllables = _kokoro(), _phonemes(take.text)
    carrier = "".join(_phonemes(take.carrier)) + ": "
    sequel = " " + "".join(_phonemes(_sequel(take.text))) if take.followed else ""
    sounds = carrier + "".join(syllables) + sequel + "."
    style = np.fromfile(speakers / f"{take.speaker}.bin", "f4").reshape(-1, 1, 256)[len(sounds) - 1]
    ids = [[0, *(vocabulary[sound] for sound in sounds), 0]]
    sentence, frames = session.run(None, {"input_ids": ids, "style": style, "speed": np.array([take.speed], "f4")})
    sentence, starts = sentence.ravel(), _FRAME * np.maximum(frames.ravel(), 1).cumsum().astype(int)
    level, ends = _loudness(sentence), len(carrier) + np.cumsum([len(each) for each in syllables])

    def gap(early: int, late: int) -> int:
        return early + int(level[early:late].argmin())

    opening = gap(starts[len(carrier) - 2] - _FRAME, starts[len(carrier) - 1])
    closing = gap(starts[ends[-1]] - _LEAD, starts[ends[-1] + 1]) if take.followed else len(sentence)
    first, last = opening + np.flatnonzero(level[opening:closing] > level[opening:closing].max() / 50)[[0, -1]]
    middle = call(Sound(sentence, RATE).to_pitch(), "Get quantile", 0, 0, 0.5, "Hertz")
    tones = [syllable[-1] for clause in clauses(take.text) for syllable in clause]
    joins = (starts[ends[:-1]] - _LEAD - first) / RATE
    word = _with_tones(Sound(sentence[first:last], RATE), tones, joins, middle, take)
    faded = word * np.interp(np.arange(len(word)), [0, 120, len(word) - 1200, len(word)], [0, 1, 1, 0])
    return np.asarray(faded * _LEVEL / _loudness(word).max(), np.float32)


def _with_tones(word: Sound, tones: list[str], joins: NDArray[np.float64], middle: float, take: Take) -> Samples:
    """A last syllable that was followed is also drawn out, as it is when it stands alone."""
    pitch = word.to_pitch(0.01, _LOWEST_HERTZ)
    voiced = pitch.xs()[pitch.selected_array["frequency"] > 0]
    syllables = np.split(voiced, np.searchsorted(voiced, joins))
    melody, pace = (call(f"Create {tier}", "tier", 0, word.duration) for tier in ("PitchTier", "DurationTier"))
    for tone, times in zip(tones, syllables, strict=True):
        if len(times) > 4:
            moments = np.quantile(times, np.linspace(0.1, 0.9, len(_TONES[tone])))
            for moment, step in zip(moments, _TONES[tone], strict=True):
                call(melody, "Add point", moment, middle * 2 ** (take.swing * step / 12))
    for moment, stretch in zip(syllables[-1][:7:6], (1, _DRAWN_OUT if take.followed else 1), strict=False):
        call(pace, "Add point", moment, stretch)
    manipulation = call(word, "To Manipulation", 0.01, _LOWEST_HERTZ, 600)
    call([melody, manipulation], "Replace pitch tier")
    call([pace, manipulation], "Replace duration tier")
    return np.asarray(call(manipulation, "Get resynthesis (overlap-add)").values[0], np.float32)
