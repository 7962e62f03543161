"""Verdicts, switching clues, cores, running out of time, and the SMT-LIB export."""

import os
import signal
import threading
from dataclasses import dataclass
from itertools import combinations

import pytest

from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.clues.logic import either, every
from cluegraph.deadline import Deadline
from cluegraph.errors import InputError, OutOfTime
from cluegraph.geometry import rectangle
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.model import Model
from cluegraph.targets import Spelled, Within, exactly
from cluegraph.terms import TRUE, total
from cluegraph.verdict import Verdict
from tests.brute import AnyEmpty, board
from tests.clues import Total
from z3model.decide import decide
from z3model.native import Solver, SolverError
from z3model.session import ENCODINGS, Session
from z3model.smt import smt2

A, B, C = ROW = rectangle(1, 3)
APART, FIRST, PAIR = NoRepeats(cells=ROW), Given(cells=(A,), digit=1), Total(cells=(A, B), target=exactly(4))
CLASH = Given(cells=(B,), digit=2)

both = pytest.mark.parametrize("encoding", ENCODINGS)


def row(*clues, **more):
    return ClueGraph(board(1, 3, (1, 2, 3)), clues, **more)


def pigeons(holes=16):
    """Impossible, and far too hard to prove so: one cell more than there are digits, kept apart in pairs."""
    grid = board(1, holes + 1, range(1, holes + 1))
    return ClueGraph(grid, (every(NoRepeats(cells=pair) for pair in combinations(grid.cells, 2)),))


@both
@pytest.mark.parametrize(
    ("clues", "verdict", "found"),
    [
        ((APART, FIRST), Verdict.MULTIPLE, {(1, 2, 3), (1, 3, 2)}),
        ((APART, FIRST, PAIR), Verdict.UNIQUE, {(1, 3, 2)}),
        ((APART, FIRST, PAIR, CLASH), Verdict.NONE, set()),
    ],
)
def test_verdicts(encoding, clues, verdict, found):
    outcome = decide(row(*clues), encoding)
    assert outcome.verdict is verdict
    assert {tuple(map(solution.digit, ROW)) for solution in outcome.solutions} == found


@both
def test_an_unknown_does_not_count_for_uniqueness(encoding):
    loose = either([FIRST, Total(cells=(A,), target=Spelled(("N",)))])
    outcome = decide(row(APART, FIRST, PAIR, loose, unknowns=(Unknown("N", (5, 6)),)), encoding)
    assert outcome.verdict is Verdict.UNIQUE
    assert outcome.solutions[0].unknown("N") in (5, 6)


@both
def test_a_clue_that_is_off_is_not_false_and_a_core_clashes(encoding):
    with Session(row(APART, FIRST, PAIR, CLASH), encoding, fixed=lambda clue: clue is APART) as session:
        first, pair, clash = (session.guards[index] for index in (1, 2, 3))
        assert session.find([first, pair, clash]) is None
        core = session.core()
        assert {pair, clash} <= set(core)
        assert not session.possible(core)
        solution = session.find([first, pair])
        assert not session.possible([first, pair, session.literal(session.differs(solution))])
        assert session.possible([first, session.literal(PAIR.truth(session.model))])
        assert not session.possible([first, pair, -session.literal(PAIR.truth(session.model))])


@dataclass(frozen=True, kw_only=True)
class Careless(Given):
    def truth(self, model):
        return TRUE


@dataclass(frozen=True)
class NeverWellFormed(AnyEmpty):
    def holds(self, solution):
        return False


@pytest.mark.parametrize("graph", [row(FIRST, Careless(cells=(A,), digit=2)), row(layers=(NeverWellFormed(),))])
def test_an_answer_that_fails_its_plain_check_is_an_error(graph):
    with pytest.raises(SolverError):
        decide(graph)


@both
@pytest.mark.parametrize("seconds", [0, 0.2])
def test_running_out_of_time_is_unknown(encoding, seconds):
    assert decide(pigeons(), encoding, Deadline(seconds)).verdict is Verdict.UNKNOWN


def test_time_can_run_out_while_encoding():
    grid = board(30, 30, range(1, 130))
    huge = ClueGraph(grid, tuple(Total(cells=grid.row(r), target=Within(2000, 3000)) for r in range(30)))
    assert decide(huge, deadline=Deadline(0.2)).verdict is Verdict.UNKNOWN


def test_a_number_too_large_to_list_is_refused():
    grid = board(1, 12, range(1, 10))
    with pytest.raises(InputError, match="too large"):
        total(Model(ClueGraph(grid)).value(cell) * 10**n for n, cell in enumerate(grid.cells)).where(bool)


def test_a_session_outlives_the_deadline_of_one_question():
    with Session(pigeons()) as session:
        with pytest.raises(OutOfTime):
            session.find(session.guards.values(), Deadline(0.1))
        assert session.find() is not None


@both
def test_an_interrupt_is_not_a_verdict(encoding):
    with Session(pigeons(), encoding, Deadline(20)) as session:
        session.possible()
        timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            session.find(session.guards.values())
        timer.join()


@pytest.mark.parametrize(("clues", "solvable"), [((APART, FIRST, PAIR), True), ((APART, PAIR, CLASH), False)])
def test_the_export_is_a_script_for_the_puzzle(clues, solvable):
    hostile = Given(cells=(C,), digit=2, name="two\n(assert false)")
    script = smt2(row(*clues, hostile))
    solver = Solver(clauses=False, options={})
    solver.load(script.partition("(check-sat)")[0])
    assert solver.check([], Deadline()) is solvable
    assert not solvable or solver.constant("digit_r1c2", boolean=False) == 3
