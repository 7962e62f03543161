"""Relations for a loop, snake or path that the solver draws in a sudoku."""

from converters.reading.catalogue.paths import along, maze, shape, stretches, visits

__all__ = ["along", "maze", "shape", "stretches", "visits"]
