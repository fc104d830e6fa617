"""Opening, joining and playing, over real sockets."""

import json
from random import Random

from nanchang.formats.record import Record
from nanchang.server.identity import player_of
from tests.server.clients import play
from tests.server.store.storing import keep, kept_log
from tests.server.stored import simulated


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
