"""Phrasings for layers."""

from converters.reading.language.phrasing import Phrasing

PHRASINGS: list[Phrasing] = []
