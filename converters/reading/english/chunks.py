"""Join neighbouring tokens that are one thing: a range, a set, a bound, a description of marks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from cluegraph.targets import Remainder, Within
from converters.reading.calls.rule import Subject, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.pattern import of_runs, rewritten
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

Join = Callable[[Sequence[Token]], list[Token] | None]
_N = "(NUMBER|ONE|TWO)"
_LOOK = "(COLOUR|SHADE_OF|SMALL|LARGE|NAME|SHADED_ADJECTIVE|NICKNAME)"
_LOOKS = f"(COLOUR (and|OR|comma|slash) the? COLOUR|{_LOOK})"
_STROKES = {
    **dict.fromkeys(("thin", "thinner", "narrow"), "thin"),
    **dict.fromkeys(("thick", "thicker", "wide", "bold", "heavy"), "thick"),
    **dict.fromkeys(("dashed", "dotted"), "dashed"),
    **dict.fromkeys(("curved", "curvy", "wavy", "squiggly"), "curved"),
    "main": "main",
}


def _numbers(run: Sequence[Token]) -> list[int]:
    return [token.value for token in run if token.symbol in ("NUMBER", "ONE", "TWO")]


def _as(symbol: str, value: Callable[[list[int]], object] = lambda numbers: None) -> Join:
    def join(run: Sequence[Token]) -> list[Token]:
        text = " ".join(token.text for token in run).replace(" - ", "-").replace(" , ", ",")
        return [Token(symbol, text, value(_numbers(run)))]

    return join


def _range(run: Sequence[Token]) -> list[Token] | None:
    low, high = _numbers(run)
    return _as("RANGE", lambda _: tuple(range(low, high + 1)))(run) if low < high <= 200 else None


def _ratio(run: Sequence[Token]) -> list[Token] | None:
    ends = next((token.value for token in run if token.symbol == "RANGE"), _numbers(run))
    return _as("RATIO", lambda _: (ends[0], ends[-1]))(run)


def _spelled_set(run: Sequence[Token]) -> list[Token] | None:
    """`(147)` is the digits 1, 4 and 7."""
    digits = next(token.text for token in run if token.symbol == "NUMBER")
    rising = digits.isdigit() and (len(digits) > 1 or run[0].text == "{") and list(digits) == sorted(set(digits))
    return [Token("SET", ",".join(digits), tuple(map(int, digits)))] if rising else None


def _spelled_sets(run: Sequence[Token]) -> list[Token] | None:
    """`123, 456 and 789` are three sets of digits."""
    sets = [_spelled_set([token]) for token in run if token.symbol == "NUMBER"]
    spelled_out = [found[0] for found in sets if found and len(found[0].value) > 2]
    digits = [digit for token in spelled_out for digit in token.value]
    if len(spelled_out) < len(sets) or len(set(digits)) < len(digits):
        return None
    each = iter(spelled_out)
    return [next(each) if token.symbol == "NUMBER" else token for token in run]


def _signed(run: Sequence[Token]) -> list[Token] | None:
    """`by >4` and `by 5+` are bounds."""
    number, sign = _numbers(run)[0], next(token.text for token in run if token.symbol in ("SIGN", "PLUS"))
    if run[-1].symbol not in ("APART", "comma", "and", "CLOSE", "NUMBER", "PLUS"):
        return None
    below = Token("BOUND", f"less than {number}", Within(None, number - 1))
    bound = {">": _at_least(number + 1), "<": below, "+": _at_least(number)}.get(sign)
    return [run[0], bound, *run[3:]] if bound else None


def _at_least(number: int) -> Token:
    return Token("BOUND", f"at least {number}", Within(number))


def _beyond(run: Sequence[Token]) -> list[Token] | None:
    """Digits that are not "within 4 of each other" are at least 5 apart."""
    return [run[1], _at_least(_numbers(run)[0] + 1), Token("APART")] if run[2].text == "within" else None


def _both_bounds(run: Sequence[Token]) -> list[Token] | None:
    low, high = sorted((run[0].value, run[-1].value), key=lambda bound: bound.least is None)
    closes = low.most is None and high.least is None
    return _as("BOUND", lambda _: Within(low.least, high.most))(run) if closes else None


def _not_a_name(run: Sequence[Token]) -> list[Token] | None:
    """A sum that may "differ between lines" is not about between lines."""
    return [run[0], Token("BETWEEN", "between"), Token("LINE", "lines")] if run[1].value == "between" else None


def _marks(run: Sequence[Token]) -> list[Token] | None:
    """A noun with its colours and names. `black and white dots` is two descriptions."""
    present = {token.symbol for token in run}
    earlier: list[Subject] = [token.value for token in run if token.symbol in NOUNS and token.value]
    if earlier and (len(run) == 1 or earlier[0].cells or len({s.colour for s in earlier} - {""}) > 1):
        return list(run)
    names = [token.value for token in run if token.symbol == "NAME"] + [s.name for s in earlier if s.name]
    nouns = [token.symbol for token in run if token.symbol in NOUNS]
    if len(nouns) > 1 and nouns[-2] in ("ARROW", "LINE") and nouns[-1] == "CIRCLE":  # the arrow's circle
        cut = max(n for n, token in enumerate(run) if token.symbol == "CIRCLE")
        return [*(_marks(run[:cut]) or run[:cut]), *(_marks(run[cut:]) or run[cut:])]
    shade = "".join(f"{token.value} " for token in run if token.symbol == "SHADE_OF")
    colours = [s.colour for s in earlier if s.colour] + [shade + t.value for t in run if t.symbol == "COLOUR"]
    if nouns:
        noun = "OUTSIDE" if "OUTSIDE" in nouns else nouns[0] if nouns[-1] in ("LINE", "SQUARE") else nouns[-1]
    elif names and NAMES[names[-1]].noun:
        noun = NAMES[names[-1]].noun
    elif not names and present & {"cell", "BOX", "AREA"} and (colours or "SHADED_ADJECTIVE" in present):
        noun = "SHADED"
        if colours == ["white"]:
            return [Token("PLAIN_CELL", " ".join(token.text for token in run))]
    else:
        return None
    if any(not NAMES[name].noun for name in names) or ("NICKNAME" in present and not (nouns or names)):
        return None
    if noun == "LINE" and [name for name in names if NAMES[name].noun == "THERMO"]:
        noun = "THERMO"
    if len(colours) > 1 and not present & {"and", "OR", "comma", "slash"}:
        colours = colours[-1:]
    if not colours and "SHADED_ADJECTIVE" in present and noun in ("CIRCLE", "SQUARE"):
        colours = ["shaded"]
    size = "small" if "SMALL" in present else "large" if "LARGE" in present else ""
    if noun == "LINE":
        size = next((_STROKES[token.text] for token in run if token.text in _STROKES), size)
        size = size or next((s.size for s in earlier), "")
    text = " ".join(token.text for token in run)
    base = Subject(noun, size=size)
    if earlier:
        base = base._replace(label=earlier[0].label, pictured=earlier[0].pictured)
    names = [] if "NICKNAME" in present else list(dict.fromkeys(names))
    return [Token(noun, text, base._replace(colour=c, name=name)) for c in colours or [""] for name in names or [""]]


def _stroked(run: Sequence[Token]) -> list[Token]:
    """Lines with the way in which they are drawn: "thin grey lines"."""
    size = _STROKES.get(run[0].text)
    return [t._replace(value=t.value._replace(size=size)) if size and t.symbol == "LINE" else t for t in run]


def _shaped(run: Sequence[Token]) -> list[Token] | None:
    """What a mark is shaped like, as in "the heart-shaped line", only helps the eye."""
    return [Token("marked", f"{run[0].text} shaped")] if run[1].text == "shaped" else None


def _highlighted(run: Sequence[Token]) -> list[Token] | None:
    text = " ".join(token.text for token in run)
    return [Token("SHADED", text, Subject("SHADED"))] if run[0].text == "highlighted" else None


def _picture(run: Sequence[Token]) -> list[Token]:
    """A colour before an unknown noun, as in "green tinsel": whatever is drawn in that colour."""
    return [Token("PICTURE", " ".join(token.text for token in run), Subject("PICTURE", run[0].value))]


def _by_size(run: Sequence[Token]) -> list[Token] | None:
    size = {"larger": "LARGE", "bigger": "LARGE", "smaller": "SMALL"}.get(run[1].text)
    return [run[0], Token(size, run[1].text), *run[2:]] if size and not run[-1].text.endswith("d") else None


def _listed_by_name(run: Sequence[Token]) -> list[Token] | None:
    """In a list of variants, "skyscrapers" is one of them."""
    named = [Token("NAME", t.text, "skyscraper") if t.text == "skyscrapers" else t for t in run]
    return named if named != list(run) else None


def _corresponding(run: Sequence[Token]) -> list[Token] | None:
    """ "Corresponding cells" of two areas are those in the same position."""
    several = run[0].text == "corresponding" and run[1].text.endswith("s")
    return [run[1], Token("SAME", "same"), Token("POSITION", "position"), *run[2:]] if several else None


def _top_left(run: Sequence[Token]) -> list[Token] | None:
    """In "oben links" the second word is German."""
    return [Token("TOP", "top"), Token("LEFT", "left")] if {t.text for t in run} == {"oben", "links"} else None


def _unlike(run: Sequence[Token]) -> list[Token] | None:
    """With no amount, to differ is to be different."""
    rest = [Token("DIFFERENT", "different") if token.symbol == "DIFFER" else token for token in run[1:]]
    return [run[0], Token("be", "be"), *rest] if any(token.text == "differ" for token in run) else None


def _as_predicate(run: Sequence[Token]) -> list[Token] | None:
    """Cells that "are connected", and not by a mark, are one area."""
    told = [token._replace(symbol="CONNECTED") if token.text == "connected" else token for token in run]
    return told if told != list(run) else None


def _cells(run: Sequence[Token]) -> list[Token]:
    cells = tuple(token.value for token in run if token.symbol == "CELL")
    return [Token("CELLS", " ".join(token.text for token in run), Subject("CELLS", cells=cells))]


JOINS: list[tuple[str, Join]] = [
    (f"from? {_N} (dash|to|THROUGH|ellipsis) {_N}", _range),
    (f"RATIO_WORD of? must? (RANGE|{_N} to {_N})|(RANGE|{_N} to {_N}) RATIO_WORD", _ratio),
    ("OPEN NUMBER CLOSE", _spelled_set),
    ("NUMBER OPEN (X|V) CLOSE", lambda run: [run[0]] if run[0].value == {"X": 10, "V": 5}[run[2].symbol] else None),
    ("NUMBER ((comma|slash|comma? (and|OR)) NUMBER)+|(LEVEL|CENTRE|(digit|ONE) (from|of)) NUMBER", _spelled_sets),
    ("(by|of|be) (SIGN NUMBER|NUMBER PLUS (APART|comma|and|CLOSE|$))", _signed),
    ("INCREASE OR BOTTOM", lambda run: [*run[:2], Token("DECREASE", run[2].text)] if run[2].text == "down" else None),
    (
        "(TOP|BOTTOM) CORRECT",
        lambda run: (
            [run[0], Token("RIGHT", "right"), Token("digit", "digit")] if run[1].text.startswith("right") else None
        ),
    ),
    ("must all? DIFFER (from OTHER)? (CLOSE|$$)", _unlike),
    ("TOP joined|joined TOP", _top_left),
    ("AT_LEAST the? DIFFER of? NUMBER", lambda run: [Token("DIFFER", "difference"), _at_least(run[-1].value)]),
    ("DIAGONALLY DIAGONALLY", _as("DIAGONALLY")),
    ("DEDUCE to? DEDUCE", lambda run: [run[0]]),
    ("(DIFFER|DIFFERENT|CHANGE) NAME", _not_a_name),
    ("NUMBER X the? OTHER", lambda run: [run[0], Token("TIMES", "x"), *run[2:]]),
    ("(SET|RANGE|CLOSE|LEVEL|SORT) V (LEVEL|SORT|SET|RANGE)", lambda run: [run[0], Token("and", run[1].text), run[2]]),
    ("(X|V|VARIABLE|UNKNOWN|NICKNAME|PLUS|CROSS) shape", _shaped),
    (
        "NAME to (NUMBER|SET)",
        lambda run: [Token("X", "x"), Token("SUM", "sums"), *run[1:]] if run[0].text == "x sums" else None,
    ),
    ("ONE chess? (KNIGHT|KING|QUEEN|BISHOP|CAMEL)", lambda run: [Token("the", "a"), *run[1:]]),
    ("PRODUCT to the? GIVEN? SUM", lambda run: [*run[:-1], Token("CLUE", "clue")] if run[-1].text == "total" else None),
    ("be all? joined (comma|and|$$)", _as_predicate),
    ("show of", lambda run: [Token("AVERAGE", "the mean"), run[1]] if run[0].text == "mean" else None),
    ("X CIRCLE", lambda run: [Token("VARIABLE", "x", "X"), run[1]]),
    ("NUMBER ((comma|slash|comma? (and|OR)) the? NUMBER)+|NUMBER NUMBER NUMBER+", _as("SET", tuple)),
    ("AT_LEAST (ONE|ONCE)|ONE OR_MORE", _as("SOME")),
    (f"(AT_LEAST (by|of)? {_N}|{_N} OR_MORE|NOT be? LESS than {_N})", _as("BOUND", lambda n: Within(n[0]))),
    (f"(AT_MOST (by|of)? {_N}|{_N} OR_LESS|NOT be? by? MORE than {_N})", _as("BOUND", lambda n: Within(None, n[0]))),
    (f"(be|by) SMALLEST {_N}", lambda run: [run[0], _at_least(run[-1].value)]),
    (f"NOT be in {_N} of OTHER", _beyond),
    (f"by {_N} AT_LEAST ($$|comma|and|CLOSE)", lambda run: [run[0], _at_least(run[1].value), *run[3:]]),
    (f"MORE than {_N}", _as("BOUND", lambda n: Within(n[0] + 1))),
    (f"LESS than {_N}", _as("BOUND", lambda n: Within(None, n[0] - 1))),
    (f"MULTIPLE (of|by) {_N}", lambda run: _as("SORT", lambda n: Remainder(n[0]))(run) if _numbers(run)[0] else None),
    ("(NUMBER|TWO) dash? (cell|digit) LONG|LONG (NUMBER|TWO)", _as("LENGTH", lambda n: n[0])),
    (
        "BOUND (OR_MORE|OR_LESS)",
        lambda run: [run[0]] if (run[0].value.most is None) == (run[1].symbol == "OR_MORE") else None,
    ),
    ("BOUND (and|but|comma and|comma but) by? BOUND", _both_bounds),
    ("CELL ((comma|and|dash|comma and)? CELL)*", _cells),
    ("the (MORE|LESS) COLOUR? (CIRCLE|DOT|SQUARE|DIAMOND)", _by_size),
    ("(^|comma|and) BUILDING (comma|and|$$)", _listed_by_name),
    ("NAME of OTHER", lambda run: [run[0]] if run[0].value == "clone" else None),
    (f"({_LOOKS} (marked|COLOUR_WORD)?)* ({ANY_NOUN}+ ((marked? in|marked)? COLOUR|NAME)?|NAME COLOUR?)", _marks),
    (f"{_LOOKS}+ (CENTRE? SIZE)? (cell|BOX|AREA)|cell (marked|SHADED_ADJECTIVE)? in? COLOUR", _marks),
    ("COLOUR (digit|value|CLUE) OUTSIDE", _marks),
    ("marked SIZE? (BOX|AREA|cell)", _highlighted),
    (ANY_NOUN, _marks),
    ("IF the? (DOT|LINE) be COLOUR", lambda run: _marks([run[-1], run[-3]])),
    ("marked comma? LINE+", _stroked),
    ("(CIRCLE|DOT) DIAGONALLY (of NUMBER? cell)?", lambda run: [run[0]] if "corner" in run[1].text else None),
    ("the (cell|digit) (in|of) (the|each)? TWO? (SHADED|CAGE)", _corresponding),
    ("COLOUR (UNKNOWN|NICKNAME)", _picture),
    (
        "COLOUR (LOOP|SNAKE|PATH)",
        lambda run: [Token("LINE", text_of(run), Subject("LINE", run[0].value, pictured=True))],
    ),
    (
        "joined by the? (UNKNOWN|NICKNAME)",
        lambda run: [*run[:-1], Token("PICTURE", run[-1].text, Subject("PICTURE", label=run[-1].text))],
    ),
    ("NICKNAME", lambda run: [run[0]._replace(symbol="UNKNOWN", value="a name")]),
]
"""Tried in order, each over the whole clause. A join may decline."""


_JOINS = of_runs(JOINS)


def chunk(tokens: list[Token]) -> list[Token]:
    return rewritten(tokens, _JOINS)


def text_of(tokens: Sequence[Token]) -> str:
    """Their words again. "Black and white dots" is two tokens with the same words, and sets must not run together."""
    several = sum(token.symbol == "SET" for token in tokens) > 1
    own = (b for a, b in pairwise([Token(""), *tokens]) if b.text and not (b.symbol in NOUNS and a[:2] == b[:2]))
    return " ".join(f"({token.text})" if several and token.symbol == "SET" else token.text for token in own)
