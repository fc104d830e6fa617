"""mypy names every `match` that leaves a verb out. It cannot see a verb that falls into a catch-all."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def names_a_verb(expression):
    return any("verb" in (getattr(node, "attr", None), getattr(node, "id", None)) for node in ast.walk(expression))


def catch_alls(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.If(test=test, orelse=[_, *_]) if names_a_verb(test):
                yield node.lineno
            case ast.Match(subject=subject, cases=[*_, last]) if names_a_verb(subject):
                if isinstance(last.pattern, ast.MatchAs) and not last.pattern.pattern:
                    yield last.pattern.lineno


def test_both_kinds_of_catch_all_are_found():
    assert list(catch_alls("if action.verb == 'win': a\nelse: b\nmatch verb:\n case 'win': a\n case _: b")) == [1, 5]


def test_no_branch_on_a_verb_ends_in_a_catch_all():
    sources = {
        path: path.read_text("utf-8") for folder in ("src", "training") for path in (ROOT / folder).rglob("*.py")
    }
    assert [(path, line) for path, text in sources.items() if "verb" in text for line in catch_alls(text)] == []
