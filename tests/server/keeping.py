"""Keeping a score pad by its requests, on a host or on the phone."""

import csv
import io
from collections import Counter

from nanchang.app.call import all_requests
from tests.phone.device import Refused

JING = {"upper_jing.main": [1, 1, 0, 0]}
FINE = {"kind": "false_win", "points": [8, 8, -24, 8], "note": "=少  一张"}


def on_host(http):
    def call(name, body=None, **arguments):
        method, path = all_requests()[name].method, all_requests()[name].path
        query = {key: value for key, value in arguments.items() if f"{{{key}}}" not in path}
        response = http.request(method, "/api" + path.format(**arguments), params=query, json=body)
        if response.is_error:
            raise Refused(response.status_code, "", response.json()["error"])
        return response.text if path.endswith("csv") else response.json() if response.content else None

    return call


def deal_points(pad):
    return [deal["reckoning"]["points"] for deal in pad["deals"]]


def seat_totals(pad):
    """Of those who are seated now."""
    totals = Counter()
    for deal, each in zip(pad["deals"], deal_points(pad), strict=True):
        totals.update(dict(zip(deal["entry"]["people"], each, strict=True)))
    return [totals[person] for person in pad["seating"]]


class Keeper:
    def __init__(self, call, pad=None, **rules):
        self._call = call
        self.pad = pad or call("start_pad", body={"names": list("ABCD"), "rules": rules})

    def ask(self, name, entry_id=None, **body):
        ids = {"pad_id": self.pad["id"]} | ({"entry_id": entry_id} if entry_id else {})
        return self._call(name, **ids, body={"version": self.pad["version"], **body})

    def change(self, *arguments, **body):
        self.pad = self.ask(*arguments, **body)

    def entry(self, winner=None, **fields):
        start = {name: self.pad[name] for name in ("rules", "dealer", "level")}
        jing = {key: counts[: len(self.pad["names"])] for key, counts in JING.items()}
        return start | {"winner": winner, "way": "self_draw", "jing": jing} | fields

    def win(self, deal_id, winner, **fields):
        self.change("enter_deal", deal_id, entry=self.entry(winner, **fields))

    def seat(self, names, **body):
        self.change("change_pad_setup", names=list(names), rules=self.pad["rules"] | {"players": len(names)}, **body)

    def totals(self):
        (listed,) = self._call("kept_pads")
        assert listed["totals"][: listed["players"]] == seat_totals(self.pad)
        return dict(zip(listed["names"], listed["totals"], strict=True))

    def starts(self):
        return [(deal["id"], deal["entry"]["dealer"], deal["entry"]["level"]) for deal in self.pad["deals"]]

    def rows(self, **query):
        return list(csv.reader(io.StringIO(self._call("pad_spreadsheet", pad_id=self.pad["id"], **query))))
