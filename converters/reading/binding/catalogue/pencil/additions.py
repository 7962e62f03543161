"""Rules that can be added to a genre."""

from __future__ import annotations

from cluegraph.clues.placing import Inside, NeverAll
from cluegraph.clues.reach import IslandsApart
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Trait
from cluegraph.geometry import rectangle, squares
from converters.reading.binding.catalogue.entry import whole_grid
from converters.reading.binding.catalogue.pencil.composing import Pencil
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


def _with(draft: Draft, rule: Rule, layer: str) -> tuple[Pencil, Trait]:
    puzzle = draft.facts.get("pencil")
    if not isinstance(puzzle, Pencil) or not (trait := puzzle.shaded if layer == "shaded" else puzzle.visited):
        raise NotUnderstood(f"this is no pencil puzzle with {layer} cells")
    return puzzle.under(rule), trait


@whole_grid("every cell visited")
def every_cell_visited(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, the loop or the paths leave no cell out. In a slitherlink, no dot."""
    if draft.says("slitherlink"):
        _every_dot_visited(draft.facts["pencil"].under(rule))
    else:
        puzzle, visited = _with(draft, rule, "visited")
        puzzle.require(Marked, "every cell is visited", trait=visited)


def _every_dot_visited(puzzle: Pencil) -> None:
    """The loop misses a dot just when the cells round it are all on one side."""
    board = puzzle.draft.board
    corners = (rectangle(2, 2, *cell) for cell in rectangle(board.rows + 1, board.cols + 1, -1, -1))
    groups = tuple(tuple(cell for cell in square if cell in board) for square in corners)
    puzzle.require(NeverAll, "no dot is left outside the loop", trait=~Inside(), groups=groups)
    puzzle.require(NeverAll, "no dot is left inside the loop", trait=Inside(), groups=squares(board.cells))


@whole_grid("one shaded group")
def one_shaded_group(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, the shaded cells are connected."""
    puzzle, shaded = _with(draft, rule, "shaded")
    puzzle.one_group(shaded, "shaded cells")


@whole_grid("one unshaded group")
def one_unshaded_group(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, the unshaded cells are connected."""
    puzzle, shaded = _with(draft, rule, "shaded")
    _needs_plain_cells(puzzle)
    puzzle.one_group(~shaded, "unshaded cells")


@whole_grid("no shaded 2x2")
def no_shaded_2x2(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, no 2x2 square is all shaded."""
    puzzle, shaded = _with(draft, rule, "shaded")
    puzzle.no_2x2(shaded, "shaded cells")


@whole_grid("no unshaded 2x2")
def no_unshaded_2x2(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, no 2x2 square is all unshaded."""
    puzzle, shaded = _with(draft, rule, "shaded")
    _needs_plain_cells(puzzle)
    puzzle.no_2x2(~shaded, "unshaded cells")


@whole_grid("shaded cells apart")
def shaded_cells_apart(draft: Draft, rule: Rule) -> None:
    """In a pencil puzzle, shaded cells share no side."""
    puzzle, shaded = _with(draft, rule, "shaded")
    puzzle.apart(shaded, "shaded cells")


@whole_grid("islands apart")
def islands_apart(draft: Draft, rule: Rule) -> None:
    """In a nurikabe, two islands do not touch at a corner."""
    puzzle, _ = _with(draft, rule, "shaded")
    if not draft.says("nurikabe"):
        raise NotUnderstood("only a nurikabe has islands")
    puzzle.require(IslandsApart, "islands do not touch at a corner")


def _needs_plain_cells(puzzle: Pencil) -> None:
    if puzzle.cells != puzzle.sheet.board.cells:
        raise NotUnderstood("it does not say whether the clue cells count as unshaded")


def _only_in(draft: Draft, genre: str) -> None:
    """For a variant that its genre applies itself."""
    if not draft.says(genre):
        raise NotUnderstood(f"it goes with {genre}")


@whole_grid("sheep inside")
def sheep_inside(draft: Draft, rule: Rule) -> None:
    """In a slitherlink, each sheep, pictured or written S, is inside the loop."""
    _only_in(draft, "slitherlink")


@whole_grid("wolves outside")
def wolves_outside(draft: Draft, rule: Rule) -> None:
    """In a slitherlink, each wolf, pictured or written W, is outside the loop."""
    _only_in(draft, "slitherlink")


@whole_grid("sheep and wolves")
def sheep_and_wolves(draft: Draft, rule: Rule) -> None:
    """Both `sheep inside` and `wolves outside`."""
    _only_in(draft, "slitherlink")


@whole_grid("regional")
def regional(draft: Draft, rule: Rule) -> None:
    """In a yajilin, a number counts the shaded cells of its region, and its own cell is like any other."""
    _only_in(draft, "yajilin")


@whole_grid("elimination")
def elimination(draft: Draft, rule: Rule) -> None:
    """In a tapa, each clue has one number too many. With its only number gone, it is a 0."""
    _only_in(draft, "tapa")


def _number_of(draft: Draft, rule: Rule, genre: str) -> None:
    if not draft.says(genre) or len(rule.numbers) != 1:
        raise NotUnderstood(f"it takes one number, and goes with {genre}")


@whole_grid("stars")
def stars(draft: Draft, rule: Rule) -> None:
    """In a star battle, how many stars each row, column and region has: `stars 2`."""
    _number_of(draft, rule, "star battle")


@whole_grid("mines")
def mines(draft: Draft, rule: Rule) -> None:
    """In a minesweeper, how many mines there are in all: `mines 20`."""
    _number_of(draft, rule, "minesweeper")


@whole_grid("heights to")
def heights_to(draft: Draft, rule: Rule) -> None:
    """In a skyscrapers puzzle, the greatest height, which must be the size of the grid: `heights to 6`."""
    _number_of(draft, rule, "skyscrapers")
