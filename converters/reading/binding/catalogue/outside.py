"""Clues outside the grid."""

from __future__ import annotations

import re

from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains
from cluegraph.clues.logic import either, every
from cluegraph.clues.outside import NumberedRoom, Sandwich, Skyscraper, XSum
from cluegraph.clues.sums import Total
from cluegraph.targets import ANY
from converters.reading.binding.catalogue.entry import Use, each_mark
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood


@each_mark("little killer", on="slant", family="sum")
def little_killer(use: Use) -> Clue | None:
    """The clue is the sum of the diagonal that its arrow points along."""
    target = use.target()
    return None if target is ANY else Total(target=target, **use.about())


@each_mark("sandwich", on="outside")
def sandwich(use: Use) -> Clue:
    """The clue is the sum of the digits between the least and the greatest, or between two others: `sandwich 2, 8`."""
    digits = use.draft.board.digits
    crusts = [*use.rule.numbers, *(digit for listed in use.rule.values("SET") for digit in listed)] or [
        digits[0],
        digits[-1],
    ]
    if len(set(crusts)) != 2 or len(crusts) != 2:
        raise NotUnderstood("a sandwich has two crusts")
    return Sandwich(crusts=(crusts[0], crusts[1]), target=label_target(use.draft, use.label()), **use.about())


@each_mark("x-sum", on="outside")
def x_sum(use: Use) -> Clue:
    """The clue is the sum of the first X cells, where X is the first digit."""
    return XSum(target=use.target(), **use.about("X-sum"))


@each_mark("skyscraper", on="outside")
def skyscraper(use: Use) -> Clue:
    """The clue counts the digits that are greater than all before them."""
    return Skyscraper(target=use.target(), **use.about())


@each_mark("numbered room", on="outside")
def numbered_room(use: Use) -> Clue:
    """The clue is the digit in the Xth cell, where X is the first digit."""
    return NumberedRoom(target=use.target(), **use.about())


@each_mark("among first", on="outside")
def among_first(use: Use) -> Clue:
    """The digits of the clue are among the first so many: `among first 3`."""
    label = use.label()
    if not re.fullmatch(r"[0-9\s,]+", label):
        raise NotUnderstood(f'"{label[:20]}" is not a list of digits')
    cells = use.feature.cells[: next(iter(use.rule.numbers), 3)]
    return Contains(digits=tuple(map(int, re.findall(r"\d", label))), **use.about("outside clue", cells=cells))


@each_mark("sum of first", on="outside")
def sum_of_first(use: Use) -> Clue:
    """The clue is the sum of the first so many digits: `sum of first 3`."""
    cells = use.feature.cells[: next(iter(use.rule.numbers), 3)]
    return Total(target=label_target(use.draft, use.label()), **use.about("frame sum", cells=cells))


@each_mark("beside digit", on="outside")
def beside_digit(use: Use) -> Clue:
    """The clue is the sum of the digits next to this one in its row or column: `beside digit 9`."""
    cells, target = use.feature.cells, label_target(use.draft, use.label())
    digits = tuple(use.rule.numbers[:1] or use.draft.board.digits[-1:])
    options = (
        every(
            [
                Contains(cells=(cell,), digits=digits),
                Total(cells=cells[max(n - 1, 0) : n] + cells[n + 1 : n + 2], target=target),
            ]
        )
        for n, cell in enumerate(cells)
    )
    return either(options, **use.about(f"next to {digits[0]} sum"))
