"""The form of a voice message's clip, which `web/core/speech.ts` packs."""

from math import ceil

from nanchang.game.errors import InputError

RATE = 11_025
LONGEST_SECONDS = 15
HEAD = b"NCS\x01"
LARGEST_BYTES = len(HEAD) + ceil(LONGEST_SECONDS * RATE / 2)
KEPT_SECONDS = 300


def check_clip(clip: bytes) -> None:
    """Any bytes after the head are sound, so this is the whole check."""
    if len(clip) > LARGEST_BYTES:
        raise InputError(
            f"语音太长了，最多 {LONGEST_SECONDS} 秒", f"that is too long: {LONGEST_SECONDS} seconds at most"
        )
    if not clip.startswith(HEAD) or clip == HEAD:
        raise InputError("这不是一段语音", "that is not a voice message")


def seconds_in(size: int) -> float:
    """Of a clip of so many bytes, to a tenth."""
    return max(0.1, round(2 * (size - len(HEAD)) / RATE, 1))
