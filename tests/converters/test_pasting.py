"""Links and files as people paste and save them."""

import codecs
import html
import json
import random
import re
import string
from dataclasses import replace
from functools import cache
from urllib.parse import quote, unquote

import pytest

from cluegraph.errors import InputError
from converters import links, render
from converters.intake.files import decode_bytes, read_text
from converters.intake.pages import page_rules
from tests.converters.samples import RICH_SCL, link, read, scl
from tests.gridproof.support import small


@cache
def awkward(target):
    """A link that has every character which gets mangled, `//` included."""
    document = replace(read(RICH_SCL), native=None)
    for seed in range(150):
        title = "\uffff" + str(random.Random(seed).getrandbits(seed + 1))
        url = unquote(
            links.encode(replace(document, title=title, success=title[1:] * 9 + string.printable[:62]), target).text
        )
        if "+" in url[60:] and url[60:].count("//") == 1 and "//" in url[60 : -400 if target == "penpa" else -100]:
            return url
    pytest.fail("No title gave an awkward link.")


def wrap(text, width, gap="\n"):
    return gap.join(text[start : start + width] for start in range(0, len(text), width))


MANGLINGS = {
    "chat": lambda url: f"Try this (100% new): {url} - tell me what you think!",
    "angle brackets": lambda url: f"<{url}>",
    "full stop": lambda url: url.rstrip("=") + ".",
    "markdown": lambda url: f"See [{url[:70]}...]({url}).",
    "html": lambda url: f'<p><a href="{html.escape(url)}">{html.escape(url)}</a></p>',
    "json": lambda url: '{"link": "' + url.replace("/", "\\/") + '"}',
    "wrapped": lambda url: wrap(url, 23, "\r\n"),
    "wrapped in the prefix": lambda url: wrap(url[:60], 8) + url[60:],
    "quoted mail": lambda url: "> " + wrap(url, 70, "\n> ") + "\n\nThanks",
    "wrapped and joined": lambda url: wrap(url, 80, " "),
    "no scheme": lambda url: url.removeprefix("https://"),
    "spaces": lambda url: url.replace("+", " "),
    "spaces and wrapped": lambda url: wrap(url.replace("+", " "), 60),
    "slashes": lambda url: re.sub("/+", "/", url),
    "percent": lambda url: quote(url, safe=""),
    "percent twice": lambda url: quote(quote(url, safe=""), safe=""),
    "percent and wrapped": lambda url: wrap(quote(url, safe=":/#&=?"), 64),
    "tracking": lambda url: url.replace("#", "?fbclid=a_b#") + ("&" if "=" in url[:60] else "?") + "utm_source=x",
    "url-safe": lambda url: url[:52] + url[52:].replace("+", "-").replace("/", "_"),
    "zero width": lambda url: "\ufeff" + wrap(url, 40, "\u200b"),
}
APPS = pytest.mark.parametrize("target", ["sudokupad", "fpuzzles", "penpa"])


@APPS
@pytest.mark.parametrize("name", MANGLINGS)
def test_a_mangled_link_reads_as_the_clean_one(target, name):
    assert links.decode(MANGLINGS[name](awkward(target))) == links.decode(awkward(target))


@APPS
@pytest.mark.parametrize("share", [0.2, 0.5, 0.7])
def test_a_link_that_was_cut_short_is_called_so(target, share):
    with pytest.raises(InputError, match="cut short"):
        links.decode(awkward(target)[: int(len(awkward(target)) * share)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve", "quotes"),
        (" \n", "empty"),
        ("https://example.com/?p=12", "not a Penpa"),
        ("https://sudokupad.app/abc123", "looked up"),
        ("https://sudokupad.app/scl", "cut short"),
        ('{"cells": [[', "cut short"),
        ('{"cells":\n[[}', "line 2"),
        ('{"name": 1}', "not a puzzle"),
        (link('{"name": 1}'), "not a puzzle"),
        ("A puzzle\nPlay on Penpa\nRules:\nNone.", "no puzzle link"),
    ],
)
def test_what_is_no_puzzle_gets_its_reason(text, message):
    with pytest.raises(InputError, match=message):
        links.decode(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_file_encodings(encoding, tmp_path):
    (tmp_path / "rules").write_bytes("“Café” rules\r\n\r\nnext\r".encode(encoding))
    assert read_text(tmp_path / "rules") == "“Café” rules\n\nnext\n"


@pytest.mark.parametrize("form", ["// saved today\n{}", "```json\n{}\n```", "\ufeff\n\n{}\n"])
def test_json_as_it_is_pasted(form):
    assert links.decode(form.format(json.dumps(RICH_SCL))) == read(RICH_SCL)


def test_files_that_cannot_be_used(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(InputError, match="Cannot read"):
            read_text(path)
    with pytest.raises(InputError, match="not text"):
        decode_bytes(render.png(read(RICH_SCL)))
    with pytest.raises(InputError, match="too large"):
        decode_bytes(codecs.BOM_UTF8 + b"12345", limit=6)


FIRST, SECOND = link(scl(metadata={"title": "One"})), link(scl(metadata={"title": "Two", "rules": "Its own."}))
PAGE = f"""<html><script>var a = "Rules: none";</script><body><div class="rp_html"><div>Hello.</div>
<p><a href="{FIRST}">Open it</a></p><p><b>Rules:</b> Fill the
grid.</p><ul><li>A &lt; B.</li></ul><p>Example: 1-2-3 is fine.</p><p>Boxes count.</p><p>Example:</p>
<a href="{SECOND}">Open the example</a></div><div>A comment with {link(scl())} in it.</div></body></html>"""


def test_a_page_gives_its_first_link_and_its_rules():
    document = links.load(PAGE, offline=True)
    assert (document.title, document.rules) == ("One", "Fill the grid.\nA < B.\nExample: 1-2-3 is fine.\nBoxes count.")


def test_pick_chooses_a_link_which_keeps_its_own_rules():
    assert links.load(PAGE, offline=True, pick=2).rules == "Its own."
    for text, pick in ((PAGE, 3), (FIRST, 2), (PAGE, 0)):
        with pytest.raises(InputError, match=r"no link number|from 1"):
            links.load(text, offline=True, pick=pick)


def test_rules_of_a_page_saved_as_text():
    assert page_rules("Hi.\n\nRules :\n\n- One.\nPlay on Penpa\n- Two.\nSolution code: row 1") == "- One.\n- Two."
    assert page_rules("No heading here.") == ""


def test_a_broken_first_link_is_not_passed_over():
    with pytest.raises(InputError, match="cut short"):
        links.decode(f"<{awkward('sudokupad')[:200]}> or <{SECOND}>")


def test_a_short_link_on_the_line_before_a_long_one_comes_first():
    with pytest.raises(InputError, match="abc has to be looked up"):
        links.decode(f"sudokupad.app/abc\n{FIRST}")


def test_a_pack():
    pack = link({"puzzles": [{"puzzle": url.rpartition("app/")[2]} for url in (FIRST, SECOND)]}, "sudokupad.app/pack")
    titles = (links.load(pack, pick=1), links.decode(pack + "#puzzle1"), links.load(pack, offline=True, pick=2))
    assert [document.title for document in titles] == ["One", "Two", "Two"]


def test_links_to_different_puzzles_are_listed():
    earlier = link(scl(cells=[[{"value": 1}, {}, {}, {}], *scl()["cells"][1:]], metadata={"title": "Earlier"}))
    with pytest.raises(InputError, match=r'1: "Earlier".*2: "One".*--pick.*--batch'):
        links.decode(f"After {earlier} comes {FIRST}")


def test_links_to_one_puzzle_in_two_apps_are_fine():
    both = (links.encode(small(), app).text for app in ("penpa", "sudokupad"))
    assert links.decode(" or ".join(both)).format == "penpa"


def setters_page(html):
    marked = f"<!-- HTML-Code des Raetsels: Anfang -->{html}<!-- HTML-Code des Raetsels: Ende -->"
    return f'<html><body><div class="rp_html">{marked}</div><p>A reader writes in.</p></body></html>'


@pytest.mark.parametrize(
    ("html", "rules"),
    [
        (f'<a href="{FIRST}">Play</a><p>One.</p></div></div><p>Two.', "One.\nTwo."),
        (f'<p>One.</p><!-- <p>Two.</p><a href="{link(RICH_SCL)}">Old</a> --><a href="{FIRST}">Play</a>', "One."),
        (f'<p>Anti-king rules apply. <a href="{FIRST}">Penpa</a></p>', "Anti-king rules apply."),
        (f'<p>One.</p><p>Solve it here: <a href="{FIRST}">link</a> (with answer check)</p>', "One."),
    ],
)
def test_the_setters_part_of_a_page(html, rules):
    assert links.decode(setters_page(html)).rules == rules
