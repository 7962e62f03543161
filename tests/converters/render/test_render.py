import struct
import zlib
from xml.etree import ElementTree

import pytest

from cluegraph.answer import Answer
from cluegraph.document import Document
from cluegraph.drawing import WHITE, Cage, Fill, Line, Shape, Symbol, Text
from converters.render import png, svg

RED, BLUE = "#ff0000", "#0000ff"


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture).iter("{http://www.w3.org/2000/svg}text")]


def view_box(picture):
    return [float(part) for part in ElementTree.fromstring(picture).get("viewBox").split()]


class Pixels:
    """The colours of a rendered PNG, by position in cells."""

    def __init__(self, document, answer=None):
        data = png(document, answer)
        self.left, self.top, cells, _ = view_box(svg(document, answer))
        width, height = struct.unpack(">II", data[16:24])
        self.scale, packed, at = width / cells, b"", 8
        while at < len(data):
            length, kind = struct.unpack(">I4s", data[at : at + 8])
            packed += data[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
            at += length + 12
        raw, size = zlib.decompress(packed), 4 * width + 1
        self.rows = [bytearray(size + 3)]
        for y in range(height):
            self.rows.append(self.unfiltered(raw[y * size], bytearray(4) + raw[y * size + 1 : (y + 1) * size]))

    def unfiltered(self, kind, row):
        above = self.rows[-1]
        for x in range(4, len(row)) if kind else ():
            a, b, c = row[x - 4], above[x], above[x - 4]
            guess = min((a, b, c), key=lambda v: abs(a + b - c - v)) if kind == 4 else (a, b, (a + b) // 2)[kind - 1]
            row[x] = (row[x] + guess) % 256
        return row

    def __getitem__(self, at):
        y, x = int((at[0] - self.top) * self.scale), int((at[1] - self.left) * self.scale)
        return "#" + self.rows[y + 1][4 * x + 4 : 4 * x + 7].hex()


def test_user_units_are_cells_and_the_page_reaches_outside_clues():
    assert view_box(svg(Document(2, 3))) == pytest.approx([-0.2, -0.2, 3.4, 2.4])
    left, top, _, _ = view_box(svg(Document(2, 3, marks=(Text((-1.5, 0.5), "9"),))))
    assert (left, top) == pytest.approx((-0.2, -1.95))


def test_text_from_a_link_stays_text():
    nasty = '</text><script>x</script>&"\x1b[0m'
    document = Document(1, 1, title=nasty, givens={(0, 0): nasty}, marks=(Cage(((0, 0),), nasty), Text((0, 0), nasty)))
    assert texts(svg(document)) == [nasty.replace("\x1b", "")] * 3
    assert "script>" not in svg(Document(1, 1, marks=(Fill((0, 0), '"/><script>'),)))


def test_the_solution_is_drawn_only_when_given():
    document, answer = Document(1, 2, givens={(0, 0): "1"}), Answer(digits={(0, 0): (1,), (0, 1): (2,)})
    assert (texts(svg(document)), sorted(texts(svg(document, answer)))) == (["1"], ["1", "2"])


def test_a_symbol_that_is_not_known_is_marked():
    assert texts(svg(Document(1, 1, marks=(Symbol((0.5, 0.5), "no such"),)))) == ["?"]


def test_fills_lie_under_lines_and_those_under_the_grid_and_overlays():
    marks = (
        Line(((0.5, 0.5), (0.5, 1.5)), RED, 0.3),
        Fill((0, 0), BLUE),
        Shape((0.5, 0), 0.3, 0.3, True, RED, over=True),
    )
    pixels = Pixels(Document(1, 2, marks=marks, regions=(((0, 0),), ((0, 1),))))
    assert [pixels[at] for at in ((0.2, 0.5), (0.5, 0.7), (0.5, 1), (0.5, 0))] == [BLUE, RED, "#000000", RED]


def test_holes_and_erased_sides_have_no_lines():
    eraser = Line(((0, 0), (0, 1)), WHITE, 0.1, over=True)
    pixels = Pixels(Document(1, 3, holes=frozenset({(0, 1)}), marks=(eraser,)))
    assert [pixels[0, c] for c in (0.5, 1.5, 2.5)] == [WHITE, WHITE, "#000000"]


def test_the_png_is_lettered_without_the_machines_fonts():
    pixels = Pixels(Document(1, 1, givens={(0, 0): "8"}))
    assert "#000000" in {pixels[0.3 + n / 100, 0.5] for n in range(40)}
