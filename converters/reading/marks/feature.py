"""One mark as a solver would name it: a green line, a white dot, a cage with its total."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cluegraph.document import Typed
from cluegraph.geometry import Cell, Edge, Point
from converters.reading.marks.hues import colour_name

_PLURALS = {
    "line": "lines",
    "thermo": "thermometers",
    "arrow": "arrows",
    "cage": "cages",
    "sign": "inequality signs",
    "fill": "shaded cells",
    "outside": "clues outside the grid",
    "slant": "diagonal clues outside the grid",
    "diagonal": "diagonals",
    "pill": "pills",
    "pointer": "small arrows",
    "wall": "lines along cell borders",
    "text": "texts in cells",
    "other": "other drawings",
}
_PLACES = {"edge": "on edges", "cell": "in cells", "corner": "on corners"}


class Feature:
    """A mark on the playing grid. What `cells` are depends on `kind`:

    | `kind` | `cells` |
    |---|---|
    | `line` | in order, unless it `branches`; `links` are its steps |
    | `thermo` | from the bulb; `links` point away from it |
    | `arrow` | the `bulb` cells, then one shaft |
    | `edge`, `corner`, `cell` | the two, four or one at the mark, which has a `shape` or only a `label` |
    | `sign` | the greater, then the smaller |
    | `outside`, `slant` | from the clue inwards, along a row or column or along a diagonal |
    | `text`, `pointer`, `symbol`, `fill` | the one that it is in; a pointer has a `direction`, a symbol's name is `shape` |
    | `cage`, `pill`, `diagonal`, `wall` | those that it covers or borders |
    | `other` | the nearest; `shape` is `stroke`, `shape`, `arrow`, `cage` or `text` |
    """  # noqa: E501

    def __init__(
        self,
        kind: str,
        cells: tuple[Cell, ...],
        colour: str | None = None,
        *,
        label: str = "",
        shape: str = "",
        size: float = 0.0,
        links: tuple[Edge, ...] = (),
        bulb: int = 0,
        direction: Cell = (0, 0),
        place: str | None = None,
        typed: Typed | None = None,
    ) -> None:
        self.kind, self.cells, self.label, self.shape, self.size = kind, cells, label, shape, size
        self.links, self.bulb, self.direction, self.place, self.typed = links, bulb, direction, place, typed
        self.colour = colour
        self.rim: str | None = None
        """The colour of a shape's outline, by which the text may name it instead."""
        self.doubt = ""
        """What was assumed about where this line goes, if the drawing leaves that open."""
        self.route: tuple[Cell, ...] = ()
        """The cells in order, for a line that is one stroke and comes back to some without forking."""
        self.dashed = False
        self.may_repeat = False
        """The link says that digits may repeat in this cage."""
        self.picture = ""
        """The name of an emoji or polygon, whose `shape` is `picture`."""
        self.printed: tuple[tuple[Cell, str], ...] = ()
        """What a loose tile has written in its cells."""
        self.corner: tuple[Cell, ...] = ()
        """The four cells round a pointer that is drawn on their corner."""
        self.beside: Cell | None = None
        """Where it is, if that is outside the grid."""
        self.part_of: tuple[Feature, ...] = ()
        """The marks that it only helps to draw, as a bulb does an arrow."""
        self.points: Sequence[Point] = ()
        """Where an `other` drawing is."""
        self.form = ""
        """What an `other` shape is: `circle`, `square`."""
        self.called = ""
        """The name of its group, where that says more than its kind does."""
        self.drawn = True
        """It is a mark of the drawing as a script sees that, and not one that a rule has made."""
        self.written = ""
        """The expression that gives its cells, if that is not just the variable of a loop over such marks."""
        self.also = ""
        """The name that it has by its kind alone, which serves too."""

    def goes_by(self, ending: str) -> bool:
        return any(name.lower().endswith(ending) for name in (self.group, self.also))

    def rename(self, called: str) -> None:
        self.also, self.called = self.also or self.group, called

    @property
    def branches(self) -> bool:
        return max(Counter(cell for link in self.links for cell in link).values(), default=0) > 2

    @property
    def in_order(self) -> bool:
        """Whether its links only lead from each of its cells to the next."""
        return list(self.links) == list(pairwise(self.cells))

    @property
    def closed(self) -> bool:
        return len(self.links) == len(self.cells) and not self.branches and not self.route

    @property
    def group(self) -> str:
        """The name of all the marks that look like this one."""
        if self.called and self.kind != "wall":
            lettered = self.called.startswith(("X ", "V ")) or not self.colour
            return self.called if lettered else f"{colour_name(self.colour or '')} {self.called}"
        if self.kind == "symbol":
            return f"{self.shape} symbols"
        if self.kind == "edge" and not self.shape and self.label and not self.label.upper().strip("XVI"):
            return f"{self.label.upper()} marks"
        hue = colour_name(self.colour) if self.colour else ""
        if self.kind in _PLACES:
            hue = self.picture or hue
            noun = "dot" if self.kind == "edge" and self.shape == "circle" else self.shape or "text"
            return f"{hue} {noun}s {_PLACES[self.kind]}".strip()
        plain = (hue == "black" and self.kind != "line") or (hue == "grey" and self.kind in ("thermo", "arrow"))
        return f"{'' if plain else hue} {_PLURALS.get(self.kind, self.kind)}".strip()
