"""People who reach a real server as the browser client does."""

import itertools
import json
import secrets
import time
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 40
_addresses = itertools.count(1)


def new_address():
    """An address to be forwarded as, so that one test's limits are not another's."""
    number = next(_addresses)
    return f"10.77.{number // 256}.{number % 256}"


def eventually(check, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Person:
    def __init__(self, server, name="阿婆", *, secret=None, address=None, trust=False):
        self.server, self.name = server, name
        self.secret = secret or secrets.token_hex(16)
        self.forwarded = {"X-Forwarded-For": address or new_address()}
        self._open = ExitStack()
        headers = {"Authorization": f"Bearer {self.secret}", **self.forwarded}
        client = httpx.Client(base_url=server.url, headers=headers, trust_env=False, verify=trust, timeout=PATIENCE)
        self.http = self._open.enter_context(client)

    def close(self):
        self._open.close()

    def open_table(self, bots=None, **settings):
        wish = {"name": self.name, "bots": bots, "settings": {"pace": "fast", **settings}}
        return self.http.post("/api/tables", json=wish).raise_for_status().json()["id"]

    def socket(self, table, server=None, kind="tables", **options):
        """A socket on which nothing has been said yet."""
        place = kind if table is None else f"{kind}/{table}"
        url = f"{(server or self.server).url.replace('http', 'ws', 1)}/api/{place}/socket"
        usual = {"additional_headers": self.forwarded, "max_queue": None, "close_timeout": 0.2, "proxy": None}
        return self._open.enter_context(connect(url, **{**usual, **options}))

    def knock(self, table, server=None, **options):
        tab = Tab(self, table, self.socket(table, server, **options))
        # A refusal can come, and close the socket, before the hello is sent.
        with suppress(ConnectionClosed):
            tab.send({"type": "hello", "secret": self.secret})
        return tab

    def join(self, table, server=None, **options):
        tab = self.knock(table, server, **options)
        tab.until(lambda: tab.chat is not None)
        return tab

    def sit(self, table, server=None, seat=None):
        tab = self.join(table, server)
        tab.do("sit", name=self.name, seat=seat)
        return tab


class Tab:
    """One socket to one table, and all that has arrived on it."""

    def __init__(self, person, table, socket):
        self.person, self.table, self.socket = person, table, socket
        self.heard, self.view, self.chat = [], None, None
        self._ids = itertools.count()

    room = property(lambda self: self.view["room"])
    you = property(lambda self: self.view["you"])
    options = property(lambda self: [each["action"] for each in (self.you["hand"] or {}).get("options", [])])

    def send(self, message):
        self.socket.send(json.dumps(message))

    def hear(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.heard.append(message)
        if message["type"] == "snapshot":
            self.view = message
        elif message["type"] == "chat":
            self.chat = message["lines"]
        return message

    def next(self, *types):
        while (message := self.hear())["type"] not in types:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.hear()

    def catch_up(self):
        """Hear all that the server had to say before now."""
        self.send({"type": "ping"})
        self.next("pong")
        return self

    def drain(self, timeout=0):
        try:
            while True:
                self.hear(timeout)
                timeout = 0
        except TimeoutError:
            return

    def ask(self, command, **fields):
        number = next(self._ids)
        self.send({"type": "ask", "id": number, "command": {"type": command, **fields}})
        reply = self.next("done", "refused")
        assert reply["id"] in (number, None)
        return reply

    def do(self, command, **fields):
        reply = self.ask(command, **fields)
        assert reply["type"] == "done", reply
        return reply

    def refusal(self, command, **fields):
        reply = self.ask(command, **fields)
        assert reply["type"] == "refused" and all(reply["text"])
        return f"{reply['kind']}: {reply['text'][1]}"

    def act(self, action):
        return self.do("act", decision=self.you["decision"], action=action)

    def ready(self):
        return self.do("ready", serial=self.room["serial"], phase=self.room["phase"])

    def wish(self, random, *, again=False):
        """The command that a quick player would send now, if any."""
        room, seat = self.room, self.you["seat"]
        if seat is None or room["phase"] == "lobby" or (room["phase"] == "over" and not again):
            return None
        if not room["seats"][seat]["ready"]:
            return "ready", {"serial": room["serial"], "phase": room["phase"]}
        if self.options:
            action = "win" if "win" in self.options else random.choice(self.options)
            return "act", {"decision": self.you["decision"], "action": action}
        return None


def play(tabs, random, until=None):
    """Play on at every tab: by default, to the end of the match."""
    finished = until or (lambda: all(tab.room["phase"] == "over" for tab in tabs))
    deadline = time.monotonic() + 3 * PATIENCE
    for tab in itertools.cycle(tabs):
        tab.drain(0.002)
        if finished():
            return
        assert time.monotonic() < deadline, "the table is stuck"
        if wish := tab.wish(random):
            reply = tab.ask(wish[0], **wish[1])
            assert reply["type"] == "done" or reply["kind"] in ("stale", "limit"), reply
            if reply.get("kind") == "limit":
                time.sleep(0.2)


def gather(people, *, servers=None, start=True, **settings):
    """The people at one table, in the order of their seats, each through its server."""
    table = people[0].open_table(**settings)
    tabs = [person.sit(table, server) for person, server in zip(people, itertools.cycle(servers or [None]))]
    if start:
        tabs[0].until(lambda: sum(seat["person"] for seat in tabs[0].room["seats"]) == len(people))
        tabs[0].do("start")
    for tab in tabs:
        tab.until(
            lambda tab=tab: tab.room["phase"] == "playing" if start else tab.room["seats"][len(tabs) - 1]["person"]
        )
    return tabs


def dealer_of(tabs):
    return tabs[tabs[0].view["deal"]["dealer"]]
