"""LZ data, zipped JSON, colours and SVG paths."""

import json
import random

import pytest
from lzstring import LZString

from cluegraph.errors import InputError
from converters import lz
from converters.colours import on_white, parse_colour
from converters.sudokupad.paths import flatten, transform
from converters.sudokupad.zipped import unzip


def test_lz_reads_what_the_package_writes_in_both_alphabets():
    pick = random.Random(1)
    for _ in range(150):
        text = "".join(pick.choices('aab{}":,é中', k=pick.randint(1, 300)))
        assert lz.decompress(LZString.compressToBase64(text)) == text
        assert lz.decompress(LZString.compressToEncodedURIComponent(text)) == text
        assert LZString.decompressFromBase64(lz.compress(text) + "===") == text


def test_lz_keeps_emoji():
    assert lz.decompress(lz.compress("a🧩b🧩")) == "a🧩b🧩"


def test_lz_data_without_its_end_is_cut_short():
    packed = lz.compress("some text that is long enough to be cut")
    for end in range(len(packed) - 2):
        with pytest.raises(InputError, match="cut short"):
            lz.decompress(packed[:end])


@pytest.mark.parametrize(
    ("zipped", "data"),
    [
        ("{ce:[[,{v:5},]]}", {"cells": [[{}, {"value": 5}, {}]]}),
        ("{l:[],r:t,x:f}", {"lines": [{}], "rounded": True, "x": False}),
        ("{c:#0,c1:#F,c2:12e456}", {"color": "#000000", "borderColor": "#FFFFFF", "backgroundColor": "#12e456"}),
        ("{te:'it\\'s [,] a:t','stroke-width':2}", {"text": "it's [,] a:t", "stroke-width": 2}),
        ('{te:"it\'s",d2:"M0 0",x:["abcdef"]}', {"text": "it's", "d": "M0 0", "x": ["#abcdef"]}),
    ],
)
def test_zipped_json(zipped, data):
    assert unzip(zipped) == data


def test_zipped_json_with_an_open_string_is_refused():
    with pytest.raises(json.JSONDecodeError):
        unzip("{te:'never ends}")


@pytest.mark.parametrize(
    ("spelled", "colour"),
    [
        ("oklch(62.8% 0.2577 29.23)", "#ff0000"),
        ("oklab(1 0 0 / 50%)", "#ffffff80"),
        ("color-mix(in srgb, red, blue)", "#808080"),
        ("#ABC", "#aabbcc"),
        ("#0003", "#00000033"),
        ("#112233FF", "#112233"),
        (" RebeccaPurple ", "#663399"),
        ("aliceblue", "#f0f8ff"),
        ("rgba(255, 0, 0, 0.5)", "#ff000080"),
        ("rgb(100% 0% 0% / 20%)", "#ff000033"),
        ("hsl(120, 100%, 25%)", "#008000"),
        ("transparent", None),
        ("#12345600", None),
        ("rgb(nan,0,0)", "default"),
        ('red"/><script>', "default"),
        (7, "default"),
    ],
)
def test_colours(spelled, colour):
    assert parse_colour(spelled, "default") == colour


def test_a_faded_colour_on_white():
    assert on_white("#ff000080") == "#ff7f7f"


def test_paths_with_relative_and_repeated_commands():
    assert flatten("m1 1 2 0v2h-2z m5,5L9 9") == [[1 + 1j, 3 + 1j, 3 + 3j, 1 + 3j, 1 + 1j], [6 + 6j, 9 + 9j]]


@pytest.mark.parametrize(("flags", "side"), [("0 1", -1), ("00", 1)])
def test_an_arc_keeps_to_its_circle_and_its_side(flags, side):
    (points,) = flatten(f"M-10 0A10 10 0 {flags} 10 0")
    assert all(abs(abs(point) - 10) < 1e-6 and point.imag * side >= 0 for point in points)
    assert len(points) > 8


def test_a_large_arc_goes_the_long_way_round():
    (points,) = flatten("M10 0A10 10 0 1 1 0 -10")
    assert min(point.real for point in points) == pytest.approx(-10)


def test_transforms_apply_from_the_right():
    assert transform("translate(10) rotate(90) scale(2)")(1) == pytest.approx(10 + 2j)
    assert transform("skewX(3)") is None
