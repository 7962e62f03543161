"""The parts that many genres' addresses are made of. Each reads its share of the body and draws it."""

from __future__ import annotations

from collections.abc import Callable

from cluegraph.drawing import BLACK, Fill, Symbol
from cluegraph.geometry import Cell, centre
from converters.puzzlink.body import UNKNOWN, Body, Damaged
from converters.puzzlink.sheet import GREY, Sheet, written

Part = Callable[[Sheet, Body], None]
Pen = Callable[[Sheet, Cell, int], None]
"""Draws one value of a code in its cell."""


def plain(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.write(cell, written(number))


def cornered(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.corner(cell, written(number))


def circled(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.circle(centre(cell))
    sheet.write(cell, written(number))


def circled_or_empty(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.circle(centre(cell))
    sheet.write(cell, written(number, ""))


def on_black(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.marks.append(Fill(cell, BLACK))
    sheet.write(cell, written(number, ""), dark=True)


def balanced(sheet: Sheet, cell: Cell, value: int) -> None:
    """Twice the number, and one more on a black circle."""
    if value == UNKNOWN:
        raise Damaged
    number, dark = divmod(value, 2)
    sheet.circle(centre(cell), bool(dark))
    sheet.write(cell, str(number or ""), bool(dark))


def letter(sheet: Sheet, cell: Cell, number: int) -> None:
    sheet.write(cell, _lettered(number, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1))


def pentomino(sheet: Sheet, cell: Cell, number: int) -> None:
    if number == 12:
        on_black(sheet, cell, UNKNOWN)
    else:
        sheet.write(cell, _lettered(number, "FILNPTUVWXYZ", 0))


def _lettered(number: int, letters: str, first: int) -> str:
    if number == UNKNOWN:
        return "?"
    if not 0 <= number - first < len(letters):
        raise Damaged
    return letters[number - first]


def stone(sheet: Sheet, cell: Cell, value: int) -> None:
    sheet.circle(centre(cell), value == 2)


def sun_or_moon(sheet: Sheet, cell: Cell, value: int) -> None:
    sheet.marks.append(Symbol(centre(cell), "sun_moon", value, over=False))


def numbers(pen: Pen = plain, code: Callable[[Body, int], dict[int, int]] = Body.numbers) -> Part:
    def read(sheet: Sheet, body: Body) -> None:
        for cell, number in sheet.placed(code(body, sheet.area)):
            pen(sheet, cell, number)

    return read


def two_kinds(pen: Pen) -> Part:
    """Cells that hold nothing, a 1 or a 2."""
    return numbers(pen, lambda body, places: {n: kind for n, kind in enumerate(body.packed(places, 3)) if kind})


black_cells = numbers(on_black, lambda body, places: {n: UNKNOWN for n, on in enumerate(body.packed(places, 2)) if on})


def optional(part: Part) -> Part:
    """A last part, which the site leaves out when it has nothing in it."""
    return lambda sheet, body: None if body.finished else part(sheet, body)


def slash(sheet: Sheet, body: Body) -> None:
    body.expect("/")


def borders(sheet: Sheet, body: Body) -> None:
    for pairs in sheet.pairs():
        sheet.walls.update(pair for pair, on in zip(pairs, body.packed(len(pairs), 2), strict=True) if on)


def room_numbers(pen: Pen = plain) -> Part:
    """A room's number stands at the top of its leftmost column."""

    def read(sheet: Sheet, body: Body) -> None:
        rooms = sheet.rooms()
        for place, number in body.numbers(len(rooms)).items():
            pen(sheet, min(rooms[place], key=lambda cell: cell[::-1]), number)

    return read


def outside(pen: Pen = plain, *, ring: bool = False, stacked: bool = False) -> Part:
    """Clues above and to the left; on all four sides if `ring`; if `stacked`, several to a line, innermost first."""

    def read(sheet: Sheet, body: Body) -> None:
        rows, cols = sheet.rows, sheet.cols
        high, wide = ((rows + 1) // 2, (cols + 1) // 2) if stacked else (1, 1)
        cells = [(-1 - depth, c) for c in range(cols) for depth in range(high)]
        cells += [(rows, c) for c in range(cols) if ring]
        cells += [(r, -1 - depth) for r in range(rows) for depth in range(wide)]
        cells += [(r, cols) for r in range(rows) if ring]
        for place, number in body.numbers(len(cells)).items():
            pen(sheet, cells[place], number)

    return read


def arrows(sheet: Sheet, body: Body) -> None:
    """With the flag `b` the clues' cells are grey, and need no `?`. A `+` is such a cell under any flag."""
    clues = body.sparse(sheet.area, lambda body: None if body.accept("+") else body.arrow(), "a")
    for cell, clue in sheet.placed(clues):
        grey = clue is None or "b" in sheet.flags
        if grey:
            sheet.marks.append(Fill(cell, GREY))
        if clue and not (grey and clue == (0, UNKNOWN)):
            sheet.arrow(cell, clue[0], written(clue[1]))
