"""The first lines of a script: the grid, the unknowns, what the solver places, and what cells are worth."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cluegraph.geometry import KING, ORTHOGONAL
from cluegraph.layer import Layer
from cluegraph.layers import worth
from cluegraph.layers.aid import AidShading
from cluegraph.layers.boxes import PlacedBoxes
from cluegraph.layers.chaos import Chaos
from cluegraph.layers.colouring import Colouring
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.layers.scells import SCells
from cluegraph.layers.shading import Shading
from cluegraph.layers.values import Modifiers, Revalued
from converters.reading.writing.naming import Naming
from converters.reading.writing.qualities import has
from converters.reading.writing.syntax import Unwritten, listed, numbers, operand, quoted

_HOUSES = {"row": "rows[c.row - 1]", "column": "cols[c.col - 1]", "box": "boxes[c.box - 1]"}


def ground(names: Naming) -> Iterator[str]:
    """Raises `Unwritten`."""
    graph, names = names.graph, replace(names, bare=True)
    for unknown in graph.unknowns:
        own, name = names.unknown(unknown.name), quoted(unknown.name)
        if unknown.shown:
            shown = (f"{text if isinstance(text, int) else quoted(text)}: {n}" for n, text in unknown.shown.items())
            yield f"codes = {{{', '.join(shown)}}}\n{own} = codes[unknown(codes.keys(), name={name})]"
        else:
            yield f"{own} = unknown({numbers(unknown.domain)}, name={name})"
    for layer in graph.layers:
        yield from _layer(layer, names)


def _layer(layer: Layer, names: Naming) -> Iterator[str]:
    match layer:
        case Shading(blanks=False):
            yield f"shaded = shading({'answer=False' * isinstance(layer, AidShading)})"
        case Modifiers(kinds=kinds):
            yield f"special = labels(range({len(kinds) + 1}), name={quoted(' or '.join(kinds))})"
        case Colouring(cells=cells, colours=colours, plain=False):
            yield f"colour = {{c: unknown(range(1, {colours + 1})) for c in {names.cells(cells, ordered=False)}}}"
        case Loop() if type(layer) is Loop:
            yield _loop(layer, names)
        case Fence():
            yield "loop = fence()"
        case PlacedBoxes(number=number, shapes=shapes):
            sizes = listed(quoted(f"{rows}x{cols}") for rows, cols in shapes)
            yield f"placed = tiles({sizes}, repeat=True, count={number}, boxes=True)\ntogether = placed.same"
            yield "for box in placed:\n    unique(box)"
            yield from ["assert all(c.empty != placed.on[c] for c in cells)"] * bool(names.graph.may_empty)
        case Chaos():
            yield "region = chaos()\ntogether = lambda a, b: region[a] == region[b]"
        case Revalued(cases=cases) if not any(isinstance(other, SCells) for other in names.graph.layers):
            chosen = (f"{_worth(own, layer.parts, names)} if {has('c', trait, names)} else " for trait, own in cases)
            yield f"values(lambda c: {''.join(chosen)}{_worth(worth.OWN, layer.parts, names)})"
        case SCells(size=2, worth="sum"):
            return
        case _:
            raise Unwritten("what the solver places")


def _loop(loop: Loop, names: Naming) -> str:
    if set(loop.moves) not in (set(ORTHOGONAL), set(KING)):
        raise Unwritten("the steps of the path")
    options = ["closed=True"] * loop.closed + ["diagonal=True"] * (len(loop.moves) > 4)
    options += [f"{word}={names.cell(cell)}" for word, cell in zip(("start", "end"), loop.ends, strict=False)]
    options += ["directed=False"] * (loop.reversible or not loop.directed) + ["answer=False"] * (not loop.asked)
    options += ["crossing=False"] * (len(loop.moves) > 4 and not loop.crossing)
    if not loop.walls:
        return f"loop = path({', '.join(options)})"
    walls = listed(names.cells(wall) for wall in sorted(loop.walls))
    options.append("allowed=lambda a, b: not any(a in wall and b in wall for wall in walls)")
    return f"walls = {walls}\nloop = path({', '.join(options)})"


def _worth(formula: worth.Worth, parts: int, names: Naming) -> str:
    """So many times the formula, which is then a whole number."""

    def scaled(text: str, factor: Fraction | int = 1) -> str:
        return text if factor * parts == 1 else f"{factor * parts} * {text}"

    match formula:
        case worth.Formula(times, plus):
            return " + ".join([scaled("c.digit", times)] * bool(times) + [str(plus * parts)] * bool(plus or not times))
        case worth.Position(house):
            return scaled(f"c.{'col' if house == 'column' else house}")
        case worth.Mirrored(rows, columns):
            return scaled(f"cell({'len(rows) + 1 - ' * rows}c.row, {'len(cols) + 1 - ' * columns}c.col).digit")
        case worth.Nearby(steps, measure) if set(steps) in (set(ORTHOGONAL), set(KING)):
            near = f"{'around' if len(steps) > 4 else 'neighbours'}(c)"
            gathered = scaled(f"{({'largest': 'max', 'smallest': 'min'}).get(measure, 'sum')}(n.digit for n in {near})")
            return f"{gathered} // len({near})" if measure == "mean" else gathered
        case worth.Partner(trait, house):
            return scaled(f"([n.digit for n in {_HOUSES[house]} if {has('n', trait, names)}] + [0])[0]")
        case worth.Rounded(exact, up):
            whole = operand(_worth(exact, exact.parts, names))
            return scaled(f"(({whole} + {(exact.parts - 1) * up}) // {exact.parts})")
        case worth.Combined(operation, first, second):
            shares = (first.parts, parts // first.parts) if operation == "*" else (parts, parts)
            a, b = (operand(_worth(own, share, names)) for own, share in zip((first, second), shares, strict=True))
            return f"abs({a} - {b})" if operation == "difference" else f"{a} {operation} {b}"
    raise Unwritten("what the cells are worth")
