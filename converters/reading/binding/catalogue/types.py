"""Rules about other rules: what holds for all the clues of each type, and marks that obey another type's rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from cluegraph.geometry import components
from converters.reading.binding import spelling
from converters.reading.binding.catalogue.groups import repeats
from converters.reading.binding.composing import say, truths, written
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, lookup
from converters.reading.binding.use import Use
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

Lot = tuple[str, list[Feature]]


def _lots(draft: Draft, rule: Rule) -> Iterator[Lot]:
    """The marks of each type, with the relation that they show. "Above" and "below" leave out the other types."""
    order = list(dict.fromkeys(other.sentence for other in draft.rules))
    here, lots = order.index(rule.sentence), defaultdict(list)
    above, below = rule.values("ABOVE"), rule.values("BELOW") or "following" in rule.cues
    lines = "named" in rule.cues
    kinds = {"line"} if lines else {feature.kind for feature in draft.features} - {"diagonal"}
    seen: set[Feature] = set()
    for unit in sorted(draft.units, key=lambda unit: unit.rule.relation == "no repeats"):
        place = order.index(unit.rule.sentence) if unit.rule.sentence in order else here
        if not ((above and place > here) or (below and place < here)):
            for feature in (f for f in unit.features if f not in seen and f.kind in kinds and unit.truth):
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


@does("no repeats by type", "counting by type", at="choices")
def by_type(draft: Draft, rule: Rule) -> None:
    sharing = {bool(other.values("OVERLAP")) for other in draft.says(rule.relation)}
    if len(sharing) > 1:
        raise NotUnderstood("the rules differ on whether a digit may repeat within a clue")
    for relation, features in list(_lots(draft, rule)):
        counted, cells = rule.relation == "counting by type", Use(draft, rule, *features).fill("$cells")
        if relation == "x-sum":
            if counted or True in sharing:
                raise NotUnderstood("it is not known for X-sums")
            summed = f"any(c in clue[: clue[0].digit] for clue in {spelling.marks(draft, features)})"
            cells = f"[c for c in {cells} if {summed}]"
        truth = f"counting({cells})" if counted else repeats(draft, rule).replace("$it", cells)
        if True in sharing:
            clues = components(features, partial(_sharing_cells, features))
            groups = spelling.lists(dict.fromkeys(cell for one in clue for cell in one.cells) for clue in clues)
            truth = f"all(no_repeats([a, b]) for one, other in pairs({groups}) for a in one for b in other)"
        use = Use(draft, rule)
        use.entry = use.entry._replace(traits=frozenset(["holding" if counted else "digits"]))
        say(use, truth, f"{'counting' if counted else 'no repeats in'} {features[0].group}")
    draft.assume("Marks are of one type if they look alike, and an arrow includes its circle.")


def _sharing_cells(features: Sequence[Feature], one: Feature) -> Iterator[Feature]:
    return (other for other in features if not set(one.cells).isdisjoint(other.cells))


@does("obeys", at="marks")
def obeys(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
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
        skipped = max(1, feature.bulb) if rule.values("EXCLUDING") else 0
        entries = (lookup(other.relation, about_marks=True) for other in rules)
        unordered = feature.kind == "cage" and all(entry and "cage" in entry.kinds for entry in entries)
        if feature.kind == "cage" and not unordered:
            raise NotUnderstood("the cells of a cage are in no order")
        own = f"list({spelling.variable(feature)})[{skipped}:]"
        for unit in truths(draft, rules, written(feature, own, "line", feature.cells[skipped:])):
            draft.keep(unit._replace(rule=rule, features=(feature,), only=""))
