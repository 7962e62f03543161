"""Marks that only help the eye, which can be told once every rule has been bound. Each kind has its reason."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from cluegraph.geometry import Cell, Edge, edge, pairs
from converters.reading.binding.draft import Draft
from converters.reading.binding.spelling import is_drawn
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import alike, is_blank

_STROKES = ("line", "thermo", "arrow")
_COULD_MEAN = {"stroke": ("LINE", "THERMO", "ARROW", "DIAGONAL"), "shape": ("CIRCLE", "DOT", "SQUARE", "DIAMOND")}


def explain_decoration(draft: Draft, idle: bool, telling: Callable[[str], bool]) -> None:
    """If some rule is `idle`, having found no marks, any drawing may be the one that it means."""
    if any("marked" in u.rule.cues and not u.rule.subject for u in draft.units if u.form == "whole"):
        return  # A rule that was taken to be about the whole grid speaks of something marked.
    _parts(draft)
    _tints(draft)
    _borders(draft)
    _codes(draft)
    if not idle and any(unit.form != "statement" and unit.rule.sentence for unit in draft.units):
        _echoes(draft)
        _guides(draft)
        _beyond(draft, telling)
        _artwork(draft)


def _left(draft: Draft, *kinds: str) -> list[Feature]:
    return [feature for feature in draft.features if feature.kind in kinds and feature not in draft.explained]


def _by_colour(features: Iterable[Feature]) -> list[list[Feature]]:
    groups = defaultdict(list)
    for feature in features:
        groups[feature.colour].append(feature)
    return list(groups.values())


def _dismiss(draft: Draft, features: Sequence[Feature], why: str = "") -> None:
    draft.explain("decoration", *features)
    draft.labels_read.update(features)
    if why and features:
        draft.guessed.update(features)
        draft.assume(f"The {features[0].group} are decoration: {why}.")


def _parts(draft: Draft) -> None:
    """The posts of a wall and the empty frame of a clue go with it."""
    for feature in _left(draft, "corner", "other"):
        if any(host in draft.explained for host in feature.part_of):
            _dismiss(draft, [feature])


def _tints(draft: Draft) -> None:
    """A colour that fills only whole boxes, whole cages that have a rule, what the same grids share, cells that the
    text lists, whole lines or all the shapes of a kind, just shows where they are."""
    cages = [feature.cells for feature in draft.explained if feature.kind == "cage"]
    shared = defaultdict(list)
    for cell in draft.board.cells if draft.grids else ():
        shared[tuple(cell in grid for grid in draft.grids)].append(cell)
    listed = [rule.subject.cells for rule in draft.rules if rule.subject and rule.subject.cells]
    spots: dict[str, list[Cell]] = defaultdict(list)
    for feature in draft.explained:
        spots[feature.group] += feature.cells if feature.kind == "cell" else ()
    strokes = [feature.cells for feature in draft.explained if feature.kind in _STROKES]
    for fills in _by_colour(_left(draft, "fill")):
        cells = {cell for fill in fills for cell in fill.cells}
        for areas in (draft.board.boxes, cages, shared.values(), [draft.board.cells], listed, spots.values(), strokes):
            if cells == {cell for area in areas if cells.issuperset(area) for cell in area}:
                _dismiss(draft, fills)
                draft.guessed.update(fills if areas is not draft.board.boxes else ())


def _borders(draft: Draft) -> None:
    """Lines that run only along the borders of boxes, and along most of them, are those borders in a colour."""
    walls, boxes = _left(draft, "wall"), list(map(set, draft.board.boxes))
    borders = {(a, b) for a, b in pairs(draft.board.cells) if walls and any((a in x) != (b in x) for x in boxes)}
    for wall in walls:
        if borders.issuperset(wall.links) and (draft.grids or 2 * len(set(wall.links)) > len(borders)):
            _dismiss(draft, [wall])


def _codes(draft: Draft) -> None:
    """Letters on a line only say which line is which, if the rules give them in brackets or as a heading, as in
    "renban (RB)", or if they are short for its name."""
    rules = draft.document.rules
    meanings: dict[Cell, str] = defaultdict(str)
    for unit in draft.units:
        names = f" {unit.rule.relation} {unit.rule.subject.name if unit.rule.subject else ''}"
        for cell in (cell for feature in unit.features if feature.kind in _STROKES for cell in feature.cells):
            meanings[cell] += names + " german whisper" * ("whisper" in names)
    for feature in _left(draft, "text", "corner", "edge"):
        code = feature.label
        if feature.shape or not code.isalpha() or len(code) > 12:
            continue
        meaning = "".join(meanings[cell] for cell in feature.cells)
        initials = "".join(word[0] for word in meaning.split())
        short = len(code) > 1 and (f" {code.lower()}" in meaning or code.lower().removesuffix("l") in initials)
        headed = len(code) > 1 and meaning and re.search(rf"^\W*{code} ?[:-]", rules, re.M | re.I)
        bracketed = (meaning or len(code) > 1) and (f"({code})" in rules or f"[{code}]" in rules)
        if bracketed or short or headed:
            _dismiss(draft, [feature])


def _echoes(draft: Draft) -> None:
    """Blank shapes, cages and fills that are only on given digits, or only on just the cells of clues that have no
    outline of their own, point those out."""
    units = (unit for unit in draft.units if all(f.kind == "fill" or not is_drawn(draft, f) for f in unit.features))
    unmarked = {frozenset(cell for feature in unit.features for cell in feature.cells) for unit in units}
    named = (re.findall(r"\br(\d+)c(\d+)", str(unit.truth)) for unit in draft.units if not unit.features)
    unmarked |= {frozenset((int(r) - 1, int(c) - 1) for r, c in cells) for cells in named}
    unmarked |= {frozenset([cell]) for cell in draft.given}
    for marks in _by_colour(_left(draft, "cell", "cage", "fill")):
        if all(frozenset(mark.cells) in unmarked and not mark.label for mark in marks):
            _dismiss(draft, marks, "they only point out given digits, or cells that a rule is already about")


def _steps(feature: Feature) -> set[Edge]:
    return {edge(*link) for link in feature.links or pairwise(feature.cells)}


def _guides(draft: Draft) -> None:
    """Lines of a colour that only retraces thermometers and arrows tell those apart, and so do dots on their bulbs."""
    hosts = [feature for feature in draft.explained if feature.kind in ("thermo", "arrow")]
    steps = {step for host in hosts for step in _steps(host)}
    bulbs = {host.cells[0] for host in hosts if host.kind == "thermo"}
    guides = []
    for lines in _by_colour(_left(draft, "line")):
        if all(steps.issuperset(_steps(line)) for line in lines):
            _dismiss(draft, lines, "they only retrace thermometers or arrows")
            guides.append((lines[0].colour or "")[:7])
    for spots in _by_colour(f for f in _left(draft, "cell") if f.shape == "circle"):
        plain = is_blank(spots[0].colour) or (spots[0].colour or "")[:7] in guides
        if plain and all(spot.cells[0] in bulbs and spot.size < 0.6 and not spot.label for spot in spots):
            _dismiss(draft, spots, "they are only the middles of bulbs")


def _beyond(draft: Draft, telling: Callable[[str], bool]) -> None:
    """Where no rule speaks of clues outside the grid, pictures and a few words out there are a frame or a title."""
    if draft.grids or any(rule.subject and rule.subject.noun == "OUTSIDE" for rule in draft.rules):
        return
    drawn = [f for f in _left(draft, "other") if f.beside and f.shape in ("stroke", "shape")]
    texts = [f for f in _left(draft, "other", "outside") if f.beside and f.label]
    if any(telling(text.label[:40]) for text in texts):
        return
    if all(re.fullmatch(r"[^\W\d]{3,}[ ,!:]*(?:[^\W\d]+[ ,!:]*){0,2}|[^\w?]+", text.label[:40]) for text in texts):
        _dismiss(draft, drawn + texts, "they are outside the grid, and no rule speaks of clues there")


def _artwork(draft: Draft) -> None:
    """A drawing that is off the lattice, in a paint that no clue has and that no rule could mean, is a picture."""
    paints = [feature.colour for feature, meaning in draft.explained.items() if meaning != "decoration"]
    unpainted = {rule.subject.noun for rule in draft.rules if rule.subject and not rule.subject.colour}
    for parts in _by_colour(_left(draft, "other", "cell", "edge", "corner")):
        loose = [part for part in parts if part.kind == "other"]
        meant = any(not unpainted.isdisjoint(_COULD_MEAN.get(part.shape, unpainted)) for part in loose)
        if len(loose) < 2 * len(parts) / 3 or meant or any(part.label or part.beside for part in parts):
            continue
        if all(part.shape in _COULD_MEAN for part in loose) and not any(
            alike(own, p) for own in (parts[0].colour, *{f.rim for f in loose}) for p in paints if p
        ):
            _dismiss(draft, [*loose, *parts], "they are not where a clue could be, and no clue has their colour")
