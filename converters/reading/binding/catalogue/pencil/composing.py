"""How a genre is declared, and the parts that genres are put together from."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import wraps
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.traits import Trait
from cluegraph.geometry import ORTHOGONAL, Cell, around, components, pairs, squares
from cluegraph.layer import Layer
from cluegraph.targets import Target
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import FEATURES_FOUND, later
from converters.reading.binding.labels import label_target
from converters.reading.binding.pencil_sheet import Sheet
from converters.reading.calls.genres import GENRES
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.result import Note


class Pencil:
    """A pencil puzzle while its genre puts it together."""

    def __init__(self, draft: Draft, rule: Rule, margin: bool) -> None:
        self.draft, self.rule = draft, rule
        self.sheet = Sheet(draft, margin)
        self.shaded: Trait | None = None
        """What it is for a cell to be shaded, in a genre that shades."""
        self.visited: Trait | None = None
        """What it is for a cell to be on a line, in a genre that draws one through cells."""
        self.impossible: list[Cell] = []
        """The cells of the numbers that no puzzle of the genre could have, wherever they stood."""

    @property
    def is_plain(self) -> bool:
        """Whether no rule adds to the genre or changes it."""
        return all(rule.relation in (self.rule.relation, "stars", "mines") for rule in self.draft.rules)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.draft.board.cells

    def under(self, rule: Rule) -> Pencil:
        """The same puzzle, with the clues that are added next coming from another rule."""
        view = copy(self)
        view.rule = rule
        return view

    def unsure(self, what: str, why: str, remedy: str) -> None:
        self.draft.notes.append(Note("marks", what, "unread", why, remedy=remedy))

    def play(self, checked: str, *layers: Layer) -> None:
        """Set the layers, and name the one of the answer that players fill in."""
        self.draft.layers += layers
        self.draft.checked = (checked,)

    def out_of_play(self, cells: Collection[Cell]) -> None:
        self.draft.board = replace(self.draft.board, cells=tuple(cell for cell in self.cells if cell not in cells))

    def rooms(self) -> tuple[tuple[Cell, ...], ...]:
        self.draft.board = replace(self.draft.board, boxes=self.sheet.rooms())
        return self.draft.board.boxes

    def room_counts(self, trait: Trait) -> None:
        """A number counts the cells of its room that have the trait."""
        rooms, counted = self.rooms(), set()
        for number in self.sheet.numbers(anywhere=True):
            if (room := self.draft.board.box_of[number.cells[0]]) in counted:
                self.draft.unread("a room with several numbers", "no rule says what they mean", rooms[room])
            counted.add(room)
            self.number(number, HowMany, "room", trait=trait, cells=rooms[room])

    def needs_rectangle(self) -> None:
        if len(self.sheet.board.cells) != self.sheet.board.rows * self.sheet.board.cols:
            self.draft.unread("the gaps in the grid", "no rule says what they mean")

    def stated(self, relation: str) -> list[int]:
        return [number for rule in self.draft.says(relation) for number in rule.numbers]

    def require(self, kind: Callable[..., Clue], name: str, **fields: Any) -> None:
        """Add a rule of the genre. It is about every cell unless `cells` says otherwise."""
        self.draft.add(self.rule, kind(**{"cells": self.cells} | as_rule(self.rule, name) | fields))

    def one_group(self, trait: Trait, name: str) -> None:
        self.require(OnePiece, f"{name} are connected", trait=trait)

    def no_2x2(self, trait: Trait, name: str) -> None:
        self.require(NeverAll, f"no 2x2 square of {name}", trait=trait, groups=squares(self.cells))

    def apart(self, trait: Trait, name: str, steps: Iterable[Cell] = ORTHOGONAL) -> None:
        self.require(NeverAll, f"{name} do not touch", trait=trait, groups=tuple(pairs(self.cells, steps)))

    def clue_cells(self, features: Sequence[Feature], trait: Trait, name: str) -> None:
        """A rule that the clues' own cells have a trait, whatever the clues say and whether or not they lie."""
        self.require(Marked, name, cells=tuple(feature.cells[0] for feature in features), trait=trait)

    def clue(self, feature: Feature, kind: Callable[..., Clue], name: str, **fields: Any) -> None:
        about = {"cells": feature.cells, "place": feature.place, "mark": feature.group, "sentence": self.rule.sentence}
        self.draft.add(self.rule, kind(**about | fields, name=f"{name} {feature.label[:20]}".strip()), feature)
        self.draft.labels_read.add(feature)

    def number(self, feature: Feature, kind: Callable[..., Clue], name: str, most: int = 10**9, **fields: Any) -> None:
        """A clue whose target is what is written on the mark. No cell of the grid could have one above `most`."""
        if feature.label.isdecimal() and int(feature.label[:9]) > most:
            self.impossible.append(feature.cells[0])
        self.later(
            feature, [feature.label], lambda targets: self.clue(feature, kind, name, target=targets[0], **fields)
        )

    def later(self, feature: Feature, labels: Sequence[str], use: Callable[[list[Target]], None]) -> None:
        """Use the labels once the rules have said what each stands for."""

        def run() -> None:
            try:
                use([label_target(self.draft, label) for label in labels])
            except NotUnderstood as reason:
                self.draft.features.remove(feature)
                self.draft.unread(f'the clue "{feature.label[:20]}"', str(reason))

        later(self.draft, self.rule, FEATURES_FOUND, run)

    def finish(self) -> None:
        """Make sure that no mark which is left can pass for part of a sudoku's grid, or for decoration."""
        self.sheet.drop_grid_lines(set(self.cells))
        if self.draft.document.regions and not self.draft.board.boxes and self.sheet.walls():
            self.draft.unread("the regions", f"{GENRES[self.rule.relation].title} has none")
        if len(components(self.sheet.board.cells, around)) > 1:
            self.draft.unread("the grid", "it is in several parts")
        if len(self.impossible) > 1 and self.is_plain:  # One is a slip, which the solver will point at.
            why = f"{len(self.impossible)} are too large for {GENRES[self.rule.relation].title}, so it may be a variant"
            self.draft.unread("the numbers", why, tuple(self.impossible))
        if self.draft.says("letters") and not self.draft.board.digits and (cells := self.sheet.other_texts()):
            self.draft.unread("other texts in cells", "no rule explains them", cells)  # They must not pass for digits.
        self.sheet.report_strays()


Composition = Callable[[Pencil], None]


def genre(name: str, margin: bool = False) -> Callable[[Composition], Composition]:
    """Declare a genre as an entry of the catalogue. Its docstring is its help."""

    def declare(compose: Composition) -> Composition:
        @wraps(compose)
        def apply(draft: Draft, rule: Rule) -> None:
            if draft.board.cells:
                raise NotUnderstood("the puzzle is already of another kind")
            draft.sudoku = False
            draft.facts["pencil"] = puzzle = Pencil(draft, rule, margin)
            if puzzle.cells:
                compose(puzzle)
                puzzle.finish()

        whole_grid(name, "board")(apply)
        return compose

    return declare
