"""Marks that only help the eye, which can be told once every rule has been bound."""

from __future__ import annotations

from collections import defaultdict

from converters.reading.draft import Draft


def explain_decoration(draft: Draft) -> None:
    _tints(draft)
    _codes(draft)


def _tints(draft: Draft) -> None:
    """A colour that fills only whole boxes, or only whole cages that have a rule, just shows where they are."""
    tinted = defaultdict(list)
    for feature in draft.features:
        if feature.kind == "fill" and feature not in draft.explained:
            tinted[feature.colour].append(feature)
    cages = [feature.cells for feature in draft.explained if feature.kind == "cage"]
    for fills in tinted.values():
        cells = {cell for fill in fills for cell in fill.cells}
        for areas in (draft.board.boxes, cages):
            if cells == {cell for area in areas if cells.issuperset(area) for cell in area}:
                draft.explain("decoration", *fills)


def _codes(draft: Draft) -> None:
    """Letters that the rules give in brackets, as in "renban (RB)", only say which line is which."""
    for feature in draft.features:
        if feature.kind == "text" and feature.label.isalpha() and f"({feature.label})" in draft.document.rules:
            draft.explain("decoration", feature)
            draft.labels_read.add(feature)
