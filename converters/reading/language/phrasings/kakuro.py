"""The phrasings of kakuro and its modifiers."""

from converters.reading.language.phrasings import crossword, loops, off_by, scells

PHRASINGS = [*off_by.PHRASINGS, *crossword.PHRASINGS, *scells.PHRASINGS, *loops.PHRASINGS]
RIDERS = off_by.RIDERS
