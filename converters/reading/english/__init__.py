"""A rules text to rule calls."""
