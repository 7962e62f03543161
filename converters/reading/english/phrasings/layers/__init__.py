"""Phrasings for placed regions, empty cells, liars, choices and unknowns."""

from converters.reading.english.phrasings.layers import choices, liars, regions, unknowns

PHRASINGS = [phrasing for topic in (regions, liars, choices, unknowns) for phrasing in topic.PHRASINGS]
RIDERS = [*regions.RIDERS, *liars.RIDERS, *choices.RIDERS]
