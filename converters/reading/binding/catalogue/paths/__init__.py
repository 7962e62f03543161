"""Relations for a loop, snake or path that the solver draws in a sudoku."""

from converters.reading.binding.catalogue.paths import along, boxes, maze, shape, stretches, tallies, visits

__all__ = ["along", "boxes", "maze", "shape", "stretches", "tallies", "visits"]
