"""Knocks reach a circle's members, and nobody else."""

from tests.server.circles import Circle, KnockEar


def test_one_socket_hears_every_circle_until_the_table_fills(family, person):
    granny, ben, chen, dee = family()
    first, second = Circle(granny, ben, chen, settings={"rules": {"players": 3}}), Circle(dee, ben, name="李家")
    ear, own_ear = KnockEar(ben), KnockEar(granny)
    hers = granny.join(first.ask(granny, "open_circle_table")["id"])
    hers.do("call_people")
    dee.join(second.ask(dee, "open_circle_table")["id"]).do("call_people")
    ear.until(lambda: len(ear.knocks) == 2)
    callers = {each["circle"]: each["seats"][each["caller"]]["name"] for each in ear.knocks}
    assert callers == {
        "陈家": "阿婆",
        "李家": "Dee",
    }
    assert first.page().news["online"] == [1]

    assert [each["table"] for each in KnockEar(chen).knocks] == [hers.table]
    chen.sit(hers.table)
    assert KnockEar(chen).knocks == []
    ear.until(lambda: any(each["seats"][1] for each in ear.knocks))
    first.join(late := person("舅舅"))
    late.sit(hers.table)
    ear.until(lambda: [each["circle"] for each in ear.knocks] == ["李家"])
    assert [each["knocks"] for each in own_ear.catch_up().heard if "knocks" in each] == [[]]


def test_only_members_are_told_anything(family):
    granny, ben, applicant, stranger = family()
    circle = Circle(granny, ben)
    with circle.stored() as roster:
        roster.charter.approval = True
    assert circle.join(applicant) == "waiting"
    member, waiting, outside = map(KnockEar, (ben, applicant, stranger))
    granny.join(circle.ask(granny, "open_circle_table")["id"]).do("call_people")
    member.until(lambda: member.knocks)
    for ear in (waiting, outside):
        assert [each["type"] for each in ear.catch_up().heard] == ["welcome", "knocks", "pong"]
        assert ear.knocks == []

    circle.ask(granny, "remove_member", member=2)
    member.until(lambda: not member.knocks)
    circle.ask(granny, "admit_member", {}, member=3)
    waiting.until(lambda: waiting.knocks)


def test_nobody_pesters_from_one_new_table_after_another(family):
    circle = Circle(granny := family(1)[0])
    for _ in range(6):
        tab = granny.join(circle.ask(granny, "open_circle_table")["id"])
        tab.do("call_people")
        assert "limit: this table has just knocked" in tab.refusal("call_people")
        tab.do("leave")
    assert "limit: too many knocks" in granny.join(circle.ask(granny, "open_circle_table")["id"]).refusal("call_people")
