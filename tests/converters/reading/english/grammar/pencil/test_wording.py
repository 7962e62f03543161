"""Rules that are spelled out, and sentences that are a word away from them."""

import pytest

from converters.reading.calls.genres import GENRES
from tests.converters.reading.english.grammar.pencil.test_choosing import relations

SPELLED = {
    "slitherlink": [
        "Link neighbouring points into one closed circuit. Lines can't cross. A digit tells how many of its square's "
        "four sides have a line, and blank squares may have any amount.",
        "Trace a fence on the grid lines so that each clue has that many of its sides on the fence.",
    ],
    "masyu": [
        "Make a loop that uses every pearl.\nWhite: go straight here, and bend in the cell before, the cell after, or "
        "both.\nBlack: bend here, and continue straight for one more cell each way.",
        "Every stone lies on one loop. Black stones are corners of the loop, with no turn right before or after. "
        "White stones are passed straight, with a turn on one or both sides.",
    ],
    "yajilin": [
        "Trace one loop, and blacken every empty cell that it misses. Black cells may touch diagonally but not by an "
        "edge. Each arrow sees the given number of black cells.",
        "Each blank cell is either painted or visited by a single loop. No two painted cells are side by side. "
        "Numbers count the painted cells along their arrow.",
    ],
    "simple loop": [
        "Find one closed path that covers all cells except the black ones. No diagonal moves.",
        "Connect all the white squares with a loop that never enters a wall.",
    ],
    "numberlink": [
        "Every letter appears twice. Join the matching letters by lines. No cell can belong to two lines.",
        "Pair up equal numbers by drawing a route between them. Squares may be left unused.",
    ],
    "nurikabe": [
        "The sea divides the white cells into islands, each of which has one clue giving its area. The sea is "
        "connected and has no 2x2s.",
        "Paint a connected wall with no 2x2 block. Every white area holds one number and consists of that many cells.",
    ],
    "heyawake": [
        "Dark cells never share a side and do not split the white area. A numbered room has that many dark cells. "
        "A white run can cross at most one thick line.",
        "Dynasty rules. Clues count the shaded squares of their region. No unshaded strip spans 3 regions.",
    ],
    "cave": [
        "Trace a loop along the dashed lines that holds all the numbers. A number tells how many cells are visible "
        "from it before reaching the loop. Its own cell counts too.",
        "White cells are connected, and each black area touches the frame. Clues are white and count the white cells "
        "that they see in their row and column, themselves included. Black cells block vision.",
    ],
    "tapa": [
        "Paint a continuous wall without any 2x2 area. Digits give the lengths of the wall segments in the ring "
        "round them, with gaps between them. Their order is irrelevant.",
    ],
    "lits": [
        "Colour a tetromino in each room so that the tetrominoes are connected and fill no 2x2 box. Tetrominoes of "
        "the same letter may only touch at corners, no matter how they are rotated or flipped.",
    ],
    "kurotto": [
        "A clue is the combined area of the black blocks that touch it by a side. A block is a group of connected "
        "black cells. Empty circles give no information.",
    ],
    "yin-yang": [
        "Put a white or black disc in every cell. The white discs form one group, and so must the black discs. "
        "Every 2x2 square has both colours.",
    ],
    "star battle": ["Each row, column and cage needs 2 stars. Stars never share a side or a vertex."],
    "akari": [
        "Add lanterns until all squares are lit. A lantern casts light along its row and column as far as the "
        "nearest wall, and lanterns can't see each other. A numbered wall touches that many lanterns (not diagonally).",
    ],
    "tents": [
        "Match every tree with a tent directly above, below, left or right of it. Tents can't touch in any "
        "direction. Outside clues count tents.",
    ],
    "minesweeper": ["Find all 9 hidden bombs. A digit counts the bombs in the 3x3 area centred on it."],
    "fillomino": [
        "Carve the board into areas. Areas of the same area never share a side. A clue is the area of its area.",
        "Write a number in each cell so that every group of connected equal numbers has that many cells.",
    ],
    "shikaku": [
        "Cover the board with rectangles that don't overlap. Each one holds a single clue that equals its area."
    ],
    "skyscrapers": [
        "Every cell holds a tower of height 1 to 5. No two towers in a row or column have the same height. A clue "
        "beside the grid counts the towers seen from there; you can't see a tower behind a taller one.",
    ],
}

NEAR_MISSES = {
    "slitherlink": [
        "Numbers count the sides of the loop.",
        "Numbers count the sides of the surrounding cells that are on the loop.",
        "Draw lines between dots to form a single path.",
        "The loop cannot branch, and must cross itself.",
    ],
    "masyu": [
        "The loop goes straight for exactly one cell on both sides of a black circle.",
        "The loop goes straight in at least one of the cells on either side of a black circle.",
        "The loop may move diagonally.",
        "The loop visits the centre cell.",
        "Shade the unused cells for the answer check; they cannot touch.",
        "Every turn is on a black circle.",
        "Whenever the loop turns, there is a black circle.",
        "However, the loop visits every circle.",
    ],
    "yajilin": [
        "Shaded cells cannot be adjacent to the loop.",
        "Shaded cells cannot touch cells that the loop visits.",
        "No shaded cell is adjacent to two shaded cells.",
        "Numbers count the shaded cells in every direction.",
    ],
    "simple loop": [
        "The loop cannot use the given segments.",
        "Draw a path through all white cells.",
        "The loop cannot branch off, but it may cross itself.",
        "The loop passes through some white cells.",
    ],
    "numberlink": [
        "Connect some pairs of equal numbers.",
        "Lines cannot cross or touch themselves.",
        "Lines may move diagonally.",
        "Paths may cross each other, but may not overlap.",
    ],
    "nurikabe": [
        "Islands are squares.",
        "A number is the total size of the islands.",
        "Some shaded cells are connected.",
        "All the islands are connected.",
        "The sea never touches itself.",
        "No 2x2 area in a region is shaded.",
        "The answer check expects rectangular islands.",
    ],
    "heyawake": [
        "No line of unshaded cells may span two rooms.",
        "A line of unshaded cells may cross at most two borders.",
        "Shaded cells cannot touch across a region border.",
        "Shade cells so that unshaded cells are not adjacent.",
        "Shaded cells are in one region.",
        "Shade some rooms.",
        "Shaded cells cannot touch others that touch the border.",
    ],
    "cave": [
        "A number counts the cells it sees, not including itself.",
        "A number counts the numbers that it sees.",
        "Each shaded cell touches the border.",
        "Walls cannot touch each other.",
        "All shaded cells are connected to each other and to the edge of the grid.",
    ],
    "tapa": [
        "Numbers count the shaded cells in the eight cells around them.",
        "Numbers give the sizes of the shaded groups touching them.",
        "There is at least one unshaded cell between two clues.",
        "Clues are shaded and give the lengths of the runs around them.",
    ],
    "lits": [
        "Reflections are considered different.",
        "Only rotations count as the same.",
        "Tetrominoes in adjacent regions must be different.",
        "Regions of the same shape may not touch.",
        "Identical tetrominoes cannot be in adjacent regions.",
    ],
    "kurotto": [
        "Numbers count the shaded groups next to them.",
        "Shaded cells that are connected hold no 2x2 square.",
    ],
    "yin-yang": [
        "Black circles are unshaded.",
        "Only the black circles are connected.",
        "No 2x2 area contains both colours.",
    ],
    "star battle": [
        "Stars may touch diagonally.",
        "There are 10 stars.",
        "Stars cannot touch orthogonally, but may touch diagonally.",
        "Each row, column and region has two stars or none.",
    ],
    "akari": [
        "No cell is lit by two bulbs.",
        "Black cells do not block light.",
        "White cells block light.",
        "Each bulb lights its row or its column.",
        "Bulbs light their whole row and column.",
        "Numbers count the bulbs in the surrounding cells.",
    ],
    "tents": [
        "Tents may touch diagonally.",
        "Each tent is adjacent to exactly one tree.",
        "Each tree has four tents next to it.",
    ],
    "minesweeper": [
        "Numbers count the orthogonally adjacent mines.",
        "Numbers count the mines in the adjacent regions.",
    ],
    "fillomino": [
        "Regions of the same shape may not touch.",
        "A region may contain only one clue.",
        "Some regions must contain more than one clue.",
    ],
    "shikaku": [
        "Divide the grid into square regions.",
    ],
    "skyscrapers": [
        "Shorter buildings hide taller ones.",
        "Taller buildings are hidden by shorter ones.",
        "A clue outside the grid gives the sum of the buildings seen from it.",
        "Outside clues count the buildings that are not visible.",
    ],
}


def cases(texts):
    return [(genre, text) for genre, own in texts.items() for text in own]


@pytest.mark.parametrize(("genre", "text"), cases(SPELLED))
def test_spelled_rules_make_their_genre_and_no_more(genre, text):
    assert relations(text) - {"stars", "mines", "heights to"} == {genre}


@pytest.mark.parametrize(("genre", "text"), cases(NEAR_MISSES))
def test_a_near_miss_is_reported(genre, text):
    assert relations(f"{GENRES[genre].title} rules. {text}") is None


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Cave. Shade a connected wall with no 2x2 area.", {"cave", "one shaded group", "no shaded 2x2"}),
        ("Tapa. The wall is connected, and so are the white cells.", {"tapa", "one unshaded group"}),
        ("Numberlink. No cell may be left unused.", {"numberlink", "every cell visited"}),
        ("Tapa rules, but delete one digit from every clue.", {"tapa", "elimination"}),
    ],
)
def test_no_rule_is_swallowed_by_its_neighbour(text, added):
    assert relations(text) == added
