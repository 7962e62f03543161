"""Catalogue entries for kakuro and its modifiers."""

from converters.reading.catalogue import crossword, loops, off_by, scells

__all__ = ["crossword", "loops", "off_by", "scells"]
