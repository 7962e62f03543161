"""Which clues read values and which read bare digits, in a puzzle where the two differ."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from cluegraph.clue import Clue
from cluegraph.clues.base import CellClue
from cluegraph.clues.cells import Contains, NoRepeats
from cluegraph.clues.cipher import ValuesDiffer
from cluegraph.clues.gathering import Gathered
from cluegraph.clues.lines import Between, Palindrome, Zipper
from cluegraph.clues.logic import OnDigits
from cluegraph.clues.outside import FirstDigit, Sandwich
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sets import HowMany
from cluegraph.clues.sums import Arrow, Total
from cluegraph.layers.values import AndAHalf
from cluegraph.targets import ANY, Among, Within, exactly
from converters.reading.catalogue.layers.rewrite import leaves, marks_of, rewritten, units_on
from converters.reading.draft import Draft, Unit
from converters.reading.rule import NotUnderstood

_REPEATING = re.compile(
    r"repeat\w* (digit|value)"
    r"|(digit|value)(?:(?!digit|value|may repeat|can repeat).)*?(?:not|no|non|never)\W.{0,14}repeat",
    re.I,
)


def _speaks_of(unit: Unit, word: str) -> bool:
    return word in unit.rule.words and word in unit.rule.sentence.lower()


def apply_values(draft: Draft, unit_size: int) -> None:
    """Clues read values, but for those outside a stated scope, and those that say "digit" where others say "value"."""
    scopes = [rule for rule in draft.says("worth") if rule.subject and rule.subject.noun in rule.words]
    reached = {feature for rule in scopes for feature in marks_of(draft, rule)}
    contrast = any(_speaks_of(unit, "value") for unit in draft.units if unit.features)
    for index, unit in enumerate(draft.units):
        if unit.clue.role in ("basic", "given") or unit.rule.relation == "modifiers":
            continue
        if all(isinstance(part, NoRepeats) for part in leaves(unit.clue)):
            draft.units[index] = unit._replace(clue=_repeats(unit))
            continue
        named = _speaks_of(unit, "value")
        if unit.rule.relation == "all given":  # A missing mark reads what the drawn ones do.
            drawn = units_on(draft, marks_of(draft, unit.rule))
            valued = not any(isinstance(other.clue, OnDigits) for other in drawn)
        elif scopes:
            valued = any(feature in reached for feature in unit.features) or (named and not _speaks_of(unit, "digit"))
        else:
            valued = named or not _speaks_of(unit, "digit") or not (contrast or _counts(unit))
        what = f"The {unit.features[0].group}" if unit.features else "The rules on the whole grid"
        if not named and not scopes and any(isinstance(part, CellClue) for part in leaves(unit.clue)):
            draft.assume(f"{what} read {'values' if valued else 'bare digits'}.")
        draft.units[index] = unit._replace(
            clue=rewritten(unit.clue, partial(_on_values, unit_size)) if valued else _on_digits(unit.clue)
        )
        _refuse_halves(draft.units[index].clue)


def _refuse_halves(clue: Clue) -> None:
    for part in leaves(clue.part if isinstance(clue, OnDigits) else clue):
        if isinstance(getattr(part, "target", None), AndAHalf):
            raise NotUnderstood(f"the {part.label} shows a half, which its cells cannot make")


def _counts(unit: Unit) -> bool:
    return isinstance(unit.clue, Gathered) or unit.rule.relation == "counting"


def _on_digits(clue: Clue) -> Clue:
    about = {name: getattr(clue, name) for name in ("cells", "name", "place", "role", "mark", "sentence")}
    return OnDigits(part=clue, **about)


def _repeats(unit: Unit) -> Clue:
    """A ban on repeats is about digits, unless its own sentence bans repeated values."""
    words, match = unit.rule.words, _REPEATING.search(unit.rule.sentence)
    of_values = (match[1] or match[2]).lower() == "value" if match else words & {"value", "digit"} == {"value"}
    if of_values and words & {"REPEAT", "NO_REPEATS", "SAME", "DIFFERENT"}:
        return rewritten(unit.clue, lambda part: ValuesDiffer(**vars(part)))
    return unit.clue


def _on_values(unit_size: int, clue: Clue) -> Clue:
    """The clue for values that are counted in parts of a whole."""
    if isinstance(clue, Contains | FirstDigit | Sandwich):
        raise NotUnderstood(f"it does not say which digits and which values the {clue.mark or 'rules'} read")
    if isinstance(clue, Total) and isinstance(clue.target, AndAHalf) and unit_size == 2:
        return replace(clue, target=exactly(2 * clue.target.whole + 1))
    if unit_size == 1 or not isinstance(clue, CellClue) or isinstance(clue, HowMany):
        return clue
    if isinstance(clue, Between | Palindrome | RegionSum | Zipper):
        return clue
    if isinstance(clue, Arrow) and clue.bulb == 1 and clue.operation == "sum":
        return clue
    if isinstance(clue, Total | Neighbours):
        measure = clue.measure if isinstance(clue, Neighbours) else "sum"
        ordered = measure == "rise" and clue.target in (Within(1), Within(0), Within(None, -1))
        if ordered or measure in ("ratio", "fraction") or clue.target is ANY:
            return clue
        if measure in ("sum", "difference") and isinstance(clue.target, Among):
            return replace(clue, target=exactly(*(number * unit_size for number in clue.target.values)))
    raise NotUnderstood(f"the {clue.mark or 'rules'} are not known for values with halves")
