"""Rules and drawings read together: each rule must change the solutions, and doubt must never give a verdict."""

from dataclasses import replace

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Shape, Text
from cluegraph.geometry import rectangle
from converters.reading.reader import read
from tests.converters.reading.crosswords import GREY, sketch
from z3model.session import Session


def answers(document, rules, most=40):
    """Every answer, from a reading that leaves nothing unread."""
    reading = read(replace(document, rules=rules))
    assert not reading.unread
    found = []
    with Session(reading.graph, fixed=lambda clue: True) as session:
        while len(found) < most and (solution := session.find()):
            found.append(solution.answer())
            session.require(session.differs(solution))
    return found


def digits(drawing, rules):
    """The digits of each solution, row by row, with `#` for a cell that a tile covers."""
    document = sketch(drawing) if isinstance(drawing, str) else drawing
    return {" ".join("".join(map(str, held)) or "#" for held in a.digits.values()) for a in answers(document, rules)}


def unread(document, rules):
    return " / ".join(f"{note.text}: {note.meaning}" for note in read(replace(document, rules=rules)).unread)


PAIR = "#  \\ \\\n\\{} . ."
ONE = "#  \\\n\\{} ."
SQUARE = r"""
#  4\ 3\
\3 .  .
\4 .  .
"""


@pytest.mark.parametrize(
    "rules",
    [
        "Kakuro",
        "Normal kakuro rules apply.",
        "Fill the white cells with digits 1-9. Each horizontal or vertical block of white cells adds up to its clue. "
        "A digit can only be used once in each sum.",
        "Write a digit from 1 to 9 in every empty cell. The number above the diagonal gives the sum of the run of "
        "white cells to its right, and the number below the diagonal gives the sum of the run below it. "
        "Digits may not repeat within a run.",
        "Across sums are in the top right of the black cells. Down sums are in the bottom left. All digits in a word "
        "are different.",
    ],
)
def test_plain_kakuro_in_many_words(rules):
    assert digits(SQUARE, rules) == {"1 2 3 1"}


def test_repeats_and_the_range_of_digits():
    assert digits(PAIR.format(4), "Kakuro.") == {"1 3", "3 1"}
    assert digits(PAIR.format(4), "Kakuro. Digits may repeat in a word.") == {"1 3", "2 2", "3 1"}
    assert digits(PAIR.format(4), "Kakuro with the digits 0-3.") == {"1 3", "3 1"}
    assert digits(PAIR.format(2), "Kakuro rules apply, but use the digits 0 to 9.") == {"0 2", "2 0"}


def test_a_blank_a_zero_and_a_dash_differ():
    rules = "Kakuro with the digits 0-2."
    beside = "#  \\ \\ \\\n\\1 . \\{} ."
    assert digits(beside.format(""), rules) == {"1 0", "1 1", "1 2"}
    assert digits(beside.format("0"), rules) == {"1 0"}
    assert "the dash at r2c3" in unread(sketch(beside.format("-")), rules)
    assert digits("#  \\ \\\n\\1 . -\\-", rules) == {"1"}


@pytest.mark.parametrize(
    "sentence",
    [
        "Every clue is off by one.",
        "Knapp daneben.",
        "Each sum is wrong by exactly 1.",
        "Every clue is either 1 too high or 1 too low.",
        "The actual sum is the clue plus or minus 1.",
        "All clues differ from the real total by 1.",
        "The numbers in the grey cells are one more or less than the true sums.",
        "Knapp daneben: each clue is one higher or one lower than the correct value. All sums are off by one.",
    ],
)
def test_off_by_one_in_many_words(sentence):
    assert digits(ONE.format(5), f"Kakuro.\n{sentence}") == {"4", "6"}


def test_off_by_another_amount():
    assert digits(ONE.format(5), "Kakuro. Every sum is off by two.") == {"3", "7"}


def test_s_cells_in_a_word():
    rules = "Kakuro with the digits 0-4. Some cells hold two digits. "
    lone = {"2 4", "4 2"}
    one = {"02 4", "4 02", "04 2", "2 04", "12 3", "3 12", "13 2", "2 13", "23 1", "1 23"}
    two = {"01 23", "23 01", "02 13", "13 02", "03 12", "12 03"}
    one |= {"24 0", "0 24"}
    assert digits(PAIR.format(6), rules) == lone | one | two
    assert digits(PAIR.format(6), rules + "No word has more than one S-cell.") == lone | one
    assert digits(ONE.format(3), rules + "Each word has exactly one S-cell.") == {"03", "12"}


@pytest.mark.parametrize(
    "sentence",
    [
        "For the purpose of sums, both digits of an S-cell are added to the total.",
        "For the purposes of all other rules, the value of an S-cell is the sum of its 2 digits.",
        "An S-cell contributes both of its digits to the sum.",
        "A row can have several S-cells, provided that they are in different words.",
        "For the answer check, enter the two digits of a cell in ascending order.",
        "If a true sum is 0, the white cell beside that clue holds a 0.",
    ],
)
def test_notes_on_s_cells_and_sums(sentence):
    assert digits(ONE.format(3), f"Kakuro with the digits 0-4. Some cells are S-cells. {sentence}") == {"3", "03", "12"}


@pytest.mark.parametrize(
    ("worth", "held"),
    [("sum", {"13"}), ("product", {"14"}), ("difference", {"15"}), ("larger", {"14", "24", "34"}), ("average", {"35"})],
)
def test_the_rules_say_what_an_s_cell_is_worth(worth, held):
    rules = f"Kakuro with the digits 1-5. Some cells are S-cells. The value of an S-cell is the {worth} of its digits."
    assert digits(ONE.format(4), rules) == {"4"} | held


TILED = "Kakuro with the digits 1-9. Place each tile in the grid. "


def places(drawing, rules):
    """Where the tiles' clue cells can go."""
    reading = read(sketch(drawing, rules=rules))
    assert not reading.unread
    found = set()
    with Session(reading.graph, fixed=lambda clue: True) as session:
        empties = [session.model.empty(cell) for cell in reading.graph.board.cells]
        while solution := session.find():
            found.add(solution.answer().shaded)
            session.require(session.differs(solution, empties))
    return {" ".join(f"r{r + 1}c{c + 1}" for r, c in cells) for cells in found}


ROOM = r"""
#  \  \  \  _ . {}
\  .  {} .  _ . .
\  .  .  {}
\17 . .  \
"""


def test_sums_on_a_tile_follow_it():
    assert places(ROOM.format("\\", ".", "."), TILED) == {"r2c3", "r2c4", "r3c3"}
    assert places(ROOM.format("\\3", ".", "."), TILED) == {"r2c3", "r3c3"}
    assert places(ROOM.format("17\\", ".", "."), TILED) == {"r2c3"}
    assert places(ROOM.format("1\\", ".", "."), TILED) == {"r2c4"}


def test_a_dash_faces_the_border():
    rules = TILED + "A dash must face the edge of the grid."
    assert places(ROOM.format("\\-", ".", "."), rules) == {"r2c4"}
    assert places(ROOM.format("-\\", ".", "."), rules) == set()
    assert "dashes on the tiles" in unread(sketch(ROOM.format("\\-", ".", ".")), TILED)


@pytest.mark.parametrize("sentence", ["The caged cell stays white.", "R2C3 must be a white cell."])
def test_a_cell_stays_white(sentence):
    assert places(ROOM.format("\\", "o", "."), TILED + sentence) == {"r2c4", "r3c3"}


def test_a_given_stays_white():
    assert places(ROOM.format("\\", "5", "."), TILED) == {"r2c4", "r3c3"}


@pytest.mark.parametrize("drawn", ["#", "\\", "."])
def test_a_cell_becomes_a_clue_cell(drawn):
    assert places(ROOM.format("\\", drawn, "."), TILED + "R2C3 is a clue cell.") == {"r2c3"}


def test_a_plain_cell_is_printed_unless_the_rules_cover_it():
    drawing = ROOM.format("\\", "#", ".")
    assert places(drawing, TILED) == {"r3c3"}
    assert places(drawing, TILED + "The plain grey cell is covered by a clue cell of a tile.") == {"r2c3"}


def test_white_cells_are_connected():
    drawing = "#  \\ \\ \\ _ . \\\n\\ . . . _ . \\\n\\ . . .\n\\3 \\ \\ \\".replace("\\3 \\", "\\ \\").replace(
        "#  \\", "# 3\\"
    )
    assert places(drawing, TILED) == {"r2c3 r3c3", "r2c4 r3c4"}
    assert places(drawing, TILED + "All white cells are connected.") == {"r2c4 r3c4"}


LOOP = "Kakuro with the digits 0-9. Draw a loop through the centres of white cells. "
TWO_ROOMS = r"""
#  \ \ \ \ \
\15 {} 2 3 4 {}
\  6 7 8 9 2
"""


def lengths(drawing, rules):
    return sorted(len(answer.loop) for answer in answers(sketch(drawing), rules))


def test_the_loop_visits_every_zero():
    drawing = TWO_ROOMS.format(0, 6)
    assert len(lengths(drawing, LOOP)) == 10
    assert lengths(drawing, LOOP + "Every cell with a 0 is on the loop.") == [4, 6, 8, 10]
    assert len(lengths(drawing, LOOP + "The direction of the loop must be determined by the solver.")) == 20


def test_two_separate_loops_are_refused():
    rooms = "#  \\ \\ \\ \\ \\\n\\1 0 1 \\ 1 {}\n\\  2 3 4 5 6"
    rules = LOOP + "The loop passes through every 0."
    assert lengths(rooms.format(2), rules) == [4]
    assert lengths(rooms.format(0), rules) == []


def test_the_loop_keeps_off_a_tile():
    drawing = "# 3\\ \\ \\ _ . \\\n\\ 1 2 3 _ . .\n\\ 2 3 4".replace("1 2 3 _", "1 2 . _")
    assert lengths(drawing, LOOP + "Place each tile in the grid.") == [4]


S_LOOP = "Kakuro with the digits 0-9. Each word has exactly one S-cell. Draw a directed loop. "


def test_the_loop_visits_every_s_cell_and_a_digit_is_the_distance():
    drawing = "#  \\ \\\n\\14 . 9\n\\16 9 ."
    visits = S_LOOP + "The loop visits every S-cell. "
    distance = "One digit of an S-cell is the distance to the next S-cell along the loop."
    assert len(digits(drawing, visits)) > 1
    assert digits(drawing, visits + distance) == {"23 9 9 25"}
    aside = "#  \\ \\ \\\n\\ 1 2 \\\n\\10 2 1 ."
    some = "Kakuro with the digits 1-7. Some cells are S-cells. Draw a loop. "
    assert digits(aside, some) == {"1 2 2 1 7", "1 2 2 1 34"}
    assert digits(aside, some + "The loop visits every S-cell.") == {"1 2 2 1 7"}


@pytest.mark.parametrize(
    "sentence",
    [
        "Some clues are off by one.",
        "One clue is off by one.",
        "Clues may be off by one.",
        "No clue is off by one.",
        "The sums are off by at most one.",
        "The bottom left clue is the sum of the horizontal word.",
        "The top right clue is the sum of the vertical word.",
        "The numbers in red cells are the sums of the words.",
        "Each clue is the product of its word.",
        "Digits may not repeat in a row or column.",
        "All words are different.",
        "The words have different sums.",
        "Adjacent digits in a word are different.",
        "Digits may not repeat in horizontal words.",
        "Digits may repeat in across words.",
        "Draw two loops.",
        "Draw a loop through every white cell.",
        "Draw a loop. The loop passes through the centre of the grid.",
        "Draw a loop. The loop may not touch itself.",
        "Draw a loop. The loop does not visit any 0.",
        "Draw a loop. The loop visits every S-cell.",
        "Some cells are S-cells. Draw a loop. One digit of an S-cell is the distance to the next S-cell.",
        "Some cells are S-cells. Draw a directed loop. One digit of an S-cell is the distance to the nearest S-cell.",
        "The white cells are not connected.",
        "Place each tile in the grid.",
        "R9C9 is a white cell.",
    ],
)
def test_what_is_not_known_is_unread(sentence):
    assert unread(sketch(SQUARE), f"Kakuro. {sentence}")


@pytest.mark.parametrize(
    "rules",
    [
        "Kakuro.",
        TILED + "Tiles may be reflected.",
        TILED + "Tiles may overlap.",
        TILED + "Tiles may not cover given digits.",
        TILED + "A dash is next to the top edge.",
        "Kakuro. Place each 3x3 tile in the grid.",
        "Kakuro. Place some of the tiles in the grid.",
        "Kakuro. Each tile may be placed in the grid.",
        "Kakuro. Place the tiles outside the grid twice.",
    ],
)
def test_tiles_under_other_rules_are_unread(rules):
    assert unread(sketch(ROOM.format("\\3", ".", ".")), rules)


def test_a_number_with_no_word_is_named():
    assert "the clue 5 across at r2c3" in unread(sketch("#  \\ \\\n\\1 . \\5"), "Kakuro")


def test_a_margin_of_white_cells_is_not_taken_for_grid():
    assert "above or left of the clues" in unread(sketch(". . .\n. # 3\\\n. \\3 ."), "Kakuro")


@pytest.mark.parametrize("about", [{"title": "Kakuro"}, {"tags": ("kakuro",)}, {"title": "Sunday Kakuro #4"}])
def test_a_title_or_tag_names_the_puzzle(about):
    assert digits(sketch(SQUARE, **about), "") == {"1 2 3 1"}


def test_grey_cells_that_the_rules_explain_are_white():
    document = sketch(PAIR.format(5), dark=True)
    document = replace(document, marks=(*document.marks, Fill((1, 2), GREY)))
    assert digits(document, "Kakuro.") == {"5"}
    assert digits(document, "Kakuro. Grey cells contain even digits.") == {"1 4", "3 2"}


BOXES = tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2))


def sudoku(rows, *marks):
    givens = {(r, c): held for r, row in enumerate(rows.split()) for c, held in enumerate(row) if held != "."}
    return Document(4, 4, givens=givens, regions=BOXES, marks=marks)


@pytest.mark.parametrize(
    "sentence",
    [
        "Digits in a cage sum to one more or one less than the clue.",
        "Killer cages. Cage totals are off by one.",
        "Normal killer rules apply. Every clue is off by one.",
    ],
)
def test_off_by_one_in_a_sudoku(sentence):
    cage = Cage(((0, 0),), "2")
    found = digits(sudoku(".... .... .... 2143", cage), f"Normal sudoku rules apply. {sentence}")
    assert {grid[0] for grid in found} == {"1", "3"}


def test_givens_that_are_off_by_one():
    found = digits(sudoku("1... .... .... ...."), "Normal sudoku rules apply. Every given digit is off by one.")
    assert {grid[0] for grid in found} == {"2"}


def test_off_by_one_leaves_open_what_a_dot_means():
    dot = Shape((0.5, 3), 0.3, 0.3, True, "#ffffff", "#000000", over=True)
    rules = "Normal killer rules apply. Digits joined by a white dot are consecutive. All clues are off by one."
    assert "white dots" in unread(sudoku("....", Cage(((0, 0),), "2"), dot), rules)


S_SUDOKU = (
    "Put the digits 0-4 once each in every row, column and box. One cell in each row, column and box is a "
    "Schrödinger cell, which holds two digits. "
)


def test_schrodinger_sudoku():
    document = sudoku(".234 34.2 2.43 432.")
    assert digits(document, S_SUDOKU) == {"01 2 3 4 3 4 01 2 2 01 4 3 4 3 2 01"}
    assert digits(document, "Normal Schrödinger sudoku rules apply.") == digits(document, S_SUDOKU)
    assert digits(sudoku(".234 34.2 2.43 4321"), S_SUDOKU) == set()


def test_a_circle_of_digits_or_of_values():
    circle = Shape((1, 1), 0.7, 0.7, True, "#ffffff", "#000000", over=True)
    document = sudoku(".014 14.0 0.41 410.", circle, Text((1, 1), "5", 0.28))
    rules = S_SUDOKU + "The value of an S-cell is the sum of its digits. "
    assert len(digits(document, rules + "A value in a circle appears in one of the four surrounding cells.")) == 1
    assert not digits(document, rules + "A digit in a circle appears in one of the four surrounding cells.")


def test_a_clue_that_may_mean_digits_or_values_is_unread():
    dot = Shape((0.5, 1), 0.3, 0.3, True, "#ffffff", "#000000", over=True)
    rules = S_SUDOKU + "Digits joined by a white dot are consecutive. "
    document = sudoku(".234 34.2 2.43 432.", dot)
    assert "S-cells and the white dots" in unread(document, rules)
    assert len(digits(document, rules + "An S-cell counts as the sum of its digits for all clues.")) == 1


def test_a_loop_in_a_sudoku():
    rules = "Normal sudoku rules apply. Draw a single closed loop. The loop visits every 1."
    found = answers(sudoku("1234 3412 2143 4321"), rules)
    assert found
    assert all({(0, 0), (1, 2), (2, 1), (3, 3)} <= {a for a, _ in answer.loop} for answer in found)


@pytest.mark.parametrize(
    "sentence",
    [
        "A number above a diagonal is the sum of the whole row.",
        "Each digit appears exactly once in each word.",
        "Digits may not repeat in a line.",
        "Not all cells need to be filled.",
        "Each digit is used at least once.",
        "The sums are off by one in total.",
        "The clue cells are connected.",
        "Tiles must touch the edge of the grid.",
        "Put a tile into the grid.",
        "Put any of the tiles into the grid.",
    ],
)
def test_a_near_miss_is_unread(sentence):
    document = sketch(ROOM.format("\\", ".", "."))
    assert not unread(document, TILED)
    assert sentence in unread(document, TILED + sentence)
