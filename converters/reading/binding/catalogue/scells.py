"""S-cells, which hold more than one digit, and what other clues make of them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.base import Pattern
from cluegraph.clues.cells import Contains, Each, Given, NoRepeats, Tally
from cluegraph.clues.distance import NextOnLoop
from cluegraph.clues.lines import Zipper
from cluegraph.clues.logic import every
from cluegraph.clues.outside import Sandwich, Skyscraper
from cluegraph.clues.placed import OnTile
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.sums import Arrow, Product, Total
from cluegraph.clues.traits import SCell
from cluegraph.clues.words import WordsDistinct, WordsLimit, WordSum
from cluegraph.geometry import cell_name
from cluegraph.layer import Layer
from cluegraph.layers.scells import SCells
from cluegraph.targets import Among, Within, exactly
from converters.reading.binding.catalogue.basics import digits
from converters.reading.binding.catalogue.crossword import WORDS_TURN, layout_of
from converters.reading.binding.catalogue.entry import whole_grid
from converters.reading.binding.catalogue.layers.rewrite import leaves, marks_of
from converters.reading.binding.catalogue.layers.valuing import by_value
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.ground import later
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.crossword.layout import DIRECTIONS, stretches

_DECLARING = ("s-cells", "s-cells per house", "s-cells per word")
_WORTHS = {
    "SUM": "sum",
    "PRODUCT": "product",
    "DIFFER": "difference",
    "MORE": "larger",
    "LESS": "smaller",
    "AVERAGE": "mean",
}
_ABOUT_DIGITS = (Given, NoRepeats, WordsDistinct, WordsLimit, HowMany, Marked, OnePiece, NextOnLoop, OnTile)
_ADDING = (Total, WordSum, RegionSum, Sandwich, Zipper)
_ABOUT_VALUES = (Pattern, Each, Tally, Product, Skyscraper, Arrow)
_COUNTS = {2: "two", 3: "three"}


def _declare(draft: Draft, rule: Rule) -> None:
    """Add the layer, if no other rule has."""
    digits(draft, rule._replace(args=tuple(token for token in rule.args if token.symbol == "RANGE")))
    if any(isinstance(layer, SCells) for layer in draft.layers):
        return
    sizes = {size for other in draft.says(*_DECLARING[:2]) for size in other.numbers} or {2}
    if len(sizes) > 1 or not sizes <= _COUNTS.keys():
        raise NotUnderstood("an S-cell must hold two digits, or three")
    if not draft.sudoku and "layout" not in draft.facts:
        raise NotUnderstood("S-cells are known only in sudoku and kakuro")
    (size,), worths = sizes, _worths(draft)
    draft.layers.insert(0, SCells(size=size, worth=min(worths, default="sum")))
    if draft.sudoku and not any(other.values("RANGE", "SET") for other in draft.rules if other.subject is None):
        most = draft.board.rows + size - 2
        draft.board = replace(draft.board, digits=tuple(range(most + 1)))
        draft.assume(f"The digits are 0 to {most}.")
    draft.answer_note = f"For the answer check, enter the {_COUNTS[size]} digits of a cell in ascending order."
    later(draft, rule, WORDS_TURN + 1, lambda: _settle(draft))


def _worths(draft: Draft) -> set[str]:
    return {worth for rule in draft.says("s-cell value") for symbol, worth in _WORTHS.items() if rule.values(symbol)}


@whole_grid("s-cells", "setup")
def s_cells(draft: Draft, rule: Rule) -> None:
    """Some cells hold two different digits, or with `s-cells 3` three. In a sudoku, one in each row, column and box."""
    _declare(draft, rule)


@whole_grid("s-cells per house", "setup")
def per_house(draft: Draft, rule: Rule) -> None:
    """Each row, column and box of a sudoku has one S-cell, and so every digit once."""
    if not draft.sudoku:
        raise NotUnderstood("the puzzle is not a sudoku")
    _declare(draft, rule)


@whole_grid("s-cells per word", "setup")
def per_word(draft: Draft, rule: Rule) -> None:
    """How many S-cells each word of a kakuro has: `s-cells per word at most 1`."""
    layout_of(draft)
    target, longest = rule.target, max(draft.board.rows, draft.board.cols)
    allowed = [n for n in range(longest + 1) if target and target.allows(n)]
    if not allowed or allowed[-1] - allowed[0] >= len(allowed):
        raise NotUnderstood("it needs a number of S-cells, or a bound")
    _declare(draft, rule)
    limits = draft.facts.setdefault("s-cells per word", [])
    if allowed not in limits:
        limits.append(allowed)
        for direction in DIRECTIONS:
            for cells in stretches(draft.board, direction):
                name = f"S-cells {direction} from {cell_name(cells[0])}"
                clue = WordsLimit(
                    cells=cells, trait=SCell(), fewest=allowed[0], most=allowed[-1], name=name, place="", role="basic"
                )
                draft.add(rule, clue)


@whole_grid("s-cell value")
def value(draft: Draft, rule: Rule) -> None:
    """An S-cell's value: the `sum`, `product`, `difference` or `average` of its digits, `larger`, `smaller`."""
    layer = next((layer for layer in draft.layers if isinstance(layer, SCells)), None)
    if layer is None:
        raise NotUnderstood("no rule says that there are S-cells")
    if len(_worths(draft)) != 1 or (layer.worth in ("difference", "mean") and layer.size > 2):
        raise NotUnderstood("the rules must give S-cells one value")


def _settle(draft: Draft) -> None:
    if draft.sudoku:
        _fill_houses(draft)
    halves = _worths(draft) == {"mean"}
    if halves and any(type(layer).value is not Layer.value for layer in draft.layers[1:]):
        draft.unread("the S-cells", "no rule says how their averages combine with other changes of value")
    for index, unit in enumerate(draft.units):
        if unit.rule.relation == "quadruple" and "value" in unit.rule.cues and isinstance(unit.clue, Contains):
            unit = draft.units[index] = unit._replace(clue=by_value(unit.clue))
        if halves:
            draft.units[index] = unit._replace(clue=_in_halves(unit.clue))
        if not all(_is_clear(draft, unit, leaf) and (not halves or _halvable(leaf)) for leaf in leaves(unit.clue)):
            what = unit.features[0].group if unit.features else f"{unit.rule.relation} rule"
            draft.unread(f"S-cells and the {what}", "no rule says what an S-cell counts as there")
    if any(isinstance(unit.clue, Given) for unit in draft.units):
        draft.assume("A given digit is the only digit in its cell.")


def _fill_houses(draft: Draft) -> None:
    board = draft.board
    size = next(layer.size for layer in draft.layers if isinstance(layer, SCells))
    houses = [unit for unit in draft.units if unit.clue.role == "basic" and isinstance(unit.clue, NoRepeats)]
    if any(len(unit.clue.cells) + size - 1 != len(board.digits) for unit in houses):
        draft.unread("the S-cells", f"one in each row, column and box does not make {len(board.digits)} digits")
        return
    if not draft.says("s-cells per house"):
        draft.assume("Each row, column and box has one S-cell.")
    for rule, _, house in houses:
        one = HowMany(cells=house.cells, trait=SCell(), target=exactly(1))
        full = Contains(cells=house.cells, digits=board.digits)
        draft.add(rule, every([one, full], name=f"one S-cell in {house.name}", place="", role="basic"))


def _halvable(clue: Clue) -> bool:
    """Whether the clue keeps its sense when values are counted in halves, once `_in_halves` has doubled its target."""
    if isinstance(clue, Total | WordSum | Sandwich):
        return isinstance(clue.target, Among) or clue.target == Within()
    if isinstance(clue, Arrow):
        return clue.operation != "product"
    return isinstance(clue, (*_ABOUT_DIGITS, Contains, RegionSum, Zipper))


def _in_halves(clue: Clue) -> Clue:
    changes: dict[str, Any] = {}
    if isinstance(clue, Total | WordSum | Sandwich) and isinstance(clue.target, Among):
        changes["target"] = exactly(*(2 * number for number in clue.target.values))
    if parts := getattr(clue, "parts", ()):
        changes["parts"] = tuple(map(_in_halves, parts))
    return replace(clue, **changes)


def _in_scope(draft: Draft, unit: Unit) -> bool:
    """Whether the rule on an S-cell's value names the clue's marks."""
    scopes = [rule for rule in draft.says("s-cell value") if rule.subject and rule.subject.noun in rule.words]
    return any(feature in marks_of(draft, rule) for rule in scopes for feature in unit.features)


def _is_clear(draft: Draft, unit: Unit, clue: Clue) -> bool:
    """Whether the rules, or else custom, settle what this clue makes of an S-cell."""
    stated = draft.says("s-cell value")
    if isinstance(clue, Contains):
        return unit.rule.relation in ("sudoku", "quadruple", "extra region")
    if isinstance(clue, _ABOUT_DIGITS):
        return True
    if isinstance(clue, Arrow) and clue.bulb > 1:
        return False
    if isinstance(clue, _ADDING) or (isinstance(clue, Arrow) and clue.operation == "sum"):
        if not stated:
            draft.assume("An S-cell adds all its digits to a sum.")
        scoped = all(rule.subject and rule.subject.noun in rule.words for rule in stated)
        return (
            not (stated and scoped) or _worths(draft) == {"sum"} or _in_scope(draft, unit) or "value" in unit.rule.cues
        )
    for_all = any(rule.values("RULES", "CLUE") for rule in stated) or _in_scope(draft, unit)
    return isinstance(clue, _ABOUT_VALUES) and bool(stated) and (for_all or "value" in unit.rule.cues)
