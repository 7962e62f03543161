"""Puzzles of regions and numbers."""

from __future__ import annotations

from dataclasses import replace

from cluegraph.clues.areas import OnePerRectangle, Parted, PolyominoSize, RectangleSize
from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.clues.outside import Skyscraper
from cluegraph.drawing import BLACK
from cluegraph.geometry import around, components
from cluegraph.layers.division import Rectangles
from cluegraph.layers.polyominoes import Polyominoes
from converters.reading.binding.catalogue.pencil.composing import Pencil, genre
from converters.reading.marks.feature import Feature


@genre("fillomino")
def fillomino(puzzle: Pencil) -> None:
    """Regions of one size share no side. A number is the size of its region, which may have any number of them.
    A bold line is a border."""
    numbers = puzzle.sheet.numbers()
    sizes = {number.cells[0]: int(number.label[:9]) for number in numbers if number.label.isdecimal()}
    groups = components(sizes, lambda a: (b for b in around(a) if sizes.get(b) == sizes[a]))
    puzzle.play("edges", Polyominoes(tuple((group[0], sizes[group[0]]) for group in groups)))
    for number in numbers:
        puzzle.number(number, PolyominoSize, "clue")
    for pair in sorted(() if puzzle.draft.document.regions else puzzle.sheet.walls()):
        puzzle.draft.features.append(wall := Feature("wall", pair, BLACK, links=(pair,)))
        puzzle.clue(wall, Parted, "given border")


@genre("shikaku")
def shikaku(puzzle: Pencil) -> None:
    """The grid is divided into rectangles, each with one clue. A number is the size of its rectangle."""
    clues = puzzle.sheet.circled_numbers("black")
    puzzle.play("edges", Rectangles())
    puzzle.require(OnePerRectangle, "each rectangle has one clue", cells=tuple(clue.cells[0] for clue in clues))
    for clue in clues:
        puzzle.number(clue, RectangleSize, "clue")


@genre("skyscrapers", margin=True)
def skyscrapers(puzzle: Pencil) -> None:
    """Each row and column has every height once. An outside number counts the heights that exceed all before them."""
    draft, size = puzzle.draft, puzzle.draft.board.rows
    puzzle.needs_rectangle()
    tallest = {size, draft.board.cols, *puzzle.stated("heights to"), *puzzle.sheet.caption(r"\(?1[-–~](\d{1,3})\)?")}
    if len(tallest) > 1:
        draft.unread("the grid", "its rows and columns do not have one cell for each height")
    draft.board = replace(draft.board, digits=tuple(range(1, max(size, draft.board.cols) + 1)))
    puzzle.play("digits")
    for name, line, lines in (("row", draft.board.row, size), ("column", draft.board.column, draft.board.cols)):
        for n in range(lines):
            puzzle.require(NoRepeats, f"{name} {n + 1}", cells=line(n), role="basic")
    for number in puzzle.sheet.numbers():
        if number.label.isdecimal() and len(number.label) < 4 and int(number.label) in draft.board.digits:
            puzzle.clue(number, Given, "given", digit=int(number.label), role="given")
    for number in puzzle.sheet.outside_numbers():
        puzzle.number(number, Skyscraper, "skyscraper")
