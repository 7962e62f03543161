"""Typed constraints as features, each with the rule that it stands for unless the text says otherwise."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill, Line, Shape
from cluegraph.geometry import Cell, moved
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import Rule, Token
from converters.reading.marks.feature import Feature
from converters.reading.marks.outside import outside_clue
from converters.reading.marks.places import shifted
from converters.reading.marks.spots import shape_features

_LINES = {
    "renban": "renban",
    "palindrome": "palindrome",
    "between": "between",
    "sequence": "sequence",
    "doublearrow": "double arrow",
    "zipper": "zipper",
    "nabner": "nabner",
    "whisper": "whisper",
    "lockout": "lockout",
    "regionsum": "region sum",
    "groupline": "sets in turn",
}
_CELLS = {  # kind: feature, shape, relation
    "odd": ("cell", "circle", "odd"),
    "even": ("cell", "square", "even"),
    "minimum": ("fill", "", "minimum"),
    "maximum": ("fill", "", "maximum"),
    "rowindexer": ("fill", "", "row indexer"),
    "columnindexer": ("fill", "", "column indexer"),
    "boxindexer": ("fill", "", "box indexer"),
    "diagonal": ("diagonal", "", "no repeats"),
    "killer": ("cage", "", "killer"),
    "looksay": ("cage", "", "look-and-say"),
    "littlekiller": ("slant", "", "little killer"),
    "candidates": ("text", "", "listed digits"),
    "quadruple": ("corner", "circle", "quadruple"),
    "difference": ("edge", "circle", "difference"),
    "ratio": ("edge", "circle", "ratio"),
    "sum": ("edge", "", "neighbour sum"),
}
_OUTSIDE = {"sandwich": "sandwich", "xsum": "x-sum", "skyscraper": "skyscraper", "numberedroom": "numbered room"}
_GRID = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjoint": "disjoint groups",
    "globalentropy": "2x2 sets",
    "nonconsecutive": "difference",
    "negative difference": "difference",
    "negative ratio": "ratio",
    "negative sum": "neighbour sum",
}
_USUAL = {"difference": 1, "ratio": 2}
KINDS = (*_LINES, *_CELLS, *_OUTSIDE, *_GRID, "clone", "extraregion", "thermo", "slowthermo", "arrow")
"""The kinds of typed constraint that have a rule."""


def _colour(typed: Typed) -> str | None:
    for mark in typed.marks:
        if isinstance(mark, Shape) and typed.kind not in _LINES and typed.kind != "arrow":
            return mark.fill if typed.kind != "sum" else None
        if isinstance(mark, Line | Cage | Fill) and mark.colour:
            return mark.colour
    return None


def typed_features(typed: Typed, board: Board) -> tuple[list[Feature], Rule] | None:
    """Nothing for a kind that has no rule here. A rule about the whole grid has no features."""
    back = (-board.origin[0], -board.origin[1])
    cells = tuple(moved(cell, back) for cell in typed.cells)
    groups = [tuple(moved(cell, back) for cell in group) for group in typed.groups]
    if not all(cell in board or cell in board.margin for group in (cells, *groups) for cell in group):
        return None
    kind, colour = typed.kind, _colour(typed)
    args = [Token("SET", ",".join(map(str, digits)), digits) for digits in typed.sets]
    number = [] if typed.value is None else [Token("NUMBER", str(typed.value), typed.value)]
    label = typed.label or ("" if typed.value is None else str(typed.value))

    def made(what: str, over: tuple[Cell, ...], shape: str = "", text: str = "", bulb: int = 0) -> Feature:
        links = tuple(pairwise(over)) if what in ("line", "thermo") else ()
        kept = over[:-1] if links and over[0] == over[-1] else over
        return Feature(what, kept, colour, shape=shape, label=text, links=links, bulb=bulb, typed=typed)

    if kind in _GRID:
        barred = typed.values or ((1,) if kind == "nonconsecutive" else ())
        args += [Token("NOT", "not", True), Token("SET", ",".join(map(str, barred)), barred)] if barred else []
        args += [Token("EXEMPT", "", tuple(pair for pair in groups if len(pair) == 2))] if groups else []
        return [], Rule(_GRID[kind], args=tuple(args))
    if kind in ("clone", "extraregion"):
        groups = groups or [cells]
        relation = "clone" if kind == "clone" else "extra region"
        return [made("fill", group) for group in groups], Rule(relation, args=(Token("PAIRED"),))
    if not cells:
        return None
    if kind in _LINES:
        pooled = kind == "regionsum" and typed.value
        rule = Rule("region totals" if pooled else _LINES[kind], args=(*args, *(number if kind != "regionsum" else ())))
        return [made("line", cells)] if len(cells) > 1 else [], rule
    if kind in ("thermo", "slowthermo"):
        return [made("thermo", cells)], Rule("thermo" if kind == "thermo" else "slow thermo")
    if kind == "arrow":
        shafts = [tuple(cell for cell in group if cell not in cells) for group in groups]
        bulb = made("cell" if len(cells) == 1 else "pill", cells, "circle", bulb=len(cells))
        bulb.colour, bulb.rim, bulb.typed = "#ffffff", colour, None
        bulb.part_of = tuple(made("arrow", (*sorted(cells), *shaft), bulb=len(cells)) for shaft in shafts if shaft)
        return [*bulb.part_of, bulb], Rule("arrow")
    if kind in _OUTSIDE and typed.outside:
        feature = outside_clue(moved(typed.outside, back), label, colour, board)
        feature.typed = typed
        return [feature], Rule(_OUTSIDE[kind])
    if kind not in _CELLS:
        return None
    what, shape, relation = _CELLS[kind]
    if len(set(cells)) != {"edge": 2, "corner": 4, "cell": 1}.get(what, len(cells)) or len(set(cells)) < len(cells):
        return None
    if kind in ("quadruple", "candidates"):
        label = " ".join(map(str, typed.values))
    elif kind == "sum" and typed.value is None and label in ("", "?"):  # It only exempts its edge.
        return [made(what, cells)], Rule("decoration")
    elif kind == "sum":
        label = {10: "X", 5: "V"}.get(typed.value or 0, label)
    elif kind in _USUAL and label == str(_USUAL[kind]):
        label = ""
    feature = made(what, cells, shape, label)
    feature.beside = typed.outside and moved(typed.outside, back)
    return [feature], Rule(relation, args=tuple(number) if what == "edge" else ())


def with_typed(
    draft: Draft, drawn: list[Feature], tell: Callable[[tuple[Typed, list[Feature], Rule]], None] = lambda found: None
) -> list[Feature]:
    """The features of the typed constraints, and then the drawn ones. `tell` is given each constraint's own."""
    twins = defaultdict(list)
    for feature in drawn:
        twins[feature.kind, frozenset(feature.cells)].append(feature)
    typed: list[Feature] = []
    for constraint in draft.document.typed:
        if found := typed_features(constraint, draft.board):
            tell((constraint, *found))
            typed += found[0]
        elif constraint.kind != "norowcol":
            draft.unread(f"the constraint {constraint.label or constraint.kind}", "it has no rule here")
    for feature in typed:  # A line drawn over a typed one only gives it its look.
        if feature.kind == "line" and (same := twins.get((feature.kind, frozenset(feature.cells)))):
            twin = same.pop()
            feature.colour = twin.colour
            drawn.remove(twin)
    return typed + drawn


def end_shapes(features: list[Feature], board: Board) -> list[Feature]:
    """The circles and diamonds that typed lines have at their ends."""
    back, found = (-board.origin[0], -board.origin[1]), {}
    for line in features:
        marks = line.typed.marks if line.typed and line.kind == "line" else ()
        shapes = [shape for mark in marks if isinstance(shape := shifted(mark, back), Shape)]
        for end in shape_features(shapes, (), [], board) if shapes else ():
            end.part_of = (line,)
            found[end.cells, end.group] = end
    drawn = {(feature.cells, feature.group) for feature in features}
    return [end for key, end in found.items() if key not in drawn]
