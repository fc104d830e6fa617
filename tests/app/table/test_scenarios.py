"""What people meet at a table, alike on a server, on a phone and in the simulation."""

from random import Random

import pytest

from nanchang.app.table.chat import KEPT_LINES, KEPT_PROPS
from nanchang.formats.record import Record
from tests.app.table.simulation import CONTESTED, FOUR, stacked
from tests.app.table.venues import SimulatedVenue
from tests.server.clients import play

MALFORMED = [
    "",
    "{",
    "[]",
    "[" * 2000,
    '{"type": "ask"}',
    '{"type": "ask", "id": -1, "command": {"type": "start"}}',
    '{"type": "ask", "id": 1, "command": {"type": "cheat"}}',
    '{"type": "ask", "id": 1, "command": {"type": "sit", "name": "a", "seat": 4}}',
    '{"type": "ask", "id": 1, "command": {"type": "rename", "name": "\\ud800"}}',
    '{"type": "ask", "id": 1, "command": {"type": "act", "decision": 1000, "action": "win", "seat": 2}}',
    '{"type": "ask", "id": 1, "command": {"type": "configure", "settings": {"deals": 1e9}}}',
]


def in_the_lobby(venue, *names):
    venue.hold(venue.stage(*names))
    return venue.join_all(*names)


def deal_contested(venue, names=FOUR, **settings):
    venue.hold(venue.stage(*names, **settings).start(stacked(*CONTESTED)))


def online(tab):
    return [seat["online"] for seat in tab.catch_up().room["seats"]]


def moves(venue):
    return [(move.seat, move.action) for entry in venue.log for move in entry.moves]


def test_people_sit_down_and_are_seen_to_come_and_go(venue):
    (ann,), bo, watcher = in_the_lobby(venue, "ann"), venue.join("bo"), venue.join("ed")
    bo.do("sit", name="bo")
    assert bo.you["seat"] == 1 and online(watcher) == [True, True, False, False]
    assert len(ann.catch_up().you["watchers"]) == 1
    second_tab = venue.join("bo")
    bo.socket.close()
    watcher.socket.close()
    ann.until(lambda: not ann.you["watchers"])
    assert online(ann)[1]
    second_tab.socket.close()
    ann.until(lambda: not ann.room["seats"][1]["online"])
    assert venue.join("bo").you["seat"] == 1 and online(ann)[1]


def test_a_ping_is_answered_with_the_tables_time(venue):
    (ann,) = in_the_lobby(venue, "ann")
    before = venue.now
    assert before <= ann.catch_up().heard[-1]["now"] <= venue.now


def test_an_action_that_is_doubled_or_sent_from_a_second_tab_is_played_once(venue):
    deal_contested(venue)
    first, second = venue.join_all("ann", "ann")
    assert first.view == second.view
    move = {"decision": first.you["decision"], "action": "discard 5m"}
    for number in (1, 2):
        first.send({"type": "ask", "id": number, "command": {"type": "act", **move}})
    assert first.next("done", "refused") == {"type": "done", "id": 1, "hint": None}
    assert first.view["deal"]["offer"]["tile"] == "5m"
    assert first.next("done", "refused")["kind"] == "stale"
    assert second.refusal("act", **move | {"action": "discard C"}).startswith("stale")
    assert second.view == first.view and moves(venue) == [(0, "discard 5m")]


def test_refused_messages_leave_the_table_and_the_connection_as_they_were(venue):
    deal_contested(venue)
    ann, bo, watcher = venue.join_all("ann", "bo", "ed")
    before, move = venue.log.copy(), {"decision": 1000, "action": "discard 5m"}
    for data in MALFORMED:
        ann.socket.send(data)
        assert "malformed" in ann.next("refused", "done")["text"][1]
    assert "cannot read the action" in ann.refusal("act", decision=1000, action="steal")
    assert ann.refusal("act", **move | {"decision": 999}).startswith("stale")
    assert "nothing to decide" in bo.refusal("act", **move)
    assert "watching" in watcher.refusal("act", **move)
    assert "only the host" in bo.refusal("pace", pace="slow")
    assert "lower_jing" in ann.refusal("configure", settings={"rules": {"lower_jing": "loud"}})
    assert venue.log == before
    ann.do("act", **move)


def test_a_seat_hears_nothing_at_all_when_another_answers_a_claim(venue):
    deal_contested(venue)
    tabs = venue.join_all(*FOUR, "ed")
    tabs[0].act("discard 5m")
    counts = [len(tab.catch_up().heard) for tab in tabs]
    tabs[2].act("pung 5m")
    for index in (0, 1, 3, 4):
        assert [message["type"] for message in tabs[index].catch_up().heard[counts[index] :]] == ["pong"]


def test_a_seat_moves_to_another_browser_by_consent(venue):
    deal_contested(venue, ("ann", "bo"))
    ann, moved = venue.join_all("ann", "new phone")
    moved.do("sit", name="bo", seat=1)
    assert moved.you["hand"] is None
    ann.do("consent", request=moved.you["request"], agree=True)
    moved.until(lambda: moved.you["seat"] == 1)
    assert "3m" in moved.you["hand"]["tiles"] and venue.join("bo").you["hand"] is None


def test_the_clock_takes_a_win_for_a_person_who_has_dropped_off(venue):
    deal_contested(venue, clock=15)
    ann = venue.join("ann")
    ann.act("discard 5m")
    assert ann.room["deadline"] == ann.room["since"] + 15
    venue.wait(14.8)
    ann.until(lambda: ann.view["settlement"])
    assert ann.view["settlement"]["win"]["seat"] == 3


def test_a_table_sleeps_with_only_watchers_and_wakes_once_with_a_full_clock(venue):
    deal_contested(venue, ago=3600)
    watcher = venue.join("ed")
    assert watcher.room["deadline"] < (before := venue.now)
    woken = venue.knock("bo").next("snapshot")["room"]
    assert woken["since"] >= before and not moves(venue)
    entries = len(venue.log)
    assert venue.join("ann").room["deadline"] == woken["deadline"] and len(venue.log) == entries


def test_chat_reaches_everyone_as_text_under_the_seats_own_name(venue):
    (ann, bo), watcher = in_the_lobby(venue, "ann", "bo"), venue.join("ed")
    bo.do("say", name="ann", text=" <i>快点</i>\n🙂 ")
    watcher.do("say", name="路人", text="好")
    lines = [(line["seat"], line["name"], line["text"]) for line in ann.catch_up().chat]
    assert lines == [(1, "bo", "<i>快点</i> 🙂"), (None, "路人", "好")]
    assert [line["watcher"] for line in ann.chat] == [None, ann.you["watchers"][0]["id"]]
    assert venue.join("flo").chat == ann.chat
    ann.do("arrange", seat=1, bot=None)
    assert "removed" in bo.refusal("say", name="bo", text="喂")


def test_chat_is_limited_in_length_in_each_players_rate_and_in_what_is_kept(venue):
    tabs = in_the_lobby(venue, *FOUR)
    assert "100 characters" in tabs[0].refusal("say", name="", text="🙂" * 101)
    assert "nothing to send" in tabs[0].refusal("say", name="", text=" \n")
    for tab in tabs:
        for _ in range(10):
            tab.do("say", name="", text="🙂" * 100)
    assert [line["number"] for line in tabs[-1].chat] == list(range(41 - KEPT_LINES, 41))
    another_tab = venue.join("di")
    assert "limit" in [another_tab.ask("say", name="", text="喂").get("kind") for _ in range(10)]


def test_props_fly_to_somebody_at_a_limited_rate_and_push_out_no_words(venue):
    tabs = in_the_lobby(venue, "ann", "bo", "cy")
    ann, watcher = tabs[0], venue.join("ed")
    assert "nobody sits there" in ann.refusal("toss", name="", prop="tea", to=3)
    assert "malformed" in ann.refusal("toss", name="", prop="brick", to=1)
    ann.do("say", name="", text="喝茶")
    for tab in [watcher, *tabs]:
        for _ in range(10):
            tab.do("toss", name="路人", prop="soup", to=1)
    words, *props = ann.catch_up().chat
    assert words["text"] == "喝茶" and [line["prop"] for line in props] == [{"kind": "soup", "to": 1}] * KEPT_PROPS
    speakers = [seat["speaker"] for seat in ann.room["seats"]]
    assert (words["speaker"], props[-1]["speaker"], None) == (speakers[0], *speakers[2:]) and len(set(speakers)) == 4
    assert "limit" in [tabs[2].ask("toss", name="", prop="tea", to=0).get("kind") for _ in range(10)]


def test_a_watcher_who_is_sent_away_is_shown_out_and_stays_out(venue):
    (ann,), watcher = in_the_lobby(venue, "ann"), venue.join("ed")
    (known,) = ann.catch_up().you["watchers"]
    ann.do("moderate", watcher=known["id"], sanction="silenced")
    assert "silenced" in watcher.refusal("say", name="", text="喂")
    assert "silenced" in watcher.refusal("toss", name="", prop="slipper", to=0)
    assert "silenced" in watcher.refusal("speak", name="", id="0" * 32)
    ann.do("moderate", watcher=known["id"], sanction="expelled")
    assert watcher.next("refused")["kind"] == "expelled"
    assert venue.knock("ed").next("refused", "snapshot", "chat")["kind"] == "expelled"


def test_a_hint_gives_legal_actions_best_first_to_a_seat_with_a_decision_and_changes_nothing(venue):
    deal_contested(venue, hints=True)
    ann, bo, watcher = venue.join_all("ann", "bo", "ed")
    before, moves = venue.log.copy(), ann.do("hint")["hint"]["moves"]
    assert {move["action"] for move in moves} == set(ann.options)
    assert [move["cost"] for move in moves] == sorted(move["cost"] for move in moves)
    assert all(zh and en for zh, en in (move["sentence"] for move in moves)) and venue.log == before
    assert bo.refusal("hint").startswith("stale") and "watching" in watcher.refusal("hint")


def test_only_the_move_that_follows_a_hint_is_recorded_as_hinted(venue):
    deal_contested(venue, hints=True, deals=1)
    tabs = venue.join_all(*FOUR)
    tabs[0].do("hint")
    play(tabs, Random(0))
    assert Record.from_json(venue.log[-1].record).hinted == (0,)


@pytest.mark.parametrize(("names", "allowed"), [(("ann",), True), (("ann", "bo"), False)])
def test_hints_need_the_tables_leave_only_among_friends(venue, names, allowed):
    deal_contested(venue, names)
    ann = venue.join("ann")
    assert ann.room["hints"] == (ann.ask("hint")["type"] == "done") == allowed


def test_a_restart_returns_to_the_same_hand_at_the_same_point(venue):
    deal_contested(venue, clock=None)
    tabs = venue.join_all(*FOUR)
    tabs[0].do("say", name="", text="等我一下")
    play(tabs, Random(1), until=lambda: tabs[0].room["serial"] > 1 and any(len(tab.options) > 4 for tab in tabs))
    before = [(tab.catch_up().view, tab.chat) for tab in tabs]
    venue.restart()
    assert [(tab.view, tab.chat) for tab in venue.join_all(*FOUR)] == before


class LastChoice:
    """It needs no luck, so the order in which people are asked does not matter."""

    def choice(self, options):
        return options[-1]


def played_out(venue):
    table = venue.stage("ann", "bo", deals=1)
    for seat, bot in ((2, "novice"), (3, "master")):
        table.do(venue.player("ann"), "arrange", seat=seat, bot=bot)
    venue.hold(table.start(stacked(*CONTESTED[:2], jing="7s"), match="5" * 32))
    tabs = venue.join_all("ann", "bo")
    play(tabs, LastChoice())
    deal = Record.from_json(venue.log[-1].record).replay()
    return deal.plays, [tab.view["settlement"] for tab in tabs]


@pytest.mark.parametrize("venue", [pytest.param("server", marks=pytest.mark.slow), "phone"], indirect=True)
def test_the_same_deal_is_played_as_in_the_simulation(venue):
    plays, settlements = played_out(venue)
    assert len(plays) > 20 and (plays, settlements) == played_out(SimulatedVenue())
