"""The path as one HTML page, with the grid as it stands after each step. It has no script and loads nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridproof.pages import document, figure, squares, text

if TYPE_CHECKING:
    from gridproof.explaining.explanation import Explanation, Step
    from gridproof.puzzle import Puzzle

_STYLE = """
body { max-width: 60rem; }
ol { padding: 0 1.5rem 3rem 3.5rem; margin: 0; }
ol > li { margin: 0 0 1rem; }
svg { display: block; width: min(100%, 30rem); }
pre { white-space: pre-wrap; font: inherit; margin: 0; padding: .6rem 1rem; background: #f3f5f8; border-radius: .4rem; }
path { fill-opacity: .3; mix-blend-mode: multiply; fill: #ffb000; }
path.used { fill: #09f; fill-opacity: .15; }
"""


def page(explanation: Explanation, puzzle: Puzzle | None) -> str:
    steps = "\n".join(_step(step, puzzle) for step in explanation.steps) if puzzle else ""
    summary = f"<details><summary>Summary</summary><pre>{text(explanation.summary())}</pre></details>"
    key = '<p class="note">In each picture, the clues that are used are blue, and what changes is orange.</p>'
    return document(puzzle.heading if puzzle else "", _STYLE, summary + key, f"<ol>{steps}</ol>")


def _step(step: Step, puzzle: Puzzle) -> str:
    lights = f'<path class="used" d="{squares(step.used)}"/><path d="{squares(step.cells)}"/>'
    details = "".join(f"<small>{text(line)}</small>" for line in step.details)
    folded = f"<details><summary>One by one</summary>{details}</details>" * bool(details)
    level = f'<span class="status">level {step.level}</span>'
    return f"<li>{level} {text(step.text)}{folded}{figure(puzzle, step.after, lights, 'The grid after this step')}</li>"
