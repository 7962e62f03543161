"""Each command as a value: what it does with one puzzle, which files it writes, and its exit status."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

import gridproof
from cluegraph.errors import InputError
from gridproof import files
from gridproof.puzzle import Options, load_plugins
from gridproof.running.output import DONE, STATUS, UNSETTLED, Output, failure

if TYPE_CHECKING:
    from gridproof.converting import AnswerCheck, Format

SoFar = Callable[[str, Callable[[], Output]], None]
"""Takes text to print now, and what the output would be if the work were ended here."""


class Command(ABC):
    doing: ClassVar[str]

    @abstractmethod
    def run(self, text: str, options: Options, as_json: bool, so_far: SoFar | None) -> Output: ...

    def targets(self) -> list[str]:
        """The files that it will write."""
        return []

    def sources(self) -> list[str]:
        """The files that it may read, besides those of the shared options."""
        return []

    def check(self, batch: bool) -> None:
        """Refuse options that do not go together."""
        if batch and self.targets():
            raise InputError("A batch writes only to standard output: leave out the file to write, or --batch.")

    def one_line(self) -> bool:
        """Whether its text is a single line, which in a batch needs no heading."""
        return False


@dataclass(frozen=True)
class Solve(Command):
    show: bool = False
    doing = "Solving"

    def run(self, text: str, options: Options, as_json: bool, so_far: SoFar | None) -> Output:
        result = gridproof.solve(text, show=self.show, **options)
        return shown(result, STATUS[result.verdict], as_json)


@dataclass(frozen=True)
class Inspect(Command):
    save: str | None = None
    doing = "Reading"

    def run(self, text: str, options: Options, as_json: bool, so_far: SoFar | None) -> Output:
        inspection = gridproof.inspect(text, **options)
        if self.save is not None:
            files.write({self.save: inspection.to_toml().encode()})
        return shown(inspection, UNSETTLED if inspection.unread else DONE, as_json)

    def targets(self) -> list[str]:
        return [] if self.save is None else [self.save]


@dataclass(frozen=True)
class Convert(Command):
    to: Format
    edit: bool = False
    answer: AnswerCheck = "keep"
    strict: bool = False
    output: str = "-"
    doing = "Converting"

    def run(self, text: str, options: Options, as_json: bool, so_far: SoFar | None) -> Output:
        converted = gridproof.convert(text, self.to, edit=self.edit, answer=self.answer, **options)
        losses = tuple(f"Lost: {loss}" for loss in converted.losses)
        if self.strict and losses:
            refusal = failure("Nothing was written, because --strict allows no loss.", converted.seconds)
            return replace(refusal, data=refusal.data | {"losses": list(converted.losses)}, warnings=losses)
        whole = converted.text.rstrip("\n")
        if self.targets():
            files.write({self.output: f"{whole}\n".encode()})
        elif self.to == "json":
            whole = _ascii_json(whole)
        return Output(DONE, converted.to_json(), "" if self.targets() else whole, losses + converted.warnings)

    def check(self, batch: bool) -> None:
        from gridproof.converting import check_request

        super().check(batch)
        check_request(self.to, self.edit, self.answer)

    def targets(self) -> list[str]:
        return [] if self.output == "-" else [self.output]

    def one_line(self) -> bool:
        from gridproof.converting import LINKS

        return self.to in LINKS


@dataclass(frozen=True)
class Render(Command):
    output: str
    solution: bool = False
    doing = "Drawing"

    def run(self, text: str, options: Options, as_json: bool, so_far: SoFar | None) -> Output:
        from gridproof.rendering import kind_of

        picture = gridproof.render(text, kind_of(self.output), solution=self.solution, **options)
        if not self.targets():
            return Output(DONE, text=picture.decode().encode("ascii", "xmlcharrefreplace").decode())
        files.write({self.output: picture})
        return Output(DONE)

    def targets(self) -> list[str]:
        return [] if self.output == "-" else [self.output]


def catalogue(plugins: Sequence[str]) -> Output:
    from converters.reading.catalogue import listing

    load_plugins(plugins)
    return Output(DONE, text=listing().rstrip("\n"))


class Printable(Protocol):
    @property
    def warnings(self) -> tuple[str, ...]: ...

    def to_json(self) -> dict[str, Any]: ...


def shown(result: Printable, status: int, as_json: bool) -> Output:
    return Output(status, result.to_json()) if as_json else Output(status, text=str(result), warnings=result.warnings)


def _ascii_json(text: str) -> str:
    """The same JSON in ASCII, which no console's encoding can damage."""
    import json

    return text if text.isascii() else "".join(c if c.isascii() else json.dumps(c)[1:-1] for c in text)
