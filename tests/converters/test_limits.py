"""Input that is too large, as large as setters make it, or damaged at random."""

import json

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Symbol, Text
from cluegraph.errors import InputError
from cluegraph.geometry import centre, rectangle
from converters import limits, links
from tests.converters.fuzzing import survives
from tests.converters.samples import blank, fpuzzles, maker, scl


def bomb():
    """LZ data in which each code repeats the entry before it, one character longer."""
    codes = [(0, 2), (ord("{"), 8), (0, 3), (ord('"'), 8), *((code, code.bit_length()) for code in range(6, 4000))]
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in codes)
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    return "scl" + "".join(letters[int(bits[i : i + 6], 2)] for i in range(0, len(bits) - 6, 6))


WHOLE_GRID = {"center": [50, 50], "width": 100, "height": 100, "backgroundColor": "red"}
TOO_LARGE = {
    "characters of data": bomb,
    "characters in its link": lambda: "https://sudokupad.app/sclN4I" + "A" * limits.MAX_LINK,
    "around its link": lambda: "x" * (limits.MAX_PASTE + 1),
    "nesting": lambda: '{"cells":' + "[" * 100_000,
    "levels": lambda: '{"cells":' + "[" * 50 + "1" + "]" * 50 + "}",
    "rows": lambda: maker(size=10**9),
    "columns": lambda: fpuzzles(grid=[[{}] * 121]),
    "marks": lambda: scl(cells=blank(100), underlays=[WHOLE_GRID] * 1000),
    "points": lambda: scl(lines=[{"color": "red", "wayPoints": [[0, 0]] * (limits.MAX_POINTS + 1)}]),
    "one text": lambda: scl(metadata={"rules": "x" * (limits.MAX_TEXT + 1)}),
    "cells away": lambda: scl(overlays=[{"center": [1e9, 0], "text": "far"}]),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_each_limit_is_named(what):
    source = TOO_LARGE[what]()
    with pytest.raises(InputError, match=f"too large.*{what}"):
        links.decode(source if isinstance(source, str) else json.dumps(source))


def test_a_30x30_kakuro_is_within_the_limits():
    clues = [centre(cell) for cell in rectangle(30, 30) if sum(cell) % 3 == 0]
    marks = (*(Symbol(at, "kakuro") for at in clues), *(Text(at, "17", 0.3, "#ffffff") for at in clues))
    assert len(links.decode(links.encode(Document(30, 30, marks=marks), "sudokupad").text).marks) == len(marks)


def test_a_full_100x100_grid_is_within_the_limits():
    givens = {cell: str(sum(cell) % 25 + 1) for cell in rectangle(100, 100)}
    assert links.decode(links.encode(Document(100, 100, givens=givens), "sudokupad").text).givens == givens


def test_damaged_puzzles_are_read_or_refused():
    outcomes = [survives(seed) for seed in range(250)]
    assert 60 < sum(outcomes) < 240
