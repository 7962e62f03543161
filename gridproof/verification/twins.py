"""Two links of one puzzle: whether they hold the same clues and the same answer."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.answer import Answer
from cluegraph.graph import ClueGraph
from gridproof.puzzle import Puzzle
from gridproof.terminal.grid import cell_list
from gridproof.terminal.wording import counted, one_line
from gridproof.verification import answers
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Comparison, Finding, Item
from gridproof.verification.stored import Check
from z3model.questions.sameness import content, unmatched

QUESTION = "whether the two links hold the same puzzle"


def compare(inquiry: Inquiry, other: Puzzle) -> Iterator[Finding]:
    puzzle = inquiry.puzzle
    with inquiry.asking(QUESTION):
        theirs = other.reading.graph
        here, there = unmatched(inquiry.graph, theirs, puzzle.encoding, puzzle.deadline)
        rest = [*_ground(inquiry.graph, theirs), *_checks(inquiry, other)]
        lines = [
            *(Item(f"only here: {clue.label}", clue.cells) for clue in here),
            *(Item(f"only in the other link: {clue.label}", clue.cells) for clue in there),
            *rest,
        ]
        unread = [note.text for one in (puzzle, other) for note in one.reading.unread]
        same = None if unread else not lines
        inquiry.report.against = Comparison(same, tuple(here), tuple(there), tuple(item.text for item in rest))
        if unread:
            title = (
                f"The two links cannot be compared in full: {counted(len(unread), 'thing is', 'things are')} unread."
            )
            lines += [Item(f"unread in the other link: {note.text}") for note in other.reading.unread]
        else:
            title = "The two links hold the same clues and answer." if same else "The two links differ:"
        yield Finding(title, tuple(lines), " ".join(_remarks(puzzle, other)))


def _ground(ours: ClueGraph, theirs: ClueGraph) -> Iterator[Item]:
    a, b = ours.board, theirs.board
    if (a.rows, a.cols) != (b.rows, b.cols):
        yield Item(f"the grid is {a.rows}x{a.cols} here and {b.rows}x{b.cols} in the other link")
    elif cells := tuple(sorted(set(a.cells) ^ set(b.cells))):
        yield Item(f"in play in only one link: {cell_list(cells)}", cells)
    if a.digits != b.digits:
        yield Item("the digits have another range")
    if set(map(content, ours.layers)) != set(map(content, theirs.layers)):
        yield Item("what the solver has to place (regions, tiles, shading, a loop) is not the same")
    if set(ours.unknowns) != set(theirs.unknowns):
        yield Item("the unknown numbers are not the same")


def _checks(inquiry: Inquiry, other: Puzzle) -> Iterator[Item]:
    """The apps check different things, so the stored answers are compared where both speak."""
    ours, theirs, board = Check.of(inquiry.puzzle), Check.of(other), inquiry.graph.board
    if other.document.stored:
        yield from (Item(f"in the other link: {fault}") for fault in other.document.stored.faults)
    if theirs is None or board.cells != other.reading.graph.board.cells:
        return
    solution = inquiry.report.result.answer if inquiry.report.verdict == "unique" else None
    if solution and (ours is None or not ours.faults(solution)):
        cells = {cell for item in theirs.faults(solution) for cell in item.cells}
    elif ours:
        cells = _disagreements(ours, theirs)
    else:
        return
    if cells:
        yield Item(f"the other link's stored answer differs at {cell_list(sorted(cells))}", tuple(sorted(cells)))


def _disagreements(ours: Check, theirs: Check) -> set[tuple[int, int]]:
    a, b, board = ours.answer, theirs.answer, ours.puzzle.reading.graph.board
    both = (a.digits or {}).keys() & (b.digits or {}).keys()
    first, second = (Answer(digits={cell: (one.digits or {})[cell] for cell in both}) for one in (a, b))
    layers = [layer for layer in answers.present(a) if layer != "digits" and layer in answers.present(b)]
    letters = {c for c, text in ours.letters.items() if theirs.letters.get(c, text).lower() != text.lower()}
    return {*answers.differing(board, first, second), *answers.differing(board, a, b, layers), *letters}


def _remarks(puzzle: Puzzle, other: Puzzle) -> Iterator[str]:
    """Differences that do not make it another puzzle."""
    ours, theirs = puzzle.document, other.document
    if (ours.stored is None) != (theirs.stored is None):
        yield f"Only {'this' if ours.stored else 'the other'} link has an answer check."
    for name, words in (("title", "titles"), ("author", "authors"), ("rules", "rules texts")):
        if one_line(getattr(ours, name)) != one_line(getattr(theirs, name)):
            yield f"The {words} differ."
