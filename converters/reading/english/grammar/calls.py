"""A parse as rule calls, for tables whose operations are written as `--rule` takes them.

An operation is calls with `;` between them, each `relation: arguments`; `-` is none. A call with `@` before it is about
the marks that were kept. All else that its phrase and the phrases around it keep or flag joins its arguments. A flag
that starts with `@` is a name that the text gives a meaning.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from converters.reading.binding.entries import lookup
from converters.reading.binding.selection import KINDS
from converters.reading.calls.rule import ABOUT, Node, Rule, Subject, Token
from converters.reading.english.clauses import arguments
from converters.reading.english.grammar.chart import Chart, Grammar, TooManyParses, Word

Names = Mapping[str, Sequence[Token]]
_ANSWERING = {"ZONE": ("BOX",), "NUMBER": ("ONE", "TWO")}
"""The symbols of the arguments that answer to another in a pattern."""


def calls_of(grammar: Grammar, words: Sequence[Word], names: Names, kind: str = "Fact") -> tuple[Rule, ...] | None:
    """What the words ask, if every parse asks the same."""
    try:
        parses = Chart(grammar, words).whole(kind)
    except TooManyParses:
        return None
    meant = (parse for parse in parses if all(n.kind in names for n in parse.walk() if n.kind.startswith("@")))
    readings = [tuple(dict.fromkeys(_calls(parse, (), names))) for parse in meant]
    readings = [rules for rules in readings if all(map(_can_apply, rules))]
    asked = {frozenset(_gist(rule) for rule in rules if not rule.relation.startswith(ABOUT)) for rules in readings}
    return min(readings, key=len) if len(asked) == 1 else None


def _can_apply(rule: Rule) -> bool:
    entry = lookup(rule.relation, about_marks=True) if rule.subject and rule.subject.noun in KINDS else None
    return not (entry and entry.kinds and rule.subject) or not {*entry.kinds}.isdisjoint(
        KINDS[rule.subject.noun].split()
    )


def _gist(rule: Rule) -> object:
    return rule.relation, rule.subject, frozenset(token.value or token.symbol for token in rule.args)


def _calls(node: Node, kept: tuple[Token, ...], names: Names) -> Iterator[Rule]:
    kept += tuple(token for part in node.parts if not part.op for token in _tokens(part, names))
    for call in node.op.split("; ") if node.op != "-" else ():
        head, _, words = call.partition(": ")
        marks = [token for token in kept if "@" in node.op and isinstance(token.value, Subject)]
        args = (*(token for token in kept if token not in marks), *arguments(words))
        for subject in dict.fromkeys(token.value for token in marks if head.startswith("@")) or [None]:
            yield Rule(head.removeprefix("@ "), subject, args)
    for part in node.parts:
        yield from _calls(part, kept, names) if part.op else ()


def _tokens(part: Node, names: Names) -> Sequence[Token]:
    if part.kind != "$":
        return names[part.kind] if part.kind.startswith("@") else arguments(part.kind) * (part.value is None)
    token: Token = part.value
    if token.symbol == "LENGTH":
        return arguments(str(token.value))
    if token.symbol == "UNKNOWN":
        return [Token("PICTURE", token.text, Subject("PICTURE", label=token.text))]
    return arguments(token.value) if token.symbol in ("SIDE", "ZONE", "OWN", "UNLIKE", "BOTH") else [token]


def kept_for(grammar: Grammar, relation: str) -> frozenset[str]:
    """The symbols that the phrases for a relation keep or flag."""
    kept, seen = set[str](), set()

    def visit(operator: str, inner: Any) -> None:
        if operator != "piece":
            for part in inner if operator in " |" else [inner]:
                visit(*part)
        elif inner in grammar.kinds and inner not in seen:
            seen.add(inner)
            for _, pattern in grammar.kinds[inner]:
                visit(*pattern)
        elif inner[0] in "$[":
            kept.update([inner[1:]] if inner[0] == "$" else (token.symbol for token in arguments(inner[1:-1])))

    for op, pattern in (option for options in grammar.kinds.values() for option in options):
        head, _, words = str(op).partition(": ")
        if head.removeprefix("@ ") == relation:
            visit(*pattern)
            kept.update(token.symbol for token in arguments(words))
    return frozenset(kept | {also for symbol in kept for also in _ANSWERING.get(symbol, ())})
