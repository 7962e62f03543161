"""Pencil genres as scripts. A file starts with two comments: the genre's names, with `|` between, and its rules.
Its first statement is `grid(...)`, and it ends with links to examples, each of which has one solution."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Sequence
from copy import copy
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from rulescript.errors import Mistake
from rulescript.library import types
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
    def examples(self) -> list[str]:
        return re.findall(r"(?m)^# Example: (\S+)", self.text)

    @property
    def has_numbers(self) -> bool:
        """Whether it judges its numbers by `fits`, so that a variant can change what they mean."""
        return "fits(" in self.text

    @property
    def names_lent(self) -> set[str]:
        return set(re.findall(r"(?m)^ *(\w+) = ", self.text))

    @property
    def parts(self) -> list[str]:
        """The names of its rules."""
        stating = (node for node in ast.walk(ast.parse(self.text)) if _part(node))
        return list(dict.fromkeys(map(_part, sorted(stating, key=lambda node: getattr(node, "lineno", 0)))))

    def source(self, without: Collection[str], given: Collection[str]) -> Source:
        """Its script, less the rules that are named and its own values for the names that are `given`."""
        source = Source(self.text, self.title, own=True)
        if without and (strange := sorted(set(without).difference(self.parts))):
            raise Mistake(f'{self.title} has no rule called "{strange[0][:60]}": it has {", ".join(self.parts)}.')
        for node in (node for line in source.body if without for node in ast.walk(line) if _part(node) in without):
            if isinstance(node, ast.Assert):
                node.test = ast.copy_location(ast.Constant(True), node.test)
            elif isinstance(node, ast.Call):
                node.args[0] = ast.copy_location(ast.Constant(True), node.args[0])
        source.body = [node for node in source.body if _setting(node) not in given]
        return source


def _part(node: ast.AST) -> str:
    """The name of the rule that a node states: its message, as far as that is fixed."""
    match node:
        case ast.Assert(msg=ast.Constant(str(name))) | ast.Call(ast.Name("granted"), [_, ast.Constant(str(name))]):
            return name
        case ast.Call(ast.Name("granted"), [_, ast.JoinedStr([ast.Constant(str(name)), *_])]):
            return re.sub(" (at|from)$", "", name.strip())
    return ""


def _setting(node: ast.stmt) -> str:
    match node:
        case ast.Assign([ast.Name(name)], ast.Constant()):
            return name
    return ""


def _calls(node: ast.stmt, name: str) -> bool:
    return isinstance(node, ast.Expr) and getattr(getattr(node.value, "func", None), "id", "") == name


class Call(NamedTuple):
    """Where a script says `genre(...)`."""

    genre: Genre
    without: list[str]
    source: Source
    line: int
    """Which of its statements that is."""


def called_for(sources: Sequence[Source]) -> Call | None:
    using = [source for source in sources if "genre" in source.mentioned - source.defined]
    found = [(source, n) for source in using for n, node in enumerate(source.body) if _calls(node, "genre")]
    if not using:
        return None
    source, line = found[-1] if found else (using[0], 0)
    spot, without = source.spot(source.body[line]), None
    match getattr(source.body[line], "value", None):
        case ast.Call(ast.Name("genre"), [ast.Constant(str(name))], []):
            without = []
        case ast.Call(ast.Name("genre"), [ast.Constant(str(name))], [ast.keyword("without", ast.List(items))]):
            without = [str(getattr(item, "value", "")) for item in items]
    if without is None or len(found) != 1:
        raise Mistake('Write genre("Name") or genre("Name", without=["a rule"]) once, on a line of its own.', spot)
    if plain(name) not in index():
        raise Mistake(f'There is no genre called "{name[:40]}": `gridproof rules genre` lists them.', spot)
    return Call(index()[plain(name)], without, source, line)


def included(sources: Sequence[Source]) -> tuple[list[Source], Source | None]:
    """The sources with a genre's statements after the line that calls for it, and those alone. Its `grid(...)` goes
    first of all, unless a source has its own."""
    if (call := called_for(sources)) is None:
        return list(sources), None
    at, body = sources.index(call.source), call.source.body
    before = [*sources[:at], _with(call.source, body[: call.line + 1])]
    earlier = [node for source in before for node in source.body]
    try:
        own = call.genre.source(call.without, {name for node in earlier for name in call.source.assigned(node)})
    except Mistake as mistake:
        raise Mistake(mistake.sentence, call.source.spot(body[call.line])) from None
    own.sentence = call.source.sentence
    grid = [] if any(_calls(node, "grid") for node in earlier) else [_with(own, own.body[:1])]
    rest = _with(own, own.body[1:])
    return [*grid, *before, rest, _with(call.source, body[call.line + 1 :]), *sources[at + 1 :]], rest


def _with(source: Source, body: list[ast.stmt]) -> Source:
    part = copy(source)
    part.body = body
    return part


def plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


@cache
def index() -> dict[str, Genre]:
    """By each name, in its plain form."""
    texts = (path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.rules")))
    genres = (Genre(tuple(map(str.strip, text.partition("\n")[0].strip("# ").split("|"))), text) for text in texts)
    return {plain(name): genre for genre in genres for name in genre.names}


@cache
def by_rule_name() -> dict[str, Genre]:
    """By what `--rule` calls each: its title, with "puzzle" after it if a clue type has that name."""
    titles = {genre.title.lower(): genre for genre in index().values()}
    return {f"{title} puzzle" if title in types.index() else title: genre for title, genre in titles.items()}
