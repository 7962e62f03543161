"""A clue graph in the notation of the Interactive Sudoku Solver (ISS)."""

from converters.iss.write import encode

__all__ = ["encode"]
