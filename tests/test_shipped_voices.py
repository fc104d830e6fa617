"""The clips that ship are the very ones that the recogniser heard, and they cover what a table says."""

import hashlib
import json
import re

from nanchang.game.tiles import NAMES
from scripts.client_build.deno import WEB
from scripts.client_build.voices import FOLDER

HEARD = json.loads((FOLDER / "heard.json").read_bytes())


def test_every_clip_is_one_that_was_checked():
    checked = {entry["file"]: entry["sha256"] for entries in HEARD.values() for entry in entries.values()}
    clips = {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in FOLDER.glob("*/*")}
    assert {name: hashlib.sha256(clip).hexdigest()[:16] for name, clip in clips.items()} == checked


def test_some_voice_says_every_tile_claim_and_phrase():
    phrases = re.findall(r'\["(.+?)", ', (WEB / "parts" / "sound" / "phrases.ts").read_text("utf-8"))
    assert len(phrases) == 12
    assert {*NAMES, "chow", "pung", "kong", "win", "self_draw", *phrases} - {*HEARD["woman"], *HEARD["man"]} == set()
