"""The layers and clues for areas, colours and counts, against brute force."""

import pytest

from cluegraph.clues.gathering import ByCell, EqualSums, InFirstRun, RunSums, Sandwiched, Unrepeated
from cluegraph.clues.patches import AreaMeasure, AreaRun, Galaxy, HoldsSize, SizesDiffer, SumsDiffer, SymmetricAreas
from cluegraph.clues.sets import HowMany
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Shaded, Valued
from cluegraph.geometry import pairs, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.layers.areas import Areas, FirstInArea, InAreaOf
from cluegraph.layers.colouring import Coloured, Colouring
from cluegraph.layers.shading import Shading
from cluegraph.targets import ODD, Within, exactly
from tests.brute import FLAG, board, check_clue, check_graph

SAT = ("sat",)
ROW, SQUARE, SIX = rectangle(1, 3), rectangle(2, 2), rectangle(2, 3)
DRAWN, DISTINCT, TALLIED = Areas(), Areas(distinct=True), Areas(distinct=True, most=3)


def borders(cells):
    return {("one area", (), a, b): FLAG for a, b in pairs(cells)}


def shades(cells):
    return {("shaded", cell): FLAG for cell in cells}


@pytest.mark.parametrize(("most", "divisions"), [(None, 74), (2, 22), (3, 51)])
def test_every_division_is_found_once(most, divisions):
    graph = ClueGraph(board(2, 3, (1,)), layers=(Areas(most=most),))
    assert len(check_graph(graph, borders(SIX), SAT)) == divisions


def test_areas_without_repeats():
    assert check_graph(ClueGraph(board(2, 2, (1, 2)), layers=(DISTINCT,)), borders(SQUARE))


@pytest.mark.parametrize("kinds", [(Shaded(),), (Shaded(), ~Shaded())])
def test_islands(kinds):
    islands = Areas(kinds=kinds, most=4)
    clue = AreaMeasure(cells=((0, 1),), areas=islands, anchored=True, target=exactly(3))
    check_clue(clue, board(2, 3, (1,)), [Shading(), islands], variables=shades(SIX), empties=[False], encodings=SAT)


@pytest.mark.parametrize(
    "clue",
    [
        AreaMeasure(cells=ROW[:1], areas=DRAWN, target=ValueOf(ROW[0]), anchored=True),
        AreaMeasure(cells=ROW[1:2], areas=DRAWN, summed=True, target=exactly(4)),
        AreaMeasure(cells=ROW[1:2], areas=DISTINCT, summed=True, anchored=True, target=exactly(4)),
        AreaRun(cells=ROW[:1], areas=DISTINCT),
        AreaMeasure(cells=ROW[1:2], areas=TALLIED, summed=True, anchored=True, target=exactly(4)),
        AreaRun(cells=ROW[:1], areas=TALLIED),
        HoldsSize(cells=ROW[:1], areas=DRAWN),
        HoldsSize(cells=ROW[:1], areas=TALLIED, below=True),
        SumsDiffer(cells=ROW[::2], areas=DISTINCT),
    ],
)
def test_the_digits_of_an_area(clue):
    check_clue(clue, board(1, 3, (1, 2, 3)), [clue.areas], variables=borders(ROW), empties=[False], encodings=SAT)


@pytest.mark.parametrize(
    "clue",
    [
        Galaxy(cells=((0, 1), (1, 1)), areas=DRAWN),
        Galaxy(cells=((0, 1),), areas=DRAWN),
        SymmetricAreas(cells=SIX, areas=DRAWN),
        SizesDiffer(cells=SIX, areas=DRAWN),
        HowMany(cells=SIX, trait=FirstInArea(DRAWN), target=exactly(2)),
        HowMany(cells=SIX[3:], trait=InAreaOf(DRAWN, (0, 0)), target=exactly(2)),
    ],
)
def test_the_shape_of_an_area(clue):
    check_clue(clue, board(2, 3, (1,)), [DRAWN], variables=borders(SIX), empties=[False], encodings=SAT)


@pytest.mark.parametrize(
    "clue",
    [
        Unrepeated(cells=ROW, rays=(ROW[:2], ROW[2:]), trait=Shaded()),
        Unrepeated(cells=ROW, rays=(ROW,), trait=Shaded(), total=exactly(3)),
        EqualSums(cells=ROW, trait=Shaded()),
        HowMany(cells=ROW, trait=InFirstRun(Shaded(), ROW), target=exactly(1)),
        HowMany(cells=ROW, trait=Sandwiched(ROW, (1, 2)) & Shaded(), target=exactly(1)),
        HowMany(cells=ROW[:2], trait=ByCell(((ROW[0], Shaded()), (ROW[1], Valued(ODD)))), target=exactly(1)),
        RunSums(cells=ROW, trait=Shaded(), targets=(exactly(1), Within(2))),
    ],
)
def test_clues_on_a_shading(clue):
    check_clue(clue, board(1, 3, (1, 2)), [Shading()], variables=shades(ROW), encodings=SAT)


@pytest.mark.parametrize("targets", [(exactly(1), exactly(3)), (exactly(2), None)])
def test_runs_in_several_colours(targets):
    clue = RunSums(cells=ROW, trait=~Coloured(0), targets=targets, colours=(Coloured(1), Coloured(2)))
    layer, colours = Colouring(cells=ROW, colours=2, plain=True), {("colour", cell): range(3) for cell in ROW}
    check_clue(clue, board(1, 3, (1, 2)), [layer], variables=colours, empties=[False], encodings=SAT)
