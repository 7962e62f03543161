"""A loop or snake in a sudoku: its shape, and the line clues that it acts as."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise

from cluegraph.clue import Clue
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.routes import Step
from cluegraph.clues.segments import LoopSegments
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.traits import OnLoop
from cluegraph.geometry import Cell, squares
from cluegraph.graph import Unknown
from cluegraph.layers.loop import Loop
from cluegraph.targets import Spelled, Within
from converters.reading.base import later
from converters.reading.catalogue import lookup
from converters.reading.catalogue.entry import as_rule, whole_grid
from converters.reading.catalogue.layers.rewrite import ALTERNATIVES, SYMMETRY, clues_for
from converters.reading.catalogue.layers.sides import refuse_rules_without_marks
from converters.reading.draft import Draft
from converters.reading.language.chunks import chunk
from converters.reading.language.lexer import lex
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule, Subject
from converters.reading.selection import select

_SPANS = {"whisper": 2, "difference": 2, "ratio": 2, "parity": 2, "neighbour sum": 2, "multiple": 2}
"""How many cells in a row each line clue looks at. Those on sets of digits look at as many as there are sets."""


def _loop(draft: Draft) -> Loop:
    for layer in draft.layers:
        if isinstance(layer, Loop):
            return layer
    raise NotUnderstood("no rule has the solver draw a loop or a snake")


@whole_grid("snake", "setup")
def snake(draft: Draft, rule: Rule) -> None:
    """Draw one path with two ends, which moves orthogonally through the centres of some cells."""
    if draft.says("loop") or not draft.sudoku:
        raise NotUnderstood("the puzzle has another line to draw")
    if not any(isinstance(layer, Loop) for layer in draft.layers):
        draft.layers.append(Loop(closed=False))
        if not any(other.words & {"ORTHOGONAL", "CONNECTED"} for other in draft.says("snake", "snake ends")):
            draft.assume("The snake moves only horizontally and vertically.")


@whole_grid("snake ends", "setup")
def snake_ends(draft: Draft, rule: Rule) -> None:
    """Draw a snake from one of the two marks to the other."""
    if not any(other.words & {"SNAKE", "PATH"} for other in draft.rules):
        raise NotUnderstood("no rule has the solver draw a snake")
    snake(draft, rule)
    later(draft, rule, ALTERNATIVES, lambda: _set_ends(draft, rule))


def _set_ends(draft: Draft, rule: Rule) -> None:
    path, features = _loop(draft), list[Feature]()
    for subject in dict.fromkeys(other.subject for other in draft.says(rule.relation) if other.subject):
        features += [Feature("cell", (cell,)) for cell in subject.cells] or select(draft, subject, ("cell", "fill"))
    if len(features) != 2 or not all(feature.cells[0] in draft.board for feature in features):
        raise NotUnderstood("it needs two marks for the ends of the snake")
    draft.layers[draft.layers.index(path)] = replace(path, ends=tuple(feature.cells[0] for feature in features))
    draft.explain(rule.relation, *features)


@whole_grid("no touching")
def no_touching(draft: Draft, rule: Rule) -> Clue:
    """The loop or snake does not run beside itself; with `diagonally`, it does not touch itself at a corner either."""
    board, on = draft.board, OnLoop()
    corners = bool(rule.values("DIAGONALLY")) and not rule.values("MAY")
    if not corners and not any(other.words & {"ORTHOGONAL", "DIAGONALLY"} for other in draft.says(rule.relation)):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    parts: list[Clue] = [NeverAll(cells=board.cells, groups=squares(draft.board.cells), trait=on)]
    parts += [
        either([NeverAll(cells=link, groups=(link,), trait=on), Step(cells=link)]) for link in _loop(draft).links(board)
    ]
    for a, b, c, d in squares(draft.board.cells) if corners else ():
        for pair, others in (((a, d), (b, c)), ((b, c), (a, d))):
            beside = [Marked(cells=(other,), trait=on) for other in others]
            parts.append(either([NeverAll(cells=pair, groups=(pair,), trait=on), *beside]))
    draft.assumed[:] = [sentence for sentence in draft.assumed if "alongside itself" not in sentence]
    later(draft, rule, SYMMETRY, lambda: refuse_rules_without_marks(draft))
    return every(parts, **as_rule(rule, "no touching"))


@whole_grid("loop in every box")
def loop_in_every_box(draft: Draft, rule: Rule) -> Clue:
    """The loop or snake comes to every box."""
    _loop(draft)
    if not draft.board.boxes:
        raise NotUnderstood("the grid has no boxes")
    parts = (HowMany(cells=box, trait=OnLoop(), target=Within(1)) for box in draft.board.boxes)
    return every(parts, **as_rule(rule, "every box is visited"))


@whole_grid("loop everywhere")
def loop_everywhere(draft: Draft, rule: Rule) -> Clue:
    """The loop or snake comes to every cell."""
    _loop(draft)
    return Marked(cells=draft.board.cells, trait=OnLoop(), **as_rule(rule, "every cell is visited"))


def _region_sums(draft: Draft, rule: Rule) -> None:
    boxes = draft.board.boxes
    _loop(draft)
    if not boxes or max(map(len, boxes)) > 9 or draft.says("worth", "modifiers", "s-cells"):
        raise NotUnderstood("it needs printed boxes of at most nine cells, and plain digits")
    draft.unknowns["segment sum"] = Unknown("segment sum", tuple(range(sum(draft.board.digits) + 1)))
    parts = (LoopSegments(cells=box, target=Spelled(("segment sum",))) for box in boxes)
    draft.add(rule, every(parts, **as_rule(rule, "equal sums along the loop")))


def _runs(draft: Draft, size: int) -> Iterator[tuple[Cell, ...]]:
    path, board = _loop(draft), draft.board
    if size == 2:
        return iter(path.links(board))
    return ((a, cell, b) for cell in board.cells for a, b in combinations(path.neighbours(board, cell), 2))


def _along(draft: Draft, rule: Rule) -> None:
    """The rule of a line, on each short run of cells that the loop could take."""
    if rule.relation == "region sum":
        _region_sums(draft, rule)
        return
    sets = len(rule.values("SET", "RANGE") or rule.values("LEVEL", "CENTRE")) or next(iter(rule.numbers), 0)
    size = sets if rule.relation in ("sets in turn", "modular") else _SPANS.get(rule.relation)
    if size not in (2, 3) or not lookup(rule.relation, about_marks=True):
        raise NotUnderstood(f"a line that the solver draws cannot act as {rule.relation}")
    if draft.facts.get("empty cells") and not draft.says("empty is 0"):
        raise NotUnderstood("nothing says what an empty cell on the loop means")
    parts = []
    for run in _runs(draft, size):
        links = tuple(pairwise(run))
        clues = clues_for(draft, [rule], Feature("line", run, links=links))
        parts.append(either([*(negated(Step(cells=link)) for link in links), every(clues)]))
    draft.add(
        rule, every(parts, **as_rule(rule, f"{rule.relation} along the {'loop' if _loop(draft).closed else 'snake'}"))
    )


def along_loop(draft: Draft, rule: Rule) -> None:
    """The loop or snake follows the rule of that name for lines."""
    line = rule._replace(relation=rule.relation.removeprefix("loop "), subject=Subject("LINE"))
    later(draft, rule, ALTERNATIVES, lambda: _along(draft, line))
    later(draft, rule, SYMMETRY, lambda: refuse_rules_without_marks(draft))


_ALONG = [f"loop {relation}" for relation in (*_SPANS, "sets in turn", "modular", "region sum")]
for _name in _ALONG:
    whole_grid(_name, "setup")(along_loop)


@whole_grid("loop as", "setup")
def loop_as(draft: Draft, rule: Rule) -> None:
    """The loop or snake acts as the kind of line that is named with it."""
    subject = rule.subject
    own = [
        other
        for other in draft.rules
        if other.subject == subject
        and other.paragraph == rule.paragraph
        and other.relation != "loop as"
        and not other.relation.startswith("about")
    ]
    if not subject or not subject.name or subject.colour or not own:
        raise NotUnderstood("it does not name one kind of line")
    draft.rules[:] = [other for other in draft.rules if other not in own]
    later(draft, rule, SYMMETRY, lambda: refuse_rules_without_marks(draft))
    if any(other.paragraph == rule.paragraph for other in draft.says(*_ALONG)):
        return
    bounds = tuple(token for token in chunk(lex(rule.sentence)) if token.symbol == "BOUND")
    for line in [other for other in own if not other.implied] or own:
        spelled = line._replace(args=bounds, implied=False) if bounds and line.relation == "whisper" else line
        later(draft, rule, ALTERNATIVES, partial(_along, draft, spelled))
