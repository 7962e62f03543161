"""Words after a noun that say which marks are meant: "in box 5", "without circles", "marked in blue"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from converters.reading.language.pattern import find, spelled
from converters.reading.language.vocabulary import NOUNS
from converters.reading.rule import Subject, Token

_MARK = f"({'|'.join(noun for noun in NOUNS if noun not in ('CELLS', 'PICTURE', 'OUTSIDE'))})"
_HOUSE = "((BOX|ROW|COLUMN) NUMBER|the? (CENTRE|(TOP|BOTTOM) (LEFT|RIGHT)) SIZE? BOX)"
_WITH = "(with NOT?|NOT|that must? NOT? have NOT?|joined|BETWEEN) (the|TWO)? joined?"
_AT_ENDS = "(joined|in (the|all|each|EITHER|ONE)? END)?"
_PARTS = {"BULB": "circles", "CIRCLE": "circles", "DIAMOND": "diamonds", "SQUARE": "squares", "ARROW": "arrows"}
Change = Callable[[Subject, Sequence[Token]], Subject | None]


def _aside(pattern: str) -> str:
    return f"({pattern}|OPEN {pattern} CLOSE|comma {pattern} (comma|$$))"


def _coloured(subject: Subject, words: Sequence[Token]) -> Subject | None:
    colour = next(t.value if t.symbol == "COLOUR" else t.value.colour for t in words if t.symbol in ("COLOUR", "LINE"))
    return subject._replace(colour=colour) if colour and subject.colour in ("", colour) else None


def _placed(subject: Subject, words: Sequence[Token]) -> Subject | None:
    own = (token for token in words if token.symbol.isupper() and token.symbol not in ("SIZE", "OPEN", "CLOSE"))
    place = " ".join(str(token.value) if token.symbol == "NUMBER" else token.symbol.lower() for token in own)
    return subject._replace(place=place.replace("centre", "central"))


def _fitted(subject: Subject, words: Sequence[Token]) -> Subject | None:
    part = next(token for token in words if token.symbol in (*_PARTS, "LINE"))
    if part.symbol == subject.noun or (part.symbol in NOUNS and part.value.colour):
        return None
    lacks = any(token.symbol == "NOT" for token in words)
    return subject._replace(fitted=f"{'without' if lacks else 'with'} {_PARTS.get(part.symbol, 'lines')}")


def _labelled(subject: Subject, words: Sequence[Token]) -> Subject | None:
    label = words[-1].text.strip('"')
    return subject._replace(label=label.upper()) if len(label) == 1 and label.isalpha() else None


_QUALIFIERS: list[tuple[str, Change]] = [
    (_MARK + " " + _aside("(that be)? (marked|GIVEN) (in COLOUR|(in|with|by) the? LINE)"), _coloured),
    (_MARK + " " + _aside(f"(that be)? (have|marked)? in {_HOUSE}"), _placed),
    (_MARK + " (BOX|AREA|cell)? OPEN COLOUR CLOSE", _coloured),
    ("(CAGE|LINE|CIRCLE|SQUARE|DIAMOND) (that be)? marked (with the?)? LETTER? (LABEL|UNKNOWN|VARIABLE|X)", _labelled),
    ("LINE " + _aside(f"{_WITH} (BULB|CIRCLE|DIAMOND|SQUARE) cell? {_AT_ENDS}"), _fitted),
    (
        "(CIRCLE|SQUARE|DIAMOND) "
        + _aside("(with|NOT|(with|that must? NOT? have) NOT?) the? joined? (ARROW|LINE) joined?"),
        _fitted,
    ),
]
_OTHER_NAMES = [("(LARGE|SMALL)? COLOUR (LOOP|PATH|SNAKE)", "LINE"), ("CLUE in COLOUR", "OUTSIDE")]
_COUNTED = f"(the|all) (NUMBER|TWO) marked? {_MARK}"
_CONCESSION = "(SORT IF|WHETHER|comma IF it be)"
_GOES_ON = ("comma", "semicolon", "CLOSE", "and", "but")


def _as_marks(tokens: Sequence[Token]) -> list[Token]:
    """Other words for marks: "the purple loop", "a clue in blue", "the shapes", and "that dot" for a circle."""
    found = list(tokens)
    for pattern, noun in _OTHER_NAMES:
        while span := find(pattern, spelled(found), tight=True):
            run = found[span.start : span.stop]
            colour = next(token.value for token in run if token.symbol == "COLOUR")
            found[span.start : span.stop] = [Token(noun, " ".join(t.text for t in run), Subject(noun, colour))]
    marks = [token for token in found if token.symbol in NOUNS]
    if not marks and (span := find("^^ =CLUE", spelled(found))) and find("ROW (=OR|=slash) =COLUMN", spelled(found)):
        found[span.stop - 1] = Token("OUTSIDE", "clues", Subject("OUTSIDE"))
    for place, token in enumerate(found):
        if token.text in ("shape", "shapes") and all(mark.value.name == "clone" for mark in marks):
            found[place] = Token("SHADED", token.text, Subject("SHADED"))
        elif (
            place
            and found[place - 1].text in ("that", "this")
            and {token.symbol, marks[0].symbol if marks else ""} == {"DOT", "CIRCLE"}
        ):
            found[place] = marks[0]
    return found


def qualified(tokens: Sequence[Token]) -> list[Token]:
    """The tokens with each qualifier taken into its noun, and without the count in "the three cages"."""
    found = _as_marks(tokens)
    while span := find(_COUNTED, spelled(found), tight=True):
        if found[span.start].text in ("a", "an", "any"):
            break
        del found[span.start + 1]
    for pattern, change in _QUALIFIERS:
        start = 0
        while span := find(pattern, spelled(found), tight=True, start=len(spelled(found[:start]))):
            noun, start = found[span.start], span.start + 1
            if subject := change(noun.value, found[start : span.stop]):
                found[span.start : span.stop] = [noun._replace(value=subject)]
    return found


def unconceded(tokens: Sequence[Token]) -> list[Token]:
    """ "Even if they are not adjacent" and "no matter where they are" say that the order is free, and no more."""
    span = find(_CONCESSION, spelled(tokens), tight=True)
    texts = {tokens[n].text for n in span or ()}
    if span is None or not (texts & {"even", "wherever"} or tokens[span.start].symbol == "WHETHER"):
        return list(tokens)
    end = next((n for n in range(span.stop, len(tokens)) if tokens[n].symbol in _GOES_ON), len(tokens))
    loud = {token.symbol for token in tokens[span.stop : end] if token.symbol.isupper()}
    if loud <= {"NOT", "OR", "ADJACENT", "OTHER", "POSITION", "ORDER", "LINE", "CAGE", "TOUCH", "DISTANCE", "APART"}:
        return [*tokens[: span.start], Token("ANY_ORDER", "in any order"), *tokens[end:]]
    if loud <= {"NOT", "OR", "CAGE", "SUM", "CLUE", "GIVEN", "ONE"}:  # Whether or not a cage has a total.
        return [*tokens[: span.start], *tokens[end:]]
    return list(tokens)
