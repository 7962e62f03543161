"""Genres of regions, ships, bridges, bars and triangles, against every filling of a tiny board."""

from dataclasses import replace
from itertools import combinations, groupby, product

import pytest

from cluegraph.drawing import Symbol, Text
from cluegraph.geometry import KING, around, centre, components, rectangle
from tests.converters.reading.sheets import entries, graph_of, sketch, unread
from z3model.session import Session


def solutions(document, part):
    found = []
    with Session(graph_of(document), fixed=lambda clue: True) as session:
        while solution := session.find():
            found.append(part(solution.answer()))
            session.require(session.differs(solution))
    return found


def agree(document, part, expected):
    found, expected = solutions(document, part), set(expected)
    assert expected
    assert set(found) == expected
    assert len(found) == len(expected)


def parts(answer):
    return frozenset(map(frozenset, answer.tiles or answer.regions))


def numbers(answer):
    return frozenset((name, c, n) for name, own in answer.numbers.items() for c, n in own.items() if n)


def divisions(cells, fits):
    if not cells:
        yield frozenset()
        return
    grown = {frozenset([min(cells)])}
    while grown:
        for part in filter(fits, grown):
            yield from (rest | {part} for rest in divisions(cells - part, fits))
        grown = {part | {b} for part in grown for a in part for b in around(a) if b in cells - part}


def shape(part):
    top, left = map(min, zip(*part, strict=True))
    return sorted((r - top, c - left) for r, c in part)


def free_shape(part):
    mirrored = [[(r * y, c * x) for r, c in part] for y, x in product((1, -1), repeat=2)]
    return min(shape(form) for one in mirrored for form in (one, [(c, r) for r, c in one]))


def unlike(division, look):
    return not any(look(a) == look(b) and b & {y for x in a for y in around(x)} for a, b in combinations(division, 2))


def test_pentominous():
    text, ell = "L . . . / . . . . / . . . . / . . . #", free_shape([*rectangle(1, 4), (1, 0)])

    def fits(part):
        return len(part) == 5 and ((0, 0) not in part or free_shape(part) == ell)

    every = divisions(set(entries(text)) - {(3, 3)}, fits)
    agree(sketch(text, rules="Pentominous"), parts, (one for one in every if unlike(one, free_shape)))


def test_heteromino():
    text = "# . . . / . . . . / . . . . / . # # #"
    every = divisions({cell for cell, entry in entries(text).items() if entry == "."}, lambda part: len(part) == 3)
    agree(sketch(text, rules="Heteromino"), parts, (one for one in every if unlike(one, shape)))


def square_divisions(cells):
    if not cells:
        yield frozenset()
        return
    for side in range(1, 6):
        if (part := frozenset(rectangle(side, side, *min(cells)))) <= cells:
            yield from (rest | {part} for rest in square_divisions(cells - part))


def test_square_jam():
    text = "2 . . . . / . . . . . / . . ? . . / . . . . ."

    def keeps(division):
        of = {cell: part for part in division for cell in part}
        return len(of[0, 0]) == 4 and all(len({of[c] for c in rectangle(2, 2, *at)}) < 4 for at in rectangle(3, 4))

    agree(sketch(text, rules="Square Jam"), parts, filter(keeps, square_divisions(set(entries(text)))))


@pytest.mark.parametrize("text", ["(1) . (6) / . (5) . / (2) . .", "1 . ? / . 3 . / 6 . .", "? . . / . ? 4 / 1 . ."])
def test_araf(text):
    clues = {cell: entry.strip("()") for cell, entry in entries(text).items() if entry != "."}

    def fits(part):
        own = [range(11) if clues[c] == "?" else [int(clues[c])] for c in part if c in clues]
        return len(own) == 2 and any(min(two) < len(part) < max(two) for two in product(*own))

    agree(sketch(text, rules="Araf"), parts, divisions(set(entries(text)), fits))


def compasses(rows, cols, clues, rules="Compass"):
    marks = [Symbol(centre(cell), "compass", 1) for cell in clues]
    for (r, c), own in clues.items():
        marks += [Text((r + 0.5 + 0.3 * y, c + 0.5 + 0.3 * x), str(n), 0.32) for (y, x), n in own.items()]
    return replace(sketch("/".join([". " * cols] * rows), rules=rules), marks=tuple(marks))


def test_compass():
    def fits(part):
        if len(part & clues.keys()) != 1:
            return False
        if (1, 1) in part:
            return sum(r < 1 for r, _ in part) == 2 and sum(c > 1 for _, c in part) == 1
        return (2, 2) not in part or sum(c < 2 for _, c in part) == 1

    clues = {(1, 1): {(-1, 0): 2, (0, 1): 1}, (2, 2): {(0, -1): 1}, (1, 0): {}}
    agree(compasses(3, 3, clues), parts, divisions(set(rectangle(3, 3)), fits))


def sea(counts, given, rules="Battleships"):
    text = "/".join([". " * 7, *(f"{n} " + ". " * 6 for n in counts), ". " * 7])
    marks = tuple(Symbol(centre((r + 1, c + 1)), "battleship_B", n) for (r, c), n in given.items())
    return replace(sketch(text, margin=True, rules=rules), marks=marks)


@pytest.mark.parametrize(
    ("given", "ships", "water"),
    [
        ({(0, 0): 3, (2, 4): 5, (4, 3): 7}, [(0, 0), (0, 1), (2, 3), (2, 4)], [(4, 3)]),
        ({(0, 1): 2, (2, 4): 4}, [(0, 0), (0, 1), (0, 2), (2, 4), (3, 4)], []),
        ({(0, 0): 1, (3, 0): 6}, [(0, 0), (2, 0), (3, 0)], [(0, 1), (4, 0)]),
    ],
)
def test_battleships(given, ships, water):
    def fleets(counts):
        for rows in product(*(combinations(range(5), n) for n in counts)):
            dark = frozenset((r, c) for r, row in enumerate(rows) for c in row)
            if dark.issuperset(ships) and dark.isdisjoint(water):
                found = components(sorted(dark), lambda cell: around(cell, KING))
                straight = all(min(len(set(axis)) for axis in zip(*one, strict=True)) == 1 for one in found)
                if straight and sorted(map(len, found)) == [1, 1, 1, 2, 2, 3]:
                    yield dark

    counts = (4, 0, 3, 1, 2) if {4, 6} & {*given.values()} else (4, 0, 3, 0, 3)
    agree(sea(counts, given), lambda answer: frozenset(answer.shaded), fleets(counts))


def test_a_fleet_that_the_numbers_do_not_tell_is_not_guessed():
    assert unread(sea((4, 0, 3, 0, 2), {}))


def test_hashi():
    text = "(3) . o . (2) / . . . . . / o . . . o / . . (1) . ."
    islands = {cell: entry.strip("()") for cell, entry in entries(text).items() if entry != "."}
    spans = [rectangle(b[0] - a[0] + 1, b[1] - a[1] + 1, *a) for a, b in combinations(islands, 2) if a[1] <= b[1]]
    spans = [s for s in spans if (s[0][0] == s[-1][0] or s[0][1] == s[-1][1]) and islands.keys().isdisjoint(s[1:-1])]

    def networks():
        for counts in product(range(3), repeat=len(spans)):
            built = {span: n for span, n in zip(map(tuple, spans), counts, strict=True) if n}
            water, ends = [c for span in built for c in span[1:-1]], [{span[0], span[-1]} for span in built]
            whole = len(components(islands, lambda a, ends=ends: (b for two in ends if a in two for b in two))) == 1
            right = all(n in ("o", str(sum(built[s] for s in built if c in s))) for c, n in islands.items())
            if whole and right and len(water) == len(set(water)):
                names = {s: "bridges to the right" if s[0][0] == s[1][0] else "bridges downwards" for s in built}
                yield frozenset((names[span], c, n) for span, n in built.items() for c in span[:-1])

    agree(sketch(text, rules="Hashi"), numbers, networks())


def test_juosan():
    def keeps(upright):
        lines = [(rectangle(1, 3, r), True) for r in range(3)] + [(rectangle(3, 1, 0, c), False) for c in range(3)]
        runs = (list(run) for line, kind in lines for own, run in groupby(line, upright.__contains__) if own == kind)
        counts = [sum(cell in upright for cell in room) for room in (rectangle(2, 2), rectangle(3, 1, 0, 2))]
        return all(len(run) < 3 for run in runs) and counts[0] in (1, 3) and counts[1] in (0, 3)

    every = filter(keeps, (one for n in range(10) for one in combinations(rectangle(3, 3), n)))
    document = sketch("3 . 3 / . . . / . . .", "aab/aab/ccb", rules="Juosan")
    agree(document, numbers, (frozenset(("bars", cell, 1) for cell in one) for one in every))


def is_rectangle(quarters):
    """Each quarter of a cell has area 1, with its corners on a grid of half cells."""
    points = [
        (2 * r + 1 + y * out + x * side, 2 * c + 1 + x * out + y * side)
        for (r, c), (y, x) in quarters
        for out, side in ((0, 0), (1, 1), (1, -1))
    ]
    ys, xs, us, vs = (max(a) - min(a) for a in zip(*((y, x, y + x, y - x) for y, x in points), strict=True))
    return len(quarters) == ys * xs or 2 * len(quarters) == us * vs


@pytest.mark.parametrize("clue", ["#", "#2"])
def test_shakashaka(clue):
    up, right, down, left = sides = (-1, 0), (0, 1), (1, 0), (0, -1)
    white = [sides, (right, down), (down, left), (left, up), (up, right)]
    free = sorted(set(rectangle(3, 3)) - {(0, 0)})

    def beside(quarter):
        (r, c), (y, x) = quarter
        return [((r + y, c + x), (-y, -x)), ((r, c), (x, y)), ((r, c), (-x, -y))]

    def fillings():
        # The white half of a triangle would make a sharp corner against a wall.
        ways = [[0, *(n for n in range(1, 5) if all(beside((c, s))[0][0] in free for s in white[n]))] for c in free]
        for chosen in (dict(zip(free, one, strict=True)) for one in product(*ways)):
            quarters = [(cell, side) for cell in free for side in white[chosen[cell]]]
            counted = clue == "#" or (chosen[0, 1] and chosen[1, 0])
            if counted and all(map(is_rectangle, components(quarters, beside))):
                yield frozenset(("triangles", cell, n) for cell, n in chosen.items() if n)

    agree(sketch(f"{clue} . . / . . . / . . .", rules="Shakashaka"), numbers, fillings())
