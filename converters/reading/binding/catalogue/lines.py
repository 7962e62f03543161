"""Relations along lines and arrows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.ends import EndsSum
from cluegraph.clues.lines import Between, Lockout, Nabner, Palindrome, Renban, Rotation, SumStrings, Zipper
from cluegraph.clues.logic import either, every
from cluegraph.clues.pairs import EvenSteps, Neighbours
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sums import Arrow, Compared, Total
from cluegraph.geometry import Cell, adjacency
from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.entry import Use, each_mark, whole_grid
from converters.reading.binding.digit_sets import digit_sets, residues
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import alike
from converters.reading.marks.strokes import pieces


def _has_repeats(other: Rule, renban: Rule) -> bool:
    demanded = bool(other.words & {"TWICE", "DOUBLE", "REPEAT"}) and "NOT" not in other.words
    return demanded and other.relation == "statement" and other.subject == renban.subject


@each_mark("renban", on="line cage thermo corner")
def renban(use: Use) -> Clue:
    """The digits are a run of consecutive numbers in any order."""
    if use.feature.doubt and "the one line" in use.rule.cues:
        raise NotUnderstood("it speaks of one line, where the drawing has lines that cross")
    if any(_has_repeats(other, use.rule) for other in use.draft.rules):
        raise NotUnderstood("it lets the digits of a consecutive set repeat")
    if use.feature.doubt:
        use.draft.assume(use.feature.doubt)
        use.draft.guessed.add(use.feature)
    return Renban(**use.about())


@each_mark("nabner", on="line cage")
def nabner(use: Use) -> Clue:
    """No two digits are equal or consecutive."""
    return Nabner(**use.about())


def _open_path(use: Use, name: str = "") -> dict[str, Any]:
    if use.feature.closed:
        raise NotUnderstood(f"one of the {use.feature.group} has no ends")
    return use.path(name)


@each_mark("palindrome", on="line")
def palindrome(use: Use) -> Clue:
    """The digits read the same from both ends."""
    return Palindrome(**_open_path(use))


@each_mark("zipper", on="line")
def zipper(use: Use) -> Clue:
    """Digits equally far from the middle add up to the middle digit, or with `same` to any one number."""
    cells = use.path()["cells"]
    middle = set(cells[(len(cells) - 1) // 2 : len(cells) // 2 + 1])
    use.draft.explain(
        "zipper",
        *(f for f in use.draft.features if f.kind in ("cell", "edge", "corner") and _marks_middle(use, f, middle)),
    )
    free = bool(use.rule.values("SAME")) and not use.draft.says("zipper centre")
    if free and any(len(f.cells) == 3 for f in use.draft.features if f.group == use.feature.group):
        use.draft.assume("A zipper of three cells would ask nothing, so the sum is the middle digit.")
        use.draft.guessed.add(use.feature)
        free = False
    free = free or (len(cells) % 2 == 0 and not use.draft.layers)
    return Zipper(centred=not free, **_open_path(use))


@whole_grid("zipper centre")
def zipper_centre(draft: Draft, rule: Rule) -> None:
    """A zipper that has a middle cell has that digit as its sum, even if it is declared with `same`."""
    if not draft.says("zipper"):
        raise NotUnderstood("no rule makes the lines zippers")


def _marks_middle(use: Use, spot: Feature, middle: set[Cell]) -> bool:
    return middle <= set(spot.cells) and (alike(spot.colour, use.feature.colour) or alike(spot.rim, use.feature.colour))


@each_mark("same difference", on="line", family="difference")
def same_difference(use: Use) -> Clue:
    """All neighbours on one line differ by the same amount."""
    return EvenSteps(measure="difference", **use.path("same-difference line"))


@each_mark("sequence", on="line")
def sequence(use: Use) -> Clue:
    """The digits go up or down in equal steps, or stay the same."""
    return EvenSteps(measure="rise", **use.path("sequence line"))


@each_mark("sequence of ones", on="line", family="renban")
def sequence_of_ones(use: Use) -> Clue:
    """The digits are consecutive and in order, upwards or downwards."""
    cells = use.path()["cells"]
    return either(
        (Neighbours(cells=cells, measure="rise", target=exactly(step)) for step in (1, -1)), **use.about("line")
    )


@each_mark("end sum", on="line")
def end_sum(use: Use) -> Clue:
    """The digit at one end or the other is the sum of the rest."""
    cells = _open_path(use)["cells"]
    return either((Arrow(cells=way) for way in (cells, cells[::-1])), **use.about("line"))


@each_mark("middle sum", on="line")
def middle_sum(use: Use) -> Clue:
    """The middle digit is the sum of the rest."""
    cells = _open_path(use)["cells"]
    if len(cells) % 2 == 0:
        raise NotUnderstood(f"one of the {use.feature.group} has no middle cell")
    middle = cells[len(cells) // 2]
    return Arrow(**use.about("line", cells=(middle, *(cell for cell in cells if cell != middle))))


@each_mark("row sum", on="line")
def row_sum(use: Use) -> Clue:
    """The line's digits have the same sum in each row that it visits."""
    cells = use.feature.cells
    parts = tuple(Total(cells=tuple(cell for cell in cells if cell[0] == row)) for row in sorted({r for r, _ in cells}))
    if len(parts) != len(cells) - sum(a[0] == b[0] for a, b in use.feature.links):
        raise NotUnderstood("it does not say what holds when a line comes back to a row")
    return Compared(parts=parts, **use.about("row sum line"))


@each_mark("sum strings", on="line")
def sum_strings(use: Use) -> Clue:
    """The line can be cut into strings with one sum: `sum strings 10`, or of any sum `sum strings at least 2`."""
    if use.rule.values("SOME"):
        raise NotUnderstood("one string would always do")
    if use.rule.values("BOUND", "MULTIPLE"):
        least = max([2, *(bound.least or 0 for bound in use.rule.values("BOUND"))])
        path, sizes = use.path(), range(1, use.draft.board.digits[-1] * len(use.feature.cells) // least + 1)
        cut = ([SumStrings(size=n, **path), Total(cells=path["cells"], target=Within(least * n))] for n in sizes)
        return either(map(every, cut), **use.about("N-line"))
    size = next(iter(use.rule.numbers), 10)
    return SumStrings(size=size, **use.path(f"{size}-line"))


def runs(use: Use, size: int) -> list[tuple[Cell, ...]]:
    """Every way along the line that is `size` cells long."""
    adjacent = adjacency(use.feature.links)
    found: list[tuple[Cell, ...]] = [(cell,) for cell in use.feature.cells]
    for _ in range(size - 1):
        found = [(*run, cell) for run in found for cell in adjacent[run[-1]] if cell not in run]
        if len(found) > 10_000:
            raise NotUnderstood(f"one of the {use.feature.group} branches too much")
    return [run for run in found if run[0] <= run[-1]]


def _in_turn(use: Use, sets: Sequence[frozenset[int]], name: str) -> Clue:
    if len(sets) < 2 or sum(map(len, sets)) != len(frozenset().union(*sets)):
        raise NotUnderstood("its sets of digits overlap")
    if use.feature.branches:
        return every((Rotation(cells=run, sorts=tuple(sets)) for run in runs(use, len(sets))), **use.about(name))
    return Rotation(sorts=tuple(sets), **use.path(name))


@each_mark("sets in turn", on="line thermo")
def sets_in_turn(use: Use) -> Clue:
    """Every run of as many cells as there are sets has one digit of each: `sets in turn low middle high`."""
    sets = digit_sets(use.draft, use.rule)
    if any(number not in (1, len(sets)) for number in use.rule.numbers):
        raise NotUnderstood("its runs are not as long as its sets are many")
    entropic = all(max(digits) - min(digits) < len(digits) for digits in sets if digits)
    return _in_turn(use, sets, "entropic line" if entropic else "parity line" if len(sets) == 2 else "modular line")


@each_mark("modular", on="line", family="sets in turn")
def modular(use: Use) -> Clue:
    """Every run of this many cells has all the remainders after division by that number: `modular 3`."""
    sizes = set(use.rule.numbers) or {3}
    if len(sizes) > 1 or not 1 < min(sizes) < 30:
        raise NotUnderstood("its runs are not as long as its divisor")
    return _in_turn(use, residues(use.draft, min(sizes)), "modular line")


@each_mark("run sum", on="line")
def run_sum(use: Use) -> Clue:
    """Every run of so many cells has a sum like this: `run sum 3, at least 15`."""
    size, *rest = use.rule.args
    target = use.rule._replace(args=tuple(rest)).target
    if target is None or size.symbol != "NUMBER":
        raise NotUnderstood("it needs a length and a sum")
    return every((Total(cells=run, target=target) for run in runs(use, size.value)), **use.about("line"))


@each_mark("run renban", on="line", family="renban")
def run_renban(use: Use) -> Clue:
    """Every run of so many cells is a renban, and so is a shorter line: `run renban 5`."""
    if len(set(use.rule.numbers)) != 1:
        raise NotUnderstood("it needs one length")
    found = runs(use, min(use.rule.numbers[0], len(use.feature.cells)))
    return every((Renban(cells=run) for run in found), **use.about("renban"))


def _region_sum(use: Use, pooled: bool) -> Clue:
    if not use.draft.board.boxes and not use.draft.layers:
        raise NotUnderstood("the grid has no regions")
    return RegionSum(links=use.feature.links, pooled=pooled, **use.about("region sum line"))


@each_mark("region sum", on="line thermo")
def region_sum(use: Use) -> Clue:
    """Region borders cut the line into segments, which all have one sum."""
    clue, box_of = _region_sum(use, pooled=False), use.draft.board.box_of
    visits = len(use.feature.cells) - sum(box_of.get(a) == box_of.get(b) for a, b in use.feature.links)
    if (
        box_of
        and visits > len({box_of.get(cell) for cell in use.feature.cells})
        and not use.rule.words & {"SEGMENT", "TIMES"}
    ):
        use.draft.assume("A region sum line that comes back to a region starts a new segment there.")
    return clue


@each_mark("region totals", on="line", family="region sum")
def region_totals(use: Use) -> Clue:
    """The line's digits have one sum in every region, however often it enters."""
    return _region_sum(use, pooled=True)


@whole_grid("box segments")
def box_segments(draft: Draft, rule: Rule) -> None:
    """Region borders cut the lines into segments, for `equal segments`."""
    stated = any("SEGMENT" in other.words for other in draft.says("statement"))
    if not stated and not draft.says("equal segments", "region sum"):
        raise NotUnderstood("no rule says what holds for the segments")


@each_mark("equal segments", on="line", family="region sum")
def equal_segments(use: Use) -> Clue:
    """The same as `region sum`, where `box segments` has said what the segments are."""
    if not use.draft.says("box segments"):
        raise NotUnderstood("no rule says what the segments are")
    return _region_sum(use, pooled=False)


def between_ends(use: Use, name: str, make: Callable[[tuple[Cell, ...]], Clue]) -> Clue:
    """A clue for each piece of the line from one circle, diamond or square to the next."""
    line, draft = use.feature, use.draft
    if line.typed and line.typed.kind in ("between", "doublearrow", "lockout"):
        return every([make(line.cells + line.cells[: line.closed])], **use.about(name))
    ends = [f for f in draft.features if f.kind == "cell" and f.cells[0] in line.cells]
    tips = {cell for cell in line.cells if sum(cell in link for link in line.links) == 1}
    looks = {f.group for f in ends if f.cells[0] in tips} or {f.group for f in ends}
    ends = [f for f in ends if f.group in looks]
    bare = not ends and "END" in use.rule.words and use.rule.words.isdisjoint(("CIRCLE", "DIAMOND", "SQUARE", "BULB"))
    parts = pieces(line, tips if bare and use.rule.relation == "between" else {f.cells[0] for f in ends})
    if not parts:
        raise NotUnderstood(f"one of the {line.group} does not run from one end mark to another")
    draft.explain(use.rule.relation, *ends)
    return every(map(make, parts), **use.about(name))


@each_mark("between", on="line")
def between(use: Use) -> Clue:
    """Digits on the line lie strictly between those at its ends."""
    return between_ends(use, "between line", lambda cells: Between(cells=cells))


@each_mark("lockout", on="line")
def lockout(use: Use) -> Clue:
    """The ends differ by at least this much, and no digit on the line is in their range: `lockout 4`."""
    rules = [use.rule, *use.draft.says("lockout gap")]
    stated = [gap for rule in rules for gap in (*rule.numbers, *(bound.least or 0 for bound in rule.values("BOUND")))]
    if not stated and use.rule.sentence and not use.rule.implied:
        stated = [0]
    gap = stated[0] if stated else len(use.draft.board.digits) // 2
    return between_ends(use, "lockout line", lambda cells: Lockout(cells=cells, gap=gap))


@whole_grid("lockout gap")
def lockout_gap(draft: Draft, rule: Rule) -> None:
    """The gap for every `lockout` line: `lockout gap 4`."""
    if not draft.says("lockout") or any(bound.most is not None for bound in rule.values("BOUND")):
        raise NotUnderstood("no rule makes the lines lockout lines")


def _ends_and_middle(use: Use, name: str, operation: Any) -> Clue:
    return between_ends(use, name, lambda cells: EndsSum(cells=cells, operation=operation))


@each_mark("double arrow", on="line")
def double_arrow(use: Use) -> Clue:
    """The digits between two circles add up to the sum of the circles."""
    return _ends_and_middle(use, "double arrow", "sum")


@each_mark("product sum", on="line")
def product_sum(use: Use) -> Clue:
    """The digits between two end marks add up to the product of the ends."""
    return _ends_and_middle(use, "product-sum line", "product")


@each_mark("split pea", on="line")
def split_pea(use: Use) -> Clue:
    """The digits between two circles add up to a two-digit number made of the circles, in either order."""
    return _ends_and_middle(use, "split pea line", "digits")


def _arrow(use: Use, operation: Any, name: str) -> Clue:
    bulb = set(use.feature.cells[: use.feature.bulb])
    use.draft.explain(use.rule.relation, *(f for f in use.draft.features if f.bulb and set(f.cells) == bulb))
    if len(bulb) > 1 and "READ" not in use.rule.words:
        use.draft.assume("A pill is a number, read from left to right or downwards.")
    return Arrow(bulb=use.feature.bulb, operation=operation, **use.about(name))


@each_mark("arrow", on="arrow")
def arrow(use: Use) -> Clue:
    """The digits on the arrow add up to the number in its circle or pill."""
    return _arrow(use, "sum", "arrow")


@each_mark("average arrow", on="arrow", family="arrow")
def average_arrow(use: Use) -> Clue:
    """The digit in the circle is the mean of those on the arrow."""
    return _arrow(use, "mean", "average arrow")


@each_mark("product arrow", on="arrow", family="arrow")
def product_arrow(use: Use) -> Clue:
    """The digits on the arrow multiply to the number in its circle or pill."""
    return _arrow(use, "product", "product arrow")
