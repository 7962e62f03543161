"""A solving path, and what it says of the puzzle."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from math import log2
from typing import TYPE_CHECKING, Any, Literal

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.prospect import Prospect
from cluegraph.verdict import Verdict
from gridproof.solving import Result, author_json, reading_json
from gridproof.terminal import wording

if TYPE_CHECKING:
    from gridproof.puzzle import Puzzle

EASY, DEEP = 2, 8
"""The highest level that is folded, and the level of a deep search."""
_NAMES = ("trivial", "very easy", "easy", "moderate", "tricky", "hard", "very hard", "extreme", "beyond logic")
Ending = Literal["", "solved", "several", "fog", "time", "hint", "wrong", "unproved"]


@dataclass(frozen=True)
class Step:
    text: str
    level: int
    clues: tuple[Clue, ...] = ()
    """With the earlier steps, these force all that it says."""
    place: tuple[tuple[Cell, int], ...] = ()
    remove: tuple[tuple[Cell, int], ...] = ()
    """Candidates; -1 stands for having no digit."""
    settle: tuple[tuple[str, Any, bool], ...] = ()
    """A layer of the answer, a cell or step of it, and whether that is drawn."""
    details: tuple[str, ...] = ()
    """The deductions that are folded into it."""
    cells: tuple[Cell, ...] = ()
    used: tuple[Cell, ...] = ()
    """Where it changes something, and where its drawn clues are."""
    pattern: str = ""
    """Its usual name, if it is one deduction that has one."""
    after: Prospect = field(default_factory=Prospect, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        digits = {"place": self.place, "remove": self.remove}
        return {
            **{key: [{"cell": list(cell), "digit": digit} for cell, digit in own] for key, own in digits.items()},
            "settle": [{"layer": layer, "at": _listed(at), "drawn": drawn} for layer, at, drawn in self.settle],
            "clues": [clue.to_json() for clue in self.clues],
            "text": self.text,
            "level": self.level,
            "details": list(self.details),
        }


def _listed(value: Any) -> Any:
    return list(map(_listed, value)) if isinstance(value, tuple) else value


@dataclass
class Explanation:
    """`str()` gives the text of the command line, and `to_json()` its `--json` object."""

    result: Result
    """What `solve` gives, without links."""
    steps: list[Step] = field(default_factory=list)
    ending: Ending = ""
    unused: tuple[Clue, ...] = ()
    """The clues that a whole path never needs."""
    half_seen: tuple[Clue, ...] = ()
    """Where it is stuck in the fog: the clues that are partly uncovered."""
    _puzzle: Puzzle | None = field(default=None, repr=False, compare=False)

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.result.warnings

    @property
    def finished(self) -> bool:
        """Whether logic alone leads to the one solution."""
        return self.ending == "solved" and all(step.level < DEEP for step in self.steps)

    @property
    def difficulty(self) -> float | None:
        """The level of the hardest step, and up to 0.9 for how many steps come near that."""
        if not self.steps or self.ending in ("hint", "wrong"):
            return None
        top = max(step.level for step in self.steps)
        effort = sum(2.0 ** (step.level - top) for step in self.steps)
        return round(top + min(0.9, log2(effort) / 6), 1)

    def to_json(self) -> dict[str, Any]:
        result = self.result
        return {
            "verdict": result.verdict.value,
            "steps": [step.to_json() for step in self.steps],
            "finished": self.finished,
            "difficulty": self.difficulty,
            "ending": self.ending,
            "unused": [clue.to_json() for clue in self.unused],
            "summary": self.summary(),
            **reading_json(result.unread, result.assumed, result.warnings),
            **author_json(self._puzzle),
            "seconds": result.seconds,
        }

    def to_html(self) -> str:
        from gridproof.explaining.page import page

        return page(self, self._puzzle)

    def step_text(self, number: int) -> str:
        step = self.steps[number - 1]
        head = "Hint: " if self.ending in ("hint", "wrong") else f"{number:3}. [{step.level}] "
        lines = textwrap.wrap(wording.one_line(step.text), 110, initial_indent=head, subsequent_indent=" " * len(head))
        return wording.paragraphs(lines)

    def summary(self) -> str:
        verdict = [*wording.unread_lines(self.result.unread), wording.verdict_line(self.result)]
        if self.ending in ("hint", "wrong") and self.verdict is Verdict.UNIQUE:
            return wording.paragraphs(verdict)
        beyond = "A solver who works out how these partly hidden clues go on may get further"
        half_seen = wording.listed(beyond, [clue.label for clue in self.half_seen])
        return wording.paragraphs(verdict, [self._ending(), *half_seen, *self._findings()])

    def _ending(self) -> str:
        deep = [str(n) for n, step in enumerate(self.steps, 1) if step.level == DEEP]
        searched = f"Only a deep search gets past step{'s' * (len(deep) > 1)} {', '.join(deep[:12])}. " * bool(deep)
        provisional = "This path holds if the rules mean what they were taken to mean. " * bool(self.result.provisional)
        ending = {
            "solved": "The path reaches the solution." if deep else "Logic alone reaches the solution.",
            "several": "No logic can go further, since every candidate that is left is in some solution.",
            "fog": f"The solver is stuck in the fog after step {len(self.steps)}: nothing more follows from the clues, "
            "and the steps of lines, that are wholly uncovered.",
            "time": "Time ran out; the steps so far stand. Allow more with --timeout.",
            "unproved": "So there is no path to explain.",
        }
        return provisional * bool(self.steps) + searched + ending.get(self.ending, "")

    def _findings(self) -> list[str]:
        if (difficulty := self.difficulty) is None:
            return []
        numbered = list(enumerate(self.steps, 1))
        placing = next((n for n, step in numbered if step.place or step.settle), len(numbered))
        way_in = max(numbered[:placing], key=lambda one: (one[1].level, one[0]))
        hardest = sorted((one for one in numbered if one[1].level > EASY), key=lambda one: -one[1].level)[:3]
        so_far = "" if self.ending == "solved" else " so far"
        return [
            f"Difficulty{so_far}: {difficulty} ({_NAMES[int(difficulty)]}).",
            *wording.listed("The way in", [f"step {way_in[0]}: {way_in[1].text}"]),
            *wording.listed("The hardest steps", [f"step {n}: {step.text}" for n, step in sorted(hardest)]),
            *wording.listed("Clues that the path never uses", [clue.label for clue in self.unused]),
        ]

    def __str__(self) -> str:
        steps = "\n".join(self.step_text(n + 1) for n in range(len(self.steps)))
        return f"{steps}\n\n{self.summary()}".lstrip("\n")
