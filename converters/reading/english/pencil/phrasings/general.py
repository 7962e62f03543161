"""Names, remarks, and statements that change the clues of any genre."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.pencil.phrasings.common import NUMERALS, N, states
from converters.reading.english.pencil.words import WORDS

_NOT_ABOUT_CHECKS = {"MORE", "TALLER", "SHORTER", "SIZE_WORD", "LENGTH", "WRONG", "REPLACE", "OPEN", "CLOSE", "KING"}
_ABOUT_CHECKS = " ".join(symbol for symbol in WORDS if symbol.isupper() and symbol not in _NOT_ABOUT_CHECKS)
_HOUSE = "(ROW|COLUMN|REGION)"
PHRASINGS = [
    states("genre", "GENRE (and TREE)?", may="NORMAL RULES GENRE URL", keep="GENRE"),
    states("variant", "^ VARIANT $", keep="VARIANT"),
    states("genre,variant", "VARIANT GENRE|GENRE VARIANT", may="NORMAL RULES", keep="GENRE VARIANT"),
    states("letters", "CLUE", "REPLACE", "LETTER", may="MAY SOME"),
    states("letters", "LETTER", "show|be|REPLACE", "CLUE", may="SAME ONE"),
    states("letters differ", "DIFFERENT LETTER", "DIFFERENT (CLUE|LETTER)"),
    states("letters differ", "EVERY LETTER", "DIFFERENT CLUE"),
    states(HARMLESS, "RULES|GREETING", may="RULES GREETING URL"),
    states(HARMLESS, "CHECK", may=f"URL WHITE_CIRCLE BLACK_CIRCLE {_ABOUT_CHECKS}"),
    states(
        "unknown clues",
        "QUESTION",
        "(ANY|UNKNOWN_WORD) POSITIVE? (CLUE|COUNT)",
        may="MAY CLUE REPLACE SOME ONE",
    ),
    states("unknown clues", "ONE QUESTION", "MAY ZERO", may="ONLY CLUE", keep="ZERO"),
    states("liars", f"^ {N} CLUE WRONG $", keep=NUMERALS, unless="EVERY"),
    states("liars", f"EVERY {_HOUSE}", "WRONG", N, "CLUE", unless="OR", keep=f"{NUMERALS} ROW COLUMN REGION"),
]
