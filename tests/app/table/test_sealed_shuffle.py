"""The sealed shuffle, between the real table and the client's own check: honest, interrupted, and cheating."""

import json
from dataclasses import replace
from random import Random

import pytest

from nanchang.app.table import cutting, match_steps
from nanchang.app.table.room import Cutter
from nanchang.app.table.state import LogEntry
from nanchang.formats.record import Record
from nanchang.formats.shuffle import Shuffle, seal_of
from nanchang.game.wall import Setup
from tests.app.table.venues import PhoneVenue, SimulatedVenue
from tests.app.table.witnesses import Page, settle_down, start_deno

PEOPLE = ("ann", "bo", "cy")
OTHER_CUT = "7" * 32


@pytest.fixture(scope="module")
def deno():
    with start_deno() as process:
        yield process


class Company:
    """Three people and a bot, some time in the lobby."""

    def __init__(self, deno, venue=None, *, people=PEOPLE, held=False, **settings):
        self.deno, self.venue, self._random = deno, venue or SimulatedVenue(), Random(1)
        table = self.venue.stage(*people)
        table.do(table.room.host, "configure", settings={"deals": 2, "pace": "fast"} | settings)
        table.log[-1].room.held = held
        self.venue.hold(table)
        self.pages = [Page(deno, self.venue, name) for name in people]
        self.look().venue.wait(10)

    room = property(lambda self: self.venue.state.room)
    faults = property(lambda self: [page.verdict["faults"] for page in self.pages])

    def look(self):
        settle_down(self.venue, self.pages)
        settle_down(self.venue, self.pages)
        return self

    def start(self):
        self.pages[0].tab.do("start")
        return self

    def go_on(self):
        for page in self.pages:
            page.tab.ready()
        return self.look()

    def finish_deal(self):
        """Kongs are made whenever they can be, since their draws come from the wall's other end."""
        while self.look().pages[0].tab.room["phase"] == "playing":
            if tab := next((page.tab for page in self.pages if page.tab.options), None):
                best = [each for each in tab.options if each.startswith(("kong", "pung", "win"))]
                tab.act(self._random.choice(best or tab.options))
            self.venue.wait(0.5)
        return self

    def edit(self, change):
        """As a table that cheats."""
        change(room := self.room.draft())
        self.venue.commit(LogEntry(at=self.venue.now, room=room))

    def restart(self):
        self.venue.restart()
        for page in self.pages:
            page.load()
        return self


@pytest.mark.parametrize(
    ("venue", "rules"),
    [
        (PhoneVenue, {}),
        (SimulatedVenue, {"players": 3}),
        (SimulatedVenue, {"players": 2}),
        (PhoneVenue, {"reserve": 0}),
    ],
)
def test_every_page_verifies_an_honest_match_whose_secrets_stay_hidden_until_their_deals_end(deno, venue, rules):
    people, deals = (*PEOPLE, "di")[: rules.get("players")], 6
    table = Company(deno, venue(), people=people, held=venue is PhoneVenue, deals=deals, rules=rules)
    watcher, records, began = table.venue.join("a watcher"), [], table.venue.now
    assert table.start().look().pages[0].tab.view["deal"] and table.venue.now == began
    for _ in range(deals):
        table.finish_deal()
        assert [(*page.verdict["faults"], page.verdict["whole"]) for page in table.pages] == [(True,)] * len(people)
        records.append(Record.from_json(next(each for each in table.venue.log[::-1] if each.settlement).record))
        cuts = [page.said[len(records) * 2 - 1]["cut"] for page in table.pages]
        assert list(records[-1].shuffle.cuts) == cuts
        if len(records) < deals:
            heard, now = len(watcher.catch_up().heard), table.venue.now
            table.go_on()
            playing = [each for each in watcher.catch_up().heard[heard:] if "deal" in each and not each["settlement"]]
            assert playing[0]["deal"] and table.venue.now == now
    assert any(action.verb == "kong" for record in records for _, action in record.actions)
    for tab in (watcher.catch_up(), *(page.tab for page in table.pages)):
        for number, record in enumerate(records, 1):
            first = next(each for each in tab.heard if record.shuffle.secret in json.dumps(each))
            assert first["settlement"] and len(first["room"]["results"]) == number


def test_a_page_gives_its_cut_only_after_the_pledges_are_closed(deno):
    table = Company(deno)
    assert [[wish["type"] for wish in page.said] for page in table.pages] == [["pledge"]] * 3
    tab, seal = table.pages[1].tab, table.room.shuffle.seal
    assert tab.refusal("cut", seal=seal, cut=OTHER_CUT).startswith("stale")
    table.start()
    assert tab.refusal("pledge", seal=seal, pledge=seal_of(OTHER_CUT)).startswith("stale")
    assert "not the one that was pledged" in tab.refusal("cut", seal=seal, cut=OTHER_CUT)
    assert table.venue.join("a watcher").refusal("cut", seal=seal, cut=OTHER_CUT).startswith("stale")


def test_a_page_cuts_though_the_match_starts_the_moment_that_it_sits_down(deno):
    table = Company(deno, people=["ann"])
    table.pages.append(late := Page(deno, table.venue, "bo"))
    late.look()
    late.tab.do("sit", name="bo")
    table.start().finish_deal()
    assert [page.verdict["whole"] for page in table.pages] == [True, True]


def test_a_watcher_who_takes_a_bots_seat_between_deals_cuts_the_next(deno):
    table = Company(deno).start().look()
    table.pages.append(late := Page(deno, table.venue, "di"))
    table.finish_deal().venue.wait(10)
    late.tab.do("sit", name="di")
    table.look().go_on().finish_deal()
    assert late.verdict["whole"] and late.verdict["cutters"] == [0, 1, 2, 3]


def test_one_person_who_starts_with_bots_gets_no_seal(deno):
    view = Company(deno, people=["ann"]).start().finish_deal().pages[0].tab.view
    assert view["settlement"] and view["opened"] is None


def test_a_crowd_in_the_lobby_displaces_no_seats_pledge_and_has_a_quota(deno):
    table = Company(deno, PhoneVenue(), held=True)
    seal, replies = table.pages[0].tab.view["sealed"]["seal"], []
    for number in range(45):
        tab = table.venue.join(f"watcher {number}")
        replies.append(tab.ask("pledge", seal=seal, pledge=seal).get("kind"))
        tab.socket.close()
    assert replies[0] is None and replies[-1] == "limit"
    assert len(table.venue.log[-1].shuffle.cutters) == 3 + cutting.MOST_STANDING + 1
    assert table.start().finish_deal().pages[0].verdict["cutters"] == [0, 1, 2]


def test_one_person_cannot_fill_the_log_with_pledges(deno):
    table = Company(deno)
    tab, seal = table.pages[1].tab, table.room.shuffle.seal
    for number in range(cutting.MOST_PLEDGES - 1):
        tab.do("pledge", seal=seal, pledge=f"{number:064}")
    assert tab.refusal("pledge", seal=seal, pledge=seal).startswith("limit")


@pytest.mark.parametrize(("how", "wait"), [("gone", 0), ("frozen", cutting.CUT_SECONDS)])
def test_an_absent_page_holds_up_no_deal_and_accuses_nobody(deno, how, wait):
    table = Company(deno)
    absent = table.pages.pop()
    if how == "gone":
        absent.close()
    table.venue.wait(10)
    table.start().look().venue.wait(wait)
    assert table.venue.state.deal
    table.pages.append(absent.load())
    table.finish_deal()
    assert table.faults == [[], [], []] and absent.verdict["cutters"] == [0, 1]
    assert [page.verdict["whole"] for page in table.pages] == [True, True, False]


@pytest.mark.parametrize("venue", [PhoneVenue, SimulatedVenue])
def test_a_restart_at_any_step_keeps_the_shuffle_and_its_cuts(deno, venue):
    table = Company(deno, venue(), held=venue is PhoneVenue)
    seal = table.pages[0].tab.view["sealed"]["seal"]
    table.restart().look().start().pages[0].look()
    table.venue.restart()
    table.venue.wait(60)
    for page in table.pages:
        page.load().look()
        table.venue.wait(0.5)
    table.look().restart().finish_deal()
    assert seal_of(table.pages[0].tab.view["opened"]["secret"]) == seal
    table.restart().look().go_on().finish_deal()
    assert table.faults == [[], [], []] and table.pages[0].verdict["cutters"] == [0, 1, 2]


@pytest.mark.parametrize("missed", [False, True])
def test_a_match_that_is_ended_by_vote_after_the_cuts_is_no_cheat(deno, missed):
    table = Company(deno).start().finish_deal()
    known = table.room.shuffle.opened
    assert len(known.cuts) == 3
    away = table.pages.pop() if missed else None
    for page in table.pages[:2]:
        page.tab.do("vote_end", agree=True)
    table.look().pages[0].tab.do("reopen")
    table.look().start().look().venue.wait(cutting.CUT_SECONDS)
    table.pages += [away.load()] if away else []
    assert table.room.shuffle.secret != known.secret
    assert table.finish_deal().faults == [[], [], []]


def test_two_tabs_of_one_browser_give_one_cut(deno):
    table = Company(deno)
    table.pages.append(Page(deno, table.venue, "bo"))
    table.look().start().finish_deal()
    assert [page.verdict["whole"] for page in table.pages] == [True] * 4 and table.faults == [[]] * 4


def deal_from(monkeypatch, change):
    """The table tampers with its room at the last moment, when it has every cut."""
    honest = match_steps.deal_tiles

    def deal_tiles(room, now):
        change(room)
        return honest(room, now)

    monkeypatch.setattr(match_steps, "deal_tiles", deal_tiles)


def another_secret(room):
    room.shuffle.secret = "5" * 64


def a_cut_dropped(room):
    room.shuffle.cutters["bo"].cut = None


def a_cut_of_its_own(room):
    room.shuffle.cutters["ann"].cut = OTHER_CUT


def its_own_cut_kept_back(room):
    room.shuffle.cutters["ann"].cut = None


def another_dealer(room):
    room.dealer = (room.dealer + 1) % 4


def no_seal(room):
    room.shuffle = None


@pytest.mark.parametrize(
    ("cheat", "at_bo", "at_cy"),
    [
        (a_cut_dropped, ["cut"], []),
        (a_cut_of_its_own, ["other_cuts", "withheld"], ["other_cuts", "withheld"]),
        (its_own_cut_kept_back, ["withheld"], ["withheld"]),
        (another_secret, ["reshuffled", "cut"], ["reshuffled", "cut"]),
        (another_dealer, ["reshuffled"], ["reshuffled"]),
        (no_seal, ["reshuffled", "unsealed"], ["reshuffled", "unsealed"]),
    ],
)
def test_a_table_that_tampers_once_it_has_the_cuts_is_caught(deno, monkeypatch, cheat, at_bo, at_cy):
    deal_from(monkeypatch, cheat)
    table = Company(deno, held=True).start().finish_deal()
    assert table.faults[1:] == [at_bo, at_cy]


@pytest.mark.parametrize(
    ("cheat", "field", "fault"), [(another_secret, "seal", "seal"), (another_dealer, "dealer", "dealer")]
)
def test_and_so_is_one_that_goes_on_showing_what_it_promised(deno, monkeypatch, cheat, field, fault):
    table = Company(deno).start()
    promised = table.pages[1].tab.catch_up().view["sealed"][field]
    deal_from(monkeypatch, cheat)
    table.pages[1].tamper = lambda snapshot: snapshot["deal"] and snapshot["sealed"].update({field: promised})
    assert table.finish_deal().faults[1] == [fault]


def test_a_table_that_never_asks_a_page_for_its_cut_is_caught(deno):
    table = Company(deno)
    table.edit(lambda room: room.shuffle.cutters.pop("bo"))
    assert table.start().finish_deal().faults == [[], ["cut"], []]


def test_a_table_that_never_seals_is_caught(deno, monkeypatch):
    table = Company(deno)
    monkeypatch.setattr(cutting, "FEWEST_PEOPLE", 5)
    table.edit(no_seal)
    assert table.start().finish_deal().faults == [["unsealed"]] * 3


def swapped(first, second):
    def change(setup):
        wall = list(setup.wall)
        other = next(place for place in range(second, 102) if wall[place] != wall[first])
        wall[first], wall[other] = wall[other], wall[first]
        return replace(setup, wall=tuple(wall))

    return change


@pytest.mark.parametrize(
    ("change", "owned_up", "faults"),
    [
        (swapped(100, 101), True, {"wall"}),
        (lambda setup: replace(setup, dice=(setup.dice[0], (7 - setup.dice[1][0], 1), setup.dice[2])), False, {"wall"}),
        (lambda setup: replace(setup, wall=setup.wall[51::-1] + setup.wall[52:]), False, {"hand"}),
        (
            lambda setup: replace(setup, wall=setup.wall[:53] + setup.wall[101:52:-1] + setup.wall[102:]),
            False,
            {"hand"},
        ),
    ],
    ids=["recorded wall", "dice", "dealt hands", "draws"],
)
def test_a_table_that_deals_from_another_wall_is_caught_whichever_it_shows(deno, monkeypatch, change, owned_up, faults):
    def show_the_true_wall(snapshot):
        if (opened := snapshot["opened"]) and not owned_up:
            true = Shuffle(opened["secret"], tuple(opened["cuts"]))
            written = Record(Setup(true.wall, true.dice)).to_json()
            opened.update(wall=written["wall"], dice=written["dice"])

    monkeypatch.setattr(match_steps, "Setup", lambda *fields: change(Setup(*fields)))
    table = Company(deno)
    table.pages[1].tamper = show_the_true_wall
    assert set(table.start().finish_deal().faults[1]) == faults


def test_a_table_that_keeps_its_secret_to_itself_is_caught(deno):
    table = Company(deno)
    table.pages[1].tamper = lambda snapshot: snapshot.update(opened=None)
    assert table.start().finish_deal().faults == [[], ["seal"], []]


def new_secret(room):
    room.shuffle = match_steps.new_shuffle()


def new_pledge(room):
    room.shuffle.cutters["ann"] = Cutter(pledge=seal_of(OTHER_CUT))


@pytest.mark.parametrize("change", [new_secret, new_pledge])
@pytest.mark.parametrize("deal", ["first", "second"])
def test_a_restart_between_seal_and_deal_cannot_shuffle_again_unnoticed(deno, deal, change):
    table = Company(deno)
    if deal == "first":
        kept = len(table.venue.log)
        table.start()
        for page in table.pages:
            page.look()
    else:
        table.start().finish_deal()
        kept = 1 + next(at for at, entry in enumerate(table.venue.log) if entry.settlement)
    assert len(table.room.shuffle.opened.cuts) == 3 and table.venue.state.deal is None
    del table.venue.log[kept:]
    table.venue.restart()
    table.edit(change)
    table.restart().look()
    assert [page.memory["faults"] for page in table.pages] == [["reshuffled"]] * 3
    (table.start() if deal == "first" else table.go_on()).finish_deal()
    assert table.faults == [["reshuffled"]] * 3
