"""Settle which genre a puzzle is: from its rules, else its title, else its tags."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.calls.genres import GENRES, IN_ANY_GENRE, WORDING
from converters.reading.calls.rule import Rule
from converters.reading.english.parsed import Parsed
from converters.reading.english.pencil.senses import tokens_of
from converters.reading.english.pencil.sentences import Line, as_parsed, modifiers, read_lines
from converters.reading.english.titles import evidence, names_variant, significant, telling_tags, unread_evidence

_DIGIT_BASES = ("rows and columns", "some cells", "digits")
"""Without boxes or one of these, a text that the sudoku grammar reads is still no puzzle of its kind."""


def pencil_rules(document: Document, parsed: Sequence[Parsed], deadline: Deadline, boxed: bool) -> list[Parsed] | None:
    """The sentences read as a pencil puzzle's, with what the title and tags add; nothing if it is none.

    `parsed` is how the sudoku grammar read them. A grid that is `boxed` like a sudoku's goes by its rules alone.
    """
    words = [[] if entry.status == "skipped" else tokens_of(entry.sentence.text) for entry in parsed]
    read_as = cache(lambda genre: read_lines(parsed, words, genre, deadline))
    mentioned = [token.value for tokens in words for token in tokens if token.symbol == "GENRE"]
    named = [genre for genre in mentioned if any(genre in line.genres for line in read_as(genre))]
    titled = [token.value for token in tokens_of(document.title[:200]) if token.symbol == "GENRE"]
    tagged = [key for tag in document.tags for key, genre in GENRES.items() if genre.goes_by(tag)]
    known = [key for key, genre in GENRES.items() if genre.needs and any(words) and not named]
    ranked = sorted(known, key=lambda genre: -_fit(genre, read_as(genre)))
    sure = [*named, *(genre for genre in ranked[:1] if not _missing(genre, read_as(genre)))]
    hinted = [*titled, *mentioned, *tagged, *(genre for genre in ranked if _fit(genre, read_as(genre)) > 0)]
    if any(entry.status in ("used", "unread") for entry in parsed):  # Only a name is read for the other genres.
        hinted = [genre for genre in hinted if GENRES[genre].needs]
    genre = next(iter(sure if boxed else sure + hinted), None)
    if genre is None or (boxed and genre == "skyscrapers"):
        return None
    lines = read_as(genre)
    found = [as_parsed(line, genre, deadline, genre in named) for line in lines]
    placed = boxed or any(rule.relation in _DIGIT_BASES for entry in parsed for rule in entry.rules)
    if _unread(found) > _unread(parsed) and not (sure and (_unread(parsed) or not placed)):
        return None
    spelled = any(_stated(lines).intersection(need) - {"some loop"} for need in GENRES[genre].required)
    if spelled or (named and not GENRES[genre].needs and len(lines) > 1):
        found += _omissions(genre, lines)
    relations = {rule.relation for entry in found for rule in entry.rules}
    if genre not in relations:
        source = f'the title "{document.title}"' if genre in titled else f"the tag {genre}"
        found.append(evidence(source if genre in titled + tagged else f"the name {genre}", [Rule(genre)]))
    plain = not _unread(found) and relations <= {genre, "stars", "mines", "heights to"}
    if plain and (not spelled or (genre in titled and names_variant(document.title))):
        found += _qualifiers(document, genre, genre in titled, genre in named, deadline)
    if plain and "variant" in document.tags:
        found.append(unread_evidence("the variant flag of its source", "no rules say what it changes", "--rules TEXT"))
    return found


def _unread(parsed: Sequence[Parsed]) -> int:
    return sum(entry.status == "unread" for entry in parsed)


def _stated(lines: Sequence[Line]) -> set[str]:
    """Any sentence about a loop says that there is one."""
    stated = {said.name for line in lines for said in line.statements or ()}
    return stated | {"some loop" for line in lines if line.statements and line.has("LOOP")}


def _missing(genre: str, lines: Sequence[Line]) -> list[str]:
    stated = _stated(lines)
    return [need[0] for need in GENRES[genre].required if stated.isdisjoint(need)]


def _fit(genre: str, lines: Sequence[Line]) -> float:
    """Above 0 if most of the genre's rules are there, and little else."""
    added = _stated(lines) - GENRES[genre].statements - IN_ANY_GENRE
    unread = sum(line.statements is None for line in lines)
    return len(GENRES[genre].required) - 2 * len(_missing(genre, lines)) - (len(added) + unread / len(lines)) / 2


def _omissions(genre: str, lines: Sequence[Line]) -> Iterator[Parsed]:
    """Rules that are spelled out must be whole, unless they also call for the usual ones. A heading does not."""
    invoked = any(genre in line.genres and (line.has("NORMAL") or not line.other.sentence.heading) for line in lines)
    missing = [WORDING[need] for need in _missing(genre, lines)] if GENRES[genre].needs else ["that they all hold"]
    if not invoked and missing:
        title = GENRES[genre].title
        why = "nothing that was read says " + ", or ".join(missing)
        yield unread_evidence(f"the usual rules of {title}", why, f"--rules '{title}'")


def _qualifiers(document: Document, genre: str, titled: bool, named: bool, deadline: Deadline) -> Iterator[Parsed]:
    """Where only a name gives the rules, any other word of the title, and any other tag, may be a variant."""
    source = f'the title "{document.title}"'
    if titled and (words := " ".join(significant(document.title, GENRES[genre].phrases.split("|")))):
        if rules := modifiers(words, deadline):
            yield evidence(f'"{words}" in the title', rules)
        else:
            yield unread_evidence(f'"{words}" in the title', "no rules say what it changes", "--rules TEXT")
    elif not titled and not named:
        for tag in telling_tags(document):
            if tag != "variant" and not GENRES[genre].goes_by(tag):
                yield unread_evidence(f"the tag {tag}", f"no rules say how it goes with {GENRES[genre].title}")
        if names_variant(document.title):
            yield unread_evidence(source, "no rules say what it changes", "--rules TEXT")
