"""What the wording of a rule adds to its name and arguments. A saved reading has these words, so they stay."""

from typing import Literal

Cue = Literal[
    # What a clue reads.
    "digits", "values", "digits too", "digits and values", "found by digit", "repeats",
    "distinct values", "distinct digits and values",
    # Which marks or cells it is about.
    "named", "marked", "signs", "others", "every", "every clue", "both diagonals", "one diagonal", "the one line",
    "also", "is both", "bare ends", "with circle", "against unshaded", "following", "these", "orthogonal",
    # What it goes by.
    "by box", "by row", "by column", "by type", "by segment", "by rooms", "no boxes", "totals", "to a digit",
    "entropy", "polarity", "remainders", "parity", "thermo", "coined", "places",
    # How it counts.
    "including", "or", "each direction", "total", "exactly one", "any order", "x cells", "x digits", "if filled",
    "false", "any number", "one digit", "zero", "instead",
    # What the solver places.
    "sides", "snake", "several", "crossing", "sought", "every digit",
    # It spells out what would otherwise be assumed or refused.
    "explicit",
]  # fmt: skip
