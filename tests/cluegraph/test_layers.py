"""Each layer against brute force."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from cluegraph.board import EMPTY
from cluegraph.document import Document
from cluegraph.geometry import KING, edge, pairs
from cluegraph.graph import ClueGraph
from cluegraph.layers.division import Rectangles
from cluegraph.layers.fence import Fence
from cluegraph.layers.islands import Islands
from cluegraph.layers.loop import Loop
from cluegraph.layers.objects import Objects, TiedObjects
from cluegraph.layers.paths import FreePaths, Paths
from cluegraph.layers.polyominoes import Polyominoes
from cluegraph.layers.scells import SCells
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from tests.brute import FLAG, board, check_graph
from tests.rulescript.support import read
from z3model.decide import decide


def steps(grid, loop):
    links = pairs(grid.cells, loop.moves)
    links = [link for link in links if link not in loop.walls]
    return {("step", *link): FLAG for link in links + [(b, a) for a, b in links if loop.directed]}


def extras(grid, size=2):
    return {("extra digit", n, cell): (EMPTY, *grid.digits[n:]) for n in range(1, size) for cell in grid.cells}


@pytest.mark.parametrize(
    ("rows", "cols", "loop", "lines"),
    [
        (2, 4, Loop(), 6),
        (2, 4, Loop(walls=frozenset({((0, 1), (0, 2))})), 2),
        (2, 2, Loop(directed=True), 2),
        (2, 2, Loop(moves=KING), 5),
        (1, 3, Loop(), 0),
        (2, 2, Loop(closed=False), 12),
        (2, 2, Loop(closed=False, directed=True), 24),
        (2, 2, Loop(closed=False, directed=True, ends=((1, 1),)), 6),
        (2, 3, Loop(closed=False, ends=((0, 0), (1, 2))), 4),
        (2, 2, Loop(closed=False, directed=True, ends=((1, 1), (0, 0))), 2),
    ],
)
def test_lines_are_counted_right(rows, cols, loop, lines):
    grid = board(rows, cols)
    assert len(check_graph(ClueGraph(grid, (), (loop,)), steps(grid, loop))) == lines


@pytest.mark.parametrize("encoding", ["sat", "int"])
@pytest.mark.parametrize("directed", [False, True])
def test_two_separate_loops_are_refused(directed, encoding):
    line = "path(closed=True)" if directed else "circuit()"
    graph = read(
        f"grid(digits=[])\nloop = {line}\nassert all(loop.on[c] == (c.col != 3) for c in cells)", Document(2, 5)
    ).graph
    assert decide(graph, encoding).verdict == Verdict.NONE


def test_the_plain_check_refuses_two_directed_loops():
    grid, loop = board(2, 4), Loop(directed=True)
    left = set(pairwise([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]))
    right = set(pairwise([(0, 2), (0, 3), (1, 3), (1, 2), (0, 2)]))
    for taken, fine in ((left, True), (right, True), (left | right, False)):
        values = {key: key[1:] in taken for key in steps(grid, loop)}
        assert Solution(ClueGraph(grid, (), (loop,)), values).well_formed() == fine


def test_direction_counts_only_when_directed():
    assert decide(ClueGraph(board(2, 2), (), (Loop(),))).verdict == Verdict.UNIQUE
    outcome = decide(ClueGraph(board(2, 2), (), (Loop(directed=True),)))
    one, other = (solution.answer() for solution in outcome.solutions)
    assert one.directed
    assert set(one.loop) == {(b, a) for a, b in other.loop}


def test_a_path_is_shown_from_its_start():
    path = Loop(closed=False, directed=True, ends=((0, 2), (0, 0)))
    (solution,) = decide(ClueGraph(board(1, 3), (), (path,))).solutions
    assert solution.answer().loop == (((0, 2), (0, 1)), ((0, 1), (0, 0)))


def test_an_undirected_loop_is_shown_whole():
    grid = board(2, 3)
    (solution,) = decide(read("grid(digits=[])\nassert circuit().length == 6", Document(2, 3)).graph).solutions
    assert {edge(*step) for step in solution.answer().loop} == set(pairs(grid.cells)) - {((0, 1), (1, 1))}


def test_shading():
    grid = board(1, 2, (1, 2))
    assert len(check_graph(ClueGraph(grid, (), (Shading(),)), {("shaded", cell): FLAG for cell in grid.cells})) == 16


@pytest.mark.parametrize(("size", "fillings"), [(2, 4 + 6), (3, 4 + 4)])
def test_an_s_cell_holds_different_digits_in_one_order(size, fillings):
    grid = board(1, 1, (0, 1, 2, 3))
    assert len(check_graph(ClueGraph(grid, (), (SCells(size=size),)), extras(grid, size))) == fillings


def variables(graph):
    """The flags that make up the answer of the graph's layers."""
    model = Model(graph)
    return {term.key: FLAG for layer in graph.layers for term in layer.answer_terms(model)}


@pytest.mark.parametrize(
    ("layer", "size", "fillings"),
    [
        (Fence(), (2, 2), 13),
        (Fence(), (2, 3), 40),
        (Objects(kinds=("star",)), (2, 2), 16),
        (TiedObjects(kinds=("tent",), posts=((0, 0), (1, 1))), (2, 3), 3),
        (Rectangles(), (2, 3), 34),
        (Polyominoes(), (2, 2), 5),
        (Polyominoes(), (2, 3), 33),
        (Polyominoes((((0, 0), 4), ((1, 2), 5))), (2, 3), 33),
        (Paths(starts=((0, 0),), goals=((1, 2),)), (2, 3), 5),
        (Islands(anchors=((0, 0), (0, 3))), (1, 4), 3),
    ],
    ids=str,
)
def test_a_layer_has_its_known_number_of_fillings(layer, size, fillings):
    graph = ClueGraph(board(*size), layers=(layer,))
    assert len(check_graph(graph, variables(graph))) == fillings


@pytest.mark.parametrize("layer", [Polyominoes(), Rectangles(), Paths(starts=((0, 0),), goals=((0, 1),))], ids=str)
def test_a_layer_on_a_board_with_a_gap(layer):
    whole = board(3, 3)
    graph = ClueGraph(replace(whole, cells=tuple(c for c in whole.cells if c != (1, 1))), layers=(layer,))
    assert check_graph(graph, variables(graph), encodings=("sat",))


def test_a_path_layer_has_no_loose_loop():
    graph = ClueGraph(board(2, 3), layers=(Paths(starts=((0, 0),), goals=((1, 0),)),))
    assert len(check_graph(graph, variables(graph))) == 4


@pytest.mark.parametrize("seed", range(20))
def test_tidy_paths_give_the_verdict_of_all_paths(seed):
    ends = [f"r{r + 1}c{c + 1}" for r, c in Random(seed).sample(board(3, 4).cells, 4 + 2 * (seed % 2))]
    linked = ", ".join(f"({a}, {b})" for a, b in zip(ends[::2], ends[1::2], strict=True))
    script = f"grid(digits=[])\nends = [{linked}]\nnet = links(ends)\nassert all(net.leads(a, b) for a, b in ends)"
    tidied = read(script, Document(3, 4)).graph
    assert FreePaths in map(type, tidied.layers)
    untidied = read(script + "\nassert all(net.on[c] or not net.on[c] for c in cells)", Document(3, 4)).graph
    assert FreePaths not in map(type, untidied.layers)
    assert decide(tidied).verdict == decide(untidied).verdict
