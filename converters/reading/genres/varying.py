"""A script that starts from a genre, as in `genre("Nurikabe", without=["no 2x2 square of shaded cells"])`."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.layers.shading import Shading
from converters.reading.calls.genres import GENRES
from converters.reading.genres.reader import read_genre
from converters.reading.result import Reading
from converters.reading.scripting.reader import with_script
from rulescript.errors import Mistake
from rulescript.library.genres import index, plain
from rulescript.syntax import Source

_PLACED = {Shading: "dark = shading()", Loop: "loop = path(closed=True)", Fence: "loop = fence()"}


def _called_for(script: Source) -> tuple[str, list[str], ast.stmt]:
    calls = (node for node in script.body if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))
    node = next((node for node in calls if ast.unparse(node).startswith("genre(")), script.body[0])
    match node:
        case ast.Expr(ast.Call(ast.Name("genre"), [ast.Constant(str(name))], keywords)):
            match keywords:
                case []:
                    return name, [], node
                case [ast.keyword("without", ast.List(items))] if all(isinstance(one, ast.Constant) for one in items):
                    return name, [str(ast.literal_eval(one)) for one in items], node
    raise Mistake('Write genre("Name") or genre("Name", without=["a rule"]) on a line of its own.', script.spot(node))


def read_variant(
    document: Document, script: Source, added: Sequence[str], ignore: Sequence[str], deadline: Deadline
) -> Reading:
    name, without, node = _called_for(script)
    try:
        if genre := index().get(plain(name)):
            genre.source(without)
        else:
            base = _built_in(document, name, without, deadline)
    except Mistake as mistake:
        raise Mistake(mistake.sentence, script.spot(node)) from None
    if genre:
        return read_genre(document, genre, (), ignore, deadline, without=without, script=script, added=added)
    placed = (line for layer in base.graph.layers for kind, line in _PLACED.items() if isinstance(layer, kind))
    return with_script(base, document, Source("\n".join(placed), ""), script, added, ignore, deadline)


def _built_in(document: Document, name: str, without: Sequence[str], deadline: Deadline) -> Reading:
    """The reading of one of the genres that are written in Python, whose rules are named by their clues."""
    from converters.reading.reader import read

    if not any(plain(name) in map(plain, genre.phrases.split("|")) for genre in GENRES.values()):
        raise Mistake(f'There is no genre called "{name[:40]}": `gridproof rules genre` lists them.')
    reading = read(replace(document, rules=f"{name}.", title="", tags=()), deadline=deadline)
    parts = [clue.name.rstrip("0123456789? ") for clue in reading.graph.clues]
    if strange := sorted(set(without).difference(parts)):
        raise Mistake(f'{name} has no rule called "{strange[0][:60]}": it has {", ".join(dict.fromkeys(parts))}.')
    kept = tuple(clue for clue, part in zip(reading.graph.clues, parts, strict=True) if part not in without)
    marks = tuple(note for note in reading.notes if note.kind == "marks")
    return replace(reading, graph=replace(reading.graph, clues=kept), rules=document.rules, notes=marks, script=None)
