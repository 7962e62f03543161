"""Rules on the digits of the drawn line as a whole, in each box, or on each segment that box borders cut from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations
from math import prod
from typing import NamedTuple

from cluegraph.clue import Clue
from cluegraph.clues.chosen import Added, DigitsPresent, exponent
from cluegraph.clues.course import InStretch
from cluegraph.clues.gathering import CountingAmong
from cluegraph.clues.logic import either, every
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.traits import Holding, Trait
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.solution import Solution
from cluegraph.targets import Among, Spelled, Target, Within, exactly
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import clues_for
from converters.reading.binding.catalogue.paths.meaning import amount, boxes, drawn_line, each_path, one_path
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule, Subject, Token
from converters.reading.marks.feature import Feature

_LARGEST_BOX = 12
_PRIMES = (2, 3, 5, 7, 11)


class Part(NamedTuple):
    """Cells of the line that may be one part of it."""

    cells: tuple[Cell, ...]
    trait: Trait
    path: str
    """Which of several paths it belongs to, as a suffix for names."""
    unless: tuple[Clue, ...] = ()
    """Any of these says that there is no such part."""


def scope(draft: Draft, rule: Rule) -> tuple[str, Rule]:
    """`SEGMENT`, `BOX`, `BORDER` or nothing, from the first argument, and the rule without it."""
    if not rule.args or rule.args[0].symbol not in ("SEGMENT", "BOX", "BORDER"):
        return "", rule
    if rule.args[0].symbol == "SEGMENT" and not draft.says("loop segments", "loop region sum"):
        raise NotUnderstood("no rule says what the segments are")
    if max(map(len, boxes(draft))) > _LARGEST_BOX:
        raise NotUnderstood("the boxes are too large")
    return rule.args[0].symbol, rule._replace(args=rule.args[1:])


def parts(draft: Draft, within: str) -> Iterator[Part]:
    if within == "BORDER":
        raise NotUnderstood("only a rule on neighbours can hold across box borders")
    paths = each_path(draft)
    for number, on in enumerate(paths, 1):
        path = f" of path {number}" if len(paths) > 1 else ""
        if not within:
            yield Part(draft.board.cells, on, path)
        for box in draft.board.boxes if within == "BOX" else ():
            yield Part(box, on, path, (Marked(cells=box, trait=~on),))
        for box in draft.board.boxes if within == "SEGMENT" else ():
            for place, first in enumerate(box):
                joined = InStretch(first, box)
                earlier = (Marked(cells=(cell,), trait=joined) for cell in box[:place])
                yield Part(box[place:], joined, path, (Marked(cells=(first,), trait=~on), *earlier))


Ask = Callable[[Draft, Rule, Part], Clue]


def _of_each(draft: Draft, rule: Rule, ask: Ask) -> Clue:
    within, rule = scope(draft, rule)
    if (
        not within
        and rule.relation == "loop same parity"
        and any(r.values("BORDER") for r in draft.says("loop parity"))
    ):
        within = "SEGMENT"
    asked = ((part, ask(draft, rule, part)) for part in parts(draft, within))
    return every((either([*part.unless, clue]) if part.unless else clue for part, clue in asked), **as_rule(rule))


def _on_parts(name: str, family: str = "") -> Callable[[Ask], Ask]:
    def declare(ask: Ask) -> Ask:
        def clue(draft: Draft, rule: Rule) -> Clue:
            return _of_each(draft, rule, ask)

        clue.__doc__ = ask.__doc__
        whole_grid(name, family=family)(clue)
        return ask

    return declare


def _unknown(draft: Draft, name: str, most: int) -> Target:
    draft.unknowns[name] = Unknown(name, tuple(range(most + 1)))
    return Spelled((name,))


def plain_digits(draft: Draft) -> None:
    if draft.says("worth", "modifiers", "s-cells") or draft.facts.get("empty cells"):
        raise NotUnderstood("it needs plain digits, one in each cell")


@whole_grid("loop segments")
def loop_segments(draft: Draft, rule: Rule) -> None:
    """Box borders cut the loop or path into segments. A `loop` rule with the argument `segment` is about each."""
    drawn_line(draft)
    boxes(draft)


@_on_parts("loop length")
def loop_length(draft: Draft, rule: Rule, part: Part) -> Clue:
    """The loop or path has so many cells, or each `segment` of it has: `loop length segment at least 2`."""
    return HowMany(cells=part.cells, trait=part.trait, target=amount(rule))


@_on_parts("loop sum")
def loop_sum(draft: Draft, rule: Rule, part: Part) -> Clue:
    """The digits of the loop or path have such a sum, or those of each `segment`, or those in each `box`."""
    return Added(cells=part.cells, trait=part.trait, target=amount(rule))


@_on_parts("loop same sum", family="loop region sum")
def loop_same_sum(draft: Draft, rule: Rule, part: Part) -> Clue:
    """Each `segment` of the loop or path has one sum, or its digits in each `box` have."""
    plain_digits(draft)
    if not part.unless:
        raise NotUnderstood("it does not say which parts have the same sum")
    target = _unknown(draft, f"segment sum{part.path}", sum(draft.board.digits))
    return Added(cells=part.cells, trait=part.trait, target=target)


@whole_grid("loop region sum")
def loop_region_sum(draft: Draft, rule: Rule) -> Clue:
    """Box borders cut the loop or path into segments that all have one sum."""
    said = [other for other in draft.rules if "loop region sum" in other.relation or other.relation == "loop segments"]
    if any(other.implied or not other.words & {"BOX"} or other.words & {"SEGMENT", "BORDER"} for other in said):
        return _of_each(draft, rule._replace(args=(Token("SEGMENT"),)), loop_same_sum)
    draft.assume("All the digits of the line in one box are added up, however often it enters.")
    return _of_each(draft, rule._replace(args=(Token("BOX"),)), loop_same_sum)


@whole_grid("loop box sums")
def loop_box_sums(draft: Draft, rule: Rule) -> Clue:
    """The segments of the loop or path that are in one box have one sum."""
    one_path(draft)

    def ask(draft: Draft, rule: Rule, part: Part) -> Clue:
        return loop_same_sum(draft, rule, part._replace(path=f" in box {draft.board.box_of[part.cells[0]] + 1}"))

    return _of_each(draft, rule._replace(args=(Token("SEGMENT"),)), ask)


def _primes(draft: Draft) -> dict[int, int]:
    """How often each prime divides the product of all the digits."""
    plain_digits(draft)
    digits = draft.board.digits
    if not 0 < digits[0] <= digits[-1] <= _LARGEST_BOX:
        raise NotUnderstood(f"it needs digits from 1 to {_LARGEST_BOX}")
    return {prime: times for prime in _PRIMES if (times := exponent(prod(digits), prime))}


@_on_parts("loop product")
def loop_product(draft: Draft, rule: Rule, part: Part) -> Clue:
    """The digits of the loop or path have this product, or those of each `segment`."""
    target = amount(rule)
    number = min(target.values) if isinstance(target, Among) and len(target.values) == 1 else 0
    powers = {prime: exponent(number, prime) for prime in _primes(draft)}
    if prod(prime**times for prime, times in powers.items()) != number:
        raise NotUnderstood("it needs one product that the digits can make")
    return every(Added(cells=part.cells, trait=part.trait, prime=p, target=exactly(n)) for p, n in powers.items())


@_on_parts("loop same product")
def loop_same_product(draft: Draft, rule: Rule, part: Part) -> Clue:
    """Each `segment` of the loop or path has one product."""
    if not part.unless:
        raise NotUnderstood("it does not say which parts have the same product")
    names = {p: _unknown(draft, f"factors {p} in a segment{part.path}", most) for p, most in _primes(draft).items()}
    return every(Added(cells=part.cells, trait=part.trait, prime=p, target=target) for p, target in names.items())


@_on_parts("loop no repeats")
def loop_no_repeats(draft: Draft, rule: Rule, part: Part) -> Clue:
    """No digit is on the loop or path twice."""
    digits = draft.board.digits if not part.unless else ()
    return every(HowMany(cells=part.cells, trait=part.trait & Holding(d), target=Within(0, 1)) for d in digits)


@_on_parts("loop each digit once")
def loop_each_digit_once(draft: Draft, rule: Rule, part: Part) -> Clue:
    """Every digit is on the loop or path just once."""
    if set(rule.values("RANGE")) - {draft.board.digits}:
        raise NotUnderstood("it names other digits than those of the puzzle")
    return every(
        HowMany(cells=part.cells, trait=part.trait & Holding(d), target=exactly(1)) for d in draft.board.digits
    )


@_on_parts("loop counting")
def loop_counting(draft: Draft, rule: Rule, part: Part) -> Clue:
    """A digit on the loop or path says how often it is on it."""
    return CountingAmong(cells=part.cells, trait=part.trait)


@_on_parts("loop own length")
def loop_own_length(draft: Draft, rule: Rule, part: Part) -> Clue:
    """Each `segment` of the loop or path, or its part in each `box`, has the digit that is its number of cells."""
    return either(
        every(
            HowMany(cells=part.cells, trait=trait, target=target)
            for trait, target in ((part.trait, exactly(digit)), (part.trait & Holding(digit), Within(1)))
        )
        for digit in draft.board.digits
    )


def _as_set(relation: str, distinct: bool) -> None:
    """Declare a rule of lines that only asks which digits there are."""

    def clue(draft: Draft, rule: Rule) -> Clue:
        plain_digits(draft)
        sets = _passing_sets(draft, scope(draft, rule)[1]._replace(relation=relation, subject=Subject("LINE")))

        def ask(draft: Draft, rule: Rule, part: Part) -> Clue:
            present = DigitsPresent(cells=part.cells, trait=part.trait, sets=sets)
            return every([present, loop_no_repeats(draft, rule, part)]) if distinct else present

        return _of_each(draft, rule, ask)

    clue.__doc__ = f"The loop or path follows the rule `{relation}` for lines, or each `segment` of it does."
    whole_grid(f"loop {relation}")(clue)


def _passing_sets(draft: Draft, rule: Rule) -> frozenset[frozenset[int]]:
    board, found = draft.board, set()
    if len(board.digits) > _LARGEST_BOX:
        raise NotUnderstood("there are too many digits")
    graph = ClueGraph(board)
    for size in range(1, len(board.digits) + 1):
        cells = board.cells[:size]
        clues = clues_for(draft, [rule], Feature("line", cells))
        for digits in combinations(board.digits, size):
            filled = Solution(graph, {("digit", cell): digit for cell, digit in zip(cells, digits, strict=True)})
            if all(clue.holds(filled) for clue in clues):
                found.add(frozenset(digits))
    return frozenset(found)


for _relation in ("renban", "nabner", "same parity", "one remainder", "each"):
    _as_set(_relation, distinct=_relation in ("renban", "nabner"))
