"""Each name for something that the solver places, true and negated, on tiny boards."""

import pytest

from tests.rulescript.support import agreement, tiny

BARE = "grid(digits=[])\n"
DARK = BARE + "dark = shading()\ngroup = [c for c in cells if dark[c]]\n"


@pytest.mark.parametrize(
    ("script", "size"),
    [
        (BARE + "loop = circuit()\nassert loop.turns[r1c2] and loop.joins(r1c1, r1c2)", (2, 3)),
        (BARE + "loop = circuit()\nassert loop.straight[r1c2] or loop.length == 6", (3, 3)),
        (BARE + "loop = fence()\nassert loop.sides[r1c2] == 2 and loop.inside[r1c1]", (2, 3)),
        (BARE + "loop = fence(shaded=True)\nassert loop.parts(r1c1, r1c2)", (2, 2)),
        (BARE + "rooms = rectangles()\nassert rooms.size[r1c2] == 2", (2, 3)),
        (BARE + "rooms = rectangles()\nassert rooms.one_each([r1c1, r2c2, r1c3])", (2, 3)),
        (BARE + "rooms = sized_regions()\nassert rooms.sized(r1c1, lambda n: n == 3)", (2, 3)),
        (BARE + "rooms = sized_regions({r1c2: 2})\nassert rooms.sized(r1c2, lambda n: n > 3)", (2, 3)),
        (BARE + "net = links([(r1c1, r1c3), (r2c1, r2c2)])\nassert net.leads(r1c1, r1c3) and net.on[r2c3]", (3, 3)),
        (BARE + 'star = objects("star")\nassert sum(star[c] for c in rows[0]) == 1', (2, 2)),
        (DARK + "assert adjoining(r1c2, group, lambda n: n == 2)", (2, 3)),
        (DARK + "assert adjoining(r1c1, group, lambda n: n in (0, 4))", (2, 3)),
        (DARK + "assert runs_around(r2c2, group, lambda lengths: lengths == [1, 2])", (3, 3)),
        (DARK + "assert runs_around(r1c2, group, lambda lengths: len(lengths) == 1)", (2, 3)),
        (DARK + 'assert any(all(dark[c] for c in way) for way in placings("XX/X.", cells))', (2, 3)),
    ],
)
def test_the_solver_agrees_with_plain_numbers(script, size):
    passed, failed = agreement(script, tiny(*size), most=120)
    assert passed and failed
