"""Pencil genres that are scripts of the library: which one a link names, and its drawing as that script sees it."""
