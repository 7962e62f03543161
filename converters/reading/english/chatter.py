"""Remarks in open words: credits, dates, links, tips about the app, and prose about fog.

A remark needs a cue that says what it is, and must have no word for anything that a rule could be about.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.calls.rule import Token
from converters.reading.english.lexer import lex
from converters.reading.english.slips import words_of

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:{_MONTH}\.? {_DAY},? (?:19|20)\d\d|(?:{_DAY}\.? (?:of )?)?{_MONTH},? (?:19|20)\d\d"
    r"|\d{1,4}[./-]\d{1,2}[./-]\d{2,4}|(?<=[A-Za-z] )(?:19|20)\d\d)\b",
    re.I,
)
_CREDIT = re.compile(
    r"\b(?:(?:re)?published|originally|first appeared|appears in|featured|(?:created|constructed|set|made|composed|"
    r"written|designed|authored|tested|edited|inspired|requested|commissioned) (?:by|for|as part|with love|using)|"
    r"testing|testers?|test solv\w+|dedicat\w+|in (?:loving )?(?:memory|honou?r) of|tribute|birthday|anniversary|"
    r"celebrat\w+|copyright|all rights reserved|licen[sc]ed?|credits?|author|championships?|contest|competition|"
    r"advent calendar|secret santa|discord|youtube|twitch|instagram|twitter|reddit|blog|newsletter|podcast|video|"
    r"walkthrough|e-?mail|comments?|sequel|companion|part of (?:a|the|my) (?:series|pack|collection|hunt)|"
    r"(?:my|our) (?:\w+ ){0,2}(?:puzzle|sudoku|attempt|series)s?|i hope|i promise|sorry|apologies|"
    r"logic masters|cracking the cryptic|erstellt von|gewidmet|danke|vielen dank)\b|©",
    re.I,
)
_RATING = re.compile(r"\b(?:difficulty|schwierigkeit|rated|rating|solv(?:e|ing) times?|time to solve)\b", re.I)
_EFFORT = re.compile(
    r"\b(?:easy(?! as)|easier|hard|harder|tough|gentle|tricky|approachable|difficult|challenging)\b", re.I
)
_TIP = re.compile(
    r"\b(?:settings|pen tool|pencil ?marks? (?:are )?(?:needed|required)|(?:for|make|making|take|taking|keep"
    r"|keeping) notes|scratch ?pad|zoom)\b",
    re.I,
)
_TITLE = re.compile(
    r"(?:(?<= of )|(?<= by )|(?<= to )|(?<=for ))[A-Z]\w+\b(?! [A-Z])|[Ll]ogic [Mm]asters(?: Germany)?"
    r"|(?:[Ss]eason|[Rr]ound|[Ee]pisode|[Pp]art|[Dd]ay|[Nn]o\.|#) ?\d+"
    r"|\"[^\"]{1,80}\"|(?<= )'[^']{1,80}'|(?<=[a-z:,] )[A-Z][\w']+(?: (?:the |of |and )?[A-Z][\w']+)+"
)
_CUES = frozenset(["GREETING", "SIGN_OFF", "ADVERT", "EXPORTED", "URL"])
IDLE = _CUES | words_of(
    "UNKNOWN NICKNAME GRID SUDOKU SOLVE SOLVER APP OPEN CLOSE FIRST LAST NEXT ORDINAL MAY IF OR SOME OTHER MORE ONE "
    "PARTLY TIMES LONG SMALL LARGE SEE LOCATE HELP REQUIRED NOT ONLY GUESS GROUP SEGMENT START END OUT_OF UP SPECIAL "
    "GIVEN CORRECT REENTER VISIT BELOW OFF CHECK TYPE"
)
_ON_APP = IDLE | words_of(
    "digit cell OUTSIDE BRANCH COSMETIC PURPOSE WORK OR NORMAL SIZE CLUE COLOUR_WORD SHADING CHANGE ANYTHING"
)
_ON_FOG = IDLE - {"NOT", "ONE", "ONLY"} | words_of(
    "cell FOG CLEAR COVER HIDE SURROUND ADJACENT AREA CLUE UNTIL THROUGH REST INFORMATION DIRECTION SHADE_OF MOVE "
    "ABOVE APART RULES APPLY NORMAL"
)
_TELLING = words_of("UNKNOWN ONE NOT ONLY SOME OTHER")
"""A clause with one of these needs a cue of its own: "Good luck, one of them is an impostor"."""
_SOLVING = frozenset(["CORRECT", "place", "WRONG", "SOLVE", "DEDUCE"])
_ON_SOLVING = (
    _ON_FOG | _SOLVING | words_of("digit NOT APART COSMETIC SIZE ORTHOGONAL DIAGONALLY ITSELF INCLUDING RIGHT")
)
"""What may be said of how placing digits lifts the fog."""


def _things(tokens: Sequence[Token]) -> set[str]:
    return {token.symbol for token in tokens if token.symbol.isupper() or token.symbol in ("digit", "cell", "value")}


def _has_cue(text: str) -> bool:
    return bool(_things(lex(text)) & _CUES) or any(cue.search(text) for cue in (_RATING, _CREDIT, _DATE, _EFFORT))


def is_chatter(text: str, after_rules: bool) -> bool:
    """`after_rules`: a link that stands before any rule may be where the rules are."""
    tokens = lex(text)
    things = _things(tokens)
    if "FOG" in things or {"CLEAR", "CORRECT"} <= things:
        solving = "CLEAR" in things and any(token.symbol in _SOLVING for token in tokens)
        lifts = not things.isdisjoint(("CLEAR", "COVER", "HIDE"))
        return things <= (_ON_SOLVING if solving else _ON_FOG if lifts else _ON_FOG - {"cell", "CLUE", "AREA"})
    if things & {"APP", "CHECK"} or _TIP.search(text):
        return things <= _ON_APP
    if things & {"URL"} and not after_rules:
        return False
    rated = bool(_RATING.search(text))
    first, *others = re.split(r"(?:[,;]| -| \() ?(?=[a-z]+ [a-z])| (?=but |although |though )", text)
    if not (_has_cue(text) and all(_has_cue(part) or not _things(lex(part)) & _TELLING for part in (first, *others))):
        return False
    plain = _things(lex(_TITLE.sub(" ", _DATE.sub(" ", text))))
    return plain <= (IDLE | {"NUMBER", "SET", "RANGE", "RATIO", "TWO", "DECIMAL", "BOUND", "LEVEL"} if rated else IDLE)
