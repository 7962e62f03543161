"""The core's clue types, the bases of plug-ins and every target against brute force, true and negated."""

from dataclasses import dataclass, replace

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.cells import Contains, Given, NoRepeats
from cluegraph.clues.logic import OnDigits, either, every, some
from cluegraph.graph import Unknown
from cluegraph.targets import ODD, Beside, Except, Family, Spelled, Within, exactly
from cluegraph.terms import choose
from tests.brute import FLAG, AnyEmpty, board, check_clue
from tests.clues import Rising, Total, Whisper

ROW = A, B, C, D = tuple((0, c) for c in range(4))
THREE = ROW[:3]
LOW, GAPPED, WITH_ZERO = (1, 2, 3), (1, 2, 4, 5), (0, 1, 2)


CASES = {
    "given": (Given(cells=(A,), digit=2), LOW),
    "given empty": (Given(cells=(A,), digit=EMPTY), LOW),
    "no repeats": (NoRepeats(cells=THREE), GAPPED),
    "house": (NoRepeats(cells=THREE), LOW),
    "contains": (Contains(cells=THREE, digits=(1, 1, 3)), LOW),
    "contains exactly": (Contains(cells=THREE, digits=(1, 2), exact=True), LOW),
    "pattern": (Rising(cells=THREE), GAPPED),
    "closed pattern": (Whisper(cells=THREE, closed=True), (1, 2, 3, 5)),
    "measure": (Total(cells=THREE, target=exactly(3)), WITH_ZERO),
    "measure with a cell twice": (Total(cells=(A, B, A), target=Within(4, 6)), LOW),
    "all of": (every([Given(cells=(A,), digit=1), NoRepeats(cells=(A, B))]), LOW),
    "either": (either([Rising(cells=(A, B)), Total(cells=(A, B), target=exactly(6))]), GAPPED),
    "one liar": (some([Rising(cells=(A, B)), Whisper(cells=THREE), NoRepeats(cells=THREE)], exactly(2)), LOW),
}


def row_for(clue, digits):
    return board(1, len(set(clue.cells)), digits)


@pytest.mark.parametrize("name", CASES)
def test_clue(name):
    clue, digits = CASES[name]
    check_clue(clue, row_for(clue, digits))


@pytest.mark.parametrize("blank", ["zero", "fail"])
@pytest.mark.parametrize("name", ["pattern", "closed pattern"])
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
        Beside(exactly(4), 1),
        Spelled(("A",)),
        Spelled(("A", 1)),
        Beside(Spelled(("A",)), 1),
    ],
    ids=str,
)
def test_target(target):
    clue = Total(cells=(A, B), target=target)
    check_clue(clue, board(1, 2, (1, 2, 9)), unknowns=[Unknown("A", (0, 1, 3))])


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
        Total(cells=THREE, target=exactly(-1, 2)),
        Rising(cells=THREE),
        OnDigits(cells=THREE, part=Rising(cells=THREE)),
    ],
    ids=lambda clue: clue.label,
)
def test_values_that_are_not_digits(clue):
    check_clue(clue, board(1, 3, LOW), [Negator()], variables={"negated": FLAG}, encodings=("sat",))
