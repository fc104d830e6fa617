"""Which relays a site may use, how a player sets his own, and the manual's settings for one."""

import json
import queue
import re
import shlex
import ssl
import subprocess
from contextlib import contextmanager

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client
from playwright.sync_api import expect

from nanchang.children import Child
from scripts.client_build.deno import bundle
from tests.browser.measuring import too_faint
from tests.browser.playing import press_button
from tests.browser.relays import Mosquitto, is_listening
from tests.browser.screens import photograph
from tests.browser.sites import Site
from tests.server.clients import eventually
from tests.serving import free_port
from tests.test_docs import blocks

SPELLINGS = {
    "wss://relay.example:8084/mqtt": "wss://relay.example:8084/mqtt",
    " ＷＳＳ：／／Relay。example： 8084/mqtt\n": "wss://relay.example:8084/mqtt",
    "relay.example:8084/mqtt": "wss://relay.example:8084/mqtt",
    "wss://relay.example:443": "wss://relay.example/",
}
ONLY_ON_LOOPBACK = {"localhost:9001": "ws://localhost:9001/", "wss://127.1": "wss://127.0.0.1/"}
NO_RELAYS = [
    *("", "中转", "ws://relay.example", "ws://127.0.0.1.example", "https://relay.example", "wss://relay.example:99999"),
    *("wss://me:secret@relay.example", "wss://relay.example/#", f"wss://relay.example/{'a' * 120}"),
]
DIAL = """(url) => new Promise((resolve) => {
    document.onsecuritypolicyviolation = () => resolve("forbidden");
    new WebSocket(url, "mqtt").onopen = () => resolve("open");
})"""

# The sender is on both relays, and a hearer on each. Gives which hearers each piece reached.
SEND_PIECES = """async () => {
    const until = async (done) => { while (!done()) await new Promise((resolve) => setTimeout(resolve, 10)); };
    let connected = 0, greetings = 0;
    const open = (relays, topic, message) =>
        new probe.Relays(relays, [topic], { message, connected: () => connected++ });
    const reached = [[], [], [], []], sender = open(probe.siteRelays, "up", () => greetings++);
    const hearers = probe.siteRelays.map((one, at) => open([one], "sound", (_, [piece]) => reached[piece].push(at)));
    const send = (piece, byEvery) =>
        new Promise((taken) => sender.publishPiece("sound", Uint8Array.of(piece), byEvery, taken));
    await until(() => connected === 4);
    await send(0, false);
    for (const [piece, hearer] of [[1, 1], [2, 0]]) {
        hearers[hearer].publish("up", Uint8Array.of(0));
        await until(() => greetings === piece);
        await send(piece, false);
    }
    await send(3, true);
    await until(() => reached[3].length === 2);
    return reached.map((each) => each.sort());
}"""


@pytest.fixture(scope="module")
def probe_script():
    return bundle("../tests/browser/relay_probe.ts")


@pytest.fixture
def probe(browse, probe_script):
    """Opens the site, with the client's choice of relays as `window.probe`."""

    def open_page(site):
        (site.folder / "probe.js").write_bytes(probe_script)
        site.stalled = "engine/*"
        page = browse(site.url)
        page.evaluate("async () => void (window.probe = await import('./probe.js'))")
        return page

    return open_page


def test_an_address_is_read_as_people_type_it(probe, site):
    page = probe(site)
    for allowed in (True, False):
        wanted = (
            SPELLINGS | dict.fromkeys(NO_RELAYS) | (ONLY_ON_LOOPBACK if allowed else dict.fromkeys(ONLY_ON_LOOPBACK))
        )
        read = page.evaluate(
            "([texts, allowed]) => texts.map((text) => probe.relayUrl(text, allowed))", [[*wanted], allowed]
        )
        assert dict(zip(wanted, read, strict=True)) == wanted


def test_consent_is_needed_once_for_public_relays_and_for_a_strangers(probe, site):
    page = probe(site)
    needed = "() => [probe.siteRelays, [{ url: 'wss://relay.example/' }]].map(probe.needsConsent)"
    assert page.evaluate(needed) == [True, True]
    page.evaluate("() => probe.consent(probe.siteRelays)")
    page.reload()
    page.evaluate("async () => void (window.probe = await import('./probe.js'))")
    assert page.evaluate(needed) == [False, True]
    page.evaluate("() => void (probe.ownRelay.value = { url: 'wss://relay.example/' })")
    assert page.evaluate(needed) == [False, False]


def test_the_publishers_relay_is_dialled_unasked(probe, relay, relay_site):
    page = probe(relay_site)
    assert page.evaluate("() => probe.needsConsent(probe.siteRelays)") is False
    assert page.evaluate(DIAL, page.evaluate("() => probe.siteRelays[0].url")) == "open"


def test_a_piece_goes_by_the_first_relay_that_is_known_to_reach_another_phone(probe, relay, tmp_path):
    with Mosquitto(tmp_path / "second") as second, Site(tmp_path / "www", relays=[relay.url, second.url]) as site:
        assert probe(site).evaluate(SEND_PIECES) == [[0, 1], [1], [0], [0, 1]]


def test_a_site_without_relays_offers_none_and_can_dial_none(browser, relay, tmp_path):
    # Not through `browse`, which would fail on the browser's report of the refusal.
    with Site(tmp_path / "www", relays=[]) as site, browser.new_context(locale="zh-CN") as context:
        site.stalled = "engine/*"
        page = context.new_page()
        page.goto(site.url)
        page.get_by_role("button", name="设置").click()
        expect(page.get_by_role("button", name="备份和导入")).to_be_visible()
        expect(page.get_by_role("button", name="联机中转")).to_have_count(0)
        assert page.evaluate(DIAL, relay.url) == "forbidden"


def test_a_player_sets_his_own_relay_and_goes_back_to_the_default(browse, site):
    site.stalled = "engine/*"
    page = browse(site.url)

    def stored():
        return json.loads(page.evaluate("() => localStorage['nanchang.ownRelay']"))

    press_button(page, "设置")
    press_button(page, "联机中转")
    page.get_by_label("地址").fill("mqtt://relay.example")
    page.get_by_label("密码").fill("秘密 ")
    press_button(page, "保存")
    expect(page.get_by_role("alert")).to_contain_text("地址不对")
    photograph(page, "relay-refused")
    assert not too_faint(page, "[role=dialog]")
    page.get_by_label("地址").fill("Relay.example：8084/mqtt ")
    expect(page.get_by_role("alert")).to_contain_text("也要填用户名")
    assert stored() is None
    page.get_by_label("用户名").fill("family")
    press_button(page, "保存")
    assert stored() == {"url": "wss://relay.example:8084/mqtt", "username": "family", "password": "秘密"}
    press_button(page, "联机中转")
    expect(page.get_by_label("地址")).to_have_value("wss://relay.example:8084/mqtt")
    press_button(page, "改回默认")
    assert stored() is None


class ManualsMosquitto(Mosquitto):
    def configuration(self):
        ports = {"1883": self.tcp_port, "9001": self.port}
        return re.sub(r"(?<=listener )\d+", lambda usual: str(ports[usual[0]]), self._settings)


@contextmanager
def manuals_caddy(folder, upstream):
    """Yields its port. The options keep it on loopback, and its authority in the folder."""
    port, (lines,) = free_port(), blocks("docs/relays.md", "caddyfile")
    options = "admin off\ndefault_bind 127.0.0.1\nskip_install_trust\nauto_https disable_redirects"
    lines = lines.replace("relay.example.com", f"localhost:{port}").replace("9001", str(upstream))
    (file := folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{lines}")
    homes = [f"XDG_{kind}_HOME={folder}" for kind in ("DATA", "CONFIG")]
    caddy = Child(["env", *homes, "caddy", "run", "--config", str(file), "--adapter", "caddyfile"])
    try:
        eventually(lambda: is_listening(port) and list(folder.glob("caddy/certificates/local/localhost/*.json")))
        yield port
    finally:
        caddy.end(patience=0)


@pytest.fixture
def log_in(tmp_path):
    """Connects to the manual's relay. Gives the client, and a queue of the broker's answer and then of messages."""
    (settings,) = blocks("docs/relays.md", "conf")
    (command,) = (line for block in blocks("docs/relays.md", "sh") for line in block.split("\n") if "_passwd" in line)
    settings, command = (text.replace("/etc/mosquitto", str(tmp_path)) for text in (settings, command))
    subprocess.run(shlex.split(command), input=b"secret\nsecret\n", check=True, start_new_session=True, timeout=30)
    clients = []

    def connect(username, password):
        clients.append(
            client := Client(CallbackAPIVersion.VERSION2, transport="websockets", reconnect_on_failure=False)
        )
        heard = queue.SimpleQueue()
        client.on_connect = lambda _client, _data, _flags, reason, _properties: heard.put(str(reason))
        client.on_message = lambda _client, _data, message: heard.put((message.payload, message.retain))
        client.tls_set_context(ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt"))
        client.ws_set_options(path="/")
        client.username_pw_set(username, password)
        client.connect("localhost", port)
        client.loop_start()
        return client, heard

    with ManualsMosquitto(tmp_path, settings) as mosquitto, manuals_caddy(tmp_path, mosquitto.port) as port:
        yield connect
        for client in clients:
            client.disconnect()
            client.loop_stop()


def test_the_manuals_relay_keeps_a_message_for_those_with_the_password(log_in):
    largest = bytes(range(256)) * 1024
    holder, heard = log_in("family", "secret")
    assert heard.get(timeout=30) == "Success"
    holder.subscribe("nanchang/table")
    holder.publish("nanchang/table", largest, retain=True)
    assert heard.get(timeout=30) == (largest, False)

    guest, heard = log_in("family", "secret")
    assert heard.get(timeout=30) == "Success"
    guest.subscribe("nanchang/table")
    assert heard.get(timeout=30) == (largest, True)
    for login in [("family", "wrong"), (None, None)]:
        assert log_in(*login)[1].get(timeout=30) == "Not authorized"
