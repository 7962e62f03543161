"""Paste a puzzle link; get a proved verdict."""
