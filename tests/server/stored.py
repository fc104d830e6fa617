"""Reaching a running server's tables through its database, as another server would."""

import time

from nanchang.app.table.state import LogEntry
from nanchang.server.identity import player_of
from nanchang.server.store import log
from tests.app.table.simulation import Table
from tests.server.store.storing import keep, kept_log, write


def simulated(people, **settings):
    table = Table(*(player_of(each.secret) for each in people[:1]), now=time.time(), pace="fast", **settings)
    for each in people[1:]:
        table.do(player_of(each.secret), "sit", name=each.name)
    table.online = set(table.room.players)
    return table


def deal_to(database, people, setup, **settings):
    """A table at which the people have been dealt known hands."""
    return keep(database, simulated(people, **settings).start(setup).log)


def backdate(database, table_id, seconds):
    """As if the table had been waiting for so long, which saves a test the wait."""
    entry = LogEntry(at=time.time() - seconds, clock="restart")
    assert write(database, log.append_all, [log.Append(table_id, max(kept_log(database, table_id)) + 1, entry)])[0]
