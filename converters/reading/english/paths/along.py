"""What holds along the line, as the common phrasings for lines read it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import ABOUT, Rule, Subject, Token
from converters.reading.english.context import Clause, Context
from converters.reading.english.pattern import find, spelled
from converters.reading.english.sentence import read_as_said

_LINE = Context((Subject("LINE"),), close=True)
_OF_THE_LINE = "(OF|ON) (EACH|BOTH)? PATH"
_BESIDE_THE_LINE = (
    "(ADJACENT|TOUCH|INSIDE|OUTSIDE_OF|OFF|WORD|TO|FROM|SIDE OF|(DIGIT|CELL) (THAT BE)? NOT (ON|IN|PART_OF|VISIT BY)"
    "|NOT) PATH"
)
_IN_EACH_BOX = "^ IN (EACH|ONE)? BOX (THAT? (PATH|IT) (VISIT|MOVE THROUGH))? PAUSE?|IN EACH BOX $|IN SAME BOX"
_AT_BORDERS = (
    "^ ((IF|EACH_TIME) (PATH|IT) CROSS|THROUGH) MARKED? (BOX BORDER|BORDER BETWEEN TWO? BOX) PAUSE TWO?"
    "|THROUGH MARKED? BOX BORDER"
)
_NAMES_ONLY = "^ ((EACH|BOTH)? (PATH|IT)? (OBEY|HAVE|ACT|BE)|TREAT PATH AS) BOTH? MARK ((PAUSE|AND)+ MARK)* RULES? $"
_NEIGHBOURS = (Token("ADJACENT", "adjacent"), Token("DIGIT", "digits"), Token("ON", "on"), Token("PATH"))
_ASIDES = ("IF", "MAY", "SEPARATELY", "EACH_TIME", "DEDUCE")
_ITS_DIGITS = "^ (EACH|ALL)? ((DIGIT|CELL) (ON|IN|OF) EACH? (PATH|SEGMENT)|PATH (DIGIT|CELL))"
_JOINED_BY = "ADJACENT? (CELL|DIGIT) (THAT BE)? JOIN BY PATH"


def _common(token: Token) -> str:
    """The token in words that the other grammars know."""
    if token.symbol in ("PATH", "WALKER"):
        return "line"
    return (
        "the"
        if token.symbol == "the" and re.search("entire|whole|valid|correct|resulting|her|his|your", token.text)
        else token.text
    )


def _without(pattern: str, tokens: Sequence[Token]) -> list[Token]:
    span = find(pattern, spelled(tokens)) or range(0)
    return [token for place, token in enumerate(tokens) if place not in span]


def along(span: Sequence[Token], topic: str) -> list[Rule] | None:
    """The clause as a rule of lines, for the drawn line or each of its segments."""
    middle = [n for n, token in enumerate(span) if token.symbol == "MARK" and n and span[n - 1].symbol == "CENTRE"]
    span = [Token("CELL", "cell") if place in middle else token for place, token in enumerate(span)]
    marks = [subject for token in span if token.symbol == "MARK" for subject in token.value]
    symbols = {token.symbol for token in span}
    if any(subject.colour or not subject.name for subject in marks if subject.noun != "THERMO"):
        return None
    if topic not in ("line", "segments") and symbols.isdisjoint(("PATH", "SEGMENT")):
        return None
    if "MAY" in symbols and (none := find("^ NOT TWO ADJACENT", spelled(span))):
        span = [token._replace(text="cannot") if token.symbol == "MAY" else token for token in span[none.stop - 1 :]]
    if joined := find(_JOINED_BY, spelled(span)):
        span = [*span[: joined.start], *_NEIGHBOURS, *span[joined.stop :]]
    if side_by_side := find("ADJACENT PATH (CELL|DIGIT)", spelled(span)):
        span, symbols = (
            [*span[: side_by_side.start], *_NEIGHBOURS, *span[side_by_side.stop :]],
            symbols | {"ORTHOGONAL"},
        )
    span = _without("FROM START TO END $", span)
    named = [token for token in span if token.symbol == "MARK"]
    if named[1:] and find(_NAMES_ONLY, spelled(span)):
        each = [along([name], topic or "line") for name in named]
        return [rule for rules in each for rule in rules or ()] if all(each) else None
    if find(_NAMES_ONLY, spelled(span)) and named[0].value[0].noun == "LINE":
        span, topic = named, topic or "line"
    if find(_BESIDE_THE_LINE, spelled(span)):
        return None
    ways = [("", list(span))] if topic != "segments" or "PATH" in symbols else []
    if "SEGMENT" in symbols or topic == "segments":
        rest = _without(_OF_THE_LINE, span)
        rest = [t for n, t in enumerate(rest) if not (t.symbol == "PATH" and _next_is(rest, n, "SEGMENT"))]
        if not any(token.symbol in ("PATH", "BOX") for token in rest):
            ways.append(("SEGMENT", [t._replace(symbol="PATH") if t.symbol == "SEGMENT" else t for t in rest]))
    for scope, pattern in (("BOX", _IN_EACH_BOX), ("BORDER", _AT_BORDERS)):
        if find(pattern, spelled(span)):
            pair = [Token("ADJACENT", "adjacent")] * (scope == "BORDER" and "ADJACENT" not in symbols)
            ways = [(scope, [*pair, *_without(pattern, span)]), *(way for way in ways if not way[0])]
    for scope, tokens in ways:
        text = " ".join(_common(token) for token in tokens)
        if (clause := read_as_said(text, _LINE) or read_as_said(f"the line {text}", _LINE) or _as_thermo(tokens)) and (
            rules := _on_the_line(clause.rules, scope)
        ):
            if any(rule.relation == "loop each" for rule in rules) and not find(_ITS_DIGITS, spelled(span)):
                return None
            if any(rule.relation.startswith(ABOUT) for rule in rules) and symbols.isdisjoint(_ASIDES):
                return None  # What only describes a printed line is a demand on one that the solver draws.
            return rules + [Rule(f"{ABOUT}no touching")] * ("ORTHOGONAL" in symbols)
    return None


def _next_is(tokens: Sequence[Token], place: int, symbol: str) -> bool:
    return any(token.symbol == symbol for token in tokens[place + 1 : place + 2])


def _as_thermo(tokens: Sequence[Token]) -> Clause | None:
    """ "Acts as a thermometer" names no variant."""
    if not find("^ (EACH|BOTH)? (PATH|IT)? (ACT|BE|FORM) MARK $", spelled(tokens)):
        return None
    subject = tokens[-1].value[0]
    relation = "slow thermo" if subject.name == "slow" else "thermo"
    return Clause((Rule(relation, subject, implied=True),), ()) if subject.noun == "THERMO" else None


def _on_the_line(rules: Sequence[Rule], scope: str) -> list[Rule] | None:
    found = []
    for rule in rules:
        if rule.relation.startswith(ABOUT):
            glossed = "|".join(f"loop {relation}" for relation in rule.relation.removeprefix(ABOUT).split("|"))
            found.append(Rule(ABOUT + glossed.replace("loop region sum", "loop region sum|loop same sum")))
            continue
        if not rule.relation:
            continue
        if not rule.subject or rule.subject.noun not in ("LINE", "THERMO"):
            return None
        relation, scoped = f"loop {rule.relation}", (Token(scope, scope.lower()),) * bool(scope)
        if rule.relation == "box segments":
            relation = "loop segments"
        elif rule.relation == "equal segments":
            relation, scoped = "loop same sum", (Token("SEGMENT", "segment"),)
        elif rule.relation == "may repeat":
            relation = f"{ABOUT}loop|snake"
        elif not lookup(relation, about_marks=False):
            return None
        found.append(rule._replace(relation=relation, subject=None, args=(*scoped, *rule.args)))
    return found
