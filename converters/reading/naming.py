"""Marks from the words that a user, a script or a saved reading has for them."""

from __future__ import annotations

import re
from functools import cache

from cluegraph.errors import InputError
from converters.reading.binding.selection import KINDS
from converters.reading.calls.rule import Subject
from converters.reading.calls.variants import NAMES
from converters.reading.english.chunks import chunk
from converters.reading.english.lexer import lex
from converters.reading.english.qualifiers import qualified
from converters.reading.english.vocabulary import NOUNS
from converters.reading.marks import hues

_LOOKS = re.compile(
    r".*(?:s (?:on edges|in cells|on corners)|clues outside the grid|arrows|symbols|drawings|borders|no bulb)"
)
_NOUNS = {str(Subject(noun)): noun for noun in (*KINDS, "PICTURE", "CORNER", "CELL")}


@cache
def _printed_form() -> re.Pattern[str]:
    parts = {
        "every": "all",
        "size": "small|large|thin|thick|dashed|curved|main",
        "colour": f"(?:light |dark )*(?:shaded|{'|'.join(hues.NAMES)})",
        "name": "|".join(map(re.escape, NAMES)),
    }
    before = "".join(f"(?:(?P<{field}>{words}) )??" for field, words in parts.items())
    after = r'(?: "(?P<label>.+)")?(?: (?P<fitted>(?:with|without|from) \w+s))?(?: in (?P<place>\w+ \d+|[a-z ]+ box))?'
    return re.compile(f"{before}(?P<noun>{'|'.join(_NOUNS)}){after}")


def as_printed(marks: str) -> Subject | None:
    """The marks that `Subject` prints in just these words."""
    if not (found := _printed_form().fullmatch(marks)):
        return None
    size, colour, name, label, fitted, place = (
        found[field] or "" for field in ("size", "colour", "name", "label", "fitted", "place")
    )
    every = bool(found["every"]) and not colour
    return Subject(_NOUNS[found["noun"]], colour, name, label, size, every=every, place=place, fitted=fitted)


def read_subject(marks: str) -> Subject:
    """Marks as `inspect` names a group, as a rule is printed, or as a rules text would describe them."""
    if _LOOKS.fullmatch(marks) and not re.search(r" with(out)? arrows$", marks):
        return Subject("GROUP", label=marks.lower())
    if printed := as_printed(marks):
        return printed._replace(pictured=len(printed.label) > 1)
    loud = [token for token in qualified(chunk(lex(marks))) if token.symbol.isupper() and token.symbol != "CLUE"]
    if len(loud) == 1 and loud[0].symbol in NOUNS and loud[0].symbol != "PICTURE":
        named: Subject = loud[0].value
        return named._replace(every=not named.colour and marks.lower().startswith("all "))
    raise InputError(
        f'"{marks}" names no marks: use a name that `gridproof inspect` shows, or cells such as r1c1 r1c2.'
    )
