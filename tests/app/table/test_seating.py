import pytest

from nanchang.app.base import names
from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.due import HOST_ABSENCE_SECONDS, OWNER_ABSENCE_SECONDS
from nanchang.app.table.seat_requests import MOST_REQUESTS
from nanchang.game.errors import InputError
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked


def test_people_take_free_seats_before_bots_seats_and_a_fifth_can_only_watch():
    table = Table("ann")
    table.do("ann", "arrange", seat=1, bot="novice")
    table.do("bo", "sit", name="bo")
    table.do("cy", "sit", name="cy")
    assert table.seated == ["ann", "novice", "bo", "cy"]
    table.do("di", "sit", name="di")
    assert table.seated == ["ann", "di", "bo", "cy"]
    with pytest.raises(RefusedError, match="you can watch"):
        table.do("ed", "sit", name="ed")


def test_in_the_lobby_a_person_moves_to_any_seat_that_is_not_a_persons():
    table = Table("ann", "bo")
    table.do("ann", "arrange", seat=3, bot="master")
    table.do("bo", "sit", name="bo", seat=3)
    assert table.seated == ["ann", "master", None, "bo"]
    with pytest.raises(RefusedError, match="taken"):
        table.do("bo", "sit", name="bo", seat=0)
    table.start()
    with pytest.raises(RefusedError, match="during a match"):
        table.do("bo", "sit", name="bo", seat=1)


def test_sitting_twice_changes_nothing():
    table = Table("ann", "bo")
    entries = len(table.log)
    table.do("bo", "sit", name="bo")
    assert len(table.log) == entries


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_any_mix_of_people_and_bots_finishes_a_match(size):
    table = Table(*FOUR[:size], deals=2)
    table.do("ann", "start")
    assert table.seated == [*FOUR[:size], *["greedy"] * (4 - size)]
    table.finish_deal().ready()
    assert table.finish_deal().room.phase == "over"
    assert len(table.room.results) == 2 and sum(table.room.scores) == 0


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("arrange", {"seat": 2, "bot": "novice"}),
        ("arrange", {"seat": 0, "bot": None}),
        ("configure", {"settings": {"deals": 1}}),
        ("pace", {"pace": "slow"}),
        ("start", {}),
        ("reopen", {}),
    ],
)
@pytest.mark.parametrize("asker", ["bo", "a watcher"])
def test_what_is_for_the_host_is_refused_to_others(asker, command, fields):
    with pytest.raises(RefusedError, match="only the host"):
        Table("ann", "bo").do(asker, command, **fields)


def test_rules_are_spelt_out_and_fixed_once_play_starts():
    table = Table("ann", "bo")
    table.do("ann", "configure", settings={"deals": 4, "clock": 15, "rules": {"lower_jing": "song"}})
    assert len(table.seen_by("bo").room.settings.rules) == 32
    assert table.start().deal.rules.lower_jing == "song"
    with pytest.raises(RefusedError, match="cannot be done now"):
        table.do("ann", "configure", settings={})
    table.do("ann", "pace", pace="slow")
    assert table.room.settings.pace == "slow"


def test_the_host_role_passes_on_when_the_host_leaves():
    table = Table("ann", "bo")
    table.do("ann", "leave")
    assert (table.room.host, table.seated[0]) == ("bo", None)
    table.do("bo", "leave")
    with pytest.raises(RefusedError):
        table.do("bo", "start")
    table.do("cy", "sit", name="cy")
    assert table.room.host == "cy"


def test_the_host_role_passes_to_someone_present_after_a_long_absence():
    table = Table("ann", "bo", "cy")
    table.online = {"cy"}
    table.wait(HOST_ABSENCE_SECONDS - 1)
    assert table.room.host == "ann"
    table.wait(1)
    assert table.room.host == "cy" and table.seated[0] == "ann"


def test_a_removed_person_is_told_and_comes_back_only_by_consent():
    table = Table("ann", "bo")
    table.do("ann", "arrange", seat=1, bot=None)
    assert table.seen_by("bo").you.removed
    table.do("bo", "sit", name="bo")
    assert table.seated[1] is None
    table.do("ann", "consent", request=table.request_of("bo"), agree=True)
    assert table.seated[1] == "bo" and not table.room.removed


def test_the_host_neither_removes_himself_nor_puts_a_bot_on_a_person():
    for seat, bot in [(0, None), (1, "novice")]:
        with pytest.raises(RefusedError, match="taken"):
            Table("ann", "bo").do("ann", "arrange", seat=seat, bot=bot)


def test_a_latecomer_watches_and_takes_a_bots_seat_between_deals():
    table = Table("ann", "bo").start(stacked(*CONTESTED))
    table.online.add("cy")
    table.do("cy", "sit", name="cy")
    watching = table.seen_by("cy").you
    assert (watching.seat, watching.hand) == (None, None) and watching.request
    assert table.finish_deal().seated == ["ann", "bo", "cy", "greedy"]
    table.ready("ann", "bo")
    assert table.room.phase == "settled"
    table.ready("cy")
    assert table.seen_by("cy").you.hand


def test_a_wish_for_a_seat_can_be_withdrawn():
    table = Table("ann").start(stacked(*CONTESTED))
    table.do("cy", "sit", name="cy")
    table.do("cy", "leave")
    assert "cy" not in table.finish_deal().seated


def test_the_invitation_alone_never_gives_an_occupied_seat():
    table = Table(*FOUR).start(stacked(*CONTESTED))
    table.online = {"stranger"}
    table.do("stranger", "sit", name="bo", seat=1)
    with pytest.raises(RefusedError, match="watching"):
        table.do("stranger", "consent", request=table.request_of("stranger"), agree=True)
    table.wait(3600)
    assert table.seated == list(FOUR)
    with pytest.raises(RefusedError, match="private link"):
        Table("ann").do("stranger", "sit", name="ann", seat=0)


def test_an_absent_persons_seat_moves_in_mid_deal_when_all_who_are_here_agree():
    table = Table(*FOUR).start(stacked(*CONTESTED))
    hand = table.seen_by("ann").you
    table.online = {"bo", "cy", "new phone"}
    table.do("new phone", "sit", name="ann", seat=0)
    table.do("bo", "consent", request=table.request_of("new phone"), agree=True)
    table.wait(OWNER_ABSENCE_SECONDS)
    assert table.seated[0] == "ann"
    table.do("cy", "consent", request=table.request_of("new phone"), agree=True)
    now = table.seen_by("new phone").you
    assert (now.seat, now.decision, now.hand, table.room.host) == (0, hand.decision, hand.hand, "new phone")
    assert table.seen_by("ann").you.hand is None


def test_while_its_owner_is_here_only_he_gives_a_seat_away():
    table = Table(*FOUR).start(stacked(*CONTESTED))
    table.arrive("new phone", 1, "bo")
    for other in ("ann", "cy", "di"):
        table.do(other, "consent", request=table.request_of("new phone"), agree=True)
    assert table.seated[1] == "bo"
    table.do("bo", "consent", request=table.request_of("new phone"), agree=True)
    assert table.seated[1] == "new phone"


def test_one_refusal_ends_a_request():
    table = Table(*FOUR)
    table.do("ed", "sit", name="ed", seat=1)
    request = table.request_of("ed")
    table.do("cy", "consent", request=request, agree=False)
    with pytest.raises(RefusedError, match="dealt with"):
        table.do("bo", "consent", request=request, agree=True)


def test_a_consent_is_not_inherited_by_whoever_takes_the_consenters_seat():
    table = Table("ann", "bo", "cy")
    table.online = {"ann", "bo", "ed"}
    table.do("ed", "sit", name="ed", seat=2)
    table.do("bo", "consent", request=table.request_of("ed"), agree=True)
    table.do("bo", "sit", name="bo", seat=3)
    assert table.room.requests[0].consents == [3]
    table.do("bo", "leave")
    assert table.room.requests[0].consents == []


def test_requests_are_limited():
    table = Table(*FOUR)
    for number in range(MOST_REQUESTS):
        table.do(f"watcher {number}", "sit", name="me", seat=1)
    with pytest.raises(RefusedError, match="too many"):
        table.do("one more", "sit", name="me", seat=1)


def test_a_bot_plays_on_for_a_person_who_leaves_and_the_last_to_leave_ends_the_match():
    table = Table("ann", "bo").start(stacked(*CONTESTED))
    table.do("ann", "leave")
    table.wait(1.2)
    assert table.seated[0] == "greedy" and table.deal.plays
    table.finish_deal().do("bo", "leave")
    assert table.room.phase == "over"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("　王 \n 阿姨 ", "王 阿姨"),
        ("👨‍👩‍👧 🀄", "👨‍👩‍👧 🀄"),
        ("<b>&'\"", "<b>&'\""),
        ("a\x00b\u202ec", "abc"),
        ("e\u0301", "é"),
    ],
)
def test_a_name_is_kept_as_one_line_of_text(typed, kept):
    table = Table("ann")
    table.do("ann", "rename", name=typed)
    assert table.room.seats[0].name == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(blank, "nickname") for blank in ("", " \u200b ", "\u3164", "\u2800\u2800", "\uffa0\ufe0f", "\u115f\u0301")],
        ("长" * 25, "24 characters"),
    ],
)
def test_an_empty_or_long_name_is_refused(typed, cause):
    with pytest.raises(RefusedError, match=cause):
        Table("ann").do("bo", "sit", name=typed)


def test_an_overlong_name_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr(names, "unicodedata", None)
    with pytest.raises(InputError, match="24 characters"):
        names.clean_name("a" + "\u0301" * 25_000 + "\u0316" * 25_000)


@pytest.mark.parametrize("twin", ["ann", "Ann", "a\u200bnn", "ann\u3164", "ａｎｎ", "a n n", "ann\ufe0f", "an\u034fn"])
def test_two_people_cannot_have_one_name(twin):
    table = Table("ann", "bo")
    for person, command in [("cy", "sit"), ("bo", "rename")]:
        with pytest.raises(RefusedError, match="pick another name"):
            table.do(person, command, name=twin)
    table.do("ann", "rename", name=twin)


def test_a_seat_and_a_name_are_promised_once():
    table = Table("ann").start(stacked(*CONTESTED))
    table.arrive("bo", 1)
    with pytest.raises(RefusedError, match="promised"):
        table.arrive("cy", 1)
    with pytest.raises(RefusedError, match="pick another name"):
        table.arrive("cy", 2, "bo")
    table.arrive("cy")
    assert table.finish_deal().seated == ["ann", "bo", "cy", "greedy"]


def test_a_portrait_is_worn_by_one_person_follows_him_and_is_kept_with_the_deal():
    table = Table("ann", "bo")
    table.do("bo", "portrait", portrait="uncle")
    with pytest.raises(RefusedError, match="somebody here has that portrait"):
        table.do("ann", "portrait", portrait="uncle")
    with pytest.raises(RefusedError):
        table.do("watcher", "portrait", portrait="lad")
    table.do("bo", "sit", name="bo", seat=3)
    table.start().finish_deal()
    assert [player.portrait for player in table.log[-1].settlement.players] == [None, None, None, "uncle"]
