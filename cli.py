"""The `gridproof` command: its subcommands and options. The work is done in the `gridproof` package."""

import gc
from collections.abc import Callable
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Context, Option

import gridproof
from gridproof.puzzle import MODEL_TIMEOUT, TIMEOUT
from gridproof.running import commands, runner

app = typer.Typer(
    name="gridproof",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: gridproof solve 'https://sudokupad.app/...'\n\nExit status: 0 unique or done; 1 multiple, "
    "none, or an answer that differs; 2 bad input or usage; 3 unknown or incomplete.",
)


def _reading(flag: str, metavar: str | None, help: str, **more: Any) -> Any:
    return Option(flag, metavar=metavar, help=help, rich_help_panel="Reading the puzzle", **more)


def _running(flag: str, metavar: str | None, help: str, **more: Any) -> Any:
    return Option(flag, metavar=metavar, help=help, rich_help_panel="Running", **more)


Puzzle = Annotated[
    str | None, Argument(metavar="PUZZLE", help="A link in quotes, a file, or -. If it is left out, you are asked.")
]
Rules = Annotated[str | None, _reading("--rules", "TEXT|FILE", "Rules to use in place of the link's own.")]
Script = Annotated[str | None, _reading("--script", "FILE", "Take the rules from a rule script.")]
Ignore = Annotated[
    list[str] | None, _reading("--ignore", "TEXT", "Dismiss an unread sentence or group of marks. Repeatable.")
]
Bindings = Annotated[
    list[str] | None,
    _reading("--rule", "RULE", 'Add a rule: "orange lines: whisper 4", "assert r1c1 == 5". Repeatable.'),
]
Reading = Annotated[str | None, _reading("--reading", "FILE", "Apply a TOML reading that inspect --save wrote.")]
Plugins = Annotated[
    list[str] | None, _reading("--plugin", "FILE.py", "Run a Python file that adds clue types. Repeatable.")
]
Model = Annotated[
    str | None,
    _reading("--model", "NAME", "If something is unread, have this model at OPENAI_BASE_URL write the script."),
]
ModelTimeout = Annotated[
    float, _running("--model-timeout", "SECONDS", "The time to wait for the model, all tries together.")
]
Pick = Annotated[int | None, _reading("--pick", "N", "Take the Nth of several puzzles.", min=1)]
Offline = Annotated[
    bool, _reading("--offline", None, "Use no network: short links and a model's scripts come only from the cache.")
]
Timeout = Annotated[float, _running("--timeout", "SECONDS", "The time for one puzzle, all stages together.")]
Encoding = Annotated[Literal["sat", "int"], _running("--encoding", None, "Clauses (fast) or integers (the reference).")]
Json = Annotated[bool, _running("--json", None, "Print one JSON object for each puzzle.")]
Batch = Annotated[
    str | None, _running("--batch", "FILE", 'One puzzle a line: a link, or {"link": ..., "rules": ..., "script": ...}.')
]
Jobs = Annotated[int | None, _running("--jobs", "N", "Processes for a batch; by default one for each core.", min=1)]


def _command(name: str, *examples: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return app.command(name, epilog="\n\n".join(["Examples:", *(f"gridproof {name} {own}" for own in examples)]))


def _arguments(context: Context) -> runner.Arguments:
    """The options that commands share are taken from the context, by name."""
    shared: dict[str, Any] = {name: value for name, value in context.params.items() if name in runner.Arguments._fields}
    return runner.Arguments(**{name: value for name, value in shared.items() if value is not None})


def _run(command: commands.Command, context: Context) -> None:
    raise typer.Exit(runner.run(command, _arguments(context)))


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"gridproof {gridproof.__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Paste a Penpa+ or SudokuPad link; get a proved verdict, the solution, and links that check the answer."""


@_command("solve", "'https://sudokupad.app/...'", "link.txt --rules rules.txt", "--batch links.txt --json")
def solve(
    context: Context,
    puzzle: Puzzle = None,
    show: Annotated[bool, Option("--show", help="Also give links with the solution filled in.")] = False,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Prove whether there is exactly one solution, and give answer-check links for both apps."""
    _run(commands.Solve(show=show), context)


@_command(
    "verify", "draft.txt --html report.html", "penpa.txt --against pad.txt", "done.txt --publish out --code 'row 7'"
)
def verify(
    context: Context,
    puzzle: Puzzle = None,
    count: Annotated[int, Option(metavar="N", min=2, help="Count solutions up to this many.")] = 100,
    only: Annotated[Literal["candidates"] | None, Option(help="Ask just this, after the verdict.")] = None,
    against: Annotated[
        str | None, Option(metavar="PUZZLE", help="Compare with another link of the same puzzle.")
    ] = None,
    html: Annotated[str | None, Option("--html", metavar="FILE", help="Also write the report as one web page.")] = None,
    publish: Annotated[
        str | None, Option(metavar="DIR", help="If it is unique, write pictures, links and a portal snippet.")
    ] = None,
    code: Annotated[
        str | None, Option(metavar="RECIPE", help='The solution code to publish: "row 7, column 2".')
    ] = None,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """The setter's report: which clues clash, where solutions differ, what is spare, whether the check is right."""
    _run(commands.Verify(count=count, against=against, html=html, publish=publish, code=code, only=only), context)


@_command("explain", "link.txt --html path.html", "half-solved.txt --next")
def explain(
    context: Context,
    puzzle: Puzzle = None,
    hint: Annotated[bool, Option("--next", help="Give one hint, from the digits entered in the link.")] = False,
    html: Annotated[str | None, Option("--html", metavar="FILE", help="Also write the path as one web page.")] = None,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """A way to solve it, step by step: the way in, the hardest steps, unused clues and a difficulty."""
    _run(commands.Explain(hint=hint, html=html), context)


@_command("convert", "link.txt --to penpa --edit", "link.txt --to sudokupad --answer solve")
def convert(
    context: Context,
    to: Annotated[
        Literal["penpa", "sudokupad", "fpuzzles", "iss", "json", "smt2"], Option(help="The format to write.")
    ],
    puzzle: Puzzle = None,
    edit: Annotated[bool, Option("--edit", help="Write a Penpa+ link that opens in edit mode.")] = False,
    answer: Annotated[
        Literal["keep", "strip", "solve"], Option(help="Check the stored answer, nothing, or the solution.")
    ] = "keep",
    strict: Annotated[bool, Option("--strict", help="Fail if anything would be lost.")] = False,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="Write to a file; - is standard output.")
    ] = "-",
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Write the puzzle in another format, and list what that format cannot carry."""
    _run(commands.Convert(to=to, edit=edit, answer=answer, strict=strict, output=output), context)


@_command("inspect", "link.txt", "link.txt --save mine.rules")
def inspect(
    context: Context,
    puzzle: Puzzle = None,
    save: Annotated[
        str | None,
        Option(metavar="FILE", help="Also write the reading: a .rules script for --script, or TOML for --reading."),
    ] = None,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Show how each sentence and each group of marks was read."""
    _run(commands.Inspect(save=save), context)


@_command("render", "link.txt -o puzzle.svg", "link.txt --solution -o solved.png")
def render(
    context: Context,
    output: Annotated[str, Option("--output", "-o", metavar="FILE", help="A .svg or .png file; - prints SVG.")],
    puzzle: Puzzle = None,
    solution: Annotated[bool, Option("--solution", help="Draw the proved solution in.")] = False,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
) -> None:
    """Draw the puzzle as SVG or PNG."""
    _run(commands.Render(output=output, solution=solution), context)


@_command("brief", "link.txt > brief.md", "link.txt --rules rules.txt")
def brief(
    context: Context,
    puzzle: Puzzle = None,
    rules: Rules = None,
    script: Script = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    as_json: Json = False,
    batch: Batch = None,
    jobs: Jobs = None,
) -> None:
    """Print a text to paste into any assistant, whose reply goes to --script. Nothing is sent anywhere."""
    _run(commands.Brief(), context)


@_command("serve", "", "draft.txt --script mine.rules")
def serve(
    context: Context,
    puzzle: Annotated[str | None, Argument(metavar="PUZZLE", help="A link in quotes, or a file to watch.")] = None,
    port: Annotated[int | None, Option(metavar="N", min=0, max=65535, help="By default 8731, if it is free.")] = None,
    browser: Annotated[bool, Option(help="Open the page.")] = True,
    rules: Rules = None,
    script: Script = None,
    ignore: Ignore = None,
    bindings: Bindings = None,
    reading: Reading = None,
    plugins: Plugins = None,
    model: Model = None,
    model_timeout: ModelTimeout = MODEL_TIMEOUT,
    pick: Pick = None,
    offline: Offline = False,
    timeout: Timeout = TIMEOUT,
    encoding: Encoding = "sat",
) -> None:
    """The setter's workbench: a page that proves the draft again after every change."""
    from gridproof.workbench import serving

    raise typer.Exit(runner.reported(lambda: serving.serve(_arguments(context), port, browser), as_json=False))


@_command("rules", "whisper", "--plugin my_clue.py")
def list_rules(
    words: Annotated[list[str] | None, Argument(metavar="WORD", help="Show only what has these words.")] = None,
    plugins: Plugins = None,
) -> None:
    """List the names of the rule language and the clue types of --rule, or search them."""
    raise typer.Exit(runner.catalogue(words=words, plugins=plugins))


def main() -> None:
    gc.set_threshold(50_000)  # Encoding makes many objects and few cycles.
    try:
        app(prog_name="gridproof")
    finally:
        gc.freeze()  # Spares the collector a last pass over everything.


if __name__ == "__main__":
    main()
