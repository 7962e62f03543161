"""What the app's answer check counts, and the check of a link as a stored answer."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from cluegraph.answer import Answer
from cluegraph.document import StoredAnswer
from cluegraph.geometry import ORTHOGONAL, Cell, Edge, border_between, cell_name, edge, moved
from converters import limits
from converters.penpa import payload as lines
from converters.penpa import styles, texts
from converters.penpa.figures import entry_of, figures_among
from converters.penpa.lattice import indices, pair_key
from converters.penpa.payload import Payload, compact

Entries = dict[str, list[str]]
"""The entries of a check, by the option that counts them."""


class Piece(NamedTuple):
    """A symbol that the check can count."""

    letter: str
    symbol: str
    values: tuple[int, ...]
    """The first is the one to place."""
    mark_name: str = ""
    """Its name in an answer, if all that matters is where it stands."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.symbol, f"{self.symbol}+", f"{self.symbol}_G")


PIECES = {
    "star": Piece("E", "star", (2, 1, 3), "star"),
    "akari": Piece("H", "sun_moon", (3,), "lamp"),
    "tent": Piece("F", "tents", (2,), "tent"),
    "mine": Piece("I", "sun_moon", (4, 5), "mine"),
    "circle": Piece("A", "circle_M", (2, 1), "circle"),
    "tri": Piece("B", "tri", (1, 2, 3, 4)),
    "arrow": Piece("C", "arrow_S", (1, 2, 3, 4, 5, 6, 7, 8)),
    "battleship": Piece("D", "battleship_B", (1, 2, 3, 4, 5, 6)),
    "math": Piece("G", "math", (2, 3)),
}
LISTS = ("surface", "loopline", "loopedge", "wall", "number")
"""The first five lists of the usual form. The sixth holds the pieces."""
OR_ORDER = (
    "surface_exact", "surface", "number", "loopline_exact", "loopline", "loopedge_exact", "loopedge", "wall", "square",
    "circle", "tri", "arrow", "math", "battleship", "tent", "star", "akari", "mine",
)  # fmt: skip
_SAME_LIST = {"square": "surface", "ignoreloopline": "loopline", "ignoreborder": "loopedge"}
_KINDS = {styles.ANSWER_LINE: 1, styles.DOUBLE_LINE: 2}
_SHADING = ("", *map(str, styles.SHADES))
_SQUARE = [2, "square_LL"]
_NUMBER = r"\s*(?:[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\s*)?"


def list_of(option: str) -> str:
    return _SAME_LIST.get(option, option.removesuffix("_exact"))


def countable(text: str, tags: tuple[str, ...]) -> bool:
    """Whether the check can ever hold this text."""
    if "alphabet" in tags:
        return bool(re.fullmatch("[a-z]+", text))
    return "non-alphanumeric" in tags or (len(text) < 100 and bool(re.fullmatch(f"[A-Za-z]+|{_NUMBER}", text)))


class Printed:
    """What is part of the question, and so is overlooked in the solver's layer."""

    def __init__(self, payload: Payload) -> None:
        self._payload = payload
        question = payload.question
        self.numbers = {
            key
            for key, entry in question["number"].items()
            if isinstance(entry, list) and entry[1:3] in ([1, styles.NORMAL], [1, styles.LARGE])
        }
        self.shaded = {key for key, style in question["surface"].items() if style in styles.SHADES}
        self.lines = {key for key, style in question["line"].items() if style in styles.GIVEN_LINES}

    @cached_property
    def edges(self) -> set[str]:
        """Thick edges, those of the frame included."""
        payload, lattice = self._payload, self._payload.lattice
        found = {key for key, style in payload.question["lineE"].items() if style == styles.THICK_EDGE}
        cells = set(filter(None, map(lattice.cell, payload.drawn))) if payload.grid_style[2] == "1" else set()
        for cell in cells:
            for other in (moved(cell, step) for step in ORTHOGONAL):
                if other not in cells:
                    found.add(pair_key(*(lattice.index(end) or 0 for end in border_between(cell, other))))
        return found

    def overlooked(self, name: str, options: list[str], either: bool) -> set[str]:
        """The segments that the list `loopline` or `loopedge` leaves out under these options."""
        if f"{name}_exact" in options:
            return set()
        if name == "loopline":
            return self.lines if either or "ignoreloopline" in options else set()
        recent = "loopedge" in options and self._payload.version > (2, 26, 20)
        return self.edges if either or recent or "ignoreborder" in options else set()


def read_check(payload: Payload) -> tuple[Entries, list[str]] | None:
    """The entries that the link expects, and what is wrong with their form; `None` if it has no check."""
    both, either = payload.options(lines.AND_OPTIONS), payload.options(lines.OR_OPTIONS)
    if payload.editing:
        # The editor makes the check from the solver's layer, and from all of it if no option is ticked.
        entries = solver_entries(payload, either or both or [*LISTS, *PIECES], bool(either))
        return (entries, []) if entries else None
    if payload.answer is None:
        return None
    try:
        lists = limits.parse_json(payload.answer)
    except json.JSONDecodeError:
        lists = None
    if not isinstance(lists, list) or not all(isinstance(part, list) for part in lists):
        return {}, ["The answer check is not in the form that Penpa+ writes."]
    limits.check(sum(map(len, lists)), limits.MAX_MARKS, "entries in its answer")
    if payload.header[lines.OR_FORM] == "true":
        options = [option for option in OR_ORDER if option in either]
        found = {list_of(option): _texts(part) for option, part in zip(options, lists, strict=False) if part}
        return found, []
    faults = []
    if either:
        faults.append("The link has options for alternative answers, but its answer is not in that form.")
    elif len(lists) != 6 or payload.answer != compact([sorted(part, key=_text) for part in lists]):
        faults.append("The answer check is not sorted and spaced as Penpa+ writes it.")
    entries = {name: _texts(part) for name, part in zip(LISTS, lists, strict=False) if part}
    letters = {piece.letter: option for option, piece in PIECES.items()}
    for entry in _texts(lists[5]) if len(lists) > 5 else ():
        entries.setdefault(letters.get(entry.rstrip("+")[-1:], "unknown"), []).append(entry)
    if both and not either and (unwatched := sorted(entries.keys() - set(map(list_of, both)))):
        faults.append(f"The answer check holds entries of a kind that its options leave out: {', '.join(unwatched)}.")
    return entries, faults


def solver_entries(payload: Payload, options: list[str], either: bool) -> Entries:
    """What the solver's layer holds of the kinds that these options count."""
    layer, printed = payload.solver, Printed(payload)
    found: Entries = {
        "surface": [
            key for key, style in layer["surface"].items() if style in styles.SHADES and key not in printed.shaded
        ],
        "wall": [ends for ends, style in layer["wall"].items() if style == styles.ANSWER_LINE],
        "number": [
            f"{key},{text}"
            for key, entry in layer["number"].items()
            if isinstance(entry, list) and entry[2:] and entry[1] in styles.ANSWER_TEXT and key not in printed.numbers
            if (text := _as_counted(entry, payload.tags))
        ],
    }
    for name, key in (("loopline", "line"), ("loopedge", "lineE")):
        given = printed.overlooked(name, options, either) if layer[key] else set()
        drawn = {ends: style for ends, style in layer[key].items() if "," in ends and ends not in given}
        if f"{name}_exact" not in options:
            drawn = {ends: _KINDS[style] for ends, style in drawn.items() if style in tuple(_KINDS)}
        found[name] = [f"{ends},{kind}" for ends, kind in drawn.items()]
    if "surface_exact" in options:
        found["surface"] = [f"{key},{_text(style)}" for key, style in layer["surface"].items()]
    if "square" in options:
        squares = [key for key, entry in layer["symbol"].items() if isinstance(entry, list) and entry[:2] == _SQUARE]
        found["surface"] = list(dict.fromkeys([*found["surface"], *squares] if "surface" in options else squares))
    for option, piece in PIECES.items():
        found[option] = [
            f"{key},{1 if option == 'star' else entry[0]}{piece.letter}{'+' * entry[1].endswith('+')}"
            for key, entry in layer["symbol"].items()
            if isinstance(entry, list) and entry[1:] and entry[1] in piece.names and entry[0] in piece.values
        ]
    return {name: found[name] for name in map(list_of, options) if found.get(name)}


def _as_counted(entry: list[Any], tags: tuple[str, ...]) -> str:
    text = texts.content(entry).lower() if "alphabet" in tags else texts.content(entry)
    one_candidate = str(entry[2]) == styles.CANDIDATES and len(text) == 1
    return text if one_candidate or (str(entry[2]) in styles.TEXT_SIZES and countable(text, tags)) else ""


def stored_answer(payload: Payload, givens: Mapping[Cell, str]) -> StoredAnswer | None:
    check = read_check(payload)
    if check is None:
        return None
    entries, faults = check
    lattice = payload.lattice

    def cells(found: list[str]) -> tuple[Cell, ...]:
        keys = (indices(entry.partition(",")[0]) for entry in found)
        return tuple(sorted({cell for key in keys if key and (cell := lattice.cell(key[0])) is not None}))

    def steps(name: str) -> tuple[Edge, ...] | None:
        place = lattice.cell if name == "loopline" else lattice.vertex
        ends = [list(filter(None, map(place, indices(entry.rpartition(",")[0])))) for entry in entries.get(name, ())]
        return tuple(sorted({edge(*pair) for pair in ends if len(pair) == 2})) or None

    shaded = [entry for entry in entries.get("surface", ()) if entry.partition(",")[2] in _SHADING]
    option = next((option for option, piece in PIECES.items() if piece.mark_name and option in entries), "")
    marks = entries.get(option, [])
    if option == "circle":
        marks = [entry for entry in marks if entry.endswith("2A")] or marks
    digits, letters = _digits(payload, entries["number"], givens) if "number" in entries else (None, {})
    answer = Answer(
        digits=digits,
        shaded=cells(shaded) or None,
        marks=cells(marks) or None,
        mark_name=PIECES[option].mark_name if marks else "",
        loop=steps("loopline"),
        edges=steps("loopedge"),
        figures=tuple(figures_among(entries, lattice)) or None,
    )
    if not payload.editing:
        faults += _unreachable(payload, entries)
    return StoredAnswer(answer, letters, tuple(faults))


def unheld(payload: Payload) -> list[str]:
    """The kinds of entry in a link's check that a stored answer has no room for."""
    entries = (read_check(payload) or ({}, []))[0]
    placed = [option for option, piece in PIECES.items() if piece.mark_name and option in entries]
    drawn = {entry_of(figure, payload.lattice) for figure in figures_among(entries, payload.lattice)}
    held = {"surface", "loopline", "loopedge", "number", *placed[:1]}
    held |= {name for name, own in entries.items() if all((name, entry) in drawn for entry in own)}
    kinds = [f"{name} symbols" if name in PIECES else f"{name}s" for name in entries if name not in held]
    if placed[:1] == ["circle"] and len({entry[-2:] for entry in entries["circle"]}) > 1:
        kinds.append("white circles")
    if any(entry.partition(",")[2] not in _SHADING for entry in entries.get("surface", ())):
        kinds.append("colours")
    return kinds


def _digits(
    payload: Payload, entries: list[str], givens: Mapping[Cell, str]
) -> tuple[dict[Cell, tuple[int, ...]], dict[Cell, str]]:
    """The numbers and the other texts. The app wants every other cell empty."""
    lattice = payload.lattice
    typed = {}
    for key, _, text in (entry.partition(",") for entry in entries):
        if (cell := next(map(lattice.cell, indices(key)), None)) is not None:
            typed[cell] = text.strip()
    shown = {cell: givens.get(cell, "") for cell in map(lattice.cell, payload.drawn) if cell is not None} | typed
    if payload.editing and not payload.options(lines.AND_OPTIONS) + payload.options(lines.OR_OPTIONS):
        shown = {cell: text for cell, text in shown.items() if text}  # The setter may not have finished.
    long = [text for text in typed.values() if len(text) > 1]
    # The text does not say whether 35 is one number or two digits. If every long entry ascends, they are pairs.
    paired = all(re.fullmatch(r"[0-9]{2}", text) and text[0] < text[1] for text in long)
    paired = paired and any(int(text) > 20 or text[0] == "0" for text in long)
    digits: dict[Cell, tuple[int, ...]] = {}
    for cell, text in sorted(shown.items()):
        if not text or (paired and cell in typed and len(text) == 2):
            digits[cell] = tuple(map(int, text))
        elif re.fullmatch(r"0|-?[1-9][0-9]{0,14}", text):
            digits[cell] = (int(text),)
    return digits, {cell: text for cell, text in typed.items() if cell not in digits}


def _unreachable(payload: Payload, entries: Entries) -> Iterator[str]:
    """A sentence for each kind of entry that the app leaves out of what it compares with the answer."""
    printed, lattice = Printed(payload), payload.lattice
    either = payload.header[lines.OR_FORM] == "true"
    options = payload.options(lines.OR_OPTIONS if either else lines.AND_OPTIONS)
    numbers = [entry.partition(",") for entry in entries.get("number", ())]
    found = {
        "a given": [key for key, _, _ in numbers if key in printed.numbers],
        "text that it does not count": [key for key, _, text in numbers if not countable(text, payload.tags)],
        "a cell that is shaded already": [key for key in entries.get("surface", ()) if key in printed.shaded],
    }
    for what, keys in found.items():
        if keys:
            cell = next(map(lattice.cell, indices(keys[0])), None)
            where = "" if cell is None else f", at {cell_name(_in_grid(payload, cell))}"
            yield f"Penpa+ can never accept the answer, because the check includes {what}{where}."
    for name, what in (("loopline", "line"), ("loopedge", "edge")):
        given = printed.overlooked(name, options, either) if name in entries else set()
        if any(entry.rpartition(",")[0] in given for entry in entries.get(name, ())):
            yield f"Penpa+ can never accept the answer, because the check includes a given {what}."


def _in_grid(payload: Payload, cell: Cell) -> Cell:
    """A cell counted from the first row and column that have grid lines."""
    drawn = list(filter(None, map(payload.lattice.cell, payload.drawn))) or [(0, 0)]
    return (cell[0] - min(r for r, _ in drawn), cell[1] - min(c for _, c in drawn))


def _text(entry: Any) -> str:
    return ",".join(map(str, entry)) if isinstance(entry, list) else str(entry)


def _texts(entries: list[Any]) -> list[str]:
    return [_text(entry) for entry in entries]
