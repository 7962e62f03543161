"""What a link holds, in no particular format and with no puzzle rule applied."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from cluegraph.answer import Answer
from cluegraph.drawing import Mark
from cluegraph.geometry import Cell


@dataclass(frozen=True, slots=True)
class Typed:
    """A constraint that the link states as data. One value is one clue: one thermometer, one dot.

    | `kind` | Fields |
    |---|---|
    | `antiknight`, `antiking`, `disjoint`, `nonconsecutive`, `norowcol` | none |
    | `diagonal` | `cells` along it |
    | `globalentropy` | `sets` of digits, each present in every 2x2 square |
    | `negative difference`, `negative ratio`, `negative sum` | `values` barred from unmarked edges; `groups` holds the pairs that are exempt |
    | `odd`, `even`, `minimum`, `maximum`, `rowindexer`, `columnindexer`, `boxindexer` | one of `cells` |
    | `difference`, `ratio`, `sum` (X and V) | two `cells`, `value` |
    | `killer`, `looksay`, `extraregion` | `cells`; `value` and `label` if there is a total |
    | `candidates` | one of `cells`; `values` are the digits that it may hold |
    | `quadruple` | four `cells`, `values` |
    | `clone` | `groups`, paired in order |
    | `thermo`, `slowthermo`, `renban`, `palindrome`, `between`, `sequence`, `doublearrow`, `zipper`, `nabner` | `cells` in order; a closed line repeats its first cell |
    | `whisper`, `lockout` | `cells`; `value` is the least gap, if stated |
    | `regionsum` | `cells`; `value` is 1 if all visits to one region add up together |
    | `groupline` (entropic, modular, parity) | `cells`; `sets` of digits, one of each in every window |
    | `arrow` | `cells` of the bulb or pill; `groups` are the shafts, each starting in a bulb cell |
    | `littlekiller`, `sandwich`, `xsum`, `skyscraper`, `numberedroom` | `outside` cell; `cells` from there inwards; `value`, `label` |
    | `unknown` | `label` names a constraint that has no form here, custom code for one |

    `marks` is how the app draws it, cosmetic twin included; these are not repeated in `Document.marks`.
    """  # noqa: E501

    kind: str
    cells: tuple[Cell, ...] = ()
    value: int | None = None
    values: tuple[int, ...] = ()
    groups: tuple[tuple[Cell, ...], ...] = ()
    sets: tuple[tuple[int, ...], ...] = ()
    outside: Cell | None = None
    label: str = ""
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class StoredAnswer:
    """The answer check that a link carries. It is never an input to reading or solving."""

    answer: Answer
    """In the document's cells. A cell that is missing from `digits` is not checked."""
    letters: Mapping[Cell, str] = field(default_factory=dict)
    """Entries that are not numbers, as stored."""
    faults: tuple[str, ...] = ()
    """Reasons why the app could never accept it, a sentence each."""


@dataclass(frozen=True)
class Document:
    """A puzzle as drawn. Cells count from the top left of `rows` by `cols`, margins included."""

    rows: int
    cols: int
    format: str = "json"
    """Where it came from: `sudokupad`, `fpuzzles`, `sudokumaker`, `penpa`, `puzzlink`, `text` or `json`."""
    holes: frozenset[Cell] = frozenset()
    """Cells that have no grid lines of their own: margins and gaps."""
    givens: Mapping[Cell, str] = field(default_factory=dict)
    """Full-size black entries of cells, outside clues in a margin among them. Solving progress is never here."""
    regions: tuple[tuple[Cell, ...], ...] = ()
    """Regions that the link lists. Borders that are only drawn are lines in `marks`."""
    marks: tuple[Mark, ...] = ()
    """The drawing, bottom first."""
    typed: tuple[Typed, ...] = ()
    digits: tuple[int, int] | None = None
    """The least and greatest digit, if the link states them."""
    grid_lines: Literal["solid", "dashed", "none"] = "solid"
    grid_dots: bool = False
    """Whether the vertices are dotted, as in a slitherlink."""
    frame: bool = True
    """Whether the outer border is thick. If not, it is like the other grid lines."""
    title: str = ""
    author: str = ""
    rules: str = ""
    """Plain text with line breaks."""
    success: str = ""
    """The message for a correct answer."""
    tags: tuple[str, ...] = ()
    fog: tuple[Cell, ...] | None = None
    """The cells that start clear, if there is fog."""
    unseen: tuple[str, ...] = ()
    """What the link shows that `marks` cannot hold, such as "a background image". It may carry clues."""
    stored: StoredAnswer | None = None
    native: Any = field(default=None, compare=False, repr=False)
    """The decoded payload as JSON data, which lets a link of the same format be written with nothing lost."""

    def picture(self) -> tuple[Mark, ...]:
        """Everything that is drawn, typed constraints included."""
        return (*(mark for typed in self.typed for mark in typed.marks), *self.marks)


@dataclass(frozen=True)
class Written:
    """A link or text made from a document, with what it could not carry: a sentence for each loss."""

    text: str
    losses: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
