"""Read a clause as a row of pieces, each about the topic and in the mood that those before it leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from converters.reading.calls.rule import Rule, Subject, Token
from converters.reading.english.context import Clause, Context, Focus
from converters.reading.english.cutting import in_parts
from converters.reading.english.paths.along import along
from converters.reading.english.paths.facts import CLAUSES, OPENERS, PIECES, Piece
from converters.reading.english.paths.meanings import rules_of
from converters.reading.english.paths.tokens import cast_of, is_plural, tokens_of
from converters.reading.english.pattern import find, spelled, symbols
from converters.reading.english.sentence import read_as_said
from converters.reading.english.text import Sentence

_JOINTS = ("PAUSE", "SEMICOLON", "AND", "BUT", "OR", "THAT", "WHERE", "THAT_IS")
_CUES = symbols("PATH WALKER SEGMENT VISIT DIRECTION NUMBERED END TURN POINT MOVE TOUCH JOURNEY SUM MASYU FINE CLOSED")
"""A clause with none of these is not about the line, unless it goes on from one that is."""
_NOUNS = {"loo": "LOOP", "sna": "SNAKE"}
_DRAWN = ("loop", "snake", "snake ends", "snake start", "snake pairs")
_UNFINISHED = ("opener", "modal")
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


Said = tuple[list[Rule], bool]
"""A piece's rules, and whether it is about the drawn line."""
Step = tuple[int, Said, State]


class Paths:
    has_sides = True

    def __init__(self, text: Sequence[Sentence]) -> None:
        self._cast = cast_of([sentence.text for sentence in text])
        self._drawn = False
        self._kakuro = any("kakuro" in sentence.text.lower() for sentence in text)

    def plain(self, sentence: str) -> str:
        return self._cast.plain(sentence)

    def is_borne_out(self) -> bool:
        """Where no rule has the solver draw a line, "loop" and "path" were about something else."""
        return self._drawn or self._kakuro

    def owns(self, clause: str) -> bool:
        tokens = tokens_of(clause, self._cast.line)
        renamed = any(t.symbol == "WALKER" or (t.symbol == "PATH" and "line" in t.text) for t in tokens)
        return renamed or bool(find("(INSIDE|OUTSIDE_OF) PATH", spelled(tokens)))

    def read(self, clause: str, context: Context) -> Clause | None:
        tokens, focus = tokens_of(clause, self._cast.line), context.on(self)
        marks = State("marks", (Token("MARK", "", context.subjects),)) if context.subjects else State()
        before: State = focus.on if focus and (focus.fresh or not context.subjects) else marks
        goes_on = bool(tokens) and tokens[0].symbol in _JOINTS
        present = {token.symbol for token in tokens}
        if not any(map(str.isupper, present)) or (present.isdisjoint(_CUES) and not (focus and focus.fresh)):
            return None
        if self._kakuro and read_as_said(clause, Context()):  # Its loop goes by S-cells and clue cells.
            return None
        start = before._replace(last="fact" if before.last == "joint" else before.last) if goes_on else State()
        if not goes_on and focus and focus.fresh and before.topic == "line":
            start = State("line")

        def pieces_at(at: int, state: State) -> Iterator[Step]:
            last = max(n for n, token in enumerate(tokens) if token.symbol.isupper())
            return (s for s in _steps(tokens, at, state, before) if s[0] <= last or s[2].last not in _UNFINISHED)

        found = in_parts(tokens, start, pieces_at)
        if found is None or not any(own for _, own in found[0]):
            return None
        rules, state = [rule for said, _ in found[0] for rule in said if rule.relation], found[1]
        return Clause(self._finished(rules, tokens), state.subjects, Focus(self, state, not state.subjects))

    def _finished(self, rules: list[Rule], tokens: Sequence[Token]) -> tuple[Rule, ...]:
        """If no sentence says "draw", one on how the line may move or touch itself shows that it is the solver's."""
        nouns = [token for token in tokens if token.symbol == "PATH"]
        words = {_NOUNS.get(token.text[:3], "PATH") for token in nouns} | {"SEVERAL" for t in nouns if is_plural(t)}
        relations, walkers = {rule.relation for rule in rules}, len(self._cast.names)
        if walkers > 1 and "snake start" in relations:
            rules.append(Rule("snakes", args=(Token("NUMBER", str(walkers), walkers),)))
        if nouns and not self._drawn and relations & {"loop moves", "no touching"}:
            rules.append(Rule("loop" if "LOOP" in words else "snake"))
        self._drawn |= any(rule.relation in _DRAWN for rule in rules)
        return tuple(rule._replace(words=rule.words | words) for rule in rules)


def _steps(tokens: Sequence[Token], at: int, state: State, before: State) -> Iterator[Step]:
    first = next(n for n in range(at, len(tokens)) if tokens[n].symbol.isupper())
    token, fresh = tokens[first], state.last == "joint"
    after_or = at > 0 and tokens[at - 1].symbol == "OR"
    if fresh and (any(t.symbol == "must" for t in tokens[at:first]) or (_is_finite(token) and not after_or)):
        state = state._replace(mood="must")
    goes_on = (state.last, state.mood) == ("fact", "never")  # "Not diagonally through a circle" is one fact.
    if (state.last != "noun" and not goes_on) or token.text == "without":
        yield from _facts(tokens, at, state)
        yield from _modal(token, first, state)
    if fresh or (state.last == "modal" and not state.topic):
        yield from _openers(tokens, at, state, before)
    if fresh and not after_or:
        yield from _handed(tokens, at, state)
    if token.symbol in _JOINTS and (after := _joined(token, tokens[first + 1 :], state)):
        yield first + 1, ([], False), after


def _is_finite(token: Token) -> bool:
    """Whether a verb has a subject's ending, so that no "not" or "may" before it governs it."""
    verb = token.text.split()[0]
    return token.symbol == "ONLY" or verb in ("are", "is", "has") or (verb.endswith("s") and not verb.endswith("ss"))


def _modal(token: Token, at: int, state: State) -> Iterator[Step]:
    mood = _MOODS.get(token.symbol)
    barred = state.mood == "never" and state.last in ("modal", "opener")
    if mood and not (barred and mood != "may") and (state.topic or token.text.startswith("no")):
        yield at + 1, ([], False), state._replace(mood="never" if barred else mood, last="modal")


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
            yield end, (rules, True), after._replace(topic=piece.topic or state.topic)


def _openers(tokens: Sequence[Token], at: int, state: State, before: State) -> Iterator[Step]:
    mood = state.mood if state.last == "modal" else "must"
    for end, piece in _matches([*CLAUSES, *OPENERS], tokens, at):
        span = tuple(tokens[at:end])
        rules = rules_of(piece.must or "", span, ())
        if rules is not None and (mood == "must" or piece.must is None):
            opener = span if piece.topic in ("marks", "sides", "clues", "digits") else ()
            last = "opener" if piece.must is None else "fact" if piece.topic else "noun"
            yield end, (rules, piece.must is not None), State(piece.topic, opener, mood, last)
    first = next(n for n in range(at, len(tokens)) if tokens[n].symbol.isupper())
    meant = state if state.topic else before
    if tokens[first].symbol == "IT" and meant.topic:
        yield first + 1, ([], False), State(meant.topic, meant.opener, mood, "opener")
    if tokens[first].symbol == "DIGIT" and meant.subjects:
        yield first + 1, ([], False), State("clues", meant.opener, mood, "opener")


def _handed(tokens: Sequence[Token], at: int, state: State) -> Iterator[Step]:
    """The rest of the clause, or as far as a joint, as a rule of lines."""
    goes_on = bool(state.topic) and _is_verb(tokens[at:])
    if goes_on and state.mood != "must" and not any(t.symbol in _MOODS for t in tokens[at : at + 2]):
        return
    for end in range(len(tokens), at, -1):
        span = tokens[at:end]
        if (end < len(tokens) and tokens[end].symbol not in _JOINTS) or not _is_balanced(span):
            continue
        if rules := along(span, state.topic):
            topic = "segments" if any(rule.values("SEGMENT") for rule in rules) else "line"
            yield end, (rules, True), State(topic, last="noun", narrowing=True)


def _is_verb(tokens: Sequence[Token]) -> bool:
    """Whether a clause goes on without a subject of its own."""
    first = next((token.symbol for token in tokens if token.symbol.isupper()), "")
    return first not in ("PATH", "IT", "MARK", "DIGIT", "ADJACENT", "EACH", "ALL", "CELL", "TWO")


def _is_balanced(span: Sequence[Token]) -> bool:
    texts = [token.text for token in span]
    return texts.count("(") == texts.count(")") and span[0].symbol not in _JOINTS
