"""Phrasings for pencil."""

from converters.reading.language.phrasing import Phrasing

PHRASINGS: list[Phrasing] = []
