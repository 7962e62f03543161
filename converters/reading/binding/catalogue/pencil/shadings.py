"""Shading puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import combinations, groupby

from cluegraph.board import Board
from cluegraph.clues.logic import either
from cluegraph.clues.placing import RING, Inside, NeverAll, OneFigure, RunsAround, UnlikeFigures
from cluegraph.clues.reach import IslandSize, Sight, Touching
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Shaded
from cluegraph.clues.two_colours import TwoPieces
from cluegraph.drawing import BLACK
from cluegraph.geometry import Cell
from cluegraph.layers.fence import Fence
from cluegraph.layers.islands import Islands
from cluegraph.layers.shading import Shading
from cluegraph.targets import ANY, Target, Within, exactly, off_by
from converters.reading.binding.catalogue.pencil.composing import Pencil, genre
from converters.reading.marks.feature import Feature

SHADED = Shaded()


def _shade(puzzle: Pencil, layer: Shading | None = None) -> None:
    puzzle.shaded = SHADED
    puzzle.play("shaded", layer or Shading())


def _wall(puzzle: Pencil) -> None:
    puzzle.one_group(SHADED, "shaded cells")
    puzzle.no_2x2(SHADED, "shaded cells")


@genre("nurikabe")
def nurikabe(puzzle: Pencil) -> None:
    """Each unshaded group holds one number, its size. The shaded cells are connected and fill no 2x2 square."""
    numbers = puzzle.sheet.numbers()
    _shade(puzzle, Islands(anchors=tuple(number.cells[0] for number in numbers)))
    _wall(puzzle)
    for number in numbers:
        puzzle.number(number, IslandSize, "island")


@genre("heyawake")
def heyawake(puzzle: Pencil) -> None:
    """Shaded cells share no side, and a number counts those of its room. The unshaded cells are connected, and no
    straight run of them crosses two borders."""
    puzzle.needs_rectangle()
    _shade(puzzle)
    puzzle.room_counts(SHADED)
    puzzle.apart(SHADED, "shaded cells")
    puzzle.one_group(~SHADED, "unshaded cells")
    spans, room = tuple(_spans(puzzle.draft.board)), puzzle.draft.board.box_of.get
    by_rooms = any(rule.words == {"REGION"} for rule in puzzle.draft.says("heyawake"))
    if by_rooms and any(room(span[0]) == room(span[-1]) for span in spans):
        puzzle.draft.unread("the rooms", "the rules count rooms, not borders, and a straight run can re-enter one")
    puzzle.require(NeverAll, "no unshaded run crosses two borders", trait=~SHADED, groups=spans)


def _spans(board: Board) -> Iterator[tuple[Cell, ...]]:
    """The shortest straight runs of cells that cross two borders."""
    for line in (*map(board.row, range(board.rows)), *map(board.column, range(board.cols))):
        parts = [list(part) for _, part in groupby(line, board.box_of.get)]
        for before, middle, after in zip(parts, parts[1:], parts[2:], strict=False):
            yield (before[-1], *middle, after[0])


@genre("cave")
def cave(puzzle: Pencil) -> None:
    """The unshaded cells are connected, and all shaded cells connect to the edge. A number is unshaded, and counts
    the unshaded cells that it sees along its row and column, its own included."""
    puzzle.needs_rectangle()
    puzzle.shaded = ~Inside()
    puzzle.play("shaded", Fence(shades_outside=True))
    numbers = puzzle.sheet.numbers()
    puzzle.clue_cells(numbers, Inside(), "numbers are in the cave")
    for number in numbers:
        puzzle.number(number, Sight, "clue", trait=Inside(), most=puzzle.draft.board.rows + puzzle.draft.board.cols - 1)


@genre("tapa")
def tapa(puzzle: Pencil) -> None:
    """The shaded cells are connected and fill no 2x2 square. A clue is unshaded, and lists the lengths of the shaded
    runs among the eight cells round it. A `?` is a length of at least 1."""

    def add(clue: Feature, targets: list[Target]) -> None:
        if clue.label == "?" and not any("ZERO" in rule.words for rule in puzzle.draft.says("tapa")):
            targets = [Within(1) if target is ANY else target for target in targets]
        for rule in puzzle.draft.says("off by")[:1]:  # That entry can move only clues with one number.
            gap = puzzle.draft.facts.setdefault("off by", {})[clue] = min(rule.numbers, default=1)
            targets = [off_by(target, gap) for target in targets]
        if puzzle.draft.says("elimination"):
            kept = (tuple(rest) or (exactly(0),) for rest in combinations(targets, len(targets) - 1))
            ways = [RunsAround(cells=clue.cells, trait=SHADED, targets=rest) for rest in kept]
            puzzle.clue(clue, partial(either, ways), "clue")
        else:
            puzzle.clue(clue, RunsAround, "clue", trait=SHADED, targets=tuple(targets))

    clues = puzzle.sheet.numbers(several=True)
    _shade(puzzle)
    _wall(puzzle)
    puzzle.clue_cells(clues, ~SHADED, "clues are unshaded")
    for clue in clues:
        signs = [sign for sign in clue.label if sign not in " ,\n"]
        puzzle.later(clue, signs, partial(add, clue))
        if signs[1:] and sum(int(sign) + 1 for sign in signs if sign.isdecimal()) > len(RING):
            puzzle.impossible.append(clue.cells[0])


@genre("lits")
def lits(puzzle: Pencil) -> None:
    """One tetromino is shaded in each region, and equal ones share no side. The shaded cells are connected and fill
    no 2x2 square."""
    rooms = puzzle.rooms()
    _shade(puzzle)
    _wall(puzzle)
    puzzle.require(UnlikeFigures, "equal tetrominoes share no side", trait=SHADED, size=4, rooms=rooms)
    for room in rooms:
        puzzle.require(OneFigure, "tetromino of the region", cells=room, place=None, trait=SHADED, size=4, role="basic")


@genre("kurotto")
def kurotto(puzzle: Pencil) -> None:
    """Circles are unshaded. A number is the total size of the shaded groups that share a side with its cell."""
    circles = puzzle.sheet.circled_numbers("white")
    _shade(puzzle)
    puzzle.clue_cells(circles, ~SHADED, "circles are unshaded")
    for circle in circles:
        if circle.label:
            puzzle.number(circle, Touching, "circle", trait=SHADED)
        else:
            puzzle.draft.explain("kurotto", circle)


@genre("yin-yang")
def yin_yang(puzzle: Pencil) -> None:
    """Every cell is black or white. Each colour is connected, and fills no 2x2 square."""
    _shade(puzzle)
    puzzle.require(TwoPieces, "each colour is connected", trait=SHADED)
    puzzle.no_2x2(SHADED, "shaded cells")
    puzzle.no_2x2(~SHADED, "unshaded cells")
    for stone in puzzle.sheet.pearls():
        black = stone.colour == BLACK
        puzzle.clue(stone, Marked, "black circle" if black else "white circle", trait=SHADED if black else ~SHADED)
