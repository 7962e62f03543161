"""What can be wrong with a script."""

from __future__ import annotations

from typing import NamedTuple

from cluegraph.errors import InputError

_SHOWN = 100
"""Characters of a long line that a message shows."""


class Spot(NamedTuple):
    """A place in a script."""

    title: str
    """`the script`, or `--rule` for a statement that was added."""
    line: int
    column: int
    text: str
    """The whole line."""


class Mistake(InputError):
    """The script cannot run. The evaluator fills in the `spot` on the way out."""

    def __init__(self, sentence: str, spot: Spot | None = None) -> None:
        super().__init__(sentence)
        self.sentence, self.spot = sentence, spot

    def __str__(self) -> str:
        where = f"Line {self.spot.line} of {self.spot.title}" if self.spot else "The script"
        return f"{where}: {self.sentence}{self.pointer}"

    @property
    def pointer(self) -> str:
        if self.spot is None:
            return ""
        _, _, column, text = self.spot
        start = max(0, column - _SHOWN // 2) if len(text) > _SHOWN else 0
        shown = "".join(sign if sign.isprintable() else " " for sign in text[start : start + _SHOWN])
        return f"\n    {shown}\n    {' ' * (column - start)}^"


class Missing(Exception):
    """There is no such member, key or cell. That is a mistake only where no choice of the solver's leads to it."""


class Nothing(Missing):
    """`None` stands where something is needed."""


NEGATED = "A new unknown under a negation is refused: make it outside, where it is plain that the solver picks it."
