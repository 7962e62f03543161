"""What is asked of a number, and what is true of a cell."""

from __future__ import annotations

from cluegraph.clues import cipher, course, gathering, traits
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Trait
from cluegraph.layers import values
from cluegraph.layers.chaos import InRegionOf
from cluegraph.layers.colouring import Coloured
from cluegraph.targets import Among, Beside, Except, Family, Remainder, Spelled, Target, Within
from converters.reading.writing.naming import Naming
from converters.reading.writing.syntax import Unwritten, both, denied, either, numbers, operand

_FAMILIES = {"square": "[n * n for n in range(100)]", "triangular": "[n * (n + 1) // 2 for n in range(100)]"}


def meets(number: str, target: Target, names: Naming) -> str:
    """It is false of a number that is undefined."""
    match target:
        case Among(allowed):
            return f"{number} in {numbers(allowed)}" if len(allowed) != 1 else f"{number} == {names.number(*allowed)}"
        case Except(Among(barred)):
            return f"{number} not in {numbers(barred)}" if len(barred) != 1 else f"{number} != {names.number(*barred)}"
        case Except(barred):
            return denied(meets(number, barred, names))
        case Within(None, None):
            return "True"
        case Within(least, None) | Within(None, least):
            return f"{number} {'>=' if target.most is None else '<='} {least}"
        case Within(least, most):
            return f"{least} <= {number} <= {most}"
        case Remainder(divisor, remainder):
            return f"{operand(number)} % {names.number(divisor)} == {remainder}"
        case Family(name):
            return f"prime({number})" if name == "prime" else f"{number} in {_FAMILIES[name]}"
        case Spelled(places):
            spelled = [names.unknown(place) if isinstance(place, str) else str(place) for place in places]
            if len(spelled) == 1:
                return f"{number} == {spelled[0]}"
            return both(f"{number} == number([{', '.join(spelled)}])", f"{spelled[0]} != 0")
        case Beside(printed, gap):
            return either(*(meets(f"{number} {sign} {gap}", printed, names) for sign in "-+"))
        case ValueOf(cell):
            return both(is_filled(names.cell(cell), names), f"{number} == {names.value(names.cell(cell))}")
        case cipher.Polynomial(terms):
            products = (" * ".join([str(factor), *map(names.unknown, own)]) for factor, own in terms)
            return f"{number} == {' + '.join(products)}"
        case values.InParts(whole, parts):
            return both(f"{operand(number)} % {parts} == 0", meets(f"{operand(number)} // {parts}", whole, names))
    raise Unwritten("what it asks of a number")


def is_filled(cell: str, names: Naming) -> str:
    return f"not {cell}.empty" if names.graph.may_empty else "True"


def has(cell: str, trait: Trait, names: Naming) -> str:
    match trait:
        case traits.Without(inner):
            return denied(has(cell, inner, names))
        case traits.Every(parts):
            return both(*(has(cell, part, names) for part in parts))
        case traits.Filled():
            return f"not {cell}.empty"
        case traits.Holding(digit):
            return f"{digit} in {cell}.digits"
        case traits.Valued(target):
            return both(is_filled(cell, names), meets(names.value(cell), target, names))
        case values.WithDigit(target):
            return both(is_filled(cell, names), meets(f"{cell}.digit", target, names))
        case traits.SCell():
            return f"len({cell}.digits) > 1"
        case traits.Shaded():
            return f"shaded[{cell}]"
        case Coloured(colour):
            return f"colour[{cell}] == {colour}"
        case values.Modified(kind):
            return f"special[{cell}] == {names.graph.layer(values.Modifiers).kinds.index(kind) + 1}"
        case values.OneOf(cells):
            return f"{cell} in {names.cells(sorted(cells), ordered=False)}"
        case traits.OnLoop():
            return f"loop.on[{cell}]"
        case course.AtEnd():
            return f"loop.start[{cell}] or loop.end[{cell}]"
        case course.Straight():
            return f"loop.straight[{cell}]"
        case course.InStretch(origin, area):
            inside = f"loop.joins(a, b) and b in {names.cells(area, ordered=False)}"
            return f"loop.on[{cell}] and {cell} in area({names.cell(origin)}, lambda a, b: {inside}, diagonal=True)"
        case gathering.Like(inner, origin):
            return f"{operand(has(cell, inner, names))} == {operand(has(names.cell(origin), inner, names))}"
        case gathering.Sandwiched(cells, (one, other)):
            return f"{cell} in sandwiched({names.cells(cells)}, {one}, {other})"
        case gathering.ByCell(own):
            return either(*(both(f"{cell} is {names.cell(at)}", has(cell, part, names)) for at, part in own))
        case InRegionOf(origin):
            placed = names.graph.region_layer
            return f"together({cell}, {names.cell(origin)})" if placed else f"{cell}.box == {names.cell(origin)}.box"
    raise Unwritten("the kind of cell that it is about")
