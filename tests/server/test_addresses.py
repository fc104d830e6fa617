import base64
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from nanchang.server import addresses
from nanchang.server.site import Options, Site

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "10.0.0.5",
    "wlan0": "192.168.1.8",
    "usb0": "169.254.1.1",
}


@pytest.fixture
def at_home(monkeypatch):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)


def test_the_home_network_comes_before_virtual_adapters(at_home):
    assert addresses.lan_addresses() == ["192.168.1.8", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize(
    ("options", "host", "origin"),
    [
        (Options("0.0.0.0", 80), "localhost:80", "http://192.168.1.8:80"),
        (Options("0.0.0.0", 80), "10.0.0.5:80", "http://10.0.0.5:80"),
        (Options("0.0.0.0", 80, public_url="https://mj.example"), "10.0.0.5:80", "https://mj.example"),
        (Options("127.0.0.1", 80), "127.0.0.1:80", None),
    ],
)
def test_links_never_name_localhost(at_home, options, host, origin):
    scope = {"type": "http", "path": "/", "headers": [(b"host", host.encode())], "query_string": b""}
    assert Site(options, None, None).shared_origin(HTTPConnection(scope)) == origin


@pytest.mark.parametrize(
    ("host", "reach"),
    [("192.168.1.8:8791", "this_network"), ("laptop.local", "this_network"), ("mj.example.com", "anywhere")],
)
def test_a_shared_link_comes_with_a_qr_code_and_says_how_far_it_reaches(person, host, reach):
    share = person().http.post("/api/share", json={"path": "/t/abc"}, headers={"Host": host}).json()
    assert (share["url"], share["reach"]) == (f"http://{host}/t/abc", reach)
    assert base64.b64decode(share["qr"].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")


def test_a_server_on_loopback_offers_no_link(person):
    share = person().http.post("/api/share", json={"path": "/t/abc"}).json()
    assert share == {"reach": "this_computer", "url": None, "qr": None}
