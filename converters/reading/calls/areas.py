"""What both the grammar and the catalogue must know."""

from converters.reading.calls.rule import Subject

GIVENS, PLACES = (Subject("GROUP", label=f"{shape}s in cells") for shape in ("given", "place"))
"""The given digits, and all the cells, where a rule takes them for marks."""
NEIGHBOUR_RULES = ("whisper", "difference", "ratio", "parity", "neighbour sum")
"""The rules of lines that can hold for all the neighbours in an area."""
RUN_RULES = (*NEIGHBOUR_RULES, "renban", "nabner", "palindrome", "sets in turn", "modular", "no repeats", "sum")
"""Those that can hold for each run of one colour along a line."""
COUNTS = ("count around", "count seen", "count ahead", "count in region", "count in line", "count in area")
"""The rules by which a mark in a cell counts cells of a kind."""
