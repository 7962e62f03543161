"""Clues that turn about a cell, by as many quarter turns as the digit in that cell."""

from __future__ import annotations

from copy import copy

from cluegraph.clue import Clue
from cluegraph.clues.cells import Each
from cluegraph.clues.logic import either, every
from cluegraph.geometry import Cell
from cluegraph.targets import Remainder
from converters.reading.binding.catalogue.entry import Use, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import ALTERNATIVES, clues_for, units_on, withdraw
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_TURNING = ("line", "thermo", "arrow", "cage", "edge", "corner", "sign")


def _turned(feature: Feature, pivot: Cell, quarters: int) -> Feature:
    """The mark after so many quarter turns clockwise."""

    def turn(cell: Cell) -> Cell:
        down, right = cell[0] - pivot[0], cell[1] - pivot[1]
        for _ in range(quarters % 4):
            down, right = right, -down
        return pivot[0] + down, pivot[1] + right

    turned = copy(feature)
    turned.cells, turned.links = tuple(map(turn, feature.cells)), tuple((turn(a), turn(b)) for a, b in feature.links)
    return turned


def _placings(draft: Draft, feature: Feature, pivot: Cell, sense: int) -> Clue:
    """The mark's rules hold where the pivot's digit turns it to, which must be within the grid."""
    rules, ways = list(dict.fromkeys(unit.rule for unit in units_on(draft, [feature]))), []
    for quarters in range(4):
        turned = _turned(feature, pivot, sense * quarters)
        if all(cell in draft.board for cell in turned.cells):
            ways.append(every([Each(cells=(pivot,), target=Remainder(4, quarters)), *clues_for(draft, rules, turned)]))
    return either(ways)


@whole_grid("pivots")
def pivots(draft: Draft, rule: Rule) -> None:
    """A clue on one of these marks turns about it, a quarter for each unit of its digit: `dots: pivots clockwise`."""
    said = draft.says("pivots", "turning")
    found = select(draft, rule.subject, ["cell"]) if rule.subject else []
    quarters = any(other.numbers == [90] for other in said) and any(other.words & {"value", "digit"} for other in said)
    if not found or (rule.words and not quarters):
        raise NotUnderstood("it finds no pivots, or no rule says how far the clues turn")
    senses = {1 if other.values("CLOCKWISE") else 0 for other in said if other.values("CLOCKWISE", "DIRECTION")}
    if len(senses) != 1:
        raise NotUnderstood("no rule says which way the clues turn")
    draft.explain(rule.relation, *found)
    later(draft, rule, ALTERNATIVES, lambda: _turn(draft, rule, {f.cells[0] for f in found}, senses == {1}))


def _turn(draft: Draft, rule: Rule, pivots: set[Cell], clockwise: bool) -> None:
    for feature in [f for f in draft.features if f.kind in _TURNING and units_on(draft, [f])]:
        own, units = pivots.intersection(feature.cells), units_on(draft, [feature])
        if not own:
            continue
        siblings = [f for f in draft.features if feature.bulb and f.kind == "arrow" and f.cells[0] == feature.cells[0]]
        if len(own) > 1 or feature.bulb > 1 or any(len(unit.features) > 1 for unit in units):
            raise NotUnderstood(f"it does not say how one of the {feature.group} turns")
        if any(not own <= set(other.cells) for other in siblings):
            raise NotUnderstood("it does not say whether the arrows of one circle turn together")
        ways = [_placings(draft, feature, min(own), sense) for sense in ((1,) if clockwise else (1, -1))]
        withdraw(draft, units)
        draft.add(rule, either(ways, **Use(draft, rule, feature).about(f"turning {feature.kind}")), feature)
    if not clockwise:
        draft.assume("Each clue may turn either way.")


@whole_grid("turning")
def turning(draft: Draft, rule: Rule) -> None:
    """A note on how clues turn about their pivots."""
    if not draft.says("pivots") or set(rule.numbers) - {90}:
        raise NotUnderstood("no rule says which marks are pivots, or the turns are not quarters")
