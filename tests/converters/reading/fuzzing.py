"""Random rules and drawings for the reader. `python -m tests.converters.reading.fuzzing SECONDS` runs it for longer."""

import random
import sys
import time
from dataclasses import replace

from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.errors import InputError
from cluegraph.model import Model
from converters.reading.binding.entries import listing
from converters.reading.binding.typed import KINDS
from converters.reading.english.vocabulary import entries
from converters.reading.reader import read
from converters.reading.saved import dump, load
from tests.converters.reading.drawings import BLUE, GREEN, GREY, sudoku
from tests.converters.reading.english.test_phrasings import READ

PHRASES = sorted({phrase for phrase, *_ in entries()})
ODDITIES = [
    "0",
    "1",
    "5",
    "99",
    "10000000000",
    "0-0",
    "1-9",
    "0:0",
    "1:2",
    "r0c0",
    "r1c1",
    "2x2",
    "0x0",
    "(",
    ")",
    "?",
    "²",
    "\n",
    "\x1b",
]
NOUNS = [
    "lines",
    "cages",
    "dots",
    "circles",
    "outside clues",
    "shaded cells",
    "arrows",
    "thermos",
    "diagonals",
    "r1c1",
    "r1c1 r1c2",
    "grid",
]


def sentence(rng):
    words = rng.choice(list(READ)).split()
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randrange(2)] = [rng.choice(rng.choice([PHRASES, ODDITIES]))]
    return " ".join(words)


def mark(rng):
    def point():
        return (rng.randrange(-2, 21) / 2, rng.randrange(-2, 21) / 2)

    def walk():
        path = [(rng.randrange(9), rng.randrange(9))]
        for _ in range(rng.randrange(6)):
            path.append((path[-1][0] + rng.randint(-1, 1), path[-1][1] + rng.randint(-1, 1)))
        return tuple(path)

    colour, label = (
        rng.choice([GREEN, BLUE, GREY, "#000000", "#ffffff"]),
        rng.choice([*ODDITIES, "", "X", "v", "<", "12"]),
    )
    return rng.choice(
        [
            lambda: Line(tuple((r + 0.5, c + 0.5) for r, c in walk()), colour, 0.2, head=rng.choice([0, 0, 0.3])),
            lambda: Line(tuple(point() for _ in range(rng.randrange(7))), colour, fill=rng.choice([None, colour])),
            lambda: Shape(point(), *rng.choices([0, 0.3, 0.8, 1, 1.8], k=2), rng.random() < 0.7, colour, "#000000"),
            lambda: Text(point(), label, rng.choice([0.3, 0.7])),
            lambda: Cage(walk(), label),
            lambda: Fill(walk()[-1], colour),
            lambda: Symbol(
                point(), rng.choice(["inequality", "arrow_eight", "star", "kakuro"]), rng.choice([0, 1, 9, (1, 0)])
            ),
            lambda: Typed(rng.choice(KINDS), walk(), rng.choice([None, 0, 3]), groups=(walk(),), outside=(-1, 0)),
        ]
    )()


def try_one(seed):
    """A correction or an enormous clue may be refused, and nothing else may go wrong."""
    rng = random.Random(seed)
    drawn = [mark(rng) for _ in range(rng.randrange(12))]
    text = " ".join(sentence(rng) for _ in range(rng.randrange(4)))
    puzzle = sudoku(
        text, *(m for m in drawn if not isinstance(m, Typed)), typed=tuple(m for m in drawn if isinstance(m, Typed))
    )
    if rng.random() < 0.2:
        puzzle = replace(puzzle, rows=rng.randint(1, 10), regions=(), rules=text)
    names = [entry.name for entry in listing()]
    rules = [
        f"{rng.choice(NOUNS)}: {rng.choice(names)} {rng.choice(['', '', *ODDITIES[:12]])}"
        for _ in range(rng.randrange(3))
    ]
    try:
        reading = read(puzzle, bindings=rules)
        model = Model(reading.graph)
        for part in (*reading.graph.layers, *reading.graph.clues):
            part.truth(model)
    except InputError:
        return False
    load(dump(reading))
    return True


if __name__ == "__main__":
    seed = random.randrange(10**9)
    while time.process_time() < float(sys.argv[1]):
        seed += 1
        print(seed, end="\r")
        try_one(seed)
