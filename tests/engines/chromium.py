"""Chromium, whose pictures and sounds other tests check in detail, as the standard for the other engines."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.screens import UPRIGHT, launch_chromium


@contextmanager
def in_chromium(address, script=""):
    """A page of Playwright's."""
    with sync_playwright() as playwright:
        page = launch_chromium(playwright.chromium).new_page(locale="zh-CN", reduced_motion="reduce", **UPRIGHT)
        page.add_init_script(script)
        page.goto(address)
        yield page
