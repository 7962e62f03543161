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
    _as("(AREA|BOX|GROUP|cell) (SURROUND|BORDER)? marked =LINE", "LINE>CAGE", saying="dashed|dotted"),
    _as(
        f"(CLUE|digit) (ADJACENT|SURROUND) {_HOUSE}",
        "ADJACENT>OUTSIDE SURROUND>OUTSIDE ROW COLUMN",
        saying="clue|clues",
    ),
    _as("^^ =CLUE (=be|=show) SUM (FIRST|BETWEEN)", "CLUE>OUTSIDE SUM FIRST BETWEEN", on="GRID X"),
    _as("(CLUE|digit) (in|SURROUND) BORDER (=of GRID|=show|=be)", "CLUE BORDER>OUTSIDE"),
    _as("(CLUE|digit) (ABOVE|LEFT) (=and|=OR) (ABOVE|LEFT) GRID", "CLUE GRID>OUTSIDE"),
    _as(f"(=in|=of) (=the)? =SAME (=marked)? ={_MARK}"),
    _as("=LETTER =(X|V)"),
    _as("=COLOUR (=marked)? =SIZE =(cell|BOX|AREA)", "COLOUR>SHADED"),
    _as("=comma (=must)? =be =in =the =ROW (=OR|=comma|=and|=COLUMN|=BOX)* $", saying="like|as"),
    _as("=DIAGONAL =OR =in =the =DIAGONAL", "OR>and"),
    _as("=COLOUR =POINT", "COLOUR>DOT", on="GRID DOT", saying="point|points"),
    _as("=SORT =ONE $", "SORT ONE>digit"),
    _as("=SHADED_ADJECTIVE =SIZE =be", "SHADED_ADJECTIVE>SHADED"),
    _as("(=in =the)? =BELONG =(ARROW|CIRCLE|LINE|CAGE)", saying="belonging"),
    _as("=NOTHING =REPEAT", "NOTHING>NOT REPEAT"),
    _as(
        "=WRONG (=the)? =(EQUIDISTANT|ADJACENT|OPPOSITE)",
        "WRONG>be EQUIDISTANT ADJACENT OPPOSITE",
        saying="lie|lies|lying",
    ),
    _as("=NUMBER =(cell|digit) =in =the =ROW", "NUMBER ROW>ADJACENT", on="LINE", saying="a"),
    _as("=WHETHER (=SOLVER)? (=have|=READ)? =FORWARDS", "READ FORWARDS"),
    _as("(VISIT|REENTER) (SAME)? BOX =DOUBLE", "VISIT REENTER BOX DOUBLE>TWICE"),
    _as("=NUMBER =VARIABLE", "NUMBER", saying="s"),
    _as("^^ =COLOUR =(show|be)", "COLOUR>DOT", on="DOT"),
    _as("^^ =COLOUR =(show|be)", "COLOUR>LINE", on="LINE"),
    _as(f"^^ (=NORMAL)? =SUDOKU (=PLUS (NAME|{_MARK})+)+ $", "PLUS>and NAME NORMAL SUDOKU"),
    _as("^^ (=SMALL)? =(digit|CLUE) (BETWEEN|BORDER BETWEEN?) TWO", "TWO>DOT+BETWEEN+TWO", on="GRID"),
    _as("=joined =by (=the)? =EQUALS", "EQUALS>EQUALS_MARK", on="GRID"),
    _as("(ONLY|PARTLY) SORT OR (ONLY|PARTLY) SORT", "ONLY>all PARTLY>all SORT OR"),
    _as("=ONE (=digit|=must)* =DIVIDE =OTHER $|=ONE (=digit|=must)* =DIVIDE =the =OTHER $", "ONE DIVIDE>FACTOR OTHER"),
    _as("=COLOUR =(digit|CLUE) with OUTSIDE", "CLUE"),
    _as("LINE =NOT (=the)? =BULB|=NOT =THERMO =LINE", "THERMO>"),
    _as("=NOT (=the)? =ARROW", "ARROW>", on="OUTSIDE", saying="without|no"),
    _as("(=COLOUR =and)? =(COLOUR|SHADED_ADJECTIVE) =(DOMINO|GROUP)", "COLOUR>SHADED SHADED_ADJECTIVE>SHADED"),
    _as("=SHADED =GROUP"),
    _as(
        "(than|ADJACENT) =in =SQUARE|ADJACENT =SQUARE",
        "ADJACENT SQUARE>PLAIN_CELL",
        saying="white square|white squares",
    ),
    _as("^^ =have (=the)? (=digit =in)? (=the)? =(END|CIRCLE|BULB)", "have>INCLUDING END BULB", saying="includes"),
    _as("=(and|comma|NOT) =SORT =(in|IF|joined)", "NOT", saying="even"),
    _as("SUM =to =SOME =SORT", "SUM SORT"),
    _as("(CAGE|SHADED) =of (=the)? =SAME (=EXTENT =and)? =shape (=and =EXTENT)? =be (=the)? =SHADED"),
    _as("(ARROW|LINE|THERMO) =(PATH|TAIL)|=(PATH|TAIL) =of (ARROW|LINE|THERMO)|=the =TAIL", on="ARROW THERMO"),
    _as(f"^ IF SOLVER (SEE|LOCATE) {_MARK}", "IF"),
    _as(f"{_SPOT} =in (=the)? =SHARE_EDGE", "SHARE_EDGE>BETWEEN"),
    _as("ONLY (SORT|LEVEL) MAY (place|have) in", "ONLY SORT LEVEL"),
    _as("DIAGONAL (OPEN)? from CELLS to CELLS CLOSE?|=DIAGONALLY =DIAGONAL", "CELLS>"),
    _as(
        "SUM (CAGE|ARROW|LINE)? (=must)? =SAME (=the|=SMALL)+ (=digit|=CLUE|=value)",
        "SUM SAME>show SMALL CLUE",
        saying="match|matches",
    ),
    _as(f"=ONE ={_MARK}", saying="single|singular"),
    _as(f"(=the|=each|=all) =GIVEN ={_MARK}"),
    _as("^ (=in|=THROUGH) (=the)? =GRID =comma"),
    _as(f"{_MARK} (=be)? (=place|=have|=marked|=GIVEN) =in GRID"),
    _as("=(THERMO|ARROW|LINE|DOT|X|V|DIAMOND|CIRCLE|SQUARE|SIGN) =CLUE"),
    _as(f"cell {_STROKE} (VISIT|CROSS|COVER|OVERLAP|TOUCH|MOVE THROUGH|THROUGH)"),
    _as(f"cell (VISIT|CROSS|COVER|TOUCH) =by {_STROKE}"),
    _as("=IF =MOVE", "MOVE", on="THERMO"),
    _as("=comma =HOW_MANY =from", "HOW_MANY>START", saying="counting|counted"),
    _as("=LINE =SEGMENT DIFFER", "DIFFER"),
    _as(f"{_HOUSE} =with (=the)? =CLUE", "ROW COLUMN CLUE>OUTSIDE"),
    _as("DIAGONAL =of =the =GRID"),
    _as("=COLOUR =ADJACENT", "COLOUR>PLAIN_CELL ADJACENT", on="SHADED", saying="white"),
    _as("=COLOUR (=SIZE =(SQUARE|shape|GROUP)|=shape)", "COLOUR>SHADED SQUARE>"),
    _as("=SHADED_ADJECTIVE (=SIZE (=SQUARE|=shape)|=shape)", "SHADED_ADJECTIVE>SHADED SQUARE>"),
    _as("=SIZE =SQUARE", "SIZE SQUARE>BOX", on="SQUARE"),
    _as("DIAGONAL (MOVE)? (TOP|BOTTOM) (LEFT|RIGHT) CORNER? (dash)? (TOP|BOTTOM) (LEFT|RIGHT) CORNER?"),
    _as("=be =SOLVER (=MOVE|=have|=INCREASE)", "MOVE"),
    _as("=CLEAR (=the)? (=SUM|=HOW_MANY|=PRODUCT|=DIFFER)", "CLEAR>show SUM HOW_MANY PRODUCT DIFFER"),
    _as(
        f"^ IF (TWO|ADJACENT|ORTHOGONAL|GIVEN|DOMINO)* {_MARK} (TWO|ADJACENT|ORTHOGONAL|GIVEN|BORDER|BETWEEN)* "
        "(comma|must|it|that)",
        "TWO ADJACENT ORTHOGONAL BETWEEN DOMINO",
    ),
    _as(
        f"^ IF TWO? ORTHOGONAL? ADJACENT? (CONSECUTIVE|SUM =to NUMBER) =comma (=must)? =be =be {_SPOT}",
        "IF>all TWO ADJACENT CONSECUTIVE SUM NUMBER",
    ),
    _as(f"IF =be =be {_SPOT} BETWEEN $", "BETWEEN"),
    _as("IF (=it|=CAGE) =have (SMALL|CLUE|SUM|GIVEN|TOP|LEFT|CORNER|=digit)+ =comma", on="CAGE"),
    _as("(IF|=that) (ONE|CLUE|SUM) =be GIVEN", on="CAGE OUTSIDE"),
    _as("^^ =SHADING (=be|=have)", "SHADING>SHADED+SHADING", on="GRID"),
    _as("^ =in =the =SIZE (=GRID|=SUDOKU) =comma", saying="this"),
    _as(f"^^ ={_MARK} =be (=GIVEN|=marked) =in =COLOUR =and", "COLOUR>LINE be> and>", on="LINE"),
    _as("=SHADED =BOX", on="SHADED"),
    _as("(=in|=of) =the =AREA", "AREA>CAGE", on="CAGE"),
    _as(f"{_SPOT} =that (=the)? ={_STROKE} =(START|MOVE)"),
    _as("(=EMPTY|=NORMAL) =(CIRCLE|DIAMOND)", on="LINE ARROW"),
    _as("=NOT =CIRCLE =(cell|digit)", "CIRCLE>", on="LINE"),
    _as("^ (=PARTLY)? =(GIVEN|marked) =be =LINE =comma"),
    _as("=SOLVER =be $", saying="like"),
    _as(f"{_STROKE} (=that)? =REENTER =it", "", saying="leaves|leaving"),
    _as("^ =IF =SOLVER =SUM", "SUM"),
    _as("(=the)? =RESULT (=must)? =(be|show)"),
    _as(f"=in =the =START =of (=the|=that)? ={_STROKE}", on="ARROW"),
    _as("=the =ONE =LINE", saying="any"),
    _as("=DIAGONAL =GIVEN $"),
    _as("=NOT =INCLUDING", "NOT>EXCLUDING", saying="inclusive"),
    _as("=ORDER =be =NOT =GIVEN", "ORDER>ANY_ORDER"),
    _as("=to =the =TOP $", "TOP>END", on="THERMO"),
    _as("=ONE =of =the =digit =RANGE", "RANGE"),
    _as("ONLY SORT digit be =MAY", "ONLY SORT"),
    _as("DIAGONAL (that)? it POINT =BOTTOM", "POINT"),
]

_OF_PAIRS = [
    _as("have (=the)? =FACTOR =of =NUMBER $", "FACTOR>RATIO_WORD NUMBER", on="GRID DOT"),
    _as("=be =DOUBLE $", "DOUBLE>DOUBLE+OTHER", on="DOT", saying="doubled"),
    _as("=UNBROKEN =GROUP (=comma =in)? =ANY_ORDER", "UNBROKEN>CONSECUTIVE GROUP ANY_ORDER"),
    _as("=with =NOT =(LETTER|CLUE|shape) (=BETWEEN =it)?", "NOT>UNMARKED"),
    _as(f"=OVERLAP {_SPOT}", "OVERLAP>joined"),
    _as("=DIVIDE =by (=the)? =(DOT|X|V)", "DIVIDE>joined"),
    _as("=OVERLAP (=the)? =SAME", "OVERLAP>have SAME"),
    _as("ADJACENT (=cell|=digit)? =that =SHARE_EDGE|ADJACENT (=cell|=digit)? =SHARE_EDGE", "ADJACENT"),
    _as(f"{_SPOT} GIVEN? (BORDER BETWEEN|BORDER =of|BETWEEN)", "BETWEEN BORDER>BETWEEN"),
    _as("DOMINO", "DOMINO>TWO", on=_PAIRS),
    _as("RATIO =RELATIONSHIP", "RATIO"),
    _as("RELATIONSHIP =of =RATIO", "RATIO"),
    _as("DIFFER =by FACTOR =of", "DIFFER>RATIO_WORD"),
    _as("(DOUBLE|HALF|TIMES) =be (LARGE|SMALL|LEVEL|PARTLY) =be", "DOUBLE HALF TIMES"),
    _as("(DOUBLE|TIMES) (MORE|LESS) =than", "DOUBLE TIMES", on=_PAIRS),
    _as("(DOUBLE|HALF|TIMES) (EXTENT)? ADJACENT $", "DOUBLE HALF TIMES ADJACENT>OTHER", on=_PAIRS),
    _as(f"(MORE|LARGEST) ONE? TWO? {_SPOT}? DOUBLE (LESS|SMALLEST) ONE?", "DOUBLE LESS>OTHER SMALLEST>OTHER"),
    _as(f"(LESS|SMALLEST) ONE? TWO? {_SPOT}? HALF (MORE|LARGEST) ONE?", "HALF MORE>OTHER LARGEST>OTHER"),
    _as("=be =NUMBER OTHER", "NUMBER>NUMBER+TIMES OTHER", saying="triple"),
    _as(
        f"ONE TWO? {_SPOT}? be ONE (MORE|LESS) (OR_LESS|OR_MORE|OR ONE? (MORE|LESS))? =than OTHER", "OTHER>CONSECUTIVE"
    ),
    _as("=be (=must)? =ONE (MORE|LESS) (OR_LESS|OR_MORE|OR ONE? (MORE|LESS)) $", "be>be+CONSECUTIVE"),
    _as(
        f"DIVIDE ONE {_SPOT}? by OTHER (show|be) =NUMBER|ONE {_SPOT}? DIVIDE =by OTHER (show|be) =NUMBER",
        "OTHER>RATIO_WORD NUMBER",
    ),
    _as("=BOUND =DIFFERENT", "BOUND DIFFERENT>APART"),
    _as("=each =MOVE (LINE)? CHANGE by =BOUND", "MOVE>ADJACENT CHANGE>DIFFER BOUND"),
    _as(
        "DIFFER (BETWEEN|of) TWO? =CONSECUTIVE (=digit|=value)", "DIFFER BETWEEN CONSECUTIVE>ADJACENT", on="LINE THERMO"
    ),
    _as(
        "=CONSECUTIVE (=digit|=value) LINE? (DIFFER|SUM|ALTERNATE)",
        "CONSECUTIVE>ADJACENT DIFFER SUM ALTERNATE",
        on="LINE",
    ),
    _as("=ADJACENT =GROUP =of =digit ANY_ORDER", "ADJACENT>CONSECUTIVE GROUP ANY_ORDER", saying="contiguous"),
    _as("=BOUND (=MORE =OR_LESS|=LESS =OR_MORE|=MORE =OR =LESS) =than", "BOUND MORE>APART"),
    _as("=MOVE =by =BOUND", "MOVE>DIFFER BOUND"),
    _as("=from =ONE to NEXT", "NEXT>ADJACENT"),
    _as("=be =ADJACENT $", "ADJACENT>CONSECUTIVE", saying="sequential|successive"),
    _as(
        "=GROUP =of =ADJACENT =digit ANY_ORDER", "GROUP ADJACENT>CONSECUTIVE ANY_ORDER", saying="sequential|successive"
    ),
    _as("=ADJACENT (=GROUP|=digit) ANY_ORDER", "GROUP ADJACENT>CONSECUTIVE ANY_ORDER", saying="sequential"),
    _as("=UNBROKEN =GROUP ANY_ORDER", "UNBROKEN>CONSECUTIVE GROUP ANY_ORDER"),
    _as("=UNBROKEN (=GROUP CONSECUTIVE|=CONSECUTIVE)", "GROUP CONSECUTIVE"),
    _as("GROUP NO_REPEATS", "GROUP NO_REPEATS>CONSECUTIVE", saying=_NO_GAPS),
    _as("=GROUP =with =NOT =DIFFER", "GROUP DIFFER>CONSECUTIVE", saying="gap|gaps"),
    _as("=OVERLAP (=the|=ONLY)* =CORNER", "OVERLAP>TOUCH CORNER>DIAGONALLY"),
    _as("(=comma =NOT)? =SORT =DIAGONALLY", "DIAGONALLY>ORTHOGONAL+OR+DIAGONALLY comma>", saying="even"),
    _as("=SHARE_EDGE =OR (=the)? =CORNER", "SHARE_EDGE>TOUCH+ORTHOGONAL OR CORNER>DIAGONALLY"),
    _as(
        "=the (=to)? =NUMBER (=cell)? =(SURROUND|ADJACENT)",
        "SURROUND>ADJACENT+ORTHOGONAL+OR+DIAGONALLY ADJACENT>ADJACENT+ORTHOGONAL+OR+DIAGONALLY",
        on="GRID",
        saying="eight|8",
    ),
    _as(
        f"^ IF TWO? (ADJACENT|ORTHOGONAL)* =(cell|digit) (have|be) NOT {_SPOT} (OR {_SPOT})* BETWEEN? comma",
        "NOT>UNMARKED",
    ),
    _as("^^ =DOT (=show|=be) =DOUBLE $", "DOUBLE>DOUBLE+OTHER"),
    _as(
        "ADJACENT (=cell|=digit) (=OPEN)? =NOT =(DIAGONAL|DIAGONALLY) (=CLOSE)?",
        "ADJACENT>ORTHOGONAL+ADJACENT DIAGONAL>",
        on="GRID",
    ),
]

_OF_REPEATS = [
    _as("=SAME =digit =DOUBLE", "SAME DOUBLE>TWICE", saying="twice"),
    _as("^ =SOLVER =NOT", "NOT"),
    _as("=REPEAT =be =POSSIBLE", "REPEAT POSSIBLE>MAY"),
    _as("=DIFFERENT =digit (=SUM|=PRODUCT)", "DIFFERENT>NO_REPEATS SUM PRODUCT"),
    _as("=DIFFERENT (=from|=to) =OTHER", "DIFFERENT", on="CAGE LINE DIAGONAL SHADED", saying="each other|one another"),
    _as("=SAME =digit NOT (have|place) =(TWICE|DOUBLE|REPEAT)", "NOT TWICE>REPEAT DOUBLE>REPEAT REPEAT"),
    _as("(NOT|MAY) =OVERLAP (=the)? =digit", "NOT MAY OVERLAP>SAME", on="GRID"),
    _as("(=have|=be) =the =GROUP =of =DIFFERENT =digit $", "DIFFERENT", on="CAGE LINE DIAGONAL"),
    _as("=comma =WHETHER =OR =NOT =it =have =the =(SUM|CLUE) $", on="CAGE"),
    _as("NOT (have|place) =the =SAME =digit =TWICE", "NOT TWICE"),
    _as("=MAY (=have|=place|=be)+ =TWICE", "MAY TWICE>REPEAT"),
    _as("NOT MAY? (have|place) (=digit)? =DOUBLE", "NOT DOUBLE>REPEAT", saying="twice"),
    _as("NOT (have|place) (SAME|digit) DOUBLE", "NOT DOUBLE>REPEAT", saying="twice"),
    _as("ONLY (have|place|be) ONCE|(have|place) =AT_MOST =ONCE", "ONCE>NO_REPEATS"),
    _as("=MAY (=be)? (=have|=place) =ONCE", "ONCE>NO_REPEATS", on="CAGE LINE", saying="only once|once only"),
    _as("(=REPEAT|=TWICE) (=digit)? =be =NOT", "REPEAT>NO_REPEATS TWICE>NO_REPEATS"),
    _as("NOT digit (be)? MAY (have|place|be)+ =(DOUBLE|TWICE)", "NOT DOUBLE>REPEAT TWICE>REPEAT"),
    _as("=in =ONE =(CAGE|LINE|THERMO|ARROW) $", saying="one"),
    _as("=UNLESS =OTHERWISE =GIVEN|=UNLESS =GIVEN =OTHERWISE"),
]

_OF_ORDER = [
    _as("MORE (=value|=digit)? =than ONE? NEXT", "MORE>INCREASE", saying="before|previous|preceding|prior"),
    _as("MORE =than LAST", "MORE>INCREASE", on="THERMO"),
    _as("MORE =than ONE? FIRST =to BULB", "MORE>INCREASE to>from BULB", on="THERMO"),
    _as("=be (=must)? =MORE =the =must =it =be", "MORE>INCREASE", on="THERMO", saying="further"),
    _as("=MOVE =of =(ONE|NUMBER)", "MOVE>by ONE NUMBER", on="THERMO"),
    _as("LESS =than ONE? NEXT", "LESS>INCREASE", saying="after|next"),
    _as("AT_LEAST (=be LARGE =be)? ONE? NEXT", "AT_LEAST>INCREASE+OR+STAY", saying="before|previous|preceding|prior"),
    _as("NOT (LESS) =than ONE? NEXT", "NOT LESS>DECREASE", saying="before|previous|preceding|prior"),
    _as("=from (=SMALLEST|=SMALL) =to (=LARGEST|=LARGE)", "from> to> LARGEST>INCREASE LARGE>INCREASE", on="THERMO"),
    _as("DECREASE (THERMO)? (=from END)? =to BULB", "DECREASE>INCREASE from> to>from BULB", on="THERMO"),
    _as("=from (=the)? =END =to (=the)? =BULB (=comma)? THERMO? DECREASE", "from> to>from BULB DECREASE>INCREASE"),
    _as("NOT =have =BOTTOM", "NOT BOTTOM>DECREASE", on="THERMO", saying="down"),
    _as("=SAME =HOW_MANY MOVE? (APART|from)|=SAME =DISTANCE", "SAME>EQUIDISTANT"),
    _as("=DISTANCE (APART)? =from", "DISTANCE>EQUIDISTANT", saying="equally far"),
    _as("=SYMMETRIC (=POSITION|=place|=cell)", "SYMMETRIC>EQUIDISTANT", on="LINE"),
    _as("=SAME =place", "SAME place>POSITION"),
    _as("=the =cell (=of|=in)", "cell>SAME+POSITION", saying="corresponding|respective"),
    _as(
        "MAY (have|be|place)* (=OUT_OF|=in) (=the|=INCREASE|=CONSECUTIVE|=ADJACENT|=must)* =ORDER",
        "ORDER>ANY_ORDER",
        on="LINE CAGE",
    ),
    _as("MAY be =ORDER (=in|=to) (=have)? (=the)? =CONSECUTIVE", "ORDER>ANY_ORDER CONSECUTIVE", on="LINE CAGE"),
    _as(
        "(=OPEN|=comma)? =OR (=the)? =PARITY (=OPEN =SORT =OR =SORT =CLOSE|=SORT =OR =SORT|=of (=the)? =SUM)? "
        "(=CLOSE|=comma)?",
        on="OUTSIDE CAGE",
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
    if symbol == "EQUALS_MARK":
        return Token("DOT", token.text, Subject("DOT", label="=", pictured=True))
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
