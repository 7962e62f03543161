"""Clues that count or add up the cells of a kind.

The arguments say what is measured (`how many`, `sum`) and which cells (`shaded`, `unshaded`, `loop`, `own colour`,
`other colour`, or `area` for the clue's own). The number is the one on the mark, or else the digit in its cell.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.clue import Clue
from cluegraph.clues.gathering import ByCell, Gathered, InFirstRun, Like, Sandwiched, Unrepeated
from cluegraph.clues.logic import either, every
from cluegraph.clues.patches import AreaMeasure
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Every, Trait, Valued
from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, Cell, around, ray
from cluegraph.targets import ANY, Target, exactly
from converters.reading.catalogue.entry import Use, all_marks, each_mark, whole_grid
from converters.reading.catalogue.layers.rewrite import leaves
from converters.reading.catalogue.layers.sides import BOTH, has, placed, relative_colours, side, sides
from converters.reading.catalogue.layers.zones import kinds_of, zones
from converters.reading.draft import Draft
from converters.reading.language.phrasing import ABOUT
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule
from converters.reading.selection import select

_IN_CELLS = "cell cage fill text"
_ON_LABELS = ("area total", "area killer", "seen sum")


def _clue_cell(use: Use) -> Cell:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return use.feature.cells[0]


def _before_blockers(rule: Rule) -> tuple[Rule, Rule | None]:
    """A rule's arguments name the cells that are counted, and after `hidden` those that do not block the view."""
    cut = next((n for n, token in enumerate(rule.args) if token.symbol == "HIDE"), None)
    if cut is None:
        return rule, None
    end = next((n for n in range(cut + 1, len(rule.args)) if rule.args[n].symbol == "SEE"), len(rule.args))
    start = cut - (cut > 0 and rule.args[cut - 1].symbol == "NOT")
    return rule._replace(args=rule.args[:start] + rule.args[end + 1 :]), rule._replace(args=rule.args[start:end])


def _kind(draft: Draft, rule: Rule, origin: Cell) -> Trait:
    rule = _before_blockers(rule)[0]
    if rule.values("AREA") or not (sides(rule) or relative_colours(rule)):
        return zones(draft, rule).of(origin)
    return side(draft, rule, origin)


def _notes(draft: Draft, rule: Rule) -> list[Rule]:
    """The rule, then what the rest of its sentence adds to it, then the rest of its paragraph, then the text."""
    notes = [other for other in draft.rules if other.relation.startswith((f"{ABOUT}count", "blocks view"))]
    counting = [other for other in draft.rules if other.relation.startswith("count ") and other != rule]
    for near in (lambda other: other.sentence == rule.sentence, lambda other: other.paragraph == rule.paragraph):
        own = [note for note in notes if near(note) or not any(note.sentence == other.sentence for other in counting)]
        notes = sorted(own, key=near, reverse=True)
    elsewhere = {other.paragraph for other in counting} - {rule.paragraph}
    return [rule, *(note for note in notes if note.paragraph not in elsewhere)]


def _says(use: Use, *symbols: str) -> bool:
    return any(note.values(*symbols) for note in _notes(use.draft, use.rule))


def _counts_itself(use: Use, usual: bool) -> bool:
    for note in _notes(use.draft, use.rule):
        if note.values("INCLUDING", "EXCLUDING"):
            return not note.values("EXCLUDING")
    use.draft.assume(f"The {use.feature.group} {'count' if usual else 'do not count'} their own cell.")
    return usual


def _is_blocked(use: Use, trait: Trait) -> bool | None:
    """Whether the cells that are not counted block the view, if the rules say."""
    for note in _notes(use.draft, use.rule):
        if seen := _before_blockers(note)[1]:
            if (
                _kind(use.draft, seen._replace(args=seen.args[1 + bool(seen.values("NOT")) :]), use.feature.cells[0])
                != trait
            ):
                raise NotUnderstood("the cells that it counts are not those that leave the view open")
            return not seen.values("NOT")
    return None


def _target(use: Use) -> Target:
    """With `itself` it is the digit in the cell, even under a label, if another rule reads that."""
    draft, rule, feature = use
    labelled = any(other.label for other in draft.features if other.group == feature.group)
    taken = draft.says(*_ON_LABELS) or any(
        other.relation.startswith("count ") and other.values("SUM") and other != rule for other in draft.rules
    )
    cornered = rule.subject and rule.subject.noun == "CORNER_TEXT"
    if labelled and not (rule.values("ITSELF") and (taken or cornered)):
        return use.target()
    return ValueOf(_clue_cell(use))


def _is_sum(rule: Rule) -> bool:
    return bool(rule.values("SUM")) and not rule.values("HOW_MANY", "EXTENT")


def _gathered(use: Use, rays: Iterable[Iterable[Cell]], trait: Trait, name: str, target: Target | None = None) -> Clue:
    kept = tuple(filter(None, (tuple(cell for cell in cells if cell in use.draft.board) for cells in rays)))
    cells = tuple(dict.fromkeys([*use.feature.cells, *(cell for cells in kept for cell in cells)]))
    about = use.about(name, cells=cells)
    return Gathered(rays=kept, trait=trait, summed=_is_sum(use.rule), target=target or _target(use), **about)


def _apart(cells: Iterable[Cell]) -> list[list[Cell]]:
    """As rays on which nothing blocks the view."""
    return [[cell] for cell in cells]


def _round(use: Use) -> list[Cell]:
    """The cells round a mark: those that share an edge with its own, or a corner, or either."""
    rule, cell = use.rule, _clue_cell(use)
    words = {token.symbol for token in rule.args} | {"SIZE" if "BOX" in rule.words else ""} | rule.words & {"INCLUDING"}
    edges, corners = words & {"ORTHOGONAL", "SHARE_EDGE"}, words & {"DIAGONALLY", "DIAGONAL"}
    if edges:
        steps = KING if corners else ORTHOGONAL
    elif words & {"SURROUND", "SIZE", "KING"} or (corners and "INCLUDING" in words) or set(rule.numbers) & {8, 9}:
        steps = KING
    elif corners and "SORT" not in words:
        steps = DIAGONAL
    else:
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    whole = "SIZE" in words or len(steps) + 1 in rule.numbers
    own = not _says(use, "EXCLUDING") and (whole or _says(use, "INCLUDING"))
    if not set(rule.numbers) <= {len(steps), len(steps) + own} or set(rule.values("SIZE")) - {(3, 3)}:
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    return [other for other in [*[cell] * own, *around(cell, steps)] if other in use.draft.board]


def _in_line(use: Use) -> list[Cell]:
    """The row or the column of a mark, or both."""
    if use.feature.kind == "outside":
        return list(use.feature.cells)
    (r, c), rule, board = _clue_cell(use), use.rule, use.draft.board
    if "OR" in rule.words and "COMBINED" not in rule.words and rule.relation != "count regions":
        raise NotUnderstood("it does not say whether the row or the column is meant")
    cells = [*(board.row(r) if rule.values("ROW") else ()), *(board.column(c) if rule.values("COLUMN") else ())]
    own = _counts_itself(use, True)
    return [cell for cell in dict.fromkeys(cells) if own or cell != (r, c)]


@each_mark("count around", on=_IN_CELLS, aside=True)
def count_around(use: Use) -> Clue:
    """The digit counts such cells round it, as in minesweeper: `count around shaded surrounding`."""
    return _gathered(use, _apart(_round(use)), _kind(use.draft, use.rule, _clue_cell(use)), "count")


def _ways(rule: Rule) -> Sequence[Cell]:
    across, down = (bool(rule.values(*words)) for words in (("ROW", "HORIZONTAL"), ("COLUMN", "VERTICAL")))
    straight = [step for step in ORTHOGONAL if across == down or across == bool(step[1])]
    slanting = rule.values("DIAGONALLY", "DIAGONAL")
    ways = DIAGONAL if slanting and not (across or down or rule.values("ORTHOGONAL")) else straight
    ways = [*straight, *DIAGONAL] if (slanting and ways is straight) or 8 in rule.numbers else ways
    if set(rule.numbers) - {len(ways)}:
        raise NotUnderstood("it does not say plainly in which directions the clue looks")
    return ways


@each_mark("count seen", on=_IN_CELLS, aside=True)
def count_seen(use: Use) -> Clue:
    """The digit counts such cells that it sees along its row and column: `count seen own colour including`."""
    draft, cell = use.draft, _clue_cell(use)
    trait, own = _kind(draft, use.rule, cell), _counts_itself(use, True)
    blocked = _is_blocked(use, trait)
    if blocked is None:
        draft.assume("Other cells block the view.")
    rays = [list(ray(cell, step, draft.board.__contains__)) for step in _ways(use.rule)]
    rays = _apart(other for cells in rays for other in cells) if blocked is False else rays
    clue = _gathered(use, [*rays, *[[cell]] * own], trait, "view")
    if trait == ~Like(BOTH[0], cell) and blocked is None:
        raise NotUnderstood("it does not say what blocks the view")
    if (
        not sides(_before_blockers(use.rule)[0])
        or draft.says("all cells", "loop passes", "loop covers")
        or not own
        or blocked is False
    ):
        return clue
    if not draft.says("reach the edge", "area marks") and not _says(use, "INCLUDING"):
        raise NotUnderstood("it does not say whether the clue's own cell is one of those that it counts")
    draft.assume(f"The {use.feature.group} are among the cells that they count.")
    return every([clue, has(trait, cell)], **use.about("view"))


def _arrows(
    draft: Draft, rule: Rule, features: Sequence[Feature]
) -> Iterable[tuple[Use, list[Feature], list[list[Cell]]]]:
    """The arrows that make one count, with the cells that they point at."""
    by_cell = defaultdict(list)
    for feature in features:
        by_cell[feature.cells[0]].append(feature)
    use, sentence = Use(draft, rule, features[0]), rule.sentence.lower()
    apart = _says(use, "SEPARATELY") or "each direction" in sentence or rule.relation == "distance ahead"
    combined = _says(use, "COMBINED") or (not apart and "total" in sentence)
    if any(len(group) > 1 for group in by_cell.values()) and apart == combined:
        raise NotUnderstood("it does not say whether the arrows in one cell count together")
    for cell, group in by_cell.items():
        for lot in [[feature] for feature in group] if apart else [group]:
            rays = [list(ray(cell, feature.direction, draft.board.__contains__)) for feature in lot]
            yield Use(draft, rule, lot[0]), lot, rays


@all_marks("count ahead", on="pointer", aside=True)
def count_ahead(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit counts, or with `sum` adds up, such cells in the direction of its arrows."""
    for use, lot, rays in _arrows(draft, rule, features):
        cell = _clue_cell(use)
        trait = _kind(draft, rule, cell)
        blocked = _is_blocked(use, trait)
        if blocked is None and rule.values("SEE") and not sides(rule):
            raise NotUnderstood("it does not say whether other cells block the view")
        if not (blocked or rule.values("UNBROKEN", "CONSECUTIVE")):
            rays = _apart(other for cells in rays for other in cells)
        draft.add(rule, _gathered(use, [*rays, *[[cell]] * _counts_itself(use, False)], trait, "arrow"), *lot)


@all_marks("distance ahead", on="pointer", aside=True)
def distance_ahead(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit is the number of steps to the first such cell in the direction of its arrow."""
    for use, lot, (cells,) in _arrows(draft, rule, features):
        cell = _clue_cell(use)
        trait = _kind(draft, rule, cell)
        options = (
            every([has(Valued(exactly(n + 1)), cell), has(~trait, *cells[:n]), has(trait, there)])
            for n, there in enumerate(cells)
        )
        draft.add(rule, either(options, **use.about("arrow", cells=(cell, *cells))), *lot)


@each_mark("count in region", on=_IN_CELLS, aside=True)
def count_in_region(use: Use) -> Clue:
    """The digit counts such cells of its own box, or with `area` of its own area."""
    draft, rule, cell = use.draft, use.rule, _clue_cell(use)
    where, board = zones(draft, rule, ()), draft.board
    if rule.values("AREA") and not where.areas and not rule.values("BOX"):
        raise NotUnderstood("it does not say which area is meant")
    boxed = board.boxes and not where.areas
    cells = board.boxes[board.box_of[cell]] if boxed else board.cells
    trait = side(draft, rule, cell) & where.of(cell)
    return _gathered(use, _apart(c for c in cells if c != cell or not _says(use, "EXCLUDING")), trait, "count")


@each_mark("count shared", on=_IN_CELLS, aside=True)
def count_shared(use: Use) -> Clue:
    """The digit counts the cells that are both in its box and in its area."""
    cell, board, where = _clue_cell(use), use.draft.board, zones(use.draft, use.rule)
    if not board.boxes or not where.areas:
        raise NotUnderstood("it needs both boxes and areas")
    cells = (other for other in board.boxes[board.box_of[cell]] if other != cell or _counts_itself(use, True))
    return _gathered(use, _apart(cells), where.of(cell), "count")


@all_marks("count marks", on="cell", aside=True)
def count_marks(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digit counts the marks of its own kind in its area or region."""
    for use in (Use(draft, rule, feature) for feature in features):
        cells = (other.cells[0] for other in features if other is not use.feature or _counts_itself(use, True))
        draft.add(rule, _gathered(use, _apart(cells), zones(draft, rule).of(_clue_cell(use)), "count"), use.feature)


@each_mark("count in line", on=_IN_CELLS, aside=True)
def count_in_line(use: Use) -> Clue:
    """The digit counts such cells in its `row`, its `column` or both."""
    return _gathered(use, _apart(_in_line(use)), _kind(use.draft, use.rule, _clue_cell(use)), "count")


@each_mark("count in area", on=_IN_CELLS, aside=True)
def count_in_area(use: Use) -> Clue:
    """The digit is the size of the area that it is in, or with `sum` the number is the area's sum."""
    draft, rule, cell = use.draft, use.rule, _clue_cell(use)
    where = zones(draft, rule, BOTH if relative_colours(rule) else None)
    if _says(use, "EXCLUDING"):
        return _gathered(use, _apart(c for c in draft.board.cells if c != cell), where.of(cell) & where.member, "area")
    clue = AreaMeasure(cells=(cell,), areas=where.layer, summed=_is_sum(rule), target=_target(use))
    return every([has(where.member, cell), *[clue] * (clue.target != ANY)], **use.about("area"))


@each_mark("count beside", on=_IN_CELLS, aside=True)
def count_beside(use: Use) -> Clue:
    """The digit counts all the cells of the `shaded`, or `unshaded`, areas that share an edge with its cell."""
    where, board = zones(use.draft, use.rule), use.draft.board
    if len(kinds_of(use.rule)) != 1:
        raise NotUnderstood("it does not say of which colour the areas are")
    beside = [cell for cell in around(_clue_cell(use)) if cell in board]
    trait = where.member & ~Every(tuple(~where.of(cell) for cell in beside))
    return _gathered(use, _apart(board.cells), trait, "count")


@all_marks("count regions", on=f"{_IN_CELLS} outside pointer", aside=True)
def count_regions(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The clue counts the regions in its `row` or `column`, or `surrounding` it; or, with `border`, their borders."""
    where = zones(draft, rule)
    lots = (
        _arrows(draft, rule, features)
        if features[0].kind == "pointer"
        else ((Use(draft, rule, f), [f], []) for f in features)
    )
    for use, lot, rays in lots:
        if rule.values("BORDER"):
            steps = _steps(use, rays)
            trait: Trait = ByCell(tuple((b, ~where.of(a)) for a, b in steps))
            cells = tuple(b for _, b in steps)
        else:
            cells = tuple(_in_line(use) if rule.values("ROW", "COLUMN") else _round(use))
            trait = where.first_among(cells)
        draft.add(rule, _gathered(use, _apart(cells), trait, "count"), *lot)


def _steps(use: Use, rays: list[list[Cell]]) -> list[tuple[Cell, Cell]]:
    """The pairs of neighbours that a clue looks across."""
    if use.feature.kind == "outside":
        return list(pairwise(use.feature.cells))
    cell = _clue_cell(use)
    if use.feature.kind != "pointer" and use.rule.values("ROW", "COLUMN"):
        rays = [list(ray(cell, step, use.draft.board.__contains__)) for step in _ways(use.rule)]
    if not rays or any(all(a != b for a, b in zip(cell, cells[0], strict=True)) for cells in rays if cells):
        raise NotUnderstood("it needs a row or a column to look along")
    return [step for cells in rays for step in pairwise([cell, *cells])]


@each_mark("first run", on="outside", family="sum")
def first_run(use: Use) -> Clue:
    """The clue gives the `sum` or the length of the first run of such cells, or of the cells before a `border`."""
    cells, rule = use.feature.cells, use.rule
    if len(sides(rule)) == 1:
        return _gathered(use, _apart(cells), InFirstRun(side(use.draft, rule), cells), "first run", use.target())
    if not rule.values("BORDER"):
        raise NotUnderstood("it does not say whether the whole of the first area is meant")
    return _gathered(use, [cells], zones(use.draft, rule).of(cells[0]), "first run", use.target())


@all_marks("part sum", on="cage corner edge outside slant arrow", family="sum")
def part_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The mark gives the `sum` of its cells of a kind, or says `how many` they are; with two kinds, of either."""
    on_rim = [f for f in select(draft, rule.subject, ["edge"]) if f.label] if rule.subject else []
    if rule.values("DIAGONAL") and rule.subject:
        features = select(draft, rule.subject, ["slant"])
    if not any(feature.label or feature.bulb == 1 for feature in features):
        raise NotUnderstood("the marks have no numbers")
    for use in (Use(draft, rule, feature) for feature in dict.fromkeys([*features, *on_rim])):
        cells, bulb = use.feature.cells, use.feature.bulb
        if bulb > 1:
            raise NotUnderstood("it is not known for pills")
        target = ValueOf(cells[0]) if bulb else use.target()
        traits = placed(draft, *dict.fromkeys(sides(rule))) or [side(draft, rule)]
        options = [_gathered(use, _apart(cells[bulb:]), trait, "sum", target) for trait in traits]
        draft.add(rule, either(options, **use.about("sum")) if options[1:] else options[0], use.feature)


@each_mark("part sandwich", on="outside", family="sandwich")
def part_sandwich(use: Use) -> Clue:
    """The clue is the sum of such cells between two digits: `part sandwich shaded 1, 9`."""
    cells, crusts = use.feature.cells, next(iter(use.rule.values("SET")), ())
    if len(crusts) != 2:
        raise NotUnderstood("it needs two digits")
    between = Sandwiched(cells, crusts)
    return _gathered(use, _apart(cells), side(use.draft, use.rule) & between, "sandwich", use.target())


@whole_grid("blocks view")
def blocks_view(draft: Draft, rule: Rule) -> None:
    """For the clues that look along a line, all but such cells block the view: `blocks view hidden unshaded seen`."""
    if not draft.says("count seen", "count ahead"):
        raise NotUnderstood("no clue looks along a line of cells")


def _views(draft: Draft, rule: Rule, features: Sequence[Feature]) -> Iterable[tuple[Use, Gathered]]:
    units = [u for u in draft.units if u.rule.relation in ("count seen", "count ahead") and u.features[0] in features]
    if not units:
        raise NotUnderstood("no rule says what these marks see")
    for unit in units:
        yield from ((Use(draft, rule, unit.features[0]), c) for c in leaves(unit.clue) if isinstance(c, Gathered))


@all_marks("seen without repeats", on=f"{_IN_CELLS} pointer", stage="grid", aside=True)
def seen_without_repeats(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No digit repeats among the cells that a clue sees and counts."""
    for use, view in list(_views(draft, rule, features)):
        draft.add(
            rule, Unrepeated(rays=view.rays, trait=view.trait, **use.about("view", cells=view.cells)), use.feature
        )


@all_marks("seen sum", on=_IN_CELLS, stage="grid", aside=True)
def seen_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The number on the mark is the sum of the cells that its digit sees and counts."""
    for use, view in list(_views(draft, rule, features)):
        draft.add(rule, replace(view, summed=True, target=use.target()), use.feature)
