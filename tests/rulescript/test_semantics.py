"""What the language means: counts that are worked out by hand, and random scripts against plain numbers."""

import random
from itertools import product

import pytest

from cluegraph.drawing import Cage
from cluegraph.geometry import around, components
from cluegraph.terms import TRUE
from rulescript.errors import Mistake
from tests.converters.reading.drawings import line
from tests.rulescript import generating
from tests.rulescript.support import agreement, read, tiny
from z3model.session import Session

THREE = "grid(digits=range(1, 4))\n"


def solutions(script, document=None):
    """How many answers differ."""
    with Session(read(script, document).graph, fixed=lambda clue: True) as session:
        count = 0
        while found := session.find():
            session.require(session.differs(found))
            count += 1
        return count


@pytest.mark.parametrize(
    ("statement", "count"),
    [
        ("assert r1c1 + r1c2 == r1c3", 3),
        ("assert cells[r1c1] == 3", 6),  # With r1c1 = 3 the index is outside the list.
        ("assert cells[r1c1] != 3", 12),
        ("assert not cells[r1c1] == 3", 21),
        ("assert cells[r1c1 - 2] > 0", 18),
        ("assert cells[-r1c1] == 3", 15),
        ("assert cells[0 - 1] == 3", 9),
        ("assert r1c1 // (r1c2 - 1) >= 0", 18),
        ("assert (r1c1 // (r1c2 - 1) if r1c2 > 1 else 0) >= 0", 27),
        ("assert r1c1 == 1 or cells[7] == 1", 9),
        ("assert min(c for c in cells if c > 2) >= 0", 19),
        ("assert sum(cells[:r1c1]) == 4", 3),  # Only 2, 2 and any third digit.
        ("assert at(1, r1c1 + 1) == 1", 6),
        ("assert r1c1 in [r1c2, r1c3] or r1c1 == 1", 9),
        ("assert r1c1.digit in [r1c2, r1c3]", 15),
        ("assert r1c1 in [1, 3]", 18),
        ("assert [c for c in cells if c > 1][0] is r1c2", 6),
        ("assert ([c for c in cells if c > 1] + [r1c1])[1] == 1", 4),
        ("assert len(until(cells, lambda c: c == 2)) == 2", 4),
        ("assert len(runs(cells, lambda a, b: a == b)) == 2", 12),
        ("assert number(cells) % 11 == 0", 3),
        ("assert number(cells + cells + cells) > 321321320", 6),
        ("assert number(c for c in cells if c < 3) == 21", 3),
        ("assert sorted(cells)[1] == 3", 7),
        ("assert consecutive([c for c in cells if c != 2])", 7),
        ("assert splits(cells, lambda part: sum(part) == 3)", 6),
        ("if r1c1 > 1:\n    assert r1c2 == 1\nelse:\n    assert r1c3 < 3", 12),
        ("assert r1c1 == 6\nvalues(lambda c: 2 * c)", 9),
        ("n = unknown(range(9))\nassert r1c1 + r1c2 == n", 27),
        ("def even(x):\n    return x == 2 * unknown(range(4))\nassert even(r1c1) and even(r1c2 + r1c3)", 5),
    ],
)
def test_a_row_of_three(statement, count):
    assert solutions(THREE + statement, tiny(1, 3)) == count
    assert agreement(THREE + statement, tiny(1, 3), most=500, encoding="int")[0] == count


@pytest.mark.parametrize(
    ("script", "count"),
    [
        ("dark = shading()\nassert connected(dark)", 41),
        ("dark = shading(answer=False)\nassert dark[r1c1]", 1),
        ("one, other = shading(), shading()\nassert all(one[c] != other[c] or c is r1c1 for c in cells)", 128),
        ("colour = labels(range(3))\nassert all(colour[a] != colour[b] for a, b in dominoes)", 54),
        ("loop = path(closed=True)", 6),
        ("loop = path(closed=True, directed=False)", 3),
        ("loop = path(closed=True, answer=False)", 1),
        ("way = path(start=r1c1, end=r2c3)", 4),
        ("way = path(start=r1c1, end=r2c3, touching=False)", 3),
        ("way = path(start=r1c1)\nassert way.length == 6", 3),
        ("way = path(start=r1c1)\nassert way.position[r2c1] == 3 and way[-1] is r2c1", 1),
        ("way = path(allowed=lambda a, b: b.col > a.col)", 6),
        ("way = path(allowed=rows[0], directed=False)", 3),
        ("way = path(diagonal=True, allowed=cols[0] + cols[1], closed=True)\nassert len(way) == 4", 6),
        ("way = path(True, True, cols[0] + cols[1], crossing=False)\nassert len(way) == 4", 2),
        ("two = paths([r1c1, r2c1])\nassert two[0].length == two[1].length == 3", 1),
        ("loop = fence()\nassert loop.inside[r1c2] and loop.sides[r1c2] == 2", 12),
        ("rooms = regions()", 74),
        ("rooms = regions(sizes=[2])", 3),
        ("rooms = regions()\nassert len(rooms) == 2 and all(symmetric(room) for room in rooms)", 3),
        ("rooms = regions()\nassert rooms.size[r1c1] == 5 and rooms.same(r1c1, r2c3)", 4),
        ('two = tiles(["XX", "XX"])', 4),
        ('two = tiles(["XX", "XX", "X/X"], turn=True)', 3),
        ('some = tiles("XX/X.", repeat=True, turn=True)', 11),
        ('one = tiles(["XX", "XXX"], count=1)', 6),
    ],
)
def test_what_the_solver_places_on_two_rows_of_three(script, count):
    assert solutions(f"grid(digits=[])\n{script}", tiny(2, 3)) == count


@pytest.mark.parametrize(
    ("script", "count"),
    [
        ("grid(digits=[1, 2], empty=True)\nunique(cells)", 7),
        ("grid(digits=[1, 2, 3], two_digits=True)\nlatin()\nassert len(r1c1.digits) == 2", 0),
        ("grid(digits=[1, 2, 3], two_digits=True)\nunique(cells)\nassert r1c1 == 4", 1),
        ("grid(digits=[1, 2], margin=range(4))\nassert cell(1, 0) == sum(cells)", 3),
    ],
)
def test_other_grids(script, count):
    assert solutions(script, tiny(1, 2)) == count


@pytest.mark.parametrize("sides", [("dark[c]", "not dark[c]"), ("c % 2 == 1", "c % 2 == 0")])
def test_what_is_inferred_of_two_connected_sides_loses_no_solution(sides):
    opening = "grid(digits=[])\ndark = shading()" if "dark" in sides[0] else "grid(digits=[1, 2])"
    script = f"{opening}\nassert " + " and ".join(f"connected([c for c in cells if {side}])" for side in sides)
    assert read(script, tiny(3, 3)).graph.layers[0].definitions.term is not TRUE
    assert agreement(script, tiny(3, 3), most=512) == (108, 404)


def test_a_wide_and_ragged_sum_is_compared_exactly():
    script = "grid(digits=range(1, 13))\nassert sum(c * by for c, by in zip(cells, [997, 613, 401, 389])) == 13802"
    fillings = product(range(1, 13), repeat=4)
    count = sum(997 * a + 613 * b + 401 * c + 389 * d == 13802 for a, b, c, d in fillings)
    assert solutions(script) == count > 0


@pytest.mark.parametrize("rows", ["1234 2143 3412 4321", "1234 3412 4321 2143", "12345 34512 51234 23451 45123"])
def test_chaos_finds_each_division_once(rows):
    grid = {(r, c): digit for r, row in enumerate(rows.split()) for c, digit in enumerate(row)}
    size = len(rows.split())
    choices = product(*([cell for cell in grid if grid[cell] == digit] for digit in rows[:size]))
    regions = [set(region) for region in choices if len(components(region, around)) == 1]

    def divisions(left):
        return sum(divisions(left - own) for own in regions if min(left) in own and own <= left) if left else 1

    script = f"region = chaos()\nassert list(cells) == {[int(digit) for digit in grid.values()]}"
    assert solutions(script, tiny(size, size)) == divisions(set(grid)) > 2


def test_numbering_regions_another_way_is_no_second_solution():
    script = "grid(digits=[1, 2])\nlatin()\nregion = chaos()\nassert r1c1 == 1"
    assert solutions(script) == 2


@pytest.mark.parametrize(
    ("marks", "statement", "count"),
    [
        ([line("11 12 22 21 11")], "len(steps(m)) == 4 and all(a != b for a, b in steps(m))", 2),
        ([line("11 12 22 21 11")], "len(runs(m, lambda a, b: a == b)) == 2", 12),
        ([line("11 12 13"), line("12 22")], "len(windows(m, 3)) == 3 and whisper(m, 1)", 8),
        ([line("11 12 13"), line("12 22")], "len(runs(m, lambda a, b: a == b)) == 2", 24),
    ],
)
def test_steps_close_loops_and_follow_branches(marks, statement, count):
    document = tiny(2, 1 + len(marks), *marks)
    script = f'grid(digits=[1, 2])\nm = marks("green lines")[0]\nassert {statement}'
    assert solutions(script, document) == count == agreement(script, document)[0]


def test_an_unknown_for_each_mark_is_its_own():
    document = tiny(2, 2, Cage(((0, 0), (0, 1))), Cage(((1, 0), (1, 1))))
    script = (
        'grid(digits=[1, 2])\nfor cage in marks("cages"):\n    n = unknown([1, 2])\n    assert cage[0] == n == cage[1]'
    )
    assert solutions(script, document) == 4


@pytest.mark.parametrize("empty", [False, True])
@pytest.mark.parametrize("batch", range(4))
def test_random_scripts_mean_the_same_to_the_solver_as_on_plain_numbers(batch, empty):
    mixed = 0
    for seed in range(30 * batch, 30 * batch + 30):
        script = generating.script(random.Random(seed), empty, depth=1 + seed % 3)
        try:
            mixed += all(agreement(script, most=256 if seed % 10 == 0 else 30))
        except Mistake:
            continue
    assert mixed > 10
