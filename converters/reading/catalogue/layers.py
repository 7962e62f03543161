"""Catalogue entries for layers."""
