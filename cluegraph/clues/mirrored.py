"""Digits that are equally far from the two ends of a directed path: a palindrome or a zipper."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import FALSE, TRUE, Bool, all_of, any_of, integer

Places = dict[Cell, Bool]


def _walk(model: Model) -> list[tuple[Places, Places]]:
    """After each number of steps, where a walker from the start is, and one from the other end."""
    line, board = model.graph.layer(Loop), model.board

    def walker(forward: bool) -> list[Places]:
        into = {
            cell: [
                (b, line.goes_term(model, *(b, cell)[:: 1 if forward else -1])) for b in line.neighbours(board, cell)
            ]
            for cell in board.cells
        }
        places = [{c: line.ends_term(model, c) & ~any_of(step for _, step in steps) for c, steps in into.items()}]
        for _ in range((len(board.cells) - 1) // 2):
            places.append({c: any_of(places[-1][b] & step for b, step in steps) for c, steps in into.items()})
        return places

    return model.shared("walkers", lambda: list(zip(walker(True), walker(False), strict=True)))


@dataclass(frozen=True)
class InMiddle(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        route = solution.graph.layer(Loop).route(solution)
        return len(route) % 2 == 1 and route[len(route) // 2] == cell

    def term(self, model: Model, cell: Cell) -> Bool:
        return any_of(there[cell] & back[cell] for there, back in _walk(model))


@dataclass(frozen=True, kw_only=True)
class Mirrored(Clue):
    """Each two such digits are equal. With a `total`, their sum meets it, and so does the digit of a middle cell."""

    total: Target | None = None

    def holds(self, solution: Solution) -> bool:
        digits = [solution.digit(cell) for cell in solution.graph.layer(Loop).route(solution)]
        if self.total is None:
            return digits == digits[::-1]
        half = len(digits) // 2
        sums = [digits[half], *(digits[n] + digits[~n] for n in range(half))]
        return len(digits) % 2 == 1 and all(self.total.met(number, solution) for number in sums)

    def truth(self, model: Model) -> Bool:
        digits, cells, rules, met = model.board.digits, model.board.cells, [], FALSE
        allowed = {n: self.total.term(integer(n), model) if self.total else TRUE for n in range(2 * digits[-1] + 1)}
        for there, back in _walk(model):
            first, second = (
                {d: any_of(at[c] & model.has(c, d) for c in cells) for d in digits} for at in (there, back)
            )
            if self.total is None:
                rules += [first[digit].iff(second[digit]) for digit in digits]
                continue
            meeting = any_of(there[cell] & back[cell] for cell in cells)
            met |= meeting
            rules += [any_of((~meeting, ~first[digit], allowed[digit])) for digit in digits]
            rules += [any_of((met, ~first[a], ~second[b], allowed[a + b])) for a in digits for b in digits]
        return all_of([*rules, met if self.total else TRUE])
