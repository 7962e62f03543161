"""`convert`: a link or text in another format, with what that format could not carry."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Unpack, get_args

from cluegraph.document import Written
from cluegraph.errors import InputError
from converters.stripping import without_answer
from gridproof.puzzle import Options, Puzzle, Source

Format = Literal["penpa", "sudokupad", "fpuzzles", "iss", "json", "smt2"]
AnswerCheck = Literal["keep", "strip", "solve"]
LINKS = ("penpa", "sudokupad", "fpuzzles")
MODELS = ("iss", "smt2")
"""These hold clues, not a drawing, so the puzzle has to be read."""


@dataclass(frozen=True)
class Converted:
    """`text` is the link, or the whole text in a format that has no links."""

    to: Format
    text: str
    losses: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    seconds: float = 0.0

    def to_json(self) -> dict[str, Any]:
        return {
            "link" if self.to in LINKS else "text": self.text,
            "losses": list(self.losses),
            "warnings": list(self.warnings),
            "seconds": self.seconds,
        }

    def __str__(self) -> str:
        return self.text


def convert(
    puzzle: Source, to: Format, *, edit: bool = False, answer: AnswerCheck = "keep", **options: Unpack[Options]
) -> Converted:
    """Write a puzzle in another format. With `answer="solve"`, raises `Unproved` unless it has one solution."""
    check_request(to, edit, answer)
    opened = Puzzle(puzzle, options)
    written = _model(opened, to) if to in MODELS else _link(opened, to, edit, answer)
    author = vars(opened).get("authored")  # Some conversions read no rules.
    said = (
        [author.warning or f"The model {author.model} read the rules; its script is {author.path}."] if author else []
    )
    warnings = tuple(dict.fromkeys((*written.warnings, *said)))
    return Converted(to, written.text, written.losses, warnings, opened.seconds())


def check_request(to: str, edit: bool, answer: str) -> None:
    if to not in get_args(Format):
        raise InputError(f"The format must be one of {', '.join(get_args(Format))}.")
    if answer not in get_args(AnswerCheck):
        raise InputError("The answer check must be keep, strip or solve.")
    if edit and to != "penpa":
        raise InputError("Only Penpa+ has edit links: use --edit with --to penpa.")
    if answer == "solve" and to in MODELS:
        raise InputError(f"The {to} format has no answer check: leave out --answer.")


def _link(puzzle: Puzzle, to: str, edit: bool, answer: AnswerCheck) -> Written:
    from gridproof import carrying, checks, keeping, solving

    if answer == "solve":
        return carrying.encoded(
            puzzle, checks.with_check(puzzle, solving.only_answer(solving.proved(puzzle))), to, edit
        )
    document = puzzle.document
    if puzzle.options.get("bindings") or puzzle.options.get("reading") is not None:
        document = carrying.with_added_rules(puzzle)
    elif puzzle.options.get("rules") is not None:
        with suppress(InputError):  # A drawing that cannot be read still converts, with the rules as given.
            document = puzzle.as_read()
    kept = keeping.Kept(without_answer(document)) if answer == "strip" else keeping.kept(puzzle, document)
    written = carrying.encoded(puzzle, kept.document, to, edit)
    return Written(written.text, written.losses + kept.losses, written.warnings + kept.warnings)


def _model(puzzle: Puzzle, to: str) -> Written:
    reading = puzzle.reading
    if to == "iss":
        import converters.iss as iss

        written = iss.encode(reading.graph)
    else:
        from z3model.smt import smt2

        written = Written(smt2(reading.graph))
    unread = tuple(f"Not understood, so left out: {note.text}" for note in reading.unread)
    return Written(written.text, unread + written.losses, reading.warnings + written.warnings)
