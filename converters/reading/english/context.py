"""What a clause is read against, and what it leaves for the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from converters.reading.calls.rule import Rule, Subject


class Topic(Protocol):
    """Something that a text has the solver place. It gives its own senses to some words, and has a table of facts."""

    has_sides: bool
    """It tells two kinds of cell apart: by shading, or by a line."""

    def __hash__(self) -> int: ...

    def plain(self, sentence: str) -> str:
        """The sentence without the setter's own names for what is placed."""

    def read(self, clause: str, context: Context) -> Clause | None:
        """Nothing if the clause is about something else, or has a word left over."""

    def is_borne_out(self) -> bool:
        """Whether the text, once read, does have it placed. If not, the text is read again without it."""

    def owns(self, clause: str) -> bool:
        """Whether the clause names what is placed in words that the common phrasings would take for marks."""


class Focus(NamedTuple):
    """What was last spoken of, if that is not some marks: something placed, or with no topic a liar, type or sum."""

    topic: Topic | None
    on: Any
    fresh: bool = True
    """Nothing else has been since, so a clause with no subject is about it."""
    denied: bool = False
    """What was said of it has a "not", which may reach into the next clause."""
    overtaken: bool = False
    """Some marks have been spoken of since."""


class Clause(NamedTuple):
    rules: tuple[Rule, ...]
    subjects: tuple[Subject, ...]
    focus: Focus | None = None


class Context(NamedTuple):
    """The marks last spoken of. If `close`, a clause that names none is about them rather than about the grid."""

    subjects: tuple[Subject, ...] = ()
    close: bool = False
    rivalled: bool = False
    """Marks of the same noun in another colour came before them, so the bare noun does not mean just these."""
    statements: bool = False
    """No phrasing fits the sentence, so a clause may be a one-off statement."""
    scoped: bool = False
    """The sentence began "In cages, ...", so the rest of it is about those marks."""
    topics: tuple[Topic, ...] = ()
    focus: Focus | None = None

    def about(self, subjects: Sequence[Subject], close: bool = True) -> Context:
        return self._replace(subjects=tuple(subjects), close=close, rivalled=False)

    def after(self, clause: Clause) -> Context:
        context = self.about(clause.subjects).stale() if clause.subjects else self
        if clause.focus is None:
            behind = context.focus and context.focus._replace(overtaken=True)
            return context._replace(focus=behind) if clause.subjects else context
        return context._replace(focus=clause.focus, close=bool(clause.subjects))

    def stale(self) -> Context:
        return self._replace(focus=self.focus and self.focus._replace(fresh=False))

    def on(self, topic: Topic) -> Focus | None:
        return self.focus if self.focus and self.focus.topic is topic else None


def joined(first: Clause, second: Clause) -> Clause:
    focus = second.focus or (None if second.subjects else first.focus)
    return Clause(first.rules + second.rules, second.subjects or first.subjects, focus)
