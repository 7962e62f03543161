"""The kinds of mark that a script or a text speaks of, which settle doubtful drawings."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from rulescript.syntax import Source

_NOUNS = {
    "LINE": r"lines?(?! along)",
    "THERMO": "thermo(?:meter)?s?",
    "ARROW": "(?<!small )arrows?",
    "CAGE": "cages?",
    "DOT": "dots?",
    "SIGN": "signs?",
    "V": "v marks?",
    "SHADED": "shaded cells?",
    "CORNER_TEXT": "texts in cells",
    "KAKURO": "(?:across|down) (?:clues|dashes)|loose tiles",
    "TILES": "loose tiles",
}
_NAMES = {"BOX": ("sudoku", "boxes", "segments", "region_sum"), "GRIDS": ("grids",)}
_QUOTING = ("rule", "remark", "todo", "guess")


def hints_of_names(sources: Sequence[Source]) -> set[str]:
    mentioned = {name for source in sources for name in source.mentioned - source.defined}
    hints = {hint for hint, names in _NAMES.items() if mentioned.intersection(names)}
    nodes = [node for source in sources for statement in source.body for node in ast.walk(statement)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    quoted = {id(text) for call in calls if getattr(call.func, "id", "") in _QUOTING for text in ast.walk(call)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in quoted:
            for noun, pattern in _NOUNS.items():
                if found := re.search(rf"(?:\b(\w+) )?\b(?:{pattern})\b", node.value[:80].lower()):
                    hints |= {noun, f"{found[1] or ''} {noun}"}
    return hints


def hints_of_text(document: Document, deadline: Deadline) -> set[str]:
    from converters.reading.binding.binder import hints_of
    from converters.reading.sources import rules_of

    rules = [rule for entry in rules_of(document, deadline) for rule in entry.rules]
    relations = {rule.relation for rule in rules}
    words = {"KAKURO"} if relations & {"kakuro", "word sums", "tiles"} else set()
    return hints_of(rules) | words | ({"TILES"} if "tiles" in relations else set())
