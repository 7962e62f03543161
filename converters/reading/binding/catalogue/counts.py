"""Digits and clues that count or describe other digits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains, Each, NoRepeats, Tally
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.statistics import Balanced, Extremes, FirstOf, IndexLine, ValueOf, Variety
from cluegraph.clues.sums import Compared, Total
from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, Cell, around
from cluegraph.targets import EVEN, ODD, Fixed, Remainder, Within, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

CELLS = "cell fill"


@each_mark("different digits", on="cage line diagonal slant corner")
def different_digits(use: Use) -> Clue:
    """The mark has this many different digits, or as many as its clue says: `different digits at most 3`."""
    return Variety(target=use.target(), **use.about(use.feature.kind))


def _extremes(use: Use, operation: Literal["sum", "difference"]) -> Clue:
    cells = use.feature.cells[: next(iter(use.rule.numbers), 0) or None]
    return Extremes(operation=operation, target=label_target(use.draft, use.label()), **use.about(cells=cells))


@each_mark("extremes sum", on="cage outside", family="sum")
def extremes_sum(use: Use) -> Clue:
    """The clue is the greatest digit plus the least, of all or of the first so many: `extremes sum 3`."""
    return _extremes(use, "sum")


@each_mark("spread", on="cage outside", family="sum")
def spread(use: Use) -> Clue:
    """The clue is the greatest digit minus the least, of all or of the first so many: `spread 3`."""
    return _extremes(use, "difference")


def _number(use: Use) -> int:
    label = use.label()
    if not label.isdecimal() or not 0 < int(label[:9]) < 10**8:
        raise NotUnderstood(f"one of the {use.feature.group} has no number")
    return int(label)


@each_mark("first of parity", on="outside")
def first_of_parity(use: Use) -> Clue:
    """The clue is the first odd digit from its side, or the first even one."""
    digit = _number(use)
    return FirstOf(sort=Remainder(2, digit % 2), target=exactly(digit), **use.about("first odd or even"))


@each_mark("multiple of clue", on="cage", family="sum")
def multiple_of_clue(use: Use) -> Clue | None:
    """The digits add up to a multiple of the cage's number."""
    return Total(target=Remainder(_number(use)), **use.about("cage")) if use.feature.label else None


def _neighbourhood(use: Use) -> tuple[Cell, ...]:
    rule, cell = use.rule, use.feature.cells[0]
    wide = rule.values("DIAGONALLY", "SIZE") or (rule.values("SURROUND") and not rule.values("ORTHOGONAL"))
    if not wide and not rule.values("ORTHOGONAL"):
        raise NotUnderstood("it does not say whether diagonal neighbours count")
    if rule.values("SIZE") and not rule.values("INCLUDING", "EXCLUDING"):
        raise NotUnderstood("it does not say whether the cell itself counts")
    corners_only = rule.values("DIAGONALLY") and not rule.values("ORTHOGONAL", "INCLUDING", "SIZE", "SURROUND")
    steps = DIAGONAL if corners_only else KING if wide else ORTHOGONAL
    cells = [other for other in around(cell, steps) if other in use.draft.board]
    return (cell, *cells) if rule.values("INCLUDING") and rule.values("ITSELF") else tuple(cells)


@each_mark("counts around", on=CELLS)
def counts_around(use: Use) -> Clue:
    """The digit counts its neighbours of a sort, or of its own `parity`: `counts around odd orthogonal`."""
    cell, cells = use.feature.cells[0], _neighbourhood(use)

    def counting(sort: Fixed) -> Clue:
        return Tally(cells=cells, sort=sort, target=ValueOf(cell))

    about = use.about("counting cell", cells=tuple(dict.fromkeys((cell, *cells))))
    if use.rule.values("PARITY"):
        return either((every([Each(cells=(cell,), target=sort), counting(sort)]) for sort in (ODD, EVEN)), **about)
    if len(use.rule.values("SORT")) != 1:
        raise NotUnderstood("it needs one sort of digit to count")
    return every(map(counting, use.rule.values("SORT")), **about)


@each_mark("sums around", on=CELLS)
def sums_around(use: Use) -> Clue:
    """The digit is the sum of its neighbours: `sums around orthogonal`."""
    cell, cells = use.feature.cells[0], _neighbourhood(use)
    return every([Total(cells=cells, target=ValueOf(cell))], **use.about("neighbour sum", cells=(cell, *cells)))


@each_mark("counts on line", on="cell")
def counts_on_line(use: Use) -> Clue:
    """The digit counts those of a sort on its line, itself among them unless `excluding`: `counts on line odd`."""
    cell = use.feature.cells[0]
    lines = [f for f in use.draft.features if f.kind in ("line", "thermo") and cell in f.cells]
    if len(lines) != 1 or len(use.rule.values("SORT")) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} is not on just one line")
    if lines[0].kind == "line":
        use.draft.explain(use.rule.relation, *lines)
    cells = tuple(other for other in lines[0].cells if other != cell or not use.rule.values("EXCLUDING"))
    tally = Tally(cells=cells, sort=use.rule.values("SORT")[0], target=ValueOf(cell))
    return every([tally], **use.about("counting cell", cells=tuple(dict.fromkeys((cell, *cells)))))


@each_mark("friendly", on=CELLS)
def friendly(use: Use) -> Clue:
    """The digit is the number of its row, its column or its box."""
    cell, board = use.feature.cells[0], use.draft.board
    if cell not in board.box_of:
        raise NotUnderstood("the cell is in no box")
    return Each(target=exactly(cell[0] + 1, cell[1] + 1, board.box_of[cell] + 1), **use.about("friendly cell"))


@each_mark("index line", on="line")
def index_line(use: Use) -> Clue:
    """Counting from the diamond, the digit in place N is the place of the digit N."""
    cells = use.path()["cells"]
    starts = [f for f in use.draft.features if f.shape == "diamond" and f.cells in (cells[:1], cells[-1:])]
    starts = [f for f in starts if len(starts) == 1 or f.colour == use.feature.colour]
    if len(starts) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has no diamond at just one end")
    use.draft.explain(use.rule.relation, *starts)
    return IndexLine(**use.about(cells=cells if starts[0].cells == cells[:1] else cells[::-1]))


@each_mark("largest", on="corner cage")
def largest(use: Use) -> Clue:
    """The number on the mark is the greatest of its digits."""
    digit, cells = _number(use), use.feature.cells
    return every([Each(cells=cells, target=Within(None, digit)), Contains(cells=cells, digits=(digit,))], **use.about())


@each_mark("vault", on="cage", aside=True)
def vault(use: Use) -> Clue:
    """No digit in the cage is also in a cell that shares an edge with the cage."""
    inside = use.feature.cells
    beside = sorted({other for cell in inside for other in around(cell) if other in use.draft.board} - set(inside))
    return every((NoRepeats(cells=(a, b)) for a in inside for b in beside), **use.about())


@all_marks("different sets", on="cage line", aside=True)
def different_sets(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No two of the marks hold just the same digits."""

    def same_digits(a: Feature, b: Feature) -> Clue:
        tallies = (tuple(Tally(cells=f.cells, sort=exactly(digit)) for f in (a, b)) for digit in draft.board.digits)
        return every(Compared(cells=a.cells + b.cells, parts=parts) for parts in tallies)

    alike = (same_digits(a, b) for a, b in combinations(features, 2) if len(a.cells) == len(b.cells))
    draft.add(
        rule, every(map(negated, alike), **as_rule(rule, f"different sets in the {features[0].group}")), *features
    )


@each_mark("outranked", on=CELLS)
def outranked(use: Use) -> Clue:
    """The digit counts its neighbours that are `greater`, or those that are `less`: `outranked less orthogonal`."""
    cell, cells = use.feature.cells[0], _neighbourhood(use)

    def holding(digit: int) -> Clue:
        sort = Within(digit + 1) if use.rule.values("MORE") else Within(None, digit - 1)
        return every([Contains(cells=(cell,), digits=(digit,)), Tally(cells=cells, sort=sort, target=exactly(digit))])

    return either(map(holding, use.draft.board.digits), **use.about("counting cell", cells=(cell, *cells)))


@each_mark("one sums the rest", on="corner cage")
def one_sums_the_rest(use: Use) -> Clue:
    """One of the mark's digits is the sum of the others."""
    cells = use.feature.cells
    options = (Total(cells=cells[:n] + cells[n + 1 :], target=ValueOf(cell)) for n, cell in enumerate(cells))
    return either(options, **use.about("quad sum"))


@each_mark("balanced", on="cage line")
def balanced(use: Use) -> Clue:
    """The odd digits have the same sum as the even ones."""
    if set(use.rule.values("SORT")) not in ({ODD, EVEN}, set()):
        raise NotUnderstood("it does not compare odd and even digits")
    return Balanced(**use.about())
