import json
from pathlib import Path


def known_cases(command):
    lines = (Path(__file__).parent / "cases" / f"{command}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def check_answers(cases, answers):
    for number, (case, answer) in enumerate(zip(cases, answers, strict=True), 1):
        for each in (case["want"], answer):
            each["legal"] = [sorted(actions) for actions in each.get("legal", [])]
        given = {key: answer[key] for key in case["want"]}
        assert given == case["want"], f"line {number} {case.get('name', '')}: {given}, not {case['want']}"
