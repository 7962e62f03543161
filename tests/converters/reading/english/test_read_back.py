"""Every sentence that is written for a typed constraint is read back as that constraint, at every size."""

import random
from dataclasses import replace

import pytest

from cluegraph.document import Document, Typed
from cluegraph.geometry import rectangle
from cluegraph.solution import Solution
from converters.looks import with_marks
from converters.reading.binding.typed import KINDS
from converters.reading.reader import read
from converters.stating import rules_with_typed

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
LINE, PAIR, ONE = ((1, 1), (1, 2), (1, 3)), ((1, 1), (1, 2)), ((1, 2),)
LINES = "thermo slowthermo renban palindrome between sequence doublearrow zipper nabner whisper lockout regionsum"


def constraints(size):
    row, digits = rectangle(1, size, 1, 0), range(1, size + 1)
    remainders = tuple(tuple(digits[n::3]) for n in range(3))
    halves = (tuple(digits[: size // 2]), tuple(digits[size // 2 :]))
    across = tuple((1, c) for c in range(BOXES[size][1] - 1, BOXES[size][1] + 2))
    return [
        *map(Typed, ("antiknight", "antiking", "disjoint", "nonconsecutive")),
        Typed("diagonal", tuple((n, n) for n in range(size))),
        *(Typed("globalentropy", sets=sets) for sets in (remainders, halves)),
        *(
            Typed("groupline", LINE, sets=sets)
            for sets in (remainders, halves, (tuple(digits[::2]), tuple(digits[1::2])))
        ),
        *(Typed(f"negative {kind}", values=(n,)) for kind, n in (("difference", 1), ("ratio", 2), ("sum", 5))),
        *(
            Typed(kind, ONE)
            for kind in ("odd", "even", "minimum", "maximum", "rowindexer", "columnindexer", "boxindexer")
        ),
        *(Typed(kind, PAIR, n) for kind, n in (("difference", 1), ("ratio", 2), ("sum", 5))),
        *(Typed(kind, PAIR, 3, label="3") for kind in ("difference", "ratio")),
        Typed("killer", PAIR, 5, label="5"),
        Typed("looksay", LINE, label="12"),
        Typed("extraregion", rectangle(*BOXES[size], 1, 1)),
        Typed("candidates", ONE, values=(1, 3)),
        Typed("quadruple", rectangle(2, 2, 1, 1), values=(1, 2)),
        Typed("clone", groups=(((0, 0),), ((3, 3),))),
        *(Typed(kind, across) for kind in LINES.split()),
        Typed("regionsum", across, 1),
        Typed("arrow", LINE[:1], groups=(LINE,)),
        Typed("littlekiller", ((0, 1), (1, 0)), 5, outside=(-1, 2), label="5"),
        *(
            Typed(kind, row, n, outside=(1, -1), label=str(n))
            for kind, n in (("sandwich", 2), ("xsum", 3), ("skyscraper", 2), ("numberedroom", 2))
        ),
    ]


def test_every_kind_is_tried():
    assert {typed.kind for typed in constraints(9)} == set(KINDS)


def truths(document, fillings):
    reading = read(document)
    assert not reading.unread, document.rules
    solutions = [Solution(reading.graph, filling) for filling in fillings]
    clues = [clue for clue in reading.graph.clues if clue.role != "basic"]
    return [{frozenset(clue.cells) for clue in clues if not clue.holds(solution)} for solution in solutions]


@pytest.mark.parametrize("size", BOXES)
def test_a_written_sentence_is_read_back(size):
    (height, width), chance = BOXES[size], random.Random(size)
    boxes = tuple(rectangle(height, width, r, c) for r in range(0, size, height) for c in range(0, size, width))
    fillings = [
        {("digit", (r, c)): d for r in range(size) for c, d in enumerate(chance.sample(range(1, size + 1), size))}
        for _ in range(12 if size < 8 else 3)
    ]
    for typed in map(with_marks, constraints(size)):
        source = Document(size, size, regions=boxes, typed=(typed,))
        drawn = replace(source, typed=(), marks=typed.marks, rules=rules_with_typed(source))
        assert truths(drawn, fillings) == truths(source, fillings), drawn.rules
