"""Gather a puzzle's rules: from its text, from its title where it has no text, and from the user's corrections."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.language.parser import Parsed, parse

__all__ = ["Parsed", "rules_of"]


def rules_of(
    document: Document, ignore: Sequence[str], bindings: Sequence[str], saved: str | None, deadline: Deadline
) -> tuple[list[Parsed], Sequence[str]]:
    """The sentences with their rules, and everything that is to be ignored."""
    return parse(document.rules, deadline), ignore
