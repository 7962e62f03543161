"""One puzzle on its way from a link to a clue graph, with the options that every command shares."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits, links

if TYPE_CHECKING:
    from converters.reading.result import Reading
    from gridproof.authoring.asking import Authored

Source = str | os.PathLike[str]
"""A string is a link or a puzzle's own text; only a path object is opened as a file."""

TIMEOUT = 60.0
MODEL_TIMEOUT = 600.0


class Options(TypedDict, total=False):
    """The keyword arguments of every public function."""

    rules: Source | None
    script: Source | None
    ignore: Sequence[str]
    bindings: Sequence[str]
    reading: Source | None
    plugins: Sequence[Source]
    timeout: float
    encoding: Literal["sat", "int"]
    offline: bool
    pick: int | None
    model: str | None
    model_timeout: float
    on_wait: Callable[[str], None] | None


class Puzzle:
    """Each stage runs when it is first asked for, against one clock that starts here."""

    def __init__(self, source: Source, options: Options) -> None:
        if strange := sorted(options.keys() - Options.__annotations__.keys()):
            raise TypeError(f"unexpected keyword argument {strange[0]!r}")
        self.source, self.options = source, options
        self.encoding = options.get("encoding", "sat")
        if self.encoding not in ("sat", "int"):
            raise InputError("The encoding must be sat or int.")
        self.timeout = checked_timeout(options.get("timeout", TIMEOUT))
        self.deadline = Deadline(self.timeout)
        self._start = time.monotonic()
        self.equals: list[Reading] = []
        """The readings of other drawings that were proved to be the same puzzle."""

    def seconds(self) -> float:
        return round(time.monotonic() - self._start, 3)

    @cached_property
    def source_document(self) -> Document:
        """What the link holds."""
        offline, pick = self.options.get("offline", False), self.options.get("pick")
        return links.load(text_of(self.source), offline=offline, pick=pick, deadline=self.deadline)

    @cached_property
    def document(self) -> Document:
        """The same with the caller's rules in place of its own."""
        document = self.source_document
        if (given := self.options.get("rules")) is None:
            return document
        rules = limits.whole_characters(text_of(given)).strip()
        if "<" in rules:
            rules = _page_rules(rules)
        limits.check(len(rules), limits.MAX_TEXT, "characters of rules")
        return replace(document, rules=rules)

    def under(self, **changes: Unpack[Options]) -> Puzzle:
        """The same link under other options, with a clock of its own."""
        other = Puzzle(self.source, self.options | changes)
        other.source_document = self.source_document
        return other

    def uncorrected(self) -> Puzzle:
        return self.under(model=None, bindings=(), ignore=())

    @cached_property
    def _unaided(self) -> Reading:
        other = self.under(model=None)
        other.deadline = self.deadline
        return other.reading

    @cached_property
    def authored(self) -> Authored | None:
        """What came of asking a model, if one is named and something is unread. The clock stops meanwhile."""
        if not (model := self.options.get("model")) or not self._unaided.unread:
            return None
        from gridproof.authoring.asking import authored

        start = time.monotonic()
        found = authored(self, model)
        self.deadline.extend(time.monotonic() - start)
        return found

    @property
    def read_by(self) -> str | None:
        return f"model {self.authored.model}" if self.authored and self.authored.script else None

    @cached_property
    def reading(self) -> Reading:
        if not self.options.get("model"):
            return self.read(self.document)
        reading = self.read(self.document) if self.read_by else self._unaided
        return self.authored.noted_in(reading) if self.authored else reading

    def read(self, document: Document, added: Sequence[str] | None = None) -> Reading:
        """A document under the user's corrections; with `added`, under just those of the rules that the user adds."""
        from cluegraph.labelling import labelled_apart

        reading = self._read(document, added)
        return replace(reading, graph=labelled_apart(reading.graph))

    def _read(self, document: Document, added: Sequence[str] | None) -> Reading:
        load_plugins(self.options.get("plugins", ()))
        if self.script is not None:
            return self._scripted(document, self.script, added)
        from converters.reading.reader import read

        saved = self.options.get("reading")
        return read(
            document,
            ignore=_several(self.options.get("ignore", ())),
            bindings=_several(self.options.get("bindings", ())),
            saved=None if saved is None else text_of(saved),
            deadline=self.deadline,
            only=added,
        )

    @property
    def script(self) -> str | None:
        return (self.authored and self.authored.script) or self.given_script

    @cached_property
    def given_script(self) -> str | None:
        given = self.options.get("script")
        if given is not None and self.options.get("reading") is not None:
            raise InputError("A script takes the place of a saved reading: give --script or --reading, not both.")
        return None if given is None else text_of(given)

    def _scripted(self, document: Document, script: str, only: Sequence[str] | None) -> Reading:
        from converters.reading.result import is_statement
        from converters.reading.scripting.reader import read_script

        rules = [rule for rule in _several(self.options.get("bindings", ())) if only is None or rule in only]
        added, named = list(filter(is_statement, rules)), [rule for rule in rules if not is_statement(rule)]
        return read_script(document, script, added, named, _several(self.options.get("ignore", ())), self.deadline)

    def as_read(self) -> Document:
        """The document with the rules that were used: a copied page is cut down to them."""
        return replace(self.document, rules=self.reading.rules or self.document.rules)

    @property
    def heading(self) -> str:
        """`Title, by Author` on one line, or as much of that as there is."""
        title, author = (" ".join(text.split()) for text in (self.document.title, self.document.author))
        return f"{title or 'Untitled'}, by {author}" if author else title


def checked_timeout(seconds: float) -> float:
    if not seconds > 0:
        raise InputError("The timeout must be more than 0 seconds.")
    return min(seconds, 1e6)  # Timers overflow on infinity.


def text_of(source: Source) -> str:
    if isinstance(source, str):
        return source
    from converters.intake.files import read_text

    return read_text(os.fspath(source))


def load_plugins(paths: Sequence[Source]) -> None:
    """Run each plug-in file, once in each process."""
    listed: Sequence[Source] = [paths] if isinstance(paths, str | os.PathLike) else paths
    for path in listed:
        from converters.reading import plugins

        plugins.load(os.fspath(path))


def _page_rules(text: str) -> str:
    """The rules of a page that was saved as HTML; any other text as it is."""
    from converters.intake import pages

    return (pages.is_html(text) and pages.page_rules(text)) or text


def _several(texts: Sequence[str]) -> tuple[str, ...]:
    """One string is one item: taken letter by letter, `ignore="fog"` would dismiss nearly everything."""
    return (texts,) if isinstance(texts, str) else tuple(texts)
