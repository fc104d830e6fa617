"""Cases whose answers were worked out apart from this engine. Those with a name are published figures and faults."""

import pytest

from tests.cli.running import ask
from tests.game.known_answers import check_answers, known_cases


@pytest.mark.parametrize("command", ["analyse", "score", "replay"])
def test_every_known_answer_is_given(command):
    cases = known_cases(command)
    answers, status = ask(command, *(case["give"] for case in cases))
    assert status == 0
    check_answers(cases, answers)
