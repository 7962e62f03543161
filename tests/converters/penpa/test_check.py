import json
from dataclasses import replace

import pytest

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.drawing import BLACK, Fill, Line, Symbol, Text
from cluegraph.geometry import rectangle
from converters.penpa import decode, encode, left_behind
from converters.penpa.writing.link import ASCENDING
from tests.converters.penpa.links import LAYER, Board, parameter

B = Board()
RING = (((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((0, 0), (1, 0)))


def lists(shaded=(), loop=(), edges=(), numbers=(), pieces=()):
    return [sorted(shaded), sorted(loop), sorted(edges), [], sorted(numbers), sorted(pieces)]


def written(answer, letters=None, **fields):
    return encode(Document(4, 4, stored=StoredAnswer(answer, letters or {}), **fields))


def check_of(result):
    return json.loads(parameter(result.text, "a"))


def options_of(result):
    return set(json.loads(parameter(result.text, "p").split("\n")[7]))


def test_stored_digits_include_givens_and_the_cells_that_must_stay_empty():
    link = B.link({"number": {18: ["1", 1, "1"]}}, answer=lists(numbers=["19,35", "20,4", "21,Q"]))
    stored = decode(link).stored
    assert [stored.answer.digits.get((0, c)) for c in range(4)] == [(1,), (3, 5), (4,), None]
    assert (stored.answer.digits[3, 3], stored.letters, stored.faults) == ((), {(0, 3): "Q"}, ())


def test_numbers_above_nine_are_not_pairs():
    assert decode(B.link(answer=lists(numbers=["18,12", "19,10"]))).stored.answer.digits[0, 0] == (12,)


def test_alternative_answers_fill_one_layer_each():
    options = {"sol_or_loopedge": True, "sol_or_number": True}
    answer = decode(B.link(answer=[["18,2"], ["82,83,1"]], either=True, more={16: options})).stored.answer
    assert (answer.digits[0, 0], answer.edges) == ((2,), (((1, 1), (1, 2)),))


@pytest.mark.parametrize(
    ("question", "answer", "more", "fault"),
    [
        ({"number": {27: ["1", 1, "1"]}}, lists(numbers=["27,1"]), {}, "a given, at r2c2"),
        ({}, lists(numbers=["18,1A"]), {}, "does not count"),
        ({}, lists(numbers=["18,A"]), {17: ["alphabet"]}, "does not count"),
        ({"surface": {18: 4}}, lists(shaded=["18"]), {}, "shaded already"),
        ({"line": {"18,19": 2}}, lists(loop=["18,19,1"]), {7: {"sol_ignoreloopline": True}}, "given line"),
        ({}, lists(edges=["73,74,1"]), {7: {"sol_loopedge": True}}, "given edge"),
        ({}, lists(shaded=["18"]), {7: {"sol_number": True}}, "options leave out"),
        ({}, '[[], [], [], [], ["18,1"], []]', {}, "spaced"),
        ({}, lists(numbers=["18,1"]), {16: {"sol_or_number": True}}, "alternative"),
    ],
)
def test_checks_that_can_never_pass(question, answer, more, fault):
    (found,) = decode(B.link(question, answer=answer, more=more)).stored.faults
    assert fault in found


def test_frame_edges_count_in_old_versions():
    link = B.link(answer=lists(edges=["73,74,1"]), more={7: {"sol_loopedge": True}, 10: [2, 26, 20]})
    assert decode(link).stored.faults == ()


def test_givens_and_empty_cells_are_left_out_and_two_digits_ascend():
    digits = {(0, 0): (1,), (0, 1): (5, 3), (0, 2): (), (0, 3): (4,)}
    result = written(Answer(digits=digits), givens={(0, 0): "1"}, rules="Fill the row.")
    assert (check_of(result), options_of(result)) == (lists(numbers=["19,35", "21,4"]), {"sol_number"})
    again = decode(result.text)
    assert again.rules == f"Fill the row.\n\n{ASCENDING}"
    assert decode(encode(replace(again, native=None)).text).rules == again.rules


def test_the_check_follows_the_grid_when_a_margin_is_added():
    result = written(Answer(digits={(0, 0): (7,)}), marks=(Text((-0.5, 0.5), "9"), Text((0.5, -0.5), "8")))
    assert check_of(result) == lists(numbers=[f"{Board(5, 5).cell(1, 1)},7"])


def test_entries_are_sorted_as_text():
    document = Document(12, 12, stored=StoredAnswer(Answer(shaded=((0, 0), (11, 11)))))
    assert check_of(encode(document))[0] == ["221", "34"]


def test_given_segments_need_not_be_traced_but_a_clue_line_must_be():
    given = Line(((0.5, 0.5), (0.5, 1.5)), BLACK, 0.079)
    result = written(Answer(loop=RING), marks=(given,))
    assert (len(check_of(result)[1]), options_of(result)) == (3, {"sol_ignoreloopline"})
    result = written(Answer(loop=RING), marks=(replace(given, points=((0.5, 0.5), (0.5, 3.5))),))
    assert (len(check_of(result)[1]), options_of(result)) == (4, {"sol_loopline"})


def test_the_frame_and_given_shading_are_left_out():
    result = written(Answer(edges=RING, shaded=((0, 0), (0, 1))), marks=(Fill((0, 0), BLACK),))
    assert check_of(result) == lists(shaded=["19"], edges=["74,82,1", "81,82,1"])
    assert len(check_of(written(Answer(edges=RING), frame=False))[2]) == 4


@pytest.mark.parametrize(
    ("name", "entry"), [("star", "19,1E"), ("lamp", "19,3H"), ("tent", "19,2F"), ("mine", "19,4I")]
)
def test_marks_are_checked_as_their_own_symbols(name, entry):
    result = written(Answer(marks=((0, 1),), mark_name=name))
    assert check_of(result) == lists(pieces=[entry])
    assert decode(result.text).stored.answer == Answer(marks=((0, 1),), mark_name=name)


def test_a_given_star_is_not_asked_for():
    result = written(Answer(marks=((0, 0), (2, 2)), mark_name="star"), marks=(Symbol((0.5, 0.5), "star", 2),))
    assert check_of(result) == lists(pieces=["36,1E"])


def test_letters_are_accepted_in_either_case():
    result = written(Answer(digits={}), {(0, 0): "A", (0, 1): "b"})
    assert check_of(result) == lists(numbers=["18,a", "19,b"]) and "alphabet" in decode(result.text).tags
    mixed = written(Answer(digits={(0, 0): (1,)}), {(0, 1): "B"})
    assert check_of(mixed) == [["18,1", "19,B"], ["18,1", "19,b"]]
    assert decode(mixed.text).stored.letters == {(0, 1): "B"}


@pytest.mark.parametrize(
    ("answer", "fields", "loss"),
    [
        (Answer(loop=RING, directed=True), {}, "direction"),
        (Answer(digits={(0, 0): (1,)}, marks=((0, 0),), mark_name="doubler"), {}, "doubler"),
        (Answer(digits={(0, 0): (1,)}), {"givens": {(0, 0): "1"}}, "no part"),
        (Answer(tiles=(((0, 0),),)), {}, "no part"),
        (Answer(digits={(0, 0): (1,)}), {"regions": (rectangle(2, 2),)}, "3 that the answer leaves open"),
    ],
)
def test_what_the_check_cannot_cover_is_a_loss(answer, fields, loss):
    (found,) = written(answer, **fields).losses
    assert loss in found


def test_no_tag_may_veto_the_right_answer():
    link = B.link(more={17: ["classic", "killer"]})
    result = encode(replace(decode(link), stored=StoredAnswer(Answer(digits={(0, 0): (1,), (0, 1): (1,)}))))
    assert parameter(result.text, "p").split("\n")[17] == '["killer","noconflict"]'


def test_another_answer_makes_another_puzzle_parameter():
    first, second = (written(Answer(digits={(0, 0): (digit,)})).text for digit in (1, 2))
    assert parameter(first, "p") != parameter(second, "p")


@pytest.mark.parametrize("edit", [False, True])
def test_stripping_leaves_no_trace_of_the_answer(edit):
    solver = LAYER | {"number": {18: ["314", 2, "10"]}, "command_undo": {"__a": [["number", 18, "314"]]}}
    result = encode(replace(decode(B.link(mode="edit", more={4: solver})), stored=None), edit)
    assert "314" not in parameter(result.text, "p") and "&a=" not in result.text


def test_a_check_that_no_answer_can_hold_survives_the_editor():
    answer = lists(pieces=["18,3C", "19,8C"])
    editable = encode(decode(B.link(answer=answer, more={7: {"sol_arrow": True}})), edit=True)
    assert "m=edit" in editable.text and check_of(encode(decode(editable.text))) == answer


def test_what_only_the_link_holds_is_named_for_other_formats():
    document = decode(B.link(answer=lists(pieces=["18,3C", "19,1E"]), source="https://example.org/"))
    source, check = left_behind(document)
    assert "source" in source and "arrow symbols" in check and "star" not in check
    assert left_behind(replace(document, stored=None)) == [source]


def test_a_link_that_gets_its_first_check_opens_with_the_tool_for_it():
    stored = StoredAnswer(Answer(marks=((0, 0),), mark_name="lamp"))
    text = parameter(encode(replace(decode(B.link()), stored=stored)).text, "p")
    assert text.split("\n")[2] == '["1","2","1"]~"combi"~["akari",3]'
