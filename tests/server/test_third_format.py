"""A backup in the third format keeps opening, on either database. Never write the sample anew."""

from pathlib import Path

import pytest

from nanchang.server.store import backups
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer
from tests.sounds import pitch_of, samples_of

SAMPLE = Path(__file__).parents[1] / "samples" / "database-format-3.db"
PLAYING = "03a52e4929bca11f3cbece528e9a3a58"


def test_the_third_formats_sample_opens_with_its_voices(database_url, person):
    backups.restore(SAMPLE, parse_url(database_url), lambda *_: None)
    with QuickServer(database_url) as server:
        ben = person(server=server, secret="2" * 32)
        assert "".join(ben.join(PLAYING).you["hand"]["tiles"]) == "3m4m9m2p3p3p8p4s8s8sNCP"
        his = {"speaker": "5fbfd62a1b19913f", "clips": {"win": "836890bc5f19eec973574c9eb8ecc37f"}}
        hosts, *others = ben.http.get(f"/api/tables/{PLAYING}/voices").json()["seats"]
        assert others == [his, None, None]
        clips = {word: ben.http.get(f"/api/clips/{clip}").content for word, clip in hosts["clips"].items()}
        pitches = {word: pitch_of(samples_of(clip)) for word, clip in clips.items()}
        assert pitches == pytest.approx({"pung": 220, "3m": 330})
