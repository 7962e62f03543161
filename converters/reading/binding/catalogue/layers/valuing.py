"""Which clues read values and which read bare digits, in a puzzle where the two differ."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial

from cluegraph.clue import Clue
from cluegraph.clues.base import CellClue
from cluegraph.clues.cells import Contains, Each, NoRepeats, Tally
from cluegraph.clues.cipher import ValuesDiffer
from cluegraph.clues.gathering import Gathered
from cluegraph.clues.lines import Between, Palindrome, Rotation, SumStrings, Zipper
from cluegraph.clues.logic import OnDigits, every
from cluegraph.clues.outside import FirstDigit, Sandwich, Skyscraper, XSum
from cluegraph.clues.pairs import EvenSteps, Neighbours
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.sums import Arrow, Total
from cluegraph.graph import ClueGraph
from cluegraph.layers.values import AndAHalf, InParts
from cluegraph.model import Model
from cluegraph.targets import Among, Except, Fixed, Target, Within, exactly
from converters.reading.binding.catalogue.layers.rewrite import leaves, marks_of, rewritten, units_on
from converters.reading.binding.draft import Draft, Unit
from converters.reading.calls.rule import Cue, NotUnderstood

_MIXED: dict[str, Cue] = {"arrow": "digit in the bulb", "statement": "bare digit"}
"""How a sentence about values may also speak of a bare digit, by relation."""
_UNSCALED = (Between, Palindrome, RegionSum, Zipper, Skyscraper, HowMany, Marked, OnePiece, NoRepeats, ValuesDiffer)
"""Clues that mean the same whatever the values are counted in."""


def _speaks_of(unit: Unit, word: Cue) -> bool:
    return word in unit.rule.words and word in unit.rule.cues


def apply_values(draft: Draft, unit_size: int) -> None:
    """Clues read values, but for those outside a stated scope, and those that say "digit" where others say "value"."""
    scopes = [rule for rule in draft.says("worth", "values for") if rule.subject and not rule.values("FORMULA")]
    sums = any(rule.values("SUM") for rule in draft.says("values for"))
    reached = {feature for rule in scopes for feature in marks_of(draft, rule)}
    bare = {feature for rule in draft.says("digits for") for feature in marks_of(draft, rule)}
    if any("value" in r.words and "digit" not in r.words for r in draft.says("sudoku", "rows and columns")):
        raise NotUnderstood("it does not say whether values may repeat in a row")
    everywhere = any(rule.values("CLUE") for rule in draft.says("values for"))
    contrast = not everywhere and any(_speaks_of(unit, "value") for unit in draft.units if unit.features)
    for index, unit in enumerate(draft.units):
        if unit.clue.role in ("basic", "given") or unit.rule.relation.startswith("modifier"):
            continue
        if all(isinstance(part, NoRepeats) for part in leaves(unit.clue)):
            draft.units[index] = unit._replace(clue=_repeats(unit))
            continue
        named = _speaks_of(unit, "value")
        if unit.rule.relation == "all given":  # A missing mark reads what the drawn ones do.
            drawn = units_on(draft, marks_of(draft, unit.rule))
            valued = not any(isinstance(other.clue, OnDigits) for other in drawn)
        elif bare.intersection(unit.features):
            valued = False
        elif scopes:
            valued = any(feature in reached for feature in unit.features) or (named and not _speaks_of(unit, "digit"))
        else:
            valued = named or not _speaks_of(unit, "digit") or not (contrast or _counts(unit))
        if sums and valued and not named and not all(_adds(part) for part in leaves(unit.clue)):
            raise NotUnderstood("it gives values for sums, and does not say what the other clues read")
        what = f"The {unit.features[0].group}" if unit.features else "The rules on the whole grid"
        if not named and not scopes and any(isinstance(part, CellClue) for part in leaves(unit.clue)):
            draft.assume(f"{what} read {'values' if valued else 'bare digits'}.")
        draft.units[index] = unit._replace(
            clue=rewritten(unit.clue, partial(_on_values, draft, unit, unit_size)) if valued else _on_digits(unit.clue)
        )
        _refuse_halves(draft.units[index].clue)


def _refuse_halves(clue: Clue) -> None:
    for part in leaves(clue.part if isinstance(clue, OnDigits) else clue):
        if isinstance(getattr(part, "target", None), AndAHalf):
            raise NotUnderstood(f"the {part.label} shows a half, which its cells cannot make")


def _adds(clue: Clue) -> bool:
    summing = isinstance(clue, Total | RegionSum | Arrow | Zipper | SumStrings | Sandwich | XSum)
    return summing or (isinstance(clue, Neighbours) and clue.measure == "sum")


def _counts(unit: Unit) -> bool:
    """Whether the clue is about which digits cells hold, rather than about arithmetic."""
    holding = isinstance(unit.clue, Gathered | Contains) or (isinstance(unit.clue, Each) and not unit.clue.cells[1:])
    return holding or unit.rule.relation == "counting"


def _on_digits(clue: Clue) -> Clue:
    about = {name: getattr(clue, name) for name in ("cells", "name", "place", "role", "mark", "sentence")}
    return OnDigits(part=clue, **about)


def _repeats(unit: Unit) -> Clue:
    """A ban on repeats is about digits, unless its own sentence bans repeated values."""
    words, cues = unit.rule.words, unit.rule.cues
    of_values = "no repeated value" in cues or (
        "no repeated digit" not in cues and "value" in words and "digit" not in words
    )
    if "digits may repeat" in cues and "value" in words:
        of_values = True
    elif {"value", "digit", "OR"} <= words and "digit or value" in cues:
        return rewritten(unit.clue, lambda part: every([part, ValuesDiffer(**vars(part))], **vars(part)))
    if of_values and words & {"REPEAT", "NO_REPEATS", "SAME", "DIFFERENT", "TWICE", "OVERLAP"}:
        return rewritten(unit.clue, lambda part: ValuesDiffer(**vars(part)))
    return unit.clue


def _on_values(draft: Draft, unit: Unit, parts: int, clue: Clue) -> Clue:
    """The clue for values that are counted in parts of a whole, and that need not be digits."""
    both = _speaks_of(unit, "value") and "found by digit" in unit.rule.cues
    if isinstance(clue, Contains) and _speaks_of(unit, "value") and not _speaks_of(unit, "digit") and not clue.exact:
        return by_value(clue, parts)
    mixed = _speaks_of(unit, "value") and _MIXED.get(unit.rule.relation) in unit.rule.cues
    if mixed or isinstance(clue, Contains) or (isinstance(clue, FirstDigit | Sandwich) and not both):
        raise NotUnderstood(f"it does not say which digits and which values the {clue.mark or 'rules'} read")
    if isinstance(clue, Rotation) and parts == 1:
        return replace(clue, sorts=_widened(draft, clue))
    if isinstance(clue, Total) and isinstance(clue.target, AndAHalf) and parts % 2 == 0:
        return replace(clue, target=exactly(parts * clue.target.whole + parts // 2))
    if parts == 1 or isinstance(clue, _UNSCALED) or (isinstance(clue, EvenSteps) and clue.measure != "product"):
        return clue
    if isinstance(clue, Arrow) and clue.bulb == 1 and clue.operation != "product":
        return clue
    if isinstance(clue, SumStrings):
        return replace(clue, size=clue.size * parts)
    if isinstance(clue, Neighbours):
        ordered = clue.measure == "rise" and clue.target in (Within(1), Within(0), Within(None, -1))
        if ordered or clue.measure in ("ratio", "fraction"):
            return clue
    if isinstance(clue, Total | Each | Sandwich | XSum) or (isinstance(clue, Neighbours) and clue.measure != "product"):
        return replace(clue, target=_in_parts(clue.target, parts))
    raise NotUnderstood(f"the {clue.mark or 'rules'} are not known for values with fractions")


def by_value(clue: Contains, parts: int = 1) -> Clue:
    """A quadruple whose numbers are values."""
    wanted = Counter(clue.digits).items()
    tallies = (Tally(cells=clue.cells, sort=exactly(n * parts), target=Within(times)) for n, times in wanted)
    return every(tallies, cells=clue.cells, name=clue.name, place=clue.place, mark=clue.mark, sentence=clue.sentence)


def _in_parts(target: Target, parts: int) -> Target:
    if isinstance(target, Among):
        return exactly(*(number * parts for number in target.values))
    if isinstance(target, Except) and isinstance(barred := _in_parts(target.barred, parts), Fixed):
        return Except(barred)
    if isinstance(target, Within):
        return Within(*(None if end is None else end * parts for end in (target.least, target.most)))
    if isinstance(target, Fixed):
        raise NotUnderstood("it does not say of what sort a value with a fraction is")
    return InParts(target, parts)


def _widened(draft: Draft, clue: Rotation) -> tuple[frozenset[int], ...]:
    """Sorts that go by remainder hold values beyond the digits too. Others, such as low and high, do not say."""
    model, size = (
        Model(ClueGraph(draft.board, (), tuple(draft.layers), tuple(draft.unknowns.values()))),
        len(clue.sorts),
    )
    values = {number for cell in clue.cells for number in model.value(cell).domain}
    if values <= frozenset().union(*clue.sorts):
        return clue.sorts
    if any(len({number % size for number in sort}) != 1 for sort in clue.sorts):
        raise NotUnderstood(f"it does not say of what sort the values on the {clue.mark} are")
    return tuple(sort | {n for n in values if n % size == min(sort) % size} for sort in clue.sorts)
