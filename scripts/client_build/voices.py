"""The shipped voices as one file: a line of JSON that gives each clip's span of the bytes that follow it.

Each span is a whole MP3, decoded by itself, so it does not matter how much of its lead a browser trims.
"""

import json
from pathlib import Path

from .deno import WEB
from .engine import write_hashed

FOLDER = WEB / "voices"


def write_voices(shared: Path) -> str:
    """Returns the file's address, from the page."""
    spans: dict[str, dict[str, tuple[int, int]]] = {}
    clips = b""
    for voice, entries in json.loads((FOLDER / "heard.json").read_bytes()).items():
        for word, entry in entries.items():
            start, clips = len(clips), clips + (FOLDER / entry["file"]).read_bytes()
            spans.setdefault(voice, {})[word] = (start, len(clips))
    return write_hashed(shared, "voices", ".bin", json.dumps(spans, separators=(",", ":")).encode() + b"\n" + clips)
