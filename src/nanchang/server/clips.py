"""What a clip of a voice must be. The page sends this one form, so no codec ever runs on the server."""

import io
import math
import wave
from array import array

from nanchang.game.errors import InputError
from nanchang.game.text import Text
from nanchang.game.tiles import NAMES
from nanchang.server.guards import TooLargeError
from nanchang.server.limits import CLIP_BYTES, CLIP_SECONDS

WORDS = frozenset(("chow", "pung", "kong", "win", "self_draw", *NAMES))
SAMPLE_RATE = 16_000
_FORM = (1, 2, SAMPLE_RATE)
"""Channels, bytes in a sample, and samples in a second."""
_FEWEST_SECONDS = 0.1
# As root mean squares of full scale. The page aims at 0.2.
_QUIETEST, _LOUDEST = 0.003, 0.35


def check_word(word: str) -> str:
    if word not in WORDS:
        raise InputError(
            "只能录吃、碰、杠、胡、自摸和牌名",
            "the word must be chow, pung, kong, win, self_draw or a tile such as 3m",
        )
    return word


def clean_clip(data: bytes) -> bytes:
    """The same sound in a new file, so that nothing else in the upload reaches other people."""
    if len(data) > CLIP_BYTES:
        raise TooLargeError(Text(f"{CLIP_BYTES // 1024} KB 的录音", f"a clip of {CLIP_BYTES // 1024} KB"))
    frames = _frames_of(data)
    _check_sound(array("h", frames))
    clean = io.BytesIO()
    with wave.open(clean, "wb") as file:
        file.setparams((*_FORM, 0, "NONE", ""))
        file.writeframes(frames)
    return clean.getvalue()


def _frames_of(data: bytes) -> bytes:
    try:
        with wave.open(io.BytesIO(data), "rb") as file:
            channels, width, rate, promised, *_ = file.getparams()
            frames = file.readframes(promised)
    # A chunk that claims to run past the end of the file raises a bare RuntimeError.
    except (wave.Error, EOFError, RuntimeError):
        raise InputError("录音不是 PCM 格式的 WAV 文件", "the clip is not a PCM WAV file") from None
    if (channels, width, rate) != _FORM:
        raise InputError(
            f"录音应是单声道、16 位、{SAMPLE_RATE} Hz，这段是 {channels} 声道、{8 * width} 位、{rate} Hz",
            f"a clip must be mono, 16-bit, {SAMPLE_RATE} Hz; this is {channels}-channel, {8 * width}-bit, {rate} Hz",
        )
    if len(frames) != promised * width:
        raise InputError("录音不完整，请再传一次", "the clip is cut short; send it again")
    return frames


def _check_sound(samples: "array[int]") -> None:
    seconds = len(samples) / SAMPLE_RATE
    if not _FEWEST_SECONDS <= seconds <= CLIP_SECONDS:
        raise InputError(
            f"录音应在 {_FEWEST_SECONDS} 到 {CLIP_SECONDS} 秒之间，这段有 {seconds:g} 秒",
            f"a clip must last from {_FEWEST_SECONDS} to {CLIP_SECONDS} seconds; this lasts {seconds:g}",
        )
    level = math.hypot(*samples) / math.sqrt(len(samples)) / 2**15
    if level < _QUIETEST:
        raise InputError("录音里没有声音", "the clip is silent")
    if level > _LOUDEST:
        raise InputError("录音太响了，会吵到别人", "the clip is too loud for other people's ears")
