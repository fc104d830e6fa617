"""Only members see anything of a circle."""

import pytest
from websockets import ConnectionClosed

from nanchang.app.call import all_requests
from tests.server.circles import Circle

BODIES = {
    "read_invitation": {"key": "0" * 32},
    "join_circle": {"name": "Eve", "key": "0" * 32},
    "rename_member": {"name": "Eve"},
    "change_charter": {"name": "Eve's"},
    "hand_over_circle": {"member": 1},
    "vote_for_owner": {"member": 1},
    "admit_member": {},
    "strike_match": {"struck": True},
    "start_circle_pad": {"names": list("ABCD"), "rules": {}},
    "count_pad_in_circle": {},
    "list_table": {"dismissed": False},
}
IDS = ("circle_id", "match_id", "pad_id", "deal_id", "table_id")


def everything_in(circle, people):
    """A match, a pad with a deal, and an open table."""
    circle.play(people)
    (match,) = circle.ask(circle.owner, "circle_matches")["matches"]
    (deal,) = circle.ask(circle.owner, "circle_match", match_id=match["id"])["lines"]
    keeper = circle.pad(people[-1], list("ABCD"))
    keeper.win("a" * 32, 0)
    table = circle.ask(circle.owner, "open_circle_table")["id"]
    ids = dict(zip(IDS, (circle.id, match["id"], keeper.pad["id"], deal["id"], table), strict=True))
    change = {"version": keeper.pad["version"]}
    bodies = BODIES | {
        "change_pad_setup": change | {"names": list("WXYZ"), "rules": {}},
        "choose_pad_start": change | {"dealer": 1, "level": 0},
        "enter_deal": change | {"entry": keeper.entry(1)},
        "deals_that_follow": change | {"entry": keeper.entry(1)},
        "undo_deal": change,
    }
    return ids | {"member": 1, "entry_id": "a" * 32, "stop_id": "pagoda"}, bodies


@pytest.mark.parametrize("who", ["outsider", "applicant", "removed", "left"])
def test_whoever_is_not_a_member_is_refused_on_every_route_and_socket(family, person, who):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    ids, bodies = everything_in(circle, [granny, ben])
    stranger = ben if who in ("removed", "left") else person("Eve")
    routes = {name: each for name, each in all_requests().items() if any(f"{{{key}}}" in each.path for key in IDS)}
    if who == "applicant":
        circle.ask(granny, "change_charter", circle.charter | {"approval": True})
        circle.join(stranger)
        for his_own in ("read_invitation", "join_circle", "leave_circle"):
            del routes[his_own]
    elif who == "removed":
        circle.ask(granny, "remove_member", member=2)
    elif who == "left":
        circle.ask(ben, "leave_circle")
    before = circle.rows()

    answers = {
        name: stranger.http.request(each.method, "/api" + each.path.format(**ids), json=bodies.get(name))
        for name, each in routes.items()
    }
    answers["voices"] = stranger.http.get(f"/api/tables/{ids['table_id']}/voices")
    assert len(answers) > 25
    assert {name: each.text for name, each in answers.items() if each.status_code not in (403, 404)} == {}
    for tab in (circle.knock(stranger), stranger.knock(ids["table_id"])):
        assert tab.next("refused")["kind"] == "expelled"
        assert {each["type"] for each in tab.heard} <= {"welcome", "refused"}
    for path in (f"/circle/{circle.id}", f"/t/{ids['table_id']}", f"/pad/{ids['pad_id']}"):
        page = stranger.http.get(path).text
        assert "陈家" not in page and "阿婆" not in page
    assert circle.rows() == before


def test_a_removed_members_open_page_and_table_stop_at_once(family):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    page, (hers, his) = circle.page(ben), circle.gather([granny, ben])
    circle.ask(granny, "remove_member", member=2)
    for tab in (page, his):
        assert tab.next("refused")["kind"] == "expelled"
        with pytest.raises(ConnectionClosed):
            tab.hear()
    hers.until(lambda: not hers.room["seats"][1]["person"])


def test_an_outsider_cannot_tell_whether_a_circle_exists(person):
    circle, eve = Circle(person()), person("Eve")
    real, made_up = (eve.http.get(f"/api/circles/{each}/standings") for each in (circle.id, "0" * 32))
    assert (real.status_code, real.text) == (made_up.status_code, made_up.text)
