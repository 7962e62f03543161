"""Phrasings for placed regions, empty cells, liars, unknowns, values, shading and loops."""

from converters.reading.language.phrasings.layers import liars, regions, unknowns

PHRASINGS = [*regions.PHRASINGS, *liars.PHRASINGS, *unknowns.PHRASINGS]
RIDERS = [*regions.RIDERS, *liars.RIDERS]
