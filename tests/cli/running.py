"""The real command, in a process of its own."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "nanchang"]
ENVIRONMENT = os.environ | {"LC_ALL": "C", "COLUMNS": "80", "NO_COLOR": "1", "PYTHONUNBUFFERED": ""}


def nanchang(*arguments, given=b"", **environment):
    run = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given if isinstance(given, bytes) else given.encode(),
        capture_output=True,
        env=ENVIRONMENT | environment,
        timeout=120,
    )
    run.stdout, run.stderr = (each.decode().replace(os.linesep, "\n") for each in (run.stdout, run.stderr))
    assert "Traceback" not in run.stderr, run.stderr
    return run


def ask(command, *questions):
    """The answers and the exit status of `--json`. A question that is not bytes is written as JSON."""
    lines = (each if isinstance(each, bytes) else json.dumps(each).encode() for each in questions)
    run = nanchang(command, "--json", "-", given=b"\n".join(lines))
    return [json.loads(line) for line in run.stdout.splitlines()], run.returncode


def squeezed(text):
    """The lines of a friendly form, without the padding of its columns."""
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]
