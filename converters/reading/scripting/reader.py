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
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import lookup
from converters.reading.binding.typed import typed_features
from converters.reading.marks.grid import hidden_regions
from converters.reading.result import ADDED, Note, Reading, dismissed
from converters.reading.scripting import notes
from converters.reading.scripting.checking import checked_layers
from converters.reading.scripting.groups import GIVENS
from converters.reading.scripting.hints import hints_of_names, hints_of_text
from converters.reading.scripting.sheet import Sheet
from rulescript.errors import Mistake
from rulescript.running import Evaluation, evaluate
from rulescript.sheet import Settings
from rulescript.syntax import Source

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
    more, said = _named_rules(document, sources, named, deadline) if named else ([], [])
    sheet, evaluation, marks = _best(document, [sources[0], *more, *sources[1:]], deadline)
    found = [*notes.sentence_notes(evaluation, document.rules)]
    stated = (one for one in evaluation.statements if one.spot.title == sources[0].title)
    found += [notes.statement_note(one) for one in stated if one.clues or one.idle]
    found += [*added_notes(added, sources, evaluation), *said, *marks]
    graph = evaluation.graph
    found += notes.genre_notes(sheet, evaluation) + (sheet.draft.notes if sheet.draft.genre else [])
    for what in dict.fromkeys([*document.unseen, *(note.text for note in sheet.draft.notes if note not in found)]):
        doubt = "" if any(name in what.lower() for name in sheet.dismissed) else "it may hold clues"
        found.append(Note("marks", what, "harmless", "the script is taken to stand for it", doubt=doubt))
    expected = [(n, c) for n, c in _own_constraints(sheet, graph, deadline) if n.text.lower() not in sheet.dismissed]
    checked, assumed = checked_layers(graph, sheet.draft)
    sized = any(".size" in one.text for one in sources)
    return Reading(
        graph,
        document.rules,
        tuple(dismissed(note, ignore) for note in found),
        (*sheet.draft.assumed, *assumed, *evaluation.assumed),
        checked=checked,
        is_like=lambda other: (
            not (named or sheet.draft.genre) and sheet.is_like(Sheet(other, sheet.hints), sized, ordered=True)
        ),
        expected=tuple((own, clue) for note, clue in expected if (own := dismissed(note, ignore)).status == "unread"),
    )


def added_to(
    found: Sequence[Note], sheet: Sheet, evaluation: Evaluation, added: Sequence[str], sources: Sequence[Source]
) -> list[Note]:
    """The notes of a reading of the English with statements added, each of which explains the marks that it names."""
    marks = list(notes.mark_notes(sheet, evaluation))
    texts = " ".join(source.text for source in sources).lower()
    used = {note.text: note for note in marks if note.status != "unread" and texts}
    used |= {f"writing on {name}": replace(note, text=f"writing on {name}") for name, note in used.items()} | used
    spoken = {
        name: note for name, note in used.items() if any(one.kind == "marks" and one.text == name for one in found)
    }
    kept = [spoken.get(note.text, note) if note.status == "unread" and note.kind == "marks" else note for note in found]
    return [*kept, *added_notes(added, sources, evaluation), *(note for note in marks if note.text in sheet.unfit)]


def with_listings(reading: Reading, document: Document, deadline: Deadline) -> tuple[Note, ...]:
    """The notes of a reading of the English, each group with its marks as a script would see them."""
    if any(note.marks for note in reading.notes):
        return reading.notes
    board = reading.graph.board
    sheet = Sheet(document, hints_of_text(document, deadline) | ({"BOX"} if board.boxes else set()))
    sheet.draft.place(board)
    sheet.ground(Settings(digits=board.digits))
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


def _sheet(document: Document, sources: Sequence[Source], hints: Collection[str]) -> Sheet:
    if not any("genre" in source.mentioned for source in sources):
        return Sheet(document, hints)
    from converters.reading.binding.pencil.laying import lay_genre
    from rulescript.library.genres import called_for

    sheet = Sheet(document, {*hints, "SIGN"})
    if call := called_for(sources):
        text = "".join(source.text for source in sources)
        lay_genre(sheet.draft, call.genre, (name for name in ("sheep", "wolves") if f'"{name}"' in text))
    return sheet


def _best(document: Document, sources: Sequence[Source], deadline: Deadline) -> tuple[Sheet, Evaluation, list[Note]]:
    """Some drawings can be sorted into marks in several ways. The names that the script uses say which is meant. If
    those leave something over, it may mean the way in which `inspect` shows them, which the text decides."""
    own = hints_of_names(sources)
    ways: list[Callable[[], Collection[str]]] = [
        lambda: own,
        lambda: hints_of_text(document, deadline) | (own & {"BOX", "GRIDS"}),
    ]
    tried: list[Collection[str]] = []
    results, mistakes = [], []
    for way in ways:
        if (hints := way()) in tried:
            continue
        tried.append(hints)
        sheet = _sheet(document, sources, hints)
        try:
            evaluation = evaluate(sources, sheet, deadline)
        except Mistake as mistake:
            if not sheet.unfit:
                raise
            mistake.sentence += f' No group of marks is called "{next(iter(sheet.unfit))[:60]}".'
            mistakes.append(mistake)
            continue
        marks = list(notes.mark_notes(sheet, evaluation))
        faults = sum(note.status == "unread" for note in marks)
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
    document: Document, sources: Sequence[Source], named: Sequence[str], deadline: Deadline
) -> tuple[list[Source], list[Note]]:
    """The statements for the rules that `--rule` gives by name, and their notes."""
    from converters.reading.reader import bound, read
    from converters.reading.running import own_sources

    board = _best(document, sources, deadline)[1].graph.board
    digits = (board.digits[0], board.digits[-1]) if board.digits else None
    bare = replace(document, rules="", title="", tags=(), digits=digits)
    reading, draft = read(bare, bindings=named, deadline=deadline), bound(bare, named, deadline)
    if draft.placed or draft.unknowns or (draft.board.cells, draft.board.digits) != (board.cells, board.digits):
        raise InputError(
            "A rule that changes the grid, or has the solver place something, must be in the script itself."
        )
    if any(not isinstance(unit.truth, str) for unit in draft.units):
        raise InputError("A plug-in's rule cannot be added to a script.")
    own = [source for source in own_sources(draft) if source.sentence in named]
    return own, [note for note in reading.notes if note.kind == "rule"]


def _own_constraints(sheet: Sheet, graph: ClueGraph, deadline: Deadline) -> Iterator[tuple[Note, Clue]]:
    """What the link has its app check without drawing it. No solution of the script should break it."""
    document, board = sheet.draft.document, graph.board
    why = "the link has its app check this, but the script has a solution that breaks it"
    for typed in document.typed:
        if (found := typed_features(typed, board)) and not found[0] and not typed.cells and board.digits:
            from converters.reading.binding.composing import apply
            from converters.reading.running import run

            draft, entry = Draft(document, ()), lookup(found[1].relation, about_marks=False)
            draft.board = board
            assert entry
            apply(entry, draft, found[1], ())
            evaluation = run(draft, {}, (), deadline)[1]
            note = Note("marks", f"the constraint {typed.kind}", "unread", why)
            yield from ((note, clue) for clue in (evaluation.graph.clues if evaluation else ()))
    for region in hidden_regions(sheet.draft.marks):
        from cluegraph.clues.cells import NoRepeats

        if len(region) <= len(board.digits) and all(cell in board for cell in region):
            yield Note("marks", "hidden cages", "unread", why), NoRepeats(cells=tuple(sorted(region)))
