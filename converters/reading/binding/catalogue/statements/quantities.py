"""The numbers that a statement works out: sums, counts, lengths, and arithmetic on them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cluegraph.targets import Among, Remainder, exactly
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.cells import Chosen, chosen, one_of, places_in, refuse_variety
from converters.reading.binding.catalogue.statements.picking import are_fixed, extreme, run_lengths, where
from converters.reading.binding.catalogue.statements.places import mark_of
from converters.reading.binding.catalogue.statements.scope import (
    BESIDE_THE_GRID,
    IN_A_CELL,
    Item,
    NoClue,
    Scope,
    items_of,
    means,
    require,
)
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import Node, NotUnderstood

NUMBERS = ("Simple", "Quantity", "Amount", "Term", "Operand")
MOST_FACTORS = 7


def _terms(scope: Scope, node: Node) -> list[Item]:
    phrases = [part.one("Cells") for part in node.all("Term", "Operand") if part.op == "cell"]
    located = [bool(places_in(phrase) or phrase.has("Inner")) for phrase in phrases]
    require(located != [False, True] or not phrases[0].has("Choice"), "it is unclear where the first of the digits is")
    return [scope.mean(part) for part in node.all(*NUMBERS)]


def _made_of(value: f.Formula, parts: Sequence[Item], per: int = 1) -> Item:
    return Item(value, f.all_true(part.present for part in parts), per=per)


@means("Amount")
def _amount(scope: Scope, node: Node) -> Item:
    part = node.parts[0]
    if part.kind not in ("VARIABLE", "NTH"):
        return Item(f.number(part.value))
    require(part.value in scope.names, f"it does not say what {part.value} is")
    return scope.names[part.value]


@means("Term Operand", "cell")
def _one_cell(scope: Scope, node: Node) -> Item:
    found = chosen(scope, node.one("Cells"))
    require(found.located or scope.kind in IN_A_CELL, "it does not say which digit")
    return one_of(found)


@means("Simple", "self")
def _itself(scope: Scope, node: Node) -> Item:
    if scope.here is None:
        raise NotUnderstood("it does not say which digit it is about")
    return scope.here


@means("Simple", "clue")
def _clue(scope: Scope, node: Node) -> Item:
    feature = mark_of(scope)
    require(any(peer.label for peer in scope.peers), "it speaks of a number on the marks, and they show none")
    scope.findings.label_read = True
    if not feature.label:
        raise NoClue
    if re.fullmatch(r"\d([\s,]+\d)+", feature.label):
        return Item(f.number(0), per=0, written=feature.label)
    target = label_target(scope.draft, feature.label)
    if isinstance(target, Among) and len(target.values) == 1:
        return Item(f.number(min(target.values)), written=feature.label)
    return Item(f.number(0), target=target)


def measured(scope: Scope, measure: str, items: Sequence[Item]) -> Item:
    """The `sum`, `product`, `mean`, `difference` or `numeral` of some items."""
    require(not any(item.is_total for item in items) or measure == "difference", "it may be about each total or all")
    if measure in ("sum", "product"):
        require(measure == "sum" or len(items) <= MOST_FACTORS, "the product has too many digits")
        values = [f.choose(item.present, item.whole, f.number(int(measure == "product"))) for item in items]
        if measure == "sum" and scope.feature and scope.kind == "cage":
            scope.findings.totalled.append(scope.feature)
        return Item(f.added(values) if measure == "sum" else f.combined("product", f.number(1), *values))
    require(items and are_fixed(items), f"it takes the {measure} of cells that vary")
    if measure == "mean":
        return Item(f.added(item.whole for item in items), per=len(items))
    if measure == "difference":
        require(len(items) == 2, "a difference is between two digits")
        return Item(f.combined("difference", *(item.whole for item in items)))
    cells = sorted(cell for item in items for cell in item.cells)
    straight = any(len({cell[axis] for cell in cells}) == 1 for axis in (0, 1))
    require(len(cells) == len(items) <= 4 and straight, "the digits of a number must be a few in one row or column")
    return Item(f.added(f.scaled(f.value_of(cell), 10**power) for power, cell in enumerate(reversed(cells))))


def several(scope: Scope, node: Node) -> Chosen:
    """Cells that are added up or counted, which the one cell of a mark cannot be."""
    found = chosen(scope, node)
    require(found.quantifier.op in ("the", "every", "any"), "it does not say which digits go together")
    only_itself = scope.kind in IN_A_CELL and all(place.op == "this" for place in places_in(node))
    require(not only_itself or node.has("Inner"), "it does not say which cells are meant")
    return found


@means("Simple", "sum", "product", "mean", "difference", "numeral")
def _measure(scope: Scope, node: Node) -> Item:
    if node.has("Cells"):
        refuse_variety(node.one("Cells"))
        found = several(scope, node.one("Cells"))
        require(not found.single, f"it takes the {node.op} of one digit")
        require(all(part.value == len(found.items) for part in node.all("NUMBER")), "the number has other digits")
        return measured(scope, node.op, found.items)
    if node.has("Addends"):
        items = several(scope, node.one("Addends").one("Cells")).items
        parts = [extreme(items, largest) for largest in (True, False)]
    elif not (parts := _terms(scope, node)):
        require(scope.kind not in IN_A_CELL + BESIDE_THE_GRID, "it does not say which cells are meant")
        return measured(scope, node.op, items_of(scope.group if scope.narrowed else scope.mean(Node("Mark", "this"))))
    result = measured(scope, node.op, [part._replace(present=f.YES) for part in parts])
    return _made_of(result.value, parts, result.per)


@means("Simple", "count")
def _count(scope: Scope, node: Node) -> Item:
    phrase = node.one("Cells", "Digits")
    phrase = phrase._replace(parts=(*phrase.parts, *node.all("Where", "Inner")))
    items = several(scope, phrase).items
    for said in node.all("Does"):
        items = where(items, [scope._replace(filtering=True).mean(said, item, False) for item in items])
    return Item(f.counted(item.present for item in items))


@means("Simple", "groups")
def _count_groups(scope: Scope, node: Node) -> Item:
    groups = scope.mean(node.one("Groups"))
    require(all(are_fixed(items) for items in groups), "its groups vary")
    return Item(f.counted(scope.mean(node.one("Together"), items, False) for items in groups))


@means("Simple", "occurrences")
def _occurrences(scope: Scope, node: Node) -> Item:
    what = next(iter(_terms(scope, node)), None) or _itself(scope, node)
    require(node.has("Where", "Inner"), "it does not say where to count")
    items = several(scope, Node("Cells", parts=tuple(node.all("Where", "Inner")))).items
    return Item(f.counted(f.all_true((item.present, f.equal(item.whole, what.whole))) for item in items))


@means("Simple", "longest")
def _longest(scope: Scope, node: Node) -> Item:
    require(scope.kind in BESIDE_THE_GRID, "the cells have no order")
    phrase = node.one("Cells")
    kept = {item.cells: item.present for item in several(scope, phrase).items}
    items = [item._replace(present=kept.get(item.cells, f.NO)) for item in items_of(scope.group)]
    require(node.has("rising", "falling") or phrase.has("Sorted"), "it does not say what makes a run")
    return Item(f.combined("larger", *run_lengths(items, node)))


@means("Simple", "length")
def _length(scope: Scope, node: Node) -> Item:
    require(scope.kind in ("line", "thermo", "cage"), "the marks have no plain length")
    return Item(f.number(len(mark_of(scope).cells)))


@means("Simple", "row", "column", "box")
def _house_number(scope: Scope, node: Node) -> Item:
    board, cells = scope.draft.board, _itself(scope, node).cells
    require(len(cells) == 1 and (node.op != "box" or cells[0] in board.box_of), f"it is in no one {node.op}")
    return Item(f.number(1 + (board.box_of[cells[0]] if node.op == "box" else cells[0][node.op == "column"])))


@means("Simple", "double", "triple", "half", "square", "root")
def _of_one(scope: Scope, node: Node) -> Item:
    (part,) = _terms(scope, node)
    if node.op == "root":
        roots = f.added(f.choose(f.meets(part.whole, exactly(n * n)), f.number(n), f.number(0)) for n in range(20))
        return Item(roots, f.all_true((part.present, f.meets(part.whole, exactly(*(n * n for n in range(20)))))))
    if node.op == "square":
        return _made_of(f.combined("product", part.whole, part.whole), [part])
    return _made_of(f.scaled(part.whole, {"double": 2, "triple": 3}.get(node.op, 1)), [part], 1 + (node.op == "half"))


@means("Simple", "units", "tens")
def _one_place(scope: Scope, node: Node) -> Item:
    (part,) = _terms(scope, node)
    places = 10 if node.op == "tens" else 1
    return _made_of(f.combined("remainder", f.combined("quotient", part.whole, f.number(places)), f.number(10)), [part])


@means("Quantity", "plus", "minus", "times")
def _of_two(scope: Scope, node: Node) -> Item:
    a, b = parts = _terms(scope, node)
    if node.op != "times":
        return _made_of(f.added((a.whole, f.scaled(b.whole, 1 if node.op == "plus" else -1))), parts)
    if a.whole.op == "number":
        return _made_of(f.scaled(b.whole, a.value.data), parts)
    return _made_of(f.combined("product", a.whole, b.whole), parts)


@means("Quantity", "over")
def _divided(scope: Scope, node: Node) -> Item:
    (part,) = _terms(scope, node)
    require(node.one("NUMBER").value, "it divides by 0")
    return _made_of(part.whole, [part], node.one("NUMBER").value)


@means("Quantity", "rounded")
def _rounded(scope: Scope, node: Node) -> Item:
    (part,), stated = _terms(scope, node), node.one("NUMBER", "SORT").value
    step = stated.divisor if isinstance(stated, Remainder) else stated
    require(isinstance(step, int) and 0 < step < 1000, "it does not say what to round to")
    if step % 2 == 0:
        scope.findings.assumed.append("A number that lies half way is rounded up.")
    raised = f.added((part.whole, f.number(step // 2)))
    return _made_of(f.added((raised, f.scaled(f.combined("remainder", raised, f.number(step)), -1))), [part])
