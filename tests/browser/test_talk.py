"""Voice messages, bubbles, phrases, props and muting."""

import re
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser.family import expect_seated, lock, unlock
from tests.browser.full_tables import SETTLED, full_table, thrown_by, with_claims
from tests.browser.measuring import boxes, covered, out_of_sight
from tests.browser.playing import (
    open_table_for_friends,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    shared_link,
    showing,
)
from tests.browser.screens import DESKTOP, FOUR_SIZES, next_frames, photograph
from tests.browser.staging import StagedTable, answer_as_host, snapshot_of
from tests.browser.talking import (
    EAR,
    HERTZ,
    LASTING,
    WATCH,
    Finger,
    expect_microphone_closed,
    launch_with_microphone,
    serve_clips,
    speech,
)
from tests.game.positions import deal_with, play

TWENTY = "小雨你莫急，慢慢想，打完这局一起去吃粉！"
NAMES = ["小雨", "舅舅", "外公", "外婆"]


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    with launch_with_microphone(browser.browser_type, tmp_path_factory.mktemp("microphone")) as listening:
        yield listening


@pytest.fixture
def staged(stage_server, browse):
    """A page and its staged table, at an address where a microphone is allowed."""

    def open_table(snapshot=None, *screen, script=""):
        address = f"http://127.0.0.1:{stage_server.port}"
        page = browse("about:blank", *screen, base_url=address, script=WATCH + script, service_workers="block")
        serve_clips(page)
        page.route("**/speech", lambda route: answer_as_host(route, {"id": "a" * 32}))
        return page, StagedTable(page, snapshot or snapshot_of(deal_with(), names=NAMES))

    return open_table


def talk_of(table):
    return [command for command in table.commands() if command["type"] not in ("pledge", "cut")]


def answer_speaking(page, table, **answer):
    place = "asks.findIndex(({ command }) => command.type === 'speak')"
    page.wait_for_function(f"() => {place} >= 0")
    table.send({"type": "done", "id": page.evaluate(f"asks.splice({place}, 1)[0].id"), "hint": None} | answer)


def played(page, count):
    """The lengths of the messages that have started, once there are so many."""
    page.wait_for_function("(count) => messages.length >= count", arg=count)
    return page.evaluate("messages.map(({ seconds }) => seconds)")


def test_a_message_is_heard_at_once_on_plain_http_where_the_button_offers_the_phrases(server, browse, visit):
    choices = remember(nickname="外婆", table=quick_table(clock=None))
    host = browse(f"http://127.0.0.1:{server.port}", script=WATCH + choices, service_workers="block")
    open_table_for_friends(host)
    link = shared_link(host)
    expect(host.locator(".talk-button")).to_have_count(0)
    friend = visit(link[link.index("/t/") :], script=WATCH + EAR + LASTING + remember(nickname="舅舅"))

    press_button(friend, "按住说话")
    expect(friend.get_by_role("alert")).to_contain_text(re.compile("不是 https.*下面的话"))
    photograph(friend, "talk-forbidden")
    press_button(friend, "大家好！")
    expect(host.locator(".said")).to_have_text("大家好！")

    finger = Finger(host).talk(2)
    photograph(host, "talk-lobby")
    finger.lift()
    expect_microphone_closed(host, 1)
    expect(friend.locator(".portrait[data-speaking]")).to_have_attribute("data-face", "grandma")
    photograph(friend, "talk-heard")
    expect(friend.locator(".sounding")).to_have_count(0)
    assert median(friend.evaluate("pitches")) == pytest.approx(HERTZ, abs=8)
    press(friend.locator(".said .spoken"))
    first, again = played(friend, 2)
    assert first == again > 1
    assert played(host, 0) == []

    friend.reload()
    expect(friend.locator(".chat-button")).to_be_visible()
    expect(friend.locator(".unread")).to_have_count(0)
    press_button(friend, "说一句")
    expect(friend.locator(".chat-log li")).to_have_count(2)
    expect(friend.locator(".said, .flight")).to_have_count(0)
    assert played(friend, 0) == []
    press(friend.locator(".chat-log .spoken"))
    assert played(friend, 1) == [first]

    press(host.get_by_role("button", name="开始"))
    # The tray does not open beside a claim, and the wall is not seeded.
    play_until(showing(host, ".stage:not(.busy) .your-turn"), host, friend)
    press_button(host, "给舅舅送道具")
    press_button(host, "拌粉")
    expect(friend.get_by_role("img", name="外婆给舅舅：拌粉")).to_be_visible()


def test_the_microphone_closes_however_a_hold_ends_and_no_message_is_lost(staged):
    deal = deal_with({1: "1199m1199p1199sE"}, draws="E")
    page, table = staged(snapshot_of(deal, names=NAMES))
    finger = Finger(page)

    page.evaluate("void (window.permission = new Promise((grant) => window.grant = grant))")
    finger.press()
    expect(page.locator(".recorder")).to_contain_text("等麦克风")
    finger.be_interrupted()
    page.evaluate("grant()")
    expect(page.locator(".toast")).to_contain_text("请再按住说话")
    expect_microphone_closed(page, 1)

    press_button(page, "按住说话")
    expect(page.locator(".toast")).to_contain_text("太短")
    expect_microphone_closed(page, 2)

    finger.talk().slide(90)
    expect(page.locator(".recorder")).to_have_text("松开取消滑回去接着说")
    expect(page.locator(".talk-button")).to_have_text("松开取消")
    photograph(page, "talk-cancel")
    finger.lift()
    expect_microphone_closed(page, 3)

    finger.talk()
    lock(page)
    expect_microphone_closed(page, 4)
    finger.be_interrupted()
    unlock(page)
    expect(page.locator(".unsent")).to_contain_text("录音被打断了")
    photograph(page, "talk-unsent")
    assert talk_of(table) == []
    press_button(page, "再发")
    answer_speaking(page, table, type="refused", kind="refused", text=["说得太快了", "too fast"])
    expect(page.locator(".unsent")).to_contain_text("说得太快了")
    press_button(page, "再发")
    answer_speaking(page, table)
    expect(page.locator(".unsent")).to_have_count(0)

    finger.talk().lift()
    page.wait_for_function("() => asks.some(({ command }) => command.type === 'speak')")
    page.evaluate("asks.length = 0")
    table.hang_up()
    answer_speaking(page, table)
    expect(page.locator(".unsent")).to_have_count(0)

    finger.talk().slide(90).slide(0)
    assert covered(page, ".recorder", ".held, .latest") == []
    tones = page.evaluate("tones")
    table.say((2, speech(0.5)), (1, {"prop": {"kind": "tea", "to": 0}}))
    table.send(with_claims(full_table(0)))
    expect(page.locator(".call-button")).to_have_count(7)
    expect(page.locator(".talk-button")).to_be_visible()
    table.send(snapshot_of(play(deal, "0 discard E, 1 win"), settled=True, names=NAMES))
    expect(page.locator(".settlement .talk-button")).to_have_attribute("aria-pressed", "true")
    assert (played(page, 0), page.evaluate("tones")) == ([], tones)
    photograph(page, "talk-settlement")
    finger.lift()
    expect_microphone_closed(page, 6)
    answer_speaking(page, table)
    assert talk_of(table) == []
    assert played(page, 1) == [0.5]
    table.say((1, {"prop": {"kind": "tea", "to": 0}}))
    page.wait_for_function("(before) => tones > before", arg=tones)


def test_a_key_talks_until_the_time_is_up_and_a_refused_microphone_offers_the_phrases(staged):
    skipping = "{ const now = performance.now.bind(performance); performance.now = () => now() + (window.skip ?? 0); }"
    page, table = staged(None, DESKTOP, script=skipping)
    page.get_by_role("button", name="按住说话").hover()
    next_frames(page)
    page.keyboard.down("t")
    expect(page.locator(".recorder")).to_contain_text(re.compile("[1-9]″"))
    page.evaluate("skip = 9000")
    expect(page.locator(".countdown")).to_contain_text(re.compile("还能说 [1-5] 秒"))
    photograph(page, "talk-countdown")
    page.evaluate("skip = 15000")
    expect_microphone_closed(page, 1)
    answer_speaking(page, table)
    page.keyboard.up("t")

    page.evaluate("void (window.permission = { then: (_, deny) => deny(new DOMException('', 'NotAllowedError')) })")
    press_button(page, "按住说话")
    expect(page.get_by_role("dialog")).to_contain_text("没有得到麦克风的权限")
    expect(page.locator(".phrases button")).to_have_count(12)


def test_messages_play_in_order_or_wait_for_a_tap_and_a_muted_person_is_gone(staged):
    page, table = staged(script=LASTING + remember(muted=True))
    table.say((1, speech(0.6)), (None, speech(0.4)))
    expect(page.locator(".said").filter(has_text="点一下听")).to_have_count(2)
    assert played(page, 0) == []
    press(page.get_by_role("button", name="听舅舅的语音"))
    table.say((3, "恰噶！"))
    assert played(page, 2) == [0.6, 0.4]
    assert page.evaluate("tableLevels.slice(0, 3)") == [0.2, 1, 0.2]
    expect(page.locator(".unread")).to_have_text("1")
    expect(page.locator(".plate-button.quiet-mark")).to_have_count(1)

    press_button(page, "菜单")
    press(page.get_by_role("radiogroup", name="声音", exact=True).get_by_role("radio", name="开"))
    press_button(page, "关闭")
    press_button(page, "给舅舅送道具")
    press_button(page, "屏蔽")
    slipper = {"prop": {"kind": "slipper", "to": 0}}
    table.say((1, speech(0.9)), (1, "快点"), (1, slipper), (3, speech(0.7)), (2, speech(0.3)))
    assert played(page, 4)[2:] == [0.7, 0.3]
    assert page.evaluate("messages.every(({ others }) => others === 0)")
    expect(page.locator(".said[data-by=uncle], .flight")).to_have_count(0)

    press_button(page, "聊天")
    expect(page.locator(".chat-log li")).to_have_count(4)
    press(page.locator(".chat-log .said-by").filter(has_text="表弟"))
    press(page.get_by_role("dialog").last.get_by_role("button", name="屏蔽"))
    expect(page.locator(".chat-log li")).to_have_count(3)
    press(page.get_by_role("button", name="关闭").last)
    press_button(page, "舅舅 已屏蔽")
    press(page.get_by_role("dialog").last.get_by_role("button", name="取消屏蔽"))
    expect(page.locator(".chat-log li")).to_have_count(6)


@pytest.mark.parametrize(("players", "large"), [(4, False), (4, True), (2, False)])
def test_bubbles_show_twenty_characters_and_keep_off_the_hand_and_the_offer(stage, players, large):
    page = stage(script=LASTING + remember(large=large))
    table = StagedTable(page, with_claims(full_table(0, players), ["pung 5s", "pass"]))
    table.say(*[(seat, TWENTY) for seat in range(1, players)], (0, TWENTY * 5))
    expect(page.locator(".said bdi")).to_have_text([*[TWENTY] * (players - 1), TWENTY + "…"])

    def expect_clear():
        page.evaluate(SETTLED)
        floating = ".said, .said .portrait, .talk-button"
        assert covered(page, floating, ".held, .latest, .call-button") == [], page.viewport_size
        assert out_of_sight(page, ".said bdi, .talk-button") == []

    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        for thrower in (1, players - 1):
            table.send(thrown_by(thrower, with_claims(full_table(0, players), ["pung 5s", "pass"])))
            expect_clear()
        (talk,), passing = boxes(page, ".talk-button"), boxes(page, ".call-button")[-1]
        assert talk["left"] - passing["right"] >= 12
        photograph(page, f"bubbles-{players}{'-large' * large}")
    press(page.get_by_role("button", name="全文"))
    expect(page.locator(".said bdi").last).to_have_text(TWENTY * 5)
    expect_clear()


def test_a_bubble_leaves_the_turn_in_sight_and_names_a_speaker_who_is_not_beside_it(stage):
    page = stage(script=LASTING + remember(large=True))
    page.set_viewport_size({"width": 360, "height": 600})
    deal = deal_with({1: "1199m1199p1199sE"}, draws="E")
    table = StagedTable(page, snapshot_of(deal, names=NAMES))
    table.say((0, "好"), (1, TWENTY), (2, "Grandma, take your time, we can all wait for you"))
    expect(page.locator(".said bdi").last).to_have_text("Grandma, take your time, we can…")
    press_button(page, "给舅舅送道具")
    expect(page.locator(".prop-tray b")).to_have_text("轮到你出牌")
    table.say((3, {"prop": {"kind": "noodles", "to": 0}}))
    expect(page.locator(".flight.landed")).to_have_text("送给小雨")
    page.evaluate(SETTLED)
    photograph(page, "talk-tray")
    assert covered(page, ".said", ".prop-tray b") == []
    far = page.locator(".said[data-tail=none]").first
    assert far.evaluate("(said) => getComputedStyle(said, '::after').content").strip('"') in NAMES
    table.send(snapshot_of(play(deal, "0 discard E, 1 win"), settled=True, names=NAMES))
    table.say((1, "好"), (2, "好"))
    expect(page.locator(".settlement")).to_be_visible()
    expect(page.locator(".said bdi")).to_have_text(["好"] * 3)
    photograph(page, "talk-results")
    assert covered(page, ".said", ".winner .tile, .outcome-others bdi, .outcome-others .points") == []


def test_alone_there_is_no_talk_button_but_a_prop_flies_to_a_bot_and_a_claim_takes_the_tray(stage):
    def alone(snapshot):
        for seat in snapshot["room"]["seats"][1:]:
            seat |= {"person": False, "bot": "greedy", "speaker": None}
        return snapshot

    page = stage(script=LASTING, animated=True)
    deal = deal_with({0: "44s", 3: "4s"}, dealer=3)
    table = StagedTable(page, alone(snapshot_of(deal, names=NAMES)))
    press_button(page, "给小满送道具")
    press_button(page, "拖鞋")
    assert talk_of(table) == [{"type": "toss", "name": "", "prop": "slipper", "to": 1}]
    table.say((0, {"prop": {"kind": "slipper", "to": 1}}))
    expect(page.locator(".flight.landed")).to_have_count(1)
    expect(page.locator(".flight")).to_have_text("扔给小满")
    photograph(page, "talk-prop")
    assert covered(page, ".flight, .flight p", ".plate") == []
    (prop,), (face,) = boxes(page, ".flight"), boxes(page, "[data-seat='1'] .sitter")
    assert abs(prop["x"] - face["x"]) + abs(prop["y"] - face["y"]) < 130
    expect(page.locator(".talk-button, .chat-button, .mute")).to_have_count(0)
    table.send(alone(snapshot_of(play(deal, "3 discard 4s"), names=NAMES)))
    expect(page.locator(".call-button.pung")).to_be_visible()
    expect(page.locator(".props")).to_have_count(0)


def test_a_message_waits_for_a_locked_holder_and_is_offered_again_if_he_is_long(browse, relay_site):
    holder = browse(relay_site.url, script=WATCH + remember(nickname="小雨"))
    open_table_for_friends(holder)
    skipping = "{ const now = Date.now; Date.now = () => now() + (window.skip ?? 0); }"
    guest = browse(shared_link(holder), script=WATCH + skipping + remember(nickname="外婆"))
    expect_seated(guest, "外婆")

    def talk_while_he_is_away():
        lock(holder)
        expect(guest.locator(".trouble")).to_contain_text("等房主")
        Finger(guest).talk().lift()
        expect(guest.locator(".unsent")).to_have_text("语音等连上再发")

    talk_while_he_is_away()
    photograph(guest, "talk-waiting")
    unlock(holder)
    assert len(played(holder, 1)) == 1
    expect(guest.locator(".unsent")).to_have_count(0)

    talk_while_he_is_away()
    guest.evaluate("skip = 61_000")
    unlock(holder)
    expect(guest.locator(".unsent")).to_contain_text("刚才断线了")
    press_button(guest, "再发")
    assert len(played(holder, 2)) == 2
