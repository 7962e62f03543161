"""A puzzle portal's solution code, from a recipe such as `row 7, column 2`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.errors import InputError
from cluegraph.geometry import Cell

_TOKEN = re.compile(
    r"(?P<cell>r(?P<r>\d{1,4})c(?P<c>\d{1,4}))|(?P<kind>rows?|columns?|cols?|box(?:es)?|r|c)(?![a-z])"
    r"|(?P<number>\d{1,4})(?:\s*-\s*(?P<last>\d{1,4}))?|(?:and|then)\b|[\s,;+&.]"
)
_KINDS = {"r": "row", "c": "column", "b": "box"}


@dataclass(frozen=True)
class Part:
    kind: str
    number: int
    column: int = 0

    def __str__(self) -> str:
        return f"r{self.number}c{self.column}" if self.kind == "cell" else f"{self.kind} {self.number}"

    def cells(self, board: Board) -> tuple[Cell, ...]:
        index = self.number - 1
        if self.kind == "box":
            cells = tuple(sorted(board.boxes[index])) if 0 <= index < len(board.boxes) else ()
        elif self.kind == "cell":
            cells = tuple(cell for cell in board.row(index) if cell[1] == self.column - 1)
        else:
            cells = board.row(index) if self.kind == "row" else board.column(index)
        if not cells:
            raise InputError(f"The solution code asks for {self}, which this grid does not have.")
        return cells


def parse(recipe: str) -> list[Part]:
    """Rows, columns, boxes and cells, in order: `rows 1-2, column 9, r5c5`."""
    text, at, kind, waiting = recipe.lower(), 0, "", False
    parts: list[Part] = []
    while at < len(text) and (token := _TOKEN.match(text, at)):
        if token["cell"]:
            parts.append(Part("cell", int(token["r"]), int(token["c"])))
        elif token["kind"] and not waiting:
            kind, waiting = _KINDS[token["kind"][0]], True
        elif token["number"] and kind and int(token["number"]) <= int(token["last"] or token["number"]):
            parts += [Part(kind, n) for n in range(int(token["number"]), int(token["last"] or token["number"]) + 1)]
            waiting = False
        elif token["kind"] or token["number"]:
            break
        at = token.end()
    if at < len(text) or waiting or not parts:
        raise InputError('The solution code must list rows, columns, boxes or cells, as in "row 7, column 2".')
    return parts


def solution_code(parts: list[Part], board: Board, answer: Answer, empty_as: int | None) -> tuple[str, str]:
    """The code, and the sentence that tells players how to make it."""
    cells = [cell for part in parts for cell in part.cells(board)]
    how = f"{', then '.join(map(str, parts))}, left to right and top to bottom"
    how = how[0].upper() + how[1:]
    if answer.digits is not None:
        held = [answer.digits[cell] for cell in cells]
        blank = "" if empty_as is None else str(empty_as)
        if not all(held):
            how += f"; {f'{blank} for' if blank else 'nothing for'} a cell without a digit"
        if any(len(digits) > 1 for digits in held):
            how += "; two digits of one cell in ascending order"
        return "".join("".join(map(str, digits)) or blank for digits in held), f"{how}."
    on_loop = answer.loop and [cell for step in answer.loop for cell in step]
    for chosen, what in ((answer.shaded, "is shaded"), (answer.marks, "is marked"), (on_loop, "is on the line")):
        if chosen:
            return "".join("1" if cell in chosen else "0" for cell in cells), f"{how}; 1 if a cell {what}, else 0."
    raise InputError("A solution code needs an answer of digits, shading, marks or a line through cells.")
