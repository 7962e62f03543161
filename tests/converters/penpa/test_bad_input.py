import copy
import random

import pytest

from cluegraph.errors import InputError
from converters import limits, render
from converters.penpa import decode, encode
from tests.converters.penpa.links import LAYER, Board, packed

B = Board()
QUESTION = {
    "surface": {B.cell(0, 0): 1, B.cell(3, 0): [2, 5]},
    "number": {B.cell(1, 1): ["2_0", 6, "2"], B.cell(2, 2): ["12", 1, "4"], B.cell(3, 3): [[1, 0, 1], 1, "7"]},
    "numberS": {B.corner(0, 1, 0): ["9", 1, "U"]},
    "symbol": {B.cell(0, 2): [1, "circle_L", 2], B.cell(0, 3): [[1, 0, 0, 1], "arrow_cross", 1]},
    "line": {f"{B.cell(1, 0)},{B.cell(1, 2)}": 30, B.right_edge(0, 0): 98},
    "cage": {f"{B.corner(0, 1, 0)},{B.corner(0, 1, 1)}": 10},
    "killercages": [[B.cell(0, 1)]],
    "arrows": [[B.cell(2, 0), B.cell(3, 1)]],
    "polygon": [[B.vertex(0, 0), B.vertex(0, 1), B.vertex(1, 1)]],
}
LINK = B.link(QUESTION, title="A title")


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (B.link(kind="hex"), "hexagonal"),
        (B.link(kind="penrose_P3"), "Penrose"),
        (B.link(view="30,1,1"), "tilted"),
        (LINK[: len(LINK) * 2 // 3], "cut short"),
        (LINK.partition("&")[0], "quotes"),
        ("#m=solve&p=https://example.org/other", "another link"),
        ("#m=solve&p=" + packed("square,4"), "damaged"),
        ("#m=solve&p=////", "damaged"),
        (Board(4, limits.MAX_SIDE + 1).link(), "columns"),
        (B.link(more={3: "[" * 5000 + "]" * 5000}), "nesting"),
        ("#m=solve&p=" + packed("0" * (limits.MAX_INFLATED + 1)), "too large"),
        (B.link({"thermo": [[18] * (limits.MAX_POINTS + 1)]}), "too large"),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_refusals_give_their_reason(link, reason):
    with pytest.raises(InputError, match=reason):
        decode(link)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda link: link.replace("+", " "),
        lambda link: link.replace("+", "%2B"),
        lambda link: link.rstrip("=") + ").",
        lambda link: link.replace("#", "?"),
        lambda link: link.replace("#", "?utm_source=chat#"),
        lambda link: "#" + link.partition("#")[2].replace("+", "-").replace("/", "_"),
    ],
)
def test_spoiled_packing_reads_like_the_clean_link(spoil):
    assert "+" in LINK and decode(spoil(LINK)) == decode(LINK)


def mutated(data, rng):
    """The data with one part, at any depth, replaced by something that does not belong there."""
    junk = [None, True, -1, 0, 98, 10**12, 1.5, "", "x", "1,2", [], [[]], [None, None, None], {}, {"a": [1]}]
    if not isinstance(data, dict | list) or not data or rng.random() < 0.15:
        return rng.choice(junk)
    data = copy.copy(data)
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data, dict) and rng.random() < 0.15:
        data[str(rng.choice(junk))] = data.pop(key)
    else:
        data[key] = mutated(data[key], rng)
    return data


def test_data_of_any_shape_is_read_or_refused_and_what_is_read_can_be_written():
    rng, read = random.Random(5), 0
    lines = {3: LAYER | QUESTION, 4: LAYER | QUESTION, 7: {"sol_number": True}, 11: {"grid": ["1", "2", "1"]}}
    lines |= {13: "1", 14: {"arrows": ["red"], "surface": {"18": "#123"}}, 17: ["tapa"]}
    answer = [["18"], ["18,19,1"], ["73,74,1"], [], ["19,3"], ["20,1E"]]
    for _ in range(250):
        mode, view = rng.choice(["edit", "solve"]), rng.choice(["0,1,1", "90,-1,1"])
        line = rng.choice([3, 3, 3, *lines])
        link = B.link(mode=mode, view=view, more=lines | {line: mutated(lines[line], rng)}, answer=mutated(answer, rng))
        try:
            document = decode(link)
        except InputError:
            continue
        read += 1
        assert decode(encode(document, edit=rng.random() < 0.5).text).marks == document.marks
        assert render.svg(document).endswith("</svg>\n")
    assert read > 150
