import json
from random import Random

import pytest

from nanchang.app.practice.messages.deals import ChallengeReply, RerunTerms
from nanchang.app.practice.rerun import rerun
from nanchang.app.practice.rerun_link import pack_reply, pack_rerun, unpack_rerun
from nanchang.app.views.settlement import Player
from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.formats.record import Record
from nanchang.formats.record_link import LONGEST_PACKED, pack_line, pack_record, unpack_record
from nanchang.game.actions import parse_action
from nanchang.game.errors import IllegalActionError, NanchangError
from nanchang.game.view import seat_view
from tests.game.positions import deal_with, play, random_setup, run_down
from tests.samples.records import SAMPLE
from tests.server.past import played

RECORD = played(15)
TERMS = RerunTerms(seat=2, bots=["greedy"] * 4)


def novices_deal(seed):
    setup = random_setup(Random(seed))
    return Record(setup, tuple(play_out(setup, [make_bot("novice", seed)] * 4).actions))


def finish(record, terms, choose):
    """Play a rerun to its end, as the page does. `choose` is given the deal so far."""
    state = rerun(record, terms, [])
    while not state.comparison:
        given = tuple((seat, parse_action(text)) for seat, text in state.actions)
        action = choose(Record(record.setup, record.actions[: terms.move] + given).replay())
        assert str(action) in [each.action for each in state.frames[-1].hand.options]
        state = rerun(record, terms, [*state.actions, (terms.seat, str(action))])
    return state.comparison


def as_before(record, seat, move=0):
    own = iter([action for actor, action in record.actions[move:] if actor == seat])
    return lambda _: next(own)


@pytest.mark.parametrize("seed", range(12))
def test_the_same_moves_give_the_same_deal_from_any_move_and_seat(seed):
    """Novices play by chance, so only following the record can bring this about."""
    record, random = novices_deal(seed), Random(seed)
    seat, move = random.choice(record.setup.rules.seats), random.randrange(len(record.actions)) * (seed % 2)
    terms = RerunTerms(seat=seat, move=move, bots=["novice"] * record.setup.rules.players)
    comparison = finish(record, terms, as_before(record, seat, move))
    assert comparison.now == comparison.then and comparison.difference is None
    assert comparison.then.points == record.replay().points


@pytest.mark.parametrize("seed", range(8))
def test_another_move_gives_a_legal_deal_and_names_where_it_parted(seed):
    record, greedy = novices_deal(seed), make_bot("greedy")
    terms = RerunTerms(seat=1, bots=["novice"] * record.setup.rules.players)
    first, second = (finish(record, terms, lambda deal: greedy(seat_view(deal, 1))) for _ in range(2))
    assert first == second
    line, difference = unpack_record(first.packed), first.difference
    assert line.setup == record.setup and line.replay().points == first.now.points
    if difference:
        before = line.until(difference.move).replay().plays
        assert before == record.replay().plays[: len(before)]
        assert line.replay().plays[: len(before) + 1] != record.replay().plays[: len(before) + 1]
        assert str(line.actions[difference.move][1]) == difference.now.action != difference.then.action
    else:
        assert line.replay().plays == record.replay().plays


def test_a_seat_that_was_passed_over_for_the_players_claim_may_claim_once_he_does_not():
    deal = deal_with({0: "5p", 1: "46p123m456m789s19s", 2: "55pE"})
    run_down(play(deal, "0 discard 5p, 2 pung 5p, 1 pass, 2 discard E"))
    record, terms = Record(deal.setup, tuple(deal.actions), auto=(2,)), TERMS.model_copy(update={"move": 1})
    assert rerun(record, terms, [(2, "pung 5p")]).actions[:2] == [(2, "pung 5p"), (1, "pass")]
    assert rerun(record, terms, [(2, "pass")]).actions[:2] == [(2, "pass"), (1, "chow 456p")]


def test_no_frame_shows_another_hand_and_nothing_tells_the_old_result_before_the_end():
    state = rerun(RECORD, TERMS, [])
    assert state.comparison is None
    assert all(len(frame.hand.tiles) == 13 for frame in state.frames)
    assert '"wall":[' not in state.model_dump_json() and "hands" not in state.model_dump_json()


def test_an_illegal_move_is_refused_with_its_reason():
    state = rerun(RECORD, TERMS, [])
    with pytest.raises(IllegalActionError, match="seat 2 cannot win"):
        rerun(RECORD, TERMS, [*state.actions, (2, "win")])


def test_a_link_holds_the_deal_and_its_terms():
    terms = TERMS.model_copy(update={"name": "外婆", "move": 3, "portrait": "grandma"})
    assert unpack_rerun(pack_rerun(RECORD, terms)) == (RECORD, terms)


def test_a_released_link_still_opens():
    record, terms = unpack_rerun(SAMPLE.with_name("rerun-link-1.txt").read_text().strip().partition("#deal=")[2])
    assert (terms.seat, terms.name, terms.bots[0], record.replay().finished) == (1, "外婆", "master", True)


def test_a_reply_carries_the_friends_result_back():
    terms = TERMS.model_copy(update={"name": "外婆", "rival": Player(name="二舅")})
    friends = finish(RECORD, terms, lambda deal: deal.legal(terms.seat)[-1])
    actions = [(seat, str(action)) for seat, action in unpack_record(friends.packed).actions]
    record, opened = unpack_rerun(
        pack_reply(pack_rerun(RECORD, terms), ChallengeReply(actions=actions, name=" 小\u202e明 "))
    )
    assert (opened.name, opened.rival.name, opened.reply.name) == ("外婆", "二舅", "小明")
    assert friends.difference and rerun(record, opened, []).comparison == friends


def test_the_sample_of_a_reply_still_opens():
    record, terms = unpack_rerun(SAMPLE.with_name("rerun-link-2.txt").read_text().strip().partition("#deal=")[2])
    ended = rerun(record, terms, []).comparison
    assert (terms.reply.name, terms.rival.bot, ended.now.points, ended.then.points) == (
        "小明",
        "greedy",
        [4, 9, -2, -11],
        [-2, 7, 5, -10],
    )


def with_terms(record=RECORD, **changes):
    return pack_line(json.dumps(record.to_json() | {"rerun": TERMS.model_dump() | changes}))


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        ("", "incomplete"),
        (with_terms()[:-9], "incomplete"),
        (with_terms()[:200] + "AAAA" + with_terms()[204:], "incomplete"),
        ("e" * (LONGEST_PACKED + 1), "too long"),
        (pack_line(" " * 10**6), "too long"),
        (pack_record(RECORD), "for a replay"),
        (pack_line(json.dumps([RECORD.to_json()])), "for a replay"),
        (with_terms(RECORD.until(9)), "only a finished deal"),
        (with_terms(move=len(RECORD.actions)), "over by that move"),
        (with_terms(seat=4), "malformed"),
        (with_terms(bots=["greedy"] * 3), "must list 4"),
        (with_terms(bots=["exec:ls"] * 4), "malformed"),
        (with_terms(name="a" * 25), "too long"),
        (with_terms(rival={"name": "a" * 25}), "too long"),
        (with_terms(reply={"actions": []}), "not played to its end"),
        (with_terms(reply={"actions": [[0, "win"]]}), "cannot win"),
    ],
    ids=range(16),
)
def test_a_bad_link_is_refused_with_its_cause(packed, cause):
    with pytest.raises(NanchangError, match=cause):
        unpack_rerun(packed)
