"""Imported once by the process that jobs are forked from, so that none of them pays for start-up."""

import gc
from importlib import import_module

from cluegraph.document import Document
from cluegraph.drawing import Cage, Line
from cluegraph.geometry import rectangle
from converters import links
from gridproof.puzzle import Puzzle
from gridproof.rendering import plate

_MODULES = (
    "gridproof.workbench.asides",
    "gridproof.workbench.views",
    "converters.fpuzzles.read",
    "z3model.sat.implied",
    "z3model.sat.lowering",
)
_SAMPLE = Document(
    4,
    4,
    regions=tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2)),
    marks=(Cage(((0, 0), (0, 1)), "3"), Line(((2.5, 0.5), (2.5, 1.5)), "#67f067", 0.15)),
    rules="Normal sudoku rules apply. Digits in a cage sum to its total. Digits on a green line differ by 2 or more.",
)

for _name in _MODULES:
    import_module(_name)
for _app, _script in (("penpa", None), ("sudokupad", "sudoku()\nassert renban(cells[:2])")):
    _puzzle = Puzzle(links.encode(_SAMPLE, _app).text, {"script": _script})
    plate(_puzzle.document, _puzzle.reading.graph.board)
gc.set_threshold(50_000)
gc.freeze()
