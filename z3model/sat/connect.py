"""Connectedness.

That a graph is in one piece is first enforced lazily: each model in pieces is answered with cuts, and a few of those
settle most puzzles. If they do not, the whole constraint is written out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations
from math import comb

from cluegraph.geometry import components
from z3model.sat.cnf import NO, YES, Cnf, Unless

_LAZY_ROUNDS = 12
"""The fewest rounds of cuts before a graph is written out. A large one, which costs more to write, gets more."""
_MOST_SHORTCUTS = 300_000
"""A graph that would need more than this to be written out stays lazy."""


class Network:
    """Nodes and links as exact literals."""

    def __init__(self, cnf: Cnf, nodes: Sequence[int], links: Sequence[tuple[int, int, int]]) -> None:
        self.cnf, self.nodes = cnf, nodes
        self._patience = max(_LAZY_ROUNDS, len(nodes) // 10)
        self.links = [(a, b, link) for a, b, link in links if a != b and NO not in (nodes[a], nodes[b], link)]
        self.around: list[list[tuple[int, int]]] = [[] for _ in nodes]
        for a, b, link in self.links:
            self.around[a].append((b, link))
            self.around[b].append((a, link))

    def split(self, unless: Unless) -> None:
        """There are two sides, each with a true node, and no link between them."""
        cnf, nodes = self.cnf, self.nodes
        sides = [cnf.fresh() for _ in nodes]
        for a, b, link in self.links:
            for sign in (1, -1):
                cnf.add(*unless, -nodes[a], -nodes[b], -link, sign * sides[a], -sign * sides[b])
        for sign in (1, -1):
            witnesses = [cnf.conjunction((node, sign * side), True) for node, side in zip(nodes, sides, strict=True)]
            cnf.add(*unless, *witnesses)

    def cut(self, is_true: Callable[[int], bool], unless: Unless) -> bool:
        """If the model is in pieces, adds clauses that it breaks and that no connected model does; says if it was."""
        present = [is_true(node) for node in self.nodes]
        pieces = components(
            (index for index, here in enumerate(present) if here),
            lambda a: (b for b, link in self.around[a] if present[b] and is_true(link)),
        )
        if len(pieces) < 2:
            return False
        self._patience -= 1
        if not self._patience:
            self.join(unless)
        pieces.sort(key=len)
        for piece in pieces:
            inside = set(piece)
            other = pieces[-2] if piece is pieces[-1] else pieces[-1]
            exits = {
                self.nodes[b] if is_true(link) else link for a in piece for b, link in self.around[a] if b not in inside
            }
            self.cnf.add(*unless, -self._witness(piece), -self._witness(other), *exits)
        return True

    def join(self, unless: Unless) -> None:
        """Writes the whole constraint, by taking the nodes away one at a time.

        When a node goes, each two of its neighbours get a shortcut that stands for the path through it. A true node
        must have an open link when its turn comes, unless it is the last of its piece; and only one may be that.
        """
        cnf, nodes = self.cnf, self.nodes
        order = self._elimination_order()
        ways: list[dict[int, list[int]]] = [{} for _ in nodes]
        for a, b, link in self.links if order else ():
            ways[b][a] = ways[a].setdefault(b, [])
            ways[a][b].append(cnf.conjunction((nodes[a], nodes[b], link), positive=True))
        lasts = []
        for a in order:
            links = {b: -cnf.conjunction([-way for way in found], positive=False) for b, found in ways[a].items()}
            if nodes[order[-1]] != YES:
                lasts.append(cnf.conjunction([nodes[a], *(-link for link in links.values())], positive=False))
            elif a != order[-1]:
                cnf.add(*unless, -nodes[a], *links.values())
            for b in links:
                del ways[b][a]
            for b, c in combinations(links, 2):
                ways[c][b] = ways[b].setdefault(c, [])
                ways[b][c].append(cnf.conjunction((links[b], links[c]), positive=True))
        cnf.at_most_one(lasts, unless)

    def _elimination_order(self) -> list[int]:
        """Fewest neighbours first, and a node that is always true last. Empty if it takes too many shortcuts."""
        left = {a: {b for b, _ in self.around[a]} for a, node in enumerate(self.nodes) if node != NO}
        root = max((a for a in left if self.nodes[a] == YES), key=lambda a: len(left[a]), default=None)
        order, shortcuts = [], 0
        while left:
            self.cnf.deadline.check()
            order.append(min(left, key=lambda a: (a == root, len(left[a]))))
            near = left.pop(order[-1])
            shortcuts += comb(len(near), 2)
            if shortcuts > _MOST_SHORTCUTS:
                return []
            for b in near:
                left[b] = (left[b] | near) - {b, order[-1]}
        return order

    def _witness(self, piece: list[int]) -> int:
        """Whether any of these nodes is true."""
        return self.cnf.disjunction([self.nodes[index] for index in piece])
