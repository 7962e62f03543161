"""Colours by name. Setters name them loosely, so the names in a text are matched to the colours in its drawing."""

from __future__ import annotations

import colorsys
from collections.abc import Collection
from functools import cache
from itertools import permutations

from converters.colours import on_white

_HUES = {  # name: the hues, in degrees, that are surely it, and the lightness that suits it
    "red": (350, 370, 0.2, 0.8),
    "orange": (20, 42, 0.4, 0.75),
    "peach": (12, 40, 0.7, 0.95),
    "brown": (12, 42, 0.1, 0.45),
    "gold": (42, 54, 0.35, 0.7),
    "yellow": (48, 66, 0.4, 0.95),
    "green": (75, 150, 0.1, 0.95),
    "teal": (160, 188, 0.1, 0.95),
    "blue": (192, 245, 0.1, 0.95),
    "lavender": (245, 285, 0.72, 0.95),
    "purple": (260, 300, 0.1, 0.75),
    "pink": (298, 350, 0.5, 0.95),
}
_GREYS = {"black": (0.0, 0.25), "grey": (0.3, 0.93), "white": (0.96, 1.0)}
NAMES = (*_GREYS, *_HUES)
FAR = 1.0
"""A colour this far from a name cannot be meant by it."""


@cache
def _hlc(colour: str) -> tuple[float, float, float]:
    """Hue, lightness and chroma, as the colour looks on white paper."""
    solid = on_white(colour)
    rgb = [int(solid[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    hue, lightness, _ = colorsys.rgb_to_hls(*rgb)
    return hue * 360, lightness, max(rgb) - min(rgb)


def lightness(colour: str) -> float:
    return _hlc(colour)[1]


def is_blank(colour: str | None) -> bool:
    """Whether the paint cannot be told from the paper."""
    return colour is None or (lightness(colour) > 0.975 and _hlc(colour)[2] < 0.04)


def _outside(value: float, low: float, high: float) -> float:
    return max(low - value, value - high, 0.0)


@cache
def distance(name: str, colour: str) -> float:
    """0 if the name is just right for the colour; `FAR` or more if it cannot be meant."""
    shade, _, name = name.rpartition(" ")
    hue, light, chroma = _hlc(colour)
    nudge = {"light": 0.2 * (1 - light), "dark": 0.2 * light}.get(shade, 0.0)
    if is_blank(colour) and name != "white":
        return FAR
    if name in _GREYS:
        return nudge + _outside(light, *_GREYS[name]) * (10 if name == "white" else 4) + _outside(chroma, 0, 0.05) * 9
    if chroma < 0.04:
        return FAR
    low, high, darkest, lightest = _HUES[name]
    turn = min(_outside(hue + turns, low, high) for turns in (-360, 0, 360))
    return nudge + turn / 42 + _outside(light, darkest, lightest) * 1.5 + _outside(chroma, 0.1, 1) * 5


@cache
def colour_name(colour: str) -> str:
    return min(NAMES, key=lambda name: distance(name, colour))


def alike(a: str | None, b: str | None) -> bool:
    """Whether a solver would call two colours the same."""
    if a is None or b is None:
        return a == b
    (hue, light, chroma), (other_hue, other_light, other_chroma) = _hlc(a), _hlc(b)
    if max(chroma, other_chroma) < 0.06:
        return colour_name(a) == colour_name(b)
    turn = abs((hue - other_hue + 180) % 360 - 180)
    return min(chroma, other_chroma) >= 0.04 and turn < 14 and abs(light - other_light) < 0.25


def match(names: Collection[str], colours: Collection[str]) -> dict[str, str]:
    """The name that each colour goes by, for those that have one.

    Each name first takes one colour, as many names as can and as near as can be. Other colours follow one that they
    look like, or a name that is just right for them.
    """
    names, colours = sorted(names), sorted(colours)
    near = {name: [colour for colour in colours if distance(name, colour) < FAR] for name in names}
    wanted = [name for name in names if near[name]]
    best: dict[str, str] = {}
    best_cost = float("inf")
    for order in permutations(wanted) if len(wanted) <= 5 else [tuple(wanted)]:
        taken: dict[str, str] = {}
        for name in order:
            if free := [colour for colour in near[name] if colour not in taken]:
                taken[min(free, key=lambda colour: distance(name, colour))] = name
        cost = sum(distance(name, colour) for colour, name in taken.items()) + FAR * (len(wanted) - len(taken))
        if cost < best_cost:
            best, best_cost = taken, cost
    named = dict(best)
    for colour in colours:
        options = [name for first, name in best.items() if alike(first, colour) or distance(name, colour) < 0.05]
        if colour not in named and options:
            named[colour] = min(options, key=lambda name: distance(name, colour))
    return named
