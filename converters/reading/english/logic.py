"""The logic of a clause, which a phrasing does not see: it takes its words in any order."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Token
from converters.reading.english.pattern import find, spelled

_WITH_A_TARGET = ("sum", "product", "neighbour sum", "neighbour product", "difference", "whisper", "each")
_AMOUNTS = ("NUMBER", "SET", "RANGE", "SORT", "BOUND")
_NOT_ALL = re.compile(r"\bnot (?:all|every)\b|\b(?:no|not|cannot|never)\b[^,;(]* (?:entirely|fully|completely|wholly) ")
_ALL_BUT = re.compile(r"\ball (?:but|except|bar)(?: for)? (?:one|two|three|\d)")


def mixes_amounts(clause: Sequence[Token], relation: str, args: Sequence[Token]) -> bool:
    """Whether a rule has taken numbers of different things for one list: "the 3 cages sum to 10", "15, not 10"."""
    own = [n for n, token in enumerate(clause) if token.symbol in _AMOUNTS and any(token is arg for arg in args)]
    if not own[1:]:
        return False
    between = {token.symbol for token in clause[own[0] : own[-1]]}
    if relation in _WITH_A_TARGET:
        return any(symbol.isupper() or symbol in ("subject", "cell") for symbol in between - {*_AMOUNTS, "OR"})
    span = find("NUMBER (=marked)? =subject", spelled(clause))
    return any(n in own for n in span or ())


def contrasts(clause: Sequence[Token]) -> bool:
    """Whether it denies one thing, and after a "but" allows or affirms another with no verb of its own."""
    symbols = [token.symbol for token in clause]
    cut = symbols.index("but") if "but" in symbols else 0
    after = set(filter(str.isupper, symbols[cut:]))
    return "NOT" in symbols[:cut] and bool(after) and after.isdisjoint(("NOT", "NUMBER"))


def dealt_out(rules: list[Rule]) -> list[Rule] | None:
    """As in "circles and squares are odd and even respectively": one argument for each subject, or nothing."""
    args = rules[0].args if rules else ()
    if len(args) == 1 and args[0].symbol == "SET":
        args = tuple(Token("NUMBER", str(number), number) for number in args[0].value)
    if not _asking(rules):
        return rules or None
    if len(args) > 1 and len({arg.value for arg in args}) == 1:  # "Columns 1 and 9 index 1 and 9".
        return rules
    if len(args) != len(rules) or len(rules) < 2 or len({rule.relation for rule in rules}) > 1:
        return None
    relation = "neighbour sum" if rules[0].relation == "xv" else rules[0].relation
    return [rule._replace(relation=relation, args=(arg,)) for rule, arg in zip(rules, args, strict=True)]


def is_partial(tokens: Sequence[Token], rules: Collection[Rule]) -> bool:
    """Whether "not all", "not entirely" or "all but one" has become a plain denial or count. Statements know them."""
    text = " ".join(token.text for token in tokens)
    plain = [rule for rule in _asking(rules) if not rule.values("STATEMENT")]
    denials = (rule for rule in plain if rule.subject and (rule.values("NOT") or rule.numbers == [0]))
    return bool((plain and _ALL_BUT.search(text)) or (any(denials) and _NOT_ALL.search(text)))


def _asking(rules: Collection[Rule]) -> list[Rule]:
    return [rule for rule in rules if rule.relation != HARMLESS and not rule.relation.startswith(ABOUT)]
