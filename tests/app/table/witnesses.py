"""Pages that cut and check as the client does: by its own code, in Deno, on the snapshots that a venue sends."""

import json
import subprocess
from itertools import count
from pathlib import Path

from scripts.client_build.deno import WEB

_loads = count()


def start_deno():
    command = ["deno", "run", "--quiet", "--config", WEB / "deno.jsonc", Path(__file__).with_suffix(".ts")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


class Page:
    def __init__(self, deno, venue, name, key=None):
        self._deno, self._venue, self.name, self._key = deno, venue, name, key or name
        self.memory, self.said = None, []
        self.tamper = lambda snapshot: None
        """Changes each snapshot on its way, as a lying table could."""
        self.load()

    def load(self):
        """Only what it has stored is left."""
        self.tab, self._read, self._load = self._venue.join(self.name), 0, str(next(_loads))
        return self

    def close(self):
        self.tab.socket.close()

    verdict = property(lambda self: self.memory["verdict"])

    def look(self):
        """Take in what has come, and answer it. Returns whether there was anything to answer."""
        self.tab.catch_up()
        heard, self._read, before = self.tab.heard[self._read :], len(self.tab.heard), len(self.said)
        for snapshot in (each for each in heard if each["type"] == "snapshot"):
            self.tamper(snapshot)
            seen = {"page": self._load, "key": self._key, "memory": self.memory, "now": self._venue.now}
            print(json.dumps(seen | {"snapshot": snapshot}), file=self._deno.stdin, flush=True)
            answer = json.loads(self._deno.stdout.readline())
            self.memory = answer["memory"]
            if wish := answer["wish"]:
                self.said.append(wish)
                self.tab.ask(wish["type"], **wish)
        return len(self.said) > before


def settle_down(venue, pages):
    """Until nobody has more to say. No time passes."""
    while True:
        venue.wait(0)
        if not sum(page.look() for page in pages):
            return
