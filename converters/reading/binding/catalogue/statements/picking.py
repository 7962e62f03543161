"""Pick some of a row of items by their order or size: the first three, those before the 9, the largest."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

from cluegraph.targets import Fixed, exactly
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.formula import YES, Formula
from converters.reading.binding.catalogue.statements.scope import Item, Scope, items_of, means, require
from converters.reading.calls.rule import Node

Items = Sequence[Item]
_FAR = 1000


def where(items: Items, conditions: Iterable[Formula]) -> list[Item]:
    kept = (item._replace(present=f.all_true((item.present, c))) for item, c in zip(items, conditions, strict=True))
    return [item for item in kept if item.present != f.NO]


def are_fixed(items: Items) -> bool:
    return all(item.present == YES for item in items)


def ranks(items: Items) -> list[Formula]:
    """How many of the items that are present come before each."""
    return [f.counted(other.present for other in items[:n]) for n in range(len(items))]


def first_few(scope: Scope, items: Items, few: Formula) -> list[Item]:
    if few.op == "number":
        require(0 < few.data <= len(items), "there are not that many cells")
    elif len(items) < scope.draft.board.digits[-1]:
        scope.findings.needs.append(f.untrue(f.below(f.counted(item.present for item in items), few)))
    return where(items, (f.below(rank, few) for rank in ranks(items)))


def at_places(items: Items, places: Sequence[Formula]) -> list[Item]:
    after = [f.added((rank, f.number(1))) for rank in ranks(items)]
    return where(items, (f.any_true(f.equal(own, place) for place in places) for own in after))


def extreme(items: Items, largest: bool) -> Item:
    require(items, "there are no such cells")
    values = [f.choose(item.present, item.whole, f.number(-_FAR if largest else _FAR)) for item in items]
    return Item(f.combined("larger" if largest else "smaller", *values), f.any_true(item.present for item in items))


def run_lengths(items: Items, node: Node) -> list[Formula]:
    """The length of the run that ends at each item: of items that are present, or that rise or fall."""
    lengths: list[Formula] = []
    for n, item in enumerate(items):
        before = f.choose(_goes_on(items[n - 1], item, node), lengths[-1], f.number(0)) if n else f.number(0)
        lengths.append(f.choose(item.present, f.added((before, f.number(1))), f.number(0)))
    return lengths


def _goes_on(before: Item, item: Item, node: Node) -> Formula:
    a, b = (item, before) if node.has("falling") else (before, item)
    return f.all_true(
        (before.present, item.present, f.below(a.whole, b.whole) if node.has("rising", "falling") else YES)
    )


@means("Choice Cut", "first", "last")
def _first(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    require(not (node.has("only") and size and size != f.number(1)), "only one cell is next to the clue")
    stated = [scope.mean(Node("Amount", parts=(part,))).whole for part in node.all("NUMBER", "VARIABLE")]
    return first_few(scope, items[:: -1 if node.op == "last" else 1], next(iter(stated), size or f.number(1)))


@means("Choice", "nth")
def _nth(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    return at_places(items, [scope.mean(Node("Amount", parts=(part,))).whole for part in node.all("ORDINAL", "NTH")])


@means("Choice", "largest", "smallest")
def _extreme(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    """Of equal digits all are the largest, but only the earlier are among "the two largest"."""

    def outdone(n: int, m: int) -> Formula:
        a, b = (items[n].whole, items[m].whole)[:: 1 if node.op == "largest" else -1]
        return f.all_true((items[m].present, f.untrue(f.below(b, a)) if size and m < n else f.below(a, b)))

    places = range(len(items))
    return where(items, (f.below(f.counted(outdone(n, m) for m in places), size or f.number(1)) for n in places))


@means("Choice", "edge")
def _edge(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    require(items and are_fixed(items) and all(len(item.cells) == 1 for item in items), "there are no such cells")
    axis, furthest = node.has("left", "right"), max if node.has("down", "right") else min
    limit = furthest(item.cells[0][axis] for item in items)
    found = [item for item in items if item.cells[0][axis] == limit]
    require(len(found) < len(items) and size in (None, f.number(len(found))), "the cells have no such side")
    return found


@means("Choice", "corners")
def _corners(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    require(items and all(len(item.cells) == 1 for item in items), "there are no such cells")
    (top, left), (bottom, right) = min(item.cells[0] for item in items), max(item.cells[0] for item in items)
    found = [item for item in items if item.cells[0] in product((top, bottom), (left, right))]
    require(len(found) == 4 and len(items) == (bottom - top + 1) * (right - left + 1), "the cells have no four corners")
    return found


@means("Choice", "median")
def _median(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    require(are_fixed(items) and len(items) % 2, "an even number of digits has no median")
    half = f.number(len(items) // 2 + 1)
    low = (f.below(f.counted(f.below(other.whole, item.whole) for other in items), half) for item in items)
    return [extreme(where(items, low), largest=True)]


@means("Choice Cut", "centre")
def _centre(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    wide = size.data if size and size.op == "number" else 1
    require(are_fixed(items) and len(items) >= wide and (len(items) - wide) % 2 == 0, "the cells have no such centre")
    require(wide == 1 or scope.kind in ("line", "outside"), "the cells are not in a row")
    return list(items[(len(items) - wide) // 2 :][:wide])


@means("Choice Cut", "ends")
def _ends(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    require(not (scope.feature and scope.feature.closed) and len(items) > 1, "not every mark has two ends")
    return [items[0], items[-1]]


@means("Cut", "one end", "other end", "bulb", "tip")
def _one_end(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    if node.op == "bulb" and scope.feature and scope.kind == "arrow":
        require(scope.feature.bulb == 1, "one of the arrows has a pill")
        return items_of(scope.feature.cells[:1])
    require(node.op.endswith("end") or scope.kind == "thermo", "the marks have no bulb")
    last = (node.op == "one end") == scope.flipped if node.op.endswith("end") else node.op == "tip"
    return [_ends(scope, node, items, size)[last]]


@means("Choice", "run")
def _first_run(scope: Scope, node: Node, items: Items, size: Formula | None) -> list[Item]:
    def in_first(n: int) -> Formula:
        return f.all_true(f.implies(items[m].present, _goes_on(items[m], items[m + 1], node)) for m in range(n))

    return where(items, map(in_first, range(len(items))))


@means("Figure")
def figure(scope: Scope, node: Node, item: Item, denied: bool = False) -> Formula:
    """Whether the item is the digit that a `Figure` names, or one of them."""
    if node.has("VARIABLE"):
        return f.equal(item.whole, scope.mean(Node("Amount", parts=node.parts)).whole)
    return f.meets(item.whole, digits_named(node))


def digits_named(node: Node) -> Fixed:
    return exactly(*(n for part in node.parts for n in ((part.value,) if isinstance(part.value, int) else part.value)))


@means("Cut", "before", "after", "between", "next to")
def _by_landmark(scope: Scope, node: Node, items: Items, inclusive: bool) -> list[Item]:
    """A landmark is a digit that a row or column holds once, or the first of a sort."""
    inclusive = inclusive or node.has("inclusive")
    marks = node.all("Figure", "Sorted")
    require(not (node.has("direct") and node.has("Sorted")), "it names several digits")
    marks = marks or [Node("Figure", parts=(Node("NUMBER", value=digit),)) for digit in node.one("SET").value]
    require(len(marks) == 1 + (node.op == "between"), "it names the wrong number of digits")
    require(not any(part.kind == "Figure" and part.has("SET", "OPTIONS") for part in marks), "it names several digits")
    require(scope.kind == "outside" and len(items) == len(scope.draft.board.digits), "the digit may not be there")
    found = [f.any_true(scope.mean(part, item, False) for part in marks) for item in items]

    def kept(n: int) -> Formula:
        before, after = f.any_true(found[:n]), f.any_true(found[n + 1 :])
        if node.op == "next to":
            return f.any_true(found[max(n - 1, 0) : n] + found[n + 1 : n + 2])
        if node.has("direct"):
            return f.any_true(found[n + 1 : n + 2] if node.op == "before" else found[max(n - 1, 0) : n])
        if node.op == "before":
            return f.untrue(f.any_true(found[: n + (not inclusive)]))
        return f.any_true(
            (f.all_true((before, after if node.op == "between" else YES)), found[n] if inclusive else f.NO)
        )

    return where(items, map(kept, range(len(items))))
