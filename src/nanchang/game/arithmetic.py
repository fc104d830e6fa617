"""Points, and a payment's factors, written out."""

from collections.abc import Sequence

from nanchang.game.payments import Factor
from nanchang.game.terms import TERMS
from nanchang.game.text import Language


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def arithmetic(factors: Sequence[Factor], language: Language) -> str:
    """Such as 平胡 1 × 自摸 2 × 庄家 2."""
    first, *rest = factors
    line, added = f"{TERMS[first.name].say(language)} {first.value}", False
    for name, operation, value in rest:
        if added and operation == "×":
            line = f"({line})"
        sign = "−" if value < 0 else operation
        line, added = f"{line} {sign} {TERMS[name].say(language)} {abs(value)}", operation == "+"
    return line
