"""The one way in and out of every format. Each codec is imported only when it is needed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cluegraph.deadline import Deadline
from cluegraph.document import Document, Written
from cluegraph.errors import InputError
from converters import limits, loose
from converters.intake.sources import Source

TARGETS = ("penpa", "sudokupad", "fpuzzles", "json")


def decode(text: str) -> Document:
    """The puzzle in a link or in raw text, as pasted. Neither the network nor the cache is used."""
    return limits.check_document(Source(Deadline()).open(text))


def load(source: str, *, offline: bool = False, pick: int | None = None, deadline: Deadline | None = None) -> Document:
    """As `decode`, and also short links and puzzle pages. `pick` chooses among several puzzles, from 1."""
    return limits.check_document(Source(deadline or Deadline(), pick, offline, cached=True).open(source))


def encode(document: Document, target: str, *, edit: bool = False) -> Written:
    """A link that shows the document and checks its stored answer, or its JSON. `edit` is for Penpa+."""
    return encode_and_open(document, target, edit)[0]


def encode_and_open(document: Document, target: str, edit: bool) -> tuple[Written, Document]:
    """The link, and what it opens as."""
    written = _write(document, target, edit)
    try:
        opened = decode(written.text)
    except InputError as error:
        raise InputError(f"The puzzle cannot be written as {target}. {error}") from None
    if target == "json":
        return written, opened
    warnings = written.warnings
    if len(written.text) > limits.LONG_LINK:
        warnings += (f"The link has {len(written.text):,} characters: some chats and browsers cut one that long.",)
    losses = (*written.losses, *_left_behind(document, target))
    return replace(written, losses=tuple(dict.fromkeys(losses)), warnings=warnings), opened


def _write(document: Document, target: str, edit: bool) -> Written:
    if target in ("penpa", "sudokupad") and document.typed:
        from converters.looks import with_parity_showing

        document = replace(document, typed=with_parity_showing(document.typed))
    if target == "penpa":
        from converters import penpa

        return penpa.encode(document, edit=edit)
    if target == "sudokupad":
        from converters.sudokupad import write as sudokupad

        return sudokupad.write(document)
    if target == "fpuzzles":
        from converters.fpuzzles import write as fpuzzles

        return fpuzzles.write(document)
    if target == "json":
        from converters.jsondoc import codec

        return codec.write(document)
    raise InputError(f"There is no format called {target!r}: choose from {', '.join(TARGETS)}.")


def _left_behind(document: Document, target: str) -> Iterator[str]:
    """Losses of things that only the source link's own data has."""
    if document.format == "penpa" != target:
        from converters import penpa

        yield from penpa.left_behind(document)
    native = loose.fields(document.native)
    settings = [setting for setting in loose.text(native.get("query")).split("&") if setting]
    if target != "sudokupad" and any(target == "fpuzzles" or "grid" not in setting for setting in settings):
        yield "The player settings in the link are not carried."
    if document.format not in ("sudokupad", "fpuzzles") or document.format == target:
        return
    from converters.sudokupad.read import metadata

    data = loose.fields(native.get("puzzle"))
    if loose.objects(data.get("videos")):
        yield "The list of videos is not carried."
    if any(key.startswith("msg") and key != "msgcorrect" for key in metadata(data)):
        yield "The messages for a wrong or unfinished answer are not carried."
