"""A reading of the English as a script to keep: each rule under its sentence, and a `todo` for each that is left."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluegraph.deadline import Deadline
from converters.reading.binding import script
from converters.reading.binding.binder import hints_of
from converters.reading.binding.draft import Draft
from converters.reading.binding.spelling import quoted
from converters.reading.marks.grid import hidden_regions
from converters.reading.result import Note
from converters.reading.scripting.groups import GIVENS
from converters.reading.scripting.hints import hints_of_text
from converters.reading.scripting.sheet import Sheet
from rulescript.sheet import Settings
from rulescript.syntax import MOST_CHARACTERS

_ALLOWED_FOR = "The other statements allow for this."


def saved_script(draft: Draft, notes: Sequence[Note], added: Sequence[str], room: int | None) -> str:
    """`added` are statements of the user's. What does not fit in `room` characters of statements is a `todo` too."""
    failed = {note.text: note for note in notes if note.kind == "marks" and note.status == "unread"}
    sentences = [replace(failed.get(note.text, note), kind="sentence") for note in notes if note.kind == "sentence"]
    others = [note for note in notes if all(note.text != own.text for own in sentences)]
    sheet, board = Sheet(draft.document, (), bound=draft), draft.board
    if not draft.genre:
        hints = (
            hints_of_text(draft.document, Deadline()) | hints_of(draft.rules) | {"BOX", *["GRIDS"] * bool(draft.grids)}
        )
        sheet = Sheet(draft.document, hints)
    own = board.cells and sheet.ground(Settings(digits=board.digits)).board
    if own and (own.cells, own.origin, own.margin) == (board.cells, board.origin, board.margin):
        lines = _rules(draft, sentences, room or MOST_CHARACTERS * 3 // 4 - len(draft.document.rules))
        lines += _other_marks(sheet, others, "\n".join(lines))
        if guesses := [_quotation("guess", note) for note in notes if note.unsure]:
            lines += [
                "",
                "# How these were read is likely, but not sure. Delete each line that you have checked.",
                *guesses,
            ]
    else:
        lines = ["# This was read, but its grid cannot be written out."]
        lines += [_quotation("remark" if _is_remark(note) else "todo", note) for note in sentences]
        lines += [] if any(line.startswith("todo") for line in lines) else ['todo("the rules")']
    return re.sub("\n{3,}", "\n\n", "\n".join([*lines, *(f"\n{statement}" for statement in added)])).strip() + "\n"


def _is_remark(note: Note) -> bool:
    return note.status in ("harmless", "skipped", "ignored")


def _quotation(kind: str, note: Note, comment: str = "") -> str:
    plain = quoted(comment.replace('"', "'"))[1:-1]
    return f"{kind}({quoted(note.text)})" + (f"  # {plain}" if comment else "")


def _rules(draft: Draft, sentences: Sequence[Note], room: int) -> list[str]:
    units, first = script.by_sentence(draft), {note.text: note for note in sentences}
    unquoted = [unit for text, own in units.items() if text not in first or not first[text].in_text for unit in own]
    lines = [*script.opening(draft), *script.statements(draft, unquoted)]
    lines += ['todo("the rules of a plug-in")'] * any(not isinstance(unit.truth, str) for unit in unquoted)
    for text, note in first.items():
        own = script.statements(draft, units.get(text, [])) if note.in_text else []
        whole = all(isinstance(unit.truth, str) for unit in units.get(text, [])) and sum(map(len, own)) <= room
        lines.append("")
        if note.status == "unread" or not whole:
            lines.append(_quotation("todo", note, note.meaning if whole else "It was read, but cannot be written out."))
            lines += [line for line in own if re.fullmatch(r"(sudoku|latin|givens)\(\)", line)]
        elif own:
            room -= sum(map(len, own))
            lines += [_quotation("rule", note), *own]
        elif note.in_text:
            lines.append(_quotation("remark", note, "" if _is_remark(note) else _ALLOWED_FOR))
    repeats = (note for at, note in enumerate(sentences) if any(note.text == other.text for other in sentences[:at]))
    return [*lines, "", *(_quotation("remark", note) for note in repeats)]


def _other_marks(sheet: Sheet, notes: Sequence[Note], text: str) -> Iterator[str]:
    """A group that was not read stays unread: by itself if the script never names it, and otherwise by a `todo`."""
    unread, groups = {note.text: note for note in notes if note.status == "unread"}, sheet.groups()
    for name, note in unread.items():
        if name in groups and quoted(name) not in text:
            yield f"# No statement is about the marks({quoted(name)}) yet."
        else:
            yield _quotation("todo", note, note.meaning)
    idle = [name for name, group in groups.items() if not all(one.part_of for one in group)]
    idle = [name for name in idle if name not in unread and quoted(name) not in text]
    idle = [name for name in idle if name != GIVENS or not re.search(r"(?m)^ *(sudoku|latin|givens)\((part)?\)", text)]
    idle = [] if sheet.draft.genre else idle
    idle += [note.text for note in notes if note.kind == "marks" and note.status == "ignored"]
    idle += ["hidden cages"] * bool(hidden_regions(sheet.draft.marks) and "todo(" not in text and not unread)
    if idle:
        yield "# These mean nothing, or their cells are written out above."
        yield f"decoration({', '.join(map(quoted, dict.fromkeys(idle)))})"
