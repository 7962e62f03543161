"""Pruning and implied constraints must lose no solution, whichever clues are switched on."""

import random
from functools import cache
from itertools import permutations, product

import pytest

from cluegraph.board import EMPTY
from cluegraph.clues.cells import NoRepeats
from cluegraph.document import Document
from cluegraph.geometry import KING, around, cell_name, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from tests.rulescript.support import read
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
    choices = (*graph.board.digits, EMPTY, EMPTY) if graph.may_empty else graph.board.digits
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
    cells, line = (f"[{', '.join(map(cell_name, own))}]" for own in (path, chance.choice(LINES)))
    added = sum(map(solution.value, path))
    total, cage = f"sum({cells}) == {added}", f"killer({cells}, {added})"
    halves = f"sum({cells}[:2]), sum({line}[:2])"
    return chance.choice(
        [
            *[cage, total] * 3,
            f"{added - 1} <= sum({cells}) <= {added + 1}",
            f"{cage} or renban({cells})",
            *(f"{name}({cells})" for name in ("renban", "arrow", "zipper", "region_sum")),
            f"{chance.choice(('same', 'distinct', 'thermo'))}([{halves}])",
            f"distinct([{halves}] + {line}[2:])",
            f"meets(sum(sandwiched({line}, digits[0], digits[3])), {chance.sample(range(6), 2)})",
            f"meets(sum({line}[:{line}[0]]), {chance.sample(range(11), 2)})",
            f"{cells}[0].digit == {solution.digit(path[0])}",
        ]
    )


def check_random_puzzle(seed):
    chance = random.Random(seed)
    digits = chance.choice([(1, 2, 3, 4), (1, 2, 3, 4), (0, 1, 2, 3), (1, 2, 3, 5, 6)])
    grid = f"grid(digits={list(digits)}, empty={chance.choice([False, False, True])})"
    bare = read(grid, Document(4, 4, regions=tuple(BOXES))).graph
    grids = list(fillings(chance, bare))
    planted = next(one for one in grids if all(house.holds(one) for house in HOUSES))
    script = "\n".join([grid, *(f"assert {random_clue(chance, planted)}" for _ in range(10))])
    graph = read(script, Document(4, 4, regions=tuple(BOXES))).graph
    clues = [clue for clue in graph.clues if clue.holds(Solution(graph, planted.values))]
    graph = ClueGraph(graph.board, (*HOUSES, *clues), graph.layers)
    fixed = chance.choice([lambda clue: True, lambda clue: clue.role == "basic", lambda clue: False])
    with Session(graph, fixed=fixed) as session:
        session.strengthen()
        for grid in (Solution(graph, one.values) for one in grids):
            true = [clue.holds(grid) for clue in graph.clues]
            guards = [guard for index, guard in session.guards.items() if true[index]]
            held = [session.literal(session.model.digit(cell) == grid.digit(cell)) for cell in CELLS]
            expected = all(holds or index in session.guards for index, holds in enumerate(true))
            assert session.possible(guards + held) == expected


@pytest.mark.parametrize("seed", range(25))
def test_a_filling_is_possible_with_every_clue_that_it_keeps(seed):
    check_random_puzzle(seed)
