"""The line itself: closed or open, its steps and ends, and whether it may touch itself."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from cluegraph.clue import Clue
from cluegraph.clues.course import AtEnd, Goes
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.routes import Step
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import OnLoop, Trait
from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, Cell, moved, pairs, squares
from cluegraph.layers.loop import Loop
from cluegraph.layers.strands import Strands
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import SYMMETRY
from converters.reading.binding.catalogue.layers.sides import refuse_rules_without_marks
from converters.reading.binding.catalogue.paths.maze import walls_of
from converters.reading.binding.catalogue.paths.meaning import IN_CELLS, drawn_line, each_path, marks_meant
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import FEATURES_FOUND, later
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_ENDS = ("snake ends", "snake start", "snake goal", "snake pairs")
_WAYS = {"UP": (-1, 0), "BOTTOM": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}
_ONE_WAY = ("one-way", "loop only moves", "loop never moves")
_RISING = ("loop thermo", "loop slow thermo", "loop monotone")


def draw(draft: Draft, rule: Rule) -> None:
    """Add the line as all the rules describe it. Its ends wait until the marks are known."""
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no such line")
    if any(isinstance(layer, Loop) for layer in draft.layers):
        return
    try:
        draft.layers.append(_described(draft))
    except NotUnderstood as reason:
        draft.facts["no line"] = str(reason)
        raise
    if not draft.says("no touching", "loop may touch"):
        draft.assume(f"The {_noun(draft)} visits no cell twice, and may run alongside itself.")
    later(draft, next(iter(draft.says(*_ENDS, "snakes")), rule), FEATURES_FOUND, lambda: _settle_ends(draft))
    later(draft, rule, SYMMETRY, lambda: refuse_rules_without_marks(draft))


def _described(draft: Draft) -> Loop:
    closed = bool(draft.says("loop", "loop through"))
    if closed and (draft.says(*_ENDS, "snakes") or any("SNAKE" in other.words for other in draft.says("snake"))):
        raise NotUnderstood("the puzzle has another line to draw")
    moves = _moves(draft)
    stated = any(other.values("DIRECTED") for other in draft.says("loop", "loop through"))
    directed = stated or bool(draft.says(*_ONE_WAY, *_RISING, "loop palindrome", "loop zipper"))
    free = not draft.says("snake start", *_ONE_WAY) or draft.says("loop monotone", "loop either way")
    return Loop(
        closed=closed,
        moves=moves,
        crossing=_may_cross(draft, moves),
        walls=walls_of(draft, moves),
        directed=directed,
        asked=not draft.says("loop exists"),
        reversible=directed and not stated and bool(free),
    )


def _noun(draft: Draft) -> str:
    return "loop" if draft.says("loop", "loop through") else "path"


def _moves(draft: Draft) -> tuple[Cell, ...]:
    said = draft.says("loop moves", "loop", "loop through", "snake")
    straight = any(rule.values("ORTHOGONAL", "CONNECTED") for rule in said)
    if any(rule.values("DIAGONALLY") for rule in said):
        return KING if straight or any(rule.values("MAY") for rule in said) else DIAGONAL
    if not straight:
        draft.assume(f"The {_noun(draft)} moves only horizontally and vertically.")
    return ORTHOGONAL


def _may_cross(draft: Draft, moves: tuple[Cell, ...]) -> bool:
    allowed = {not rule.values("NOT") for rule in draft.says("loop crossing")}
    allowed |= {False for rule in draft.rules if "CROSS" in rule.words and "loop" in rule.relation.split("|")[0]}
    if True in allowed and (moves == ORTHOGONAL or len(allowed) > 1):
        raise NotUnderstood("a line that crosses itself in a cell is not known")
    if moves != ORTHOGONAL and not allowed and not draft.says("no touching"):
        allowed = {True}
    if True in allowed:
        draft.assume(f"The {_noun(draft)} may cross itself between cells, and visits no cell twice.")
    return True in allowed


def _settle_ends(draft: Draft) -> None:
    line = drawn_line(draft)
    draft.layers[draft.layers.index(line)] = _with_ends(draft, line)


def _end_marks(draft: Draft, relation: str) -> list[list[Feature]]:
    rules = {rule.subject: rule for rule in draft.says(relation)}
    found = [marks_meant(draft, rule, IN_CELLS) for rule in rules.values()]
    if any(len(feature.cells) > 1 for features in found for feature in features):
        raise NotUnderstood("an end must be a mark in one cell")
    return found


def _cells(groups: list[list[Feature]]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(feature.cells[0] for features in groups for feature in features))


def _with_ends(draft: Draft, line: Loop) -> Loop:
    either_end, starts, goals = (_cells(_end_marks(draft, relation)) for relation in _ENDS[:3])
    counts = {number for rule in draft.says("snakes") for number in rule.numbers}
    if draft.says("snake pairs") or counts - {1}:
        paired = bool(draft.says("snake pairs"))
        starts, goals = _pairs(draft) if paired else (starts, goals)
        if either_end or len(starts) != len(goals) or counts - {len(starts)} or set(starts) & set(goals):
            raise NotUnderstood("it needs a start and a goal for each of the paths")
        return Strands(**vars(replace(line, ends=starts + goals)), paired=paired)
    if any("SEVERAL" in rule.words for rule in draft.rules if rule.relation.startswith(("loop", "snake", "no touch"))):
        raise NotUnderstood("the rules speak of several lines, and do not give the ends of each")
    ends = tuple(dict.fromkeys(starts + goals + either_end))
    if len(ends) > 2 and starts == goals and all(rule.values("SOME") for rule in draft.says(*_ENDS)):
        about = as_rule(draft.says(*_ENDS)[0], "ends on marks")
        others = tuple(cell for cell in draft.board.cells if cell not in ends)
        draft.add(draft.says(*_ENDS)[0], Marked(cells=others, trait=~AtEnd(), **about))
        return line
    single = len(starts) < 2 > len(goals) and (starts != goals or not starts)
    one_end = any(rule.numbers == [1] for rule in draft.says("snake ends")) and len(either_end) == 1
    if (
        len(ends) > 2
        or (len(ends) < 2 and not one_end and (either_end or not single))
        or (not single and starts != goals)
    ):
        raise NotUnderstood("it needs one mark for each end")
    unordered = line.directed and (len(starts) != 1 and bool(ends))
    if unordered and draft.says(*_ONE_WAY):
        raise NotUnderstood("nothing says at which end the path starts")
    return replace(line, ends=ends, reversible=line.reversible or unordered)


def _pairs(draft: Draft) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """The first and the second mark of each look."""
    alike = defaultdict(list)
    for features in _end_marks(draft, "snake pairs"):
        draft.labels_read.update(features)
        for feature in features:
            alike[feature.colour, feature.rim, feature.shape, feature.label].append(feature.cells[0])
    if any(len(cells) != 2 for cells in alike.values()):
        raise NotUnderstood("the marks do not come in pairs that look alike")
    first, second = zip(*alike.values(), strict=True)
    return first, second


def _declare(relation: str, meaning: str, draws: bool) -> None:
    """Declare a relation that only describes the line."""

    def describe(draft: Draft, rule: Rule) -> None:
        if draws:
            draw(draft, rule)
        else:
            drawn_line(draft)

    describe.__doc__ = meaning
    whole_grid(relation, "setup" if draws else "grid")(describe)


for _relation, _meaning in {
    "snake": "Draw one path with two ends, through the centres of some cells.",
    "snakes": "Draw so many paths that share no cell: `snakes 2`.",
    "snake ends": "The path runs from one of the two marks to the other; with `some`, between two of the marks.",
    "snake start": "The path starts at the mark, or each path at one of them.",
    "snake goal": "The path ends at the mark, or each path at one of them.",
    "snake pairs": "A path joins each two marks that look alike.",
}.items():
    _declare(_relation, _meaning, draws=True)

for _relation, _meaning in {
    "loop moves": "The loop or path steps `orthogonally`, `diagonally`, or both.",
    "loop crossing": "Diagonal steps of the loop or path may cross, or with `not` may not.",
    "loop exists": "The loop or path need only be possible: another route is no second solution.",
    "loop may touch": "The loop or path may run alongside itself.",
    "loop either way": "The solver finds out from which end the digits of the path rise.",
}.items():
    _declare(_relation, _meaning, draws=False)


def _corners_count(draft: Draft, rule: Rule) -> bool:
    said = draft.says(rule.relation)
    if not any(other.args or other.words & {"ORTHOGONAL", "DIAGONALLY"} for other in said):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    corners = any(other.values("DIAGONALLY") and not other.values("MAY") for other in said)
    if corners and any(other.values("MAY") for other in said):
        raise NotUnderstood("another rule allows touching at a corner")
    return corners


@whole_grid("no touching")
def no_touching(draft: Draft, rule: Rule) -> Clue | None:
    """The loop or path does not run beside itself; with `diagonally`, it does not touch itself at a corner either."""
    corners = _corners_count(draft, rule)
    if draft.says("loop may touch"):
        raise NotUnderstood("another rule lets the line touch itself")
    if rule is not draft.says(rule.relation)[0]:
        return None
    draft.assumed[:] = [sentence for sentence in draft.assumed if "alongside itself" not in sentence]
    parts = (part for on in each_path(draft) for part in _kept_off(draft, on, corners))
    return every(parts, **as_rule(rule, "no touching"))


def _kept_off(draft: Draft, on: Trait, corners: bool) -> Iterator[Clue]:
    cells, slanting = draft.board.cells, drawn_line(draft).moves != ORTHOGONAL
    yield NeverAll(cells=cells, groups=squares(cells), trait=on)
    for link in pairs(cells):
        yield either([NeverAll(cells=link, groups=(link,), trait=on), Step(cells=link)])
    for a, b, c, d in squares(cells) if corners else ():
        for pair, others in (((a, d), (b, c)), ((b, c), (a, d))):
            excuses = [Marked(cells=(other,), trait=on) for other in others] if not slanting else [Step(cells=pair)]
            yield either([NeverAll(cells=pair, groups=(pair,), trait=on), *excuses])


@whole_grid("snakes apart")
def snakes_apart(draft: Draft, rule: Rule) -> Clue:
    """No path runs beside another; with `diagonally`, none touches another at a corner either."""
    near, paths = pairs(draft.board.cells, KING if _corners_count(draft, rule) else ORTHOGONAL), each_path(draft)
    if len(paths) < 2:
        raise NotUnderstood("there is only one path")
    parts = (
        either([Marked(cells=(a,), trait=~one), Marked(cells=(b,), trait=~other)])
        for one, other in permutations(paths, 2)
        for a, b in near
    )
    return every(parts, **as_rule(rule, "paths apart"))


def _moving(draft: Draft, rule: Rule, named: bool) -> Clue:
    """No step goes in a direction that is named, or in one that is not."""
    line = drawn_line(draft)
    ways = {way for symbol, way in _WAYS.items() if rule.values(symbol)}
    if line.moves != ORTHOGONAL or not ways:
        raise NotUnderstood("it needs orthogonal steps, and directions for them")
    barred = ((cell, moved(cell, way)) for cell in draft.board.cells for way in ORTHOGONAL if (way in ways) == named)
    return every((negated(Goes(cells=step)) for step in barred if step[1] in draft.board), **as_rule(rule))


@whole_grid("loop only moves")
def loop_only_moves(draft: Draft, rule: Rule) -> Clue:
    """The path steps only in these directions: `loop only moves right down`."""
    return _moving(draft, rule, named=False)


@whole_grid("loop never moves")
def loop_never_moves(draft: Draft, rule: Rule) -> Clue:
    """The path never steps in these directions: `loop never moves up`."""
    return _moving(draft, rule, named=True)


@whole_grid("loop no 2x2")
def loop_no_2x2(draft: Draft, rule: Rule) -> Clue:
    """No 2x2 square is all on the loop or path."""
    drawn_line(draft)
    if set(rule.values("SIZE")) - {(2, 2)}:
        raise NotUnderstood("it needs squares of 2x2")
    cells = draft.board.cells
    return NeverAll(cells=cells, groups=squares(cells), trait=OnLoop(), **as_rule(rule, "no 2x2 square on the line"))
