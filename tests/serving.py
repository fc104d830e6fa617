"""A real `nanchang serve` process on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import httpx
import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**changes):
    """Bytecode is cached even where the shell forbids it: compiling the libraries anew triples each start."""
    return {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **changes}


def run_nanchang(*arguments, program=("-m", "nanchang"), **changes):
    """Run a command that ends by itself."""
    command = [sys.executable, *program, *map(str, arguments), "--lang", "en"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment(**changes), timeout=120)


class Server:
    """The command just as a host runs it. Most tests take a `QuickServer` instead."""

    def __init__(self, database, *arguments, port=None, program=("-m", "nanchang"), env=None):
        self._program, self._env = program, environment(**env or {})
        self.database = str(database)
        self.arguments = arguments
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None

    def __enter__(self):
        self._output = tempfile.NamedTemporaryFile("a+", encoding="utf-8")
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._output.close()

    def _launch(self, arguments):
        command = [sys.executable, *self._program, *arguments]
        return subprocess.Popen(command, stdout=self._output, stderr=subprocess.STDOUT, env=self._env)

    def start(self):
        usual = ["serve", "--no-browser", "--lang", "en", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process = self._launch([*usual, "--database", self.database, *self.arguments])
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(self.url, trust_env=False, verify=False)
                return self
            except httpx.TransportError:
                time.sleep(0.03)
        self.kill()
        raise AssertionError(f"the server did not start:\n{self.output()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def output(self):
        self._output.seek(0)
        return self._output.read()


@contextmanager
def full_disk(server):
    """The server can write to no file beyond its first 4 KB, which leaves room for its own log."""
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
