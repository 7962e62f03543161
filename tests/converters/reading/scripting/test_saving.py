"""A reading that is saved as a script states the same puzzle."""

from dataclasses import replace

import pytest

import gridproof
from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Shape, Text
from cluegraph.geometry import rectangle
from cluegraph.terms import all_of
from converters.reading.reader import read
from gridproof.puzzle import Puzzle
from tests import ROOT
from tests.converters.reading.binding.test_catalogue import ON_MARKS, ON_THE_GRID
from tests.converters.reading.drawings import BLUE, GREY, PINK, cells, disc, dot, line, sudoku
from tests.gridproof.support import link, run, small
from tests.rulescript import support
from z3model.session import Session

FIXTURES = ROOT / "fixtures"
TOO_LONG = ("full rank", "anti-taxicab")
RULES = [(rule, marks) for rule, marks, *_ in ON_MARKS] + [(rule, []) for rule, *_ in ON_THE_GRID]


@pytest.mark.parametrize(("rule", "marks"), RULES, ids=[rule for rule, _ in RULES])
def test_the_solver_finds_no_grid_on_which_a_rule_and_its_script_differ(rule, marks):
    document = sudoku("", *marks)
    english = read(document, bindings=[rule])
    written = support.read(english.script(None), document)
    assert bool(written.unread) == rule.endswith(TOO_LONG)
    if not written.unread:
        with Session(replace(written.graph, clues=()), fixed=lambda clue: True) as session:
            one, other = (
                all_of(clue.truth(session.model) for clue in own.graph.clues if clue.role != "basic")
                for own in (english, written)
            )
            session.require((one & ~other) | (~one & other))
            assert session.find(deadline=Deadline(3)) is None


CAGES = [Cage(cells("11 12"), "5"), Cage(cells("33 43"), "6")]
FORK = [line("11 12 13", GREY, 0.3), line("12 22", GREY, 0.3), disc("11", GREY)]
PLACED = [
    ("Exactly one cage is lying. Digits in a cage sum to its total.", CAGES),
    ("Digits in a cage sum to one more or one less than its total.", CAGES),
    (
        "Digits in a cage sum to its total. Each letter stands for a digit.",
        [Cage(cells("11 12"), "A"), Cage(cells("33 34"), "A")],
    ),
    ("Digits on a dot either sum to 7 or differ by 2.", [dot("11 12"), dot("32 33")]),
    (
        "Digits joined by a white dot sum to 7. All white dots are given.",
        [dot("13 14"), dot("21 22"), dot("33 34"), dot("41 42")],
    ),
    ("Place one doubler in each row, column and box. Values in a cage sum to its total.", CAGES),
    ("Grey cells are halvers. Values in a cage sum to its total.", [*CAGES, Fill((0, 0), GREY)]),
    (
        "Shade some cells so that the shaded cells are connected. Shaded digits are odd. "
        "A circled digit counts the shaded cells in its row.",
        [disc("11")],
    ),
    (
        "Draw a loop through the centres of some cells. The loop visits every circle. "
        "Adjacent digits on the loop differ by at least 2.",
        [disc("22")],
    ),
    ("Digits increase from the bulb of a thermometer.", FORK),
    ("Each blue line sums to three times its smallest digit.", [line("21 22", BLUE)]),
]


@pytest.mark.parametrize(("rules", "marks"), PLACED, ids=[rules[:40] for rules, _ in PLACED])
def test_a_script_has_as_many_solutions_as_the_english(rules, marks):
    givens = {(0, 3): "4", (2, 0): "2"} if "Shade" in rules or "doubler" in rules else {}
    puzzle = link(
        replace(small(), givens=givens, stored=None, marks=tuple(marks), rules=f"Normal sudoku rules apply. {rules}")
    )
    inspection = gridproof.inspect(puzzle)
    assert not inspection.unread
    counts = [count(puzzle, **options) for options in ({}, {"script": inspection.to_script()})]
    assert counts[0] == counts[1] > 0


def count(puzzle, **options):

    reading = Puzzle(puzzle, options).reading
    assert not reading.unread
    with Session(reading.graph, fixed=lambda clue: True) as session:
        found, deadline = 0, Deadline(4)
        while solution := session.find(deadline=deadline):
            found += 1
            session.require(session.differs(solution))
    return found


@pytest.mark.parametrize("name", ["sudoku/variant", "deconstruction/small", "deconstruction/thirteen", "kakuro/plain"])
def test_a_fixture_has_the_same_answer_and_lies(name):
    puzzle = FIXTURES / f"{name}.txt"
    english, written = gridproof.solve(puzzle), gridproof.solve(puzzle, script=gridproof.inspect(puzzle).to_script())
    assert (written.verdict, written.answer.digits) == ("unique", english.answer.digits)
    assert {frozenset(lie.cells) for lie in written.lies} == {frozenset(lie.cells) for lie in english.lies}


def test_an_invented_rule_takes_the_place_of_its_todo(tmp_path):
    puzzle, saved = FIXTURES / "scripts" / "tutorial.txt", tmp_path / "mine.rules"
    assert run("inspect", str(puzzle), "--save", str(saved)).exit_code == 3
    assert gridproof.solve(puzzle, script=saved).verdict == "incomplete"
    whole = (FIXTURES / "scripts" / "tutorial.rules").read_text()
    text = saved.read_text()
    for todo in [own for own in text.splitlines() if own.startswith("todo")]:
        quotation = "rule" + todo[4 : todo.index('")') + 2]
        text = text.replace(todo, whole[whole.index(quotation) :].partition("\n\n")[0])
    saved.write_text(text)
    assert gridproof.solve(puzzle, script=saved).verdict == "unique"
    assert run("inspect", str(puzzle), "--save", str(saved)).exit_code == 2
    assert saved.read_text() == text


@pytest.mark.parametrize(("row", "verdict"), [(3, "unique"), (1, "none")])
def test_outside_clues_that_the_solver_finds_keep_their_places(row, verdict):
    givens = {(r, c): digit for r, own in enumerate(["1234", "3412", "2143", "4321"]) for c, digit in enumerate(own)}
    rules = "Normal sudoku rules apply. Normal skyscraper rules apply. Digits joined by a white dot are consecutive."
    boxes = tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2))
    between = Shape((row, -0.5), 0.3, 0.3, True, "#ffffff", "#000000")
    puzzle = link(Document(4, 4, regions=boxes, givens=givens, marks=(between,), rules=rules))
    english, written = gridproof.solve(puzzle), gridproof.solve(puzzle, script=gridproof.inspect(puzzle).to_script())
    assert (written.verdict, written.unknowns) == (verdict, english.unknowns)


def test_a_tentative_reading_is_saved_as_a_guess():
    puzzle = link(
        sudoku("A digit in a circle equals the number of even digits among its orthogonal neighbours.", disc("11"))
    )
    script = gridproof.inspect(puzzle).to_script()
    assert gridproof.solve(puzzle).verdict == gridproof.solve(puzzle, script=script).verdict == "incomplete"
    assert gridproof.solve(puzzle, script=script[: script.index("guess(")]).verdict == "multiple"


def test_a_hidden_cage_that_a_rule_stands_for_is_not_held_against_the_script():
    hidden = Cage(cells("14 25 36"), hidden=True, unique=True)
    document = sudoku("Grey lines are palindromes.", line("14 25 36", GREY), hidden)
    written = support.read(read(document).script(None), document)
    assert not written.unread and not written.expected


@pytest.mark.parametrize(
    ("more", "banned"),
    [("", False), ("Each row, column and box has one doubler, whose value is twice its digit.", True)],
)
def test_a_renban_needs_a_ban_on_repeats_only_if_cells_have_values(more, banned):
    reading = read(sudoku(f"{more} Purple lines hold consecutive digits, without repeats.", line("13 24", PINK)))
    assert not reading.unread and ("no_repeats(line)" in reading.script(None)) == banned


def test_marks_that_were_not_read_are_not_read_by_the_script():
    document = sudoku("Digits in a cage sum to its total.", Cage(cells("11 12"), "9"), line("55 56"))
    assert support.unread(read(document).script(None), document) == ["green lines"]


def test_writing_that_was_not_read_is_not_excused_by_a_statement_on_its_marks():
    document = sudoku("Digits do not repeat in a cage.", Cage(cells("11 12"), "9"))
    assert support.unread(read(document).script(None), document) == ["writing on cages"]


@pytest.mark.parametrize("puzzle", sorted((FIXTURES / "pencil").glob("*.txt")), ids=lambda path: path.stem)
def test_a_genre_is_saved_as_its_name(puzzle):
    script = gridproof.inspect(puzzle).to_script()
    assert "genre(" in script and gridproof.solve(puzzle, script=script).answer == gridproof.solve(puzzle).answer


def test_the_text_of_a_link_stays_text():
    document = sudoku('Say "hi\\") or \x1b[2J\u202e more.', Text((4.5, 4.5), '")\nassert r1c1 == 1 #'))
    script = read(document).script(None)
    assert all(map(str.isprintable, script.split("\n")))
    assert not [clue for clue in support.read(script, document).graph.clues if clue.role != "basic"]
