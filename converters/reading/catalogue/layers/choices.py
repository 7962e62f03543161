"""What the solver chooses for the puzzle: which digits are used, and which type each mark is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cluegraph.clues.cipher import Chosen, SameDigits, UnknownsDiffer
from cluegraph.clues.logic import every, some
from cluegraph.geometry import cell_name
from cluegraph.graph import Unknown
from cluegraph.targets import exactly
from converters.reading.base import later
from converters.reading.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.catalogue.layers.rewrite import ALTERNATIVES, clues_for
from converters.reading.draft import Draft
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule
from converters.reading.selection import select


@whole_grid("digit subset", "setup")
def digit_subset(draft: Draft, rule: Rule) -> None:
    """Every row, column and box has the same few digits of a range, which the solver finds: `digit subset 6 1-9`."""
    board, ranges = draft.board, rule.values("RANGE")
    if set(rule.numbers) != {board.rows} or board.rows != board.cols or len(ranges[:1] and ranges[0]) < board.rows:
        raise NotUnderstood("it needs as many digits as a row has cells, and a range that has them")
    draft.board = replace(board, digits=ranges[0])
    draft.facts["digits"] = ranges[0]
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    houses = (*map(board.row, range(board.rows)), *map(board.column, range(board.cols)), *board.boxes)
    draft.add(rule, SameDigits(cells=board.cells, groups=houses, name="one set of digits", place="", role="basic"))


@whole_grid("one of types", "setup")
def one_of_types(draft: Draft, rule: Rule) -> None:
    """Each mark follows one of the rules that the text gives for marks of no stated colour."""
    if rule.subject is None:
        raise NotUnderstood("it does not say which marks it is about")
    named = {other.subject.name for other in draft.rules if other.sentence == rule.sentence and other.subject} - {""}
    start = draft.rules.index(rule)
    titles = [r for r in draft.rules[:start] if r.implied and r.subject and r.subject.name in named]
    options: dict[str, list[Rule]] = defaultdict(list)
    for other in draft.rules[start + 1 :]:
        own = other.subject
        if own and own.noun == rule.subject.noun and other.relation not in ("one of types", "may repeat"):
            if other.relation.startswith("about") or (named and own.name not in named):
                continue
            if own.colour not in ("", rule.subject.colour) or (not own.name and other.paragraph == rule.paragraph):
                raise NotUnderstood("it does not set the types apart from the other rules")
            options[own.name or f"type in paragraph {other.paragraph + 1}"].append(other)
    others = [r for r in draft.rules[start + 1 :] if r.subject and r.subject.noun == "THERMO" and not named]
    if len(options) < 2 or others or len(options) != max([*rule.values("NUMBER"), 0]) > 0:
        raise NotUnderstood("it does not find the types that it speaks of")
    draft.rules[:] = [
        other for other in draft.rules if not any(other in rules for rules in (titles, *options.values()))
    ]
    types = {name: [r for r in rules if not r.implied] or rules[:1] for name, rules in options.items()}
    later(draft, rule, ALTERNATIVES, lambda: _choose(draft, rule, types))


def _choose(draft: Draft, rule: Rule, types: dict[str, list[Rule]]) -> None:
    assert rule.subject
    features: Sequence[Feature] = select(draft, rule.subject._replace(name="", every=True), ("line", "outside", "cage"))
    names = []
    for feature in features:
        parts = tuple(every(clues_for(draft, rules, feature), cells=feature.cells) for rules in types.values())
        about = Use(draft, rule, feature).about(f"{feature.kind} of unknown type")
        if rule.values("TWO") or "exactly one" in rule.sentence.lower():
            draft.add(rule, some(parts, exactly(2 if rule.values("TWO") else 1), **about), feature)
            continue
        name = f"{feature.kind} {feature.place or 'at ' + '-'.join(map(cell_name, feature.cells[:2]))}"
        draft.unknowns[name] = Unknown(name, tuple(range(len(types))), dict(enumerate(types)))
        draft.add(rule, Chosen(unknown=name, parts=parts, **about), feature)
        names.append(name)
    if rule.values("ONCE"):
        if len(names) != len(types):
            raise NotUnderstood("there are not as many marks as types")
        draft.add(rule, UnknownsDiffer(cells=(), names=tuple(names), **as_rule(rule, "each type once")))
