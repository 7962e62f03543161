"""The rules of lines that also serve for shading and areas."""

NEIGHBOUR_RULES = ("whisper", "difference", "ratio", "parity", "neighbour sum")
"""The rules of lines that can hold for all the neighbours in an area."""
RUN_RULES = (*NEIGHBOUR_RULES, "renban", "nabner", "palindrome", "sets in turn", "modular", "no repeats", "sum")
"""Those that can hold for each run of one colour along a line."""
