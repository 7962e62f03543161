"""Rules about other rules: what holds for all the clues of each type, and marks that obey another type's rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from cluegraph.clue import Clue
from cluegraph.clues.cells import NoRepeats, SelfCounting
from cluegraph.clues.cipher import AmongFirst
from cluegraph.clues.logic import every
from cluegraph.clues.sets import HowMany
from cluegraph.clues.traits import Holding
from cluegraph.geometry import Cell, components
from cluegraph.targets import Within
from converters.reading.binding.catalogue import lookup
from converters.reading.binding.catalogue.entry import all_marks, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import ALTERNATIVES, clues_for, redrawn
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

Lot = tuple[str, list[Feature]]


def _lots(draft: Draft, rule: Rule) -> Iterator[Lot]:
    """The marks of each type, with the relation that they show. "Above" and "below" leave out the other types."""
    order = list(dict.fromkeys(other.sentence for other in draft.rules))
    here, lots = order.index(rule.sentence), defaultdict(list)
    above, below = rule.values("ABOVE"), rule.values("BELOW") or "following" in rule.cues
    lines = rule.subject and rule.subject.noun in rule.words
    kinds = {"line"} if lines else {feature.kind for feature in draft.features} - {"diagonal"}
    seen: set[Feature] = set()
    for unit in sorted(draft.units, key=lambda unit: unit.rule.relation == "no repeats"):
        place = order.index(unit.rule.sentence) if unit.rule.sentence in order else here
        if not ((above and place > here) or (below and place < here)):
            for feature in (f for f in unit.features if f not in seen and f.kind in kinds):
                seen.add(feature)
                lots[feature.group].append((unit.rule.relation, feature))
    if not lots:
        raise NotUnderstood("it finds no clues")
    for lot in lots.values():
        relations = {relation for relation, _ in lot}
        if lot[0][1].kind == "outside" and relations != {"x-sum"}:
            raise NotUnderstood("it does not say which digits belong to a clue outside the grid")
        if len(relations - {"no repeats"}) > 1:
            raise NotUnderstood(f"the {lot[0][1].group} are of several types")
        yield min(relations), [feature for _, feature in lot]


def _cells(features: Sequence[Feature]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for feature in features for cell in feature.cells))


def _unrepeated(draft: Draft, rule: Rule, relation: str, features: Sequence[Feature]) -> list[Clue]:
    cells = _cells(features)
    if relation == "x-sum":
        if rule.values("OVERLAP"):
            raise NotUnderstood("it is not known for X-sums")
        summed = AmongFirst(tuple(feature.cells for feature in features))
        return [HowMany(cells=cells, trait=summed & Holding(d), target=Within(None, 1)) for d in draft.board.digits]
    if not rule.values("OVERLAP"):
        return [NoRepeats(cells=cells)]
    clues = components(features, lambda a: (b for b in features if set(a.cells) & set(b.cells)))
    return [NoRepeats(cells=pair) for a, b in combinations(clues, 2) for pair in product(_cells(a), _cells(b))]


@whole_grid("no repeats by type")
def no_repeats_by_type(draft: Draft, rule: Rule) -> None:
    """No digit repeats among all the clues of one type. With `share`, one may still repeat within a clue."""

    def step() -> None:
        if len({bool(other.values("OVERLAP")) for other in draft.says(rule.relation)}) > 1:
            raise NotUnderstood("the rules differ on whether a digit may repeat within a clue")
        for relation, features in _lots(draft, rule):
            about = as_rule(rule, f"no repeats in {features[0].group}")
            draft.add(rule, every(_unrepeated(draft, rule, relation, features), **about))
        draft.assume("Marks are of one type if they look alike, and an arrow includes its circle.")

    later(draft, rule, ALTERNATIVES, step)


@whole_grid("counting by type")
def counting_by_type(draft: Draft, rule: Rule) -> None:
    """A digit on a clue says how often it is on all the clues of that type."""

    def step() -> None:
        for relation, features in _lots(draft, rule):
            if relation == "x-sum":
                raise NotUnderstood("it is not known for X-sums")
            draft.add(rule, SelfCounting(cells=_cells(features), **as_rule(rule, f"counting {features[0].group}")))
        draft.assume("Marks are of one type if they look alike, and an arrow includes its circle.")

    later(draft, rule, ALTERNATIVES, step)


@whole_grid("every circle")
def every_circle(draft: Draft, rule: Rule) -> None:
    """A note that the circles of arrows and lines also follow the rule on circles, which must be how they are read."""
    rules = [unit for unit in draft.units if unit.rule.subject and unit.rule.subject.noun == "CIRCLE"]
    ruled = {feature.cells for unit in rules for feature in unit.features}
    if not ruled or any(f.kind == "cell" and f.shape == "circle" and f.cells not in ruled for f in draft.features):
        raise NotUnderstood("not every circle is read as having a rule on circles")


@all_marks("obeys", on="cage thermo arrow diagonal slant", aside=True)
def obeys(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks also follow the rules of a type of line: `arrows: obeys green lines including circle`."""
    models: list[Subject] = rule.values("LINE")
    rules = [
        other
        for model, other in product(models, draft.rules)
        if (own := other.subject) and own.noun == "LINE" and not other.relation.startswith((ABOUT, "may repeat"))
        if (model.name and own.name == model.name) or (model.colour and own.colour == model.colour)
    ]
    rules = [other for other in rules if not other.implied] or rules
    if not rules:
        raise NotUnderstood("it does not find the rule that it speaks of")
    for feature in features:
        if feature.bulb and not rule.values("INCLUDING", "EXCLUDING"):
            raise NotUnderstood("it does not say whether the circle of an arrow is meant")
        if feature.branches or (feature.bulb > 1 and rule.values("INCLUDING")):
            raise NotUnderstood(f"one of the {feature.group} is not a simple line")
        cells = feature.cells[max(1, feature.bulb) if rule.values("EXCLUDING") else 0 :]
        entries = (lookup(other.relation, about_marks=True) for other in rules)
        unordered = feature.kind == "cage" and all(entry and "cage" in entry.kinds for entry in entries)
        if feature.kind == "cage" and not unordered:
            raise NotUnderstood("the cells of a cage are in no order")
        for clue in clues_for(draft, rules, redrawn(feature, "cage" if unordered else "line", cells)):
            draft.add(rule, clue, feature)
