"""Coming into a circle, running it, and leaving."""

import pytest

from nanchang.app.base.refusals import LimitError
from nanchang.app.circle import membership
from nanchang.app.circle.roster import Charter, Member
from tests.server.circles import Circle
from tests.server.keeping import on_host


def names(circle):
    return [each["name"] for each in circle.view()["people"] if not each["gone"]]


def test_the_page_shows_newcomers_who_is_online_and_open_tables_as_they_come(family):
    granny, ben = family(2)
    page = (circle := Circle(granny)).page()
    invitation = circle.ask(ben, "read_invitation", {"key": page.circle["key"]})
    assert invitation == {"name": "陈家", "owner": "阿婆", "status": "invited", "refused": False, "portraits": []}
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


@pytest.mark.parametrize("browser", ["his own", "another"])
def test_the_owner_is_told_that_an_applicant_was_removed_or_had_left(family, person, browser):
    granny, ben, chen = people = family(3)
    circle = Circle(*people)
    circle.pad(granny, ["阿婆", "Ben", "小陈", "邻居"])
    circle.ask(granny, "change_charter", circle.charter | {"approval": True})
    circle.ask(granny, "remove_member", member=2)
    circle.ask(chen, "leave_circle")
    for each in (ben, chen):
        circle.join(each if browser == "his own" else person(each.name), same_person=True)
    told = [(each["name"], each["returning"], each["removed"]) for each in circle.view()["applicants"]]
    assert told == [("Ben", True, True), ("小陈", True, False)]


def test_one_person_has_one_application_waiting(family, person):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    circle.ask(granny, "change_charter", circle.charter | {"approval": True})
    for name in ("Ben", "Eve"):
        assert circle.join(person(name), same_person=True) == "waiting"
    circle.ask(ben, "rename_member", {"name": "老本"})
    for name in ("老本", " ｅｖｅ"):
        again = {"name": name, "key": circle.view()["key"], "same_person": True}
        assert "already waiting" in circle.refusal(person(), "join_circle", again)
    assert [each["name"] for each in circle.view()["applicants"]] == ["Ben", "Eve"]


def test_a_refused_applicant_is_told_until_he_dismisses_it_or_applies_again(family):
    granny, ben = family(2)
    circle = Circle(granny, approval=True)

    def listed():
        return [each["refused"] for each in on_host(ben.http)("own_circles")]

    for number in (2, 3):
        assert (circle.join(ben), listed()) == ("waiting", [False])
        circle.ask(granny, "remove_member", member=number)
        assert listed() == [True]
    assert circle.ask(ben, "read_invitation", {})["status"] == "refused"
    assert circle.ask(ben, "read_invitation", {"key": circle.view()["key"]})["refused"]
    assert "no longer valid" in circle.refusal(ben, "join_circle", {"name": "Ben", "key": "0" * 32})
    assert "only members" in circle.refusal(ben, "circle_standings")
    circle.ask(ben, "leave_circle")
    assert listed() == []


def test_the_owner_alone_hears_of_applicants_at_a_table(family):
    granny, ben, chen = family(3)
    circle = Circle(granny, ben)
    circle.ask(granny, "change_charter", circle.charter | {"approval": True})
    hers, his = circle.gather([granny, ben])
    circle.join(chen)
    assert [each["name"] for each in hers.next("applications")["applicants"]] == ["小陈"]
    circle.ask(granny, "admit_member", {}, member=3)
    assert hers.next("applications")["applicants"] == []
    assert "applications" not in {each["type"] for each in his.catch_up().heard}


def test_nobody_takes_anothers_name_in_the_circle_or_at_its_table(family):
    granny, ben, chen, dee = family()
    circle = Circle(granny, ben, chen)
    circle.ask(granny, "change_charter", circle.charter | {"approval": True})
    circle.join(dee)
    assert "already" in circle.refusal(ben, "rename_member", {"name": "小 陈"})
    assert "waiting to join" in circle.refusal(ben, "rename_member", {"name": "dee"})
    tab = ben.join(circle.ask(ben, "open_circle_table")["id"])
    assert "already" in tab.refusal("rename", name="小 陈")
    tab.do("rename", name="老本")


def test_a_newcomer_learns_which_portraits_are_worn_and_only_an_unasked_girl_is_asked(family):
    granny, ben = family(2)
    circle = Circle(granny)
    circle.join(ben, portrait="girl")
    assert circle.ask(granny, "read_invitation", {})["portraits"] == ["girl"]
    assert not circle.view(ben)["ask_portrait"]
    with circle.stored() as roster:
        roster.people[1] = Member(**roster.people[1].model_dump(exclude={"portrait_chosen"}))
    assert circle.view(ben)["ask_portrait"]
    circle.ask(ben, "rename_member", {"name": "Ben", "portrait": "girl"})
    assert not circle.view(ben)["ask_portrait"]


def test_whoever_leaves_without_having_played_is_forgotten_and_loses_his_seat(family):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    ben.sit(table := circle.ask(granny, "open_circle_table")["id"]).socket.close()
    circle.ask(ben, "leave_circle")
    assert [each["name"] for each in circle.view()["people"]] == ["阿婆"]
    assert [seat["person"] for seat in granny.join(table).room["seats"]] == [True, False, False, False]


@pytest.mark.parametrize("status", ["left", "removed"])
def test_a_roster_full_of_people_who_have_gone_makes_room_and_keeps_all_points(family, person, status):
    granny, ben, chen = family(3)
    circle = Circle(granny, ben, chen)
    circle.pad(granny, ["阿婆", "Ben", "甲", "乙"]).win("a" * 32, 1)
    circle.pad(granny, ["阿婆", "小陈", "甲", "乙"])
    points = circle.points()
    with circle.stored() as roster:
        roster.numbered = membership.MOST_EVER
        for number in range(4, roster.numbered + 1):
            roster.people.append(Member(number=number, player=f"p{number}", name=f"m{number}", was_admitted=True))
        for each in roster.people[1:]:
            each.status = status
    assert [circle.join(person(name)) for name in ("Eve", "Fay")] == ["member"] * 2
    assert circle.points() == points
    known = {each["number"] for each in circle.view()["people"]}
    matches = circle.ask(granny, "circle_matches")["matches"]
    assert {each["member"] for match in matches for each in match["entrants"]} <= {*known, None}


def test_one_member_alone_lists_one_lobby_and_one_match(family):
    granny, ben = family(2)
    circle = Circle(granny, ben)
    together = circle.gather([granny, ben])[0].table
    opened = []
    for command, fields in [("start", {}), ("configure", {"settings": {"deals": 5}})] * 2:
        opened.append(circle.ask(ben, "open_circle_table")["id"])
        ben.join(opened[-1]).do(command, **fields)
    assert [each["id"] for each in circle.page().news["tables"]] == [together, *opened[2:]]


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
        membership.join(circle, f"member {number}", f"m{number}", None, 0)
    with pytest.raises(LimitError, match="300 members"):
        membership.join(circle.model_copy(deep=True), "late", "late", None, 0)
    circle.charter = Charter(name="陈家", approval=True)
    for number in range(membership.MOST_WAITING):
        membership.join(circle, f"waiting {number}", f"w{number}", None, 0)
    with pytest.raises(LimitError, match="waiting"):
        membership.join(circle, "late", "late", None, 0)


def test_one_person_is_in_twenty_circles_at_most(person):
    granny = person()
    for _ in range(membership.MOST_CIRCLES):
        Circle(granny)
    another = Circle(person("Ben"))
    assert "20 circles" in another.refusal(granny, "join_circle", {"name": "阿婆", "key": another.view()["key"]})
