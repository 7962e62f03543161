"""An answer as a grid of characters. Thin lines are walls; a loop, through cells or along edges, is heavy."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import zip_longest

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import ORTHOGONAL, Cell, around, cell_name, moved, rectangle

# Indexed by arms: 1 up, 2 left, 4 right, 8 down, which is the order of ORTHOGONAL.
_THIN = " │─┘─└─┴││┐┤┌├┬┼"
_HEAVY = " ╹╸┛╺┗━┻╻┃┓┫┏┣┳╋"
ARROWS = dict(zip(ORTHOGONAL, "↑←→↓", strict=True))
_RISING, _FALLING, _CROSSED = "\u2571\u2572\u2573"
_MARKS = {"star": "*", "lamp": "O", "tent": "A"}
_EMPTY, _SHADED, _OUTSIDE = "·", "█", "░"

PLAIN = str.maketrans(
    dict.fromkeys("┘└┴┐┤┌├┬┼┛┗┻┓┫┏┣┳╋", "+")
    | {_RISING: "/", _FALLING: "\\", _CROSSED: "X"}
    | dict(zip("│─┃╹╻━╸╺↑←→↓·█░○●", "|-!!!===^<>v.#:o@", strict=True))
)
"""The same drawing in ASCII."""


def draw(
    board: Board, answer: Answer, printed: Mapping[Cell, str] | None = None, highlight: Collection[Cell] = ()
) -> list[str]:
    """`printed` is shown in cells where the answer has nothing to show; `highlight` cells are put in brackets."""
    texts = {cell: _text(answer, cell) or (printed or {}).get(cell, "") for cell in _all(board)}
    if answer.marks:
        sign = _MARKS.get(answer.mark_name, "*")
        texts |= {cell: texts[cell] + sign for cell in answer.marks if cell in texts}
    return _Canvas(board, answer, texts, highlight).lines()


def legend(answer: Answer) -> str:
    """What the signs in a drawing of this answer stand for, where that is not plain."""
    parts = []
    if any(not held and cell not in (answer.labels or ()) for cell, held in (answer.digits or {}).items()):
        parts.append(f"{_EMPTY} no digit")
    if set(answer.shaded or ()) - set(answer.labels or ()):
        parts.append(f"{_SHADED} shaded")
    if answer.marks:
        parts.append(f"{_MARKS.get(answer.mark_name, '*')} {answer.mark_name or 'marked'}")
    if answer.tiles:
        parts.append("outlines are the placed tiles")
    if answer.directed and answer.loop:
        closed = {a for a, _ in answer.loop} == {b for _, b in answer.loop}
        parts.append("arrows follow the loop" if closed else "arrows follow the path")
    return "; ".join(parts)


def candidates(board: Board, options: Mapping[Cell, str]) -> list[str]:
    """A grid with any text in each cell."""
    return _Canvas(board, Answer(), {cell: options.get(cell, "") for cell in _all(board)}, ()).lines()


def side_by_side(left: Sequence[str], right: Sequence[str], width: int) -> list[str]:
    """Two drawings in a row, or one above the other if they do not fit."""
    reach = max(map(len, left))
    if reach + 4 + max(map(len, right)) > width:
        return [*left, "", *right]
    return [f"{a:<{reach}}    {b}".rstrip() for a, b in zip_longest(left, right, fillvalue="")]


def digits_text(held: Sequence[int]) -> str:
    return ("/" if any(digit > 9 for digit in held) else "").join(map(str, held))


def cell_list(cells: Iterable[Cell], most: int = 12) -> str:
    names = [cell_name(cell) for cell in cells]
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _all(board: Board) -> tuple[Cell, ...]:
    return rectangle(board.rows, board.cols)


def _text(answer: Answer, cell: Cell) -> str:
    return (answer.labels or {}).get(cell) or answer.letter(cell) or digits_text((answer.digits or {}).get(cell, ()))


class _Canvas:
    """A lattice twice as fine as the grid: odd and odd is a cell, even and even a vertex, the rest are sides."""

    def __init__(self, board: Board, answer: Answer, texts: Mapping[Cell, str], highlight: Collection[Cell]) -> None:
        self.board, self.answer, self.texts, self.highlight = board, answer, texts, set(highlight)
        self.shaded = set(answer.shaded or ())
        self.width = (max(map(len, texts.values())) | 1) + 2
        self.walls = self._walls()
        self.on_loop: set[Cell] = set()
        self.arrows: dict[Cell, str] = {}
        self.slants: dict[Cell, str] = {}
        for a, b in answer.loop or ():
            side = moved(moved(a, b), (1, 1))
            if a[0] != b[0] and a[1] != b[1]:
                slant = _FALLING if (a[0] < b[0]) == (a[1] < b[1]) else _RISING
                self.slants[side] = slant if self.slants.get(side, slant) == slant else _CROSSED
            self.on_loop.add(side)
            if answer.directed:
                self.arrows[side] = ARROWS.get((b[0] - a[0], b[1] - a[1]), "")
        self.on_edges = {moved(a, b) for a, b in answer.edges or () if not answer.regions}

    def _walls(self) -> set[Cell]:
        """The frame and the sides between regions. A loop along edges gets no frame to be mistaken for."""
        board, answer = self.board, self.answer
        groups = answer.regions or answer.tiles or board.boxes
        if answer.edges is not None and not groups:
            return set()
        owner = dict.fromkeys(_all(board), -1) | {cell: n for n, group in enumerate(groups) for cell in group}
        return {
            moved(moved(cell, other), (1, 1))
            for cell in _all(board)
            for other in around(cell)
            if owner.get(other) != owner[cell]
        }

    def lines(self) -> list[str]:
        rows, cols = self._kept(0, self.board.rows, self.board.cols), self._kept(1, self.board.cols, self.board.rows)
        margin = len(f"r{self.board.rows} ")
        head = "".join(f"c{x // 2 + 1}".center(self.width) if x % 2 else " " for x in cols)
        body = [(f"r{y // 2 + 1}" if y % 2 else "", "".join(self._at(y, x) for x in cols)) for y in rows]
        return [f"{name:<{margin}}{line}".rstrip() for name, line in [("", head), *body]]

    def _kept(self, axis: int, size: int, across: int) -> list[int]:
        """Where every wall runs right across the grid, as in a plain sudoku, the lines without one are left out."""
        drawn = [sum(side[axis] == at for side in self.walls) for at in range(0, 2 * size + 1, 2)]
        tight = self.answer.loop is None and self.answer.edges is None and set(drawn) <= {0, across}
        tight = tight and (axis == 0 or size < 10)
        return [at for at in range(2 * size + 1) if at % 2 or not tight or drawn[at // 2]]

    def _at(self, y: int, x: int) -> str:
        if y % 2 and x % 2:
            return self._cell(y, x)
        if (y, x) in self.slants:
            return self.slants[y, x]
        if y % 2 == x % 2:
            heavy, thin = _arms((y, x), self.on_edges), _arms((y, x), self.walls)
            return _HEAVY[heavy] if heavy else _THIN[thin] if thin or self.walls else _EMPTY
        side, flat = (y, x), y % 2 == 0
        width = self.width if flat else 1
        if side in self.on_edges:
            return ("━" if flat else "┃") * width
        ground = ("─" if flat else "│") if side in self.walls else " "
        step = self.arrows.get(side) or ("┃" if flat else "━")
        return (step if side in self.on_loop else ground).center(width, ground)

    def _cell(self, y: int, x: int) -> str:
        cell, text = (y // 2, x // 2), self.texts[y // 2, x // 2]
        arms = _arms((y, x), self.on_loop)
        blocked = cell not in self.board or cell in (self.answer.labels or ())
        ground = _OUTSIDE if blocked else _SHADED if cell in self.shaded else " "
        if not text:
            text = _HEAVY[arms] if arms else _EMPTY if ground == " " and self.walls else ground
        before = (self.width - len(text) + 1) // 2
        drawn = ("━" if arms & 2 else ground) * before + text
        drawn = drawn.ljust(self.width, "━" if arms & 4 else ground)
        return f"[{drawn[1:-1]}]" if cell in self.highlight else drawn


def _arms(point: Cell, sides: Collection[Cell]) -> int:
    return sum(1 << bit for bit, side in enumerate(around(point)) if side in sides)
