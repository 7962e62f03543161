"""Relations for what the solver places besides digits, and for rules that change other rules."""

from converters.reading.catalogue.layers import empties, liars, regions, unknowns

__all__ = ["empties", "liars", "regions", "unknowns"]
