"""Classic sudokus as people type and save them."""

import pytest

from cluegraph.errors import InputError
from cluegraph.solution import Solution
from converters import links
from converters.reading.reader import read

LINE = "..3.5.7..4.......3.8.1.3.5..........5..8.1..4..1...5...4.6.8.1.6.......5..2.4.6.."
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]
GIVENS = {(r, c): digit for r, row in enumerate(ROWS) for c, digit in enumerate(row) if digit != "."}


def framed(edge, band, blank="."):
    rows = ["|" + "|".join(row[n : n + 3] for n in (0, 3, 6)).replace(".", blank) + "|" for row in ROWS]
    return "\n".join([edge, *rows[:3], band, *rows[3:6], band, *rows[6:], edge])


def table(separator):
    return "\n".join(separator.join(digit.strip(".") for digit in row) for row in ROWS)


FORMS = {
    "stars": framed("*-----------*", "|---+---+---|"),
    "pluses and dashes": framed("+---+---+---+", "+---+---+---+", "-"),
    "tabs": table("\t"),
    "tabs with trimmed ends": "\r\n".join(row.rstrip() or "\t" for row in table("\t").split("\n")),
    "commas": table(","),
    "quoted, with a comma to spare": "\n".join("".join(f'"{digit.strip(".")}",' for digit in row) for row in ROWS),
    "dashes": LINE.replace(".", "-"),
    "rows of dashes": "\n".join(ROWS).replace(".", "-"),
    "spaced": "\n".join(" ".join(row) for row in ROWS).replace(".", "0"),
    "rated": f"{LINE} ED=7.1/1.2/1.2",
    "in a message": f"Stuck on this one: {LINE}, any ideas?",
    "in an address": f"https://solver.example/sudoku?bd={LINE.replace('.', '0')}&x=1",
    "in a path": f"https://solver.example/play/{LINE.replace('.', '0')}",
    "sdk": "#A Someone\n#D Nine by nine\n" + "\n".join(ROWS),
    "sdk with a state": "[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n" + "\n".join(["123456789"] * 9),
    "candidates": "".join("".join(n if digit in (".", n) else "." for n in "123456789") for digit in LINE),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_grid_in_any_form_has_the_same_givens(form):
    document = links.decode(FORMS[form])
    assert (document.givens, document.typed) == (GIVENS, ())


@pytest.mark.parametrize("text", ["1.3." + "1234" * 15, "13 " + "1234 " * 15])
def test_candidates_limit_their_cell(text):
    graph = read(links.decode(text)).graph
    (clue,) = (clue for clue in graph.clues if clue.role != "basic")
    tried = ({("digit", cell): digit for cell in graph.board.cells} for digit in range(1, 5))
    assert (clue.cells, [clue.holds(Solution(graph, one)) for one in tried]) == (((0, 0),), [True, False, True, False])


def test_a_file_of_several_grids_asks_which():
    both = f"{LINE}\n{LINE[::-1]}\n"
    with pytest.raises(InputError, match=r"2 puzzles.*--pick.*--batch"):
        links.decode(both)
    assert links.load(both, pick=1).givens == GIVENS


@pytest.mark.parametrize("text", [LINE[:-1], LINE + "1", f"see {LINE}1"])
def test_a_run_of_another_length_is_refused(text):
    with pytest.raises(InputError):
        links.decode(text)
