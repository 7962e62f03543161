"""Rarer variants that are known by name."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, groupby, pairwise

from cluegraph.clue import Clue
from cluegraph.clues.cells import Each, NoRepeats, Tally
from cluegraph.clues.logic import either, every, some
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.sums import Compared, Total
from cluegraph.geometry import Cell
from cluegraph.targets import EVEN, ODD, Among, Except, Within, exactly
from converters.reading.binding.catalogue.entry import Use, each_mark, whole_grid
from converters.reading.binding.catalogue.groups import magic
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


def _number(use: Use) -> int:
    label = use.label().lstrip("#").rstrip(".")
    if not label.isdecimal():
        raise NotUnderstood(f"one of the {use.feature.group} has no number")
    return int(label[:9])


def _segments(use: Use) -> list[tuple[Cell, ...]]:
    """The line, cut where a dot lies on it between two cells."""
    cells = use.path()["cells"]
    dots = [f for f in use.draft.features if f.kind in ("edge", "corner") and f.shape == "circle" and not f.label]
    cuts = [0]
    for a, b in pairwise(cells):
        kind = "edge" if a[0] == b[0] or a[1] == b[1] else "corner"
        on_line = [dot for dot in dots if dot.kind == kind and {a, b} <= set(dot.cells)]
        use.draft.explain("dot segments", *on_line)
        cuts.append(cuts[-1] + bool(on_line))
    if use.feature.closed or not cuts[-1]:
        raise NotUnderstood(f"one of the {use.feature.group} has no ends or no dots")
    return [tuple(cell for _, cell in run) for _, run in groupby(zip(cuts, cells, strict=True), lambda pair: pair[0])]


@each_mark("dot segments", on="line", family="region sum")
def dot_segments(use: Use) -> Clue:
    """Dots on the line cut it into segments, which all have one sum."""
    return Compared(parts=tuple(Total(cells=cells) for cells in _segments(use)), **use.about("line"))


@each_mark("no repeats in segments", on="line", aside=True)
def no_repeats_in_segments(use: Use) -> Clue:
    """No digit repeats between the dots of a `dot segments` line."""
    if not use.draft.says("dot segments"):
        raise NotUnderstood("no rule says what the segments are")
    return every((NoRepeats(cells=cells) for cells in _segments(use)), **use.about("line"))


@each_mark("rellik", on="cage", family="sum")
def rellik(use: Use) -> Clue | None:
    """No choice of the cage's digits adds up to its number. By name, the digits do not repeat either."""
    cells = use.feature.cells
    if len(cells) > 10:
        raise NotUnderstood("the cage is too large")
    barred = [Except(exactly(_number(use)))] if use.feature.label else []
    chosen = (part for size in range(len(cells)) for part in combinations(cells, size + 1))
    parts: list[Clue] = [Total(cells=part, target=target) for part in chosen for target in barred]
    return every(parts + [NoRepeats(cells=cells)] * use.rule.implied, **use.about("rellik cage"))


@each_mark("equality", on="cage")
def equality(use: Use) -> Clue:
    """As many low digits as high ones and as many odd as even, with no repeats and no middle digit."""
    cells, digits = use.feature.cells, use.draft.board.digits
    half = len(digits) // 2
    sorts = (ODD, EVEN, Among(frozenset(digits[:half])), Among(frozenset(digits[-half:])))
    if len(cells) % 2:
        raise NotUnderstood("an equality cage needs an even number of cells")
    halves = (Tally(cells=cells, sort=sort, target=exactly(len(cells) // 2)) for sort in sorts)
    return every([*halves, NoRepeats(cells=cells)], **use.about("equality cage"))


@whole_grid("magic boxes")
def magic_boxes(draft: Draft, rule: Rule) -> None:
    """These boxes are magic squares: `magic boxes 1, 5, 9`, or `magic boxes central`."""
    boxes = draft.board.boxes
    numbers = [*rule.numbers, *(number for listed in rule.values("SET") for number in listed)] or [5]
    if (
        len(boxes) != 9
        or not all(1 <= n <= 9 for n in numbers)
        or not (rule.subject is None or rule.subject.name == "magic square")
    ):
        raise NotUnderstood("it needs magic squares among nine boxes")
    for number in numbers:
        draft.add(rule, magic(tuple(sorted(boxes[number - 1])), rule))


@each_mark("hitpoints", on="outside")
def hitpoints(use: Use) -> Clue:
    """The clue is the sum of the digits that are as far from it as they are large."""
    places, number = list(enumerate(use.feature.cells, 1)), _number(use)
    hits = (hit for size in range(len(places) + 1) for hit in combinations(range(1, len(places) + 1), size))
    options = (
        every(Each(cells=(cell,), target=exactly(n) if n in hit else Except(exactly(n))) for n, cell in places)
        for hit in hits
        if sum(hit) == number
    )
    if len(places) > 12:
        raise NotUnderstood("the grid is too large")
    return either(options, **use.about())


def _before(first: Sequence[Cell], second: Sequence[Cell]) -> Clue:
    """The first cells, read as a number, are less than the second."""
    pairs = [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]]
    same = [Neighbours(cells=pair, measure="rise", target=exactly(0)) for pair in pairs]
    return either(
        every([*same[:n], Neighbours(cells=pair, measure="rise", target=Within(1))]) for n, pair in enumerate(pairs)
    )


@each_mark("full rank", on="outside")
def full_rank(use: Use) -> Clue:
    """Of all rows and columns, read both ways as numbers, this one has that place from the smallest, with no tie."""
    board, own, rank = use.draft.board, use.feature.cells, _number(use)
    if board.rows != board.cols or len(own) != board.rows:
        raise NotUnderstood("it needs a square grid")
    houses = [house for n in range(board.rows) for house in (board.row(n), board.column(n))]
    others = [way for house in houses for way in (house, house[::-1]) if way != own]
    below = some((_before(other, own) for other in others), exactly(rank - 1))
    above = some((_before(own, other) for other in others), exactly(len(others) - rank + 1))
    return every([below, above], **use.about())
