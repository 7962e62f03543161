"""How a built-in name is declared, with its help and an example that the tests run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from rulescript.errors import Mistake
from rulescript.values import Either, Function, Value, lift

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

Work = TypeVar("Work", bound=Callable[..., Value])


class Name(NamedTuple):
    work: Callable[..., Value]
    """It takes the run first. Its docstring is its help."""
    topic: str
    example: str
    called: bool
    """Whether it is a function; otherwise `work` gives its value."""
    lifted: bool


NAMES: dict[str, Name] = {}


def topic(title: str) -> Callable[..., Callable[[Work], Work]]:
    def declare(example: str, called: bool = True, lifted: bool = True) -> Callable[[Work], Work]:
        def add(work: Work) -> Work:
            NAMES[work.__name__.rstrip("_")] = Name(work, title, example, called, lifted)
            return work

        return add

    return declare


def parameters(work: Callable[..., Value], skipped: int = 1) -> str:
    from inspect import Parameter, Signature, signature

    own = list(signature(work).parameters.values())[skipped:]
    return str(Signature([parameter.replace(annotation=Parameter.empty) for parameter in own])).replace("*, ", "")


class Builtin(Function):
    """If it is `lifted`, it never sees an `Either` among its positional arguments."""

    def __init__(
        self,
        name: str,
        work: Callable[..., Value],
        run: Expressions,
        bound: tuple[Value, ...] = (),
        lifted: bool = True,
    ) -> None:
        self.name, self._work, self._first, self._lifted = name, work, (run, *bound), lifted

    def __call__(self, /, *given: Value, **named: Value) -> Value:
        try:
            if self._lifted and Either in map(type, given):
                return lift(lambda *ones: self._work(*self._first, *ones, **named), *given)
            return self._work(*self._first, *given, **named)
        except TypeError:
            self._check(given, named)
            raise

    def _check(self, given: tuple[Value, ...], named: dict[str, Value]) -> None:
        from inspect import signature

        try:
            signature(self._work).bind(*self._first, *given, **named)
        except TypeError:
            takes = parameters(self._work, len(self._first))
            raise Mistake(f"The arguments do not fit: {self.name} takes {takes}.") from None
