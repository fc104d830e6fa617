"""Coming into a circle, running it, and leaving."""

import pytest

from nanchang.app.circle import membership
from nanchang.app.circle.roster import Charter
from nanchang.app.refusals import LimitError
from tests.server.circles import Circle
from tests.server.keeping import on_host


def names(circle):
    return [each["name"] for each in circle.view()["people"] if not each["gone"]]


def test_the_page_shows_newcomers_who_is_online_and_open_tables_as_they_come(family):
    granny, ben = family(2)
    page = (circle := Circle(granny)).page()
    invitation = circle.ask(ben, "read_invitation", {"key": page.circle["key"]})
    assert invitation == {"name": "陈家", "owner": "阿婆", "status": "invited"}
    assert circle.join(ben) == "member"
    his = circle.page(ben)
    page.until(lambda: page.news["online"] == [1, 2] and len(page.circle["people"]) == 2)

    table = circle.ask(ben, "open_circle_table")["id"]
    assert circle.ask(ben, "open_circle_table")["id"] == table
    page.until(lambda: page.news["tables"])
    seat = granny.sit(table)
    page.until(lambda: [each["member"] for each in page.news["tables"][0]["seats"]] == [2, 1, None, None])
    assert (seat.room["circle"], seat.room["settings"]["deals"]) == (circle.id, 1)
    assert [(each["name"], each["tables"]) for each in on_host(ben.http)("own_circles")] == [("陈家", 1)]
    his.socket.close()
    page.until(lambda: page.news["online"] == [1])


def test_with_approval_a_newcomer_waits_and_only_the_owner_sees_him(family):
    granny, ben, chen = family(3)
    circle = Circle(granny, ben)
    circle.ask(granny, "change_charter", circle.charter | {"approval": True})
    assert circle.join(chen) == "waiting"
    assert "only members" in circle.refusal(chen, "circle_standings")
    assert circle.view(ben)["applicants"] == []
    (applicant,) = circle.view()["applicants"]
    assert "only the circle's owner" in circle.refusal(ben, "admit_member", {}, member=applicant["number"])
    circle.ask(granny, "admit_member", {}, member=applicant["number"])
    assert names(circle) == ["阿婆", "Ben", "小陈"]


def test_a_renewed_invitation_replaces_the_old_one(family):
    granny, ben = family(2)
    old = (circle := Circle(granny)).view()["key"]
    circle.ask(granny, "renew_invitation")
    assert "no longer valid" in circle.refusal(ben, "join_circle", {"name": "Ben", "key": old})
    assert circle.join(ben) == "member"


def test_a_removed_member_comes_back_only_by_the_owners_leave(family, person):
    granny, ben = family(2)
    old = (circle := Circle(granny, ben)).view()["key"]
    circle.ask(granny, "remove_member", member=2)
    assert "no longer valid" in circle.refusal(person("Other"), "join_circle", {"name": "Other", "key": old})
    assert circle.join(ben) == "waiting"


def test_the_owner_hands_over_the_role_before_he_leaves(family):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    assert "hand the owner's role" in circle.refusal(granny, "leave_circle")
    circle.ask(granny, "hand_over_circle", {"member": 2})
    assert "only the circle's owner" in circle.refusal(granny, "renew_invitation")
    circle.ask(granny, "leave_circle")
    circle.owner = ben
    assert names(circle) == ["Ben"]
    assert on_host(granny.http)("own_circles") == []


@pytest.mark.parametrize("name", ["Ben", "老本"], ids=["under his name", "under another"])
def test_a_lost_phones_place_and_history_go_to_the_new_one(family, person, name):
    granny, lost = family(2)
    circle = Circle(granny, lost)
    points = circle.play([granny, lost])
    lost_page, found = circle.page(lost), person(name)
    if name == "Ben":
        assert circle.join(found, name=" ｂｅｎ") == "name_taken"
    circle.join(found, same_person=True)
    circle.ask(granny, "admit_member", {"same_as": 2}, member=3)

    assert (circle.number(found), names(circle), circle.points()) == (2, ["阿婆", "Ben"], points)
    assert len(on_host(found.http)("latest_deals")) == 1
    assert lost_page.next("refused")["kind"] == "expelled"


def test_two_who_have_played_each_other_cannot_be_made_one(family):
    circle = Circle(*(people := family(3)))
    circle.play(people[1:])
    assert "played each other" in circle.refusal(people[0], "admit_member", {"same_as": 2}, member=3)
    assert len(names(circle)) == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"name": " \u200b"}, "give the circle a name"), ({"zone": "../Beijing"}, "no time zone"), ({"zone": ""}, "zone")],
)
def test_a_bad_charter_is_refused_with_its_cause(person, change, cause):
    circle = Circle(person())
    assert cause in circle.refusal(circle.owner, "change_charter", circle.charter | change)
    assert circle.view()["charter"]["name"] == "陈家"


def test_a_circle_and_its_queue_have_limits():
    circle = membership.found(Charter(name="陈家"), "owner", "阿婆", None)
    for number in range(membership.MOST_MEMBERS - 1):
        membership.join(circle, f"member {number}", f"m{number}", None)
    with pytest.raises(LimitError, match="300 members"):
        membership.join(circle.model_copy(deep=True), "late", "late", None)
    circle.charter = Charter(name="陈家", approval=True)
    for number in range(membership.MOST_WAITING):
        membership.join(circle, f"waiting {number}", f"w{number}", None)
    with pytest.raises(LimitError, match="waiting"):
        membership.join(circle, "late", "late", None)


def test_one_person_is_in_twenty_circles_at_most(person):
    granny = person()
    for _ in range(membership.MOST_CIRCLES):
        Circle(granny)
    another = Circle(person("Ben"))
    assert "20 circles" in another.refusal(granny, "join_circle", {"name": "阿婆", "key": another.view()["key"]})
