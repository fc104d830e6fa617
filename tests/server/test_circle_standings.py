"""A circle's standings are the sums of its matches and pads."""

import csv
import io
from collections import Counter
from datetime import date, datetime
from random import Random

import pytest

from nanchang.app.circle.periods import CHINA, span_of
from tests.quick_server import QuickServer
from tests.server.circles import Circle
from tests.server.clients import play
from tests.server.keeping import FINE, Keeper, on_host, seat_totals

FIRST, SECOND = "a" * 32, "b" * 32


def pad_points(keeper):
    return dict(zip(keeper.pad["names"], seat_totals(keeper.pad), strict=True))


def test_standings_are_the_sums_of_matches_and_pads_and_each_figure_opens_its_matches(database_url, family):
    with QuickServer(database_url) as server:
        circle = Circle(*(people := family(server=server)))
        matches = [circle.play(people), circle.play(people[:2])]
        keeper = circle.pad(people[1], [each.name for each in people])
        keeper.win(FIRST, 2)
        matches.append(pad_points(keeper))
        sums = Counter()
        for each in matches:
            sums.update(each)

        for period in ("day", "week", "month", "all"):
            assert circle.points(period=period) == sums
        assert circle.points(period="month", back=2) == {}
        rows = circle.rows()
        assert [row["points"] for row in rows.values()] == sorted(sums.values(), reverse=True)
        for person in people:
            row = rows[person.name]

            def behind(row=row, **sieve):
                found = circle.ask(people[3], "circle_matches", period="all", member=row["member"], **sieve)["matches"]
                return [each for match in found for each in match["entrants"] if each["member"] == row["member"]]

            assert row["matches"] == len(behind()) == sum(person.name in each for each in matches)
            assert row["points"] == sum(each["points"] for each in behind())
            assert behind(only="wins") == [each for each in behind() if each["best"]]
            assert row["firsts"] == len(behind(only="firsts"))
            assert row["best_gain"] == sum(each["best"]["gain"] for each in behind(only="best")[:1])

        rival = circle.ask(people[0], "circle_rivals", member=1, period="all")[0]
        ahead, behind = (sum(each[a] > each[b] for each in matches) for a, b in [("阿婆", "Ben"), ("Ben", "阿婆")])
        points = {"points": sums["阿婆"], "rival_points": sums["Ben"]}
        assert rival == {"rival": 2, "matches": 3, "ahead": ahead, "behind": behind, **points}
        assert "Traceback" not in server.output()


def test_a_match_against_bots_alone_does_not_count(person):
    circle = Circle(person())
    circle.play([circle.owner])
    assert circle.rows() == {}
    assert "nobody played" in circle.refusal(circle.owner, "circle_card")


def test_a_corrected_pad_corrects_the_standings_and_the_open_page_is_told(family):
    circle = Circle(*(people := family()))
    keeper, page = circle.pad(people[1], [each.name for each in people]), circle.page()
    keeper.win(FIRST, 0)
    before = circle.points()
    tally = page.catch_up().news["tally"]
    keeper.win(FIRST, 3)
    assert circle.points() == pad_points(keeper) != before
    page.until(lambda: page.news["tally"] > tally)
    keeper.change("undo_deal", FIRST)
    assert circle.points() == {}


def test_after_any_changes_a_pad_counts_as_its_own_card_has_it(family):
    circle, random = Circle(*(people := family())), Random(3)
    keeper = circle.pad(people[0], names := [each.name for each in people])
    for _ in range(30):
        deal, winner, giver = f"{random.randrange(8):032x}", *random.sample(range(4), 2)
        match random.randrange(6):
            case 0:
                keeper.change("undo_deal", deal)
            case 1:
                keeper.change("enter_deal", deal, entry=keeper.entry(adjustment=FINE))
            case 2:
                keeper.seat(random.sample(names, 4))
            case 3:
                keeper.win(deal, winner, way="discard", giver=giver)
            case _:
                keeper.win(deal, winner)
        if keeper.pad["deals"]:
            own, card = (
                on_host(people[0].http)("pad_card", pad_id=keeper.pad["id"]),
                circle.ask(people[0], "circle_card"),
            )
            rows = [
                {each["players"][row["place"]]["name"]: row | {"place": 0} for row in each["rows"]}
                for each in (own, card)
            ]
            assert rows[0] == rows[1]
            assert (own["best"] or {}).get("gain") == (card["best"] or {}).get("gain")
    assert len(keeper.pad["deals"]) > 3


def test_a_pad_counts_on_the_day_that_it_is_given_in_any_zone(database_url, family):
    with QuickServer(database_url) as server:
        circle = Circle(*(people := family(server=server)), zone="Pacific/Kiritimati")
        granny, names = people[0], [each.name for each in people]
        keeper = circle.pad(granny, names, played="2024-02-10", title="年夜")
        keeper.win(FIRST, 0)

        def counted(first, last):
            return circle.points(first=first, last=last) == pad_points(keeper)

        assert counted("2024-02-10", "2024-02-10") and circle.points(period="month") == {}
        keeper.seat(names, played="2024-02-29")
        for zone in ("Pacific/Pago_Pago", CHINA):
            circle.ask(granny, "change_charter", circle.charter | {"zone": zone})
            assert counted("2024-02-29", "2024-02-29")
            assert not counted("2024-01-01", "2024-02-28") and not counted("2024-03-01", "2024-12-31")
        days = {"first": "2024-02-01", "last": "2024-02-29"}
        (match,) = circle.ask(granny, "circle_matches", **days)["matches"]
        assert (match["played"], match["title"]) == ("2024-02-29", "年夜")
        assert len(circle.ask(granny, "circle_card", **days)["rows"]) == 4
        assert len(circle.ask(granny, "circle_rivals", member=1, **days)) == 3
        _, row, *_ = csv.reader(io.StringIO(circle.ask(granny, "circle_spreadsheet", **days)))
        assert row[-2:] == list(days.values())
        keeper.seat(names, played=None)
        assert circle.points(period="day") == pad_points(keeper)


@pytest.mark.parametrize(
    ("days", "cause"),
    [
        ({"first": "2024-01-01"}, "both"),
        ({"first": "2024-01-02", "last": "2024-01-01"}, "cannot be after"),
        ({"first": "0001-01-01", "last": "9999-12-31"}, "from 1970"),
        ({"first": "yesterday", "last": "2024-01-01"}, "first"),
    ],
)
def test_a_bad_range_of_days_is_refused_with_its_cause(person, days, cause):
    circle = Circle(person())
    assert cause in circle.refusal(circle.owner, "circle_standings", **days)


def test_a_match_says_which_of_its_deals_count_and_those_add_up_to_its_points(family):
    granny, ben = family(2)
    circle = Circle(granny, ben, settings={"deals": 2, "pace": "fast"})
    (hers,) = circle.gather([granny])
    his = ben.sit(hers.table)
    play([hers, his], Random(1))
    match = circle.ask(ben, "circle_match", match_id=hers.room["match"])
    assert [line["counted"] for line in match["lines"]] == [False, True]
    assert [(each["points"], each["deals"]) for each in match["entrants"]] == [
        (each, 1) for each in match["lines"][1]["points"]
    ]


def test_a_pad_counts_once_its_names_are_matched_to_members(family):
    granny, ben, chen = family(3)
    circle, keeper = Circle(granny, ben, chen), Keeper(on_host(ben.http))
    keeper.win(FIRST, 1)
    pad, points = {"pad_id": keeper.pad["id"]}, pad_points(keeper)
    assert "keeper" in circle.refusal(granny, "count_pad_in_circle", {}, **pad)
    circle.ask(ben, "count_pad_in_circle", {}, **pad)
    assert circle.points() == {}
    assert "two names" in circle.refusal(ben, "count_pad_in_circle", {"members": [1, 1, None, None]}, **pad)
    assert "keeper" in circle.refusal(chen, "count_pad_in_circle", {"members": [None, 3, None, None]}, **pad)
    circle.ask(ben, "count_pad_in_circle", {"members": [2, 1, None, None]}, **pad)
    assert circle.points() == {"Ben": points["A"], "阿婆": points["B"]}
    assert ben.http.delete(f"/api/pads/{keeper.pad['id']}").is_error


def test_the_owner_strikes_out_a_match_in_everyones_sight_and_can_put_it_back(family):
    circle = Circle(*(people := family()))
    granny, ben = people[:2]
    keeper = circle.pad(ben, [each.name for each in people])
    keeper.win(FIRST, 0)
    match = {"match_id": keeper.pad["id"]}
    assert "only the circle's owner" in circle.refusal(ben, "strike_match", {"struck": True}, **match)
    circle.ask(granny, "strike_match", {"struck": True, "reason": " 记错了 "}, **match)
    keeper.win(SECOND, 1)
    standings = circle.ask(ben, "circle_standings")
    assert (standings["rows"], standings["matches"], standings["struck"]) == ([], 0, 1)
    (struck,) = circle.ask(ben, "circle_matches")["matches"]
    assert (struck["strike"]["by"], struck["strike"]["reason"]) == (1, "记错了")
    circle.ask(granny, "strike_match", {"struck": False}, **match)
    assert circle.points() == pad_points(keeper)


def test_the_card_and_the_spreadsheet_show_the_standings_and_a_name_stays_text(family, person):
    circle = Circle(*(people := [*family(3), person("=1+1")]))
    circle.pad(people[0], [each.name for each in people]).win(FIRST, 3)
    points, card = circle.points(), circle.ask(people[1], "circle_card")
    assert {card["players"][row["place"]]["name"]: row["total"] for row in card["rows"]} == points
    assert card["best"]["winner"]["name"] == "=1+1"
    head, *rows = csv.reader(io.StringIO(circle.ask(people[1], "circle_spreadsheet", language="en")))
    assert head[1:3] == ["Member", "Points"]
    assert [int(row[2]) for row in rows] == list(points.values())
    assert rows[0][1] == "· =1+1"


@pytest.mark.parametrize(
    ("period", "back", "zone", "first", "last", "hours"),
    [
        ("day", 0, CHINA, "2027-03-01", "2027-03-01", 24),
        ("day", 0, "America/Toronto", "2027-02-28", "2027-02-28", 24),
        ("week", 0, CHINA, "2027-03-01", "2027-03-07", 168),
        ("week", 0, "Europe/London", "2027-02-22", "2027-02-28", 168),
        ("month", 0, CHINA, "2027-03-01", "2027-03-31", 744),
        ("month", 3, CHINA, "2026-12-01", "2026-12-31", 744),
        ("month", 4, "Europe/London", "2026-10-01", "2026-10-31", 745),
    ],
)
def test_periods_follow_the_circles_calendar(period, back, zone, first, last, hours):
    span = span_of(period, back, zone, datetime.fromisoformat("2027-03-01T00:30+08:00").timestamp())
    assert span.days == (date.fromisoformat(first), date.fromisoformat(last))
    assert span.end - span.start == hours * 3600
