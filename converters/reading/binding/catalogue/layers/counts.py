"""Clues that count or add up the cells of a kind.

The arguments say what is measured (`how many`, `sum`) and which cells (`shaded`, `unshaded`, `loop`, `own colour`,
`other colour`, or `area` for the clue's own). The number is the one on the mark, or else the digit in its cell.
A closing `if shaded` or `if unshaded` makes a count hold only for the marks of that colour.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cluegraph.clue import Clue
from cluegraph.clues.gathering import ByCell, Gathered, InFirstRun, Like, Sandwiched, Unrepeated
from cluegraph.clues.logic import either, every
from cluegraph.clues.patches import AreaMeasure
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.sums import Arrow, Total
from cluegraph.clues.traits import Every, Trait, Valued
from cluegraph.geometry import Cell, around, ray
from cluegraph.targets import ANY, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, each_mark, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import leaves, rewritten, units_on
from converters.reading.binding.catalogue.layers.sides import BOTH, has, placed, relative_colours, side, sides
from converters.reading.binding.catalogue.layers.tallies import (
    arrows,
    before_blockers,
    cells_round,
    clue_cell,
    conditional,
    counts_itself,
    gathered,
    in_line,
    is_blocked,
    is_sum,
    kind_counted,
    noted,
    printed,
    target_of,
    unblocked,
    ways,
)
from converters.reading.binding.catalogue.layers.zones import kinds_of, zones
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_IN_CELLS = "cell cage fill text"


@each_mark("count around", on=_IN_CELLS, aside=True)
@conditional
def count_around(use: Use) -> Clue:
    """The digit counts such cells round it, as in minesweeper: `count around shaded surrounding`."""
    return gathered(use, unblocked(cells_round(use)), kind_counted(use.draft, use.rule, clue_cell(use)), "count")


@each_mark("count seen", on=_IN_CELLS, aside=True)
@conditional
def count_seen(use: Use) -> Clue:
    """The digit counts such cells that it sees along its row and column: `count seen own colour including`."""
    draft, cell = use.draft, clue_cell(use)
    trait, own = kind_counted(draft, use.rule, cell), counts_itself(use, True)
    blocked = is_blocked(use, trait)
    if blocked is None:
        draft.assume("Other cells block the view.")
    rays = [list(ray(cell, step, draft.board.__contains__)) for step in ways(use.rule)]
    rays = unblocked(other for cells in rays for other in cells) if blocked is False else rays
    clue = gathered(use, [*rays, *[[cell]] * own], trait, "view")
    if (trait == ~Like(BOTH[0], cell) or use.rule.values("DIFFERENT")) and blocked is None:
        raise NotUnderstood("it does not say what blocks the view")
    if (
        not sides(before_blockers(use.rule)[0])
        or draft.says("all cells", "loop passes", "loop covers")
        or not own
        or blocked is False
    ):
        return clue
    if draft.says("either colour") or not (draft.says("reach the edge", "area marks") or noted(use, "INCLUDING")):
        raise NotUnderstood("it does not say whether the clue's own cell is one of those that it counts")
    draft.assume(f"The {use.feature.group} are among the cells that they count.")
    return every([clue, has(trait, cell)], **use.about("view"))


@all_marks("count ahead", on="pointer", aside=True)
def count_ahead(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit counts, or with `sum` adds up, such cells in the direction of its arrows."""
    for use, lot, rays in arrows(draft, rule, features):
        draft.add(rule, conditional(partial(_ahead, rays))(use), *lot)


def _ahead(rays: list[list[Cell]], use: Use) -> Clue:
    rule, cell = use.rule, clue_cell(use)
    trait = kind_counted(use.draft, rule, cell)
    blocked = is_blocked(use, trait)
    if blocked is None and rule.values("SEE") and not sides(rule):
        raise NotUnderstood("it does not say whether other cells block the view")
    if not (blocked or rule.values("UNBROKEN", "CONSECUTIVE")):
        rays = unblocked(other for cells in rays for other in cells)
    return gathered(use, [*rays, *[[cell]] * counts_itself(use, False)], trait, "arrow")


@all_marks("distance ahead", on="pointer", aside=True)
def distance_ahead(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit is the number of steps to the first such cell in the direction of its arrow."""
    for use, lot, (cells,) in arrows(draft, rule, features):
        cell = clue_cell(use)
        trait = kind_counted(draft, rule, cell) if not rule.values("AREA", "BORDER") else ~zones(draft, rule).of(cell)
        options = (
            every([has(Valued(exactly(n + 1)), cell), has(~trait, *cells[:n]), has(trait, there)])
            for n, there in enumerate(cells)
        )
        draft.add(rule, either(options, **use.about("arrow", cells=(cell, *cells))), *lot)


@each_mark("count in region", on=_IN_CELLS, aside=True)
@conditional
def count_in_region(use: Use) -> Clue:
    """The digit counts such cells of its own box, or with `area` of its own area."""
    draft, rule, cell = use.draft, use.rule, clue_cell(use)
    where, board = zones(draft, rule, ()), draft.board
    if rule.values("AREA") and where.kinds is None and not rule.values("BOX"):
        raise NotUnderstood("it does not say which area is meant")
    boxed = board.boxes and where.kinds is None
    cells = board.boxes[board.box_of[cell]] if boxed else board.cells
    trait = side(draft, rule, cell) & where.of(cell)
    return gathered(use, unblocked(c for c in cells if c != cell or not noted(use, "EXCLUDING")), trait, "count")


@each_mark("count shared", on=_IN_CELLS, aside=True)
def count_shared(use: Use) -> Clue:
    """The digit counts the cells that are both in its box and in its area."""
    cell, board, where = clue_cell(use), use.draft.board, zones(use.draft, use.rule)
    if not board.boxes or where.kinds is None:
        raise NotUnderstood("it needs both boxes and areas")
    cells = (other for other in board.boxes[board.box_of[cell]] if other != cell or counts_itself(use, True))
    return gathered(use, unblocked(cells), where.of(cell), "count")


@all_marks("count marks", on="cell", aside=True)
def count_marks(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit counts the marks of its own kind in its area or region."""
    for use in (Use(draft, rule, feature) for feature in features):
        cells = (other.cells[0] for other in features if other is not use.feature or counts_itself(use, True))
        draft.add(rule, gathered(use, unblocked(cells), zones(draft, rule).of(clue_cell(use)), "count"), use.feature)


@each_mark("count in line", on=_IN_CELLS, aside=True)
@conditional
def count_in_line(use: Use) -> Clue:
    """The digit counts such cells in its `row`, its `column` or both."""
    return gathered(use, unblocked(in_line(use)), kind_counted(use.draft, use.rule, clue_cell(use)), "count")


@each_mark("count in area", on=_IN_CELLS, aside=True)
@conditional
def count_in_area(use: Use) -> Clue:
    """The digit is the size of the area that it is in, or with `sum` the number is the area's sum."""
    draft, rule, cell = use.draft, use.rule, clue_cell(use)
    where = zones(draft, rule, BOTH if relative_colours(rule) else None)
    if len(where.kinds or ()) == 1 and any(other.subject == rule.subject for other in draft.says("either colour")):
        raise NotUnderstood("it does not say what a mark of the other colour counts")
    if noted(use, "EXCLUDING"):
        return gathered(
            use, unblocked(c for c in draft.board.cells if c != cell), where.of(cell) & where.member, "area"
        )
    clue = AreaMeasure(cells=(cell,), areas=where.layer, summed=is_sum(rule), anchored=True, target=target_of(use))
    return every([has(where.member, cell), *[clue] * (clue.target != ANY)], **use.about("area"))


@each_mark("count beside", on=_IN_CELLS, aside=True)
def count_beside(use: Use) -> Clue:
    """The digit counts all the cells of the `shaded`, or `unshaded`, areas that share an edge with its cell."""
    where, board = zones(use.draft, use.rule), use.draft.board
    if len(kinds_of(use.rule)) != 1:
        raise NotUnderstood("it does not say of which colour the areas are")
    beside = [cell for cell in around(clue_cell(use)) if cell in board]
    trait = where.member & ~Every(tuple(~where.of(cell) for cell in beside))
    return gathered(use, unblocked(board.cells), trait, "count")


@all_marks("count regions", on=f"{_IN_CELLS} outside pointer", aside=True)
def count_regions(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The clue counts the regions in its `row` or `column`, or `surrounding` it; or, with `border`, their borders."""
    where = zones(draft, rule)
    lots = (
        arrows(draft, rule, features)
        if features[0].kind == "pointer"
        else ((Use(draft, rule, f), [f], []) for f in features)
    )
    for use, lot, rays in lots:
        if rule.values("BORDER"):
            steps = _steps(use, rays)
            trait: Trait = ByCell(tuple((b, ~where.of(a)) for a, b in steps))
            cells = tuple(b for _, b in steps)
        else:
            cells = tuple(in_line(use) if rule.values("ROW", "COLUMN") else cells_round(use))
            trait = where.first_among(cells)
        draft.add(rule, gathered(use, unblocked(cells), trait, "count"), *lot)


def _steps(use: Use, rays: list[list[Cell]]) -> list[tuple[Cell, Cell]]:
    """The pairs of neighbours that a clue looks across."""
    if use.feature.kind == "outside":
        return list(pairwise(use.feature.cells))
    cell = clue_cell(use)
    if use.feature.kind != "pointer" and use.rule.values("ROW", "COLUMN"):
        rays = [list(ray(cell, step, use.draft.board.__contains__)) for step in ways(use.rule)]
    if not rays or any(all(a != b for a, b in zip(cell, cells[0], strict=True)) for cells in rays if cells):
        raise NotUnderstood("it needs a row or a column to look along")
    return [step for cells in rays for step in pairwise([cell, *cells])]


@each_mark("first run", on="outside", family="sum")
def first_run(use: Use) -> Clue:
    """The clue gives the `sum` or the length of the first run of such cells, or of the cells before a `border`."""
    cells, rule = use.feature.cells, use.rule
    if len(sides(rule)) == 1:
        return gathered(use, unblocked(cells), InFirstRun(side(use.draft, rule), cells), "first run", use.target())
    if not rule.values("BORDER"):
        raise NotUnderstood("it does not say whether the whole of the first area is meant")
    return gathered(use, [cells], zones(use.draft, rule).of(cells[0]), "first run", use.target())


@all_marks("part sum", on="cage corner edge outside slant arrow", family="sum")
def part_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The mark gives the `sum` of its cells of a kind, or says `how many` they are; with two kinds, of either."""
    on_rim = [f for f in select(draft, rule.subject, ["edge"]) if f.label] if rule.subject else []
    if rule.values("DIAGONAL") and rule.subject:
        features = select(draft, rule.subject, ["slant"])
    if not any(feature.label or feature.bulb == 1 for feature in features):
        raise NotUnderstood("the marks have no numbers")
    for use in (Use(draft, rule, feature) for feature in dict.fromkeys([*_on_side(rule, features), *on_rim])):
        cells, bulb = use.feature.cells, use.feature.bulb
        if bulb > 1:
            raise NotUnderstood("it is not known for pills")
        target = ValueOf(cells[0]) if bulb else use.target()
        traits = placed(draft, *dict.fromkeys(sides(rule))) or [side(draft, rule)]
        options = [gathered(use, unblocked(cells[bulb:]), trait, "sum", target) for trait in traits]
        draft.add(rule, either(options, **use.about("sum")) if options[1:] else options[0], use.feature)


def _on_side(rule: Rule, features: Sequence[Feature]) -> list[Feature]:
    """With `only row` or `only column`, the outside clues of those lines."""
    across = bool(rule.values("ROW"))
    return [f for f in features if not rule.values("ONLY") or (f.cells[0][0] == f.cells[-1][0]) == across]


@all_marks("part sandwich", on="outside", family="sandwich")
def part_sandwich(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The clue is the sum of such cells between two digits: `part sandwich shaded 1, 9`."""
    crusts = next(iter(rule.values("SET")), ())
    if len(crusts) != 2:
        raise NotUnderstood("it needs two digits")
    for use in (Use(draft, rule, feature) for feature in _on_side(rule, features)):
        trait = side(draft, rule) & Sandwiched(use.feature.cells, crusts)
        draft.add(rule, gathered(use, unblocked(use.feature.cells), trait, "sandwich", printed(use)), use.feature)


@whole_grid("blocks view")
def blocks_view(draft: Draft, rule: Rule) -> None:
    """For the clues that look along a line, all but such cells block the view: `blocks view hidden unshaded seen`."""
    if not draft.says("count seen", "count ahead"):
        raise NotUnderstood("no clue looks along a line of cells")


def _views(draft: Draft, rule: Rule, features: Sequence[Feature]) -> Iterable[tuple[Use, Gathered]]:
    if any(other.values("IF") for other in draft.says("count seen", "count ahead")):
        raise NotUnderstood("it is not known for counts that only some of the marks make")
    units = [u for u in draft.units if u.rule.relation in ("count seen", "count ahead") and u.features[0] in features]
    if not units:
        raise NotUnderstood("no rule says what these marks see")
    for unit in units:
        yield from ((Use(draft, rule, unit.features[0]), c) for c in leaves(unit.clue) if isinstance(c, Gathered))


@all_marks("seen without repeats", on=f"{_IN_CELLS} pointer", stage="grid", aside=True)
def seen_without_repeats(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No digit repeats among the cells that a clue sees and counts."""
    for use, view in list(_views(draft, rule, features)):
        total = view.target if view.summed and not draft.says("worth", "modifiers") else ANY
        about = use.about("view", cells=view.cells)
        draft.add(rule, Unrepeated(rays=view.rays, trait=view.trait, total=total, **about), use.feature)


@all_marks("seen sum", on=_IN_CELLS, stage="grid", aside=True)
def seen_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The number on the mark is the sum of the cells that its digit sees and counts."""
    for use, view in list(_views(draft, rule, features)):
        draft.add(rule, replace(view, summed=True, target=use.target()), use.feature)


@all_marks("only counted", on="cage arrow corner", stage="grid", aside=True)
def only_counted(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Only the `shaded`, or the `unshaded`, cells count towards the sum of these marks; with `not`, only the others."""
    trait = ~side(draft, rule) if rule.values("NOT") else side(draft, rule)

    def sifted(clue: Clue) -> Clue:
        if isinstance(clue, Total):
            cells, target = clue.cells, clue.target
        elif isinstance(clue, Arrow) and clue.bulb == 1 and clue.operation == "sum":
            cells, target = clue.cells[1:], ValueOf(clue.cells[0])
        else:
            return clue
        about = {name: getattr(clue, name) for name in ("cells", "name", "place", "mark", "sentence")}
        return Gathered(rays=tuple((cell,) for cell in cells), trait=trait, summed=True, target=target, **about)

    draft.units[:] = [
        unit._replace(clue=rewritten(unit.clue, sifted)) if set(unit.features) & set(features) else unit
        for unit in draft.units
    ]
    sums = (part for unit in units_on(draft, features) for part in leaves(unit.clue) if isinstance(part, Gathered))
    if not any(part.trait == trait for part in sums):
        raise NotUnderstood("no rule says what the marks add up to")
