"""Pencil puzzles: their rules in English, their drawings, and each genre as layers and clues."""
