"""Catalogue entries for kakuro."""
