"""Clues to add, of the kinds that a draft has already, which tell its solutions apart."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, product, zip_longest
from typing import NamedTuple

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.geometry import Cell, moved
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from converters.pieces import Entry, Piece
from gridproof.trying.trials import Trials
from gridproof.trying.tries import Names, Try, copied
from gridproof.trying.values import plausible

_SECONDS, _TURN = 12.0, 2.0
_MOST, _MOST_SOLUTIONS = 8, 40


class Addition(NamedTuple):
    change: Try
    label: str
    cells: tuple[Cell, ...]
    unique: bool
    """Whether it is proved to leave one solution."""
    kept: int
    """How many of the solutions that were looked at it leaves."""


def additions(
    trials: Trials, solutions: Sequence[Solution], loose: Collection[Cell], intended: Solution | None
) -> Iterator[list[Addition]]:
    """The best so far, again whenever that changes. `loose` are the cells in which the solutions differ."""
    best: list[Addition] = []
    limit, solutions = Deadline(min(_SECONDS, trials.puzzle.deadline.left())), solutions[:_MOST_SOLUTIONS]
    before = {clue.label for clue in trials.puzzle.reading.graph.clues}
    for place, piece in _places(trials, loose):
        for change, graph in _numbered(trials, place, piece, [intended] if intended else solutions, before):
            if not limit.left() or sum(one.unique for one in best) >= _MOST:
                return
            new = [clue for clue in graph.clues if clue.label not in before]
            kept = sum(_holds(new, graph, solution) for solution in solutions)
            if kept == len(solutions) or not (_holds(new, graph, intended) if intended else kept):
                continue
            verdict = trials.verdict(graph, _TURN) if kept <= 1 else Verdict.MULTIPLE
            if verdict is not Verdict.NONE:
                names, own = Names(graph), piece.numbered(change.number) if change.number else piece
                best.append(Addition(change, names(own), tuple(names.cells(own)), verdict is Verdict.UNIQUE, kept))
                best = sorted(best, key=lambda one: (not one.unique, one.kept))[:_MOST]
                yield best
            if verdict is Verdict.UNIQUE:
                break


def _holds(clues: Sequence[Clue], graph: ClueGraph, solution: Solution) -> bool:
    try:
        return all(clue.holds(Solution(graph, solution.values)) for clue in clues)
    except LookupError:  # The clue brings an unknown of its own.
        return False


def _places(trials: Trials, loose: Collection[Cell]) -> Iterator[tuple[Try, Piece]]:
    """First the clues that lack a number, and then a copy of each kind in turn."""
    board = trials.puzzle.reading.graph.board
    inside, wanted = ({moved(cell, board.origin) for cell in cells} for cells in (board.cells, loose))
    drawn = trials.drawn.values()
    yield from ((Try("number", piece.key), piece) for piece in drawn if piece.number in ("", "?"))
    kinds: dict[Piece, Try] = {}
    for piece, mirrored in product(drawn, (False, True)):
        is_given = isinstance(piece.parts[0], Entry) and board.digits and inside.issuperset(piece.cells)
        if piece.cells and (piece.is_cage or len(piece.cells) <= 4) and not is_given:
            change = Try("copy", piece.key, number="1" * (piece.number is not None), mirrored=mirrored)
            kinds.setdefault(copied(piece, change), change._replace(number=""))
    taken = {frozenset(piece.cells) for piece in drawn}
    caged = {cell for piece in drawn if piece.is_cage for cell in piece.cells}

    def copies(change: Try) -> Iterator[tuple[Try, Piece]]:
        source = trials.drawn[change.piece]
        beside = inside.isdisjoint(source.cells)
        top, left = board.origin
        ends = [((r, left - 1), (r, left + board.cols), (top - 1, c), (top + board.rows, c)) for r, c in sorted(wanted)]
        for cell in dict.fromkeys(chain(*ends)) if beside else sorted(inside):
            piece = copied(source, change._replace(cell=cell))
            free = frozenset(piece.cells) not in taken and not (piece.is_cage and caged.intersection(piece.cells))
            if free and (beside or (inside.issuperset(piece.cells) and wanted.intersection(piece.cells))):
                yield change._replace(cell=cell), piece

    yield from filter(None, chain.from_iterable(zip_longest(*map(copies, kinds.values()))))


def _numbered(
    trials: Trials, change: Try, piece: Piece, solutions: Sequence[Solution], before: Collection[str]
) -> Iterator[tuple[Try, ClueGraph]]:
    """With each number that a solution would give it, if its clue can say; otherwise with each that is plausible."""
    if piece.number is None:
        yield from ((change, graph) for graph in [trials.graph(change)] if graph)
        return
    numbers = plausible(trials, piece)
    if graph := trials.graph(change._replace(number=str(numbers[len(numbers) // 3]))):
        new = [clue for clue in graph.clues if clue.label not in before]
        with suppress(LookupError):  # The clue brings an unknown of its own.
            found = [clue.comes_to(Solution(graph, solution.values)) for solution in solutions for clue in new]
            numbers = sorted({n for n in found if n is not None and n >= 0}, key=found.count)[:3] or numbers
    for numbered in (change._replace(number=str(number)) for number in numbers):
        yield from ((numbered, graph) for graph in [trials.graph(numbered)] if graph)
