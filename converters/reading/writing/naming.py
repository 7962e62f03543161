"""What cells, lists and numbers are called at one point of a script.

A clue is written in terms of the mark or the group that a loop is at. Clues that then read the same share the loop.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import NamedTuple, TypeVar

from cluegraph.geometry import DIAGONAL, KING, KNIGHT, Cell, around, cell_name, pairs, squares
from cluegraph.graph import ClueGraph
from converters.reading.writing.syntax import listed, quoted
from rulescript.sheet import Drawn

Cells = tuple[Cell, ...]
Part = TypeVar("Part")
_VARIABLES = ("group", "part", "piece", "bit")


class Bound(NamedTuple):
    """A list that has a name."""

    name: str
    cells: Cells
    mark: Drawn | None = None


def _covered(marks: Sequence[Drawn]) -> list[Cell]:
    return list(dict.fromkeys(cell for mark in marks for cell in mark.cells))


@dataclass(frozen=True)
class Naming:
    graph: ClueGraph
    groups: Mapping[str, Sequence[Drawn]]
    """The marks that the script can ask for."""
    marked: Container[frozenset[Cell]]
    """The pairs of cells with a mark between them."""
    bound: tuple[Bound, ...] = ()
    """Innermost first."""
    bare: bool = False
    """Cells count as their digits, whatever values they have."""

    def at(self, name: str, cells: Cells, mark: Drawn | None = None) -> Naming:
        return replace(self, bound=(Bound(name, cells, mark), *self.bound))

    def cell(self, cell: Cell) -> str:
        for name, cells, _ in self.bound:
            if cell in cells:
                return f"{name}[{-1 if cell == cells[-1] != cells[0] else cells.index(cell)}]"
        return cell_name(cell) if min(cell) >= 0 else f"cell({cell[0] + 1}, {cell[1] + 1})"

    def value(self, cell: str) -> str:
        return f"{cell}.digit" if self.bare else cell

    def number(self, number: int) -> str:
        shown = (own.name for own in self.bound if own.mark and own.mark.label == str(number))
        return next((f"{name}.number" for name in shown), str(number))

    def unknown(self, name: str) -> str:
        return name if re.fullmatch("[A-Z]", name) else "the_" + re.sub(r"\W+", "_", name, flags=re.A).strip("_")

    def mark(self, cells: Cells) -> Drawn | None:
        """The mark that these cells are, in its own order."""
        return next((own.mark for own in self.bound if own.cells == cells), None)

    def cells(self, cells: Sequence[Cell], ordered: bool = True) -> str:
        wanted = list(cells) if ordered else sorted(cells)
        found = (name for name, own in self._lists(cells) if wanted == (list(own) if ordered else sorted(own)))
        return next(found, "") or listed(map(self.cell, cells))

    def _lists(self, wanted: Sequence[Cell]) -> Iterator[tuple[str, Sequence[Cell]]]:
        board, size = self.graph.board, len(wanted)
        for name, cells, mark in self.bound:
            yield name, cells
            if mark and mark.stroke and mark.bulb:
                yield from ((f"{name}.shaft", cells[mark.bulb :]), (f"{name}.bulb", cells[: mark.bulb]))
            yield from ((f"{name}[::-1]", cells[::-1]), (f"{name}[1:-1]", cells[1:-1]), (f"{name}[1:]", cells[1:]))
            yield f"{name}[:{size}]", cells[:size]
            for own in cells if len(cells) == 1 else ():
                yield f"neighbours({name}[0])", [cell for cell in around(own) if cell in board]
                yield f"around({name}[0])", [cell for cell in around(own, KING) if cell in board]
                yield f"rows[{name}[0].row - 1]", board.row(own[0])
                yield f"cols[{name}[0].col - 1]", board.column(own[1])
        if size > 3:
            yield "cells", board.cells
            yield from ((f"cells_of({quoted(name)})", _covered(marks)) for name, marks in self.groups.items())
            yield from ((f"{word}[{n}]", house) for word, houses in self._houses() for n, house in enumerate(houses))

    def _houses(self) -> list[tuple[str, Sequence[Cells]]]:
        board = self.graph.board
        rows, cols = list(map(board.row, range(board.rows))), list(map(board.column, range(board.cols)))
        return [("rows", rows), ("cols", cols), ("boxes", sorted(board.boxes, key=min))]

    def _families(self) -> Iterator[tuple[str, Sequence[Cells | Drawn]]]:
        """Lists of lists that the language has a name for."""
        board = self.graph.board
        for name, cells, mark in self.bound:
            steps = [(cells[a], cells[b]) for a, b in mark.links] if mark and mark.links else list(pairwise(cells))
            yield f"steps({name})", steps + [(cells[-1], cells[0])] * bool(mark and mark.closed)
            yield f"pairs({name})", list(combinations(cells, 2)) if len(cells) < 20 else []
        yield from ((f"marks({quoted(name)})", marks) for name, marks in self.groups.items())
        yield "[[c] for c in cells]", [(cell,) for cell in board.cells]
        yield "dominoes", (dominoes := pairs(board.cells))
        yield "[d for d in dominoes if not marked(*d)]", [d for d in dominoes if frozenset(d) not in self.marked]
        yield "squares", squares(board.cells)
        yield from (houses := self._houses())
        yield "rows + cols + boxes", [house for _, own in houses for house in own]
        yield "zip(*boxes)", list(zip(*houses[2][1], strict=False))
        yield "leaps(1, 2)", pairs(board.cells, KNIGHT)
        yield "leaps(1, 1)", pairs(board.cells, DIAGONAL)
        yield "dominoes + leaps(1, 1)", pairs(board.cells, KING)
        yield "dominoes + leaps(1, 1) + leaps(1, 2)", pairs(board.cells, KING + KNIGHT)

    def each(self, parts: Sequence[tuple[Cells, Part]], write: Callable[[Part, Naming], str]) -> str:
        """What each part comes to, as the inside of a call such as `all(...)`. The order is not kept."""
        name = _VARIABLES[sum(own.name in _VARIABLES for own in self.bound) % len(_VARIABLES)]
        if whole := self._over_family(name, parts, write):
            return whole
        alike = defaultdict(list)
        for cells, part in parts:
            alike[write(part, self.at(name, cells))].append((cells, part))
        loops, others = [], []
        for text, own in alike.items():
            if loop := self._over_family(name, own, write):
                loops.append(loop)
            elif len(own) > 2:
                loops.append(f"{text} for {name} in {listed(self.cells(cells) for cells, _ in own)}")
            else:
                others += [write(part, self) for _, part in own]
        if len(loops) == 1 and not others:
            return loops[0]
        return " + ".join([*(f"[{loop}]" for loop in loops), *[listed(others)] * bool(others or not loops)])

    def _over_family(
        self, name: str, parts: Sequence[tuple[Cells, Part]], write: Callable[[Part, Naming], str]
    ) -> str | None:
        by_cells = {frozenset(cells): part for cells, part in parts}
        for family, members in self._families() if len(by_cells) == len(parts) > 1 else ():
            bound = [(m.cells, m) if isinstance(m, Drawn) else (m, None) for m in members if len(members) == len(parts)]
            if bound and {frozenset(cells) for cells, _ in bound} == by_cells.keys():
                texts = {write(by_cells[frozenset(cells)], self.at(name, cells, mark)) for cells, mark in bound}
                if len(texts) == 1:
                    return f"{texts.pop()} for {name} in {family}"
        return None
