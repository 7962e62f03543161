"""Connectedness on a grid, by lazy cuts and written out in full."""

import pytest

from cluegraph.clues.logic import negated
from cluegraph.geometry import pairs, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.terms import FALSE, TRUE, connected
from tests.brute import FLAG, board, check_graph
from tests.cluegraph.test_terms import Stated
from z3model.sat import connect

CELLS = rectangle(3, 3)
LINKS = [(CELLS.index(a), CELLS.index(b)) for a, b in pairs(CELLS)]
GRAPHS = {
    "free nodes": ("abcdefghi", [TRUE] * 12),
    "fixed nodes": ([TRUE, *"abc", FALSE, *"def", TRUE], [TRUE] * 12),
    "free links": ([TRUE] * 8 + ["a"], [*"bcdefghi", TRUE, FALSE, TRUE, "b"]),
}


def clue(nodes, links):
    def build(model):
        def term(part):
            return model.flag(part) if isinstance(part, str) else part

        return connected(list(map(term, nodes)), [(*ends, term(link)) for ends, link in zip(LINKS, links, strict=True)])

    variables = {part: FLAG for part in (*nodes, *links) if isinstance(part, str)}
    return Stated(build=build), variables


@pytest.mark.parametrize("name", GRAPHS)
def test_lazy_cuts_and_the_negation(name, monkeypatch):
    monkeypatch.setattr(connect, "_MOST_SHORTCUTS", 0)
    one_piece, variables = clue(*GRAPHS[name])
    for form in (one_piece, negated(one_piece)):
        assert check_graph(ClueGraph(board(1, 1), (form,)), variables, encodings=("sat",))


@pytest.mark.parametrize("name", GRAPHS)
def test_the_full_encoding_needs_no_cuts(name, monkeypatch):
    def join_once(network, is_true, unless):
        first = not hasattr(network, "joined")
        if first:
            network.joined = True
            network.join(unless)
        return first

    monkeypatch.setattr(connect.Network, "cut", join_once)
    one_piece, variables = clue(*GRAPHS[name])
    assert check_graph(ClueGraph(board(1, 1), (one_piece,)), variables, encodings=("sat",))
