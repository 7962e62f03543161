"""Shading genres of the library, against every shading of a tiny board. The rules are written out again here."""

from dataclasses import replace
from itertools import combinations, groupby

import pytest

from cluegraph.drawing import Text
from cluegraph.geometry import KING, around, components, pairs, ray
from converters.reading.reader import read
from tests.converters.reading.binding.pencil.test_genres import Tiny, groups, has_2x2, seen, subsets
from tests.converters.reading.sheets import ARROWS, graph_of, sketch
from z3model.session import Session


def scattered(dark, light):
    return not pairs(dark) and len(groups(light)) == 1


def spans(group):
    return len({r for r, _ in group}), len({c for _, c in group})


def is_rectangle(group):
    high, wide = spans(group)
    return high * wide == len(group)


def sized(tiny, island):
    return all(n == len(island) for cell, n in tiny.numbers.items() if cell in island)


def in_view(tiny, light):
    return tiny.clues.keys() <= light and all(len(seen(c, light)) + 1 == n for c, n in tiny.numbers.items())


def rooms_counted(tiny, dark):
    return all(sum(tiny.room[d] == tiny.room[c] for d in dark) == n for c, n in tiny.numbers.items())


def aqre(tiny, dark, light):
    lengths = (len(list(run)) for line in tiny.lines for _, run in groupby(line, dark.__contains__))
    return rooms_counted(tiny, dark) and max(lengths) < 4 and len(groups(dark)) <= 1


def creek(tiny, dark, light):
    """Each number is drawn at the top left corner of its cell."""
    counts = (sum(r - y in (0, 1) and c - x in (0, 1) for y, x in dark) == n for (r, c), n in tiny.numbers.items())
    return all(counts) and len(groups(light)) <= 1


def hitori(tiny, dark, light):
    left = ([tiny.numbers[c] for c in line if c in light and c in tiny.numbers] for line in tiny.lines)
    return all(len(set(line)) == len(line) for line in left) and scattered(dark, light)


def kurodoko(tiny, dark, light):
    return in_view(tiny, light) and scattered(dark, light)


def mochikoro(tiny, dark, light):
    return (
        tiny.clues.keys() <= light
        and all(is_rectangle(i) and sized(tiny, i) and len(i & tiny.clues.keys()) < 2 for i in groups(light))
        and not has_2x2(dark)
        and len(components(sorted(light), lambda cell: around(cell, KING))) == 1
    )


def mochinyoro(tiny, dark, light):
    return mochikoro(tiny, dark, light) and not any(map(is_rectangle, groups(dark)))


def norinori(tiny, dark, light):
    return all(len(room & dark) == 2 for room in tiny.rooms) and all(len(group) == 2 for group in groups(dark))


def nuribou(tiny, dark, light):
    return (
        tiny.clues.keys() <= light
        and all(sized(tiny, island) and len(island & tiny.clues.keys()) == 1 for island in groups(light))
        and all(1 in spans(bar) for bar in groups(dark))
        and not any(
            len(a) == len(b) and any(b & set(around(cell, KING)) for cell in a)
            for a, b in combinations(groups(dark), 2)
        )
    )


def nurimisaki(tiny, dark, light):
    return (
        in_view(tiny, light)
        and {cell for cell in light if len(light & set(around(cell))) == 1} == tiny.clues.keys()
        and not (has_2x2(dark) or has_2x2(light))
        and len(groups(light)) == 1
    )


def shimaguni(tiny, dark, light):
    if not rooms_counted(tiny, dark):
        return False
    homes = [{tiny.room[cell] for cell in island} for island in groups(dark)]
    touching = ((a, b) for a, b in combinations(tiny.rooms, 2) if len(groups(a | b)) == 1)
    return sorted(map(sorted, homes)) == [[name] for name in sorted(set(tiny.room.values()))] and all(
        len(a & dark) != len(b & dark) for a, b in touching
    )


def yajisan_kazusan(tiny, dark, light):
    return scattered(dark, light) and all(
        len(dark.intersection(ray(cell, ARROWS[clue[-1]], tiny.cells.__contains__))) == int(clue[:-1])
        for cell, clue in tiny.clues.items()
        if cell in light
    )


CASES = [
    (aqre, "2 . . . / . . . . / . . . 3", "aabb/aabb/cccc"),
    (creek, "0 . . . / . . 3 . / . 1 . ?"),
    (hitori, "1 1 2 3 / 2 3 . 3 / 1 2 4 ?"),
    (kurodoko, "(3) . . . / . . . o / . . (4) ."),
    (kurodoko, ". . . . / . 4 . . / . . . ?"),
    (mochikoro, "? . . . / . . . . / . . ? ."),
    (mochikoro, ". . . . / . 4 . . / . . . ."),
    (mochinyoro, "? . . . / . . . . / . . . ."),
    (mochinyoro, ". . . / . . ? / . . . / . . ."),
    (norinori, ". . . . / . . . . / . . . .", "aabb/aabb/accc"),
    (nuribou, "? . . . / . . . . / . . . 2"),
    (nuribou, "? . . / . . . / . . . / . . ?"),
    (nurimisaki, "(2) . . . / . . . . / . . . o"),
    (shimaguni, "2 . . . / . . . . / . . . .", "aabb/aabb/cccb"),
    (yajisan_kazusan, "2> . . 1v / . . . . / . 0^ . 1<"),
]


def drawn(rules, *drawing):
    name = rules.__name__.replace("_", "-").title()
    document = sketch(*drawing, rules=f"Standard {name} rules apply.")
    if rules is creek:
        return replace(document, givens={}, marks=tuple(Text(at, text, 0.5) for at, text in document.givens.items()))
    return document


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0].__name__)
def test_the_solver_finds_just_the_shadings_that_keep_the_rules(case):
    rules, *drawing = case
    tiny = Tiny(*drawing)
    expected = [sorted(dark) for dark in subsets(tiny.cells) if rules(tiny, dark, tiny.cells - dark)]
    assert len(expected) > 1
    found = []
    with Session(graph_of(drawn(*case)), fixed=lambda clue: True) as session:
        while solution := session.find():
            found.append(sorted(solution.answer().shaded))
            session.require(session.differs(solution))
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    "case",
    [
        (kurodoko, "(2) . . / . . * / . . ."),
        (nurimisaki, "(2) . . / . . 2 / . . ."),
        (yajisan_kazusan, "1> . . / . . 1 / . . ."),
        (shimaguni, "2+ . . / . . . / . . .", "aab/aab/bbb"),
    ],
    ids=lambda case: case[0].__name__,
)
def test_a_clue_that_the_plain_genre_lacks_is_unread(case):
    assert read(drawn(*case)).unread
