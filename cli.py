"""The `gridproof` command: its subcommands and options, declared once. The work is done in the `gridproof` package.

Starting typer takes as long as proving a sudoku. So a line that is plainly right is read straight from these
declarations, and typer is built from them for everything else: help, mistakes and shell completion.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, get_args

import gridproof
from gridproof.puzzle import TIMEOUT
from gridproof.running import commands, runner

if TYPE_CHECKING:
    import typer


class Option(NamedTuple):
    name: str
    """The field that takes it, in `runner.Arguments` or in the command."""
    flags: str
    help: str
    metavar: str | None = None
    kind: Any = str
    default: Any = None
    """`...` if the option is required."""
    least: int | None = None


class Subcommand(NamedTuple):
    command: Callable[..., commands.Command]
    help: str
    own: tuple[Option, ...]
    running: tuple[Option, ...]
    examples: tuple[str, ...]


def switch(name: str, flag: str, help: str) -> Option:
    return Option(name, flag, help, kind=bool, default=False)


PLUGINS = Option("plugins", "--plugin", "Run a Python file that adds clue types. Repeatable.", "FILE.py", list[str])
READING = (
    Option("rules", "--rules", "Rules to use in place of the link's own.", "TEXT|FILE"),
    Option("script", "--script", "Take the rules from a rule script.", "FILE"),
    Option("ignore", "--ignore", "Dismiss an unread sentence or group of marks. Repeatable.", "TEXT", list[str]),
    Option(
        "bindings",
        "--rule",
        'Add a rule: "orange lines: whisper 4", "assert r1c1 == 5". Repeatable.',
        "RULE",
        list[str],
    ),
    Option("reading", "--reading", "Apply a reading that inspect --save wrote.", "FILE"),
    PLUGINS,
    Option("pick", "--pick", "Take the Nth of several puzzles.", "N", int, least=1),
    switch("offline", "--offline", "Use no network: short links come only from the cache."),
)
CLOCK = Option("timeout", "--timeout", "The time for one puzzle, all stages together.", "SECONDS", float, TIMEOUT)
ENCODING = Option(
    "encoding", "--encoding", "Clauses (fast) or integers (the reference).", None, Literal["sat", "int"], "sat"
)
RESULTS = (
    switch("as_json", "--json", "Print one JSON object for each puzzle."),
    Option("batch", "--batch", 'One puzzle a line: a link, or {"link": ..., "rules": ..., "script": ...}.', "FILE"),
    Option("jobs", "--jobs", "Processes for a batch; by default one for each core.", "N", int, least=1),
)
FORMATS = Literal["penpa", "sudokupad", "fpuzzles", "iss", "json", "smt2"]
CHECKS = Literal["keep", "strip", "solve"]

SUBCOMMANDS = {
    "solve": Subcommand(
        commands.Solve,
        "Prove whether there is exactly one solution, and give answer-check links for both apps.",
        (switch("show", "--show", "Also give links with the solution filled in."),),
        (CLOCK, ENCODING, *RESULTS),
        ("'https://sudokupad.app/...'", "link.txt --rules rules.txt", "--batch links.txt --json"),
    ),
    "verify": Subcommand(
        commands.Verify,
        "The setter's report: which clues clash, where solutions differ, what is spare, whether the check is right.",
        (
            Option("count", "--count", "Count solutions up to this many.", "N", int, 100, least=2),
            Option("against", "--against", "Compare with another link of the same puzzle.", "PUZZLE"),
            Option("html", "--html", "Also write the report as one web page.", "FILE"),
            Option("publish", "--publish", "If it is unique, write pictures, links and a portal snippet.", "DIR"),
            Option("code", "--code", 'The solution code to publish: "row 7, column 2".', "RECIPE"),
        ),
        (CLOCK, ENCODING, *RESULTS),
        ("draft.txt --html report.html", "penpa.txt --against pad.txt", "done.txt --publish out --code 'row 7'"),
    ),
    "convert": Subcommand(
        commands.Convert,
        "Write the puzzle in another format, and list what that format cannot carry.",
        (
            Option("to", "--to", "The format to write.", None, FORMATS, ...),
            switch("edit", "--edit", "Write a Penpa+ link that opens in edit mode."),
            Option("answer", "--answer", "Check the stored answer, nothing, or the solution.", None, CHECKS, "keep"),
            switch("strict", "--strict", "Fail if anything would be lost."),
            Option("output", "--output -o", "Write to a file; - is standard output.", "FILE", str, "-"),
        ),
        (CLOCK, ENCODING, *RESULTS),
        ("link.txt --to penpa --edit", "link.txt --to sudokupad --answer solve"),
    ),
    "inspect": Subcommand(
        commands.Inspect,
        "Show how each sentence and each group of marks was read.",
        (
            Option(
                "save",
                "--save",
                "Also write the reading to edit: a .rules script for --script, or else TOML for --reading.",
                "FILE",
            ),
        ),
        (CLOCK, *RESULTS),
        ("link.txt", "link.txt --save mine.rules"),
    ),
    "render": Subcommand(
        commands.Render,
        "Draw the puzzle as SVG or PNG.",
        (
            Option("output", "--output -o", "A .svg or .png file; - prints SVG.", "FILE", str, ...),
            switch("solution", "--solution", "Draw the proved solution in."),
        ),
        (CLOCK, ENCODING),
        ("link.txt -o puzzle.svg", "link.txt --solution -o solved.png"),
    ),
}


def start(subcommand: Subcommand, values: dict[str, Any]) -> int:
    """Run a subcommand with a value for each of its options. Returns the exit status."""
    own = {option.name: values[option.name] for option in subcommand.own}
    shared = {name: value for name, value in values.items() if name not in own and value is not None}
    return runner.run(subcommand.command(**own), runner.Arguments(**shared))


def plainly(subcommand: Subcommand, words: Sequence[str]) -> dict[str, Any]:
    """The values that typer would give. Raises `ValueError` for any line that is not plainly right."""
    options = (*subcommand.own, *READING, *subcommand.running)
    by_flag = {flag: option for option in options for flag in option.flags.split()}
    values: dict[str, Any] = {"puzzle": None} | {option.name: option.default for option in options}
    rest = iter(words)
    for word in rest:
        if option := by_flag.get(word):
            value = True if option.kind is bool else _value(option, next(rest, "--"))
            values[option.name] = [*(values[option.name] or ()), value] if option.kind == list[str] else value
        elif values["puzzle"] is None and (word == "-" or not word.startswith("-")):
            values["puzzle"] = word
        else:
            raise ValueError(word)
    if ... in values.values():
        raise ValueError("a required option is missing")
    return values


def _value(option: Option, word: str) -> Any:
    if option.kind in (int, float):
        if option.least is None or option.kind(word) >= option.least:
            return option.kind(word)
    elif not word.startswith("--") and (option.kind in (str, list[str]) or word in get_args(option.kind)):
        return word
    raise ValueError(word)


def application() -> "typer.Typer":
    from inspect import Parameter, Signature

    import typer

    def parameter(option: Option, panel: str | None = None) -> Parameter:
        about = typer.Option(
            *option.flags.split(), help=option.help, metavar=option.metavar, min=option.least, rich_help_panel=panel
        )
        kind = option.kind | None if option.default is None else option.kind
        default = Parameter.empty if option.default is ... else option.default
        return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, about])

    def add(
        name: str, help: str, examples: Sequence[str], parameters: list[Parameter], work: Callable[..., int]
    ) -> None:
        def command(**values: Any) -> None:
            raise typer.Exit(work(values))

        command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        epilog = "\n\n".join(["Examples:", *(f"gridproof {name} {example}" for example in examples)])
        app.command(name, help=help, epilog=epilog)(command)

    def show_version(wanted: bool) -> None:
        if wanted:
            print(f"gridproof {gridproof.__version__}")
            raise typer.Exit

    app = typer.Typer(
        name="gridproof",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="Example: gridproof solve 'https://sudokupad.app/...'\n\nExit status: 0 unique or done; 1 multiple, "
        "none, or an answer that differs; 2 bad input or usage; 3 unknown or incomplete.",
    )
    version_option = typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")

    @app.callback()
    def root(version: Annotated[bool, version_option] = False) -> None:
        """Paste a Penpa+ or SudokuPad link; get a proved verdict, the solution, and links that check the answer."""

    about = typer.Argument(metavar="PUZZLE", help="A link in quotes, a file, or -. If it is left out, you are asked.")
    puzzle = Parameter("puzzle", Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[str | None, about])
    for name, subcommand in SUBCOMMANDS.items():
        parameters = [puzzle, *map(parameter, subcommand.own)]
        parameters += [parameter(option, "Reading the puzzle") for option in READING]
        parameters += [parameter(option, "Running") for option in subcommand.running]
        add(name, subcommand.help, subcommand.examples, parameters, partial(start, subcommand))
    listing = "List the names of the rule language and the clue types of --rule, or search them."
    wanted = Annotated[list[str] | None, typer.Argument(metavar="WORD", help="Show only what has these words.")]
    parameters = [Parameter("words", Parameter.KEYWORD_ONLY, default=None, annotation=wanted), parameter(PLUGINS)]
    add("rules", listing, ("whisper", "--plugin my_clue.py"), parameters, lambda values: runner.catalogue(**values))
    return app


def main() -> None:
    gc.set_threshold(50_000)  # Encoding makes many objects and few cycles.
    work = None
    with suppress(LookupError, ValueError):
        subcommand = SUBCOMMANDS[sys.argv[1]]
        work = partial(start, subcommand, plainly(subcommand, sys.argv[2:]))
    status = work() if work else application()(prog_name="gridproof")
    gc.freeze()  # Spares the collector a last pass over everything.
    sys.exit(status)


if __name__ == "__main__":
    main()
