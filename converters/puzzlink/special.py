"""The parts of an address that only one or two genres have."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from cluegraph.drawing import BLACK, WHITE, Fill, Symbol, Text
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, centre, rectangle
from converters.boxes import default_box, grouped
from converters.puzzlink.body import UNKNOWN, Body, Damaged
from converters.puzzlink.parts import Part, borders
from converters.puzzlink.sheet import GREY, SMALL, Sheet, moved, written

_SHIP_PARTS = {
    **{code: ("battleship_B", value) for code, value in enumerate((7, 4, 6, 3, 5, 2, 1))},
    **{code: ("battleship_B+", value) for code, value in enumerate((2, 3, 1, 4), 7)},
}
"""Water; the top, bottom, left and right ends; a middle; a ship of one cell; then the corners in reading order."""
_FLEETS = {"c": 3, "d": 4, "e": 5, "z": 0}
"""The longest ship of each usual fleet, which has one more of each shorter length."""
_SHAPES = {"t": "the five tetrominoes", "p": "the twelve pentominoes"}
_COMPASS = ((0.2, 0.5), (0.8, 0.5), (0.5, 0.2), (0.5, 0.8))


def boxes(sheet: Sheet, body: Body) -> None:
    size = sheet.cols
    if sheet.rows != size or (size != 6 and math.isqrt(size) ** 2 != size):
        raise InputError(f"A puzz.link sudoku of {sheet.rows}x{size} cells has no regular boxes, and is not read.")
    sheet.regions = grouped({cell: default_box(cell, size) for cell in rectangle(size, size)})
    sheet.digits = (1, size)


def kakuro(sheet: Sheet, body: Body) -> None:
    """The top row and the left column are not counted in the size. Their sums come last, where a word starts."""
    inner = body.sparse(sheet.area, lambda body: (0, 0) if body.accept(".") else (_sum(body), _sum(body)), "k")
    tiles = {(r + 1, c + 1): sums for (r, c), sums in sheet.placed(inner)}
    sheet.rows, sheet.cols = sheet.rows + 1, sheet.cols + 1
    tiles |= {(0, c): (0 if (1, c) in tiles else _sum(body), 0) for c in range(1, sheet.cols)}
    tiles |= {(r, 0): (0, 0 if (r, 1) in tiles else _sum(body)) for r in range(1, sheet.rows)}
    for cell, sums in sorted({(0, 0): (0, 0), **tiles}.items()):
        sheet.marks.append(Symbol(centre(cell), "kakuro", 1 if any(sums) else 2))
        for total, at in zip(sums, ((0.75, 0.25), (0.25, 0.75)), strict=True):
            if total:
                sheet.marks.append(Text(moved(cell, at), str(total), SMALL, WHITE))


def _sum(body: Body) -> int:
    """0 if there is none."""
    if "A" <= body.peek() <= "Z":
        return ord(body.take()) - ord("A") + 20
    return 0 if body.accept("-") else body.digits(20)


def stars(sheet: Sheet, body: Body) -> None:
    count = _positive(body.count())
    sheet.sentences.append(f"Place {count} star{'s' * (count > 1)} in each row, column and region.")


def letter_range(sheet: Sheet, body: Body) -> None:
    count = _positive(body.count())
    if count > 26:
        raise Damaged
    sheet.caption = f"(A-{chr(ord('A') + count - 1)})"


def digit_range(sheet: Sheet, body: Body) -> None:
    sheet.caption = f"(1-{_positive(body.count())})"


def _positive(count: int) -> int:
    if not count:
        raise Damaged
    return count


def trees(sheet: Sheet, body: Body) -> None:
    """A character up to h is a tree and the gap after it."""
    for cell, _ in sheet.placed(body.spaced(sheet.area, lambda body: (True, body.digits(18)), "i")):
        sheet.marks.append(Symbol(centre(cell), "tents", 1))


def _runs(entry: Callable[[Body], list[int]]) -> Part:
    def read(sheet: Sheet, body: Body) -> None:
        for cell, lengths in sheet.placed(body.sparse(sheet.area, entry)):
            sheet.several(cell, [written(length) for length in lengths])

    return read


def _one_run(body: Body) -> list[int]:
    return [UNKNOWN if body.accept(".") else body.digits(9)]


def _lengths(value: int, base: int, count: int) -> list[int]:
    """The digits of a value, where 0 is a `?`."""
    if not 0 <= value < base**count:
        raise Damaged
    return [value // base**power % base or UNKNOWN for power in reversed(range(count))]


def _tapa_clue(body: Body) -> list[int]:
    if body.accept("9"):
        return [1, 1, 1, 1]
    if body.peek() < "a":
        return _one_run(body)
    value = body.digits(36, 2)
    least, base, count = (360, 6, 2) if value < 396 else (396, 4, 3) if value < 460 else (460, 2, 4)
    return _lengths(value - least, base, count)


def _loop_clue(body: Body) -> list[int]:
    for sign, base, count in (("+", 7, 3), ("-", 6, 4)):
        if body.accept(sign):
            return _lengths(body.digits(36, 2) - 36, base, count)
    return _one_run(body) if body.peek() < "a" else _lengths(body.digits(36, 2) - 360, 8, 2)


tapa_runs = _runs(_tapa_clue)
loop_runs = _runs(_loop_clue)


def lits_rooms(sheet: Sheet, body: Body) -> None:
    """With the flag `d`, an older form: each cell has a character for its room."""
    if "d" not in sheet.flags:
        borders(sheet, body)
        return
    room = {cell: body.take() for cell in rectangle(sheet.rows, sheet.cols)}
    sheet.walls.update((a, b) for pairs in sheet.pairs() for a, b in pairs if room[a] != room[b])


def vertex_numbers(sheet: Sheet, body: Body) -> None:
    """With the flag `d`, an older form: each vertex has a character."""
    places = (sheet.rows + 1) * (sheet.cols + 1)
    if "d" in sheet.flags:
        found = {place: int(sign) for place in range(places) if (sign := body.take()) in "01234"}
    else:
        found = body.small_numbers(places)
    for place, number in found.items():
        at = moved(divmod(place, sheet.cols + 1), (0.0, 0.0))
        sheet.circle(at, size=0.526)
        if number != UNKNOWN:
            sheet.marks.append(Text(at, str(number), 0.4))


def dots(sheet: Sheet, body: Body) -> None:
    """On the centres, sides and corners of cells, inside the frame."""
    across = 2 * sheet.cols - 1
    for place in body.spaced(across * (2 * sheet.rows - 1), lambda body: (True, body.digits(16) // 2)):
        sheet.circle(((place // across + 1) / 2, (place % across + 1) / 2), dark=True, size=0.286)


def castles(sheet: Sheet, body: Body) -> None:
    """Grey, white or black cells, each inside a wall."""
    clues = body.sparse(sheet.area, lambda body: (body.digits(3), *body.arrow()), "a")
    for cell, (shade, way, number) in sheet.placed(clues):
        if shade != 1:
            sheet.marks.append(Fill(cell, BLACK if shade else GREY))
        sheet.fence(cell)
        if number != UNKNOWN:
            sheet.arrow(cell, way, str(number), dark=shade == 2)


def compasses(sheet: Sheet, body: Body) -> None:
    clues = body.sparse(sheet.area, lambda body: None if body.accept("_") else [body.number() for _ in _COMPASS])
    for cell, counts in sheet.placed(clues):
        if counts is None:
            sheet.marks.append(Fill(cell, BLACK))
            continue
        sheet.marks.append(Symbol(centre(cell), "compass", 1, over=False))
        for at, count in zip(_COMPASS, counts, strict=True):
            if count != UNKNOWN:
                sheet.marks.append(Text(moved(cell, at), str(count), SMALL))


def start_and_goal(sheet: Sheet, body: Body) -> None:
    for name in "SG":
        c, r = body.number() - 1, body.number() - 1
        if not (0 <= r < sheet.rows and 0 <= c < sheet.cols) or (r, c) in sheet.givens:
            raise Damaged
        sheet.write((r, c), name)


def visit(sheet: Sheet, cell: Cell, number: int) -> None:
    """A Haisu's number, which may share a cell with the start or the goal."""
    (sheet.corner if cell in sheet.givens else sheet.write)(cell, written(number))


def hitori_numbers(body: Body, places: int) -> dict[int, int]:
    """In base 36, with a `.` for each empty cell."""
    return {
        place: UNKNOWN if body.accept("%@") else body.digits(36, 1 + body.accept("-"))
        for place in range(places)
        if not body.accept(".")
    }


def blocks(sheet: Sheet, body: Body) -> None:
    """A Heteromino's black cells are 7s, in a code that it shares with genres that have numbers."""
    found = body.sparse(sheet.area, lambda body: UNKNOWN if body.accept(".") else body.digits(10), "a")
    for cell, number in sheet.placed(found):
        if number == 7:
            sheet.marks.append(Fill(cell, BLACK))
        else:
            sheet.write(cell, written(number))


def empty_lines(sheet: Sheet, body: Body) -> None:
    """On the site, a Nonogram's line without a clue is empty. Elsewhere it could hold anything, so it gets a 0."""
    clued = {(max(r, -1), max(c, -1)) for r, c in sheet.givens}
    for cell in {*((-1, c) for c in range(sheet.cols)), *((r, -1) for r in range(sheet.rows))} - clued:
        sheet.write(cell, "0")


def ship_part(sheet: Sheet, cell: Cell, code: int) -> None:
    if code == UNKNOWN:
        sheet.marks.append(Fill(cell, GREY))
        sheet.sentences.append("A grey cell is part of a ship.")
    elif code in _SHIP_PARTS:
        sheet.marks.append(Symbol(centre(cell), *_SHIP_PARTS[code], over=False))
    else:
        raise Damaged


def fleet(sheet: Sheet, body: Body) -> None:
    """Two slashes and the letter of a usual fleet, or else a count and each ship's picture."""
    body.expect("/")
    body.accept("/")
    if body.peek() in _SHAPES:
        sheet.sentences.append(f"The fleet is {_SHAPES[body.take()]}.")
        return
    if body.peek() in _FLEETS:
        longest = _FLEETS[body.take()]
        ships = ["#" * n for n in range(longest, 0, -1) for _ in range(longest + 1 - n)]
    else:
        ships = []
        for index in range(body.count()):
            if index:
                body.expect("/")
            ships.append(_ship(body))
    _draw_fleet(sheet, [len(ship) for ship in ships if set(ship) == {"#"}])
    if odd := [ship for ship in ships if set(ship) != {"#"}]:
        sheet.sentences.append(f"The fleet also has ships shaped like {', '.join(f'[{ship}]' for ship in odd)}.")
    elif not ships:
        sheet.sentences.append("The fleet is empty.")


def _draw_fleet(sheet: Sheet, lengths: Sequence[int]) -> None:
    """In rows below the grid, with a gap between ships."""
    row, col = sheet.rows + 1, 0
    for length in lengths:
        row, col = (row + 1, 0) if col and col + length > sheet.cols else (row, col)
        parts = [1] if length == 1 else [3, *[2] * (length - 2), 5]
        sheet.marks += (Symbol(centre((row, col + n)), "battleship_B", part) for n, part in enumerate(parts))
        sheet.far = (row + 1, max(sheet.far[1], col + length))
        col += length + 1


def _ship(body: Body) -> str:
    """Its width, its height and its cells, without the zeros at the end."""
    wide, high = _positive(body.digits(36)), _positive(body.digits(36))
    bits = body.packed(5, 2)
    while len(bits) < wide * high and not body.finished and body.peek() != "/":
        bits += body.packed(5, 2)
    picture = "".join(".#"[bit] for bit in bits).ljust(wide * high, ".")
    rows = [picture[r * wide : (r + 1) * wide] for r in range(high)]
    if "#" not in rows[-1]:
        raise body.unexpected()
    if min(wide, high) == 1 and "." not in "".join(rows):
        return "#" * wide * high
    return "/".join(rows)
