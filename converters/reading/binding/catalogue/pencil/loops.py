"""Loops and paths."""

from __future__ import annotations

from collections import defaultdict

from cluegraph.clues.placing import Inside, OnPath
from cluegraph.clues.routes import FencedSides, Linked, Pearl, Step
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.traits import OnLoop, Shaded
from cluegraph.drawing import BLACK
from cluegraph.geometry import ray, rectangle
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.layers.paths import FreePaths, Paths
from cluegraph.layers.shading import Shading
from converters.reading.binding.catalogue.pencil.composing import Pencil, genre
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import lightness


@genre("slitherlink")
def slitherlink(puzzle: Pencil) -> None:
    """One loop along the grid lines. A number counts the sides of its cell that are on the loop."""
    puzzle.needs_rectangle()
    puzzle.play("edges", Fence())
    if puzzle.draft.says("sheep inside", "sheep and wolves"):
        for sheep in puzzle.sheet.pictures("S", "🐑"):
            puzzle.clue(sheep, Marked, "sheep", trait=Inside())
    if puzzle.draft.says("wolves outside", "sheep and wolves"):
        for wolf in puzzle.sheet.pictures("W", "🐺"):
            puzzle.clue(wolf, Marked, "wolf", trait=~Inside())
    for number in puzzle.sheet.numbers():
        puzzle.number(number, FencedSides, "clue", most=3)


@genre("masyu")
def masyu(puzzle: Pencil) -> None:
    """One loop through every circle: on black it turns, but not in the next cell either way; on white it goes
    straight, but turns in the next cell one way at least."""
    puzzle.visited = OnLoop()
    puzzle.play("loop", Loop())
    pearls = puzzle.sheet.pearls()
    if puzzle.draft.says("liars"):
        puzzle.draft.assume("A circle that lies is still on the loop.")
        puzzle.clue_cells(pearls, OnLoop(), "the loop visits every circle")
    for pearl in pearls:
        black = pearl.colour == BLACK
        puzzle.clue(pearl, Pearl, "black circle" if black else "white circle", black=black)


@genre("yajilin")
def yajilin(puzzle: Pencil) -> None:
    """One loop through every cell that is neither a clue nor shaded. Shaded cells share no side, and a number counts
    those that its arrow points at."""
    puzzle.shaded = Shaded()
    puzzle.play("loop", Loop(), Shading())
    if puzzle.draft.says("regional"):
        puzzle.room_counts(Shaded())
    else:
        _arrow_counts(puzzle)
    puzzle.require(Marked, "the loop visits every unshaded cell", trait=OnLoop(), when=~Shaded())
    puzzle.require(Marked, "the loop visits no shaded cell", trait=~OnLoop(), when=Shaded())
    puzzle.apart(Shaded(), "shaded cells")


def _arrow_counts(puzzle: Pencil) -> None:
    sheet = puzzle.sheet
    numbers = sheet.numbers(anywhere=True)
    sheet.arrows(numbers)
    written = {number.cells[0] for number in numbers}
    puzzle.out_of_play(written | sheet.blocks(lambda cell, colour: cell in written or lightness(colour) > 0.5))
    whole = set(rectangle(sheet.board.rows, sheet.board.cols))
    for number in numbers:
        if any(number.direction):
            ahead = ray(number.cells[0], number.direction, whole.__contains__)
            puzzle.number(number, HowMany, "arrow", trait=Shaded(), cells=(*number.cells, *ahead))
        elif number.label == "?":
            puzzle.draft.explain("yajilin", number)
            puzzle.draft.labels_read.add(number)


@genre("simple loop")
def simple_loop(puzzle: Pencil) -> None:
    """One loop through every white cell. It keeps to any given steps."""
    puzzle.out_of_play(puzzle.sheet.blocks())
    puzzle.visited = OnLoop()
    puzzle.play("loop", Loop())
    puzzle.require(Marked, "the loop visits every white cell", trait=OnLoop())
    for step in puzzle.sheet.segments():
        puzzle.draft.features.append(given := Feature("line", step, BLACK))
        puzzle.clue(given, Step, "given step")


@genre("numberlink")
def numberlink(puzzle: Pencil) -> None:
    """Paths that share no cell join each pair of equal clues. Cells may stay empty."""
    ends = defaultdict(list)
    for number in puzzle.sheet.circled_numbers("white"):
        ends[number.label].append(number)
    twins = [twin for label, twin in ends.items() if len(twin) == 2 and label not in ("", "?")]
    starts, goals = (tuple(twin[n].cells[0] for twin in twins) for n in (0, 1))
    if not twins:
        puzzle.draft.unread("the grid", "it has no pair of clues to join")
    puzzle.visited = OnPath()
    puzzle.play("loop", (FreePaths if puzzle.is_plain else Paths)(starts=starts, goals=goals))
    for start, goal in twins:
        puzzle.clue(start, Linked, "pair", cells=start.cells + goal.cells)
        puzzle.draft.explain("numberlink", goal)
        puzzle.draft.labels_read.add(goal)
    if not puzzle.draft.says("every cell visited"):
        puzzle.draft.assume("The paths need not fill the grid.")
