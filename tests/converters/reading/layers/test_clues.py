"""Each layer and clue of this topic against plain enumeration."""

from fractions import Fraction
from itertools import pairwise

import pytest

from cluegraph.clues.cells import Each, Given, NoRepeats
from cluegraph.clues.cipher import Chosen, SameDigits, UnknownsDiffer, ValuesDiffer
from cluegraph.clues.gapped import GappedHouse, GappedNeighbours, GappedRenban, XDigitsSum
from cluegraph.clues.gathering import CountingAmong, Gathered, Like, RunSums
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.segments import SplitSums
from cluegraph.clues.sets import Marked
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.sums import Total
from cluegraph.clues.traits import Shaded, Valued
from cluegraph.clues.two_colours import TwoPieces
from cluegraph.clues.yin_yang import ReachesRim
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.layers.aid import AidShading
from cluegraph.layers.boxes import PlacedBoxes, box_key
from cluegraph.layers.chaos import Chaos, InRegionOf
from cluegraph.layers.shading import Shading
from cluegraph.layers.values import Modified, Modifiers, Revalued
from cluegraph.layers.worth import Formula
from cluegraph.targets import EVEN, ODD, Within, exactly
from cluegraph.verdict import Verdict
from tests.brute import FLAG, board, check_clue, check_graph, solved
from z3model.decide import decide

ROW = board(1, 4, (1, 2, 3))
SHORT = board(1, 3, (1, 2, 3))
SAT = ("sat",)


def shades(grid):
    return {("shaded", cell): FLAG for cell in grid.cells}


def boxes(layer, grid):
    return {box_key(box): FLAG for box in layer.places(grid)}


@pytest.mark.parametrize(
    ("grid", "number", "shapes", "fillings"),
    [
        (board(1, 5, (1, 2)), 2, ((1, 2),), 3 * 4),
        (board(1, 4, (1, 2, 3)), 1, ((1, 2),), 3 * 6),
        (board(2, 2, (1, 2)), 2, ((1, 2), (2, 1)), 2 * 4),
        (board(2, 2, (1, 2)), 1, ((1, 2), (2, 1)), 4 * 2),
    ],
)
def test_placed_boxes(grid, number, shapes, fillings):
    layer = PlacedBoxes(number=number, shapes=shapes)
    assert len(check_graph(ClueGraph(grid, layers=(layer,)), boxes(layer, grid))) == fillings


def test_region_sum_over_placed_boxes():
    grid, layer = board(1, 5, (1, 2)), PlacedBoxes(number=2, shapes=((1, 2),))
    cells = grid.cells[1:4]
    line = RegionSum(cells=cells, links=tuple(pairwise(cells)), regions=2)
    check_clue(line, grid, [layer], variables=boxes(layer, grid), empties=(False,), encodings=SAT)


def test_chaos():
    grid = board(2, 2, (1, 2))
    regions = {("region", cell): (0, 1) for cell in grid.cells}
    assert len(check_graph(ClueGraph(grid, layers=(Chaos(),)), regions)) == 4 + 2
    together = Marked(cells=((0, 1),), trait=InRegionOf((0, 0)))
    check_clue(together, grid, [Chaos()], variables=regions, empties=(False,))


def test_chaos_regions_are_connected():
    grid = board(3, 3, (1, 2, 3))
    givens = tuple(Given(cells=((r, c),), digit=(r + c) % 3 + 1) for r, c in grid.cells)
    regions = {("region", cell): (0, 1, 2) for cell in grid.cells}
    found = solved(ClueGraph(grid, givens, (Chaos(),)), regions)
    # Of the ten ways to cut the square into trominoes, these are the ones that suit the digits.
    assert {row[9:] for row in found} >= {(0, 0, 0, 1, 1, 1, 2, 2, 2), (0, 2, 1, 0, 2, 1, 0, 2, 1)}
    assert len(found) <= 10


@pytest.mark.parametrize(
    "clue",
    [
        GappedHouse(cells=ROW.cells),
        GappedNeighbours(cells=ROW.cells, measure="rise", target=Within(1), least=2),
        GappedNeighbours(cells=ROW.cells, measure="difference", target=Within(2), closed=True),
        GappedRenban(cells=ROW.cells[:3], least=2),
        GappedRenban(cells=ROW.cells[:3], blank="zero"),
        XDigitsSum(cells=ROW.cells, target=exactly(3, 5)),
        SplitSums(cells=ROW.cells, trait=Valued(ODD)),
        ValuesDiffer(cells=ROW.cells[:3]),
        SameDigits(cells=ROW.cells, groups=(ROW.cells[:2], ROW.cells[2:])),
        CountingAmong(cells=ROW.cells, trait=Valued(Within(2))),
        RunSums(cells=ROW.cells, trait=Valued(ODD), targets=(exactly(1), Within(3))),
        RunSums(cells=ROW.cells, trait=Valued(ODD), targets=(None, exactly(3))),
        RunSums(cells=ROW.cells, trait=Valued(ODD), targets=(exactly(1), None)),
        Gathered(cells=ROW.cells, rays=(ROW.cells[1:],), trait=Like(Valued(ODD), (0, 0)), target=ValueOf((0, 0))),
        Gathered(cells=ROW.cells, rays=(ROW.cells[:2], ROW.cells[3:]), trait=Valued(ODD), summed=True, target=EVEN),
    ],
    ids=lambda clue: type(clue).__name__,
)
def test_clues_on_digits(clue):
    check_clue(clue, ROW, encodings=SAT)


@pytest.mark.parametrize("kind", [TwoPieces, ReachesRim])
def test_connected_colours(kind):
    grid = board(3, 3)
    check_clue(kind(cells=grid.cells, trait=Shaded()), grid, [Shading()], variables=shades(grid), encodings=SAT)


def test_unknowns():
    grid, unknowns = board(1, 1, (1, 2, 3)), [Unknown("A", (0, 1)), Unknown("B", (1, 2))]
    check_clue(UnknownsDiffer(cells=(), names=("A", "B")), grid, unknowns=unknowns)
    parts = tuple(Each(cells=grid.cells, target=sort) for sort in (ODD, EVEN))
    check_clue(Chosen(cells=grid.cells, unknown="A", parts=parts), grid, unknowns=unknowns[:1])


def test_modifiers_change_values():
    grid = board(1, 2, (1, 2, 3))
    cases = ((Modified("doubler"), Formula(2)), (Modified("halver"), Formula(Fraction(1, 2))))
    layers = [Modifiers(("doubler", "halver")), Revalued(cases)]
    kinds = {("modifier", cell): (0, 1, 2) for cell in grid.cells}
    check_clue(Total(cells=grid.cells, target=exactly(7, 10)), grid, layers, variables=kinds)


def test_both_shades_change_values():
    layers = [Shading(), Revalued(((Shaded(), Formula(1, 1)), (~Shaded(), Formula(-1))))]
    check_clue(GappedRenban(cells=SHORT.cells[:2]), SHORT, layers, variables=shades(SHORT), encodings=SAT)


@pytest.mark.parametrize(("layer", "verdict"), [(Shading(), Verdict.MULTIPLE), (AidShading(), Verdict.UNIQUE)])
def test_shading_as_an_aid_is_no_second_solution(layer, verdict):
    grid = board(1, 2, (1, 2))
    clues = (NoRepeats(cells=grid.cells), Given(cells=((0, 0),), digit=1), TwoPieces(cells=grid.cells, trait=Shaded()))
    assert decide(ClueGraph(grid, clues, (layer,))).verdict == verdict
