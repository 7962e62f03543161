"""Doublers and their kin, and what a modified, shaded or loop cell is worth."""

from __future__ import annotations

from fractions import Fraction

from cluegraph.clue import Clue
from cluegraph.clues.logic import every
from cluegraph.clues.sets import HowMany
from cluegraph.clues.traits import Holding, Trait
from cluegraph.layers.values import Formula, Modified, Modifiers, Revalued
from cluegraph.targets import exactly
from converters.reading.base import later
from converters.reading.catalogue.entry import as_rule, whole_grid
from converters.reading.catalogue.layers.rewrite import ALTERNATIVES, VALUES
from converters.reading.catalogue.layers.sides import refuse_rules_without_marks, side, sides
from converters.reading.catalogue.layers.valuing import apply_values
from converters.reading.draft import Draft
from converters.reading.language.lexer import lex
from converters.reading.language.pattern import find, spelled
from converters.reading.rule import NotUnderstood, Rule

Worth = tuple[Fraction | int, int]
"""What a digit is multiplied by, and what is then added."""

_USUAL: dict[str, Worth] = {
    "doubler": (2, 0),
    "tripler": (3, 0),
    "halver": (Fraction(1, 2), 0),
    "negator": (-1, 0),
    "nullifier": (0, 0),
    "hot cell": (1, 1),
    "cold cell": (1, -1),
}
_N = "(NUMBER|ONE|TWO)"


def _worth(rule: Rule) -> Worth:
    """The formula in a rule's arguments: `double`, `half`, `3 times`, `minus`, `1 more`, `0`, or none for the digit."""
    line, numbers = spelled(rule.args), rule.numbers
    if sides(rule) and rule.values("MODIFIER") and len(rule.args) == 2:
        return _USUAL[rule.values("MODIFIER")[0]]
    signs = {token.symbol for token in rule.args}
    options: list[tuple[str, int, Worth]] = [
        ("DOUBLE", 0, (2, 0)),
        ("HALF", 0, (Fraction(1, 2), 0)),
        ("NEGATIVE|MINUS", 0, (-1, 0)),
    ]
    for n in numbers[:1]:
        options += [
            ("TIMES|PRODUCT", 1, (-n if "dash" in signs else n, 0)),
            ("MORE|INCREASE|PLUS", 1, (1, n)),
            ("LESS|DECREASE|SUBTRACT", 1, (1, -n)),
        ]
        options += [(f"{_N} MINUS", 1, (-1, n)), (f"MINUS {_N}", 1, (1, -n))]
    found = {worth for pattern, needed, worth in options if len(numbers) == needed and find(pattern, line)}
    operations = signs & {"DOUBLE", "HALF", "NEGATIVE", "MINUS", "TIMES", "PRODUCT", "MORE", "INCREASE", "PLUS", "LESS"}
    if not found and not operations and numbers in ([], [0]):
        return (0, 0) if numbers else (1, 0)
    if len(found) != 1:
        raise NotUnderstood("it gives no one formula for the value")
    return found.pop()


def _kinds(draft: Draft) -> list[str]:
    return list(dict.fromkeys(kind for rule in draft.says("modifiers") for kind in rule.values("MODIFIER")))


def _whose(draft: Draft, rule: Rule) -> Trait | None:
    """The cells that a formula is for. "Such a cell" is the modifier, if there is just one kind."""
    if sides(rule):
        return side(draft, rule)
    kinds = set(rule.values("MODIFIER") or _kinds(draft))
    if len(kinds) != 1 or not kinds <= set(_kinds(draft)):
        raise NotUnderstood("it does not say which cells have that value, or no rule places them")
    return None if rule.values("NOT") else Modified(kinds.pop())


@whole_grid("worth", "marks")
def worth(draft: Draft, rule: Rule) -> None:
    """What such cells count as, to these marks or to all: `worth shaded double`, `worth unshaded 1 less`."""
    trait, value = _whose(draft, rule), _worth(rule)
    if trait is None and value != (1, 0):
        raise NotUnderstood("it gives a value to the cells that are not modified")
    if trait and draft.facts.setdefault("worth", {}).setdefault(trait, value) != value:
        raise NotUnderstood("it gives those cells a second value")
    _once(draft, rule)


def _once(draft: Draft, rule: Rule) -> None:
    if not draft.facts.get("revalued"):
        draft.facts["revalued"] = True
        later(draft, rule, VALUES, lambda: _revalue(draft))


def _revalue(draft: Draft) -> None:
    cases: dict[Trait, Worth] = draft.facts.get("worth", {})
    for kind in _kinds(draft):
        if Modified(kind) not in cases:
            cases[Modified(kind)] = _USUAL[kind]
            draft.assume(f"A {kind} has its usual effect on the value of its digit.")
    if draft.facts.get("empty cells") or len({type(trait) is Modified for trait in cases}) > 1:
        raise NotUnderstood("it does not say how the changes of value combine")
    unit = max((Fraction(times).denominator for times, _ in cases.values()), default=1)
    formulas = tuple((trait, Formula(int(times * unit), plus * unit)) for trait, (times, plus) in cases.items())
    draft.layers.append(Revalued(formulas, Formula(unit)))
    refuse_rules_without_marks(draft)
    apply_values(draft, unit)


@whole_grid("modifiers", "setup")
def modifiers(draft: Draft, rule: Rule) -> None:
    """The solver places cells that change their digit's value: `modifiers one doubler row column box different`."""
    if not any(isinstance(layer, Modifiers) for layer in draft.layers):
        if not _kinds(draft) or not draft.sudoku:
            raise NotUnderstood("no rule names the cells that it is about")
        draft.layers.append(Modifiers(tuple(_kinds(draft))))
        later(draft, rule, ALTERNATIVES, lambda: _place(draft))
        _once(draft, rule)


def _about(draft: Draft, kind: str) -> list[Rule]:
    """The rules on placing one kind. A clause that names none is about the last that was named."""
    found, last = [], [kind]
    paragraphs = set()
    for rule in draft.rules:
        last = rule.values("MODIFIER")[: 1 if rule.values("SAME") else None] or last
        if rule.relation == "modifiers" and kind in last:
            paragraphs.add(rule.paragraph)
            found.append(rule)
        elif rule.relation == "digits" and rule.paragraph in paragraphs and kind in last:
            found.append(rule)
    copies = any(rule.values("SAME") for rule in found)
    return draft.says("modifiers", "digits") if copies and len(_kinds(draft)) == 2 else found


def _place(draft: Draft) -> None:
    board = draft.board
    for kind in _kinds(draft):
        rules, trait = _about(draft, kind), Modified(kind)
        words = {word for rule in rules if rule.words & {"ONE", "ONCE"} for word in rule.words}
        usual = any(rule.words >= {"NORMAL", "RULES"} for rule in rules)
        if not usual and not (words >= {"ROW", "COLUMN"} and ("BOX" in words or not board.boxes)):
            raise NotUnderstood(f"no rule puts one {kind} in each row, column and box")
        if any(number not in (1, board.rows) for rule in rules for number in rule.numbers) or board.rows != board.cols:
            raise NotUnderstood(f"there are not as many of the {kind}s as rows")
        houses = (*map(board.row, range(board.rows)), *map(board.column, range(board.cols)), *board.boxes)
        parts: list[Clue] = [HowMany(cells=house, trait=trait, target=exactly(1)) for house in houses]
        draft.add(rules[0], every(parts, **as_rule(rules[0], f"one {kind} in each row, column and box")))
        if usual or any(
            rule.words & {"RANGE", "DIFFERENT"} or rule.values("DIFFERENT") or _each_digit(rule) for rule in rules
        ):
            parts = [HowMany(cells=board.cells, trait=trait & Holding(d), target=exactly(1)) for d in board.digits]
            draft.add(rules[0], every(parts, **as_rule(rules[0], f"each digit in one {kind}")))
    if len(_kinds(draft)) > 1 and not any(rule.relation.endswith("about modifiers") for rule in draft.rules):
        draft.assume("No cell is a modifier of two kinds.")


def _each_digit(rule: Rule) -> bool:
    return bool(find("(each|all) (of|the|NUMBER)* digit", spelled(lex(rule.sentence)), tight=True))
