"""Rules of lines that hold from cell to cell along the drawn line."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.clues.course import Goes
from cluegraph.clues.lines import Between
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.mirrored import InMiddle, Mirrored
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.routes import Step
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Filled, OnLoop
from cluegraph.geometry import Cell
from cluegraph.graph import Unknown
from cluegraph.layers.loop import Loop
from cluegraph.targets import Spelled, Target
from converters.reading.binding.catalogue import lookup
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import clues_for
from converters.reading.binding.catalogue.paths.meaning import drawn_line, each_path, marks_meant, one_path
from converters.reading.binding.catalogue.paths.stretches import plain_digits, scope
from converters.reading.binding.digit_sets import digit_sets
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_ON_PAIRS = (
    "whisper", "difference", "least difference", "greatest difference", "ratio", "parity", "neighbour sum", "multiple",
    "equal remainders", "consecutive or ratio",
)  # fmt: skip
_RISING = {"thermo": "thermo", "slow thermo": "slow thermo", "monotone": "thermo"}
_ON_RUNS = ("sets in turn", "modular", "run sum", "run renban", "zigzag")
_MOST_RUNS = 4000


def _runs(draft: Draft, size: int, within: str) -> list[tuple[Cell, ...]]:
    """Each way that the line could take through so many cells, in both directions."""
    line, board = drawn_line(draft), draft.board
    found: list[tuple[Cell, ...]] = [(cell,) for cell in board.cells]
    for _ in range(size - 1):
        found = [(*run, cell) for run in found for cell in line.neighbours(board, run[-1]) if cell not in run]
        found = [run for run in found if not within or _in_one_box(board, run) != (within == "BORDER")]
        if len(found) > 2 * _MOST_RUNS:
            raise NotUnderstood("its runs are too long for a line that the solver draws")
    return found


def _in_one_box(board: Board, run: tuple[Cell, ...]) -> bool:
    return board.box_of.get(run[0]) == board.box_of.get(run[-1])


def _sizes(draft: Draft, rule: Rule) -> range:
    """How many cells in a row the rule looks at. Sets in turn also differ on every shorter run."""
    if rule.relation in ("sets in turn", "modular"):
        sets = len(digit_sets(draft, rule)) if rule.relation == "sets in turn" else next(iter(rule.numbers), 3)
        return range(2, sets + 1)
    size = 3 if rule.relation == "zigzag" else next(iter(rule.numbers), 0) if rule.relation in _ON_RUNS else 2
    if size < 2:
        raise NotUnderstood("it needs a length")
    return range(size, size + 1)


def _along(draft: Draft, rule: Rule) -> Iterator[Clue]:
    within, rule = scope(draft, rule)
    if (within == "BORDER" and rule.relation not in _ON_PAIRS) or not _has_no_gaps(draft):
        raise NotUnderstood("nothing says which digits of the line are neighbours")
    for size in _sizes(draft, rule):
        for run in _runs(draft, size, within):
            links = tuple(pairwise(run))
            if rule.relation in _RISING:
                rising = rule._replace(relation=_RISING[rule.relation])
                clues = clues_for(draft, [rising], Feature("thermo", run, links=links))
                yield either([negated(Goes(cells=run)), *clues])
            elif run[0] < run[-1]:
                clues = clues_for(draft, [rule], Feature("line", run, links=links))
                yield either([*(negated(Step(cells=link)) for link in links), every(clues)])


def _has_no_gaps(draft: Draft) -> bool:
    return not draft.facts.get("empty cells") or bool(draft.says("empty is 0", "loop on digits"))


@whole_grid("loop on digits")
def loop_on_digits(draft: Draft, rule: Rule) -> Clue:
    """The loop or path comes to no empty cell."""
    drawn_line(draft)
    if not draft.facts.get("empty cells"):
        raise NotUnderstood("no rule leaves cells empty")
    return Marked(cells=draft.board.cells, trait=Filled(), when=OnLoop(), **as_rule(rule, "no empty cell on the line"))


def along_loop(draft: Draft, rule: Rule) -> Clue:
    """The loop or path follows the rule of that name for lines, or each `segment` of it does."""
    line = rule._replace(relation=rule.relation.removeprefix("loop "), subject=Subject("LINE"))
    if line.relation in _RISING and (rule.values("SEGMENT", "BOX") or drawn_line(draft).closed):
        directed = drawn_line(draft).directed and not drawn_line(draft).reversible
        if not rule.values("SEGMENT", "BOX") or line.relation == "monotone" or not directed:
            raise NotUnderstood("it does not say in which direction the digits rise")
    return every(_along(draft, line), **as_rule(rule, f"{line.relation} along the line"))


_FAMILIES = {"whisper": "difference", "modular": "sets in turn", "parity": "sets in turn", **_RISING}
_FAMILIES |= {"slow thermo": "thermo", "least difference": "difference"}
for _relation in (*_ON_PAIRS, *_RISING, *_ON_RUNS):
    whole_grid(f"loop {_relation}", family=f"loop {_FAMILIES.get(_relation, _relation)}")(along_loop)


@whole_grid("loop same difference", family="loop difference")
def loop_same_difference(draft: Draft, rule: Rule) -> Clue:
    """All neighbours on the loop, or on one path, differ by the same amount."""
    plain_digits(draft)
    if rule.args:
        raise NotUnderstood("it is known only for a whole line")
    paths, digits, parts = each_path(draft), draft.board.digits, []
    for number, on in enumerate(paths, 1):
        name = f"difference of path {number}" if len(paths) > 1 else "difference"
        draft.unknowns[name] = Unknown(name, tuple(range(digits[-1] - digits[0] + 1)))
        for link in drawn_line(draft).links(draft.board):
            gap = Neighbours(cells=link, measure="difference", target=Spelled((name,)))
            parts.append(either([negated(Step(cells=link)), Marked(cells=link[:1], trait=~on), gap]))
    return every(parts, **as_rule(rule, "one difference along the line"))


def _two_ends(line: Loop, rule: Rule) -> tuple[Cell, ...]:
    if len(line.ends) != 2 or rule.values("SEGMENT", "BOX"):
        raise NotUnderstood("it needs a whole path with both its ends marked")
    return line.ends


@whole_grid("loop between")
def loop_between(draft: Draft, rule: Rule) -> Clue:
    """The digits of the path lie strictly between those at its ends."""
    first, last = _two_ends(one_path(draft), rule)
    inner = (cell for cell in draft.board.cells if cell not in (first, last))
    parts = (either([Marked(cells=(cell,), trait=~OnLoop()), Between(cells=(first, cell, last))]) for cell in inner)
    return every(parts, **as_rule(rule, "between line"))


def _mirrored(draft: Draft, rule: Rule, total: Target | None) -> Clue:
    plain_digits(draft)
    if one_path(draft).closed or rule.values("SEGMENT", "BOX", "BORDER"):
        raise NotUnderstood("it needs a whole path with two ends")
    return Mirrored(cells=draft.board.cells, total=total, **as_rule(rule))


@whole_grid("loop palindrome")
def loop_palindrome(draft: Draft, rule: Rule) -> Clue:
    """The digits of the path read the same from both ends."""
    return _mirrored(draft, rule, None)


@whole_grid("loop zipper")
def loop_zipper(draft: Draft, rule: Rule) -> Clue:
    """The path has a middle cell, whose digit is the sum of each two that are equally far from it."""
    if rule.values("SAME") or (rule.implied and not draft.says("loop middle")):
        raise NotUnderstood("it does not say that the path has a middle cell")
    draft.unknowns["zipper sum"] = Unknown("zipper sum", draft.board.digits)
    return _mirrored(draft, rule, Spelled(("zipper sum",)))


@whole_grid("loop middle")
def loop_middle(draft: Draft, rule: Rule) -> Clue:
    """The middle cell of a path with the rule `loop zipper` has one of the marks."""
    if not draft.says("loop zipper"):
        raise NotUnderstood("no rule makes the path a zipper")
    marked = {feature.cells[0] for feature in marks_meant(draft, rule, ("cell",))}
    others = tuple(cell for cell in draft.board.cells if cell not in marked)
    return Marked(cells=others, trait=~InMiddle(), **as_rule(rule))


@whole_grid("loop as", "setup")
def loop_as(draft: Draft, rule: Rule) -> None:
    """The loop or path acts as the kind of line that is named with it."""
    named = rule.meant if rule.meant and rule.subject and not rule.subject.colour else ()
    usual = [(f"loop {relation}", args) for relation, args in named]
    if not usual or not all(lookup(relation, about_marks=False) for relation, _ in usual):
        raise NotUnderstood("it does not name a kind of line that the solver can draw")
    draft.rules += [rule._replace(relation=it, subject=None, args=args, implied=True) for it, args in usual]
