"""The groups of marks that pencil genres share, however they are drawn. Asking for one takes it out of the drawing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace

from cluegraph.drawing import WHITE, Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import ORTHOGONAL, Cell, Point, moved, ray
from converters.reading.binding.pencil.sheet import Sheet
from converters.reading.marks.hues import colour_name, is_blank, lightness
from converters.reading.marks.places import beside, cell_at, heading, off_centre, site, vertex_steps
from rulescript.sheet import Drawn

ARROWS = {"↑": (-1, 0), "←": (0, -1), "→": (0, 1), "↓": (1, 0)}
SIDES = {(1, 0): "above column", (-1, 0): "below column", (0, 1): "left of row", (0, -1): "right of row"}
_FOUR_EDGES = ((0, 1), (1, 0), (0, -1), (-1, 0), (0, -1), (-1, 0), (0, 1), (1, 0))
"""The way that each arrow of Penpa+'s symbol `arrow_fouredge` points."""
_SHIP_PARTS = ("battleship_B", "battleship_G", "battleship_W")
_SHIP_ENDS: dict[object, tuple[Cell, int]] = {1: ((0, 0), 1), 3: ((0, 1), 5), 4: ((1, 0), 6)}
"""For the value of a ship's first part, the way that it lies and the value of its last."""


def _shade(colour: str | None) -> str:
    if is_blank(colour) or colour is None:
        return "white"
    name = colour_name(colour)
    return name if name not in ("black", "grey") else "black" if lightness(colour) < 0.35 else "grey"


def _side(point: Point) -> Cell:
    down, right = (0 if abs(part % 1 - 0.5) < 0.15 else 1 if part % 1 > 0.5 else -1 for part in point)
    return down, right


def _joins_up(line: Line, cells: Container[Cell]) -> bool:
    """Whether it is white, and only outlines some of the cells."""
    steps = vertex_steps(line.points) if line.colour == WHITE and not line.head else None
    return bool(steps) and all(any(cell in cells for cell in beside(step)) for step in steps or ())


class Taker:
    def __init__(self, sheet: Sheet, stands_for_number: Callable[[str], bool]) -> None:
        self._sheet, self._board = sheet, sheet.board
        texts = {"".join(mark.text.split()) for mark in sheet.draft.marks if isinstance(mark, Text)}
        others = {text.strip("↑←→↓") for text in texts if len(text) < 12} - {""}
        others = {text for text in others if not text.isdecimal() and stands_for_number(text)}
        self._number = "|".join([r"\d{1,4}|\?", *map(re.escape, sorted(others))])

    def _texts(self, pattern: str, where: Callable[[Text], bool]) -> list[Text]:
        return self._sheet.writing(lambda text: bool(re.fullmatch(pattern, "".join(text.text.split()))) and where(text))

    def _inside(self, mark: Text | Shape | Symbol) -> bool:
        return cell_at(mark.at) in self._board and off_centre(mark.at) < 0.46

    def _alone(self, pattern: str, within: Iterable[Cell] | None = None, reach: float = 0.46) -> dict[Cell, str]:
        """The cells that have just one such text, within reach of their middle."""
        cells, found = set(self._board.cells if within is None else within), defaultdict(list)
        for text in self._texts(pattern, lambda text: off_centre(text.at) < reach and cell_at(text.at) in cells):
            found[cell_at(text.at)].append(text)
        self._sheet.draft.marks += [text for own in found.values() if own[1:] for text in own]
        return {cell: own[0].text.strip() for cell, own in sorted(found.items()) if not own[1:]}

    def numbers(self) -> Iterator[Drawn]:
        """A number or `?` in the middle of a cell."""
        found = self._alone(self._number, reach=0.16)
        return (Drawn(cells=(cell,), name="clue", label=text) for cell, text in found.items())

    def letters(self) -> Iterator[Drawn]:
        """A letter that is alone in its cell."""
        return (Drawn(cells=(cell,), name="letter", label=text) for cell, text in self._alone("[A-Za-z]").items())

    def small_numbers(self) -> Iterator[Drawn]:
        """Each number or `?` of a cell that may have several. Its `.direction` is the side or corner that it is at."""
        for text in self._texts(rf"(?:{self._number})+", self._inside):
            yield Drawn(cells=(cell_at(text.at),), name="clue", label=text.text.strip(), direction=_side(text.at))

    def listed_numbers(self) -> Iterator[Drawn]:
        """All the signs of a cell as one label, with spaces between."""
        signs: dict[Cell, list[str]] = defaultdict(list)
        for text in self._texts(rf"(?:{self._number}|,){{1,9}}+", self._inside):
            signs[cell_at(text.at)] += (sign for sign in text.text if sign not in " ,\n")
        return (Drawn(cells=(cell,), name="clue", label=" ".join(own)) for cell, own in sorted(signs.items()))

    def path_ends(self) -> Iterator[Drawn]:
        """Any text in the middle of a cell, perhaps in a white circle."""
        found = self._alone(".{1,20}", reach=0.16)
        self._sheet.circles("white", only=found)
        return (Drawn(cells=(cell,), name="end", label=text) for cell, text in found.items())

    def _pictures(self, name: str, *signs: str) -> Iterator[Drawn]:
        texts = self._sheet.take(Text, lambda text: text.text.strip() in signs and self._inside(text))
        cells = sorted({cell_at(text.at) for text in texts})
        self._sheet.circles("black", "white", only=cells)
        return (Drawn(cells=(cell,), name=name) for cell in cells)

    def sheep(self) -> Iterator[Drawn]:
        """A sheep or an S, in any colour and perhaps on a circle."""
        return self._pictures("sheep", "S", "🐑")

    def wolves(self) -> Iterator[Drawn]:
        """The same with a wolf or a W."""
        return self._pictures("wolf", "W", "🐺")

    def circles(self) -> Iterator[Drawn]:
        """A black, white or grey circle in a cell, with any number in it."""
        marks = self._sheet.draft.marks
        found, self._sheet.draft.marks = self._sheet.circles("black", "white", "grey"), marks
        labels = self._alone(self._number, found)  # A white number is known by the dark circle under it.
        self._sheet.circles("black", "white", "grey")
        return (
            Drawn(cells=(c,), name=f"{own} circle", colour=own, label=labels.get(c, "")) for c, own in found.items()
        )

    def dots(self) -> Iterator[Drawn]:
        """A small dot in a cell or between two."""

        def wanted(shape: Shape) -> bool:
            cells = site(shape.at, 0.05)
            return shape.rounded and shape.width < 0.55 and 0 < len(cells) < 3 and all(c in self._board for c in cells)

        return (Drawn(cells=site(s.at), name="dot", colour=_shade(s.fill)) for s in self._sheet.take(Shape, wanted))

    def _fills(self, wanted: Callable[[Cell], bool]) -> dict[Cell, str]:
        def is_block(shape: Shape) -> bool:
            whole = not shape.rounded and 0.95 < shape.width == shape.height < 1.1 and off_centre(shape.at) < 0.05
            return whole and wanted(cell_at(shape.at)) and _shade(shape.fill) in ("black", "grey")

        fills = self._sheet.take(Fill, lambda fill: wanted(fill.cell) and _shade(fill.colour) in ("black", "grey"))
        blocks = self._sheet.take(Shape, is_block)
        return {fill.cell: _shade(fill.colour) for fill in fills} | {cell_at(s.at): _shade(s.fill) for s in blocks}

    def dark_cells(self) -> Iterator[Drawn]:
        """A black or grey cell, with any number in it."""
        on_dark = self._sheet.on_dark() | {m.cell for m in self._sheet.draft.marks if isinstance(m, Fill)}
        labels, found = self._alone(self._number, on_dark), sorted(self._fills(self._board.__contains__).items())
        strays = labels.keys() - dict(found).keys()
        self._sheet.draft.marks += [Text((r + 0.5, c + 0.5), labels[r, c], 0.7) for r, c in sorted(strays)]
        return (Drawn(cells=(c,), name=f"{own} cell", colour=own, label=labels.get(c, "")) for c, own in found)

    def arrow_numbers(self) -> Iterator[Drawn]:
        """A number or `?` with its arrow, if it has one, as `.direction`. Its `.colour` is that of its cell."""
        labels = self._alone(rf"[↑←→↓]?(?:{self._number})[↑←→↓]?")
        ways: dict[Cell, list[tuple[Mark, Cell]]] = defaultdict(list)
        for mark in self._sheet.draft.marks:
            if isinstance(mark, Line) and mark.head and len(own := set(map(cell_at, mark.points))) == 1:
                ways[own.pop()].append((mark, heading(mark.points[0], mark.points[-1])))
            elif isinstance(mark, Symbol) and mark.name.startswith("arrow_fouredge") and isinstance(mark.value, tuple):
                ways[cell_at(mark.at)] += [(mark, way) for way, on in zip(_FOUR_EDGES, mark.value, strict=False) if on]
        colours = self._fills(labels.__contains__)
        self._sheet.take(Line, lambda line: _joins_up(line, labels))
        for cell, label in labels.items():
            way = next((ARROWS[sign] for sign in label if sign in ARROWS), (0, 0))
            if way == (0, 0) and len(ways[cell]) == 1 and ways[cell][0][1] in ORTHOGONAL:
                self._sheet.draft.marks.remove(ways[cell][0][0])
                way = ways[cell][0][1]
            yield Drawn(
                cells=(cell,), name="clue", label=label.strip("↑←→↓ "), direction=way, colour=colours.get(cell, "white")
            )

    def rooms(self) -> Iterator[Drawn]:
        """A region inside bold lines, or a cage if cages cover the grid."""
        cages = [mark for mark in self._sheet.draft.marks if isinstance(mark, Cage)]
        if sorted(cell for cage in cages for cell in cage.cells) == sorted(self._board.cells):
            taken = self._sheet.take(Cage, lambda cage: True)
            return (Drawn(cells=tuple(sorted(cage.cells)), name="room", label=cage.label) for cage in taken)
        return (Drawn(cells=room, name="room") for room in self._sheet.rooms())

    def numbered_rooms(self) -> Iterator[Drawn]:
        """The same with its one number, which may have a sign such as + after it. That is written in `.cell`."""
        rooms, labels = list(self.rooms()), self._alone(rf"(?:\d{{5,9}}|{self._number})[-+−–×xX*÷/:]?")
        for room in rooms:
            if len(own := [cell for cell in room.cells if cell in labels]) + bool(room.label) > 1:
                self._sheet.draft.unread("a room with several numbers", "no rule says what they mean", room.cells)
            yield replace(room, label=labels[own[0]], cell=own[0]) if own else room

    def walls(self) -> Iterator[Drawn]:
        """The two cells that a bold line parts. A white line only hides the grid within such walls."""
        self._sheet.take(Line, lambda line: _joins_up(line, self._board))
        return (Drawn(cells=pair, name="wall") for pair in sorted(self._sheet.walls()))

    def given_borders(self) -> Iterator[Drawn]:
        """The same, without the borders of the link's own regions."""
        return (Drawn(cells=pair, name="given border") for pair in sorted(self._sheet.walls(regions=False)))

    def given_steps(self) -> Iterator[Drawn]:
        """Two cells that a thin black or green line joins."""
        return (Drawn(cells=step, name="given step") for step in self._sheet.segments())

    def corner_numbers(self) -> Iterator[Drawn]:
        """A number or `?` where grid lines meet, with the one to four cells round it."""

        def cells(at: Point) -> tuple[Cell, ...]:
            return tuple(cell for cell in own if cell in self._board) if len(own := site(at)) == 4 else ()

        texts = self._texts(self._number, lambda text: bool(cells(text.at)))
        self._sheet.take(Shape, lambda shape: shape.rounded and any(site(shape.at) == site(text.at) for text in texts))
        return (Drawn(cells=cells(text.at), name="clue", label=text.text.strip()) for text in texts)

    def outside_clues(self) -> Iterator[Drawn]:
        """The numbers, letters or `?` beside a row or column, as one label in reading order with spaces between. It
        has the line's cells from that end, and `.direction` is the way that they run."""
        rows, cols = self._board.rows, self._board.cols

        def start(text: Text) -> tuple[Cell, Cell] | None:
            r, c = cell_at(text.at)
            if (0 <= r < rows) == (0 <= c < cols) or off_centre(text.at) > 0.15:
                return None
            step = ((r < 0) - (r >= rows), (c < 0) - (c >= cols))
            return (max(0, min(r, rows - 1)), max(0, min(c, cols - 1))), step

        stacks: dict[tuple[Cell, Cell] | None, list[str]] = defaultdict(list)
        for text in sorted(self._texts(rf"(?:{self._number})+|[A-Za-z]", lambda t: bool(start(t))), key=lambda t: t.at):
            stacks[start(text)].append(" ".join(text.text.split()))
        for first, step in filter(None, stacks):
            line = ray(moved(first, (-step[0], -step[1])), step, lambda at: 0 <= at[0] < rows and 0 <= at[1] < cols)
            place, cells = f"{SIDES[step]} {first[abs(step[0])] + 1}", tuple(filter(self._board.__contains__, line))
            if cells:
                yield Drawn(cells=cells, name="clue", label=" ".join(stacks[first, step]), place=place, direction=step)

    def captions(self) -> Iterator[Drawn]:
        """A text in brackets beside the grid, such as `(A-C)` or `{1-6}`."""
        texts = self._texts(r"[({\[].*[)}\]]|1[-–~]\d{1,3}", lambda text: cell_at(text.at) not in self._board)
        return (Drawn(cells=self._board.cells[:1], name="caption", label=text.text.strip(), place="") for text in texts)

    def _counts(self, symbol: str, values: Container[object], pictured: str, worded: str) -> Iterator[Drawn]:
        def beside_grid(mark: Text | Symbol) -> bool:
            return cell_at(mark.at) not in self._board

        shown = self._sheet.take(Symbol, lambda one: beside_grid(one) and one.name == symbol and one.value in values)
        pattern = re.compile(f"{pictured}|{worded}" if shown else worded, re.I)
        for text in self._sheet.take(
            Text, lambda t: beside_grid(t) and bool(pattern.fullmatch("".join(t.text.split())))
        ):
            yield Drawn(cells=self._board.cells[:1], name="caption", label=re.sub(r"\D", "", text.text), place="")

    def star_counts(self) -> Iterator[Drawn]:
        """A number beside the grid, with a star or the word."""
        return self._counts("star", (1, 2, 3), r"\d{1,3}", r"[★☆⭐]?\d{1,3}(?:[★☆⭐*]|stars?)")

    def mine_counts(self) -> Iterator[Drawn]:
        """The same with a mine."""
        return self._counts("sun_moon", (4, 5), r"[(x×]?\d{1,4}[)x×]?", r"\(?\d{1,4}mines\)?")

    def fleet(self) -> Iterator[Drawn]:
        """Each whole ship of Penpa+'s parts that is drawn beside the grid, with its length as the number."""
        ships = (mark for mark in self._sheet.draft.marks if isinstance(mark, Symbol) and mark.name in _SHIP_PARTS)
        parts = {cell_at(part.at): part for part in ships if cell_at(part.at) not in self._board}
        for cell, first in sorted(parts.items()):
            step, last = _SHIP_ENDS.get(first.value, ((0, 0), None))
            middle = list(ray(cell, step, lambda at: at in parts and parts[at].value == 2)) if any(step) else []
            own = dict.fromkeys([cell, *middle, end := moved((cell, *middle)[-1], step)])
            if end in parts and parts[end].value == last:
                self._sheet.take(Symbol, {parts[at] for at in own}.__contains__)
                yield Drawn(cells=self._board.cells[:1], name="ship", label=str(len(own)), place="")

    def symbols(self, name: str) -> Iterator[Drawn]:
        """Penpa+'s symbols whose name starts so: "sun_moon symbols". `.shape` is the name, `.number` the value."""
        for one in self._sheet.take(Symbol, lambda symbol: symbol.name.startswith(name) and self._inside(symbol)):
            label = str(one.value) if isinstance(one.value, int) else ""
            yield Drawn(cells=(cell_at(one.at),), name=name.replace("_", " or "), shape=one.name, label=label)


GROUPS: dict[str, Callable[[Taker], Iterator[Drawn]]] = {
    name.replace("_", " "): taker for name, taker in vars(Taker).items() if name[0] != "_" and name != "symbols"
}
