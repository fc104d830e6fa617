"""`--domain` with a real Caddy, on loopback and with its local authority."""

import json
import os
import signal
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx
import psutil
import pytest

from nanchang.server.https import caddy_config
from tests.server.clients import eventually
from tests.server.failing import check_log_of_failures
from tests.serving import Server, free_port, run_nanchang


def caddies(server):
    return [each for each in psutil.Process(server.process.pid).children(recursive=True) if each.name() == "caddy"]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_domain_serves_pages_and_sockets_over_https_for_as_long_as_the_server_runs(tmp_path, person):
    origin = f"https://localhost:{(port := free_port())}"
    with Server(tmp_path / "games.db", "--domain", f"localhost:{port}") as server:
        eventually(lambda: origin in server.output())
        root = tmp_path / "caddy/pki/authorities/local/root.crt"
        trust = ssl.create_default_context(cafile=eventually(lambda: root.exists() and root))
        server.url = origin
        granny = person(server=server, trust=trust)

        def is_healthy():
            try:
                return granny.http.get("/healthz").is_success
            except httpx.TransportError:
                return False

        eventually(is_healthy)
        table = granny.open_table()
        assert granny.join(table, ssl=trust).you["seat"] == 0

        (caddy,) = caddies(server)
        caddy.kill()
        eventually(lambda: caddies(server) not in ([], [caddy]) and is_healthy())
        assert table not in server.output()
        server.kill()
        eventually(lambda: not is_listening(port))


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL, signal.SIGINT])
def test_caddy_ends_when_a_closed_terminal_a_kill_or_ctrl_c_reaches_every_python(tmp_path, request, ending):
    # Under nohup the server would inherit deafness to a closed terminal. A handler is not inherited.
    before = signal.signal(signal.SIGHUP, lambda *_: None)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    with Server(tmp_path / "games.db", "--domain", f"localhost:{(port := free_port())}") as server:
        (caddy,), host = caddies(server), psutil.Process(server.process.pid)
        try:
            for each in [*host.children(), host]:
                if each.exe() == host.exe():
                    os.kill(each.pid, ending)
            eventually(lambda: not is_listening(port))
        finally:
            with suppress(psutil.NoSuchProcess):
                caddy.kill()


def test_caddy_accepts_the_configuration_for_a_public_name(tmp_path):
    """Validating asks no authority for anything."""
    config = json.dumps(caddy_config("https://mahjong.example.org", "127.0.0.1:8791", tmp_path))
    (file := tmp_path / "caddy.json").write_text(config)
    checked = subprocess.run(["caddy", "validate", "--config", file], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert "internal" not in config


def test_caddys_own_log_holds_no_link(tmp_path):
    origin, upstream, log = f"https://localhost:{free_port()}", free_port(), tmp_path / "log"
    (file := tmp_path / "caddy.json").write_text(json.dumps(caddy_config(origin, f"127.0.0.1:{upstream}", tmp_path)))
    with (
        log.open("w") as written,
        subprocess.Popen(["caddy", "run", "--config", file], stderr=written) as caddy,
        httpx.Client(base_url=origin, verify=False, trust_env=False) as http,
    ):

        def answers():
            with suppress(httpx.TransportError):
                return http.get("/").status_code == 502

        try:
            eventually(answers)
            check_log_of_failures(http, upstream, log)
        finally:
            caddy.kill()


@pytest.fixture
def serve(tmp_path):
    usual = ["serve", "--no-browser", "--port", "0", "--database", tmp_path / "games.db", "--domain"]
    return lambda domain, **environment: run_nanchang(*usual, domain, **environment)


def test_without_caddy_the_error_says_how_to_install_it(serve, tmp_path):
    ended = serve(f"localhost:{free_port()}", PATH=str(tmp_path))
    assert ended.returncode and "apt install caddy" in ended.stderr


def test_a_port_that_is_taken_is_named(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = serve(f"localhost:{taken.getsockname()[1]}")
    assert ended.returncode and "address already in use" in ended.stderr and "Traceback" not in ended.stderr
