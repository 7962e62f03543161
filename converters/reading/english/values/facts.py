"""The facts that a sentence can state about special cells, in any number and order. No word may be left over."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cluegraph.targets import Within
from converters.reading.calls.rule import Rule, Subject, Token
from converters.reading.calls.worth import OWN, Worth
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.values.formula import formula
from converters.reading.english.values.joins import BOX_NUMBERS, with_cells, with_houses

_SPENT = Token("_")
_ONE, _AT_MOST_ONE = Token("ONE", "one", 1), Token("BOUND", "at most 1", Within(None, 1))
_DIFFERENT, _ONCE = Token("DIFFERENT", "different"), Token("ONCE", "once")
_CUES = frozenset(["value", "WORTH", "COUNT"])
_LINKS = _CUES | {"SAME", "SCOPE", "MAY", "to", "cell", "digit", "comma"}
"""What may stand between some cells and their formula, beside other quiet words."""
_AFTER = ("SCOPE", "REGARDLESS", "EXCEPT")
_MORE = "(BOUND|TWICE)"
_AMOUNT = "(ONE|TWO|BOUND|SOME)"


class Fact(NamedTuple):
    """A pattern, and the rule that it gives for the kinds of cell nearest to it. With no relation it asks nothing."""

    pattern: str
    relation: str = ""
    args: tuple[Token, ...] = ()


FACTS = [
    Fact("NOT MAY? VISIT? (SAME|SHARE|OVERLAP) cell|NOT OVERLAP OTHER? kind?|kind be DIFFERENT cell", "apart"),
    Fact("NOT MAY? BOTH kind|cell MAY? (ONLY ONE|NOT BOUND) THEY? (ROLE|TYPE|kind)|NOT kind be kind", "apart"),
    Fact(f"NOT TWO? MAY? (SHARE|REPEAT|{_MORE})? HOUSES MAY? (OTHER|{_MORE})?", "at most"),
    Fact("(ONE|TWO|BOUND|ONCE) HOUSES|HOUSES comma? (ONE|TWO|BOUND)", "modifiers"),
    Fact("HOUSES comma? a =kind|a =kind HOUSES|(ONE|TWO) kind comma HOUSES", "modifiers"),
    Fact("ONE DIGIT (comma? DEDUCE SOLVER? comma)? be SPECIAL? kind", "secret digit"),
    Fact("NOT TWO MAY (SAME|SHARE)+ DIGIT|kind be DIFFERENT $", "modifiers", (_DIFFERENT,)),
    Fact("VALUE MAY DIFFERENT SCOPE?|DIGIT MAY REPEAT|MAY (DIFFERENT|SAME|REPEAT) DIGIT"),
    Fact(
        f"NOT TWO? MAY? (SAME|SHARE|REPEAT)+ DIGIT|NOT DIGIT MAY? (REPEAT|{_MORE})|DIGIT NOT (REPEAT|{_MORE})"
        "|(DIFFERENT|NO_REPEATS) GROUP? DIGIT DIGIT?|DIGIT NUMBER? DIFFERENT"
        "|SAME DIGIT NOT TWICE|NOT REPEAT|NO_REPEATS|each DIGIT BOUND",
        "modifiers",
        (_DIFFERENT,),
    ),
    Fact("(ONE|ONCE) DIGIT|DIGIT (ONE|ONCE) ONCE?|(each|all) DIGIT|DIGIT each|(have|be) DIGIT", "modifiers", (_ONCE,)),
    Fact(
        "NOT TWO? MAY? ((TOUCH|ADJACENT) OTHER? comma? NOT? SORT? (OR? (ORTHOGONAL|DIAGONALLY))+"
        "|(OR? (ORTHOGONAL|DIAGONALLY))+ (TOUCH|ADJACENT) OTHER?)",
        "modifiers apart",
    ),
    Fact("NUMBER (SPECIAL|DIFFERENT)? (kind|cell)", "modifiers"),
    Fact("kind MAY (comma INCLUDING)? (SCOPE MARK?|WHO)|GIVEN DIGIT MAY kind"),
    Fact("MARK MAY (BOUND|MULTIPLE|SOME|ANY NUMBER_OF) kind (comma (INCLUDING|OR) NOT)?"),
    Fact("GIVEN DIGIT NOT kind|NOT GIVEN DIGIT kind", "modifiers on", (Token("GIVEN", "given"),)),
    Fact("(kind|THEY) NOT SCOPE|NOT kind MAY? SCOPE|(kind|THEY) NOT? (be|have) (SCOPE|in WHO)", "modifiers on"),
    Fact(f"{_AMOUNT} SCOPE|a =kind SCOPE|each MARK have {_AMOUNT}? kind|MARK NOT kind", "modifiers on"),
    Fact("((cell|DIGIT) =SCOPE|WHO|MARK) (be|show) kind", "modifier cells"),
    Fact("AFFECT VALUE? (all|each) OTHER? (RULES|CLUE) TYPE? ((EXCEPT|ADJACENT) NORMAL? SUDOKU RULES?)?"),
    Fact("ONLY? AFFECT ONLY? VALUE? (SCOPE|MARK (SUM|CLUE)?)", "values for"),
    Fact(
        "VALUE? DIGIT (comma NOT VALUE comma)? be have SCOPE"
        "|MARK (RULES|CLUE)? have DIGIT comma? (NOT|REGARDLESS) VALUE",
        "digits for",
    ),
    Fact("SAME RULES APPLY? kind", "same"),
    Fact("NORMAL kind RULES APPLY?", "usual"),
    Fact("DIGIT =in (a|the|each)? (=NUMBER|=_)? =kind"),
]
"""Tried in order. No joint such as a comma may stand between two symbols, unless the pattern names it."""
_NOTES = (
    "(EXCEPT|ADJACENT) NORMAL? SUDOKU RULES?|PURPOSE GRID|REGARDLESS (VALUE|DIGIT|ADDED)+|IF (kind|THEY|WHO)|OTHERWISE"
)
_SPARE = frozenset(["THEY", "GRID", "DEDUCE", "LOCATE", "SOLVER", "POSITION", "SPECIAL", "ANY", "APPLY", "INCLUDING"])


class Said(NamedTuple):
    rules: list[Rule]
    topic: Token | None
    """The cells last spoken of."""


@cache
def _unbroken(pattern: str) -> str:
    return re.sub(r"(?<![=\w])(?=\w)", "~", pattern)


def _named(kinds: Sequence[str]) -> tuple[Token, ...]:
    return tuple(Token("MODIFIER", kind, kind) for kind in kinds)


def _clause(tokens: Sequence[Token], at: int) -> range:
    start = max((n + 1 for n in range(at) if tokens[n].symbol in JOINTS), default=0)
    return range(start, next((n for n in range(at, len(tokens)) if tokens[n].symbol in JOINTS), len(tokens)))


def _holder(tokens: Sequence[Token], end: int, topic: Token | None) -> tuple[Token, int] | None:
    """The cells last named before `end`, and where: by kind, by marks, or by a word that stands for the topic."""
    for n in reversed(range(end)):
        token = tokens[n]
        if token.symbol in ("kind", "WHO"):
            return token, n
        if topic and (token.symbol == "THEY" or (token.symbol in ("it", "its") and not _holder(tokens, n, None))):
            return topic, n
    placed = (n for n in range(1, end) if tokens[n].symbol == "SCOPE" and tokens[n - 1].symbol in ("cell", "digit"))
    return next(((tokens[n], n) for n in placed), None)


def _is_a_value(worth: Worth, who: Token, words: set[str]) -> bool:
    """Whether the words make the formula a value. Without them it may be a rule on the digit."""
    relative = bool(worth.times or re.search(r"(?<![(\[])\bc\b(?![.,])|\(c\) \*", worth.rest))
    if who.symbol == "kind":
        return worth != OWN and (relative or bool(words & {*_CUES, "WILD", "COPY"}))
    if who.symbol == "SCOPE":
        paired = any(not isinstance(mark, Subject) or mark.noun in ("DOT", "X", "V", "SIGN") for mark in who.value)
        sure = "WORTH" in words or (relative and bool(words & {"COUNT", "its", "doubled", "halved", "negated"}))
        return sure and worth != OWN and bool(who.value) and not paired and (relative or "ONE" not in words)
    return bool(relative or words & {"WORTH", "WILD", "value"})


def _spans(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, int]]:
    """Where a formula could be, if its verb starts at `start`: the longest first."""
    first = start
    while first < len(tokens) and (tokens[first].symbol in _LINKS or tokens[first].symbol.islower()):
        if tokens[first].symbol in ("and", "kind", "dash", "_", "than"):
            break
        first += 1
    stop = next((n for n in range(first, len(tokens)) if tokens[n].symbol in _AFTER), len(tokens))
    openings = [first, *(n for n in reversed(range(start, first)) if tokens[n].symbol in ("digit", "value"))]
    for end in range(stop, start, -1):
        if end == stop or tokens[end].symbol in JOINTS:
            yield from ((opening, end) for opening in openings if opening < end)


def _take_formulas(tokens: list[Token], topic: Token | None) -> tuple[list[Rule], Token | None]:
    """Each formula with the cells that it is for. Its tokens are spent, and so are those of its scope."""
    found: list[tuple[Token, Token]] = []
    for start in range(1, len(tokens)):
        holder = _holder(tokens, start, topic)
        if found and not holder and tokens[start - 1].symbol in JOINTS:
            holder = found[-1][0], start - 2
        if not holder or not (holder[1] == start - 1 or tokens[start - 1].symbol in JOINTS):
            continue
        who, place = holder
        lead = range(_clause(tokens, place).start, place) if place == start - 1 else range(0)
        for opening, end in _spans(tokens, start):
            worth = formula(tokens[opening:end], who.value if who.symbol == "kind" else ())
            said = [tokens[n] for n in (*lead, *range(start, end))]
            words = {t.symbol for t in said} | {t.text for t in said if t.symbol == "FOLD"}
            again = found and found[-1][1].value == worth
            of_other = spelled(tokens[end - 2 : end + 1]) in ("the digit SCOPE ", "the value SCOPE ")
            if of_other and tokens[end].text.startswith(("in the", "on the", "in a", "on a", "in its", "at")):
                continue
            if (
                worth
                and (again or _is_a_value(worth, who, words))
                and ("MAY" not in words or worth.rest.startswith("$wild"))
            ):
                found.append((who, Token("FORMULA", " ".join(t.text for t in tokens[opening:end]), worth)))
                spent = [n for n in range(start, end) if tokens[n].symbol != "SCOPE"]
                spent += [n for n in lead if tokens[n].symbol in ("value", "digit")]
                for n in (*spent, *([place] if tokens[place] is who and who.symbol != "kind" else ())):
                    tokens[n] = _SPENT
                topic = who
                break
    rules = [_worth(who, worth) for who, worth in found]
    for n, token in enumerate(tokens):
        if found and token.symbol == "SCOPE":
            rules.append(_scoped(token))
            tokens[n] = _SPENT
    return [rule for some in rules for rule in some], topic


def _worth(who: Token, worth: Token) -> list[Rule]:
    if who.symbol == "SCOPE":
        return [Rule("worth", marks, (Token("ITSELF", "themselves"), worth)) for marks in who.value]
    if who.symbol == "kind":
        return [Rule("worth", None, (*_named([kind] if kind else []), worth)) for kind in who.value or [""]]
    return [Rule("worth", None, (*who.value, worth))]


def _scoped(scope: Token) -> list[Rule]:
    return [Rule("values for", m) if isinstance(m, Subject) else Rule("values for", None, (m,)) for m in scope.value]


def _kinds_at(tokens: Sequence[Token], span: range, topic: Token | None) -> tuple[str, ...] | None:
    """The kinds that a fact is about: those named in its clause, or else before it, or else after it."""
    own = [*range(_clause(tokens, span.start).start, _clause(tokens, span.stop - 1).stop)]
    for n in (*own, *reversed(range(span.start)), *range(span.stop, len(tokens))):
        token = tokens[n]
        if token.symbol == "THEY":
            token = next((t for t in reversed(tokens[:n]) if t.symbol == "kind"), topic or token)
        if token.symbol == "kind":
            kinds: tuple[str, ...] = token.value
            return kinds
    return None


def _rules(fact: Fact, run: Sequence[Token], kinds: tuple[str, ...]) -> list[Rule] | None:
    """What a fact asks, given the tokens that it matched; or nothing if they do not say it after all."""
    symbols = {token.symbol for token in run}
    amounts = [_ONE if t.symbol == "ONCE" else t for t in run if t.symbol in ("NUMBER", "ONE", "TWO", "ONCE", "BOUND")]
    details = tuple(detail for token in run if token.symbol in ("HOUSES", "DIGIT") for detail in token.value)
    places = [mark for token in run if token.symbol in ("SCOPE", "MARK") for mark in token.value]
    chosen = tuple(detail for token in run if token.symbol == "WHO" for detail in token.value)
    bounds = {token.value for token in run if token.symbol == "BOUND"}
    banning = fact.relation in ("apart", "at most") or fact.args == (_DIFFERENT,)
    if banning and bounds - {Within(2) if "NOT" in symbols else Within(None, 1)}:
        return None
    named = _named(kinds)
    match fact.relation:
        case "":
            return []
        case "apart":
            return [Rule("about modifiers")]
        case "at most":
            shared = symbols & {"SHARE", "REPEAT", "OTHER", "BOUND", "TWICE"} or "same" in run[-1].text
            return [Rule("modifiers", None, (*named, _AT_MOST_ONE, *details))] if shared else None
        case "usual" | "same":
            return [Rule("modifiers", None, (*named, Token("SAME" if "SAME" in symbols else "NORMAL", fact.relation)))]
        case "modifiers" if fact.args:
            bare = not details and not amounts and not symbols & {"each", "all"} and fact.args == (_ONCE,)
            return None if bare else [Rule("modifiers", None, (*named, *fact.args, *details))]
        case "modifiers":
            return [Rule("modifiers", None, (*named, *(amounts or [_ONE]), *details))]
        case "values for" | "digits for":
            scopes = [token for token in run if token.symbol in ("SCOPE", "MARK")]
            return [rule._replace(relation=fact.relation) for token in scopes for rule in _scoped(token)]
        case "modifiers on" if fact.args:
            return [Rule(fact.relation, None, (*named, *fact.args, Token("NUMBER", "0", 0)))]
        case "modifiers on" | "modifier cells":
            each = "each" in symbols or any(
                t.symbol == "SCOPE" and ("each" in t.text or "every" in t.text) for t in run
            )
            amounts += [Token("SOME", "some")] * (each and not amounts)
            if not (chosen or places) or not all(isinstance(place, Subject) for place in places):
                return None
            if "NOT" in symbols:
                amounts = [Token("NUMBER", "0", 0)]
            elif amounts and not each:
                return None
            return [Rule(fact.relation, place, (*named, *amounts, *chosen)) for place in places or [None]]
    ways = tuple(token for token in run if token.symbol in ("ORTHOGONAL", "DIAGONALLY", "SORT"))
    return [Rule(fact.relation, None, (*named, *details, *ways))]


_DIGITS_ONLY = "(digit comma? ((NOT|REGARDLESS) value)?|kind WORTH digit)"
_NOTES_ON_ALL = {
    "^ (all|each) OTHER? (CLUE|RULES)+ (BELOW|ABOVE)? (AFFECT|have) value (comma? (NOT|REGARDLESS) digit)? $": "all",
    f"^ PURPOSE? NORMAL? SUDOKU RULES? AFFECT? ONLY? {_DIGITS_ONLY} $": "",
    "^ OTHERWISE (cell)? value SAME? digit $|^ (value MAY|MAY value) (BOUND|FOLD|OR|DECIMAL)+ $": "",
    f"^ {BOX_NUMBERS} $": "",
    "^ (kind|FOLD) NOT AFFECT NORMAL? SUDOKU RULES? $": "",
    f"^ PURPOSE? CHECK ONLY? {_DIGITS_ONLY} $|^ value MAY REPEAT ((ROW|COLUMN|BOX) OR?)+ $": "",
}
"""Whole sentences on what reads values, with the argument of the rule `values for` if they give one."""


def read_note(tokens: list[Token]) -> list[Rule] | None:
    """A sentence on values in general, in a text that has special cells."""
    line = spelled([Token("kind") if token.symbol == "MODIFIER" else token for token in tokens])
    for pattern, scope in _NOTES_ON_ALL.items():
        if find(pattern, line):
            return [Rule("values for", None, (Token("CLUE", "clues"),)) if scope else Rule("about modifiers|worth")]
    return None


def read_facts(tokens: list[Token], topic: Token | None, heads_a_formula: bool = False) -> Said | None:
    """`topic` is what "they" would be. Above a formula, a heading such as "For arrows" gives its scope."""
    tokens = with_cells([token for token in tokens if token.symbol not in ("must", "marked")])
    if heads_a_formula and [token.symbol for token in tokens if token.symbol != "colon"] == ["SCOPE"]:
        return Said(_scoped(tokens[0]) or [Rule("about modifiers|worth")], topic)
    rules, topic = _take_formulas(tokens, topic)
    valued = bool(rules)
    tokens = [Token("MARK", t.text, (t.value,)) if isinstance(t.value, Subject) else t for t in with_houses(tokens)]
    whole = list(tokens)
    while valued and (span := find(_NOTES, spelled(tokens))):
        tokens[span.start : span.stop] = [t if t.symbol == "kind" else _SPENT for t in tokens[span.start : span.stop]]
    for fact in FACTS:
        start = 0
        while span := find(_unbroken(fact.pattern), spelled(tokens), start=len(spelled(tokens[:start]))):
            kinds, start = _kinds_at(whole, span, topic), span.start + 1
            kinds = () if fact.relation == "digits for" or (topic and not fact.relation) else kinds
            if kinds is not None and (made := _rules(fact, tokens[span.start : span.stop], kinds)) is not None:
                rules += made or [Rule("about modifiers|worth")]
                tokens = [_SPENT if n in span and t.symbol.isupper() else t for n, t in enumerate(tokens)]
    left = {token.symbol for token in tokens if token.symbol.isupper()}
    named = [token for token in whole if token.symbol == "kind"]
    placing = all(rule.relation in ("modifiers", "about modifiers|worth") for rule in rules)
    vague = {"SOME", "ONLY"} if placing else {"ONLY"} if valued else set()
    if left - _SPARE - vague or not (rules or (named and left & {"DEDUCE", "LOCATE", "SOME"})):
        return None
    stays = valued or any(token.symbol == "THEY" for token in whole)
    return Said(rules or [Rule("about modifiers|worth")], topic if stays or not named else named[0])
