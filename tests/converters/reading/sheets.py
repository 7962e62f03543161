"""What the pencil tests share: a way to draw a puzzle in text, as Penpa+ would draw it.

Rows have `/` between them. A cell is `.` empty, `3` a number, `1,2` several, `(3)` circled, `o` a white circle,
`*` a black one, `#` a black cell, `#2` one with a number, `2>` a number with an arrow, or `T` a tree. With a `margin`
the outer cells are outside the grid. `rooms` has a letter for each cell of the grid.
"""

from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import border_between, centre, pairs, rectangle
from converters.penpa.styles import TAPA_LAYOUTS
from converters.penpa.texts import arrow_beside, nudged
from converters.reading.calls import genres
from converters.reading.reader import read

GENRES = {key: genre for key, genre in genres.GENRES.items() if genre.needs}
"""Those whose rules are read when they are spelled out."""
ARROWS = {"^": (-1, 0), "<": (0, -1), ">": (0, 1), "v": (1, 0)}


def entries(text):
    """What stands in each cell."""
    return {(r, c): entry for r, row in enumerate(text.split("/")) for c, entry in enumerate(row.split())}


def sketch(text, rooms="", margin=False, **about):
    written = entries(text)
    rows, cols = (max(written)[axis] + 1 for axis in (0, 1))
    givens, marks = {}, []
    for cell, entry in written.items():
        drawn, given = _drawn(cell, entry)
        marks += drawn
        givens |= {cell: given} if given else {}
    room = {(r + margin, c + margin): name for r, row in enumerate(rooms.split("/")) for c, name in enumerate(row)}
    marks += [Line(border_between(a, b), BLACK, 0.079, over=True) for a, b in pairs(room) if room[a] != room[b]]
    holes = set(written) - set(rectangle(rows - 2, cols - 2, 1, 1)) if margin else ()
    return Document(rows, cols, holes=frozenset(holes), givens=givens, marks=tuple(marks), **about)


def _drawn(cell, entry):
    at = centre(cell)
    if entry in ("o", "*") or entry[0] == "(":
        return [Shape(at, 0.886, 0.886, True, BLACK if entry == "*" else WHITE, BLACK, 0.026)], entry[1:-1]
    if entry[0] == "#":
        return [Fill(cell, BLACK), *([Text(at, entry[1:], 0.7, WHITE)] if entry[1:] else [])], ""
    if entry[-1] in ARROWS:
        offset, arrow = arrow_beside(at, ARROWS[entry[-1]], BLACK)
        return [arrow, Text(nudged(at, *offset), entry[:-1], 0.7)], ""
    if "," in entry:
        size, offsets = TAPA_LAYOUTS[entry.count(",") + 1]
        return [Text(nudged(at, *to), part, size) for to, part in zip(offsets, entry.split(","), strict=True)], ""
    return ([Symbol(at, "tents", 1)], "") if entry == "T" else ([], entry.strip("."))


def graph_of(document):
    reading = read(document)
    assert not reading.unread
    return reading.graph


def unread(document, **options):
    return [note.text for note in read(document, **options).unread]
