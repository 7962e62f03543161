"""The genres by name, with the statements that a rules text must make to spell each one out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulescript.library.genres import by_rule_name

IN_ANY_GENRE = frozenset(["", "genre", "unknown clues"])
_MODIFYING = ("variant", "letters", "letters differ", "liars")
_SHADINGS = "shaded connected, unshaded connected, no shaded 2x2, no unshaded 2x2, shaded apart"


class Genre(NamedTuple):
    title: str
    phrases: str
    """Its names and tags, in lower case, with `|` between them."""
    needs: str = ""
    """The statements that make up its rules, with commas between them, and `|` between those that do as well."""
    allows: str = ""
    """What else its rules may say."""
    takes: str = ""
    """The statements that may be added to it as variants."""

    def goes_by(self, name: str) -> bool:
        return name.replace("-", " ") in self.phrases.split("|")

    @property
    def required(self) -> list[list[str]]:
        return [need.split("|") for need in self.needs.split(", ") if need]

    @property
    def statements(self) -> frozenset[str]:
        return frozenset(self.allows.split(", ")).union(*self.required)

    @property
    def can_have(self) -> frozenset[str]:
        return self.statements.union(self.takes.split(", "), IN_ANY_GENRE, _MODIFYING)


_SHADE = "shade, clues clear"
_LOOP = "one loop, no crossing, cell centres"

_SPELLED_OUT = {
    "slitherlink": (
        "some loop, grid lines, side count",
        "one loop, no crossing, no touching, cells may be skipped, unclued are free",
        "sheep inside, wolves outside, all dots visited",
    ),
    "masyu": (
        "some loop, circles visited, black turn, black straight beside, white straight, white turn beside",
        f"{_LOOP}, cells may be skipped",
        "all visited, rest visited",
    ),
    "yajilin": (
        "some loop, rest visited, shaded apart, arrow count",
        f"{_LOOP}, {_SHADE}, clues unvisited, shaded unvisited, shaded may be unseen, corners may touch",
        _SHADINGS,
    ),
    "simple loop": (
        "rest visited|all visited, some loop",
        f"{_LOOP}, shaded unvisited, given steps",
    ),
    "numberlink": (
        "pairs linked",
        "paths, no crossing, cell centres, cells may be skipped, clues unvisited",
        "all visited, rest visited",
    ),
    "nurikabe": (
        "one clue each, size|island size, shaded connected, no shaded 2x2",
        f"{_SHADE}, islands, own area, corners may touch",
        f"{_SHADINGS}, islands apart",
    ),
    "heyawake": (
        "shaded apart, unshaded connected, room count, two borders",
        "shade, rooms, clues may be shaded, unclued are free, corners may touch",
        _SHADINGS,
    ),
    "cave": (
        "unshaded connected|grid lines, shaded reach the edge|clues inside, sight, counts itself",
        f"{_SHADE}, one loop, no crossing, no touching, walls hide",
        _SHADINGS,
    ),
    "tapa": (
        "shaded connected, no shaded 2x2, runs",
        f"{_SHADE}, runs apart, any order",
        f"{_SHADINGS}, tapa elimination",
    ),
    "lits": (
        "tetromino each, shaded connected, no shaded 2x2, unlike shapes",
        "shade, rooms, tetromino, turns are alike, corners may touch",
        _SHADINGS,
    ),
    "kurotto": ("touching total", f"{_SHADE}, unclued are free", _SHADINGS),
    "yin-yang": (
        "shaded connected|regions connected, unshaded connected|regions connected"
        ", no shaded 2x2|no 2x2 in a region, no unshaded 2x2|no 2x2 in a region",
        "shade, two colours",
    ),
    "star battle": (
        "stars each, star apart",
        "place star, rooms, star number",
    ),
    "akari": (
        "all lit, lamps unseen, lamp count",
        "place lamp, lamps shine, unclued are free",
    ),
    "tents": ("tied, tent beside tree, tent apart, line count", "place tent"),
    "minesweeper": ("mine count", "place mine, clues have no mine, mines in all, mine total"),
    "fillomino": (
        "size, equal sizes apart",
        "divide, grid lines, any clues, fill numbers, corners may touch",
    ),
    "shikaku": ("rectangles, one clue each, size", "divide, grid lines, own area"),
    "skyscrapers": (
        "latin square, buildings seen",
        "fill numbers, heights, taller hide",
    ),
}
"""For the genres whose rules are read when they are written out, the fields of `Genre` from `needs` on."""


def _phrases(names: Sequence[str]) -> str:
    spaced = [" ".join(re.findall(r"[^\W_]+", name.lower())) for name in names]
    return "|".join(dict.fromkeys([*spaced, *(name.replace(" ", "") for name in spaced)]))


GENRES = {
    key: Genre(genre.title, _phrases(genre.names), *_SPELLED_OUT.get(key, ("", "", _SHADINGS)))
    for key, genre in by_rule_name().items()
}
"""By what `--rule` calls each."""

VARIANTS = {
    "every cell visited": "full",
    "regional": "regional",
    "sheep and wolves": "sheep and wolves|wolves and sheep|sheep & wolves|wolves & sheep",
    "elimination": "elimination",
}
"""The names of variants, by their entries in the catalogue."""

WORDING = {
    "grid lines": "that the loop runs along the grid lines",
    "side count": "that a number counts the sides of its cell on the loop",
    "circles visited": "that the loop visits every circle",
    "black turn": "that the loop turns on a black circle",
    "black straight beside": "that the loop goes straight before and after a black circle",
    "white straight": "that the loop goes straight through a white circle",
    "white turn beside": "that the loop turns just before or after a white circle",
    "rest visited": "that the loop visits every empty cell",
    "some loop": "that there is one loop",
    "shaded apart": "that shaded cells share no side",
    "arrow count": "that a number counts the shaded cells that its arrow points at",
    "pairs linked": "that paths join the equal clues",
    "one clue each": "that each region has one clue",
    "size": "that a number is the size of its region",
    "shaded connected": "that the shaded cells are connected",
    "unshaded connected": "that the unshaded cells are connected",
    "no shaded 2x2": "that no 2x2 square is all shaded",
    "no unshaded 2x2": "that no 2x2 square is all unshaded",
    "room count": "that a number counts the shaded cells of its room",
    "two borders": "that no straight run of unshaded cells crosses two borders",
    "shaded reach the edge": "that all shaded cells connect to the edge of the grid",
    "sight": "that a number counts the cells that it sees",
    "counts itself": "that a number counts its own cell",
    "runs": "that numbers are the runs of shaded cells round them",
    "tetromino each": "that each region has one tetromino",
    "unlike shapes": "that equal tetrominoes share no side",
    "touching total": "that a number is the total size of the shaded groups beside it",
    "stars each": "that each row, column and region has its stars",
    "star apart": "that stars do not touch, even at a corner",
    "all lit": "that every white cell is lit",
    "lamps unseen": "that no lamp lights another",
    "lamp count": "that a number counts the lamps beside it",
    "tied": "that tents and trees pair off",
    "tent beside tree": "that a tent shares a side with its tree",
    "tent apart": "that tents do not touch, even at a corner",
    "line count": "that an outside number counts the tents of its row or column",
    "mine count": "that a number counts the mines round it",
    "equal sizes apart": "that regions of one size share no side",
    "rectangles": "that the regions are rectangles",
    "latin square": "that no number repeats in a row or column",
    "buildings seen": "that an outside number counts the buildings seen from it",
}
"""How to tell someone that a statement is missing."""
