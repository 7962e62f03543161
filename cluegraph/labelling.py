"""No two clues of a puzzle have one label."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.clues.logic import SomeOf
from cluegraph.geometry import cell_name
from cluegraph.graph import ClueGraph


def labelled_apart(graph: ClueGraph) -> ClueGraph:
    """Namesakes are told apart by their last cells, or else by their second cells, or else by a number."""
    clues = _apart([one for clue in graph.clues for one in (clue, *_liars(clue))])
    rest, kept = iter(clues), []
    for clue in rest:
        parts = tuple(next(rest) for _ in _liars(clue))
        kept.append(replace(clue, parts=parts) if isinstance(clue, SomeOf) and parts else clue)
    return replace(graph, clues=tuple(kept))


def _liars(clue: Clue) -> tuple[Clue, ...]:
    return clue.parts if isinstance(clue, SomeOf) and clue.lying else ()


_ENDINGS: tuple[Callable[[Clue, int], str], ...] = (
    lambda clue, n: f"to {cell_name(clue.cells[-1])}" if clue.cells[1:] and clue.place is None else "",
    lambda clue, n: f"through {cell_name(clue.cells[1])}" if clue.cells[2:] and clue.place is None else "",
    lambda clue, n: f"({n + 1})",
)


def _apart(clues: Sequence[Clue]) -> list[Clue]:
    kept, namesakes = list(clues), dict[str, list[int]]()
    for index, clue in enumerate(clues):
        namesakes.setdefault(clue.label, []).append(index)
    for indices in (indices for indices in namesakes.values() if indices[1:]):
        tried = ([ending(clues[index], n) for n, index in enumerate(indices)] for ending in _ENDINGS)
        endings = next(own for own in tried if max(Counter(own).values()) == 1)
        for index, ending in zip(indices, endings, strict=True):
            kept[index] = replace(clues[index], place=f"{clues[index].whereabouts()} {ending}".strip())
    return kept
