"""A Penpa+ link as a document."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.geometry import rectangle
from converters import limits
from converters.penpa import packing
from converters.penpa import payload as lines
from converters.penpa.checking import stored_answer, unheld
from converters.penpa.origin import source_tags
from converters.penpa.payload import Json, Payload, compact
from converters.penpa.picture import Picture

MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
"""What reading raises where the data is JSON of another shape than the app writes."""


def decode(link: str) -> Document:
    """The puzzle of an edit or solve link, as the app displays it."""
    values = packing.parameters(link)
    packed, answer = values.pop("p", ""), values.pop("a", "")
    if not packed:
        raise InputError("The Penpa+ link holds no puzzle: if a shell cut it at the &, put it in quotes.")
    if packed.startswith("http"):
        raise InputError("The Penpa+ link only points to another link: give that link instead.")
    text = packing.unpack(packed)
    try:
        if text[:1].isdigit():
            from converters.penpa.first_generation import modernised

            payload = Payload(modernised(text.split("\n")), None, values)
        else:
            payload = Payload(packing.lengthen(text).split("\n"), packing.unpack(answer) if answer else None, values)
        return document_of(payload)
    except InputError:
        raise
    except MALFORMED:
        raise InputError(packing.DAMAGED) from None


def document_of(payload: Payload) -> Document:
    lattice, header = payload.lattice, payload.header
    picture = Picture(payload)
    inner, dots, frame = payload.grid_style
    rules, success = packing.markup(header[lines.RULES]), payload.line(lines.SUCCESS)
    tags = [*payload.tags, *source_tags(header[lines.SOURCE])]
    return Document(
        rows=lattice.rows,
        cols=lattice.cols,
        format="penpa",
        holes=frozenset(rectangle(lattice.rows, lattice.cols)).difference(map(lattice.cell, payload.drawn)),
        givens=picture.givens,
        marks=picture.marks,
        grid_lines="dashed" if inner == "2" else "none" if inner == "3" else "solid",
        grid_dots=dots == "1",
        frame=frame != "2",
        title=packing.plain_text(header[lines.TITLE].removeprefix("Title:").replace("%2C", ",")),
        author=packing.plain_text(header[lines.AUTHOR].removeprefix("Author:").replace("%2C", ",")),
        rules=packing.plain_text(rules),
        success="" if success == "false" else packing.plain_text(packing.markup(success)),
        tags=tuple(dict.fromkeys(tag for tag in tags if tag != "noconflict")),
        unseen=tuple(_unseen(header[lines.BACKGROUND], rules)),
        stored=stored_answer(payload, picture.givens),
        native=payload.to_json(),
    )


def source_of(document: Document) -> tuple[Payload, Document] | None:
    """The payload that a document came from, and what that decodes to. It may have been through a user's file."""
    if document.format != "penpa" or not isinstance(document.native, dict):
        return None
    try:
        payload = Payload(**document.native)
        payload.link()
        return payload, document_of(payload)
    except MALFORMED:
        return None


def unanswered(document: Document) -> Json | None:
    """The document's payload without its check, its solver's layer and the replay of a solve."""
    if (source := source_of(document)) is None:
        return None
    payload, blank = source[0], compact(lines.empty_layer())
    cleared = payload.changed({line: blank for line in (lines.SOLVER, lines.SOLVER_COLOURS) if payload.line(line)})
    return replace(cleared, answer=None, extras={"m": "edit" if payload.editing else "solve"}).to_json()


def left_behind(document: Document) -> list[str]:
    """Losses of what only the document's Penpa+ link holds, for when it is written in another way."""
    source = source_of(document)
    if source is None:
        return []
    (payload, original), losses = source, []
    if payload.header[lines.SOURCE]:
        losses.append("The address of the puzzle's source is not carried.")
    if payload.in_progress or "r" in payload.extras:
        losses.append("The solver's saved progress is not carried.")
    if document.stored == original.stored and (kinds := unheld(payload)):
        losses.append(f"These parts of the answer check are not carried: {', '.join(kinds)}.")
    return losses


def _unseen(background: str, rules: str) -> Iterator[str]:
    try:
        settings = limits.parse_json(packing.unpack(background)) if background else None
    except (InputError, json.JSONDecodeError):
        settings = None
    if isinstance(settings, dict) and settings.get("url"):
        yield "a background image"
    if re.search(r"(?i)<img\s", rules):
        yield "a picture in the rules"
