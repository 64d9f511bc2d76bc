"""Draws cases proved against time as SVG, one panel for each set of cases."""

import math
from dataclasses import dataclass
from html import escape

PANEL_WIDTH, PANEL_HEIGHT, LEGEND_HEIGHT = 440, 290, 36
LEFT, RIGHT, TOP, BOTTOM = 56, 404, 34, 240
COLUMNS = 2
FIRST_DECADE = -5
# Colours that colour-blind readers can tell apart, each with its own dashes.
STROKES = [("#0072b2", "none"), ("#d55e00", "7 3"), ("#009e73", "2 3"), ("#cc79a7", "9 3 2 3")]


@dataclass(frozen=True)
class Curves:
    title: str
    cases: int
    seconds: dict[str, list[float]]  # each solver's times on the cases that it proved, rising


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {style}>{escape(words)}</text>'


def stroke(path: str, solver: int) -> str:
    colour, dashes = STROKES[solver % len(STROKES)]
    style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
    return f'<path d="{path}" {style}/>'


def duration(decade: int) -> str:
    unit, power = ("s", 0) if decade >= 0 else ("ms", -3) if decade >= -3 else ("µs", -6)
    return f"{10 ** (decade - power)} {unit}"


def panel(curves: Curves, time_limit: float) -> list[str]:
    last_decade = max(math.log10(time_limit), FIRST_DECADE + 1)

    def x_of(seconds: float) -> float:
        decades = max(math.log10(seconds) - FIRST_DECADE, 0)
        return LEFT + (RIGHT - LEFT) * decades / (last_decade - FIRST_DECADE)

    def y_of(count: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * count / curves.cases

    middle = (LEFT + RIGHT) / 2
    title = f"{curves.title} ({curves.cases} cases)"
    parts = [
        text(middle, TOP - 14, title, style='font-weight="bold"'),
        text(middle, BOTTOM + 36, "time for one case"),
        text(-(TOP + BOTTOM) / 2, LEFT - 34, "cases proved", style='transform="rotate(-90)"'),
    ]
    for decade in range(FIRST_DECADE, math.floor(last_decade) + 1):
        x = x_of(10.0**decade)
        parts.append(f'<path d="M{x:.1f} {TOP}V{BOTTOM}" stroke="#ddd"/>')
        parts.append(text(x, BOTTOM + 17, duration(decade)))
    for count in sorted({curves.cases * quarter // 4 for quarter in range(5)}):
        parts.append(f'<path d="M{LEFT} {y_of(count):.1f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 7, y_of(count) + 4, str(count), "end"))
    for solver, times in enumerate(curves.seconds.values()):
        steps = (f"H{x_of(taken):.1f}V{y_of(done):.1f}" for done, taken in enumerate(times, 1))
        parts.append(stroke(f"M{LEFT} {BOTTOM}{''.join(steps)}H{RIGHT}", solver))
    for count in sorted({len(times) for times in curves.seconds.values()}):
        parts.append(text(RIGHT + 6, y_of(count) + 4, str(count), "start"))
    return parts


def plot(panels: list[Curves], time_limit: float) -> str:
    width = PANEL_WIDTH * min(len(panels), COLUMNS)
    height = LEGEND_HEIGHT + PANEL_HEIGHT * math.ceil(len(panels) / COLUMNS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#222">',
        "<title>Cases proved against time</title>",
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for solver, name in enumerate(panels[0].seconds):
        x = LEFT + 120 * solver
        parts += [stroke(f"M{x} 20h28", solver), text(x + 34, 24, name, "start")]
    for index, curves in enumerate(panels):
        row, column = divmod(index, COLUMNS)
        corner = f"{column * PANEL_WIDTH} {LEGEND_HEIGHT + row * PANEL_HEIGHT}"
        parts += [f'<g transform="translate({corner})">', *panel(curves, time_limit), "</g>"]
    return "\n".join([*parts, "</svg>\n"])
