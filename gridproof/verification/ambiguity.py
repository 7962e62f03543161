"""The findings for a puzzle with several solutions."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.answer import Answer
from cluegraph.errors import OutOfTime
from cluegraph.geometry import Cell, cell_name
from cluegraph.layer import Layer
from gridproof.terminal import console, grid
from gridproof.terminal.wording import counted, drawn
from gridproof.verification import answers, candidates
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, Item
from z3model.questions.several import Several

_COUNT, _LAYERS = "the number of solutions", "which layers are unique"
_GIVENS = "givens that would make it unique"

_WORDS = {  # the layer, its verb, and what one way of laying it out is called
    "digits": ("the digits", "are", "filling"),
    "regions": ("the regions", "are", "layout"),
    "tiles": ("the tiles", "are", "placement"),
    "shaded": ("the shading", "is", "pattern"),
    "marks": ("the marks", "are", "placement"),
    "loop": ("the loop", "is", "route"),
    "edges": ("the edges", "are", "layout"),
    "numbers": ("the labels", "are", "filling"),
}


def questions(answer: Answer, digits: bool) -> list[str]:
    layered = len(answers.present(answer)) > 1
    return [candidates.QUESTION, _COUNT, *[_LAYERS] * layered, *[_GIVENS] * digits]


def two_solutions(inquiry: Inquiry, first: Answer, second: Answer) -> Finding:
    report, puzzle = inquiry.report, inquiry.puzzle
    cells = answers.differing(inquiry.graph.board, first, second)
    report.second, report.differences, report.count = second, cells, 2
    both = grid.side_by_side(drawn(puzzle, first, cells), drawn(puzzle, second, cells), console.width())
    title = f"Two solutions, which differ in {counted(len(cells), 'cell')}:"
    return Finding(title, (Item(grid.cell_list(cells), cells),), grid.legend(first), tuple(both), (first, second))


def explain_several(inquiry: Inquiry, cap: int, only_candidates: bool) -> Iterator[Finding]:
    report = inquiry.report
    try:
        several = Several(inquiry.asker(fixed=lambda clue: True), inquiry.solutions)
    except OutOfTime:
        return
    inquiry.solutions = several.found
    yield from candidates.surveyed(inquiry, several)
    if only_candidates:
        return
    with inquiry.asking(_COUNT):
        several.count(cap)
    if several.all_found and candidates.QUESTION in report.unproved:
        yield from candidates.surveyed(inquiry, several)
    report.count_exact = several.all_found
    report.count = len(several.found) if several.all_found else min(len(several.found), cap)
    more = " (--count raises the cap)" if len(several.found) > cap else ""
    yield Finding(f"There are {'exactly' if several.all_found else 'at least'} {report.count} solutions{more}.")
    if _LAYERS in report.unproved:
        lines: list[Item] = []
        with inquiry.asking(_LAYERS):
            lines.extend(_by_layer(inquiry, several))
        if lines:
            yield Finding("By layer:", tuple(lines))
    if _GIVENS in report.unproved:
        with inquiry.asking(_GIVENS):
            yield _givens(inquiry, several.givens(inquiry.intended), inquiry.intended is not None)


def _by_layer(inquiry: Inquiry, several: Several) -> Iterator[Item]:
    board, first = inquiry.graph.board, several.found[0]
    sources: dict[str, list[Layer | None]] = {name: [] for name in answers.present(first.answer())}
    for layer in inquiry.graph.layers:
        names = answers.present(layer.describe(first, Answer()))
        for name in ["numbers"] if "numbers" in names else names:  # What is drawn for labels follows from them.
            sources[name].append(layer)
    sources = {name: layers for name, layers in sources.items() if layers or name == "digits"}
    if first.answer().labels:
        sources.pop("shaded", None)  # These are the clue cells of the tiles.
    if board.digits:
        sources["digits"] = [None]
    found: list[Answer] = []

    def ways(name: str) -> dict[frozenset[object], Answer]:
        found.extend(solution.answer() for solution in several.found[len(found) :])
        return {answers.parts(answer, name): answer for answer in found}

    for name, layers in sources.items():
        same = len(ways(name)) == 1 and (several.all_found or all(map(several.settled, layers)))
        distinct = ways(name)
        subject, verb, way = _WORDS[name]
        if name == "marks" and found[0].mark_name:
            subject = f"the {found[0].mark_name}s"
        if len(distinct) > 1:
            changed = (answers.differing(board, found[0], answer, [name]) for answer in distinct.values())
            cells = tuple(sorted(set().union(*changed)))
            number = f"{'' if several.all_found else 'at least '}{counted(len(distinct), way)}"
            has = "has" if verb == "is" else "have"
            turned = name == "loop" and len({frozenset(map(frozenset, a.loop or ())) for a in distinct.values()}) == 1
            what = "can run either way round" if turned else f"{has} {number}, near {grid.cell_list(cells, 6)}"
            inquiry.report.layers[name] = False
            yield Item(f"{subject} {what}", cells)
        elif same:
            inquiry.report.layers[name] = True
            yield Item(f"{subject} {verb} unique")


def _givens(inquiry: Inquiry, givens: dict[Cell, int] | None, intended: bool) -> Finding:
    if givens is None:
        which = "the stored answer" if intended else "the solution that was tried"
        return Finding(f"Given digits alone cannot single out {which}.")
    inquiry.report.givens = givens
    these = "this given" if len(givens) == 1 else f"these {len(givens)} givens together"
    lines = tuple(Item(f"{digit} at {cell_name(cell)}", (cell,)) for cell, digit in givens.items())
    return Finding(f"Adding {these} makes it unique{', with the stored answer' if intended else ''}:", lines)
