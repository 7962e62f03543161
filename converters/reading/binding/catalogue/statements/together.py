"""What a statement says of several numbers at once. Each meaning takes the items, and whether it is denied."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise

from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.cells import chosen, places_in, quantified, refuse_variety
from converters.reading.binding.catalogue.statements.formula import Formula
from converters.reading.binding.catalogue.statements.groups import are_adjacent
from converters.reading.binding.catalogue.statements.picking import Items, are_fixed, extreme
from converters.reading.binding.catalogue.statements.places import runs_in_order
from converters.reading.binding.catalogue.statements.qualities import compared, in_ratio, shared_by
from converters.reading.binding.catalogue.statements.quantities import measured
from converters.reading.binding.catalogue.statements.scope import BESIDE_THE_GRID, Item, Scope, means, require
from converters.reading.calls.rule import Node

_OF_TOTALS = ("same", "different", "unbroken")
_SAID = ("Joint", "Shape", "Together", "Measured", "Order")


def _each_pair(pairs: Iterable[tuple[Item, Item]], test: Callable[[Item, Item], Formula]) -> Formula:
    return f.all_true(f.implies(f.all_true((a.present, b.present)), test(a, b)) for a, b in pairs)


@means("Together")
def _joined(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    parts = node.all(*_SAID)
    require(node.op == "or" or all(part.op != "holding" for part in parts), "what it holds is one list")
    excused = parts[-1].op == "any"
    require(
        node.op == "and" or excused or not any(part.has("not") for part in parts), 'it is unclear how far "not" goes'
    )
    require(not denied or len(parts) == 1 or node.op == "or", 'it is unclear how far "not" goes')
    if node.op == "and" and not denied:
        return f.all_true(scope.if_numbered(part, items, denied) for part in parts)
    return (f.all_true if node.op == "and" else f.any_true)(scope.mean(part, items, denied) for part in parts)


@means("Joint")
def _joint(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(len(node.all("not")) + denied < 2, 'it says "not" twice')
    require(denied or not node.has("may"), "it only allows something")
    said = node.one(*_SAID)
    require(not node.has("all") or said.op != "holding", "it is about each of the cells")
    require(not node.has("around") or (scope.kind == "corner" and said.op == "holding"), "the marks are in cells")
    if node.has("totals") or said.has("totals"):
        of_totals = said.op in _OF_TOTALS or said.kind == "Together"
        require(all(item.is_total for item in items) and of_totals, "it does not say which sums")
    if node.has("not") and said.op in ("same", "alike", "unbroken", "different", "unlike") and len(items) > 2:
        require(node.has("all") or scope.narrowed, "it does not say whether no two are so, or only not all")
    result: Formula = scope.mean(said, items, denied or node.has("not"))
    return f.untrue(result) if node.has("not") else result


@means("Measured")
def _measured(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(all(part.value == len(items) for part in node.all("NUMBER")), "the number has other digits")
    if node.has("clue"):
        clue = scope.mean(Node("Simple", "clue"))
        return compared(scope, Node("Comparison", "equal"), measured(scope, node.op, items), clue)
    if node.op == "own":
        return f.equal(measured(scope, node.parts[0].kind, items).whole, scope.mean(Node("Simple", "self")).whole)
    result: Formula = scope.mean(node.one("Qualities", "Sort"), measured(scope, node.op, items), denied)
    return result


@means("Order", "rising", "falling", "either way")
def _in_order(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(not denied, "it is unclear what an order that is denied leaves")
    if axes := [int(part.op == "down") for part in node.all("Course")]:
        require(all(len(item.cells) == 1 for item in items), "the cells have no order")
        both = (sorted(pair, key=lambda item: item.cells) for pair in combinations(items, 2))
        pairs = [(a, b) for a, b in both if any(a.cells[0][axis] == b.cells[0][axis] for axis in axes)]
    else:
        ordered = scope.has_start or scope.kind in BESIDE_THE_GRID or (node.op == "either way" and scope.kind == "line")
        require(ordered and runs_in_order(scope), "the cells have no order")
        pairs = list(combinations(items, 2))
    steps = [f.number(part.value) for part in node.all("NUMBER")]
    require(not steps or are_fixed(items), "its cells vary")
    pairs = list(pairwise(items)) if steps else pairs

    def rises(a: Item, b: Item) -> Formula:
        return f.equal(f.added((a.whole, *steps)), b.whole) if steps else f.below(a.whole, b.whole)

    rising, falling = _each_pair(pairs, rises), _each_pair(pairs, lambda a, b: rises(b, a))
    return f.any_true([rising] * (node.op != "falling") + [falling] * (node.op != "rising"))


@means("Shape Order", "different", "repeating")
def _different(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(denied or node.op == "different", "it does not say which digits repeat")
    cells = sum(item.present == f.YES and not item.is_total for item in items)
    require(cells <= len(scope.draft.board.digits), "there are more cells than different digits")
    distinct = _each_pair(combinations(items, 2), lambda a, b: f.untrue(f.equal(a.whole, b.whole)))
    return distinct if node.op == "different" else f.untrue(distinct)


@means("Shape", "same", "alike", "unlike")
def _alike(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    what = next(iter(node.all("Property")), Node("Property", "digit"))
    chained = node.op != "unlike" and are_fixed(items)
    pairs = pairwise(items) if chained else combinations(items, 2)
    turn: Callable[[Formula], Formula] = f.untrue if node.op == "unlike" else lambda same: same
    sorts = (scope.mean(sort, item, False) for sort in node.all("Sort") for item in items)
    return f.all_true([_each_pair(pairs, lambda a, b: turn(shared_by(scope, what, a, b))), *sorts])


@means("Shape", "unbroken", "spaced")
def _spacing(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(all(part.value == len(items) for part in node.all("NUMBER")), "the marks have another number of digits")
    if node.op == "spaced" or len(items) == 2:
        gap = Within(2) if node.op == "spaced" else exactly(1)
        return _each_pair(combinations(items, 2), lambda a, b: f.meets(f.combined("difference", a.whole, b.whole), gap))
    if not items:
        return f.YES
    most, least = (extreme(items, largest) for largest in (True, False))
    tight = f.below(f.combined("difference", most.value, least.value), f.counted(item.present for item in items))
    return f.all_true((_different(scope, Node("Shape", "different"), items, False), f.implies(most.present, tight)))


@means("Shape", "mirrored")
def _mirrored(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(are_fixed(items) and scope.feature and scope.kind in ("line", "arrow"), "the cells have no order")
    require(scope.feature and not scope.feature.branches and not scope.feature.closed, "not every line has two ends")
    return _each_pair(zip(items, reversed(items), strict=True), lambda a, b: f.equal(a.whole, b.whole))


@means("Shape", "ratio")
def _ratio(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(len(items) == 2 and are_fixed(items), "a ratio is between two digits")
    return in_ratio(node, *items)


@means("Shape", "all")
def _all(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    said = node.one("Quality", "Sort", "Listing")
    return f.all_true(f.implies(item.present, scope.mean(said, item, False)) for item in items)


@means("Shape", "any")
def _any(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    return f.any_true(f.all_true((item.present, scope.mean(node.one("Qualities"), item, False))) for item in items)


@means("Shape", "one side")
def _one_side(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    ways = (Node("Quality", "compared", (Node("Comparison", op), node.one("Objects"))) for op in ("greater", "less"))
    return f.any_true(_all(scope, Node("Shape", parts=(way,)), items, denied) for way in ways)


@means("Shape", "as many", "more")
def _as_many(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    def tally(sort: Node) -> Formula:
        return f.counted(f.all_true((item.present, scope.mean(sort, item, False))) for item in items)

    if node.op == "more":
        return f.below(*map(tally, node.all("Sort")[:: 1 if node.has("fewer") else -1]))
    return f.all_true(f.equal(*map(tally, both.all("Sort"))) for both in node.all("Equally"))


@means("Order", "touching")
def _touching(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(denied, "it does not say which of them touch")
    touching = ((a, b) for a, b in combinations(items, 2) if are_adjacent(scope, node, a, b))
    return f.any_true(f.all_true((a.present, b.present)) for a, b in touching)


@means("Order", "connected")
def _connected(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    require(not denied and all(len(item.cells) == 1 for item in items), "it is not about cells")
    return f.in_one_piece({item.cells[0]: item.present for item in items})


@means("Shape", "holding")
def _holding(scope: Scope, node: Node, items: Items, denied: bool) -> Formula:
    phrases = node.all("Cells", "Digits")
    require(all(phrase.has("Quantifier") for phrase in phrases), "it does not say how many it holds")
    require(len(phrases) == 1 or not denied, 'it is unclear how far "not" goes')
    if phrases[0].one("Quantifier").op == "some":  # "At least one odd and one even digit."
        phrases = [_at_least(phrase) for phrase in phrases]
    bounded = phrases[0].one("Quantifier").has("BOUND") and any(p.one("Quantifier").has("NUMBER") for p in phrases)
    require(not bounded, "it is unclear how far the bound goes")
    return f.all_true(_holds(scope, phrase, items, denied) for phrase in phrases)


def _at_least(phrase: Node) -> Node:
    counts = phrase.one("Quantifier").all("NUMBER")
    if not counts:
        return phrase
    quantifier = Node("Quantifier", "so many", (Node("BOUND", value=Within(counts[0].value)),))
    return phrase._replace(parts=(quantifier, *(part for part in phrase.parts if part.kind != "Quantifier")))


def _holds(scope: Scope, phrase: Node, items: Items, denied: bool) -> Formula:
    require(not places_in(phrase) and not phrase.has("Inner", "Choice", "Totals"), "those digits are elsewhere")
    require(phrase.parts[1:] and not phrase.has("they", "Called"), "it does not say of what sort the digits are")
    refuse_variety(phrase)
    found = chosen(scope, phrase, items)
    how = found.quantifier.op
    listed = [part.one("SET", "RANGE").value for part in phrase.all("Figure", "Listing") if part.has("SET", "RANGE")]
    if listed and not denied and (how in ("the", "every") or phrase.has("Figure")):
        require(how in ("the", "every", "a"), "it is unclear how many of each it holds")
        present = [[f.all_true((i.present, f.meets(i.whole, exactly(digit)))) for i in items] for digit in listed[0]]
        return f.all_true(map(f.any_true, present))
    require(denied or how not in ("the", "every", "any") or phrase.has("Figure"), "it does not say how many it holds")
    return quantified(scope, found, [f.YES] * len(found.items), how if how in ("no", "so many") else "some")
