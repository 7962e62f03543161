"""The layers and clues of drawn lines, against enumeration on tiny boards."""

import pytest

from cluegraph.clues.chosen import Added, DigitsPresent
from cluegraph.clues.course import Arms, AtEnd, Enclosed, Entries, Goes, InStretch, OnStrand, Straight
from cluegraph.clues.mirrored import InMiddle, Mirrored
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Valued
from cluegraph.geometry import KING, edge
from cluegraph.graph import ClueGraph
from cluegraph.layers.loop import Loop
from cluegraph.layers.strands import Strands
from cluegraph.targets import ODD, Within, exactly
from tests.brute import FLAG, board, check_clue, check_graph

SAT = ("sat",)
PATH, ONE_WAY = Loop(closed=False), Loop(closed=False, directed=True)


def steps(line, grid):
    links = line.links(grid)
    return {("step", *link): FLAG for link in [*links, *(link[::-1] for link in links if line.directed)]}


def ways(line, grid):
    return len(check_graph(ClueGraph(grid, (), (line,)), steps(line, grid), SAT))


def check(clue, line, grid):
    check_clue(clue, grid, [line], variables=steps(line, grid), empties=(False,), encodings=SAT)


def test_diagonal_steps_cross_only_if_allowed():
    ends = ((0, 0), (0, 1))
    assert ways(Loop(closed=False, ends=ends, moves=KING), board(2, 2)) == 4
    assert ways(Loop(closed=False, ends=ends, moves=KING, crossing=True), board(2, 2)) == 5


def test_a_reversible_path_starts_at_either_end():
    ends = ((0, 0), (1, 1))
    assert ways(Loop(closed=False, ends=ends, directed=True), board(2, 2)) == 2
    assert ways(Loop(closed=False, ends=ends, directed=True, reversible=True), board(2, 2)) == 4


def test_paths_reach_any_goal_or_their_own():
    grid, ends = board(2, 2), ((0, 0), (1, 1), (0, 1), (1, 0))
    assert ways(Strands(ends=ends), grid) == ways(Strands(ends=ends, directed=True), grid) == 2
    assert ways(Strands(ends=ends, paired=True), grid) == 1


def test_which_path_a_cell_is_on():
    check(Marked(cells=((0, 1),), trait=OnStrand(0)), Strands(ends=((0, 0), (1, 2), (1, 0), (0, 2))), board(2, 3))


@pytest.mark.parametrize(
    "clue",
    [
        Marked(cells=((0, 1),), trait=AtEnd()),
        Marked(cells=((0, 1),), trait=Straight()),
        Marked(cells=((1, 2),), trait=InStretch((0, 0), ((0, 0), (0, 1), (1, 1), (0, 2), (1, 2)))),
        Entries(cells=((0, 1), (1, 1)), target=exactly(2)),
        Entries(cells=((0, 0), (0, 1)), target=exactly(1)),
        Arms(cells=((0, 0),), rays=(((0, 1), (0, 2)), ((1, 0),)), target=exactly(3)),
    ],
)
def test_the_course_of_a_path(clue):
    check(clue, PATH, board(2, 3))


def test_the_direction_of_a_step():
    check(Goes(cells=((0, 0), (0, 1))), ONE_WAY, board(2, 2))


def test_the_inside_of_a_loop():
    walls = frozenset({edge((1, 1), (1, 2)), edge((1, 1), (2, 1))})
    check(Marked(cells=((1, 1),), trait=Enclosed()), Loop(walls=walls), board(3, 3))


def test_the_middle_of_a_path():
    check(Marked(cells=((0, 1),), trait=InMiddle()), ONE_WAY, board(2, 2))


@pytest.mark.parametrize("total", [None, exactly(2)])
def test_mirrored_digits(total):
    grid = board(1, 4, (1, 2))
    check(Mirrored(cells=grid.cells, total=total), ONE_WAY, grid)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (Added, {"target": ODD}),
        (Added, {"prime": 2, "target": exactly(2)}),
        (DigitsPresent, {"sets": frozenset({frozenset({2}), frozenset({2, 3}), frozenset({3, 4})})}),
    ],
)
def test_the_digits_of_chosen_cells(kind, fields):
    grid = board(1, 2, (1, 2, 3, 4))
    check_clue(kind(cells=grid.cells, trait=Valued(Within(2)), **fields), grid)
