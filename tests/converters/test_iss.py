"""The ISS text of each kind of grid and clue."""

from dataclasses import replace
from itertools import pairwise

import pytest

from cluegraph.clues.cells import Contains, Each, Given, NoRepeats
from cluegraph.clues.lines import Renban, Rotation, SumStrings, Zipper
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.outside import Sandwich, XSum
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sums import Arrow, Compared, Product, Total
from cluegraph.errors import InputError
from cluegraph.geometry import KNIGHT, pairs, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.targets import ODD, Within, exactly
from converters import iss
from tests.brute import AnyEmpty, board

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
        (Given(cells=(B,), digit=3), ".~R1C2_3"),
        (Each(cells=(A,), target=ODD), ".~R1C1_1_3"),
        (every([NoRepeats(cells=(A, B)), Total(cells=(A, B), target=exactly(5))]), ".Cage~5~R1C1~R1C2"),
        (Total(cells=(A, B), target=Within(7)), ".Or.And.Sum~7~R1C1~R1C2.End.And.Sum~8~R1C1~R1C2.End.End"),
        (Arrow(cells=(A, B, C)), ".Arrow~R1C1~R1C2~R1C3"),
        (Arrow(cells=(A, B, C), bulb=2), ".Sum~0_=_1_-1_-10~R1C3~R1C2~R1C1"),
        (Neighbours(cells=(A, B, C), measure="rise", target=Within(1)), ".Thermo~R1C1~R1C2~R1C3"),
        (Neighbours(cells=(A, B, C), measure="difference", target=Within(2)), ".Whisper~2~R1C1~R1C2~R1C3"),
        (Neighbours(cells=(A, B), measure="ratio", target=exactly(2)), ".BlackDot~R1C1~R1C2"),
        (Neighbours(cells=(A, C), measure="sum", target=exactly(2)), ".Pair~B~_~R1C1~R1C3"),
        (negated(Neighbours(cells=(A, B), measure="sum", target=Within(4))), ".Pair~T~_~R1C1~R1C2"),
        (
            either([Renban(cells=(A, B)), Given(cells=(A,), digit=1)]),
            ".Or.And.Renban~R1C1~R1C2.End.And.~R1C1_1.End.End",
        ),
        (Contains(cells=(A, B), digits=(1, 2)), ".ContainAtLeast~1_2~R1C1~R1C2"),
        (Zipper(cells=(A, B, C)), ".Zipper~R1C1~R1C2~R1C3"),
        (Rotation(cells=(A, B), sorts=(frozenset({1, 3}), frozenset({2, 4}))), ".Modular~2~R1C1~R1C2"),
        (SumStrings(cells=(A, B, C), size=3, closed=True), ".SumLine~3~R1C1~R1C2~R1C3~LOOP"),
        (RegionSum(cells=(A, B, C), links=tuple(pairwise((A, B, C)))), ".RegionSumLine~R1C1~R1C2~R1C3"),
        (RegionSum(cells=(A, B, C), links=((A, B), (A, C))), ".EqualSum~R1C1~R1C2~-~R1C3"),
        (Compared(cells=ROW, parts=(Total(cells=(A, B)), Total(cells=(D,)))), ".EqualSum~R1C1~R1C2~-~R1C4"),
        (Sandwich(cells=ROW, crusts=(1, 4), target=exactly(0)), ".Lunchbox~0~R1C1~R1C2~R1C3~R1C4"),
        (XSum(cells=ROW[::-1], target=exactly(6)), ".XSum~R1~~6"),
        (every(NoRepeats(cells=pair) for pair in pairs(rectangle(4, 4), KNIGHT)), ".AntiKnight"),
        (NoRepeats(cells=tuple((n, n) for n in range(4))), ".Diagonal~-1"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_clue(clue, text):
    written = iss.encode(sudoku(clue))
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
    graph = replace(sudoku(Product(cells=ROW, target=exactly(24), name="product cage 24")), layers=(AnyEmpty(),))
    written = iss.encode(graph)
    assert written.text == SHAPE
    assert len(written.losses) == 2
    assert "product cage 24 at r1c1" in written.losses[1]


@pytest.mark.parametrize("grid", [board(3, 3), board(25, 25, range(1, 26))], ids=["no digits", "too large"])
def test_a_grid_that_iss_cannot_hold_is_refused(grid):
    with pytest.raises(InputError):
        iss.encode(ClueGraph(grid))
