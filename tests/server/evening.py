"""Tables that play match after match whatever befalls their servers, and a check that nothing was lost."""

import itertools
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from tests.server.clients import eventually, gather
from tests.server.store.storing import finished_records, whole_log


class Player:
    """As the browser does, he reconnects, and sends again a move that was never answered."""

    def __init__(self, tab, servers, seed):
        self.person, self.table, self.seat = tab.person, tab.table, tab.you["seat"]
        self.sent, self.acknowledged, self.standings = {}, {}, {}
        self.again, self.stopped, self.server = True, False, None
        self.unsaved = False
        """Whether he has been told that the table could not be saved."""
        self._asked_for_more_after = None
        self._servers, self._random, self._unanswered = itertools.cycle(servers), Random(seed), None
        tab.socket.close()

    def run(self):
        while not self.stopped:
            with suppress(OSError, WebSocketException):
                server = next(self._servers)
                tab = self.person.knock(self.table, server)
                with tab.socket:
                    tab.until(lambda tab=tab: tab.view)
                    self.server = server
                    self._play(tab)
            time.sleep(0.05)

    def _play(self, tab):
        while not self.stopped:
            if self._unanswered:
                self._send(tab, *self._unanswered)
            time.sleep(self._random.uniform(0, 0.02))
            tab.drain(0.1 * (not tab.wish(self._random, again=self.again)))
            self.unsaved |= tab.room["cannot_save"]
            if tab.room["phase"] == "over":
                self.standings[tab.room["match"]] = [seat["score"] for seat in tab.room["seats"]]
                if not self.again and tab.room["match"] != self._asked_for_more_after:
                    self.stopped = True
            self._unanswered = self._unanswered or tab.wish(self._random, again=self.again)
            if self._unanswered and self._unanswered[1].get("phase") == "over":
                self._asked_for_more_after = tab.room["match"]

    def _send(self, tab, command, fields):
        if command == "act":
            self.sent.setdefault(fields["decision"], fields["action"])
        reply = tab.ask(command, **fields)
        if reply["type"] == "done" and command == "act":
            assert fields["decision"] not in self.acknowledged
            self.acknowledged[fields["decision"]] = fields["action"]
        self.unsaved |= reply.get("kind") == "not_saved"
        if reply.get("kind") in ("limit", "not_saved"):
            time.sleep(0.1)
        else:
            assert reply.get("kind") in (None, "stale"), reply
            self._unanswered = None


class Evening:
    def __init__(self, groups, servers, **settings):
        """Each group of people has a table, filled with bots. Neighbours start on different servers."""
        tabs = [tab for people in groups for tab in gather(people, **{"deals": 2, "clock": None, **settings})]
        turns = [servers[index:] + servers[:index] for index in range(len(servers))]
        self.players = [Player(tab, turns[index % len(turns)], index) for index, tab in enumerate(tabs)]

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.players))
        self._running = [self._threads.submit(player.run) for player in self.players]
        return self

    def __exit__(self, *_):
        for player in self.players:
            player.stopped = True
        self._threads.shutdown()
        self._raise_failures()

    def _raise_failures(self):
        return [each.result() for each in self._running if each.done()]

    def _moves(self, table=None):
        self._raise_failures()
        return sum(len(player.acknowledged) for player in self.players if table in (None, player.table))

    def await_a_move(self):
        before = self._moves()
        eventually(lambda: self._moves() > before)

    def await_moves_at_every_table(self, count=5):
        goals = {player.table: self._moves(player.table) + count for player in self.players}
        eventually(lambda: all(self._moves(table) >= goal for table, goal in goals.items()))

    def finish(self):
        """Play the present matches out."""
        # Only the host stays unready, so that all are sure to see the same last standings.
        hosts = [player for player in self.players if player.seat == 0]
        for host in hosts:
            host.again = False
        eventually(lambda: self._moves() and all(host.stopped for host in hosts), 240)

    def check(self, database):
        tables = defaultdict(list)
        for player in self.players:
            tables[player.table].append(player)
        for table, players in tables.items():
            records, scores = _played(database, table)
            for player in players:
                made = _made_by_hand(records, player.seat)
                assert player.acknowledged and player.acknowledged.items() <= made.items() <= player.sent.items()
                assert player.standings.items() <= scores.items()
            assert players[0].standings.keys() == scores.keys()


def _played(database, table):
    """Each deal's record by its serial number, and each match's scores by replay."""
    records, scores = {}, {}
    for serial, (match, record) in enumerate(finished_records(database, table), 1):
        records[serial] = record
        points = zip(scores.get(match, [0] * 4), record.replay().points, strict=True)
        scores[match] = [before + gain for before, gain in points]
    entries = whole_log(database, table)
    assert entries[0].room.serial == len(records) and not any(entry.moves for entry in entries)
    return records, scores


def _made_by_hand(records, seat):
    made = {}
    for serial, record in records.items():
        own = [(index, action) for index, (actor, action) in enumerate(record.actions) if actor == seat]
        made |= {1000 * serial + n: str(action) for n, (index, action) in enumerate(own) if index not in record.auto}
    return made
