"""A SQLite database is copied each day, and old copies make way."""

from datetime import date, timedelta

import pytest
from sqlalchemy.exc import SQLAlchemyError

from nanchang.server.store.daily_backups import DailyBackups
from nanchang.server.store.database import parse_url
from tests.quick_server import QuickServer, run_forked
from tests.server.circles import Circle
from tests.server.clients import eventually
from tests.server.scraping import scrape
from tests.serving import free_port


@pytest.fixture
def used(tmp_path, person):
    """A database that holds a circle with standings."""
    with QuickServer(path := tmp_path / "games.db") as server:
        circle = Circle(person(server=server))
        circle.pad(circle.owner, ["阿婆", "B", "C", "D"]).win("a" * 32, 0)
        return path, circle, circle.points()


def test_a_server_backs_up_by_default_says_when_and_the_copy_restores(used, tmp_path, person):
    path, circle, points = used
    assert not (tmp_path / "backups").exists()
    with QuickServer(path, "--metrics", str(port := free_port())) as server:
        http = person(server=server).http
        eventually(lambda: http.get("/healthz").headers["X-Backup-Age"].isdigit())
        assert http.get("/healthz").text == "ok\n"
        assert 0 <= int(http.get("/healthz?verbose").text.split()[-1]) < 600
        assert 0 <= scrape(port)["nanchang_backup_age_seconds"] < 600
    (copy,) = (tmp_path / "backups").iterdir()
    assert run_forked("restore", copy, "--database", tmp_path / "new.db").returncode == 0
    with QuickServer(tmp_path / "new.db", "--no-backups") as server:
        circle.owner = person(server=server, secret=circle.owner.secret)
        assert circle.points() == points
        assert circle.owner.http.get("/healthz").headers["X-Backup-Age"] == "off"


def test_a_week_of_days_and_six_firsts_of_a_month_are_kept_and_nothing_else_is_touched(used, tmp_path):
    backups = DailyBackups(parse_url(str(used[0])), str(folder := tmp_path / "copies"))
    folder.mkdir()
    others = {"mine.backup", "other.db.2020-01-01.backup"}
    for name in others:
        (folder / name).touch()
    days = [date(2027, month, day) for month in range(1, 9) for day in (2, 20)]
    week = [date(2027, 9, 1) + timedelta(each) for each in range(10)]
    for day in days + week:
        backups.take(day)
    kept = [*(date(2027, month, 2) for month in range(4, 9)), week[0], *week[3:]]
    assert {file.name for file in folder.iterdir()} == others | {f"games.db.{day}.backup" for day in kept}


def test_a_damaged_database_replaces_no_good_copy(used):
    path = used[0]
    backups = DailyBackups(parse_url(str(path)))
    for day in range(1, 8):
        backups.take(date(2027, 1, day))
    good = {file: file.read_bytes() for file in backups.folder.iterdir()}
    path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff"))
    with pytest.raises((SQLAlchemyError, OSError)):
        backups.take(date(2027, 1, 8))
    assert {file: file.read_bytes() for file in backups.folder.iterdir()} == good


def test_a_folder_that_cannot_be_written_is_logged_and_the_game_goes_on(used, tmp_path, person):
    (blocked := tmp_path / "a file").touch()
    with QuickServer(used[0], "--backups", str(blocked)) as server:
        eventually(lambda: "the daily backup" in server.output())
        health = person(server=server).http.get("/healthz")
        assert (health.status_code, health.headers["X-Backup-Age"]) == (200, "none")
