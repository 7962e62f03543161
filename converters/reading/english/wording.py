"""Sentences that may say a rule which the user added. A caller reads each back to see whether it does."""

from __future__ import annotations

import re
from collections.abc import Iterator

from converters.reading.calls.rule import Rule
from converters.reading.calls.variants import NAMES
from converters.reading.english.lexer import lex

_ON_MARKS = {
    "sum": ["Digits in {marks} sum to {args}.", "Digits in {marks} sum to the given total."],
    "product": ["Digits in {marks} multiply to {args}.", "Digits in {marks} multiply to the given total."],
    "killer": ["Digits in {marks} do not repeat, and sum to the given total."],
    "no repeats": ["Digits do not repeat in {marks}."],
    "may repeat": ["Digits may repeat in {marks}."],
    "each": ["Digits in {marks} are {args}."],
    "odd": ["Digits in {marks} are odd."],
    "even": ["Digits in {marks} are even."],
    "whisper": [f"Adjacent digits on {{marks}} differ by {bound}{{args}}." for bound in ("at least ", "")],
    "difference": ["Digits joined by {marks} differ by {args}.", "Adjacent digits on {marks} differ by {args}."],
    "ratio": [
        "Digits joined by {marks} are in a ratio of 1:{args}.",
        "Digits joined by {marks} are in a {args} ratio.",
    ],
    "neighbour sum": ["Digits joined by {marks} sum to {args}."],
    "renban": ["Digits on {marks} form a set of consecutive digits, in any order."],
    "palindrome": ["Digits on {marks} read the same in both directions."],
    "region sum": ["Box borders divide {marks} into segments with the same sum."],
    "thermo": ["Digits on {marks} increase from the bulb."],
    "slow thermo": ["Digits on {marks} increase or stay the same from the bulb."],
    "arrow": ["Digits on {marks} sum to the digit in the circle."],
    "inequality": ["Inequality signs point to the smaller digit."],
    "all given": ["All {marks} are given."],
    "decoration": ["The {marks} are purely cosmetic."],
}
_ON_GRID = {
    "sudoku": ["Normal sudoku rules apply."],
    "digits": ["Use the digits {args}."],
    "anti-knight": ["Cells a knight's move apart cannot contain the same digit."],
    "anti-king": ["Cells a king's move apart cannot contain the same digit."],
    "disjoint groups": ["Cells in the same position in different boxes cannot contain the same digit."],
    "difference": ["Orthogonally adjacent digits cannot differ by {denied}."],
    "neighbour sum": ["Orthogonally adjacent digits cannot sum to {denied}."],
}
_VERBS = {"==": "equals", "!=": "does not equal", "<": "is less than", ">": "is greater than"}
_VERBS |= {"<=": "is at most", ">=": "is at least"}


def sentences_for(rule: Rule) -> Iterator[str]:
    """Its own words if it is a statement; else a definition; else the name of a variant."""
    args = " ".join(token.text for token in rule.args)
    marks = str(rule.subject or "").removesuffix(" on edges").removesuffix(" in cells").removesuffix(" on corners")
    listed = bool(rule.subject and rule.subject.cells)
    marks = marks.replace(" ", ", ") if listed else marks
    if rule.values("STATEMENT"):
        yield from (_sentence(args), _sentence(f"In {marks}, {args}"))
        return
    for pattern in (_ON_MARKS if rule.subject else _ON_GRID).get(rule.relation, ()):
        if args or "{args}" not in pattern:
            yield pattern.format(marks=marks, args=args, denied=args.removeprefix("not "))
    for name in NAMES.values():
        if name.phrases and any(relation == rule.relation for _, _, relation, _ in name.rules):
            phrase = name.phrases.partition("|")[0].removesuffix(" line")
            yield from [_sentence(f"{marks} are {phrase} lines")] * (name.noun == "LINE" and not listed)
            yield _sentence(f"{phrase} rules apply")
    yield from [_sentence(f"{rule.relation} rules apply")] * (not args)


def sentences_for_statement(statement: str) -> Iterator[str]:
    """A comparison of cells and numbers in the rule language, in words."""
    if found := re.fullmatch(r"\s*assert\s+([rc\d+ ]+?)\s*(==|!=|<=|>=|<|>)\s*([rc\d+ ]+?)\s*", statement):
        yield f"{found[1]} {_VERBS[found[2]]} {found[3]}.".replace("+", "plus")


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:].rstrip(' .').replace(' ,', ',')}."


def speaks_of(sentence: str, rule: Rule) -> bool:
    """Whether a sentence names the rule's marks by colour or kind, or has a word of its name."""
    own = lex(f"{rule.subject or rule.relation.removeprefix('anti-')}")
    said = {(token.symbol, token.value) for token in lex(sentence)}
    colours = [token for token in own if token.symbol == "COLOUR"]
    return any((t.symbol, t.value) in said for t in colours or own if t.symbol.isupper() and t.symbol != "UNKNOWN")
