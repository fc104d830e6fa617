"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.serving import free_port


def _programs():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if config := shutil.which("pg_config"):
        folders.insert(0, Path(subprocess.run([config, "--bindir"], capture_output=True, text=True).stdout.strip()))
    for folder in folders:
        if shutil.which("initdb", path=folder):
            return folder
    raise AssertionError("these tests need PostgreSQL's server: install it, and put its pg_config on the PATH")


class Postgres:
    def __init__(self, *, fsync=False):
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._fsync, self._names = fsync, itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._programs = _programs()
        self.folder = Path(tempfile.mkdtemp(prefix="nanchang-postgres-"))
        (self.folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-U", "nanchang", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale", "-N")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            settings.write(f"fsync={self._fsync}\n")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", "log")

    def crash(self):
        """Stop at once, with no checkpoint, so that the next start must recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def new_database(self):
        name, server = f"games{next(self._names)}", f"postgresql://nanchang:{self.password}@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
