"""The few rules that SCL states as data: its flags, its `global` list, and totals of cages that are not drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluegraph.document import Typed
from cluegraph.drawing import Mark, Shape, Text
from cluegraph.geometry import Cell
from converters import loose
from converters.loose import Json

_PLAIN = ("antiknight", "antiking", "norowcol", "disjoint")


def typed_rules(data: Json, flags: Sequence[str], marks: Sequence[Mark]) -> Iterator[Typed]:
    """`flags` are those of the metadata. As in f-puzzles, where the list comes from, a marked edge is exempt."""
    dots = _edges([mark for mark in marks if isinstance(mark, Shape) and mark.rounded and mark.width < 0.5])
    for name in dict.fromkeys((*flags, *map(loose.text, loose.items(data.get("global"))[:20]))):
        if name in _PLAIN or (name == "nonconsecutive" and not dots):
            yield Typed(name)
        elif name == "nonconsecutive":
            yield Typed("negative difference", values=(1,), groups=dots)
        elif name == "antiratio":
            yield Typed("negative ratio", values=(2,), groups=dots)
        elif name == "antixv":
            letters = [mark for mark in marks if isinstance(mark, Text) and mark.text.strip().upper() in ("X", "V")]
            yield Typed("negative sum", values=(5, 10), groups=_edges(letters))
        elif name:
            yield Typed("unknown", label=f'the global rule "{name[:40]}"')
    if any(map(_hides_a_total, loose.objects(data.get("cages")))):
        yield Typed("unknown", label="a hidden cage with a total")


def _hides_a_total(cage: Json) -> bool:
    """A total that the distinct digits from 1 up must have anyway says nothing."""
    size, total = len(loose.items(cage.get("cells"))), loose.whole(cage.get("sum", cage.get("value")))
    unseen = cage.get("hidden") is True or (cage.get("style") == "hidden" and not cage.get("value"))
    return bool(unseen and size and total and not (cage.get("unique") and size > 3 and 2 * total == size * (size + 1)))


def _edges(marks: Sequence[Shape | Text]) -> tuple[tuple[Cell, ...], ...]:
    """The pairs of cells that have one of the marks between them."""
    halves = ((round(2 * mark.at[0]), round(2 * mark.at[1])) for mark in marks)
    pairs = ((((r - 1) // 2, (c - 1) // 2), (r // 2, c // 2)) for r, c in halves if (r + c) % 2 and min(r, c) > 0)
    return tuple(dict.fromkeys(pairs))
