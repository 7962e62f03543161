"""A way to try one route, with its digits, on what a rules text says."""

from collections import defaultdict
from itertools import pairwise, product

from cluegraph.layers.loop import Loop
from cluegraph.solution import Solution
from converters.reading.reader import read
from tests.converters.reading.drawings import cells, sudoku


def allows(rules, routes, digits="", marks=(), **more):
    """`routes` are cells in travel order, with `/` between two paths. Cells with no digit stated hold a 9."""
    reading = read(sudoku(rules, *marks))
    assert not reading.unread, reading.unread
    graph, walked = reading.graph, [cells(route) for route in routes.split("/")]
    values = defaultdict(int, {("digit", cell): 9 for cell in graph.board.cells})
    values |= {("digit", c): int(d) for c, d in zip((c for route in walked for c in route), digits, strict=False)}
    values |= {("digit", cells(name[1:])[0]): digit for name, digit in more.items()}
    lines = [layer for layer in graph.layers if isinstance(layer, Loop)]
    for n, (a, b) in ((n, step) for n, route in enumerate(walked) for step in pairwise(route)):
        values[lines[min(n, len(lines) - 1)]._key(a, b)] = 1
    solution, keys = Solution(graph, values), [("unknown", unknown.name) for unknown in graph.unknowns]
    for numbers in product(*(unknown.domain for unknown in graph.unknowns)):
        values.update(zip(keys, numbers, strict=True))
        if solution.well_formed() and all(clue.holds(solution) for clue in graph.clues if clue.role != "basic"):
            return True
    return False
