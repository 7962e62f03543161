"""SudokuMaker's typed constraints, which it tells apart by number."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.document import Typed
from cluegraph.geometry import Cell, ray, rectangle
from converters import limits, loose
from converters.colours import parse_colour
from converters.fpuzzles.constraints import in_reading_order, inwards
from converters.looks import Style, with_marks
from converters.loose import Json

_FLAGS = {12: "antiking", 13: "antiknight", 14: "disjoint", 15: "nonconsecutive"}
_CELLS = {100: "even", 101: "odd", 102: "maximum", 103: "minimum", 600: "rowindexer", 601: "columnindexer"}
_EDGES = {200: "difference", 201: "ratio", 202: "sum"}
_LINES = {
    400: "renban", 401: "whisper", 402: "palindrome", 403: "between", 404: "regionsum", 405: "sequence",
    406: "groupline", 407: "lockout", 409: "doublearrow",
}  # fmt: skip
_OUTSIDE = {500: "littlekiller", 501: "sandwich", 502: "xsum", 503: "skyscraper", 504: "numberedroom"}


class Misplaced(Exception):
    """A constraint names a place that the grid does not have."""


class Constraints:
    """Reads the constraints of one puzzle. `active` is all of them, because a negative rule looks at others' dots."""

    def __init__(self, active: list[Json], rows: int, cols: int) -> None:
        self._active, self._rows, self._cols = active, rows, cols
        self._grid = frozenset(rectangle(rows, cols))
        self._points = 0

    def read(self, entry: Json) -> list[Typed]:
        try:
            found = list(self._typed(loose.whole(entry.get("type")), entry))
        except Misplaced:
            return [Typed("unknown", label=f"{_name(entry)} on cells that the grid does not have")]
        self.count(12 * len(found))
        extreme = found and found[0].kind in ("minimum", "maximum")
        plain = self._grid - {typed.cells[0] for typed in found} if extreme else None
        style = _style(loose.fields(entry.get("style")))
        return [with_marks(typed, style, plain) for typed in found]

    def cells(self, indices: object) -> tuple[Cell, ...]:
        self.count(len(loose.items(indices)))
        return self._inside(*(divmod(index, self._cols) for index in loose.wholes(indices)))

    def count(self, points: int) -> None:
        """Note work that is about to be done, and refuse the puzzle once there is too much."""
        self._points += points
        limits.check(self._points, limits.MAX_POINTS, "points in its lines and cages")

    def _inside(self, *cells: Cell) -> tuple[Cell, ...]:
        if not self._grid.issuperset(cells):
            raise Misplaced
        return cells

    def _groups(self, value: object) -> tuple[tuple[Cell, ...], ...]:
        return tuple(filter(None, map(self.cells, loose.items(value))))

    def _typed(self, number: int | None, entry: Json) -> Iterator[Typed]:
        clues = loose.objects(entry.get("clues"))
        if number in _FLAGS:
            yield Typed(_FLAGS[number])
        elif number in (10, 11):
            if self._rows != self._cols:
                raise Misplaced
            yield Typed("diagonal", tuple((i if number == 10 else self._rows - 1 - i, i) for i in range(self._rows)))
        elif number == 16:
            yield Typed("globalentropy", sets=_digit_sets(entry))
        elif number in _CELLS:
            yield from (Typed(_CELLS[number], (cell,)) for cell in self.cells(entry.get("cells")))
        elif number in _EDGES:
            yield from self._edges(number, entry)
        elif number == 300:
            kind = "slowthermo" if entry.get("slow") else "thermo"
            yield from (Typed(kind, line) for line in self._groups(entry.get("thermometers")))
        elif number in (301, 304):
            for cage in loose.objects(entry.get("cages")):
                label = loose.text(cage.get("value") or "")
                if cells := tuple(dict.fromkeys(self.cells(cage.get("cells")))):
                    yield Typed("killer" if number == 301 else "looksay", cells, loose.whole(label), label=label)
        elif number == 302:
            # Each of its groups is a set of cells with one digit, so the nth cells of all the sets make a shape.
            alike = [group for group in self._groups(entry.get("groups")) if len(group) > 1]
            for size in sorted(set(map(len, alike))):
                yield Typed("clone", groups=tuple(zip(*(own for own in alike if len(own) == size), strict=True)))
        elif number == 303:
            for clue in clues:
                r, c = divmod(_index(clue, "corner"), self._cols + 1)
                around = tuple(cell for cell in rectangle(2, 2, r - 1, c - 1) if cell in self._grid)
                if len(around) < 4:
                    raise Misplaced
                yield Typed("quadruple", around, values=loose.wholes(clue.get("digits")))
        elif number == 305:
            if cells := tuple(dict.fromkeys(self.cells(entry.get("cells")))):
                yield Typed("extraregion", cells)
        elif number in _LINES:
            value = 1 if entry.get("singleRegionTotals") else loose.whole(entry.get("minDifference"))
            sets = _digit_sets(entry)
            yield from (Typed(_LINES[number], line, value, sets=sets) for line in self._groups(entry.get("lines")))
        elif number == 408:
            for arrow in loose.objects(entry.get("bulbsWithArrows")):
                if bulb := self.cells(arrow.get("bulbCells")):
                    yield Typed("arrow", in_reading_order(bulb), groups=self._groups(arrow.get("arrows")))
        elif number in _OUTSIDE:
            yield from (self._outside(_OUTSIDE[number], clue) for clue in clues)
        else:
            yield Typed("unknown", label=_name(entry))

    def _pair(self, clue: Json) -> tuple[Cell, ...]:
        self.count(2)
        half_row, c = divmod(_index(clue, "edge"), self._cols)
        r, below = divmod(half_row, 2)
        return self._inside((r, c), (r + 1, c)) if below else self._inside((r, c - 1), (r, c))

    def _edges(self, number: int, entry: Json) -> Iterator[Typed]:
        kind = _EDGES[number]
        for clue in loose.objects(entry.get("clues")):
            value = loose.whole(clue.get("value"))
            yield Typed(kind, self._pair(clue), value, label="?" if value is None else "")
        if barred := loose.wholes(entry.get("negative")):
            self.count(len(self._active))
            waiver = {200: "overrideNegativeDifferences", 201: "overrideNegativeRatios"}.get(number, "")
            exempt = [other for other in self._active if other.get("type") == number or other.get(waiver)]
            pairs = (self._pair(clue) for other in exempt for clue in loose.objects(other.get("clues")))
            yield Typed(f"negative {kind}", values=barred, groups=tuple(pairs))

    def _outside(self, kind: str, clue: Json) -> Typed:
        r, c = divmod(_index(clue, "outerCell"), self._cols + 2)
        outside = (r - 1, c - 1)
        down, right = inwards(outside, self._rows, self._cols)
        if kind == "littlekiller" and not (down and right):
            slope = -1 if clue.get("diagonal") == 1 else 1
            down, right = down or right * slope, right or down * slope
        cells = tuple(ray(outside, (down, right), self._grid.__contains__)) if down or right else ()
        if not cells:
            raise Misplaced
        self.count(len(cells))
        label = loose.text(clue.get("value"))
        return Typed(kind, cells, loose.whole(label), outside=outside, label=label)


def _index(clue: Json, key: str) -> int:
    index = loose.whole(clue.get(key))
    if index is None:
        raise Misplaced
    return index


def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(digit for digit in range(min(64, mask.bit_length())) if mask >> digit & 1)


def _digit_sets(entry: Json) -> tuple[tuple[int, ...], ...]:
    return tuple(filter(None, map(digits_in, loose.wholes(entry.get("groups"))[:64])))


def _name(entry: Json) -> str:
    name = loose.text(entry.get("name") or loose.fields(entry.get("definition")).get("name"))[:100]
    what = "custom code" if entry.get("type") == 1000 else f"constraint type {loose.text(entry.get('type'))[:20]}"
    return f'{what} "{name}"' if name else what


def _style(style: Json) -> Style:
    stroke = next((style[key] for key in ("lines", "arrow", "cage") if isinstance(style.get(key), dict)), style)
    ends = loose.fields(style.get("endPoints") or style.get("bulb"))
    size = loose.number(ends.get("size", style.get("size"))) or 2 * loose.number(style.get("bulbRadius"))
    return Style(
        parse_colour(stroke.get("color")),
        loose.length(abs(loose.number(stroke.get("thickness")))),
        loose.length(abs(size)),
        parse_colour(ends.get("fill")),
    )
