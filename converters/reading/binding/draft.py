"""A puzzle while its rules are bound to its marks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.document import Document
from cluegraph.drawing import Mark
from cluegraph.geometry import Cell, moved
from cluegraph.graph import Unknown
from converters.reading.calls.rule import Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.places import shifted
from converters.reading.result import Note

if TYPE_CHECKING:
    from converters.reading.marks.crossword.layout import Layout
    from rulescript.library.genres import Genre
    from rulescript.sheet import Drawn


class Unit(NamedTuple):
    """One thing that a rule asks."""

    rule: Rule
    features: tuple[Feature, ...]
    truth: str | Clue
    """An expression of the rule language, or a plug-in's clue."""
    name: str = ""
    form: Literal["mark", "whole", "statement", "implied"] = "mark"
    """It is about its one mark, under that mark's variable; it is about the puzzle; it is a whole statement; or
    the genre's script or another unit says it."""
    only: str = ""
    """What must be true of the drawing for it to mean anything."""


class Draft:
    """Cells are those of the playing grid."""

    def __init__(self, document: Document, rules: Sequence[Rule]) -> None:
        self.document = document
        self.rules = list(rules)
        self.board = Board(0, 0, ())
        self.marks: list[Mark] = []
        """The drawing that is still to be sorted into features. An entry that reads marks itself takes them out."""
        self.givens: dict[Cell, str] = {}
        """The same for full-size entries."""
        self.given: dict[Cell, int] = {}
        """Those that are digits of the puzzle."""
        self.sudoku = True
        """Whether digits are kept from repeating in rows, columns and boxes."""
        self.stated_digits: Sequence[int] = ()
        self.grids: list[tuple[Cell, ...]] = []
        """The cells of each grid, if there are several."""
        self.houses = ""
        """The statements for rows, columns and boxes, if they are not the usual ones."""
        self.layout: Layout | None = None
        """The clue cells and tiles of a kakuro."""
        self.empty, self.held = False, 1
        """Whether cells may have no digit, and the most that one may have."""
        self.placed: dict[str, str] = {}
        """By name, the statement that makes each thing that the solver places or that several rules share."""
        self.genre: Genre | None = None
        self.asked: list[str] = []
        """The groups of marks that the genre asks for."""
        self.taken: dict[Feature, Drawn] = {}
        """Their marks, each as a script sees it."""
        self.unknowns: dict[str, Unknown] = {}
        self.sharing: list[tuple[Feature, str]] = []
        """The marks that have an unknown in common, each with its plain name."""
        self.colours_differ = False
        """Some rule tells the shaded cells from the others."""
        self.types: dict[Rule, dict[str, list[Rule]]] = {}
        """For each rule that has the solver choose, the rules of each type. Those are no longer among `rules`."""
        self.features: list[Feature] = []
        self.units: list[Unit] = []
        self.explained: dict[Feature, str] = {}
        """The features that a rule accounts for, with what they were read as."""
        self.guessed: set[Feature] = set()
        """The features that are only likely to be what they were read as."""
        self.labels_read: set[Feature] = set()
        self.numbers_read: set[Feature] = set()
        """The features whose label was taken as one number."""
        self.notes: list[Note] = []
        self.assumed: list[str] = []
        self.warnings: list[str] = []
        self.answer_note = ""
        self.empty_as: int | None = None

    def place(self, board: Board) -> None:
        """Settle the playing grid, and move the drawing onto it."""
        back = (-board.origin[0], -board.origin[1])
        self.board = board
        self.marks = [shifted(mark, back) for mark in self.document.marks]
        self.givens = {moved(cell, back): text for cell, text in self.document.givens.items()}

    def lay_out(self, layout: Layout) -> None:
        """Settle a grid of words."""
        from converters.reading.marks.crossword.words import word_features

        least, most = self.document.digits or (1, 9)
        self.place(replace(layout.board, digits=tuple(range(least, most + 1))))
        self.marks = [shifted(mark, (-layout.board.origin[0], -layout.board.origin[1])) for mark in layout.rest]
        self.layout, self.sudoku, self.empty = layout, False, bool(layout.tiles)
        self.features += word_features(layout)

    def says(self, *relations: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.relation in relations]

    def add(self, rule: Rule, clue: Clue, *features: Feature) -> None:
        """Add a plug-in's clue."""
        self.keep(Unit(rule, features, clue, clue.name, "mark" if len(features) == 1 else "whole"))

    def keep(self, unit: Unit) -> None:
        self.units.append(unit)
        self.explain(unit.rule.relation, *unit.features)

    def state(self, rule: Rule, statement: str, *features: Feature) -> None:
        self.keep(Unit(rule, features, statement, form="statement"))

    def units_on(self, *features: Feature) -> list[Unit]:
        return [unit for unit in self.units if not set(features).isdisjoint(unit.features)]

    def withdraw(self, units: Sequence[Unit]) -> None:
        gone = set(map(id, units))
        self.units[:] = [unit for unit in self.units if id(unit) not in gone]

    def explain(self, meaning: str, *features: Feature) -> None:
        for feature in features:
            self.explained.setdefault(feature, meaning)

    def assume(self, sentence: str) -> None:
        if sentence not in self.assumed:
            self.assumed.append(sentence)

    def unread(self, what: str, why: str, cells: tuple[Cell, ...] = ()) -> None:
        """Something about the drawing that keeps the verdict from being sure."""
        self.notes.append(Note("marks", what, "unread", why, cells))

    @property
    def places_regions(self) -> bool:
        return "same_box" in self.placed
