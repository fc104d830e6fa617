from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nanchang.app.table.watchers import watcher_id
from nanchang.game.errors import NanchangError
from nanchang.server import limits
from nanchang.server.clips import clean_clip
from nanchang.server.identity import player_of
from tests.quick_server import QuickServer
from tests.server.clients import gather
from tests.sounds import record, room, samples_of, vowel, wav

PUNG, WIN = wav(vowel(0.4)), wav(vowel(0.9, 330))


def clips_of(person):
    ids = person.http.get("/api/voice").json()["clips"]
    return {word: person.http.get(f"/api/clips/{clip}").content for word, clip in ids.items()}


def voices_at(person, table):
    return person.http.get(f"/api/tables/{table}/voices")


def test_a_voice_is_kept_redone_and_deleted_by_its_owner_alone(database_url, person):
    with QuickServer(database_url) as server:
        ann, ben = person(server=server), person(server=server)
        first = record(ann, "pung", WIN)["clips"]["pung"]
        record(ann, "pung", PUNG)
        kept = record(ann, "3m", WIN)["clips"]
        record(ben, "pung", WIN)
        assert ann.http.get(f"/api/clips/{first}").status_code == 404
        server.kill()
        server.start()
        assert clips_of(ann) == {"pung": PUNG, "3m": WIN}

        assert ann.http.delete("/api/voice/pung").json()["clips"] == {"3m": kept["3m"]}
        assert [each.http.get("/api/deleted-words").json() for each in (ann, ben)] == [["pung"], []]
        assert ann.http.delete("/api/voice").json()["clips"] == {}
        assert [ann.http.get(f"/api/clips/{each}").status_code for each in kept.values()] == [404, 404]
        assert clips_of(ben) == {"pung": WIN}
        record(ann, "pung", PUNG)
        assert ann.http.get("/api/deleted-words").json() == ["3m"]


def test_a_table_lists_its_voices_by_seat_and_names_no_player(family, person):
    ann, ben, chen = family(3)
    voice = record(ben, "pung", PUNG)
    record(watcher := person("路人"), "pung", WIN)
    host, friend, _ = gather([ann, ben, chen])
    listing = voices_at(watcher, host.table)
    assert listing.json() == {"seats": [None, voice, None, None]}
    assert listing.headers["cache-control"] == "no-store"
    assert voice["speaker"] not in player_of(ben.secret) + ben.secret

    clip = ann.http.get(f"/api/clips/{voice['clips']['pung']}")
    assert (clip.content, clip.headers["content-type"]) == (PUNG, "audio/wav")
    assert clip.headers["cache-control"].startswith("private, max-age")

    friend.do("leave")
    assert voices_at(ann, host.table).json() == {"seats": [None] * 4}


def test_a_muted_person_cannot_become_another_by_recording_anew(person):
    ann = person()
    speaker = record(ann, "pung", PUNG)["speaker"]
    ann.http.delete("/api/voice")
    assert record(ann, "win", WIN)["speaker"] == speaker != record(person(), "win", WIN)["speaker"]


def test_the_listing_needs_a_table_that_admits_the_listener(person):
    (host,), watcher = gather([person()], start=False), person()
    watcher.join(host.table)
    host.do("moderate", watcher=watcher_id(player_of(watcher.secret)), sanction="expelled")
    assert [voices_at(watcher, table).status_code for table in (host.table, "0" * 32, "short")] == [403, 404, 404]


@pytest.mark.parametrize(
    ("clip", "status", "cause"),
    [
        pytest.param(b"", 400, "not a PCM WAV", id="empty"),
        pytest.param(b"ID3" + bytes(999), 400, "not a PCM WAV", id="mp3"),
        pytest.param(PUNG[:20] + b"\3" + PUNG[21:], 400, "not a PCM WAV", id="floats"),
        pytest.param(PUNG[:-101], 400, "cut short", id="truncated"),
        pytest.param(wav(vowel(), channels=2), 400, "this is 2-channel", id="stereo"),
        pytest.param(wav(vowel(), width=1), 400, "8-bit", id="narrow"),
        pytest.param(wav(vowel(), rate=44100), 400, "44100 Hz", id="rate"),
        pytest.param(wav(vowel(0.05)), 400, "this lasts 0.05", id="short"),
        pytest.param(wav(vowel(2.02)), 400, "this lasts 2.02", id="long"),
        pytest.param(wav(vowel(3)), 413, "64 KB", id="large"),
        pytest.param(wav(room(1)), 400, "silent", id="silent"),
        pytest.param(wav(np.sign(vowel())), 400, "too loud", id="blaring"),
    ],
)
def test_a_bad_clip_is_refused_with_its_cause_and_the_old_one_stays(person, clip, status, cause):
    record(ann := person(), "pung", PUNG)
    response = ann.http.put("/api/voice/pung", content=clip)
    assert response.status_code == status and cause in response.json()["error"][1]
    assert clips_of(ann) == {"pung": PUNG}


def test_only_a_known_word_of_a_known_player_is_taken(person):
    ann = person()
    for method in ("PUT", "DELETE"):
        assert "such as 3m" in ann.http.request(method, "/api/voice/0m", content=PUNG).json()["error"][1]
        nobodys = ann.http.request(method, "/api/voice/pung", content=PUNG, headers={"Authorization": ""})
        assert "secret" in nobodys.json()["error"][1]


def test_the_longest_clip_is_not_mistaken_for_json_with_many_values(person):
    clip = wav(np.tile([0x1F2C, -0x1FD4], 16_000) / 2**15 + 1e-6)
    assert clip.count(b",") > limits.REQUEST_VALUES
    record(ann := person(), "win", clip)
    assert clips_of(ann) == {"win": clip}


def test_nothing_but_the_sound_is_passed_on(person):
    tag = b"LIST\x0c\0\0\0INFOmy house"
    tagged = b"RIFF" + (len(PUNG) - 8 + len(tag)).to_bytes(4, "little") + PUNG[8:36] + tag + PUNG[36:] + b"<script>"
    record(ann := person(), "pung", tagged)
    assert clips_of(ann) == {"pung": PUNG}


@given(st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=4), st.none() | st.integers(0, 60))
def test_a_spoilt_header_is_refused_or_gives_a_proper_clip(changes, length):
    spoilt = bytes(changes.get(place, byte) for place, byte in enumerate(PUNG[:44])) + PUNG[44:]
    with suppress(NanchangError):
        assert 1600 <= len(samples_of(clean_clip(spoilt[:length]))) <= len(samples_of(PUNG))


def test_changes_to_voices_are_limited_by_address(person):
    ann = person()
    statuses = (ann.http.put("/api/voice/pung", content=b"").status_code for _ in range(500))
    assert next(count for count, status in enumerate(statuses) if status == 429) >= 300
    assert record(person(), "pung", PUNG)["clips"]


def test_clips_are_set_against_the_daily_allowance_and_can_still_be_deleted(tmp_path, person):
    with QuickServer(tmp_path / "games.db", patches={"server.limits.DAILY_BYTES": 50_000}) as server:
        record(ann := person(server=server), "win", WIN)
        assert "allowance" in ann.http.put("/api/voice/pung", content=WIN).json()["error"][1]
        assert clips_of(ann) == {"win": WIN}
        assert ann.http.delete("/api/voice").json()["clips"] == {}
