"""Draws ratios to GCC as a bar chart in SVG."""

from collections.abc import Mapping
from html import escape

LEFT, ROW, UNIT, TOP = 120, 24, 480, 52


def bar_chart(title: str, ratios: Mapping[str, float]) -> str:
    """Return a chart with a bar for each ratio, and a line at 1. The last bar is a summary."""
    width, bottom = LEFT + round(UNIT * max(1, *ratios.values())) + 60, TOP + ROW * len(ratios)
    parts = [
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 12}"'
            ' font-family="sans-serif" font-size="13">'
        ),
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="12" y="22" font-weight="bold">{escape(title)}</text>',
        f'<path d="M{LEFT + UNIT} {TOP - 4}V{bottom}" stroke="#555" stroke-dasharray="4 3"/>',
        f'<text x="{LEFT + UNIT}" y="{TOP - 10}" text-anchor="middle">GCC</text>',
    ]
    for row, (name, ratio) in enumerate(ratios.items()):
        top, length = TOP + ROW * row, round(UNIT * ratio)
        colour = "#17407a" if row == len(ratios) - 1 else "#5b8fd6"
        parts += [
            f'<text x="{LEFT - 8}" y="{top + 14}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LEFT}" y="{top}" width="{length}" height="{ROW - 6}" fill="{colour}"/>',
            f'<text x="{LEFT + length + 6}" y="{top + 14}">{ratio:.2f}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
