"""Puzzles that build on the two long rule sets, each told in ten ways."""

from dataclasses import replace

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage
from cluegraph.layer import Unseen
from converters import links
from converters.reading.reader import read
from tests import ROOT
from tests.converters.reading.binding.test_kakuro import digits
from tests.converters.reading.crosswords import sketch
from tests.converters.reading.drawings import GREY, cells, disc, dot, line

JIGSAW = links.decode((ROOT / "fixtures/kakuro/tiles-small.txt").read_text("utf-8"))
MARKS = (
    *(dot(f"{row}1 {row}2") for row in "123"),
    *(Cage(cells(f"{row}4 {row}5"), "9") for row in "123"),
    *(mark for row in "456" for mark in (line(f"{row}1 {row}2 {row}3", GREY, 0.3), disc(f"{row}1", GREY))),
)
BOXES = [
    "Place four non-overlapping 3x3 boxes in the grid. Each holds 1-9. No digit repeats in a row or column.",
    "Fill the grid with four 3x3 regions that do not overlap. Every region contains the digits 1 to 9 once each, and "
    "digits cannot repeat in any row or column.",
    "Deconstruction: locate 4 non-overlapping 3x3 square regions, each containing the digits 1-9. Digits may not "
    "repeat in a row or a column.",
    "Draw four non-overlapping 3x3 boxes and fill each with the digits 1-9, so that no digit repeats in any row, "
    "column or box.",
    "There are four 3x3 boxes hidden in the grid, which may not overlap. Each box contains 1 to 9 exactly once. Rows "
    "and columns contain no repeated digits.",
]
EMPTIES = [
    "All other cells stay empty.",
    "Cells outside the boxes hold no digit.",
    "The rest of the grid must be left empty.",
    "Cells outside these 4 boxes should be left empty.",
    "Any cell that is not part of a region remains blank.",
    "The remaining cells are left blank.",
    "Cells that belong to no box are empty.",
    "Leave every other cell empty.",
    "No digits are placed outside the boxes.",
    "Unused cells contain no digits.",
]
LIES = [
    "Of the three clues of each type, one is true and two are false.",
    "For each type of clue, exactly one is correct and the other two are incorrect.",
    "Two clues of each type lie.",
    "Each clue type appears three times. Only one of the three is true, and the other two are false.",
    "One truth, two lies: for each clue type, exactly one of its appearances is correct and the others are incorrect.",
    "Exactly two clues of every type are wrong.",
    "For every kind of clue, two instances are false and one is true.",
    "Only one clue of each type tells the truth.",
    "In each type of clue, two out of three are lying.",
    "Each type of clue has exactly one correct instance; the rest are wrong.",
]
CLUES = [
    "A white dot joins consecutive digits. Digits in a cage sum to its total. Digits increase along a thermometer "
    "from the bulb.",
    "White dots: the two digits differ by 1.\nCages: the small number in the corner of a cage is the total of all the "
    "digits that are inside that cage.\nThermometers: digits get larger from the bulb to the tip.",
    "Digits separated by a white dot are consecutive. The digits within each dashed cage, if there are any, must add "
    "up to the number shown in its top left corner. Along a thermometer, digits rise from the bulb end.",
]


def deconstruction(*sentences):
    reading = read(Document(7, 7, marks=MARKS, rules="\n".join(sentences)))
    assert not reading.unread
    liars = sorted(
        (len(clue.parts), repr(clue.true), clue.cells) for clue in reading.graph.clues if "liars" in clue.label
    )
    return [layer for layer in reading.graph.layers if not isinstance(layer, Unseen)], liars, len(reading.graph.clues)


@pytest.mark.parametrize("n", range(10))
def test_a_deconstruction_with_thermometers_and_two_lies_in_three(n):
    told = deconstruction(BOXES[n % 5], EMPTIES[n], LIES[n], CLUES[n % 3])
    assert [(size, true) for size, true, _ in told[1]] == [(3, "Among(values=frozenset({1}))")] * 3
    assert told == deconstruction(BOXES[0], LIES[0], CLUES[0])


TURNING = [
    "Put every 2x2 tile into the grid once. Tiles may be rotated.",
    "Put every 2x2 tile into the grid once. Tiles may be rotated but not reflected.",
    "Place each tile in the grid once. The tiles can be turned.",
    "Place each tile once in the grid. You may rotate the tiles.",
    "Each tile goes into the grid exactly once, and may be rotated.",
    "Fit all the 2x2 tiles into the grid. Rotation is allowed.",
    "Place the tiles in the grid, rotating them if necessary.",
    "Put each tile into the grid once. It may be rotated, but it cannot be flipped.",
    "Every tile must be placed once. A tile can be turned, but not mirrored.",
    "The loose tiles are placed in the grid once each. Rotating tiles is permitted.",
]
DISTANCES = [
    ("In each S-cell, the larger digit is the number of steps along the loop to the next S-cell.", "larger", False),
    ("The greater of the two digits in an S-cell gives the distance to the next S-cell on the loop.", "larger", False),
    ("The smaller digit of an S-cell indicates the distance to the next S-cell.", "smaller", False),
    ("One of the digits in an S-cell is the distance to the previous S-cell on the loop.", "any", True),
    ("In an S-cell, the higher digit shows the distance from the previous S-cell along the loop.", "larger", True),
    ("The lower of an S-cell's two digits is the number of steps to the preceding S-cell.", "smaller", True),
    ("The largest digit in each S-cell tells how many steps away the next S-cell is.", "larger", False),
    ("An S-cell's bigger digit equals the distance to the previous S-cell on the loop.", "larger", True),
    ("In every S-cell, one digit counts the steps from the previous S-cell.", "any", True),
    ("The smallest digit of each S-cell is its distance along the loop to the next S-cell.", "smaller", False),
]


@pytest.mark.parametrize("n", range(10))
def test_a_jigsaw_kakuro_with_tiles_that_turn_and_another_distance(n):
    sentence, which, backwards = DISTANCES[n]
    before, _, after = JIGSAW.rules.partition(
        "Put every 2x2 tile into the grid once, without rotating or reflecting it."
    )
    reading = read(replace(JIGSAW, rules=f"{before}{TURNING[n]}{after[: after.index('In each S-cell')]}{sentence}"))
    assert not reading.unread
    script = reading.script(None)
    assert "turn=True" in script and ("back=True" in script) == backwards
    assert ("c.digits[-1]" in script, "c.digit == n" in script) == (which == "larger", which == "smaller")


def test_a_turned_tile_keeps_its_sums_upright():
    drawing = sketch("#  \\ \\ _ .\n\\ . . _ \\3")
    assert digits(drawing, f"Kakuro. {TURNING[0].replace('2x2 ', '')}") == {"# 3"}


def test_rules_that_disagree_about_turning_are_unread():
    assert read(replace(JIGSAW, rules=f"{JIGSAW.rules}\nTiles may be rotated.")).unread
