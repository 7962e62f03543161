"""Each genre, from its drawing to its solutions, against every filling of a tiny board.

The rules are written out again here, without the project's layers or clues.
"""

from itertools import chain, combinations, groupby, permutations, product

import pytest

from cluegraph.geometry import KING, ORTHOGONAL, around, border_between, components, edge, pairs, ray, rectangle
from tests.converters.reading.sheets import ARROWS, GENRES, entries, graph_of, sketch
from z3model.session import Session


class Tiny:
    def __init__(self, text, rooms="", margin=False):
        self.all = {(r - margin, c - margin): entry for (r, c), entry in entries(text).items()}
        self.rows, self.cols = (max(self.all)[axis] + 1 - margin for axis in (0, 1))
        self.cells = set(rectangle(self.rows, self.cols))
        self.clues = {cell: entry for cell, entry in self.all.items() if entry != "."}
        self.numbers = {c: int(e.strip("#()")) for c, e in self.clues.items() if e.strip("#()").isdecimal()}
        self.free = self.cells - self.clues.keys()
        self.room = {(r, c): name for r, row in enumerate(rooms.split("/")) for c, name in enumerate(row)}
        self.rooms = [{cell for cell in self.room if self.room[cell] == name} for name in set(self.room.values())]
        self.lines = [rectangle(1, self.cols, r) for r in range(self.rows)]
        self.lines += [rectangle(self.rows, 1, 0, c) for c in range(self.cols)]

    def inwards(self, outside):
        return [cell for step in ORTHOGONAL for cell in ray(outside, step, self.cells.__contains__)]


def subsets(items):
    return map(frozenset, chain.from_iterable(combinations(items, n) for n in range(len(items) + 1)))


def groups(cells):
    return [set(group) for group in components(sorted(cells), around)]


def has_2x2(cells):
    return any(set(rectangle(2, 2, *cell)) <= cells for cell in cells)


def is_wall(cells):
    return len(groups(cells)) <= 1 and not has_2x2(cells)


def seen(start, cells):
    return {cell for step in ORTHOGONAL for cell in ray(start, step, cells.__contains__)}


def walks(path, cells):
    yield path
    for cell in around(path[-1]):
        if cell in cells and cell not in path:
            yield from walks([*path, cell], cells)


def steps(path):
    return frozenset(map(edge, path, path[1:]))


def loops(cells):
    """Each loop as its steps, with its cells in order."""
    paths = (path for start in cells for path in walks([start], {cell for cell in cells if cell > start}))
    return {steps([*path, path[0]]): path for path in paths if len(path) > 3 and path[0] in around(path[-1])}


def divisions(tiny):
    links = pairs(tiny.cells)
    for cut in subsets(links):
        regions = components(sorted(tiny.cells), lambda a, cut=cut: (b for b in around(a) if edge(a, b) not in cut))
        region_of = {cell: region for region in regions for cell in region}
        if all(region_of[a] is not region_of[b] for a, b in cut) and all(
            len(region_of[cell]) == size for cell, size in tiny.numbers.items()
        ):
            yield frozenset(border_between(*link) for link in cut), regions, [map(region_of.get, link) for link in cut]


def slitherlink(tiny):
    for loop in loops(set(rectangle(tiny.rows + 1, tiny.cols + 1))):
        if all(sum(border_between(c, o) in loop for o in around(c)) == n for c, n in tiny.numbers.items()):
            yield loop


def masyu(tiny):
    for loop, path in loops(tiny.cells).items():
        turns = [abs(path[n - 1][0] - path[(n + 1) % len(path)][0]) == 1 for n in range(len(path))]
        beside = [turns[n - 1] or turns[(n + 1) % len(path)] for n in range(len(path))]
        looks = dict(zip(path, zip(turns, beside, strict=True), strict=True))
        if all(looks.get(cell) == (pearl == "*", pearl == "o") for cell, pearl in tiny.clues.items()):
            yield loop


def yajilin(tiny):
    for loop, path in loops(tiny.free).items():
        shaded = tiny.free - set(path)
        ahead = {cell: ray(cell, ARROWS[clue[-1]], tiny.cells.__contains__) for cell, clue in tiny.clues.items()}
        if not pairs(shaded) and all(len(shaded & {*ahead[c]}) == int(clue[:-1]) for c, clue in tiny.clues.items()):
            yield loop


def simple_loop(tiny):
    return (loop for loop, path in loops(tiny.free).items() if len(path) == len(tiny.free))


def numberlink(tiny):
    twins = [[cell for cell in tiny.clues if tiny.clues[cell] == label] for label in set(tiny.clues.values())]
    for paths in product(*([path for path in walks([a], tiny.free | {b}) if path[-1] == b] for a, b in twins)):
        if len(set().union(*paths)) == sum(map(len, paths)):
            yield frozenset().union(*map(steps, paths))


def nurikabe(tiny):
    for shaded in filter(is_wall, subsets(tiny.free)):
        if all([tiny.numbers[c] for c in i if c in tiny.numbers] == [len(i)] for i in groups(tiny.cells - shaded)):
            yield shaded


def heyawake(tiny):
    for shaded in subsets(tiny.cells):
        runs = [list(run) for line in tiny.lines for dark, run in groupby(line, shaded.__contains__) if not dark]
        if (
            not pairs(shaded)
            and len(groups(tiny.cells - shaded)) == 1
            and all(len(list(groupby(run, tiny.room.get))) < 3 for run in runs)
            and all(sum(tiny.room[s] == tiny.room[c] for s in shaded) == n for c, n in tiny.numbers.items())
        ):
            yield shaded


def cave(tiny):
    world = set(rectangle(tiny.rows + 2, tiny.cols + 2, -1, -1))
    for shaded in subsets(tiny.free):
        hollow = tiny.cells - shaded
        whole = len(groups(hollow)) == len(groups(world - hollow)) == 1
        if whole and all(len(seen(cell, hollow)) + 1 == n for cell, n in tiny.numbers.items()):
            yield shaded


def tapa(tiny):
    for shaded in filter(is_wall, subsets(tiny.free)):
        runs = {cell: sorted(map(len, groups(shaded & set(around(cell, KING))))) for cell in tiny.clues}
        if all(runs[cell] == sorted(map(int, clue.split(","))) for cell, clue in tiny.clues.items()):
            yield shaded


def lits(tiny):
    def shape(piece):
        return sorted((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a, b in combinations(piece, 2))

    for pieces in product(*([set(p) for p in combinations(room, 4) if len(groups(p)) == 1] for room in tiny.rooms)):
        twins = any(shape(a) == shape(b) and len(groups(a | b)) == 1 for a, b in combinations(pieces, 2))
        if is_wall(shaded := frozenset().union(*pieces)) and not twins:
            yield shaded


def kurotto(tiny):
    for shaded in subsets(tiny.free):
        if all(sum(len(g) for g in groups(shaded) if g & set(around(c))) == n for c, n in tiny.numbers.items()):
            yield shaded


def yin_yang(tiny):
    for shaded in filter(is_wall, subsets(tiny.cells)):
        if is_wall(tiny.cells - shaded) and all((c in shaded) == (clue == "*") for c, clue in tiny.clues.items()):
            yield shaded


def star_battle(tiny):
    for stars in (frozenset(enumerate(columns)) for columns in permutations(range(tiny.cols))):
        if not pairs(stars, KING) and all(len(room & stars) == 1 for room in tiny.rooms):
            yield stars


def akari(tiny):
    for lamps in subsets(tiny.free):
        lit = all(bool(seen(cell, tiny.free) & lamps) != (cell in lamps) for cell in tiny.free)
        if lit and all(len(lamps & set(around(cell))) == n for cell, n in tiny.numbers.items()):
            yield lamps


def tents(tiny):
    trees = [cell for cell, entry in tiny.clues.items() if entry == "T"]
    for pitched in map(frozenset, product(*(tiny.free & set(around(tree)) for tree in trees))):
        apart = len(pitched) == len(trees) and not pairs(pitched, KING)
        if apart and all(len(pitched & set(tiny.inwards(cell))) == n for cell, n in tiny.numbers.items()):
            yield pitched


def minesweeper(tiny):
    return (m for m in subsets(tiny.free) if all(len(m & set(around(c, KING))) == n for c, n in tiny.numbers.items()))


def fillomino(tiny):
    return (borders for borders, _, sides in divisions(tiny) if all(len(a) != len(b) for a, b in sides))


def shikaku(tiny):
    for borders, regions, _ in divisions(tiny):
        areas = (len({r for r, _ in region}) * len({c for _, c in region}) == len(region) for region in regions)
        if all(areas) and all(sum(cell in tiny.clues for cell in region) == 1 for region in regions):
            yield borders


def skyscrapers(tiny):
    for rows in permutations(permutations(range(1, tiny.rows + 1)), tiny.rows):
        height = {(r, c): rows[r][c] for r, c in tiny.cells}
        views = {cell: [height[other] for other in tiny.inwards(cell)] for cell in tiny.numbers}
        if all(len({height[cell] for cell in line}) == tiny.rows for line in tiny.lines) and all(
            len({max(view[: n + 1]) for n in range(tiny.rows)}) == tiny.numbers[cell] for cell, view in views.items()
        ):
            yield frozenset((cell, (digit,)) for cell, digit in height.items())


CASES = {
    "slitherlink": (slitherlink, "2 . . / . . 3 / . 1 ."),
    "masyu": (masyu, "* . . . / . . . . / . . o . / . . . ."),
    "yajilin": (yajilin, ". . . . . / . . . . . / 1> . . . . / . . . . ."),
    "simple loop": (simple_loop, ". . . . . / . . . . . / . . . . . / . . . # #"),
    "numberlink": (numberlink, "A . . . / . B . . / . . A B"),
    "nurikabe": (nurikabe, "3 . . . / . . . . / . . . 4"),
    "heyawake": (heyawake, "1 . . . / . . . . / . . . .", "aabc/aabc/dddc"),
    "cave": (cave, "3 . . . / . . . . / . . 4 ."),
    "tapa": (tapa, ". . . . / . 1,3 . . / . . . ."),
    "lits": (lits, ". . . . / . . . . / . . . . / . . . .", "aaaa/aaab/abbb/bbbb"),
    "kurotto": (kurotto, "(3) . . . / . . . o / . . (2) ."),
    "yin-yang": (yin_yang, "* . . . / . . o . / . . . ."),
    "star battle": (star_battle, "/".join([". . . . ."] * 5), "aabbb/aabbc/ddccc/ddeec/deeee"),
    "akari": (akari, ". . . # / . #2 . . / . . . ."),
    "tents": (tents, ". . . . . . / 1 . T . . . / . . . . T . / . T . . . . / . . . . . . / . . . . . .", "", True),
    "minesweeper": (minesweeper, ". . . . / . 2 . . / . . . 1"),
    "fillomino": (fillomino, "3 . . . / . . . ."),
    "shikaku": (shikaku, "? . . ? / . 2 . ."),
    "skyscrapers": (skyscrapers, ". 2 . . . / . . . . . / . . . . 2 / . . . . . / . . . . .", "", True),
}


def test_every_genre_has_a_case():
    assert CASES.keys() == GENRES.keys()


@pytest.mark.parametrize("genre", CASES)
def test_the_solver_finds_just_the_fillings_that_keep_the_rules(genre):
    rules, *drawing = CASES[genre]
    expected = set(rules(Tiny(*drawing)))
    assert len(expected) > 1
    graph = graph_of(sketch(*drawing, rules=genre))
    found = []
    with Session(graph, fixed=lambda clue: True) as session:
        while solution := session.find():
            found.append(_filled_in(solution.answer(), genre))
            session.require(session.differs(solution))
    assert set(found) == expected
    assert len(found) == len(expected)


def _filled_in(answer, genre):
    if genre == "skyscrapers":
        return frozenset(answer.digits.items())
    if answer.loop is not None:
        return frozenset(edge(*step) for step in answer.loop)
    return frozenset(next(layer for layer in (answer.shaded, answer.marks, answer.edges) if layer is not None))
