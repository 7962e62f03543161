"""Results in words."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell
from cluegraph.verdict import Verdict
from gridproof.checks import APPS
from gridproof.terminal import grid
from gridproof.terminal.console import inert
from gridproof.terminal.printed import printed_clues

if TYPE_CHECKING:
    from converters.reading.result import Note
    from gridproof.puzzle import Puzzle
    from gridproof.solving import Result

WAYS_ON = (
    "To write the script: gridproof inspect PUZZLE --save mine.rules, fill in each todo, then use --script mine.rules.",
    "To ask a language model: add --model NAME, or paste what gridproof brief PUZZLE prints into any assistant.",
)


def solve_text(result: Result, puzzle: Puzzle | None) -> str:
    if puzzle is None:
        return verdict_line(result)
    found = worth_showing(result)
    advice = {
        Verdict.MULTIPLE: "One of them is shown. Run gridproof verify to see where they differ.",
        Verdict.NONE: "Run gridproof verify to see which clues clash.",
    }.get(result.verdict, "")
    return paragraphs(
        [puzzle.heading],
        authored_lines(puzzle),
        ["Provisional, from the part that was read:"] if result.provisional and found.answer else [],
        solution_lines(puzzle, found),
        listed("Assumed", result.assumed),
        unread_lines(result.unread),
        [verdict_line(result), advice, *ways_on(puzzle, result.unread)],
        link_lines(result),
        *([f"{APPS[app]}, with the solution filled in:", link] for app, link in result.shown.items()),
    )


def worth_showing(result: Result) -> Result:
    """One of the many solutions of a partly read puzzle says nothing, so only a unique one is drawn."""
    return result.provisional if result.provisional and result.provisional.verdict is Verdict.UNIQUE else result


def ways_on(puzzle: Puzzle, unread: Sequence[Note]) -> Sequence[str]:
    if not unread or puzzle.script:
        return ()
    return WAYS_ON[:1] if puzzle.options.get("model") else WAYS_ON


def authored_lines(puzzle: Puzzle) -> list[str]:
    """A model's script, with one clue of each statement written out below it."""
    if not (puzzle.authored and puzzle.authored.script):
        return []
    from rulescript.syntax import Source

    script = Source(puzzle.authored.script)
    made = {note.text.partition(":")[0]: note.meaning for note in puzzle.reading.notes if note.kind == "statement"}
    lines = [f"The rules as the model {one_line(puzzle.authored.model)} read them. Check each against its sentence:"]
    for node in script.body:
        lines += [f"  | {line}" for line in script.lines[node.lineno - 1 : node.end_lineno]]
        lines += [f"        {one_line(made[key])}" for key in [f"line {node.lineno}"] if key in made]
    return lines + [f"It is saved in {path}, to keep or edit." for path in [puzzle.authored.path] if path]


def verdict_line(result: Result) -> str:
    if result.read_by and result.provisional and all(note.remedy.startswith("--script") for note in result.unread):
        found = "no solution" if result.provisional.verdict is Verdict.NONE else "more than one solution"
        return f"Incomplete: as the {result.read_by} read the rules there is {found}. Confirm its script with --script."
    return _verdict_line(result) + f" The {result.read_by} read the rules." * bool(result.read_by)


def _verdict_line(result: Result) -> str:
    if result.provisional:
        rest = {
            Verdict.UNIQUE: "The rest has exactly one solution.",
            Verdict.MULTIPLE: "The rest has more than one solution.",
            Verdict.NONE: "The rest has no solution.",
        }.get(result.provisional.verdict, "The rest was not settled in a short search.")
        things = counted(len(result.unread), "thing was", "things were")
        return f"Incomplete: {things} not understood, so nothing is proved. {rest}"
    if result.verdict is Verdict.UNKNOWN:
        state = "a solution was found, but uniqueness is not proved" if result.answer else "nothing is proved"
        return f"Unknown: time ran out; {state}. Allow more with --timeout."
    return {
        Verdict.UNIQUE: "Unique: the puzzle has exactly one solution.",
        Verdict.MULTIPLE: "Multiple: the puzzle has more than one solution.",
        Verdict.NONE: "None: the puzzle has no solution.",
    }[result.verdict]


def solution_lines(puzzle: Puzzle, result: Result) -> list[str]:
    if result.answer is None:
        return []
    return [
        *answer_lines(puzzle, result.answer),
        *listed("Unknowns", [f"{name} = {value}" for name, value in result.unknowns.items()]),
        *listed("Clues that lie", [lie.label for lie in result.lies]),
    ]


def answer_lines(puzzle: Puzzle, answer: Answer) -> list[str]:
    lines = [*drawn(puzzle, answer), grid.legend(answer)]
    for name, numbers in (answer.numbers or {}).items():
        texts = {cell: str(number) for cell, number in numbers.items()}
        lines += [" ", f"{one_line(name)}:", *grid.candidates(puzzle.reading.graph.board, texts)]
    return lines


def drawn(puzzle: Puzzle, answer: Answer, highlight: Collection[Cell] = ()) -> list[str]:
    board = puzzle.reading.graph.board
    return grid.draw(board, answer, printed_clues(puzzle.document, board), highlight)


def link_lines(result: Result) -> list[str]:
    lines: list[str] = []
    for app, link in result.links.items():
        checks = app == "penpa" or (result.answer and result.answer.digits)
        lines += [" "] * bool(lines) + [f"{APPS[app]}, {'with the' if checks else 'with no'} answer check:", link]
        lines += listed(f"What the {APPS[app]} link lacks", result.losses[app])
    return lines


def unread_lines(unread: Sequence[Note]) -> list[str]:
    lines = ["Not understood:"] * bool(unread)
    for note in unread:
        lines += bullet(quoted(note), explained(note))
    return lines


def bullet(text: str, details: Iterable[str] = ()) -> list[str]:
    return [f"  - {one_line(text)}", *(f"      {line}" for line in details)]


def inspect_text(puzzle: Puzzle, notes: Sequence[Note]) -> str:
    reading = puzzle.reading
    board = reading.graph.board
    facts = grid_facts(board)
    roles = Counter[str](clue.role for clue in reading.graph.clues)
    names = (("given", "given"), ("mark", "drawn clue"), ("rule", "whole-grid rule"))
    facts += [counted(roles[role], name) for role, name in names if roles[role]]
    sections = []
    titles = {"sentence": "Sentences:", "statement": "Script:", "rule": "Rules that you gave:", "marks": "Marks:"}
    for kind, title in titles.items():
        lines = []
        for note in notes:
            if note.kind == kind:
                lines += [f"  {status_of(note):<9} {quoted(note)}", *(" " * 14 + line for line in explained(note))]
                lines += _mark_lines(note.marks)
        sections.append([title, *lines] if lines else [])
    if has_odd_boxes(board):
        sections.append(["Boxes:", *(f"  {grid.cell_list(box, 20)}" for box in board.boxes)])
    things = counted(len(reading.unread), "thing was", "things were")
    last = f"Incomplete: {things} not understood." if reading.unread else "Everything was understood."
    if reading.doubted and not reading.unread:
        unsure = counted(len(reading.doubted), "thing is", "things are")
        last = f"Everything was read, but {unsure} unsure: unless the puzzle is unique, the verdict is incomplete."
    ending = [last, *ways_on(puzzle, reading.unread)]
    sections = [authored_lines(puzzle), *sections, listed("Assumed", reading.assumed)]
    return paragraphs([puzzle.heading, "; ".join(facts)], *sections, ending)


def status_of(note: Note) -> str:
    return "unsure" if note.unsure else note.status


def grid_facts(board: Board) -> list[str]:
    facts = [f"{board.rows} rows, {board.cols} columns"]
    if digits := board.digits:
        run = len(digits) > 2 and digits[-1] - digits[0] == len(digits) - 1
        facts.append(f"digits {digits[0]}-{digits[-1]}" if run else f"digits {', '.join(map(str, digits))}")
    if board.boxes:
        facts.append(counted(len(board.boxes), "region"))
    return facts


def has_odd_boxes(board: Board) -> bool:
    return len({len(box) for box in board.boxes}) > 1 or not all(map(_is_rectangle, board.boxes))


def _is_rectangle(cells: Sequence[Cell]) -> bool:
    return len({r for r, _ in cells}) * len({c for _, c in cells}) == len(cells)


def _mark_lines(marks: Sequence[str]) -> list[str]:
    """Short ones share a line."""
    if all(len(mark) < 20 for mark in marks):
        marks = textwrap.wrap("; ".join(marks), 100)
    return [f"{' ' * 16}{one_line(mark)}" for mark in marks]


def listed(title: str, items: Iterable[str]) -> list[str]:
    lines = [line for item in items for line in bullet(item)]
    return [f"{title}:", *lines] if lines else []


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def one_line(text: str) -> str:
    """Text from a link must not start a line of its own, where it could pass for a verdict."""
    return " ".join(text.split())


def paragraphs(*groups: Iterable[str]) -> str:
    """Groups of lines with a blank line between them. Empty lines and groups are dropped; a line of spaces is kept."""
    texts = ("\n".join(line.rstrip() for line in group if line) for group in groups)
    return inert("\n\n".join(filter(None, texts)))


def quoted(note: Note) -> str:
    if note.kind == "sentence":
        return f'"{one_line(note.text)}"'
    where = note.status == "unread" and note.cells
    return one_line(note.text) + (f" (at {grid.cell_list(note.cells, 4)})" if where else "")


def explained(note: Note) -> tuple[str, ...]:
    """What a note was read as, or why it was not and what to do about it."""
    remedies = note.remedy.splitlines() if note.status == "unread" else []
    lines = [one_line(note.meaning), *(f"{'or: ' if n else 'try:'} {line}" for n, line in enumerate(remedies))]
    return tuple(filter(None, lines))
