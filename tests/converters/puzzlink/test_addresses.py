"""Addresses as people paste them, and those that are refused."""

import contextlib
import random
import subprocess
import sys
from dataclasses import replace
from urllib.parse import quote

import pytest

from cluegraph.errors import InputError
from converters import links
from converters.puzzlink.genres import GENRES

QUERY = "nurikabe/3/3/2m."
ADDRESS = f"https://puzz.link/p?{QUERY}"


@pytest.mark.parametrize(
    "text",
    [
        f"http://pzv.jp/p.html?{QUERY}",
        f"https://pzprxs.vercel.app/p?type=player&{QUERY}/",
        f"puzz.link/p?{QUERY}&fbclid=x",
        ADDRESS.replace("nurikabe", "nurikabe_edit"),
        ADDRESS.replace("nurikabe", "nurikabe_play"),
        f"Try {ADDRESS}. It is easy.",
        f"{ADDRESS}\nthanks",
        f"**[{ADDRESS[:-2]}...]({ADDRESS})**",
        f'<p><a href="{ADDRESS}">Play</a></p>',
        f"https://example.com/out?to={quote(ADDRESS, safe='')}",
        f"> {ADDRESS[:25]}\n> {ADDRESS[25:-2]}\n> {ADDRESS[-2:]}\nthanks",
    ],
)
def test_pasted(text):
    document = links.decode(text)
    assert document == links.decode(ADDRESS)
    assert (document.format, document.givens) == ("puzzlink", {(0, 0): "2", (2, 2): "?"})


def test_digits_in_an_address_are_no_sudoku():
    assert "Hitori" in links.decode(f"puzz.link/p?hitori/9/9/{'123456789' * 9}").rules


def test_several():
    text = f"{ADDRESS} and https://puzz.link/p?shikaku/3/2/3j3"
    with pytest.raises(InputError, match=r"2 puzzles here .*puzz\.link"):
        links.decode(text)
    assert links.load(text, offline=True, pick=2).rows == 2


def test_a_page_adds_its_rules():
    document = links.decode(f"Rules:\nEvery clue is off by one.\n{ADDRESS}")
    assert document.rules == "Standard Nurikabe rules apply.\nEvery clue is off by one."


def test_a_twin_counts_once_unless_the_address_is_a_variant():
    twin = links.encode(replace(links.decode(ADDRESS), rules=""), "penpa").text
    assert links.decode(f"<{twin}> or {ADDRESS}").rules == "Standard Nurikabe rules apply."
    with pytest.raises(InputError, match="2 puzzles"):
        links.decode(f"<{twin}> or {ADDRESS.replace('/3/3', '/v:/3/3')}")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("icebarn/3/3/0", 'genre "icebarn" is not'),
        ("pzprv3/nurikabe/1/1/.", "saved file"),
        ("nurikabe", "stops before its puzzle"),
        ("nurikabe/3/3/2m.4", "damaged"),
        ("nurikabe/3/3/z", "damaged"),
        ("nurikabe/3/3/2Xm", "damaged"),
        ("nurikabe/3/x/o", "damaged"),
        ("haisu/2/1/11910h", "damaged"),
        ("nurikabe/3/3/2m\n1 more thing", "cut short"),
        ("nurikabe/0/3/o", "no cells"),
        ("nurikabe/999999/3/o", "more than 120 columns"),
        ("skyscrapers/120/120/" + "z" * 24, "more than 120 rows"),
        ("sudoku/5/5/zk", "no regular boxes"),
    ],
)
def test_refused(query, message):
    with pytest.raises(InputError, match=message):
        links.decode(f"https://puzz.link/p?{query}")


@pytest.mark.parametrize(
    "query",
    ["heyawake/v:/2/2/g8-102", "starbattle/2/2/1/o0", "kakuro/2/2/n4334", "battleship/2/2/jj/2/21o/22s"],
)
def test_every_cut_shows(query):
    for end in range(query.index("/") + 1, len(query)):
        with pytest.raises(InputError, match="cut short"):
            links.decode(f"https://puzz.link/p?{query[:end]}")


def test_garbage_raises_only_input_errors():
    chance = random.Random(1)
    for genre in GENRES:
        for _ in range(60):
            body = "".join(chance.choices("0011223479abcfgghijz.-+/_@A", k=chance.randrange(9)))
            size = f"{chance.randint(1, 2)}/{chance.randint(1, 2)}"
            with contextlib.suppress(InputError):
                links.decode(f"https://puzz.link/p?{genre.names.split()[0]}/{size}/{body}")


def test_other_input_does_not_import_the_package():
    code = (
        "import sys, converters.links as l; l.decode('1' + '.' * 80); assert 'converters.puzzlink' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
