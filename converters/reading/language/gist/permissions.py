"""Clauses that only allow something. They ask nothing, so they matter only where they lift what is usually assumed."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.language.clauses import Clause, Context, merged_subjects
from converters.reading.language.pattern import find, spelled
from converters.reading.language.phrasing import HARMLESS
from converters.reading.language.slips import words_of
from converters.reading.language.vocabulary import ANY_NOUN, NOUNS
from converters.reading.rule import Rule, Token

_THINGS = words_of(
    "GRID CLUE TWO ADJACENT ORTHOGONAL DOMINO BETWEEN SEGMENT GROUP AREA SIZE OR EITHER TYPE COLOUR_WORD NAME BULB "
    "COMBINATION SHAFT PILL END SURROUND OTHER DIFFERENT SAME GIVEN SOLVER PARTLY POSSIBLE PROPERTY RULES APPLY MAY"
) | set(NOUNS)
"""Words for what a permission is about."""
_MEASURES = words_of("SUM PRODUCT DIFFER RATIO_WORD VARIABLE PARITY AVERAGE REMAINDER ORDER RESULT")
_FACTS = _MEASURES | words_of(
    "CONSECUTIVE RATIO NUMBER SET ONE DOUBLE HALF BOUND RELATIONSHIP SORT LEVEL MORE LESS ANYTHING MULTIPLE HOW_MANY "
    "SHADED_ADJECTIVE ROW COLUMN UNMARKED UNSHADED PLAIN_CELL COLOUR IF LETTER SOME CORRECT DESCRIPTION REST"
)
"""Words for what may hold between digits that no mark is on."""
_ELSEWHERE = (
    "^ (be MAY be)? (OTHER|UNMARKED|UNSHADED|PLAIN_CELL|REST)|^ be MAY be MORE|MAY (UNMARKED|be (=marked|=joined))"
    f"|(UNMARKED|(NOT|OUTSIDE) (GIVEN|BETWEEN)? ({ANY_NOUN}|CLUE|SUM)) ... (MAY|ANYTHING|NOT PARTLY? RULES)"
)
_DENIED = f"MAY ... NOT ... ({'|'.join(sorted(_FACTS | {'SAME', 'REPEAT'}))})|MAY (=be|=have)* =NOT"
_SHOWN = "(GIVEN|marked|SHADED_ADJECTIVE|CIRCLE|CAGE|be =have|be =place)"
_NOT_ALL = f"^ (NOT|MAY) (=all|=each) ... (be|have) (MAY|must|be|have|to)* {_SHOWN} GRID? $"
_PROVISO = (
    "(IF_ALLOWED|IF|UNLESS) (NOT|OTHER|OTHERWISE|NORMAL|SUDOKU|RULES|APPLY|MAY|CLUE|GRID|GIVEN|VIOLATE|DIVIDE|DIFFERENT"
    "|SAME|ROW|COLUMN|BOX|OR|SIZE|SEE|HOUSE|OVERLAP|POSSIBLE)* $"
)
_REPEATS = "REPEAT|TWICE|SAME =digit|digit ... be (=the)? =SAME $"
_DEMANDS = ("must", "have to", "has to", "need to", "needs to", "should", "always", "exactly")
_VERBS = ("be", "have", "show", "SUM", "DIFFER")


def read_permission(tokens: Sequence[Token], context: Context) -> Clause | None:
    words = list(tokens)
    if span := find("^ (EXCEPT|UNLESS) OTHERWISE? GIVEN OTHERWISE? comma", spelled(words)):
        words = words[span.stop :]
    while words and (words[0].symbol in ("and", "but", "so", "comma", "dash") or words[0].text.startswith("note")):
        words.pop(0)
    if (span := find(_PROVISO, spelled(words))) and any(token.symbol == "MAY" for token in words[: span.start]):
        words = words[: span.start]
    line, loud = spelled(words), {token.symbol for token in words if token.symbol.isupper()}
    if _only_some_shown(words, line, loud) or find("^ (CONVERSE|BACKWARDS|OPPOSITE) be? MAY (CORRECT|APPLY) $", line):
        return Clause((Rule(HARMLESS),), ())
    if not _only_allows(words):
        return None
    if find(_ELSEWHERE, line) and loud <= _THINGS | _FACTS | {"NOT"} and not find(_DENIED, line):
        return None if find(_REPEATS, line) and "CAGE" in loud else Clause((Rule(HARMLESS),), ())
    if "NOT" in loud:
        return None
    if find(_REPEATS, line) and loud <= _THINGS - {"GRID", "OTHER", "ADJACENT"} | {"REPEAT", "TWICE", "SUM", "ONE"}:
        return _may_repeat(words, context)
    if _may_vary(words, line, loud) or _either_way(words, line, loud):
        return Clause((Rule(HARMLESS),), ())
    return None


def _only_some_shown(tokens: Sequence[Token], line: str, loud: set[str]) -> bool:
    """ "Not all ... are marked", whatever they are. No reading takes them all to be."""
    parts = find(f"{ANY_NOUN} (=cell|=SEGMENT|=END|=BULB)|(cell|SEGMENT) =of (=the)? ={ANY_NOUN}", line)
    hedged = bool(tokens) and (tokens[0].symbol == "NOT" or tokens[0].text == "not necessarily")
    plain = loud <= (_THINGS | _FACTS | {"NOT", "PLUS", "PICTURE", "UNKNOWN"}) and "BORDER" not in loud
    return hedged and plain and not parts and bool(find(_NOT_ALL, line)) and line.split().count("UNKNOWN") <= 2


def _only_allows(tokens: Sequence[Token]) -> bool:
    """Whether the one verb of the clause is a "may", or says that nothing is asked."""
    line = spelled(tokens)
    span = find("MAY|ANYTHING|NOT (PARTLY|OTHER|SPECIAL)* RULES", line)
    if (
        span is None
        or any(token.text in _DEMANDS for token in tokens)
        or find("MAY be (=marked|=joined) ... ONLY", line)
    ):
        return False
    start = next(n for n in span if tokens[n].symbol.isupper())
    before, after = tokens[:start], tokens[start:]
    if find("NOT (=be|=must)* $$", spelled(before)):
        return False
    if find("^ (NOT|ONE|SOME|NUMBER|SORT|SET|LEVEL|MORE|LESS)", spelled(before)):
        return False
    joints = [n for n, token in enumerate(before) if token.symbol in ("and", "but", "so", "comma", "semicolon")]
    if joints and any(token.symbol in _VERBS for token in before[: joints[-1]]) and "IF " not in line:
        return False
    return not find("(and|but|so|comma|semicolon) ... (be|have|show|each|all|SUM =to)", spelled(after))


def _may_repeat(tokens: Sequence[Token], context: Context) -> Clause | None:
    marks = [token.value for token in tokens if token.symbol in NOUNS]
    subjects = merged_subjects(marks, context, False) if marks else context.subjects
    if not subjects or find("SUM ... MAY|ONE =digit|GIVEN =digit", spelled(tokens)):
        return None
    words = frozenset(token.symbol for token in tokens)
    return Clause(tuple(Rule("may repeat", subject, (), words) for subject in subjects), subjects)


def _may_vary(tokens: Sequence[Token], line: str, loud: set[str]) -> bool:
    """ "The sum may differ from line to line", which no reading denies unless the text does."""
    allowed = _THINGS - {"CLUE", "GIVEN", "ADJACENT", "END"} | _MEASURES | {"CHANGE", "ONE", "BOX", "ANYTHING", "NEXT"}
    measured = not loud.isdisjoint(_MEASURES) or (" value " in f" {line}" and " digit " not in f" {line}")
    varies = find("MAY ... (DIFFERENT|DIFFER|SAME|CHANGE|ANYTHING)", line) or any(
        token.text == "its own" for token in tokens
    )
    return loud <= allowed and measured and bool(varies)


def _either_way(tokens: Sequence[Token], line: str, loud: set[str]) -> bool:
    """ "May or may not", or "may be odd or even"."""
    open_ended = any(token.text in ("may or may not", "might or might not") for token in tokens)
    parities = {token.text for token in tokens if token.symbol == "SORT"} == {"odd", "even"}
    return loud <= _THINGS | _FACTS - {"CORRECT"} and (
        open_ended or (parities and bool(find("MAY EITHER? SORT OR SORT $", line)))
    )
