"""Follow the path, and fold its easy deductions into steps."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from typing import Unpack

from cluegraph.board import EMPTY
from cluegraph.errors import OutOfTime
from cluegraph.geometry import Cell, cell_name, moved
from cluegraph.prospect import Part, Prospect
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from converters.progress import entered
from gridproof.explaining.explanation import DEEP, EASY, Explanation, Step
from gridproof.explaining.sentences import Change, Sentences, clue_names, joined
from gridproof.puzzle import Options, Puzzle, Source
from gridproof.solving import Result, outcome_of, result_of
from z3model.deduction.path import Path
from z3model.deduction.patterns import Deduction
from z3model.deduction.premises import weight

OnStep = Callable[[Step, Explanation], None]
_DRAWN = ("shaded", "marks", "loop", "edges")
_LEVELS = {"given": 1, "naked single": 1, "hidden single": 1, "pointing": 3, "naked pair": 3, "hidden pair": 3}
_PREMISES = (1, 2, 3, 5, 8)
"""The most for each level from 2 to 6."""
_MOST_FOLDED = 12
"""Digits placed, or half the deductions beyond singles."""
_MOST_TOLD = 3
"""So few deductions keep their own sentences."""


def explain(
    puzzle: Source, *, next: bool = False, on_step: OnStep | None = None, **options: Unpack[Options]
) -> Explanation:
    """A way to solve the puzzle, or with `next` one hint. `on_step` is given each step and the explanation so far."""
    return explained(Puzzle(puzzle, options), next, on_step or (lambda step, so_far: None))


def explained(puzzle: Puzzle, hint: bool, on_step: OnStep) -> Explanation:
    told = Explanation(Result(Verdict.UNKNOWN))
    try:
        outcome = outcome_of(puzzle, draft=True)
        told.result, told._puzzle = result_of(puzzle, outcome), puzzle
        if not outcome.solutions or not puzzle.reading.is_workable:
            told.ending = "time" if told.verdict is Verdict.UNKNOWN else "unproved"
        else:
            for step in _steps(puzzle, outcome.solutions, told, hint):
                told.steps.append(step)
                on_step(step, told)
    except OutOfTime:
        told.ending = "time"
    told.result = replace(told.result, seconds=puzzle.seconds())
    return told


def _steps(puzzle: Puzzle, solutions: Sequence[Solution], told: Explanation, hint: bool) -> Iterator[Step]:
    graph, fog = puzzle.reading.graph, puzzle.document.fog
    back = (-graph.board.origin[0], -graph.board.origin[1])
    path = Path(graph, solutions, puzzle.deadline, None if fog is None else [moved(cell, back) for cell in fog])
    with closing(path.prover):
        walk = _Walk(path, solutions[0])
        if hint:
            digits = {moved(cell, back): digit for cell, digit in entered(puzzle.source_document).items()}
            if wrong := path.enter({cell: digit for cell, digit in digits.items() if cell in graph.board}):
                told.ending = "wrong"
                yield Step(
                    f"No solution has the digits entered at {joined(list(map(cell_name, wrong)))}.", 1, cells=wrong
                )
                return
            if found := walk.hint():
                told.ending = "hint"
                yield found
                return
        else:
            yield from walk.folded()
        told.ending = "fog" if path.stuck else "solved" if len(solutions) == 1 else "several"
        told.half_seen = tuple(path.half_seen() if path.stuck else ())
        if told.ending == "solved" and not hint:
            used = {clue.label for step in told.steps for clue in step.clues}
            clues = dict.fromkeys(premise.clue for premise in path.prover.premises if premise.clue.role != "basic")
            told.unused = tuple(clue for clue in clues if clue.label not in used and clue.role != "given")


class _Walk:
    def __init__(self, path: Path, solution: Solution) -> None:
        answer = solution.answer()
        self._path, self._mark_name = path, answer.mark_name
        self._sentences = Sentences(solution.graph, path.counted, answer)

    def _plain(self) -> Iterator[Step]:
        """One for each deduction. The givens are where the path starts, unless the fog has just uncovered them."""
        left = self._path.prover.left
        for number, found in enumerate(self._path):
            lost: dict[Part, set[int]] = defaultdict(set)
            for part, value in found.ruled_out:
                lost[part].add(value)
            if number or found.pattern != "given":
                yield self._step(found, [(part, own, left[part] - own) for part, own in lost.items()])

    def _step(self, found: Deduction, changes: Sequence[Change]) -> Step:
        place, remove = [], []
        for (layer, at), lost, left in changes:
            if layer == "digits":
                remove += [(at, digit) for digit in sorted(lost)]
                place += [(at, digit) for digit in left if len(left) == 1 and digit != EMPTY]
            elif layer == "holds":
                (remove if 1 in lost else place).extend([at] if 1 in lost or at[1] != EMPTY else [])
        clues = tuple(dict.fromkeys(premise.clue for premise in found.premises))
        drawn = (premise for premise in found.premises if premise.clue.role != "basic")
        return Step(
            self._sentences.of(found, changes),
            _level(found),
            clues,
            tuple(place),
            tuple(remove),
            tuple((layer, at, left == {1}) for (layer, at), _, left in changes if layer in _DRAWN),
            cells=tuple(dict.fromkeys(cell for part, _, _ in changes for cell in self._path.where[part])),
            used=tuple(sorted({cell for premise in drawn for cell in premise.cells})),
            pattern=found.pattern,
            after=self._prospect({part: left for part, _, left in changes}),
        )

    def _prospect(self, changed: dict[Part, set[int]]) -> Prospect:
        known, values = self._path.prover.left | changed, dict[Part, set[int]]()
        for (layer, at), own in known.items():
            if layer == "holds":
                values.setdefault(("digits", at[0]), set()).update([at[1]] * (1 in own))
            elif layer in ("digits", *_DRAWN):
                values[layer, at] = own
        found, every = Prospect.of(values, set()), len(self._path.prover.graph.board.digits)
        narrowed = {cell: own for cell, own in found.candidates.items() if len(own) < every or every < 2}
        return replace(found, candidates=narrowed, always=replace(found.always, mark_name=self._mark_name))

    def folded(self) -> Iterator[Step]:
        run: list[Step] = []
        try:
            for step in self._plain():
                easy = step.level <= EASY or (step.level == EASY + 1 and bool(step.pattern))
                if run and (not easy or _is_full(run)):
                    yield _folded(run)
                    run = []
                if easy:
                    run.append(step)
                else:
                    yield step
        except OutOfTime:
            yield from [_folded(run)] if run else []
            raise
        yield from [_folded(run)] if run else []

    def hint(self) -> Step | None:
        """All up to the next thing that can be entered. Its words are those of what bears on that."""
        run: list[Step] = []
        for step in self._plain():
            run.append(step)
            if step.place or step.settle:
                near = {*step.cells, *step.used, *(cell for clue in step.clues for cell in clue.cells)}
                before = [one for one in run[:-1] if one.level > 1 and near.intersection(one.cells)]
                kept = sorted(before, key=lambda one: one.level)[-3:]
                return replace(
                    _folded(run), text=" ".join(one.text for one in [*(b for b in before if b in kept), step])
                )
        return None


def _level(found: Deduction) -> int:
    if found.deep or found.pattern:
        return DEEP if found.deep else _LEVELS.get(found.pattern, 5 if found.pattern == "swordfish" else 4)
    return 2 + bisect_left(_PREMISES, weight(found.premises))


def _is_full(run: Sequence[Step]) -> bool:
    if any(one.settle for one in run):
        return sum(one.level > 1 for one in run) >= _MOST_TOLD
    return max(sum(one.level > 1 for one in run) // 2, sum(len(one.place) for one in run)) >= _MOST_FOLDED


def _summed_up(run: Sequence[Step]) -> str:
    told = [one for one in run if one.level > 1 or one.place or one.settle] or run[:1]
    if len(told) == 1 or (len(told) <= _MOST_TOLD and any(one.level > 1 for one in told)):
        return " ".join(one.text for one in told)
    marks = clue_names((clue for one in told if not one.pattern for clue in one.clues), most=4)
    named = dict.fromkeys(one.pattern.split()[-1] for one in told if one.pattern)
    ways = joined([*marks, *(name if name == "pointing" else f"{name}s" for name in named)]) or "the rules"
    gains = [f"{cell_name(cell)}={digit}" for one in run for cell, digit in one.place]
    gains += ["more of the drawing"] * any(one.settle for one in run)
    return f"By {ways}: {joined(gains)}." if gains else f"Pencil marks follow from {ways}."


def _folded(run: Sequence[Step]) -> Step:
    if len(run) == 1:
        return run[0]
    place, settle = (tuple(chain(*own)) for own in zip(*((one.place, one.settle) for one in run), strict=True))
    changed: list[Cell] = [cell for cell, _ in place] if place and not settle else [c for one in run for c in one.cells]
    return Step(
        _summed_up(run),
        max(one.level for one in run),
        tuple(dict.fromkeys(clue for one in run for clue in one.clues)),
        place,
        tuple(chain(*(one.remove for one in run))),
        settle,
        tuple(one.text for one in run),
        tuple(dict.fromkeys(changed)),
        tuple(sorted({cell for one in run if one.level > 1 for cell in one.used})),
        after=run[-1].after,
    )
