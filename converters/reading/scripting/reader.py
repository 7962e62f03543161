"""A document and a script to a reading; and statements added to a reading of the English."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.graph import ClueGraph
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.layers.partition import Partition
from cluegraph.layers.placements import Placements
from cluegraph.layers.shading import Shading
from converters.reading.binding.typed import typed_features
from converters.reading.marks.grid import hidden_regions
from converters.reading.result import Note, Reading, dismissed
from converters.reading.scripting import notes
from converters.reading.scripting.groups import GIVENS
from converters.reading.scripting.hints import hints_of_names, hints_of_text
from converters.reading.scripting.sheet import Sheet
from rulescript.errors import Mistake
from rulescript.running import Evaluation, evaluate
from rulescript.sheet import Settings
from rulescript.syntax import Source

ADDED = "--rule"
_CHECKED = {
    Shading: ("shaded", "shading"),
    Loop: ("loop", "line"),
    Fence: ("edges", "loop"),
    Partition: ("edges", "borders"),
    Placements: ("edges", "borders"),
}
_source = lru_cache(maxsize=16)(Source)


def read_script(
    document: Document,
    script: str,
    added: Sequence[str],
    named: Sequence[str],
    ignore: Sequence[str],
    deadline: Deadline,
) -> Reading:
    """`added` are the statements of `--rule`, and `named` its other rules."""
    sources = [_source(script), *(_source(text, ADDED) for text in added)]
    if not sources[0].body:
        raise Mistake("It has no statements.")
    if "genre" in sources[0].mentioned - sources[0].defined:
        from converters.reading.genres.varying import read_variant

        if named:
            raise InputError("With a script that starts from a genre, --rule takes only statements of a script.")
        return read_variant(document, sources[0], added, ignore, deadline)
    sheet, evaluation, marks = _best(document, sources, deadline, None)
    found = [*notes.sentence_notes(evaluation, document.rules)]
    found += [notes.statement_note(s) for s in evaluation.statements if (s.clues or s.idle) and s.spot.title != ADDED]
    found += added_notes(added, sources, evaluation)
    graph = evaluation.graph
    if named:
        more, said, explained = _named_rules(document, graph, named, deadline)
        graph, found = replace(graph, clues=graph.clues + more), found + said
        marks = [explained.get(note.text, note) if note.status == "unread" else note for note in marks]
    found += marks
    for what in dict.fromkeys([*document.unseen, *(note.text for note in sheet.draft.notes)]):
        doubt = "" if any(name in what.lower() for name in sheet.dismissed) else "it may hold clues"
        found.append(Note("marks", what, "harmless", "the script is taken to stand for it", doubt=doubt))
    expected = [(n, c) for n, c in _own_constraints(sheet, graph, deadline) if n.text.lower() not in sheet.dismissed]
    checked, assumed = checked_layers(graph)
    return Reading(
        graph,
        document.rules,
        tuple(dismissed(note, ignore) for note in found),
        (*sheet.draft.assumed, *assumed),
        checked=checked,
        is_like=lambda other: not named and sheet.is_like(other, sized=any(".size" in one.text for one in sources)),
        expected=tuple((own, clue) for note, clue in expected if (own := dismissed(note, ignore)).status == "unread"),
    )


def with_statements(
    reading: Reading, document: Document, added: Sequence[str], ignore: Sequence[str], deadline: Deadline
) -> Reading:
    return with_script(reading, document, Source("", ""), None, added, ignore, deadline)


def with_script(
    reading: Reading,
    document: Document,
    opening: Source,
    script: Source | None,
    added: Sequence[str],
    ignore: Sequence[str],
    deadline: Deadline,
) -> Reading:
    """A statement explains the marks that it names. `opening` gives names to what the reading has the solver place."""
    if not reading.graph.board.cells:
        return reading
    sources = [opening, *filter(None, [script]), *(_source(text, ADDED) for text in added)]
    sheet, evaluation, marks = _best(document, sources, deadline, reading.graph)
    used = {note.text: note for note in marks if note.status != "unread"}
    used |= {
        f"writing on {name}": replace(note, text=f"writing on {name}")
        for name, note in used.items()
        if f"writing on {name}" not in used
    }
    kept = [
        used.get(note.text, note) if note.status == "unread" and note.kind == "marks" else note
        for note in reading.notes
    ]
    fresh = [*added_notes(added, sources, evaluation), *(note for note in marks if note.text in sheet.unfit)]
    if script:
        stated = (one for one in evaluation.statements if one.spot.title == script.title and (one.clues or one.idle))
        fresh += [*notes.sentence_notes(evaluation, document.rules), *map(notes.statement_note, stated)]
    graph = replace(evaluation.graph, clues=reading.graph.clues + evaluation.graph.clues)
    return replace(reading, graph=graph, notes=(*kept, *(dismissed(note, ignore) for note in fresh)))


def with_listings(reading: Reading, document: Document, deadline: Deadline) -> tuple[Note, ...]:
    """The notes of a reading of the English, each group with its marks as a script would see them."""
    if any(note.marks for note in reading.notes):
        return reading.notes
    sheet = Sheet(document, hints_of_text(document, deadline), reading.graph)
    sheet.ground(Settings())
    groups, found = sheet.groups(), []
    for note in reading.notes:
        own = groups.pop(note.text, []) if note.kind == "marks" else []
        if not own or note.status == "unread" or not all(one.part_of for one in own):
            found.append(replace(note, marks=notes.listings(own)))
    for name, own in groups.items():
        if not all(one.part_of for one in own):
            meaning = "givens" if name == GIVENS else "under another name"
            found.append(Note("marks", name, "used", meaning, marks=notes.listings(own)))
    return tuple(found)


def _best(
    document: Document, sources: Sequence[Source], deadline: Deadline, read: ClueGraph | None
) -> tuple[Sheet, Evaluation, list[Note]]:
    """Some drawings can be sorted into marks in several ways. The names that the script uses say which is meant. If
    those leave something over, it may mean the way in which `inspect` shows them, which the text decides."""
    own = hints_of_names(sources)
    ways: list[Callable[[], Collection[str]]] = [
        lambda: own,
        lambda: hints_of_text(document, deadline) | (own & {"BOX", "GRIDS"}),
    ]
    tried: list[Collection[str]] = []
    results, mistakes = [], []
    for way in ways[:: -1 if read else 1]:
        if (hints := way()) in tried:
            continue
        tried.append(hints)
        sheet = Sheet(document, hints, read)
        try:
            evaluation = evaluate(sources, sheet, deadline)
        except Mistake as mistake:
            if not sheet.unfit:
                raise
            mistake.sentence += f' No group of marks is called "{next(iter(sheet.unfit))[:60]}".'
            mistakes.append(mistake)
            continue
        marks = list(notes.mark_notes(sheet, evaluation))
        faults = sum(note.status == "unread" and (not read or note.text in sheet.unfit) for note in marks)
        results.append((faults, sheet, evaluation, marks))
        if not faults:
            break
    if not results:
        raise mistakes[0]
    return min(results, key=lambda result: result[0])[1:]


def added_notes(added: Sequence[str], sources: Sequence[Source], evaluation: Evaluation) -> Iterator[Note]:
    statements = [statement for statement in evaluation.statements if statement.spot.title == ADDED]
    for text, source in zip(added, sources[len(sources) - len(added) :], strict=True):
        own, statements = statements[: len(source.body)], statements[len(source.body) :]
        found = [notes.statement_note(statement) for statement in own if statement.clues or statement.idle]
        note = min(found, key=lambda note: note.status, default=Note("rule", text, "harmless", "it is plainly true"))
        yield replace(note, kind="rule", text=text)


def _named_rules(
    document: Document, graph: ClueGraph, named: Sequence[str], deadline: Deadline
) -> tuple[tuple[Clue, ...], list[Note], dict[str, Note]]:
    from converters.reading.reader import read

    digits = (graph.board.digits[0], graph.board.digits[-1]) if graph.board.digits else None
    reading = read(replace(document, rules="", title="", tags=(), digits=digits), bindings=named, deadline=deadline)
    own = reading.graph
    if own.layers or own.unknowns or (own.board.cells, own.board.digits) != (graph.board.cells, graph.board.digits):
        raise InputError(
            "A rule that changes the grid, or has the solver place something, must be in the script itself."
        )
    clues = tuple(clue for clue in own.clues if clue.sentence in named)
    explained = {note.text: note for note in reading.notes if any(clue.mark == note.text for clue in clues)}
    return clues, [note for note in reading.notes if note.kind == "rule"], explained


def _own_constraints(sheet: Sheet, graph: ClueGraph, deadline: Deadline) -> Iterator[tuple[Note, Clue]]:
    """What the link has its app check without drawing it. No solution of the script should break it."""
    document, board = sheet.draft.document, graph.board
    why = "the link has its app check this, but the script has a solution that breaks it"
    for typed in document.typed:
        if (found := typed_features(typed, board)) and not found[0] and not typed.cells and board.digits:
            from converters.reading.binding.catalogue import lookup
            from converters.reading.binding.draft import Draft

            draft, entry = Draft(document, ()), lookup(found[1].relation, about_marks=False)
            draft.board = board
            assert entry
            entry.apply(draft, found[1], ())
            yield from (
                (Note("marks", f"the constraint {typed.kind}", "unread", why), unit.clue) for unit in draft.units
            )
    for region in hidden_regions(sheet.draft.marks):
        from cluegraph.clues.cells import NoRepeats

        if len(region) <= len(board.digits) and all(cell in board for cell in region):
            yield Note("marks", "hidden cages", "unread", why), NoRepeats(cells=tuple(sorted(region)))


def checked_layers(graph: ClueGraph) -> tuple[tuple[str, ...], list[str]]:
    """The layers that an answer check asks for. Borders are asked for only in a puzzle without digits."""
    digits = bool(graph.board.digits)
    own = dict(_CHECKED[type(layer)] for layer in graph.layers if type(layer) in _CHECKED)
    own = {name: word for name, word in own.items() if word != "borders" or not digits}
    words = " and the ".join(own.values())
    said = [f"The Penpa+ answer check asks for the {words} too; answer=False leaves a layer out."] * bool(
        digits and own
    )
    return ("digits", *own), said
