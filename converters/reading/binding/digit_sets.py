"""The sets of digits that a rule lists or names: 1-3, {1,4,7}, odd, low."""

from __future__ import annotations

from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule

_LEVELS = {"SMALL": "low", "CENTRE": "middle", "LARGE": "high"}


def _levels(rule: Rule) -> list[str]:
    return list(dict.fromkeys(_LEVELS.get(t.symbol, t.value) for t in rule.args if t.symbol in ("LEVEL", *_LEVELS)))


def digit_sets(draft: Draft, rule: Rule) -> list[frozenset[int]]:
    """The sets in order. A name such as "low" only counts where the rule does not list the digits."""
    digits = draft.board.digits
    listed = [frozenset(values) for values in rule.values("SET", "RANGE")]
    sorts = [frozenset(filter(sort.allows, digits)) for sort in rule.values("SORT")]
    levels = _levels(rule)
    if listed:
        if len(set(listed)) < len(levels):
            raise NotUnderstood("it lists the digits of only some of its sets")
        return list(dict.fromkeys(listed + sorts))
    defined = [] if rule.relation == "sets" else draft.says("sets")
    sets = [members for other in defined for members in digit_sets(draft, other)]
    thirds, halves = (cue in rule.cues or bool(rule.values(cue.upper())) for cue in ("entropy", "polarity"))
    if sets and not (levels or sorts or halves or "remainders" in rule.cues):
        return sets
    meant = dict(zip((level for other in defined for level in _levels(other)), sets, strict=False))
    if levels and meant.keys() >= set(levels):
        return [meant[level] for level in levels] + sorts
    if not levels and not sorts and (thirds or halves):
        levels = ["low", "middle", "high"] if thirds else ["low", "high"]
    third, half = len(digits) // 3, len(digits) // 2
    if "middle" in levels:
        if len(digits) % 3:
            raise NotUnderstood("the digits do not fall into thirds")
        named = {"low": digits[:third], "middle": digits[third:-third], "high": digits[-third:]}
    else:
        named = {"low": digits[:half], "high": digits[-half:]}
        if levels:
            draft.assume(f"Low digits are {digits[0]}-{digits[half - 1]}, and high ones {digits[-half]}-{digits[-1]}.")
    return list(dict.fromkeys([frozenset(named[level]) for level in levels] + sorts))


def residues(draft: Draft, divisor: int) -> list[frozenset[int]]:
    return [frozenset(digit for digit in draft.board.digits if digit % divisor == rest) for rest in range(divisor)]
