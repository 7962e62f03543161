"""The entries of `number` and `numberS`, as givens and marks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cluegraph.drawing import BLACK, Line, Mark, Shape, Text
from cluegraph.geometry import Point
from converters.penpa import styles
from converters.penpa.lattice import Lattice


def nudged(at: Point, down: float, right: float) -> Point:
    return (round(at[0] + down, 3), round(at[1] + right, 3))


def content(entry: list[Any]) -> str:
    """The characters of an entry."""
    if isinstance(entry[0], list):
        return "".join(str(digit) for digit, flag in enumerate(entry[0][:9], 1) if flag == 1)
    return "" if entry[0] is None else str(entry[0])


def given(entry: list[Any]) -> str:
    """The text of an entry that is black, upright and of full size; else nothing."""
    text, style, submode = content(entry).strip(), entry[1], str(entry[2])
    if styles.TEXT_COLOURS.get(style) != BLACK or _angle(entry, 3):
        return ""
    if submode == styles.WITH_ARROW:
        return "" if text[-2:] in styles.TEXT_ARROWS else text
    single = submode in (styles.TAPA, styles.CANDIDATES) and len(text) == 1
    return text if single or submode in (styles.NORMAL, styles.LARGE) else ""


def is_quad(at: Point, entry: list[Any]) -> bool:
    """Whether this is the small circle of digits that the app draws on a vertex."""
    return str(entry[2]) == styles.TAPA and entry[1] in styles.TEXT_DISCS and at[0] % 1 == at[1] % 1 == 0


def disc(at: Point, style: int, size: float | None) -> Iterator[Shape]:
    if size is not None and (paint := styles.TEXT_DISCS.get(style)):
        # A small patch with no border only hides the line behind its text. As a square it is not taken for a dot.
        rounded = paint.border is not None or size > 0.5
        size = round(size + (paint.border_width if paint.border else 0) if rounded else 0.8 * size, 3)
        yield Shape(at, size, size, rounded, *paint, over=True)


def number_marks(at: Point, entry: list[Any], lattice: Lattice) -> Iterator[Mark]:
    text, submode, angle = content(entry), str(entry[2]), _angle(entry, 3)
    colour = styles.TEXT_COLOURS.get(entry[1], BLACK)
    spread: list[tuple[Point, str]] = [((0, 0), text)]
    size = styles.TEXT_SIZES.get(submode, styles.TEXT_SIZES[styles.NORMAL])
    if submode == styles.LONG:
        for row, line in enumerate(text.split("\n")):
            if line.strip():
                yield Text(nudged(at, row / 2, -0.2), line.rstrip(), styles.LONG_TEXT, colour, angle, "start")
        return
    if submode == styles.WITH_ARROW and text[-2:] in styles.TEXT_ARROWS:
        offset, arrow = arrow_beside(at, lattice.turned(styles.TEXT_ARROWS[text[-2:]]), colour)
        spread = [(offset, text[:-2])]
        yield arrow
    elif is_quad(at, entry):
        size, spread = styles.QUAD_TEXT, list(zip(styles.QUAD_LAYOUTS.get(len(text), ()), text, strict=False))
    elif submode == styles.TAPA and len(text) > 1:
        size, offsets = styles.TAPA_LAYOUTS.get(len(text), (size, ()))
        spread = list(zip(offsets, text, strict=False))
    elif submode == styles.CANDIDATES and len(text) > 1 and isinstance(entry[0], list):
        size, spread = 0.3, [(((int(d) - 1) // 3 * 0.28 - 0.28, (int(d) - 1) % 3 * 0.28 - 0.28), d) for d in text]
    for offset, part in spread:
        if part.strip():
            yield Text(nudged(at, *offset), part.strip(), size, colour, angle)


def arrow_beside(at: Point, step: Point, colour: str) -> tuple[Point, Line]:
    """For text with an arrow: how far the text moves from the point, and the arrow."""
    down, right = step
    if down and right:
        offset, middle, reach = (0.1, -0.05 * down * right), (-0.2, 0.2 * down * right), 0.245
    else:
        offset, middle, reach = ((0, -0.1), (0, 0.3), 0.35) if down else ((0.1, 0), (-0.3, 0), 0.35)
    ends = tuple(nudged(at, middle[0] + way * down, middle[1] + way * right) for way in (-reach, reach))
    return offset, Line(ends, colour, styles.pixels(2), head=0.2, over=True)


def small_marks(at: Point, entry: list[Any]) -> Iterator[Mark]:
    yield from disc(at, entry[1], 0.36)
    if text := content(entry).strip():
        yield Text(at, text, styles.CORNER_TEXT, styles.TEXT_COLOURS.get(entry[1], BLACK), _angle(entry, 2))


def _angle(entry: list[Any], position: int) -> float:
    return styles.TEXT_ANGLES.get(str(entry[position]), 0) if len(entry) > position else 0
