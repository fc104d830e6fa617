"""Finished matches, put straight into a server's database."""

from dataclasses import replace
from random import Random

from sqlalchemy import update

from nanchang.app.base.ids import new_id
from nanchang.app.table.match_steps import close_deal
from nanchang.app.table.room import Room, Seat
from nanchang.app.table.state import LogEntry, TableState
from nanchang.bots.roster import make_bot
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from nanchang.server.identity import player_of
from nanchang.server.store import deals, schema

EVENING = 1_770_000_000


def played(seed, careless=()):
    """The record of a deal between greedy bots. A careless seat throws away any tile now and then."""
    random, bot = Random(seed), make_bot("greedy")
    deal = Deal(Setup.shuffled(random, seed % 4))
    while not deal.finished:
        seat = next(iter(deal.waiting))
        slips = seat in careless and not deal.offer and random.random() < 0.3
        deal.act(seat, random.choice(deal.legal(seat)) if slips else bot(seat_view(deal, seat)))
    return Record(deal.setup, tuple(deal.actions))


def cut_short(record, actions):
    return replace(record, actions=record.actions[:actions])


class StoredMatch:
    def __init__(self, database, at=EVENING):
        self.id, self.deal_ids, self.settlements = new_id(), [], []
        self._database, self._at, self._results = database, at, []

    def add(self, people, *records):
        """`people` has a person, or None for a bot, in each seat."""
        seats = [Seat(player=player_of(each.secret), name=each.name) if each else Seat(bot="greedy") for each in people]
        for record in records:
            self._at += 300
            room = Room(phase="playing", host="", settings={}, seats=seats, match=self.id, results=self._results)
            state = TableState(1, LogEntry(at=0, checkpoint=True, room=room, record=Record(record.setup).to_json()))
            moves = [(seat, str(action), index in record.auto) for index, (seat, action) in enumerate(record.actions)]
            state.apply(2, LogEntry(at=0, moves=moves))
            entry = close_deal(state, self._at)
            with self._database.transaction() as connection:
                deals.keep_deal(connection, self.id, entry)
            self._results = entry.room.results
            self.deal_ids.append(self._results[-1].id)
            self.settlements.append(entry.settlement)
        return self


def rewrite(database, deal_id, **columns):
    """As if the deal had been stored by a release whose rules differed."""
    with database.transaction() as connection:
        connection.execute(update(schema.deals).where(schema.deals.c.id == deal_id).values(**columns))
