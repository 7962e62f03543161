"""What a clause can be about, and the facts that account for its words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.areas.facts import FACTS
from converters.reading.english.areas.kinds import DRAWN, EITHER, KINDS, REGION
from converters.reading.english.areas.words import SHADED
from converters.reading.english.clauses import arguments, merged_subjects
from converters.reading.english.context import Context
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.vocabulary import NOUNS

MARKS = frozenset([*NOUNS, "CORNER_TEXT"])
TOPICS = ("ZONE", *KINDS)
_SPELLED = {"WITH_OWN": "including", "WITHOUT_OWN": "excluding", "QUAD": "2x2", "REGION": "box"}
_SUBJECT = Token("subject")


@cache
def facts_on(noun: str) -> tuple[Phrasing, ...]:
    return tuple(fact for fact in FACTS if noun in fact.on)


def taken_by(facts: Sequence[Phrasing], tokens: list[Token]) -> list[tuple[str, tuple[Token, ...]]]:
    found, allowed = [], {"_"}
    present = frozenset(token.symbol for token in tokens)
    for fact in facts:
        if (taken := fact.take(tokens, present)) and not fact.narrows(taken[0]):
            own = [old for old, new in zip(tokens, taken[0], strict=True) if new is not old or old.symbol in fact.may]
            args = (arg for token in own if token.symbol in fact.keep for arg in _spelled(token))
            found.append((fact.relation, (*args, *arguments(fact.args))))
            tokens, allowed = taken[0], allowed | fact.may
    return found if all(token.symbol.islower() or token.symbol in allowed for token in tokens) else []


def _spelled(token: Token) -> tuple[Token, ...]:
    """The token as a rule's arguments, in the common vocabulary."""
    if token.symbol in ("BLOCKED", "UNBLOCKED"):
        denial = arguments("not") if token.symbol == "UNBLOCKED" else ()
        return (*denial, *arguments("hidden"), *_spelled(token.value), *arguments("seen"))
    if token.symbol == "ZONE":
        return (*arguments("area"), *arguments(token.value))
    if token.symbol == "ELSEWHERE":
        return (*arguments("different area"), *arguments(token.value))
    if token.symbol == "ZONE_BORDER":
        return (*arguments("border"), *arguments(token.value))
    if token.symbol in (*TOPICS, "OTHER_SIDE", "ONE_SIDE"):
        return arguments(token.value)
    return arguments(_SPELLED[token.symbol]) if token.symbol in _SPELLED else (token,)


def one_zone(tokens: list[Token]) -> list[Token]:
    """Beside an area, a word for its own kind of cell adds nothing."""
    zones = {token.value for token in tokens if token.symbol == "ZONE"}
    same = zones | ({"own colour"} if EITHER in zones else set())
    return [Token("cell", t.text) if t.symbol in KINDS and t.value in same else t for t in tokens]


def candidates(
    tokens: list[Token], context: Context, last: Token | None
) -> Iterator[tuple[str, tuple[Subject, ...], Token | None, list[Token]]]:
    """Each way of taking the clause's topic, likeliest first: its noun, its marks or cells, and the other tokens.

    `last` is the area or kind of cell that was just spoken of."""
    present = {token.symbol for token in tokens}
    for named in dict.fromkeys(token.symbol for token in tokens if token.symbol in MARKS):
        noun, earlier = named, context.subjects
        described = merged_subjects([token.value for token in tokens if token.symbol == noun], context, False)
        if noun == "CORNER_TEXT" and earlier and earlier[0].noun == "CAGE" and context.close:
            noun, described = "CAGE", earlier
        yield (
            noun,
            described,
            None,
            [_SUBJECT if t.symbol == named else t for t in tokens],
        )
    own = [token for token in tokens if token.symbol == "ZONE"] or [t for t in tokens if t.symbol in KINDS]
    if own and len({token.value for token in own}) == 1:
        yield _noun(own[0]), (), own[0], [_SUBJECT if t.symbol in TOPICS and t in own else t for t in tokens]
    yield GRID, (), None, tokens
    cells = shaded_by(tokens) or last
    if cells and not own:
        yield _noun(cells), (), cells, [_SUBJECT, *tokens]
    if present.isdisjoint(MARKS):
        if len({subject.noun for subject in context.subjects}) == 1 and (context.close or not last):
            yield context.subjects[0].noun, context.subjects, None, [_SUBJECT, *tokens]
        if "CLUE" in present:
            yield (
                "CORNER_TEXT",
                (Subject("CORNER_TEXT"),),
                None,
                [_SUBJECT if t.symbol == "CLUE" else t for t in tokens],
            )


def shaded_by(tokens: Sequence[Token]) -> Token | None:
    """A clause such as "shade some cells" is about the shaded ones."""
    return Token("SIDE", "", SHADED) if any(token.symbol == "SHADE" for token in tokens) else None


def mark_of(token: Token) -> Subject:
    return token.value if isinstance(token.value, Subject) else Subject("CORNER_TEXT")


def _noun(cells: Token) -> str:
    if cells.symbol == "ZONE":
        return {DRAWN: "PIECE", REGION: "REGION"}.get(cells.value, "ISLAND")
    return "SIDES" if cells.symbol != "SIDE" else "LOOP" if "loop" in cells.value else "SIDE"
