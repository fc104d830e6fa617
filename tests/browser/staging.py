"""A table screen fed with chosen snapshots, for positions that real play reaches rarely or never."""

import json
from random import Random

from nanchang.app.table.chat import ChatLine
from nanchang.app.table.match_steps import close_deal
from nanchang.app.table.room import Room, Seat, Settings
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import LogEntry, TableState
from nanchang.app.views.advice import hint_for
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from tests.browser.screens import next_frames

NAMES = ["我是外孙女", "小姨父的大儿子小明", "外婆", "Uncle Bartholomew"]
PORTRAITS = ["girl", "uncle", "grandpa", "grandma"]
# In the page, where a message is known as soon as it is sent.
NOTE_ASKS = """{
    window.asks = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.type === "ask") asks.push(message);
        send.call(this, text);
    };
}"""


def snapshot_of(deal, seat=0, *, settled=False, names=NAMES, **settings):
    """What the server would send that seat at this point of the deal."""
    seats = [Seat(player=NAMES[at], name=names[at], portrait=PORTRAITS[at], ready=True) for at in deal.rules.seats]
    room = Room(phase="playing", host=NAMES[0], settings=Settings(**settings), seats=seats, serial=1)
    state = TableState(1, LogEntry(at=0, checkpoint=True, room=room, record=Record(deal.setup).to_json()))
    state.apply(2, LogEntry(at=0, moves=[(actor, str(action), False) for actor, action in deal.actions]))
    if settled:
        state.apply(3, close_deal(state, 0))
    snapshot = json.loads(Snapshots(state, NAMES).seen_by(NAMES[seat]))
    # No shuffle gives a staged wall, but a settlement among friends must have room for the mark of its check.
    return snapshot | {"opened": {"secret": "", "cuts": [], "wall": [], "dice": []} if settled else None}


def any_snapshot(**settings):
    return snapshot_of(Deal(Setup.shuffled(Random(1), rules=HouseRules(**settings.get("rules", {})))), **settings)


def answer_as_host(route, answer):
    route.fulfill(json=answer, headers={"X-Version": route.request.headers["x-version"]})


class StagedTable:
    def __init__(self, page, snapshot):
        self._page, self._first, self.lines = page, snapshot, []
        page.route_web_socket("**/socket?*", self._connect)
        page.add_init_script(NOTE_ASKS)
        page.goto("/t/" + "0" * 32)
        page.locator(".held, .settlement").first.wait_for()

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._hear)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "ask":
            return
        self.send({"type": "pong", "now": 1})
        if message["type"] == "hello":
            self.send(self._first)
            self.say()

    def commands(self):
        """All that the page has asked, once it has dealt with every tap so far."""
        next_frames(self._page)
        return self._page.evaluate("asks.map((ask) => ask.command)")

    def actions(self):
        return [command["action"] for command in self.commands() if command["type"] == "act"]

    def send(self, message):
        self._socket.send(json.dumps(message))

    def hang_up(self):
        """The page dials again by itself."""
        self._socket.close()

    def advise(self, deal, seat=0):
        """Answer the hint that the page has asked for."""
        self._page.wait_for_function("() => asks.at(-1)?.command.type === 'hint'")
        hint = hint_for(seat_view(deal, seat)).model_dump(mode="json")
        self.send({"type": "done", "id": self._page.evaluate("asks.pop().id"), "hint": hint})
        return hint

    def say(self, *lines):
        """Each line is a seat, or None for a watcher, and its words or its other fields. They join those before."""
        for seat, said in lines:
            watching = {"name": "表弟", "speaker": "f" * 16, "watcher": "cousin"}
            who = watching if seat is None else self._first["room"]["seats"][seat]
            line = ChatLine(number=len(self.lines) + 1, seat=seat, name=who["name"]).model_dump()
            line |= {"speaker": who["speaker"], "watcher": who.get("watcher")}
            self.lines.append(line | ({"text": said} if isinstance(said, str) else said))
        self.send({"type": "chat", "lines": self.lines})
