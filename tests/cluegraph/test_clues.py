"""Every basic clue type and target against brute force: true and negated, with and without empty cells."""

from dataclasses import dataclass, replace
from itertools import pairwise

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.cells import Contains, Each, Given, NoRepeats, SelfCounting, Tally
from cluegraph.clues.lines import Between, Lockout, Nabner, Palindrome, Renban, Rotation, SumStrings, Zipper
from cluegraph.clues.logic import OnDigits, either, every, some
from cluegraph.clues.outside import NumberedRoom, Sandwich, Skyscraper, XSum
from cluegraph.clues.pairs import MEASURES, EvenSteps, Neighbours
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sums import Arrow, Compared, Product, Total
from cluegraph.graph import Unknown
from cluegraph.targets import EVEN, ODD, Except, Family, Spelled, Within, exactly, off_by
from cluegraph.terms import choose
from tests.brute import FLAG, AnyEmpty, board, check_clue

ROW = A, B, C, D = tuple((0, c) for c in range(4))
THREE = ROW[:3]
SORTS = (frozenset({1}), frozenset({2, 4}), frozenset({3}))
LOW, GAPPED, WITH_ZERO = (1, 2, 3), (1, 2, 4, 5), (0, 1, 2)


def totals(*groups):
    return tuple(Total(cells=group) for group in groups)


CASES = {
    "given": (Given(cells=(A,), digit=2), LOW),
    "given empty": (Given(cells=(A,), digit=EMPTY), LOW),
    "no repeats": (NoRepeats(cells=THREE), GAPPED),
    "house": (NoRepeats(cells=THREE), LOW),
    "contains": (Contains(cells=THREE, digits=(1, 1, 3)), LOW),
    "contains exactly": (Contains(cells=THREE, digits=(1, 2), exact=True), LOW),
    "each": (Each(cells=(A, B), target=ODD, least=1), WITH_ZERO),
    "tally": (Tally(cells=THREE, sort=EVEN, target=exactly(2)), WITH_ZERO),
    "self-counting": (SelfCounting(cells=THREE), (0, 1, 2, 3)),
    "renban": (Renban(cells=THREE), (0, 1, 2, 4)),
    "renban of two or more": (Renban(cells=THREE, least=2), (1, 2, 3, 4)),
    "nabner": (Nabner(cells=THREE), (1, 2, 3, 5)),
    "palindrome": (Palindrome(cells=ROW), (1, 2)),
    "zipper": (Zipper(cells=THREE), (0, 1, 2, 3)),
    "zipper without centre": (Zipper(cells=ROW, centred=False), LOW),
    "between": (Between(cells=THREE), GAPPED),
    "lockout": (Lockout(cells=THREE, gap=2), GAPPED),
    "rotation": (Rotation(cells=ROW, sorts=SORTS), LOW),
    "rotation with a stray value": (Rotation(cells=(A, B), sorts=SORTS), GAPPED),
    "closed rotation": (Rotation(cells=ROW, sorts=SORTS[:2], closed=True), (1, 2)),
    "strings": (SumStrings(cells=ROW, size=2), WITH_ZERO),
    "closed strings": (SumStrings(cells=THREE, size=3, closed=True), LOW),
    "thermometer": (Neighbours(cells=THREE, measure="rise", target=Within(1)), GAPPED),
    "closed whisper": (Neighbours(cells=THREE, measure="difference", target=Within(2), closed=True), (1, 2, 3, 5)),
    **{
        f"pair by {measure}": (Neighbours(cells=(A, B), measure=measure, target=exactly(2, 2001)), (0, 1, 2, 4))
        for measure in MEASURES
    },
    "even steps": (EvenSteps(cells=THREE, measure="difference"), GAPPED),
    "total": (Total(cells=THREE, target=exactly(7)), GAPPED),
    "total with a cell twice": (Total(cells=(A, B, A), target=Within(4, 6)), LOW),
    "product": (Product(cells=THREE, target=exactly(4)), (0, 1, 2, 4)),
    "open product": (Product(cells=THREE, target=Within(5)), LOW),
    "arrow": (Arrow(cells=THREE), (0, 1, 2, 3)),
    "pill": (Arrow(cells=ROW, bulb=2), (1, 2, 6)),
    "product arrow": (Arrow(cells=THREE, operation="product"), (0, 1, 2, 4)),
    "mean arrow": (Arrow(cells=THREE, operation="mean"), LOW),
    **{
        f"{order} totals": (Compared(cells=ROW, parts=totals((A,), (B, C), (D,)), order=order), LOW)
        for order in ("equal", "distinct", "rising")
    },
    "sandwich": (Sandwich(cells=ROW, crusts=(1, 3), target=exactly(0, 4)), LOW),
    "X-sum": (XSum(cells=THREE, target=exactly(1, 3, 5)), (0, 1, 2, 4)),
    "numbered room": (NumberedRoom(cells=THREE, target=exactly(2)), (0, 2, 3, 4)),
    "skyscraper": (Skyscraper(cells=THREE, target=exactly(2)), WITH_ZERO),
    "all of": (every([Given(cells=(A,), digit=1), NoRepeats(cells=(A, B))]), LOW),
    "either": (either([Renban(cells=(A, B)), Total(cells=(A, B), target=exactly(6))]), GAPPED),
    "one liar": (some([Renban(cells=(A, B)), Arrow(cells=THREE), NoRepeats(cells=THREE)], exactly(2)), LOW),
}


def row_for(clue, digits):
    return board(1, len(set(clue.cells)), digits)


@pytest.mark.parametrize("name", CASES)
def test_clue(name):
    clue, digits = CASES[name]
    check_clue(clue, row_for(clue, digits))


@pytest.mark.parametrize("blank", ["zero", "fail"])
@pytest.mark.parametrize("name", ["each", "tally", "between", "product", "arrow", "X-sum", "skyscraper"])
def test_other_meanings_of_an_empty_cell(name, blank):
    clue, digits = CASES[name]
    check_clue(replace(clue, blank=blank), row_for(clue, digits), empties=(True,), encodings=("sat",))


@pytest.mark.parametrize(
    "target",
    [
        ODD,
        Within(None, 4),
        Except(exactly(4)),
        Family("prime"),
        Family("square"),
        Family("triangular"),
        off_by(exactly(4)),
        Spelled(("A",)),
        Spelled(("A", 1)),
        off_by(Spelled(("A",))),
    ],
    ids=str,
)
def test_target(target):
    clue = Total(cells=(A, B), target=target)
    check_clue(clue, board(1, 2, (1, 2, 9)), unknowns=[Unknown("A", (0, 1, 3))])


def test_pairs_with_an_unknown():
    clue = Neighbours(cells=THREE, measure="difference", target=Spelled(("N",)))
    check_clue(clue, board(1, 3, LOW), unknowns=[Unknown("N", (1, 2))])


@pytest.mark.parametrize("options", [{}, {"pooled": True}, {"regions": 2}], ids=str)
@pytest.mark.parametrize("links", [tuple(pairwise(ROW)), ((A, B), (B, C), (C, D), (D, A))], ids=["open", "closed"])
def test_region_sum(links, options):
    check_clue(RegionSum(cells=ROW, links=links, **options), board(1, 4, (1, 2), [(A, D), (B, C)]))


@dataclass(frozen=True)
class Negator(AnyEmpty):
    """The first cell may count as minus its digit."""

    def may_empty(self, board):
        return ()

    def value_term(self, model, cell, value):
        return choose(model.flag("negated"), -value, value) if cell == A else value

    def value(self, solution, cell, value):
        return -value if cell == A and solution.flag("negated") else value


@pytest.mark.parametrize(
    "clue",
    [
        SumStrings(cells=(B, C, A), size=2),
        SumStrings(cells=THREE, size=2, closed=True),
        Product(cells=THREE, target=exactly(-3, 2)),
        Product(cells=THREE, target=Within(-3, 2), name="bounded product"),
        Arrow(cells=(B, A, C)),
        SelfCounting(cells=THREE),
        Skyscraper(cells=THREE, target=exactly(2)),
        Sandwich(cells=(B, A, C), crusts=(1, 3), target=exactly(-2)),
        XSum(cells=THREE, target=exactly(-1, 1)),
        OnDigits(cells=THREE, part=Arrow(cells=THREE)),
    ],
    ids=lambda clue: clue.label,
)
def test_values_that_are_not_digits(clue):
    check_clue(clue, board(1, 3, LOW), [Negator()], variables={"negated": FLAG}, encodings=("sat",))
