"""What a script made of each sentence, statement and group of marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cluegraph.geometry import Cell, cell_name
from converters.reading.result import Note, Status
from converters.reading.scripting import quotes
from converters.reading.scripting.groups import GIVENS, Group
from converters.reading.scripting.sheet import Sheet
from rulescript.ledger import Quote
from rulescript.running import Evaluation, Statement
from rulescript.sheet import Drawn

A_TODO = "the script has it as a todo"
_HEADINGS = ("rules", "rule", "regeln")


def _cells(things: Iterable[Drawn | Statement]) -> tuple[Cell, ...]:
    own = (part for thing in things for part in (thing.clues if isinstance(thing, Statement) else [thing]))
    return tuple(dict.fromkeys(cell for part in own for cell in part.cells))


def statement_note(statement: Statement) -> Note:
    spot, clues = statement.spot, statement.clues
    text = f"line {spot.line}: {spot.text.strip()}"
    if statement.idle:
        return Note("statement", text, "unread", "it made no clue")
    made = f"{len(clues)} clue{'s' * (len(clues) != 1)}"
    shown = "; ".join(statement.examples) or clues[0].label
    return Note("statement", text, "used", f"{made}{', as in' if clues[1:] else ':'} {shown}", _cells([statement]))


def _under(evaluation: Evaluation, quote: Quote) -> Sequence[Statement]:
    """The statements between a quotation and the next."""
    later = evaluation.statements[quote.statement + 1 :]
    own = later[: next((n for n, statement in enumerate(later) if statement.quote), len(later))]
    own = tuple(statement for statement in own if statement.spot.title == quote.spot.title)
    return own if evaluation.statements[quote.statement].quote else [evaluation.statements[quote.statement], *own]


def _meaning(evaluation: Evaluation, quote: Quote, text: str) -> Note:
    if quote.kind != "rule":
        status: Status = "harmless" if quote.kind == "remark" else "unread"
        return Note("sentence", text, status, "a remark" if status == "harmless" else A_TODO)
    if own := _under(evaluation, quote):
        lines = f"line {own[0].spot.line}" + (f" to {own[-1].spot.line}" if own[1:] else "")
        return Note("sentence", text, "used", f"{lines} of the script", _cells(own))
    after = next((other for other in evaluation.quotes if other.statement == quote.statement + 1), None)
    if after and after.kind == "rule" and (shared := _meaning(evaluation, after, text)).status == "used":
        return replace(shared, doubt=f"no statement follows its rule(...) in line {quote.spot.line}, before the next")
    return Note("sentence", text, "unread", f"no statement follows its rule(...) in line {quote.spot.line}")


def sentence_notes(evaluation: Evaluation, rules: str) -> Iterator[Note]:
    said = evaluation.quotes
    found, strays = quotes.match(rules, [quote.text for quote in said]) if said else ([], [])
    shown = set(strays) if found else set()
    for sentence, own, left in found:
        meanings = [_meaning(evaluation, said[index], sentence) for index in own]
        shown.update(own)
        if left and left not in _HEADINGS:
            why = f'the script does not quote "{left[:80]}"' if own else "the script does not quote it"
            yield Note("sentence", sentence, "unread", why)
        elif meanings:
            yield min(meanings, key=lambda note: ("unread", "used", "harmless").index(note.status))
    for index, quote in enumerate(said):
        text, note = " ".join(quote.text.split()), _meaning(evaluation, quote, " ".join(quote.text.split()))
        if found and index in strays:
            yield Note(
                "sentence", text, "unread", f"line {quote.spot.line} quotes it, but the rules text does not say it"
            )
        elif index not in shown and (note.status == "unread" or not found):
            yield note


def listings(group: Group) -> tuple[str, ...]:
    """The marks as `inspect` shows them, with their sizes where those differ."""
    sizes = [one.drawn.size for one in group]
    sized = max(sizes, default=0) > 1.3 * min(sizes, default=0)
    return tuple(dict.fromkeys(_listing(one.drawn) + f", size {one.drawn.size}" * sized for one in group))


def _listing(drawn: Drawn) -> str:
    names = list(map(cell_name, drawn.cells))
    if drawn.bulb and drawn.stroke:
        names[: drawn.bulb] = [f"({' '.join(names[: drawn.bulb])})"]
    if drawn.links:
        steps = ("-".join(cell_name(drawn.cells[n]) for n in link) for link in drawn.links)
        names.append(f"with steps {', '.join(steps)}")
    about = [
        "closed" * drawn.closed,
        drawn.label and f'label "{" ".join(drawn.label.split())[:60]}"',
        drawn.place or "",
    ]
    about = about[:2] if about[2].startswith("between") else about
    about += [f"drawn at {cell_name(drawn.cell)}"] if drawn.cell and not drawn.place else []
    if drawn.direction and not drawn.stroke:
        about.append(f"direction {drawn.direction}")
    return ", ".join(filter(None, [" ".join(names), *about]))


def mark_notes(sheet: Sheet, evaluation: Evaluation) -> Iterator[Note]:
    for name, group in sheet.groups().items():
        left = [one for one in group if one not in sheet.used and not one.part_of]
        used = [one for one in group if sheet.used.get(one) is False]
        if not left and not any(one in sheet.used for one in group):
            continue
        status: Status = "unread" if left else "used" if used else "harmless"
        why = {"used": "by the script", "harmless": "decoration"}.get(status) or _unused(name, group, left)
        marks = listings(group)
        yield Note(
            "marks", name, status, why, _cells(one.drawn for one in left or group), marks=marks, also=group[0].names[1]
        )
        yield from _doubts(name, used, sheet, evaluation)
    for name in sheet.unfit:
        if name.lower() not in sheet.dismissed or not _is_about_more(name.lower(), sheet):
            yield Note("marks", name, "unread", "the script names them, but no group fits")


def _is_about_more(name: str, sheet: Sheet) -> bool:
    """Whether a name that fits no group is that of something else that `inspect` lists among the marks."""
    others = [*sheet.draft.document.unseen, *(f"writing on {group}" for group in sheet.groups())]
    others += [note.text for note in sheet.draft.notes]
    return name.startswith("the constraint ") or name == "hidden cages" or any(name in own.lower() for own in others)


def _unused(name: str, group: Group, left: Group) -> str:
    if name == GIVENS:
        return "the script has no sudoku(), latin() or givens()"
    return f"the script neither uses {'them' if len(left) == len(group) else 'some of them'} nor calls them decoration"


def _doubts(name: str, used: Group, sheet: Sheet, evaluation: Evaluation) -> Iterator[Note]:
    drawn = [one.drawn for one in used]
    lent = {host for one in sheet.used for host in one.part_of}
    silent = [
        o.drawn
        for o in used
        if o.drawn.label.strip("?") and o.drawn not in evaluation.labels_read and o.feature not in lent
    ]
    silent = [one for one in silent if one.label.lower() not in name.lower().split() and one not in sheet.by_label]
    if silent and name != GIVENS and f"writing on {name}".lower() not in sheet.dismissed:
        why = "the script never reads it"
        yield Note("marks", f"writing on {name}", "harmless", why, _cells(silent), doubt=why)
    if forked := [one for one in drawn if one.links and one in evaluation.in_order]:
        why = "they branch or cross, yet the script takes their cells in order; steps(...) follows branches"
        yield Note("marks", f"the order of {name}", "harmless", why, _cells(forked), doubt=why)


def genre_notes(sheet: Sheet, evaluation: Evaluation) -> list[Note]:
    """The guesses, and a genre's doubts about the drawing. A doubt may read "what: why; --option"."""
    guesses = dict.fromkeys(quote.text.rstrip(".") for quote in evaluation.asides if quote.kind == "guess")
    found = [Note("marks", text, "harmless", "a guess", doubt="this is only a guess") for text in guesses]
    if not (genre := sheet.draft.genre):
        return found
    from converters.reading.calls.genres import GENRES

    if not any(sheet.used) and not any(own.needs for own in GENRES.values() if own.title == genre.title):
        found.append(Note("marks", "the drawing", "unread", f"it has none of the clues of {genre.title}"))
    for text in dict.fromkeys(quote.text.rstrip(".") for quote in evaluation.asides if quote.kind == "todo"):
        (what, _, why), remedy = text.partition("; --")[0].partition(": "), text.partition("; --")[2]
        why = why or f"so it may not be a plain {genre.title}"
        found.append(Note("marks", what, "unread", why, remedy=remedy and f"--{remedy}\n"))
    return found
