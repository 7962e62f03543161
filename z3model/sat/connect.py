"""Connectedness. That a graph is in one piece is enforced lazily: each model in pieces is answered with cuts."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cluegraph.geometry import components
from z3model.sat.cnf import NO, Cnf, Unless


class Network:
    """Nodes and links as exact literals."""

    def __init__(self, cnf: Cnf, nodes: Sequence[int], links: Sequence[tuple[int, int, int]]) -> None:
        self.cnf, self.nodes = cnf, nodes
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
        pieces.sort(key=len)
        for piece in pieces:
            inside = set(piece)
            other = pieces[-2] if piece is pieces[-1] else pieces[-1]
            exits = {
                self.nodes[b] if is_true(link) else link for a in piece for b, link in self.around[a] if b not in inside
            }
            self.cnf.add(*unless, -self._witness(piece), -self._witness(other), *exits)
        return True

    def _witness(self, piece: list[int]) -> int:
        return self.cnf.disjunction([self.nodes[index] for index in piece])
