"""A player's recordings live on his phone, and agree with the host's copy and with his backup."""

import gzip
import json
import sqlite3

import pytest
from playwright.sync_api import expect

from tests.browser.family import come_in, expect_seated, start
from tests.browser.playing import (
    open_table_for_friends,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    shared_link,
)
from tests.browser.screens import photograph
from tests.browser.test_backup import choose, exported, rows_in
from tests.browser.voicing import EAR, close_sheet, close_voices, expect_recorded, give_file, kept_clips, open_voices
from tests.server.clients import Person
from tests.sounds import record, vowel, wav


def open_list(page):
    press_button(page, "设置")
    press_button(page, "录我的声音")


def keep(page, word, seconds):
    press_button(page, f"{word}，还没录")
    give_file(page, wav(vowel(seconds)))
    press_button(page, "保存")
    expect(page.get_by_role("button", name=f"{word}，已录")).to_be_attached()
    close_sheet(page)


def delete(page, word):
    press_button(page, f"{word}，已录")
    press_button(page, "删掉")
    press(page.get_by_role("dialog", name=f"删掉“{word}”的录音？").get_by_role("button", name="删掉"))
    expect(page.get_by_role("button", name=f"{word}，还没录")).to_be_attached()
    close_sheet(page)


def come_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


@pytest.fixture
def grandma(server):
    """She recorded three calls when only the host kept them."""
    person = Person(server)
    for word in ("chow", "pung", "kong"):
        record(person, word, wav(vowel(0.3)))
    yield person
    person.close()


def test_the_hosts_clips_come_to_the_phone_and_no_deletion_is_undone(server, visit, grandma):
    page = visit(script=remember(secret=grandma.secret), service_workers="block")
    page.evaluate(
        """async () => {
            while (performance.getEntriesByType("resource").filter(({ name }) => name.includes("/clips/")).length < 3) {
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    page.route("**/api/voice**", lambda route: route.abort())
    open_list(page)
    expect_recorded(page, "吃", "碰", "杠")

    # Out of the host's reach she deletes one and records another, while her other phone deletes a third.
    delete(page, "吃")
    keep(page, "胡", 0.4)
    expect(page.get_by_text("还没传到服务器")).to_be_visible()
    grandma.http.delete("/api/voice/kong")
    page.unroute("**/api/voice**")
    come_online(page)
    expect_recorded(page, "碰", "胡")
    assert kept_clips(server, page).keys() == {"pung", "win"}


def test_a_host_that_has_lost_its_clips_gets_them_back_and_another_player_gets_none(server, visit, grandma):
    page = visit(script=remember(secret=grandma.secret), service_workers="block")
    open_list(page)
    expect_recorded(page, "吃", "碰", "杠")
    with sqlite3.connect(server.database) as database:
        database.execute("delete from clips")
    with page.expect_response("**/api/voice/kong"):
        come_online(page)
    assert kept_clips(server, page).keys() == {"chow", "pung", "kong"}

    with page.expect_response("**/api/voice"):
        page.evaluate(
            """(secret) => {
                localStorage["nanchang.secret"] = JSON.stringify(secret);
                dispatchEvent(new StorageEvent("storage", { key: "nanchang.secret" }));
            }""",
            "1" * 32,
        )
    expect(page.get_by_text("我的喊牌 0/5")).to_be_visible()
    assert kept_clips(server, page) == {}


def test_recordings_travel_in_a_backup_and_a_deleted_one_returns_only_when_asked(visit):
    page = visit(service_workers="block")
    open_list(page)
    keep(page, "吃", 0.3)
    keep(page, "碰", 0.4)
    close_sheet(page)
    press_button(page, "备份和导入")
    backup = exported(page)
    assert rows_in(backup).keys() == {"voice/chow", "voice/pung"}

    heading, voice, end = gzip.decompress(backup).splitlines()
    damaged = json.loads(voice) | {"voice/kong": "AAAA" * 2000, "voice/win": "<b>"}
    other = visit(service_workers="block")
    press_button(other, "设置")
    press_button(other, "备份和导入")
    choose(other, b"\n".join([heading, json.dumps(damaged).encode(), end]))
    expect(other.get_by_role("dialog")).to_contain_text("2 个词")
    photograph(other, "voice-import")
    press_button(other, "导入")
    expect(other.get_by_role("dialog")).to_contain_text("录音已添上。另有 2 项损坏")
    other.reload()
    open_list(other)
    expect_recorded(other, "吃", "碰")

    delete(other, "碰")
    close_sheet(other)
    press_button(other, "备份和导入")
    choose(other, backup)
    expect(other.get_by_role("dialog")).to_contain_text("1 个词，用作我的声音。其中有在这里删掉过的")
    expect(other.get_by_role("radiogroup", name="录音").get_by_role("radio", name="不要")).to_be_checked()


def test_a_guest_with_no_engine_records_and_the_holder_hears_him(browse, relay_site):
    choices = remember(nickname="小雨", table=quick_table(rules={"players": 2}))
    holder = browse(relay_site.url, script=EAR + choices)
    open_table_for_friends(holder)
    guest = come_in(browse, shared_link(holder), "外婆", service_workers="block")
    expect_seated(holder, "外婆")
    open_voices(guest)
    keep(guest, "碰", 0.4)
    photograph(guest, "voice-guest")
    open_voices(holder)
    press_button(holder, "试听外婆")
    holder.wait_for_function("() => heard.clips.join() === '0.4'")

    delete(guest, "碰")
    expect(holder.locator(".voice-person")).to_have_count(0)
    for page in (guest, holder):
        close_voices(page)
    start(holder)
    play_until(lambda: holder.evaluate("heard.shipped.length"), holder, guest)
