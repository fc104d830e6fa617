"""A table with no store and no sockets, whose time passes when a test says so."""

from collections import defaultdict
from random import Random

from pydantic import TypeAdapter

from nanchang.app.table import match_steps
from nanchang.app.table.commands import Command
from nanchang.app.table.decide import decide
from nanchang.app.table.due import Presence, Think, due
from nanchang.app.table.messages.socket import Snapshot
from nanchang.app.table.room import Room, Seat, Settings
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import LogEntry, TableState
from nanchang.bots.roster import make_bot, stand_in
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.formats.record import Record
from nanchang.game.view import seat_view
from nanchang.game.wall import ALL_TILES, Setup

FOUR = ("ann", "bo", "cy", "di")
_COMMAND = TypeAdapter(Command)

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


class Table:
    def __init__(self, *people, now=1000.0, **settings):
        self.now, self.online, self.log = now, set(people), []
        self.last_seen = defaultdict(lambda: now)
        seats = [Seat(player=people[0], name=people[0]), Seat(), Seat(), Seat()]
        self.append(match_steps.open_lobby(Room(host=people[0], settings=Settings(**settings), seats=seats), now))
        for person in people[1:]:
            self.do(person, "sit", name=person)

    room = property(lambda self: self.state.room)
    deal = property(lambda self: self.state.deal)
    seated = property(lambda self: [seat.player or seat.bot for seat in self.room.seats])

    def append(self, entry):
        self.log.append(LogEntry.model_validate_json(entry.to_json()))
        if len(self.log) == 1:
            self.state = TableState(1, self.log[0])
        else:
            self.state.apply(len(self.log), self.log[-1])

    def do(self, person, command, **fields):
        before = self.room.model_dump()
        try:
            entry = decide(self.state, person, _COMMAND.validate_python({"type": command, **fields}), self.now)
        finally:
            assert self.room.model_dump() == before
        if entry:
            self.append(entry)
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

    def start(self, setup=None):
        """Start the match, with a given first deal if there is one, and skip its opening."""
        entry = match_steps.start_match(self.room.draft(), self.now)
        if setup:
            entry.record, entry.room.dealer = Record(setup).to_json(), setup.dealer
        self.append(entry)
        self.ready()
        return self

    def wait(self, seconds):
        """Let time pass, taking each automatic step when it is due."""
        end = self.now + seconds
        while (step := due(self.state, Presence(self.online, self.last_seen.__getitem__), self.now)) and step.at <= end:
            self.now = max(self.now, step.at)
            self.append(self._think(step) if isinstance(step, Think) else step.entry(self.now))
        self.now = end
        self.last_seen.update(dict.fromkeys(self.online, end))

    def _think(self, step):
        bots = [make_bot(seat.bot) if seat.bot else stand_in for seat in self.room.seats]
        return match_steps.play(
            self.state, {seat: bots[seat](seat_view(self.deal, seat)) for seat in step.seats}, self.now
        )

    def step(self, bot=None):
        """A person's move if one is awaited; otherwise a second passes."""
        seat = next((seat for seat in self.deal.waiting if seat in self.room.people), None)
        if seat is None:
            self.wait(1)
        else:
            self.act(seat, (bot or make_bot("greedy"))(seat_view(self.deal, seat)))

    def finish_deal(self):
        while self.room.phase == "playing":
            self.step()
        return self

    def seen_by(self, person):
        return Snapshot.model_validate_json(Snapshots(self.state, self.online).seen_by(person))
