"""A page whose host is given another version."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from nanchang.built_client import CLIENT
from tests.browser.playing import (
    open_table_for_friends,
    press_button,
    press_buttons,
    quick_table,
    remember,
    skip_opening,
)
from tests.browser.screens import HOST, photograph
from tests.browser.sites import integrity, version_of, wait_for_version, wait_until_installed
from tests.quick_server import QuickServer

NEXT = "0123456789abcdef"


class Host(QuickServer):
    """It serves a copy of the client, whose version can be changed."""

    def __init__(self, folder):
        self.client = shutil.copytree(CLIENT, folder / "client")
        patches = dict.fromkeys(["built_client.CLIENT", "server.client_files.CLIENT"], self.client)
        super().__init__(folder / "games.db", patches=patches)

    def become(self, version, *names):
        """Restart with these files at that version."""
        self.kill()
        for name in names:
            path = self.client / name
            path.write_bytes(re.sub(rb'(?<=name="version" content=")\w+', version.encode(), path.read_bytes()))
        self.start()

    def publish_worker(self, old, new):
        """It lists the page of the new version, whether or not that is there yet."""
        page, worker = ((CLIENT / "host" / name).read_bytes() for name in ("index.html", "service-worker.js"))
        worker = worker.replace(integrity(page), integrity(page.replace(old.encode(), new.encode())))
        (self.client / "host/service-worker.js").write_bytes(worker.replace(old.encode(), new.encode()))


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as running:
        yield running


def test_an_installed_page_updates_before_it_sits_down_again_and_its_own_deal_goes_on(browse, host):
    script = remember(offlineAsked=True, nickname="阿婆", table=quick_table(clock=None))
    page = browse(host.url, script=script)
    wait_until_installed(page)
    old, notice = version_of(page), page.locator(".updating")
    open_table_for_friends(page)
    press_button(page, "开始（空位由电脑补上）")
    skip_opening(page)
    table = page.url

    host.publish_worker(old, NEXT)
    host.become(NEXT, "template.html")
    expect(notice).to_contain_text("没更新成功")
    photograph(page, "update-failed")

    alone = page.context.new_page()
    alone.goto(host.url)
    press_button(alone, "马上开打")
    skip_opening(alone)
    expect(alone.locator(".updating")).to_have_count(0)

    host.become(NEXT, "host/index.html")
    press_button(page, "重试")
    expect(notice).to_contain_text("下载好了")
    press_button(page, "现在更新")
    wait_for_version(page, NEXT)
    expect(page.locator(".hand")).to_be_visible()
    assert (page.url, version_of(alone)) == (table, old)
    expect(alone.locator(".hand")).to_be_visible()
    alone.close()

    host.publish_worker(old, old)
    host.become(old, "template.html", "host/index.html")
    wait_for_version(page, old)
    expect(page.locator(".hand")).to_be_visible()


def test_a_page_that_is_not_installed_keeps_what_is_typed_and_reloads_only_once(browse, host):
    page = browse(f"http://{HOST}:{host.port}")
    press_buttons(page, "和朋友玩", "输入房号")
    host.become(NEXT, "template.html")
    page.get_by_role("textbox").fill("123456")
    page.keyboard.press("Enter")
    expect(page.locator(".updating")).to_contain_text("现在更新")
    expect(page.get_by_role("textbox")).to_have_value("123456")
    photograph(page, "update-held")

    # As a cache would, which still has the old page.
    page.route(page.url, lambda route: route.continue_(url=f"{route.request.url}index.html"), times=1)
    press_button(page, "关闭")
    expect(page.locator(".updating")).to_contain_text("没更新成功")
    assert version_of(page) != NEXT
    press_button(page, "重试")
    wait_for_version(page, NEXT)
    expect(page.locator(".updating")).to_have_count(0)
