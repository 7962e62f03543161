"""The ISS text of each kind of grid and clue."""

from dataclasses import replace

import pytest

from cluegraph.clues.cells import NoRepeats
from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.geometry import rectangle
from cluegraph.graph import ClueGraph
from converters import iss
from tests.brute import AnyEmpty, board
from tests.clues import Rising
from tests.rulescript.support import read

SQUARES = [rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2)]
ROW = A, B, C, D = rectangle(1, 4)
SHAPE = ".Shape~4x4~1-4"


def sudoku(*clues, boxes=SQUARES):
    grid = board(4, 4, range(1, 5), boxes)
    houses = [*map(grid.row, range(4)), *map(grid.column, range(4)), *grid.boxes]
    return ClueGraph(grid, (*(NoRepeats(cells=house) for house in houses), *clues))


@pytest.mark.parametrize(
    ("clue", "text"),
    [
        ("r1c2 == 3", ".~R1C2_3"),
        ("odd([r1c1])", ".~R1C1_1_3"),
        ("killer([r1c1, r1c2], 5)", ".Cage~5~R1C1~R1C2"),
        ("arrow([r1c1, r1c2, r1c3])", ".Arrow~R1C1~R1C2~R1C3"),
        ("thermo([r1c1, r1c2, r1c3])", ".Thermo~R1C1~R1C2~R1C3"),
        ("whisper([r1c1, r1c2, r1c3], 2)", ".Whisper~2~R1C1~R1C2~R1C3"),
        ("ratio([r1c1, r1c2], 2)", ".BlackDot~R1C1~R1C2"),
        ("r1c1 + r1c3 < 4", ".Pair~T~_~R1C1~R1C3"),
        ("quadruple([r1c1, r1c2, r1c3], [1, 2])", ".ContainAtLeast~1_2~R1C1~R1C2~R1C3"),
        ("zipper([r1c1, r1c2, r1c3])", ".Zipper~R1C1~R1C2~R1C3"),
        ("modular([r1c1, r1c2, r1c3], 2)", ".Modular~2~R1C1~R1C2~R1C3"),
        ("sum_strings([r1c1, r1c2, r1c3], 3)", ".SumLine~3~R1C1~R1C2~R1C3"),
        ("region_sum([r1c1, r1c2, r1c3])", ".RegionSumLine~R1C1~R1C2~R1C3"),
        ("sandwich(rows[0], 0)", ".Lunchbox~0~R1C1~R1C2~R1C3~R1C4"),
        ("x_sum(rows[0][::-1], 6)", ".XSum~R1~~6"),
        ("skyscraper(rows[0], lambda n: 3 < n < 5)", ".Skyscraper~R1~4"),
        (
            "not any(sum(pair) == 7 for pair in [(r1c1, r1c2), (r2c1, r2c2)])",
            ".Pair~_fL~_~R1C1~R1C2.Pair~_fL~_~R2C1~R2C2",
        ),
        ("r1c1 * r1c2 * r2c1 == 64", ".~R1C1_4.Pair~AAI~_~R1C2~R2C1"),
        ("anti_knight()", ".AntiKnight"),
        ("no_repeats(diagonals[0])", ".Diagonal~-1"),
    ],
)
def test_clue(clue, text):
    written = iss.encode(read(f"sudoku()\nassert {clue}", Document(4, 4, regions=tuple(SQUARES))).graph)
    assert (written.text, written.losses) == (SHAPE + text, ())


def test_irregular_and_missing_boxes():
    assert iss.encode(sudoku(boxes=[])).text == SHAPE + ".NoBoxes"
    bent = [((0, 0), (0, 1), (0, 2), (1, 0)), ((0, 3), (1, 1), (1, 2), (1, 3)), *SQUARES[2:]]
    assert iss.encode(sudoku(boxes=bent)).text == SHAPE + ".NoBoxes.Jigsaw~0001011122332233"


def test_a_grid_with_a_hole_and_no_row_rule():
    holed = replace(board(1, 3, (0, 1, 2)), cells=(B, C))
    text = iss.encode(ClueGraph(holed, (NoRepeats(cells=(B, C)),))).text
    assert text == ".Shape~1x3~0-2~Raw.~R1C1_0.AllDifferent~R1C2~R1C3"


def test_what_is_left_out_is_named():
    graph = replace(sudoku(Rising(cells=(*ROW, (1, 0)), name="hill")), layers=(AnyEmpty(),))
    written = iss.encode(graph)
    assert written.text == SHAPE
    assert len(written.losses) == 2
    assert "hill at r1c1" in written.losses[1]


@pytest.mark.parametrize("grid", [board(3, 3), board(25, 25, range(1, 26))], ids=["no digits", "too large"])
def test_a_grid_that_iss_cannot_hold_is_refused(grid):
    with pytest.raises(InputError):
        iss.encode(ClueGraph(grid))
