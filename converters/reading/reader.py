"""A document to a reading: parse the text, bind it to the marks, and say what is left."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from cluegraph.deadline import Deadline
from cluegraph.document import Document, Typed
from cluegraph.errors import InputError
from cluegraph.graph import ClueGraph
from converters.reading.binding import script
from converters.reading.binding.binder import Binder
from converters.reading.binding.draft import Draft
from converters.reading.binding.rarity import is_rare
from converters.reading.calls.rule import Rule
from converters.reading.english.cues import may_be_a_rule
from converters.reading.english.text import BESIDE_THE_TEXT, lines
from converters.reading.likeness import is_alike
from converters.reading.marks.feature import Feature
from converters.reading.result import (
    A_NAME,
    A_TITLE,
    A_WORKED_CASE,
    ADDED,
    CORRECTED,
    Note,
    Reading,
    Status,
    asking,
    dismissed,
)
from converters.reading.running import run
from converters.reading.scripting.hints import hints_of_names
from converters.reading.scripting.sheet import Sheet
from converters.reading.sources import Parsed, missing_genre, rules_of
from rulescript.running import Evaluation
from rulescript.syntax import Source

if TYPE_CHECKING:
    from converters.reading.corrections import Corrections


def read(
    document: Document,
    *,
    ignore: Sequence[str] = (),
    bindings: Sequence[str] = (),
    saved: str | None = None,
    deadline: Deadline | None = None,
    only: Collection[str] | None = None,
) -> Reading:
    """`ignore`, `bindings` and `saved` are what `--ignore`, `--rule` and `--reading` give. With `only`, the other
    rules that they add are left out."""
    deadline = deadline or Deadline()
    confirmed, statements, added = set(bindings), [], []
    if bindings or saved is not None:
        from converters.reading.corrections import read_corrections

        corrections = read_corrections(ignore, bindings, saved)
        ignore, confirmed = corrections.ignore, {*corrections.bindings, *corrections.sentences}
        statements = [text for text in corrections.statements if only is None or text in only]
        added = [Source(text, ADDED) for text in statements]
        parsed, binder = _corrected(document, corrections, hints_of_names(added), only, deadline)
    else:
        parsed, binder = _bound(document, rules_of(document, deadline), deadline, ())
    for entry in parsed:
        if entry.why == CORRECTED or entry.sentence.paragraph < 0:
            _check_arguments(entry, binder, given=entry.sentence.text in bindings)
    draft = binder.draft
    sheet, evaluation = run(draft, binder.failed, added, deadline) if draft.board.cells else (None, None)
    checked = _of_genre(draft, sheet, evaluation) if draft.genre and sheet and evaluation else ()
    notes = [*missing_genre(draft), *(_sentence_note(entry, binder.failed, confirmed) for entry in parsed)]
    notes += _mark_notes(draft, [note.text for note in notes if note.status == "unread"])
    notes += [
        *dict.fromkeys(draft.notes),
        *(Note("marks", what, "unread", "it may hold clues") for what in document.unseen),
    ]
    if re.search(r"^[-*•][ \t]*(?:\.\.\.|…)\s*\Z", document.rules, re.M):
        notes.append(Note("sentence", "...", "unread", "the list of rules is unfinished"))
    if added and sheet and evaluation:
        from converters.reading.scripting.reader import added_to

        notes = added_to(notes, sheet, evaluation, statements, added)
    notes = [dismissed(note, ignore) for note in notes]

    def as_script(room: int | None) -> str:
        from converters.reading.scripting.saving import saved_script

        return saved_script(draft, notes, statements, room)

    def is_like(other: Document) -> bool:
        if ignore or bindings or saved is not None or not sheet:
            return False
        entries, again = _bound(other, rules_of(other, deadline), deadline, ())
        whole = not again.failed and all(entry.status != "unread" for entry in entries)
        return whole and is_alike(sheet, again.draft)

    return Reading(
        evaluation.graph if evaluation else ClueGraph(draft.board),
        _used_text(document.rules, parsed),
        tuple(notes),
        tuple(draft.assumed),
        tuple(draft.warnings),
        draft.answer_note,
        checked,
        draft.empty_as,
        is_like=is_like,
        script=as_script,
    )


def _of_genre(draft: Draft, sheet: Sheet, evaluation: Evaluation) -> tuple[str, ...]:
    """Tell the draft what the genre's script made of the marks. Gives the layers to check."""
    from converters.reading.scripting.checking import checked_layers
    from converters.reading.scripting.notes import genre_notes

    assert draft.genre
    used = {one.feature for one in sheet.used if one.feature and f'"{one.feature.group}"' in draft.genre.text}
    draft.explain(draft.genre.title.lower(), *used)
    draft.labels_read |= used
    draft.notes += genre_notes(sheet, evaluation)
    for default in evaluation.assumed:
        draft.assume(default)
    return checked_layers(evaluation.graph, draft)[0]


def _check_arguments(entry: Parsed, binder: Binder, given: bool) -> None:
    """A word that makes no difference is refused in a rule just `given`, and leaves one that was saved unread."""
    from converters.reading.arguments import idle_argument

    def matters(rule: Rule, shorter: Rule) -> bool:
        rules = [shorter if r is rule else r for r in binder.rules]
        other = Binder(binder.draft.document, rules, binder.deadline, may_be_a_rule)
        return _said(other.run()) != _said(binder.draft) or other.failed != binder.failed

    for rule in entry.rules if entry.sentence.text not in binder.failed else ():
        if idle := idle_argument(rule, partial(matters, rule)):
            why = f'{rule.relation} does not take "{idle.text}"'
            if given:
                raise InputError(f'The rule "{entry.sentence.text}" has a word too many: {why}.')
            binder.failed[entry.sentence.text] = why


def _said(draft: Draft) -> list[object]:
    return [draft.board, *script.opening(draft), *(unit.truth for unit in draft.units), *(u.only for u in draft.units)]


def bound(document: Document, bindings: Sequence[str], deadline: Deadline) -> Draft:
    """What the rules that `--rule` gives by name ask of the drawing, by themselves."""
    from converters.reading.corrections import read_corrections

    return _bound(document, read_corrections((), bindings, None).applied([]), deadline, ()).binder.draft


def unstated(document: Document) -> list[Typed]:
    """The typed constraints that the rules text does not state."""
    return _bound(document, rules_of(document, Deadline()), Deadline(), ()).binder.unstated


_MOST_RETRIED = 20
"""With more unread sentences, it is not names for marks that the text lacks."""


class _Bound(NamedTuple):
    parsed: list[Parsed]
    binder: Binder


def _bound(document: Document, parsed: list[Parsed], deadline: Deadline, hints: Collection[str]) -> _Bound:
    """Bind the rules, and give what is left over a second look: unknown words as names for marks that have no rule,
    and sentences that do not fit the drawing as statements."""

    def bind(sentences: list[Parsed]) -> _Bound:
        binder = Binder(document, [rule for entry in sentences for rule in entry.rules], deadline, may_be_a_rule, hints)
        binder.run()
        for text, sample in ((entry.sentence.text, sample) for entry in sentences for sample in entry.samples):
            from converters.reading.samples import check_sample

            check_sample(binder, text, sample)
        return _Bound(sentences, binder)

    best = bind(parsed)
    if best.binder.draft.sudoku and 0 < sum(entry.status == "unread" for entry in parsed) <= _MOST_RETRIED:
        from converters.reading.pictures import with_pictures

        if again := with_pictures(best.binder.draft, parsed, deadline):
            second = bind(again)
            best = second if second.binder.failed.keys() <= best.binder.failed.keys() else best
    if failed := best.binder.failed.keys() - best.binder.unclear:
        from converters.reading.english.second_look import restated

        if again := restated(best.parsed, failed):
            second = bind(again)
            best = second if len(second.binder.failed) < len(best.binder.failed) else best
    return best


def _corrected(
    document: Document,
    corrections: Corrections,
    hints: Collection[str],
    only: Collection[str] | None,
    deadline: Deadline,
) -> _Bound:
    """If a sealed sentence no longer fits the drawing, its saved rules count."""

    def bind(refused: Collection[str]) -> _Bound:
        parsed = corrections.applied(rules_of(document, deadline), refused)
        kept = [e for e in parsed if e.sentence.paragraph >= 0 or only is None or e.sentence.text in only]
        return _bound(document, kept, deadline, hints)

    first = bind(())
    second = bind(refused) if (refused := _unread(first) & (corrections.sealed or set())) else first
    return second if len(_unread(second)) < len(_unread(first)) else first


def _unread(bound: _Bound) -> set[str]:
    texts = {note.text for note in bound.binder.draft.notes if note.status == "unread"} | bound.binder.failed.keys()
    return {entry.sentence.text for entry in bound.parsed if entry.status == "unread" or entry.sentence.text in texts}


def _used_text(text: str, parsed: Sequence[Parsed]) -> str:
    kept = {entry.sentence.paragraph for entry in parsed if entry.status != "skipped"}
    if all(entry.status != "skipped" for entry in parsed):
        return text
    return "\n\n".join(line for number, line in enumerate(lines(text)) if number in kept)


def _sentence_note(entry: Parsed, failed: dict[str, str], confirmed: set[str]) -> Note:
    text = entry.sentence.text
    kind: Literal["rule", "sentence"] = "rule" if entry.sentence.paragraph < 0 else "sentence"
    if text in failed:
        return Note(kind, text, "unread", failed[text])
    said = tuple(dict.fromkeys(map(Rule.__str__, entry.rules)))
    loose = entry.why in (A_TITLE, A_NAME, A_WORKED_CASE) or any(map(_is_loose, entry.rules))
    settled = kind == "rule" or text in confirmed or (bool(asking(said)) and confirmed.issuperset(asking(said)))
    return Note(
        kind,
        text,
        entry.status,
        "; ".join(said) or entry.why,
        remedy=entry.remedy,
        bindings=said,
        rules=entry.rules,
        tentative=loose and not settled,
        in_text=entry.sentence.paragraph != BESIDE_THE_TEXT,
    )


def _is_loose(rule: Rule) -> bool:
    """Whether no phrasing fits it, or its marks go by a word that is not known, or it is rare for such marks."""
    return bool(rule.values("STATEMENT") or (rule.subject and (rule.subject.pictured or is_rare(rule))))


def _mark_notes(draft: Draft, unread: Sequence[str]) -> list[Note]:
    groups: dict[tuple[str, str], list[Feature]] = defaultdict(list)
    for feature in draft.features:
        meaning = draft.explained.get(feature, "")
        if meaning and feature.label and feature not in draft.labels_read:
            groups[f"writing on {feature.group}", ""].append(feature)
        else:
            groups[feature.group, meaning].append(feature)
    notes = []
    for (name, meaning), features in groups.items():
        cells = tuple(dict.fromkeys(cell for feature in features for cell in feature.cells))
        if meaning:
            status: Status = "harmless" if meaning == "decoration" else "used"
            notes.append(Note("marks", name, status, meaning, cells, tentative=not draft.guessed.isdisjoint(features)))
        else:
            from converters.reading.remedies import remedy as remedy_for

            remedy = remedy_for(features, unread)
            notes.append(Note("marks", name, "unread", "no rule explains them", cells, remedy, also=features[0].also))
    return notes
