"""Any rule of lines or cages, said of another list of cells. The common phrasings read it as if of such a mark."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import ABOUT, Rule, Subject, Token
from converters.reading.english.chunks import text_of
from converters.reading.english.clauses import arguments
from converters.reading.english.context import Context
from converters.reading.english.pattern import find, spelled
from converters.reading.english.sentence import read_as_said


class List(NamedTuple):
    pattern: str
    """The words for it, as a tight pattern."""
    instead: str
    place: str
    """What stands before the relation."""
    args: str = ""


_CELLS = "(cell|digit)"
_VISITS = "(that? (TRACK|it) VISIT)?"
_LISTS = (
    List("(TRACK SEGMENT|SEGMENT (of (the|each) TRACK)?)", "line", "loop", "segment"),
    List(f"^^ in (each|the) BOX {_VISITS} comma", "", "loop", "box"),
    List("^^ IF the TRACK CROSS the BOX BORDER comma the TWO? digit", "adjacent digits on the line", "loop", "border"),
    List("^^ joined the marked? (BOX BORDER|BORDER BETWEEN TWO BOX) comma", "", "loop", "border"),
    List(f"ADJACENT? {_CELLS} must? joined by the TRACK", "adjacent digits on the line", "loop"),
    List("TRACK", "line", "loop"),
    List("ADJACENT cell with UNLIKE", "adjacent digits", "each run"),
    List("(each|the)? (GROUP of cell with the OWN|SIDE (SEGMENT|GROUP) of)", "", "each run"),
    List(
        f"(TWO|the)? ORTHOGONAL? ADJACENT (SIDE {_CELLS}|{_CELLS} (of|with) the? OWN)",
        "adjacent digits on a line",
        "neighbours",
    ),
    List(
        "IF TWO (CONNECTED|ORTHOGONAL? ADJACENT) cell be all SIDE comma must? the digit in it",
        "adjacent digits on a line",
        "neighbours",
    ),
    List("^^ SIDE cell? be be?", "the line acts as", "neighbours"),
    List("ZONE", "cage", "area"),
)
_BESIDE = (
    "(ADJACENT|TOUCH|OUTSIDE|to|from|NOT (in|SEGMENT of)) (=the)? =(TRACK|ZONE)|(joined|BETWEEN) (=the)? =ZONE"
    "|(SOME|ONE|TWO|NUMBER|LARGEST|SMALLEST) =ZONE|ZONE =(with|that|of) ~(NUMBER|ONE|TWO|EXTENT)"
)
"""The clause is about the cells near the list, or about only some of the areas."""
_RENAMED = {
    "loop box segments": "loop segments",
    "loop equal segments": "loop same sum",
    "loop may repeat": f"{ABOUT}loop|snake",
    "area same sum": "area sums alike",
    "area different sums": "area sums differ",
    "area extra region": "area every digit",
    "area one to length": "area from one",
}


def of_a_list(tokens: Sequence[Token], drawn: bool) -> tuple[Rule, ...]:
    """Unless a line is `drawn` by the solver, a segment is part of a printed one."""
    tokens = [token._replace(symbol="TRACK") if token.value == "loop" else token for token in tokens]
    if find(_BESIDE, spelled(tokens)):
        return ()
    for listed in (one for one in _LISTS if drawn or one.place != "loop" or not one.args):
        if span := find(listed.pattern, spelled(tokens), tight=True):
            kinds = [
                token for token in tokens[span.start : span.stop] if token.symbol in ("SIDE", "OWN", "UNLIKE", "ZONE")
            ]
            told = [*tokens[: span.start], Token("", listed.instead), *tokens[span.stop :]]
            noun = "cage" if listed.place == "area" else "line"
            own = {"area": "ZONE", "loop": "TRACK"}.get(listed.place)
            told = [Token("", noun) if token.symbol == own else token for token in told]
            if any(token.symbol in ("SIDE", "ZONE", "OWN", "UNLIKE", "BOTH", "TRACK", "ENCLOSE") for token in told):
                continue
            clause = read_as_said(text_of(told), Context((Subject(noun.upper()),), close=True))
            args = arguments(f"{listed.args} {kinds[0].value if kinds else ''}")
            rules = [_moved(rule, listed.place, args) for rule in clause.rules if rule.relation] if clause else []
            if rules and all(rules):
                orthogonal = listed.place == "loop" and "ORTHOGONAL" in spelled(tokens)
                return (*filter(None, rules), *[Rule(f"{ABOUT}no touching")] * orthogonal)
    return ()


def _moved(rule: Rule, place: str, args: tuple[Token, ...]) -> Rule | None:
    """The rule over the list, if there is such a rule."""
    if rule.relation.startswith(ABOUT):
        return Rule(ABOUT + "|".join(f"{place} {name}" for name in rule.relation.removeprefix(ABOUT).split("|")))
    relation = _RENAMED.get(f"{place} {rule.relation}", f"{place} {rule.relation}")
    relation = "area total" if relation == "area sum" and not rule.args else relation
    args = {"equal segments": arguments("segment"), "region sum": ()}.get(rule.relation, args)
    subject = rule.subject._replace(name="") if rule.subject and place == "each run" else None
    stray = (
        not rule.subject or rule.subject.noun not in ("LINE", "THERMO", "CAGE") or (rule.subject.colour and not subject)
    )
    known = relation.startswith(ABOUT) or lookup(relation, about_marks=bool(subject))
    return rule._replace(relation=relation, subject=subject, args=(*args, *rule.args)) if known and not stray else None
