"""Givens and other text. A point holds one entry, so texts that belong together are written as one."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import Any

from cluegraph.drawing import BLACK, WHITE, Line, Mark, Shape, Text
from cluegraph.geometry import Point
from converters.penpa import styles
from converters.penpa.texts import arrow_beside, nudged
from converters.penpa.writing.canvas import (
    CROWDED,
    MOVED,
    RECOLOURED,
    Canvas,
    alike,
    cell_centre,
    difference,
    gap,
    is_centre,
    is_main,
    is_vertex,
    main_point,
    nearest_colour,
    nearest_size,
    snap,
)
from converters.penpa.writing.shapes import is_circle

_INKS = {style: styles.TEXT_COLOURS[style] for style in (1, 2, 3, 4, 8, 9, 10)}
_GREY, _ON_WHITE, _CIRCLED = 3, 5, 6
_EMOJI = 0x1F000
_CHARACTER = 0.55
"""The width of an average character, as a share of the text's size."""


def draw_texts(canvas: Canvas, marks: Sequence[Mark], open_cells: Collection[Point]) -> set[Mark]:
    """Draw all texts. Return the shapes and arrows that were drawn as a part of them.

    `open_cells` are the centres where full-size black text would pass for a given.
    """
    texts = [mark for mark in dict.fromkeys(marks) if isinstance(mark, Text) and mark.text.strip()]
    near: dict[Point, list[Text]] = {}
    in_cell: dict[Point, list[Text]] = {}
    for text in texts:
        near.setdefault(_nearest_vertex(text.at), []).append(text)
        in_cell.setdefault(cell_centre(text.at), []).append(text)
    used: set[Mark] = set()
    patches: dict[Point, Shape] = {}
    for mark in marks:
        if isinstance(mark, Shape) and mark.fill == WHITE and mark.border in (None, WHITE) and mark.width < 0.9:
            patches[main_point(mark.at)] = mark
        elif isinstance(mark, Shape) and is_circle(mark, 0.45, 0.9) and gap(mark.at, _nearest_vertex(mark.at)) < 0.05:
            used |= _quadruple(canvas, mark, [text for text in near.get(main_point(mark.at), ()) if text not in used])
        elif isinstance(mark, Line) and mark.head and len(mark.points) == 2:
            used |= _with_arrow(canvas, mark, in_cell.get(cell_centre(mark.points[0]), []))
    for at, group in in_cell.items():
        used |= _tapa(canvas, at, [text for text in group if text not in used])
    spots: dict[Point, list[Text]] = {}
    for text in (line for whole in texts if whole not in used for line in _lines(whole)):
        if (len(text.text) > 5 and _width(text) > 1.3 and text.size > 0.2) or (
            text.anchor == "start" and text.size > 0.4
        ):
            _long(canvas, text)
        else:
            alone = len(in_cell.get(cell_centre(text.at), ())) == 1 and cell_centre(text.at) not in open_cells
            spots.setdefault(_spot(text, alone), []).append(text)
    for at, group in spots.items():
        if _entry(canvas, at, group, at in open_cells, at in patches) and at in patches:
            used.add(patches[at])
    return used


def _quadruple(canvas: Canvas, circle: Shape, texts: list[Text]) -> set[Mark]:
    at = main_point(circle.at)
    inside = _reading_order([text for text in texts if dist(text.at, at) < circle.width / 2 and text.size < 0.45])
    words = " ".join(text.text for text in inside).replace(",", " ").split()
    characters = "".join(words)
    if not inside or not canvas.free("number", at):
        return set()
    plain = circle.fill == WHITE and alike(circle.border, BLACK) and all(alike(t.colour, BLACK) for t in inside)
    if len(characters) == len(words) <= 4 and all(_ink(text) == 1 for text in inside):
        entry = [characters, _CIRCLED if plain else _ON_WHITE, styles.TAPA]
    else:
        plain, entry = False, [" ".join(words), _ink(inside[0]), styles.SMALL if len(characters) > 2 else styles.MEDIUM]
    canvas.put("number", canvas.free("number", at)[0], entry)
    return {*inside, circle} if plain else {*inside}


def _with_arrow(canvas: Canvas, arrow: Line, texts: list[Text]) -> set[Mark]:
    """A number with an arrow along the side of its cell."""
    at = cell_centre(arrow.points[0])
    for suffix, step in styles.TEXT_ARROWS.items():
        offset, expected = arrow_beside(at, step, BLACK)
        if max(map(gap, expected.points, arrow.points)) < 0.02 and (slots := canvas.free("number", at)):
            blank = Text(at, "", colour=arrow.colour or BLACK)
            text = next((text for text in texts if gap(text.at, nudged(at, *offset)) < 0.02), blank)
            canvas.put("number", slots[0], [text.text + suffix, _ink(text), styles.WITH_ARROW])
            return {arrow, text}
    return set()


def _tapa(canvas: Canvas, at: Point, texts: list[Text]) -> set[Mark]:
    """Up to four characters round the centre of a cell."""
    _, offsets = styles.TAPA_LAYOUTS.get(len(texts), (0, ()))
    placed = [text for offset in offsets for text in texts if gap(text.at, nudged(at, *offset)) < 0.02]
    slots = canvas.free("number", at) if placed else []
    if not slots or len(placed) != len(texts) or any(len(text.text) != 1 for text in texts):
        return set()
    canvas.put("number", slots[0], ["".join(text.text for text in placed), _ink(placed[0]), styles.TAPA])
    return {*texts}


def _lines(text: Text) -> Iterator[Text]:
    """Each line of a text by itself, unless they are small enough to share a point."""
    lines = text.text.strip().split("\n")
    if len(lines) * text.size < 0.7:
        lines = [" ".join(lines)]
    pitch = max(0.5, text.size)
    for n, line in enumerate(lines):
        if line.strip():
            yield replace(text, at=nudged(text.at, (n - (len(lines) - 1) / 2) * pitch, 0), text=line.strip())


def _long(canvas: Canvas, text: Text) -> None:
    """A sentence, which the app starts a little to the left of its point."""
    width = len(text.text) * styles.LONG_TEXT * 0.5
    start = text.at[1] - {"start": 0, "middle": width / 2, "end": width}[text.anchor]
    at = _on_canvas(canvas, main_point((text.at[0], start + 0.2 if not text.angle else text.at[1])))
    _write(canvas, at, [text.text, _ink(text), styles.LONG], text)


def _spot(text: Text, alone_in_margin: bool) -> Point:
    middle = nudged(text.at, 0, {"start": 0.5, "middle": 0, "end": -0.5}[text.anchor] * min(_width(text), 1))
    if alone_in_margin and text.size > 0.35 and gap(middle, cell_centre(middle)) < 0.36:
        return cell_centre(middle)
    return snap(middle, 0.22 if text.size >= 0.55 else 0.13)


def _entry(canvas: Canvas, at: Point, group: list[Text], open_cell: bool, patched: bool) -> bool:
    """Write the texts of one point. Say whether a white patch beneath them is no longer needed."""
    first, at = group[0], _on_canvas(canvas, at)
    words = " ".join(dict.fromkeys(text.text for text in _reading_order(group)))
    ink = _ink(first)
    if gap(at, first.at) > 0.36 and first.anchor == "middle":
        canvas.lose(MOVED, "text")
    if difference(first.colour, _INKS[ink]) > 90:
        canvas.lose(RECOLOURED, "text")
    if not is_main(at):
        index = str(canvas.index(at))
        if index in canvas.layer["numberS"]:
            _write(canvas, at, [words, ink, styles.SMALL], first)
        else:
            canvas.put("numberS", index, [words, ink, *_turn(first)])
        return False
    size = nearest_size(first.size + 0.02, styles.TEXT_SIZES)
    if open_cell and size in (styles.NORMAL, styles.LARGE) and not _turn(first):
        if ink == 1 and ord(words[0]) >= _EMOJI:
            ink = _GREY  # Emoji keep their own colours.
        elif ink == 1:
            size = styles.MEDIUM
        elif words[0].isdigit():
            size = styles.LARGE  # The Sudoku tool does not type over a normal digit of any colour.
    covers = patched and ink == 1 and not is_centre(at)
    _write(canvas, at, [words, _ON_WHITE if covers else ink, size], first)
    return covers or (is_centre(at) and not open_cell) or is_vertex(at)


def _write(canvas: Canvas, at: Point, entry: list[Any], text: Text) -> None:
    if slots := canvas.free("number", at):
        canvas.put("number", slots[0], [*entry, *_turn(text)])
    else:
        canvas.lose(CROWDED, "text")


def _on_canvas(canvas: Canvas, at: Point) -> Point:
    lattice = canvas.lattice
    inside = (max(-0.5, min(lattice.rows + 0.5, at[0])), max(-0.5, min(lattice.cols + 0.5, at[1])))
    return at if inside == at else main_point(inside)


def _turn(text: Text) -> list[str]:
    eighths = round(text.angle / 45) % 8
    return [name for name, angle in styles.TEXT_ANGLES.items() if angle // 45 % 8 == eighths]


def _ink(text: Text) -> int:
    return nearest_colour(text.colour, _INKS)


def _width(text: Text) -> float:
    return len(text.text) * text.size * _CHARACTER


def _nearest_vertex(at: Point) -> Point:
    return (float(round(at[0])), float(round(at[1])))


def _reading_order(texts: list[Text]) -> list[Text]:
    return sorted(texts, key=lambda text: (round(text.at[0] * 10), text.at[1]))
