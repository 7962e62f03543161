"""That a link written from a puzzle is still that puzzle: its text states every rule, and it gives the same clues."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.document import Document, Written
from cluegraph.errors import InputError, OutOfTime
from cluegraph.graph import ClueGraph
from converters import links
from gridproof.puzzle import Puzzle

_MOST_NAMED = 4
_SECONDS = 5.0
"""For proving that clues of different forms mean the same."""


class Unstated(InputError):
    """A rule that the user added cannot be put into words, so a link would be another puzzle."""


def with_added_rules(puzzle: Puzzle) -> Document:
    """The document as read, with a sentence for each added rule that stands for none of its own."""
    document, reading = puzzle.as_read(), puzzle.reading
    added = [note.text for note in reading.notes if note.kind == "rule"]
    if not added:
        return document
    from converters.reading.english.text import Sentence
    from converters.reading.english.wording import sentences_for, sentences_for_statement, speaks_of
    from converters.reading.notation import read_binding
    from converters.reading.result import is_statement
    from converters.stating import rules_with_typed

    document = replace(document, rules=rules_with_typed(document) or _plain_rules(puzzle))
    dismissed = [note.text for note in reading.notes if note.kind == "sentence" and note.status == "ignored"]
    for binding in list(added):
        rule = None if is_statement(binding) else read_binding(binding, Sentence(binding, -1))
        if rule and any(speaks_of(sentence, rule) for sentence in dismissed):
            continue
        others = [text for text in added if text != binding]
        said = sentences_for(rule) if rule else sentences_for_statement(binding)
        texts = (f"{document.rules}\n{sentence}".strip() for sentence in ("", *said))
        worded = next((text for text in texts if _reads_the_same(puzzle, replace(document, rules=text), others)), None)
        if worded is not None:
            document, added = replace(document, rules=worded), others
        elif not dismissed:
            raise Unstated(f'The rules text lacks a sentence for "{binding}": add one with --rules.')
    return document


def _plain_rules(puzzle: Puzzle) -> str:
    """A link with no text is taken for a sudoku, which one with a sentence has to say."""
    from converters.stating import SUDOKU

    return SUDOKU if SUDOKU in puzzle.reading.assumed else ""


def _reads_the_same(puzzle: Puzzle, document: Document, added: Sequence[str]) -> bool:
    again = puzzle.read(document, added)
    return len(again.unread) <= len(puzzle.reading.unread) and not any(differences(puzzle, again.graph))


def differences(puzzle: Puzzle, other: ClueGraph) -> Iterator[str]:
    """How another graph differs from the puzzle's own."""
    from z3model.questions.sameness import same_ground, unmatched

    graph = puzzle.reading.graph
    if not same_ground(graph, other):
        yield "has another grid or range of digits"
        return
    try:
        lost, gained = unmatched(graph, other, puzzle.encoding, Deadline(min(_SECONDS, puzzle.deadline.left())))
    except OutOfTime:
        yield "has clues of another form, which could not be proved the same"
        return
    yield from (f"{verb} {_named(clues)}" for verb, clues in (("lacks", lost), ("adds", gained)) if clues)


def _named(clues: Sequence[Clue]) -> str:
    return ", ".join(clue.label for clue in clues[:_MOST_NAMED]) + " and more" * (len(clues) > _MOST_NAMED)


def encoded(puzzle: Puzzle, document: Document, target: str, edit: bool = False) -> Written:
    """The link, with a loss if the puzzle was read in full and the link reads as another."""
    written, read_back = links.encode_and_open(document, target, edit)
    if target in ("json", document.format) or not (document.picture() or document.typed or document.digits):
        return written
    try:
        changes = [] if puzzle.reading.unread else _changes(puzzle, read_back)
    except (InputError, OutOfTime):
        return replace(written, warnings=(*written.warnings, "The new link could not be compared with its source."))
    return replace(written, losses=(*written.losses, *(f"Read back, the new link {change}." for change in changes)))


def _changes(puzzle: Puzzle, document: Document) -> list[str]:
    if any(reading.is_like(document) for reading in (puzzle.reading, *puzzle.equals)):
        return []
    added = [note.text for note in puzzle.reading.notes if note.kind == "rule"]
    again = puzzle.read(document, added)
    if again.unread:
        return [f"is not understood in full: {'; '.join(note.text[:60] for note in again.unread[:_MOST_NAMED])}"]
    changes = list(differences(puzzle, again.graph))
    puzzle.equals += [] if changes else [again]
    return changes
