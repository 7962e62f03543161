"""Grids of words, as in kakuro: their clue cells, the loose tiles beside them, and the rules about both."""
