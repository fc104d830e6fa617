"""Runs a scenario of this folder in Deno, and is the engine of its holder's phone."""

import json
import subprocess
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import quantiles
from unittest.mock import patch

from nanchang.app.table.state import LogEntry
from nanchang.phone.engine import work
from scripts.client_build.deno import WEB
from tests.phone.device import Device, Refused

DENO = ["deno", "run", "--quiet", "--config", WEB / "deno.jsonc", Path(__file__).with_name("main.ts")]


def p95(times):
    return quantiles(times, n=20)[-1]


class Simulation:
    def __init__(self, name, seed=1, **given):
        self.device, self._scenario = Device(), {"name": name, "seed": seed, "given": given}
        self.entries, self.chat = {}, {}
        """All that was ever stored, though the engine drops old ones."""
        random = Random(seed)
        with (
            patch("nanchang.app.table.match_steps.random", random),
            patch("secrets.token_hex", lambda count: random.randbytes(count).hex()),
            subprocess.Popen(DENO, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as deno,
        ):
            for line in deno.stdout:
                method, arguments = json.loads(line)
                print(json.dumps(getattr(self, f"_on_{method}")(**arguments)), file=deno.stdin, flush=True)
        assert deno.returncode == 0

    def timeouts(self):
        """When a move was made for somebody who had not handed over to 托管."""
        entries = map(LogEntry.model_validate_json, self.entries.values())
        for before, entry in pairwise(entry for entry in entries if entry.room):
            if any(new.timeouts > old.timeouts for old, new in zip(before.room.seats, entry.room.seats, strict=True)):
                yield entry.at

    def _on_scenario(self):
        return self._scenario

    def _on_open(self, name, settings, now):
        self.device.now = now
        self.table = self.device.call("open_table", body={"name": name, "settings": settings})["id"]
        return self.table

    def _on_run(self, job, now):
        self.device.now, before = now, self.device.rows
        try:
            body = self.device.run(**json.loads(job))
        except RecursionError:
            # Only the engine can read it.
            return json.loads(work(job, "{}"))
        except Refused as refused:
            return {"refusal": {"status": refused.status, "kind": refused.kind, "text": [str(refused)] * 2}}
        changes = {key: text for key, text in self.device.rows.items() if key not in before}
        self.entries |= {key: text for key, text in changes.items() if key.startswith("log/")}
        self.chat |= {key: json.loads(text) for key, text in changes.items() if key.startswith("chat/")}
        return {"reply": {"body": json.dumps(body), "changed": bool(changes)}}

    def _on_stored(self):
        return str(hash(tuple(self.device.rows.items())))

    def _on_report(self, report, dropped):
        self.report, self.dropped = report, dropped
