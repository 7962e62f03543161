"""`gridproof rules`: the names of the rule language and the clue types of `--rule`, all of them or by a word."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

from cluegraph.errors import InputError
from converters.reading.binding import describe
from converters.reading.binding.entries import listing
from rulescript import reference
from rulescript.library.genres import Genre, index


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _rank(words: Sequence[str], name: str, help_: str) -> int:
    """3 if it is the name, 2 if the name has every word, 1 if the help has the rest."""
    if _plain(name) == " ".join(words):
        return 3
    has = [all(f" {word}" in f" {_plain(text)}" for word in words) for text in (name, f"{name} {help_}")]
    return sum(has)


def _genre_text(genre: Genre) -> str:
    parts = f" Its rules are called: {', '.join(genre.parts)}." * bool(genre.parts)
    return ", ".join(genre.names) + "\n" + textwrap.indent(textwrap.fill(genre.help + parts, 96), "    ")


def rules_text(query: str) -> str:
    words = [word.removesuffix("s") if len(word) > 4 else word for word in _plain(query[:200]).split()]
    scripts = [(_rank(words, entry.name, entry.help), reference.as_text(entry)) for entry in reference.entries()]
    named = [(_rank(words, entry.name, describe.help_of(entry)), describe.as_text(entry)) for entry in listing()]
    genres = [
        (_rank(words, " ".join(one.names), f"genre {one.help}"), _genre_text(one))
        for one in sorted(set(index().values()))
    ]
    sections = []
    titles = ("In a script:", 'For --rule "MARKS: NAME ARGUMENTS":', "Pencil genres:")
    for title, found in zip(titles, (scripts, named, genres), strict=True):
        texts = [text for rank, text in sorted(found, key=lambda one: -one[0] * bool(words)) if rank]
        sections += ["\n".join([title, "", *texts])] * bool(texts)
    if not sections:
        raise InputError(f'No rule speaks of "{query[:40]}"; `gridproof rules` lists them all.')
    return "\n\n".join(sections)
