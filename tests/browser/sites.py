"""The static site on a plain file server, which can fail, stop, and publish a new version."""

import base64
import hashlib
import re
import threading
from fnmatch import fnmatch
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from nanchang.cli.static_site import write_site
from tests.browser.screens import HOST
from tests.serving import free_port

SUB_PATH = "family/mahjong"
DOWNLOAD_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    // The first look may join one that the browser began before the version was published.
    await registration.update();
    if (!registration.installing && !registration.waiting) await registration.update();
    const { installing, waiting } = registration;
    if (installing) await new Promise((resolve) => installing.onstatechange = resolve);
    return Boolean(installing ?? waiting) && (installing ?? waiting).state !== "redundant";
}"""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        site, name = self.server.site, self.path.removeprefix(f"/{SUB_PATH}/")
        site.requests.append(name)
        if site.stalled and fnmatch(name, site.stalled):
            site.flowing.wait(60)
        if site.broken and fnmatch(name, site.broken):
            self.send_error(503)
        else:
            super().do_GET()

    def end_headers(self):
        # So that nothing works offline by the luck of the browser's cache.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


def integrity(content):
    return base64.b64encode(hashlib.sha256(content).digest())


class Site:
    def __init__(self, www, relays=None):
        """`relays` are addresses. With None it names the public ones, which no test may agree to dial."""
        self._www, self._port, self._server = www, free_port(), None
        self.folder = www / SUB_PATH
        self.url = f"http://127.0.0.1:{self._port}/{SUB_PATH}/"
        self.plain_http_url = self.url.replace("127.0.0.1", HOST)
        """Not a secure origin, so there is no service worker."""
        self.requests = []
        self.broken = None
        """A pattern of the names that fail."""
        self.stalled, self.flowing = None, threading.Event()
        """A pattern of the names that wait until `flowing` is set."""
        write_site(self.folder, relays)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, directory=self._www))
        self._server.site = self
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def publish_new_version(self):
        """As a build would after a change to the engine, whose old worker goes. Returns the new version."""
        page, listing = self.folder / "index.html", self.folder / "service-worker.js"
        (worker,) = self.folder.glob("engine/worker-*.js")
        old_page, old_worker = page.read_bytes(), worker.read_bytes()
        new_worker = old_worker + b"\n// changed"
        version = hashlib.sha256(new_worker).hexdigest()[:16]
        new_name = f"worker-{version[:8].upper()}.js"

        def renamed(content):
            old_version = re.search(rb'name="version" content="(\w+)"', old_page)[1]
            return content.replace(worker.name.encode(), new_name.encode()).replace(old_version, version.encode())

        worker.with_name(new_name).write_bytes(new_worker)
        worker.unlink()
        page.write_bytes(renamed(old_page))
        entries = renamed(listing.read_bytes()).replace(integrity(old_worker), integrity(new_worker))
        # In one step, since the browser also looks for it unasked.
        listing.with_suffix(".new").write_bytes(entries.replace(integrity(old_page), integrity(page.read_bytes())))
        listing.with_suffix(".new").replace(listing)
        (self.folder / "version.txt").write_text(version)
        return version


def wait_until_installed(page):
    expect(page.locator(".offline-status").first).to_have_text("可以离线玩了", timeout=60_000)


def version_of(page):
    return page.locator("meta[name=version]").get_attribute("content")


def wait_for_version(page, version):
    expect(page.locator("meta[name=version]")).to_have_attribute("content", version, timeout=60_000)


def download_update(page):
    """Look for a new version as a returning player's browser does. Says whether one arrived whole, and now waits."""
    return page.evaluate(DOWNLOAD_UPDATE)
