"""One mark as SVG."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from html import escape
from math import atan2, cos, pi, sin

from cluegraph.drawing import WHITE, Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Cell, Point
from converters.colours import channels, parse_colour
from converters.penpa.cages import inset_point, outline
from converters.strokes import joined

CHARACTER = 0.56
"""The width of an average character, as a share of the text's size."""
_LINE_PITCH = 1.05
_LABEL = 0.25
_HALO = f' stroke="{WHITE}" stroke-width="8" paint-order="stroke"'
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def words(text: str) -> str:
    """Text that is safe between tags."""
    return escape(_NOT_XML.sub("", text))


def paint(name: str, colour: str | None) -> str:
    """A `fill` or `stroke` attribute. Opacity is given apart, since not every viewer knows eight-digit colours."""
    colour = parse_colour(colour)
    if colour is None:
        return f'{name}="none"'
    alpha = channels(colour)[3]
    return f'{name}="{colour[:7]}"' + (f' {name}-opacity="{number(alpha / 255)}"' if alpha < 255 else "")


def route(paths: Iterable[Iterable[Point]]) -> str:
    return "".join("M" + "L".join(f"{number(c)} {number(r)}" for r, c in path) for path in paths)


def elements(mark: Mark, crossed: Container[Cell] = ()) -> Iterator[str]:
    """Symbols must have been expanded. Dark text in a cell that is `crossed` gets a white rim."""
    if isinstance(mark, Fill):
        place = f'x="{mark.cell[1]}" y="{mark.cell[0]}" width="1" height="1"'
        yield f'<rect {place} {paint("fill", mark.colour)} shape-rendering="crispEdges"/>'
    elif isinstance(mark, Line) and mark.points:
        yield from _line(mark)
    elif isinstance(mark, Shape):
        yield _shape(mark)
    elif isinstance(mark, Text):
        dark = sum(channels(parse_colour(mark.colour) or WHITE)[:3]) < 450
        yield from _text(mark, _HALO * (dark and (int(mark.at[0] // 1), int(mark.at[1] // 1)) in crossed))
    elif isinstance(mark, Cage) and mark.cells:
        yield from _cage(mark)


def _line(line: Line) -> Iterator[str]:
    closed = len(line.points) > 2 and line.points[0] == line.points[-1]
    data = route([line.points]) + "Z" * closed
    if line.head and len(line.points) > 1:
        (from_r, from_c), (r, c) = line.points[-2:]
        back = atan2(from_r - r, from_c - c)
        left, right = ((r + line.head * sin(a), c + line.head * cos(a)) for a in (back - pi / 4.5, back + pi / 4.5))
        data += route([(left, (r, c), right)])
    gap = max(0.08, 1.6 * line.width)
    dashes = f' stroke-dasharray="{number(gap)}" stroke-linecap="butt"' if line.dashed else ""
    stroke = f'{paint("stroke", line.colour)} stroke-width="{number(line.width)}"'
    yield f'<path d="{data}" {paint("fill", line.fill)} {stroke}{dashes}/>'


def _shape(shape: Shape) -> str:
    rim = shape.border_width if shape.border else 0
    (r, c), height, width = shape.at, max(0, shape.height - rim), max(0, shape.width - rim)
    parts = [
        f'x="{number(c - width / 2)}" y="{number(r - height / 2)}" width="{number(width)}" height="{number(height)}"'
    ]
    if shape.rounded:
        parts.append(f'rx="{number(min(height, width) / 2)}"')
    if shape.angle:
        parts.append(f'transform="rotate({number(shape.angle)} {number(c)} {number(r)})"')
    if shape.border:
        parts.append(f'{paint("stroke", shape.border)} stroke-width="{number(rim)}" stroke-linejoin="miter"')
    return f"<rect {' '.join(parts)} {paint('fill', shape.fill)}/>"


def _text(text: Text, extra: str = "") -> Iterator[str]:
    """Lettered a hundred times too large and scaled down, since browsers round or refuse tiny font sizes."""
    lines, size = text.text.split("\n"), 100 * text.size
    turn = f" rotate({number(text.angle)})" if text.angle else ""
    place = f'transform="translate({number(text.at[1])} {number(text.at[0])}){turn} scale(.01)"'
    look = f'font-size="{number(size)}" text-anchor="{words(text.anchor)}" {paint("fill", text.colour)}{extra}'
    for n, line in enumerate(lines):
        if line.strip():
            baseline = size * (0.34 + _LINE_PITCH * (n - (len(lines) - 1) / 2))
            yield f'<text {place} y="{number(baseline)}" {look}>{words(line)}</text>'


def _cage(cage: Cage) -> Iterator[str]:
    if not cage.hidden:
        data = route(joined((inset_point(a), inset_point(b)) for a, b in outline(cage.cells)))
        dashes = ' stroke-dasharray=".09 .06" stroke-linecap="butt"' if cage.dashed else ""
        yield f'<path d="{data}" fill="none" {paint("stroke", cage.colour)} stroke-width=".022"{dashes}/>'
    if cage.label:
        r, c = min(cage.cells)
        yield from _text(Text((r + 0.18, c + 0.085), cage.label.replace("\n", " "), _LABEL, anchor="start"), _HALO)
