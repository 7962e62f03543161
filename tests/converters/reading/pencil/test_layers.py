"""Each new layer and clue against brute force on tiny boards."""

from dataclasses import replace
from random import Random

import pytest

from cluegraph.clues.areas import OnePerRectangle, PolyominoSize, RectangleSize
from cluegraph.clues.placing import Inside, NeverAll, Occupied, OneFigure, OnPath, RunsAround, UnlikeFigures
from cluegraph.clues.reach import IslandsApart, IslandSize, Sight, Touching
from cluegraph.clues.routes import FencedSides, Linked, Pearl, Step
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Shaded
from cluegraph.clues.two_colours import TwoPieces
from cluegraph.geometry import pairs, rectangle
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.layers.division import Rectangles
from cluegraph.layers.fence import Fence
from cluegraph.layers.islands import Islands
from cluegraph.layers.loop import Loop
from cluegraph.layers.objects import Objects, TiedObjects
from cluegraph.layers.paths import FreePaths, Paths
from cluegraph.layers.polyominoes import Polyominoes
from cluegraph.layers.shading import Shading
from cluegraph.targets import ANY, Spelled, Within, exactly
from tests.brute import board, check_clue, check_graph
from tests.converters.reading.pencil.support import variables
from z3model.decide import decide

SHADED = Shaded()
PATHS = Paths(starts=((0, 0), (1, 0)), goals=((0, 2), (1, 1)))
ISLANDS = Islands(anchors=((0, 0), (2, 2)))


@pytest.mark.parametrize(
    ("layer", "size", "fillings"),
    [
        (Fence(), (2, 2), 13),
        (Fence(), (2, 3), 40),
        (Objects(name="star"), (2, 2), 16),
        (TiedObjects(name="tent", posts=((0, 0), (1, 1))), (2, 3), 3),
        (Rectangles(), (2, 3), 34),
        (Polyominoes(), (2, 2), 5),
        (Polyominoes(), (2, 3), 33),
        (Polyominoes((((0, 0), 4), ((1, 2), 5))), (2, 3), 33),
        (Paths(starts=((0, 0),), goals=((1, 2),)), (2, 3), 5),
        (Islands(anchors=((0, 0), (0, 3))), (1, 4), 3),
    ],
    ids=str,
)
def test_a_layer_has_its_known_number_of_fillings(layer, size, fillings):
    graph = ClueGraph(board(*size), layers=(layer,))
    assert len(check_graph(graph, variables(graph))) == fillings


@pytest.mark.parametrize("layer", [Polyominoes(), Rectangles(), Paths(starts=((0, 0),), goals=((0, 1),))], ids=str)
def test_a_layer_on_a_board_with_a_gap(layer):
    whole = board(3, 3)
    graph = ClueGraph(replace(whole, cells=tuple(c for c in whole.cells if c != (1, 1))), layers=(layer,))
    assert check_graph(graph, variables(graph), encodings=("sat",))


def test_a_path_layer_has_no_loose_loop():
    graph = ClueGraph(board(2, 3), layers=(Paths(starts=((0, 0),), goals=((1, 0),)),))
    assert len(check_graph(graph, variables(graph))) == 4


def test_a_polyomino_may_surround_two_others():
    holes = [(1, 1), (1, 3)]
    clues = [PolyominoSize(cells=(cell,), target=exactly(1)) for cell in holes]
    clues.append(PolyominoSize(cells=((0, 0),), target=exactly(13)))
    outcome = decide(ClueGraph(board(3, 5), tuple(clues), (Polyominoes(),)))
    assert outcome.verdict.value == "unique"
    assert sorted(map(len, outcome.solutions[0].answer().regions)) == [1, 1, 13]


CLUES = [
    (FencedSides(cells=((0, 1),), target=exactly(2)), Fence(), (2, 3)),
    (Marked(cells=((0, 1),), trait=Inside()), Fence(), (2, 2)),
    (Sight(cells=((0, 1),), trait=Inside(), target=exactly(3)), Fence(), (2, 3)),
    (Pearl(cells=((1, 1),), black=False), Loop(), (3, 2)),
    (Pearl(cells=((0, 1),), black=False), Loop(), (2, 4)),
    (Step(cells=((0, 1), (1, 1))), Loop(), (2, 3)),
    (Linked(cells=((0, 0), (0, 2))), PATHS, (2, 3)),
    (Marked(cells=((0, 1),), trait=OnPath()), PATHS, (2, 3)),
    (NeverAll(cells=(), trait=Occupied(), groups=tuple(pairs(rectangle(2, 2)))), Objects(name="star"), (2, 2)),
    (RunsAround(cells=((1, 1),), trait=SHADED, targets=(exactly(1), Within(2))), Shading(), (3, 3)),
    (RunsAround(cells=((0, 1),), trait=SHADED, targets=(ANY,)), Shading(), (2, 3)),
    (TwoPieces(cells=rectangle(3, 3), trait=SHADED), Shading(), (3, 3)),
    (OneFigure(cells=rectangle(2, 3), trait=SHADED, size=4), Shading(), (2, 3)),
    (
        UnlikeFigures(
            cells=(), trait=SHADED, size=3, rooms=(((0, 0), (1, 0), (0, 1), (0, 2)), ((1, 1), (1, 2), (1, 3), (0, 3)))
        ),
        Shading(),
        (2, 4),
    ),
    (Touching(cells=((0, 1),), trait=SHADED, target=exactly(2)), Shading(), (2, 3)),
    (Touching(cells=((0, 0),), trait=SHADED, target=exactly(0, 4)), Shading(), (2, 3)),
    (IslandSize(cells=((0, 0),), target=exactly(3)), ISLANDS, (3, 3)),
    (IslandSize(cells=((0, 0),), target=Within(2)), ISLANDS, (3, 3)),
    (IslandsApart(cells=()), Islands(anchors=((0, 0), (1, 2))), (2, 3)),
    (PolyominoSize(cells=((0, 0),), target=exactly(3)), Polyominoes(), (2, 3)),
    (PolyominoSize(cells=((0, 1),), target=exactly(2, 4)), Polyominoes(), (2, 3)),
    (PolyominoSize(cells=((0, 1),), target=Within(4)), Polyominoes(), (2, 2)),
    (RectangleSize(cells=((0, 1),), target=exactly(2)), Rectangles(), (2, 3)),
    (OnePerRectangle(cells=((0, 0), (1, 1), (0, 2))), Rectangles(), (2, 3)),
]


@pytest.mark.parametrize(("clue", "layer", "size"), CLUES, ids=[type(clue).__name__ for clue, _, _ in CLUES])
def test_a_clue_true_and_negated(clue, layer, size):
    tiny = board(*size)
    encodings = ("sat", "int") if len(tiny.cells) <= 6 else ("sat",)
    check_clue(clue, tiny, (layer,), variables=variables(ClueGraph(tiny, layers=(layer,))), encodings=encodings)


def test_a_black_pearl_true_and_negated():
    tiny = board(3, 3)
    tiny = replace(tiny, cells=tiny.cells[:-1])
    layer = Loop()
    keys = variables(ClueGraph(tiny, layers=(layer,)))
    check_clue(Pearl(cells=((0, 0),), black=True), tiny, (layer,), variables=keys, encodings=("sat",))


@pytest.mark.parametrize(
    ("clue", "layer"),
    [
        (Touching(cells=((0, 0),), trait=SHADED, target=Spelled(("A",))), Shading()),
        (RunsAround(cells=((0, 0),), trait=SHADED, targets=(Spelled(("A",)),)), Shading()),
        (PolyominoSize(cells=((0, 0),), target=Spelled(("A",))), Polyominoes()),
        (IslandSize(cells=((0, 0),), target=Spelled(("A",))), Islands(anchors=((0, 0),))),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_clue_with_an_unknown_number(clue, layer):
    tiny = board(2, 2)
    keys = variables(ClueGraph(tiny, layers=(layer,)))
    check_clue(clue, tiny, (layer,), (Unknown("A", (1, 2, 3)),), keys, encodings=("sat",))


@pytest.mark.parametrize("seed", range(40))
def test_tidy_paths_give_the_verdict_of_all_paths(seed):
    tiny = board(3, 4)
    ends = Random(seed).sample(tiny.cells, 4 + 2 * (seed % 2))
    clues = tuple(Linked(cells=pair) for pair in zip(ends[::2], ends[1::2], strict=True))
    layers = (kind(starts=tuple(ends[::2]), goals=tuple(ends[1::2])) for kind in (Paths, FreePaths))
    plain, tidied = (decide(ClueGraph(tiny, clues, (layer,))).verdict for layer in layers)
    assert tidied == plain
