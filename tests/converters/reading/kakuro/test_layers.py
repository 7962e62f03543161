"""The loop, shading, S-cell and tile layers against brute force."""

from itertools import pairwise

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import OnLoop
from cluegraph.geometry import KING, edge, pairs
from cluegraph.graph import ClueGraph
from cluegraph.layers.loop import Loop
from cluegraph.layers.scells import VALUES, SCells
from cluegraph.layers.shading import Shading
from cluegraph.layers.tiles import Tile, Tiles
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from tests.brute import FLAG, board, check_graph
from z3model.decide import decide


def steps(grid, loop):
    links = pairs(grid.cells, loop.moves)
    links = [link for link in links if link not in loop.walls]
    return {("step", *link): FLAG for link in links + [(b, a) for a, b in links if loop.directed]}


def extras(grid, size=2):
    return {("extra digit", n, cell): (EMPTY, *grid.digits[n:]) for n in range(1, size) for cell in grid.cells}


def places(grid, layer):
    return {("tile", layer.tiles.index(tile), at): FLAG for tile in layer.tiles for at in tile.places(grid)}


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
    grid = board(2, 5)
    sides = tuple(cell for cell in grid.cells if cell[1] != 2)
    clues = (Marked(cells=sides, trait=OnLoop()), Marked(cells=((0, 2), (1, 2)), trait=~OnLoop()))
    assert decide(ClueGraph(grid, clues, (Loop(directed=directed),)), encoding).verdict == Verdict.NONE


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
    (solution,) = decide(ClueGraph(grid, (Marked(cells=grid.cells, trait=OnLoop()),), (Loop(),))).solutions
    assert {edge(*step) for step in solution.answer().loop} == set(pairs(grid.cells)) - {((0, 1), (1, 1))}


@pytest.mark.parametrize(("blanks", "fillings"), [(False, 16), (True, 9)])
def test_shading(blanks, fillings):
    grid = board(1, 2, (1, 2))
    graph = ClueGraph(grid, (), (Shading(blanks=blanks),))
    assert len(check_graph(graph, {("shaded", cell): FLAG for cell in grid.cells})) == fillings


@pytest.mark.parametrize(("size", "fillings"), [(2, 4 + 6), (3, 4 + 4)])
def test_an_s_cell_holds_different_digits_in_one_order(size, fillings):
    grid = board(1, 1, (0, 1, 2, 3))
    assert len(check_graph(ClueGraph(grid, (), (SCells(size=size),)), extras(grid, size))) == fillings


def test_what_an_s_cell_is_worth():
    grid, held = board(1, 1, range(10)), {("digit", (0, 0)): 2, ("extra digit", 1, (0, 0)): 7}
    worths = {name: Solution(ClueGraph(grid, (), (SCells(worth=name),)), held).value((0, 0)) for name in VALUES}
    assert worths == {"sum": 9, "product": 14, "difference": 5, "larger": 7, "smaller": 2, "mean": 9}


DOMINO = ((0, 0), (0, 1))
LEFT, RIGHT = Tile(DOMINO, (((0, 0), "\\3"),)), Tile(DOMINO, (((0, 1), "\\3"),))


@pytest.mark.parametrize(("tiles", "ways"), [((LEFT,), 4), ((LEFT, LEFT), 3), ((LEFT, RIGHT), 6), ((LEFT,) * 3, 0)])
def test_tiles_do_not_overlap_and_equal_ones_do_not_swap(tiles, ways):
    grid, layer = board(1, 5, (1,)), Tiles(tiles)
    assert len(check_graph(ClueGraph(grid, (), (layer,)), places(grid, layer))) == ways


@pytest.mark.parametrize(("tiles", "ways"), [((LEFT,), 8), ((LEFT, RIGHT), 8)])
def test_tiles_that_turn_lie_every_way_and_those_alike_when_turned_do_not_swap(tiles, ways):
    grid, layer = board(2, 2, (1,)), Tiles(tiles, turns=4)
    flags = {layer._key(way, at): (False, True) for way in layer.ways(LEFT) for at in way.places(grid)}
    assert len(check_graph(ClueGraph(grid, (), (layer,)), flags)) == ways


def test_tiles_that_differ_only_in_print_do_swap():
    other = Tile(DOMINO, (((0, 0), "\\5"),))
    assert decide(ClueGraph(board(1, 4, (1,)), (), (Tiles((LEFT, other)),))).verdict == Verdict.MULTIPLE
    (solution,) = decide(ClueGraph(board(1, 4, (1,)), (), (Tiles((LEFT, LEFT)),))).solutions
    answer = solution.answer()
    assert answer.tiles == (DOMINO, ((0, 2), (0, 3)))
    assert answer.labels == {(0, 0): "\\3", (0, 2): "\\3"}
    assert answer.shaded == ((0, 0), (0, 2))
