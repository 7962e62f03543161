"""Each clue as ISS constraints: by the names of the rules that went into it, and otherwise by its term."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product

from cluegraph import terms
from cluegraph.clue import Clue
from cluegraph.evaluate import Evaluator
from cluegraph.geometry import Cell
from converters.iss.grid import Grid, Unsupported, candidates, conjuncts, item, one_of
from converters.iss.named import by_name, equal_sums, linear
from rulescript.clues import calls_of

_MOST_BRANCHES, _MOST_TRIED = 60, 4
_DOTS: dict[str, Callable[[int, int], bool]] = {
    "WhiteDot": lambda a, b: abs(a - b) == 1,
    "BlackDot": lambda a, b: a == 2 * b or b == 2 * a,
    "X": lambda a, b: a + b == 10,
    "V": lambda a, b: a + b == 5,
}


def constraints(clue: Clue, grid: Grid) -> list[str]:
    """Constraints that together mean the clue."""
    left, written = dict.fromkeys(conjuncts(clue.truth(grid.model))), []
    for call in reversed(calls_of(clue)):  # The outermost come first.
        own = conjuncts(call.truth)
        if all(term in left for term in own) and (named := by_name(call, grid)) is not None:
            written += named
            left = {term: None for term in left if term not in own}
    return written + _all_of(list(left), grid)


def _all_of(parts: Sequence[terms.Bool], grid: Grid) -> list[str]:
    if cage := _cage(parts, grid):
        return [cage]
    written: list[str] = []
    paths: list[tuple[list[Cell], Callable[[int, int], bool]]] = []
    for term in parts:
        cells = grid.cells_in(term)
        if len(cells) != 2 or isinstance(term, terms.Distinct):
            written += _one(term, cells, grid)
            continue
        for path, test in paths[-1:]:
            cells = cells[::-1] if cells[1] == path[-1] else cells
            if cells[0] == path[-1] and grid.key(test) == grid.key(_test(term, cells)):
                path.append(cells[1])
                break
        else:
            paths.append((cells, _test(term, cells)))
    return written + [_related(path, test, grid) for path, test in paths]


def _test(term: terms.Bool, cells: Sequence[Cell]) -> Callable[..., bool]:
    cells = tuple(cells)

    def passes(*digits: int) -> bool:
        try:
            return bool(Evaluator({("digit", cell): digit for cell, digit in zip(cells, digits, strict=True)})(term))
        except KeyError:  # ISS has a digit that the puzzle lacks.
            return False

    return passes


def _cage(parts: Sequence[terms.Bool], grid: Grid) -> str:
    """Cells without repeats that have one sum."""
    apart = next((part for part in parts if isinstance(part, terms.Distinct)), None)
    total = next((part for part in parts if part is not apart), None)
    if len(parts) != 2 or apart is None or total is None or not (cells := grid.plain(apart.items)):
        return ""
    if isinstance(total, terms.Member) and grid.factors(total.item) == (dict.fromkeys(cells, 1), 0):
        sums = set(total.values)
    else:
        sums = _pair_sums(total, cells, grid) if set(grid.cells_in(total)) == set(cells) else set()
    return item("Cage", min(sums), *cells) if len(sums) == 1 and min(sums) else ""


def _pair_sums(term: terms.Bool, cells: Sequence[Cell], grid: Grid) -> set[int]:
    """The sums that it allows, if it asks nothing else of two cells."""
    test, tried = _test(term, cells), list(product(grid.board.digits, repeat=2)) * (len(cells) == 2)
    sums = {a + b for a, b in tried if test(a, b)}
    return sums if all(test(a, b) == (a + b in sums) for a, b in tried) else set()


def _one(term: terms.Bool, cells: Sequence[Cell], grid: Grid) -> list[str]:
    if len(cells) == 1:
        return [candidates(cells[0], filter(_test(term, cells), grid.values))]
    match term:
        case terms.Truth():
            return [] if term.value else [one_of([])]
        case terms.Distinct() if own := grid.plain(term.items):
            return [item("AllDifferent", *own)] * (frozenset(own) not in grid.given)
        case terms.Or():
            return [one_of([_all_of(conjuncts(part), grid) for part in term.parts])]
        case terms.Member() if len(term.values) <= _MOST_BRANCHES and (summed := grid.factors(term.item)):
            return [one_of([[linear(summed[0], value - summed[1])] for value in sorted(term.values)])]
        case terms.Member() if counted := _counted(term, grid):
            return counted
        case terms.Pair() if (a := grid.factors(term.first)) and (b := grid.factors(term.second)) and a[1] == b[1]:
            if all(term.test(x, y) == (x == y) for x in term.first.domain for y in term.second.domain):
                return equal_sums([a[0], b[0]])
    if not 2 < len(cells) <= _MOST_TRIED:
        raise Unsupported
    return [one_of(list(_cases(term, cells, grid)))]


def _cases(term: terms.Bool, cells: Sequence[Cell], grid: Grid) -> Iterator[list[str]]:
    """For each way to fill all the cells but two, what those two may then hold."""
    passes = _test(term, cells)
    for digits in product(grid.board.digits, repeat=len(cells) - 2):
        if (key := grid.key(partial(passes, *digits))) != "A":
            fixed = (candidates(cell, [digit]) for cell, digit in zip(cells, digits, strict=False))
            yield [*fixed, item("Pair", key, "_", *cells[-2:])]


def _counted(term: terms.Member, grid: Grid) -> list[str]:
    """A count of the cells that hold some digits, as a choice among the ways to reach it."""
    total = term.item
    if not isinstance(total, terms.Sum) or total.offset or any(factor != 1 for factor, _ in total.parts):
        return []
    places = [(grid.cells_in(part), part) for _, part in total.parts]
    if any(len(own) != 1 for own, _ in places) or len(places) > 16:
        return []
    hits = {
        own[0]: [d for d in grid.values if d in grid.board.digits and Evaluator({("digit", own[0]): d})(part)]
        for own, part in places
    }
    if len(hits) < len(places) or any(set(part.domain) - {0, 1} for _, part in places):
        return []
    digits = next(iter(hits.values()))
    if term.values == {0}:
        return [candidates(cell, (d for d in grid.values if d not in own)) for cell, own in hits.items()]
    if len(digits) == len(term.values) == 1 and all(own == digits for own in hits.values()):
        return [item("ContainExact", "_".join(map(str, digits * min(term.values))), *hits)]
    if term.values == {0, 1}:
        return [_related(two, partial(_not_both, hits[two[0]], hits[two[1]]), grid) for two in combinations(hits, 2)]
    return []


def _not_both(first: Sequence[int], second: Sequence[int], a: int, b: int) -> bool:
    return a not in first or b not in second


def _related(path: Sequence[Cell], test: Callable[[int, int], bool], grid: Grid) -> str:
    """Each cell and the next pass the test. ISS's own name for it is used if there is one, so that it is drawn."""
    key = grid.key(test)
    if len(path) == 2 and abs(path[0][0] - path[1][0]) + abs(path[0][1] - path[1][1]) == 1:
        for name, dot in _DOTS.items():
            if key == grid.key(dot):
                return item(name, *path)
    if len(set(path)) == len(path) and key in (grid.key(int.__lt__), grid.key(int.__gt__)):
        return item("Thermo", *(path if key == grid.key(int.__lt__) else path[::-1]))
    gap = min((abs(a - b) for a, b in combinations(grid.values, 2) if test(a, b)), default=0)
    if gap > 1 and key == grid.key(lambda a, b: abs(a - b) >= gap):
        return item("Whisper", gap, *path)
    return item("Pair", key, "_", *path)
