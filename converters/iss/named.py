"""The named rules that ISS has a constraint for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from cluegraph.deadline import Deadline
from cluegraph.geometry import Cell, components
from converters.iss.grid import Grid, Unsupported, item, one_of
from rulescript.clues import Call
from rulescript.meter import metered
from rulescript.values import Function, Line, Mark, Place

_ENTROPY = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
_ALONG = {"renban": "Renban", "palindrome": "Palindrome", "between": "Between", "double_arrow": "DoubleArrow"}
_OUTSIDE = {"x_sum": "XSum", "skyscraper": "Skyscraper", "numbered_room": "NumberedRoom"}


def _cells(value: Any) -> list[Cell]:
    plain = isinstance(value, list | tuple) and all(isinstance(member, Place) for member in value)
    return [member.at for member in value] if plain else []


def by_name(call: Call, grid: Grid) -> list[str] | None:
    """Nothing if ISS has no name for it, or not with such arguments."""
    first, *rest = [*call.arguments.values(), None]
    cells, own = _cells(first), call.arguments
    if call.name == "same_sum" and isinstance(first, list) and all(map(_cells, first)):
        return equal_sums([Counter(_cells(group)) for group in first])
    if grid.changed or len(set(cells)) < max(2, len(cells)):
        return None
    closed, forked = (first.closed, first.links is not None) if isinstance(first, Line) else (False, False)
    match call.name:
        case "renban" | "nabner" | "counting" | "quadruple":
            return _of_a_set(call.name, cells, own, grid)
        case "region_sum" | "region_totals":
            return _region_sum(first, cells, call.name == "region_totals", grid)
        case "arrow" if not isinstance(first, Mark) or first.drawn.bulb < 2:
            return [item("Arrow", *cells)]
        case "sum_strings" if isinstance(rest[0], int) and grid.values[0] and not forked:
            return [item("SumLine", rest[0], *cells, *["LOOP"] * closed)]
        case _ if closed or forked:
            return None
        case name if name in _ALONG and (cells[2:] or name == "palindrome"):
            return [item(_ALONG[name], *cells)]
        case "zipper":
            return [item("Zipper", *cells)]
        case "lockout" if cells[2:] and isinstance(rest[0], int) and rest[0] > 0:
            return [item("Lockout", rest[0], *cells)]
        case "modular" if isinstance(rest[0], int):
            return [item("Modular", rest[0], *cells)]
        case "sets_in_turn" if sorted(map(list, own["sets"])) == _ENTROPY and grid.values == range(1, 10):
            return [item("Entropic", *cells)]
    return _outside(call, tuple(cells), grid)


def _of_a_set(name: str, cells: Sequence[Cell], arguments: Mapping[str, Any], grid: Grid) -> list[str] | None:
    if name == "quadruple":
        return [item("ContainAtLeast", "_".join(map(str, arguments["wanted"])), *cells)]
    if name == "nabner":
        return [item("PairX", grid.key(lambda a, b: abs(a - b) > 1), "_", *cells)]
    return (
        [item("Renban", *cells)] if name == "renban" else [item("CountingCircles", *cells)] if grid.values[0] else None
    )


def _allowed(wanted: Any, most: int) -> list[Any]:
    """The numbers that a clue allows, given as one, a list or a test. None if that is for the solver to find."""
    if not isinstance(wanted, Function):
        return [wanted] if isinstance(wanted, int) else wanted if isinstance(wanted, list) else []
    with metered(Deadline()):
        passed = [wanted(number) for number in range(most + 1)]
    return [number for number, so in enumerate(passed) if so] if all(type(so) is bool for so in passed) else []


def _outside(call: Call, cells: tuple[Cell, ...], grid: Grid) -> list[str] | None:
    numbers = _allowed(call.arguments.get("n"), sum(grid.board.digits)) if call.name in (*_OUTSIDE, "sandwich") else []
    if not numbers or not all(isinstance(number, int) for number in numbers) or not grid.is_line(cells):
        return None
    if call.name == "sandwich" and sorted(call.arguments["crusts"] or [1, len(cells)]) == [1, len(cells)]:
        return [one_of([[item("Lunchbox", number, *cells)] for number in numbers if number >= 0])]
    if call.name not in _OUTSIDE:
        return None
    name, forwards = grid.line(cells)
    return [one_of([[item(_OUTSIDE[call.name], name, *[""] * (not forwards), n)] for n in numbers if n > 0])]


def linear(factors: Mapping[Cell, int], total: int) -> str:
    kept = {cell: factor for cell, factor in factors.items() if factor}
    if not kept or max(map(abs, kept.values())) > 100:
        raise Unsupported
    weights = "" if set(kept.values()) == {1} else "_=_" + "_".join(map(str, kept.values()))
    return item("Sum", f"{total}{weights}", *kept)


def equal_sums(segments: Sequence[Mapping[Cell, int]]) -> list[str]:
    flat = [cell for segment in segments for cell in segment]
    if len(set(flat)) == len(flat) and all(set(segment.values()) == {1} for segment in segments):
        return [item("EqualSum", "~-~".join(item("", *segment)[2:] for segment in segments))] if segments[1:] else []
    differences = [Counter(first) for first in segments[:-1]]
    for factors, second in zip(differences, segments[1:], strict=True):
        factors.subtract(second)
    return [linear(factors, 0) for factors in differences if any(factors.values())]


def _region_sum(line: Any, cells: Sequence[Cell], pooled: bool, grid: Grid) -> list[str]:
    box_of, links = grid.board.box_of, getattr(line, "links", None)
    steps = {frozenset((cells[a], cells[b])) for a, b in links} if links else set(map(frozenset, pairwise(cells)))
    steps |= {frozenset((cells[0], cells[-1]))} if getattr(line, "closed", False) else set()
    if not (pooled or links or getattr(line, "closed", False)) and grid.regions == set(
        map(frozenset, grid.board.boxes)
    ):
        return [item("RegionSumLine", *cells)]

    def joined(a: Cell) -> list[Cell]:
        return [
            b for b in cells if (pooled or frozenset((a, b)) in steps) and a in box_of and box_of[a] == box_of.get(b)
        ]

    return equal_sums(list(map(Counter, components(cells, joined))))
