"""Sentences that offer a choice: "either A or B", where each half is a rule in its own right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Subject, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.context import Clause, Context
from converters.reading.english.cues import heard
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.sentence import read_sentence
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import NOUNS

_TYPED = r"(line|cage|dot|circle|arrow|clue)"
_ONE_TYPE = r"(?:an? )?['\"]?([a-z]+(?:[ -][a-z]+)?)['\"]? \1s?"
_TYPES = re.compile(
    rf"(?:each|every|all) (?:\w+ )?{_TYPED}s? (?:in the grid )?(?:is|are|must be) either {_ONE_TYPE}"
    rf",? or {_ONE_TYPE}\W*",
    re.I,
)
_FOLLOWING = re.compile(
    r"(?:at least )?one of (?:the following|these)(?: \w+){0,2} (?:must )?(?:appl\w+|holds?|(?:be|is) true):", re.I
)
_BOTH = "(OPEN|comma)? (but|and)? (OR|NOT|MAY) MAY? be? all CLOSE? $"
_PAIRWISE = frozenset(["ADJACENT", "TWO", "joined"])
_DENIAL = re.compile(
    r"(not|n't|never) (\w+ )?(sum|add|multiply|form|equal|be|read|increase|differ|show|give|indicate)\b", re.I
)
_LONGEST = 90


def _tokens(text: str) -> list[Token]:
    return chunk(lex(text))


def _read(tokens: list[Token], context: Context) -> Clause | None:
    return read_sentence(tokens, context, ()) or read_sentence(tokens, context._replace(statements=True), ())


def coined_types(text: Sequence[Sentence]) -> dict[str, str]:
    """The noun of each type that the text names itself, as in "each cage is either a sum cage or a list cage"."""
    found = (match for sentence in text if (match := _TYPES.fullmatch(sentence.text)))
    types = {name.lower(): match[1].lower() for match in found for name in match.groups()[1:]}
    known = all(
        any(t.symbol == "NAME" or t.symbol == "COLOUR" for t in lex(f"{n} {noun}")) for n, noun in types.items()
    )
    return {} if known else types


def read_typed(sentence: Sentence, context: Context, types: dict[str, str]) -> Clause | None:
    """The sentence that lists the types, or one that defines one of them. Its rules are labelled with the type."""
    text = sentence.text
    if _TYPES.fullmatch(text):
        marks = next((t.value for t in _tokens(text) if t.symbol in NOUNS), Subject("OUTSIDE"))
        marks = marks._replace(name="")
        return Clause((Rule("one of types", marks, cues=frozenset(["coined"])),), (marks,))
    named = [name for name, noun in types.items() if re.search(rf"\b{name}['\"]? {noun}", text, re.I)]
    if len(named) != 1:
        return None
    plain = re.sub(rf"['\"]?\b{named[0]}['\"]? ", "", text, flags=re.I)
    clause = _read(_tokens(plain), Context())
    if clause is None:
        return None
    rules = (rule._replace(subject=rule.subject and rule.subject._replace(label=named[0])) for rule in clause.rules)
    return Clause(tuple(rules), tuple(subject._replace(label=named[0]) for subject in clause.subjects))


def _halves(tokens: list[Token]) -> Iterator[tuple[list[Token], list[Token], list[Token]]]:
    """What both halves start with, and each as a whole sentence. The second may borrow the verb of the first."""
    start = next((n for n, token in enumerate(tokens) if token.symbol == "EITHER"), None)
    for cut in range(start + 2, len(tokens) - 1) if start is not None else ():
        before = [token.symbol for token in tokens[:cut]]
        if tokens[cut].symbol != "OR" or before.count("OPEN") != before.count("CLOSE") or start is None:
            continue
        shared, first, second = tokens[:start], tokens[start + 1 : cut], tokens[cut + 1 :]
        first = first[:-1] if first[-1].symbol in JOINTS else first
        if shared and shared[-1].symbol == "in" and second[-1].symbol in NOUNS:  # "In either a circle or a square."
            continue
        second = second[1:] if second[0].symbol in ("OTHERWISE", "EITHER") else second
        for borrowed in range(min(4, len(first))):
            if not borrowed or first[borrowed - 1].symbol.islower():
                yield shared, shared + first, shared + first[:borrowed] + second
        ending = next((n for n, token in enumerate(second) if token.symbol in ("of", "to")), None)
        if ending and len(first) <= 3:  # "Either the sum or the product of ..."
            yield shared, shared + first + second[ending:], shared + second


def _rules(tokens: list[Token], context: Context) -> list[Rule]:
    clause = _read(tokens, context)
    return [rule for rule in clause.rules if rule.relation != HARMLESS] if clause else []


def _same(a: Rule, b: Rule) -> bool:
    return (a.relation, a.subject, a.args) == (b.relation, b.subject, b.args)


def read_either(sentence: Sentence, context: Context) -> Clause | None:
    """A choice between two rules on the same marks."""
    tokens = _tokens(_FOLLOWING.sub("either", sentence.text).replace("; and/or", " or").replace("; or", " or"))
    if len(tokens) > _LONGEST:
        return None
    if span := find("EITHER? the? (SUM OR the? PRODUCT|PRODUCT OR the? SUM)", spelled(tokens), tight=True):
        tokens[span.start : span.start] = [Token("EITHER", "either")] * (tokens[span.start].symbol != "EITHER")
    both = find(_BOTH, spelled(tokens), tight=True) or range(len(tokens), len(tokens))
    only = [Token("ONLY", "only")] * any(token.symbol == "NOT" for token in tokens[both.start :])
    for shared, *halves in _halves(tokens[: both.start]):
        first = _rules(halves[0], context)
        second = _rules(halves[1], context) if first else []
        common = [a for a in first if any(_same(a, b) for b in second)]
        common += [rule for rule in first + second if rule.relation.startswith(ABOUT)]
        options = [tuple(r for r in half if not any(_same(r, c) for c in common)) for half in (first, second)]
        subjects = {rule.subject and rule.subject._replace(name="") for option in options for rule in option}
        if not all(options) or len(subjects) != 1 or (marks := subjects.pop()) is None:
            continue
        own = [half[len(shared) :] for half in halves]
        if _is_unclear(shared, own, marks):
            return None
        if all(r.implied or r.relation == "thermo" for option in options for r in option):  # Names, to be defined.
            if any(rule.implied for rule in common) or _is_of_all(own[0]):
                return None
            named = (
                r._replace(subject=Subject("THERMO"), implied=True) if r.relation == "thermo" else r
                for o in options
                for r in o
            )
            return Clause((*common, heard(Rule("one of types", marks, tuple(only)), tokens), *named), (marks,))
        said = [_option(option) for option in options]
        stepwise = any(token.symbol in _PAIRWISE for token in shared) and not _is_of_all(own[0])
        pairwise = [Token("ADJACENT", "adjacent")] * stepwise
        either = Rule("either", marks, (*only, *pairwise, said[0], Token("OR", "or"), said[1]))
        return Clause((*common, heard(either, tokens)), (marks,))
    return None


def _is_of_all(half: Sequence[Token]) -> bool:
    return any(token.text in ("all", "all of", "always", "each", "every") for token in half[:2])


def _is_unclear(shared: Sequence[Token], halves: Sequence[Sequence[Token]], marks: Subject) -> bool:
    """Whether the choice may be one for all the marks, or its end may be about both halves."""
    if any(token.symbol in ("NOT", "MAY", "IF", "HOW_MANY") for token in shared[_last_joint(shared) :]):
        return True
    first, second = map(_is_of_all, halves)
    first |= not shared and any(token.text in ("all", "always") for token in halves[0])
    pairs = marks.noun in ("DOT", "X", "V", "DIAMOND")
    if first != second or (first and (pairs or all(token.symbol not in NOUNS for token in shared))):
        return True
    tails = [bool(find("=and|=with =NOT", spelled(half))) for half in halves]
    return tails[1] and not tails[0]


def read_denial(sentence: Sentence, context: Context) -> Clause | None:
    """A rule on marks with one "not" in it: the marks break the rule."""
    tokens = _tokens(sentence.text)
    nots = [n for n, token in enumerate(tokens) if token.symbol == "NOT"]
    if len(tokens) > _LONGEST or len(nots) != 1 or not _DENIAL.search(sentence.text):
        return None
    if any(token.symbol in ("MAY", "OR", "and", "but", "semicolon", "IF") for token in tokens):
        return None
    clause = read_sentence([token for token in tokens if token.symbol != "NOT"], context, ())
    rules = tuple(r for r in clause.rules if r.relation != HARMLESS and not r.implied) if clause else ()
    if len({rule.subject for rule in rules}) != 1 or not (marks := rules[0].subject):
        return None
    return Clause((heard(Rule("broken", marks, (_option(rules),)), tokens),), (marks,))


def _option(rules: tuple[Rule, ...]) -> Token:
    return Token("OPTION", "; ".join(str(rule).partition(": ")[2] for rule in rules), rules)


def _last_joint(tokens: Sequence[Token]) -> int:
    return max((n for n, token in enumerate(tokens) if token.symbol in JOINTS), default=0)
