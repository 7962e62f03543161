"""Penpa+ names every position by one integer. This maps those to points of the picture as it is displayed."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor

from cluegraph.geometry import Cell, Point

_MAIN = ((0.5, 0.5), (1.0, 1.0), (1.0, 0.5), (0.5, 1.0))
"""Centre, vertex and two edge midpoints, from the top left of the cell that they are numbered by."""
CORNERS = ((0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75))
SIDES = ((0.2, 0.5), (0.5, 0.8), (0.5, 0.2), (0.8, 0.5))
_PADDING = 2


@dataclass(frozen=True)
class Lattice:
    """The points of a board of `ny` by `nx` cells, shown after `turns` quarter turns clockwise and then the mirrors."""

    ny: int
    nx: int
    turns: int = 0
    flip_columns: bool = False
    flip_rows: bool = False

    @property
    def rows(self) -> int:
        return self.nx if self.turns % 2 else self.ny

    @property
    def cols(self) -> int:
        return self.ny if self.turns % 2 else self.nx

    @property
    def upright(self) -> bool:
        return not (self.turns or self.flip_columns or self.flip_rows)

    @property
    def width(self) -> int:
        return self.nx + 2 * _PADDING

    @property
    def count(self) -> int:
        """How many points there are of each of the four main kinds."""
        return self.width * (self.ny + 2 * _PADDING)

    def point(self, index: int) -> Point | None:
        """Where an index is displayed; `None` if there is no such point."""
        if not 0 <= index < 12 * self.count:
            return None
        if index < 4 * self.count:
            (down, right), number = _MAIN[index // self.count], index % self.count
        else:
            (down, right), number = (CORNERS if index < 8 * self.count else SIDES)[index % 4], index // 4 % self.count
        r, c = divmod(number, self.width)
        return self.shown((r - _PADDING + down, c - _PADDING + right))

    def cell(self, index: int) -> Cell | None:
        """The cell whose centre this is, if it is a centre."""
        at = self.point(index) if index < self.count else None
        return None if at is None else (floor(at[0]), floor(at[1]))

    def vertex(self, index: int) -> Cell | None:
        at = self.point(index) if self.count <= index < 2 * self.count else None
        return None if at is None else (round(at[0]), round(at[1]))

    def index(self, at: Point) -> int | None:
        """The index of the point that is displayed exactly here, if there is one."""
        r, c = self._stored(at)
        for kind, (down, right) in enumerate((*_MAIN, *CORNERS, *SIDES)):
            row, col = r - down + _PADDING, c - right + _PADDING
            if abs(row - round(row)) + abs(col - round(col)) > 1e-6:
                continue
            if not (0 <= round(row) < self.ny + 2 * _PADDING and 0 <= round(col) < self.width):
                return None
            number = round(row) * self.width + round(col)
            return kind * self.count + number if kind < 4 else 4 * (kind // 4 * self.count + number) + kind % 4
        return None

    def has(self, cell: Cell) -> bool:
        """Whether a cell is on the board, and not in the padding round it."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def visible(self, at: Point) -> bool:
        """Whether a point is on the canvas, which ends half a cell outside the board."""
        return -0.5 <= at[0] <= self.rows + 0.5 and -0.5 <= at[1] <= self.cols + 0.5

    def shown(self, at: Point) -> Point:
        """Where a point of the unturned board is displayed."""
        if self.upright:
            return (round(at[0], 3), round(at[1], 3))
        r, c = at[0] - self.ny / 2, at[1] - self.nx / 2
        r, c = self.turned((r, c))
        return (round(r + self.rows / 2, 3), round(c + self.cols / 2, 3))

    def turned(self, step: Point) -> Point:
        """How a direction of the unturned board is displayed."""
        r, c = step
        for _ in range(self.turns):
            r, c = c, -r
        return (-r if self.flip_rows else r, -c if self.flip_columns else c)

    def _stored(self, at: Point) -> Point:
        if self.upright:
            return at
        r, c = at[0] - self.rows / 2, at[1] - self.cols / 2
        r, c = (-r if self.flip_rows else r, -c if self.flip_columns else c)
        for _ in range(self.turns):
            r, c = -c, r
        return (r + self.ny / 2, c + self.nx / 2)


def pair_key(a: int, b: int) -> str:
    return f"{min(a, b)},{max(a, b)}"


def indices(key: object) -> list[int]:
    """The indices in a key such as `27`, `27E` or `27,28`; none if it is not such a key."""
    parts = str(key).removesuffix("E").split(",")
    return [int(part) for part in parts] if all(part.isdecimal() and len(part) < 10 for part in parts) else []
