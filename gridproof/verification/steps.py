"""`verify`: the verdict first, then each finding as it comes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Unpack

from cluegraph.errors import InputError, OutOfTime
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from gridproof.puzzle import Options, Puzzle, Source
from gridproof.solving import Result, outcome_of, result_of, with_links
from gridproof.terminal import wording
from gridproof.verification import ambiguity, clashes, surplus, twins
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
    **options: Unpack[Options],
) -> Report:
    """Say what is wrong with a draft, and where. `on_finding` is given each finding and the report so far."""
    if count < 2:
        raise InputError("The count must be at least 2.")
    opened = Puzzle(puzzle, options)
    report = Report(Result(Verdict.UNKNOWN))
    for finding in _findings(opened, report, count, against):
        report.findings.append(finding)
        report.result = replace(report.result, seconds=opened.seconds())
        if on_finding:
            on_finding(finding, report)
    report.result = replace(report.result, seconds=opened.seconds())
    return report


def _findings(puzzle: Puzzle, report: Report, cap: int, against: Source | None) -> Iterator[Finding]:
    try:
        puzzle.reading  # noqa: B018
        other = None if against is None else _other(puzzle, against)
    except OutOfTime:
        yield Finding(wording.verdict_line(report.result))
        return
    outcome = outcome_of(puzzle)
    report.result, report._puzzle = with_links(puzzle, result_of(puzzle, outcome)), puzzle
    report.unproved = [*_questions(report.result), *[twins.QUESTION] * bool(other)]
    if report.verdict in (Verdict.UNIQUE, Verdict.NONE):
        report.count, report.count_exact = len(outcome.solutions), True
    yield from _verdict(puzzle, report.result)
    with Inquiry(puzzle, report) as inquiry:
        yield from _inquire(inquiry, outcome.solutions, cap, other)
    if report.unproved:
        yield Finding("Time ran out, so this is unproved (--timeout allows more):", tuple(map(Item, report.unproved)))


def _inquire(inquiry: Inquiry, solutions: tuple[Solution, ...], cap: int, other: Puzzle | None) -> Iterator[Finding]:
    """The quick questions come before those that may use up the time."""
    verdict, stored = inquiry.report.verdict, StoredStep(inquiry)
    if verdict is Verdict.MULTIPLE:
        yield ambiguity.two_solutions(inquiry, solutions[0].answer(), solutions[1].answer())
    yield from stored.findings()
    if other:
        yield from twins.compare(inquiry, other)
    if verdict is Verdict.NONE:
        yield from clashes.explain_clash(inquiry, stored.filling)
    elif verdict is Verdict.MULTIPLE:
        yield from ambiguity.explain_several(inquiry, solutions, cap, stored.intended)
    elif verdict is Verdict.UNIQUE:
        yield from surplus.explain_spare(inquiry, solutions[0])


def _questions(result: Result) -> list[str]:
    if result.verdict is Verdict.MULTIPLE and result.answer:
        return ambiguity.questions(result.answer)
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


def _verdict(puzzle: Puzzle, result: Result) -> Iterator[Finding]:
    yield Finding(wording.verdict_line(result), note=puzzle.heading)
    if script := wording.authored_lines(puzzle):
        yield Finding(script[0], drawing=tuple(script[1:]))
    if result.unread:
        lines = (Item(wording.quoted(note), note.cells, wording.explained(note)) for note in result.unread)
        note = "Anything unread can change every finding, so none is given until these are supplied or dismissed."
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
