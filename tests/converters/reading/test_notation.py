"""A rule call is read back from its print without loss."""

import pytest

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from converters import links
from converters.reading.english.grammar.special.names import placed_in
from converters.reading.english.parser import parse
from converters.reading.english.text import Sentence
from converters.reading.notation import printed, read_binding
from tests import ROOT

TEXTS = [
    "Renban rules apply. Thin grey lines are palindromes. All green lines are given.",
    "Adjacent digits on green tinsel differ by 5+. The cage in box 5 sums to 20.",
    "Every 5 has a 1 above it or a 9 below it. Any three adjacent digits on a line have different remainders mod 3.",
    "Digits on a dot either sum to 7 or differ by 3. Digits on an arrow do not sum to its circle.",
    "Each grey line sums to three times its largest digit. Digits along an orange line increase from the diamond.",
    "Shade some cells. The largest digit in a cage is greater than the sum of its shaded digits.",
    "Draw a path from the top left to the bottom right. It acts as a renban line.",
    "There is one ghost cell in each row, column and box. A ghost cell is worth its digit plus its row number.",
    "Japanese sums rules apply. A row or column without clues has no shaded cells.",
    "In each box, exactly one cage is lying. Values in a cage sum to the total. N is the same for all the clues.",
]
FIXTURES = sorted(
    path for kind in ("sudoku", "deconstruction", "kakuro") for path in ROOT.glob(f"fixtures/{kind}/*.txt")
)


def meant(rule):
    values = [tuple(map(meant, token.value)) if token.symbol == "OPTION" else token.value for token in rule.args]
    return rule.relation, rule.subject, [token.symbol for token in rule.args], values, rule.cues, rule.implied


def check(text):
    parsed = parse(text, Deadline())
    calls = [(rule, entry.sentence) for entry in parsed for rule in entry.rules]
    kinds = placed_in(printed(rule) for rule, _ in calls)
    again = [read_binding(printed(rule), sentence, kinds, exact=True) for rule, sentence in calls]
    assert list(map(meant, again)) == [meant(rule) for rule, _ in calls]
    return parsed


@pytest.mark.parametrize("text", TEXTS)
def test_every_kind_of_call(text):
    assert all(entry.status == "used" for entry in check(f"Normal sudoku rules apply. {text}"))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_the_calls_of_the_fixtures(path):
    assert any(entry.rules for entry in check(links.load(path.read_text("utf-8"), offline=True).rules or "Sudoku."))


@pytest.mark.parametrize("text", ["cages: sum [jingle]", "cages: either {cages: sum} or {cages: either sum or sum}"])
def test_a_call_that_is_badly_written_is_refused(text):
    with pytest.raises(InputError):
        read_binding(text, Sentence("", 0), exact=True)
