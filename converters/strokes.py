"""Segments and the paths that they make up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import gcd

from cluegraph.geometry import Point


def joined(segments: Iterable[tuple[Point, Point]]) -> list[tuple[Point, ...]]:
    """The segments as paths that end only where they must: at a loose end or a junction. A ring repeats its start."""
    links: dict[Point, list[Point]] = {}
    for a, b in sorted({(min(ends), max(ends)) for ends in segments if ends[0] != ends[1]}):
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    stops = {point for point, others in links.items() if len(others) != 2}
    used: set[tuple[Point, Point]] = set()
    paths = []
    for start in sorted(links, key=lambda point: (point not in stops, point)):
        for following in links[start]:
            path = [start]
            while (path[-1], following) not in used:
                used.update(((path[-1], following), (following, path[-1])))
                path.append(following)
                if following in stops:
                    break
                following = next(other for other in links[following] if other != path[-2])
            if len(path) > 1:
                paths.append(tuple(path))
    return paths


def stepped(points: Sequence[Point]) -> list[Point]:
    """The path with a point added wherever it passes one a whole number of cells along."""
    path = list(points[:1])
    for a, b in pairwise(points):
        down, right = b[0] - a[0], b[1] - a[1]
        whole = abs(down - round(down)) + abs(right - round(right)) < 1e-6
        steps = gcd(round(down), round(right)) if whole else 1
        path += [(round(a[0] + down * n / steps, 3), round(a[1] + right * n / steps, 3)) for n in range(1, steps + 1)]
    return path
