"""Each test runs on SQLite and on PostgreSQL."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import select, text

from nanchang.app.base.refusals import NotFoundError, StoreError
from nanchang.app.table.chat import KEPT_LINES
from nanchang.app.table.state import LogEntry
from nanchang.formats.record import Record
from nanchang.server.store import chat, codes, directory, log, notifications, presence, schema
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.directory import SqlTables
from nanchang.server.store.history import SqlHistory
from nanchang.server.store.writer import Writer
from tests.app.table.simulation import Table
from tests.server.clients import eventually
from tests.server.store.storing import contents, keep, kept_log, whole_log, write

DAY = directory.LOBBY_SECONDS


def on_tables(database, method, *arguments):
    return write(database, lambda connection: method(SqlTables(connection), *arguments))


def tick(table_id, sequence, at=2000.0):
    return log.Append(table_id, sequence, LogEntry(at=at, clock="restart"))


def test_a_log_reads_back_from_its_last_checkpoint_or_a_given_head(database):
    table = Table("ann", "bo").start().finish_deal()
    table.ready()
    table_id, size = keep(database, table.log), len(table.log)
    assert kept_log(database, table_id) == {size: table.log[-1]}
    assert [entry for _, entry in write(database, log.read_tail, table_id, 0, 0).entries] == table.log[-1:]
    write(database, log.append_all, [tick(table_id, size + 1)])
    assert [sequence for sequence, _ in write(database, log.read_tail, table_id, size, 0).entries] == [size + 1]
    assert write(database, log.read_heads, [table_id, "none"]) == [(table_id, size + 1, 0)]
    with pytest.raises(NotFoundError):
        write(database, log.read_tail, "none", 0, 0)


def test_a_taken_sequence_number_fails_only_its_own_table(database):
    one, other = keep(database, Table("ann", "bo").log), keep(database, Table("cy").log)
    before = whole_log(database, one)
    assert write(database, log.append_all, [tick(one, 2), tick(other, 2)]) == [False, True]
    assert whole_log(database, one) == before


def test_of_writers_that_race_for_each_place_exactly_one_wins(database, database_url):
    tables = [keep(database, Table("ann").log) for _ in range(4)]

    def race(order):
        with closing(Database(parse_url(database_url))) as own:
            return sum(sum(write(own, log.append_all, [tick(each, n) for each in order])) for n in range(2, 22))

    with ThreadPoolExecutor(3) as threads:
        assert sum(threads.map(race, [tables, tables[::-1], tables])) == 4 * 20
    assert [len(whole_log(database, each)) for each in tables] == [21] * 4


def test_appends_that_arrive_together_are_committed_together(database):
    tables = [keep(database, Table("ann").log) for _ in range(5)]
    commits, real_write = [], database.write
    database.write = lambda *arguments: commits.append(arguments) or real_write(*arguments)

    async def append():
        writer = Writer(database)
        return await asyncio.gather(*(writer.append(tick(each, 2)) for each in [*tables, tables[0]]))

    assert asyncio.run(append()) == [True] * 5 + [False]
    assert len(commits) == 1


def test_a_write_that_fails_half_way_changes_nothing_and_logs_no_parameter(database, caplog):
    table_id = keep(database, Table("ann").log)
    before = contents(database)

    def half(connection):
        log.append_all(connection, [tick(table_id, 2)])
        connection.execute(text("INSERT INTO log VALUES (:table, 1, :entry)"), {"table": table_id, "entry": "a wall"})

    with pytest.raises(StoreError, match="could not be saved"):
        asyncio.run(database.write(half))
    assert contents(database) == before
    assert "database failed" in caplog.text and "a wall" not in caplog.text and table_id not in caplog.text


def test_finished_deals_are_kept_with_a_result_for_each_person(database):
    table = Table("ann", "bo", deals=2).start().finish_deal()
    table.ready()
    keep(database, table.finish_deal().log)
    records = write(database, lambda connection: SqlHistory(connection).match_records(table.room.match))
    assert [Record.from_json(json.loads(each)).replay().points for each in records] == [
        result.points for result in table.room.results
    ]
    query = select(schema.results.c.points).where(schema.results.c.player == "bo")
    assert write(database, lambda connection: sum(connection.scalars(query))) == table.room.scores[1]


def test_a_code_finds_a_table_only_in_its_lobby(database):
    table = Table("ann", deals=1)
    table_id = keep(database, table.log)
    code = write(database, log.read_tail, table_id, 0, 0).code
    assert on_tables(database, SqlTables.find_lobby, code) == table_id
    write(database, log.append_all, [log.Append(table_id, 2, table.start().log[1])])
    assert on_tables(database, SqlTables.find_lobby, code) is None


def test_no_two_lobbies_share_a_code(database, monkeypatch):
    drawn = iter([7, 7, 7, 8])
    monkeypatch.setattr(codes.secrets, "randbelow", lambda _: next(drawn))
    tables = [keep(database, Table("ann").log) for _ in range(2)]
    assert [on_tables(database, SqlTables.find_lobby, code) for code in ("000007", "000008")] == tables


def test_a_person_is_offered_the_latest_unfinished_tables_where_he_sits(database):
    left = Table("ann", "bo", now=9000)
    left.do("bo", "leave")
    keep(database, left.log)
    over = keep(database, Table("ann", "bo", now=9000, deals=1).start().finish_deal().log)
    open_tables = [keep(database, Table("ann", "bo", now=now).log) for now in (1, 2, 3, 4)]
    assert [each.id for each in on_tables(database, SqlTables.unfinished, "bo", 3)] == open_tables[:0:-1]
    assert [each.id for each in on_tables(database, SqlTables.ended, "bo", 9000)] == [over]
    on_tables(database, partial(SqlTables.set_dismissed, dismissed=True), open_tables[3], "bo")
    assert [each.id for each in on_tables(database, SqlTables.unfinished, "bo", 3)] == open_tables[2::-1]


def test_abandoned_lobbies_expire_and_played_deals_are_kept(database):
    reopened = Table("ann", deals=1).start().finish_deal()
    reopened.do("ann", "reopen")
    abandoned, here, elsewhere = (keep(database, Table("ann").log) for _ in range(3))
    played, paused = keep(database, reopened.log), keep(database, Table("ann").start().log)
    recent = keep(database, Table("ann", now=2 * DAY).log)
    write(database, chat.add_line, abandoned, chat.ChatLine(seat=0, name="ann", text="hello"))
    write(database, presence.publish, "another", {elsewhere: frozenset(["ann"])}, 2 * DAY)
    write(database, directory.expire_lobbies, 2 * DAY, {here})
    assert abandoned not in str(contents(database))
    tails = [write(database, log.read_tail, each, 0, 0) for each in (here, elsewhere, recent, played, paused)]
    assert [tail.code is not None for tail in tails] == [True, True, True, False, False]
    assert len(contents(database)["deals"]) == 1


def test_chat_keeps_its_last_lines_as_text(database):
    table_id, words = keep(database, Table("ann").log), "'); DROP TABLE chat; -- 碰！🀄"
    for _ in range(KEPT_LINES + 5):
        write(database, chat.add_line, table_id, chat.ChatLine(seat=0, name="ann", text=words))
    lines = write(database, chat.read_lines, table_id)
    assert [(line.number, line.text) for line in lines] == [(n, words) for n in range(6, KEPT_LINES + 6)]


def test_presence_is_the_union_of_other_processes_leases_until_they_lapse(database):
    write(database, presence.publish, "one", {"t": frozenset(["ann"])}, 0)
    write(database, presence.publish, "two", {"t": frozenset(["bo"])}, 5)
    assert write(database, presence.read_others, "three", 6) == {"t": {"ann", "bo"}}
    assert write(database, presence.read_others, "two", 6) == {"t": {"ann"}}
    assert write(database, presence.read_others, "three", presence.LEASE_SECONDS + 1) == {"t": {"bo"}}


def test_a_lease_from_before_the_clock_was_set_back_has_lapsed(database):
    write(database, presence.publish, "killed", {"t": frozenset(["ann"])}, 3600)
    assert write(database, presence.read_others, "", 0) == {}


def test_a_writer_that_lags_behind_a_pruned_log_still_loses(database):
    table = Table("ann").start().finish_deal()
    table_id = keep(database, table.log)
    assert write(database, log.append_all, [tick(table_id, 3)]) == [False]
    assert list(kept_log(database, table_id)) == [len(table.log)]


def test_sqlite_commits_reach_the_disk_on_macos_too(tmp_path):
    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database, database.transaction() as connection:
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]


def test_listen_works_with_any_password(postgres):
    url, heard = parse_url(postgres.new_database()), []
    with closing(Database(url)) as admin, admin.transaction() as connection:
        connection.execute(text("CREATE ROLE spaced LOGIN SUPERUSER PASSWORD 'two words+/@'"))
    url = url.set(username="spaced", password="two words+/@")
    with closing(Database(url)) as database, notifications.listen(database, lambda *news: heard.append(news)):
        eventually(lambda: write(database, notifications.notify, [("t", 1, 2)]) or heard, 10)
    assert heard[0] == ("t", 1, 2)
