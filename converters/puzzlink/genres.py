"""The genres that are read: what the site calls each, the parts of its address in order, and its flags."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from converters.puzzlink import parts, special
from converters.puzzlink.body import Body
from converters.puzzlink.parts import Part, borders, numbers, optional, outside, room_numbers, two_kinds


@dataclass(frozen=True)
class Genre:
    title: str
    names: str
    """In addresses, with spaces between them."""
    parts: tuple[Part, ...]
    lines: Literal["solid", "dashed", "dots", "none"] = "solid"
    flags: Mapping[str, str] = field(default_factory=dict)
    """The sentence that each flag adds to the rules. One that only changes the look or the code has none."""
    ring: bool = False
    """Whether there is a margin on all four sides."""


_NUMBERS = (numbers(),)
_CIRCLES = (numbers(parts.circled_or_empty),)
_STONES = (two_kinds(parts.stone),)
_BLACK_CLUES = (numbers(parts.on_black, Body.small_numbers),)
_ROOMS = (borders, room_numbers())
_CORNERED_ROOMS = (borders, room_numbers(parts.cornered))
_GIVENS = optional(numbers())

_FULL = {"f": "The loop visits every cell."}
_OUTSIDE = {"o": "All shaded cells are outside the loop."}
_OLD_CODES = {"c": "", "d": ""}

GENRES = (
    Genre("Sudoku", "sudoku", (special.boxes, numbers())),
    Genre("Kakuro", "kakuro", (special.kakuro,)),
    Genre("Akari", "akari lightup bijutsukan", _BLACK_CLUES),
    Genre("Aqre", "aqre", _ROOMS, flags={"b": "Of two cells with a bold border between them, exactly one is shaded."}),
    Genre(
        "Aquarium",
        "aquarium",
        (borders, parts.slash, outside()),
        flags={"r": "All the water in a region has the same level."},
    ),
    Genre("Araf", "araf", (numbers(parts.circled),), "dashed"),
    Genre("Balance Loop", "balance", (numbers(parts.balanced),), "dashed", _FULL),
    Genre("Battleships", "battleship", (outside(), numbers(special.ship_part), special.fleet)),
    Genre("Castle Wall", "castle", (special.castles,)),
    Genre("Cave", "cave bag corral", _NUMBERS, "dashed"),
    Genre("Compass", "compass", (special.compasses,), "dashed"),
    Genre("Country Road", "country", _ROOMS, flags={"e": "The loop need not visit every region."}),
    Genre("Creek", "creek", (special.vertex_numbers,), flags=_OLD_CODES),
    Genre("Detour", "detour", _CORNERED_ROOMS, "dashed"),
    Genre("Doppelblock", "doppelblock", (outside(), _GIVENS)),
    Genre(
        "Easy as ABC",
        "easyasabc",
        (special.letter_range, outside(parts.letter, ring=True), optional(numbers(parts.letter))),
        ring=True,
    ),
    Genre(
        "Fillomino",
        "fillomino fillomino01",
        (numbers(), optional(borders)),
        "dashed",
        {"t": "No region has more than 3 cells."},
    ),
    Genre("Geradeweg", "geradeweg", (numbers(parts.circled),), "dashed", _FULL),
    Genre("Haisu", "haisu", (special.start_and_goal, borders, numbers(special.visit)), "dashed"),
    Genre("Hashi", "hashi hashikake bridges", _CIRCLES, "none"),
    Genre("Heteromino", "heteromino", (special.blocks,), "dashed"),
    Genre("Heyawake", "heyawake heyawacky", _ROOMS),
    Genre("Hitori", "hitori", (numbers(code=special.hitori_numbers),)),
    Genre("Japanese Sums", "japanesesums", (special.digit_range, outside(stacked=True), _GIVENS)),
    Genre("Juosan", "juosan", _CORNERED_ROOMS, "dashed"),
    Genre("Kurodoko", "kurodoko", _CIRCLES),
    Genre("Kurotto", "kurotto", _CIRCLES),
    Genre("LITS", "lits", (special.lits_rooms,), flags=_OLD_CODES),
    Genre("Masyu", "masyu mashu pearl", _STONES, "dashed", _FULL),
    Genre("Maxi Loop", "maxi", _CORNERED_ROOMS, "dashed"),
    Genre("Mid-loop", "midloop", (special.dots,), "dashed", _FULL),
    Genre("Minesweeper", "mines", _NUMBERS),
    Genre("Mochikoro", "mochikoro", _NUMBERS),
    Genre("Mochinyoro", "mochinyoro", _NUMBERS),
    Genre("Moon or Sun", "moonsun", (borders, two_kinds(parts.sun_or_moon)), "dashed"),
    Genre("Nanro", "nanro", (borders, numbers())),
    Genre("Nonogram", "nonogram", (outside(stacked=True), special.empty_lines)),
    Genre("Norinori", "norinori", (borders,), flags=_OLD_CODES),
    Genre("Numberlink", "numlin numberlink", _NUMBERS),
    Genre("Nuribou", "nuribou", _NUMBERS),
    Genre("Nurikabe", "nurikabe", _NUMBERS),
    Genre("Nurimisaki", "nurimisaki", _CIRCLES),
    Genre("Pentominous", "pentominous", (numbers(parts.pentomino), optional(borders)), "dashed"),
    Genre("Regional Yajilin", "yajilin-regions yajirin-regions", _CORNERED_ROOMS, flags=_OUTSIDE),
    Genre("Ripple Effect", "ripple hakyukoka", (borders, numbers(), optional(parts.black_cells))),
    Genre("Shakashaka", "shakashaka", _BLACK_CLUES, "dashed"),
    Genre("Shikaku", "shikaku", _NUMBERS, "dashed"),
    Genre("Shimaguni", "shimaguni", _ROOMS),
    Genre("Simple Loop", "simpleloop", (parts.black_cells,), "dashed"),
    Genre("Skyscrapers", "skyscrapers skyscraper building", (outside(ring=True), _GIVENS), ring=True),
    Genre(
        "Slitherlink",
        "slither slitherlink",
        (numbers(code=Body.small_numbers),),
        "dots",
        {"f": "The loop visits every dot."},
    ),
    Genre("Snake", "snake", (*_STONES, outside())),
    Genre("Square Jam", "squarejam", _NUMBERS, "dashed"),
    Genre("Star Battle", "starbattle", (special.stars, borders), "dashed"),
    Genre("Tapa", "tapa", (special.tapa_runs,)),
    Genre("Tapa-like Loop", "tapaloop", (special.loop_runs,), "dashed"),
    Genre("Tents", "tents", (outside(), special.trees)),
    Genre("Yajilin", "yajilin yajirin", (parts.arrows,), "dashed", {"b": "", **_OUTSIDE}),
    Genre("Yajisan-Kazusan", "yajikazu", (parts.arrows,)),
    Genre("Yin-Yang", "yinyang", _STONES),
)

BY_NAME = {name: genre for genre in GENRES for name in genre.names.split()}
