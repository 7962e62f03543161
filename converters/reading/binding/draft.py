"""The clue graph while it is being put together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.document import Document
from cluegraph.drawing import Mark
from cluegraph.geometry import Cell, moved
from cluegraph.graph import Unknown
from cluegraph.layer import Layer
from cluegraph.targets import Target
from converters.reading.calls.rule import Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.places import shifted
from converters.reading.result import Note


class Unit(NamedTuple):
    """A clue with its origin. The units of one mark become one clue of the graph."""

    rule: Rule
    features: tuple[Feature, ...]
    clue: Clue


class Draft:
    """Catalogue entries read and change this, stage by stage. Cells are those of the playing grid."""

    def __init__(self, document: Document, rules: Sequence[Rule]) -> None:
        self.document = document
        self.rules = list(rules)
        self.board = Board(0, 0, ())
        self.marks: list[Mark] = []
        """The drawing that is still to be sorted into features. An entry that reads marks itself takes them out."""
        self.givens: dict[Cell, str] = {}
        """The same for full-size entries. Those left at the end are given digits, or unread."""
        self.sudoku = True
        """Whether digits are kept from repeating in rows, columns and boxes."""
        self.grids: list[tuple[Cell, ...]] = []
        """The cells of each grid, if there are several."""
        self.lines: dict[str, tuple[Cell, ...]] = {}
        """The rows and columns by name, if they are not those of one square."""
        self.line_clue: Callable[..., Clue] | None = None
        self.box_clue: Callable[..., Clue] | None = None
        """What a row or column, and a box, asks if it is not that no digit repeats."""
        self.features: list[Feature] = []
        self.units: list[Unit] = []
        self.layers: list[Layer] = []
        self.unknowns: dict[str, Unknown] = {}
        self.labels: dict[str, Target] = {}
        """What labels stand for, beyond numbers: a letter for an unknown, say."""
        self.explained: dict[Feature, str] = {}
        """The features that a rule accounts for, with what they were read as."""
        self.guessed: set[Feature] = set()
        """The features that are only likely to be what they were read as."""
        self.labels_read: set[Feature] = set()
        self.notes: list[Note] = []
        self.assumed: list[str] = []
        self.warnings: list[str] = []
        self.answer_note = ""
        self.checked: tuple[str, ...] = ()
        self.empty_as: int | None = None
        self.put_off: list[tuple[int, Rule, Callable[[], None]]] = []
        """The steps of `ground.later`, each with its turn."""
        self.facts: dict[str, Any] = {}
        """What one entry leaves for another, by name."""

    def place(self, board: Board) -> None:
        """Settle the playing grid, and move the drawing onto it."""
        back = (-board.origin[0], -board.origin[1])
        self.board = board
        self.marks = [shifted(mark, back) for mark in self.document.marks]
        self.givens = {moved(cell, back): text for cell, text in self.document.givens.items()}

    def says(self, *relations: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.relation in relations]

    def add(self, rule: Rule, clue: Clue, *features: Feature) -> None:
        self.units.append(Unit(rule, features, clue))
        self.explain(rule.relation, *features)

    def explain(self, meaning: str, *features: Feature) -> None:
        for feature in features:
            self.explained.setdefault(feature, meaning)

    def assume(self, sentence: str) -> None:
        if sentence not in self.assumed:
            self.assumed.append(sentence)

    def unread(self, what: str, why: str, cells: tuple[Cell, ...] = ()) -> None:
        """Something about the drawing that keeps the verdict from being sure."""
        self.notes.append(Note("marks", what, "unread", why, cells))
