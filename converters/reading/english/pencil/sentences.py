"""Turn each sentence of a pencil puzzle into rules of the catalogue."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cluegraph.deadline import Deadline
from converters.reading.calls.genres import GENRES, IN_ANY_GENRE
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Token
from converters.reading.english.cues import heard
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import parse
from converters.reading.english.pattern import spelled
from converters.reading.english.pencil.senses import tokens_of
from converters.reading.english.pencil.statements import Said, Statement, Topics, read_sentence, subject_of

_ADDITIONS = {
    "all visited": "every cell visited",
    "rest visited": "every cell visited",
    "all dots visited": "every cell visited",
    "shaded connected": "one shaded group",
    "unshaded connected": "one unshaded group",
    "no shaded 2x2": "no shaded 2x2",
    "no unshaded 2x2": "no unshaded 2x2",
    "shaded apart": "shaded cells apart",
    "islands apart": "islands apart",
    "sheep inside": "sheep inside",
    "wolves outside": "wolves outside",
    "tapa elimination": "elimination",
}
"""The statements that may be added to a genre, and their entries in the catalogue."""
_CIPHERS = {"letters": (), "letters differ": (Token("DIFFERENT", "different"),)}
_MODIFIERS = frozenset(["off by", "liars", "false if", "letters", "hidden digits", "decoration"])
"""The entries that change clues of any kind. The sudoku grammar reads them."""


class Line(NamedTuple):
    """A sentence as the sudoku grammar read it, and as the grammar of pencil puzzles does."""

    other: Parsed
    tokens: list[Token]
    statements: tuple[Statement, ...] | None

    @property
    def genres(self) -> list[str]:
        return [
            str(key) for said in self.statements or () if said.name == "genre" for key in said.values if key in GENRES
        ]

    @property
    def objects(self) -> bool:
        """Whether it starts "However", or goes on from a genre's name with "but"."""
        return bool(re.match("but |.*GENRE (RULES )*(comma )?but ", spelled(self.tokens)))

    def has(self, *symbols: str) -> bool:
        return any(token.symbol in symbols for token in self.tokens)


def read_lines(parsed: Sequence[Parsed], words: Sequence[list[Token]], genre: str, deadline: Deadline) -> list[Line]:
    """The sentences, whose tokens are `words`, as rules of one genre."""
    lines: list[Line] = []
    topics: Topics = ()
    for entry, tokens in zip(parsed, words, strict=True):
        deadline.check()
        said = read_sentence(tokens, genre, topics)
        if entry.sentence.heading and (subject := subject_of(tokens, genre)):
            said = Said((), subject)
        heading = lines[-1] if lines and lines[-1].other.sentence.heading else None
        if heading and (heading.has("CHECK") or (heading.genres and [token.symbol for token in tokens] == ["URL"])):
            said = read_sentence([Token("CHECK"), *tokens], genre) or said
        topics = said.topics if said else ()
        lines.append(Line(entry, tokens, said.statements if said else None))
    return lines


def as_parsed(line: Line, genre: str, deadline: Deadline, named: bool = False) -> Parsed:
    """With `named`, the text calls for the genre by name, so an exception to it cannot be one of its rules."""
    sentence = line.other.sentence
    remark = (line.other.status, line.other.why) == ("harmless", "a remark") and not GENRES[genre].needs
    if remark and line.statements is None:
        return Parsed(sentence, "harmless", why="a remark")
    if line.other.status == "skipped":
        return line.other
    try:
        if line.statements is None:
            rules = _borrowed(line, genre, deadline)
        else:
            rules = [rule for said in line.statements for rule in _rules(said, genre, line.has("but"))]
            if named and line.objects and all(rule.relation == genre for rule in rules):
                raise NotUnderstood(f"it makes an exception, but was read as the usual rules of {GENRES[genre].title}")
    except NotUnderstood as reason:
        return Parsed(sentence, "unread", why=str(reason))
    own = dict.fromkeys(rule._replace(sentence=sentence.text, paragraph=sentence.paragraph) for rule in rules)
    return Parsed(sentence, "used", tuple(own)) if own else Parsed(sentence, "harmless", why="a remark")


def _rules(said: Statement, genre: str, contrary: bool) -> list[Rule]:
    """With `contrary`, the sentence has a "but": a rule that it adds may be meant to replace another."""
    name, values = said
    if name == "genre" and GENRES.keys() & values != {genre}:
        raise NotUnderstood(f"{GENRES[genre].title} cannot be mixed with another genre")
    if name == "genre" or (name and name in GENRES[genre].statements):
        return [
            Rule(genre, cues=frozenset(["by rooms"] * (name == "two borders" and values == ("REGION",)))),
            *_numbered(said, genre),
        ]
    if name == "unknown clues" and values:
        return [Rule(genre, cues=frozenset(["zero"]))]
    if name == "variant":
        return [Rule(str(value)) for value in values if value not in GENRES]
    if name in _ADDITIONS and (not contrary or name == "tapa elimination"):
        return [Rule(_ADDITIONS[name])]
    if name in _CIPHERS:
        return [Rule("letters", args=_CIPHERS[name])]
    if name == "liars":
        houses = frozenset(str(value).replace("REGION", "BOX") for value in values if isinstance(value, str))
        numbers = (Token("NUMBER", str(value), value) for value in values if isinstance(value, int))
        return [heard(Rule("liars", args=(*numbers, Token("WRONG", "wrong"))), (), houses)]
    if name not in IN_ANY_GENRE:
        raise NotUnderstood(f"it is not a rule of {GENRES[genre].title}, or changes one")
    return []


def _numbered(said: Statement, genre: str) -> list[Rule]:
    relation = {"star battle": "stars", "minesweeper": "mines", "skyscrapers": "heights to"}.get(genre)
    numbers = [value for value in said.values if isinstance(value, int)][genre == "skyscrapers" :]
    if numbers and (relation is None or len(set(numbers)) > 1):
        raise NotUnderstood("its numbers have no place in the rules")
    return [Rule(relation, args=(Token("NUMBER", str(numbers[0]), numbers[0]),))] if relation and numbers else []


def _borrowed(line: Line, genre: str, deadline: Deadline) -> Sequence[Rule]:
    """The sudoku grammar's reading, if that modifies clues, or if the genre has digits for it to be about."""
    other = line.other
    about_digits = genre == "skyscrapers" and not any("skyscraper" in rule.relation for rule in other.rules)
    if other.status == "used" and (about_digits or all(map(_is_modifier, other.rules))):
        return other.rules
    name = "|".join(phrase.replace(" ", "[ -]") for phrase in GENRES[genre].phrases.split("|"))
    invoking = (
        rf"(?:(?:normal|standard|classic|regular) )?\b(?:{name})\b(?: rules)?(?: apply)?,?(?: but| and| with| except)?"
    )
    rest, times = re.subn(invoking, "", other.sentence.text, count=1, flags=re.I)
    if times and (rules := modifiers(rest.strip(" ()."), deadline)):
        return [Rule(genre), *rules]
    unknown = ", ".join(dict.fromkeys(f'"{token.text}"' for token in line.tokens if token.symbol == "UNKNOWN"))
    raise NotUnderstood(
        f"unknown words: {unknown}" if unknown else f"no rule of {GENRES[genre].title} is said this way"
    )


def modifiers(text: str, deadline: Deadline) -> list[Rule]:
    """The rules of a phrase that only modifies clues, such as "knapp daneben"; else none."""
    if text.lower() in ("cipher", "coded", "cryptic"):
        return [Rule("letters", args=_CIPHERS["letters differ"])]
    if [token.symbol for token in tokens_of(text)] == ["VARIANT"]:
        return [Rule(tokens_of(text)[0].value)]
    parsed = parse(f"{text}.", deadline)
    rules = [rule for entry in parsed for rule in entry.rules]
    vague = any(rule.relation == "liars" and rule.implied for rule in rules)
    return (
        rules if all(entry.status == "used" for entry in parsed) and all(map(_is_modifier, rules)) and not vague else []
    )


def _is_modifier(rule: Rule) -> bool:
    return not _MODIFIERS.isdisjoint(rule.relation.removeprefix(ABOUT).split("|"))
