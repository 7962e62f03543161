"""Prove that a Penpa+ or SudokuPad puzzle has one solution, and write links that check it.

Each name is imported when it is first used, so a command pays only for what it runs.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluegraph.answer import Answer
    from cluegraph.errors import InputError, OutOfTime
    from cluegraph.verdict import Verdict
    from gridproof.authoring.briefing import brief
    from gridproof.converting import Converted, convert
    from gridproof.explaining.explanation import Explanation, Step
    from gridproof.explaining.walking import explain
    from gridproof.inspecting import Inspection, inspect
    from gridproof.rendering import render
    from gridproof.solving import Result, Unproved, solve
    from gridproof.verification.report import Finding, Report
    from gridproof.verification.steps import verify

__version__ = "0.1.0"

__all__ = [
    "Answer",
    "Converted",
    "Explanation",
    "Finding",
    "InputError",
    "Inspection",
    "OutOfTime",
    "Report",
    "Result",
    "Step",
    "Unproved",
    "Verdict",
    "brief",
    "convert",
    "explain",
    "inspect",
    "render",
    "solve",
    "verify",
]

_HOMES = {
    "cluegraph.answer": ("Answer",),
    "cluegraph.errors": ("InputError", "OutOfTime"),
    "cluegraph.verdict": ("Verdict",),
    "gridproof.authoring.briefing": ("brief",),
    "gridproof.converting": ("Converted", "convert"),
    "gridproof.explaining.explanation": ("Explanation", "Step"),
    "gridproof.explaining.walking": ("explain",),
    "gridproof.inspecting": ("Inspection", "inspect"),
    "gridproof.rendering": ("render",),
    "gridproof.solving": ("Result", "Unproved", "solve"),
    "gridproof.verification.report": ("Finding", "Report"),
    "gridproof.verification.steps": ("verify",),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(home), name)
        raise AttributeError(f"module 'gridproof' has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]
