"""Have the common phrasings read a clause as if it were said of a line."""

from __future__ import annotations

from converters.reading.calls.areas import NEIGHBOUR_RULES, RUN_RULES
from converters.reading.calls.rule import HARMLESS, Rule, Subject, Token
from converters.reading.english.areas.about import TOPICS
from converters.reading.english.chunks import text_of
from converters.reading.english.clauses import arguments
from converters.reading.english.context import Context
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.sentence import read_as_said


def as_line(tokens: list[Token], context: Context, subjects: tuple[Subject, ...], cells: Token | None) -> list[Rule]:
    """A rule that is said of neighbours in an area, or of a line's runs of one colour, as it would be of a line."""
    if sum(token.symbol in JOINTS for token in tokens[1:]) > 4:
        return []
    kinds = [token for token in tokens if token.symbol in (*TOPICS, "OTHER_SIDE")]
    on_line = bool(subjects) and subjects[0].noun == "LINE" and len({token.value for token in kinds}) == 1
    if (on_line and find("^ (SIDE|ZONE) ~be ~LINE", spelled(tokens))) or (not on_line and (not cells or subjects)):
        return []
    about = kinds[0] if on_line else cells
    assert about
    if "loop" in about.value or (about.symbol == "ANY_SIDE" and not on_line):
        return []
    line = [] if on_line else [Token("LINE", "on a line")]
    told = [t for token in tokens for t in (line if token in kinds else [token])] if kinds else [*line, *tokens]
    dropped = ("RUN", "IF", "AREA") if on_line else ("ORTHOGONAL", "IF")
    told = [token for token in told if token.text not in ("both", "then")]
    told = [
        Token("", "adjacent") if t.symbol in ("CONNECTED", "SHARE_EDGE") else t for t in told if t.symbol not in dropped
    ]
    clause = read_as_said(text_of(told), Context(context.subjects, context.close) if on_line else Context())
    rules = [rule for rule in clause.rules if rule.relation != HARMLESS] if clause else []
    if about.symbol == "ZONE" and not on_line and {rule.relation for rule in rules} == {"renban"}:
        return [Rule("area renban", None, arguments(about.value), rules[0].words)]
    prefix, known = ("each run", RUN_RULES) if on_line else ("neighbours", NEIGHBOUR_RULES)
    if not all(rule.relation in known and rule.subject and rule.subject.noun == "LINE" for rule in rules):
        return []
    if not on_line and any(rule.subject and rule.subject.colour for rule in rules):
        return []
    return [
        rule._replace(
            relation=f"{prefix} {rule.relation}",
            subject=rule.subject._replace(name="") if on_line and rule.subject else None,
            args=(*arguments(about.value), *rule.args),
        )
        for rule in rules
    ]
