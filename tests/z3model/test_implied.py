"""Pruning and implied constraints must lose no solution, whichever clues are switched on."""

import random
from functools import cache
from itertools import pairwise, permutations, product

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.clues.lines import Renban, Zipper
from cluegraph.clues.logic import either, every
from cluegraph.clues.outside import Sandwich, XSum
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sums import Arrow, Compared, Total
from cluegraph.geometry import KING, around, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from cluegraph.targets import Within, exactly
from tests.brute import AnyEmpty, board
from z3model.session import Session

BOXES = [rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2)]
LINES = [rectangle(1, 4, r, 0) for r in range(4)] + [rectangle(4, 1, 0, c) for c in range(4)]
HOUSES = [NoRepeats(cells=cells, role="basic") for cells in LINES + BOXES]
CELLS = rectangle(4, 4)


@cache
def sudokus():
    grids = [()]
    for _ in range(4):
        rows = product(grids, permutations(range(4)))
        grids = [grid + row for grid, row in rows if all(row[n % 4] != old for n, old in enumerate(grid))]
    return [grid for grid in grids if all(len({grid[4 * r + c] for r, c in box}) == 4 for box in BOXES)]


def fillings(chance, graph):
    """Sudokus, some with a cell or two changed or emptied."""
    choices = (*graph.board.digits, EMPTY, EMPTY) if graph.layers else graph.board.digits
    for grid in chance.sample(sudokus(), 100):
        values = {("digit", cell): graph.board.digits[index] for cell, index in zip(CELLS, grid, strict=True)}
        for key in chance.sample(list(values), chance.choice((0, 0, 1, 3))):
            values[key] = chance.choice(choices)
        yield Solution(graph, values)


def random_clue(chance, solution):
    path = [chance.choice(CELLS)]
    for _ in range(chance.randint(1, 4)):
        steps = [cell for cell in around(path[-1], KING) if cell in CELLS and cell not in path]
        path += chance.sample(steps, min(len(steps), 1))
    cells, line, digits = tuple(path), chance.choice(LINES), solution.board.digits
    added = sum(map(solution.value, cells))
    total = Total(cells=cells, target=exactly(added))
    cage = every([NoRepeats(cells=cells), total])
    halves = (Total(cells=cells[:2]), Total(cells=line[:2]))
    return chance.choice(
        [
            *[cage, total] * 3,
            Total(cells=cells, target=Within(added - 1, added + 1)),
            either([cage, Renban(cells=cells)]),
            Renban(cells=cells),
            Arrow(cells=cells),
            Zipper(cells=cells, centred=False),
            RegionSum(cells=cells, links=tuple(pairwise(cells))),
            Compared(cells=cells, parts=halves, order=chance.choice(("equal", "distinct", "rising"))),
            Compared(cells=cells, parts=(*halves, *(Total(cells=(cell,)) for cell in line[2:])), order="distinct"),
            Sandwich(cells=line, crusts=(digits[0], digits[3]), target=exactly(*chance.sample(range(6), 2))),
            XSum(cells=line, target=exactly(*chance.sample(range(11), 2))),
            Given(cells=cells[:1], digit=solution.digit(cells[0])),
        ]
    )


def check_random_puzzle(seed):
    chance = random.Random(seed)
    digits = chance.choice([(1, 2, 3, 4), (1, 2, 3, 4), (0, 1, 2, 3), (1, 2, 3, 5, 6)])
    layers = chance.choice([(), (), (AnyEmpty(),)])
    grids = list(fillings(chance, ClueGraph(board(4, 4, digits, BOXES), (), layers)))
    planted = next(grid for grid in grids if all(house.holds(grid) for house in HOUSES))
    clues = [clue for _ in range(10) if (clue := random_clue(chance, planted)).holds(planted)]
    graph = ClueGraph(planted.board, (*HOUSES, *clues), layers)
    fixed = chance.choice([lambda clue: True, lambda clue: clue.role == "basic", lambda clue: False])
    with Session(graph, fixed=fixed) as session:
        session.strengthen()
        for grid in grids:
            true = [clue.holds(grid) for clue in graph.clues]
            guards = [guard for index, guard in session.guards.items() if true[index]]
            held = [session.literal(session.model.digit(cell) == grid.digit(cell)) for cell in CELLS]
            expected = all(holds or index in session.guards for index, holds in enumerate(true))
            assert session.possible(guards + held) == expected


@pytest.mark.parametrize("seed", range(25))
def test_a_filling_is_possible_with_every_clue_that_it_keeps(seed):
    check_random_puzzle(seed)
