"""What cells are worth, whether they are picked by kind, by shading, by a loop, by marks or by their digit."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Trait
from cluegraph.graph import Unknown
from cluegraph.layers.values import Modified, Modifiers, OneOf, Revalued, WithDigit
from cluegraph.layers.worth import OWN, Formula, Mirrored, Nearby, Partner, Position, Wild, Worth, ingredients
from cluegraph.targets import Fixed, Spelled
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import VALUES
from converters.reading.binding.catalogue.layers.sides import refuse_rules_without_marks, side, sides
from converters.reading.binding.catalogue.layers.valuing import apply_values
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_USUAL: dict[str, Worth] = {
    "doubler": Formula(2),
    "tripler": Formula(3),
    "halver": Formula(Fraction(1, 2)),
    "negator": Formula(-1),
    "nullifier": Formula(0),
    "hot cell": Formula(1, 1),
    "cold cell": Formula(1, -1),
}


def placed_kinds(draft: Draft) -> tuple[str, ...]:
    """The kinds of special cell that the solver places."""
    rules = draft.says("modifiers")
    named = tuple(dict.fromkeys(kind for rule in rules for kind in rule.values("MODIFIER")))
    return named or (("modifier",) if rules and draft.says("worth") else ())


def _kinds(draft: Draft) -> dict[str, Trait]:
    placed = [kind for layer in draft.layers if isinstance(layer, Modifiers) for kind in layer.kinds]
    return {**{kind: Modified(kind) for kind in placed}, **draft.facts.get("kinds", {})}


def trait_of(draft: Draft, kind: str) -> Trait:
    if kind not in _kinds(draft):
        raise NotUnderstood("it does not say which cells it is about, or no rule places them")
    return _kinds(draft)[kind]


def marks_named(draft: Draft, rule: Rule) -> list[Feature]:
    kinds = ("cell", "fill", "cage", "line", "thermo", "arrow", "diagonal")
    found = select(draft, (rule.subject or Subject("SHADED"))._replace(every=True), kinds)
    if not found:
        raise NotUnderstood("it finds no such marks")
    return found


def chosen_by(draft: Draft, rule: Rule) -> Trait:
    """The cells that a rule picks by its marks, or by the shading, loop or digits in its arguments."""
    printed = rule.values("SHADED_ADJECTIVE") and any(feature.kind == "fill" for feature in draft.features)
    if sides(rule) and not (printed and not draft.layers):
        return side(draft, rule)
    if rule.subject or printed:
        features = marks_named(draft, rule)
        if any(feature.kind == "arrow" for feature in features):
            raise NotUnderstood("it does not say whether the circle of an arrow is meant")
        draft.explain(rule.relation, *(feature for feature in features if feature.kind in ("cell", "fill")))
        return OneOf(frozenset(cell for feature in features for cell in feature.cells))
    if rule.values("SECRET_DIGIT"):
        draft.unknowns["secret digit"] = Unknown("secret digit", (*rule.values("RANGE"), draft.board.digits)[0])
        return WithDigit(Spelled(("secret digit",)))
    if rule.values("LEVEL") or not rule.target:
        raise NotUnderstood("it does not say which cells it is about")
    return WithDigit(rule.target)


def _formula(rule: Rule) -> Worth | None:
    """What the grammar made of the formula, or else what the arguments of a correction spell."""
    found: Sequence[Worth | None] = rule.values("FORMULA") or rule.meant or ()
    if found and not found[0]:
        raise NotUnderstood("it gives no one formula for the value")
    return next(iter(found), None)


@whole_grid("worth", "marks")
def worth(draft: Draft, rule: Rule) -> None:
    """What such cells count as, to these marks or to all: `worth shaded double`, `worth doubler row plus column`."""
    value, named = _formula(rule), rule.values("MODIFIER")
    picks = sides(rule) or (rule.values("FORMULA") and rule.args[1:] and not named) or not _kinds(draft)
    if rule.values("OTHER"):
        if value != OWN:
            raise NotUnderstood("it gives a value to the cells that are not modified")
        return
    if value is None and named and picks:
        return _define(draft, rule)
    if picks and not named:
        trait = chosen_by(draft, rule)
    else:
        trait = trait_of(draft, named[0] if named else "".join(_kinds(draft)))
    if draft.facts.setdefault("worth", {}).setdefault(trait, value or OWN) != (value or OWN):
        raise NotUnderstood("it gives those cells a second value")
    revalue_once(draft, rule)


@whole_grid("modifier cells", "marks")
def _define(draft: Draft, rule: Rule) -> None:
    """The cells of these marks, or shaded or loop cells, are special cells: `circles: modifier cells doubler`."""
    where, kinds = chosen_by(draft, rule), rule.values("MODIFIER")
    if len(kinds) != 1:
        raise NotUnderstood("it does not say of which kind the cells are")
    if kinds[0] in placed_kinds(draft):
        about = as_rule(rule, f"given {kinds[0]}s")
        draft.add(rule, Marked(cells=draft.board.cells, when=where, trait=trait_of(draft, kinds[0]), **about))
    elif draft.facts.setdefault("kinds", {}).setdefault(kinds[0], where) != where:
        raise NotUnderstood(f"another rule says which cells are {kinds[0]}s")
    revalue_once(draft, rule)


@whole_grid("values for")
def values_for(draft: Draft, rule: Rule) -> None:
    """Only these marks, and clues that say "value", read values: `cages: values for`."""
    if not draft.facts.get("revalued"):
        raise NotUnderstood("no rule gives cells a value")


@whole_grid("digits for")
def digits_for(draft: Draft, rule: Rule) -> None:
    """These marks read bare digits: `thermos: digits for`."""
    if not draft.facts.get("revalued") or not rule.subject:
        raise NotUnderstood("no rule gives cells a value, or it names no marks")


def revalue_once(draft: Draft, rule: Rule) -> None:
    if not draft.facts.get("revalued"):
        draft.facts["revalued"] = True
        later(draft, rule, VALUES, lambda: _revalue(draft))


def _apart(draft: Draft, a: Trait, b: Trait) -> bool:
    """Whether no cell can have both traits."""
    if isinstance(a, OneOf) and isinstance(b, OneOf):
        return a.cells.isdisjoint(b.cells)
    if isinstance(a, WithDigit) and isinstance(b, WithDigit):
        first, second = a.target, b.target
        fixed = isinstance(first, Fixed) and isinstance(second, Fixed)
        return fixed and not any(first.allows(d) and second.allows(d) for d in draft.board.digits)  # type: ignore[attr-defined]
    return a == ~b or (isinstance(a, Modified) and isinstance(b, Modified))


def _check(draft: Draft, part: Worth) -> None:
    board = draft.board
    if isinstance(part, Mirrored | Nearby | Partner) and (
        len(board.cells) < board.rows * board.cols or min(board.rows, board.cols) < 3 or draft.says("s-cells")
    ):
        raise NotUnderstood("it takes a value from cells that may not hold one digit")
    in_boxes = isinstance(part, Position | Partner) and part.house == "box"
    if in_boxes and (len(board.box_of) < len(board.cells) or draft.facts.get("placed regions")):
        raise NotUnderstood("it takes a value from boxes, and none are printed")
    if isinstance(part, Partner) and part.trait not in _kinds(draft).values():
        raise NotUnderstood("it takes a value from cells that no rule places")
    if isinstance(part, Wild):
        draft.assume("A wild cell has one value for all its clues.")


def _revalue(draft: Draft) -> None:
    cases: dict[Trait, Worth] = draft.facts.get("worth", {})
    for kind, trait in _kinds(draft).items():
        if trait not in cases:
            if kind not in _USUAL:
                raise NotUnderstood(f"no rule says what a {kind} cell is worth")
            cases[trait] = _USUAL[kind]
            draft.assume(f"A {kind} has its usual effect on the value of its digit.")
    if draft.facts.get("empty cells") or not all(_apart(draft, a, b) for a, b in combinations(cases, 2)):
        raise NotUnderstood("it does not say how the changes of value combine")
    for part in (part for value in cases.values() for part in ingredients(value)):
        _check(draft, part)
    layer = Revalued(tuple(cases.items()))
    if layer.parts > 24:
        raise NotUnderstood("its values are too finely divided")
    draft.layers.append(layer)
    refuse_rules_without_marks(draft)
    apply_values(draft, layer.parts)
