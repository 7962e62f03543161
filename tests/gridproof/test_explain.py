"""Solving paths. Every step is checked afresh, in a solver that knows only its clues and the steps before it."""

from dataclasses import replace
from itertools import islice

import pytest

import gridproof
from cluegraph.board import EMPTY
from cluegraph.clues.liars import one_by_one
from cluegraph.deadline import Deadline
from cluegraph.drawing import Cage
from cluegraph.errors import OutOfTime
from cluegraph.terms import all_of
from gridproof.puzzle import Puzzle
from tests.gridproof.support import FIXTURES, RULES, UNREADABLE, labels, link, run, run_json, small, stored
from z3model.decide import decide
from z3model.deduction import search
from z3model.deduction.path import Path
from z3model.deduction.premises import open_parts
from z3model.questions.parts import choices
from z3model.session import Session

SCRIPT = """sudoku()
n = unknown(range(3, 8), name="N")
for cage in marks("cages"):
    assert sum(cage) == n and r4c1 + r4c2 == n and r1c2 < r2c2"""


def fixture(name):
    return (FIXTURES / f"{name}.txt").read_text()


@pytest.mark.parametrize(
    ("puzzle", "most"),
    [(link(), 99), (fixture("sudoku/classic"), 99), (fixture("sudoku/variant"), 8), (fixture("kakuro/plain"), 99)]
    + [(fixture(f"pencil/{genre}"), 99) for genre in ("masyu", "nurikabe", "slitherlink", "star-battle", "yajilin")],
    ids=lambda value: "",
)
def test_the_named_clues_and_the_earlier_steps_force_each_step(puzzle, most):
    steps = []

    def enough(step, _):
        steps.append(step)
        if len(steps) == most:
            raise OutOfTime

    told = gridproof.explain(puzzle, on_step=enough)
    assert steps and (told.finished or (told.ending, told.steps) == ("time", steps))
    graph = Puzzle(puzzle, {}).reading.graph
    with Session(graph, fixed=lambda clue: clue.role == "given") as session:
        parts, guards = choices(session.model), {graph.clues[n].label: guard for n, guard in session.guards.items()}
        for step in steps:
            said = [parts["digits", cell][digit] for cell, digit in step.place]
            said += [~parts["digits", cell][digit] for cell, digit in step.remove]
            said += [parts[layer, at][drawn] for layer, at, drawn in step.settle]
            named = [guards[label] for label in labels(step.clues) if label in guards]
            assert said and not session.possible([*named, session.literal(~all_of(said))]), step.text
            session.require(all_of(said))
        first = session.find()
        assert not told.finished or not session.possible([session.literal(session.differs(first))])


@pytest.mark.parametrize(
    ("puzzle", "script"),
    [
        (fixture("deconstruction/small"), None),
        (fixture("kakuro/tiles-small"), None),
        (link(small("r1c1 r3c4")), SCRIPT),
    ],
    ids=["liars", "two digits", "unknown"],
)
def test_each_deduction_is_forced_where_more_than_digits_is_known(puzzle, script):
    graph = Puzzle(puzzle, {"script": script}).reading.graph
    split, found = one_by_one(graph), list(islice(Path(graph, decide(graph).solutions, Deadline(), None), 25))
    with Session(split) as session:
        parts, guards = open_parts(session.model), {split.clues[n].label: guard for n, guard in session.guards.items()}
        for one in found:
            said = all_of(~parts[part][value] for part, value in one.ruled_out)
            named = [guards[p.clue.label] for p in one.premises if p.clue.label in guards]
            assert not session.possible([*named, session.literal(~said)])
            session.require(said)
    assert len(found) > 3


def test_json_text_and_page(tmp_path):
    status, data = run_json("explain", link(), "--html", tmp_path / "path.html")
    placed = {tuple(one["cell"]): (one["digit"],) for step in data["steps"] for one in step["place"]}
    assert status == 0 and data["finished"] and 1 <= data["difficulty"] < 3
    assert placed == {cell: held for cell, held in stored().answer.digits.items() if cell not in small().givens}
    assert labels(gridproof.explain(link(small("r1c1 r1c3 r1c4 r2c1 r2c3 r3c1 r3c4 r4c2 r4c3"))).unused) == [
        "killer cage 7 at r1c3"
    ]
    assert run("explain", link()).stdout.rstrip() == str(gridproof.explain(link()))
    assert (tmp_path / "path.html").read_text().count("<svg") == len(data["steps"])


def test_a_draft_goes_as_far_as_logic_does():
    draft = link(small("r1c1 r2c3"))
    told, true = gridproof.explain(draft), gridproof.verify(draft).candidates
    gone = {one for step in told.steps for one in step.remove}
    open_cells = [cell for cell in true if cell not in small("r1c1 r2c3").givens]
    assert told.ending == "several" and not told.finished and EMPTY not in dict(gone).values()
    assert all(tuple(d for d in range(1, 5) if (cell, d) not in gone) == true[cell] for cell in open_cells)


def test_a_search_is_not_called_logic(monkeypatch):
    monkeypatch.setattr(search, "MOST_PREMISES", 3)

    def first_deep(step, _):
        if step.level == 8:
            raise OutOfTime

    told = gridproof.explain(fixture("sudoku/variant"), on_step=first_deep)
    assert told.steps[-1].text.startswith("Only a deep search") and not told.finished
    assert f"Only a deep search gets past step {len(told.steps)}" in told.summary()


def test_no_path_for_what_is_unread_or_has_no_solution():
    for puzzle, status in ((link(small(rules=f"{RULES} {UNREADABLE}")), 3), (link(small(total=3)), 1)):
        assert (done := run_json("explain", puzzle))[0] == status and not done[1]["steps"] and not done[1]["finished"]


def test_a_hint_starts_from_the_digits_entered():
    def hint(rows):
        entered = stored(rows)
        entered = replace(
            entered, answer=gridproof.Answer({c: d for c, d in entered.answer.digits.items() if d != (0,)})
        )
        return gridproof.explain(
            gridproof.convert(link(small(stored=entered), "json"), "penpa", edit=True).text, next=True
        )

    (step,) = hint(("0234", "3402", "0140", "4020")).steps
    assert step.place == (((3, 3), 1),)
    assert (wrong := hint(("0300", "0000", "0000", "0000"))).ending == "wrong" and "r1c2" in str(wrong)


def test_fog_hides_clues_until_a_digit_clears_them():
    document = small("r1c1 r3c1 r3c2 r3c4 r4c2 r4c3", marks=(Cage(((0, 2), (0, 3)), "7"), Cage(((1, 1), (1, 2)), "5")))
    document = replace(document, marks=(*document.marks, Cage(((1, 3),), "2"), Cage(((0, 3),), "4")))
    bottom = tuple((r, c) for r in (2, 3) for c in range(4))
    assert gridproof.explain(link(replace(document, fog=bottom))).finished
    stuck = gridproof.explain(link(replace(document, fog=((3, 1),))))
    assert stuck.ending == "fog" and "stuck in the fog" in str(stuck)
    assert not any("cage" in label for step in stuck.steps for label in labels(step.clues))
