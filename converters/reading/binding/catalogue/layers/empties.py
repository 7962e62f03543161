"""What an empty cell means to a clue."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cluegraph.clue import Clue
from cluegraph.clues.base import Blank, CellClue
from cluegraph.clues.cells import Each
from cluegraph.clues.ends import EndsSum
from cluegraph.clues.gapped import GappedNeighbours, GappedRenban, XDigitsSum
from cluegraph.clues.lines import Between, Lockout, Renban, Rotation, SumStrings
from cluegraph.clues.logic import AllOf
from cluegraph.clues.outside import NumberedRoom, XSum
from cluegraph.clues.pairs import Neighbours
from cluegraph.geometry import Cell
from cluegraph.targets import ANY
from converters.reading.binding.catalogue.entry import Use, all_marks, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import leaves, marks_of, rewritten, units_on
from converters.reading.binding.draft import Draft, Unit
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_MEANINGS: dict[str, Blank] = {"skip empty": "skip", "empty is 0": "zero", "no empty": "fail"}
_SAID = {"skip": "skip empty cells", "fail": "need a digit in every cell", "zero": "count an empty cell as 0"}


def least_stated(rule: Rule) -> int:
    """The least that a rule allows, whether it says "at least 2" or that "fewer than 2" is wrong."""
    for bound in rule.values("BOUND"):
        if (bound.most is not None) != ("WRONG" in rule.words):
            raise NotUnderstood("it gives no least number")
        return int(bound.least if bound.most is None else bound.most + 1)
    return next(iter(rule.numbers), 1)


def _need_empties(draft: Draft, rule: Rule) -> None:
    if not draft.facts.get("empty cells"):
        raise NotUnderstood("no rule leaves cells empty")
    if any(rule.numbers):
        raise NotUnderstood("an empty cell can count only as 0")


@whole_grid("skip empty")
def skip_empty(draft: Draft, rule: Rule) -> None:
    """These marks, or all, pass over empty cells."""
    _need_empties(draft, rule)


@whole_grid("may be empty")
def may_be_empty(draft: Draft, rule: Rule) -> None:
    """These marks can be true with empty cells on them."""
    _need_empties(draft, rule)


@whole_grid("empty is 0")
def empty_is_zero(draft: Draft, rule: Rule) -> None:
    """To these marks, or to all, an empty cell has the value 0."""
    _need_empties(draft, rule)


@whole_grid("empty adds 0")
def empty_adds_zero(draft: Draft, rule: Rule) -> None:
    """An empty cell adds 0 to a sum, as it does by default."""
    _need_empties(draft, rule)


@whole_grid("no empty")
def no_empty(draft: Draft, rule: Rule) -> None:
    """An empty cell on one of these marks makes it false."""
    if "OR" in rule.words and not rule.words & {"WRONG", "NOT"}:
        raise NotUnderstood("it does not say whether an empty cell makes the clue true or false")


@whole_grid("type 0")
def type_zero(draft: Draft, rule: Rule) -> None:
    """The answer check wants a 0 in each empty cell."""
    _need_empties(draft, rule)
    draft.empty_as = 0


@all_marks("least digits", on="line thermo arrow cage slant diagonal", stage="grid", aside=True)
def least_digits(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Each mark has at least this many digits on it: `least digits 2`."""
    for feature in features:
        about = Use(draft, rule, feature).about(feature.kind, cells=feature.cells[feature.bulb :])
        if units_on(draft, [feature]):
            draft.add(rule, Each(target=ANY, least=least_stated(rule), **about), feature)


def settle_empties(draft: Draft) -> None:
    """Give each clue the meaning that its own marks' rules state, else the general one, else its usual one."""
    stated: dict[Feature | None, Rule] = {}
    for rule in draft.says(*_MEANINGS):
        for key in _reach(draft, rule):
            if stated.setdefault(key, rule).relation != rule.relation:
                raise NotUnderstood("the rules disagree about what an empty cell means to a clue")
    allowed = {feature for rule in draft.says("may be empty") for feature in marks_of(draft, rule)}
    for index, unit in enumerate(draft.units):
        usual = next((part.blank for part in leaves(unit.clue) if isinstance(part, CellClue)), None)
        if usual is None or unit.rule.relation == "least digits":
            continue
        feature = next(iter(unit.features), None)
        source = (stated.get(feature) if feature else None) or _general(draft, stated.get(None), unit, usual)
        blank = _MEANINGS[source.relation] if source else usual
        if feature in allowed and blank == "fail" and not source:
            raise NotUnderstood(f"nothing says what an empty cell means to the {feature.group if feature else ''}")
        if not source and feature not in allowed and not isinstance(unit.clue, XSum):
            draft.assume(f"The {feature.group if feature else 'rules on the whole grid'} {_SAID[blank]}.")
        clue = rewritten(unit.clue, partial(_with_blank, blank)) if blank != usual else unit.clue
        if feature and blank == "skip":
            clue = rewritten(_skipping(feature, clue), _gapped)
        if isinstance(clue, NumberedRoom):
            raise NotUnderstood("nothing says whether a numbered room counts empty cells")
        if isinstance(clue, XSum) and blank == "skip":
            clue = _x_sum(draft, unit.rule, clue, source)
        draft.units[index] = unit._replace(clue=clue)


def _reach(draft: Draft, rule: Rule) -> Sequence[Feature | None]:
    """A rule that names no marks is about those of its paragraph, if other paragraphs have marks of their own.

    "These clues are false if a cell is empty" is about the sentence before it.
    """
    if rule.subject:
        return marks_of(draft, rule)
    marked = [unit for unit in draft.units if unit.features]
    near = [unit for unit in marked if unit.rule.paragraph == rule.paragraph]
    general = "CLUE" in rule.words and bool(rule.words & {"each", "all"})
    general |= any(other.paragraph == rule.paragraph for other in draft.says("placed boxes"))
    if rule.relation == "no empty" and near and not (rule.words & {"each", "all"}):
        before = [other.sentence for other in draft.rules[: draft.rules.index(rule)] if other.subject]
        near = [unit for unit in near if unit.rule.sentence in before[-1:]] or near
    elif general or len(near) in (0, len(marked)):
        return [None]
    return [feature for unit in near for feature in unit.features]


def _general(draft: Draft, rule: Rule | None, unit: Unit, usual: Blank) -> Rule | None:
    """The rule about all clues, if it reaches this one. A value of 0 is nothing to a clue that speaks of digits."""
    if rule is None or (rule.relation == "skip empty" and usual == "fail"):
        return None
    if rule.relation == "no empty" and not unit.features:
        return None
    valued = "value" in rule.words and any("value" in other.rule.words for other in draft.units)
    return None if valued and "digit" in unit.rule.words and "value" not in unit.rule.words else rule


def _skipping(feature: Feature, clue: Clue) -> Clue:
    """The ends of a line that has them need digits; a line cut into short runs must know which digit comes next."""
    parts = list(leaves(clue))
    if feature.kind not in ("line", "thermo") or not isinstance(clue, AllOf):
        return clue
    if all(isinstance(part, Between | Lockout | EndsSum) for part in parts):
        ends = tuple(part.cells[end] for part in parts for end in (0, -1))
        return replace(clue, parts=(*parts, Each(cells=ends, target=ANY, blank="fail")))
    if all(isinstance(part, Neighbours | Rotation) for part in parts) and len(feature.links) < len(feature.cells):
        return replace(clue, parts=tuple(replace(parts[0], cells=way) for way in _ways(feature)))
    raise NotUnderstood(f"the {feature.group} cannot pass over empty cells")


def _ways(feature: Feature) -> Iterator[tuple[Cell, ...]]:
    """Every way from end to end of a line that branches and has no ring; on a thermometer, from a bulb."""
    links = [*feature.links, *((b, a) for a, b in feature.links if feature.kind == "line")]
    starts = [cell for cell in feature.cells if sum(cell == b for _, b in links) == (feature.kind == "line")]
    ways: list[tuple[Cell, ...]] = [(cell,) for cell in starts]
    while ways:
        way = ways.pop()
        onward = [(*way, b) for a, b in links if a == way[-1] and b not in way]
        ways += onward
        if not onward and (feature.kind == "thermo" or way[0] < way[-1]):
            yield way


def _with_blank(blank: Blank, clue: Clue) -> Clue:
    return replace(clue, blank=blank) if isinstance(clue, CellClue) else clue


def _x_sum(draft: Draft, rule: Rule, clue: XSum, skipping: Rule | None) -> Clue:
    """The X things are cells if the rule calls them so, and otherwise digits."""
    if "x cells" in rule.cues:
        return clue
    if not skipping and "x digits" not in rule.cues:
        draft.assume("An X-sum counts empty cells among its X cells.")
        return clue
    return XDigitsSum(**vars(clue))


def _gapped(clue: Clue) -> Clue:
    """The same clue in the form that solves fastest. To a string of sums, a skipped cell is a 0."""
    if type(clue) is Neighbours and clue.cells[2:]:
        return GappedNeighbours(**vars(clue))
    if type(clue) is Renban:
        return GappedRenban(**vars(clue))
    return replace(clue, blank="zero") if isinstance(clue, SumStrings) else clue
