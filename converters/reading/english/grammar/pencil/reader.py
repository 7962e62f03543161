"""Turn the facts in each sentence of a pencil puzzle into rules of the catalogue."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cluegraph.deadline import Deadline
from converters.reading.calls.genres import GENRES, VARIANTS, Fact
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Token
from converters.reading.english.cues import heard
from converters.reading.english.grammar.pencil.clauses import Facts, facts_of
from converters.reading.english.grammar.pencil.words import symbols_in, words_of
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import parse

_DIFFERENT = (Token("DIFFERENT", "different"),)
_MODIFIERS = frozenset(["off by", "liars", "false if", "letters", "hidden digits", "decoration"])
"""The entries that change clues of any kind. The sudoku grammar reads them."""
_NUMBERED = {"star battle": "stars", "minesweeper": "mines", "skyscrapers": "heights to"}
_SORTS = (
    ("white", "black"),
    ("shaded", "unshaded", "tetromino", "rest", "missed"),
    ("loop", "path", "line"),
    ("clue", "circle", "outside_clue", "grey"),
    ("region", "rectangle", "island", "wall"),
    ("star", "lamp", "tent", "tree", "mine", "building"),
)
"""A pronoun, or a subject that is left out, stands for the latest noun of one of these sorts."""


class Line(NamedTuple):
    """A sentence as the sudoku grammar read it, and as facts that a genre can have."""

    other: Parsed
    facts: Facts | None

    @property
    def genres(self) -> list[str]:
        return [word for fact in self.facts or () if fact.subject == "genre" for word in fact.words if word in GENRES]

    def has(self, symbol: str) -> bool:
        return symbol in symbols_in(self.other.sentence.text)


def read_lines(parsed: Sequence[Parsed], genre: str, deadline: Deadline) -> list[Line]:
    """The sentences as rules of one genre. A heading such as "White circles" starts the sentence after it."""
    lines: list[Line] = []
    for entry in parsed:
        deadline.check()
        last = lines[-1] if lines else None
        texts, before = [entry.sentence.text], last.facts or () if last else ()
        if last and last.other.sentence.heading:
            texts.insert(0, f"{last.other.sentence.text}: {texts[0]}")
        found = ((text, _facts(text, before, genre)) for text in texts if entry.status != "skipped")
        text, facts = next(((text, facts) for text, facts in found if facts is not None), ("", None))
        if last and facts is not None and text != entry.sentence.text:
            lines[-1] = last._replace(facts=last.facts or ())
            facts = tuple(fact for fact in facts if fact not in before) if last.genres else facts
        lines.append(Line(entry, facts))
    return lines


def _facts(text: str, before: Facts, genre: str) -> Facts | None:
    """What the ways to read a sentence say. One that could add either of two variants is not read."""
    ways = [facts for way in facts_of(text) if (facts := _resolved(way, before, genre)) is not None]
    added = {frozenset(_rules(facts, genre)) - {Rule(genre)} for facts in ways}
    return tuple(dict.fromkeys(fact for way in ways for fact in way)) if len(added) == 1 else None


def _resolved(facts: Facts, before: Facts, genre: str) -> Facts | None:
    """The facts with nouns for their pronouns, if the genre can have them all."""
    done: list[Fact] = []
    for fact in facts:
        recalled = before if "it" in (fact.subject, *fact.words) or not done else ()
        latest = _latest([*recalled, *done, fact._replace(words=frozenset())])
        subjects = [*latest, "loop", "path"] if fact.subject in ("", "it") else [fact.subject]
        ways = (
            Fact(subject, fact.verb, frozenset(noun if word == "it" else word for word in fact.words))
            for subject, noun in product(subjects, [*latest, ""] if "it" in fact.words else [""])
        )
        if (found := next((way for way in ways if _meaning(way, genre) is not None), None)) is None:
            return None
        done.append(found)
    return tuple(done)


def _latest(facts: Sequence[Fact]) -> list[str]:
    nouns = [noun for fact in reversed(facts) for noun in (fact.verb, fact.subject, *sorted(fact.words))]
    firsts = {next((noun for noun in nouns if noun in sort), "") for sort in _SORTS}
    return [noun for noun in dict.fromkeys(nouns) if noun and noun in firsts]


def _rules(facts: Facts, genre: str) -> Iterator[Rule]:
    return (rule for fact in facts for rule in _meaning(fact, genre) or ())


def _meaning(fact: Fact, genre: str) -> list[Rule] | None:
    numbers = tuple(Token("NUMBER", word, int(word)) for word in fact.words if word.isdecimal())
    if fact.subject == "genre":
        return [Rule(word) for word in fact.words] if fact.words - VARIANTS.keys() <= {genre} else None
    if GENRES[genre].has(fact) and not numbers[1:]:
        own = Rule(genre, cues=frozenset(["by rooms"])) if fact.verb == "not_span_rooms" else Rule(genre)
        return [own, *(Rule(_NUMBERED[genre], args=numbers) for _ in numbers)]
    if added := [Rule(entry) for entry, shapes in GENRES[genre].takes.items() if fact.fits(shapes)]:
        return added
    if fact.fits("letter stand_for|differ"):
        return [Rule("letters", args=_DIFFERENT if fact.verb == "differ" else ())]
    if fact.fits("clue lie NUMBER row? column? box?"):
        houses = frozenset(word.upper() for word in fact.words if word.isalpha())
        return [heard(Rule("liars", args=(*numbers, Token("WRONG", "wrong"))), (), houses)]
    if fact.fits("question zero"):
        return [Rule(genre, cues=frozenset(["zero"]))]
    return [] if fact.fits("_ remark|task; question unknown") else None


def as_parsed(line: Line, genre: str, deadline: Deadline, named: bool = False) -> Parsed:
    """With `named`, the text calls for the genre by name, so an exception to it cannot be one of its rules."""
    sentence = line.other.sentence
    remark = (line.other.status, line.other.why) == ("harmless", "a remark") and not GENRES[genre].needs
    if remark and line.facts is None:
        return Parsed(sentence, "harmless", why="a remark")
    if line.other.status == "skipped":
        return line.other
    try:
        rules = _borrowed(line, genre, deadline) if line.facts is None else list(_rules(line.facts, genre))
        if line.facts:
            _check_exception(line, {rule.relation for rule in rules}, genre, named)
    except NotUnderstood as reason:
        return Parsed(sentence, "unread", why=str(reason))
    own = dict.fromkeys(rule._replace(sentence=sentence.text, paragraph=sentence.paragraph) for rule in rules)
    return Parsed(sentence, "used", tuple(own)) if own else Parsed(sentence, "harmless", why="a remark")


def _check_exception(line: Line, relations: set[str], genre: str, named: bool) -> None:
    """A rule that is added after a "but" may be meant to replace another."""
    title, symbols = GENRES[genre].title, " ".join(word.symbols[0] for word in words_of(line.other.sentence.text))
    if line.has("but") and relations & GENRES[genre].takes.keys() - {"elimination"}:
        raise NotUnderstood(f"it is not a rule of {title}, or changes one")
    if named and re.match("but |.*GENRE (RULES )*but ", symbols) and relations <= {genre}:
        raise NotUnderstood(f"it makes an exception, but was read as the usual rules of {title}")


def _borrowed(line: Line, genre: str, deadline: Deadline) -> Sequence[Rule]:
    """The sudoku grammar's reading, if that modifies clues, or if the genre has digits for it to be about."""
    other, title = line.other, GENRES[genre].title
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
    if unknown := [f'"{word.token.text}"' for word in words_of(other.sentence.text) if "UNKNOWN" in word.symbols]:
        raise NotUnderstood(f"unknown words: {', '.join(dict.fromkeys(unknown))}")
    if facts_of(other.sentence.text):
        raise NotUnderstood(f"it is not a rule of {title}, or changes one")
    raise NotUnderstood(f"no rule of {title} is said this way")


def modifiers(text: str, deadline: Deadline) -> list[Rule]:
    """The rules of a phrase that only modifies clues, such as "knapp daneben"; else none."""
    if text.lower() in ("cipher", "coded", "cryptic"):
        return [Rule("letters", args=_DIFFERENT)]
    if [word.token.symbol for word in words_of(text)] == ["VARIANT"]:
        return [Rule(words_of(text)[0].token.value)]
    parsed = parse(f"{text}.", deadline)
    rules = [rule for entry in parsed for rule in entry.rules]
    vague = any(rule.relation == "liars" and rule.implied for rule in rules)
    return (
        rules if all(entry.status == "used" for entry in parsed) and all(map(_is_modifier, rules)) and not vague else []
    )


def _is_modifier(rule: Rule) -> bool:
    return not _MODIFIERS.isdisjoint(rule.relation.removeprefix(ABOUT).split("|"))
