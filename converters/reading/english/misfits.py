"""Small words that a phrasing passes over, though they change what is asked. A reading that meets one is dropped."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from cluegraph.targets import EVEN, ODD
from converters.reading.calls.rule import ABOUT, HARMLESS, Token
from converters.reading.english.chunks import text_of
from converters.reading.english.logic import pools
from converters.reading.english.pattern import JOINTS, find, spelled, spelled_finely
from converters.reading.english.vocabulary import NOUNS

_PERMISSIONS = frozenset([HARMLESS, "may repeat"])
_FACTS = frozenset(["SUM", "DIFFER", "RATIO", "RATIO_WORD", "CONSECUTIVE", "DOUBLE", "HALF", "PRODUCT", "REPEAT"])
_OF_DIGITS = _FACTS | {"NUMBER", "SET", "SORT", "BOUND", "RANGE", "LEVEL", "EMPTY", "SAME", "DIFFERENT", "digit"}
OF_EACH = "each|nabner|absent|different sums|difference|ratio|neighbour sum|sum|disjoint groups"
"""The relations whose denial is about every digit or mark, which "not all" is not."""
_WHOLE = "arrow|product arrow|average arrow|sum|product|killer|no repeats|renban|between|region sum|palindrome"
"""The relations that are about all the digits of one mark."""
_IN_PAIRS = "whisper|difference|ratio|neighbour sum|parity"
"""The relations that are about neighbours on a line."""
OWN_NUMBER = "region sum|equal segments|same difference|one remainder|same parity"
"""The relations that leave each line a number of its own."""
_MARK = "(LINE|CAGE|ARROW|THERMO|DIAGONAL)"
_EVERY = "(each|all|any)"
_SOME_OF = "(ONE|TWO|SOME|NUMBER) =of (=the)? (=marked)? =(LINE|CAGE|ARROW|THERMO|DOT|DIAGONAL|X|V)"
_CHANGED_BY = [
    (f"{OF_EACH}|no repeats|opposites differ", "NOT (=MAY|=must|=be|=have)* =all"),
    (OF_EACH, "^^ =OTHER (=TWO|=ADJACENT|=digit|=cell|=must)+ =NOT"),
    (f"{_WHOLE}|quadruple", f"{_MARK} ... (=in|=joined) ={_EVERY} (=marked)? =({_MARK[1:-1]}|CIRCLE)"),
    (_WHOLE, f"^^ =ADJACENT =digit (=in|=of) (=the|=any|=each)? ={_MARK} (=must)? =(SUM|PRODUCT)"),
    (OWN_NUMBER, f"(=in|=of) =all ={_MARK}|SEGMENT =of =each ={_MARK}|BOX =any =LINE"),
    ("palindrome|between|lockout", "^^ =END =digit =in"),
    ("between|lockout|double arrow", "^^ =digit =in =the =END =of|=and (=must)? =show =it"),
    ("no repeats", "NOT (=be|=from|=in|=the)* =SAME =GROUP|REPEAT (~CAGE)? (~IF_GIVEN|~IF ~SUM)"),
    ("each", "have =(all|each) (=the)? =SORT"),
    ("false if", "^^ (=the)? =(CAGE|LINE|DOT|ARROW|THERMO|CLUE|X|V) (=be|=must)* =NOT (=be)? =WRONG $"),
    ("difference", "^^ =(cell|digit) ... =(to|from|TOUCH|ADJACENT|beside) =the =CONSECUTIVE =digit"),
    ("between", "^^ =digit =BETWEEN ... =have =in =the =LINE"),
    ("quadruple", "^^ =digit ... =SURROUND =the =CIRCLE (=must|=be)* =(have|GIVEN) =in"),
    ("no repeats", "^^ =LINE (=must)? =(VISIT|REENTER) ... BOX"),
    (
        f"{_WHOLE}|{_IN_PAIRS}|each|sets in turn|modular|nabner",
        "=(digit|cell|ADJACENT) (=that =be)? (=ADJACENT =to|=beside) =the =LINE",
    ),
    (_IN_PAIRS, "any =TWO =(digit|cell) =in (=the|=any|=each)? =LINE (=must)? =(have|be|DIFFER|SUM)"),
    ("between", "^^ =CIRCLE =digit (=must|=be)* =BETWEEN|have =exact =the =digit"),
    ("difference", "DIFFER =from =NUMBER|NOT ... =(with|to) =all"),
    ("no repeats|may repeat", "(the|CAGE|^^) =SUM (=must|=MAY|=NOT)+ =REPEAT"),
    ("sum", "^^ =CORNER =digit =of|SUM =of =the =digit =in =the =CORNER $|^^ =digit =that (=must)? =NOT =REPEAT"),
    ("quadruple", "(SURROUND|each) =BOX|^^ =digit =from|^ each =of =the =NUMBER =cell"),
    ("sandwich", "BETWEEN =(ROW|COLUMN|POSITION) =(SET|NUMBER)|digit =(with|that) =value"),
    ("x-sum", "be =the =(ROW|COLUMN) =digit|digit =of =the =CLUE $|SUM =of =X =and|beside (=the =FIRST|=X)"),
    ("numbered room", "show =the =FIRST =X =digit"),
    ("counting", "HOW_MANY (=the)? =CIRCLE (=be)* =in =the =GRID $$"),
    ("skyscraper", "(in|from) =(all|each) =(DIRECTION|END)|HIDE =LESS (=ONE|=BUILDING|=digit)? =front"),
    ("all given", "OR =all|GIVEN =digit"),
    ("arrow", "in =all =ARROW|cell =the =ARROW =be =POINT"),
    ("zipper", "SAME =in =all =LINE"),
    ("sum strings", "(in|of) =OVERLAP|digit =in =SOME"),
    ("no repeats", "REPEAT =in =ARROW =CIRCLE $|MAY =have =the =NUMBER"),
    ("same sum by letter", "NOT ~SAME"),
    (HARMLESS, "NOT =(all|each) (=cell ... filled|=(CIRCLE|SQUARE) =have =the =digit)"),
    ("may repeat", "REPEAT =(joined|from|BETWEEN) (=the|=DIFFERENT)* =CAGE"),
    ("no repeats|no repeats across", "digit =BETWEEN =the =CIRCLE"),
    ("sum", "SUM (=must|=NOT)* =include"),
    ("equal segments|region sum", "^^ =SEGMENT ... (NOT ~REPEAT|NO_REPEATS)"),
    ("tiles", "place =any"),
    ("border tiles", "^^ =TILE (=must)? =(TOUCH|POINT|be)"),
    ("word sums", "all =(ROW|COLUMN|WORD)|together"),
    ("word repeats|word digits", "exact =ONCE|SOME (=of =the)? =PLAIN_CELL =with"),
    ("loop visits", "(each|all) =S_CELL (=that)? =(with|have)"),
    ("anti-knight and anti-king", "then|(be|have) =all"),
    ("digit subset", "^^ =ROW ... have (=any|=NUMBER =DIFFERENT)"),
    ("s-cells", "=the =TWO =digit =digit"),
    ("quadruple", "exact =(ONE|DOUBLE|TWICE)|have =in =the =TOP"),
    ("quadruple", "(have|be|place) =in =(each|all) (=of)? (=the)? =(NUMBER|SURROUND|ADJACENT|cell)"),
    ("between", "LINE (=must)? =have =(each|all)"),
    ("inequality", "narrow =(END|DIRECTION) ... MORE|wide (=to|=END|=DIRECTION|=POINT|=of|=the|=SIGN)* =LESS"),
    (
        "skyscraper",
        "^^ =(LESS|SMALL) (=BUILDING|=digit|=ONE)? (=must)? =(HIDE|BOX)|^^ =MORE (=BUILDING|=digit) =be =HIDE",
    ),
    ("sudoku|rows and columns", "but ~MAY"),
    ("2x2 sets", "SIZE ... =in (=the|=each|=any)? =BOX|exact =ONE"),
]
"""Relations, and the words that give them another meaning."""
_SHADES = {
    **dict.fromkeys(("narrow", "thin", "thinner"), "narrow"),
    **dict.fromkeys(("wide", "open", "opens", "opening"), "wide"),
    **dict.fromkeys(("exactly", "precisely"), "exact"),
    **dict.fromkeys(("next to", "beside"), "beside"),
    **dict.fromkeys(("in front", "in front of"), "front"),
    **dict.fromkeys(("include", "includes"), "include"),
    **{word: word for word in ("any", "then", "together", "filled")},
}
"""Quiet words that those patterns tell from the rest of their symbol."""
_NO_SETS = ("sequence", "string", "series", "belong to", "belongs to")
"""With these, "the same" is about an order or a sort of digit."""


def is_doubtful(tokens: Sequence[Token], relations: Collection[str]) -> bool:
    """Whether a clause does not mean the relations that its symbols fit."""
    line, texts = spelled(tokens), {token.text for token in tokens}
    shaded = spelled_finely(tokens, _SHADES)
    names = {name for relation in relations for name in relation.removeprefix(ABOUT).split("|")}
    if any(not names.isdisjoint(own.split("|")) and find(pattern, shaded) for own, pattern in _CHANGED_BY):
        return True
    if any(map(_bounds, tokens, tokens[1:], tokens[2:])):
        return True
    if "sum" in relations and re.search("to the digit in (the|its) top left cell", text_of(tokens)):
        return True
    if ("may repeat" in relations or set(relations) == {HARMLESS}) and _forbids(tokens):
        return True
    if not names.isdisjoint(_WHOLE.split("|")) and pools(tokens):
        return True
    if HARMLESS in relations and "neither" in texts and find(f"MAY (=be)? =NOT ... ({'|'.join(sorted(_FACTS))})", line):
        return True
    if set(relations) <= _PERMISSIONS:
        return bool(
            find(
                "^ (CAGE|LINE|ARROW|THERMO) MAY? MOVE $|NOT =all ((=CAGE|=LINE) =cell"
                "|(=the)? =cell =(in|of) =(the|each) =(CAGE|LINE) =be) (GIVEN|marked)",
                line,
            )
        )
    if ABOUT + "region sum" in relations:
        return "NOT " not in line and any(text.endswith(("together", "combined")) for text in texts)
    sorts = {token.value for token in tokens if token.symbol == "SORT"}
    if "parity" in relations and sorts - {ODD, EVEN}:
        return True
    if "magic square" in names and "ROW " in line and "DIAGONAL" not in line:
        return True
    if "same digits" in relations and "ANY_ORDER" not in line and not texts.isdisjoint(_NO_SETS):
        return True
    if "quadruple" in relations and any(token.symbol == "SIZE" and token.value != (2, 2) for token in tokens):
        return True
    if not {"arrow", "product arrow"}.isdisjoint(relations):
        digital = "product arrow" in relations and "SUM " in line and "OR " not in line
        return digital or bool(find("(SUM|PRODUCT) ARROW =END (=in|=with) =the =digit", line))
    skipping = any(a.text in ("non", "alternate") and b.symbol in ("ADJACENT", "digit") for a, b in pairwise(tokens))
    return (skipping and "difference" in relations) or bool(find("MAY =REPEAT =(ONCE|TWICE)", line))


def _bounds(before: Token, word: Token, after: Token) -> bool:
    """Whether a quiet word makes a bound of a number: "by up to 5", "under 10"."""
    bounding = word.text in ("under", "within") or (word.text == "up to" and before.symbol != "SUM")
    return bounding and after.symbol == "NUMBER" and before.symbol != "NUMBER"


def picks_some(tokens: Sequence[Token], kept: Collection[Token]) -> bool:
    """Whether it is about "two of the lines", and that number is not among the arguments `kept`."""
    span = find(_SOME_OF, spelled(tokens))
    return span is not None and not any(tokens[n] in kept for n in span) and all(t.symbol != "WRONG" for t in tokens)


def _forbids(tokens: Sequence[Token]) -> bool:
    """Whether its "may" is denied from afar, as in "no other pair may sum to 5". That lines may not cross is a note."""
    start, facts = 0, _OF_DIGITS if any(token.symbol in NOUNS for token in tokens) else _FACTS
    for place, token in enumerate(tokens):
        start = place + 1 if token.symbol in JOINTS else start
        if token.symbol == "MAY" and any(later.symbol in facts for later in tokens[place:]):
            first, previous = tokens[start], tokens[max(0, place - 1)]
            opens = first.symbol == "NOT" and first.text in ("no", "none", "neither", "nor")
            if opens or (previous.symbol == "NOT" and token.text.startswith(("allowed", "permitted"))):
                return True
    return False
