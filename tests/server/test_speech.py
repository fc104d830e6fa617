"""Voice messages at a host."""

import sqlite3
import time
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import func, select

from nanchang.app.table.speech import HEAD, KEPT_SECONDS, LARGEST_BYTES, RATE
from nanchang.server.store import backups, schema, speech
from nanchang.server.store.database import Database, parse_url
from tests.quick_server import QuickServer
from tests.server.circles import Circle
from tests.server.clients import eventually, gather

CLIP = HEAD + Random(1).randbytes(RATE)
"""Two seconds."""


def upload(tab, clip=CLIP):
    return tab.person.http.post(f"/api/tables/{tab.table}/speech", content=clip)


def speak(tab, clip=CLIP):
    tab.do("speak", name="路人", id=(clip_id := upload(tab, clip).raise_for_status().json()["id"]))
    return clip_id


def fetch(person, table, clip_id):
    return person.http.get(f"/api/tables/{table}/speech/{clip_id}")


def test_a_message_is_heard_as_it_was_said_and_its_length_comes_from_its_bytes(family):
    ann, ben = gather(family(2), start=False)
    # Sound is no JSON, so its commas are not counted.
    clips = [CLIP, HEAD.ljust(LARGEST_BYTES, b",")]
    ids = [speak(ann, clip) for clip in clips]
    ben.until(lambda: len(ben.chat) == 2)
    assert [line["speech"] for line in ben.chat] == [{"id": ids[0], "seconds": 2}, {"id": ids[1], "seconds": 15}]
    assert (
        ben.chat[0]["speaker"] == ben.room["seats"][0]["speaker"] == ann.person.http.get("/api/voice").json()["speaker"]
    )
    assert [fetch(ben.person, ben.table, each).content for each in ids] == clips


@pytest.mark.parametrize(
    ("clip", "cause"),
    [(b"", "not a voice"), (HEAD, "not a voice"), (b"RIFF" + CLIP, "not a voice"), (CLIP * 8, "15 seconds at most")],
    ids=["empty", "only a head", "another format", "too long"],
)
def test_a_malformed_clip_is_refused(family, clip, cause):
    (ann,) = gather(family(1), start=False)
    answer = upload(ann, clip)
    assert answer.status_code == 400 and cause in answer.json()["error"][1]


def test_a_clip_is_said_once_by_whoever_uploaded_it_and_heard_only_then_and_there(family):
    ann, ben = gather(family(2), start=False)
    elsewhere, clip_id = ann.person.join(ann.person.open_table()), upload(ann).json()["id"]
    assert fetch(ben.person, ben.table, clip_id).status_code == 404
    assert all("did not arrive" in tab.refusal("speak", name="", id=clip_id) for tab in (ben, elsewhere))
    ann.do("speak", name="", id=clip_id)
    assert "did not arrive" in ann.refusal("speak", name="", id=clip_id)
    assert [fetch(ben.person, tab.table, clip_id).status_code for tab in (ann, elsewhere)] == [200, 404]
    assert len(ann.chat) == 1


def test_a_silenced_watcher_only_listens_and_one_who_is_sent_away_does_neither(family, person):
    (ann,) = gather(family(1), start=False)
    watcher = person("路人").join(ann.table)
    said, unsaid = speak(watcher), upload(watcher).json()["id"]
    (known,) = ann.catch_up().you["watchers"]
    ann.do("moderate", watcher=known["id"], sanction="silenced")
    assert upload(watcher).status_code == 403 and "silenced" in watcher.refusal("speak", name="", id=unsaid)
    assert fetch(watcher.person, ann.table, said).content == CLIP
    ann.do("moderate", watcher=known["id"], sanction="expelled")
    assert fetch(watcher.person, ann.table, said).status_code == 403


def test_only_members_hear_a_circles_table(family, person):
    people = family(2)
    ann, ben = Circle(*people).gather(people)
    clip_id, outsider = speak(ann), person("路人")
    assert [fetch(each, ann.table, clip_id).status_code for each in (ben.person, outsider)] == [200, 403]


def test_a_clip_outlasts_neither_its_minutes_nor_its_table_nor_the_server_and_is_in_no_backup(
    database_url, person, tmp_path
):
    patches = {"server.hub.SPEECH_SWEEP_SECONDS": 0.05, "server.store.speech.UNSEEN_SECONDS": 0}
    with QuickServer(database_url, patches=patches) as server, closing(Database(parse_url(database_url))) as store:

        def kept():
            return store.read_here(lambda connection: connection.scalar(select(func.count(schema.speech.c.id))))

        (ann,) = gather([person(server=server)], start=False)
        clip_id = speak(ann)
        old = time.time() - KEPT_SECONDS
        store.commit(lambda connection: speech.keep(connection, ann.table, "", CLIP, old)).result()
        eventually(lambda: kept() == 1)
        assert fetch(ann.person, ann.table, clip_id).content == CLIP

        backups.back_up(parse_url(database_url), file := tmp_path / "copy.db", lambda *_: None)
        with closing(sqlite3.connect(file)) as copy:
            assert copy.execute("SELECT (SELECT count(*) FROM chat), (SELECT count(*) FROM speech)").fetchone() == (
                1,
                0,
            )

        ann.socket.close()
        eventually(lambda: kept() == 0)

        speak(ann.person.join(ann.table))
        server.kill()
        assert kept() == 1
    with QuickServer(database_url), closing(Database(parse_url(database_url))) as store:
        assert kept() == 0


def test_clips_count_as_data_stored(tmp_path, person):
    with QuickServer(tmp_path / "games.db", patches={"server.limits.DAILY_BYTES": 120_000}) as server:
        (ann,) = gather([person(server=server)], start=False)
        assert [upload(ann, HEAD.ljust(LARGEST_BYTES)).status_code for _ in range(2)] == [200, 429]
