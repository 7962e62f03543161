"""Phrasings for placed regions, empty cells, liars, unknowns, and values."""

from converters.reading.english.phrasings.layers import choices, liars, regions, unknowns, values

PHRASINGS = [phrasing for topic in (regions, liars, choices, unknowns, values) for phrasing in topic.PHRASINGS]
RIDERS = [*regions.RIDERS, *liars.RIDERS, *choices.RIDERS]
