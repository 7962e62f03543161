"""The script as a whole: each rule under its sentence, and a `todo` for each sentence that is left."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.deadline import Deadline
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph
from cluegraph.layers.scells import SCells
from converters.reading.binding.catalogue.layers.rewrite import leaves
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.word_sums import SUMS
from converters.reading.marks.feature import Feature
from converters.reading.result import Note
from converters.reading.scripting.groups import GIVENS
from converters.reading.scripting.hints import hints_of_text
from converters.reading.scripting.sheet import Sheet
from converters.reading.writing.ground import ground
from converters.reading.writing.naming import Naming
from converters.reading.writing.syntax import Unwritten, both, numbers, quoted
from converters.reading.writing.truths import HELPERS, truth
from rulescript.sheet import Drawn, Settings
from rulescript.syntax import MOST_CHARACTERS

_VARIABLES = {"edge": "dot", "cell": "mark", "fill": "mark", "outside": "clue", "slant": "clue", "thermo": "line"}
_VARIABLES |= {
    "line": "line",
    "arrow": "line",
    "cage": "cage",
    "sign": "sign",
    "corner": "corner",
    "diagonal": "diagonal",
}
_ALLOWED_FOR = "The other statements allow for this."
_WORD_CLUES = ("across clues", "down clues")
_MOST_PARTS = 1_000
_SHORT_FOR = {
    "all(no_repeats(group) for group in leaps(1, 2))": "anti_knight()",
    "all(no_repeats(group) for group in dominoes + leaps(1, 1))": "anti_king()",
    "all(no_repeats(group) for group in zip(*boxes))": "disjoint_groups()",
}


def script(draft: Draft, graph: ClueGraph, notes: Sequence[Note], added: Sequence[str], room: int | None) -> str:
    """`added` are statements of the user's. What has no form in the language is a `todo` too, as is what does not fit
    in `room` characters of statements."""
    failed = {note.text: note for note in notes if note.kind == "marks" and note.status == "unread"}
    sentences = [failed.get(note.text, note) for note in notes if note.kind == "sentence"]
    sentences = [replace(note, kind="sentence") for note in sentences]
    notes = [*sentences, *(note for note in notes if all(note.text != own.text for own in sentences))]
    try:
        lines = _Writer(draft, graph, notes, room).lines(sentences)
    except Unwritten as lack:
        lines = [f"# This was read, but {lack} cannot be written out."]
        lines += [_quotation("remark" if _is_remark(note) else "todo", note) for note in sentences]
        lines += [] if any(line.startswith("todo") for line in lines) else ['todo("the rules")']
    text = "\n".join([*lines, *(f"\n{statement}" for statement in added)])
    used = [f"def {name}(a, b):\n    return {body}\n\n" for name, body in HELPERS.items() if f"{name}(" in text]
    return "".join(used) + re.sub("\n{3,}", "\n\n", text).strip() + "\n"


def _is_remark(note: Note) -> bool:
    return note.status in ("harmless", "skipped", "ignored")


def _quotation(kind: str, note: Note, comment: str = "") -> str:
    plain = quoted(comment.replace('"', "'"))[1:-1]
    return f"{kind}({quoted(note.text)})" + (f"  # {plain}" if comment else "")


class _Writer:
    def __init__(self, draft: Draft, graph: ClueGraph, notes: Sequence[Note], room: int | None) -> None:
        self._draft, self._graph, self._notes = draft, graph, notes
        self._hints = hints_of_text(draft.document, Deadline()) | {"BOX", *["GRIDS"] * bool(draft.grids)}
        self._sheet = Sheet(draft.document, self._hints)
        self._grid = self._settle_grid()
        groups = {name: [one.drawn for one in group] for name, group in self._sheet.groups().items()}
        self._names = Naming(replace(graph, board=self._sheet.draft.board), groups, self._sheet.marked_edges())
        self._marks = {_key(one.feature): one.drawn for one in self._sheet.seen if one.feature}
        self._marks |= {(SUMS, SUMS, own.cells, own.label): own for way in _WORD_CLUES for own in groups.get(way, ())}
        self._lacking = False
        self._room = room or MOST_CHARACTERS * 3 // 4 - len(draft.document.rules)

    def _settle_grid(self) -> list[str]:
        """The call of `grid`, if the script needs one to have the board of the reading."""
        board = self._graph.board
        if not board.cells:
            raise Unwritten("its grid")
        usual = Sheet(self._draft.document, self._hints).ground(Settings()).board
        own = self._sheet.ground(Settings(digits=board.digits, margin=board.margin_numbers)).board
        if (own.cells, own.origin) != (board.cells, board.origin):
            raise Unwritten("its grid")
        options = [f"digits={numbers(board.digits)}"] * (usual.digits != board.digits)
        options += ["empty=True"] * bool(self._graph.may_empty)
        options += ["two_digits=True"] * any(isinstance(layer, SCells) for layer in self._graph.layers)
        options += [f"margin={numbers(board.margin_numbers)}"] * bool(board.margin)
        return [f"grid({', '.join(options)})"] * bool(options)

    def lines(self, sentences: Sequence[Note]) -> list[str]:
        houses, units = self._houses()
        stating = next((rule.sentence for rule in self._draft.says("sudoku", "rows and columns")), "")
        own: dict[str, list[Unit]] = defaultdict(list)
        for unit in units:
            own[unit.rule.sentence if self._is_quoted(unit.rule.sentence) else ""].append(unit)
        stating = stating if self._is_quoted(stating) else ""
        lines = [*self._grid, *ground(self._names), *houses * (not stating), *self._statements(own[""])]
        for note in {note.text: note for note in sentences}.values():
            lines += ["", *self._sentence(note, own[note.text], houses * (note.text == stating))]
        if self._lacking:  # What those sentences add to a rule may have gone with it.
            lines = [re.sub(rf"^remark(.*)  # {_ALLOWED_FOR}$", r"todo\1", line) for line in lines]
        repeats = [
            _quotation("remark", n) for at, n in enumerate(sentences) if n.text in [o.text for o in sentences[:at]]
        ]
        return [*lines, "", *repeats, *self._other_marks("\n".join(lines))]

    def _is_quoted(self, sentence: str) -> bool:
        return any(note.kind == "sentence" and note.text == sentence and note.in_text for note in self._notes)

    def _houses(self) -> tuple[list[str], list[Unit]]:
        """The statement for the givens, rows, columns and boxes, and the units that it leaves."""
        board, units = self._graph.board, self._draft.units
        basic = {frozenset(u.clue.cells) for u in units if u.clue.role == "basic" and isinstance(u.clue, NoRepeats)}
        grids = self._draft.grids or [board.cells]
        lines = {_line(grid, cell, axis) for grid in grids for cell in grid for axis in (0, 1)}
        boxes = set(map(frozenset, self._sheet.draft.board.boxes))
        call, stated = "", set[frozenset[Cell]]()
        if lines <= basic and all(len(line) <= len(board.digits) or self._graph.may_empty for line in lines):
            call, stated = ("sudoku", lines | boxes) if boxes and boxes <= basic else ("latin", lines)
        given = {u.clue.cells[0]: u.clue.digit for u in units if isinstance(u.clue, Given)}
        if given != self._sheet.givens():
            return [], list(units)
        left = [u for u in units if not isinstance(u.clue, Given)]
        left = [
            u
            for u in left
            if not (isinstance(u.clue, NoRepeats) and u.clue.role == "basic" and frozenset(u.clue.cells) in stated)
        ]
        if call and self._draft.grids:
            return [f"for part in grids:\n    {call}(part)"], left
        return [f"{call or 'givens'}()"] * bool(call or given), left

    def _sentence(self, note: Note, units: Sequence[Unit], houses: Sequence[str]) -> list[str]:
        if note.status == "unread":
            return [_quotation("todo", note, note.meaning), *houses]
        try:
            statements = [*houses, *self._statements(units)]
        except Unwritten as lack:
            self._lacking = True
            return [_quotation("todo", note, f"It was read, but {lack} cannot be written out."), *houses]
        if not note.in_text:
            return [f"# Make sure that {quoted(note.text)[1:-1]} names no variant."] * note.tentative
        if not statements:
            return [_quotation("remark", note, "" if _is_remark(note) else _ALLOWED_FOR)]
        return [_quotation("rule", note, "A likely reading: check it." * note.tentative), *statements]

    def _statements(self, units: Sequence[Unit]) -> list[str]:
        on_marks: dict[tuple[str, str], dict[Drawn, list[str]]] = defaultdict(lambda: defaultdict(list))
        loose = []
        for unit in units:
            if sum(1 for _ in leaves(unit.clue)) > _MOST_PARTS:
                raise Unwritten("a rule of this length")
            if len(unit.features) == 1 and (mark := self._marks.get(_key(unit.features[0]))):
                name = _VARIABLES.get(unit.features[0].kind, "clue" if mark.group in _WORD_CLUES else "mark")
                on_marks[mark.group, name][mark].append(truth(unit.clue, self._names.at(name, mark.cells, mark)))
            else:
                loose.append(truth(unit.clue, self._names))
        found = [line for (group, name), own in on_marks.items() for line in self._loops(group, name, own)]
        found += [f"assert {_SHORT_FOR.get(text, text)}" for text in dict.fromkeys(loose) if text != "True"]
        if (length := sum(map(len, found))) > self._room:
            raise Unwritten("a rule of this length")
        self._room -= length
        return found

    def _loops(self, group: str, name: str, truths: dict[Drawn, list[str]]) -> Iterator[str]:
        alike = defaultdict(list)
        for mark, texts in truths.items():
            alike[both(*texts)].append(mark)
        marks, whole = self._names.groups[group], f"marks({quoted(group)})"
        for text, own in alike.items():
            labels = {mark.label for mark in own}
            if text == "True":
                continue
            if len(own) == len(marks):
                yield f"for {name} in {whole}:\n    assert {text}"
            elif set(own) == {mark for mark in marks if mark.label.isdecimal()}:
                yield f"for {name} in {whole}:\n    if {name}.label.isdigit():\n        assert {text}"
            elif len(labels) == 1 and set(own) == {mark for mark in marks if mark.label in labels}:
                yield f"for {name} in {whole}:\n    if {name}.label == {quoted(min(labels))}:\n        assert {text}"
            else:
                yield f"for {name} in [{whole}[n] for n in {list(map(marks.index, own))}]:\n    assert {text}"

    def _other_marks(self, text: str) -> Iterator[str]:
        """A group that was not read stays unread: by itself if the script never names it, and otherwise by a `todo`."""
        unread = {note.text: note for note in self._notes if note.kind != "sentence" and note.status == "unread"}
        groups = self._sheet.groups()
        for name, note in unread.items():
            if name in groups and quoted(name) not in text:
                yield f"# No statement is about the marks({quoted(name)}) yet."
            else:
                yield _quotation("todo", note, note.meaning)
        idle = [name for name, group in groups.items() if not all(one.part_of for one in group)]
        idle = [name for name in idle if name not in unread and quoted(name) not in text]
        idle = [name for name in idle if name != GIVENS or not re.search(r"(?m)^ *(sudoku|latin|givens)\(", text)]
        idle += [note.text for note in self._notes if note.kind == "marks" and note.status == "ignored"]
        if idle:
            yield "# These mean nothing, or their cells are written out above."
            yield f"decoration({', '.join(map(quoted, dict.fromkeys(idle)))})"


def _key(feature: Feature) -> tuple[str, str, tuple[Cell, ...], str]:
    """What tells a mark from the others, however the drawing was sorted."""
    return feature.kind, feature.group, feature.cells, feature.label * (feature.kind == SUMS)


def _line(grid: Sequence[Cell], cell: Cell, axis: int) -> frozenset[Cell]:
    return frozenset(other for other in grid if other[axis] == cell[axis])
