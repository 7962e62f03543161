"""A document, a genre of the library, and any statements that vary it, to a reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.graph import ClueGraph
from converters.reading.genres.naming import LETTERS_NOTE
from converters.reading.genres.sheet import GenreSheet
from converters.reading.result import Note, Reading, dismissed
from converters.reading.scripting import notes
from converters.reading.scripting.hints import hints_of_names
from converters.reading.scripting.reader import ADDED, added_notes, checked_layers
from rulescript.errors import Mistake
from rulescript.library.genres import Genre
from rulescript.running import evaluate
from rulescript.syntax import Source


def read_genre(
    document: Document,
    genre: Genre,
    said: Sequence[Note],
    ignore: Sequence[str],
    deadline: Deadline,
    *,
    without: Sequence[str] = (),
    script: Source | None = None,
    added: Sequence[str] = (),
) -> Reading:
    """`said` are the notes on the rules text, unless a script of the user's stands for that."""
    own = genre.source(without)
    sources = [own, *filter(None, [script]), *(Source(text, ADDED) for text in added)]
    sheet = GenreSheet(document, hints_of_names(sources[1:]) | {"SIGN"}, margin="outside clues" in genre.text)
    try:
        evaluation = evaluate(sources, sheet, deadline)
    except Mistake as mistake:
        if mistake.spot and mistake.spot.title != genre.title:
            raise
        why = f"it is not drawn as {genre.title} is, or is too large ({mistake.sentence.rstrip('.')})"
        return Reading(
            ClueGraph(sheet.draft.board), document.rules, (*said, Note("marks", "the drawing", "unread", why))
        )
    ours = [quote for quote in evaluation.quotes if quote.spot.title == genre.title]
    theirs = replace(evaluation, quotes=tuple(quote for quote in evaluation.quotes if quote not in ours))
    found = [*said, *(notes.sentence_notes(theirs, document.rules) if script else ())]
    stated = (one for one in evaluation.statements if script and one.spot.title == script.title)
    found += [notes.statement_note(one) for one in stated if one.clues or one.idle]
    found += added_notes(added, sources, evaluation)
    doubts = dict.fromkeys(quote.text.rstrip(".") for quote in ours if quote.kind == "todo")
    found += [Note("marks", doubt, "unread", f"so it may not be a plain {genre.title}") for doubt in doubts]
    sheet.unfit = {name: None for name in sheet.unfit if f'"{name}"' not in genre.text}
    found += [*notes.mark_notes(sheet, evaluation), *dict.fromkeys(sheet.draft.notes)]
    found += [Note("marks", what, "unread", "it may hold clues") for what in document.unseen]
    if not any(sheet.used):
        found.append(Note("marks", "the drawing", "unread", f"it has none of the clues of {genre.title}"))
    quoted = "".join(f"{'remark' if one.status != 'unread' else 'todo'}({one.text!r})\n" for one in said if one.in_text)
    lettered = bool(evaluation.graph.board.digits) and any(one.drawn.label.isalpha() for one in sheet.used)
    return Reading(
        evaluation.graph,
        document.rules,
        tuple(dismissed(note, ignore) for note in found),
        tuple(dict.fromkeys(quote.text for quote in ours if quote.kind == "remark")),
        answer_note=LETTERS_NOTE * lettered,
        lettered=lettered,
        checked=checked_layers(evaluation.graph)[0],
        script=lambda room: f'genre("{genre.title}")\n{quoted}' + "".join(f"{text}\n" for text in added),
    )
