"""Phrasings for placed regions, empty cells, liars, unknowns, values, shading and loops."""

from converters.reading.language.phrasings.layers import liars, regions, shading, snakes, unknowns, values

PHRASINGS = [phrasing for topic in (regions, liars, unknowns, values, shading, snakes) for phrasing in topic.PHRASINGS]
RIDERS = [*regions.RIDERS, *liars.RIDERS, *snakes.RIDERS]
