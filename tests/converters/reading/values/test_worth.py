"""The formulas and traits of values, against brute force."""

from fractions import Fraction

import pytest

from cluegraph.clues.cipher import AmongFirst, BetweenTotals, Polynomial
from cluegraph.clues.sets import HowMany
from cluegraph.clues.sums import Total
from cluegraph.geometry import ORTHOGONAL
from cluegraph.graph import Unknown
from cluegraph.layers.values import InParts, Modified, Modifiers, OneOf, Revalued, WithDigit
from cluegraph.layers.worth import OWN, Formula, Mirrored, Nearby, Partner, Position, Rounded, Wild, combined
from cluegraph.targets import Spelled, Within, exactly
from tests.brute import board, check_clue

FIRST, SECOND = (0, 0), (0, 1)
TWOS = WithDigit(exactly(2))


@pytest.mark.parametrize(
    "worth",
    [
        combined("*", OWN, OWN),
        combined("difference", Formula(Fraction(1, 2)), Position("column")),
        combined("-", Mirrored(), Position("row")),
        combined("*", Position("box"), Mirrored(rows=False)),
        Rounded(Formula(Fraction(5, 4)), up=True),
        Nearby(ORTHOGONAL, "sum"),
        Nearby(ORTHOGONAL, "mean"),
        Nearby(ORTHOGONAL, "largest"),
        Partner(WithDigit(exactly(1)), "row"),
    ],
)
def test_formulas(worth):
    layer = Revalued(((TWOS, worth),))
    clue = Total(cells=(FIRST, SECOND), target=exactly(2 * layer.parts, 5 * layer.parts))
    grid = board(2, 2, (1, 2), boxes=[[(0, 0), (1, 0)], [(0, 1), (1, 1)]])
    check_clue(clue, grid, [layer], empties=(False,))


def test_a_wild_digit():
    layer = Revalued(((TWOS, Wild((0, 3))),))
    variables = {("wild", (0, 3), cell): (0, 3) for cell in (FIRST, SECOND)}
    check_clue(Total(cells=(FIRST, SECOND), target=exactly(3)), board(1, 2, (1, 2)), [layer], variables=variables)


def test_placed_cells_with_an_unknown_total():
    layers = [Modifiers(("halver",)), Revalued(((Modified("halver"), Formula(Fraction(1, 2))),))]
    clue = Total(cells=(FIRST, SECOND), target=InParts(Spelled(("A",)), 2))
    variables = {("modifier", cell): (0, 1) for cell in (FIRST, SECOND)}
    check_clue(clue, board(1, 2, (1, 2)), layers, [Unknown("A", (2, 3))], variables)


def test_a_difference_of_totals():
    grid = board(1, 3, (1, 2, 3))
    check_clue(BetweenTotals(cells=grid.cells, split=2, measure="difference", target=exactly(1)), grid)


def test_a_formula_in_unknowns():
    clue = Total(cells=(FIRST, SECOND), target=Polynomial(((1, ("A", "B")), (-2, ("A",)), (2, ()))))
    check_clue(clue, board(1, 2, (1, 2)), unknowns=[Unknown("A", (1, 2)), Unknown("B", (2, 3))])


@pytest.mark.parametrize("trait", [AmongFirst((((0, 0), (0, 1), (0, 2)),)), TWOS & ~OneOf(frozenset([FIRST]))])
def test_traits(trait):
    grid = board(1, 3, (1, 2, 3))
    check_clue(HowMany(cells=grid.cells, trait=trait, target=Within(2)), grid)
