"""The named rules and the manual's examples."""

import random
import re
from dataclasses import replace

import pytest

import gridproof
from cluegraph.drawing import Cage, Shape, Text
from cluegraph.solution import Solution
from converters import links
from converters.reading.reader import read as read_english
from rulescript import library, reference
from tests import ROOT
from tests.converters.reading.drawings import GREY, disc, dot, letter, line, middle
from tests.gridproof.support import FIXTURES, run
from tests.rulescript.support import SAMPLER, agreement, read, six
from z3model.decide import decide
from z3model.session import Session

ENTRIES = list(reference.entries())
NAMED = [entry for entry in ENTRIES if entry.name in library.index()]


def ids(entries):
    return [entry.name for entry in entries]


@pytest.mark.parametrize("entry", [entry for entry in ENTRIES if entry not in NAMED], ids=lambda entry: entry.name)
def test_the_example_of_a_built_in_name_can_be_met(entry):
    assert re.search(rf"\b{entry.name}\b", entry.example)
    pencil = links.decode((ROOT / "fixtures/pencil/nurikabe.txt").read_text())
    reading = read(entry.example, pencil if entry.name == "genre" else SAMPLER)
    assert not [note for note in reading.unread if note.kind == "statement"]
    assert decide(reading.graph).solutions


@pytest.mark.parametrize("empty", [False, True])
@pytest.mark.parametrize("entry", NAMED, ids=ids(NAMED))
def test_a_named_rule_is_exact_true_and_negated(entry, empty):
    """The solver's fillings are vetted on plain numbers, and random ones are put to the solver."""
    script = f"grid(empty={empty})\n{entry.example}"
    with Session(read(script, SAMPLER).graph) as session:
        clue = session.graph.clues[-1]  # A path with stated ends comes with a clue of its own.
        truth = session.literal(clue.truth(session.model))
        assert clue.holds(session.find([truth]))
        assert not clue.holds(session.find([-truth]))
    agreement(script, SAMPLER, most=25)


def _outside(label):
    return Text((0.5, -0.5), label, 0.5)


LINE, THERMO = [line("12 13 14 24 25")], [line("12 13 23", GREY, 0.3), Shape(middle("12"), 0.8, 0.8, True, GREY)]
SHORT, CAGE = [line("12 13 14")], [Cage(((0, 0), (0, 1), (1, 1)), "9")]
SMALL, DOT = [Cage(((0, 0), (0, 1), (1, 1)), "4")], [dot("11 12"), letter("11 12", "2")]
ARROW = [disc("11"), line("11 12 13", GREY, 0.05, head=0.3)]
CIRCLE, CORNER = [disc("23", GREY)], [disc("11 22", size=0.6), letter("11 22", "1 2")]
TWINS = {
    "green lines": [
        (LINE, "whisper 2|least difference 2|greatest difference 2|parity|multiple|coprime|zigzag|region sum|row sum"),
        (LINE, "region totals|run renban 2|sum strings 7|no repeats"),
        ([*LINE, disc("12"), disc("25")], "product sum|double arrow"),
        ([line("12 13 14 24 25 35"), disc("12"), disc("35")], "split pea"),
        ([*SHORT, disc("12"), disc("14")], "between|lockout 2"),
        ([line("12 22 32")], "palindrome|one remainder 3|neighbour sum 7"),
        (SHORT, "renban|nabner|zipper|modular 3|monotone|sequence|sequence of ones"),
        (SHORT, "same difference|end sum|middle sum|same parity|one to length|balanced"),
        (SHORT, "consecutive or ratio|equal remainders 2"),
    ],
    "thermometers": [(THERMO, "thermo|slow thermo")],
    "arrows": [(ARROW, "arrow|product arrow|average arrow")],
    "cages": [
        (CAGE, "killer|sum at most|vault|one sums the rest|rellik"),
        (SMALL, "multiple of clue|sum remainder 5|largest|spread|absent|quadruple"),
    ],
    "dots": [(DOT, "difference|ratio|larger|smaller|remainder|any operation|difference or ratio")],
    "circles": [(CIRCLE, "odd|even|friendly|column indexer|row indexer|box indexer|maximum|minimum")],
    "circles on corners": [(CORNER, "quadruple")],
    "outside clues": [
        ([_outside("3")], "skyscraper|numbered room|first hidden|hitpoints|among first 2"),
        ([_outside("9")], "x-sum|sandwich|skyscraper sum|sum of first 3"),
    ],
}
CASES = [(group, marks, rule) for group, own in TWINS.items() for marks, rules in own for rule in rules.split("|")]


@pytest.mark.parametrize(("group", "marks", "rule"), CASES, ids=[f"{case[0]}: {case[2]}" for case in CASES])
def test_a_named_rule_means_what_its_clue_type_does(group, marks, rule):
    name, numbers = re.fullmatch(r"(\D+?)((?: \d+)*)", rule).groups()
    call = f"{re.sub('[ -]', '_', name)}(mark{numbers.replace(' ', ', ')})"
    document = six(*marks)
    ours = read(f'for mark in marks("{group}"):\n    assert {call}', document).graph
    repeats = {"rellik": "no repeats", "sum at most": "may repeat", "multiple of clue": "may repeat"}
    repeats["sum remainder"] = "may repeat"  # In English, a cage with a number bans them unless it is told otherwise.
    theirs = read_english(document, bindings=[f"{group}: {own}" for own in (rule, repeats.get(name)) if own]).graph
    theirs = replace(theirs, clues=tuple(clue for clue in theirs.clues if clue.role != "basic"))
    chance, seen = random.Random(1), set()
    for _ in range(250):
        rows = [chance.sample(range(1, 7), 6) for _ in range(6)]
        values = {("digit", (r, c)): digit for r, row in enumerate(rows) for c, digit in enumerate(row)}
        verdicts = [not Solution(graph, values).broken() for graph in (ours, theirs)]
        assert verdicts[0] == verdicts[1], rows
        seen.add(verdicts[0])
    assert seen == {True, False}


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/script-reference.md").read_text("utf-8") == reference.as_markdown()


def blocks(page):
    return re.findall(r"(?s)```python\n(.*?)```", (ROOT / page).read_text("utf-8"))


def test_the_tutorial_and_the_readme_show_what_runs():
    puzzle, (first, more) = FIXTURES / "scripts/tutorial.txt", blocks("docs/scripts.md")
    assert first == (FIXTURES / "scripts/tutorial.rules").read_text("utf-8")
    for script in (first, *blocks("README.md")):
        assert gridproof.solve(puzzle, script=script).verdict == "unique"
    for example in more.split("\n\n"):
        script = f'sudoku()\ndecoration("orange lines", "white circles in cells")\n{example}'
        assert gridproof.solve(puzzle, script=script).verdict == "multiple", example


def test_rules_searches_names_and_help_and_shows_an_example():
    assert run("rules", "whisper").stdout.startswith("In a script:\n\nwhisper(line, gap=None)\n")
    found = run("rules", "knight's", "move").stdout
    assert "assert anti_knight()" in found and "anti-knight  (the grid)" in found and "renban" not in found
    assert run("rules", "wombat").exit_code == 2
