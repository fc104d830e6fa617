"""The backup's file, and what the player is told and asked before it changes anything."""

import gzip
import json

from playwright.sync_api import expect

from tests.browser.playing import open_offline_sheet, press, press_button, remember
from tests.browser.screens import photograph
from tests.browser.sites import wait_until_installed
from tests.browser.test_on_the_phone import SAMPLES, choose_backup, install

FIRST, SECOND = (SAMPLES / "phone-format-1.json").read_bytes(), (SAMPLES / "phone-format-2.jsonl.gz").read_bytes()
FIRST_OFFER, SECOND_OFFER = "2 局，都是新的", "5 局，都是新的"
LINES = gzip.decompress(SECOND)
SAVED_AGAIN = json.dumps(json.loads(FIRST), indent=2, ensure_ascii=False).replace("\n", "\r\n")


def as_file(content):
    return {"name": "backup", "mimeType": "application/octet-stream", "buffer": content}


def choose(page, content):
    page.locator("input[type=file]").set_input_files(as_file(content))


def remembered(page, name):
    return json.loads(page.evaluate(f"localStorage['nanchang.{name}']"))


def exported(page):
    with page.expect_download() as download:
        press_button(page, "导出备份")
    return download.value.path().read_bytes()


def rows_in(content):
    return {key: text for line in gzip.decompress(content).splitlines()[1:-1] for key, text in json.loads(line).items()}


def test_a_backup_is_read_as_it_was_saved_and_another_file_changes_nothing(browse, site):
    page = install(browse, site)
    press_button(page, "设置")
    press_button(page, "备份和导入")
    sound = [(SAVED_AGAIN.encode("utf-8-sig"), FIRST_OFFER), (SAVED_AGAIN.encode("utf-16"), FIRST_OFFER)]
    sound += [(LINES, SECOND_OFFER), (LINES.replace(b"\n", b"\r\n"), SECOND_OFFER)]
    for content, offer in sound:
        choose(page, content)
        expect(page.get_by_role("dialog")).to_contain_text(offer)
        press_button(page, "取消")
    newer = gzip.compress(b'{"nanchang_phone":3}\n')
    others = [b"", b"\x89PNG\xff", b'{"format": 1, "wall": []}', b'{"nanchang_phone": 1, "rows": [], "settings": {}}']
    for content in [FIRST[:5000], SECOND[:-9], LINES[: LINES.rindex(b'"end"')], *others]:
        choose(page, newer)
        expect(page.get_by_role("alert")).to_contain_text("新版导出的")
        choose(page, content)
        expect(page.get_by_role("alert")).to_contain_text("或者它不完整")
    assert rows_in(exported(page)) == {}
    expect(page.get_by_text("已导出")).to_be_visible()
    page.keyboard.press("Escape")
    press_button(page, "备份和导入")

    first = json.loads(FIRST)
    first["rows"] |= {key: "{" for key in first["rows"] if key.startswith("match/")}
    choose(page, json.dumps(first).encode())
    press_button(page, "导入")
    expect(page.get_by_role("dialog")).to_contain_text("战绩 2 局，牌桌 2 张，记分 1 本")


def test_an_import_says_what_it_brings_and_replaces_only_what_is_agreed(browse, site):
    page = install(browse, site, nickname="舅舅")
    choose_backup(page, as_file(SECOND))
    offer = page.get_by_role("dialog")
    for words in (SECOND_OFFER, "练过 7 题", "外婆家", "昵称改成“外婆”，打开大字大牌"):
        expect(offer).to_contain_text(words)
    photograph(page, "backup-offer")
    press_button(page, "导入")
    for words in ("战绩 5 局，牌桌 2 张，记分 2 本", "练习记录已合在一起", "添了 1 套规矩"):
        expect(offer).to_contain_text(words)
    assert (remembered(page, "nickname"), remembered(page, "large")) == ("舅舅", False)
    assert remembered(page, "practice")["drills"] and remembered(page, "ruleSets")[0]["name"] == "外婆家"

    press_button(page, "关闭")
    press_button(page, "备份和导入")
    assert rows_in(exported(page)).keys() == rows_in(SECOND).keys()
    choose(page, SECOND)
    expect(offer).to_contain_text("5 局，这里都有了")
    expect(offer).not_to_contain_text("练过")
    press(page.get_by_role("radio", name="换", exact=True))
    press_button(page, "导入")
    expect(offer).to_contain_text("没有新的牌局")
    assert (remembered(page, "nickname"), remembered(page, "large")) == ("外婆", True)


def test_a_hosts_backup_holds_no_secret_and_an_earlier_one_changes_the_player_only_if_asked(browse, server):
    own, theirs = "1" * 32, "2" * 32
    page = browse(server.url, script=remember(secret=own, nickname="舅舅", newHere=False))
    open_offline_sheet(page)
    press(page.get_by_role("button", name="下载（"))
    wait_until_installed(page)
    page.keyboard.press("Escape")
    press_button(page, "备份和导入")
    content = gzip.decompress(exported(page)).decode()
    assert "舅舅" in content and own not in content

    settings = {"nickname": "外婆", "host": server.url, "secret": theirs}
    for agreed, player in ((False, own), (True, theirs)):
        choose(page, json.dumps({"nanchang_phone": 1, "rows": {}, "settings": settings}).encode())
        if agreed:
            press(page.get_by_role("radiogroup", name="玩家").get_by_role("radio", name="换", exact=True))
        photograph(page, "backup-player")
        press_button(page, "导入")
        expect(page.get_by_role("dialog")).to_contain_text("都跟过来了" if agreed else "没有新的牌局")
        assert remembered(page, "secret") == player
        press_button(page, "关闭")
        press_button(page, "备份和导入")
    assert own in [each["secret"] for each in remembered(page, "formerPlayers")]
