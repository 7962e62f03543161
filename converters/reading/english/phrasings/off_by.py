"""Numbers that are printed one too high or one too low."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS

_TRUE = "(REAL|CORRECT)"
_NOT_ALL = "SOME MAY NOT IF ONLY"


def _off(n: str) -> str:
    """The ways to say that a number is off by `n`."""
    way = "(MORE|LESS|LARGE|SMALL|LEVEL|ABOVE|BELOW)"
    either = f"EITHER? {n} {way} (than (GIVEN|CLUE|SUM|{_TRUE})+)? (OR (the? {n})? {way}|OR_LESS|OR_MORE)"
    wrong = f"(OFF|WRONG) ~by ~{n}|{n} (~OFF|APART ~from ({_TRUE}|CLUE))"
    return f"({either}|{wrong}|(OFF ~by)? PLUS (OR|slash) (MINUS|dash) {n}) {_TRUE}?"


_GAPS = (("ONE", "1"), ("NUMBER", ""), ("TWO", "2"))
_SCOPES = (
    ("SUM", "sum"),
    ("CLUE", "clue"),
    ("GIVEN ~digit|digit ~GIVEN|^ GIVEN", "given"),
    ("digit|subject|value", ""),
)
_NUMBERS = "SUM CLUE GIVEN NAME GRID REAL CORRECT WORD CORNER SEPARATELY"

_OTHER_MARKS = f"GRID {ANY_MARKS.replace('CAGE', '')}"

# A clause about the sum of a cage also says that cages have sums, so it is left to the rider.
PHRASINGS = [
    say("off by", *needs, scope, on=on, may=_NUMBERS, unless=unless, args=f"{gap} {what}".strip())
    for n, gap in _GAPS
    for needs in ([_off(n)], ["DIFFER", _TRUE, f"by ~{n}"])
    for scope, what in _SCOPES
    for on, unless in ((_OTHER_MARKS, ""), ("CAGE", "SUM"))
]
PHRASINGS += [say("off by", _off("ONE"), "CLUE|SUM", "INCLUDING TILE", may=_NUMBERS, args="1 clue")]
PHRASINGS += [gloss("off by", f"^ {_off('ONE')} $", on=f"GRID {ANY_MARKS}")]
RIDERS = [
    say("off by", need, on="CAGE OUTSIDE", unless=_NOT_ALL)
    for n in ("ONE", "NUMBER")
    for need in (_off(n), f"DIFFER ~by ~{n} ~from {_TRUE}?")
]
