"""Catalogue entries for pencil."""
