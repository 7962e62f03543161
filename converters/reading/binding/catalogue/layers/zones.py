"""Which areas a sentence means: regions in place of boxes, islands of a colour, or areas that the solver draws."""

from __future__ import annotations

from typing import NamedTuple

from cluegraph.clues.gathering import ByCell, Like
from cluegraph.clues.sets import ANY_CELL
from cluegraph.clues.traits import Every, OnLoop, Trait, Valued
from cluegraph.geometry import Cell
from cluegraph.layers.areas import Areas, InAreaOf
from cluegraph.layers.chaos import InRegionOf
from cluegraph.targets import EVEN, ODD, Fixed, Within, exactly
from converters.reading.binding.catalogue.layers.sides import BOTH, placed, sides, stated_colours
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule

_DISTINCT = ("area no repeats", "area renban", "area every digit", "area from one")
_SIZED = ("area size", "area every digit", "area sizes differ", "area holds size", "area from one")
_SHAPING = (*_DISTINCT, *_SIZED, "area killer", "area may repeat", "area marks")
"""The rules that the layer is made to suit."""


class Zones(NamedTuple):
    draft: Draft
    kinds: tuple[Trait, ...] | None
    """The colours of islands; none for areas that the solver draws; nothing for boxes and regions in their place."""

    @property
    def layer(self) -> Areas:
        """The layer that knows the areas, which is added to the puzzle when it is first needed."""
        draft = self.draft
        if self.kinds is None:
            raise NotUnderstood("it is not known for regions that hold every digit")
        if not draft.sudoku or draft.facts.get("empty cells") or draft.says("s-cells"):
            raise NotUnderstood("it needs one digit in every cell")
        alike = said_of(draft, self.kinds, *_SHAPING) == said_of(draft, BOTH, *_SHAPING)
        shared = alike and set(self.kinds) & set(BOTH) and said_of(draft, BOTH, *_SHAPING, "count in area")
        kinds = BOTH if shared else self.kinds
        areas = next((layer for layer in draft.layers if isinstance(layer, Areas) and layer.kinds == kinds), None)
        if areas is None:
            draft.layers.append(areas := _areas(draft, kinds))
        return areas

    @property
    def member(self) -> Trait:
        """The cell is in one of the areas."""
        return self.kinds[0] if self.kinds and len(self.kinds) == 1 else ANY_CELL

    def of(self, origin: Cell) -> Trait:
        if self.kinds is None:
            return InRegionOf(origin)
        if self.kinds == BOTH == tuple(stated_colours(self.draft, "connected colour")):
            return Like(BOTH[0], origin)
        return InAreaOf(self.layer, origin)

    def first_among(self, cells: tuple[Cell, ...]) -> Trait:
        """No cell before this one is in its area, so counting such cells counts the areas."""
        firsts = (Every((self.member, *(~self.of(other) for other in cells[:n]))) for n in range(len(cells)))
        return ByCell(tuple(zip(cells, firsts, strict=True)))


def kinds_of(rule: Rule) -> tuple[Trait, ...]:
    """The colours of the areas that a rule is about. The marks that it may also name are no colour."""
    if rule.values("PARITY"):
        return (Valued(ODD), Valued(EVEN))
    named = sides(rule._replace(args=tuple(t for t in rule.args if t.symbol != "SHADED" or not t.value.colour)))
    return tuple(trait for trait in (*BOTH, ~OnLoop()) if trait in named)


def said_of(draft: Draft, kinds: tuple[Trait, ...], *relations: str) -> list[Rule]:
    """The rules that hold for these areas."""
    rules = (rule for rule in draft.says(*relations) if not rule.values("BOX"))
    return [rule for rule in rules if kinds_of(rule) == kinds or (kinds and set(kinds) < set(kinds_of(rule)))]


def amount(rule: Rule) -> Fixed:
    if rule.values("SOME"):
        return Within(1)
    sizes = rule.values("POLYOMINO", "LENGTH")
    if target := exactly(*sizes) if sizes else rule.target:
        return target
    raise NotUnderstood("it needs a number")


def zones(draft: Draft, rule: Rule, kinds: tuple[Trait, ...] | None = None) -> Zones:
    """The areas of the colours that the rule names; else those that the solver draws; else, or with `box`, regions."""
    kinds = kinds_of(rule) if kinds is None else kinds
    if rule.values("BOX") or not (kinds or said_of(draft, (), "areas", "area count")):
        if not draft.facts.get("placed regions") and not draft.board.boxes:
            raise NotUnderstood("the grid has no regions")
        return Zones(draft, None)
    return Zones(draft, placed(draft, *kinds))


def _areas(draft: Draft, kinds: tuple[Trait, ...]) -> Areas:
    """The layer, with what the rules say of all its areas and what makes them quicker to find."""
    cells, digits = len(draft.board.cells), draft.board.digits
    caged = said_of(draft, kinds, "area killer") and not said_of(draft, kinds, "area may repeat")
    distinct = bool(caged or said_of(draft, kinds, *_DISTINCT))
    stated = [amount(rule) for rule in said_of(draft, kinds, "area size")]
    stated += [exactly(len(digits)) for _ in said_of(draft, kinds, "area every digit")]
    most = max((size for size in range(1, cells + 1) if all(target.allows(size) for target in stated)), default=1)
    counted = [
        other.subject
        for other in draft.says("count in area")
        if other.subject
        and other.subject.noun in ("CIRCLE", "SQUARE", "DIAMOND")
        and not other.values("SUM", "EXCLUDING")
        and not any(f.label for f in select(draft, other.subject, ["cell"]))
    ]
    marked = [rule for rule in said_of(draft, kinds, "area marks") if not amount(rule).allows(0)]
    if said_of(draft, kinds, "area holds size") or (
        any(token.value in counted for rule in marked for token in rule.args) and not draft.says("worth", "modifiers")
    ):
        most = min(most, digits[-1])
    sized = said_of(draft, kinds, *_SIZED) or (most < cells and not distinct)
    return Areas(kinds=kinds, distinct=distinct, most=most if sized else None)
