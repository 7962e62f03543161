"""`--ignore`, `--rule`, saved readings, and the plug-ins of the manual."""

import json
import re
import shlex
from zlib import crc32

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage
from cluegraph.errors import InputError
from converters.reading import plugins
from converters.reading.binding.entries import PLUGGED, listing
from converters.reading.reader import read
from converters.reading.saved import dump
from tests import ROOT
from tests.brute import board, check_clue
from tests.converters.reading.drawings import GREY, ORANGE, allows, cells, clues, disc, line, sudoku, unread

DOCS = ROOT / "docs"
ODD_ONE = sudoku("The tinsel is rather loud.", line("11 12", ORANGE), disc("55"))


def test_ignore_dismisses_only_what_is_unread():
    assert unread(ODD_ONE, ignore=["TINSEL", "orange"]) == ["white circles in cells"]
    whisper = sudoku("Neighbours on an orange line differ by at least 4.", line("11 12", ORANGE))
    assert len(clues(whisper, ignore=["orange"])) == 1


def test_the_remedies_can_be_pasted():
    document = sudoku("Each orange renban line is rather loud.", line("11 12", ORANGE), disc("55", GREY))
    options = [shlex.split(note.remedy.splitlines()[0]) for note in read(document).unread]
    given = {flag: [text for other, text in options if other == flag] for flag in ("--rule", "--ignore")}
    assert given["--rule"] == ["orange lines: renban", "grey circles in cells: odd"]
    assert len(clues(document, bindings=given["--rule"], ignore=given["--ignore"])) == 2


@pytest.mark.parametrize(
    ("rules", "mark"),
    [
        ("Digits on an orange line hum a tune.", line("11 12", ORANGE)),
        ("", line("11 12", ORANGE)),
        ("A grey circle holds a cheerful digit.", disc("55", GREY)),
        ("A green renban line is rather loud.", line("11 12", ORANGE)),
    ],
)
def test_no_rule_is_offered_that_nothing_supports(rules, mark):
    assert not any("--rule" in note.remedy for note in read(sudoku(rules, mark)).unread)


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("Digits on an orange line hum a tune.", 'unknown words: "hum", "tune"'),
        ("Adjacent digits on an orange line differ by at least 5 until the centre.", 'place for "until", "centre"'),
    ],
)
def test_an_unread_sentence_names_the_words_that_stopped_it(rules, why):
    assert read(sudoku(rules, line("11 13", ORANGE))).unread[0].meaning.endswith(why)


@pytest.mark.parametrize("rule", ["orange lines: wobble", "tinsel: renban", "renban", "orange lines: whisper loudly"])
def test_a_bad_rule_is_refused(rule):
    with pytest.raises(InputError, match=r"rule|marks"):
        read(ODD_ONE, bindings=[rule])


def test_a_saved_reading_survives_a_redrawn_puzzle():
    saved = dump(read(ODD_ONE, bindings=["orange lines: whisper 4"], ignore=["tinsel", "circles"]))
    redrawn = sudoku("The tinsel is rather loud.", line("71 72 73", "#f5a030"), disc("11"))
    assert allows(redrawn, "71 72 73", "159", saved=saved)
    assert not allows(redrawn, "71 72 73", "158", saved=saved)


def test_saving_does_not_dismiss_what_was_unread():
    assert unread(ODD_ONE, saved=dump(read(ODD_ONE))) == unread(ODD_ONE)


def test_an_edited_sentence_is_read_as_the_file_says():
    puzzle = sudoku("Neighbours on an orange line differ by at least 4.", line("11 12", ORANGE))
    saved = dump(read(puzzle))
    assert allows(puzzle, "11 12", "15", saved=saved)
    assert not allows(puzzle, "11 12", "15", saved=saved.replace("whisper at least 4", "whisper 5"))


def test_the_version_1_file_of_the_manual_opens():
    (saved,) = re.findall(r"```toml\n(.*?)```", (DOCS / "corrections.md").read_text("utf-8"), re.S)
    names = [clue.name for clue in clues(sudoku("The tinsel is rather loud.", line("11 12")), saved=saved)]
    assert names == ["whisper", "anti-king rule"]


@pytest.mark.parametrize(
    "saved", ["", "version = 3", "version = 1\nrule = []", "version = 1\nrules = 3", "[[", "version = 1\n[[sentence]]"]
)
def test_a_bad_saved_reading_is_refused(saved):
    with pytest.raises(InputError, match="saved reading"):
        read(ODD_ONE, saved=saved)


@pytest.fixture
def catalogue():
    listing()
    before = dict(PLUGGED)
    yield
    PLUGGED.clear()
    PLUGGED.update(before)


@pytest.mark.parametrize(
    ("index", "rule", "mark"),
    [
        (0, "lines: hill", line("11 13")),
        (1, "cages: odd sum", Cage(cells("11 12 13"), "4")),
        (2, "knights add up", None),
    ],
)
def test_each_plugin_of_the_manual_works(index, rule, mark, tmp_path, catalogue):
    file = tmp_path / "my_clue.py"
    file.write_text(re.findall(r"```python\n(.*?)```", (DOCS / "plugins.md").read_text("utf-8"), re.S)[index])
    plugins.load(str(file))
    (clue,) = clues(sudoku("", *filter(None, [mark])), bindings=[rule])
    check_clue(clue if mark else clue.parts[0], board(1 if mark else 2, 3, (1, 2, 3)), empties=(False, bool(mark)))


def test_a_broken_plugin_is_refused_with_its_line(tmp_path, catalogue):
    file = tmp_path / "broken.py"
    file.write_text("x = 1\ny = z\n")
    with pytest.raises(InputError, match="line 2: NameError"):
        plugins.load(str(file))


def test_an_edit_survives_saving_again():
    puzzle = sudoku("Adjacent digits on a green line differ by at least 4.", line("11 12"))
    edited = dump(read(puzzle)).replace("whisper at least 4", "whisper 5")
    assert "seal" not in edited
    assert not allows(puzzle, "11 12", "15", saved=dump(read(puzzle, saved=edited)))


def as_saved(sentences):
    """A file as 0.1.0 wrote it for sentences that were read in these ways."""
    lines = ["version = 1"]
    for text, rules in sentences.items():
        listed = json.dumps(rules)
        lines += ["[[sentence]]", f'text = "{text}"', f"rules = {listed}", f'seal = "{crc32(listed.encode()):08x}"']
    return "\n".join(lines)


def test_a_sealed_sentence_is_read_afresh_and_an_edited_one_is_not():
    text = "Adjacent digits on a green line differ by at least 4."
    puzzle, saved = sudoku(text, line("11 12")), as_saved({text: ["green lines: whisper no longer known"]})
    assert allows(puzzle, "11 12", "15", saved=saved)
    assert not allows(puzzle, "11 12", "15", saved=saved.replace("no longer known", "5"))


def test_saved_rules_stand_in_for_a_sentence_that_no_longer_fits():
    text = "Each grey line is even."
    puzzle = sudoku(text, line("11 12", GREY))
    assert read(puzzle).unread[0].meaning.startswith("it does not say whether")
    saved = as_saved({text: ("grey lines: each even",)})
    assert allows(puzzle, "11 12", "24", saved=saved) and not allows(puzzle, "11 12", "13", saved=saved)


def test_saved_rules_keep_the_names_of_their_special_cells():
    said = {
        "Scatter the looking-glass cells.": ("grid: modifiers mirrored one row column box",),
        "They turn about.": ("grid: worth mirrored opposite to its digit on the 1-9 scale",),
    }
    reading = read(sudoku(" ".join(said)), saved=as_saved(said))
    assert not reading.unread and "is_mirrored" in reading.script(None)


def test_saved_rules_that_cannot_be_read_leave_their_sentence_unread():
    saved = as_saved({"The tinsel is rather loud.": ("orange lines: jingle",)})
    assert any("its saved rules cannot be read" in note.meaning for note in read(ODD_ONE, saved=saved).unread)


def test_a_rule_with_two_halves():
    puzzle, rule = sudoku("", line("11 12", GREY)), ["grey lines: either sum 7 or 9 or product 8"]
    assert [pair for pair in ("16", "18", "24", "13") if allows(puzzle, "11 12", pair, bindings=rule)] == [
        "16",
        "18",
        "24",
    ]


def test_saved_rules_stand_in_for_a_sentence_that_is_now_only_guessed_at():
    text = "Each grey line sums to three times its largest digit."
    puzzle = sudoku(text, line("11 12", GREY))
    assert any(note.tentative for note in read(puzzle).notes)
    assert allows(puzzle, "11 12", "13", saved=as_saved({text: ("grey lines: sum 4",)}))


def test_saved_special_cells_may_have_a_name_of_two_words():
    said = {
        "Scatter the big tens.": ["grid: modifiers big ten one row column box"],
        "They swell.": ["grid: worth big ten digit reflected in the central column"],
    }
    reading = read(sudoku(" ".join(said)), saved=as_saved(said))
    assert not reading.unread and "cell(c.row, len(cols) + 1 - c.col)) if is_bigten[c]" in reading.script(None)


def test_a_saved_sentence_of_a_genre_stands_for_the_rules_that_are_no_longer_read_in_it():
    said = {"Draw one loop along the grid lines.": ["grid: slitherlink"], "Mind the tallies.": ["grid: slitherlink"]}
    puzzle = Document(3, 3, givens={(0, 0): "3"}, rules=" ".join(said), title="Slitherlink")
    assert "the usual rules of Slitherlink" in [note.text for note in read(puzzle).unread]
    assert not read(puzzle, saved=as_saved(said)).unread
