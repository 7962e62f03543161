"""Small puzzles with shading, colours or areas, from the rules text to what they allow."""

from dataclasses import replace

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from cluegraph.geometry import rectangle
from tests.converters.reading.drawings import cells, disc, dot, line, unread
from tests.converters.reading.solving import find

SHADE = "Shade some cells.\n"
DIVIDE = "Divide the grid into orthogonally connected areas. Digits do not repeat in an area.\n"
RIGHT = Line(((0.5, 0.25), (0.5, 0.75)), "#000000", 0.05, head=0.15)


def four(rules, *marks):
    boxes = tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2))
    return Document(4, 4, regions=boxes, marks=marks, rules=f"Normal sudoku rules apply.\n{rules}")


def corner(cell, label):
    (r, c), *_ = cells(cell)
    return Text((r + 0.25, c + 0.25), label, 0.25)


def regions(solution):
    return [set(region) for region in solution.answer().regions]


@pytest.mark.parametrize(
    ("rule", "marks", "good", "bad"),
    [
        ("A digit in a circle counts its shaded orthogonal neighbours.", [disc("11")], "1", "2"),
        ("A digit in a circle counts the shaded cells in the 3x3 area centred on it.", [disc("11")], "3", "2"),
        ("A digit in a circle counts the shaded cells in its row, excluding itself.", [disc("11")], "2", "3"),
        ("A digit in a circle is the number of shaded cells in its box.", [disc("11")], "3", "4"),
        ("A digit in a circle is the size of its shaded area.", [disc("11")], "3", "4"),
        (
            "A circled digit counts the cells of its own colour that it sees, not counting itself.",
            [disc("11")],
            "1",
            "2",
        ),
        ("A digit on an arrow counts the shaded cells in that direction.", [RIGHT], "2", "1"),
        (
            "A digit on an arrow counts the shaded cells seen in that direction. Unshaded cells block the view.",
            [RIGHT],
            "1",
            "2",
        ),
        ("A digit on an arrow is the distance to the first unshaded cell in that direction.", [RIGHT], "2", "1"),
    ],
)
def test_counts(rule, marks, good, bad):
    document, shading = (
        four(f"{SHADE}{rule}\nSquares are shaded.", *marks, disc("22", rounded=False)),
        {"shaded": "11 12 14 22", "unshaded": "13 21 23 31 32"},
    )
    assert find(document, "11", good, **shading)
    assert not find(document, "11", bad, **shading)


def test_a_cave_with_sums_in_the_corners():
    rules = (
        "Colour some cells grey. The grey cells (walls) are connected to the edge, and all other cells form one "
        "connected area (the cave). Cells with a clue are in the cave. A number in the corner of a cell is the sum of "
        "the digits seen from it, including its own. Walls block the view. Digits seen by a clue do not repeat."
    )
    document = four(rules, corner("11", "6"))
    assert find(document, "11 12 21", "123", unshaded="12 21", shaded="13 31")
    assert not find(document, "11 12 21", "124", unshaded="12 21")
    assert not find(document, shaded="22", unshaded="12 21 23 32")


def test_islands():
    rules = (
        "Every cell is land or water. The water is connected. Each island has exactly one circle, whose digit gives "
        "the size of the island."
    )
    document = four(rules, disc("11"))
    assert len(find(document, "11", "3").answer().shaded) == 13
    assert not find(document, "11", "1", unshaded="44")


def test_galaxies():
    rules = "Divide the grid into galaxies, which are connected and have rotational symmetry about a dot."
    document = four(rules, dot("12 13"), dot("32 33"))
    assert set(cells("11 12 13 14")) in regions(find(document))
    assert not find(four(rules, dot("11 12"), dot("32 33")))


def test_rectangles_round_circles():
    rules = (
        "Divide the grid into rectangles. Each rectangle has one circle. A digit in a circle is its rectangle's size."
    )
    document = four(rules, *map(disc, ("11", "23", "32", "44")))
    assert {len(region) for region in regions(find(document))} == {4}
    assert not find(document, "11", "1")


def test_sums_of_areas():
    document = four(
        DIVIDE + "A small number is the sum of its area. A dot separates two areas.", corner("11", "3"), dot("11 21")
    )
    assert set(cells("11 12")) in regions(find(document, "11", "1"))
    assert not find(document, "11 12", "13")


def test_a_count_for_the_marks_of_one_colour():
    document = four(SHADE + "If a circle is shaded, its digit counts the shaded cells in its box.", disc("11"))
    assert find(document, "11", "4", unshaded="11")
    assert not find(document, "11", "4", shaded="11", unshaded="12")


def test_two_counts_that_differ_only_in_colour_both_hold():
    rules = "A shaded circle counts the shaded cells in its box. "
    rules += "An unshaded circle counts the unshaded cells in its box."
    document = four(f"{SHADE}{rules} Squares are shaded.", disc("11"), disc("44", rounded=False))
    assert find(document, "11", "3", unshaded="11 12 21")
    assert not find(document, "11", "2", unshaded="11 12 21")


def test_every_digit_of_a_colour_counts():
    document = four(SHADE + "Each digit in an unshaded cell counts the shaded cells surrounding it.")
    assert find(document, "11", "3", unshaded="11")
    assert not find(document, "11", "4", unshaded="11")


def test_given_digits_as_marks():
    document = replace(four(SHADE + "Given digits are never shaded."), givens={(0, 0): "1"})
    assert find(document, shaded="12")
    assert not find(document, shaded="11")


def test_only_one_colour_counts_towards_a_sum():
    rules = "Digits in a cage sum to its total. Unshaded cells do not count towards the sum of a cage."
    document = four(SHADE + rules, Cage(cells("11 12"), "3"))
    assert find(document, "11 12", "34").answer().shaded[0] == (0, 0)
    assert not find(document, "11 12", "24")


def test_printed_shading():
    document = four("Shade some cells blue so that the shaded cells are connected.", Fill((0, 0), "#5599ff"))
    assert not find(document, unshaded="11")
    assert find(document, unshaded="12")


def test_connected_odd_digits():
    assert find(four("All odd digits are orthogonally connected."), "11 12", "24") is None
    assert find(four("The digits 1-3 are orthogonally connected."))


def test_rows_and_columns_may_add_up_different_colours():
    rules = "Clues above a column give the sum of its shaded cells between the 1 and 4. "
    rules += "Clues to the left of a row give the sum of its unshaded cells."
    document = four(SHADE + rules, Text((-0.5, 0.5), "2"), Text((0.5, -0.5), "10"))
    assert find(document, "11 21 31 41", "1234", shaded="21", unshaded="11 31")
    assert not find(document, "11 21 31 41", "1234", shaded="31")
    assert not find(document, shaded="12")


def test_given_borders():
    wall = Line(((0, 1), (1, 1)), "#22aa22", 0.12)
    rules = DIVIDE + "Each area has four cells. Cells separated by a green wall are in different areas."
    assert find(four(rules, wall))
    assert not find(four(rules, wall, Line(((1, 0), (1, 1)), "#22aa22", 0.12)))


def test_areas_that_hold_the_digits_up_to_their_size():
    document = four(DIVIDE + "Each area of size N contains the digits 1 to N.")
    solution = find(document)
    assert all({solution.digit(cell) for cell in area} == set(range(1, len(area) + 1)) for area in regions(solution))


def test_runs_of_a_line():
    document = four(SHADE + "Each shaded segment of a line is a renban line.", line("11 12 13"))
    assert find(document, "11 12 13", "132", shaded="11 12 13")
    assert not find(document, "11 12 13", "132", shaded="11 12", unshaded="13")


def test_a_place_named_first_holds_for_the_whole_sentence():
    document = four(SHADE + "In cages, shaded cells are even, and unshaded cells are odd.", Cage(cells("11 12")))
    assert find(document, "11 41", "12", unshaded="11 41")
    assert not find(document, "11", "2", unshaded="11")


def test_japanese_sums_in_two_colours():
    rules = "Clues outside the grid are the sums of the runs that are shaded the colour of the clue, in order."
    squares = Fill((0, -2), "#ff5555"), Fill((0, -1), "#5599ff")
    document = four(rules, *squares, Text((0.5, -1.5), "3"), Text((0.5, -0.5), "7"))
    assert find(document, "11 12 13 14", "1234")
    assert not find(document, "11 12 13 14", "1324")


def test_coloured_circles():
    rules = "Colour all circles red or blue. Orthogonally adjacent circles have different colours."
    red = Shape((0.5, 0.5), 0.8, 0.8, True, "#ff5555", "#000000")
    assert find(four(rules, red, disc("12"), disc("13", "#ff5555")))
    assert not find(four(rules, red, disc("12"), disc("13", "#5599ff")))


def test_counts_in_regions_that_the_solver_finds():
    rules = "Each row, column and region holds 1-4. Regions are connected and must be found. "
    rules += "A digit in a circle counts the different regions in its row."
    document = Document(4, 4, marks=(disc("11"),), rules=rules)
    assert set(cells("11 12 13 14")) in regions(find(document, "11", "1"))


@pytest.mark.parametrize(
    ("rules", "marks"),
    [
        (SHADE + "A digit in a circle counts the adjacent shaded cells.", [disc("11")]),
        (
            SHADE + "A digit in a circle counts the shaded cells that it sees. Shaded cells block the view.",
            [disc("11")],
        ),
        (SHADE + "Shaded cells may not touch.", []),
        (SHADE + "Shaded areas may not touch.", []),
        (DIVIDE + "Each area is symmetric.", []),
        ("Draw killer cages in the grid. Each cage contains exactly one clue.", [corner("11", "3")]),
        (SHADE + "Circles may be shaded or unshaded. A circled digit is the size of its shaded area.", [disc("11")]),
        (DIVIDE + "Each area has exactly one circle.", []),
    ],
)
def test_what_is_left_open_is_unread(rules, marks):
    assert unread(four(rules, *marks))


def test_a_cage_is_an_area_once_the_text_has_said_so():
    rules = SHADE + "Each unshaded region is a killer cage. Digits in a cage sum to the clue."
    document = four(rules, Cage(cells("11"), "3"))
    assert find(document, "11 12", "12", unshaded="11 12", shaded="13 21 22")
    assert not find(document, "11 12", "31", unshaded="11 12", shaded="13 21 22")


def test_a_rule_that_needs_a_number_is_unread_for_areas_that_show_none():
    rules = DIVIDE + "The clue in the corner of a cell is the product of the digits in its area."
    assert any("product" in text for text in unread(four(rules, Cage(cells("11"), "6"))))
