"""Small drawings for the reader's tests, and a way to try fillings on what it reads."""

from collections import defaultdict

from cluegraph.document import Document
from cluegraph.drawing import Line, Shape, Text
from cluegraph.geometry import centre, rectangle
from cluegraph.solution import Solution
from converters.reading.reader import read

GREEN, PINK, BLUE, GREY, ORANGE = "#44cc55", "#ee77ee", "#3399ff", "#cccccc", "#ff9922"
BOXES = tuple(rectangle(3, 3, r, c) for r in (0, 3, 6) for c in (0, 3, 6))


def cells(text):
    """`11 12` is r1c1 and r1c2."""
    return tuple((int(name[0]) - 1, int(name[1]) - 1) for name in text.split())


def middle(text):
    points = [centre(cell) for cell in cells(text)]
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def line(text, colour=GREEN, width=0.15, **more):
    return Line(tuple(map(centre, cells(text))), colour, width, **more)


def disc(text, fill="#ffffff", size=0.8, rounded=True, **more):
    return Shape(middle(text), size, size, rounded, fill, "#000000", **more)


def dot(text, fill="#ffffff"):
    return disc(text, fill, 0.3)


def letter(text, label):
    return Text(middle(text), label, 0.3)


def sudoku(rules, *marks, **more):
    return Document(9, 9, regions=BOXES, marks=marks, rules=f"Normal sudoku rules apply. {rules}", **more)


def clues(document, **options):
    """The clues beyond rows, columns and boxes, of a puzzle that must be read in full."""
    reading = read(document, **options)
    assert not reading.unread, reading.unread
    return [clue for clue in reading.graph.clues if clue.role != "basic"]


def unread(document, **options):
    return [note.text for note in read(document, **options).unread]


def allows(document, places, digits, rest=None, **options):
    """Whether those clues hold with these digits in these cells, and `rest(cell)` in the others."""
    values = defaultdict(int, {("digit", cell): rest(cell) for cell in rectangle(9, 9)} if rest else {})
    values |= {("digit", cell): int(digit) for cell, digit in zip(cells(places), digits, strict=True)}
    solution = Solution(read(document, **options).graph, values)
    return all(clue.holds(solution) for clue in clues(document, **options))
