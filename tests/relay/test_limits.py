"""What crowds, floods and a rogue holder can cost a phone. All times are virtual, in milliseconds."""

from tests.relay.simulation import Simulation, p95


def test_an_eight_deal_match_moves_under_3_mb_through_a_relay():
    report = Simulation("wholeMatch").report
    # A match that happens to be short is scaled up to a usual one.
    assert 0 < report["bytes"] * max(1, 450 / report["moves"]) < 3_000_000


def test_play_goes_on_under_watchers_and_floods():
    report = Simulation("crowds").report
    assert (report["admitted"], report["sessions"]) == (8, 20)
    assert p95(report["watched"]["seats"]) <= 500
    assert max(report["watched"]["watchers"]) < 8000
    assert max(report["flooded"]) < 1500
    assert not any(report["losses"])

    returns = report["returns"]
    assert returns["inBusyPlay"] < 5000 and returns["whenFull"] < 5000 and returns["inAFlood"] < 60_000

    pestered = report["pestered"]
    assert 30 <= pestered["requests"] <= 30 + 3 * pestered["seconds"]
    assert 0 < pestered["longestWait"] <= 200
    assert report["failures"] == []
    assert report["busiestSecond"] <= 10


def test_a_guest_survives_garbage_and_bombs_from_the_real_holder():
    report = Simulation("rogue").report
    assert set(report["afterGarbage"]) == {"before"}
    assert 1 < report["viewsKept"] < 8
    assert report["atLast"] == "after"
    assert report["busiest"] <= 10


def test_nothing_piles_up_behind_a_burst_a_download_or_a_slow_job():
    report = Simulation("backlogs").report
    assert all(100 < tried < 210 for tried in report["tried"])

    downloads = report["downloads"]
    assert downloads["intact"] == 10
    assert downloads["bytesOneWay"] < 550_000 and downloads["seconds"] > 9 * 50_000 / 20_000

    after_the_slow_one, *after_the_failure = report["jobs"]
    assert [event["connection"] for event in after_the_slow_one["events"]] == ["stays"]
    assert sorted(job["type"] for job in after_the_failure) == ["table", "visitor"]
