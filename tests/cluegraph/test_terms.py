"""Random terms of every kind, against plain evaluation."""

import random
from dataclasses import dataclass
from itertools import combinations

import pytest

from cluegraph import terms
from cluegraph.clue import Clue
from cluegraph.clues.logic import negated
from cluegraph.evaluate import Evaluator
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from tests.brute import FLAG, board, check_graph
from z3model.session import Session

TESTS = (int.__eq__, int.__ne__, int.__lt__, int.__ge__, lambda a, b: abs(a - b) > 1, lambda a, b: (a + b) % 3 == 0)
FUNCTIONS = (max, int.__mul__, lambda a, b: abs(a - b))
BOOLEANS = ("flag", "and", "or", "not", "member", "sum", "count", "pair", "distinct", "set", "connected")


class Maker:
    def __init__(self, seed, model, variables):
        self.random = random.Random(seed)
        self.flags = [model.flag(key) for key, domain in variables.items() if domain is FLAG]
        self.integers = [model.integer(key, domain) for key, domain in variables.items() if domain is not FLAG]

    def some(self, make, depth, most=4):
        return [make(depth - 1) for _ in range(self.random.randint(2, most))]

    def integer(self, depth):
        pick = self.random.choice
        match pick(("var", "var", "constant", "sum", "choice", "map", "table")) if depth > 0 else "var":
            case "constant":
                return terms.integer(pick(range(-1, 4)))
            case "sum":
                return terms.weighted((pick((1, 1, -1, 2)), part) for part in self.some(self.integer, depth, 3)) + 1
            case "choice":
                return terms.choose(self.boolean(depth - 1), *self.some(self.integer, depth, 2))
            case "map":
                return pick((abs, lambda item: item % 3))(self.integer(depth - 1))
            case "table":
                return terms.apply(pick(FUNCTIONS), *self.some(self.integer, depth, 2))
        return pick(self.integers)

    def member(self, item):
        values = self.random.sample(item.domain, self.random.choice((1, len(item.domain) // 2)))
        return item.where(values.__contains__)

    def boolean(self, depth, kind=None):
        pick = self.random.choice
        match kind or pick(BOOLEANS if depth > 0 else ("flag", "member", "pair")):
            case "and":
                return terms.all_of(self.some(self.boolean, depth, 3))
            case "or":
                return terms.any_of(self.some(self.boolean, depth, 3))
            case "not":
                return ~self.boolean(depth - 1)
            case "member":
                return self.member(self.integer(depth))
            case "sum":
                return self.member(terms.total(self.some(self.integer, depth)) - pick((0, self.integer(0))))
            case "count":
                return self.member(terms.count(self.some(self.boolean, depth, 9)))
            case "pair":
                return terms.related(*self.some(self.integer, depth, 2), pick(TESTS))
            case "distinct":
                return terms.distinct(self.some(self.integer, depth), pick((None, 1)))
            case "set":
                items = self.some(self.integer, depth, 3)
                return terms.digit_set(items, self.random.sample(list(combinations(range(-1, 5), len(items))), 8))
            case "connected":
                nodes = self.some(self.boolean, depth, 5)
                pairs = [pair for pair in combinations(range(len(nodes)), 2) if self.random.random() < 0.6]
                return terms.connected(nodes, [(a, b, pick((terms.TRUE, self.boolean(0)))) for a, b in pairs])
        return pick(self.flags)


@dataclass(frozen=True, kw_only=True)
class Stated(Clue):
    """Any term as a clue."""

    build: object
    cells: tuple = ()

    def __post_init__(self):
        object.__setattr__(self, "term", self.build(Model(ClueGraph(board(1, 1)))))

    def truth(self, model):
        return self.build(model)

    def holds(self, solution):
        return bool(Evaluator(solution.values)(self.term))


def random_variables(seed):
    chance = random.Random(seed)
    return {"p": FLAG, "q": FLAG} | {key: sorted(chance.sample(range(-2, 6), chance.randint(2, 4))) for key in "xyz"}


def check_random(seed, kinds, depth, encodings=("sat", "int")):
    variables = random_variables(seed)
    clues = [
        Stated(build=lambda model, n=n, kind=kind: Maker(f"{seed} {n}", model, variables).boolean(depth, kind))
        for n, kind in enumerate(kinds)
    ]
    for first in (clues[0], negated(clues[0])):
        check_graph(ClueGraph(board(1, 1), (first, *clues[1:])), variables, encodings)


@pytest.mark.parametrize("kind", BOOLEANS)
def test_each_kind_of_term_has_its_solutions(kind):
    for seed in range(4):
        check_random(f"{kind} {seed}", [kind], depth=1 + seed % 2, encodings=("sat", "int") if seed < 2 else ("sat",))


def test_a_literal_is_exact_though_its_number_gains_order_literals_half_way():
    with Session(ClueGraph(board(1, 2, digits=(1, 2, 3, 4)))) as session:
        a, b = map(session.model.digit, session.graph.board.cells)
        whole = session.literal(((a > 2) & (b == 1)) | (terms.choose(b > 1, a, 0) + b > 5))
        for x in range(1, 5):
            for y in range(1, 5):
                pins = [session.literal(a == x), session.literal(b == y)]
                true = (x > 2 and y == 1) or (x if y > 1 else 0) + y > 5
                assert (session.possible([*pins, whole]), session.possible([*pins, -whole])) == (true, not true)
