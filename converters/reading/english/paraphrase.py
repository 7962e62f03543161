"""Roundabout wording, and the plainer symbols that mean the same. Tried on a clause that no phrasing fits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.pattern import find, spelled, symbols, unbroken
from converters.reading.english.vocabulary import NOUNS

_MARK = f"({'|'.join(noun for noun in NOUNS if noun != 'CELLS')})"
_STROKE = "(LINE|ARROW|THERMO|DIAGONAL)"
_SPOT = "(DOT|X|V|DIAMOND|CIRCLE|SQUARE|SIGN)"
_PAIRS = "DOT X V DIAMOND CIRCLE SQUARE"
_HOUSE = "(ROW|COLUMN)"
_NO_GAPS = (
    "no gaps or repeats|no repeats or gaps|without gaps or repeats|no gaps and no repeats|no repeats and no gaps"
    "|without repeats or gaps"
)
_VALUES = {"ONE": 1, "TWO": 2, "NOT": True}


class Paraphrase(NamedTuple):
    pattern: str
    changes: dict[str, list[str]]
    on: frozenset[str]
    saying: frozenset[str]


def _as(pattern: str, changes: str = "", on: str = "", saying: str = "") -> Paraphrase:
    """Where `pattern` matches with no joint inside, change its tokens.

    In `changes`, `A` keeps a symbol, `A>B+C` replaces it, and `A>` drops it. Of those not listed, nouns and quiet
    ones stay, and the others go. The clause must be about one of the nouns `on`, if any are given, and the match
    must have one of the words `saying`.
    """
    listed = (change.partition(">") for change in changes.split())
    table = {old: new.split("+") if new else [] if arrow else [old] for old, arrow, new in listed}
    return Paraphrase(unbroken(pattern), table, frozenset(on.split()), frozenset(saying.split("|")) - {""})


_DESCRIBING = [
    _as("(CLUE|digit) (in|SURROUND) BORDER (=of GRID|=show|=be)", "CLUE BORDER>OUTSIDE"),
    _as(f"(=in|=of) (=the)? =SAME (=marked)? ={_MARK}"),
    _as("=COLOUR =POINT", "COLOUR>DOT", on="GRID DOT", saying="point|points"),
    _as("=SORT =ONE $", "SORT ONE>digit"),
    _as("(=in =the)? =BELONG =(ARROW|CIRCLE|LINE|CAGE)", saying="belonging"),
    _as(
        "=WRONG (=the)? =(EQUIDISTANT|ADJACENT|OPPOSITE)",
        "WRONG>be EQUIDISTANT ADJACENT OPPOSITE",
        saying="lie|lies|lying",
    ),
    _as("=NUMBER =(cell|digit) =in =the =ROW", "NUMBER ROW>ADJACENT", on="LINE", saying="a"),
    _as("(VISIT|REENTER) (SAME)? BOX =DOUBLE", "VISIT REENTER BOX DOUBLE>TWICE"),
    _as("=NUMBER =VARIABLE", "NUMBER", saying="s"),
    _as("=(and|comma|NOT) =SORT =(in|IF|joined)", "NOT", saying="even"),
    _as("ONLY (SORT|LEVEL) MAY (place|have) in", "ONLY SORT LEVEL"),
    _as("DIAGONAL (OPEN)? from CELLS to CELLS CLOSE?|=DIAGONALLY =DIAGONAL", "CELLS>"),
    _as(f"(=the|=each|=all) =GIVEN ={_MARK}"),
    _as("^ (=in|=THROUGH) (=the)? =GRID =comma"),
    _as(f"cell {_STROKE} (VISIT|CROSS|COVER|OVERLAP|TOUCH|MOVE THROUGH|THROUGH)"),
    _as(f"{_HOUSE} =with (=the)? =CLUE", "ROW COLUMN CLUE>OUTSIDE"),
    _as("=COLOUR =ADJACENT", "COLOUR>PLAIN_CELL ADJACENT", on="SHADED", saying="white"),
    _as("=COLOUR (=SIZE =(SQUARE|shape|GROUP)|=shape)", "COLOUR>SHADED SQUARE>"),
    _as("=be =SOLVER (=MOVE|=have|=INCREASE)", "MOVE"),
    _as(
        f"^ IF (TWO|ADJACENT|ORTHOGONAL|GIVEN|DOMINO)* {_MARK} (TWO|ADJACENT|ORTHOGONAL|GIVEN|BORDER|BETWEEN)* "
        "(comma|must|it|that)",
        "TWO ADJACENT ORTHOGONAL BETWEEN DOMINO",
    ),
    _as("(IF|=that) (ONE|CLUE|SUM) =be GIVEN", on="CAGE OUTSIDE"),
    _as("(=in|=of) =the =AREA", "AREA>CAGE", on="CAGE"),
    _as("=SOLVER =be $", saying="like"),
    _as(f"{_STROKE} (=that)? =REENTER =it", "", saying="leaves|leaving"),
    _as("(=the)? =RESULT (=must)? =(be|show)"),
    _as("=DIAGONAL =GIVEN $"),
    _as("=to =the =TOP $", "TOP>END", on="THERMO"),
    _as("ONLY SORT digit be =MAY", "ONLY SORT"),
]

_OF_PAIRS = [
    _as("=be =DOUBLE $", "DOUBLE>DOUBLE+OTHER", on="DOT", saying="doubled"),
    _as(f"=OVERLAP {_SPOT}", "OVERLAP>joined"),
    _as("=DIVIDE =by (=the)? =(DOT|X|V)", "DIVIDE>joined"),
    _as("=OVERLAP (=the)? =SAME", "OVERLAP>have SAME"),
    _as("ADJACENT (=cell|=digit)? =that =SHARE_EDGE|ADJACENT (=cell|=digit)? =SHARE_EDGE", "ADJACENT"),
    _as(f"{_SPOT} GIVEN? (BORDER BETWEEN|BORDER =of|BETWEEN)", "BETWEEN BORDER>BETWEEN"),
    _as("DOMINO", "DOMINO>TWO", on=_PAIRS),
    _as("RATIO =RELATIONSHIP", "RATIO"),
    _as("DIFFER =by FACTOR =of", "DIFFER>RATIO_WORD"),
    _as("(DOUBLE|HALF|TIMES) =be (LARGE|SMALL|LEVEL|PARTLY) =be", "DOUBLE HALF TIMES"),
    _as("(DOUBLE|HALF|TIMES) (EXTENT)? ADJACENT $", "DOUBLE HALF TIMES ADJACENT>OTHER", on=_PAIRS),
    _as(f"(MORE|LARGEST) ONE? TWO? {_SPOT}? DOUBLE (LESS|SMALLEST) ONE?", "DOUBLE LESS>OTHER SMALLEST>OTHER"),
    _as(
        f"ONE TWO? {_SPOT}? be ONE (MORE|LESS) (OR_LESS|OR_MORE|OR ONE? (MORE|LESS))? =than OTHER", "OTHER>CONSECUTIVE"
    ),
    _as("=each =MOVE (LINE)? CHANGE by =BOUND", "MOVE>ADJACENT CHANGE>DIFFER BOUND"),
    _as("GROUP NO_REPEATS", "GROUP NO_REPEATS>CONSECUTIVE", saying=_NO_GAPS),
    _as("(=comma =NOT)? =SORT =DIAGONALLY", "DIAGONALLY>ORTHOGONAL+OR+DIAGONALLY comma>", saying="even"),
    _as("=SHARE_EDGE =OR (=the)? =CORNER", "SHARE_EDGE>TOUCH+ORTHOGONAL OR CORNER>DIAGONALLY"),
    _as(
        "=the (=to)? =NUMBER (=cell)? =(SURROUND|ADJACENT)",
        "SURROUND>ADJACENT+ORTHOGONAL+OR+DIAGONALLY ADJACENT>ADJACENT+ORTHOGONAL+OR+DIAGONALLY",
        on="GRID",
        saying="eight|8",
    ),
]

_OF_REPEATS = [
    _as("=SAME =digit =DOUBLE", "SAME DOUBLE>TWICE", saying="twice"),
    _as("^ =SOLVER =NOT", "NOT"),
    _as("=SAME =digit NOT (have|place) =(TWICE|DOUBLE|REPEAT)", "NOT TWICE>REPEAT DOUBLE>REPEAT REPEAT"),
    _as("(NOT|MAY) =OVERLAP (=the)? =digit", "NOT MAY OVERLAP>SAME", on="GRID"),
    _as("NOT (have|place) =the =SAME =digit =TWICE", "NOT TWICE"),
    _as("NOT MAY? (have|place) (=digit)? =DOUBLE", "NOT DOUBLE>REPEAT", saying="twice"),
    _as("NOT (have|place) (SAME|digit) DOUBLE", "NOT DOUBLE>REPEAT", saying="twice"),
    _as("=in =ONE =(CAGE|LINE|THERMO|ARROW) $", saying="one"),
]

_OF_ORDER = [
    _as("MORE (=value|=digit)? =than ONE? NEXT", "MORE>INCREASE", saying="before|previous|preceding|prior"),
    _as("AT_LEAST (=be LARGE =be)? ONE? NEXT", "AT_LEAST>INCREASE+OR+STAY", saying="before|previous|preceding|prior"),
    _as("NOT (LESS) =than ONE? NEXT", "NOT LESS>DECREASE", saying="before|previous|preceding|prior"),
    _as("DECREASE (THERMO)? (=from END)? =to BULB", "DECREASE>INCREASE from> to>from BULB", on="THERMO"),
    _as("NOT =have =BOTTOM", "NOT BOTTOM>DECREASE", on="THERMO", saying="down"),
    _as("=DISTANCE (APART)? =from", "DISTANCE>EQUIDISTANT", saying="equally far"),
    _as("=SYMMETRIC (=POSITION|=place|=cell)", "SYMMETRIC>EQUIDISTANT", on="LINE"),
    _as("=SAME =place", "SAME place>POSITION"),
    _as("=the =cell (=of|=in)", "cell>SAME+POSITION", saying="corresponding|respective"),
    _as(
        "MAY (have|be|place)* (=OUT_OF|=in) (=the|=INCREASE|=CONSECUTIVE|=ADJACENT|=must)* =ORDER",
        "ORDER>ANY_ORDER",
        on="LINE CAGE",
    ),
    _as(
        "(=ROTATE =OPPOSITE|=OPPOSITE (=OTHER)? (=OPEN)? =SURROUND =the =CENTRE (=of =the =GRID)? (=CLOSE)?)",
        "OPPOSITE>SYMMETRIC",
        on="GRID",
    ),
]

PARAPHRASES = [*_DESCRIBING, *_OF_PAIRS, *_OF_REPEATS, *_OF_ORDER]
"""Each is applied to what those before it have left."""


@cache
def _affected(pattern: str) -> frozenset[str]:
    loud = frozenset(symbol for symbol in symbols(pattern) if symbol.isupper())
    return loud - NOUNS.keys() or loud or symbols(pattern)


def _made(symbol: str, token: Token) -> Token:
    if symbol == token.symbol:
        return token
    if symbol in NOUNS:
        return Token(symbol, token.text, Subject(symbol, token.value if token.symbol == "COLOUR" else ""))
    return Token(symbol, token.text, _VALUES.get(symbol))


def _applied(paraphrase: Paraphrase, tokens: list[Token]) -> list[Token]:
    start = 0
    while span := find(paraphrase.pattern, spelled(tokens), start=len(spelled(tokens[:start]))):
        run = tokens[span.start : span.stop]
        if not paraphrase.saying or any(token.text in paraphrase.saying for token in run):
            stays = [[t.symbol] * (t.symbol.islower() or t.symbol in NOUNS) for t in run]
            changes = zip(run, stays, strict=True)
            run = [_made(symbol, t) for t, usual in changes for symbol in paraphrase.changes.get(t.symbol, usual)]
            tokens = [*tokens[: span.start], *run, *tokens[span.stop :]]
        start = span.start + max(1, len(run))
        if "^" in paraphrase.pattern:
            break
    return tokens


def _counted(tokens: Sequence[Token]) -> list[Token]:
    """A figure that counts what follows it is the same as the word: "1 odd digit", "2 cells"."""
    counted = ("SORT", "LEVEL", "CENTRE", "SMALL", "LARGE", "digit", "cell", "ADJACENT", "MORE", "LESS", *NOUNS)
    found = list(tokens)
    for place, (token, after) in enumerate(pairwise(tokens)):
        before = tokens[place - 1].symbol if place else ""
        if (
            token.symbol == "NUMBER"
            and token.value in (1, 2)
            and after.symbol in counted
            and before not in ("to", "by")
        ):
            found[place] = token._replace(symbol="ONE" if token.value == 1 else "TWO")
    return found


@lru_cache(maxsize=256)
def _plainer(tokens: tuple[Token, ...], nouns: frozenset[str]) -> list[Token]:
    plain = _counted(tokens)
    present = {token.symbol for token in plain}
    for paraphrase in PARAPHRASES:
        about = present & NOUNS.keys() or {*nouns, "GRID"}
        if not _affected(paraphrase.pattern).isdisjoint(present) and (not paraphrase.on or paraphrase.on & about):
            plain = _applied(paraphrase, plain)
            present = {token.symbol for token in plain}
    return plain


def plainer(tokens: Sequence[Token], subjects: Sequence[Subject]) -> list[Token]:
    """`subjects` are the marks that the clause is about if it names none."""
    return _plainer(tuple(tokens), frozenset(subject.noun for subject in subjects))
