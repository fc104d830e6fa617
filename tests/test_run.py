"""`python run.py`, the one command that a host types."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# The project's own environment has no pip.
PYTHON = Path(sys.base_prefix, "bin", "python3")


def run(folder, *arguments, tools, **changes):
    usual = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    env = usual | {"PATH": f"{tools}{os.pathsep}{usual['PATH']}", **changes}
    return subprocess.run([PYTHON, folder / "run.py", *arguments], env=env, capture_output=True, timeout=600)


@pytest.mark.parametrize(
    ("changes", "index"),
    [
        ({}, "https://mirror.example/simple"),
        ({"PIP_INDEX_URL": "https://nearer.example/simple"}, "https://nearer.example/simple"),
        ({"UV_DEFAULT_INDEX": "https://own.example/simple"}, "https://own.example/simple"),
    ],
)
def test_pips_mirror_is_passed_on_to_uv(tmp_path, monkeypatch, changes, index):
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = https://mirror.example/simple\n")
    (tmp_path / "uv").write_text(f"#!{PYTHON}\nimport json, os\nprint(json.dumps(dict(os.environ)))\n")
    (tmp_path / "uv").chmod(0o755)
    done = run(ROOT, tools=tmp_path, PIP_CONFIG_FILE=str(tmp_path / "pip.conf"), **changes)
    assert json.loads(done.stdout)["UV_DEFAULT_INDEX"] == index


def test_it_starts_from_a_chinese_folder_in_a_locale_that_is_not_utf_8(tmp_path):
    folder = tmp_path / "我的麻将"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "tests", "docs", "node_modules", "__pycache__"))
    done = run(folder, "--version", tools=ROOT / ".tools" / "bin", LC_ALL="C", PYTHONCOERCECLOCALE="0")
    assert done.stdout.startswith(b"nanchang "), done.stderr.decode()
