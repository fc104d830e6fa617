"""Predictions against what happened, as an SVG."""

from collections.abc import Iterator
from math import ceil
from typing import TypeAlias

Fifths: TypeAlias = list[tuple[float, float]]
"""For each fifth of the predictions: their mean, and the mean of what happened."""

_SIDE, _MARGIN = 260, 56
_COLOURS = ("#c0281c", "#2a6fb0", "#1f8a5a")


def _panel(title: str, lines: dict[str, Fifths]) -> Iterator[str]:
    most = ceil(20 * max(max(pair) for line in lines.values() for pair in line)) / 20
    most = 1 if most > 0.5 else most
    yield f'<text x="{_SIDE / 2}" y="-14" text-anchor="middle" font-weight="bold">{title}</text>'
    yield f'<path d="M0 0V{_SIDE}H{_SIDE}" fill="none" stroke="#444"/>'
    yield f'<path d="M0 {_SIDE}L{_SIDE} 0" stroke="#999" stroke-dasharray="4 4"/>'
    for share in (step / 5 for step in range(6)):
        yield f'<text x="{share * _SIDE:.0f}" y="{_SIDE + 16}" text-anchor="middle">{share * most:.0%}</text>'
        yield f'<text x="-6" y="{(1 - share) * _SIDE + 4:.0f}" text-anchor="end">{share * most:.0%}</text>'
    yield f'<text x="{_SIDE / 2}" y="{_SIDE + 34}" text-anchor="middle">predicted</text>'
    yield f'<text transform="translate(-42 {_SIDE / 2}) rotate(-90)" text-anchor="middle">happened</text>'
    for row, ((name, line), colour) in enumerate(zip(lines.items(), _COLOURS, strict=True)):
        points = [(round(said / most * _SIDE, 1), round((1 - came / most) * _SIDE, 1)) for said, came in line]
        yield f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" stroke="{colour}"/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points)
        yield f'<text x="{_SIDE}" y="{_SIDE - 44 + 16 * row}" text-anchor="end" fill="{colour}">{name}</text>'


def plot(panels: dict[str, dict[str, Fifths]]) -> str:
    step = _SIDE + _MARGIN + 24
    size = f'width="{step * len(panels)}" height="{_SIDE + 80}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">']
    parts.append(f'<rect {size} fill="#fff"/>')
    for at, (title, lines) in enumerate(panels.items()):
        parts += [f'<g transform="translate({_MARGIN + at * step} 34)">', *_panel(title, lines), "</g>"]
    return "\n".join([*parts, "</svg>\n"])
