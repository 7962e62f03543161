"""A search that is raced by threads gives what one thread gives."""

import random
from dataclasses import replace

import pytest

from gridproof.puzzle import Puzzle
from tests.gridproof.support import FIXTURES
from z3model import cores, decide
from z3model.sat import cnf, loading, lowering


@pytest.fixture
def hasty(monkeypatch):
    """Every search is long, and every few clauses are a chunk."""
    for module, name, value in [(lowering, "_EASY_CONFLICTS", 1), (lowering, "_LONG_CONFLICTS", 1)]:
        monkeypatch.setattr(module, name, value)
    for module in (cnf, loading):
        monkeypatch.setattr(module, "CHUNK", 5_000)
    return lambda number: monkeypatch.setattr(cores, "threads", lambda: number)


@pytest.mark.parametrize("name", ["sudoku/variant", "sudoku/clash", "sudoku/ambiguous", "deconstruction/small"])
@pytest.mark.parametrize("dropped", [0, 3])
def test_the_verdict_and_the_solution_do_not_depend_on_the_threads(hasty, name, dropped):
    graph = Puzzle(FIXTURES / f"{name}.txt", {}).reading.graph
    gone = random.Random(1).sample([clue for clue in graph.clues if clue.role != "basic"], dropped)
    graph, found = replace(graph, clues=tuple(clue for clue in graph.clues if clue not in gone)), []
    for threads in (1, 2, 3):
        hasty(threads)
        outcome = decide.decide(graph)
        answers = [solution.answer() for solution in outcome.solutions]
        assert answers[1:] == [] or answers[0] != answers[1]
        found.append((outcome.verdict, answers[:1]))
    assert found[0] == found[1] == found[2]


def test_a_batch_shares_the_cores(monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 4)
    monkeypatch.setattr(cores, "_sharers", 1)
    assert [cores.share_among(processes) or cores.threads() for processes in (1, 2, 4, 9)] == [4, 2, 1, 1]
