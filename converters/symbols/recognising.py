"""Finding symbols again among the plain marks that they were expanded to."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cache

from cluegraph.drawing import Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Point
from converters.symbols.catalogue import DRAWINGS, FLAGS, drawn, expand
from converters.symbols.figures import MEDIUM, ORIGIN, THICK, THIN, tidy

_SIGN_SIZE = 0.77


def recognise(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """The marks with the parts of each expanded symbol replaced by that symbol. Look-alikes are left as they are."""
    found: list[Mark | None] = list(marks)
    seeds = [n for n, mark in enumerate(found) if mark is not None and _could_be_part(mark)]
    places: dict[Hashable, list[int]] = {}
    for n, mark in enumerate(found if seeds else ()):
        if isinstance(mark, Line | Shape | Text):
            places.setdefault(_identity(mark), []).append(n)
    flagged: dict[Symbol, int] = {}
    for n in seeds:
        seed = found[n]
        if not isinstance(seed, Line | Text):
            continue
        for symbol in _candidates(seed):
            parts = [_identity(part) for part in expand(symbol) if isinstance(part, Line | Shape | Text)]
            if _identity(seed) in parts and all(places.get(part) for part in parts):
                used = [places[part].pop(0) for part in set(parts)]
                for position in used:
                    found[position] = None
                _add(found, min(used), symbol, flagged)
                break
    return tuple(mark for mark in found if mark is not None)


def _add(found: list[Mark | None], position: int, symbol: Symbol, flagged: dict[Symbol, int]) -> None:
    """Put a symbol in its place. The flags of one symbol are found one by one, and are merged here."""
    if isinstance(symbol.value, tuple):
        position = flagged.setdefault(replace(symbol, value=0), position)
        earlier = found[position]
        if isinstance(earlier, Symbol) and isinstance(earlier.value, tuple):
            symbol = replace(symbol, value=tuple(map(max, earlier.value, symbol.value)))
    found[position] = symbol


def _could_be_part(mark: Mark) -> bool:
    """A quick test that spares most drawings the catalogue: few setters pick these very sizes."""
    if isinstance(mark, Text):
        return round(mark.size, 2) == _SIGN_SIZE
    if not isinstance(mark, Line) or mark.head or len(mark.points) < 2:
        return False
    off_lattice = any(part % 0.5 for point in mark.points for part in point)
    return (off_lattice or mark.fill is not None) and round(mark.width, 3) in (THIN, MEDIUM, THICK)


def _candidates(seed: Line | Text) -> list[Symbol]:
    """The symbols that this could be a part of: first those of most parts, in their own colours, and in a cell."""
    anchor, form = _form(seed)
    over = not isinstance(seed, Line) or seed.over
    custom = seed.fill or seed.colour if isinstance(seed, Line) else seed.colour
    options = []
    for size, symbol, offset in _forms().get(form, ()):
        at = tidy((anchor[0] - offset[0], anchor[1] - offset[1]))
        if at[0] % 0.5 == at[1] % 0.5 == 0:
            for colour in (None, custom):
                rank = (-size, colour is not None, at[0] % 1 + at[1] % 1 != 1)
                options.append((rank, replace(symbol, at=at, colour=colour, over=over)))
    return [symbol for _, symbol in sorted(options, key=lambda option: option[0])]


@cache
def _forms() -> dict[Hashable, list[tuple[int, Symbol, Point]]]:
    """For the form of each part: how many parts its symbol has, the symbol, and where in it the part is anchored."""
    forms: dict[Hashable, list[tuple[int, Symbol, Point]]] = {}
    for name in DRAWINGS:
        count = FLAGS.get(name, 0)
        flags = [tuple(int(n == on) for n in range(count)) for on in range(count)]
        values: list[int | tuple[int, ...]] = [*flags] or [*range(10)]
        for symbol in (Symbol(ORIGIN, name, value) for value in values if name != "degital_f"):
            parts = drawn(symbol)
            for part in parts:
                if isinstance(part, Line | Text):
                    anchor, form = _form(part)
                    forms.setdefault(form, []).append((len(parts), symbol, anchor))
    return forms


def _form(mark: Line | Text) -> tuple[Point, Hashable]:
    """A point of the mark, and its figure measured from there, whichever way round it was drawn."""
    if isinstance(mark, Text):
        return mark.at, mark.text
    r, c = min(map(tidy, mark.points))
    return (r, c), frozenset(tidy((down - r, right - c)) for down, right in mark.points)


def _identity(mark: Line | Shape | Text) -> Hashable:
    if isinstance(mark, Line):
        return (frozenset(map(tidy, mark.points)), mark.colour, mark.fill, round(mark.width, 3), mark.dashed)
    if isinstance(mark, Shape):
        return (tidy(mark.at), round(mark.width, 2), mark.rounded, mark.fill, mark.border)
    return (tidy(mark.at), mark.text, mark.colour, round(mark.size, 2))
