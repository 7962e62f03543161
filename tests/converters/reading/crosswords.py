r"""Draws a kakuro, written as text, in the ways that setters draw them.

A cell is `.` white, `5` a given, `o` white with a cage, `#` a plain clue cell, `4\17` a clue cell, `_` no cell.
"""

from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import around, border_between, centre, pairs, rectangle

GREY = "#cfcfcf"


def symbols(cell, split, dark):
    return [Symbol(centre(cell), "kakuro", (1 if dark else 3) + (not split))]


def _diagonal(cell, split, dark):
    return [Line((cell, (cell[0] + 1, cell[1] + 1)), WHITE if dark else BLACK, 0.02, over=True)] * split


def fills(cell, split, dark):
    return [Fill(cell, BLACK if dark else GREY), *_diagonal(cell, split, dark)]


def squares(cell, split, dark):
    return [Shape(centre(cell), 1, 1, fill="#00000080" if dark else GREY), *_diagonal(cell, split, dark)]


def triangles(cell, split, dark):
    (r, c), colour = cell, "#333333" if dark else "#aaccff"
    corners = ((r, c + 1), (r + 1, c))
    return [Line(((r, c), corner, (r + 1, c + 1), (r, c)), WHITE, 0.02, colour) for corner in corners]


def mixed(cell, split, dark):
    """Symbols, but a plain clue cell is a light fill whatever they are."""
    return symbols(cell, split, dark) if split else [Fill(cell, GREY)]


PAINTS = (symbols, fills, squares, triangles, mixed)
GAPS = ("holes", "erased", "masked", "outlined")


def sketch(text, paint=symbols, dark=False, gaps="holes", **about):
    grid = [row.split() for row in text.strip().splitlines()]
    rows, cols = len(grid), max(map(len, grid))
    cells = {(r, c): said for r, row in enumerate(grid) for c, said in enumerate(row) if said != "_"}
    marks = []
    for (r, c), said in cells.items():
        if said == "#" or "\\" in said:
            marks += paint((r, c), said != "#", dark)
            halves = zip(((r + 0.75, c + 0.25), (r + 0.25, c + 0.75)), said.strip("#").split("\\"), strict=False)
            marks += [Text(at, half, 0.32, WHITE if dark else BLACK) for at, half in halves if half]
        elif said == "o":
            marks.append(Cage(((r, c),)))
    missing = frozenset(rectangle(rows, cols)) - cells.keys()
    if gaps == "erased":
        marks += [Line(border_between(a, b), WHITE, 0.06, over=True) for a, b in pairs(missing)]
    elif gaps == "masked":
        marks += [Shape(centre(cell), 1, 1, fill=WHITE, over=True) for cell in sorted(missing)]
    elif gaps == "outlined":
        marks += [Line(border_between(a, b), BLACK, 0.08) for a in cells for b in around(a) if b not in cells]
    givens = {cell: said for cell, said in cells.items() if said.isdigit()}
    holes = missing if gaps == "holes" else frozenset()
    return Document(rows, cols, holes=holes, givens=givens, marks=tuple(marks), **about)
