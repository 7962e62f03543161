"""The digits that a noun phrase means, and how many of them a statement is about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cluegraph.geometry import Cell
from cluegraph.targets import exactly
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.formula import Formula
from converters.reading.binding.catalogue.statements.picking import are_fixed, at_places, where
from converters.reading.binding.catalogue.statements.places import (
    lines_of_sight,
    marks_named,
    runs_in_order,
    segments_of,
    steps_of,
)
from converters.reading.binding.catalogue.statements.scope import (
    BESIDE_THE_GRID,
    IN_A_CELL,
    ON_A_BORDER,
    Item,
    Scope,
    items_of,
    means,
    require,
)
from converters.reading.calls.rule import Node, NotUnderstood

_PLACES = ("Where", "Mark", "Neighbour", "Listed", "Leap", "Beside", "Touching")
_FILTERS = ("Figure", "Sort", "Sorted", "Listing", "Implicit", "Implied", "Compared")
_BY_SIZE = ("largest", "smallest", "median")


class Chosen(NamedTuple):
    items: list[Item]
    quantifier: Node
    single: bool = False
    """At most one of the items is present."""
    located: bool = True
    """The phrase says which cells it means, and not only of what sort they are."""


def _ops(node: Node, kinds: str, *ops: str) -> list[Node]:
    return [part for part in node.all(*kinds.split()) if part.op in ops]


def places_in(node: Node) -> list[Node]:
    places = node.all(*_PLACES) + _ops(node, "Before", "neighbours")
    if any(steps_of(place) for place in places if place.kind == "Before"):  # "Its diagonally adjacent neighbours."
        places = [place for place in places if place.kind != "Neighbour" or place.parts]
    if _ops(node, "After", "diagonals too"):
        require(any(place.op == "neighbours" for place in places), "no cells are adjacent, diagonally or not")
        places = [p._replace(parts=(*p.parts, Node("king"))) if p.op == "neighbours" else p for p in places]
    return places


def _is_the_clue(scope: Scope, node: Node) -> bool:
    """ "A number outside the grid" and "the digit in a dot" are what is written there."""
    on_it = [
        part for part in _ops(node, "Mark Where", "this") if all(m.value.noun != "DIAGONAL" for m in part.all("THIS"))
    ]
    if any(not part.has("THIS") for part in on_it):
        require(scope.kind in BESIDE_THE_GRID or len(on_it) > 1, "it does not say which clues")
    unnumbered = scope.kind in ON_A_BORDER and all(peer.label.upper() in ("", "X", "V") for peer in scope.peers)
    if not on_it or unnumbered or node.has("Totals") or scope.kind not in BESIDE_THE_GRID + ON_A_BORDER:
        return False
    require(
        len([p for p in node.parts if p.kind not in ("Quantifier", "Called", "two") and p.op != "this"]) == 0,
        "the clue is not a cell",
    )
    return True


def _located(scope: Scope, node: Node, given: Sequence[Item] | None) -> list[Item]:
    places = sorted(places_in(node), key=lambda place: (place.op != "far side", place.op in ("grid", "kin")))
    if any(place.op == "far side" for place in places):
        places = [place for place in places if place.op != "ray"]
    lists: list[Sequence[Cell]] = [scope.mean(place) for place in places]
    for choice in node.all("Choice", "Cut"):
        lists += [scope.mean(Node("Where", flag.kind)) for flag in choice.all("row", "column")]
    if node.has("Inner"):
        inner: Chosen = scope.mean(node.one("Inner").one("Cells"))
        whole = inner.quantifier.op in ("the", "every", "any", "a") or (
            scope.searching and inner.quantifier.op == "some"
        )
        require(inner.located and whole, "it does not say in which cells")
        given = inner.items
    elif (
        not lists
        or scope.narrowed
        or (scope.prefaced and _ops(node, "Where", "house"))
        or (scope.kind == "outside" and all(p.op in ("kin", "grid") for p in places))
    ):
        lists[:0] = [scope.group] * (given is None)
    if node.has("Totals"):
        require(lists and scope.anchor is None and "SUM" in scope.symbols, "it does not say which totals")
        return _totals(scope, node.one("Totals"), lists)
    items = list(given) if given is not None else items_of(lists.pop(0))
    for cells in map(set, lists):
        require(all(item.cells for item in items), "what it picks is not in any one cell")
        items = [item for item in items if cells.issuperset(item.cells)]
    return items


def _totals(scope: Scope, node: Node, lists: Sequence[Sequence[Cell]]) -> list[Item]:
    """The sums of the marks that have a cell in each of the places, in the order of the first."""
    if node.op == "segments":
        return [Item(f.added(map(f.value_of, cells)), cells=cells, is_total=True) for cells in segments_of(scope)]
    marks = marks_named(scope, node)
    met = dict.fromkeys(mark for cell in lists[0] for mark in marks if cell in mark.cells)
    found = [mark for mark in met if all(not set(cells).isdisjoint(mark.cells) for cells in lists)]
    whole = all(set(mark.cells) <= set(scope.group) for mark in found)
    require(whole or not scope.narrowed, "it does not say how to add up a mark that leaves its box or row")
    scope.findings.features += found
    scope.findings.totalled += found
    return [Item(f.added(map(f.value_of, mark.cells)), cells=mark.cells, is_total=True) for mark in found]


def _unblocked(scope: Scope, items: list[Item]) -> list[Item]:
    """The items with no digit that blocks the view before them, or in their own cell."""
    if scope.blocker is None:
        raise NotUnderstood("it does not say what blocks the view")
    require(not places_in(scope.blocker) and scope.blocker.parts[1:], "it does not say what blocks the view")
    clear: dict[Cell, Formula] = {}
    for cells in lines_of_sight(scope):
        blocks = {item.cells[0]: item.present for item in chosen(scope, scope.blocker, items_of(cells)).items}
        clear |= {
            cell: f.untrue(f.any_true(blocks.get(c, f.NO) for c in cells[: n + 1])) for n, cell in enumerate(cells)
        }
    return where(items, (clear[item.cells[0]] for item in items))


def _with_or_without_self(scope: Scope, node: Node, items: list[Item]) -> list[Item]:
    own = scope.anchor if scope.anchor and scope.anchor.cells else None
    other = _ops(node, "Before Others", "other") or node.all("Quantifier")[0].has("other")
    stated = True if _ops(node, "After", "with self") else False if _ops(node, "After", "without self") else None
    bare = all(place.op == "this" for place in places_in(node)) and scope.kind in IN_A_CELL
    if stated is None and not bare and own:
        stated, scope.findings.itself_read = scope.itself, True
    if own is None:
        require(not other and (stated is None or scope.apart), "it does not say which cell is its own")
        return items
    if scope.apart and not other:
        return items
    if other or stated is False:
        return [item for item in items if item.cells != own.cells]
    return [own, *items] if stated and all(item.cells != own.cells for item in items) else items


def _filtered(scope: Scope, node: Node, items: list[Item]) -> list[Item]:
    scope = scope._replace(filtering=True)
    if _ops(node, "Before After", "visible"):
        require(scope.kind in (*BESIDE_THE_GRID, "pointer") and are_fixed(items), "it does not say from where to look")
        require(scope.draft.says("skyscraper") or "BUILDING" in scope.symbols, "no rule says what is visible")
        items = where(items, (f.all_true(f.below(o.whole, i.whole) for o in items[:n]) for n, i in enumerate(items)))
    for part in node.all(*_FILTERS):
        if part.has("LEVEL", "CENTRE") and node.has("Listing"):  # "Low digits (1-4)" are those listed.
            continue
        items = where(items, [scope.mean(part, item, False) for item in items])
    for part in _ops(node, "After", "such"):
        said = part.one("Does", *_FILTERS)
        items = where(items, [scope.mean(said, item, False) for item in items])
    for part in _ops(node, "Before", "varied", "repeated"):  # Each digit counts once: when it first comes, or repeats.
        same = ([f.all_true((o.present, f.equal(o.whole, i.whole))) for o in items[:n]] for n, i in enumerate(items))
        items = where(items, (f.meets(f.counted(earlier), exactly(int(part.op == "repeated"))) for earlier in same))
    return items


def _is_in_order(scope: Scope, node: Node, pick: Node) -> bool:
    """Whether the cells have a first one; or for a centre and ends, at least a line from one end to the other."""
    ops = {place.op for place in places_in(node)} | {flag.kind for flag in pick.all("row", "column")}
    both_ways = pick.op in ("centre", "ends", "one end", "other end")
    if pick.op in ("corners", "edge") or (scope.narrowed and scope.feature is None and ops <= {"each", "box"}):
        straight = any(len({cell[axis] for cell in scope.group}) == 1 for axis in (0, 1))
        return pick.op in ("corners", "edge", "centre") or straight
    if node.has("Inner") or not ops <= {
        "this",
        "its own",
        "its",
        "ray",
        "steps",
        "far side",
        "row",
        "column",
        "cross",
        "grid",
    }:
        return False
    if (
        pick.op == "bulb"
        or scope.kind in BESIDE_THE_GRID
        or "ray" in ops
        or ops in ({"row"}, {"column"})
        or (scope.kind, ops) == ("edge", {"cross"})
    ):
        return True
    if scope.feature is None or scope.narrowed:
        return pick.op == "centre" and not scope.narrowed
    in_line = scope.kind in ("line", "thermo", "arrow", "diagonal") and runs_in_order(scope)
    return in_line and (both_ways or scope.has_start or scope.kind == "arrow")


@means("Cells Digits")
def chosen(scope: Scope, node: Node, given: Sequence[Item] | None = None) -> Chosen:
    """`given` are the items to choose from, if not the cells that the phrase itself names."""
    node = node if node.has("Quantifier") else node._replace(parts=(*node.parts, Node("Quantifier", "the")))
    quantifier = node.one("Quantifier")
    if node.has("they"):
        require(scope.feature and scope.kind not in BESIDE_THE_GRID, "it does not say what it is about")
    if _is_the_clue(scope, node):
        return Chosen([scope.mean(Node("Simple", "clue"))], quantifier, single=True)
    if _ops(node, "After", "with self") and scope.apart:
        scope = scope._replace(itself=True)
    items = _located(scope, node, given)
    if _ops(node, "Where", "sight"):
        items = _unblocked(scope, items)
    sizes = [scope.mean(Node("Amount", parts=part.parts)).whole for part in _ops(node, "Before", "size")]
    sizes += [f.number(part.value) for others in node.all("Others") for part in others.all("NUMBER")]
    picks = node.all("Choice") + _ops(node, "Cut", "first", "ends", "centre", "one end", "other end", "bulb", "tip")
    if node.has("tip"):
        picks.append(Node("Cut", "centre" if node.has("middle") else "ends"))
    by_place = all(pick.op not in _BY_SIZE for pick in picks) and bool(picks)
    require(by_place or not node.has("position"), "it is about a position, and not the digit there")
    require(len(picks) < 2 and len(sizes) < 2, "it picks among the cells twice")
    require(not picks or picks[0].op in _BY_SIZE or _is_in_order(scope, node, picks[0]), "the cells have no order")
    if sizes and not picks and sizes[0].op != "number":
        require(_ops(node, "Where", "ray", "far side"), "it does not say where the cells start")
        picks = [Node("Cut", "first")]
    steps = _ops(node, "Where", "steps")
    for step in steps:
        far = scope.mean(Node("Simple", "self") if step.has("own") else Node("Amount", parts=step.parts[:1]))
        items = at_places(items, [far.whole])
    for cut in _ops(node, "Cut", "before", "after", "between", "next to"):
        items = scope.mean(cut, items, bool(_ops(node, "After", "landmarks too")))
    require(node.has("Cut") or not _ops(node, "After", "landmarks too", "no landmarks"), "it names no such digits")
    items = _with_or_without_self(scope, node, items)
    if sizes and not picks:
        require(len(items) <= sizes[0].data, f"it speaks of {sizes[0].data} cells, and there are more")
    if picks and picks[0].op == "run":  # A run ends at a cell that is left out, so those keep their places.
        items = [
            item._replace(present=f.any_true(kept.present for kept in _filtered(scope, node, [item]))) for item in items
        ]
    else:
        items = _filtered(scope, node, items)
    for pick in picks:
        require(not pick.has("or") or scope.searching, "it does not say which of the cells")
        items = scope.mean(pick, items, next(iter(sizes), None))
    several = sizes or any(
        pick.op in ("ends", "run", "corners", "edge") or pick.has("NUMBER") or pick.parts[1:] for pick in picks
    )
    several = several or any(pick.has("VARIABLE") for pick in picks)
    located = (
        places_in(node)
        or picks
        or node.has("Inner", "Cut", "Totals", "they", "Others")
        or _ops(node, "Before", "other")
    )
    inner = not picks and node.has("Inner") and scope.mean(node.one("Inner").one("Cells")).single
    direct = any(cut.has("direct") for cut in node.all("Cut"))
    return Chosen(
        items,
        quantifier,
        bool(picks or steps or inner or direct) and not several,
        bool(located or quantifier.has("other")),
    )


def one_of(found: Chosen) -> Item:
    """The one item that a phrase means."""
    require(found.items and (found.single or len(found.items) == 1), "it takes several digits for one")
    require(found.quantifier.op in ("the", "a", "every"), "it takes several digits for one")
    if len(found.items) == 1:
        return found.items[0]
    value = f.number(0)
    for item in reversed(found.items):
        value = f.choose(item.present, item.whole, value)
    return Item(value, f.any_true(item.present for item in found.items))


def quantified(scope: Scope, found: Chosen, truths: Iterable[Formula], how: str) -> Formula:
    """Whether `every` item is so, or `some`, `no` or `so many`."""
    both = [(item.present, truth) for item, truth in zip(found.items, truths, strict=True)]
    if how == "every" and not found.single:
        return f.all_true(f.implies(*pair) for pair in both)
    hits = [f.all_true(pair) for pair in both]
    if how != "so many":
        return f.untrue(f.any_true(hits)) if how == "no" else f.any_true(hits)
    amount = found.quantifier.parts[0]
    if amount.kind == "BOUND":
        return f.meets(f.counted(hits), amount.value)
    named = {"clue": Node("Simple", "clue"), "own": Node("Simple", "self")}
    return f.equal(f.counted(hits), scope.mean(named.get(amount.kind, Node("Amount", parts=(amount,)))).whole)


def refuse_variety(node: Node) -> None:
    if _ops(node, "Before", "varied") and node.one("Quantifier").op != "so many":
        raise NotUnderstood("it does not say what the digits differ from")
