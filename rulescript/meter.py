"""The allowance of work for one run of a script. A step is a microsecond or two."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

from cluegraph.deadline import Deadline
from rulescript.errors import Mistake

MOST_STEPS = 10_000_000
MOST_MEMBERS = 100_000
"""Of one list or dictionary, and characters of one text."""
LARGEST = 10**18
_FIRST_FORECAST = 250_000
"""After so many steps, loops that are on course to pass the limit are stopped."""
_BETWEEN_LOOKS = 20_000

Given = TypeVarTuple("Given")
Result = TypeVar("Result")


class Turn:
    """How far one loop has come."""

    __slots__ = ("began", "done", "item", "kept", "members")

    def __init__(self, members: Sequence[Any], began: int) -> None:
        self.members, self.began, self.done = members, began, 0
        self.kept = 0
        """The steps that went into work that is done `once`."""
        self.item: Any = None


class Meter:
    def __init__(self, deadline: Deadline, limited: bool) -> None:
        self.spent, self.next_look = 0, _BETWEEN_LOOKS
        self.turns: list[Turn] = []
        """The loops that are running, outermost first."""
        self.memory: dict[Hashable, Any] = {}
        self.inspect: Callable[[Any], None] = lambda made: None
        """It is shown the latest thing in `memory` now and then."""
        self._deadline, self._limited = deadline, limited

    def look(self) -> None:
        self.next_look = self.spent + _BETWEEN_LOOKS
        self._deadline.check()
        self.inspect(next(reversed(self.memory.values()), None))
        if self._limited and self.spent > _FIRST_FORECAST and self._forecast() > MOST_STEPS:
            raise Mistake(f"The script is too large: it needs more than {MOST_STEPS:,} steps.")

    def _forecast(self) -> float:
        """The steps by the end of the outermost loop, if the turns to come are like those so far."""
        end = float(self.spent)
        for turn in reversed(self.turns):
            fixed = turn.began + turn.kept
            end = fixed + (end - fixed) / (turn.done + 1) * len(turn.members)
        return end


_running: ContextVar[Meter] = ContextVar("meter")
running = _running.get


@contextmanager
def metered(deadline: Deadline, limited: bool = True) -> Iterator[Meter]:
    token = _running.set(Meter(deadline, limited))
    try:
        yield _running.get()
    finally:
        _running.reset(token)


def spend(steps: int) -> None:
    """Call this before the work, so that too much of it is never begun."""
    meter = _running.get()
    meter.spent += steps
    if meter.spent > meter.next_look:
        meter.look()


def once(build: Callable[[], Result]) -> Result:
    """Work that is kept, and so says nothing of what the later turns of a loop will cost."""
    meter = _running.get()
    turns, meter.turns, before = meter.turns, [], meter.spent
    try:
        return build()
    finally:
        meter.turns = turns
        for turn in turns:
            turn.kept += meter.spent - before


def paced(members: Sequence[Result]) -> Iterator[Result]:
    """The members, as a loop whose cost is forecast."""
    meter = _running.get()
    meter.turns.append(turn := Turn(members, meter.spent))
    try:
        for turn.done, member in enumerate(members):
            yield member
    finally:
        meter.turns.remove(turn)


def sized(members: int) -> None:
    """The same before making a list."""
    if members > MOST_MEMBERS:
        raise Mistake(f"This is too large: a list or text may have {MOST_MEMBERS:,} members at most.")
    spend(members // 2)


def bounded(number: int) -> int:
    if abs(number) > LARGEST:
        raise Mistake("This number is too large: it may have 18 digits at most.")
    return number


def remembered(function: Callable[[*Given], Result]) -> Callable[[*Given], Result]:
    """Within one run, the same arguments give the very same term, which is then encoded once."""

    def recall(*given: *Given) -> Result:
        memory, key = _running.get().memory, (function, given)
        found: Result | None = memory.get(key)
        if found is None:
            found = memory[key] = function(*given)
        return found

    return recall
