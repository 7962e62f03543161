"""Small puzzles in each format, made for these tests."""

import json
import random

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.drawing import Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import rectangle
from converters import links, lz

SOLUTION = "1234341221434321"
BOXES = [[[r + i, c + j] for i in (0, 1) for j in (0, 1)] for r in (0, 2) for c in (0, 2)]


def blank(size=4):
    return [[{} for _ in range(size)] for _ in range(size)]


def scl(**more):
    return {"cells": blank(), "regions": BOXES, **more}


def fpuzzles(**more):
    return {"size": 4, "grid": blank(), **more}


def maker(*constraints, **more):
    puzzle = {"size": 4, "cells": [{}] * 16, "constraints": list(constraints), **more}
    return {"formatVersion": "1.5.0", "puzzle": puzzle}


def link(data, prefix="https://sudokupad.app/scl"):
    return prefix + lz.compress(data if isinstance(data, str) else json.dumps(data, ensure_ascii=False))


def read(data):
    return links.decode(json.dumps(data))


def stored(text, cols=4):
    digits = {divmod(i, cols): () if entry == "." else (int(entry),) for i, entry in enumerate(text) if entry != "?"}
    return StoredAnswer(Answer(digits=digits))


RICH_SCL = scl(
    id="mine",
    cells=[[{"value": 1}, {"centremarks": [2, 3]}, {"pencilMarks": [3]}, {}], *blank()[1:]],
    cages=[{"cells": [[1, 0], [1, 1]], "value": 7, "unique": True}, {"value": "author: Me"}],
    lines=[
        {"wayPoints": [[2.5, 0.5], [2.5, 2.5]], "color": "#67f067", "thickness": 10},
        {"d": "M0 0l10 10a5 5 0 1 0 9 9c1 2 3 4 5 6z", "fill": "red", "transform": "rotate(10 3 3)"},
    ],
    arrows=[{"wayPoints": [[3.5, 0.5], [3.5, 1.5]], "color": "grey", "thickness": 4, "headLength": 0.3}],
    underlays=[{"center": [0.5, 3.5], "width": 1, "height": 1, "backgroundColor": "#ffe060"}],
    overlays=[{"center": [1, 2.5], "width": 0.3, "height": 0.3, "rounded": True, "borderColor": "#000", "text": "2"}],
    foglight=[[0, 0]],
    metadata={"title": "Tiny 🧩", "rules": "Fill it in.\nA<B", "solution": SOLUTION, "msgcorrect": "Well done"},
    videos=[{"id": "v"}],
    homemade={"kept": [1, 2]},
)
RICH_FPUZZLES = fpuzzles(
    title="Typed",
    ruleset="",
    solution=list(map(int, SOLUTION)),
    antiking=True,
    nonconsecutive=True,
    negative=["xv"],
    thermometer=[{"lines": [["R1C1", "R1C2"]]}],
    whispers=[{"lines": [["R4C1", "R4C2"]], "value": "2"}],
    line=[{"lines": [["R4C1", "R4C2"]], "outlineC": "#00AA00", "width": 0.3, "fromConstraint": "Whispers"}],
    arrow=[{"cells": ["R2C2"], "lines": [["R2C2", "R3C3", "R3C4"]]}],
    killercage=[{"cells": ["R3C1", "R3C2"], "value": "3"}],
    difference=[{"cells": ["R1C3", "R1C4"]}],
    xv=[{"cells": ["R1C2", "R1C3"], "value": "V"}],
    quadruple=[{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [1, 1, 4]}],
    littlekillersum=[{"cell": "R0C2", "direction": "DR", "cells": ["R1C3", "R2C4"], "value": "5"}],
    sandwichsum=[{"cell": "R1C0", "value": "5"}],
    minimum=[{"cell": "R2C3"}],
    odd=[{"cell": "R4C4"}],
    clone=[{"cells": ["R1C1"], "cloneCells": ["R2C3"]}],
    extraregion=[{"cells": ["R1C1", "R1C4", "R2C1", "R2C4"]}],
    circle=[{"cells": ["R4C3"], "baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.5, "height": 0.5, "value": "a"}],
    cage=[{"cells": ["R4C3"], "value": "?", "outlineC": "#000000", "fontC": "#000000"}],
    **{"diagonal+": True},
)
RICH_MAKER = maker(
    {"type": 1, "regions": [0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2},
    {"type": 16, "groups": [6, 24]},
    {"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": [1]},
    {"type": 201, "clues": [{"edge": 6, "value": 3}], "negative": [], "overrideNegativeDifferences": True},
    {"type": 300, "slow": True, "thermometers": [[0, 1, 2]], "style": {"color": "#ff000080", "thickness": 0.3}},
    {"type": 301, "cages": [{"cells": [8, 9], "value": 0}]},
    {"type": 303, "clues": [{"corner": 12, "digits": [1, 1]}]},
    {"type": 406, "lines": [[12, 13, 14]], "groups": [10, 20]},
    {"type": 408, "bulbsWithArrows": [{"bulbCells": [5, 4], "arrows": [[5, 10]]}]},
    {"type": 500, "clues": [{"outerCell": 2, "diagonal": -1, "value": 5}]},
    {"type": 2000, "lines": [[{"x": 0.5, "y": 3.5}, {"x": 1.5, "y": 2.5}]], "style": {"color": "#00f"}},
    {"type": 2001, "cages": [{"cells": [15], "value": "x"}]},
    {"type": 2002, "params": [{"type": "text", "text": "Q", "size": 0.4, "fill": "#000"}], "symbols": [[2, 1]]},
    {"type": 4001, "triggers": [{"label": "A", "cells": [0]}], "effects": [{"label": "A", "cells": [5, 6]}]},
    name="Made",
    cells=[{"value": int(digit), "given": index == 0} for index, digit in enumerate(SOLUTION)],
)


def random_document(seed):
    """A drawing with every kind of mark, in values that SudokuPad can spell exactly."""
    pick = random.Random(seed)
    rows, cols = pick.randint(3, 7), pick.randint(3, 7)
    cells = rectangle(rows, cols)

    def at():
        return (pick.randint(-2, 4 * rows + 2) / 4, pick.randint(-2, 4 * cols + 2) / 4)

    def colour():
        return pick.choice(["#000000", "#cfcfcf", "#ff8800", "#2266cc80"])

    def words():
        return pick.choice(["7", "123456", "A<b>&", "é🧩", "a: b", 'it\'s "x"', "FOW"])

    def flip():
        return pick.random() < 0.5

    makers = (
        lambda: Line((at(), at(), at()), colour(), pick.choice([0.125, 0.25]), dashed=flip(), over=flip()),
        lambda: Line((at(), at()), colour(), 0.0625, head=0.25),
        lambda: Line((at(), at(), at()), None, 0.0, colour()),
        lambda: Shape(at(), 0.5, 0.75, flip(), colour(), "#004400", 0.0625, pick.choice([0.0, 45.0]), flip()),
        lambda: Text(at(), words(), 0.5, colour(), pick.choice([0.0, 90.0]), pick.choice(["middle", "start", "end"])),
        lambda: Cage(tuple(pick.sample(cells, 3)), words(), colour(), flip(), unique=pick.choice([None, True])),
        lambda: Fill(pick.choice(cells), colour()),
        lambda: Symbol(at(), pick.choice(["kakuro", "star", "inequality"]), pick.randint(1, 3)),
    )
    holes = frozenset({(1, 1)} if flip() else ())
    digits = {cell: pick.choice([(), (0,), (5,), (9,)]) for cell in cells if cell not in holes} | {(0, 1): (3,)}
    return Document(
        rows,
        cols,
        holes=holes,
        givens={cell: str(held[0]) for cell, held in digits.items() if held and cell[0] == 2},
        regions=(cells[:2], cells[-2:]),
        marks=tuple(pick.choice(makers)() for _ in range(12)),
        grid_lines=pick.choice(["solid", "dashed", "none"]),
        grid_dots=flip(),
        frame=flip(),
        title=words(),
        author=words(),
        rules=f"{words()}\n{words()}",
        success=words(),
        fog=pick.choice([None, (), cells[:2]]),
        stored=StoredAnswer(Answer(digits=digits)),
    )
