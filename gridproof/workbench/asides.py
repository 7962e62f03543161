"""What the page asks for now and then: the values of a clue, links, files, a script."""

from __future__ import annotations

import io
import zipfile
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cluegraph.errors import InputError
from cluegraph.verdict import Verdict
from converters.pencilling import with_pencil_marks
from gridproof import carrying, checks
from gridproof.authoring.asking import authored
from gridproof.authoring.briefing import Brief
from gridproof.explaining.explanation import Explanation, Step
from gridproof.explaining.walking import explained
from gridproof.puzzle import Options, Puzzle
from gridproof.rendering import plate
from gridproof.solving import Result, only_answer, proved, with_links
from gridproof.trying.trials import Trials
from gridproof.trying.values import values
from gridproof.verification import publishing, steps
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Report
from gridproof.workbench.draft import Draft
from gridproof.workbench.jobs import Tell

Request = dict[str, Any]


def _values(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    trials, key = Trials(draft.puzzle(options), draft.tries), str(request.get("piece"))
    if key not in trials.drawn or trials.drawn[key].number is None:
        raise InputError("That clue has no number to change.")
    reading = trials.puzzle.reading
    for found in values(trials, key):
        tell({"piece": key, "values": list(found.items()), "provisional": bool(reading.unread or reading.doubted)})


def _path(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    """Each step's picture is told once, under a key of its own."""
    puzzle = draft.puzzle(options)

    def on_step(step: Step, so_far: Explanation) -> None:
        picture = plate(puzzle.document, puzzle.reading.graph.board, step.after)
        lines = [{"text": one.text, "level": one.level, "cells": one.cells, "used": one.used} for one in so_far.steps]
        tell({"steps": lines, f"picture{len(lines) - 1}": picture})

    tell({"summary": explained(puzzle, False, on_step).summary()})


def _exported(draft: Draft, options: Options, request: Request) -> Puzzle:
    return (draft if request.get("tries") else replace(draft, tries=())).puzzle(options)


def _links(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    """What is exported is proved afresh, since it may be without the tries."""
    puzzle = _exported(draft, options, request)
    if request.get("with") == "check":
        only_answer(result := proved(puzzle))
        result = with_links(puzzle, result)
        written = checks.Links(result.links, result.losses, result.warnings)
    elif request.get("with") == "candidates":
        written = _with_candidates(puzzle)
    else:
        written = checks.for_both_apps(replace(carrying.with_added_rules(puzzle), stored=None), puzzle)
    lacks = [f"The {checks.APPS[app]} link lacks: {loss}" for app, own in written.losses.items() for loss in own]
    tell(
        {"links": {checks.APPS[app]: link for app, link in written.links.items()}, "notes": [*written.warnings, *lacks]}
    )


def _with_candidates(puzzle: Puzzle) -> checks.Links:
    report = Report(Result(Verdict.UNKNOWN))
    with Inquiry(puzzle, report) as inquiry:
        steps.judge(inquiry)
        list(steps.inquire(inquiry, steps.COUNT, only=True))
    if report.prospect is None:
        return checks.for_both_apps(checks.with_solution(puzzle, only_answer(report.found)))
    prospect = report.prospect.shifted(inquiry.graph.board.origin)
    return checks.for_both_apps(with_pencil_marks(replace(carrying.with_added_rules(puzzle), stored=None), prospect))


def _publish(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    if draft.author:
        raise InputError("A model read the rules: check its script, and press Confirm.")
    puzzle, packed = _exported(draft, options, request), io.BytesIO()
    result = with_links(puzzle, proved(puzzle))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in publishing.contents(result, puzzle, str(request.get("code") or "") or None).items():
            archive.writestr(name, data)
        if puzzle.script:
            archive.writestr("puzzle.rules", puzzle.script)
    tell({"zip": b64encode(packed.getvalue()).decode(), "notes": [*result.warnings, *publishing.lacks(result)]})


def _brief(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    tell({"text": Brief(replace(draft, tries=()).puzzle(options)).text()})


def _script(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    write = replace(draft, script="", author="", tries=()).puzzle(options).reading.script
    tell({"change": {"script": write(None) if write else ""}})


def _model(draft: Draft, options: Options, request: Request, tell: Tell) -> None:
    if not (model := options.get("model")):
        raise InputError("Start the server with --model NAME to ask a model.")
    waiting = Options(on_wait=lambda words: tell({"waiting": words}))
    written = authored(replace(draft, author="", tries=()).puzzle(options | waiting), model)
    if written.script is None:
        raise InputError(written.warning)
    tell({"change": {"script": written.script, "author": model}})


ASIDES: dict[str, Callable[[Draft, Options, Request, Tell], None]] = {
    "values": _values,
    "path": _path,
    "links": _links,
    "publish": _publish,
    "brief": _brief,
    "script": _script,
    "model": _model,
}
