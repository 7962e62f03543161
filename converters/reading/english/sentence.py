"""Read one sentence: its clauses, its brackets, and any example or restatement."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import HARMLESS, Rule, Subject, Token, asks
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import read_clause
from converters.reading.english.context import Clause, Context, joined
from converters.reading.english.cutting import bracketed, in_parts
from converters.reading.english.lexer import lex
from converters.reading.english.logic import drops_condition, is_of_other_marks
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

_IN_PLACE = frozenset(
    ["SET", "RANGE", "SIZE", "NUMBER", "RATIO", "COLOUR", "SHADE_OF", "NAME", "SMALL", "NICKNAME", *NOUNS]
)
"""What a bracket may hold and still be part of the clause around it: "low (1-3)", "renban (pink lines)"."""
_SECOND_COLOUR = "COLOUR =OPEN =COLOUR =CLOSE"
_MOST_JOINTS = 16
"""With more, only semicolons cut a sentence that each topic would have to try in every piece."""
_AMOUNTS = ("NUMBER", "BOUND", "RATIO")
_EXPLAINS = ("where", "in which", "wherein", "which", "that")
_RELATIVES = (*_EXPLAINS, "whose")

Aside = tuple[list[Token], Subject | None]
"""What is in a bracket, with the marks that were last named before it."""


def read_sentence(tokens: list[Token], context: Context, before: Sequence[Rule]) -> Clause | None:
    """`before` is what the previous sentence said, which this one may restate."""
    if _is_sign_off(tokens):
        return Clause((), ())
    if parallel := _in_parallel(tokens):
        one, other = (read_sentence(each, context, before) for each in parallel)
        return one and other and Clause(one.rules + other.rules, one.subjects + other.subjects)
    if {t.value for t in tokens if t.symbol == "COLOUR"} == {"black", "white"} and find(
        _SECOND_COLOUR, spelled(tokens)
    ):
        return None
    if not any(token.symbol in ("OPEN", "CLOSE") for token in tokens):
        return _restated(tokens, context, before) or _in_apposition(tokens, context)
    contrasts = find("OPEN =NOT (=the|=it)? =(value|digit) =CLOSE", spelled(tokens))
    ways = [*["kept"] * bool(context.topics), "apart", *["dropped"] * (not contrasts)]
    clause = next(filter(None, (_with_asides(*_brackets(tokens, way), context, before) for way in ways)), None)
    example = any(token.symbol == "EXAMPLE" for aside, part in bracketed(tokens) for token in part if aside)
    return clause or (None if example or contrasts else _in_apposition(tokens, context))


@lru_cache(maxsize=256)
def read_as_said(text: str, context: Context) -> Clause | None:
    return read_sentence(chunk(lex(text)), context, ())


def _with_asides(main: list[Token], asides: Sequence[Aside], context: Context, before: Sequence[Rule]) -> Clause | None:
    clause = _restated(main, context, before)
    for aside, nearest in asides:
        if clause is None:
            break
        named = (*clause.subjects, *(rule.subject for rule in clause.rules if rule.subject))
        own = [subject for subject in named if _is_like(subject, nearest)]
        about = context.after(clause).about(own[:1] or clause.subjects or context.subjects)
        extra = _restated(aside, about, clause.rules or before)
        clause = extra and clause._replace(rules=clause.rules + extra.rules)
    return clause


def _in_apposition(tokens: list[Token], context: Context) -> Clause | None:
    """What follows "i.e." may spell out only a part of its clause. Then one phrasing must account for both."""
    counts = Counter("AMOUNT" if t.symbol in (*_AMOUNTS, "SET", "RANGE", "SORT") else t.symbol for t in tokens[1:])
    if counts["THAT_IS"] != 1 or counts["NOT"] > 1 or counts["AMOUNT"] > 1:
        return None
    clause = read_clause(
        chunk([t for t in tokens if t.symbol not in ("OPEN", "CLOSE", "THAT_IS")]), context._replace(statements=False)
    )
    return clause if clause and _asks(clause) else None


def _is_like(subject: Subject, described: Subject | None) -> bool:
    if described is None or subject.noun != described.noun:
        return False
    return described.colour in ("", subject.colour) and (described.name in ("", subject.name) or not subject.name)


def _is_comment(aside: Sequence[Token]) -> bool:
    """Whether a bracket only says "not necessarily ..." or how the marks are drawn."""
    if not aside or any(token.symbol == "UNKNOWN" for token in aside):
        return False
    if aside[0].text == "not necessarily":
        return all(
            token.symbol not in ("RANGE", "SET", "SAME", "DIFFERENT", "NO_REPEATS", "ADJACENT") for token in aside
        )
    first, *others = aside[1:] if aside[0].text == "as" and aside[1:] else aside
    return first.symbol in ("marked", "GIVEN") and all(
        t.symbol.islower() or t.symbol in (*NOUNS, "BORDER") for t in others
    )


def _is_sign_off(tokens: Sequence[Token]) -> bool:
    """A greeting or a credit with nothing but names after it, or an advertisement with its address."""
    loud = [token for token in tokens if token.symbol.isupper()]
    named = all(token.symbol == "UNKNOWN" and token.value for token in loud[1:])
    symbols = {token.symbol for token in loud}
    of_puzzle = any(token.symbol in ("RULES", "digit", "cell", *NOUNS) for token in tokens)
    advert = {"ADVERT", "URL"} <= symbols and not of_puzzle
    return advert or (bool(loud) and loud[0].symbol in ("SIGN_OFF", "GREETING") and named)


def _brackets(tokens: list[Token], way: str) -> tuple[list[Token], list[Aside]]:
    """The sentence and its asides.

    A bracket that is no example or restatement is set `apart`, or is `kept` in its place, or has its signs `dropped`.
    """
    main: list[Token] = []
    asides = []
    for is_aside, part in bracketed(tokens):
        if is_aside and way != "kept" and _is_comment(part):
            continue
        announced = any(token.symbol in ("EXAMPLE", "THAT_IS") for token in part)
        if is_aside and way == "kept" and not announced:
            main += [Token("OPEN", "("), *part, Token("CLOSE", ")")]
        elif (
            not is_aside
            or all(t.symbol.islower() or t.symbol in _IN_PLACE for t in part)
            or (way == "dropped" and not announced)
        ):
            main += part
        elif not _in_example(main):
            asides.append((part, next((t.value for t in reversed(main) if t.symbol in NOUNS), None)))
    return chunk(main), asides


def _in_example(main: Sequence[Token]) -> bool:
    return next((t.symbol for t in reversed(main) if t.symbol in ("EXAMPLE", "semicolon")), "") == "EXAMPLE"


def _in_parallel(tokens: list[Token]) -> list[list[Token]]:
    """The two sentences in "an X (V) joins digits that sum to 10 (5)", or nothing."""
    places = [n for n in range(1, len(tokens) - 2) if (tokens[n].symbol, tokens[n + 2].symbol) == ("OPEN", "CLOSE")]
    kinds = [{tokens[n - 1].symbol, tokens[n + 1].symbol} for n in places]
    if len(places) < 2 or not (kinds[0] <= NOUNS.keys() or kinds[0] == {"COLOUR"}) or kinds[1] & NOUNS.keys():
        return []
    dropped = [{n + step for n in places for step in steps} for steps in ((0, 1, 2), (-1, 0, 2))]
    return [chunk([token for n, token in enumerate(tokens) if n not in gone]) for gone in dropped]


def _restated(tokens: list[Token], context: Context, before: Sequence[Rule]) -> Clause | None:
    """Clauses, then perhaps a restatement, which is a rule like any other, or an example, for `illustrations`."""
    cut = next((n for n, token in enumerate(tokens) if token.symbol in ("EXAMPLE", "THAT_IS")), len(tokens))
    head, tail = tokens[:cut], tokens[cut + 1 :]
    loud = any(token.symbol.isupper() for token in head)
    clause = _clauses(head, context) if loud or (head and cut == len(tokens)) else Clause((), ())
    if clause is None or not tail:
        return clause
    if tokens[cut].symbol == "EXAMPLE":
        return None if tokens[cut].text == "such as" and head and not loud else clause
    first = clause.rules if loud else before
    again = _restated(tail, context.after(clause).about(clause.subjects or context.subjects), ())
    if again is None or contradicts(again.rules, first):
        return None
    return joined(clause, again)._replace(subjects=clause.subjects or again.subjects)


def contradicts(again: Sequence[Rule], first: Sequence[Rule]) -> bool:
    """Whether a restatement gives the same marks another variation of their rule: a slow thermometer for a strict."""
    return any(
        _family(one) == _family(other) and (one.relation != other.relation or _differ(one, other))
        for one, other in product(again, first)
        if _family(one) and _noun(one) == _noun(other) and not (one.implied or other.implied)
    )


def _noun(rule: Rule) -> tuple[str, str] | None:
    return rule.subject and (rule.subject.noun, rule.subject.colour)


def _family(rule: Rule) -> str:
    named = asks(rule.relation) and not rule.values("STATEMENT")
    entry = lookup(rule.relation, about_marks=rule.subject is not None) if named else None
    return entry.family if entry else ""


def _differ(one: Rule, other: Rule) -> bool:
    """Whether both give amounts, and not the same. A ratio of 1:2 is one of 2."""
    mine, theirs = (
        {max(t.value) if t.symbol == "RATIO" else t.value for t in rule.args if t.symbol in _AMOUNTS}
        for rule in (one, other)
    )
    return bool(mine and theirs) and mine != theirs


def _clauses(tokens: list[Token], context: Context) -> Clause | None:
    """The tokens as few clauses as possible. Each may take its subject from the one before."""
    if not context.topics and any(token.symbol == "UNKNOWN" for token in tokens):
        return None
    hard = [n for n, token in enumerate(tokens) if token.symbol == "semicolon"]
    joints = [n for n in range(len(tokens) - 1, 0, -1) if tokens[n].symbol in JOINTS or tokens[n].text in _RELATIVES]
    joints = joints if len(joints) < _MOST_JOINTS or not context.topics else hard[::-1]

    def clauses_at(start: int, state: _State) -> Iterator[tuple[int, Clause, _State]]:
        context, last, last_start = state
        rest, said = tokens[start:], tokens[last_start:start]
        if last and _speaks_of_totals(last, said) and not any(t.symbol in (*NOUNS, "digit") for t in rest):
            return
        limit, idle = next((n for n in hard if n > start), len(tokens)), None
        ends = sorted((end for end in (len(tokens), *joints) if end > start or not start), key=lambda end: end > limit)
        if last and not last.focus and _stays_with_pairs(said, rest):
            pairs = [Token("ADJACENT", "adjacent"), Token("digit", "digits"), *rest[1:]]
            idle, ends = read_clause(pairs, Context(last.subjects, close=True)), []
        for end in ends:
            span, whole = tokens[start:end], not any(token.symbol.isupper() for token in tokens[end:])
            if (not whole and tokens[end].text in _EXPLAINS and not _only_names(span)) or _is_half_a_subject(
                span, tokens[end:]
            ):
                continue
            cut_short = whole and any(t.symbol == "digit" or t.text == "respectively" for t in tokens[end:])
            clause = None if cut_short else read_clause(span, context)
            if clause is None or (idle and not _asks(clause)) or (last and _leans_on(last, clause, rest)):
                continue
            if is_of_other_marks(said, rest, clause.rules) or (
                last and drops_condition(said, rest, last.rules, clause.rules)
            ):
                continue
            if whole and not _asks(clause) and not clause.focus:
                idle = clause  # A remark's words may have swallowed a rule that stands before it.
            else:
                yield end, clause, _State(context.after(clause), clause, start)
        if final := idle or (last and _gapped(last, rest)):
            yield len(tokens), final, state

    scoped = bool(find(f"^^ =in (=the|=each|=all)* ={ANY_NOUN} =comma", spelled(tokens)))
    found = in_parts(tokens, _State(context._replace(scoped=scoped)), clauses_at)
    return reduce(joined, found[0]) if found else None


class _State(NamedTuple):
    context: Context
    last: Clause | None = None
    last_start: int = 0


def _is_half_a_subject(first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """In "green thermos and blue thermos may ...", the first two words are no rule by name."""
    loud = [token.symbol for token in first if token.symbol.isupper()]
    return len(loud) == 1 and loud[0] in NOUNS and bool(find(f"^^ ={loud[0]} (=MAY|=must|=have|=SUM)", spelled(rest)))


def _speaks_of_totals(clause: Clause, said: Sequence[Token]) -> bool:
    """After "the totals are different", a clause with no subject is about the totals too, and not about digits."""
    of_digits = any(token.symbol in ("digit", "cell") for token in said)
    return not of_digits and any(rule.relation in ("different sums", "same sum") for rule in clause.rules)


def _leans_on(first: Clause, others: Clause, rest: Sequence[Token]) -> bool:
    """What follows a one-off statement may go on about its quantity, unless it names marks or digits of its own.
    What follows a list of types may be about the last, or about all."""
    if any(rule.relation == "one of types" for rule in first.rules) and rest[0].symbol in ("and", "comma"):
        return any(asks(rule.relation) for rule in others.rules)
    return (
        any(rule.relation.endswith("statement") for rule in first.rules)
        and not any(token.symbol in (*NOUNS, "digit", "cell") for token in rest)
        and any(rule.relation not in ("no repeats", "may repeat", HARMLESS) for rule in others.rules)
    )


def _only_names(tokens: Sequence[Token]) -> bool:
    """Whether a clause does no more than name a variant, so that a "where" after it explains the name."""
    loud = [token for token in tokens if token.symbol.isupper()]
    last = loud[-1] if loud else Token("")
    named = last.symbol == "NAME" or (last.symbol in NOUNS and bool(last.value.name))
    spoken = any(token.symbol in ("digit", "cell", "value") for token in tokens)
    return named and not spoken and all(token.symbol in ("NAME", "NORMAL", *NOUNS) for token in loud)


def _stays_with_pairs(first: Sequence[Token], rest: Sequence[Token]) -> bool:
    """After "adjacent digits on a line ...", an "and must not be consecutive" is about those pairs too."""
    before, after = ({token.symbol for token in part} for part in (first, rest))
    own = after & {*NOUNS, "digit", "cell", "value", "ADJACENT", "ANY_ORDER", "GROUP", "MAY"}
    stroke = (
        "ADJACENT" in before
        and "NUMBER ADJACENT" not in spelled(first)
        and before & {"LINE", "THERMO", "ARROW", "CAGE"}
    )
    return bool(
        stroke and not own and rest[0].symbol != "semicolon" and after & {"CONSECUTIVE", "NON_CONSECUTIVE", "SUM"}
    )


def _gapped(first: Clause, rest: Sequence[Token]) -> Clause | None:
    """A clause that leaves out its verb: "green lines differ by 5, and orange lines by 4"."""
    loud = [token for token in rest if token.symbol.isupper()]
    stated = [rule for rule in first.rules if not rule.implied]
    if len(loud) != 2 or len(stated) != 1 or loud[0].symbol not in NOUNS or loud[1].symbol not in _AMOUNTS:
        return None
    subject = loud[0].value
    if [arg.symbol for arg in stated[0].args] != [loud[1].symbol] or any(t.symbol in ("have", "show") for t in rest):
        return None
    alike = stated[0].subject and {stated[0].subject.noun, subject.noun} in ({subject.noun}, {"X", "V"})
    return Clause((stated[0]._replace(subject=subject, args=(loud[1],)),), (subject,)) if alike else None


def _asks(clause: Clause) -> bool:
    return any(rule.relation not in (HARMLESS, "may repeat") for rule in clause.rules)
