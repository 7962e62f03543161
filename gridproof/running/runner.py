"""One command, run on one puzzle or on a batch, from its arguments to its exit status."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from cluegraph.errors import InputError
from converters.intake.files import read_text
from gridproof import files
from gridproof.puzzle import MODEL_TIMEOUT, TIMEOUT, Options, checked_timeout, load_plugins
from gridproof.running import inputs, stopping
from gridproof.running.commands import Command, Watch
from gridproof.running.output import BAD_INPUT, CLOSED_PIPE, DONE, INTERRUPTED, Output, attempt, overdue
from gridproof.terminal import console
from gridproof.terminal.progress import Bar
from z3model import cores


class Arguments(NamedTuple):
    """The options that commands share, as they were typed."""

    puzzle: str | None = None
    rules: str | None = None
    script: str | None = None
    ignore: Sequence[str] = ()
    bindings: Sequence[str] = ()
    reading: str | None = None
    plugins: Sequence[str] = ()
    timeout: float = TIMEOUT
    encoding: Literal["sat", "int"] = "sat"
    offline: bool = False
    pick: int | None = None
    model: str | None = None
    model_timeout: float = MODEL_TIMEOUT
    as_json: bool = False
    batch: str | None = None
    jobs: int | None = None

    def options(self) -> Options:
        """The library's options, with the files among them read."""
        if [self.rules, self.script, self.batch or self.puzzle or "-"].count("-") > 1:
            other = "rules" if self.rules == "-" else "script"
            raise InputError(f"Standard input can give the puzzle or the {other}, not both.")
        with redirect_stdout(sys.stderr):  # What a plug-in prints is not a result.
            load_plugins(self.plugins)
        return Options(
            rules=None if self.rules is None else inputs.rules_text(self.rules),
            script=None
            if self.script is None
            else inputs.standard_input()
            if self.script == "-"
            else read_text(self.script),
            ignore=self.ignore,
            bindings=self.bindings,
            reading=None if self.reading is None else read_text(self.reading),
            plugins=self.plugins,
            timeout=checked_timeout(self.timeout),
            encoding=self.encoding,
            offline=self.offline,
            pick=self.pick,
            model=self.model,
            model_timeout=checked_timeout(self.model_timeout),
        )


def run(command: Command, arguments: Arguments) -> int:
    """Do the work and print it. Returns the exit status."""
    return reported(partial(_one if arguments.batch is None else _batch, command, arguments), arguments.as_json)


def catalogue(words: Sequence[str] | None, plugins: Sequence[str] | None) -> int:
    """Print the rules that have the words, those of the plug-ins too."""

    def listing() -> Output:
        from gridproof.searching import rules_text

        load_plugins(plugins or ())
        return Output(DONE, text=rules_text(" ".join(words or ())))

    return reported(listing, as_json=False)


def reported(work: Callable[[], Output], as_json: bool) -> int:
    start = time.monotonic()
    try:
        output = attempt(work, lambda: time.monotonic() - start)
        output.print(as_json)
        return output.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except console.Unwritable as broken:
        console.abandon(sys.stdout)
        if isinstance(broken.error, BrokenPipeError):
            return CLOSED_PIPE
        console.warn(f"Error: Cannot write the output: {str(broken.error.strerror).lower()}.")
        return BAD_INPUT


def _one(command: Command, arguments: Arguments) -> Output:
    command.check(batch=False)
    sources = (
        arguments.puzzle,
        arguments.rules,
        arguments.script,
        arguments.reading,
        *arguments.plugins,
        *command.sources(),
    )
    for path in command.targets():
        files.check_target(path, sources)
    options = arguments.options()
    text = inputs.puzzle_text(arguments.puzzle)
    bar = Bar()

    def say(words: str) -> None:
        with bar.aside():
            console.say(words)

    def give_up() -> int:
        return reported(watch.so_far or (lambda: overdue(bar.elapsed())), arguments.as_json)

    watch = Watch(arguments.as_json, None if arguments.as_json else say)
    bar.follow_clock(command.doing, options["timeout"])
    try:
        with stopping.guarded(_longest(options), give_up, bar.close) as watch.release:
            return command.run(text, options | Options(on_wait=bar.wait), watch)
    finally:
        bar.close()


def _batch(command: Command, arguments: Arguments) -> Output:
    from gridproof.running.pool import in_order

    if arguments.puzzle is not None:
        raise InputError("Give a puzzle or --batch, not both.")
    command.check(batch=True)
    options = arguments.options()
    lines = inputs.batch_lines(arguments.batch or "")
    bar = Bar()

    def tick(done: int) -> None:
        bar.show(done / len(lines), f"{command.doing}: {done} of {len(lines)} in {bar.elapsed():.0f} s")

    jobs = arguments.jobs or cores.cores()
    task = partial(_line, command, options, arguments.as_json, min(jobs, len(lines)))
    outputs = in_order(task, lines, jobs, _longest(options) + stopping.GRACE, tick)
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with closing(outputs):
            for number, output in enumerate(outputs, 1):
                with bar.aside():
                    _numbered(output, number, command).print(arguments.as_json)
    finally:
        bar.close()
        signal.signal(signal.SIGTERM, before)
    return Output(DONE)


def _longest(options: Options) -> float:
    """The seconds that one puzzle may take. Reading a model's scripts is not on the puzzle's own clock."""
    return options["timeout"] + (options["timeout"] + options["model_timeout"]) * bool(options["model"])


def _line(command: Command, options: Options, as_json: bool, jobs: int, line: str) -> Output:
    cores.share_among(jobs)
    link, own = inputs.batch_job(line)
    return command.run(link, options | own, Watch(as_json))


def _numbered(output: Output, number: int, command: Command) -> Output:
    """In a batch an error is its line's result, so it goes to standard output in that line's place."""
    text = output.text or f"Error: {output.error}"
    text = text if command.one_line() else f"== Puzzle {number} ==\n{text}\n"
    return replace(output, text=text, error="", warnings=tuple(f"Puzzle {number}: {w}" for w in output.warnings))
