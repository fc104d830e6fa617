"""A family circle on a real server, as its members' browsers use it."""

from collections import Counter
from contextlib import closing, contextmanager
from random import Random

import pytest

from nanchang.app.circle.election import DAY
from nanchang.server.store.circles import SqlCircles
from nanchang.server.store.database import Database, parse_url
from tests.phone.device import Refused
from tests.server.clients import Tab, play
from tests.server.keeping import Keeper, on_host


class CirclePage(Tab):
    circle = news = None

    def hear(self, *arguments):
        message = super().hear(*arguments)
        if message["type"] in ("circle", "news"):
            setattr(self, message["type"], message)
        return message


class KnockEar(Tab):
    """The socket that home and a circle's page hold."""

    def __init__(self, person, server=None):
        super().__init__(person, None, person.socket(None, server, kind="knocks"))
        self.send({"type": "hello", "secret": person.secret})
        self.next("knocks")

    knocks = property(lambda self: next(each["knocks"] for each in reversed(self.heard) if "knocks" in each))


class Circle:
    def __init__(self, owner, *members, circle_id=None, **charter):
        self.owner = owner
        self.charter = {"name": "陈家", "settings": {"deals": 1, "pace": "fast"}, **charter}
        self.id = circle_id or on_host(owner.http)("found_circle", {"name": owner.name, "charter": self.charter})["id"]
        for member in members:
            self.join(member)

    def ask(self, person, name, body=None, **arguments):
        return on_host(person.http)(name, body, circle_id=self.id, **arguments)

    def refusal(self, *arguments, **more):
        with pytest.raises(Refused) as refused:
            self.ask(*arguments, **more)
        return str(refused.value)

    def knock(self, person, server=None):
        page = CirclePage(person, self.id, person.socket(self.id, server, kind="circles"))
        page.send({"type": "hello", "secret": person.secret})
        return page

    def page(self, person=None, server=None):
        page = self.knock(person or self.owner, server)
        page.until(lambda: page.news)
        return page

    def view(self, person=None):
        page = self.page(person)
        page.socket.close()
        return page.circle

    def number(self, person):
        return self.view(person)["me"]

    def join(self, person, **body):
        return self.ask(person, "join_circle", {"name": person.name, "key": self.view()["key"], **body})["status"]

    @contextmanager
    def stored(self):
        """The roster, to be changed behind the server's back as time or a crowd would change it."""
        with (
            closing(Database(parse_url(str(self.owner.server.database)))) as database,
            database.transaction() as connection,
        ):
            roster = (circles := SqlCircles(connection)).load(self.id, lock=True)
            yield roster
            circles.save(roster)

    def age(self, days):
        with self.stored() as roster:
            roster.owner_seen -= days * DAY
            roster.first_ballot -= days * DAY
            for each in roster.people:
                each.joined -= days * DAY

    def restore(self, found, number):
        self.join(found, same_person=True)
        self.ask(self.owner, "admit_member", {"same_as": number}, member=self.view()["applicants"][-1]["number"])

    def gather(self, people, servers=None):
        table = self.ask(people[0], "open_circle_table")["id"]
        tabs = [person.sit(table, servers and servers[at % len(servers)]) for at, person in enumerate(people)]
        tabs[0].until(lambda: sum(seat["person"] for seat in tabs[0].room["seats"]) == len(people))
        tabs[0].do("start")
        for tab in tabs:
            tab.until(lambda tab=tab: tab.room["phase"] == "playing")
        return tabs

    def play(self, people, servers=None):
        """Each person's points in one whole match, as the table showed them."""
        tabs = self.gather(people, servers)
        play(tabs, Random(1))
        points = [result["points"] for result in tabs[0].room["results"]]
        for tab in tabs:
            tab.socket.close()
        return Counter({tab.person.name: sum(each[tab.you["seat"]] for each in points) for tab in tabs})

    def pad(self, keeper, names, **heading):
        pad = self.ask(keeper, "start_circle_pad", {"names": names, "rules": {}, **heading})["id"]
        return Keeper(call := on_host(keeper.http), call("read_pad", pad_id=pad))

    def rows(self, **period):
        names = {each["number"]: each["name"] for each in self.view()["people"]}
        rows = self.ask(self.owner, "circle_standings", **{"period": "all", **period})["rows"]
        return {names[row["member"]]: row for row in rows}

    def points(self, **period):
        return {name: row["points"] for name, row in self.rows(**period).items()}
