"""Read a whole text again, if it has the solver draw a line."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cluegraph.deadline import Deadline
from converters.reading.calls.rule import Rule, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import Context
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import LONGEST
from converters.reading.english.paths.delegating import is_guessed
from converters.reading.english.paths.sentence import Read, State, read
from converters.reading.english.paths.tokens import Cast, cast_of, is_plural, tokens_of
from converters.reading.english.pattern import find, spelled, symbols
from converters.reading.english.sentence import read_sentence

_DRAWN = ("loop", "snake", "snake ends", "snake start", "snake pairs")
_CUES = symbols("PATH WALKER SEGMENT VISIT DIRECTION NUMBERED END TURN POINT MOVE TOUCH JOURNEY SUM MASYU FINE CLOSED")
"""A sentence with none of these is not about the line."""
_NOUNS = {"loo": "LOOP", "sna": "SNAKE"}


def reread(parsed: list[Parsed], deadline: Deadline) -> list[Parsed]:
    cast = cast_of([entry.sentence.text for entry in parsed])
    found: list[Parsed] = []
    state, names, paragraph = State(), frozenset[str](), -1
    for entry in parsed:
        deadline.check()
        if entry.sentence.paragraph != paragraph:
            state, names, paragraph = State(), frozenset(), entry.sentence.paragraph
        if entry.why == "an example":
            found.append(entry)
            continue
        tokens = tokens_of(cast.plain(entry.sentence.text), cast.line or bool(names), names)
        goes_on = state.topic == "line" and _goes_on(tokens, bool(names))
        about_it = len(tokens) <= LONGEST and (goes_on or _is_about_it(tokens, state))
        reading = read(tokens, state, goes_on) if about_it else None
        if reading and reading.own:
            rules = _finished(reading, entry, tokens, cast)
            found.append(Parsed(entry.sentence, "used" if rules else "harmless", rules, "" if rules else "a remark"))
            names |= _acted_as(reading, tokens)
            state = reading.state
        else:
            found.append(_doubted(entry, tokens, state))
            state = _after(entry, tokens, state)
    return _with_a_line(found) or [_as_printed(entry) for entry in parsed]


def _with_a_line(found: list[Parsed]) -> list[Parsed] | None:
    """If no sentence says "draw", one on how the line may move or touch itself shows that it is the solver's."""
    if any(rule.relation in _DRAWN for entry in found for rule in entry.rules):
        return found
    for place, entry in enumerate(found):
        for rule in entry.rules:
            if rule.relation in ("loop moves", "no touching") and (named := _first_noun(found)):
                drawn = rule._replace(relation="loop" if named == "LOOP" else "snake", args=())
                return [*found[:place], entry._replace(rules=(drawn, *entry.rules)), *found[place + 1 :]]
    return None


def _as_printed(entry: Parsed) -> Parsed:
    """Where the solver draws nothing, a loop or path of some colour is a line, which must be in the picture."""
    text = re.sub(r"\b(?:loop|snake|path)(?=s?\b)", "line", entry.sentence.text, flags=re.I)
    if entry.status != "unread" or text == entry.sentence.text:
        return entry
    clause, rules = read_sentence(chunk(lex(text)), Context(), ()), []
    for rule in clause.rules if clause else ():
        if not rule.relation or not rule.subject or rule.subject.noun != "LINE" or not rule.subject.colour:
            return entry
        rules.append(_placed(rule._replace(subject=rule.subject._replace(pictured=True)), entry))
    return Parsed(entry.sentence, "used", tuple(rules)) if rules else entry


def _placed(rule: Rule, entry: Parsed) -> Rule:
    return rule._replace(sentence=entry.sentence.text, paragraph=entry.sentence.paragraph)


def _first_noun(found: list[Parsed]) -> str:
    said = (rule.words for entry in found for rule in entry.rules)
    return next((noun for words in said for noun in ("LOOP", "SNAKE", "PATH") if noun in words), "")


def _is_about_it(tokens: Sequence[Token], state: State) -> bool:
    return any(token.symbol in _CUES or (token.symbol == "IT" and state.topic) for token in tokens)


def _goes_on(tokens: Sequence[Token], named: bool) -> bool:
    """Whether a sentence after one on the line is about it too: it says "it", or spells out what the line acts as."""
    present = {token.symbol for token in tokens}
    return "IT" in present or (named and "ADJACENT" in present and present.isdisjoint(("MARK", "GRID", "ORTHOGONAL")))


def _finished(reading: Read, entry: Parsed, tokens: Sequence[Token], cast: Cast) -> tuple[Rule, ...]:
    nouns = [token for token in tokens if token.symbol == "PATH"]
    words = {_NOUNS.get(token.text[:3], "PATH") for token in nouns} | {"SEVERAL" for t in nouns if is_plural(t)}
    rules = [rule for rule in reading.rules if rule.relation]
    if len(cast.names) > 1 and any(rule.relation == "snake start" for rule in rules):
        rules.append(Rule("snakes", args=(Token("NUMBER", str(len(cast.names)), len(cast.names)),)))
    return tuple(dict.fromkeys(_placed(rule._replace(words=rule.words | words), entry) for rule in rules))


def _acted_as(reading: Read, tokens: Sequence[Token]) -> set[str]:
    """The kinds of line that the drawn one is said to be. For the rest of the paragraph they stand for it."""
    if not any(rule.implied and rule.relation.startswith("loop") for rule in reading.rules):
        return set()
    return {subject.name for token in tokens if token.symbol == "MARK" for subject in token.value if subject.name}


def _doubted(entry: Parsed, tokens: Sequence[Token], state: State) -> Parsed:
    """A sentence that is about the line in words of the text's own must not be taken for a rule on something else."""
    if entry.status == "unread" or entry.sentence.heading:
        return entry
    present = {token.symbol for token in tokens}
    renamed = "WALKER" in present or any(token.symbol == "PATH" and "line" in token.text for token in tokens)
    unnamed = state.topic in ("line", "segments") and present.isdisjoint(("MARK", "PATH", "GRID", "ROW", "BOX"))
    goes_on = unnamed and present & {"IT", "THEM", "ADJACENT"}
    if (
        renamed
        or is_guessed(entry.rules, tokens)
        or (entry.rules and (goes_on or find("(INSIDE|OUTSIDE_OF) PATH", spelled(tokens))))
    ):
        return Parsed(entry.sentence, "unread", why="it may be about the line that the solver draws")
    return entry


def _after(entry: Parsed, tokens: Sequence[Token], state: State) -> State:
    subjects = tuple(dict.fromkeys(rule.subject for rule in entry.rules if rule.subject))
    marks = tuple(token for token in tokens if token.symbol == "MARK")
    if subjects or (entry.sentence.heading and marks):
        return State("marks", (Token("MARK", "", subjects),) if subjects else marks[:1])
    return State("line") if any(token.symbol == "PATH" for token in tokens) and not marks else State()
