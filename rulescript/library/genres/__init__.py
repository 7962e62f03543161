"""Pencil genres as scripts. A file starts with two comments: the genre's names, with `|` between, and its rules."""

from __future__ import annotations

import ast
from collections.abc import Collection
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from rulescript.errors import Mistake
from rulescript.syntax import Source


class Genre(NamedTuple):
    names: tuple[str, ...]
    """Its title, and then what else it is called."""
    text: str

    @property
    def title(self) -> str:
        return self.names[0]

    @property
    def help(self) -> str:
        comments = takewhile(lambda line: line.startswith("#"), self.text.split("\n")[1:])
        return " ".join(line.strip("# ") for line in comments)

    @property
    def parts(self) -> list[str]:
        """The names of its rules, which are the messages of its asserts."""
        return list(dict.fromkeys(name for node in _asserts(ast.parse(self.text)) if (name := _name(node))))

    def source(self, without: Collection[str] = ()) -> Source:
        if strange := sorted(set(without).difference(self.parts)):
            raise Mistake(f'{self.title} has no rule called "{strange[0][:60]}": it has {", ".join(self.parts)}.')
        source = Source(self.text, self.title)
        for node in (node for statement in source.body for node in _asserts(statement) if _name(node) in without):
            node.test = ast.copy_location(ast.Constant(True), node.test)
        return source


def _asserts(tree: ast.AST) -> list[ast.Assert]:
    return sorted((node for node in ast.walk(tree) if isinstance(node, ast.Assert)), key=lambda node: node.lineno)


def _name(node: ast.Assert) -> str:
    return str(node.msg.value) if isinstance(node.msg, ast.Constant) else ""


def plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


@cache
def index() -> dict[str, Genre]:
    """By each name, in its plain form."""
    texts = (path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.rules")))
    genres = (Genre(tuple(map(str.strip, text.partition("\n")[0].strip("# ").split("|"))), text) for text in texts)
    return {plain(name): genre for genre in genres for name in genre.names}
