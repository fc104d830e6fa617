"""Cases whose answers were worked out apart from this engine. Those with a name are published figures and faults."""

import json
from pathlib import Path

import pytest

from tests.cli.running import ask


@pytest.mark.parametrize("command", ["analyse", "score", "replay"])
def test_every_known_answer_is_given(command):
    lines = (Path(__file__).parent / "cases" / f"{command}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    answers, status = ask(command, *(case["give"] for case in cases))
    assert status == 0
    for number, (case, answer) in enumerate(zip(cases, answers, strict=True), 1):
        for each in (case["want"], answer):
            each["legal"] = [sorted(actions) for actions in each.get("legal", [])]
        assert {key: answer[key] for key in case["want"]} == case["want"], f"line {number} {case.get('name', '')}"
