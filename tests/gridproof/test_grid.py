from itertools import pairwise
from textwrap import dedent

from cluegraph.answer import Answer
from cluegraph.geometry import rectangle
from gridproof.terminal import grid
from tests.brute import board


def digits(*rows):
    return {(r, c): tuple(int(d) for d in text if d != ".") for r, row in enumerate(rows) for c, text in enumerate(row)}


def drawn(*arguments, **options):
    return "\n".join(grid.draw(*arguments, **options))


def picture(text):
    return dedent(text).strip("\n")


def test_boxes_and_highlights():
    boxes = [rectangle(2, 2, 0, 0), rectangle(2, 2, 0, 2)]
    assert drawn(board(2, 4, (1, 2, 3, 4), boxes), Answer(digits("1234", "3412")), highlight=[(1, 2)]) == picture("""
             c1 c2  c3 c4
           ┌──────┬──────┐
        r1 │ 1  2 │ 3  4 │
        r2 │ 3  4 │[1] 2 │
           └──────┴──────┘
    """)


def test_placed_regions_and_empty_cells():
    answer = Answer(digits("12.", "34.", "..."), regions=(rectangle(2, 2),))
    assert drawn(board(3, 3, (1, 2, 3, 4)), answer) == picture("""
             c1  c2  c3
           ┌───────┬───┐
        r1 │ 1   2 │ · │
           │       │   │
        r2 │ 3   4 │ · │
           ├───────┘   │
        r3 │ ·   ·   · │
           └───────────┘
    """)


def test_a_directed_loop_with_a_tile_and_a_cell_of_two_digits():
    route = [(0, 1), (0, 2), (1, 2), (1, 1), (0, 1)]
    answer = Answer(
        digits([".", "13", "2"], ["4", "0", "5"]),
        loop=tuple(pairwise(route)),
        directed=True,
        tiles=(((0, 0), (1, 0)),),
        labels={(0, 0): "5\\7"},
    )
    assert drawn(board(2, 3, range(10)), answer) == picture("""
              c1    c2    c3
           ┌─────┬───────────┐
        r1 │░5\\7░│  13━→━━2  │
           │     │  ↑     ↓  │
        r2 │  4  │  0━━←━━5  │
           └─────┴───────────┘
    """)


def test_a_loop_among_shading_marks_and_printed_clues():
    route = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0)]
    answer = Answer(loop=tuple(pairwise(route)), shaded=((2, 0),), marks=((2, 2),), mark_name="star")
    assert drawn(board(3, 3), answer, {(2, 1): "3"}) == picture("""
             c1  c2  c3
           ┌───────────┐
        r1 │ ┏━━━━━━━┓ │
           │ ┃       ┃ │
        r2 │ ┗━━━━━━━┛ │
           │           │
        r3 │███  3   * │
           └───────────┘
    """)


def test_a_loop_along_edges():
    route = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]
    assert drawn(board(2, 2), Answer(edges=tuple(pairwise(route))), {(0, 1): "1"}) == picture("""
             c1  c2
           ┏━━━┓   ·
        r1 ┃   ┃ 1
           ┗━━━┛   ·
        r2
           ·   ·   ·
    """)


def test_drawings_that_do_not_fit_in_a_row_are_stacked():
    assert grid.side_by_side(["ab", "c"], ["de"], 8) == ["ab    de", "c"]
    assert grid.side_by_side(["ab", "c"], ["de"], 7) == ["ab", "c", "", "de"]


def test_diagonal_steps_of_a_path_are_drawn():
    path = tuple(pairwise([(0, 0), (1, 1), (0, 2)]))
    rows = drawn(board(2, 3, (1, 2, 3)), Answer(digits("123", "231"), loop=path)).translate(grid.PLAIN).splitlines()
    assert rows[3].split() == ["|", "\\", "/", "|"]
