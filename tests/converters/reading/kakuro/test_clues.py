"""The clues about sets of cells, words, tiles and distances against brute force."""

from dataclasses import dataclass

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.distance import NextOnLoop
from cluegraph.clues.placed import OnTile
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.traits import Filled, Holding, OnLoop, SCell, Shaded, Valued
from cluegraph.clues.words import WordsDistinct, WordsLimit, WordSum
from cluegraph.geometry import KING
from cluegraph.layers.loop import Loop
from cluegraph.layers.scells import SCells
from cluegraph.layers.shading import Shading
from cluegraph.layers.tiles import Tiles
from cluegraph.targets import EVEN, Within, exactly, off_by
from cluegraph.terms import FALSE, TRUE
from tests.brute import FLAG, board, check_clue
from tests.converters.reading.kakuro.test_layers import LEFT, extras, places, steps

ROW = board(1, 3, (0, 1, 3))
SQUARE = board(2, 2, (1, 2))
PAIR = board(1, 2, (0, 1, 2))


@pytest.mark.parametrize(
    "clue",
    [
        WordSum(cells=ROW.cells, target=exactly(4)),
        WordSum(cells=ROW.cells, target=off_by(exactly(1))),
        WordSum(cells=ROW.cells, target=exactly(9)),
        WordSum(cells=ROW.cells, target=Within(7)),
        WordsDistinct(cells=ROW.cells),
        WordsLimit(cells=ROW.cells, trait=Holding(1)),
        WordsLimit(cells=ROW.cells, trait=Valued(Within(1)), fewest=1, most=2),
        Marked(cells=ROW.cells, trait=Holding(1), when=~Valued(EVEN) & Filled()),
        HowMany(cells=ROW.cells, trait=~Holding(3), target=exactly(2)),
        OnePiece(cells=ROW.cells, trait=Holding(1)),
    ],
    ids=lambda clue: type(clue).__name__,
)
def test_clues_along_a_row(clue):
    check_clue(clue, ROW)


@pytest.mark.parametrize(
    "clue",
    [
        WordSum(cells=PAIR.cells, target=exactly(0, 3)),
        WordsDistinct(cells=PAIR.cells),
        WordsLimit(cells=PAIR.cells, trait=SCell()),
        HowMany(cells=PAIR.cells, trait=SCell(), target=exactly(1)),
    ],
    ids=lambda clue: type(clue).__name__,
)
def test_clues_with_s_cells(clue):
    check_clue(clue, PAIR, (SCells(),), variables=extras(PAIR))


def test_white_cells_in_one_piece():
    check_clue(OnePiece(cells=SQUARE.cells, trait=Filled()), SQUARE)


@pytest.mark.parametrize("shape", [{}, {"moves": KING}])
def test_shading_in_one_piece(shape):
    grid = board(2, 3)
    shades = {("shaded", cell): FLAG for cell in grid.cells}
    check_clue(OnePiece(cells=grid.cells, trait=Shaded(), **shape), grid, (Shading(),), variables=shades)


def test_counting_cells_on_the_loop():
    grid = board(2, 3)
    clue = HowMany(cells=grid.row(0), trait=OnLoop(), target=exactly(2))
    check_clue(clue, grid, (Loop(),), variables=steps(grid, Loop()))


def test_clues_on_a_tile():
    grid, layer = board(1, 3, (1, 2)), Tiles((LEFT,))
    corners = tuple(LEFT.places(grid))
    sums = tuple(WordSum(cells=grid.cells[at[1] + 1 :], target=exactly(2)) for at in corners)
    for clue in (
        OnTile(cells=(), tile=LEFT, places=corners, parts=sums),
        OnTile(cells=(), tile=LEFT, places=corners[:1]),
    ):
        check_clue(clue, grid, (layer,), variables=places(grid, layer), empties=(False,))


CLOCKWISE = {((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))}


@dataclass(frozen=True, kw_only=True)
class Ring(Loop):
    """The clockwise loop of a 2x2 board, which has no variables to enumerate."""

    def goes(self, solution, a, b):
        return (a, b) in CLOCKWISE

    def goes_term(self, model, a, b):
        return TRUE if (a, b) in CLOCKWISE else FALSE


@pytest.mark.parametrize(("digits", "between"), [((1, 2, 4), False), ((0, 1, 3), True)])
def test_distances_round_a_loop(digits, between):
    grid, big = board(2, 2, digits), Valued(Within(digits[1]))
    check_clue(NextOnLoop(cells=grid.cells, start=big, goal=big, between=between), grid, (Ring(directed=True),))


@pytest.mark.parametrize(("which", "backwards"), [("larger", False), ("smaller", True), ("any", True)])
def test_one_of_two_digits_is_a_distance_either_way(which, backwards):
    grid, big = board(2, 2, (1, 2, 3)), Holding(3)
    clue = NextOnLoop(cells=grid.cells[:1], start=Filled(), goal=big, which=which, backwards=backwards)
    extras = {("extra digit", 1, cell): (EMPTY, 2, 3) for cell in grid.cells}
    check_clue(clue, grid, (SCells(), Ring(directed=True)), variables=extras, empties=(False,))


def test_distances_along_a_path():
    grid, path = board(1, 3, (1, 2)), Loop(directed=True, closed=False)
    clue = NextOnLoop(cells=grid.cells[:2], start=Filled(), goal=Holding(1))
    check_clue(clue, grid, (path,), variables=steps(grid, path))
