"""What the order of a clause's words says about its marks. A phrasing takes its words in any order."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from converters.reading.calls.rule import Token, asks
from converters.reading.english.pattern import find, spelled_finely

_QUIET = {
    **dict.fromkeys(("a", "an"), "a"),
    **dict.fromkeys(("together", "in total", "put together"), "together"),
    **dict.fromkeys(("there is", "there's", "there"), "there"),
    "somewhere": "somewhere",
}
"""Quiet words that these patterns tell from the rest of their symbol."""
_SOME = (
    "^^ =somewhere|^^ =there (=be)? =a (=marked)? =(subject|digit) (=in)? =that"
    "|subject (=must)? =have =a (=TWO)? (=ADJACENT)? (=digit)? =that|have =a =ADJACENT =that"
)
"""It is about one mark, digit or pair that the solver must find: "each line has a digit that ..."."""
_ELSEWHERE = (
    "be =NOT (=a)? =subject (=comma|=colon|=so)|(digit|cell) (=that =be)? =NOT =in (=a|=the) =subject|BOUND =subject"
)
_POOLED = "^^ =together|subject =together|together $$"
_NO_SUMS = frozenset(["maximum", "minimum", "thermo", "renban", "palindrome", "extra region"])
_MARKED = "(=be|=have|=place)+ (=marked|=joined|=in|=by|=with|=a|=the)* =subject (=BETWEEN =it)? $$"
_ONE_WAY = frozenset(["each", "difference", "ratio", "neighbour sum", "whisper", "parity", "between", "quadruple"])
"""The relations that do not say that a mark is wherever its fact is."""


def is_misplaced(clause: Sequence[Token], relations: Collection[str]) -> bool:
    """Whether the clause, with `subject` for its marks, does not ask the relations of each mark by itself."""
    line, asked = spelled_finely(clause, _QUIET), set(filter(asks, relations))
    if asked and find(f"{_SOME}|{_ELSEWHERE}", line):
        return True
    if asked & _NO_SUMS and find(_POOLED, line):
        return True
    every = clause[0].symbol in ("all", "each") or clause[0].text == "any"
    once = line.count("subject ") == 1 and "all given" not in relations
    return bool(asked & _ONE_WAY and once and find(_MARKED if every else f"must {_MARKED}", line))


def is_unstatable(clause: Sequence[Token]) -> bool:
    """Whether a word that statements pass over is about all of it: "somewhere, ...", "greater than those in total"."""
    return bool(
        find(
            "^^ =somewhere|^^ =EITHER =(each|all)|than (~ADJACENT|~ORTHOGONAL|~PLAIN_CELL)+ ~together $$",
            spelled_finely(clause, _QUIET),
        )
    )
