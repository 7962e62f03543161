"""Clues that turn about a cell, by as many quarter turns as the digit in that cell."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.geometry import Cell
from converters.reading.binding import spelling
from converters.reading.binding.composing import truth_of, written
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_TURNING = ("line", "thermo", "arrow", "cage", "edge", "corner", "sign")


def _placings(draft: Draft, feature: Feature, pivot: Cell, sense: int) -> Iterator[str]:
    """The mark's rules hold where the pivot's digit turns it to, which must be within the grid."""
    rules, cells = list(dict.fromkeys(unit.rule for unit in draft.units_on(feature))), feature.cells
    for quarters in range(4):
        if all(cell in draft.board for cell in cells):
            turned = written(feature, spelling.cells(cells), cells=cells)
            turned.label, turned.bulb, turned.shape = feature.label, feature.bulb, feature.shape
            yield f"({spelling.cell(pivot)} % 4 == {quarters} and {spelling.operand(truth_of(draft, rules, turned))})"
        cells = tuple((pivot[0] + sense * (c - pivot[1]), pivot[1] - sense * (r - pivot[0])) for r, c in cells)


@does("pivots", at="choices")
def pivots(draft: Draft, rule: Rule) -> None:
    said = draft.says("pivots", "turning")
    found = select(draft, rule.subject, ["cell"]) if rule.subject else []
    if not found or (rule.paragraph >= 0 and all(other.numbers != [90] for other in said)):
        raise NotUnderstood("it finds no pivots, or no rule says how far the clues turn")
    senses = {1 if other.values("CLOCKWISE") else 0 for other in said if other.values("CLOCKWISE", "DIRECTION")}
    if len(senses) != 1:
        raise NotUnderstood("no rule says which way the clues turn")
    draft.explain(rule.relation, *found)
    _turn(draft, rule, {feature.cells[0] for feature in found}, senses == {1})


def _turn(draft: Draft, rule: Rule, pivots: set[Cell], clockwise: bool) -> None:
    for feature in [f for f in draft.features if f.kind in _TURNING and draft.units_on(f)]:
        own, units = pivots.intersection(feature.cells), draft.units_on(feature)
        if not own:
            continue
        siblings = [f for f in draft.features if feature.bulb and f.kind == "arrow" and f.cells[0] == feature.cells[0]]
        if (
            len(own) > 1
            or feature.bulb > 1
            or feature.branches
            or feature.closed
            or any(unit.form != "mark" for unit in units)
        ):
            raise NotUnderstood(f"it does not say how one of the {feature.group} turns")
        if any(not own <= set(other.cells) for other in siblings):
            raise NotUnderstood("it does not say whether the arrows of one circle turn together")
        ways = [way for sense in ((1,) if clockwise else (1, -1)) for way in _placings(draft, feature, min(own), sense)]
        draft.withdraw(units)
        draft.keep(Unit(rule, (feature,), " or ".join(ways), f"turning {feature.kind}"))
    if not clockwise:
        draft.assume("Each clue may turn either way.")
