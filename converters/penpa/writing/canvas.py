"""A question layer that is being drawn, with its custom colours and an account of what did not fit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import deepcopy
from math import dist, floor
from typing import Any, TypeVar

from cluegraph.geometry import Point
from converters.colours import channels, on_white
from converters.penpa.lattice import CORNERS, SIDES, Lattice
from converters.penpa.payload import Json, empty_layer

Key = TypeVar("Key")

MOVED = "Penpa+ draws only on the half and quarter points of cells, which moved or bent {}."
RESIZED = "Penpa+ has only a few sizes and figures, which changed the look of {}."
RECOLOURED = "Penpa+ has only a few colours for text, which changed the colour of {}."
CROWDED = "Penpa+ has no room on one spot for {}, now left out."
TINY = "Penpa+ cannot draw between its points, which leaves out {}."
FAR = "Penpa+ has no room for {} far outside the grid."
NOTICEABLE = 0.2
"""A change of place or size that counts as a loss, in cells."""


class Canvas:
    def __init__(self, lattice: Lattice, layer: Json | None = None, colours: Json | None = None) -> None:
        self.lattice = lattice
        self.layer = deepcopy(layer) if layer else empty_layer()
        self.colours = deepcopy(colours) if colours else empty_layer()
        self._lost: Counter[tuple[str, str]] = Counter()

    def lose(self, sentence: str, noun: str) -> None:
        self._lost[sentence, noun] += 1

    def losses(self) -> list[str]:
        return [sentence.format(f"{n} {noun}{'s' * (n > 1)}") for (sentence, noun), n in self._lost.items()]

    def index(self, at: Point) -> int:
        """The index of a point that `snap` gave."""
        index = self.lattice.index(at)
        assert index is not None, "marks beyond the canvas are dropped before drawing"
        return index

    def put(self, key: str, name: int | str, entry: Any, colour: str | None = None) -> None:
        """Set an entry. `colour` is CSS."""
        self.layer[key][str(name)] = entry
        self.colours[key].pop(str(name), None)
        if colour is not None:
            self.colours[key][str(name)] = colour

    def free(self, key: str, at: Point) -> list[str]:
        """The unused slots of a point. Symbols and numbers have two; the second is painted on top."""
        index = self.index(at)
        return [name for name in (f"{index}", f"{index}E") if name not in self.layer[key]]

    def symbol(self, at: Point, name: str, value: Any, colour: str | None, over: bool) -> None:
        if slots := self.free("symbol", at):
            self.put("symbol", slots[0], [value, name, 2 if over else 1], colour and css(colour))
        else:
            self.lose(CROWDED, "shape")

    def path(self, key: str, points: Iterable[Point], colour: str | None = None) -> None:
        colours = self.colours[key]
        colours += [None] * (len(self.layer[key]) - len(colours))
        colours[len(self.layer[key]) :] = [colour and css(colour)]
        self.layer[key].append([self.index(point) for point in points])

    def uses_colours(self) -> bool:
        return any(any(part.values() if isinstance(part, dict) else part) for part in self.colours.values())


def css(colour: str, spelling: int = 0) -> str:
    """The colour as the app writes it. Other spellings look the same, and keep lines that touch apart."""
    red, green, blue, alpha = channels(colour)
    if alpha == 255 and not spelling:
        return f"rgb({red}, {green}, {blue})"
    return f"rgba({red}, {green}, {blue}, {alpha / 255:.3f}{'0' * spelling})"


def difference(a: str, b: str) -> float:
    """How unlike two colours look on white. A change of hue counts for more than one of lightness."""
    first, second = (channels(on_white(colour))[:3] for colour in (a, b))
    shift = (sum(first) - sum(second)) / 3
    return abs(shift) + dist([part - shift for part in first], second)


def alike(a: str | None, b: str | None) -> bool:
    return a is not None and b is not None and difference(a, b) < 20


def nearest_colour(colour: str, palette: Mapping[Key, str]) -> Key:
    return min(palette, key=lambda key: difference(colour, palette[key]))


def nearest_size(size: float, sizes: Mapping[Key, float]) -> Key:
    return min(sizes, key=lambda key: abs(sizes[key] - size))


def main_point(at: Point) -> Point:
    """The nearest centre, vertex or edge midpoint."""
    return (floor(at[0] * 2 + 0.5) / 2, floor(at[1] * 2 + 0.5) / 2)


def cell_centre(at: Point) -> Point:
    return (floor(at[0]) + 0.5, floor(at[1]) + 0.5)


def is_main(at: Point) -> bool:
    return at[0] % 0.5 == at[1] % 0.5 == 0


def is_centre(at: Point) -> bool:
    return at[0] % 1 == at[1] % 1 == 0.5


def is_vertex(at: Point) -> bool:
    return at[0] % 1 == at[1] % 1 == 0


def gap(a: Point, b: Point) -> float:
    """The greater of the distances down and across."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def pulled_in(at: Point) -> Point:
    """A point no further from the centre of its cell than the app's side spots are."""
    r, c = cell_centre(at)
    return (r + max(-0.3, min(0.3, at[0] - r)), c + max(-0.3, min(0.3, at[1] - c)))


def snap(at: Point, pull: float = 0.16) -> Point:
    """The nearest point that Penpa+ has. Main points draw in whatever is within `pull`."""
    main = main_point(at)
    if gap(at, main) <= pull:
        return main
    spots = [(round(floor(at[0]) + down, 3), round(floor(at[1]) + right, 3)) for down, right in (*CORNERS, *SIDES)]
    return min([main, *spots], key=lambda spot: dist(spot, at))
