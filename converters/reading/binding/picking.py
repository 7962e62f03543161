"""Marks that the text picks out by where they are, or by what is on them."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.geometry import Cell
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Subject
from converters.reading.marks.feature import Feature


def picked_out(draft: Draft, subject: Subject, features: Sequence[Feature]) -> list[Feature]:
    """Those of the features that are in the subject's place, and are fitted as it says."""
    found = list(features)
    if subject.fitted:
        wanted, _, part = subject.fitted.partition(" ")
        if wanted == "from":
            found = [_started(draft, line, part) for line in found]
        else:
            found = [feature for feature in found if _has(draft, feature, part) == (wanted == "with")]
    if subject.place:
        cells = house(draft, subject.place)
        inside = [feature for feature in found if cells.issuperset(feature.cells)]
        touching = [feature for feature in found if not cells.isdisjoint(feature.cells)]
        if not inside or 1 < len(inside) < len(touching):
            raise NotUnderstood(f"it is not clear which are the {subject}")
        found = inside
    return found


def _started(draft: Draft, line: Feature, part: str) -> Feature:
    """The line, turned so that it runs from the shape at one of its ends."""
    ends = (line.cells[:1], line.cells[-1:])
    starts = [f for f in draft.features if f.kind == "cell" and f"{f.shape}s" == part and f.cells in ends]
    if len(starts) != 1 or line.kind != "line" or line.closed or line.branches:
        raise NotUnderstood(f"not all the {line.group} run from one of the {part}")
    if starts[0].cells != ends[0]:
        line.written = "line[::-1]"
    draft.explain("the start of a line", *starts)
    return line


def _has(draft: Draft, feature: Feature, part: str) -> bool:
    if part in ("arrows", "lines"):
        kinds = ("arrow", "pointer") if part == "arrows" else ("line", "thermo", "arrow")
        return any(
            other.kind in kinds and feature.cells[0] in other.cells[: other.bulb or None] for other in draft.features
        )
    shapes = [other.cells[0] for other in draft.features if other.kind == "cell" and f"{other.shape}s" == part]
    return (part == "circles" and feature.kind != "line") or not {feature.cells[0], feature.cells[-1]}.isdisjoint(
        shapes
    )


def house(draft: Draft, place: str) -> set[Cell]:
    board, (kind, _, number) = draft.board, place.partition(" ")
    if kind in ("row", "column"):
        return set((board.row if kind == "row" else board.column)(int(number) - 1))
    boxes = sorted(board.boxes, key=min)
    if not boxes:
        raise NotUnderstood("no boxes are drawn")
    if kind == "box":
        return set(boxes[int(number) - 1]) if 0 < int(number) <= len(boxes) else set()
    row = {"top": 0, "bottom": board.rows - 1}.get(kind, board.rows // 2)
    col = 0 if "left" in place else board.cols - 1 if "right" in place else board.cols // 2
    return next((set(box) for box in boxes if (row, col) in box), set())
