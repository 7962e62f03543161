"""Small sums that a mark sets for its two or four cells, and numbers of two digits."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from math import gcd

from cluegraph.clue import Clue
from cluegraph.clues import formula as f
from cluegraph.clues.cells import Each
from cluegraph.clues.formula import Stated
from cluegraph.clues.logic import either, every
from cluegraph.geometry import Cell
from cluegraph.targets import exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, each_mark, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature


def _allowing(use: Use, a: Cell, b: Cell, allows: Callable[[int, int], bool]) -> Clue:
    """The two cells hold one of the pairs of digits that are allowed."""
    if use.draft.layers or use.draft.unknowns:
        raise NotUnderstood("it is only known for plain digits")
    digits = use.draft.board.digits
    partners = {x: [y for y in digits if allows(x, y)] for x in digits}
    options = (
        every([Each(cells=(a,), target=exactly(x)), Each(cells=(b,), target=exactly(*own))])
        for x, own in partners.items()
        if own
    )
    return either(options, cells=(a, b))


def _by_number(name: str, allows: Callable[[int, int, int], bool], meaning: str) -> None:
    """Declare a relation between the number of a mark and its two digits, in reading order."""

    def clue(use: Use) -> Clue:
        label = use.label() or "".join(map(str, use.rule.numbers[:1]))
        if not label.isdecimal():
            raise NotUnderstood(f"one of the {use.feature.group} has no number")
        a, b = sorted(use.feature.cells)
        return every([_allowing(use, a, b, lambda x, y: allows(int(label[:9]), x, y))], **use.about())

    clue.__doc__ = meaning
    each_mark(name, on="edge")(clue)


def _difference_or_ratio(number: int, a: int, b: int) -> bool:
    return abs(a - b) == number or max(a, b) == number * min(a, b)


_by_number("smaller", lambda n, a, b: n == min(a, b), "The number on the mark is the smaller of the two digits.")
_by_number(
    "difference or ratio", _difference_or_ratio, "The number is the difference of the two digits, or their ratio."
)
_by_number(
    "any operation",
    lambda n, a, b: n in (a + b, a * b) or _difference_or_ratio(n, a, b),
    "The number on the mark, or a stated one, is the sum, difference, product or ratio of the two digits.",
)
_by_number(
    "remainder",
    lambda n, a, b: min(a, b) > 0 and max(a, b) % min(a, b) == n,
    "The number is what is left when the greater digit is divided by the smaller.",
)
_by_number("product units", lambda n, a, b: a * b % 10 == n, "The product of the two digits ends in the number.")
_by_number("product tens", lambda n, a, b: a * b // 10 == n, "The number is the tens digit of the two digits' product.")
_by_number(
    "two-digit multiple",
    lambda n, a, b: n > 0 and (10 * a + b) % n == 0,
    "The two digits, read from left to right or downwards, are a multiple of the number.",
)


@each_mark("coprime", on="line edge")
def coprime(use: Use) -> Clue:
    """Neighbours have no common factor but 1."""
    links = use.feature.links or pairwise(use.feature.cells)
    return every((_allowing(use, a, b, lambda x, y: gcd(x, y) == 1) for a, b in links), **use.about())


@each_mark("consecutive pairs", on="corner")
def consecutive_pairs(use: Use) -> Clue:
    """So many of the six pairs among the four digits are consecutive: `consecutive pairs at least 2`."""
    if use.rule.target is None:
        raise NotUnderstood("it needs a number")
    gaps = (f.combined("difference", f.value_of(a), f.value_of(b)) for a, b in combinations(use.feature.cells, 2))
    count = f.counted(f.meets(gap, exactly(1)) for gap in gaps)
    return Stated(formula=f.meets(count, use.rule.target), **use.about("consecutive quad"))


@each_mark("two-digit thermo", on="thermo", family="thermo")
def two_digit_thermo(use: Use) -> Clue:
    """From the bulb, each two cells make a number, tens first, and those numbers increase."""
    cells = use.path()["cells"]
    if len(cells) % 2 or use.draft.board.digits[-1] > 9:
        raise NotUnderstood("a thermometer does not divide into numbers of two digits")
    halves = zip(cells[::2], cells[1::2], strict=True)
    numbers = [f.added([f.scaled(f.value_of(tens), 10), f.value_of(units)]) for tens, units in halves]
    return Stated(formula=f.all_true(f.below(a, b) for a, b in pairwise(numbers)), **use.about("thermometer"))


@whole_grid("candidates", "marks")
def candidates(draft: Draft, rule: Rule) -> None:
    """A cell with small digits written in it holds one of them."""
    listed_digits(draft, rule, [feature for feature in draft.features if feature.kind == "text"])


@all_marks("listed digits", on="text")
def listed_digits(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The same as `candidates`, for some of the texts in cells."""
    texts = defaultdict(list)
    for feature in features:
        texts[feature.cells].append(feature)
    if not texts:
        raise NotUnderstood("no cell has small digits")
    for own in texts.values():
        written = " ".join(feature.label for feature in own)
        listed = list(map(int, re.findall(r"\d{1,9}" if draft.board.digits[-1] > 9 else r"\d", written)))
        if not re.fullmatch(r"[0-9\s,]+", written) or max(listed, default=0) > max(9, *draft.board.digits):
            raise NotUnderstood(f'"{written[:20]}" is not a list of digits')
        target = exactly(*listed)
        draft.add(rule, Each(target=target, blank="fail", **Use(draft, rule, own[0]).about()), *own)
        draft.labels_read.update(own)
