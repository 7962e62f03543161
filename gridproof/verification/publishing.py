"""Everything that a setter needs in order to post a finished puzzle."""

from __future__ import annotations

import os
from html import escape

from cluegraph.errors import InputError
from converters.stating import rules_with_typed
from gridproof import files
from gridproof.carrying import with_added_rules
from gridproof.checks import APPS
from gridproof.puzzle import Puzzle
from gridproof.rendering import picture
from gridproof.solving import Result, only_answer
from gridproof.terminal.console import inert
from gridproof.verification.code import parse, solution_code
from gridproof.verification.report import Finding, Item

NAMES = {
    "puzzle.svg": "the puzzle",
    "puzzle.png": "the puzzle",
    "solution.svg": "the solved puzzle",
    "solution.png": "the solved puzzle",
    "penpa.txt": "the Penpa+ link",
    "sudokupad.txt": "the SudokuPad link",
    "snippet.html": "rules, picture and links for a puzzle portal",
    "code.txt": "the solution code",
}


def contents(result: Result, puzzle: Puzzle | None, recipe: str | None) -> dict[str, bytes]:
    if result.read_by:
        raise InputError("A model read the rules: check its script, and pass it with --script.")
    answer = only_answer(result)
    assert puzzle is not None
    rules = rules_with_typed(with_added_rules(puzzle))
    made = {f"{app}.txt": f"{link}\n".encode() for app, link in result.links.items()}
    how = ""
    if recipe is not None:
        code, how = solution_code(parse(recipe), puzzle.reading.graph.board, answer, puzzle.reading.empty_as)
        made["code.txt"] = f"{code}\n".encode()
    for kind in ("svg", "png"):
        made[f"puzzle.{kind}"] = picture(puzzle, kind)
        made[f"solution.{kind}"] = picture(puzzle, kind, answer)
    return made | {"snippet.html": _snippet(puzzle, rules, result, how).encode("ascii", "xmlcharrefreplace")}


def lacks(result: Result) -> list[str]:
    return [f"the {APPS[app]} link lacks: {loss}" for app, losses in result.losses.items() for loss in losses]


def publish(result: Result, puzzle: Puzzle | None, folder: str, recipe: str | None) -> Finding:
    made = contents(result, puzzle, recipe)
    files.make_folder(folder)
    files.write({os.path.join(folder, name): data for name, data in made.items()})
    lines = [f"{name}: {what}" for name, what in NAMES.items() if name in made] + lacks(result)
    stale = [name for name in NAMES if name not in made and os.path.exists(os.path.join(folder, name))]
    lines += [f"{name} is from an earlier run, and may be out of date" for name in stale]
    code = f"Solution code: {made['code.txt'].decode().strip()}" if "code.txt" in made else ""
    return Finding(f"Published in {folder}:", tuple(map(Item, lines)), code)


def _snippet(puzzle: Puzzle, stated: str, result: Result, how: str) -> str:
    """Plain tags only, as portals allow, and nothing that gives the answer away."""

    def text(words: str) -> str:
        return escape(inert(words)).replace("\n", "<br>\n")

    rules = [paragraph.strip() for paragraph in stated.split("\n\n") if paragraph.strip()]
    anchors = [f'<a href="{escape(link)}">Solve in {APPS[app]}</a>' for app, link in result.links.items()]
    lines = [
        f"<p><b>{text(puzzle.heading)}</b></p>" * bool(puzzle.heading),
        *(f"<p>{text(paragraph)}</p>" for paragraph in rules),
        f'<p><img src="puzzle.png" alt="{text(puzzle.heading or "The puzzle")}" style="max-width: 100%"></p>',
        f"<p>{' | '.join(anchors)}</p>",
        f"<p><b>Solution code:</b> {text(how)}</p>" * bool(how),
    ]
    return "".join(f"{line}\n" for line in lines if line)
