"""Read one sentence as a row of pieces, each about the topic and in the mood that those before it leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from converters.reading.calls.rule import Rule, Subject, Token
from converters.reading.english.paths.delegating import along, elsewhere
from converters.reading.english.paths.facts import CLAUSES, OPENERS, PIECES, Piece
from converters.reading.english.paths.meanings import rules_of
from converters.reading.english.pattern import find, spelled, symbols

_JOINTS = ("PAUSE", "SEMICOLON", "AND", "BUT", "OR", "THAT", "WHERE", "THAT_IS")
_MOODS = {"NOT": "never", "MAY": "may", "NEED_NOT": "free"}


class State(NamedTuple):
    topic: str = ""
    opener: tuple[Token, ...] = ()
    """The words that named the marks or digits that are the topic."""
    mood: str = "must"
    """Or `never`, `may`, `free` for "need not", or `unsure` where a "not" may or may not reach this far."""
    last: str = "joint"
    """What came just before: a `joint`, a `modal`, an `opener` that needs a fact, a `fact`, or one with a `noun`."""
    narrowing: bool = False
    """A "that" here would be about the noun before it."""

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return tuple(subject for token in self.opener if token.symbol == "MARK" for subject in token.value)


class Read(NamedTuple):
    rules: tuple[Rule, ...]
    state: State
    own: bool
    """Whether any of it is about the drawn line."""


Step = tuple[int, list[Rule], State, bool]


def read(tokens: Sequence[Token], before: State, goes_on: bool) -> Read | None:
    """`before` has the topic that "it" and "they" stand for. If `goes_on`, that is the topic from the start."""

    @cache
    def rest(at: int, state: State) -> Read | None:
        if all(token.symbol.islower() for token in tokens[at:]):
            return Read((), state, False) if state.last not in ("opener", "modal") else None
        for end, rules, after, own in _steps(tokens, at, state, before):
            if others := rest(end, after):
                return Read((*rules, *others.rules), others.state, own or others.own)
        return None

    return rest(0, State(before.topic if goes_on else ""))


def _steps(tokens: Sequence[Token], at: int, state: State, before: State) -> Iterator[Step]:
    first = next(n for n in range(at, len(tokens)) if tokens[n].symbol.isupper())
    token, fresh = tokens[first], state.last == "joint"
    after_or = at > 0 and tokens[at - 1].symbol == "OR"
    if fresh and (any(t.symbol == "must" for t in tokens[at:first]) or (_is_finite(token) and not after_or)):
        state = state._replace(mood="must")
    if token.symbol == "EXAMPLE" and state.last != "opener":
        yield next((n for n in range(first, len(tokens)) if tokens[n].text == ")"), len(tokens)), [], state, False
    if state.last != "noun" or token.text == "without":
        yield from _facts(tokens, at, state)
        yield from _modal(token, first, state)
    if fresh or (state.last == "modal" and not state.topic):
        yield from _openers(tokens, at, state, before)
    if fresh and not after_or:
        yield from _handed(tokens, at, state)
    if token.symbol in _JOINTS and (after := _joined(token, tokens[first + 1 :], state)):
        yield first + 1, [], after, False


def _is_finite(token: Token) -> bool:
    """Whether a verb has a subject's ending, so that no "not" or "may" before it governs it."""
    verb = token.text.split()[0]
    return token.symbol == "ONLY" or verb in ("are", "is", "has") or (verb.endswith("s") and not verb.endswith("ss"))


def _modal(token: Token, at: int, state: State) -> Iterator[Step]:
    mood = _MOODS.get(token.symbol)
    barred = state.mood == "never" and state.last in ("modal", "opener")
    if mood and not (barred and mood != "may") and (state.topic or token.text.startswith("no")):
        yield at + 1, [], state._replace(mood="never" if barred else mood, last="modal"), False


def _joined(joint: Token, rest: Sequence[Token], state: State) -> State | None:
    if state.last in ("opener", "modal") or (joint.symbol == "THAT" and state.narrowing):
        return None
    mood = state.mood
    if joint.symbol == "OR":
        return state._replace(last="joint", narrowing=False) if mood in ("never", "may") else None
    listed = joint.symbol == "PAUSE" and any(token.symbol == "OR" for token in rest)
    if joint.symbol not in ("PAUSE", "AND"):
        mood = "must"
    elif mood in ("never", "free") and not listed:
        mood = "unsure"
    return state._replace(mood=mood, last="joint", narrowing=state.narrowing and joint.symbol == "PAUSE")


def _matches(pieces: Sequence[Piece], tokens: Sequence[Token], at: int) -> list[tuple[int, Piece]]:
    """Each piece that starts here with where it ends, the longest first."""
    line, first = spelled(tokens[at:]), next(token.symbol for token in tokens[at:] if token.symbol.isupper())
    ends = [n + 1 for n in range(at, len(tokens)) if tokens[n].symbol.isupper()]
    fitting = (p for p in pieces if first in symbols(p.pattern) and find(f"^ ({p.pattern})", line))
    found = [(end, p) for p in fitting for end in ends if find(f"^ ({p.pattern}) $", spelled(tokens[at:end]))]
    return sorted(found, key=lambda match: -match[0])


def _meaning(piece: Piece, mood: str) -> str | None:
    if mood == "unsure":
        return piece.never if piece.must is None else piece.must if piece.never is None else None
    if mood == "free":
        return "" if piece.may == "" else None
    return {"must": piece.must, "never": piece.never, "may": piece.may}[mood]


def _facts(tokens: Sequence[Token], at: int, state: State) -> Iterator[Step]:
    for end, piece in _matches(PIECES.get(state.topic, ()), tokens, at):
        meaning = _meaning(piece, state.mood)
        if meaning is not None and (rules := rules_of(meaning, tokens[at:end], state.opener)) is not None:
            after = state._replace(last="noun" if piece.noun else "fact", narrowing=piece.noun)
            yield end, rules, after._replace(topic=piece.topic or state.topic), True


def _openers(tokens: Sequence[Token], at: int, state: State, before: State) -> Iterator[Step]:
    mood = state.mood if state.last == "modal" else "must"
    for end, piece in _matches([*CLAUSES, *OPENERS], tokens, at):
        span = tuple(tokens[at:end])
        rules = rules_of(piece.must or "", span, ())
        if rules is not None and (mood == "must" or piece.must is None):
            opener = span if piece.topic in ("marks", "sides", "clues", "digits") else ()
            last = "opener" if piece.must is None else "fact" if piece.topic else "noun"
            yield end, rules, State(piece.topic, opener, mood, last), piece.must is not None
    first = next(n for n in range(at, len(tokens)) if tokens[n].symbol.isupper())
    meant = state if state.topic else before
    if tokens[first].symbol == "IT" and meant.topic:
        yield first + 1, [], State(meant.topic, meant.opener, mood, "opener"), False
    if tokens[first].symbol == "DIGIT" and meant.subjects:
        yield first + 1, [], State("clues", meant.opener, mood, "opener"), False


def _handed(tokens: Sequence[Token], at: int, state: State) -> Iterator[Step]:
    """The rest of the sentence, or as far as a joint, as another grammar reads it."""
    goes_on = bool(state.topic) and _is_verb(tokens[at:])
    if goes_on and state.mood != "must" and not any(t.symbol in _MOODS for t in tokens[at : at + 2]):
        return
    for end in range(len(tokens), at, -1):
        span = tokens[at:end]
        loud = {token.symbol for token in span}
        if (end < len(tokens) and tokens[end].symbol not in _JOINTS) or not _is_balanced(span):
            continue
        if rules := along(span, state.topic):
            topic = "segments" if any(rule.values("SEGMENT") for rule in rules) else "line"
            yield end, rules, State(topic, last="noun", narrowing=True), True
        elif (state.subjects or (loud & {"MARK", "PATH"} and not goes_on)) and (
            clause := elsewhere(span, state.subjects, close=bool(state.subjects))
        ):
            opener = (Token("MARK", "", clause.subjects),)
            yield end, list(clause.rules), State("marks", opener, last="noun", narrowing=True), "PATH" in loud


def _is_verb(tokens: Sequence[Token]) -> bool:
    """Whether a clause goes on without a subject of its own."""
    first = next((token.symbol for token in tokens if token.symbol.isupper()), "")
    return first not in ("PATH", "IT", "MARK", "DIGIT", "ADJACENT", "EACH", "ALL", "CELL", "TWO")


def _is_balanced(span: Sequence[Token]) -> bool:
    texts = [token.text for token in span]
    return texts.count("(") == texts.count(")") and span[0].symbol not in _JOINTS
