"""A family at a table that one of their phones holds."""

import base64
import json

from playwright.sync_api import expect

from tests.browser.playing import open_table_for_friends, quick_table, remember, shared_link

_SET_SIGHT = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def open_lobby(browse, site, name="小雨", *screen, **settings):
    """The holder's page and his link."""
    holder = browse(site.url, *screen, script=remember(nickname=name, table=quick_table(**settings)))
    open_table_for_friends(holder)
    return holder, shared_link(holder)


def come_in(browse, link, name, *screen, script="", **options):
    return browse(link, *screen, script=remember(nickname=name, muted=True) + script, **options)


def link_to(site, relay_url=None):
    """A well-formed link that nobody holds."""
    named = base64.urlsafe_b64encode(json.dumps([relay_url, "", ""]).encode()).decode().rstrip("=")
    return f"{site.url}#/join/{'A' * 44}{named if relay_url else ''}"


def expect_seated(page, *names):
    for name in names:
        expect(page.locator(".lobby-seat").filter(has_text=name)).to_have_count(1)


def start(holder):
    holder.get_by_role("button", name="开始").tap()


def lock(page):
    page.evaluate(_SET_SIGHT, True)


def unlock(page):
    page.evaluate(_SET_SIGHT, False)
