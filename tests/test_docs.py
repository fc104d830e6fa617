"""The docs' examples do what they show, and their links, paths and buttons exist."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.running import nanchang, squeezed

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text(encoding="utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[ROOT / page], re.MULTILINE | re.DOTALL)


def commands(page):
    """Each `$ command`, with what it prints."""
    examples = (example for block in blocks(page, "console") for example in re.split(r"(?m)^\$ ", block)[1:])
    return [pytest.param(*example.split("\n", 1), id=example[:60]) for example in examples]


@pytest.mark.parametrize("page", ["README.md", "README.zh.md", "docs/library.md"])
def test_the_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(page, "(?:python|pycon)"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(("command", "shown"), commands("docs/commands.md") + commands("docs/formats.md"))
def test_the_command_examples(command, shown, monkeypatch):
    """A command may be fed by `echo`, and `…` in what it prints stands for anything."""
    monkeypatch.chdir(ROOT)
    words, given = shlex.split(command), ""
    if words[0] == "echo":
        _, given, _, *words = words
    assert words[0] == "nanchang"
    run = nanchang(*words[1:], given=given)
    pattern = ".*".join(map(re.escape, "\n".join(squeezed(shown)).split("…")))
    assert re.fullmatch(pattern, "\n".join(squeezed(run.stdout + run.stderr)), re.DOTALL), run.stdout + run.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    links = [
        (page.parent / target if target else page, anchor)
        for page, text in PAGES.items()
        for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', text)
    ]
    assert links
    assert [
        (page, anchor) for page, anchor in links if not page.exists() or (anchor and anchor not in anchors(page))
    ] == []


def test_the_readme_lists_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in PAGES[ROOT / "README.md"]
    ] == []


def test_every_source_file_that_the_manual_names_exists():
    manual = "\n".join(text for page, text in PAGES.items() if page.name != "CHANGELOG.md")
    paths = re.findall(r"(?<![\w/])(?:\w+/)+\w+\.(?:py|tsx?|toml|txt|bin)\b", manual)
    paths += [f"benchmarks/{name}.py" for name in re.findall(r"-m benchmarks\.(\w+)", manual)]
    assert paths
    assert [path for path in paths if not (ROOT / path).exists() and not (ROOT / "src/nanchang" / path).exists()] == []


def test_every_button_that_the_manual_names_is_in_the_interface():
    """In the English manual, bold type is kept for the interface's own words."""
    manual = [text for page, text in PAGES.items() if not re.match("README|CHANGELOG|architecture|rules", page.name)]
    labels = {label for text in manual for label in re.findall(r"\*\*([ -~]+?)\*\*", text)}
    sources = ["web/core/**/*.ts", "web/parts/**/*.ts*", "web/screens/**/*.ts*", "src/nanchang/app/guide/*.toml"]
    words = "".join(file.read_text(encoding="utf-8") for pattern in sources for file in ROOT.glob(pattern))
    assert labels
    assert sorted(label for label in labels if f'"{label}"' not in words) == []
