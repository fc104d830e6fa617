"""Seeded evenings of arriving, leaving, going offline, voting and asking for seats.

A witness follows every entry of the log with books of his own, kept from who is online and what each deal paid.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from random import Random
from types import SimpleNamespace

from nanchang.app.base.names import likeness
from nanchang.app.table.due import OWNER_ABSENCE_SECONDS, VOTER_ABSENCE_SECONDS
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.votes import VOTE_SECONDS
from nanchang.app.table.watchers import watcher_id
from nanchang.game.actions import PASS, WIN, Action
from nanchang.game.errors import NanchangError
from tests.app.table.simulation import FOUR, Table
from tests.ready_hands import ReadyHands

PEOPLE = [*FOUR, "ed", "flo"]


class Witnessed(Table):
    def __init__(self, **settings):
        self.ticks, self.met, self.command = count(), Counter(), None
        self.sat_at, self.online_at, self.points = {"ann": -1}, {}, Counter()
        self.agreed, self.owed, self.results = defaultdict(set), {}, {}
        self.last_seen = defaultdict(lambda: 1000)
        self.company = {"ann"}
        """Those who were dealt in or met in the lobby, and the heirs to their seats."""
        super().__init__("ann", **settings)

    def do(self, person, command, **fields):
        self.command = person, command, fields
        super().do(person, command, **fields)

    def wait(self, seconds):
        self.command = None
        self._look_round()
        super().wait(seconds)
        self.last_seen.update(dict.fromkeys(self.online, self.now))

    def _look_round(self):
        self.online_at |= dict.fromkeys(self.online, next(self.ticks))
        if self.room.phase == "lobby" and self.present(self.room) and not self.command:
            self.company.update(self.room.players)

    def present(self, room):
        return self.company & self.online & set(room.players)

    def voters(self, room):
        return [
            seat
            for seat in room.seats
            if seat.player in self.company
            and (seat.player in self.online or not seat.autopilot or seat.end_vote is not None)
        ]

    def commit(self, entry):
        before = self.room
        super().commit(entry)
        self._owners(before, self.room)
        self._votes(before, self.room)
        self._totals(self.room, entry)
        self._company(before, self.room, entry)
        self._look_round()

    def _has_a_say(self, person, owner):
        return self.sat_at[person] < self.online_at.get(owner, -2)

    def _company(self, before, after, entry):
        if entry.checkpoint or entry.moves or entry.clock == "expire":
            assert self.present(before)
        elif before.players and not self.present(before) and self.command:
            self.met["kept waiting"] += self.command[1] == "ready"
        if before.host != after.host and before.host in after.players and after.phase != "lobby":
            assert after.host in self.company or after.host == before.absent_host
        for old, new in zip(before.seats, after.seats, strict=True):
            if (
                new.player
                and new.player not in before.players
                and before.lost_seat_of(new.player) != after.seat_of(new.player)
            ):
                (self.company.add if old.player in self.company else self.company.discard)(new.player)
        if after.serial > before.serial or self.company.isdisjoint(after.players):
            self.company.update(after.players)

    def _owners(self, before, after):
        actor, command, fields = self.command or (None, None, {})
        if command == "consent" and fields["agree"]:
            self.agreed[fields["request"]].add(actor)
        for owner in set(before.players) - set(after.players):
            index = before.seat_of(owner)
            heir = after.seats[index].player
            if command == "leave":
                assert actor == owner
            elif command == "arrange":
                assert actor == before.host and self._has_a_say(actor, owner)
            elif command == "sit":
                assert actor == heir and heir in self.owed
                self.met["taken back"] += 1
            else:
                request = next(each for each in before.requests if each.player == heir)
                if owner not in self.agreed[request.id]:
                    here = {each for each in self.present(before) if self._has_a_say(each, owner)}
                    assert here and here <= self.agreed[request.id] and owner not in self.online
                    assert self.now >= self.last_seen[owner] + OWNER_ABSENCE_SECONDS
                    assert self.seen_by(owner).you.lost_seat == index
                    self.owed[owner] = True
                    self.met["given away"] += 1
        for person in set(after.players) - set(before.players):
            self.sat_at[person] = next(self.ticks)
            self.owed.pop(person, None)

    def _votes(self, before, after):
        if (
            before.phase in ("playing", "settled")
            and after.phase == "over"
            and len(after.results) < after.settings.deals
        ):
            voters = self.voters(before)
            ayes = sum(seat.end_vote is True for seat in voters)
            if after.people and 2 * ayes <= len(voters):
                silent = [seat.player for seat in voters if seat.end_vote is None and seat.player not in self.online]
                assert 2 * ayes == len(voters)
                assert any(self.now >= self.last_seen[each] + VOTER_ABSENCE_SECONDS for each in silent)
                self.met["passed by half"] += 1
            self.met["passed"] += bool(after.people)
        elif before.vote and not after.vote and after.phase != "over":
            assert "failed" in after.notices[-1].text.en and all(seat.end_vote is None for seat in after.seats)
            self.met["failed"] += 1

    def _totals(self, room, entry):
        if entry.settlement:
            for index in room.people:
                self.points[room.seats[index].player] += entry.settlement.points[index]
        for index in room.people:
            assert room.evening(index) == self.points[room.seats[index].player]
        if room.standings:
            assert self.results.setdefault(room.standings.match, room.standings) == room.standings
            assert sum(each.score for each in room.standings.seats) == 0
            self.met["inherited"] += any(each.inherited for each in room.standings.seats)


def random_command(table, person, random):
    room, yes = table.room, random.random() < 0.8
    asked = [each for each in room.requests if each.needs_consent]
    if (lost := room.lost_seat_of(person)) is not None and random.random() < 0.3:
        return "sit", {"name": person, "seat": lost}
    if person not in room.players:
        return ("leave", {}) if random.random() < 0.1 else ("sit", {"name": person, "seat": random.randrange(4)})
    if asked and random.random() < 0.7:
        return "consent", {"request": random.choice(asked).id, "agree": yes}
    if room.vote and random.random() < 0.4:
        return "vote_end", {"agree": random.random() < 0.6}
    sanction = random.choice([None, None, "silenced", "expelled"])
    ready = "ready", {"serial": room.serial, "phase": room.phase}
    # Mostly what can succeed now, since a refusal changes nothing for the witness to check.
    timely = {
        "lobby": [("start", {}), ("start", {}), ("arrange", {"seat": random.randrange(4), "bot": None})],
        "playing": [("vote_end", {"agree": True})] * 2 + [("autopilot", {"on": yes})] * 2 + [("move_on", {})],
        "settled": [ready, ready, ("vote_end", {"agree": True}), ("move_on", {})],
        "over": [ready, ready, ready, ("reopen", {}), ("move_on", {})],
    }
    at_any_time = [
        ("sit", {"name": person, "seat": random.randrange(4)}),
        ("arrange", {"seat": random.randrange(4), "bot": "greedy" if yes else None}),
        ("moderate", {"watcher": watcher_id(random.choice(PEOPLE)), "sanction": sanction}),
        ("autopilot", {"on": yes}),
        ("vote_end", {"agree": yes}),
        *[(command, {}) for command in ("leave", "leave", "start", "reopen")],
    ]
    return random.choice(timely[room.phase] if random.random() < 0.7 else at_any_time)


def check_at_rest(table):
    room = table.room
    assert len(set(room.owners)) == len(room.owners)
    assert len({likeness(room.seats[index].name) for index in room.people}) == len(room.people)
    assert set(room.regulars) == table.company & set(room.players)
    assert room.host in room.players or not room.players
    assert not {request.player for request in room.requests} & set(room.players)
    promised = [request.seat for request in room.requests if not request.needs_consent]
    assert len(set(promised)) == len(promised) and not set(promised) & set(room.people)
    assert room.phase == "lobby" or not any(seat.empty for seat in room.seats)
    assert sum(room.scores) == 0 and not room.redealt
    awake = not table.online.isdisjoint(room.players)
    if room.vote and awake and not (table.deal and table.deal.finished):
        voters = table.voters(room)
        if table.present(room):
            assert 2 * sum(seat.end_vote is not False for seat in voters) > len(voters), "it cannot pass"
        assert table.now < room.vote.at + VOTE_SECONDS and table.state.deadline is None


def check_it_loads(table):
    live, loaded = (Snapshots(state, table.online).seen_by("ann") for state in (table.state, table.loaded()))
    assert live == loaded


def hasty(level, view, seed):
    """How well the bots play is beside the point."""
    return next((action for action in (WIN, PASS) if action in view.legal), None) or Action("discard", view.tiles[-1:])


def evening(seed, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr("nanchang.app.table.match_steps.random", ReadyHands(seed))
    monkeypatch.setattr("nanchang.app.table.cutting.FEWEST_PEOPLE", 5)
    monkeypatch.setattr("tests.app.table.simulation.bot_move", hasty)
    # Nobody reads what is shown, and writing it would take a third of the time.
    monkeypatch.setattr("nanchang.app.table.hosting.audience.Snapshots", lambda *_: SimpleNamespace(seen_by=str))
    table = Witnessed(deals=2, clock=random.choice([15, None]), pace="fast")
    for _ in range(1200):
        if random.random() < 0.3:
            table.online ^= {random.choice(PEOPLE)}
            table.wait(0)
        if table.online:
            person = random.choice(sorted(table.online))
            command, fields = random_command(table, person, random)
            with suppress(NanchangError):
                table.do(person, command, **fields)
        table.wait(random.choice([0, 1, 1, 20, 20]))
        check_at_rest(table)
        if random.random() < 0.1:
            check_it_loads(table)
    return table.met


def test_whatever_people_do_seats_votes_and_totals_keep_their_rules(monkeypatch):
    met = sum((evening(seed, monkeypatch) for seed in range(5)), Counter())
    seen = ("given away", "taken back", "passed", "passed by half", "failed", "inherited", "kept waiting")
    assert all(met[each] >= 15 for each in seen), met
