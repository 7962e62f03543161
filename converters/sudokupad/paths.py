"""SVG path data and transforms, flattened to points. Coordinates are (x, y) in pixels, as complex numbers."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Callable
from itertools import pairwise

from converters import limits

Transform = Callable[[complex], complex]

_NUMBER = r"[-+]?(?:\d{1,20}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_ARGUMENT = re.compile(rf"[\s,]*+({_NUMBER})", re.ASCII)
_FLAG = re.compile(r"[\s,]*+([01])")
_COMMAND = re.compile(r"[\s,]*+([MLHVCSQTAZmlhvcsqtaz])")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_CURVE_STEPS = 8


def flatten(data: str) -> list[list[complex]]:
    """Each subpath as points; a closed one repeats its first. As in a browser, the path ends at its first error."""
    paths: list[list[complex]] = []
    here = control = 0j
    position = total = 0
    letter = previous = ""
    while True:
        if command := _COMMAND.match(data, position):
            letter, position = command[1], command.end()
        elif letter in ("", "z", "Z"):
            break
        kind = letter.upper()
        values = []
        for index in range(_COUNTS[kind]):
            if found := (_FLAG if kind == "A" and index in (3, 4) else _ARGUMENT).match(data, position):
                values.append(float(found[1]))
                position = found.end()
        if len(values) < _COUNTS[kind] or (not paths and kind != "M"):
            break
        origin = here if letter.islower() else 0j
        given = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
        if kind == "M":
            paths.append([])
            letter = "l" if letter == "m" else "L"
        elif previous == "Z":
            paths.append([here])
        if kind == "H":
            given = [complex(origin.real + values[0], here.imag)]
        elif kind == "V":
            given = [complex(here.real, origin.imag + values[0])]
        elif kind == "Z":
            given = [paths[-1][0]] if paths[-1][0] != here else []
        elif kind == "A":
            given = _arc(here, origin + complex(*values[5:]), *values[:5])
        elif kind in "CSQT":
            if kind in "ST":
                smooth = previous in (("C", "S") if kind == "S" else ("Q", "T"))
                given.insert(0, 2 * here - control if smooth else here)
            control = given[-2]
            given = [_bezier([here, *given], step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
        paths[-1] += given
        here, previous = paths[-1][-1], kind
        total += len(given) + 1
        limits.check(total, limits.MAX_POINTS, "points in its lines and cages")
    return [path for path in paths if len(path) > 1]


def with_holes(paths: list[list[complex]], *, even_odd: bool) -> list[list[complex]]:
    """The areas that subpaths fill, each as one outline that runs round its holes the other way."""
    if len(paths) * sum(map(len, paths)) > 50_000:
        return paths
    outlines: list[tuple[list[complex], list[complex]]] = []
    for path in sorted(paths, key=lambda path: -abs(_area(path))):
        around = next((pair for pair in outlines if _contains(pair[0], path[0])), None)
        same_way = around is not None and _area(around[0]) * _area(path) > 0
        if around is None or (same_way and not even_odd) or not _contains(around[1], path[0]):
            outlines.append((path, [*path, path[0]]))
        else:
            hole = [*path, path[0]]
            around[1].extend([*(hole[::-1] if same_way else hole), around[0][0]])
    return [outline for _, outline in outlines]


def _area(path: list[complex]) -> float:
    return sum((a.conjugate() * b).imag for a, b in pairwise([*path, path[0]])) / 2


def _contains(path: list[complex], at: complex) -> bool:
    sides = ((a - at, b - at) for a, b in pairwise([*path, path[0]]) if (a.imag > at.imag) != (b.imag > at.imag))
    return sum(a.real - a.imag * (b.real - a.real) / (b.imag - a.imag or 1) > 0 for a, b in sides) % 2 == 1


def _bezier(points: list[complex], share: float) -> complex:
    while len(points) > 1:
        points = [points[i] * (1 - share) + points[i + 1] * share for i in range(len(points) - 1)]
    return points[0]


def _arc(start: complex, end: complex, *shape: float) -> list[complex]:
    """An elliptical arc, worked out in the frame where the ellipse is a unit circle."""
    across, down, degrees, large, sweep = abs(shape[0]), abs(shape[1]), *shape[2:]
    if min(across, down, abs(end - start)) < 1e-6:
        return [end]
    turn = cmath.rect(1, math.radians(degrees))
    chord = (end - start) / turn
    half = complex(chord.real / across, chord.imag / down) / 2
    if abs(half) < 1e-9:
        return [end]
    if abs(half) > 1:
        across, down, half = across * abs(half), down * abs(half), half / abs(half)
    middle = half + (1j if large != sweep else -1j) * half / abs(half) * math.sqrt(max(0, 1 - abs(half) ** 2))
    span = cmath.phase((2 * half - middle) / -middle) % math.tau - (0 if sweep else math.tau)
    steps = max(2, math.ceil(abs(span) / math.tau * 24))
    unit = (middle - middle * cmath.rect(1, span * step / steps) for step in range(1, steps))
    return [*(start + turn * complex(at.real * across, at.imag * down) for at in unit), end]


def transform(source: str) -> Transform | None:
    """The mapping of an SVG `transform` attribute; `None` if it is not understood."""
    steps = re.findall(r"([a-zA-Z]{1,10})\s?\(([^()]{0,300})\)", source[:2000])
    origin, right, down = 0j, 1 + 0j, 1j
    for name, arguments in steps[:20]:
        v = [max(-1e6, min(1e6, float(word))) for word in re.findall(_NUMBER, arguments, re.ASCII)]
        if name == "translate" and len(v) in (1, 2):
            step = (complex(*v), 1 + 0j, 1j)
        elif name == "scale" and len(v) in (1, 2):
            step = (0j, complex(v[0]), 1j * v[-1])
        elif name == "rotate" and len(v) in (1, 3):
            turn = cmath.rect(1, math.radians(v[0]))
            step = (complex(*v[1:]) * (1 - turn), turn, 1j * turn)
        elif name == "matrix" and len(v) == 6:
            step = (complex(*v[4:]), complex(*v[:2]), complex(*v[2:4]))
        else:
            return None
        shift, right, down = (right * part.real + down * part.imag for part in step)
        origin += shift
    return lambda at: origin + right * at.real + down * at.imag
