import socket
import subprocess
import sys
from contextlib import closing
from functools import partial
from random import Random

import pytest

from tests.quick_server import run_forked
from tests.server.clients import Person, eventually, gather, play
from tests.serving import Server, environment, free_port, run_nanchang

# Windows has none of these, and its event loop takes no signal handlers.
LIKE_WINDOWS = """
import asyncio, os, signal, sys
import psutil  # Its Linux half needs what is taken away below.
sys.modules.update(dict.fromkeys(["uvloop", "resource", "fcntl", "pwd", "grp", "termios"]))
for name in ["SIGHUP", "SIGKILL", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGPIPE", "SIGWINCH"]:
    delattr(signal, name)
del os.fork, os.geteuid, asyncio.unix_events._UnixSelectorEventLoop.add_signal_handler
from nanchang.cli import main
main()
"""
WITHOUT_PSYCOPG = "import sys; sys.modules['psycopg'] = None; from nanchang.cli import main; main()"
SPYING_ON_THE_BROWSER = """
import webbrowser
webbrowser.open = lambda url: print("opened", url, flush=True)
from nanchang.cli import main
main()
"""


def refusal(tmp_path, *arguments, run=run_forked):
    usual = ["--no-browser", "--host", "127.0.0.1", "--port", "0", "--database", tmp_path / "games.db"]
    done = run("serve", *usual, *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert refusal(tmp_path, "--port", port) == f"Error: port {port} is in use; choose another with --port"
        assert "cannot serve metrics" in refusal(tmp_path, "--metrics", port)


def test_a_database_that_cannot_be_used_gets_one_clear_line_and_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, " * 100)
    for path, cause in [(notes / "games.db", "notes.txt"), (notes, "not a database"), (tmp_path, "unable to open")]:
        line = refusal(tmp_path, "--database", path)
        assert line.startswith(f"Error: cannot use the database {path}") and cause in line
    assert notes.read_text() == "not a database, " * 100


def test_postgresql_out_of_reach_is_named_without_its_password(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{unheard.getsockname()[1]}/games"
        line = refusal(tmp_path, "--database", url)
        assert "cannot use the database postgresql://me:***@127.0.0.1" in line and "hunter2" not in line
        without_psycopg = partial(run_nanchang, program=("-c", WITHOUT_PSYCOPG))
        assert '".[postgresql]"' in refusal(tmp_path, "--database", url, run=without_psycopg)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--workers", "2", "needs PostgreSQL"),
        ("--database", "mysql://games", "must be sqlite:///FILE or postgresql://"),
        ("--public-url", "example.com/games", "must look like https://example.com"),
        ("--proxy", "*", "must be an IP address"),
        ("--metrics", "on", "must be PORT or HOST:PORT"),
    ],
)
def test_a_wrong_option_names_the_cause(tmp_path, option, value, cause):
    assert cause in refusal(tmp_path, option, value)


@pytest.mark.skipif(sys.platform == "win32", reason="there every test runs so")
def test_it_serves_without_uvloop_or_unix_signals_and_prints_chinese_on_any_console(tmp_path):
    arguments = ["--lang", "zh", "--public-url", "http://192.168.1.8:8791"]
    console = {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with Server(tmp_path / "games.db", *arguments, program=("-c", LIKE_WINDOWS), env=console) as server:
        with closing(Person(server)) as alone:
            (tab,) = gather([alone])
            play([tab], Random(1), until=lambda: tab.view["settlement"] or tab.view["deal"]["plays"] > 1)
        output = server.output()
    assert "南昌麻将开张了" in output and "同一 Wi-Fi 的手机：http://192.168.1.8:8791" in output
    assert output.count("█") > 50 and "Traceback" not in output


@pytest.mark.skipif(sys.platform == "win32", reason="no variable moves the data folder there")
def test_with_no_command_it_serves_opens_the_browser_and_keeps_games_in_the_data_folder(tmp_path):
    port, said = free_port(), tmp_path / "said.txt"
    command = [sys.executable, "-c", SPYING_ON_THE_BROWSER, "--host", "127.0.0.1", "--port", str(port)]
    home = environment(HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path / "data"), NANCHANG_DATABASE="")
    with said.open("wb") as output, subprocess.Popen(command, stdout=output, env=home) as process:
        try:
            eventually(lambda: f"opened http://127.0.0.1:{port}".encode() in said.read_bytes())
        finally:
            process.kill()
    (database,) = tmp_path.rglob("nanchang.db")
    assert str(database) in said.read_text(encoding="utf-8")
