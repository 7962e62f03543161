"""Words after a noun that say which marks are meant: "in box 5", "without circles", "marked in blue"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.pattern import find, spelled
from converters.reading.english.vocabulary import NOUNS

_MARK = f"({'|'.join(noun for noun in NOUNS if noun not in ('CELLS', 'PICTURE', 'OUTSIDE'))})"
_HOUSE = "((BOX|ROW|COLUMN) NUMBER|the? (CENTRE|(TOP|BOTTOM) (LEFT|RIGHT)) SIZE? BOX)"
_WITH = "(with NOT?|NOT|that must? NOT? have NOT?|joined|BETWEEN) (the|TWO)? joined?"
_AT_ENDS = "(joined|in (the|all|each|EITHER|ONE)? END)?"
_STARTING = (
    "(comma|OPEN)? (START (in|from)|(READ|HOW_MANY|APART)? from) the? (CIRCLE|DIAMOND|SQUARE) END? (comma|CLOSE)?"
)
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


def qualified(tokens: Sequence[Token]) -> list[Token]:
    """The tokens with each qualifier taken into its noun. A place after a list of marks may be about any of them."""
    found = list(tokens)
    for pattern, change in _QUALIFIERS:
        start = 0
        while span := find(pattern, spelled(found), tight=True, start=len(spelled(found[:start]))):
            noun, start = found[span.start], span.start + 1
            listed = change is _placed and find(
                f"{_MARK} (and|OR|comma|slash|the|all)* $$", spelled(found[: span.start]), tight=True
            )
            if not listed and (subject := change(noun.value, found[start : span.stop])):
                found[span.start : span.stop] = [noun._replace(value=subject)]
    return _started(found)


def _started(tokens: list[Token]) -> list[Token]:
    """Where its lines start may be said anywhere in a sentence."""
    span = find(_STARTING, spelled(tokens), tight=True)
    if not span or [token.value.fitted for token in tokens if token.symbol == "LINE"][:1] != [""]:
        return tokens
    (shape,) = (token for token in tokens[span.start : span.stop] if token.symbol in NOUNS)
    if shape.value.colour or (span.stop < len(tokens) and tokens[span.stop].symbol == "to"):
        return tokens
    rest = [*tokens[: span.start], *tokens[span.stop :]]
    fitted = f"from {_PARTS[shape.symbol]}"
    return [t._replace(value=t.value._replace(fitted=fitted)) if t.symbol == "LINE" else t for t in rest]
