"""What is wrong with a model's script, as far as that can be told without solving the puzzle."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping, Sized

from cluegraph.deadline import Deadline
from cluegraph.geometry import Cell, cell_name
from converters.reading.result import Reading
from converters.reading.scripting.notes import A_TODO
from rulescript.syntax import Source
from z3model.questions.fixing import fixed_digits

_NAMED = re.compile(r"\br(?:ow)? ?(\d\d?),? ?c(?:ol(?:umn)?)? ?(\d\d?)\b", re.I)
_A_PLACE = re.compile(r"\b(?:corners?|cent(?:re|er|ral)|middle|top|bottom|(?:row|column|box) \d)\b", re.I)
_SECONDS = 10.0


def _named(text: str) -> set[Cell]:
    return {(int(row) - 1, int(col) - 1) for row, col in _NAMED.findall(text)}


def faults(script: str, reading: Reading, encoding: str) -> Iterator[str]:
    """A `todo` is no fault: it is how a model says that it cannot state a rule, whose marks are then unused."""
    if reading.rules.strip() and Source(script).mentioned.isdisjoint(("rule", "remark", "todo")):
        yield "It quotes no sentence of the rules: each needs a rule(...), remark(...) or todo(...)."
    gives_up = any(note.meaning == A_TODO for note in reading.notes)
    for note in reading.unread:
        if note.meaning != A_TODO and not (gives_up and note.kind == "marks" and note.marks):
            yield f'"{note.text}": {note.meaning}.'
    named = _named(reading.rules)
    pointed = named | {
        cell for note in reading.notes if note.kind == "marks" and note.status == "used" for cell in note.cells
    }
    for clue, cell, digit in fixed_digits(reading.graph, pointed, encoding, Deadline(_SECONDS)):
        if not (_A_PLACE.search(clue.sentence) and re.search(rf"\b{digit}s?\b", clue.sentence)):
            yield f"It fixes the digit of {cell_name(cell)}, which neither the text nor a mark points to."
            return


def fits_any_drawing(script: str, reading: Reading, groups: Mapping[str, Sized]) -> bool:
    """Whether it takes its cells and numbers from the marks, so that it still holds when they are moved or changed."""
    typed = {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"\bcell\((\d+), ?(\d+)\)", script)} | _named(script)
    nodes = (node for statement in Source(script).body for node in ast.walk(statement))
    picked = [n.value for n in nodes if isinstance(n, ast.Subscript) and isinstance(n.value, ast.Call)]
    names = [ast.literal_eval(a) for call in picked for a in call.args if isinstance(a, ast.Constant)]
    return (
        typed <= _named(reading.rules)
        and all(len(groups.get(name, ())) == 1 for name in names if isinstance(name, str))
        and not any(note.text.startswith("writing on") for note in reading.notes)
    )
