"""Marks that lie on, count or add up the shaded cells or the cells of a loop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from cluegraph.clue import Clue
from cluegraph.clues.gathering import CountingAmong, Gathered, Like
from cluegraph.clues.logic import every
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Shaded, Trait, Valued
from cluegraph.geometry import KING, ORTHOGONAL, Cell, around, ray
from cluegraph.layers.chaos import InRegionOf
from cluegraph.layers.values import Modified
from cluegraph.targets import Target, Within, exactly
from converters.reading.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.catalogue.layers.sides import need_shading, side, sides
from converters.reading.draft import Draft
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule
from converters.reading.selection import select

_IN_CELLS = "cell cage fill"


def _side(use: Use, origin: Cell | None = None) -> Trait:
    return side(use.draft, use.rule, origin)


def _clue_cell(use: Use) -> Cell:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return use.feature.cells[0]


def _says(draft: Draft, rule: Rule, *symbols: str) -> bool:
    """Whether the rule's own clause, or a note in its paragraph, has one of the words."""
    notes = [other for other in draft.rules if other.relation.startswith("about") and other.paragraph == rule.paragraph]
    return any(other.words.intersection(symbols) for other in [rule, *notes])


def _counts_itself(use: Use, usual: bool) -> bool:
    if _says(use.draft, use.rule, "EXCLUDING", "INCLUDING"):
        return not _says(use.draft, use.rule, "EXCLUDING")
    use.draft.assume(f"The {use.feature.group} {'count' if usual else 'do not count'} their own cell.")
    return usual


def _gathered(use: Use, rays: Sequence[Sequence[Cell]], trait: Trait, target: Target, name: str) -> Clue:
    kept = tuple(filter(None, (tuple(cell for cell in cells if cell in use.draft.board) for cells in rays)))
    cells = tuple(dict.fromkeys([*use.feature.cells, *(cell for cells in kept for cell in cells)]))
    summed = bool(use.rule.values("SUM")) and not use.rule.values("HOW_MANY")
    return Gathered(rays=kept, trait=trait, summed=summed, target=target, **use.about(name, cells=cells))


@each_mark("all cells", on=f"{_IN_CELLS} edge line thermo arrow", aside=True)
def all_cells(use: Use) -> Clue:
    """Every cell of the mark is `shaded`, `unshaded` or on the `loop`; with `not`, none is; with `bulb`, its bulb."""
    trait, feature = _side(use), use.feature
    if use.rule.values("BULB") and feature.kind not in ("thermo", "arrow"):
        raise NotUnderstood(f"the {feature.group} have no bulbs")
    if feature.kind == "edge" and use.rule.values("NOT", "AVOID"):
        raise NotUnderstood("it does not say whether the cells beside the mark are meant")
    whole = ("cell" in use.rule.words and use.rule.words & {"each", "all"}) or use.rule.words & {
        "SHADED_ADJECTIVE",
        "UNSHADED",
    }
    if len(feature.cells) > 1 and not whole and not use.rule.values("BULB", "NOT", "AVOID"):
        raise NotUnderstood(f"it does not say how many cells of the {feature.group} are meant")
    cells = feature.cells[: max(feature.bulb, 1)] if use.rule.values("BULB") else feature.cells
    return Marked(
        trait=~trait if use.rule.values("NOT", "AVOID") else trait,
        **use.about(feature.shape or feature.kind, cells=cells),
    )


@each_mark("some cells", on="cage line", aside=True)
def some_cells(use: Use) -> Clue:
    """At least one cell of the mark is `shaded`, `unshaded` or on the `loop`; with two such words, one of each."""
    traits: list[Trait] = [Modified(kind) for kind in use.rule.values("MODIFIER")]
    if traits and not any(use.rule.values("MODIFIER")[0] in r.values("MODIFIER") for r in use.draft.says("modifiers")):
        raise NotUnderstood("no rule places such cells")
    traits = traits or (sides(use.rule) if len(sides(use.rule)) > 1 else [_side(use)])
    parts = (HowMany(cells=use.feature.cells, trait=trait, target=Within(1)) for trait in traits)
    if len(traits) > 1:
        need_shading(use.draft)
    return every(parts, **use.about(use.feature.kind))


@each_mark("two colours", on="edge", aside=True)
def two_colours(use: Use) -> Clue:
    """Of the two cells, just one is shaded, or on the `loop`."""
    if len(use.feature.cells) != 2:
        raise NotUnderstood("it needs marks between two cells")
    first, second = use.feature.cells
    if sides(use.rule) and use.rule.words & {"LOOP", "SNAKE", "PATH"}:
        return HowMany(trait=_side(use), target=exactly(1), **use.about("dot"))
    need_shading(use.draft)
    return Marked(trait=~Like(Shaded(), first), **use.about("dot", cells=(second,)))


@each_mark("one colour", on="edge cage line", aside=True)
def one_colour(use: Use) -> Clue:
    """The cells of the mark are all shaded or all unshaded."""
    need_shading(use.draft)
    return Marked(trait=Like(Shaded(), use.feature.cells[0]), **use.about(use.feature.kind))


@whole_grid("sort on side")
def sort_on_side(draft: Draft, rule: Rule) -> Clue:
    """Every `shaded`, `unshaded` or `loop` cell has a digit of this sort: `sort on side loop odd`."""
    if rule.target is None:
        raise NotUnderstood("it needs a sort of digit")
    about = as_rule(rule, "sort of digit")
    return Marked(cells=draft.board.cells, trait=Valued(rule.target), when=side(draft, rule), **about)


@each_mark("count around", on=_IN_CELLS, aside=True)
def count_around(use: Use) -> Clue:
    """The digit counts the cells round it that are `shaded`, `unshaded` or on the `loop`, as in minesweeper."""
    cell, words = _clue_cell(use), use.rule.words
    four = "ORTHOGONAL" in words and not words & {"DIAGONALLY", "DIAGONAL"}
    own = _says(use.draft, use.rule, "INCLUDING") or ("SIZE" in words and not _says(use.draft, use.rule, "EXCLUDING"))
    most = 4 if four else 8
    if not set(use.rule.numbers) <= {most + own, most} or (
        not four and not words & {"SURROUND", "DIAGONALLY", "SIZE"} and not use.rule.numbers
    ):
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    rays = [[other] for other in [*around(cell, ORTHOGONAL if four else KING), *[cell] * own]]
    return _gathered(use, rays, _side(use, cell), ValueOf(cell), "count")


@each_mark("count seen", on=_IN_CELLS, aside=True)
def count_seen(use: Use) -> Clue:
    """The digit counts the cells that it sees along its row and column: `count seen same colour including`."""
    cell, inside = _clue_cell(use), use.draft.board.__contains__
    if not _says(use.draft, use.rule, "HIDE", "BLOCK", "BOX"):
        use.draft.assume("Other cells block the view.")
    rays = [list(ray(cell, step, inside)) for step in ORTHOGONAL] + [[cell]] * _counts_itself(use, True)
    trait = _side(use, cell)
    if not isinstance(trait, Like | InRegionOf) and not use.draft.says("all cells"):
        raise NotUnderstood("it does not say whether the clue's own cell is one of those that it counts")
    return _gathered(use, rays, trait, ValueOf(cell), "view")


@all_marks("count ahead", on="pointer", aside=True)
def count_ahead(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit counts, or with `sum` adds up, such cells in the direction of its arrow."""
    by_cell = defaultdict(list)
    for feature in features:
        by_cell[feature.cells[0]].append(feature)
    apart = _says(draft, rule, "SEPARATELY")
    if any(len(group) > 1 for group in by_cell.values()) and apart == _says(draft, rule, "COMBINED"):
        raise NotUnderstood("it does not say whether the arrows in one cell count together")
    for cell, group in by_cell.items():
        for lot in [[feature] for feature in group] if apart else [group]:
            use = Use(draft, rule, lot[0])
            rays = [[other] for feature in lot for other in ray(cell, feature.direction, draft.board.__contains__)]
            rays += [[cell]] * _counts_itself(use, False)
            draft.add(rule, _gathered(use, rays, _side(use, cell), ValueOf(cell), "arrow"), *lot)


@each_mark("count in region", on=_IN_CELLS, aside=True)
def count_in_region(use: Use) -> Clue:
    """The digit counts the cells of its own box that are `shaded`, `unshaded` or on the `loop`."""
    cell, board = _clue_cell(use), use.draft.board
    cells = board.boxes[board.box_of[cell]] if board.boxes else board.cells
    return _gathered(use, [[other] for other in cells], _side(use, cell) & InRegionOf(cell), ValueOf(cell), "count")


@all_marks("part sum", on="cage corner edge outside", family="sum")
def part_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The mark gives the `sum` of its `shaded`, `unshaded` or `loop` cells, or says `how many` they are."""
    on_rim = [f for f in select(draft, rule.subject, ["edge"]) if f.label] if rule.subject else []
    for use in (Use(draft, rule, feature) for feature in dict.fromkeys([*features, *on_rim])):
        rays = [[cell] for cell in use.feature.cells]
        draft.add(rule, _gathered(use, rays, _side(use), use.target(), "sum"), use.feature)


@whole_grid("counting among")
def counting_among(draft: Draft, rule: Rule) -> Clue:
    """A digit on the `loop`, or in a `shaded` cell, says how many such cells hold it."""
    return CountingAmong(cells=draft.board.cells, trait=side(draft, rule), **as_rule(rule, "counting digits"))
