import json
import random
from dataclasses import replace

import pytest

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer, Typed
from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import KING, around, centre, rectangle
from converters.looks import with_marks
from converters.penpa import decode, encode
from converters.penpa.packing import lengthen
from converters.shown import already_drawn
from tests.converters.penpa.links import Board, parameter

B = Board()
GREEN, PINK = "#67f067", "#f067f0"


def through(*marks, **fields):
    """The document that comes back, its question layer, and the losses."""
    result = encode(Document(4, 4, marks=marks, **fields))
    return decode(result.text), json.loads(lengthen(parameter(result.text, "p")).split("\n")[3]), result.losses


def path(*cells):
    return tuple(map(centre, cells))


def routes(document):
    return sorted(min(mark.points, mark.points[::-1]) for mark in document.marks if isinstance(mark, Line))


def test_thermometers_arrows_and_cages_are_the_apps_own():
    typed = [
        Typed("thermo", ((0, 0), (0, 1), (1, 2))),
        Typed("arrow", ((3, 0),), groups=(((3, 0), (2, 0)), ((3, 0), (2, 1), (2, 2)))),
        Typed("killer", ((3, 2), (3, 3)), 7),
    ]
    _, layer, losses = through(typed=tuple(map(with_marks, typed)))
    assert (layer["thermo"], layer["killercages"]) == ([[18, 19, 28]], [[44, 45]])
    assert (layer["arrows"], layer["symbol"], len(layer["cage"]), losses) == ([[42, 34], [42, 35, 36]], {}, 8, ())


def test_a_pill_keeps_its_cells_and_its_shaft():
    document, _, _ = through(typed=(with_marks(Typed("arrow", ((0, 0), (0, 1)), groups=(((0, 1), (1, 2)),))),))
    shaft, pill = document.marks
    assert (shaft.points, pill.at, round(pill.width)) == (path((0, 1), (1, 2)), (0.5, 1), 2)


def test_a_quadruple_keeps_a_repeated_digit():
    _, layer, losses = through(typed=(with_marks(Typed("quadruple", rectangle(2, 2), values=(2, 2, 4))),))
    assert (layer["number"], layer["symbol"], losses) == ({str(B.vertex(1, 1)): ["224", 6, "4"]}, {}, ())


def test_a_little_killer_gets_a_margin_and_an_arrow():
    document, _, _ = through(typed=(with_marks(Typed("littlekiller", ((0, 1), (1, 2)), 9, outside=(-1, 0))),))
    assert (document.rows, document.holes, document.givens) == (5, set(rectangle(1, 4)), {(0, 0): "9"})
    assert document.marks == (Symbol((0.5, 0.5), "arrow_eight", (0, 0, 0, 0, 0, 1, 0, 0)),)


def test_regions_become_thick_edges():
    regions = (rectangle(2, 4), rectangle(2, 4, 2))
    document, layer, _ = through(regions=regions)
    assert list(layer["lineE"].values()) == [2] * 4
    assert already_drawn(document).edges == already_drawn(Document(4, 4, regions=regions)).edges


def test_regions_that_only_repeat_the_rows_are_not_drawn():
    rows = tuple(rectangle(1, 4, r) for r in range(4))
    assert through(regions=rows)[0].marks == tuple(Cage(row, hidden=True, unique=True) for row in rows)


def test_text_over_a_cell_does_not_turn_into_a_given():
    document, _, _ = through(Text((1.5, 1.5), "5", 0.7))
    assert document.givens == {} and [mark.text for mark in document.marks] == ["5"]


def test_lines_of_one_colour_that_touch_or_cross_stay_apart():
    paths = [path((1, 0), (1, 1), (1, 2)), path((0, 1), (1, 1), (2, 1)), path((1, 2), (2, 3))]
    document, _, _ = through(*(Line(points, GREEN, 0.15) for points in paths))
    assert routes(document) == sorted(paths) and {mark.colour for mark in document.marks} == {GREEN}


def test_lines_that_share_a_step_both_show():
    below, above = Line(path((0, 0), (0, 1), (0, 2)), GREEN, 0.15), Line(path((0, 1), (0, 2), (1, 2)), PINK, 0.15)
    (first, second), losses = through(below, above)[0].marks, through(below, above)[2]
    assert (first.points, second.points, losses) == (below.points, above.points, ())
    assert first.width > second.width


def test_a_line_cut_short_at_circles_runs_to_their_centres():
    circles = [Shape(at, 0.8, 0.8, True, WHITE, "#aaaaaa", over=True) for at in path((0, 0), (0, 3))]
    document, _, _ = through(Line(((0.5, 0.9), (0.5, 1.5), (0.5, 3.1)), "#aaaaaa", 0.05), *circles)
    assert routes(document) == [path(*rectangle(1, 4))]


def test_a_shape_keeps_both_of_its_colours():
    (shape,) = through(Shape((0.5, 0.5), 0.58, 0.58, False, "#e7e6ff", "#0000ff", angle=45, over=True))[0].marks
    assert (shape.fill, shape.border, shape.angle) == ("#e7e6ff", "#0000ff", 45)


def test_an_arrow_drawn_as_a_small_polygon_keeps_its_direction():
    half = [(0.03, -0.3), (0.03, 0.1), (0.12, 0.1)]
    corners = [(1.5 + c, 1.5 + r) for r, c in (*half, (0, 0.3), *((-r, c) for r, c in reversed(half)))]
    assert through(Line((*corners, corners[0]), fill=BLACK))[0].marks == (Symbol((1.5, 1.5), "arrow_S", 7),)


def test_a_dotted_line_does_not_crowd_out_a_dot():
    specks = [Shape((0.5 + n / 30, 1), 0.08, 0.08, True, "#999999") for n in range(4)]
    document, _, _ = through(*specks, Shape((0.5, 1), 0.3, 0.3, True, BLACK, over=True))
    assert sorted(shape.width for shape in document.marks) == [0.1, 0.26]


def test_a_ring_character_round_an_outside_clue_becomes_a_circle():
    document, _, _ = through(Text((-0.5, 0.5), "◯", 0.66), Text((-0.5, 0.5), "11", 0.4))
    circle, number = document.marks
    assert (circle.rounded, circle.at, number.text) == (True, number.at, "11")


def test_white_lines_erase_the_grid():
    assert through(Line(((1, 0), (1, 2)), WHITE, 0.05, over=True))[1]["deletelineE"] == {"81,82": 1, "82,83": 1}


def test_stated_lines_that_meet_end_to_end_differ_by_a_tint():
    typed = [with_marks(Typed("renban", cells)) for cells in (((0, 0), (0, 1)), ((0, 1), (0, 2)), ((3, 0), (3, 1)))]
    colours = {line.points[0]: line.colour for line in through(typed=tuple(typed))[0].marks}
    assert colours == {(0.5, 0.5): PINK, (0.5, 1.5): "#f067f1", (3.5, 0.5): PINK}


@pytest.mark.parametrize("cols", [1, 2])
def test_a_cage_that_is_only_a_line_becomes_a_cage(cols):
    ring = ((0.1, 0.1), (0.1, cols - 0.1), (0.9, cols - 0.1), (0.9, 0.1), (0.1, 0.1))
    assert through(Line(ring, BLACK, 0.02, dashed=True))[0].marks == (Cage(rectangle(1, cols)),)


@pytest.mark.parametrize("unique", [None, True])
def test_a_hidden_cage_stays_hidden(unique):
    cage = Cage(((0, 0), (1, 1)), hidden=True, unique=unique)
    document, layer, _ = through(cage)
    assert (document.marks, layer["cage"]) == ((cage,), {})


@pytest.mark.parametrize(
    ("marks", "fields", "loss"),
    [
        (
            [Shape((0.5, 0.5), size, size, True, BLACK) for size in (0.8, 0.5, 0.2)],
            {},
            "no room on one spot for 1 shape",
        ),
        ([Line(((0.5, 0.5), (0.52, 0.55)))], {}, "1 small stroke"),
        ([Text((0.5, 0.5), "a", colour="#ff8800")], {}, "colour of 1 text"),
        ([Text((500, 0.5), "a")], {}, "far outside"),
        ([Shape((2, 2), 3, 3, True, None, BLACK)], {}, "look of 1 shape"),
        ([], {"fog": ((0, 0),)}, "fog"),
        ([], {"unseen": ("a background image",)}, "a background image"),
        ([], {"regions": (((0, 0), (3, 3)),)}, "in parts"),
    ],
)
def test_losses_are_listed(marks, fields, loss):
    assert any(loss in sentence for sentence in through(*marks, **fields)[2])


def test_markup_and_the_apps_own_escapes_stay_text():
    text = '<img src=x onerror=alert(1)> zN zZ null "line" a,b &amp; c=d %2D 😀'
    document = Document(2, 2, title=text, author=text, rules=f"{text}\n{text}", success=text, givens={(0, 0): "zN"})
    link = encode(document).text
    assert "<" not in parameter(link, "p")
    assert replace(decode(link), format="json") == document


NATIVE = B.link(
    {"symbol": {18: [1, "a_future_symbol", 2]}, "a_future_key": [1], "number": {19: ["3", 1, "1"]}},
    answer=[[], [], [], [], ["20,1"], []],
    view="90,1,1",
    rules="<b>Bold</b> words",
    more={7: {"sol_number": True}, 9: '"comp"', 19: "a future line"},
)


def test_a_link_to_the_same_format_loses_nothing():
    result = encode(decode(NATIVE + "&q=kept"))
    assert lengthen(parameter(result.text, "p")) == lengthen(parameter(NATIVE, "p"))
    assert (parameter(result.text, "a"), result.losses) == (parameter(NATIVE, "a"), ())
    assert result.text.endswith("&q=kept")


def test_changed_fields_win_over_the_original_link():
    stored = StoredAnswer(Answer(shaded=((0, 0),)))
    result = encode(replace(decode(NATIVE), title="New", rules="Other words", stored=stored))
    again = decode(result.text)
    assert (again.title, again.rules, again.stored) == ("New", "Other words", stored)
    assert "a_future_key" in parameter(result.text, "p")


@pytest.mark.parametrize("view", ["0,1,1", "90,1,1"])
def test_a_changed_drawing_is_written(view):
    document = decode(B.link({"surface": {18: 2}}, view=view))
    for changes in ({"marks": (*document.marks, Fill((1, 1), PINK))}, {"marks": ()}, {"givens": {(2, 2): "4"}}):
        assert decode(encode(replace(document, **changes)).text) == replace(document, **changes)


def test_a_broken_native_payload_is_redrawn():
    document = replace(decode(B.link({"surface": {18: 2}})), native={"lines": 3})
    assert decode(encode(document).text) == document


def walk(rng, cells, steps, length):
    found = [rng.choice(cells)]
    for _ in range(length):
        if options := [cell for cell in around(found[-1], steps) if cell in cells and cell not in found]:
            found.append(rng.choice(options))
    return found


def random_document(rng):
    rows, cols = rng.randint(3, 8), rng.randint(3, 8)
    cells = list(rectangle(rows, cols))
    colours = [f"#{rng.randrange(0xE00000):06x}" for _ in range(3)]
    marks = [Fill(cell, rng.choice(colours)) for cell in rng.sample(cells, 3)]
    marks += [Line(path(*walk(rng, cells, KING, 5)), colour, 0.4) for colour in colours[:2]]
    marks.append(Line(path(*walk(rng, cells, KING, 6)), colours[2], 0.132, over=True))
    marks.append(Line(path(*walk(rng, cells, KING, 3)), rng.choice(colours), 0.079, head=0.3))
    blob = {cell for _ in range(3) for cell in walk(rng, cells[cols:], ((0, 1), (1, 0), (0, -1)), 6)}
    marks.append(Cage(tuple(sorted(blob)), str(rng.randrange(50)), rng.choice([BLACK, *colours]), rng.random() < 0.5))
    for r, c in rng.sample(cells, 3):
        marks.append(
            Shape((r + 0.5, c + 1), 0.286, 0.286, True, rng.choice([WHITE, *colours]), BLACK, 0.026, over=True)
        )
        marks.append(Symbol((r + 0.5, c + 0.5), rng.choice(["star", "arrow_S", "tri"]), rng.randint(1, 4)))
        marks.append(Text((r + 0.75, c + 0.75), rng.choice(["z", "12", "é"]), 0.32))
    givens = {cell: str(rng.randrange(10)) for cell in rng.sample(cells, 3)}
    digits = {cell: (int(givens.get(cell, rng.randrange(10))),) for cell in cells}
    blank = [cell for cell in cells if all(getattr(mark, "cell", None) != cell for mark in marks)]
    answer = Answer(digits=digits, shaded=tuple(sorted(rng.sample(blank, 2))))
    lines = rng.choice(["solid", "dashed", "none"])
    return Document(
        rows, cols, "penpa", givens=givens, marks=tuple(marks), stored=StoredAnswer(answer), grid_lines=lines
    )


@pytest.mark.parametrize("seed", range(60))
def test_what_penpa_can_draw_comes_back_as_it_was(seed):
    def unordered(document):
        lines = (mark for mark in document.marks if isinstance(mark, Line))
        marks = {replace(m, points=m.points if m.head else min(m.points, m.points[::-1])) for m in lines}
        return marks | {mark for mark in document.marks if not isinstance(mark, Line)}, replace(document, marks=())

    document = random_document(random.Random(seed))
    result = encode(document, edit=seed % 2 == 1)
    assert result.losses == ()
    assert unordered(decode(result.text)) == unordered(document)


@pytest.mark.parametrize("seed", range(40))
def test_marks_of_any_size_and_place_are_written(seed):
    rng = random.Random(seed)

    def point():
        return (rng.choice([rng.uniform(-3, 7), rng.randrange(9) / 2, -15.4, 900]), rng.uniform(-1, 5))

    def size():
        return rng.choice([0, 0.05, 0.3, 0.8, 1, 1.8, 3, 40])

    def colour():
        return rng.choice([None, BLACK, WHITE, "#ff000080"])

    marks = [Fill((0, 0), GREEN)]
    for _ in range(12):
        points = tuple(point() for _ in range(rng.randrange(6)))
        marks.append(Line(points, colour(), size(), colour(), rng.choice([0, 0.3]), rng.random() < 0.2))
        marks.append(
            Shape(point(), size(), size(), rng.random() < 0.5, colour(), colour(), angle=rng.choice([0, 45, 70]))
        )
        marks.append(
            Text(point(), rng.choice(["", "1", "a\nb\nc", "several words here"]), size(), angle=rng.choice([0, 90]))
        )
    document, _, _ = through(*marks)
    assert len(document.marks) > 1 and len(document.holes) == document.rows * document.cols - 16


def test_a_small_arrow_drawn_in_one_stroke_keeps_its_head():
    points = ((1.5, 1.8), (1.5, 1.34), (1.43, 1.34), (1.5, 1.23), (1.57, 1.34), (1.5, 1.34))
    _, layer, losses = through(Line(points, BLACK, 0.06))
    assert [entry[:2] for entry in layer["symbol"].values()] == [[1, "arrow_S"]]
    assert not losses
