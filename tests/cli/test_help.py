"""`--help` follows the language."""

import re
import subprocess
import sys

import pytest

from nanchang.cli import COMMANDS
from tests.serving import environment


def help_of(*arguments, system="en_GB.UTF-8"):
    command = [sys.executable, "-m", "nanchang", *arguments]
    return subprocess.check_output(command, encoding="utf-8", env=environment(LC_ALL=system, COLUMNS="300"))


@pytest.mark.parametrize("command", [[], *([each] for each in COMMANDS)], ids=["nanchang", *COMMANDS])
def test_chinese_help_has_every_option_and_no_english_sentence(command):
    english, chinese = help_of(*command, "--help"), help_of(*command, "--help", "--lang", "zh")
    assert "Usage:" in english and chinese.startswith("用法：")
    assert set(re.findall(r"--[a-z-]+", english)) == set(re.findall(r"--[a-z-]+", chinese))
    assert not re.search(r"\b(the|default|required)\b", chinese)


def test_help_follows_the_system_unless_a_language_is_given():
    assert "开服" in help_of("-h", system="zh_CN.UTF-8")
    assert "Commands" in help_of("--lang=en", "-h", system="zh_CN.UTF-8")
    assert "--domain" in help_of("--lang", "zh", "--port", "9000", "-h")
