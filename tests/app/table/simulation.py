"""Drives a `TableHost` with no store and no sockets, and with time that passes when a test says so."""

import json
import logging
from collections import defaultdict, deque
from random import Random
from typing import assert_never

from nanchang.app.base.refusals import RefusedError, StaleError
from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import bot_move
from nanchang.app.table.chat import kept_of
from nanchang.app.table.hosting.audience import MESSAGES, Audience
from nanchang.app.table.hosting.effects import Advise, Commit, Post, Reply, Show, Think, Wake
from nanchang.app.table.hosting.host import TableHost
from nanchang.app.table.messages.socket import Snapshot
from nanchang.app.table.room import Room, Seat, Settings
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import LogEntry, StoredTable, TableState
from nanchang.app.views.advice import hint_for
from nanchang.bots.baselines import greedy
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.formats.record import Record
from nanchang.game.view import seat_view
from nanchang.game.wall import ALL_TILES, Setup

FOUR = ("ann", "bo", "cy", "di")

# Seat 0 deals and can discard 5m. Seat 1 could chow it, seat 2 pung it, and seat 3 win on it.
CONTESTED = ("5m1147p1147sEESSC", "34m2258p2258sWCF", "55m3366p3366sWNF", "46m789m789p789sPP")


def stacked(*hands, jing="1m"):
    """A deal in which seat 0 is dealt 14 given tiles, and the others 13."""
    wall = {132: parse_tile(jing)}
    for seat, hand in enumerate(hands):
        places = [16 * turn + 4 * seat + each for turn in range(3) for each in range(4)] + [48 + seat, 52]
        wall.update(zip(places[: 13 if seat else 14], parse_tiles(hand), strict=True))
    rest = ALL_TILES.copy()
    for tile in wall.values():
        rest.remove(tile)
    Random(0).shuffle(rest)
    return Setup(tuple(wall[place] if place in wall else rest.pop() for place in range(136)), ((1, 1),) * 3)


def raise_logged(record):
    raise record.exc_info[1]


# A host outlives a fault in its own code, but a test must not.
logging.getLogger(TableHost.__module__).addFilter(raise_logged)


class Simulation:
    def __init__(self, log, now):
        self.now, self.log, self.chat = now, [], []
        for entry in log:
            self._keep(entry)
        self.restart()

    stored = property(lambda self: StoredTable(self.state, self.chat))

    def restart(self):
        """Forget all that is not stored."""
        self.state = self.loaded()
        self.host, self.wake, self.sent = TableHost(self.stored, Audience()), None, defaultdict(deque)

    def loaded(self):
        first = max(index for index, entry in enumerate(self.log) if entry.checkpoint)
        state = TableState(first + 1, self.log[first])
        for sequence, entry in enumerate(self.log[first + 1 :], first + 2):
            state.apply(sequence, entry)
        return state

    def _keep(self, entry):
        self.log.append(LogEntry.model_validate_json(entry.to_json()))
        if len(self.log) == 1:
            self.state = TableState(1, self.log[0])
        else:
            self.state.apply(len(self.log), self.log[-1])

    def commit(self, entry):
        self._keep(entry)

    def carry_out(self, effects):
        host, waiting = self.host, deque(effects)
        while waiting:
            match effect := waiting.popleft():
                case Show(connection, _, text):
                    self.sent[connection].append(text)
                case Reply(connection, message):
                    self.sent[connection].append(message.model_dump_json())
                case Commit(entry):
                    self.commit(entry)
                    waiting += host.committed(self.stored, self.now)
                case Post(line):
                    numbered = line.model_copy(update={"number": self.stored.chat_head + 1})
                    self.chat = kept_of([*self.chat, numbered])
                    waiting += host.committed(self.stored, self.now)
                case Think(level, view, seed):
                    waiting += host.thought(effect, bot_move(level, view, seed), self.now)
                case Advise(view=view):
                    waiting += host.advised(effect, hint_for(view), self.now)
                case Wake(at):
                    self.wake = at
                case _:
                    assert_never(effect)

    def set_clock(self, now):
        self.now = now
        self.carry_out(self.host.tick(now))

    def wait(self, seconds, until=lambda: False):
        end = self.now + seconds
        while not until():
            if self.wake is None or self.wake > end:
                self.now = end
                return
            self.set_clock(max(self.now, self.wake))


class Table(Simulation):
    """Each person who is in `online` has one connection, under his own name."""

    def __init__(self, *people, now=1000.0, **settings):
        self.online, self._connected = set(people), set()
        seats = [Seat(player=people[0], name=people[0]), Seat(), Seat(), Seat()]
        room = Room(host=people[0], settings=Settings(**settings), seats=seats)
        super().__init__([match_steps.open_lobby(room, now)], now)
        self.wait(0)
        for person in people[1:]:
            self.do(person, "sit", name=person)

    room = property(lambda self: self.state.room)
    deal = property(lambda self: self.state.deal)
    seated = property(lambda self: [seat.player or seat.bot for seat in self.room.seats])

    def append(self, entry):
        """As another host would."""
        self.commit(entry)
        self.carry_out(self.host.read(self.stored, self.now))

    def _connect(self, people):
        self.sent.clear()
        for person in sorted(self._connected - people):
            self.carry_out(self.host.left(person, self.now))
        for person in sorted(people - self._connected):
            self.carry_out(self.host.joined(person, person, self.now))
        self._connected = self.host.audience.here

    def do(self, person, command, **fields):
        """Somebody who is offline connects for just this."""
        self._connect(self.online | {person})
        room, before = self.room, self.room.model_dump()
        ask = json.dumps({"type": "ask", "id": 0, "command": {"type": command, **fields}})
        self.carry_out(self.host.received(person, ask, self.now))
        assert room.model_dump() == before
        reply = json.loads(self.sent[person][-1])
        if reply["type"] == "refused":
            raise StaleError() if reply["kind"] == "stale" else RefusedError(*reply["text"])
        self.wait(0)

    def arrive(self, person, seat=None, name=None):
        """Open the invitation, and ask for a seat."""
        self.online.add(person)
        self.do(person, "sit", name=name or person, seat=seat)

    def request_of(self, person):
        return self.seen_by(person).you.request

    def told(self, person):
        return [notice.text.en for notice in self.seen_by(person).you.notices]

    def act(self, seat, action):
        self.do(self.seated[seat], "act", decision=self.state.decision(seat), action=str(action))

    def ready(self, *people):
        for person in people or self.room.players:
            self.do(person, "ready", serial=self.room.serial, phase=self.room.phase)

    def start(self, setup=None, match=None):
        """Start the match, with a given first deal if there is one, and skip its opening. Its id seeds the bots."""
        entry = match_steps.start_match(self.room.draft(), self.now)
        entry.room.match = match or entry.room.match
        if setup:
            entry.record, entry.room.dealer, entry.room.shuffle = Record(setup).to_json(), setup.dealer, None
        self.append(entry)
        self.ready()
        return self

    def wait(self, seconds):
        self._connect(self.online)
        super().wait(seconds)

    def step(self, bot=greedy):
        """A person's move if one is awaited; otherwise a second passes."""
        seat = next((seat for seat in self.deal.waiting if seat in self.room.people), None)
        if seat is None:
            self.wait(1)
        else:
            self.act(seat, bot(seat_view(self.deal, seat)))
            self.wait(MESSAGES.seconds / MESSAGES.burst)

    def finish_deal(self):
        while self.room.phase == "playing":
            self.step()
        return self

    def seen_by(self, person):
        return Snapshot.model_validate_json(Snapshots(self.state, self.online).seen_by(person))
