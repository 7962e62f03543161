"""What the page shows of a draft, told piece by piece as it is found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.drawing import Fill
from cluegraph.errors import InputError, OutOfTime
from cluegraph.geometry import cell_name, moved, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.prospect import Prospect
from cluegraph.verdict import Verdict
from converters.pieces import Piece
from converters.reading.result import Note
from gridproof.puzzle import Options, Puzzle
from gridproof.rendering import plate
from gridproof.solving import Result
from gridproof.terminal import wording
from gridproof.terminal.grid import cell_list
from gridproof.trying.additions import Addition, additions
from gridproof.trying.trials import Trials
from gridproof.trying.tries import Names, Try, by_key, made
from gridproof.verification import answers, steps
from gridproof.verification.checking import NO_CHECK
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, Report
from gridproof.workbench import highlights
from gridproof.workbench.draft import Draft
from gridproof.workbench.jobs import Patch, Tell
from rulescript.errors import Mistake

_MOST_SHOWN = 20
"""Solutions to step between."""


def examine(draft: Draft, options: Options, tell: Tell) -> None:
    puzzle = draft.puzzle(options)
    try:
        reading = puzzle.reading
    except InputError as error:
        tell(_unreadable(draft, options, puzzle, error))
        raise
    tell(_drawing(draft, puzzle, reading.graph) | _reading(puzzle, reading.notes))
    report = Report(Result(Verdict.UNKNOWN))
    with Inquiry(puzzle, report) as inquiry:
        steps.judge(inquiry)
        tell(_verdict(puzzle, report) | {"solutions": _solutions(inquiry)})
        inquiry.on_progress = lambda: tell(_pencilled(puzzle, report.prospect))
        findings: list[Patch] = []
        for finding in steps.inquire(inquiry, steps.COUNT):
            if not (finding.answers or finding.drawing or finding.title.endswith(NO_CHECK)):
                findings.append(_finding(finding, report, reading.graph.board))
                tell({"findings": findings, "lit": _lit(report), "count": [report.count, report.count_exact]})
            elif finding.prospect:
                tell({"pencilled_whole": not finding.prospect.unsettled})
    if report.found.verdict is Verdict.MULTIPLE:
        tell({"solutions": _solutions(inquiry)})
        with suppress(OutOfTime):
            for patch in _additions(Trials(puzzle, draft.tries), inquiry):
                tell(patch)


def _unreadable(draft: Draft, options: Options, puzzle: Puzzle, error: InputError) -> Patch:
    """The drawing stays in sight while its script has a mistake."""
    rows, cols = puzzle.document.rows, puzzle.document.cols
    graph = ClueGraph(Board(rows, cols, rectangle(rows, cols)))
    with suppress(InputError):
        graph = replace(draft, script="", author="").puzzle(options).reading.graph
    spot = error.spot if isinstance(error, Mistake) else None
    lines = [(spot.line, error.sentence)] if isinstance(error, Mistake) and spot and spot.title == "the script" else []
    return _drawing(draft, puzzle, graph) | {"script_faults": lines}


def _drawing(draft: Draft, puzzle: Puzzle, graph: ClueGraph) -> Patch:
    board, names, drawn = graph.board, Names(graph), by_key(puzzle.under().document)
    return {
        "heading": puzzle.heading,
        "link_rules": puzzle.source_document.rules,
        "picture": plate(puzzle.document, board),
        "board": {"rows": board.rows, "cols": board.cols, "origin": board.origin, "digits": board.digits},
        "pieces": [
            {"key": key, "label": names(piece), "cells": names.cells(piece), "number": piece.number}
            for key, piece in sorted(drawn.items(), key=lambda one: isinstance(one[1].parts[0], Fill))
        ],
        "tried": [_tried(one, names, drawn) for one in draft.tries],
    }


def _tried(one: Try, names: Names, drawn: dict[str, Piece]) -> Patch:
    old, new = made(one, drawn)
    if not (piece := new or old) or (new and new.key in drawn):
        text = f"{names(piece)} (now drawn)" if piece else "a change to a clue that is no longer drawn as it was"
        return {"text": text, "cells": [], "change": one._asdict()}
    was = f"was {old.number or 'blank'}" if old and new else "off" if old else "added"
    return {"text": f"{names(piece)} ({was})", "cells": names.cells(piece), "change": one._asdict()}


def _reading(puzzle: Puzzle, notes: Sequence[Note]) -> Patch:
    reading = puzzle.reading
    shown = [
        {"text": n.text, "status": wording.status_of(n), "meaning": n.meaning, "cells": n.cells, "kind": n.kind}
        for n in notes
    ]
    return {
        "notes": shown,
        "assumed": [*reading.assumed, *reading.warnings],
        "rules_spans": list(highlights.in_rules(puzzle.document.rules, notes)),
        "rules_read": puzzle.document.rules,
        "script_faults": list(highlights.in_script(puzzle.script, notes)) if puzzle.script else [],
    }


def _verdict(puzzle: Puzzle, report: Report) -> Patch:
    result, found = report.result, report.found
    doubted = {note.text: note for note in result.unread}
    facts: list[Patch] = [{"text": f"{name} = {value}", "cells": ()} for name, value in found.unknowns.items()]
    facts += [{"text": f"{lie.label} lies", "cells": lie.cells} for lie in found.lies]
    return _reading(puzzle, [doubted.pop(n.text, n) for n in puzzle.reading.notes] + list(doubted.values())) | {
        "verdict": result.verdict.value,
        "provisional": result.provisional and result.provisional.verdict.value,
        "verdict_line": wording.verdict_line(result).replace("its script with --script", "its script"),
        "facts": facts if found.verdict is Verdict.UNIQUE else [],
    }


def _solutions(inquiry: Inquiry) -> list[Patch]:
    """Each with the cells in which it differs from the one before, or the first from the second."""
    puzzle, board = inquiry.puzzle, inquiry.graph.board
    found = [solution.answer() for solution in inquiry.solutions[:_MOST_SHOWN]]
    others: list[Answer] = [*found[1:2], *found[:-1]] or found
    return [
        {"picture": plate(puzzle.document, board, answer), "cells": answers.differing(board, answer, other)}
        for answer, other in zip(found, others, strict=True)
    ]


def _pencilled(puzzle: Puzzle, prospect: Prospect | None) -> Patch:
    return {"pencilled": plate(puzzle.document, puzzle.reading.graph.board, prospect)}


def _finding(finding: Finding, report: Report, board: Board) -> Patch:
    offers = {
        f"{digit} at {cell_name(cell)}": Try("digit", cell=moved(cell, board.origin), number=str(digit))._asdict()
        for cell, digit in report.givens.items()
    }
    lines = [{"text": item.text, "cells": item.cells, "offer": offers.get(item.text)} for item in finding.items]
    return {"title": finding.title.replace(" (--count raises the cap)", ""), "items": lines, "note": finding.note}


def _lit(report: Report) -> Patch:
    kinds = {"clash": report.conflict, "mend": report.mends, "spare": report.redundant}
    return {kind: sorted({c for clue in own if clue.role != "rule" for c in clue.cells}) for kind, own in kinds.items()}


def _additions(trials: Trials, inquiry: Inquiry) -> Iterator[Patch]:
    found = [solution.answer() for solution in inquiry.solutions[:_MOST_SHOWN]]
    loose = {cell for other in found[1:] for cell in answers.differing(inquiry.graph.board, found[0], other)}
    for best in additions(trials, inquiry.solutions, loose, inquiry.intended):
        lines = [
            {
                "text": f"{_spelled(one)} ({'makes it unique' if one.unique else 'narrows it down'})",
                "cells": one.cells,
                "offer": one.change._asdict(),
            }
            for one in best
        ]
        title = "Any one of these could be added:"
        provisional = inquiry.report.found is not inquiry.report.result
        yield {"additions": {"title": "Provisional: " * provisional + title, "items": lines, "note": ""}}


def _spelled(one: Addition) -> str:
    """A clue that is not yet drawn needs all its cells named."""
    name, at, _ = one.label.rpartition(" at r")
    return f"{name} at {cell_list(one.cells, 4)}" if at else one.label
