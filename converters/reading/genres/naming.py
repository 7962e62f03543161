"""Which genre of the library a document calls for, and what else its words say."""

from __future__ import annotations

import re
from typing import NamedTuple

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.calls.genres import GENRES
from converters.reading.english.parser import parse
from converters.reading.english.text import sentences
from converters.reading.english.titles import names_variant, significant, telling_tags
from converters.reading.result import Note
from converters.reading.sources import has_sudoku_boxes
from rulescript.library.genres import Genre, index, plain

_INVOKING = re.compile(
    r"(?:(?:follow|use|apply) )?(?:the )?(?:(?:normal|standard|classic|regular|usual) )?(.*?)(?: rules?)?(?: apply)?\W*"
)
LETTERS_NOTE = "For the answer check, enter A as 1, B as 2, and so on."
_NO_RULES = "no rules say what it changes"


class Named(NamedTuple):
    genre: Genre
    notes: tuple[Note, ...]


def _genre(name: str) -> Genre | None:
    """Another of its names may follow in brackets."""
    parts = [plain(part) for part in re.split("[()]", name) if plain(part)]
    found = {index().get(part) for part in parts}
    return index().get(plain(name)) or (found.pop() if len(found) == 1 else None)


def _invoked(sentence: str) -> Genre | None:
    match = _INVOKING.fullmatch(" ".join(sentence.lower().split())) if len(sentence) < 80 else None
    return _genre(sentence[:80]) or (_genre(match[1]) if match else None)


def named(document: Document, deadline: Deadline) -> Named | None:
    """By a sentence that is only its name, or with no rules by the title or a tag. A heading calls for nothing."""
    said = sentences(document.rules)
    invoking = {
        one.text: genre for one in said if (not one.heading or len(said) == 1) and (genre := _invoked(one.text))
    }
    genre = next(iter(invoking.values()), None)
    if genre and (len(said) == 1 or not has_sudoku_boxes(document)):
        notes = [
            Note("sentence", text, "used", f"the rules of {genre.title}")
            for text in invoking
            if invoking[text] == genre
        ]
        for entry in parse(document.rules, deadline) if len(said) > len(notes) else ():
            if invoking.get(text := entry.sentence.text) != genre:
                asks = (entry.status, entry.why) != ("harmless", "a remark") and text != LETTERS_NOTE
                why = f'it may change the rules of {genre.title}: start a script with genre("{genre.title}")'
                notes.append(Note("sentence", text, "unread" if asks else "harmless", why if asks else "a remark"))
        return Named(genre, (*notes, *_qualifiers(document, genre, by_tag=False)))
    if said or not (document.title or document.tags) or has_sudoku_boxes(document):
        return None
    titled = [one for one in index().values() if _in_title(document.title, one)]
    tagged = [one for tag in document.tags if (one := index().get(plain(tag)))]
    others = [phrase for other in GENRES.values() for phrase in other.phrases.split("|")]
    if not titled and (set(others) & set(document.tags) or _in_title(document.title, Genre(tuple(others), ""))):
        return None
    if genre := next(iter([*sorted(titled, key=lambda one: -len(one.title)), *tagged]), None):
        source = f'the title "{document.title}"' if titled else f"the tag {genre.title.lower()}"
        note = Note("sentence", source, "used", f"the rules of {genre.title}", in_text=False)
        return Named(genre, (note, *_qualifiers(document, genre, by_tag=not titled)))
    return None


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _spellings(genre: Genre) -> list[str]:
    return [_words(name) for name in genre.names]


def _in_title(title: str, genre: Genre) -> bool:
    words = _words(title[:200])
    return any(f" {name} " in f" {words} " for name in _spellings(genre))


def _qualifiers(document: Document, genre: Genre, by_tag: bool) -> list[Note]:
    """Where only a name gives the rules, any other word of the title, and any other tag, may be a variant."""
    doubtful = ["the variant flag of its source"] * ("variant" in document.tags)
    if _in_title(document.title, genre):
        if words := " ".join(significant(document.title, _spellings(genre))):
            doubtful.append(f'"{words}" in the title')
    elif names_variant(document.title):
        doubtful.append(f'the title "{document.title}"')
    tags = (tag for tag in telling_tags(document) if tag != "variant" and index().get(plain(tag)) != genre)
    doubtful += [f"the tag {tag}" for tag in tags if by_tag]
    return [Note("sentence", what, "unread", _NO_RULES, remedy="--rules TEXT\n", in_text=False) for what in doubtful]
