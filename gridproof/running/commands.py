"""Each command as a value: what it does with one puzzle, which files it writes, and its exit status."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol

import gridproof
from cluegraph.errors import InputError
from gridproof import files
from gridproof.puzzle import Options
from gridproof.running import inputs
from gridproof.running.output import BAD_INPUT, DONE, FAULTY, STATUS, UNSETTLED, Output, failure

if TYPE_CHECKING:
    from gridproof.converting import AnswerCheck, Format
    from gridproof.explaining.explanation import Explanation, Step
    from gridproof.verification.report import Finding, Report


@dataclass
class Watch:
    """How a command's work is followed. In a batch nothing is printed early, and the pool keeps the time."""

    as_json: bool
    say: Callable[[str], None] | None = None
    """Prints part of the text at once."""
    so_far: Callable[[], Output] | None = None
    """Set by the command: its output, should the work be ended from outside."""
    release: Callable[[], None] = lambda: None
    """Says that the timed work is over, and only files are left to write."""


class Command(ABC):
    doing: ClassVar[str]

    @abstractmethod
    def run(self, text: str, options: Options, watch: Watch) -> Output: ...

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

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        result = gridproof.solve(text, show=self.show, **options)
        return shown(result, STATUS[result.verdict], watch.as_json)


@dataclass(frozen=True)
class Verify(Command):
    count: int
    against: str | None = None
    html: str | None = None
    publish: str | None = None
    code: str | None = None
    only: Literal["candidates"] | None = None
    doing = "Verifying"

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        def tell(finding: Finding, report: Report) -> None:
            watch.so_far = lambda: self._output(report, watch, cut_short=True)
            if watch.say:
                watch.say(f"{finding}" if finding is report.findings[0] else f"\n{finding}")

        other = None if self.against is None else inputs.text_or_file(self.against)
        report = gridproof.verify(text, count=self.count, against=other, on_finding=tell, only=self.only, **options)
        watch.release()
        if self.html is not None:
            files.write({self.html: report.to_html().encode()})
        if self.publish is None:
            return self._output(report, watch)
        try:
            tell(report.publish(self.publish, self.code), report)
        except InputError as error:
            output, message = self._output(report, watch), f"Nothing was published. {error}"
            status = output.status if isinstance(error, gridproof.Unproved) else BAD_INPUT
            return replace(output, status=status, data=output.data | {"error": message}, error=message)
        return self._output(report, watch)

    def _output(self, report: Report, watch: Watch, cut_short: bool = False) -> Output:
        status, same = STATUS[report.verdict], report.against and report.against.same
        if status == DONE and (report.stored_answer == "differs" or same is False):
            status = FAULTY
        elif status == DONE and self.against is not None and same is None:
            status = UNSETTLED
        if not watch.say:
            return shown(report, status, watch.as_json)
        rest = f"\nTime ran out, so this is unproved: {'; '.join(report.unproved)}." if cut_short else ""
        return Output(status, text=rest, warnings=report.warnings)

    def check(self, batch: bool) -> None:
        if batch and (self.against is not None or self.publish is not None):
            raise InputError("--against and --publish take one puzzle, not a batch.")
        if self.only and self.publish is not None:
            raise InputError("--publish needs the whole report: leave out --only.")
        super().check(batch)
        if self.code is not None:
            from gridproof.verification.code import parse

            if self.publish is None:
                raise InputError("--code goes with --publish.")
            parse(self.code)

    def targets(self) -> list[str]:
        paths = [] if self.html is None else [self.html]
        if self.publish is not None and os.path.isdir(self.publish):
            from gridproof.verification.publishing import NAMES

            paths += [os.path.join(self.publish, name) for name in NAMES]
        elif self.publish is not None and os.path.exists(self.publish):
            raise InputError(f"Cannot publish in {self.publish}: it is not a folder.")
        return paths

    def sources(self) -> list[str]:
        return [] if self.against is None else [self.against]


@dataclass(frozen=True)
class Explain(Command):
    hint: bool = False
    html: str | None = None
    doing = "Explaining"

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        def tell(step: Step, so_far: Explanation) -> None:
            watch.so_far = lambda: self._output(replace(so_far, ending="time"), watch)
            if watch.say:
                watch.say(so_far.step_text(len(so_far.steps)))

        explanation = gridproof.explain(text, next=self.hint, on_step=tell, **options)
        watch.release()
        if self.html is not None:
            files.write({self.html: explanation.to_html().encode()})
        return self._output(explanation, watch)

    def _output(self, explanation: Explanation, watch: Watch) -> Output:
        status = STATUS[explanation.verdict] or (UNSETTLED if explanation.ending == "time" else DONE)
        if not watch.say:
            return shown(explanation, status, watch.as_json)
        return Output(
            status, text="\n" * bool(explanation.steps) + explanation.summary(), warnings=explanation.warnings
        )

    def targets(self) -> list[str]:
        return [] if self.html is None else [self.html]


@dataclass(frozen=True)
class Inspect(Command):
    save: str | None = None
    doing = "Reading"

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        inspection = gridproof.inspect(text, **options)
        if self.save is not None:
            is_script = self.save.lower().endswith(".rules")
            files.save(self.save, inspection.to_script() if is_script else inspection.to_toml())
        return shown(inspection, UNSETTLED if inspection.unread else DONE, watch.as_json)

    def targets(self) -> list[str]:
        return [] if self.save is None else [self.save]


@dataclass(frozen=True)
class Brief(Command):
    doing = "Reading"

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        brief = gridproof.brief(text, **options)
        return Output(DONE, {"brief": brief}, brief)


@dataclass(frozen=True)
class Convert(Command):
    to: Format
    edit: bool = False
    answer: AnswerCheck = "keep"
    strict: bool = False
    output: str = "-"
    doing = "Converting"

    def run(self, text: str, options: Options, watch: Watch) -> Output:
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

    def run(self, text: str, options: Options, watch: Watch) -> Output:
        from gridproof.rendering import kind_of

        picture = gridproof.render(text, kind_of(self.output), solution=self.solution, **options)
        if not self.targets():
            return Output(DONE, text=picture.decode().encode("ascii", "xmlcharrefreplace").decode())
        files.write({self.output: picture})
        return Output(DONE)

    def targets(self) -> list[str]:
        return [] if self.output == "-" else [self.output]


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
