"""SudokuPad and f-puzzles links that are written, and the sentences that go with typed constraints."""

from collections import Counter
from dataclasses import replace

import pytest

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer, Typed
from cluegraph.drawing import Fill, Line, Shape, Symbol, Text
from cluegraph.errors import InputError
from cluegraph.geometry import rectangle
from converters import links
from converters.looks import Style, with_marks
from converters.stating import rules_with_typed, sentence
from tests.converters.samples import (
    RICH_FPUZZLES,
    RICH_MAKER,
    RICH_SCL,
    SOLUTION,
    fpuzzles,
    link,
    random_document,
    read,
    scl,
    stored,
)

BOTH = pytest.mark.parametrize("target", ["sudokupad", "fpuzzles"])
NATIVE = pytest.mark.parametrize(
    ("data", "target"), [(RICH_SCL, "sudokupad"), (RICH_FPUZZLES | {"mine": 3}, "fpuzzles")]
)


def through(document, target):
    return links.decode(links.encode(document, target).text)


@pytest.mark.parametrize("seed", range(30))
def test_sudokupad_keeps_a_whole_drawing(seed):
    document = random_document(seed)
    written = links.encode(document, "sudokupad")
    back = links.decode(written.text)
    assert Counter(back.marks) == Counter(document.marks)
    assert replace(back, format="json", marks=document.marks) == document
    assert written.losses == ()


@pytest.mark.parametrize("seed", range(15))
def test_fpuzzles_keeps_the_grid_and_the_words(seed):
    document = random_document(seed)
    back = through(document, "fpuzzles")
    for field in ("givens", "regions", "title", "author", "rules", "success", "fog"):
        assert getattr(back, field) == getattr(document, field)
    assert document.stored.answer.digits.items() <= back.stored.answer.digits.items()


@NATIVE
def test_the_same_format_loses_nothing(data, target):
    written = links.encode(read(data), target)
    assert (links.decode(written.text).native["puzzle"], written.losses) == (data, ())


def test_player_settings_stay_and_tracking_goes():
    written = links.encode(links.decode(link(RICH_SCL) + "?utm_source=x&setting-nogrid=1"), "sudokupad")
    assert written.text.endswith("?setting-nogrid=1")


@NATIVE
@pytest.mark.parametrize("answer", [None, stored("1.43341221434321")])
def test_changed_fields_win_over_the_links_own(data, target, answer):
    changed = replace(read(data), rules="New <rules>", title="", author="You", success="", stored=answer)
    assert through(changed, target) == changed


@NATIVE
def test_a_changed_drawing_is_written_and_unknown_keys_stay(data, target):
    document = read(data)
    back = through(replace(document, givens={(3, 3): "1"}), target)
    assert back.givens == {(3, 3): "1"}
    assert {"mine", "homemade"} & set(back.native["puzzle"])


@pytest.mark.parametrize(
    "data",
    [
        scl(cages=[{"value": f"solution: {SOLUTION}"}], metaData={"solution": SOLUTION}),
        fpuzzles(grid=[[{"value": int(SOLUTION[4 * r + c])} for c in range(4)] for r in range(4)]),
        fpuzzles(cage=[{"cells": [], "value": f"solution: {SOLUTION}"}], solution=list(SOLUTION)),
    ],
)
def test_a_stripped_answer_is_gone_from_every_place(data):
    document = read(data)
    assert document.stored == stored(SOLUTION)
    assert through(replace(document, stored=None), document.format).stored is None


def test_fpuzzles_constraints_are_written_under_their_own_keys():
    document = replace(read(RICH_FPUZZLES), native=None)
    assert Counter(through(document, "fpuzzles").typed) == Counter(document.typed)


def test_typed_constraints_are_drawn_and_stated_for_sudokupad():
    back = through(read(fpuzzles(thermometer=[{"lines": [["R1C1", "R1C2"]]}], antiking=True)), "sudokupad")
    assert [type(mark) for mark in back.marks] == [Shape, Line]
    assert back.typed == (Typed("antiking"),)
    assert all(word in back.rules for word in ("sudoku", "thermometer", "king's move"))


def test_sudokumaker_fog_triggers_are_carried():
    (trigger,) = through(read(RICH_MAKER), "sudokupad").native["puzzle"]["triggereffect"]
    assert (trigger["trigger"]["cell"], trigger["effect"]["cells"]) == ("r1c1", "r2c2r2c3")


def test_a_sentence_names_the_look_and_the_number():
    line = Typed("whisper", ((0, 0), (0, 1)), 3)
    assert sentence(with_marks(line, Style("#ff8800"))) == "Adjacent digits on an orange line differ by at least 3."
    assert "at least 3" in rules_with_typed(Document(6, 6, typed=(with_marks(replace(line, value=None)),)))
    assert sentence(Typed("unknown", label="x")) == ""


@pytest.mark.parametrize("data", [RICH_FPUZZLES, RICH_MAKER])
def test_every_typed_constraint_has_a_finished_sentence(data):
    for typed in read(data).typed:
        assert sentence(typed).endswith(".")
        assert "{colour}" not in sentence(typed)


def test_an_empty_border_is_checked_even_with_a_cage_in_the_middle():
    answer = stored(".....12..21.....")
    assert (
        through(replace(read(scl(regions=[], cages=[{"cells": [[1, 1]]}])), stored=answer), "sudokupad").stored
        == answer
    )


def test_what_the_app_cannot_check_is_listed_and_shifts_nothing():
    answer = Answer(digits={(0, 0): (3, 5), (0, 1): (12,), (0, 2): (4,)}, shaded=((0, 0),))
    written = links.encode(Document(1, 3, stored=StoredAnswer(answer)), "sudokupad")
    assert links.decode(written.text).native["puzzle"]["metadata"]["solution"] == "??4"
    assert "shading" in written.losses[0]
    assert "r1c1, r1c2" in written.losses[1]


def test_letters_are_written_in_lower_case():
    written = links.encode(
        Document(1, 2, stored=StoredAnswer(Answer(digits={}), {(0, 0): "A", (0, 1): "b"})), "sudokupad"
    )
    assert links.decode(written.text).stored == StoredAnswer(Answer(digits={}), {(0, 0): "a", (0, 1): "b"})
    assert "setting-toolletter=1" in written.text


@pytest.mark.parametrize(
    ("change", "off"),
    [
        ({"typed": (Typed("norowcol"),)}, True),
        ({"stored": stored("11" + "?" * 14)}, True),
        ({"stored": stored(SOLUTION)}, False),
    ],
)
def test_the_conflict_checker_is_off_when_rows_may_repeat(change, off):
    assert ("conflictchecker=0" in links.encode(replace(read(scl()), **change), "sudokupad").text) == off


@BOTH
def test_a_margin_is_cut_off_and_its_clues_stay_outside(target):
    holes = frozenset(rectangle(3, 3)) - frozenset(rectangle(2, 2, 1, 1))
    answer = StoredAnswer(Answer(digits={(0, 1): (7,), (1, 1): (1,), (2, 2): (2,)}))
    back = through(Document(3, 3, holes=holes, givens={(0, 1): "7", (1, 1): "1"}, stored=answer), target)
    assert (back.rows, back.givens, back.stored.answer.digits) == (2, {(0, 0): "1"}, {(0, 0): (1,), (1, 1): (2,)})
    assert [(mark.at, mark.text) for mark in back.marks] == [((-0.5, 0.5), "7")]


@BOTH
def test_drawn_boxes_become_regions(target):
    cross = (Line(((0, 2), (4, 2)), width=0.08, over=True), Line(((2, 0), (2, 4)), width=0.08, over=True))
    back = through(Document(4, 4, marks=cross), target)
    assert (back.regions, back.marks) == (read(scl()).regions, ())


def test_a_shape_above_a_line_stays_above_it():
    marks = (Line(((0.5, 0.5), (0.5, 2.5)), width=0.25), Shape((0.5, 1.5), 0.5, 0.5, True, "#ffffff"))
    assert through(Document(1, 3, marks=marks), "sudokupad").marks == marks


def test_a_note_that_disagrees_with_the_picture_is_not_believed():
    data = through(Document(2, 2, marks=(Symbol((0.5, 0.5), "star"),)), "sudokupad").native["puzzle"]
    data["gridproof"]["symbols"][0]["at"] = [1.5, 1.5]
    marks = read(data).marks
    assert marks
    assert not any(isinstance(mark, Symbol) for mark in marks)


@BOTH
def test_markup_stays_text(target):
    evil = '<img src=x onerror=alert(1)> &lt; [a](https://sudokupad.app/"onclick="x)'
    meta = through(Document(2, 2, rules=evil, success=evil), target).native["puzzle"]["metadata"]
    assert meta["rules"] == evil.replace('"', "”")
    assert "<" not in meta["msgcorrect"]


def test_losses_across_formats():
    document = replace(read(RICH_SCL), unseen=("a background image",), typed=(Typed("unknown", label="magic"),))
    losses = " ".join(links.encode(document, "fpuzzles").losses)
    assert all(word in losses for word in ("background image", "magic", "polygon", "videos"))
    assert "globalentropy" in " ".join(links.encode(read(RICH_MAKER), "fpuzzles").losses)


def test_fpuzzles_cell_colours_look_the_same():
    fills = (Fill((0, 0), "#ffe06080"), Fill((0, 1), "#00000080"), Fill((1, 0), "#112233"))
    assert through(Document(2, 2, marks=fills), "fpuzzles").marks == fills


def test_a_kakuro_cell_stays_black_in_fpuzzles():
    assert Fill((0, 0), "#000000") in through(Document(2, 2, marks=(Symbol((0.5, 0.5), "kakuro"),)), "fpuzzles").marks


def test_a_long_link_gets_a_warning():
    texts = tuple(Text((i / 700, i / 300), str(i * 7919)) for i in range(700))
    assert "characters" in links.encode(Document(4, 4, marks=texts), "sudokupad").warnings[0]
    assert links.encode(Document(4, 4), "sudokupad").warnings == ()


def test_a_link_that_would_not_read_back_is_not_given_out():
    with pytest.raises(InputError, match="cannot be written"):
        links.encode(Document(2, 2, rules="x" * 60_000), "sudokupad")
