"""How one use of a rule sees its cells: what it makes of empty ones, and whether it reads digits or values."""

from __future__ import annotations

from math import lcm
from typing import TYPE_CHECKING

from cluegraph.clues.base import Blank
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature

if TYPE_CHECKING:
    from converters.reading.binding.use import Use

MEANINGS: dict[str, Blank] = {"skip empty": "skip", "empty is 0": "zero", "no empty": "fail"}
VALUING = ("worth", "modifiers", "modifier cells", "secret digit")
_SAID = {"skip": "skip empty cells", "fail": "need a digit in every cell", "zero": "count an empty cell as 0"}


def marks_of(draft: Draft, rule: Rule) -> list[Feature]:
    """The marks that a rule about other rules names."""
    if rule.subject is None:
        return draft.features
    named = ("named" in rule.cues and "these" not in rule.cues) or rule.relation in ("values for", "digits for")
    kinds = {feature.kind for feature in draft.features}
    return select(draft, rule.subject._replace(every=rule.subject.every or named), kinds)


def names(draft: Draft, rule: Rule, feature: Feature) -> bool:
    """Whether a rule is about a mark, or about one that is like it but not drawn."""
    return any(one is feature or one in feature.part_of for one in marks_of(draft, rule))


def _what(use: Use) -> str:
    return f"The {use.feature.group}" if use.feature.kind != "grid" else "The rules on the whole grid"


def blank_mode(use: Use, usual: Blank) -> Blank:
    """What the rules on its own marks state, else the general rule, else the usual meaning."""
    draft, rules = use.draft, [(rule, _reach(use, rule)) for rule in use.draft.says(*MEANINGS)]
    own = [rule for rule, reach in rules if reach == "own"]
    general = [rule for rule, reach in rules if reach == "all"]
    if any(len({rule.relation for rule in stated}) > 1 for stated in (own, general)):
        raise NotUnderstood("the rules disagree about what an empty cell means to a clue")
    if stated := own or [rule for rule in general if _is_reached(use, rule, usual)]:
        return MEANINGS[stated[0].relation]
    if "if filled" not in use.rule.cues and not any(names(draft, r, use.feature) for r in draft.says("may be empty")):
        draft.assume(f"{_what(use)} {_SAID[usual]}.")
    elif usual == "fail":
        raise NotUnderstood(f"nothing says what an empty cell means to the {use.feature.group}")
    return usual


def _reach(use: Use, rule: Rule) -> str:
    """A rule that names no marks is about those of its paragraph, if other paragraphs have marks of their own.

    "These clues are false if a cell is empty" is about the sentence before it."""
    draft = use.draft
    if rule.subject:
        return "own" * names(draft, rule, use.feature)
    marked = [other for other in draft.rules if other.subject and other.relation not in (*MEANINGS, "may be empty")]
    marked = [other for other in marked if not other.relation.startswith((ABOUT, "may repeat", "liars", "false if"))]
    near = [other for other in marked if other.paragraph == rule.paragraph]
    general = "every clue" in rule.cues
    general |= any(other.paragraph == rule.paragraph for other in draft.says("placed boxes"))
    if rule.relation == "no empty" and near and "every" not in rule.cues:
        before = [other.sentence for other in draft.rules[: draft.rules.index(rule)] if other.subject]
        near = [other for other in near if other.sentence in before[-1:]] or near
    elif general or len(near) in (0, len(marked)):
        return "all"
    return "own" * any(other.sentence == use.rule.sentence or names(draft, other, use.feature) for other in near)


def _is_reached(use: Use, rule: Rule, usual: Blank) -> bool:
    """Whether a rule about all clues is about this one. A value of 0 is nothing to a clue that speaks of digits."""
    if (rule.relation == "skip empty" and usual == "fail") or (rule.relation == "no empty" and not use.rule.subject):
        return False
    valued = "values" in rule.cues and any("values" in o.cues for o in use.draft.rules if o.relation not in MEANINGS)
    return not (valued and "digits" in use.rule.cues and "values" not in use.rule.cues)


def is_of_values(rule: Rule) -> bool:
    return "values" in rule.cues and "digits" not in rule.cues


def parts_of(draft: Draft) -> int:
    """In how many parts of a whole the values are counted."""
    halves = any("halver" in rule.values("MODIFIER") for rule in draft.says(*VALUING))
    halves |= any(rule.values("AVERAGE") for rule in draft.says("s-cell value"))
    worths = (worth for rule in draft.says("worth") for worth in rule.values("FORMULA"))
    return lcm(1 + halves, *(worth.parts for worth in worths))


def reads_digits(use: Use) -> bool:
    """Clues read values, but for those outside a stated scope, and those that say "digit" where others say "value"."""
    draft, rule = use.draft, use.rule
    if not draft.says(*VALUING) or "digits" in use.entry:
        return False
    scopes = [o for o in draft.says("worth", "values for") if o.subject and not o.values("ITSELF")]
    everywhere = any(other.values("CLUE") for other in draft.says("values for"))
    named, bare = "values" in rule.cues, "digits" in rule.cues
    two_parts = use.feature.kind == "arrow" or "pieces" in use.entry
    mixed = "digits too" in rule.cues or (bare and two_parts and not scopes and not everywhere)
    if any(names(draft, other, use.feature) for other in draft.says("digits for")):
        valued = False
    elif scopes:
        valued = any(names(draft, other, use.feature) for other in scopes) or (named and not bare)
    else:
        clued = (o for o in draft.rules if o.subject and not o.relation.startswith((ABOUT, *VALUING, "values for")))
        contrast = not everywhere and any("values" in other.cues for other in clued)
        holding = "holding" in use.entry and not (rule.relation == "each" and use.feature.cells[1:])
        valued = named or not bare or not (contrast or holding)
    if valued and not named and "adds" not in use.entry and any(r.values("SUM") for r in draft.says("values for")):
        raise NotUnderstood("the rules give values for sums, and do not say what the other clues read")
    if (valued and named and mixed) or "digits and values" in rule.cues:
        raise NotUnderstood("it does not say which digits and which values it reads")
    if not named and not scopes:
        draft.assume(f"{_what(use)} read {'values' if valued else 'bare digits'}.")
    return not valued


def check_s_cells(use: Use) -> None:
    """Refuse a clue unless the rules, or else custom, settle what it makes of an S-cell."""
    draft, stated = use.draft, use.draft.says("s-cell value")
    scopes = [rule for rule in stated if "named" in rule.cues]
    named = "values" in use.rule.cues and (not scopes or len(scopes) < len(stated))
    named |= any(names(draft, rule, use.feature) for rule in scopes)
    if "adds" in use.entry and use.feature.bulb < 2 and use.entry.base not in ("x-sum", "neighbour sum", "xv"):
        if not stated:
            draft.assume("An S-cell adds all its digits to a sum.")
        contrast = "digits" in use.rule.cues and any(rule.subject and is_of_values(rule) for rule in draft.rules)
        general = len(scopes) < len(stated) and (not contrast or any(rule.values("RULES", "CLUE") for rule in stated))
        clear = named or general or all(rule.values("SUM") for rule in stated)
    else:
        general = any(rule.values("RULES", "CLUE") for rule in stated)
        clear = bool(stated) and (named or general) and use.feature.bulb < 2 and not use.entry.valued
    if not clear:
        raise NotUnderstood(f"no rule says how S-cells and {_what(use).lower()} go together")
