"""`verify`: the verdict first, then each finding as it comes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, Unpack

from cluegraph.board import EMPTY
from cluegraph.errors import InputError, OutOfTime
from cluegraph.verdict import Verdict
from gridproof.puzzle import Options, Puzzle, Source
from gridproof.solving import Result, outcome_of, result_of, with_links
from gridproof.terminal import wording
from gridproof.verification import ambiguity, candidates, clashes, surplus, twins
from gridproof.verification.checking import StoredStep
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, Item, Report, items

COUNT = 100


def verify(
    puzzle: Source,
    *,
    count: int = COUNT,
    against: Source | None = None,
    on_finding: Callable[[Finding, Report], None] | None = None,
    only: Literal["candidates"] | None = None,
    **options: Unpack[Options],
) -> Report:
    """Say what is wrong with a draft, and where. `on_finding` is given each finding and the report so far."""
    if count < 2:
        raise InputError("The count must be at least 2.")
    if only not in (None, "candidates") or (only and against is not None):
        raise InputError("--only takes the word candidates, and does not go with --against.")
    opened = Puzzle(puzzle, options)
    report = Report(Result(Verdict.UNKNOWN))
    for finding in _findings(opened, report, count, against, bool(only)):
        report.findings.append(finding)
        report.result = replace(report.result, seconds=opened.seconds())
        if on_finding:
            on_finding(finding, report)
    report.result = replace(report.result, seconds=opened.seconds())
    return report


def _findings(puzzle: Puzzle, report: Report, cap: int, against: Source | None, only: bool) -> Iterator[Finding]:
    try:
        puzzle.reading  # noqa: B018
        other = None if against is None else _other(puzzle, against)
    except OutOfTime:
        yield Finding(wording.verdict_line(report.result))
        return
    with Inquiry(puzzle, report) as inquiry:
        judge(inquiry)
        if only:
            report.unproved = [question for question in report.unproved if question == candidates.QUESTION]
        else:
            report.result = with_links(puzzle, report.result)
        report.unproved += [twins.QUESTION] * bool(other)
        yield from _verdict(puzzle, report)
        yield from inquire(inquiry, cap, other, only)


def judge(inquiry: Inquiry) -> None:
    """Gives the report its verdict, and the questions that follow from that."""
    puzzle, report = inquiry.puzzle, inquiry.report
    outcome = outcome_of(puzzle, draft=True)
    report.result, report._puzzle = result_of(puzzle, outcome), puzzle
    report.unproved, inquiry.solutions = (
        _questions(report.found, bool(inquiry.graph.board.digits)),
        list(outcome.solutions),
    )
    if report.verdict in (Verdict.UNIQUE, Verdict.NONE):
        report.count, report.count_exact = len(outcome.solutions), True


def inquire(inquiry: Inquiry, cap: int, other: Puzzle | None = None, only: bool = False) -> Iterator[Finding]:
    report = inquiry.report
    for finding in _only_candidates(inquiry) if only else _inquire(inquiry, cap, other):
        yield finding if report.found is report.result else replace(finding, title=f"Provisional: {finding.title}")
    if report.unproved:
        yield Finding("Time ran out, so this is unproved (--timeout allows more):", tuple(map(Item, report.unproved)))


def _only_candidates(inquiry: Inquiry) -> Iterator[Finding]:
    if inquiry.report.found.verdict is Verdict.MULTIPLE:
        yield from ambiguity.explain_several(inquiry, 0, only_candidates=True)
    elif (answer := inquiry.report.found.answer) and inquiry.report.found.verdict is Verdict.UNIQUE:
        inquiry.report.candidates = {cell: held or (EMPTY,) for cell, held in (answer.digits or {}).items()}


def _inquire(inquiry: Inquiry, cap: int, other: Puzzle | None) -> Iterator[Finding]:
    """The quick questions come before those that may use up the time."""
    verdict, stored, solutions = inquiry.report.found.verdict, StoredStep(inquiry), inquiry.solutions
    if verdict is Verdict.MULTIPLE:
        yield ambiguity.two_solutions(inquiry, solutions[0].answer(), solutions[1].answer())
    yield from stored.findings()
    if other:
        yield from twins.compare(inquiry, other)
    if verdict is Verdict.NONE:
        yield from clashes.explain_clash(inquiry, stored.filling)
    elif verdict is Verdict.MULTIPLE:
        yield from ambiguity.explain_several(inquiry, cap, only_candidates=False)
    elif verdict is Verdict.UNIQUE:
        yield from surplus.explain_spare(inquiry, solutions[0])


def _questions(result: Result, digits: bool) -> list[str]:
    if result.verdict is Verdict.MULTIPLE and result.answer:
        return ambiguity.questions(result.answer, digits)
    return {Verdict.NONE: [*clashes.QUESTIONS], Verdict.UNIQUE: [surplus.QUESTION]}.get(result.verdict, [])


def _other(puzzle: Puzzle, source: Source) -> Puzzle:
    """The second link, under the same options and on the same clock. A fault in it shows before any long work."""
    other = Puzzle(source, {**puzzle.options, "pick": None})
    other.deadline = puzzle.deadline
    try:
        other.reading  # noqa: B018
    except InputError as error:
        raise InputError(f"The link to compare against cannot be used. {error}") from None
    return other


def _verdict(puzzle: Puzzle, report: Report) -> Iterator[Finding]:
    result = report.result
    yield Finding(wording.verdict_line(result), note=puzzle.heading)
    if script := wording.authored_lines(puzzle):
        yield Finding(script[0], drawing=tuple(script[1:]))
    if result.unread:
        lines = (Item(wording.quoted(note), note.cells, wording.explained(note)) for note in result.unread)
        note = "Anything unread can change every finding, so none is given until these are supplied or dismissed."
        if report.found is not result:
            note = "The findings below are provisional: they hold if the rules mean what they were taken to mean."
        yield Finding("Not understood:", tuple(lines), note)
    found = wording.worth_showing(result)
    if found.answer and result.verdict is not Verdict.MULTIPLE:
        title = {Verdict.UNIQUE: "The solution:", Verdict.UNKNOWN: "A solution:"}
        yield Finding(
            title.get(result.verdict, "Provisional, from the part that was read:"),
            drawing=tuple(filter(None, wording.answer_lines(puzzle, found.answer))),
            answers=(found.answer,),
        )
        if found.unknowns:
            yield Finding("Unknowns:", tuple(Item(f"{name} = {value}") for name, value in found.unknowns.items()))
        if found.lies:
            yield Finding("Clues that lie:", items(found.lies))
    if result.assumed:
        yield Finding("Assumed:", tuple(map(Item, result.assumed)))
    if ways := wording.ways_on(puzzle, result.unread):
        yield Finding("Ways on:", tuple(map(Item, ways)))
