"""What one puzzle gives to the command line, success or failure, in a form that can cross between processes."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cluegraph.errors import InputError, OutOfTime
from gridproof.terminal import console

DONE, FAULTY, BAD_INPUT, UNSETTLED = 0, 1, 2, 3
INTERRUPTED, CLOSED_PIPE = 130, 141
STATUS = {"unique": DONE, "multiple": FAULTY, "none": FAULTY, "unknown": UNSETTLED, "incomplete": UNSETTLED}


@dataclass(frozen=True)
class Output:
    status: int
    data: dict[str, Any] = field(default_factory=dict)
    """The object for `--json`."""
    text: str = ""
    warnings: tuple[str, ...] = ()
    error: str = ""

    def print(self, as_json: bool) -> None:
        if words := json.dumps(self.data) if as_json and self.data else self.text:
            console.say(words)
        for warning in () if as_json else self.warnings:
            console.warn(f"Warning: {' '.join(warning.split())}")
        if self.error:
            console.warn(f"Error: {self.error}")


def failure(message: str, seconds: float = 0.0, verdict: str = "error", pointer: str = "") -> Output:
    message = " ".join(message.removesuffix(pointer).split()) + pointer
    data = {"verdict": verdict, "error": message, "unread": [], "assumed": [], "seconds": round(seconds, 3)}
    return Output(STATUS.get(verdict, BAD_INPUT), data, error=message)


def overdue(seconds: float) -> Output:
    return failure("Time ran out, so nothing is proved; allow more with --timeout.", seconds, "unknown")


def attempt(work: Callable[[], Output], clock: Callable[[], float]) -> Output:
    """The work's output, or a sentence on why there is none. GRIDPROOF_DEBUG=1 lets a defect show its traceback."""
    try:
        return work()
    except InputError as error:
        return failure(str(error), clock(), str(getattr(error, "verdict", "error")), error.pointer)
    except OutOfTime:
        return overdue(clock())
    except MemoryError:
        return failure("There is not enough memory for this puzzle.", clock())
    except Exception as error:
        if os.environ.get("GRIDPROOF_DEBUG"):
            raise
        return failure(_defect(error), clock())


def _defect(error: Exception) -> str:
    import traceback

    calls = list(traceback.walk_tb(error.__traceback__))
    foreign = [call for call in calls if call[0].f_globals.get("__name__", "").startswith("gridproof_plugin_")]
    frame, line = (foreign or calls)[-1]
    what = f"{type(error).__name__} at {os.path.basename(frame.f_code.co_filename)}:{line}: {error!s:.200}"
    return f"{'A plug-in' if foreign else 'gridproof'} has a defect that this puzzle brings out ({what})."
