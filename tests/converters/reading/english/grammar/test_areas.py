"""Ways of saying each fact about shading and areas, and near misses that must not be taken for them."""

import pytest

from cluegraph.deadline import Deadline
from converters.reading.english.grammar.placed.reader import GRAMMAR
from converters.reading.english.parser import parse
from converters.reading.english.vocabulary import entries

SHADE = "Shade some cells."
LAND = "Every cell is either land or water."
ISLANDS = "Shade some cells. The unshaded cells form islands."
CHAOS = "Each row, column and region holds 1-9. The regions are connected and must be determined."
DIVIDE = "Divide the grid into areas of orthogonally connected cells."
LOOP = "Draw a loop."
_TOLD_APART = ("SHADED_ADJECTIVE", "UNSHADED", "LOOP", "OWN_COLOUR", "NOT")


def said(setting, sentence):
    """The relations of the sentence, each with the kinds of cell that it names; nothing if it is unread."""
    last = parse(f"Normal sudoku rules apply.\n{setting}\n{sentence}", Deadline())[-1]
    rules = (" ".join([r.relation, *(t.text for t in r.args if t.symbol in _TOLD_APART)]) for r in last.rules)
    return None if last.status == "unread" else "; ".join(sorted(set(rules)))


@pytest.mark.parametrize(
    ("setting", "sentence", "expected"),
    [
        (SHADE, "Shaded cells must form a single connected area.", "connected colour shaded"),
        (SHADE, "The shaded and unshaded regions must each be connected.", "connected colour shaded unshaded"),
        (LAND, "All land is connected, and so is all water.", "connected colour unshaded shaded"),
        (LAND, "The water is connected and has no 2x2 pools.", "connected colour shaded; no 2x2 shaded"),
        ("Colour each cell black or white.", "All white cells are connected.", "connected colour unshaded"),
        ("Each cell is either fire or ice.", "No 2x2 area is all ice.", "no 2x2 unshaded"),
        ("", "Shade some cells so that they form one connected region.", "connected colour shaded; shading"),
        (SHADE, "Shaded cells form two connected areas.", "area count shaded"),
        (SHADE, "There can be no 2x2 block of shaded cells.", "no 2x2 shaded"),
        (SHADE, "No 2x2 group of cells can be all shaded or all unshaded.", "no 2x2 shaded unshaded"),
        (SHADE, "Every 2x2 area has at least one unshaded cell.", "no 2x2 unshaded not"),
        (SHADE, "Each 2x2 region contains at least one cell of each colour.", "no 2x2"),
        (SHADE, "A 2x2 area may be fully shaded.", ""),
        (SHADE, "Each group of shaded cells must touch the border of the grid.", "reach the edge shaded"),
        (SHADE, "Each row, column and box contains exactly three shaded cells.", "in each house shaded"),
        (SHADE, "All even digits are unshaded.", "side of sort unshaded"),
        (SHADE, "Shaded cells must contain odd digits.", "sort on side shaded"),
        (SHADE, "Adjacent shaded digits differ by at least 5.", "neighbours whisper shaded"),
        (SHADE, "Adjacent digits of the same colour must not be consecutive.", "neighbours difference own colour not"),
        (SHADE, "Circles are never shaded.", "all cells not shaded"),
        (SHADE, "White dots separate cells of different colours.", "two colours"),
        (SHADE, "Cells joined by a black dot are the same colour and in a 1:2 ratio.", "one colour; ratio"),
        (SHADE, "Each line changes colour at least once.", "some cells shaded unshaded"),
        (SHADE, "Colour borders divide each line into segments with the same sum.", "split by shading"),
        (SHADE, "In each cage the sum of the shaded digits equals the sum of the unshaded digits.", "equal sides"),
        (SHADE, "Circled digits count the shaded cells among their eight neighbours.", "count around shaded"),
        (SHADE, "A digit in a square shows how many surrounding cells share its colour.", "count around own colour"),
        (
            SHADE,
            "Circles are shaded and count the unshaded cells around them.",
            "all cells shaded; count around unshaded",
        ),
        (SHADE, "Numbers outside the grid show how many cells in that row are shaded.", "part sum shaded"),
        (SHADE, "Clues outside the grid give the sum of the first run of shaded cells.", "first run shaded"),
        (SHADE, "A circled digit equals the number of cells in its unshaded area.", "count in area unshaded"),
        ("Draw a loop.", "A digit on an arrow gives the number of loop cells in that direction.", "count ahead loop"),
        (SHADE, "Each line must cross a shading border at least once.", "some cells shaded unshaded"),
        (SHADE, "Exactly 20 cells are shaded.", "in each house shaded"),
        ("", "Divide the grid into two orthogonally connected regions.", "connected colour shaded unshaded"),
        (CHAOS, "An arrow counts the cells in its direction that are not in its region.", "count ahead"),
        (ISLANDS, "Islands cannot touch each other, even diagonally.", "areas apart unshaded"),
        (ISLANDS, "Digits do not repeat on an island and sum to 10.", "area no repeats unshaded; area sum unshaded"),
        (ISLANDS, "Each island is a renban.", "area renban unshaded"),
        (ISLANDS, "Each clue belongs to a different island.", "area marks unshaded"),
        (CHAOS, "The grid must be divided into 9 connected regions of size 9.", "chaos"),
        (CHAOS, "Each cage lies entirely within a single region.", "one region"),
        (CHAOS, "Black dots lie on region borders.", "two regions"),
        (CHAOS, "A digit in a circle tells how many cells of its region it sees, including itself.", "count seen"),
        (CHAOS, "Clues outside the grid give the sum of the digits before the first region border.", "first run"),
        (CHAOS, "A digit on an arrow counts the region borders in that direction.", "count regions"),
        (DIVIDE, "No two areas of the same size may touch orthogonally.", "area sizes differ"),
        (DIVIDE, "Every area is a rectangle with at least two cells.", "area size; areas rectangular"),
        (DIVIDE, "Each area of size N contains the digits 1 to N.", "area from one"),
        (DIVIDE, "No two areas have the same sum.", "area sums differ"),
    ],
)
def test_a_fact(setting, sentence, expected):
    assert said(setting, sentence) == expected


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (SHADE, "Shaded cells are diagonally connected."),
        (SHADE, "Shaded cells are not all connected."),
        (SHADE, "Each shaded cell is connected to another shaded cell."),
        (SHADE, "Exactly one 2x2 area is fully shaded."),
        (SHADE, "Shaded cells must touch the edge of the grid."),
        (SHADE, "Shaded cells form staircases."),
        (SHADE, "A digit in a circle counts the unshaded circles around it."),
        (SHADE, "A digit in an unshaded circle counts the cells around it."),
        (SHADE, "A digit in a circle counts the shaded areas around it."),
        (SHADE, "A digit in a circle is one more than the number of shaded cells around it."),
        (ISLANDS, "Islands with one circle sum to 10."),
        (ISLANDS, "Three islands sum to 10."),
        (ISLANDS, "Some islands have no repeats."),
        (ISLANDS, "The largest island has no repeats."),
        (DIVIDE, "Areas of size 3 have no repeats."),
        (DIVIDE, "Areas may not touch."),
    ],
)
def test_a_near_miss_is_not_taken_for_a_fact(setting, sentence):
    found = said(setting, sentence)
    assert found is None or found.startswith("statement")


def test_printed_shading_is_left_alone():
    assert said("The digits on a line are connected by sums.", "Shaded cells contain odd digits.") == "each"


def test_the_grammar_names_only_symbols_that_exist():
    chunks = {"RANGE", "BOUND", "SET", "OPTIONS", "FIGURE", "SIZE", "LENGTH", "CELLS", "PLAIN_CELL", "UNKNOWN"}
    marks = {"THIS", "NAMED", "PICTURE", "NEIGHBOUR"}
    sides = {"SIDE", "COLOURED", "DARK", "LIGHT", "TRACK", "OFF_TRACK", "OWN", "UNLIKE", "BOTH"}
    zones = {"ZONE", "ISLAND", "DRAWN", "REGION", "FREE", "QUAD", "WALL"}
    senses = {"ENCLOSE", "MADE_OF", "PARTING", "NEED_NOT", "AT_MOST_ONCE", "ALL_TWO"}
    named = {piece.lstrip("$!") for piece in GRAMMAR.pieces if piece[0].isalpha() or piece[0] in "$!"}
    assert (
        named - GRAMMAR.kinds.keys() - {symbol for _, symbol, _ in entries()} == chunks | marks | sides | zones | senses
    )


@pytest.mark.parametrize(
    ("sentence", "relations"),
    [
        ("Colour some cells grey (walls).", "printed shading shaded; shading"),
        ("Divide the grid into nine regions of nine orthogonally connected cells.", "chaos"),
        ("Cages with the same letter have the same sum.", "same sum by letter"),
    ],
)
def test_wordings_that_the_first_manual_shows(sentence, relations):
    assert said("", sentence) == relations


def test_islands_may_be_the_only_name_that_a_text_gives():
    assert said("Shade some cells. The unshaded cells (islands) are nice.", "Each island has four cells.")


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (ISLANDS, "The islands together sum to 45."),
        (ISLANDS, "Together, the islands have 20 cells."),
        (ISLANDS, "The total of all islands is 45."),
        (ISLANDS, "Every island has an odd digit."),
        (ISLANDS, "No island holds only odd digits."),
        (ISLANDS, "Adjacent islands have different sums."),
        (ISLANDS, "Digits do not repeat across islands."),
        (ISLANDS, "Each island has one circle and at most one square."),
        (SHADE, "The cages hold four shaded cells in total."),
        (SHADE, "Shaded cells form orthogonally connected areas."),
        (SHADE, "Shaded cells or unshaded cells are connected."),
        (SHADE, "No 2x2 square contains both colours."),
        (LOOP, "The loop encloses 12 cells."),
        (LOOP, "The loop visits each cell only once."),
        (LOOP, "The loop contains all the digits 1-9."),
        (LOOP, "The loop need not move orthogonally."),
        (LOOP, "The loop cannot cover a cage completely."),
        ("", "Draw a path that separates the two squares."),
    ],
)
def test_a_near_miss_is_unread(setting, sentence):
    assert said(setting, sentence) is None


def test_a_denial_stays_with_its_own_marks():
    rules = parse(f"Normal sudoku rules apply. {LOOP} It visits all circles and no squares.", Deadline())[-1].rules
    assert sorted(map(str, rules)) == ["circles: loop passes", "squares: loop passes not"]
