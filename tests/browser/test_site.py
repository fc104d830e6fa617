"""The static site, and installing the game from it or from a host."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.playing import open_offline_sheet, press, press_button
from tests.browser.screens import photograph
from tests.browser.sites import download_update, version_of, wait_for_version, wait_until_installed

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
OLD_BROWSER = "delete RegExp.prototype.unicodeSets; delete Array.fromAsync"
BYTES_RECEIVED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
WORKER_IS_KEPT = "fetch(document.querySelector('meta[name=engine]').content).then(({ ok }) => ok)"
EMPTY_CACHES = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
KEPT = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.length)"
# By the second look, the page has acted on the first.
TWO_LOOKS_FOR_HOLDS = """() => new Promise((resolve) => {
    const query = navigator.locks.query.bind(navigator.locks);
    let looks = 0;
    navigator.locks.query = () => (++looks === 2 && resolve(), query());
})"""


def status(page):
    return page.locator(".offline-status")


def expect_rulebook(page):
    expect(page.locator(".page-head h1")).to_contain_text("规则")


def pieces(site):
    return Counter(name for name in site.requests if name.endswith(".bin"))


def installed(browse, site):
    page = browse(site.url)
    wait_until_installed(page)
    return page


def test_after_one_visit_it_opens_with_no_network(browse, site):
    page = installed(browse, site)
    assert set(pieces(site)) == {path.relative_to(site.folder).as_posix() for path in site.folder.rglob("*.bin")}
    site.stop()
    page.reload()
    wait_until_installed(page)
    assert page.evaluate("document.fonts.load('1em Title', '南').then((fonts) => fonts.length)") == 1
    for address in ["#/rules", "rules", "rules/?from=wechat", "index.html?from=wechat#/rules"]:
        page.goto("about:blank")
        page.goto(site.url + address)
        expect_rulebook(page)


def test_a_cache_that_another_page_empties_is_noticed_and_filled_again(browse, site):
    page = installed(browse, site)
    whole, neighbour = page.evaluate(KEPT), page.context.new_page()
    neighbour.goto(f"{site.url}OFL.txt")
    site.broken = "engine/wasm-*"
    neighbour.evaluate(EMPTY_CACHES)
    expect(status(page)).to_contain_text("重试")
    # An engine that starts meanwhile would ask for the same pieces, at a moment of its own.
    page.add_init_script("window.Worker = class { postMessage() {} }")
    page.reload()
    expect(status(page)).to_contain_text("重试")
    site.broken = None
    site.requests.clear()
    press(status(page))
    wait_until_installed(page)
    assert page.evaluate(KEPT) == whole
    # The voices wait for the whole engine, so they too were missing.
    assert {name.partition("-")[0] for name in pieces(site)} == {"engine/wasm", "voices"}
    assert set(pieces(site).values()) == {1}
    site.stop()
    page.reload()
    wait_until_installed(page)
    assert page.evaluate(WORKER_IS_KEPT)


def test_an_emptied_cache_whose_version_has_gone_is_filled_with_the_new_one(browse, site):
    page = installed(browse, site)
    page.goto(f"{site.url}OFL.txt")
    page.evaluate(EMPTY_CACHES)
    new = site.publish_new_version()
    page.goto(site.url)
    wait_for_version(page, new)
    wait_until_installed(page)


def test_a_forced_reload_finds_the_installed_game_again(browse, site):
    page = installed(browse, site)
    site.requests.clear()
    with page.expect_event("load"):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    wait_until_installed(page)
    assert "" in site.requests and not pieces(site)


def test_links_and_reloads_work_with_no_service_worker(browse, site):
    page = browse(site.plain_http_url)
    expect(status(page)).to_contain_text("要有网")
    link = page.get_by_role("link", name="学打牌")
    expect(link).to_have_attribute("href", f"{site.plain_http_url}#/practice")
    press(link)
    page.reload()
    expect(page.locator(".practice-hub")).to_be_visible()
    press_button(page, "返回")
    expect(page.locator(".play-now")).to_be_visible()
    assert page.url == site.plain_http_url
    page.goto(f"{site.plain_http_url}pad?from=wechat#end")
    page.wait_for_url(f"{site.plain_http_url}#/pad?from=wechat#end")


def test_with_no_service_worker_the_engine_shows_its_own_download(browse, site):
    site.stalled = "engine/game-*"
    page = browse(site.plain_http_url)
    expect(page.locator(".play-now")).to_be_visible()
    page.evaluate("window.engine = new Worker(document.querySelector('meta[name=engine]').content, { type: 'module' })")
    expect(status(page)).to_contain_text("正在下载")
    site.flowing.set()
    expect(status(page)).to_contain_text("要有网")


def test_home_is_drawn_before_the_download_and_stays_still_through_it(browse, site):
    site.stalled = "engine/wasm-*"
    page = browse(site.url)
    bar = page.get_by_role("progressbar")
    page.wait_for_function("() => document.querySelector('progress')?.position > 0.4")
    expect(status(page)).to_have_text(re.compile(r"正在下载 \d\.\d/\d\.\d MB"))
    assert bar.evaluate("bar => bar.position") < 0.7
    buttons = page.locator(".home a, .home button").all()
    before = [button.bounding_box() for button in buttons]
    photograph(page, "offline-downloading")
    site.flowing.set()
    wait_until_installed(page)
    assert [button.bounding_box() for button in buttons] == before


@pytest.mark.parametrize("fault", ["refused", "damaged"])
def test_a_failed_download_is_taken_up_where_it_stopped(browse, site, fault):
    piece = max(site.folder.glob("engine/*.bin"))
    name, whole = f"engine/{piece.name}", piece.read_bytes()
    if fault == "refused":
        site.broken = name
    else:
        piece.write_bytes(whole[:-1])
    page = browse(site.url)
    expect(status(page)).to_contain_text("重试", timeout=60_000)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    press_button(page, "马上开打")
    expect(page.locator(".play-now > span")).to_have_text("请先连上网")
    site.broken = None
    piece.write_bytes(whole)
    press(status(page))
    expect(page.locator(".hand")).to_be_visible(timeout=60_000)
    page.go_back()
    wait_until_installed(page)
    assert {name: times for name, times in pieces(site).items() if times > 1} == {name: 2}


def test_full_storage_is_named_and_can_be_tried_again(browse, site):
    page = browse(f"{site.url}OFL.txt")
    session, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2_000_000})
    page.goto(site.url)
    expect(status(page)).to_contain_text("空间不够", timeout=60_000)
    press(status(page))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("删掉一些东西")
    photograph(page, "offline-full")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    press_button(page, "重试")
    wait_until_installed(page)


def test_a_new_version_waits_until_no_tab_holds_it_back(browse, site):
    home = installed(browse, site)
    busy = home.context.new_page()
    busy.goto(site.url)
    press_button(busy, "设置")
    expect(busy.get_by_role("dialog")).to_be_visible()
    old, new = version_of(home), site.publish_new_version()
    site.requests.clear()
    assert download_update(home)
    assert not pieces(site)
    site.stop()
    home.reload()
    wait_until_installed(home)
    home.evaluate(TWO_LOOKS_FOR_HOLDS)
    assert version_of(home) == version_of(busy) == old
    assert home.evaluate(WORKER_IS_KEPT)
    press_button(busy, "关闭")
    for page in (home, busy):
        wait_for_version(page, new)
        assert page.evaluate(WORKER_IS_KEPT)


def test_a_version_that_did_not_arrive_whole_never_takes_over(browse, site):
    page = installed(browse, site)
    old = version_of(page)
    site.broken = "engine/worker-*"
    site.publish_new_version()
    assert not download_update(page)
    site.stop()
    page.reload()
    wait_until_installed(page)
    assert version_of(page) == old and page.evaluate(WORKER_IS_KEPT)


def test_a_page_that_is_older_than_its_download_reloads(browse, site):
    site.stalled = "service-worker.js"
    page = browse(site.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    new = site.publish_new_version()
    site.flowing.set()
    wait_for_version(page, new)
    wait_until_installed(page)


def test_a_host_installs_only_when_asked(browse, server):
    page = browse(server.url)
    press_button(page, "设置")
    expect(status(page)).to_have_text("下载后离线玩")
    page.evaluate("document.fonts.ready")
    assert 50_000 < page.evaluate(BYTES_RECEIVED) < 250_000
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    press(status(page))
    photograph(page, "offline-offer")
    press(page.get_by_role("button", name=re.compile("^下载（")))
    wait_until_installed(page)
    assert page.goto(f"{server.url}/healthz").from_service_worker is False
    assert page.goto(f"{server.url}/api/nothing").status == 404
    page.evaluate(EMPTY_CACHES)
    page.goto(server.url)
    wait_until_installed(page)
    server.kill()
    page.goto(f"{server.url}/rules")
    expect_rulebook(page)


def test_installing_the_app_from_a_host_fetches_the_engine(browse, server):
    page = browse(server.url)
    open_offline_sheet(page)
    # A headless browser makes no offer of its own.
    page.evaluate("""() => {
        const prompt = () => dispatchEvent(new Event("appinstalled"));
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }""")
    press_button(page, "安装到桌面")
    wait_until_installed(page)


def test_a_host_offers_nothing_over_plain_http_or_to_an_old_browser(visit, browse, server):
    for page in (visit(), browse(server.url, script=OLD_BROWSER)):
        expect(page.locator(".play-now")).to_be_visible()
        expect(status(page)).to_have_count(0)


@pytest.mark.parametrize(
    ("browser_name", "options", "advice"),
    [
        ("iphone", {"user_agent": f"{IPHONE} Safari/604.1"}, "趁有网，打开主屏幕上的新图标"),
        (
            "wechat",
            {"user_agent": f"{IPHONE} MicroMessenger/8.0", "script": "delete Navigator.prototype.serviceWorker"},
            "在浏览器中打开",
        ),
        ("old", {"script": OLD_BROWSER}, "Safari 16.4"),
    ],
)
def test_each_browser_is_told_its_own_steps(browse, site, browser_name, options, advice):
    page = browse(site.url, **options)
    open_offline_sheet(page)
    expect(page.get_by_role("dialog").last).to_contain_text(advice)
    photograph(page, f"offline-{browser_name}")
