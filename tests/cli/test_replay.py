import json

from tests.cli.running import ask, nanchang, squeezed
from tests.samples.records import LINES, OBJECTS, SAMPLE, changed


def test_a_record_that_stops_early_gives_the_payments_so_far():
    [answer], status = ask("replay", OBJECTS[0] | {"actions": OBJECTS[0]["actions"][:1], "auto": []})
    assert (status, answer["finished"], answer["winner"], answer["next_dealer"]) == (0, False, None, None)
    assert {payment["reason"] for payment in answer["payments"]} == {"lower_jing"}
    assert OBJECTS[0]["actions"][0][1] in answer["legal"][0]


def test_an_illegal_action_is_named_by_its_index():
    [answer], status = ask("replay", OBJECTS[0] | {"actions": [*OBJECTS[0]["actions"], [0, "pass"]]})
    assert status == 1
    assert answer["error"] == f"action {len(OBJECTS[0]['actions'])}: seat 0 cannot pass: the deal is over"


def test_the_totals_are_the_sum_of_the_deals():
    answers, _ = ask("replay", *OBJECTS)
    rows = [line.split() for line in squeezed(nanchang("replay", SAMPLE, "--totals").stdout)[-4:]]
    assert [int(points) for _, _, points in rows] == [
        sum(each["points"][seat] for each in answers) for seat in range(4)
    ]


def test_a_sum_that_is_multiplied_stands_in_brackets():
    shown = nanchang("replay", SAMPLE, "--lang", "zh", COLUMNS="200").stdout
    assert "+ 霸王精 10) × 包冲关 3" in shown


def test_moves_are_listed_with_those_made_for_a_player():
    lines = squeezed(nanchang("replay", "-", "--moves", given=LINES[1]).stdout)
    [index] = json.loads(LINES[1])["auto"]
    assert f"{index} {OBJECTS[1]['actions'][index][0]} Pass auto" in lines


def test_the_friendly_form_stops_at_a_bad_deal_and_gives_no_totals():
    run = nanchang("replay", "-", given="\n".join([*LINES[:2], changed(format=2)]))
    assert (run.returncode, "Totals" in run.stdout) == (1, False)
    assert run.stderr.startswith("Error: line 3: this record is in the newer format 2")


def test_an_empty_file_is_refused():
    assert nanchang("replay", "-").stderr == "Error: the file holds no record\n"
