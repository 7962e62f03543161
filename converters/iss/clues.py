"""Each clue type as ISS constraints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise, product

from cluegraph.clue import Clue
from cluegraph.clues import cells, ends, lines, logic, outside, pairs, sums
from cluegraph.clues.base import CellClue, Measure, Pattern
from cluegraph.clues.region_sum import RegionSum
from cluegraph.geometry import Cell, components
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from cluegraph.targets import ANY, Fixed
from converters.iss.grid import Grid, Unsupported, candidates, item, one_of

_MOST_BRANCHES = 60
_ENTROPY = {frozenset(range(start, start + 3)) for start in (1, 4, 7)}
_DOTS: dict[str, Callable[[int, int], bool]] = {
    "WhiteDot": lambda a, b: abs(a - b) == 1,
    "BlackDot": lambda a, b: a == 2 * b or b == 2 * a,
    "X": lambda a, b: a + b == 10,
    "V": lambda a, b: a + b == 5,
}


def constraints(clue: Clue, grid: Grid) -> list[str]:
    """Constraints that together mean the clue."""
    try:
        return _named(clue, grid)
    except Unsupported:
        return _tabulated(clue, grid)


def _named(clue: Clue, grid: Grid) -> list[str]:
    if isinstance(clue, CellClue) and clue.least > len(clue.cells):
        return [one_of([])]
    match clue:
        case logic.AllOf():
            return _all_of(clue.parts, grid)
        case logic.SomeOf():
            allowed = [n for n in range(len(clue.parts) + 1) if clue.true.allows(n)]
            if allowed == list(range(1, len(clue.parts) + 1)):
                return [one_of([constraints(part, grid) for part in clue.parts])]
        case logic.OnDigits():
            return constraints(clue.part, grid)
        case cells.NoRepeats():
            return (
                [item("AllDifferent", *clue.cells)]
                if clue.cells[1:] and frozenset(clue.cells) not in grid.given
                else []
            )
        case cells.Contains():
            name = "ContainExact" if clue.exact else "ContainAtLeast"
            return [item(name, "_".join(map(str, clue.digits)), *clue.cells)] if clue.digits else []
        case cells.Tally(sort=Fixed() as sort, target=Fixed() as target):
            digits, times = (
                list(filter(sort.allows, grid.values)),
                list(filter(target.allows, range(len(clue.cells) + 1))),
            )
            if len(digits) == len(times) == 1 and times[0]:
                return [item("ContainExact", "_".join(map(str, digits * times[0])), *clue.cells)]
            if times == [0]:
                return [
                    candidates(cell, [value for value in grid.values if value not in digits]) for cell in clue.cells
                ]
        case cells.Each(target=Fixed() as target):
            return [candidates(cell, filter(target.allows, grid.values)) for cell in clue.cells]
        case sums.Arrow(operation="sum") if clue.cells[clue.bulb :]:
            if clue.bulb == 1 and len(set(clue.cells)) == len(clue.cells):
                return [item("Arrow", *clue.cells)]
            factors = Counter(clue.cells[clue.bulb :])
            factors.subtract({cell: 10**power for power, cell in enumerate(reversed(clue.cells[: clue.bulb]))})
            return [_sum(factors, 0)]
        case sums.Compared(order="equal") if all(isinstance(part, sums.Total) for part in clue.parts):
            totals = [written for part in clue.parts for written in constraints(part, grid)]
            return totals + _equal_sums([part.cells for part in clue.parts])
        case RegionSum() if not clue.regions or len(set(map(grid.board.box_of.get, clue.cells))) >= clue.regions:
            return _region_sum(clue, grid)
        case Pattern() if len(set(clue.cells)) == len(clue.cells) > 1:
            return _pattern(clue, grid)
        case Measure():
            return _measure(clue, grid)
    raise Unsupported


def _all_of(parts: Sequence[Clue], grid: Grid) -> list[str]:
    if len(parts) == 2:
        for apart, total in (parts, parts[::-1]):
            if isinstance(apart, cells.NoRepeats) and isinstance(total, sums.Total) and apart.cells == total.cells:
                found = _numbers(total, range(len(total.cells) * grid.values[-1] + 1))
                if len(found) == 1 and found[0]:
                    return [item("Cage", found[0], *total.cells)]
    return [written for part in parts for written in constraints(part, grid)]


def _pattern(clue: Pattern, grid: Grid) -> list[str]:
    line = clue.cells
    match clue:
        case pairs.Neighbours(target=Fixed() as target):
            path = (*line, line[0]) if clue.closed and line[2:] else line
            return [_related(path, lambda a, b: target.allows(pairs.MEASURES[clue.measure](a, b)), grid)]
        case lines.Renban():
            return [item("Renban", *line)]
        case lines.Nabner():
            return [item("PairX", grid.key(lambda a, b: abs(a - b) > 1), "_", *line)]
        case lines.Palindrome():
            return [item("Palindrome", *line)]
        case lines.Zipper() if clue.centred == len(line) % 2:
            return [item("Zipper", *line)]
        case lines.Zipper() if not clue.centred:
            return _equal_sums([(line[n], line[-1 - n]) for n in range(len(line) // 2)])
        case lines.Between() if line[2:]:
            return [item("Between", *line)]
        case ends.EndsSum(operation="sum") if line[2:]:
            return [item("DoubleArrow", *line)]
        case lines.Lockout() if line[2:] and clue.gap > 0:
            return [item("Lockout", clue.gap, *line)]
        case lines.SumStrings():
            not_all_zero = [] if grid.values[0] else [one_of([[candidates(cell, grid.values[1:])] for cell in line])]
            return [item("SumLine", clue.size, *line, *["LOOP"] * clue.closed), *not_all_zero]
        case lines.Rotation():
            return _rotation(clue, grid)
        case cells.SelfCounting() if grid.values[0]:
            return [item("CountingCircles", *line)]
    raise Unsupported


def _rotation(clue: lines.Rotation, grid: Grid) -> list[str]:
    size = len(clue.sorts)
    sorts = {frozenset(sort.intersection(grid.values)) for sort in clue.sorts}
    if not clue.closed:
        if sorts == _ENTROPY and grid.values == range(1, 10):
            return [item("Entropic", *clue.cells)]
        if sorts == {frozenset(grid.values[start::size]) for start in range(size)}:
            return [item("Modular", size, *clue.cells)]
    key = grid.key(lambda a, b: any(a in one and b in other for one in sorts for other in sorts - {one}))
    return [item("PairX", key, "_", *run) for run in clue.windows(clue.cells, size)]


def _measure(clue: Measure, grid: Grid) -> list[str]:
    """A target that allows several numbers becomes one branch for each."""
    size = len(clue.cells)
    if isinstance(clue, sums.Total):
        possible = range(size * grid.values[0], size * grid.values[-1] + 1)
        return _branches(clue, possible, lambda number: _sum(Counter(clue.cells), number))
    name, forwards = grid.line(clue.cells)
    whole = sum(grid.values)
    if isinstance(clue, outside.Sandwich) and sorted(clue.crusts) == [1, size]:
        return _branches(clue, range(whole - size), lambda number: item("Lunchbox", number, *clue.cells))
    for kind, most in ((outside.XSum, whole), (outside.Skyscraper, size), (outside.NumberedRoom, size)):
        if type(clue) is kind:
            start = item(kind.__name__, name, *[""] * (not forwards))
            return _branches(clue, range(1, most + 1), f"{start}~{{}}".format)
    raise Unsupported


def _numbers(clue: Measure, possible: range) -> list[int]:
    if not isinstance(clue.target, Fixed):
        raise Unsupported
    return list(filter(clue.target.allows, possible))


def _branches(clue: Measure, possible: range, write: Callable[[int], str]) -> list[str]:
    if clue.target == ANY:
        return []
    numbers = _numbers(clue, possible)
    if len(numbers) > _MOST_BRANCHES:
        raise Unsupported
    return [one_of([[write(number)] for number in numbers])]


def _sum(factors: Counter[Cell], total: int) -> str:
    kept = {cell: factor for cell, factor in factors.items() if factor}
    if not kept or max(map(abs, kept.values())) > 100:
        raise Unsupported
    weights = "" if set(kept.values()) == {1} else "_=_" + "_".join(map(str, kept.values()))
    return item("Sum", f"{total}{weights}", *kept)


def _equal_sums(segments: Sequence[Sequence[Cell]]) -> list[str]:
    flat = [cell for segment in segments for cell in segment]
    if len(set(flat)) == len(flat):
        return [item("EqualSum", "~-~".join(item("", *segment)[2:] for segment in segments))] if segments[1:] else []
    differences = [Counter(first) for first in segments[:-1]]
    for factors, second in zip(differences, segments[1:], strict=True):
        factors.subtract(second)
    return [_sum(factors, 0) for factors in differences if any(factors.values())]


def _region_sum(clue: RegionSum, grid: Grid) -> list[str]:
    box_of, steps = grid.board.box_of, set(map(frozenset, clue.links))
    plain = not clue.pooled and steps == set(map(frozenset, pairwise(clue.cells)))
    if plain and grid.regions and grid.regions == set(map(frozenset, grid.board.boxes)):
        return [item("RegionSumLine", *clue.cells)]

    def joined(a: Cell) -> list[Cell]:
        near = (b for b in clue.cells if clue.pooled or frozenset((a, b)) in steps)
        return [b for b in near if a in box_of and box_of[a] == box_of.get(b)]

    return _equal_sums(components(clue.cells, joined))


def _related(path: Sequence[Cell], test: Callable[[int, int], bool], grid: Grid) -> str:
    """Each cell and the next pass the test. ISS's own name for it is used if there is one, so that it is drawn."""
    key = grid.key(test)
    if len(path) == 2 and abs(path[0][0] - path[1][0]) + abs(path[0][1] - path[1][1]) == 1:
        for name, dot in _DOTS.items():
            if key == grid.key(dot):
                return item(name, *path)
    if key == grid.key(int.__lt__) and len(set(path)) == len(path):
        return item("Thermo", *path)
    gap = min((abs(a - b) for a, b in combinations(grid.values, 2) if test(a, b)), default=0)
    if gap > 1 and key == grid.key(lambda a, b: abs(a - b) >= gap):
        return item("Whisper", gap, *path)
    return item("Pair", key, "_", *path)


def _tabulated(clue: Clue, grid: Grid) -> list[str]:
    """Any clue that looks at no more than two digits, by trying them all."""
    own, bare = tuple(dict.fromkeys(clue.cells)), ClueGraph(grid.board)
    if len(own) not in (1, 2):
        raise Unsupported
    keys = [("digit", cell) for cell in own]
    try:
        rows = product(grid.values, repeat=len(own))
        passed = {row for row in rows if clue.holds(Solution(bare, dict(zip(keys, row, strict=True))))}
    except LookupError:  # It reads another cell, an unknown or a layer.
        raise Unsupported from None
    if len(own) == 1:
        return [candidates(own[0], sorted(row[0] for row in passed))]
    return [_related(own, lambda a, b: (a, b) in passed, grid)]
