"""What the grammar makes of a clause: which marks, which relation, with what parameters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from cluegraph.geometry import Cell, cell_name
from cluegraph.targets import Except, Fixed, exactly
from converters.reading.calls.cues import Cue

HARMLESS = ""
"""The relation of a remark that asks nothing of the solution."""
ABOUT = "about "
"""Starts the relation of a gloss."""
BASICS = frozenset(["sudoku", "rows and columns", "digits"])


class Token(NamedTuple):
    """A word or phrase. A symbol in lower case is quiet: patterns may name it, but it is never left over."""

    symbol: str
    text: str = ""
    value: Any = None


def asks(relation: str) -> bool:
    """Whether it states a rule, and is no remark or gloss."""
    return relation != HARMLESS and not relation.startswith(ABOUT)


class Subject(NamedTuple):
    """The marks that a rule is about, as the text describes them."""

    noun: str
    colour: str = ""
    name: str = ""
    """The variant that they are called after: `renban`."""
    label: str = ""
    """What is written on them."""
    size: str = ""
    """`small` or `large`."""
    cells: tuple[Cell, ...] = ()
    """Cells that the text lists, with the noun `CELLS`."""
    pictured: bool = False
    """The text's own word for them is not known, so the rule stands only if such marks are drawn."""
    every: bool = False
    """The text says "all", so marks that other rules pick out by colour are meant too."""
    place: str = ""
    """Where they are: `box 5`, `row 2`, `central box`. The noun `CELL` means all the cells there."""
    fitted: str = ""
    """What is drawn on them, or is not: `with circles`, `without arrows`; or where lines start: `from diamonds`."""

    def __str__(self) -> str:
        if self.noun == "GROUP":
            return self.label
        if self.cells:
            return " ".join(map(cell_name, self.cells))
        noun = {"OUTSIDE": "outside clues", "SHADED": "shaded cells", "X": "X marks", "V": "V marks"}.get(self.noun)
        words = (
            "all" * (self.every and not self.colour),
            self.size,
            self.colour,
            self.name,
            noun or f"{self.noun.lower()}s",
            self.label and f'"{self.label}"',
            self.fitted,
            self.place and f"in {self.place}",
        )
        return " ".join(word for word in words if word)


class Rule(NamedTuple):
    """`relation` is a name in the catalogue. A rule with no subject is about the whole grid."""

    relation: str
    subject: Subject | None = None
    args: tuple[Token, ...] = ()
    """The parameters: the tokens with values that the phrasing matched, in order."""
    cues: frozenset[Cue] = frozenset()
    implied: bool = False
    """It comes from a name alone, so a sentence that spells the rule out takes its place."""
    sentence: str = ""
    """Only a label, which also tells the rules of one sentence from those of another."""
    paragraph: int = 0

    def values(self, *symbols: str) -> list[Any]:
        return [token.value for token in self.args if token.symbol in symbols]

    @property
    def numbers(self) -> list[int]:
        return self.values("NUMBER", "ONE", "TWO")

    @property
    def target(self) -> Fixed | None:
        """The number, numbers, bound or sort of number that the rule states, turned round by a `NOT`."""
        stated = self.values("BOUND", "SORT")
        if len(set(stated)) > 1:
            raise NotUnderstood("it names several sorts of number")
        listed = [*self.numbers, *(number for group in self.values("SET", "RANGE") for number in group)]
        if listed and self.values("BOUND") and not self.values("SET", "RANGE"):
            raise NotUnderstood("it has both a bound and a number")
        target: Fixed | None = stated[0] if stated else exactly(*listed) if listed else None
        return Except(target) if target and self.values("NOT") else target

    def __str__(self) -> str:
        return f"{self.subject or 'grid'}: {' '.join([self.relation, *(token.text for token in self.args)])}"


class Sample(NamedTuple):
    """Digits that an example puts on a mark, and whether it says that they may stand there."""

    digits: tuple[int, ...]
    valid: bool
    of: tuple[Rule, ...]
    """The rules that it illustrates."""


class Node(NamedTuple):
    """A part of a statement, as it was parsed. The value of the whole is the set of its symbols."""

    kind: str
    op: str = ""
    parts: tuple[Node, ...] = ()
    value: Any = None

    def all(self, *kinds: str) -> list[Node]:
        return [part for part in self.parts if part.kind in kinds]

    def one(self, *kinds: str) -> Node:
        return self.all(*kinds)[0]

    def has(self, *kinds: str) -> bool:
        return any(part.kind in kinds for part in self.parts)

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self.parts:
            yield from part.walk()


class NotUnderstood(Exception):
    """A rule cannot be applied to this drawing. The message says why, and the sentence counts as unread."""
