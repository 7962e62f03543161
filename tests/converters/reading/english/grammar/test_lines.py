"""Other words for the same facts about a drawn line."""

import pytest

from cluegraph.deadline import Deadline
from converters.reading.english.parser import parse

WORDINGS = {
    "no touching diagonally": [
        "The loop cannot branch, cross itself, or touch itself (not even diagonally).",
        "The loop can never touch itself, neither orthogonally nor diagonally.",
        "Draw a loop that does not cross or touch itself, even diagonally.",
        "The loop is not allowed to touch itself, including diagonally.",
    ],
    "no touching may diagonally": [
        "The loop may touch itself diagonally, but never orthogonally.",
        "The loop doesn't touch itself orthogonally, although it can do so diagonally.",
        "Diagonal touching is allowed.",
    ],
    "loop moves orthogonally": [
        "A single closed loop runs through the grid, moving orthogonally between cell centres.",
        "Connect the centres of orthogonally adjacent cells to form a single loop.",
        "The loop only travels horizontally or vertically.",
        "The loop cannot move diagonally.",
    ],
    "loop crossing not": ["The loop neither branches nor crosses itself.", "The loop has no branches or crossings."],
    "loop in every box": [
        "The loop must pass through each of the nine 3x3 boxes.",
        "Every box must be visited by the loop.",
        "The loop does not branch, and visits every box.",
    ],
    "loop enters 1": ["The loop must enter and exit every box exactly once.", "Each box is entered exactly once."],
    "cages: loop passes not": [
        "The loop may not pass through any cage.",
        "The loop does not branch or enter cages.",
        "No cage is on the loop.",
        "Cages are never part of the loop.",
    ],
    "cages: loop meets 0": ["The loop may not pass through any caged cell.", "Cells in cages are not on the loop."],
    "cages: loop covers": ["The loop visits every caged cell.", "The loop covers each cage."],
    "circles: loop encloses": ["The loop encloses all circles.", "Circles are enclosed by the loop."],
    "circles: snake ends": [
        "The snake's head and tail are marked with circles.",
        "The two circles are the ends of the snake.",
        "Find a snake in the grid whose head and tail are in the circles.",
    ],
    "loop avoids 5": ["The digit 5 never appears on the loop.", "5s cannot be on the loop."],
    "loop whisper at least 4": [
        "Cells joined by the loop must differ by at least 4.",
        "Along the loop, neighbouring digits differ by at least 4.",
    ],
    "loop same sum segment": [
        "Box borders divide the loop into segments, each of which has the same sum.",
        "Every time the loop passes through a box, the digits on that segment sum to the same total.",
    ],
}


@pytest.mark.parametrize(("rule", "text"), [(rule, text) for rule, texts in WORDINGS.items() for text in texts])
def test_wordings(rule, text):
    entry = parse(f"Normal sudoku rules apply. Draw a loop.\n{text}", Deadline())[-1]
    assert rule in [str(found).removeprefix("grid: ") for found in entry.rules]
