import json
from dataclasses import replace

import pytest

from nanchang.bots.review import review
from nanchang.formats.record_file import write_records
from nanchang.game.tiles import list_tiles, tile_names
from nanchang.server.limits import REQUEST_BYTES
from tests.samples.records import LINES, SAVED_FORMS, TEXT, changed
from tests.server.clients import gather
from tests.server.past import StoredMatch, cut_short, played, rewrite

RECORD = played(15, careless=[2])


@pytest.fixture
def ann(person):
    return person()


def replay_of(person, record):
    return person.http.post("/api/replays", json={"record": write_records([record])}).raise_for_status().json()


@pytest.mark.parametrize("seed", range(8))
def test_each_frame_holds_the_tiles_after_so_many_actions(ann, seed):
    record = played(seed, careless=[0, 1])
    replay = replay_of(ann, record)
    assert len(replay["frames"]) == len(record.actions) + 1
    for move, frame in enumerate(replay["frames"]):
        deal = cut_short(record, move).replay()
        for hand, held, shown in zip(deal.hands, frame["hands"], frame["deal"]["seats"], strict=True):
            tiles = held["tiles"] + ([held["drawn"]] if held["drawn"] else [])
            assert sorted(tiles) == sorted(tile_names(list_tiles(hand.counts)))
            assert (shown["concealed"], shown["discards"]) == (len(tiles), tile_names(hand.discards))
        if move:
            seat, action = record.actions[move - 1]
            made = frame["answer"] or frame["deal"]["last_play"]
            assert made == {"seat": seat, "verb": action.verb, "tiles": tile_names(action.tiles)}
    assert replay["settlement"]["points"] == deal.points


def test_a_stored_deal_opens_for_anyone_with_its_link(shared_store, ann, person):
    match = StoredMatch(shared_store).add([ann, None, None, None], played(1), played(2), replace(RECORD, auto=(0,)))
    replay = person().http.get(f"/api/replays/{match.deal_ids[2]}").json()
    assert (replay["match"], replay["players"][0]["name"]) == (match.deal_ids, ann.name)
    assert replay["scores"] == [
        a + b for a, b in zip(played(1).replay().points, played(2).replay().points, strict=True)
    ]
    assert replay["settlement"] == match.settlements[2].model_dump(mode="json")
    assert [frame["auto"] for frame in replay["frames"][:3]] == [None, RECORD.setup.dealer, None]
    # Here the match's id is its table's too, and that would open the live table.
    assert match.id not in json.dumps(replay)


def test_no_id_opens_a_deal_in_progress(family):
    tab, _ = gather(family(2))
    for guess in (tab.table, tab.room["match"], "0" * 31):
        assert tab.person.http.get(f"/api/replays/{guess}").status_code == 404


def test_a_stored_deal_is_never_judged_again(shared_store, ann):
    match = StoredMatch(shared_store).add([ann, None, None, None], RECORD)
    (deal_id,), paid = match.deal_ids, [300, -100, -100, -100]
    rewrite(
        shared_store, deal_id, settlement=match.settlements[0].model_copy(update={"points": paid}).model_dump_json()
    )
    replay = ann.http.get(f"/api/replays/{deal_id}").json()
    assert replay["settlement"]["points"] == replay["frames"][-1]["deal"]["points"] == paid

    rewrite(shared_store, deal_id, record=json.dumps(RECORD.to_json() | {"actions": [[0, "pass"]]}))
    replay = ann.http.get(f"/api/replays/{deal_id}").json()
    assert (replay["frames"], replay["settlement"]["points"]) == ([], paid)


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_reads_the_same_however_it_was_saved(ann, form):
    clean, saved = (ann.http.post("/api/records", content=data).json() for data in (TEXT.encode(), SAVED_FORMS[form]))
    assert saved == clean
    assert len(clean) == len(LINES)


def test_a_file_may_end_in_an_unfinished_deal(ann):
    deals = ann.http.post("/api/records", content=write_records([RECORD, cut_short(RECORD, 0)])).json()
    assert [deal["finished"] for deal in deals] == [True, False]
    replay = ann.http.post("/api/replays", json={"record": deals[1]["record"]}).json()
    assert (len(replay["frames"]), replay["settlement"]) == (1, None)


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        pytest.param(TEXT[:-40], 400, "line 3: the JSON is cut off", id="cut off"),
        pytest.param(f"{LINES[0]}\n{changed(actions=[[0, 'pass']], auto=[])}", 400, "line 2: action 0", id="illegal"),
        pytest.param(changed(format=2), 400, "line 1: this record is in the newer format 2", id="newer"),
        pytest.param("", 400, "holds no record", id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0", 400, "line 1", id="picture"),
        pytest.param(TEXT.ljust(REQUEST_BYTES + 1), 413, "too large", id="oversized"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(ann, content, status, cause):
    answer = ann.http.post("/api/records", content=content)
    assert answer.status_code == status
    assert cause in answer.json()["error"][1]


@pytest.mark.parametrize("route", ["replays", "analyses"])
@pytest.mark.parametrize("record", [TEXT, "", "\ud800", changed(actions=[[0, "pass"]], auto=[])], ids=range(4))
def test_only_one_legal_deal_is_replayed_or_reviewed(ann, route, record):
    body = json.dumps({"record": record, "seat": 0})
    assert ann.http.post(f"/api/{route}", content=body, headers={"Content-Type": "application/json"}).status_code == 400


def test_a_review_points_at_the_frames_of_the_costly_decisions(ann):
    found = ann.http.post("/api/analyses", json={"record": write_records([RECORD]), "seat": 2}).json()["costly"]
    assert found
    for costly, mistake in zip(found, review(RECORD, 2), strict=True):
        assert costly["played"]["action"] == str(RECORD.actions[costly["move"]][1])
        assert costly["best"]["action"] in map(str, cut_short(RECORD, costly["move"]).replay().legal(2))
        assert (costly["played"]["cost"], costly["played"]["sentence"]) == (mistake.cost, list(mistake.best.reason))


@pytest.mark.parametrize(("route", "burst"), [("records", 30), ("replays", 120), ("analyses", 120)])
def test_heavy_work_is_limited_by_address(person, route, burst):
    def ask(asker):
        return asker.http.post(f"/api/{route}", json={"record": "", "seat": 0}).status_code

    hasty = person()
    statuses = [ask(hasty) for _ in range(2 * burst)]
    assert set(statuses[:burst]) == {400}
    assert 429 in statuses
    assert ask(person()) == 400


def test_a_reader_is_told_only_his_own_seat(shared_store, ann, person):
    (deal_id,) = StoredMatch(shared_store).add([None, None, ann, None], RECORD).deal_ids
    assert [each.http.get(f"/api/replays/{deal_id}/seat").json() for each in (ann, person())] == [2, None]
