"""Number and outside-clue genres of the library, against their rules written out again in plain Python."""

from dataclasses import replace
from functools import cache
from itertools import chain, combinations, groupby, permutations, product
from math import prod

import pytest

import gridproof
from cluegraph.drawing import Text
from cluegraph.geometry import around, components, pairs, rectangle
from converters.links import encode
from converters.reading.reader import read
from rulescript.library.genres import index, plain
from tests.converters.reading.sheets import sketch
from z3model.session import Session


def drawn(genre, text, rooms="", left=(), top=(), caption="", small=(), signs=()):
    """`left` and `top` have each line's clues, with spaces between. `small` and `signs` give texts by their cell."""
    inner, edge = sketch(text, rooms), 3
    padded = [["."] * (inner.cols + edge) for _ in range(edge)]
    padded += [["."] * edge + row.split() for row in text.split("/")]
    for side, clues in enumerate((left, top)):
        for line, clue in enumerate(clues, edge):
            for at, part in enumerate(clue.split(), edge - len(clue.split())):
                padded[at if side else line][line if side else at] = part
    document = sketch("/".join(map(" ".join, padded)), rules=f"Standard {genre} rules apply.")
    walls = sketch(text.translate({ord("o"): ".", ord("*"): "."}), rooms).marks
    marks = [replace(wall, points=tuple((r + edge, c + edge) for r, c in wall.points)) for wall in walls]
    marks += [Text((r + edge + 0.2, c + edge + 0.2), label, 0.3) for (r, c), label in dict(small).items()]
    marks += [Text((r + edge + 0.5, c + edge + 0.5), label, 0.4) for (r, c), label in dict(signs).items()]
    marks += [Text((0.5, 1.5), caption, 0.4)] if caption else []
    holes = set(rectangle(document.rows, document.cols)) - set(rectangle(inner.rows, inner.cols, edge, edge))
    return replace(document, marks=(*document.marks, *marks), holes=frozenset(holes))


def blank(rows, cols):
    return "/".join([". " * cols] * rows)


def fillings(rows, cols, values):
    return product(product(values, repeat=cols), repeat=rows)


@cache
def squares(*values):
    """The grids in which every line has just these values; 0 is an empty cell."""
    found = [()]
    for _ in values:
        longer = ((*grid, row) for grid in found for row in set(permutations(values)))
        found = [g for g in longer if all(col.count(col[-1]) <= values.count(col[-1]) for col in columns(g))]
    return found


def columns(grid):
    return list(zip(*grid, strict=True))


def runs(line):
    return [sum(run) for filled, run in groupby(line, bool) if filled]


def held(grid):
    return {(r, c): n for r, row in enumerate(grid) for c, n in enumerate(row) if n}


def rooms_of(text):
    names = {(r, c): name for r, row in enumerate(text.split("/")) for c, name in enumerate(row)}
    return [{cell for cell in names if names[cell] == name} for name in sorted(set(names.values()))]


def is_whole(cells):
    return len(components(sorted(cells), around)) == 1


def doppelblock():
    def between(line):
        first, last = (n for n, digit in enumerate(line) if not digit)
        return sum(line[first:last])

    puzzle = drawn("Doppelblock", ". . . . / . . . . / . . 1 . / . . . .", left=["2", "?"], top=["", "0"])
    return puzzle, [g for g in squares(0, 0, 1, 2) if (between(g[0]), between(columns(g)[1]), g[2][2]) == (2, 0, 1)]


def easy_as_abc():
    def first(line):
        return next(filter(None, line))

    puzzle = drawn("Easy as ABC", ". . . / . . . / . . .", left=["", "C"], top=["B"], caption="(B-C)")
    return puzzle, [g for g in squares(0, 1, 2) if first(g[1]) == 2 and first(columns(g)[0]) == 1]


def futoshiki():
    signs = {(0, 0.5): "<", (1, 1.5): ">", (2.5, 3): "^"}
    puzzle = drawn("Futoshiki", ". . . . / . . . . / . . . . / 2 . . .", signs=signs)
    fitting = (g for g in squares(1, 2, 3, 4) if g[0][0] < g[0][1] and g[1][1] > g[1][2] and g[2][3] < g[3][3])
    return puzzle, [g for g in fitting if g[3][0] == 2]


def japanese_sums():
    puzzle = drawn("Japanese Sums", blank(2, 3), left=["1 ?", "5"], top=["", "?"], caption="(1-3)")
    lines = (g for g in fillings(2, 3, range(4)) if all(x.count(n) < 2 for x in (*g, *columns(g)) for n in (1, 2, 3)))
    return puzzle, [g for g in lines if runs(g[0]) in ([1, 2], [1, 3]) and runs(g[1]) == [5] and any(columns(g)[1])]


def kenken():
    def fits(grid):
        a, b, c, d, e = (sorted(held(grid)[cell] for cell in room) for room in rooms_of(rooms)[:5])
        hidden = 4 in (sum(e), prod(e), e[1] - e[0], e[1] / e[0])
        return b[1] - b[0] == 1 and a[1] == 2 * a[0] and prod(c) == 24 and sum(d) == 3 and hidden and grid[3][3] == 2

    rooms, small = "aabb/ccdd/cfff/eeff", {(0, 0): "2÷", (0, 2): "1−", (1, 0): "24×", (1, 2): "3+", (3, 0): "4"}
    puzzle = drawn("KenKen", ". . . . / . . . . / . . . . / . . . 2", rooms, small=small)
    return puzzle, list(filter(fits, squares(1, 2, 3, 4)))


def nanro():
    rooms, found = rooms_of("aab/aab/ccb"), []
    for chosen in map(held, fillings(3, 3, (0, 1))):
        count = {cell: len(room & chosen.keys()) for room in rooms for cell in room & chosen.keys()}
        clash = any(count[a] == count[b] and not any({a, b} <= room for room in rooms) for a, b in pairs(count))
        block = any(set(rectangle(2, 2, *cell)) <= count.keys() for cell in count)
        if all(room & count.keys() for room in rooms) and is_whole(count) and not clash and not block:
            found.append([[count.get((r, c), 0) for c in range(3)] for r in range(3)])
    return drawn("Nanro", ". . . / . 3 . / . . .", "aab/aab/ccb"), [g for g in found if g[1][1] == 3]


def ripple_effect():
    rooms, found = [sorted(room) for room in rooms_of("aaab/cabb/ccbb")], []
    for orders in product(*(permutations(range(1, len(room) + 1)) for room in rooms)):
        at = dict(zip(chain(*rooms), chain(*orders), strict=True))
        twins = ((a, b) for a, b in combinations(at, 2) if at[a] == at[b] and (a[0] == b[0] or a[1] == b[1]))
        if at[2, 3] == 5 and all(abs(sum(a) - sum(b)) > at[a] for a, b in twins):
            found.append([[at[r, c] for c in range(4)] for r in range(3)])
    return drawn("Ripple Effect", ". . . . / . . . . / . . . 5", "aaab/cabb/ccbb"), found


def nonogram():
    puzzle = drawn("Nonogram", blank(3, 4), left=["1 ?", "2", "?"], top=["?", "?", "2", "?"])
    rows = (g for g in fillings(3, 4, (0, 1)) if runs(g[0]) in ([1, 1], [1, 2]) and runs(g[1]) == [2])
    return puzzle, [g for g in rows if sum(columns(g)[2]) == 2 and all(len(runs(x)) == 1 for x in (g[2], *columns(g)))]


def aquarium():
    def at_rest(water):
        """All that a wet cell's water can reach without rising above it is wet."""
        reach = ((wet, [c for c in room if c[0] >= wet[0]]) for room in rooms for wet in room & water.keys())
        parts = (part for wet, cells in reach for part in components(sorted(cells), around) if wet in part)
        return all(cell in water for part in parts for cell in part)

    rooms = rooms_of("aaab/acab/acbb")
    puzzle = drawn("Aquarium", blank(3, 4), "aaab/acab/acbb", top=["", "", "2"])
    return puzzle, [g for g in fillings(3, 4, (0, 1)) if sum(columns(g)[2]) == 2 and at_rest(held(g))]


def snake():
    def grown(body):
        yield body
        for cell in set(around(body[-1])) & set(rectangle(4, 4)) - set(body):
            touched = (old for old in body[:-2] if max(abs(old[0] - cell[0]), abs(old[1] - cell[1])) < 2)
            if not any(touched):
                yield from grown([*body, cell])

    bodies = (body for body in grown([(0, 0)]) if (1, 2) in body[:-1] and sum(r == 2 for r, _ in body) == 2)
    puzzle = drawn("Snake", "* . . . / . . o . / . . . . / . . . .", left=["", "", "2"])
    return puzzle, [[[int((r, c) in body) for c in range(4)] for r in range(4)] for body in bodies]


GENRES = [doppelblock, easy_as_abc, futoshiki, japanese_sums, kenken, nanro, ripple_effect, nonogram, aquarium, snake]


@pytest.mark.parametrize("genre", GENRES)
def test_the_solver_finds_just_the_fillings_that_keep_the_rules(genre):
    document, expected = genre()
    reading, found = read(document), []
    assert not reading.unread
    with Session(reading.graph, fixed=lambda clue: True) as session:
        while solution := session.find():
            answer = solution.answer()
            digits = {cell: own[0] for cell, own in (answer.digits or {}).items() if own}
            found.append(sorted((digits or dict.fromkeys(answer.shaded, 1)).items()))
            session.require(session.differs(solution))
    assert len(expected) > 1
    assert sorted(found) == sorted(sorted(held(grid).items()) for grid in expected)


@pytest.mark.parametrize("genre", GENRES)
def test_the_fixture_has_one_solution(genre):
    (link,) = index()[plain(genre.__name__)].examples
    assert gridproof.solve(link).to_json()["verdict"] == "unique"


@pytest.mark.parametrize(
    "document",
    [
        drawn("Doppelblock", blank(4, 4), left=["2"], caption="(0-1)"),
        drawn("Easy as ABC", blank(3, 3), left=["A", "B"]),
        drawn("Easy as ABC", blank(3, 3), left=["C"], caption="(A-B)"),
        drawn("Japanese Sums", blank(2, 2), left=["3"]),
        drawn("KenKen", "3 . / 3 .", "aa/bb"),
        drawn("KenKen", blank(2, 2), "aa/bb", small={(0, 0): "3+", (0, 1): "2"}),
        drawn("Nonogram", blank(2, 2), left=["1"], top=["1", "1"]),
        drawn("Nonogram", blank(2, 2), "ab/bb", left=["1", "1"], top=["1", "1"]),
        drawn("Snake", "o . / . o", left=["2"]),
    ],
)
def test_a_doubtful_drawing_is_unread(document):
    notes = gridproof.solve(encode(document, "penpa").text).unread
    assert notes and all(
        note.meaning.startswith(("so it may not be a plain", "this is only a guess")) for note in notes
    )
