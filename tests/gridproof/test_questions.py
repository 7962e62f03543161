"""The setter's questions, on random 4x4 sudokus, against a list of all 288 grids."""

import random
from dataclasses import replace
from functools import cache
from itertools import permutations, product

import pytest

from cluegraph.answer import Answer
from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.deadline import Deadline
from cluegraph.geometry import pairs, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from cluegraph.targets import exactly
from tests.brute import board
from tests.clues import Rising, Total, Whisper
from z3model.decide import decide
from z3model.questions.asking import Asker
from z3model.questions.conflict import Conflict, Mends, find_conflict, find_mends
from z3model.questions.pinning import broken_by
from z3model.questions.sameness import unmatched
from z3model.questions.several import Several
from z3model.questions.spare import Spare, find_spare, find_together

BOXES = [rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2)]
BOARD = board(4, 4, (1, 2, 3, 4), BOXES)
HOUSES = [*map(BOARD.row, range(4)), *map(BOARD.column, range(4)), *BOXES]
BASICS = tuple(NoRepeats(cells=house, role="basic") for house in HOUSES)
CASES = [(seed, "sat") for seed in range(5)] + [(5, "int")]


def graph_of(clues):
    return ClueGraph(BOARD, (*clues, *BASICS))


def filling(digits):
    return Solution(graph_of(()), {("digit", cell): digit for cell, digit in zip(BOARD.cells, digits, strict=True)})


@cache
def grids():
    bands = [a + b for a, b in product(permutations((1, 2, 3, 4)), repeat=2) if len({*a[:2], *b[:2]}) == 4]
    stacked = (a + b for a, b in product(bands, repeat=2))
    return [filling(grid) for grid in stacked if all(len(set(grid[c::4])) == 4 for c in range(4))]


@cache
def allowed(clue):
    return frozenset(grid for grid in grids() if clue.holds(grid))


def solutions(clues):
    return set(grids()).intersection(*map(allowed, clues))


def true_clue(rng, grid):
    pair = tuple(sorted(rng.choice(pairs(BOARD.cells)), key=grid.digit))
    return rng.choice(
        [
            Given(cells=pair[:1], digit=grid.digit(pair[0]), role="given"),
            Total(cells=pair, target=exactly(sum(map(grid.digit, pair)))),
            Rising(cells=pair),
        ]
    )


def draft(rng, done, grid=None):
    """Clues, true of one grid if that is given, added until the number of solutions is as wanted."""
    clues = []
    while not done(len(solutions(clues))):
        clues.append(true_clue(rng, grid or rng.choice(grids())))
    return clues


def without(clues, gone):
    return [clue for index, clue in enumerate(clues) if index not in gone]


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A slow machine must not make a question pass over a clue."""
    monkeypatch.setattr("z3model.questions.spare.FIRST_TURN", 60)
    monkeypatch.setattr("z3model.questions.conflict._UNIQUE_SECONDS", 60)


def test_the_list_of_grids_is_whole():
    assert len(grids()) == 288


@pytest.mark.parametrize(("seed", "encoding"), CASES)
@pytest.mark.parametrize("hard", [False, True])
def test_a_conflict_is_minimal_and_the_mends_are_all_there_are(seed, encoding, hard):
    clues = draft(random.Random(seed), lambda count: count == 0)
    conflict, mends = Conflict(), Mends()
    with Asker(graph_of(clues), encoding, Deadline()) as asker:
        asker.hard = hard
        find_conflict(asker, conflict)
        find_mends(asker, conflict, mends)
    clash = [clues[index] for index in conflict.clues]
    assert conflict.minimal and not solutions(clash)
    assert all(solutions(without(clash, {index})) for index in range(len(clash)))
    left = {index: len(solutions(without(clues, {index}))) for index in range(len(clues))}
    assert {mend.clue: mend.unique for mend in mends.found} == {i: n == 1 for i, n in left.items() if n}


@pytest.mark.parametrize(("seed", "encoding"), CASES)
@pytest.mark.parametrize("hard", [False, True])
def test_spare_clues_are_exactly_those_that_can_go(seed, encoding, hard):
    rng = random.Random(seed)
    clues = draft(rng, lambda count: count == 1, rng.choice(grids()))
    graph, found = graph_of(clues), Spare()
    solution = decide(graph).solutions[0]
    with Asker(graph, encoding, Deadline()) as asker:
        asker.hard = hard
        find_spare(asker, solution, found)
        find_together(asker, solution, found)
    assert found.spare == {i for i in range(len(clues)) if len(solutions(without(clues, {i}))) == 1}
    assert found.needed == set(range(len(clues))) - found.spare
    assert len(solutions(without(clues, found.together))) == 1
    assert all(len(solutions(without(clues, found.together | {i}))) > 1 for i in found.spare - found.together)


@pytest.mark.parametrize(("seed", "encoding"), CASES)
@pytest.mark.parametrize("cap", [2, 100])
def test_count_candidates_and_givens(seed, encoding, cap):
    rng = random.Random(seed)
    clues = draft(rng, lambda count: count <= 30, rng.choice(grids()))
    graph, truth = graph_of(clues), solutions(clues)
    with Asker(graph, encoding, Deadline(), lambda clue: True) as asker:
        several = Several(asker, decide(graph).solutions)
        assert list(several.survey()) and not several.unsettled
        assert several.values == {("digits", cell): {grid.digit(cell) for grid in truth} for cell in BOARD.cells}
        several = Several(asker := Asker(graph, encoding, Deadline(), lambda clue: True), decide(graph).solutions)
        several.count(cap)
        assert (len(several.found), several.all_found) == (min(len(truth), cap + 1), len(truth) <= cap)
        givens = [Given(cells=(cell,), digit=digit) for cell, digit in several.givens().items()]
    assert len(solutions(clues + givens)) == 1
    assert all(len(solutions(clues + without(givens, {index}))) > 1 for index in range(len(givens)))


@pytest.mark.parametrize("seed", range(3))
def test_a_wrong_answer_breaks_just_the_clues_that_it_fails(seed):
    rng = random.Random(seed)
    graph = graph_of(draft(rng, lambda count: count == 1, rng.choice(grids())))
    wrong = filling([rng.randint(1, 4), *map(rng.choice(grids()).digit, BOARD.cells[1:])])
    with Asker(graph, "sat", Deadline(), lambda clue: False) as asker:
        broken, _ = broken_by(asker, wrong.answer(), Answer())
    assert broken and broken == [index for index, clue in enumerate(graph.clues) if not clue.holds(wrong)]


def test_clues_match_whatever_their_form_and_differ_by_their_meaning():
    line = Whisper(cells=((0, 0), (0, 1), (0, 2)))
    pieces = [replace(line, cells=((0, 1), (0, 0))), replace(line, cells=((0, 2), (0, 1)), name="another name")]
    five, six = (Total(cells=((3, 0), (3, 1)), target=exactly(total)) for total in (5, 6))
    assert unmatched(graph_of([line, five]), graph_of([*pieces, five]), "sat", Deadline()) == ([], [])
    assert unmatched(graph_of([line, five]), graph_of([pieces[0], six]), "sat", Deadline()) == ([line, five], [six])
