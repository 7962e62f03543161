"""What both the grammar and the catalogue must know."""

from converters.reading.calls.rule import Subject

GIVENS, PLACES = (Subject("GROUP", label=f"{shape}s in cells") for shape in ("given", "place"))
"""The given digits, and all the cells, where a rule takes them for marks."""
