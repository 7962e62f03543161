"""What a statement says of one number. Each meaning takes the item, and whether a "not" stands before it."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.targets import ANY, Except, Family, Fixed, Remainder, Within, exactly
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.cells import Chosen, chosen, places_in, quantified, refuse_variety
from converters.reading.binding.catalogue.statements.formula import Formula
from converters.reading.binding.catalogue.statements.picking import digits_named
from converters.reading.binding.catalogue.statements.places import rays_of
from converters.reading.binding.catalogue.statements.quantities import NUMBERS, several
from converters.reading.binding.catalogue.statements.scope import Item, Scope, means, require
from converters.reading.binding.sides import sides, test
from converters.reading.binding.use import Use
from converters.reading.calls.rule import Node, NotUnderstood

_COUNTS = ("count", "groups", "occurrences")
_BOUNDS = ("greater", "less", "at least", "at most", "unequal", "differ")
"""With these, "any" means "every"."""


@means("Does Qualities")
def _joined(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    parts = node.all("Deed", "Quality", "Sort")
    if node.kind == "Does" and len(parts) > 1:
        require(not any(part.has("not") for part in parts[:-1]) or node.op == "and", 'it is unclear how far "not" goes')
    if node.kind == "Qualities" and not node.has("again") and any(part.op == "compared" for part in parts[:-1]):
        require(parts[-1].op != "equal", "it is unclear how far the comparison goes")
    require(not denied or node.op == "or" or len(parts) == 1, 'it is unclear how far "not" goes')
    return (f.all_true if node.op == "and" else f.any_true)(scope.mean(part, item, denied) for part in parts)


@means("Deed")
def _deed(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    require(len(node.all("not")) + denied < 2, 'it says "not" twice')
    require(denied or not node.has("may"), "it only allows something")
    what = node.one("Qualities", "Act", "Kinship", "Having")
    if node.has("counts"):
        numbers = [part for quality in what.parts[:1] for part in quality.walk() if part.kind == "Simple"]
        require(numbers and numbers[0].op in _COUNTS and what.parts[0].op == "equal", "it counts nothing")
    if node.has("has"):  # To "have" some digit nearby is not to equal it.
        objects = (part for quality in what.all("Quality") if quality.op == "equal" for part in quality.parts[0].parts)
        phrases = (phrase for part in objects for phrase in part.all("Cells"))
        require(all(phrase.one("Quantifier").op == "the" for phrase in phrases), "it has them, and is not them")
    said: Formula = scope.mean(what, item, denied or node.has("not"))
    return f.untrue(said) if node.has("not") else said


@means("Having")
def _has(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    phrase = node.one("Cells", "Digits")
    refuse_variety(phrase)
    require(phrase.has("Inner") or any(place.op != "this" for place in places_in(phrase)), "it does not say where")
    found = chosen(scope._replace(anchor=item), phrase)
    how = _how_many(found, denied, False)
    require(how != "every" and phrase.has("Figure", "Sorted", "Implicit", "Before", "After"), "it does not say what")
    return quantified(scope, found, [f.YES] * len(found.items), how)


def is_of_sort(node: Node, number: Formula) -> Formula:
    if node.has("ending"):
        last = digits_named(node._replace(parts=node.parts[:1]))
        return f.any_true(f.meets(number, Remainder(10, digit)) for digit in range(10) if last.allows(digit))
    if node.has("composite"):
        return f.all_true((f.meets(number, Within(2)), f.meets(number, Except(Family("prime")))))
    return f.meets(number, _sort_of(node))


def _sort_of(node: Node) -> Fixed:
    if node.has("SET", "OPTIONS", "RANGE"):
        return exactly(*node.one("SET", "OPTIONS", "RANGE").value)
    if node.has("SORT", "BOUND"):
        stated: Fixed = node.one("SORT", "BOUND").value
        return stated
    if node.has("remainder"):
        rest, divisor = (part.value for part in node.all("NUMBER"))
        require(rest < divisor, "it needs a divisor")
        return Remainder(divisor, rest)
    if node.has("power"):
        return exactly(*(node.one("NUMBER").value ** n for n in range(node.has("positive"), 14)))
    require(node.has("cube"), "it does not say which digits are low or high")
    return exactly(*(n**3 for n in range(22)))


@means("Sort Sorted Listing")
def _sort(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    if not node.has("SIDE", "ON_SIDE"):
        return is_of_sort(node, item.whole)
    require(len(item.cells) == 1 and len(node.all("SET", "RANGE")) == 0, "only a cell can be shaded or visited")
    use = Use(scope.draft, scope.rule._replace(args=(node.one("SIDE", "ON_SIDE").value,)))
    return f.fact(test(use, sides(use.rule)[0], "{}"), item.cells[0])


def shared_by(scope: Scope, node: Node, a: Item, b: Item) -> Formula:
    """Whether two items have the same `Property`."""
    if node.op == "digit":
        return f.equal(a.whole, b.whole)
    if node.op == "third":
        digits = scope.draft.board.digits
        require(len(digits) % 3 == 0 and len(a.cells) == len(b.cells) == 1, "the digits do not fall into thirds")
        size = len(digits) // 3
        thirds = [exactly(*digits[start : start + size]) for start in (0, size, 2 * size)]
        return f.any_true(f.all_true(f.meets(item.whole, third) for item in (a, b)) for third in thirds)
    divisor = node.one("NUMBER").value if node.op == "remainder" else 2
    require(divisor > 1, "it needs a divisor")
    return f.meets(f.combined("difference", a.whole, b.whole), Remainder(divisor))


def in_ratio(node: Node, a: Item, b: Item) -> Formula:
    sides = node.one("RATIO").value if node.has("RATIO") else (1, node.one("NUMBER").value)
    return f.equal(f.combined("fraction", a.whole, b.whole), f.combined("fraction", *map(f.number, sides)))


def _amount(scope: Scope, node: Node, number: Formula) -> Formula:
    if node.has("NUMBER", "VARIABLE"):
        return f.equal(number, scope.mean(Node("Amount", parts=node.parts)).whole)
    return is_of_sort(node, number)


def compared(scope: Scope, node: Node, a: Item, b: Item) -> Formula:
    op = node.op
    if op == "equal" and (a.target or b.target):
        return f.meets((b if a.target else a).whole, a.target or b.target or ANY)
    for clue, other in ((a, b), (b, a)):
        too_long = clue.written and other.value.op == "value" and clue.value.data not in scope.draft.board.digits
        require(clue.per and not (too_long and op == "equal"), "a clue lists several digits")
    if op in ("equal", "unequal", "greater", "less", "at least", "at most"):
        x, y = (f.scaled(one._replace(per=1).whole, other.per) for one, other in ((a, b), (b, a)))
        holds = f.equal(x, y) if "equal" in op else f.below(y, x) if op in ("greater", "at most") else f.below(x, y)
        return holds if op in ("equal", "greater", "less") else f.untrue(holds)
    if op == "alike":
        same = shared_by(scope, node.one("Property"), a, b)
        return f.untrue(same) if node.has("unlike") else same
    if op == "ratio":
        return in_ratio(node, a, b)
    if op in ("more by", "less by"):
        more, less = (a, b) if op == "more by" else (b, a)
        return _amount(scope, node, f.added((more.whole, f.scaled(less.whole, -1))))
    if op in ("consecutive", "differ", "near"):
        gap = f.combined("difference", a.whole, b.whole)
        if op == "near":
            return f.meets(gap, Within(None, node.one("NUMBER").value))
        return f.meets(gap, exactly(1)) if op == "consecutive" else _amount(scope, node, gap)
    ways = {"multiple": [(a, b)], "factor": [(b, a)]}.get(op, [(a, b), (b, a)])
    return f.any_true(f.meets(f.combined("remainder", m.whole, n.whole), exactly(0)) for m, n in ways)


def _positions(scope: Scope, node: Node) -> Chosen:
    """How far along the ray the digits are, or in which column of the row."""
    phrase = node.one("Cells", "Digits")
    lines = [place.op for place in places_in(phrase) if place.op in ("row", "column") and scope.kind != "outside"]
    if node.has("row", "column") or lines:
        line = Node("Where", "row" if node.has("column") else "column" if node.has("row") else lines[0])
        require(all(place.op == line.op for place in places_in(phrase)), "it looks in the wrong line")
        found = chosen(scope, phrase._replace(parts=(*phrase.parts, line)))
        places = {item.cells: item.cells[0][line.op == "row"] + 1 for item in found.items if item.cells}
    else:
        found = chosen(scope, phrase._replace(parts=(*phrase.parts, Node("Where", "ray"))))
        places = {(cell,): n for cells in rays_of(scope) for n, cell in enumerate(cells, 1)}
    require(all(item.cells in places for item in found.items), "what it looks for is in no one place")
    items = [Item(f.number(places[item.cells]), item.present) for item in found.items]
    return Chosen(items, Node("Quantifier", "some"))


def _how_many(found: Chosen, denied: bool, bound: bool) -> str:
    """The force of an object's quantifier: "not adjacent to odd digits" denies it of any."""
    op = found.quantifier.op
    require(not (denied and op in ("every", "no")), 'it is unclear how far "not" goes')
    if op in ("every", "no", "so many"):
        return op
    return "some" if denied or op in ("a", "some") or (op == "any" and not bound) else "every"


def _all_listed(scope: Scope, clue: Item, items: Sequence[Item]) -> Formula:
    """Whether each digit that a clue lists is among the items."""
    digits = [int(digit) for digit in clue.written if digit.isdecimal()]
    listed = digits and set(digits) <= set(scope.draft.board.digits) and len(set(digits)) == len(digits)
    require(listed and scope.draft.board.digits[-1] < 10, "its number is not a list of different digits")
    return f.all_true(f.any_true(f.all_true((i.present, f.meets(i.whole, exactly(d)))) for i in items) for d in digits)


def _against(scope: Scope, comparison: Node, node: Node, item: Item, denied: bool) -> Formula:
    inner = scope._replace(anchor=item) if item.cells else scope
    if node.op == "number":
        other: Item = scope.mean(node.one(*NUMBERS)) if node.one(*NUMBERS).op == "self" else inner.mean(node.parts[0])
        require(other != item or scope.filtering, "it compares a digit with itself")
        return f.all_true((other.present, compared(scope, comparison, item, other)))
    found = _positions(inner, node) if node.op == "positions" else chosen(inner, node.one("Cells"))
    if node.op == "cells":
        refuse_variety(node.one("Cells"))
        bare = len(node.one("Cells").parts) == 1 and len(found.items) == 1
        require(found.located or bare, "it does not say which digits to compare with")
        if not found.single and not (scope.filtering and len(found.items) == 1):
            found = found._replace(items=[o for o in found.items if not o.cells or o.cells != item.cells])
        require(found.items or not bare, "it compares a digit with itself")
    how = _how_many(found, denied, comparison.op in _BOUNDS)
    unmarked = found.quantifier.op == "the" and not found.single and len(found.items) > 1
    same = comparison.op == "equal" or (comparison.parts == (Node("Property", "digit"),))
    if unmarked and same and not denied:
        require(item.written and node.one("Cells").has("Cut"), "it takes several digits for one")
        return _all_listed(scope, item, found.items)
    return quantified(scope, found, (compared(scope, comparison, item, other) for other in found.items), how)


@means("Quality Act Compared Kinship", "compared", "equal")
def _comparison(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    comparison = node.one("Comparison", "Verb", "Likeness") if node.op == "compared" else Node("Comparison", "equal")
    objects = node.one("Objects").parts
    require(len(objects) == 1 or not denied, 'it is unclear how far "not" goes')
    return f.all_true(_against(scope, comparison, part, item, denied) for part in objects)


@means("Quality", "between")
def _between(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    inner = scope._replace(anchor=item) if item.cells else scope
    ends = several(inner, node.one("Cells")).items if node.has("Cells") else list(map(inner.mean, node.all(*NUMBERS)))
    require(len(ends) == 2 and all(end.present == f.YES and end.cells for end in ends), "it needs two digits")
    if item in ends:
        require(scope.kind == "line", "it compares a digit with itself")
        return f.NO if denied else f.YES
    ways = (ends, ends[::-1])
    return f.any_true(f.all_true((f.below(a.whole, item.whole), f.below(item.whole, b.whole))) for a, b in ways)


@means("Quality Implicit Implied", "like it", "like", "consecutive", "greater", "less", "more by", "less by")
def _like_the_anchor(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    if scope.anchor is None or not scope.filtering or (node.kind == "Quality" and scope.anchor is item):
        raise NotUnderstood("it does not say what to compare with")
    if node.op.startswith("like"):
        node = node._replace(op="alike", parts=(*node.parts, Node("Property", "digit")))
    return compared(scope, node, item, scope.anchor)


@means("Quality", "implicit")
def _implicit(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    return _like_the_anchor(scope, node.one("Implicit"), item, denied)


@means("Quality", "on")
def _on_marks(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    require(len(item.cells) == 1, "it is not in any one cell")
    return f.YES if item.cells[0] in scope.mean(node._replace(op="kin")) else f.NO


@means("Quality Act", "beside", "points")
def _has_neighbours(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    require(item.cells, "it is not in any one cell")
    phrase, inner = node.one("Cells", "Digits"), scope._replace(anchor=item)
    refuse_variety(phrase)
    place = node.one("Beside", "Touching", "Leap") if node.op == "beside" else Node("Where", "ray")
    found = chosen(inner, phrase._replace(parts=(place, *phrase.parts)))
    require(denied or not any(part.has("SET") for part in phrase.all("Figure")), "it is unclear if all are meant")
    if node.has("only"):
        require(not denied and found.quantifier.op == "the", 'it is unclear how far "only" goes')
        kept = {other.cells: other.present for other in found.items}
        return f.all_true(kept.get((cell,), f.NO) for cell in inner.mean(place))
    how = _how_many(found, denied, False)
    require(how != "every" or found.single or phrase.has("Figure"), "it does not say how many of its neighbours")
    return quantified(scope, found, [f.YES] * len(found.items), "some" if how == "every" else how)


def _often(scope: Scope, node: Node, hits: list[Formula]) -> Formula:
    if node.has("some"):
        return f.any_true(hits)
    if node.has("BOUND"):
        return f.meets(f.counted(hits), node.one("BOUND").value)
    if node.has("own", "NUMBER", "VARIABLE"):
        wanted = scope.mean(Node("Simple", "self") if node.has("own") else Node("Amount", parts=node.parts)).whole
    else:
        wanted = f.number(3 if node.has("three") else 2 if node.has("two") else 1)
    if node.has("most"):
        return f.untrue(f.below(wanted, f.counted(hits)))
    return f.untrue(f.below(f.counted(hits), wanted)) if node.has("least") else f.equal(f.counted(hits), wanted)


@means("Act", "appears")
def _appears(scope: Scope, node: Node, item: Item, denied: bool) -> Formula:
    inner = scope._replace(anchor=item) if item.cells else scope
    places = tuple(node.all("Where", "Inner"))
    require(places or (scope.feature and len(scope.group) > 1) or scope.narrowed, "it does not say where")
    others = chosen(inner._replace(searching=True), Node("Cells", parts=places)).items
    if len(item.written) > 1 and not denied and all(times.has("some") for times in node.all("Times")):
        return _all_listed(scope, item, others)
    require(item.whole.op != "number" or item.value.data in scope.draft.board.digits, "its number is not a digit")
    if node.has("again"):
        others = [other for other in others if other.cells != item.cells]
        require(
            not any(t.has("two", "NUMBER", "BOUND") for t in node.all("Times")), "it is unclear how to count repeats"
        )
    hits = [f.all_true((other.present, f.equal(other.whole, item.whole))) for other in others]
    return _often(scope, node.one("Times"), hits) if node.has("Times") else f.any_true(hits)
