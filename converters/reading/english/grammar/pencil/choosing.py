"""Settle which genre a puzzle is: from its rules, else its title, else its tags."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.calls.genres import GENRES, SOME_LOOP
from converters.reading.calls.rule import Rule
from converters.reading.english.grammar.pencil.reader import Line, as_parsed, modifiers, read_lines
from converters.reading.english.grammar.pencil.words import words_of
from converters.reading.english.parsed import Parsed
from converters.reading.english.titles import evidence, names_variant, significant, telling_tags, unread_evidence

_DIGIT_BASES = ("rows and columns", "some cells", "digits")
"""Without boxes or one of these, a text that the sudoku grammar reads is still no puzzle of its kind."""


def pencil_rules(document: Document, parsed: Sequence[Parsed], deadline: Deadline, boxed: bool) -> list[Parsed] | None:
    """The sentences read as a pencil puzzle's, with what the title and tags add; nothing if it is none.

    `parsed` is how the sudoku grammar read them. A grid that is `boxed` like a sudoku's goes by its rules alone.
    """
    texts = [entry.sentence.text for entry in parsed if entry.status != "skipped"]
    read_as = cache(lambda genre: read_lines(parsed, genre, deadline))
    mentioned = [genre for text in texts for genre in _genres_in(text)]
    named = [genre for genre in mentioned if any(genre in line.genres for line in read_as(genre))]
    titled = _genres_in(document.title[:200])
    tagged = [key for tag in document.tags for key, genre in GENRES.items() if genre.goes_by(tag)]
    known = [key for key, genre in GENRES.items() if genre.needs and texts and not named]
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
    spelled = bool(GENRES[genre].needs.keys() - {SOME_LOOP, *_missing(genre, lines)})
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


def _genres_in(text: str) -> list[str]:
    return [word.token.value for word in words_of(text) if "GENRE" in word.symbols]


def _missing(genre: str, lines: Sequence[Line]) -> list[str]:
    facts = [fact for line in lines for fact in line.facts or ()]
    looped = any(line.facts and line.has("LOOP") for line in lines)
    needs = {rule: shapes for rule, shapes in GENRES[genre].needs.items() if not (looped and rule == SOME_LOOP)}
    return [rule for rule, shapes in needs.items() if not any(fact.fits(shapes) for fact in facts)]


def _fit(genre: str, lines: Sequence[Line]) -> float:
    """Above 0 if most of the genre's rules are there, and little else."""
    own = GENRES[genre]
    added = sum(
        any(fact.fits(shapes) and not own.has(fact) for line in lines for fact in line.facts or ())
        for shapes in own.takes.values()
    )
    unread = sum(line.facts is None for line in lines)
    return len(own.needs) - 2 * len(_missing(genre, lines)) - (added + unread / len(lines)) / 2


def _omissions(genre: str, lines: Sequence[Line]) -> Iterator[Parsed]:
    """Rules that are spelled out must be whole, unless they also call for the usual ones. A heading does not."""
    invoked = any(genre in line.genres and (line.has("NORMAL") or not line.other.sentence.heading) for line in lines)
    missing = _missing(genre, lines) if GENRES[genre].needs else ["they all hold"]
    if not invoked and missing:
        why = "nothing that was read says that " + ", or that ".join(missing)
        yield unread_evidence(GENRES[genre].usual_rules, why, f"--rules '{GENRES[genre].title}'")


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
