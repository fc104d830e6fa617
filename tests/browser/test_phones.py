"""What phones do to a page: clear its storage, darken it, share its address, or run an old engine."""

import base64
import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from nanchang.built_client import CLIENT
from nanchang.server.identity import player_of
from nanchang.server.store import keys
from nanchang.server.store.database import Database, parse_url
from tests.browser.playing import open_table_for_friends, press_button, remember
from tests.browser.screens import HOST, SCREENS, photograph
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with
from tests.quick_server import QuickServer, run_forked

SECRET = "ab" * 16
PLAYER = "[localStorage['nanchang.secret'], localStorage['nanchang.nickname']].map(JSON.parse)"
LIGHT_AND_DARK = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
    return [(green) => green > 200, (green) => green < 140].map((test) => greens.filter(test).length / greens.length);
}"""
NEWER_THAN_CHROME_86 = (
    r"[{;](inset|aspect-ratio|translate|rotate|scale|(margin|padding)-(inline|block)):"
    r"|:(is|where|has)\(|\d[dsl]v[hw]|@container|@layer|@media[^{]*[<>]|color-mix\("
)


def player_in(page, server):
    with closing(Database(parse_url(server.database))) as database:
        secret, nickname = page.evaluate(PLAYER)
        return database.read_here(lambda connection: keys.player_behind(connection, player_of(secret))), nickname


def test_a_player_outlasts_the_clearing_of_his_storage_and_hears_of_a_copied_cookie(visit, server):
    page = visit()
    press_button(page, "设置")
    press_button(page, "改昵称")
    page.get_by_role("textbox").fill("外婆")
    with page.expect_response("**/api/identity") as saving:
        press_button(page, "保存")
    assert "cookie" not in saving.value.request.all_headers()
    player = player_in(page, server)
    assert page.evaluate("localStorage.clear(), document.cookie") == ""
    page.reload()
    expect(page.locator(".play-now")).to_be_visible()
    assert player_in(page, server) == player

    with QuickServer(f"{server.database}.other") as other:
        assert page.context.cookies([f"http://{HOST}:{other.port}{path}" for path in ("/", "/api/identity")]) == []
        page.goto(f"http://{HOST}:{other.port}")
        expect(page.locator(".play-now")).to_be_visible()
        assert page.evaluate(PLAYER)[1] == ""

    copy = visit(storage_state={"cookies": page.context.cookies(), "origins": []})
    expect(copy.locator(".play-now")).to_be_visible()
    assert player_in(copy, server) == player
    page.goto("/")
    expect(page.get_by_role("dialog", name="那是你吗？")).to_be_visible()
    photograph(page, "copied-cookie")
    press_button(page, "不是我，让它退出")
    expect(page.locator(".toast")).to_have_text("已经让它退出了")
    assert (player_in(copy, server)[0], player_in(page, server)) == (None, player)


def test_the_hosts_link_brings_a_player_to_a_new_address_and_the_old_phone_is_out(visit, browse, server):
    old = visit(script=remember(nickname="外婆"))
    open_table_for_friends(old)
    expect(old.get_by_role("button", name="改规矩")).to_be_visible()
    expect(old.locator("[data-face=grandma]").first).to_be_visible()
    player, saved_link = player_in(old, server), f"{server.url}/move#secret={old.evaluate(PLAYER)[0]}"
    printed = run_forked("recover", "外婆", "--database", server.database, "--public-url", server.url, "--json")
    new = browse(link := json.loads(printed.stdout)["link"])
    expect(new.get_by_role("heading", name="你是“外婆”吗？")).to_be_visible()
    photograph(new, "hosts-link")
    press_button(new, "是我")
    expect(new.locator(".toast")).to_have_text("已经换到这里了")
    assert player_in(new, server) == player
    new.goto(saved_link)
    with new.expect_event("load"):
        press_button(new, "换过来")
    expect(new.locator(".toast")).to_contain_text("作废了")
    assert player_in(new, server) == player

    expect(old.get_by_role("alert")).to_contain_text("已经换到别的手机上了")
    old.goto("/")
    expect(old.locator(".toast")).to_contain_text("已经换到别的手机上了")
    assert player_in(old, server)[0] not in (None, player[0])
    old.goto(urlsplit(link)._replace(scheme="", netloc="").geturl())
    expect(old.get_by_role("alert")).to_contain_text("已经用过了")


def test_a_private_link_is_not_the_address_that_stays_loaded(visit):
    page = visit(f"/move#secret={SECRET}&name=Amy")
    expect(page.locator(".toast")).to_have_text("已经换到这里了")
    assert SECRET not in page.evaluate("performance.getEntriesByType('navigation')[0].name")
    assert page.evaluate(PLAYER) == [SECRET, "Amy"]


def test_a_private_link_asks_first_and_every_former_player_is_kept(visit):
    released = remember(secret="cd" * 16, nickname="外婆", former={"secret": "12" * 16, "nickname": "外公"})
    page = visit(link := f"/move#secret={'ef' * 16}&name=Ben", script=released)
    expect(page.get_by_text("这里现在是“外婆”")).to_be_visible()
    press_button(page, "不换")
    assert page.evaluate(PLAYER) == ["cd" * 16, "外婆"]
    page.goto(link)
    press_button(page, "换过来")
    expect(page.locator(".toast")).to_have_text("已经换到这里了")

    press_button(page, "设置")
    press_button(page, "粘贴换手机链接")
    page.get_by_role("textbox").fill(f"http://elsewhere.lan/move#secret={SECRET[:20]}")
    press_button(page, "换到这里")
    expect(page.get_by_role("alert")).to_contain_text("不完整")
    page.get_by_role("textbox").fill(
        f"链接： http://elsewhere.lan/move#secret={SECRET}&name=Amy&portrait=aunt&table= 点开"
    )
    press_button(page, "换到这里")
    with page.expect_event("load"):
        press_button(page, "换过来")
    assert page.evaluate(PLAYER) == [SECRET, "Amy"]
    press_button(page, "设置")
    photograph(page, "former-players")
    faces = {"外婆": "grandma", "外公": "grandpa", "Ben": "girl", "Amy": "aunt"}
    for digits, name in [("cd", "外婆"), ("12", "外公"), ("ef", "Ben"), ("ab", "Amy")]:
        expect(page.get_by_role("button", name="换回")).to_have_count(3)
        press_button(page, f"换回“{name}”")
        assert page.evaluate(PLAYER) == [digits * 16, name]
        expect(page.locator(".sheet .portrait")).to_have_attribute("data-face", faces[name])


@pytest.mark.parametrize("preferred", ["light", "dark"])
def test_forced_dark_mode_leaves_the_tiles_faces_alone(stage, preferred):
    """Where the phone prefers light and darkens all the same, Chromium ignores a page's wish to be left alone."""
    page = stage(color_scheme=preferred)
    StagedTable(page, snapshot_of(deal_with({0: "123m456p789s23sEC"}, draws="N")))
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # Large and small drawings are treated differently.
    tiles = page.locator(".jing-panel .tile, .drawn .tile").all()
    assert len(tiles) == 5
    for box in (tile.bounding_box() for tile in tiles):
        middle = page.screenshot(clip={"x": box["x"] + 5, "y": box["y"] + 12, "width": 18, "height": 18})
        light, dark = page.evaluate(LIGHT_AND_DARK, base64.b64encode(middle).decode())
        assert light > 0.15 and dark > 0.08
    photograph(page, f"forced-dark-{preferred}")


def test_the_built_styles_hold_nothing_that_chrome_86_lacks():
    (styles,) = CLIENT.glob("shared/*.css")
    assert not re.search(NEWER_THAN_CHROME_86, styles.read_text(encoding="utf-8"))


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_the_invitation_arrives_without_moving_the_lobbys_buttons(visit, screen):
    page, held = visit(screen=screen, script=remember(nickname="外婆")), []
    page.route("**/api/share", lambda route: held.append(route))
    with page.expect_request("**/api/share"):
        open_table_for_friends(page)
    button = page.get_by_role("button", name="改规矩")
    before = button.bounding_box()
    held[0].continue_()
    page.locator("img.share-code").wait_for(state="attached")
    assert button.bounding_box() == before


def test_a_first_visit_up_to_a_dealt_hand_stays_under_250_kb_and_the_voices_follow(visit):
    note_hand = "() => document.querySelector('.held') && (window.handDealt ??= performance.now())"
    page = visit(script=f"new MutationObserver({note_hand}).observe(document, {{ childList: true, subtree: true }});")
    press_button(page, "马上开打")
    page.locator(".held").first.wait_for()
    page.wait_for_function("() => performance.getEntries().some(({ name }) => name.includes('/voices-'))")
    files = page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
    (voices,) = [file for file in files if "/voices-" in file["name"]]
    assert voices["startTime"] > page.evaluate("handDealt")
    assert 100_000 < sum(file.get("transferSize", 0) for file in files if file is not voices) < 250_000
