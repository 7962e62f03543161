"""Clue graphs to Z3: the lowerings, and the questions asked of them."""
