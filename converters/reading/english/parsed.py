"""A sentence with what it was read as."""

from __future__ import annotations

from typing import NamedTuple

from converters.reading.calls.rule import Rule, Sample
from converters.reading.english.text import Sentence
from converters.reading.result import Status


class Parsed(NamedTuple):
    sentence: Sentence
    status: Status
    rules: tuple[Rule, ...] = ()
    why: str = ""
    remedy: str = ""
    samples: tuple[Sample, ...] = ()
