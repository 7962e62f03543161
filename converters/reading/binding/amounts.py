"""The holes that stand for the arguments of a rule, or for what is written on its mark."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cluegraph.targets import ANY, Among, Except, Fixed, Within, exactly
from converters.reading.binding import spelling
from converters.reading.binding.digit_sets import digit_sets, residues
from converters.reading.binding.draft import Draft
from converters.reading.binding.use import Use, hole
from converters.reading.calls.rule import NotUnderstood, Rule


@hole
def _has(use: Use, *symbols: str) -> bool:
    return bool(use.rule.values(*symbols))


@hole
def _not(use: Use) -> str:
    return "not" if use.rule.values("NOT", "AVOID") else ""


@hole
def _arguments(use: Use) -> int:
    return len(use.rule.args)


@hole
def _target(use: Use) -> str:
    return use.wanted(use.target())


@hole
def _printed(use: Use) -> str:
    return use.wanted(use.printed())


def stated(rule: Rule) -> Fixed:
    if rule.target is None:
        raise NotUnderstood("it needs a number")
    return rule.target


@hole
def _stated(use: Use) -> str:
    return use.wanted(stated(use.rule))


@hole
def _rest(use: Use) -> str:
    """What is stated after a first number."""
    if not use.rule.args or use.rule.args[0].symbol not in ("NUMBER", "TWO"):
        raise NotUnderstood("it needs a length and a sum")
    return use.wanted(stated(use.rule._replace(args=use.rule.args[1:])))


def amount(rule: Rule) -> Fixed:
    """How many of something there are."""
    sizes = rule.values("LENGTH")
    return Within(1) if rule.values("SOME") else exactly(*sizes) if sizes else stated(rule)


@hole
def _count(use: Use) -> str:
    return spelling.wanted(amount(use.rule))


@hole
def _some(use: Use) -> str:
    return spelling.wanted(use.rule.target or Within(1))


def least_stated(rule: Rule) -> int:
    """The least that a rule allows, whether it says "at least 2" or that "fewer than 2" is wrong."""
    for bound in (bounds := rule.values("BOUND")):
        if (bound.most is not None) != ("false" in rule.cues) or len(set(bounds)) > 1:
            raise NotUnderstood("it gives no least number")
        return int(bound.least if bound.most is None else bound.most + 1)
    return next(iter(rule.numbers), 1)


@hole
def _least(use: Use) -> int:
    return least_stated(use.rule)


@hole
def _barred(use: Use) -> int:
    """The length that is barred, whether the rule names that or the longest allowed."""
    longest = [bound.most + 1 for bound in use.rule.values("BOUND") if bound.most and bound.least is None]
    return longest[0] if longest else int(use.fill("$number"))


@hole
def _number(use: Use) -> int:
    if not (number := next(iter(use.rule.numbers), use.entry.usual)):
        raise NotUnderstood("it needs a number")
    return min(number, 10**6)


@hole
def _amount(use: Use) -> int:
    """A number that is measured in values."""
    return int(use.fill("$number")) * use.factor


@hole
def _digit(use: Use) -> int:
    return next(iter(use.rule.numbers), use.draft.board.digits[-1])


def listed_numbers(rule: Rule) -> list[int]:
    return [*rule.numbers, *(number for listed in rule.values("SET", "RANGE") for number in listed)]


@hole
def _numbers(use: Use) -> list[int]:
    return listed_numbers(use.rule)


@hole
def _range(use: Use) -> list[int]:
    return list(next(iter(use.rule.values("RANGE")), use.draft.board.digits))


@hole
def _crusts(use: Use) -> list[int]:
    digits = use.draft.board.digits
    crusts = listed_numbers(use.rule) or [digits[0], digits[-1]]
    if len(set(crusts)) != 2 or len(crusts) != 2:
        raise NotUnderstood("a sandwich has two crusts")
    return crusts


@hole
def _ratio(use: Use) -> str:
    """The arguments of `ratio`."""
    for a, b in use.rule.values("RATIO"):
        return str(max(a, b)) if min(a, b) == 1 else f"{max(a, b)}, {min(a, b)}"
    return str(next((number for number in use.rule.numbers if number > 1), use.entry.usual))


@hole
def _label(use: Use) -> str:
    """The number on a mark that must have one."""
    label = use.label().lstrip("#").rstrip(".") or "".join(map(str, use.rule.numbers[:1]))
    if not label.isdecimal() or not int(label[:9]) or label[9:]:
        raise NotUnderstood(f"one of the {use.feature.group} has no number")
    return use.wanted(exactly(int(label)))


def _digits_on(use: Use, digit: str) -> str:
    label = use.label()
    if not re.fullmatch(r"[0-9\s,?]*", label) or ("numbered" in use.entry and not label.strip("? ")):
        raise NotUnderstood(f'"{label[:20]}" is not a list of digits')
    if spelling.is_drawn(use.draft, use.feature):
        return f"{spelling.variable(use.feature)}.{'digits' if digit == '[0-9]' else 'numbers'}"
    return str(list(map(int, re.findall(digit, label))))


@hole
def _written(use: Use) -> str:
    """The digits that are listed on the mark."""
    return _digits_on(use, "[0-9]{1,9}" if use.draft.board.digits[-1] > 9 else "[0-9]")


@hole
def _spoken(use: Use) -> str:
    if "?" in use.feature.label:
        raise NotUnderstood("a look-and-say clue needs pairs of digits")
    return _digits_on(use, "[0-9]") if use.feature.label.isdecimal() else use.fill("$written")


def sort_of(draft: Draft, rule: Rule) -> Fixed:
    sets = digit_sets(draft, rule)
    if len({own.intersection(draft.board.digits) for own in sets}) > 1:
        raise NotUnderstood("it names several sorts of digit")
    if rule.values("LEVEL", "SMALL", "LARGE", "CENTRE") and sets:
        return Except(Among(sets[0])) if rule.values("NOT") else Among(sets[0])
    if rule.target is None:
        raise NotUnderstood("it needs a sort of digit")
    return rule.target


@hole
def _sort(use: Use) -> str:
    return use.wanted(sort_of(use.draft, use.rule))


@hole
def _undenied(use: Use) -> str:
    return use.wanted(sort_of(use.draft, use.rule._replace(args=tuple(t for t in use.rule.args if t.symbol != "NOT"))))


@hole
def _digits(use: Use) -> list[int]:
    """The digits of the sort."""
    return list(filter(sort_of(use.draft, use.rule).allows, use.draft.board.digits))


def sets_of(draft: Draft, rule: Rule) -> Sequence[frozenset[int]]:
    sets = digit_sets(draft, rule) or [own for n in rule.numbers[:1] if 1 < n < 5 for own in residues(draft, n)]
    if not sets:
        raise NotUnderstood("it needs sets of digits")
    return sets


@hole
def _sets(use: Use) -> str:
    sets = sets_of(use.draft, use.rule)
    if len(sets) < 2 and "steps" in use.entry:
        raise NotUnderstood("it needs sets of digits")
    return ", ".join(str(sorted(own)) for own in sets)


@hole
def _leaps(use: Use, down: str, across: str) -> str:
    if use.draft.says("wrap around"):
        return f"leaps({down}, {across}, wrap=True)"
    return "dominoes" if (down, across) == ("0", "1") else f"leaps({down}, {across})"


@hole
def _apart(use: Use, down: str, across: str) -> str:
    """Cells that are so far apart have different digits, of all or of a sort."""
    pairs = f"$leaps({down}, {across})"
    if use.rule.target is None or use.rule.target is ANY:
        return use.fill(f"all(no_repeats(pair) for pair in {pairs})")
    return use.fill(f"not any(d in a.digits and d in b.digits for d in $digits for a, b in {pairs})")


@hole
def _squares(use: Use) -> str:
    if set(use.rule.values("SIZE")) - {(2, 2)}:
        raise NotUnderstood("it needs squares of 2x2")
    return "wrapped_squares()" if use.draft.says("wrap around") else "squares"
