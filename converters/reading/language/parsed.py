"""A sentence with what it was read as."""

from __future__ import annotations

from typing import NamedTuple

from converters.reading.language.text import Sentence
from converters.reading.result import Status
from converters.reading.rule import Rule


class Sample(NamedTuple):
    """Digits that an example puts on a mark, and whether it says that they may stand there."""

    digits: tuple[int, ...]
    valid: bool
    of: tuple[Rule, ...]
    """The rules that it illustrates."""


class Parsed(NamedTuple):
    sentence: Sentence
    status: Status
    rules: tuple[Rule, ...] = ()
    why: str = ""
    remedy: str = ""
    samples: tuple[Sample, ...] = ()
