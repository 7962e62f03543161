"""Small polygons, which are finer than the points of Penpa+, as the shape or arrow that they depict."""

from __future__ import annotations

from math import dist, sqrt

from cluegraph.drawing import BLACK, Line, Mark, Shape, Symbol
from cluegraph.geometry import Point
from converters.penpa.writing.canvas import nearest_size
from converters.symbols.figures import framed, polar, rotated

_TRIANGLES = {0: "triright", 90: "tridown", 180: "trileft", 270: "triup"}
_TRIANGLE_SIZES = {"L": 0.75, "M": 0.6, "S": 0.375, "SS": 0.24}
"""From base to tip."""
_HEXAGON_SIZES = {"LL": 0.48, "L": 0.4, "M": 0.3, "S": 0.2, "SS": 0.13}


def as_native(mark: Mark) -> Mark:
    """The mark, or if it is a small and even polygon or a character that serves as a frame, what it stands for."""
    mark = framed(mark)
    if not isinstance(mark, Line) or mark.head or not 3 < len(mark.points) < 100:
        return mark
    corners = list(dict.fromkeys(mark.points))
    rows, cols = zip(*corners, strict=True)
    height, width = max(rows) - min(rows), max(cols) - min(cols)
    closed = mark.fill is not None or (mark.points[0] == mark.points[-1] and (mark.width < 0.09 or len(corners) > 4))
    if not closed or len(corners) < 3 or max(height, width) > 0.98 or all(part % 0.5 == 0 for part in (*rows, *cols)):
        return mark
    middle = (min(rows) + height / 2, min(cols) + width / 2)
    if mark.fill is None and len(corners) == 4 and min(height, width) > 0.7 and len(set(rows)) == 2:
        return mark  # The outline of a cage of one cell.
    offsets = [(r - middle[0], c - middle[1]) for r, c in corners]
    reaches = [dist(offset, (0, 0)) for offset in offsets]
    if len(corners) != 3 and max(reaches) - min(reaches) < 0.03 and (len(corners) == 4 or len(corners) >= 10):
        diamond = len(corners) == 4 and min(map(abs, offsets[0])) < 0.02
        height, width = (side / (sqrt(2) if diamond else 1) + mark.width for side in (height, width))
        return Shape(
            middle, width, height, len(corners) > 4, mark.fill, mark.colour, mark.width, 45 * diamond, mark.over
        )
    if len(corners) == 6 and max(reaches) - min(reaches) < 0.04:
        size = nearest_size(max(reaches), _HEXAGON_SIZES)
        name = f"hex{'flat' if width > height else 'point'}_{size}"
        return Symbol(middle, name, 13 if mark.fill is None else 2, mark.fill or mark.colour, mark.over)
    for angle in range(0, 360, 45):
        turned = rotated(offsets, -angle)
        if _points_right(turned):
            back, front = min(c for _, c in turned), max(c for _, c in turned)
            colour = mark.fill or mark.colour or BLACK
            if len(corners) == 3 and angle in _TRIANGLES:
                size = nearest_size(front - back, _TRIANGLE_SIZES)
                value = 2 if mark.fill and mark.colour in (None, mark.fill) else 1
                return Symbol(middle, f"{_TRIANGLES[angle]}_{size}", value, mark.fill, mark.over)
            return Line((polar(back, angle, middle), polar(front, angle, middle)), colour, head=0.15, over=mark.over)
    return mark


def _points_right(corners: list[Point]) -> bool:
    """Whether a figure is a triangle or an arrow that is even about a level axis, with its one tip on the right."""
    tip = max(corners, key=lambda corner: corner[1])
    even = all(any(dist((2 * tip[0] - r, c), other) < 0.02 for other in corners) for r, c in corners)
    if not even or sum(c > tip[1] - 0.02 for _, c in corners) > 1:
        return False
    if len(corners) == 3:
        return abs(tip[1] - min(c for _, c in corners)) > 0.6 * (max(corners)[0] - min(corners)[0])
    widest, back = max(corners), min(c for _, c in corners)
    tail = [abs(r - tip[0]) for r, c in corners if c < back + 0.02]
    # A shaft with no width ends in a point too, and then the head is the end that is nearer the barbs.
    ahead = widest[1] > ((back + tip[1]) / 2 if len(tail) == 1 else back + 0.04)
    return 5 <= len(corners) <= 9 and ahead and max(tail) < 0.7 * (widest[0] - tip[0])
