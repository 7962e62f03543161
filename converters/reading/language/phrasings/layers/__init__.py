"""Phrasings for placed regions, empty cells, liars, unknowns, values, and shading."""

from converters.reading.language.phrasings.layers import choices, liars, regions, shading, unknowns, values

PHRASINGS = [phrasing for topic in (regions, liars, choices, unknowns, values, shading) for phrasing in topic.PHRASINGS]
RIDERS = [*regions.RIDERS, *liars.RIDERS, *choices.RIDERS]
