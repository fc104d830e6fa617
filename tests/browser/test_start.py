"""What a player sees while the engine starts. Over plain http it comes from the site, which can hold it back."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import hand, play_until, press, quick_table, remember, showing
from tests.browser.screens import photograph

WATCH_THE_TABLE = """
window.faces = new Set();
new MutationObserver(() => {
    const own = document.querySelector(".position-0 .plate [data-face]");
    const jing = document.querySelectorAll(".upper-jing [data-tile]");
    if (own) faces.add(own.dataset.face);
    if (document.querySelector(".held")) window.firstJing ??= jing.length;
}).observe(document, { childList: true, subtree: true, attributes: true });
"""

# Pyodide's helpers in wasm-gc are tiny modules, and every instruction of wasm-gc begins with 0xFB.
COUNT_WASM_GC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.wasmGc = 0;
const count = ([bytes]) => wasmGc += bytes.byteLength < 1000 && new Uint8Array(bytes).includes(0xfb);
WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (...call) => (count(call[2]), Reflect.apply(...call)) });
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (of, given) => (count(given), new of(...given)) });
"""


def test_home_and_the_table_are_drawn_before_the_engine_has_started(browse, site):
    site.stalled = "engine/game-*"
    table = quick_table(rules={"players": 3, "cap": 100, "look_back": True, "stake": 1})
    page = browse(site.plain_http_url, script=remember(table=table, portrait="grandpa") + WATCH_THE_TABLE)
    press(page.locator(".home-tools > button"))
    expect(page.locator(".home-setup")).to_contain_text("3 人 · 回头一笑 · 封顶 100")
    page.keyboard.press("Escape")
    press(page.locator(".play-now"))
    expect(page.locator(".tumbling .die")).to_have_count(2)
    expect(page.locator(".plate bdi")).to_have_text(["我", "小满", "白露"])
    photograph(page, "sitting-down")

    page.go_back()
    page.clock.install()
    press(page.locator(".play-now"))
    expect(page.locator(".opening-card")).to_contain_text("正在下载")
    page.clock.fast_forward(1400)
    site.flowing.set()
    expect(page.locator(".opening")).to_be_visible()
    expect(page.locator(".tumbling")).to_have_count(0)
    # The dice have had their time, so the very first sight of the hand has the jing turned.
    assert page.evaluate("firstJing") == 2 and None not in hand(page)
    play_until(showing(page, ".your-turn"), page)

    site.flowing.clear()
    page.reload()
    expect(page.locator(".bare .plate bdi")).to_have_text(["我", "小满", "白露"])
    expect(page.locator(".toast")).to_have_text("正在准备…")
    photograph(page, "sitting-down-again")
    site.flowing.set()
    expect(page.locator(".held [data-tile]").first).to_be_visible()
    expect(page.locator(".bare")).to_have_count(0)
    assert page.evaluate("[...faces]") == ["grandpa"]
    assert page.evaluate("JSON.parse(localStorage['nanchang.phoneTables']).length") == 1


def test_an_engine_that_cannot_start_leads_back_home_and_says_so(browse, site):
    site.stalled = site.broken = "engine/game-*"
    page = browse(site.plain_http_url)
    press(page.locator(".play-now"))
    expect(page.locator(".tumbling")).to_be_visible()
    site.flowing.set()
    expect(page.locator(".toast")).to_contain_text("游戏没能启动")
    expect(page.locator(".play-now")).to_be_enabled()


@pytest.mark.parametrize(("touch_points", "helpers"), [pytest.param(0, 2, id="Mac"), pytest.param(5, 0, id="iPad")])
def test_an_ipad_which_calls_itself_a_mac_plays_without_wasm_gc(browse, site, touch_points, helpers):
    (worker,) = site.folder.glob("engine/worker-*.js")
    worker.write_bytes(COUNT_WASM_GC.encode() + worker.read_bytes())
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }});"
    page = browse(site.plain_http_url, script=touch + remember(table=quick_table()))
    page.locator(".play-now").tap()
    expect(page.locator(".held [data-tile]").first).to_be_visible()
    assert page.workers[0].evaluate("wasmGc") == helpers
