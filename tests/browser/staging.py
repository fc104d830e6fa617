"""A table screen fed with chosen snapshots, for positions that real play reaches rarely or never."""

import json
from random import Random

from nanchang.app.table.match_steps import close_deal
from nanchang.app.table.room import Room, Seat, Settings
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import LogEntry, TableState
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.wall import Setup

NAMES = ["我是外孙女", "小姨父的大儿子小明", "外婆", "Uncle Bartholomew"]


def snapshot_of(deal, seat=0, *, settled=False, **settings):
    """What the server would send that seat at this point of the deal."""
    seats = [Seat(player=name, name=name, ready=True) for name in NAMES[: deal.rules.players]]
    room = Room(phase="playing", host=NAMES[0], settings=Settings(**settings), seats=seats, serial=1)
    state = TableState(1, LogEntry(at=0, checkpoint=True, room=room, record=Record(deal.setup).to_json()))
    state.apply(2, LogEntry(at=0, moves=[(actor, str(action), False) for actor, action in deal.actions]))
    if settled:
        state.apply(3, close_deal(state, 0))
    return json.loads(Snapshots(state, NAMES).seen_by(NAMES[seat]))


def any_snapshot(**settings):
    return snapshot_of(Deal(Setup.shuffled(Random(1), rules=HouseRules(**settings.get("rules", {})))), **settings)


class StagedTable:
    def __init__(self, page, snapshot):
        self.asked = []
        self._page, self._first = page, snapshot
        page.route_web_socket("**/socket", self._connect)
        page.goto("/t/" + "0" * 32)
        page.locator(".held, .settlement").first.wait_for()

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._hear)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "ask":
            self.asked.append(message["command"])
            return
        self.send({"type": "pong", "now": 1})
        if message["type"] == "hello":
            self.send(self._first)
            self.send({"type": "chat", "lines": []})

    def actions(self):
        """What the page has played, once anything on its way has arrived."""
        self._page.wait_for_timeout(200)
        return [command["action"] for command in self.asked if command["type"] == "act"]

    def send(self, message):
        self._socket.send(json.dumps(message))
