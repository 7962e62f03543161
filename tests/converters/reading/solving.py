"""Small puzzles, and questions about what their rules allow."""

from cluegraph.board import EMPTY
from cluegraph.document import Document
from cluegraph.geometry import rectangle
from cluegraph.layers.loop import Loop
from cluegraph.terms import any_of
from converters.reading.reader import read
from tests.converters.reading.drawings import cells
from z3model.session import Session

PLACE = "Place two non-overlapping 3x3 boxes in the grid. Each box holds 1-9. No digit repeats in a row or column.\n"


def _on_a_line(model, cell):
    return any_of(layer.visits_term(model, cell) for layer in model.graph.layers if isinstance(layer, Loop))


TRAITS = {
    "shaded": lambda model, cell: model.flag(("shaded", cell)),
    "unshaded": lambda model, cell: ~model.flag(("shaded", cell)),
    "on": _on_a_line,
    "off": lambda model, cell: ~_on_a_line(model, cell),
    "doubled": lambda model, cell: model.flag(("object", "doubler", cell)),
}


def rooms(rules, *marks):
    """Three rows of eight cells, with two boxes to place."""
    return Document(3, 8, marks=marks, rules=PLACE + rules)


def six(rules, *marks, base="Normal sudoku rules apply.\n"):
    regions = tuple(rectangle(2, 3, r, c) for r in (0, 2, 4) for c in (0, 3))
    return Document(6, 6, regions=regions, marks=marks, rules=base + rules)


def graph(document):
    reading = read(document)
    assert not reading.unread, reading.unread
    return reading.graph


def find(document, places="", digits="", **traits):
    """A solution with these digits, `.` for none, in these cells, and with each trait in the cells given for it."""
    with Session(graph(document), fixed=lambda clue: True) as session:
        model = session.model
        for cell, digit in zip(cells(places), digits, strict=True):
            session.require(model.digit(cell) == (EMPTY if digit == "." else int(digit)))
        for name, listed in traits.items():
            for cell in cells(listed):
                session.require(TRAITS[name](model, cell))
        return session.find()
