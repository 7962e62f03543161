"""Phrasings for kakuro."""

from converters.reading.language.phrasing import Phrasing

PHRASINGS: list[Phrasing] = []
