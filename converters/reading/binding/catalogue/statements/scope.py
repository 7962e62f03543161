"""What a part of a statement is read against, and how each part finds its meaning."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from cluegraph.geometry import Cell
from cluegraph.targets import Target
from converters.reading.binding.catalogue.statements.formula import YES, Formula, value_of
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import Node, NotUnderstood, Rule
from converters.reading.marks.feature import Feature

IN_A_CELL = ("cell", "fill", "pointer", "text", "symbol")
BESIDE_THE_GRID = ("outside", "slant")
ON_A_BORDER = ("edge", "corner")
DRAWN_THROUGH = ("line", "thermo", "arrow", "diagonal")


class Item(NamedTuple):
    """A number that a statement speaks of: a cell's digit, a cage's total, a clue, a count."""

    value: Formula
    present: Formula = YES
    """Whether it is among those meant, or has a value at all."""
    cells: tuple[Cell, ...] = ()
    per: int = 1
    """The number is `value` divided by this; 0 for a clue that is only a list."""
    target: Target | None = None
    """In place of a value, for a clue that is no plain number."""

    is_total: bool = False
    written: str = ""
    """What a clue says, which may be a list of digits."""

    @property
    def whole(self) -> Formula:
        require(self.per == 1 and self.target is None, "it reckons with something that is no whole number")
        return self.value


class Findings:
    """What reading a statement on one mark has used and taken for granted."""

    def __init__(self) -> None:
        self.features: list[Feature] = []
        self.totalled: list[Feature] = []
        """The cages whose sums it speaks of."""
        self.meant = True
        """The statement is about this mark, and not only about others of its kind."""
        self.label_read = False
        self.itself_read = False
        self.assumed: list[str] = []
        self.needs: list[Formula] = []
        """What must be so for its words to mean anything: there are as many as X cells."""


class Scope(NamedTuple):
    draft: Draft
    rule: Rule
    feature: Feature | None
    peers: Sequence[Feature]
    """All the marks that the statement is about."""
    group: tuple[Cell, ...]
    """The cells that are meant where the statement does not say which."""
    findings: Findings
    names: Mapping[str, Item]
    symbols: frozenset[str]
    """Those of the whole statement."""
    apart: frozenset[Cell] = frozenset()
    """The cells of the mark that are not "on" it: an arrow's bulb, or circles that the statement sets against it."""
    here: Item | None = None
    """The subject of the clause: "itself"."""
    anchor: Item | None = None
    """What "adjacent" and "the same" are relative to."""
    itself: bool | None = None
    """Whether the statement says that the subject's own cell counts."""
    blocker: Node | None = None
    """The digits that end a line of sight."""
    filtering: bool = False
    """It is sorting out cells, among which the subject's own may be."""
    searching: bool = False
    """It is looking for a digit, which may be in one cell or another."""
    flipped: bool = False
    """ "One end" of a line is its last cell, and not its first."""
    prefaced: bool = False
    """It opens with "on each line", so a box or row means the part of it that is on the line."""
    narrowed: bool = False
    """The group is one box, row or run, which bounds all other cells that are spoken of."""

    @property
    def kind(self) -> str:
        return self.feature.kind if self.feature else ""

    @property
    def has_start(self) -> bool:
        """Whether the mark's cells run from a bulb, or from a shape that the rule names."""
        return self.kind == "thermo" or bool(self.rule.subject and self.rule.subject.fitted.startswith("from"))

    def mean(self, node: Node, *more: Any) -> Any:
        meaning = _MEANINGS.get((node.kind, node.op)) or _MEANINGS[node.kind, ""]
        return meaning(self, node, *more)

    def if_numbered(self, node: Node, *more: Any) -> Formula:
        """One of several demands, which lapses if it is about a number that this mark does not show."""
        try:
            demand: Formula = self.mean(node, *more)
        except NoClue:
            return YES
        return demand


class NoClue(Exception):
    """The statement is about a mark's number, and this mark has none."""


Meaning = TypeVar("Meaning", bound=Callable[..., Any])
_MEANINGS: dict[tuple[str, str], Callable[..., Any]] = {}


def means(kinds: str, *ops: str) -> Callable[[Meaning], Meaning]:
    """Declare what these operations of the grammar mean; with none, all that have no meaning of their own."""

    def declare(function: Meaning) -> Meaning:
        _MEANINGS.update({(kind, op): function for kind in kinds.split() for op in ops or ("",)})
        return function

    return declare


def require(condition: object, why: str) -> None:
    if not condition:
        raise NotUnderstood(why)


def items_of(cells: Sequence[Cell]) -> list[Item]:
    return [Item(value_of(cell), cells=(cell,)) for cell in cells]
