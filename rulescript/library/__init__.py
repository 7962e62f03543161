"""The named rules, which are written in the language. Each is parsed when it is first used."""

from __future__ import annotations

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulescript.syntax import Source


class Text(NamedTuple):
    topic: str
    """The first line of its file."""
    definition: str


@cache
def index() -> dict[str, Text]:
    found: dict[str, Text] = {}
    for path in sorted(Path(__file__).parent.glob("*.rules")):
        head, *definitions = re.split(r"(?m)^(?=def )", path.read_text("utf-8"))
        topic = head.partition("\n")[0].strip("# ")
        found |= {text[4 : text.index("(")]: Text(topic, text) for text in definitions}
    return found


@cache
def definition(name: str) -> tuple[ast.FunctionDef, Source]:
    source = Source(index()[name].definition, title="")
    node = source.body[0]
    assert isinstance(node, ast.FunctionDef)
    return node, source
