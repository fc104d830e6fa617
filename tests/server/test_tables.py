"""Opening, joining and playing, over real sockets."""

import json
import time
from random import Random

import pytest

from nanchang.formats.record import Record
from nanchang.server.identity import player_of
from tests.app.table.simulation import CONTESTED, stacked
from tests.server.clients import dealer_of, gather, play
from tests.server.store.storing import keep, kept_log
from tests.server.stored import backdate, deal_to, simulated


def test_friends_join_by_code_play_a_match_and_play_again(family):
    people = family()
    host = people[0].join(people[0].open_table())
    code = host.room["code"]
    full_width = "".join(chr(0xFF10 + int(digit)) for digit in code)
    tabs = [host]
    for friend, typed in zip(people[1:], [code, f" {code[:3]} {code[3:]}", full_width], strict=True):
        tabs.append(friend.sit(friend.http.post("/api/codes", json={"code": typed}).json()["id"]))
    host.do("configure", settings={"deals": 2, "pace": "fast", "rules": {"look_back": True}})
    host.do("start")
    assert people[1].http.post("/api/codes", json={"code": code}).status_code == 404
    (offered,) = people[1].http.get("/api/tables").json()
    assert (offered["id"], [each["name"] for each in offered["friends"]]) == (host.table, ["阿婆", "小陈", "Dee"])

    play(tabs, Random(1))
    records = people[2].http.get(f"/api/matches/{host.room['match']}/record").text.splitlines()
    deals = [Record.from_json(json.loads(line)).replay() for line in records]
    totals = [sum(deal.points[seat] for deal in deals) for seat in range(4)]
    assert len(deals) == 2 and deals[1].setup.previous_jing == deals[0].jing and deals[1].rules.look_back
    assert all([seat["score"] for seat in tab.room["seats"]] == totals for tab in tabs)
    assert [each["phase"] for each in people[1].http.get("/api/tables").json()] == ["over"]

    for tab in tabs:
        tab.ready()
    host.until(lambda: host.room["phase"] == "playing")
    assert [seat["carried"] for seat in host.room["seats"]] == totals


def test_a_table_against_bots_gets_a_code_when_it_goes_back_to_the_lobby(person):
    alone = person()
    tab = alone.join(alone.open_table(bots=["greedy"] * 3))
    tab.do("vote_end", agree=True)
    tab.until(lambda: tab.room["phase"] == "over")
    tab.do("reopen")
    assert person().http.post("/api/codes", json={"code": tab.room["code"]}).json() == {"id": tab.table}


def test_a_person_who_comes_back_or_opens_a_second_tab_is_in_the_same_seat(family):
    tabs = gather(family())
    dealer = dealer_of(tabs)
    seat, other = dealer.you["seat"], next(tab for tab in tabs if tab is not dealer)
    dealer.socket.close()
    other.until(lambda: not other.room["seats"][seat]["online"])
    first, second = dealer.person.join(dealer.table), dealer.person.join(dealer.table)
    assert first.you == second.you == dealer.you
    other.until(lambda: other.room["seats"][seat]["online"])
    first.act(first.options[0])
    assert second.refusal("act", decision=dealer.you["decision"], action=dealer.options[1]).startswith("stale")


def test_a_seat_moves_to_another_browser_by_consent(family, person):
    host, friend = gather(family(2))
    friend.socket.close()
    host.until(lambda: not host.room["seats"][1]["online"])
    moved = person("Ben").sit(host.table, seat=1)
    assert moved.you["hand"] is None
    host.do("consent", request=moved.you["request"], agree=True)
    moved.until(lambda: moved.you["seat"] == 1)
    assert moved.you["hand"]["tiles"] == friend.you["hand"]["tiles"]
    assert friend.person.join(host.table).you["hand"] is None


def test_the_clock_takes_a_win_for_a_person_who_has_dropped_off(family, shared_store):
    people = family()
    table = deal_to(shared_store, people, stacked(*CONTESTED), clock=15)
    tab = people[0].join(table)
    tab.act("discard 5m")
    server_time = next(message["now"] for message in tab.heard if message["type"] == "welcome")
    assert tab.room["deadline"] - server_time == pytest.approx(15, abs=5)
    backdate(shared_store, table, 14.8)
    tab.until(lambda: tab.view["settlement"])
    assert tab.view["settlement"]["win"]["seat"] == 3


def test_a_seat_hears_nothing_at_all_when_another_answers_a_claim(family, person, shared_store):
    people = family()
    table = deal_to(shared_store, people, stacked(*CONTESTED))
    tabs = [each.join(table) for each in (*people, person())]
    tabs[0].act("discard 5m")
    counts = [len(tab.catch_up().heard) for tab in tabs]
    tabs[2].act("pung 5m")
    for index in (0, 1, 3, 4):
        assert [message["type"] for message in tabs[index].catch_up().heard[counts[index] :]] == ["pong"]


def test_a_deal_that_no_longer_replays_is_kept_voided_and_dealt_again(family, shared_store):
    people = family()
    stored = simulated(people).start().finish_deal()
    stored.ready()
    stored.step()
    last = stored.log[-1]
    last.moves = (last.moves[0]._replace(action="pung E"),)
    tab = people[0].join(keep(shared_store, stored.log))
    tab.until(lambda: tab.room["redealt"])
    assert (tab.room["serial"], len(tab.you["hand"]["tiles"])) == (3, 13)
    assert [seat["score"] for seat in tab.room["seats"]] == stored.room.scores
    voided = stored.log[max(index for index, entry in enumerate(stored.log) if entry.checkpoint) :]
    tab.do("vote_end", agree=True)
    for friend in people[1:3]:
        friend.join(tab.table).do("vote_end", agree=True)
    tab.until(lambda: tab.room["phase"] == "over")
    assert list(kept_log(shared_store, tab.table).values())[:-1] == voided


def test_a_finished_deal_is_shown_as_it_was_settled_and_not_judged_again(family, shared_store):
    people = family()
    stored = simulated(people).start().finish_deal()
    stored.log[-1].record["actions"] = [[0, "pung E"]]
    tab = people[0].join(keep(shared_store, stored.log))
    assert tab.view["settlement"] == stored.state.settlement.model_dump(mode="json")


def test_chat_reaches_everyone_as_text_under_the_seats_own_name(family, person):
    host, friend = gather(family(2), start=False)
    watcher = person().join(host.table)
    friend.do("say", name="阿婆", text=" <i>快点</i>\n🙂 ")
    watcher.do("say", name="路人", text="好")
    host.until(lambda: len(host.chat) == 2)
    lines = [(line["seat"], line["name"], line["text"]) for line in host.chat]
    assert lines == [(1, "Ben", "<i>快点</i> 🙂"), (None, "路人", "好")]
    assert [line["watcher"] for line in host.chat] == [None, host.you["watchers"][0]["id"]]
    assert person().join(host.table).chat == host.chat
    host.do("arrange", seat=1, bot=None)
    assert "removed" in friend.refusal("say", name="Ben", text="喂")


def test_a_ping_is_answered_with_the_servers_time(person):
    host = person()
    tab = host.join(host.open_table())
    tab.send({"type": "ping"})
    assert tab.next("pong")["now"] == pytest.approx(time.time(), abs=20)


def test_a_stranger_in_an_empty_room_cannot_give_himself_the_hosts_seat(family, person, shared_store):
    people = family(2)
    table = keep(shared_store, simulated(people).start().finish_deal().log)
    stranger, second = person("路人").sit(table), person("路人乙").sit(table, seat=0)
    assert "no say" in stranger.refusal("consent", request=second.you["request"], agree=True)
    assert people[0].join(table).you["seat"] == 0


def test_an_owner_finds_his_lost_seat_from_the_home_page(family, person, shared_store):
    ann, bo = family(2)
    stored, heir = simulated([ann, bo]), player_of(person().secret)
    stored.online.remove(player_of(ann.secret))
    stored.arrive(heir, 0, "别人")
    stored.do(player_of(bo.secret), "consent", request=stored.request_of(heir), agree=True)
    stored.wait(60)
    table = keep(shared_store, stored.log)
    assert [(each["id"], each["seat_lost"]) for each in ann.http.get("/api/tables").json()] == [(table, True)]
    assert ann.sit(table, seat=0).you["seat"] == 0
    assert [each["seat_lost"] for each in ann.http.get("/api/tables").json()] == [False]


def test_a_watcher_who_is_sent_away_loses_his_socket_and_stays_out(family, person):
    (host,) = gather(family(1), start=False)
    watcher = person().join(host.table)
    host.until(lambda: host.you["watchers"])
    host.do("moderate", watcher=host.you["watchers"][0]["id"], sanction="silenced")
    assert "silenced" in watcher.refusal("say", name="", text="喂")
    host.do("moderate", watcher=host.you["watchers"][0]["id"], sanction="expelled")
    assert watcher.next("refused")["kind"] == "expelled"
    again = watcher.person.knock(host.table)
    assert again.next("refused", "snapshot", "chat")["kind"] == "expelled"
