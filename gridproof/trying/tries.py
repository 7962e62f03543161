"""Changes that a setter tries, in a form that can be saved and that outlasts redrawing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from cluegraph.clue import Clue
from cluegraph.clues.liars import one_by_one
from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import Cell, cell_name, moved
from cluegraph.graph import ClueGraph
from converters.pieces import Entry, Piece, exchanged, pieces

_NOUNS = {Line: "line", Shape: "shape", Cage: "cage", Fill: "shaded cell", Symbol: "symbol", Text: "text"}


class Try(NamedTuple):
    """Cells are the document's."""

    kind: Literal["digit", "off", "number", "copy"]
    piece: str = ""
    """The key of the piece that is rubbed out, renumbered or copied."""
    cell: Cell = (0, 0)
    """Where the digit goes, or the first cell of the copy."""
    number: str = ""
    mirrored: bool = False

    @property
    def target(self) -> object:
        """A later try with the same target takes this one's place."""
        return self.piece if self.kind in ("off", "number") else self._replace(number="")


class Made(NamedTuple):
    old: Piece | None
    new: Piece | None


def made(one: Try, drawn: Mapping[str, Piece]) -> Made:
    """Nothing is made if the piece is no longer drawn."""
    if one.kind == "digit":
        return Made(None, Piece((Entry(one.cell, one.number),)))
    if (piece := drawn.get(one.piece)) is None:
        return Made(None, None)
    if one.kind == "copy":
        return Made(None, copied(piece, one))
    return Made(piece, piece.numbered(one.number) if one.kind == "number" else None)


def copied(piece: Piece, one: Try) -> Piece:
    """The copy of a cage has two cells."""
    piece = piece.over(((0, 0), (0, 1))) if piece.is_cage else piece
    piece = piece.mirrored() if one.mirrored else piece
    first = min(piece.cells)
    piece = piece.moved((one.cell[0] - first[0], one.cell[1] - first[1]))
    return piece.numbered(one.number) if one.number else piece


def by_key(document: Document) -> dict[str, Piece]:
    return {piece.key: piece for piece in pieces(document)}


def tried(document: Document, tries: Sequence[Try], drawn: Mapping[str, Piece] | None = None) -> Document:
    if not tries:
        return document
    changes = [made(one, drawn or (drawn := by_key(document))) for one in tries]
    old, new = ([piece for piece in side if piece] for side in zip(*changes, strict=True))
    return exchanged(document, old, new)


class Names:
    """What a setter calls each piece: its clue's label where it has one."""

    def __init__(self, graph: ClueGraph) -> None:
        self._back = (-graph.board.origin[0], -graph.board.origin[1])
        self._clues: dict[tuple[frozenset[Cell], bool], list[Clue]] = {}
        self._board = graph.board
        for clue in (clue for clue in one_by_one(graph).clues if clue.role in ("mark", "given")):
            self._clues.setdefault((frozenset(clue.cells), clue.role == "given"), []).append(clue)

    def cells(self, piece: Piece) -> list[Cell]:
        return [moved(cell, self._back) for cell in piece.cells]

    def __call__(self, piece: Piece) -> str:
        cells, first = self.cells(piece), piece.parts[0]
        clues = self._clues.get((frozenset(cells), isinstance(first, Entry)), [])
        fitting = [clue for clue in clues if (piece.number or "") in clue.label]
        if len(fitting) == 1 and not isinstance(first, Fill):
            return fitting[0].label
        words = [part.text.strip() for part in piece.parts if isinstance(part, Text | Entry)]
        noun = "clue" if words else _NOUNS.get(type(first)) or getattr(first, "kind", "")
        noun = "circle" if noun == "shape" and getattr(first, "rounded", False) else noun
        return " ".join(filter(None, [noun, piece.number or " ".join(words)[:20], *map(self._place, cells[:1])]))

    def _place(self, cell: Cell) -> str:
        (r, c), rows, cols = cell, range(self._board.rows), range(self._board.cols)
        if (r in rows) == (c in cols):
            return f"at {cell_name(cell)}" if r in rows else "outside the grid"
        if r in rows:
            return f"{'left' if c < 0 else 'right'} of row {r + 1}"
        return f"{'above' if r < 0 else 'below'} column {c + 1}"
