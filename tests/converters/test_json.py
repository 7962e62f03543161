"""The JSON document format."""

import json
import re

import pytest

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer, Typed
from cluegraph.drawing import Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.errors import InputError
from converters import links
from tests import ROOT
from tests.converters.samples import RICH_FPUZZLES, RICH_MAKER, RICH_SCL, random_document, read

VERSION_1 = {
    "gridproof_document": 1, "rows": 2, "cols": 3, "format": "penpa", "holes": [[0, 2]], "givens": [[[0, 0], "1"]],
    "regions": [[[0, 0], [0, 1]]], "digits": [0, 4], "title": "T", "author": "A", "rules": "R", "success": "S",
    "tags": ["t"], "fog": [], "unseen": ["u"], "native": {"k": 1}, "grid_lines": "dashed", "grid_dots": True,
    "frame": False,
    "marks": [
        {"type": "line", "points": [[0, 0], [1, 1]], "colour": None, "width": 0.1, "fill": "#ff0000", "head": 0.2,
         "dashed": True, "over": True},
        {"type": "shape", "at": [1, 1], "width": 0.5, "height": 0.6, "rounded": True, "fill": "#ffffff",
         "border": "#000000", "border_width": 0.1, "angle": 45, "over": True},
        {"type": "text", "at": [1, 2], "text": "x", "size": 0.3, "colour": "#0000ff", "angle": 90, "anchor": "end"},
        {"type": "cage", "cells": [[1, 0]], "label": "3", "colour": "#00ff00", "dashed": False, "hidden": True,
         "unique": True},
        {"type": "fill", "cell": [1, 1], "colour": "#00000080"},
        {"type": "symbol", "at": [0.5, 0.5], "name": "arrow_cross", "value": [1, 0], "colour": "#ff0000",
         "over": False},
    ],
    "typed": [
        {"kind": "xsum", "cells": [[0, 0]], "value": 3, "values": [1], "groups": [[[0, 1]]], "sets": [[1, 2]],
         "outside": [-1, 0], "label": "3", "marks": [{"type": "fill", "cell": [0, 0], "colour": "#111111"}]}
    ],
    "stored": {
        "answer": {
            "digits": [[[0, 0], [1]], [[0, 1], []]], "shaded": [[1, 1]], "marks": [[1, 0]], "mark_name": "star",
            "loop": [[[0, 0], [0, 1]]], "directed": True, "edges": [[[2, 2], [2, 3]]], "regions": [[[0, 0]]],
            "tiles": [[[1, 1]]], "labels": [[[1, 1], "3\\4"]],
        },
        "letters": [[[1, 2], "a"]],
        "faults": ["F"],
    },
}  # fmt: skip


def test_version_1_is_pinned():
    answer = Answer(
        {(0, 0): (1,), (0, 1): ()}, ((1, 1),), ((1, 0),), "star", (((0, 0), (0, 1)),), True, (((2, 2), (2, 3)),),
        (((0, 0),),), (((1, 1),),), {(1, 1): "3\\4"},
    )  # fmt: skip
    marks = (
        Line(((0, 0), (1, 1)), None, 0.1, "#ff0000", 0.2, True, True),
        Shape((1, 1), 0.5, 0.6, True, "#ffffff", "#000000", 0.1, 45, True),
        Text((1, 2), "x", 0.3, "#0000ff", 90, "end"),
        Cage(((1, 0),), "3", "#00ff00", False, True, True),
        Fill((1, 1), "#00000080"),
        Symbol((0.5, 0.5), "arrow_cross", (1, 0), "#ff0000", False),
    )
    typed = Typed("xsum", ((0, 0),), 3, (1,), (((0, 1),),), ((1, 2),), (-1, 0), "3", (Fill((0, 0), "#111111"),))
    document = Document(
        2, 3, "penpa", frozenset({(0, 2)}), {(0, 0): "1"}, (((0, 0), (0, 1)),), marks, (typed,), (0, 4),
        "dashed", True, False, "T", "A", "R", "S", ("t",), (), ("u",),
        StoredAnswer(answer, {(1, 2): "a"}, ("F",)), {"k": 1},
    )  # fmt: skip
    assert read(VERSION_1) == document
    assert json.loads(links.encode(document, "json").text) == VERSION_1


@pytest.mark.parametrize("source", [*range(10), RICH_SCL, RICH_FPUZZLES, RICH_MAKER])
def test_round_trip(source):
    document = random_document(source) if isinstance(source, int) else read(source)
    back = links.decode(links.encode(document, "json").text)
    assert (back, back.native) == (document, document.native)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"gridproof_document": 2}, "version 2"),
        ({"rows": "2"}, "rows should be a whole number"),
        ({"givens": [[[5, 0], "1"]]}, r"givens\[0\] should be a cell"),
        ({"marks": [{"type": "text", "at": [0, 0]}]}, r"marks\[0\].text should be present"),
        ({"marks": [{"type": "fill", "cell": [0, 0], "colour": '"><b'}]}, "colour"),
        ({"typed": [{"kind": "ratio", "cells": [[0, 0]]}]}, "two cells"),
        ({"typed": [{"kind": "negative sum", "groups": [[[0, 0]]]}]}, "pairs of cells"),
    ],
)
def test_a_fault_is_located(change, message):
    with pytest.raises(InputError, match=message):
        read(VERSION_1 | change)


def test_the_manuals_example_is_valid():
    page = (ROOT / "docs" / "json-format.md").read_text("utf-8")
    assert links.decode(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1]).rows == 4
