"""Where doublers and other special cells stand."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.clue import Clue
from cluegraph.clues.logic import every
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.traits import Holding
from cluegraph.geometry import KING, ORTHOGONAL, Cell, pairs
from cluegraph.graph import Unknown
from cluegraph.layers.values import Modified, Modifiers, OneOf, WithDigit
from cluegraph.targets import Fixed, Spelled, Within, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import ALTERNATIVES
from converters.reading.binding.catalogue.layers.worth import (
    chosen_by,
    marks_named,
    placed_kinds,
    revalue_once,
    trait_of,
)
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.calls.rule import NotUnderstood, Rule

_HOUSES = ("ROW", "COLUMN", "BOX")


@whole_grid("modifiers", "setup")
def modifiers(draft: Draft, rule: Rule) -> None:
    """The solver places cells that change their digit's value: `modifiers one doubler row column box different`."""
    if not any(isinstance(layer, Modifiers) for layer in draft.layers):
        if not placed_kinds(draft) or not draft.sudoku:
            raise NotUnderstood("no rule names the cells that it is about")
        draft.layers.append(Modifiers(placed_kinds(draft)))
        for kind in placed_kinds(draft):
            later(draft, _about(draft, kind)[0], ALTERNATIVES, lambda kind=kind: _place(draft, kind))  # type: ignore[misc]
        revalue_once(draft, rule)


def _about(draft: Draft, kind: str) -> list[Rule]:
    """The rules on placing one kind. One that names no kind is about them all."""
    rules = [rule for rule in draft.says("modifiers") if kind in (rule.values("MODIFIER") or [kind])]
    copies = any(rule.values("SAME") for rule in rules) and len(placed_kinds(draft)) == 2
    return draft.says("modifiers") if copies else rules


def _houses(draft: Draft, word: str) -> tuple[tuple[Cell, ...], ...]:
    board = draft.board
    if word == "BOX":
        if draft.facts.get("placed regions") or not board.boxes:
            raise NotUnderstood("it counts cells in boxes, and none are printed")
        return board.boxes
    return tuple(map(board.row, range(board.rows)) if word == "ROW" else map(board.column, range(board.cols)))


def _place(draft: Draft, kind: str) -> None:
    board, rules, trait = draft.board, _about(draft, kind), Modified(kind)
    usual = any(rule.values("NORMAL") for rule in rules)
    limits: dict[str, Fixed] = dict.fromkeys(_HOUSES, exactly(1)) if usual else {}
    for rule in sorted(rules, key=lambda rule: not rule.values("BOUND")):
        limits |= {word: _amount(rule) for word in _HOUSES if rule.values(word)}
    totals = {number for rule in rules if not rule.values(*_HOUSES) for number in rule.numbers}
    totals |= {n * len(_houses(draft, word)) for word in limits for n in (1, 2) if limits[word] == exactly(n)}
    once = usual or any(rule.values("ONCE") for rule in rules)
    totals |= {len(board.digits)} if once and not totals else set()
    if len(totals) > 1 or not (totals or limits):
        raise NotUnderstood(f"the rules give no one number of {kind}s")
    if any(digits != board.digits for rule in rules for digits in rule.values("RANGE")):
        raise NotUnderstood(f"the {kind}s have other digits than the grid")
    if once and totals != {len(board.digits)} and not draft.says("s-cells", "s-cells per house"):
        raise NotUnderstood(f"there are not as many {kind}s as digits")

    def counts(groups: tuple[tuple[Cell, ...], ...], limit: Fixed) -> Iterator[Clue]:
        full = limit == Within(None, 1) and totals == {len(groups)}
        return (HowMany(cells=cells, trait=trait, target=exactly(1) if full else limit) for cells in groups)

    parts = [clue for word, limit in limits.items() for clue in counts(_houses(draft, word), limit)]
    if totals and not any(part.target in (exactly(1), exactly(2)) for part in parts if isinstance(part, HowMany)):
        parts += counts((board.cells,), exactly(*totals))
    usual_places = len(limits) == 3 and all(getattr(part, "target", None) == exactly(1) for part in parts)
    name = f"one {kind} in each row, column and box" if usual_places else f"number of {kind}s"
    draft.add(rules[0], every(parts, **as_rule(rules[0], name)))
    if once or any(rule.values("DIFFERENT") for rule in rules):
        limit = exactly(1) if once or totals == {len(board.digits)} else Within(None, 1)
        parts = [HowMany(cells=board.cells, trait=trait & Holding(d), target=limit) for d in board.digits]
        draft.add(rules[0], every(parts, **as_rule(rules[0], f"each digit in one {kind}")))
    if len(placed_kinds(draft)) > 1 and not draft.says("about modifiers"):
        draft.assume("No cell is a modifier of two kinds.")


def _amount(rule: Rule) -> Fixed:
    return rule.target or (Within(1) if rule.values("SOME") else exactly(1))


@whole_grid("secret digit", "setup")
def secret_digit(draft: Draft, rule: Rule) -> None:
    """The special cells are all those with one digit, which the solver finds: `secret digit doubler`."""
    for kind in rule.values("MODIFIER"):
        if kind in placed_kinds(draft):
            raise NotUnderstood(f"another rule places the {kind}s")
        digits = next(iter(rule.values("RANGE")), None) or draft.board.digits or range(1, draft.board.rows + 1)
        draft.unknowns[kind] = Unknown(kind, tuple(digits))
        draft.facts.setdefault("kinds", {})[kind] = WithDigit(Spelled((kind,)))
    revalue_once(draft, rule)


@whole_grid("modifiers on")
def modifiers_on(draft: Draft, rule: Rule) -> None:
    """How many special cells each mark has: `cages: modifiers on doubler 1`. With no number, all are on the marks."""
    counted = rule.target or rule.values("SOME")
    for kind in rule.values("MODIFIER") or placed_kinds(draft) or [""]:
        trait = trait_of(draft, kind)
        if rule.subject and counted:
            for feature in marks_named(draft, rule):
                if feature.bulb:
                    raise NotUnderstood("it does not say whether the circle of an arrow is meant")
                about = Use(draft, rule, feature).about(f"{kind}s of the {feature.kind}")
                draft.add(rule, HowMany(trait=trait, target=_amount(rule), **about), feature)
        elif counted and rule.target != exactly(0):
            raise NotUnderstood("it does not say where the cells are counted")
        else:
            givens = OneOf(frozenset(unit.clue.cells[0] for unit in draft.units if unit.clue.role == "given"))
            picks = rule._replace(args=tuple(token for token in rule.args if token.text != "0"))
            where = givens if rule.values("GIVEN") else chosen_by(draft, picks)
            about = as_rule(rule, f"places of the {kind}s")
            draft.add(rule, Marked(cells=draft.board.cells, when=trait, trait=~where if counted else where, **about))


@whole_grid("modifiers apart")
def modifiers_apart(draft: Draft, rule: Rule) -> None:
    """No two special cells of a kind touch: `modifiers apart doubler diagonally`, which includes orthogonally."""
    if len(kinds := rule.values("MODIFIER") or placed_kinds(draft)) != 1:
        raise NotUnderstood("it does not say which of the kinds keep apart")
    touching = pairs(draft.board.cells, KING if rule.values("DIAGONALLY") else ORTHOGONAL)
    parts = (HowMany(cells=pair, trait=trait_of(draft, kinds[0]), target=Within(None, 1)) for pair in touching)
    draft.add(rule, every(parts, **as_rule(rule, f"{kinds[0]}s apart")))
