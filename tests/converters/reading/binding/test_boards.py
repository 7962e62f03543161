"""Several grids, odd boxes, repeated digits, wrapped edges and outside clues that the solver finds."""

import pytest

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from cluegraph.geometry import rectangle
from cluegraph.solution import Solution
from converters.reading.reader import read
from tests.converters.reading.drawings import BLUE, GREEN, ORANGE, PINK, sudoku, unread
from z3model.decide import decide

BOXES = tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2))


def grid_lines(top, left, colour="#000000"):
    across = [((top + n, left), (top + n, left + 4)) for n in (0, 2, 4)]
    down = [((top, left + n), (top + 4, left + n)) for n in (0, 2, 4)]
    return tuple(Line(points, colour, 0.08) for points in across + down)


def graph_of(document):
    reading = read(document)
    assert not reading.unread, reading.unread
    return reading.graph


def fits(document, rows):
    graph = graph_of(document)
    values = {("digit", (r, c)): int(d) for r, row in enumerate(rows.split()) for c, d in enumerate(row) if d != "."}
    return not Solution(graph, values).broken()


@pytest.mark.parametrize(
    "rules",
    [
        "Normal sudoku rules apply in each of the two 4x4 grids.",
        "This puzzle is made of two overlapping 4x4 sudokus.",
        "There are two overlapping grids. Normal sudoku rules apply to each grid.",
        "In each 4x4 grid, place 1-4 once in every row, column and box.",
        "Normal sudoku rules apply to both grids.",
        "Solve the two 4x4 sudokus. Overlapping cells belong to both grids.",
        "Normal gattai sudoku rules apply.",
        "Each of the two grids is a normal sudoku. The grids share a box.",
    ],
)
def test_two_grids_share_a_box(rules):
    puzzle = Document(6, 6, marks=grid_lines(0, 0) + grid_lines(2, 2, BLUE), rules=rules)
    assert fits(puzzle, "1234.. 3412.. 214312 432134 ..1243 ..3421")
    assert not fits(puzzle, "1234.. 3412.. 214312 432134 ..1234 ..3412")


def test_grids_side_by_side_have_no_third_between_them():
    marks = grid_lines(0, 0) + grid_lines(0, 4)
    assert fits(
        Document(4, 8, marks=marks, rules="Normal sudoku rules apply in each of the two 4x4 grids."),
        "12343412 34121234 21434321 43212143",
    )
    assert unread(Document(4, 8, marks=marks, rules="Normal sudoku rules apply in each of the five 4x4 grids.")) != []


@pytest.mark.parametrize(
    "rules",
    [
        "Squishdoku.",
        "Normal squishdoku rules apply.",
        "Place the digits 1-9 so that none repeats in a row, column or box. There are four overlapping 3x3 boxes.",
    ],
)
def test_boxes_may_overlap(rules):
    guides = tuple(Line(points, BLUE) for points in (((2.5, 0), (2.5, 5)), ((0, 2.5), (5, 2.5))))
    board = graph_of(Document(5, 5, marks=guides, rules=rules)).board
    assert (len(board.digits), board.boxes[1]) == (9, rectangle(3, 3, 0, 2))


def test_a_rule_by_box_is_unread_where_boxes_overlap():
    rules = "Normal squishdoku rules apply. Green lines are region sum lines."
    assert unread(Document(5, 5, marks=(Line(((0.5, 0.5), (0.5, 4.5)), GREEN),), rules=rules)) != []


@pytest.mark.parametrize(
    "rules",
    [
        "Normal deficit sudoku rules apply.",
        "Each row and column contains 1-3 once. Each region contains each digit at most once.",
    ],
)
def test_a_box_may_be_too_small_for_the_digits(rules):
    regions = (((0, 0), (0, 1)), ((0, 2), (1, 2)), ((1, 1),), ((1, 0), (2, 0)), ((2, 1), (2, 2)))
    assert fits(Document(3, 3, regions=regions, rules=rules), "123 231 312")


@pytest.mark.parametrize(
    "rules",
    [
        "Normal surplus sudoku rules apply.",
        "Each row and column contains 1-3 once. Each region contains each digit at least once.",
    ],
)
def test_a_box_may_be_too_large_for_the_digits(rules):
    regions = (rectangle(2, 2), ((0, 2),), ((1, 2), (2, 0), (2, 1), (2, 2)))
    puzzle = Document(3, 3, regions=regions, rules=rules)
    assert fits(puzzle, "123 231 312")
    assert not fits(puzzle, "123 211 332")


@pytest.mark.parametrize(
    "rules",
    [
        "Each row, column and box contains two 1s and two 2s.",
        "Place the digits 1-2 twice in every row, column and box.",
        "Every row, column and box holds the digits 1 and 2 twice each.",
    ],
)
def test_digits_may_come_a_stated_number_of_times(rules):
    puzzle = Document(4, 4, regions=BOXES, rules=rules)
    assert fits(puzzle, "1122 2211 1212 2121")
    assert not fits(puzzle, "1122 1122 2211 2211")


@pytest.mark.parametrize(
    "rules",
    [
        "Each row, column and box contains two 1s and three 2s.",
        "No row, column or box contains two 1s and two 2s.",
    ],
)
def test_other_counts_are_unread(rules):
    assert unread(Document(4, 4, regions=BOXES, rules=rules)) != []


@pytest.mark.parametrize(
    "wrap",
    [
        "The grid wraps around.",
        "The grid is a torus.",
        "The grid is toroidal: the top row is adjacent to the bottom row.",
    ],
)
def test_rules_about_pairs_reach_over_the_edges_of_a_torus(wrap):
    graph = graph_of(sudoku(f"Normal anti-knight rules apply. {wrap}"))
    (rule,) = [clue for clue in graph.clues if clue.role == "rule"]

    def keeps(other):
        values = {("digit", cell): 0 if cell == other else n for n, cell in enumerate(graph.board.cells)}
        return rule.holds(Solution(graph, values))

    assert [other for other in graph.board.cells if not keeps(other)] == [
        *((1, 2), (1, 7), (2, 1), (2, 8), (7, 1), (7, 8), (8, 2), (8, 7))
    ]


@pytest.mark.parametrize(
    "rules", ["The grid does not wrap around.", "Normal disjoint group rules apply. The grid wraps around."]
)
def test_what_may_not_wrap_is_unread(rules):
    assert unread(sudoku(rules)) != []


def test_a_mark_that_looks_at_its_neighbours_is_unread_on_a_torus():
    rules = "A digit in a blue cell is greater than all its orthogonal neighbours."
    assert unread(sudoku(rules, Fill((0, 0), BLUE))) == []
    assert unread(sudoku(f"{rules} The grid wraps around.", Fill((0, 0), BLUE))) == ["The grid wraps around."]


def test_boxes_that_are_drawn_apart_do_not_overlap():
    assert unread(sudoku("Normal squishdoku rules apply.")) != []


def test_a_line_in_the_margin_is_about_the_outside_clues():
    def verdict(*marks):
        rows = ["1234", "3412", "2143", "4321"]
        givens = {(r, c): digit for r, row in enumerate(rows) for c, digit in enumerate(row)}
        rules = (
            "Normal sudoku rules apply. Normal skyscraper rules apply. Digits joined by a white dot are consecutive."
        )
        return decide(
            graph_of(Document(4, 4, regions=BOXES, givens=givens, marks=marks, rules=rules)), "sat", Deadline()
        )

    def dot_left_of(row):
        return Shape((row, -0.5), 0.3, 0.3, True, "#ffffff", "#000000")

    assert verdict(dot_left_of(3)).solutions[0].unknowns() == {"left of row 3": 2, "left of row 4": 1}
    assert not verdict(dot_left_of(1)).solutions
    assert not verdict(dot_left_of(3), Text((3.5, -0.5), "3")).solutions


@pytest.mark.parametrize(
    ("rules", "digits"),
    [
        ("Each row, column and box contains the digits 2, 3, 5 and 7.", (2, 3, 5, 7)),
        ("Normal sudoku rules apply, but the digits 0-3 are used instead of 1-4.", (0, 1, 2, 3)),
    ],
)
def test_the_digits_may_be_any_set(rules, digits):
    assert graph_of(Document(4, 4, regions=BOXES, rules=rules)).board.digits == digits


@pytest.mark.parametrize(
    "marks",
    [
        [Fill(cell, paint) for box, paint in zip(BOXES, (BLUE, GREEN, PINK, ORANGE), strict=True) for cell in box],
        [Fill(cell, BLUE) for box in BOXES[::3] for cell in box],
        [Cage(box) for box in BOXES],
        grid_lines(0, 0, BLUE),
    ],
)
def test_regions_may_be_drawn_in_other_ways(marks):
    assert graph_of(Document(4, 4, marks=tuple(marks), rules="Normal sudoku rules apply.")).board.boxes == BOXES


def test_cells_that_are_blacked_out_round_a_square_are_not_in_play():
    black = tuple(Fill(cell, "#000000") for cell in rectangle(5, 5) if cell not in rectangle(3, 3, 1, 1))
    board = graph_of(Document(5, 5, marks=black, rules="Place 1-3 once in every row and column.")).board
    assert (board.rows, board.origin) == (3, (1, 1))


def test_regions_may_wrap_around():
    walls = [Line(((n, 0), (n, 4)), width=0.08) for n in (0, 2, 4)] + [
        Line(((0, n), (4, n)), width=0.08) for n in (1, 3)
    ]
    rules = "Normal sudoku rules apply. Regions may wrap around the edges of the grid."
    assert graph_of(Document(4, 4, marks=tuple(walls), rules=rules)).board.boxes[0] == ((0, 0), (0, 3), (1, 0), (1, 3))


def test_marks_in_the_margin_need_a_rule_about_outside_clues():
    assert unread(sudoku("Green lines are renban lines.", Line(((-0.5, 0.5), (-0.5, 2.5)), GREEN))) != []


def test_a_margin_on_two_sides_is_no_part_of_a_grid_with_drawn_boxes():
    text = "Normal sudoku rules apply. A clue outside the grid is the sum of the first two digits."
    reading = read(Document(6, 6, marks=(*grid_lines(2, 2), Text((2.5, 1.5), "3")), rules=text))
    assert not reading.unread
    assert (reading.graph.board.rows, reading.graph.board.origin) == (4, (2, 2))
