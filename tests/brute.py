"""Compares what the solver finds on a tiny board with what plain enumeration finds.

`check_clue(clue, board(1, 4, digits=(1, 2, 3)))` is the usual call. `check_graph` takes a whole puzzle. A layer's
variables are given as `variables={key: domain}`, with `FLAG` as the domain of a flag; helper variables are left out.

Enumeration is over the product of all the domains, so keep that under a few thousand fillings.
"""

from dataclasses import dataclass, replace
from itertools import product

from cluegraph.board import EMPTY, Board
from cluegraph.clues.logic import negated
from cluegraph.geometry import rectangle
from cluegraph.graph import ClueGraph
from cluegraph.layer import Layer
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Int, all_of, any_of
from z3model.session import ENCODINGS, Session

FLAG = (0, 1)


@dataclass(frozen=True)
class AnyEmpty(Layer):
    """Lets any cell be empty."""

    def truth(self, model):
        return TRUE

    def holds(self, solution):
        return True

    def answer_terms(self, model):
        return ()

    def describe(self, solution, answer):
        return answer

    def may_empty(self, board):
        return board.cells


def board(rows, cols, digits=(), boxes=()):
    return Board(rows, cols, rectangle(rows, cols), tuple(digits), tuple(map(tuple, boxes)))


def domains(graph, variables=None):
    """The domain of each digit, each unknown and each of `variables`, by key."""
    digits = graph.board.digits
    cells = graph.board.cells if digits else ()
    found = {("digit", cell): (EMPTY, *digits) if cell in graph.may_empty else digits for cell in cells}
    found |= {("unknown", unknown.name): unknown.domain for unknown in graph.unknowns}
    return found | dict(variables or {})


def enumerated(graph, variables=None):
    """Every filling that passes `holds`, as a tuple of values in the order of `domains`."""
    keys = domains(graph, variables)
    fillings = ((row, Solution(graph, dict(zip(keys, row, strict=True)))) for row in product(*keys.values()))
    return {row for row, solution in fillings if solution.well_formed() and not solution.broken()}


def solved(graph, variables=None, encoding="sat", guarded=False):
    """Every filling that the solver finds, in the same form."""
    with _session(graph, encoding, guarded) as session:
        terms = _terms(session, domains(graph, variables))
        found = set()
        while solution := session.find(session.guards.values()):
            found.add(tuple(solution.values[term.key] for term in terms))
            session.require(session.differs(solution, terms))
        return found


def check_graph(graph, variables=None, encodings=ENCODINGS):
    """Asserts that each lowering has exactly the enumerated solutions, and returns those.

    The `sat` lowering is tried with the clues asserted, as `decide` has them, and guarded, as `verify` has them.
    """
    expected = enumerated(graph, variables)
    keys = domains(graph, variables)
    for encoding in encodings:
        for guarded in (False, True) if encoding == "sat" and graph.clues else (False,):
            with _session(graph, encoding, guarded) as session:
                _compare(session, _terms(session, keys), expected, f"{encoding}, guarded={guarded}")
    return expected


def check_clue(clue, board, layers=(), unknowns=(), variables=None, empties=(False, True), encodings=ENCODINGS):
    """Checks a clue true and negated, without and with empty cells. Some filling must pass it, and some must fail."""
    counts = {True: 0, False: 0}
    for empty in empties if board.digits else (False,):
        graph = ClueGraph(board, (), (*layers, AnyEmpty()) if empty else tuple(layers), tuple(unknowns))
        for wanted, form in ((True, clue), (False, negated(clue))):
            counts[wanted] += len(check_graph(replace(graph, clues=(form,)), variables, encodings))
    assert counts[True], f"no filling passes {clue.label}, so the test shows little"
    assert counts[False], f"no filling fails {clue.label}, so the test shows little"


def _session(graph, encoding, guarded):
    return Session(graph, encoding, fixed=lambda clue: not guarded)


def _terms(session, keys):
    model = session.model
    for key, domain in keys.items():
        if key not in model.variables:
            model.flag(key) if domain is FLAG else model.integer(key, domain)
    return [model.variables[key] for key in keys]


def _is(term, value):
    return term == value if isinstance(term, Int) else term if value else ~term


def _compare(session, terms, expected, how):
    """Each expected filling must be possible, and nothing else. That is far quicker than finding them one by one."""
    guards = list(session.guards.values())
    keys = [term.key for term in terms]
    tests = [{value: _is(term, value) for value in {row[n] for row in expected}} for n, term in enumerate(terms)]
    literals = [{value: session.literal(test) for value, test in column.items()} for column in tests]
    listed = any_of(all_of(column[value] for column, value in zip(tests, row, strict=True)) for row in expected)
    extra = session.find([*guards, -session.literal(listed)])
    assert extra is None, f"{how}: admitted { {key: extra.values[key] for key in keys} }"
    session.strengthen()
    for row in expected:
        chosen = [column[value] for column, value in zip(literals, row, strict=True)]
        assert session.possible(guards + chosen), f"{how}: lost {dict(zip(keys, row, strict=True))}"
