"""Clues that may be false."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence

from cluegraph.targets import Fixed, Within, exactly
from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, lookup
from converters.reading.binding.spelling import quoted
from converters.reading.binding.views import marks_of
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.result import Note

_COUNTS = ("NUMBER", "ONE", "TWO", "ONCE")
_GROUPED = frozenset(["by type", "by box", "by row", "by column"])
_REASONS = {"CONSECUTIVE": "difference renban", "DIFFER": "difference", "INCREASE": "thermo"}
"""The families of rule that can be false for a reason."""


def _counts(rule: Rule) -> tuple[dict[str, int], int | None]:
    """How many clues are CORRECT or WRONG, and out of how many: "two of the three are true, and one is false"."""
    found: dict[str, int] = {}
    size, numbers = None, []
    for token in rule.args:
        if token.symbol in _COUNTS:
            numbers.append(1 if token.value is None else token.value)
        elif token.symbol in ("CORRECT", "WRONG") and numbers:
            if len(numbers) > 2 or found.setdefault(token.symbol, min(numbers)) != min(numbers):
                raise NotUnderstood("its numbers are not a count of true and false clues")
            size, numbers = max(numbers) if numbers[1:] else size, []
    if numbers:
        raise NotUnderstood("its numbers are not a count of true and false clues")
    return found, size


def _wrong(draft: Draft, rule: Rule, name: str, group: Sequence[Feature]) -> Fixed:
    """How many of a group are false. Every count that a sentence about the same marks gives must agree."""
    stated = [_counts(other) for other in draft.says(rule.relation) if other.subject == rule.subject]
    counts = {(kind, n) for found, _ in stated for kind, n in found.items()}
    sizes = {size for _, size in stated if size is not None}
    sizes |= {sum(n for _, n in counts)} if len(counts) > 1 else set()
    drawn = len(group)
    size = min(sizes, default=max([drawn, *(n for _, n in counts)]))
    options = {n if kind == "CORRECT" else size - n for kind, n in counts}
    if len(sizes) > 1 or len(options) > 1 or (true := min(options, default=0)) not in range(size + 1):
        raise NotUnderstood("its numbers are not a count of true and false clues")
    if size == drawn:
        return exactly(size - true)
    why = f"the rules count {size} of them, and {drawn} {'is' if drawn == 1 else 'are'} drawn"
    cells = tuple(cell for feature in group for cell in feature.cells)
    draft.notes.append(Note("marks", f"the number of {name}", "unread", why, cells, unfinished=True))
    return Within(max(0, drawn - true), size - true) if drawn < size else Within(0, drawn)


def _type(draft: Draft, feature: Feature) -> Hashable:
    """Marks are of one type when the same rules are on them."""
    rules = [unit.rule for unit in draft.units_on(feature) if unit.rule.relation != "no repeats"]
    said = frozenset((r.relation, r.subject if r.sentence else None, tuple(t.value for t in r.args)) for r in rules)
    return feature.kind, said, feature.group if feature.kind == "edge" else ""


def _groups(draft: Draft, rule: Rule, features: Sequence[Feature]) -> list[tuple[str, list[Feature]]]:
    """The marks that are counted together, with a name for each lot."""
    board, groups = draft.board, defaultdict(list)
    houses = [word for word in ("box", "row", "column") if f"by {word}" in rule.cues]
    typed = len(_counts(rule)[0]) > 1 or any("by type" in other.cues for other in draft.says(f"{ABOUT}liars"))
    both = typed and bool(rule.values("CORRECT") and rule.values("WRONG"))
    by_type = "by type" in rule.cues or (rule.subject is None and not houses and both)
    if by_type and "by type" not in rule.cues:
        draft.assume("True and false clues are counted for each type of clue.")
    for feature in features:
        kind = _type(draft, feature) if by_type else None
        for house in houses:
            places = {board.box_of.get(c) if house == "box" else c[house == "column"] for c in feature.cells}
            if len(places) > 1 or (place := places.pop()) is None:
                raise NotUnderstood(f"one of the {feature.group} is not within one {house}")
            groups[kind, f" in {house} {place + 1}"].append(feature)
        if not houses:
            groups[kind, ""].append(feature)
    names = {key: {feature.group for feature in group} for key, group in groups.items()}
    return [((min(names[key]) if len(names[key]) == 1 else "clues") + key[1], group) for key, group in groups.items()]


def _claims(draft: Draft, rule: Rule, feature: Feature) -> list[Unit]:
    """What a mark says that can be false. A ban on repeats stays true where only a cage's number is said to lie."""
    units = [unit for unit in draft.units_on(feature) if unit.truth]
    if any(unit.form not in ("mark", "implied") for unit in units):
        raise NotUnderstood(f"the {feature.group} share one rule, so none can lie alone")
    bans = [unit for unit in units if unit.rule.relation == "no repeats"]
    if feature.kind != "cage":
        return units
    lifted = any(other.subject and other.subject.noun == "CAGE" for other in draft.says("may repeat"))
    if not bans:
        if not lifted:
            draft.assume("A cage is judged by its total alone: digits may repeat in it.")
        return units
    if lifted:
        raise NotUnderstood("it is unclear which cages may repeat a digit")
    if any("totals" in other.cues and other.subject == rule.subject for other in draft.says("liars", "false if")):
        draft.assume("Digits do not repeat even in a cage whose total is false.")
        draft.withdraw(bans)
        draft.state(bans[0].rule, f"unique({spelling.cells(feature.cells)})")
        return [unit for unit in units if unit not in bans]
    draft.assume("A cage with a repeated digit is false.")
    return units


def _adds(unit: Unit) -> bool:
    return "adds" in (lookup(unit.rule.relation, about_marks=True) or ())


def _family(unit: Unit) -> str:
    entry = lookup(unit.rule.relation, about_marks=True)
    return entry.family if entry else unit.rule.relation


def _restated(claims: dict[Feature, list[Unit]]) -> bool:
    """Whether the rules on the marks already say what it means that all are false."""
    denied = {
        any(
            unit.rule.relation == "broken" or (unit.rule.values("NOT") and feature.kind in ("edge", "cell"))
            for unit in units
        )
        for feature, units in claims.items()
    }
    if denied != {True} and any(
        u.rule.relation == "broken" or u.rule.values("NOT") for us in claims.values() for u in us
    ):
        raise NotUnderstood("another rule may already say what the false clues mean")
    return denied == {True}


def _in_reach(draft: Draft, rule: Rule, features: list[Feature]) -> list[Feature]:
    """ "The following clues" are those whose rules come later. "These" may be on either side."""
    if rule.cues.isdisjoint(("following", "these")):
        return features
    later = {other.sentence for other in draft.rules[draft.rules.index(rule) :]}
    after = [f for f in features if any(unit.rule.sentence in later for unit in draft.units_on(f))]
    if "these" in rule.cues and not rule.subject and after and after != features:
        raise NotUnderstood("it may be about only some of the clues")
    return after if "following" in rule.cues and after else features


def _check_claims(rule: Rule, units: Sequence[Unit]) -> None:
    """Refuse the rules of one mark if it is unclear which of them the lie is about."""
    denied = {unit.rule.relation for unit in units if unit.rule.values("NOT")}
    denied |= {own.relation for unit in units for option in unit.rule.values("OPTION") for own in option}
    if any(unit.rule.relation in denied and not unit.rule.values("NOT") for unit in units):
        raise NotUnderstood("one sentence may only say what it is to break the rule of another")
    if "totals" in rule.cues and not all(_adds(unit) or _family(unit) == "no repeats" for unit in units):
        raise NotUnderstood("it is about totals, and some clues say something else")


@does("liars", at="last")
def liars(draft: Draft, rule: Rule) -> None:
    rivals = draft.says("liars")
    if any(other.subject != rule.subject and None in (other.subject, rule.subject) for other in rivals):
        raise NotUnderstood("two rules say which clues lie")
    if rule != max((r for r in rivals if r.subject == rule.subject), key=lambda r: len(r.cues & _GROUPED)):
        return
    counted = any(_counts(other)[0] for other in draft.says(rule.relation))
    if any(other.values("OTHER") for other in rivals) and not any("CORRECT" in _counts(other)[0] for other in rivals):
        raise NotUnderstood("no rule says which clues are true")
    clued = _in_reach(draft, rule, [f for f in marks_of(draft, rule) if any(unit.truth for unit in draft.units_on(f))])
    claims = {feature: units for feature in clued if (units := _claims(draft, rule, feature))}
    if not claims:
        raise NotUnderstood("it finds no clues that could lie")
    for units in claims.values():
        _check_claims(rule, units)
    if not counted and _restated(claims):
        return
    if any(len({_family(unit) for unit in units} - {"no repeats", "least digits"}) > 1 for units in claims.values()):
        draft.assume("A mark with several rules is false if it breaks any of them.")
        if not counted:
            raise NotUnderstood("it does not say whether a mark with two rules must break both")
    if draft.says("all given"):
        raise NotUnderstood("it does not say whether a missing mark can lie")
    for name, group in _groups(draft, rule, list(claims)):
        wrong = spelling.wanted(_wrong(draft, rule, name, group))
        draft.state(rule, f"liars({spelling.marks(draft, group)}, {wrong}, {quoted(f'liars among the {name}')})")


@does("false if", at="grid")
def false_if(draft: Draft, rule: Rule) -> None:
    own = draft.units_on(*marks_of(draft, rule))
    families = {_family(unit) for unit in own}
    reasons = {word for word, kin in _REASONS.items() if families.intersection(kin.split())}
    reasons |= {"SUM" for unit in own if _adds(unit)}
    values = {token.value for unit in own for token in unit.rule.args}
    if own and not all(token.value in values if token.value else token.symbol in reasons for token in rule.args):
        raise NotUnderstood("it makes a clue false for a reason that the clue's rule does not give")
