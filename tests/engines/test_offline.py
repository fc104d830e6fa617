"""The installed game, with its server stopped."""

from pathlib import Path

from tests.browser.playing import points_by_deal, quick_table, remember
from tests.browser.released_storage import storing
from tests.browser.sites import DOWNLOAD_UPDATE
from tests.phone.device import at_the_last_turn_of

BACKUP = Path(__file__).parents[1] / "samples" / "phone-format-1.json"
"""It has a pad, a finished match, and a match in the second of its two deals."""


def installed(browse, site, **options):
    page = browse(site.url, **options)
    page.wait_until_installed()
    return page


def version_of(page):
    return page.evaluate("() => document.querySelector('meta[name=version]').content")


def open_backups(page):
    page.press_button("设置")
    page.press_button("备份和导入")


def import_backup(page, path):
    """Ends on the home screen."""
    open_backups(page)
    page.choose_file(path)
    page.press("[role=dialog] .primary", "导入")
    page.wait_for("[role=dialog]", "已导入")
    page.wait_for("[role=dialog]", "战绩 2 局，牌桌 2 张，记分 1 本")
    page.press_button("知道了")
    page.wait_for("[role=dialog]", "备份和导入")
    page.press_button("关闭")


def test_a_match_is_played_offline_and_resumed_after_the_browser_quits(browse, site):
    page = installed(browse, site, script=remember(table=quick_table()))
    site.stop()
    page.reload()
    page.press_button("马上开打")
    held = page.reach_my_turn()
    page.close()

    page = browse(site.url, home=page.home)
    page.press_button("接着打")
    page.wait_for(".your-turn")
    assert page.hand() == held


def test_an_update_waits_for_the_deal_and_keeps_the_match(browse, site):
    page = browse(f"{site.url}OFL.txt")
    page.evaluate(storing(at_the_last_turn_of(2, deals=2)))
    page.goto(site.url)
    page.wait_until_installed()
    page.press_button("接着打")
    held = page.reach_my_turn()
    old, new = version_of(page), site.publish_new_version()
    assert page.evaluate(DOWNLOAD_UPDATE)
    site.stop()
    page.reload()
    page.wait_for(".your-turn")
    assert (version_of(page), page.hand()) == (old, held)

    page.play_until(lambda: page.count(".settlement"))
    page.until(lambda: version_of(page) == new, "the new version")
    page.play_until(lambda: page.count(".ranking"))
    deals = points_by_deal(page.download("下载牌谱"))
    assert len(deals) == 2 and page.standings() == [sum(points) for points in zip(*deals, strict=True)]


def test_a_backup_is_saved_and_opens_whole_in_another_browser(browse, site):
    first = installed(browse, site)
    site.stop()
    import_backup(first, BACKUP)
    open_backups(first)
    saved = first.download("导出备份")
    first.close()

    site.start()
    second = installed(browse, site)
    site.stop()
    import_backup(second, saved)
    second.wait_for(".resume", "第 2/2 局")
    second.press(".home-me")
    second.wait_for(".rank-card")
    second.press_button("战绩")
    second.press(".past-match > button")
    second.press(".past-deals a")
    second.press_button("下一步")
    assert len(second.hand()) >= 13
    second.goto(f"{site.url}#/pad")
    second.press(".pad-listed")
    second.press_button("更多")
    assert second.download("导出表格").read_bytes().startswith("局,庄家".encode("utf-8-sig"))


def test_a_game_installed_from_a_host_is_played_without_it(browse, server):
    page = browse(server.url)
    page.press_button("设置")
    page.press(".offline-status", "下载后离线玩")
    page.press_button("下载（")
    page.wait_until_installed()
    server.kill()
    page.goto(f"{server.url}/rules")
    page.wait_for(".book-entry")
    page.goto(server.url)
    page.press_button("马上开打")
    page.until(lambda: len(page.hand()) >= 13, "a hand face up")
