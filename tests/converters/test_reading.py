"""What SudokuPad, f-puzzles and SudokuMaker data is read as."""

from dataclasses import replace
from itertools import pairwise

import pytest

from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from cluegraph.errors import InputError
from converters import links
from tests.converters.samples import (
    RICH_FPUZZLES,
    RICH_MAKER,
    RICH_SCL,
    SOLUTION,
    blank,
    fpuzzles,
    link,
    maker,
    read,
    scl,
    stored,
)


def bare(document, kind):
    return [replace(typed, marks=()) for typed in document.typed if typed.kind == kind]


@pytest.mark.parametrize(
    ("data", "prefix"),
    [
        (RICH_SCL, "https://sudokupad.app/scl"),
        (RICH_SCL, "https://app.crackingthecryptic.com/sudoku/ctc"),
        (RICH_SCL, "https://beta.sudokupad.app/sudoku.html?puzzleid=scl"),
        (RICH_SCL, "scl"),
        (RICH_FPUZZLES, "https://sudokupad.app/fpuz"),
        (RICH_FPUZZLES, "sudokupad://puzzle/fpuzzles"),
        (RICH_FPUZZLES, "https://f-puzzles.com/?load="),
        (RICH_FPUZZLES, ""),
        (RICH_MAKER, "https://sudokumaker.app/?puzzle="),
    ],
)
def test_every_form_of_link_holds_its_json(data, prefix):
    assert links.decode(link(data, prefix)) == read(data)


def test_zipped_link_with_metadata_in_cages():
    document = links.decode(
        link("{ce:[[,{v:2}],[,]],ca:[{v:'rules: One.'},{v:'rules: A<B<br>Two.'},{v:'title: T: 2'}]}")
    )
    assert (document.givens, document.title, document.rules) == ({(0, 1): "2"}, "T: 2", "One.\nA<B\nTwo.")
    assert document.marks == ()


def test_the_metadata_object_overrides_cages():
    document = read(scl(cages=[{"value": "title: Old"}], metadata={"title": "New", "antiknight": True, "antiking": 0}))
    assert (document.title, document.typed) == ("New", (Typed("antiknight"),))


@pytest.mark.parametrize(
    ("spelled", "seen"),
    [("#FF0000", "#ff000080"), ("#FF0000ff", "#ff0000"), ("#CFCFCF", "#cfcfcf"), ("#cfcfcf", "#cfcfcf80")],
)
def test_cell_colours_are_faded_as_the_app_fades_them(spelled, seen):
    document = read(scl(underlays=[{"center": [0.5, 1], "width": 2, "height": 1, "backgroundColor": spelled}]))
    assert document.marks == (Fill((0, 0), seen), Fill((0, 1), seen))


def test_text_on_a_shape_is_a_mark_of_its_own():
    dot = {"center": [1, 0.5], "width": 0.5, "height": 0.5, "rounded": 1, "borderColor": "#000", "borderSize": 4}
    assert read(scl(overlays=[dot | {"text": 3, "fontSize": 12}])).marks == (
        Shape((1, 0.5), 0.5, 0.5, True, None, "#000000", 0.0625, over=True),
        Text((1, 0.5), "3", 0.25),
    )


def test_a_path_is_in_pixels_with_x_first():
    (line,) = read(scl(lines=[{"d": "M32 96H160", "color": "blue", "thickness": 16, "target": "overlay"}])).marks
    assert line == Line(((1.5, 0.5), (1.5, 2.5)), "#0000ff", 0.25, over=True)


def test_a_path_with_a_hole_is_one_polygon_that_leaves_the_hole_open():
    ring = {"d": "M64 64h64v64h-64zM0 0h192v192h-192z", "fill": "white", "fill-rule": "evenodd"}
    (polygon,) = read(scl(lines=[ring])).marks
    twice_the_area = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(polygon.points))
    assert abs(twice_the_area) == 2 * (9 - 1)


def test_invisible_things_are_dropped_and_an_image_is_named():
    document = read(
        scl(
            lines=[{"wayPoints": [[0, 0], [1, 1]], "color": "#0000"}, {"wayPoints": [[0, 0]], "color": "red"}],
            underlays=[{"center": [1, 1], "width": 1, "height": 1, "backgroundColor": "red", "opacity": 0}],
            metadata={"bgimage": "picture.png"},
        )
    )
    assert (document.marks, document.unseen) == ((), ("a background image",))


def test_cage_styles():
    cages = [{"cells": [[0, 0]], "value": 4, "style": "hidden"}, {"cells": [[1, 1]], "hidden": True, "unique": True}]
    label, hidden = read(scl(cages=cages)).marks
    assert (label.text, label.anchor, hidden) == ("4", "start", Cage(((1, 1),), hidden=True, unique=True))


@pytest.mark.parametrize(
    ("more", "fog"),
    [
        ({}, None),
        ({"foglight": []}, ()),
        ({"cages": [{"cells": [[1, 1]], "value": "Foglight"}]}, ((1, 1),)),
        ({"cages": [{"value": "foglight: r1c1r2c3"}]}, ((0, 0), (1, 2))),
    ],
)
def test_fog(more, fog):
    assert read(scl(**more)).fog == fog


def test_a_fog_light_written_as_a_text_is_not_a_cage():
    document = read(scl(cages=[{"cells": [[1, 2], [1, 1]]}], overlays=[{"center": [1.2, 1.1], "text": "FOGLIGHT"}]))
    assert (document.fog, document.marks) == (((1, 1), (1, 2)), ())


def test_answer_characters():
    answer = read(scl(metadata={"solution": "0.?a" + SOLUTION[4:]})).stored
    assert [answer.answer.digits.get((0, c)) for c in range(4)] == [(0,), (), None, None]
    assert (answer.letters, answer.faults) == ({(0, 3): "a"}, ())


@pytest.mark.parametrize(
    ("solution", "fault"), [("1A" + SOLUTION[2:], "capital"), (SOLUTION[:9], "9 entries"), ("2" * 16, "given at r1c1")]
)
def test_answers_that_the_app_can_never_accept(solution, fault):
    assert fault in read(RICH_SCL | {"metadata": {"solution": solution}}).stored.faults[0]


def test_empty_cells_outside_the_checked_box_are_not_checked():
    answer = read(scl(regions=[[[0, 0], [1, 1]]], metadata={"solution": "12..3..........."})).stored.answer
    assert answer.digits == {(0, 0): (1,), (0, 1): (2,), (1, 0): (3,), (1, 1): ()}


def test_compact_classic():
    document = links.decode("https://sudokupad.app/scf5Do7*xtA**B*aMe")
    assert document.givens == {(0, 0): "5", (0, 1): "3", (1, 0): "7"}
    assert (document.title, document.author, len(bare(document, "diagonal"))) == ("A*B", "Me", 2)


@pytest.mark.parametrize(
    "text", ["5" + "." * 79 + "7", "5" + "0" * 79 + "7\n", "\n".join(["5.. | ... | ...", *["." * 9] * 7, "........7"])]
)
def test_a_grid_of_digits(text):
    document = links.decode(text)
    assert (document.givens, len(document.regions)) == ({(0, 0): "5", (8, 8): "7"}, 9)


def test_a_grid_with_a_digit_missing_says_how_many_there_are():
    with pytest.raises(InputError, match="has 80"):
        links.decode("1" * 80)


def test_progress_is_not_a_given_and_a_full_grid_is_the_answer():
    grid = [[{"value": int(SOLUTION[4 * r + c]), "given": r == c == 0} for c in range(4)] for r in range(4)]
    document = read(fpuzzles(grid=grid))
    assert (document.givens, document.stored) == ({(0, 0): "1"}, stored(SOLUTION))


def test_default_boxes_and_cells_without_a_region():
    grid = blank(6)
    grid[0][0]["region"], grid[0][1]["region"] = None, 1
    first, second, *_ = read(fpuzzles(grid=grid)).regions
    assert (first, second[0], len(second)) == (((0, 2), (1, 0), (1, 1), (1, 2)), (0, 1), 7)


def test_a_quadruple_keeps_a_repeated_digit():
    assert bare(read(RICH_FPUZZLES), "quadruple")[0].values == (1, 1, 4)
    assert bare(read(RICH_MAKER), "quadruple") == [Typed("quadruple", ((1, 1), (1, 2), (2, 1), (2, 2)), values=(1, 1))]


def test_a_closed_line_repeats_its_first_cell():
    (line,) = read(fpuzzles(whispers=[{"lines": [["R1C1", "R1C2", "R2C1", "R1C1"]]}])).typed
    assert line.cells == ((0, 0), (0, 1), (1, 0), (0, 0))


def test_blank_markers_are_exempt_from_a_negative_constraint():
    marks = [{"cells": ["R1C1", "R1C2"]}, {"cells": ["R2C1", "R2C2"], "value": "?"}]
    document = read(fpuzzles(xv=marks, negative=["xv"]))
    assert [typed.value for typed in bare(document, "sum")] == [None, None]
    assert bare(document, "negative sum")[0].groups == (((0, 0), (0, 1)), ((1, 0), (1, 1)))


def test_a_total_is_kept_however_large_and_a_label_however_odd():
    cages = [{"cells": ["R1C1"], "value": "250"}, {"cells": ["R2C1"], "value": "<5"}]
    assert [(t.value, t.label) for t in read(fpuzzles(killercage=cages)).typed] == [(250, "250"), (None, "<5")]


def test_a_cosmetic_twin_is_not_counted_twice():
    document = read(RICH_FPUZZLES)
    (whisper,) = (typed for typed in document.typed if typed.kind == "whisper")
    assert (whisper.value, whisper.marks) == (2, (Line(((3.5, 0.5), (3.5, 1.5)), "#00aa00", 0.15),))
    assert not any(isinstance(mark, Line) for mark in document.marks)


def test_outside_clues_run_inwards():
    document = read(RICH_FPUZZLES)
    assert bare(document, "littlekiller") == [Typed("littlekiller", ((0, 2), (1, 3)), 5, outside=(-1, 1), label="5")]
    assert bare(document, "littlekiller") == bare(read(RICH_MAKER), "littlekiller")
    assert bare(document, "sandwich")[0].cells == ((0, 0), (0, 1), (0, 2), (0, 3))


@pytest.mark.parametrize(
    ("data", "label"),
    [
        (fpuzzles(chinesewhispers=[{"lines": [["R1C1"]]}]), "chinesewhispers"),
        (fpuzzles(ratio=[{"cells": ["R0C1", "R0C2"]}]), "ratio"),
        (maker({"type": 1000, "definition": {"name": "Mine", "backend": {"code": "alert(1)"}}}), 'custom code "Mine"'),
        (maker({"type": 777}), "777"),
        (maker({"type": 100, "cells": [99]}), "100"),
    ],
)
def test_what_has_no_form_is_named(data, label):
    (typed,) = read(data).typed
    assert typed.kind == "unknown"
    assert label in typed.label


def test_sudokumaker_edges_and_their_exemptions():
    document = read(RICH_MAKER)
    across, down = ((0, 0), (0, 1)), ((0, 2), (1, 2))
    assert (bare(document, "difference"), bare(document, "ratio")) == (
        [Typed("difference", across, 1)],
        [Typed("ratio", down, 3)],
    )
    assert bare(document, "negative difference")[0].groups == (across, down)


def test_sudokumaker_details():
    document = read(RICH_MAKER)
    assert bare(document, "groupline")[0].sets == ((1, 3), (2, 4))
    assert bare(document, "arrow")[0].cells == ((1, 0), (1, 1))
    assert bare(document, "killer")[0].value is None
    assert (document.givens, document.stored, document.fog) == ({(0, 0): "1"}, stored(SOLUTION), ())
    assert Text((1, 2), "Q", 0.4) in document.marks


def test_sudokumaker_switches():
    document = read(maker({"type": 13, "disabled": True}, {"type": 101, "cells": [0], "solverIgnored": True}))
    assert (document.typed, len(document.marks)) == ((), 1)
    custom = read(maker(type="custom", width=5, height=3, minDigit=0))
    assert (custom.rows, custom.cols, custom.digits, custom.typed) == (3, 5, (0, 9), (Typed("norowcol"),))
    assert read(maker({"type": 2003}, type="custom")).typed == ()
