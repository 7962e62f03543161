"""The lines of a Penpa+ payload, and what each of them says."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from cluegraph.errors import InputError
from converters import limits
from converters.penpa import packing
from converters.penpa.lattice import Lattice

Json = dict[str, Any]

HEADER, SPACE, START_MODE, QUESTION, SOLVER, CELLS, TOOLS, AND_OPTIONS, TIMER, CONTEST, VERSION = range(11)
MODE, THEME, COLOURS_ON, QUESTION_COLOURS, SOLVER_COLOURS, OR_OPTIONS, TAGS, SUCCESS = range(11, 19)
TITLE, AUTHOR, SOURCE, RULES, BORDER_INPUT, OR_FORM, BACKGROUND = range(15, 22)
"""Fields of the header."""

KEYED = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
LISTED = ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon", "killercages")

_SQUARE = ("square", "sudoku", "kakuro")
_OTHER_GRIDS = {
    "hex": "hexagonal", "tri": "triangular", "pyramid": "pyramid", "iso": "cube", "tetrakis_square": "tetrakis",
    "truncated_square": "truncated square", "snub_square": "snub square", "cairo_pentagonal": "Cairo pentagonal",
    "rhombitrihexagonal": "rhombitrihexagonal", "deltoidal_trihexagonal": "deltoidal", "penrose_P3": "Penrose",
}  # fmt: skip


def compact(data: Any) -> str:
    """JSON as the app writes it. The answer check compares text, so this must match."""
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def empty_layer() -> Json:
    stacks: Json = {f"command_{name}": {"__a": []} for name in ("redo", "undo", "replay")}
    return stacks | {key: {} for key in (*KEYED, "freeline", "freelineE")} | {key: [] for key in LISTED}


@dataclass
class Payload:
    """A link, unpacked. It is read many times and parsed once, so it must not be changed in place."""

    lines: list[str]
    answer: str | None = None
    """The text of `a`."""
    extras: dict[str, str] = field(default_factory=dict)
    """The other parameters, still packed."""

    @cached_property
    def header(self) -> list[str]:
        fields = self.lines[HEADER].split(",")
        # The source address is not escaped, so its commas make extra fields.
        flags = ("ON", "OFF", "1", "2")
        border = next((n for n in range(BORDER_INPUT, len(fields)) if fields[n] in flags), BORDER_INPUT)
        if border > BORDER_INPUT:
            fields[SOURCE : border - 1] = ["%2C".join(fields[SOURCE : border - 1])]
        return fields + [""] * (BACKGROUND + 1 - len(fields))

    @cached_property
    def lattice(self) -> Lattice:
        kind, nx, ny, _, angle, columns, rows = self.header[:7]
        if kind in _OTHER_GRIDS:
            raise InputError(f"This Penpa+ puzzle is on a {_OTHER_GRIDS[kind]} grid; only square grids are supported.")
        if kind not in _SQUARE or len(self.lines) <= CELLS:
            raise InputError(packing.DAMAGED)
        limits.check_grid(int(ny), int(nx))
        if int(angle) % 90:
            raise InputError("This Penpa+ puzzle is tilted; only quarter turns are supported.")
        return Lattice(int(ny), int(nx), int(angle) // 90 % 4, columns == "-1", rows == "-1")

    @property
    def editing(self) -> bool:
        """Whether the link opens in the editor, where `a` means nothing."""
        return self.extras.get("m") != "solve" and not self.in_progress

    @property
    def in_progress(self) -> bool:
        return self.extras.get("l") == "solvedup"

    @cached_property
    def question(self) -> Json:
        return _layer(limits.parse_json(self.lines[QUESTION]))

    @cached_property
    def solver(self) -> Json:
        return _layer({} if self.extras.get("m") == "solve" else self.data(SOLVER, {}))

    @cached_property
    def colours(self) -> Json:
        """The custom colours of the question."""
        return _layer(self.data(QUESTION_COLOURS, {}) if self.line(COLOURS_ON) in ("1", '"true"', "true") else {})

    @cached_property
    def drawn(self) -> list[int]:
        """The cells that have grid lines."""
        limits.check(self.lines[CELLS].count(","), limits.MAX_MARKS, "cells")
        return list(accumulate(step for step in limits.parse_json(self.lines[CELLS]) if step is not None))

    @cached_property
    def grid_style(self) -> list[str]:
        """Inner lines, dots and frame."""
        first = self.line(START_MODE).partition("~")[0]
        style = self.data(MODE, {}).get("grid") or _parsed(first, []) or _parsed(first, {}).get("grid")
        return [str(part) for part in style] if isinstance(style, list) and len(style) == 3 else ["1", "2", "1"]

    @cached_property
    def version(self) -> tuple[int, ...]:
        return tuple(part for part in self.data(VERSION, []) if isinstance(part, int))

    @cached_property
    def tags(self) -> tuple[str, ...]:
        return tuple(tag for tag in self.data(TAGS, []) if isinstance(tag, str))

    def options(self, line: int) -> list[str]:
        """The options of the answer check that are on, without their prefix."""
        if line == AND_OPTIONS and self.in_progress:
            line = TIMER
        return [name.removeprefix("sol_").removeprefix("or_") for name, on in self.data(line, {}).items() if on]

    def line(self, number: int) -> str:
        return self.lines[number] if number < len(self.lines) else ""

    def data(self, number: int, default: Any) -> Any:
        """An optional line, if it holds JSON of the same type as the default."""
        return _parsed(self.line(number), default)

    @property
    def mode(self) -> Json:
        """The state of the tools, with the usual setting for any that the link lacks."""
        mode, stated = default_mode(), self.data(MODE, {}) or self.data(START_MODE, {})
        for name in ("pu_q", "pu_a"):
            mode[name] |= stated[name] if isinstance(stated.get(name), dict) else {}
        return {**stated, **mode, "grid": self.grid_style}

    def changed(self, lines: Mapping[int, str], header: Mapping[int, str] | None = None) -> Payload:
        """A copy with other lines, and other fields in the header."""
        new = self.lines + [""] * (max(lines, default=0) + 1 - len(self.lines))
        for number, line in lines.items():
            new[number] = line
        if header:
            new[HEADER] = ",".join(header.get(n, text) for n, text in enumerate(self.header)).rstrip(",")
        return replace(self, lines=new)

    def to_json(self) -> Json:
        return {"lines": self.lines, "answer": self.answer, "extras": self.extras}

    def link(self) -> str:
        values = {"m": self.extras.get("m", "edit"), "p": packing.pack(packing.abbreviate("\n".join(self.lines)))}
        if self.answer is not None:
            values["a"] = packing.pack(self.answer)
        return packing.link_from(values | self.extras)


def _parsed(text: str, default: Any) -> Any:
    try:
        data = limits.parse_json(text)
    except json.JSONDecodeError:
        return default
    return data if type(data) is type(default) else default


def _layer(data: Json) -> Json:
    """A layer with every key present and of the right type."""
    blank = empty_layer()
    layer = data | {key: none for key, none in blank.items() if type(data.get(key)) is not type(none)}
    limits.check(sum(len(layer[key]) for key in blank), limits.MAX_MARKS, "marks")
    return layer


def blank_lines(lattice: Lattice, drawn: list[int], space: list[int], grid_style: list[str]) -> list[str]:
    """The lines of an untitled edit link with nothing on its board."""
    nx, ny, size = lattice.nx, lattice.ny, 38
    middle = lattice.index((ny / 2, nx / 2))
    header = ["square", nx, ny, size, 0, 1, 1, (nx + 1) * size, (ny + 1) * size, middle, middle, 0, 0, 0, 0]
    header += ["Title: ", "Author: ", "", "", "OFF", "false"]
    steps = [after - before for before, after in zip([0, *drawn], drawn, strict=False)]
    layer, mode = compact(empty_layer()), compact(default_mode() | {"grid": grid_style})
    lines = [",".join(map(str, header)), compact(space), mode, layer, layer, compact(steps or [None]), "[]", "{}"]
    return [*lines, '"x"', '"x"', "[3,2,3]", mode, '"x"', "0", layer, layer, "{}", "[]", ""]


def default_mode() -> Json:
    """The state of every tool. The app needs all of it or none."""

    def tools(line: int, number: int, sudoku: int) -> Json:
        return {
            "edit_mode": "surface", "surface": ["", 1], "multicolor": ["", 1], "line": ["1", line],
            "lineE": ["1", line], "wall": ["", line], "cage": ["1", 10], "number": ["1", number],
            "symbol": ["circle_L", 1], "special": ["thermo", ""], "board": ["", ""], "move": ["1", ""],
            "combi": ["battleship", 3], "sudoku": ["1", sudoku],
        }  # fmt: skip

    return {"qa": "pu_q", "grid": ["1", "2", "1"], "pu_q": tools(2, 1, 1), "pu_a": tools(3, 2, 9)}
