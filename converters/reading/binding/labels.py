"""What the writing on a mark asks of a number."""

from __future__ import annotations

import re
from itertools import product
from math import ceil, floor

from cluegraph.geometry import cell_name
from cluegraph.graph import Unknown
from cluegraph.targets import (
    ANY,
    EVEN,
    ODD,
    Among,
    Beside,
    Except,
    Family,
    Fixed,
    Halves,
    Spelled,
    Target,
    Within,
    exactly,
)
from converters.reading.binding.draft import Draft
from converters.reading.binding.spelling import numbers, wanted
from converters.reading.binding.views import VALUING, marks_of
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_SORTS: dict[str, Target] = {"odd": ODD, "even": EVEN, "prime": Family("prime")}
_ANY = wanted(ANY)
_LISTED = re.compile(r"[0-9]{1,9}([/,|][0-9]{1,9})+")
_BOUND = re.compile(r"(<=|>=|[<>≤≥])(\d{1,9})")


def printed_target(draft: Draft, feature: Feature) -> Target:
    """What a mark's number asks, under the rules on such numbers."""
    draft.labels_read.add(feature)
    draft.numbers_read.add(feature)
    if feature.beside in draft.board.margin:
        return Spelled((margin_name(draft, feature),))
    if feature.label == "?" and any(feature in marks_of(draft, rule) for rule in draft.says("same number")):
        return Spelled((shared_unknown(draft, "?", feature, any_total(draft)),))
    return moved_target(label_target(draft, feature.label), gap_of(draft, feature))


def moved_target(target: Target, gap: int) -> Target:
    """A clue that states no single number stays as it is."""
    return Beside(target, gap) if gap and (isinstance(target, Among) or not isinstance(target, Fixed)) else target


def margin_name(draft: Draft, clue: Feature) -> str:
    first = next((f for f in draft.features if f.kind in ("outside", "slant") and f.beside == clue.beside), clue)
    return first.place or cell_name(first.beside or first.cells[0])


def gap_of(draft: Draft, feature: Feature) -> int:
    """By how much the mark's number is off."""
    rules = draft.says("off by")
    rules = [rule for rule in rules if not rule.implied] or rules
    own = (rule for rule in rules if (feature.kind == "word" and _is_shaded(rule)) or feature in marks_of(draft, rule))
    gaps = {gap for rule in own for gap in rule.numbers or [1]}
    if len(gaps) > 1 or 0 in gaps:
        raise NotUnderstood("the rules must say by how much the numbers are off")
    return min(gaps, default=0)


def _is_shaded(rule: Rule) -> bool:
    return rule.subject is not None and rule.subject.noun == "SHADED"


def shared_unknown(draft: Draft, name: str, feature: Feature, domain: tuple[int, ...]) -> str:
    """Declare the unknown of a group of marks. It has the plain name if no other group has that."""
    first = next((f for f, own in draft.sharing if own == name), feature)
    draft.sharing.append((feature, name))
    name = name if first.group == feature.group else f"{name} of the {feature.group}"
    draft.unknowns.setdefault(name, Unknown(name, domain))
    return name


def label_target(draft: Draft, label: str) -> Target:
    """No label asks nothing."""
    label = "".join(label.split()).replace("−", "-")
    if not label:
        return ANY
    if re.fullmatch(r"-?[0-9]{1,12}", label):
        return exactly(int(label))
    if (half := re.fullmatch(r"([0-9]{1,3})(?:½|1/2|\.5)", label)) and draft.says("worth", "modifiers"):
        return Halves(2 * int(half[1]) + 1)
    if bound := _BOUND.fullmatch(label):
        strict, number = bound[1] in "<>", int(bound[2])
        return Within(None, number - strict) if bound[1][0] in "<≤" else Within(number + strict)
    if label.lower() in _SORTS:
        return _SORTS[label.lower()]
    if label in ("O", "E") and re.search(r"\bparity\b", draft.document.rules, re.I) and not draft.says("letters"):
        draft.assume("A clue of O or E stands for an odd or an even number.")
        return ODD if label == "O" else EVEN
    if re.fullmatch(r"(≠|!=)[0-9]{1,9}", label):
        return Except(exactly(int(label.lstrip("≠!="))))
    if re.fullmatch(r"[0-9]{1,9}(or[0-9]{1,9})+", label) or (_LISTED.fullmatch(label) and draft.says("listed totals")):
        return exactly(*map(int, re.findall("[0-9]+", label)))
    if label == "?" and _hides_digits(draft):
        return hidden_digits(draft, label)
    if label == "?":
        draft.assume("A clue that is only a ? may stand for any number.")
        return ANY
    if draft.says("letters") and all(is_unknown(draft, c) for c in label if c.isalpha()):
        from converters.reading.binding.algebra import polynomial

        numbers = draft.sudoku and not any(rule.cues & {"digits", "one digit"} for rule in draft.says("letters"))
        multiple = numbers and re.fullmatch("[0-9]{1,3}[A-Za-z]", label) and not draft.says("about letters")
        if re.fullmatch(r"[0-9A-Za-z]{1,4}", label) and not multiple:
            return Spelled(tuple(int(c) if c.isdecimal() else letter(draft, c, len(label) > 1) for c in label))
        if not re.search("[A-Za-z][A-Za-z0-9]", label) and (formula := polynomial(label)):
            for name in sorted({name for _, names in formula.terms for name in names}):
                letter(draft, name)
            draft.assume("A label such as 2N or N+1 is a formula, in which each letter is a whole number.")
            return formula
    if re.fullmatch(r"[0-9?]{2,4}", label) and _hides_digits(draft):
        return hidden_digits(draft, label)
    raise NotUnderstood(f'nothing says what the clue "{label[:20]}" stands for')


def _hides_digits(draft: Draft) -> bool:
    """Whether a ? is one digit of a number, rather than any number."""
    return any("any number" not in rule.cues for rule in draft.says("hidden digits"))


def share_open_labels(draft: Draft) -> None:
    """A ? that is a clue of two types at once is the same number for both."""
    for feature in [feature for feature in draft.numbers_read if feature.label == "?"]:
        units = [unit for unit in draft.units_on(feature) if unit.form == "mark" and _ANY in str(unit.truth)]
        if units[1:]:
            draft.withdraw(units)
            truths = " and ".join(str(unit.truth).replace(_ANY, "shared") for unit in units)
            draft.keep(units[0]._replace(truth=f"all({truths} for shared in [unknown({numbers(any_total(draft))})])"))


def hidden_digits(draft: Draft, label: str) -> Target:
    """The numbers that a label with a ? for some of its digits can be."""
    stated = next((digits for rule in draft.says("hidden digits") for digits in rule.values("RANGE")), range(10))
    places = [[str(digit) for digit in stated if digit < 10] if place == "?" else [place] for place in label]
    return exactly(*(int("".join(number)) for number in product(*places) if number[0] != "0" or not label[1:]))


def is_unknown(draft: Draft, name: str) -> bool:
    """Whether a rule says that letters stand for numbers, or that this one does."""
    return any(name.upper() in (letters_named(rule) or [name.upper()]) for rule in draft.says("letters"))


def letters_named(rule: Rule) -> list[str]:
    """Nothing if the rule is about all letters."""
    return [*rule.values("VARIABLE"), *("X" for _ in rule.values("X"))]


def letter(draft: Draft, name: str, one_digit: bool = False) -> str:
    """Declare the unknown that a letter stands for, and return its name."""
    name, stated = name.upper(), [numbers for rule in draft.says("letters") for numbers in rule.values("RANGE")]
    stated += [range(ends[0], ends[-1] + 1) for rule in draft.says("letters") for ends in rule.values("SET")]
    if stated:
        domain = stated[0]
    elif any("one digit" in rule.cues for rule in draft.says("letters")):
        domain = draft.board.digits or tuple(range(10))
    else:
        positive = any(rule.values("POSITIVE") for rule in draft.says("letters"))
        domain = tuple(number for number in any_total(draft) if number > 0 or not positive)
    if name in draft.unknowns:
        domain = draft.unknowns[name].domain
    draft.unknowns[name] = Unknown(name, tuple(n for n in domain if 0 <= n <= 9 or not one_digit))
    return name


def any_total(draft: Draft) -> tuple[int, ...]:
    """Every number that the cells of one mark could add up to, and one more for a clue that is false."""
    if draft.says("product"):
        raise NotUnderstood("an unknown product needs a stated range")
    if not draft.board.digits:
        return tuple(range(len(draft.board.cells) + 1))
    values = value_range(draft)
    marks = [feature for feature in draft.features if feature.label or feature.kind == "cage"]
    plain = draft.sudoku and values[-1] == draft.board.digits[-1] and not draft.says("s-cells")
    most = [sum(draft.board.digits) if plain and f.kind == "outside" else values[-1] * len(f.cells) for f in marks]
    least = values[0] * max((len(feature.cells) for feature in marks), default=0)
    return tuple(range(min(0, least), max(most, default=0) + 2))


def value_range(draft: Draft) -> range:
    """No cell is worth less or more."""
    digits = draft.board.digits
    ends = [digits[0], digits[-1], 0 if draft.empty else digits[0], digits[-1] ** draft.held if draft.held > 1 else 0]
    ends = ends if draft.held > 1 else ends[:3]
    if draft.held > 1 and not any(rule.values("PRODUCT") for rule in draft.says("s-cell value")):
        ends[-1] = sum(digits[-draft.held :])
    if draft.says(*VALUING):
        from converters.reading.binding.catalogue.values import worths

        for worth in worths(draft):
            own = [-9 * digits[-1], digits[-1] ** 2] if worth.rest else [worth.times * n + worth.plus for n in ends[:4]]
            ends += [floor(min(own)), ceil(max(own))]
    return range(min(ends), max(ends) + 1)
