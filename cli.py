"""The `gridproof` command: its subcommands and options. The work is done in the `gridproof` package."""

from typing import Annotated, Any, Literal, NoReturn

import typer
from typer import Argument, Context, Option

import gridproof
from gridproof.puzzle import TIMEOUT
from gridproof.running import commands, runner

READING, RUNNING = "Reading the puzzle", "Running"

Puzzle = Annotated[
    str | None,
    Argument(metavar="PUZZLE", help="A link in quotes, a file, or - for standard input. Left out, it is asked for."),
]
Rules = Annotated[
    str | None,
    Option("--rules", metavar="TEXT|FILE", help="Rules to use in place of the link's own.", rich_help_panel=READING),
]
Ignore = Annotated[
    list[str] | None,
    Option("--ignore", metavar="TEXT", help="Dismiss an unread sentence or group of marks.", rich_help_panel=READING),
]
Bindings = Annotated[
    list[str] | None,
    Option("--rule", metavar="RULE", help='Say what marks mean: "orange lines: whisper 4".', rich_help_panel=READING),
]
Saved = Annotated[
    str | None,
    Option("--reading", metavar="FILE", help="Apply a reading from inspect --save.", rich_help_panel=READING),
]
Plugins = Annotated[
    list[str] | None,
    Option("--plugin", metavar="FILE.py", help="Run a Python file that adds clue types.", rich_help_panel=READING),
]
Pick = Annotated[
    int, Option("--pick", min=1, metavar="N", help="Take the Nth puzzle link of a page.", rich_help_panel=READING)
]
Offline = Annotated[
    bool, Option("--offline", help="Use no network: short links come only from the cache.", rich_help_panel=READING)
]
Timeout = Annotated[
    float, Option("--timeout", metavar="SECONDS", help="The time for one puzzle, in all.", rich_help_panel=RUNNING)
]
Encoding = Annotated[
    Literal["sat", "int"],
    Option("--encoding", help="Give Z3 clauses (fast) or integers (the reference).", rich_help_panel=RUNNING),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object for each puzzle.", rich_help_panel=RUNNING)]
Batch = Annotated[
    str | None,
    Option("--batch", metavar="FILE", help='A puzzle a line: a link, or {"link", "rules"}.', rich_help_panel=RUNNING),
]
Jobs = Annotated[
    int | None,
    Option("--jobs", min=1, metavar="N", help="Processes for a batch; one a core if unset.", rich_help_panel=RUNNING),
]


def examples(*lines: str) -> str:
    return "\n\n".join(["Examples:", *(f"gridproof {line}" for line in lines)])


app = typer.Typer(
    name="gridproof",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("solve 'https://sudokupad.app/...'", "verify draft.txt --html report.html")
    + "\n\nExit status: 0 unique or done; 1 multiple, none, or an answer that differs; 2 bad input; 3 unknown or"
    " incomplete.",
)


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"gridproof {gridproof.__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Paste a Penpa+ or SudokuPad link; get a proved verdict, the solution, and links that check the answer."""


def run(command: commands.Command, context: Context) -> NoReturn:
    """Every subcommand hands its shared options over by name."""
    shared = runner.Arguments.__annotations__
    given: dict[str, Any] = {name: value for name, value in context.params.items() if name in shared}
    raise typer.Exit(runner.run(command, runner.Arguments(**{k: v for k, v in given.items() if v is not None})))


@app.command(
    epilog=examples(
        "solve 'https://sudokupad.app/...'", "solve link.txt --rules rules.txt", "solve --batch links.txt --json"
    )
)
def solve(
    context: Context,
    puzzle: Puzzle = None,
    show: Annotated[bool, Option("--show", help="Also give links with the solution filled in.")] = False,
    rules: Rules = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Saved = None,
    plugins: Plugins = None,
    pick: Pick = 1,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Prove whether there is exactly one solution, and give answer-check links for both apps."""
    run(commands.Solve(show), context)


@app.command(
    epilog=examples(
        "verify draft.txt --html report.html",
        "verify penpa.txt --against sudokupad.txt",
        "verify final.txt --publish out --code 'row 7, column 2'",
    )
)
def verify(
    context: Context,
    puzzle: Puzzle = None,
    count: Annotated[int, Option("--count", min=2, metavar="N", help="Count solutions up to this many.")] = 100,
    against: Annotated[str | None, Option("--against", metavar="PUZZLE", help="Compare with another link.")] = None,
    html: Annotated[str | None, Option("--html", metavar="FILE", help="Write the report as one web page.")] = None,
    publish: Annotated[
        str | None, Option("--publish", metavar="DIR", help="If unique, write pictures, links and a portal snippet.")
    ] = None,
    code: Annotated[
        str | None, Option("--code", metavar="RECIPE", help='The solution code to publish: "row 7, column 2".')
    ] = None,
    rules: Rules = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Saved = None,
    plugins: Plugins = None,
    pick: Pick = 1,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """The setter's report: which clues clash, where solutions differ, what is spare, whether the check is right."""
    run(commands.Verify(count, against, html, publish, code), context)


@app.command(epilog=examples("convert link.txt --to penpa --edit", "convert link.txt --to sudokupad --answer solve"))
def convert(
    context: Context,
    to: Annotated[
        Literal["penpa", "sudokupad", "fpuzzles", "iss", "json", "smt2"], Option("--to", help="The format to write.")
    ],
    puzzle: Puzzle = None,
    edit: Annotated[bool, Option("--edit", help="Write a Penpa+ link that opens in edit mode.")] = False,
    answer: Annotated[
        Literal["keep", "strip", "solve"],
        Option("--answer", help="The new link checks the stored answer, nothing, or the proved solution."),
    ] = "keep",
    strict: Annotated[bool, Option("--strict", help="Fail if anything would be lost.")] = False,
    output: Annotated[str, Option("--output", "-o", metavar="FILE", help="Write to a file.", show_default=False)] = "-",
    rules: Rules = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Saved = None,
    plugins: Plugins = None,
    pick: Pick = 1,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Write the puzzle in another format, and list what that format cannot carry."""
    run(commands.Convert(to, edit, answer, strict, output), context)


@app.command(epilog=examples("inspect link.txt", "inspect link.txt --save reading.toml"))
def inspect(
    context: Context,
    puzzle: Puzzle = None,
    save: Annotated[str | None, Option("--save", metavar="FILE", help="Write the reading as TOML, to edit.")] = None,
    rules: Rules = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Saved = None,
    plugins: Plugins = None,
    pick: Pick = 1,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Show how each sentence and each group of marks was read."""
    run(commands.Inspect(save), context)


@app.command(epilog=examples("render link.txt -o puzzle.svg", "render link.txt --solution -o solved.png"))
def render(
    context: Context,
    output: Annotated[str, Option("--output", "-o", metavar="FILE", help="A .svg or .png file, or - to print SVG.")],
    puzzle: Puzzle = None,
    solution: Annotated[bool, Option("--solution", help="Draw the proved solution in.")] = False,
    rules: Rules = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Saved = None,
    plugins: Plugins = None,
    pick: Pick = 1,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
) -> None:
    """Draw the puzzle as SVG or PNG."""
    run(commands.Render(output, solution), context)


@app.command("rules", epilog=examples("rules", "rules --plugin my_clue.py"))
def list_rules(plugins: Plugins = None) -> None:
    """List the clue types that can be read, or named with --rule."""
    raise typer.Exit(runner.reported(lambda: commands.catalogue(plugins or ()), as_json=False))


def main() -> None:
    app(prog_name="gridproof")


if __name__ == "__main__":
    main()
