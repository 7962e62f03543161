"""What reading a document gives."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from shlex import quote
from typing import Literal

from cluegraph.clue import Clue
from cluegraph.document import Document
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph
from converters.reading.calls.rule import ABOUT, Rule

Status = Literal["used", "harmless", "skipped", "ignored", "unread"]
"""`skipped` is text around the rules on a copied page; `ignored` was dismissed by the user."""
ADDED = "--rule"
"""The title of a statement that the user adds."""
CORRECTED = "as the saved reading says"
AS_SAVED = "as it was read when the reading was saved"
A_TITLE = "a title for the rule below"
A_WORKED_CASE = "an example, which cannot be held against the rule"
A_NAME = "a name for the puzzle"


@dataclass(frozen=True)
class Note:
    """How one sentence, one statement of a script, one rule that the user added, or one group of marks was read."""

    kind: Literal["sentence", "statement", "rule", "marks"]
    text: str
    """The sentence, or the group's name: `green lines`. `--ignore` takes this, or any part of it."""
    status: Status
    meaning: str = ""
    """What it was read as, or why it was not read."""
    cells: tuple[Cell, ...] = ()
    remedy: str = ""
    """For something unread, options that would supply or dismiss it, ready to paste."""
    bindings: tuple[str, ...] = ()
    """For a sentence that was used, its rules as `--rule` would take them."""
    rules: tuple[Rule, ...] = field(default=(), compare=False, repr=False)
    tentative: bool = False
    """The reading is a likely one and is not confirmed: a statement, a name that is not known, or decoration."""
    doubt: str = ""
    """Why it is unread if the puzzle has no solution or several."""
    marks: tuple[str, ...] = ()
    """Each mark of a group, as a script sees it."""
    also: str = ""
    """Another name of the group, which `--ignore` takes too."""
    unfinished: bool = False
    """It is unread only because the rules count other marks than are drawn."""
    in_text: bool = True
    """The sentence stands in the rules text, and is no title or tag."""

    @property
    def unsure(self) -> bool:
        return bool(self.tentative or self.doubt) and self.status != "unread"


@dataclass(frozen=True)
class Reading:
    graph: ClueGraph
    rules: str = ""
    """The rules that were used: the text without what was skipped."""
    notes: tuple[Note, ...] = ()
    assumed: tuple[str, ...] = ()
    """The defaults taken where the text leaves a choice open."""
    warnings: tuple[str, ...] = ()
    """Rules that have no marks, and the like."""
    answer_note: str = ""
    """A line to add to the rules of an answer-check link, such as how to type two digits in one cell."""
    checked: tuple[str, ...] = ()
    """The layers of the answer that players fill in, where that is not the usual choice."""
    empty_as: int | None = None
    """The digit that players must type in an empty cell, where the rules ask for one."""
    expected: tuple[tuple[Note, Clue], ...] = ()
    """Clues that are not in the graph but should follow from it, each with what is unread if a solution breaks it."""
    is_like: Callable[[Document], bool] = field(default=lambda document: False, compare=False, repr=False)
    """A quick test that another drawing of the puzzle would be read the same. If it fails, that is left open."""
    script: Callable[[int | None], str] | None = field(default=None, compare=False, repr=False)
    """Writes a reading of the English as a rule script, perhaps with a limit on the length of its statements."""

    @property
    def unread(self) -> tuple[Note, ...]:
        return tuple(note for note in self.notes if note.status == "unread")

    @property
    def is_workable(self) -> bool:
        """Whether a draft can be checked under it: nothing is unread, except marks that are still to be drawn."""
        return all(note.unfinished for note in self.unread)

    @property
    def doubted(self) -> tuple[Note, ...]:
        """The tentative sentences as unread ones, which they are if the puzzle has no solution or several."""
        return tuple(_doubted(note) for note in self.notes if note.tentative or note.doubt)


def asking(bindings: Sequence[str]) -> list[str]:
    """Those of a sentence's rules that are no mere notes on others."""
    return [binding for binding in bindings if not binding.partition(": ")[2].startswith(ABOUT)]


def is_statement(rule: str) -> bool:
    """Whether what `--rule` gives is in the rule language."""
    return bool(re.match(r"\s*(?:assert\b|(?:for|if)\b.*\bassert\b|\w+\(|\w+ ?=[^=])", rule, re.S))


def ignoring(note: Note) -> str:
    """The option that dismisses it."""
    return f"--ignore {quote(note.text[:60].strip())}"


def _doubted(note: Note) -> Note:
    if note.doubt:
        why = f"{note.doubt}, and the solution is not unique"
        return replace(note, status="unread", meaning=why, remedy=note.remedy or ignoring(note))
    if note.meaning == A_NAME:
        why = "it may name a variant, and without one the solution is not unique"
        return replace(note, status="unread", meaning=why, remedy=f"--rules TEXT\n{ignoring(note)}")
    if note.kind == "marks":
        why = f"they seem to be {note.meaning}, but then the solution is not unique; confirm this if it is meant"
        return replace(note, status="unread", meaning=why, remedy=ignoring(note))
    rules = asking(note.bindings)
    remedy = " ".join(f"--rule {quote(rule)}" for rule in rules) or ignoring(note)
    meaning = f'"{"; ".join(rules)}"' if rules else "nothing"
    why = f"it seems to ask {meaning}, but then the solution is not unique; confirm this if it is meant"
    return replace(note, status="unread", meaning=why, remedy=remedy)


def _is_ignored(text: str, ignore: Sequence[str]) -> bool:
    return any(part.strip() and " ".join(part.lower().split()) in text.lower() for part in ignore)


def dismissed(note: Note, ignore: Sequence[str]) -> Note:
    """The note under `--ignore`."""
    if note.doubt and _is_ignored(note.text, ignore):
        return replace(note, doubt="")
    if note.tentative and (note.status == "harmless" or note.kind == "marks") and _is_ignored(note.text, ignore):
        return replace(note, status="ignored" if note.status == "harmless" else note.status, tentative=False)
    if note.status != "unread":
        return note
    if _is_ignored(note.text, ignore) or _is_ignored(note.also, ignore):
        return replace(note, status="ignored", remedy="")
    return replace(note, remedy=note.remedy + ignoring(note))
