"""The names that a script does not define itself."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rulescript import library
from rulescript.context import Scope
from rulescript.errors import Mistake
from rulescript.names import (
    along,
    areas,
    basic,
    drawn,
    figures,
    gathering,
    grid,
    lines,
    pencil,
    placed,
    regions,
    stating,
    tiles,
    words,
)
from rulescript.names.table import NAMES, Builtin
from rulescript.values import Value

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

__all__ = [
    "NAMES",
    "along",
    "areas",
    "basic",
    "drawn",
    "figures",
    "gathering",
    "grid",
    "lines",
    "lookup",
    "pencil",
    "placed",
    "regions",
    "stating",
    "tiles",
    "words",
]


def lookup(name: str, run: Expressions, scope: Scope) -> Value:
    memory, key = run.meter.memory, (run, name)
    if key not in memory:
        memory[key] = _made(name, run, scope)
    return memory[key]


def _made(name: str, run: Expressions, scope: Scope) -> Value:
    if own := NAMES.get(name):
        return Builtin(name, own.work, run, lifted=own.lifted) if own.called else own.work(run)
    if found := re.fullmatch(r"[rR]([0-9]{1,3})[cC]([0-9]{1,3})", name):
        return grid.cell(run, int(found[1]), int(found[2]))
    if name in library.index():
        node, source = library.definition(name)
        return run.function(node, Scope(None, source))
    if name == "set":
        raise Mistake("A script has no sets: use a list, and different(...) to drop repeats.")
    from difflib import get_close_matches

    near = get_close_matches(name[:40], [*scope, *NAMES, *library.index()], 1, 0.75)
    raise Mistake(f"The name {name[:40]} is not known{f'; did you mean {near[0]}?' if near else '.'}")
