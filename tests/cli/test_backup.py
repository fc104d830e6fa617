import sqlite3
import time
from contextlib import ExitStack, closing

import pytest
from typer.testing import CliRunner

from nanchang.app.base.ids import new_id
from nanchang.app.circle import membership
from nanchang.app.circle.roster import Charter
from nanchang.app.circle.tables import TableCard
from nanchang.app.circle.tally import Entrant, TalliedMatch
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.keeping import KeptPad
from nanchang.app.pad.messages import DealChange
from nanchang.app.pad.sheet import Cover, Pad
from nanchang.cli import build_app
from nanchang.server.store import chat, cookies, presence, recoveries, voices
from nanchang.server.store.circles import SqlCircles, keep_card
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.ledger import SqlLedger
from nanchang.server.store.pads import SqlPads
from tests.app.table.simulation import Table
from tests.quick_server import QuickServer
from tests.server.clients import Person
from tests.server.evening import Evening
from tests.server.store.storing import contents, keep, kept_log, write
from tests.serving import run_nanchang


def nanchang(*arguments):
    return CliRunner().invoke(build_app(["backup", "restore"]), [*map(str, arguments), "--lang", "en"])


def refusal(*arguments):
    result = nanchang(*arguments)
    assert result.exit_code == 1 and result.output.startswith("Error: ") and result.output.count("\n") == 1
    return result.output


def opened(url):
    return closing(Database(parse_url(str(url))))


def fill(database):
    table_id = keep(database, Table("ann", "bo", deals=1).start().finish_deal().log)
    write(database, chat.add_line, table_id, chat.ChatLine(seat=0, name="阿婆", text="🀄 好"))
    write(database, voices.keep_clip, "ann", "pung", bytes(range(256)))
    write(database, cookies.note, cookies.Visit("ab" * 16, "阿婆", "a browser", 0))
    write(database, recoveries.spend, write(database, recoveries.issue, "ann", "阿婆", 0), "cd" * 16, 0)
    with database.transaction() as connection:
        pads, pad = SqlPads(connection), Pad(new_id(), "ann", 1, Cover(started=0, names=list("ABCD"), rules={}))
        pads.add(pad, 0)
        KeptPad(pads, pad.id, "ann").change_deal("a", DealChange(version=1, entry=DealEntry(dealer=0, drawn=True)), 0)
        SqlCircles(connection).add(circle := membership.found(Charter(name="陈家"), "ann", "阿婆", None))
        keep_card(connection, circle.id, TableCard(id=table_id, phase="over", seats=[], played=1, deals=1), 0)
        entrant = Entrant(shown=circle.people[0].shown, member=1, deals=1)
        SqlLedger(connection).save(circle.id, TalliedMatch(id=pad.id, kind="pad", at=0.5, entrants=[entrant]))
    assert all(contents(database).values()), "a table in the schema is not covered here"
    return contents(database)


@pytest.fixture
def backup(tmp_path):
    with opened(tmp_path / "source.db") as database:
        rows = fill(database)
    assert nanchang("backup", tmp_path / "备份.db", "--database", tmp_path / "source.db").exit_code == 0
    return tmp_path / "备份.db", rows


def test_a_backup_of_either_database_restores_whole(database, database_url, tmp_path):
    rows, file = fill(database), tmp_path / "backup.db"
    result = nanchang("backup", file, "--database", database_url)
    assert result.output == f"Backed up to {file}: tables 1, finished deals 1, score pads 1\n"
    assert [each.name for each in tmp_path.glob("backup*")] == ["backup.db"]
    saved = file.read_bytes()
    assert nanchang("restore", file, "--database", tmp_path / "new" / "games.db").exit_code == 0
    with opened(tmp_path / "new" / "games.db") as restored:
        assert contents(restored) == rows
    assert file.read_bytes() == saved


def test_a_sqlite_host_moves_to_postgresql_straight_from_its_own_file(backup, tmp_path, postgres):
    url = postgres.new_database()
    result = nanchang("restore", tmp_path / "source.db", "--database", url)
    assert result.exit_code == 0 and postgres.password not in result.output
    with opened(url) as restored:
        assert contents(restored) == backup[1]


def test_restore_overwrites_only_when_asked_and_never_under_players(backup, database, database_url):
    (file, rows), own = backup, fill(database)
    assert "already holds data" in refusal("restore", file, "--database", database_url)
    write(database, presence.publish, "a server", {"a table": frozenset(["ann"])}, time.time())
    assert "stop its servers" in refusal("restore", file, "--database", database_url, "--replace")
    assert contents(database) == own
    write(database, presence.withdraw, "a server")
    assert nanchang("restore", file, "--database", database_url, "--replace").exit_code == 0
    assert contents(database) == rows


def test_a_server_that_has_only_been_visited_counts_as_empty(backup, tmp_path):
    with opened(tmp_path / "games.db") as database:
        write(database, cookies.note, cookies.Visit("12" * 16, "", "another browser", 0))
        assert nanchang("restore", backup[0], "--database", tmp_path / "games.db").exit_code == 0
        assert contents(database) == backup[1]


def test_a_restore_that_fails_half_way_leaves_the_old_data(backup, tmp_path):
    with opened(tmp_path / "games.db") as database:
        own = fill(database)
        trigger = "CREATE TRIGGER broken BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'worn out'); END"
        write(database, lambda connection: connection.exec_driver_sql(trigger))
        assert "worn out" in refusal("restore", backup[0], "--database", tmp_path / "games.db", "--replace")
        assert contents(database) == own


def test_backup_overwrites_a_file_only_when_asked_and_never_the_database(backup, tmp_path):
    file, source = backup[0], ["--database", tmp_path / "source.db"]
    assert "--replace" in refusal("backup", file, *source)
    assert "the database itself" in refusal("backup", source[1], *source, "--replace")
    assert "no folder" in refusal("backup", tmp_path / "nowhere" / "backup.db", *source)
    saved = file.read_bytes()
    assert "no file" in refusal("backup", file, "--database", tmp_path / "mistyped.db", "--replace")
    assert file.read_bytes() == saved and not [*tmp_path.glob("mistyped*"), *tmp_path.glob("*partial*")]
    assert nanchang("backup", file, *source, "--replace").exit_code == 0


def test_a_file_that_is_no_whole_backup_is_named_and_restores_nothing(backup, tmp_path):
    whole, file, target = backup[0].read_bytes(), tmp_path / "bad.db", tmp_path / "games.db"
    assert "no file" in refusal("restore", file, "--database", target)
    for data, cause in [(b"", "holds no"), (b"some notes " * 99, "not a database"), (whole[:20000], "malformed")]:
        file.write_bytes(data)
        line = refusal("restore", file, "--database", target)
        assert cause in line and str(file) in line
    with closing(sqlite3.connect(backup[0], isolation_level=None)) as later:
        later.execute("UPDATE alembic_version SET version_num = 'later'")
    assert "newer release" in refusal("restore", backup[0], "--database", target)
    assert not target.exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"garbage " * 999, lambda data: data[:20000], lambda data: data[:-8192] + b"\xff" * 8192],
    ids=["no database", "cut short", "bad pages"],
)
def test_restore_sets_a_damaged_database_aside(backup, tmp_path, damage):
    (file, rows), target = backup, tmp_path / "我的 games?.db"
    for number in (1, 2):
        target.write_bytes(damaged := damage(file.read_bytes()))
        assert "is damaged" in refusal("restore", file, "--database", target)
        result = nanchang("restore", file, "--database", target, "--replace")
        aside = tmp_path / f"{target.name}.damaged-{number}"
        assert result.exit_code == 0 and str(aside) in result.output and aside.read_bytes() == damaged
        with opened(target) as restored:
            assert contents(restored) == rows


FULL_DISK = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))
from nanchang.cli import main
main()
"""


def test_a_backup_to_a_full_disk_names_the_file_that_could_not_be_written(backup, tmp_path):
    file, source = tmp_path / "full.db", backup[0]
    done = run_nanchang("backup", file, "--database", source, program=("-B", "-c", FULL_DISK))
    assert done.returncode == 1 and f"cannot write {file}" in done.stderr and str(source) not in done.stderr
    assert not list(tmp_path.glob("full*"))


def test_a_backup_taken_while_games_run_is_of_one_moment(database_url, tmp_path):
    files = [tmp_path / f"backup{number}.db" for number in range(4)]
    with QuickServer(database_url) as server, ExitStack() as stack:
        groups = [[stack.enter_context(closing(Person(server, name))) for name in "甲乙丙丁"] for _ in range(3)]
        with Evening(groups, [server]) as evening:
            for file in files:
                evening.await_a_move()
                assert nanchang("backup", file, "--database", database_url).exit_code == 0
    sizes = []
    for file in files:
        with opened(file) as copy:
            heads = {row[0]: row[3] for row in contents(copy)["tables"]}
            assert len(heads) == 3 and heads == {table: max(kept_log(copy, table)) for table in heads}
            sizes.append(sum(heads.values()))
    assert sizes == sorted(set(sizes))
