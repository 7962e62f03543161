"""What the writing on a mark asks of a number."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import product

from cluegraph.clues.base import Measure
from cluegraph.clues.sums import Compared
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.model import Model
from cluegraph.targets import ANY, EVEN, ODD, Except, Family, Spelled, Target, Within, exactly
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.ground import later
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_SORTS: dict[str, Target] = {"odd": ODD, "even": EVEN, "prime": Family("prime")}
_LISTED = re.compile(r"[0-9]{1,9}([/,|][0-9]{1,9})+")
_BOUND = re.compile(r"(<=|>=|[<>≤≥])(\d{1,9})")


def label_target(draft: Draft, label: str) -> Target:
    """No label asks nothing."""
    label = "".join(label.split()).replace("−", "-")
    if label in draft.labels:
        return draft.labels[label]
    if not label:
        return ANY
    if re.fullmatch(r"-?[0-9]{1,12}", label):
        return exactly(int(label))
    if (half := re.fullmatch(r"([0-9]{1,3})(?:½|1/2|\.5)", label)) and draft.says("worth", "modifiers"):
        from cluegraph.layers.values import AndAHalf

        return AndAHalf(int(half[1]))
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
        if not draft.facts.get("open clues"):
            draft.facts["open clues"] = True
            later(draft, Rule("?"), 0, lambda: _one_number(draft))
        return ANY
    if draft.says("letters") and all(is_unknown(draft, c) for c in label if c.isalpha()):
        from converters.reading.binding.algebra import polynomial

        numbers = draft.sudoku and not any("digit" in rule.cues for rule in draft.says("letters"))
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
    rules = draft.says("hidden digits")
    return any(not rule.words or rule.words & {"RANGE", "ONE"} or "digit" in rule.cues for rule in rules)


def _one_number(draft: Draft) -> None:
    """A ? that is a clue of two types at once is the same number for both."""
    measures: dict[Feature, list[Unit]] = defaultdict(list)
    for unit in draft.units:
        if isinstance(unit.clue, Measure) and unit.clue.target is ANY and [f.label for f in unit.features] == ["?"]:
            measures[unit.features[0]].append(unit)
    for feature, units in measures.items():
        parts = tuple(unit.clue for unit in units if isinstance(unit.clue, Measure))
        if len(parts) > 1:
            draft.add(units[0].rule, Compared(cells=feature.cells, parts=parts, name="?", place=feature.place), feature)


def hidden_digits(draft: Draft, label: str) -> Target:
    """The numbers that a label with a ? for some of its digits can be."""
    stated = next((digits for rule in draft.says("hidden digits") for digits in rule.values("RANGE")), range(10))
    places = [[str(digit) for digit in stated if digit < 10] if place == "?" else [place] for place in label]
    return exactly(*(int("".join(number)) for number in product(*places) if number[0] != "0" or not label[1:]))


def is_unknown(draft: Draft, name: str) -> bool:
    """Whether a rule says that letters stand for numbers, or that this one does."""
    return any(
        "LETTER" in rule.words or name.lower() in (rule.meant or ()) or rule.paragraph < 0
        for rule in draft.says("letters")
    )


def letter(draft: Draft, name: str, one_digit: bool = False) -> str:
    """Declare the unknown that a letter stands for, and return its name."""
    name, stated = name.upper(), [numbers for rule in draft.says("letters") for numbers in rule.values("RANGE")]
    stated += [range(ends[0], ends[-1] + 1) for rule in draft.says("letters") for ends in rule.values("SET")]
    if stated:
        domain = stated[0]
    elif any("a digit" in rule.cues for rule in draft.says("letters")):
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
    values = Model(ClueGraph(draft.board, layers=tuple(draft.layers))).value(draft.board.cells[0]).domain
    marks = [feature for feature in draft.features if feature.label or feature.kind == "cage"]
    plain = draft.sudoku and values[-1] == draft.board.digits[-1] and not draft.says("s-cells")
    most = [sum(draft.board.digits) if plain and f.kind == "outside" else values[-1] * len(f.cells) for f in marks]
    least = values[0] * max((len(feature.cells) for feature in marks), default=0)
    return tuple(range(min(0, least), max(most, default=0) + 2))
