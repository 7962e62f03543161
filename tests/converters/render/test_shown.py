from cluegraph.answer import Answer
from cluegraph.document import Document
from cluegraph.drawing import BLACK, Fill, Line, Symbol, Text
from cluegraph.geometry import edge, rectangle
from converters.penpa import decode, encode
from converters.shown import already_drawn, with_solution_shown

BLANK = Document(3, 3, frame=False)
CLOCKWISE = (((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0)))
STEPS = tuple(sorted(edge(*step) for step in CLOCKWISE))


def test_digits_are_added_where_there_is_no_given():
    document = Document(1, 4, givens={(0, 0): "1"})
    shown = with_solution_shown(document, Answer(digits={(0, 0): (1,), (0, 1): (3, 5), (0, 2): (), (0, 3): (12,)}))
    assert [(mark.at, mark.text) for mark in shown.marks] == [((0.5, 1.5), "35"), ((0.5, 3.5), "12")]
    assert shown.givens == document.givens


def test_drawn_layers_can_be_read_back_even_through_a_link():
    answer = Answer(shaded=((2, 2),), marks=((2, 0),), mark_name="star", loop=STEPS, edges=STEPS)
    shown = with_solution_shown(BLANK, answer)
    expected = Answer(shaded=answer.shaded, marks=answer.marks, loop=STEPS, edges=STEPS)
    assert already_drawn(shown) == already_drawn(decode(encode(shown).text)) == expected


def test_a_directed_loop_shows_which_way_it_runs():
    def signs(loop, directed=True):
        marks = with_solution_shown(BLANK, Answer(loop=loop, directed=directed)).marks
        return {mark.at: mark.value for mark in marks if isinstance(mark, Symbol)}

    assert signs(CLOCKWISE) == {(0.5, 1): 7, (1.5, 1): 5}
    assert signs(tuple((b, a) for a, b in CLOCKWISE)) == {(0.5, 1): 5, (1.5, 1): 7}
    assert signs(CLOCKWISE, directed=False) == {}


def test_tiles_and_regions_are_outlined_and_clues_go_either_side_of_the_diagonal():
    answer = Answer(tiles=(rectangle(1, 2),), regions=(((2, 2),),), labels={(0, 0): "4\\17"})
    shown = with_solution_shown(BLANK, answer)
    assert len(already_drawn(shown).edges) == 6 + 4
    assert {mark.text: mark.at for mark in shown.marks if isinstance(mark, Text)} == {
        "4": (0.75, 0.25),
        "17": (0.25, 0.75),
    }


def test_shading_is_paler_under_text():
    dark, pale = (with_solution_shown(Document(1, 1, givens=g), Answer(shaded=((0, 0),))) for g in ({}, {(0, 0): "1"}))
    assert dark.marks[0].colour < pale.marks[0].colour


def test_tints_and_arrows_are_no_part_of_an_answer():
    marks = (Fill((0, 0), "#ffa3a3"), Fill((0, 1), BLACK), Line(((0.5, 0.5), (0.5, 1.5)), head=0.3))
    printed = already_drawn(Document(2, 2, marks=marks))
    assert (printed.shaded, printed.loop, len(printed.edges)) == (((0, 1),), (), 8)
