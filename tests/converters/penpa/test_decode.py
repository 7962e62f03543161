import pytest

from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import rectangle
from converters.penpa import decode
from tests.converters.penpa.links import LAYER, Board, first_generation, packed

B = Board()


def only(document, kind):
    return [mark for mark in document.marks if isinstance(mark, kind)]


def test_full_size_black_numbers_are_givens_and_the_rest_is_text():
    numbers = {B.cell(0, 0): ["1", 1, "1"], B.cell(0, 1): [2, 1, "10"], B.cell(1, 0): ["3", 3, "1"]}
    numbers |= {B.cell(1, 1): ["4", 1, "6"], B.cell(-1, 2): ["5", 1, "1"], B.right_edge(2, 0): ["X", 5, "6"]}
    document = decode(B.link({"number": numbers}))
    assert document.givens == {(0, 0): "1", (0, 1): "2"}
    found = {text.text: (text.at, text.size) for text in only(document, Text)}
    assert found == {"3": ((1.5, 0.5), 0.7), "4": ((1.5, 1.5), 0.4), "5": ((-0.5, 2.5), 0.7), "X": ((2.5, 1), 0.4)}


def test_the_solvers_layer_is_an_answer_and_never_a_given():
    solver = LAYER | {"number": {B.cell(2, 2): ["4", 2, "1"], B.cell(3, 3): ["9", 1, "1"]}}
    document = decode(B.link(mode="edit", more={4: solver}))
    assert (document.givens, document.marks) == ({}, ())
    assert document.stored.answer.digits == {(2, 2): (4,)}


def test_saved_progress_is_neither():
    solver = LAYER | {"number": {B.cell(2, 2): ["4", 2, "1"]}}
    document = decode(B.link(mode="edit", more={4: solver, 7: "0:0:1:2:3", 8: {"sol_number": True}}) + "&l=solvedup")
    assert (document.givens, document.stored) == ({}, None)


def test_thermometers_and_arrows_are_lines_with_circles():
    paths = {"thermo": [[B.cell(0, 0), B.cell(0, 1)], []], "arrows": [[B.cell(3, 0), B.cell(2, 1)]]}
    thermo, bulb, arrow, circle = decode(B.link(paths)).marks
    assert (thermo.points, thermo.head, bulb.at, bulb.fill) == (((0.5, 0.5), (0.5, 1.5)), 0, (0.5, 0.5), thermo.colour)
    assert arrow.points == ((3.5, 0.5), (2.5, 1.5)) and arrow.head > 0
    assert (circle.at, circle.fill, circle.border) == ((3.5, 0.5), WHITE, arrow.colour)


def test_segments_join_into_lines_that_end_at_junctions():
    steps = [((0, 0), (0, 1)), ((0, 1), (0, 2)), ((0, 1), (1, 1)), ((1, 1), (3, 3))]
    document = decode(B.link({"line": {f"{B.cell(*a)},{B.cell(*b)}": 5 for a, b in steps}}))
    assert sorted(len(line.points) for line in document.marks) == [2, 2, 4]
    assert {line.colour for line in document.marks} == {"#999999"}


def test_a_closed_line_repeats_its_first_point():
    ring = [B.cell(0, 0), B.cell(0, 1), B.cell(1, 1), B.cell(1, 0)]
    keys = [f"{min(pair)},{max(pair)}" for pair in zip(ring, ring[1:] + ring[:1], strict=True)]
    (line,) = decode(B.link({"line": dict.fromkeys(keys, 3)})).marks
    assert len(line.points) == 5 and line.points[0] == line.points[-1]


def domino_outline():
    left, right = ([B.corner(1, c, n) for n in range(4)] for c in (1, 2))
    ring = [left[0], left[1], right[0], right[1], right[3], right[2], left[3], left[2]]
    return {f"{min(pair)},{max(pair)}": 10 for pair in zip(ring, ring[1:] + ring[:1], strict=True)}


@pytest.mark.parametrize("lists", [[], [[B.cell(1, 2), B.cell(1, 1)]], [[B.cell(1, 1), B.cell(2, 1)]]])
def test_a_cage_is_what_its_outline_shows_whatever_is_listed(lists):
    question = {"cage": domino_outline(), "killercages": lists, "numberS": {B.corner(1, 1, 0): [" 7", 1]}}
    assert decode(B.link(question)).marks == (Cage(((1, 1), (1, 2)), "7"),)


def test_nothing_claims_a_cell_outside_the_board():
    document = decode(B.link({"killercages": [[B.cell(-2, 0)]], "surface": {B.cell(-1, 1): 4, B.cell(-2, 1): 4}}))
    assert document.marks == (Shape((-0.5, 1.5), 1, 1, fill=BLACK),)


def test_an_open_outline_is_a_line_and_no_cage():
    pieces = dict(list(domino_outline().items())[1:])
    (line,) = decode(B.link({"cage": pieces})).marks
    assert isinstance(line, Line) and line.dashed


def test_plain_symbols_are_shapes_and_others_keep_their_names():
    symbols = {
        B.right_edge(0, 0): [2, "circle_SS", 2],
        B.cell(1, 1): [1, "diamond_L", 1],
        B.cell(2, 2): [1, "kakuro", 2],
    }
    diamond, *rest = decode(B.link({"symbol": symbols})).marks
    assert (diamond.angle, diamond.rounded, diamond.over) == (45, False, False)
    assert set(rest) == {
        Shape((0.5, 1), 0.286, 0.286, True, BLACK, BLACK, 0.026, over=True),
        Symbol((2.5, 2.5), "kakuro"),
    }


@pytest.mark.parametrize(("switch", "colour"), [("1", "#00c8c8"), ('"true"', "#00c8c8"), ("0", "#cccccc")])
def test_custom_colours_count_only_when_switched_on(switch, colour):
    colours = {"surface": {B.cell(0, 0): "rgb(0, 200, 200)"}}
    assert decode(B.link({"surface": {B.cell(0, 0): 3}}, more={13: switch, 14: colours})).marks == (
        Fill((0, 0), colour),
    )


def test_a_resized_grid_has_holes_where_cells_are_not_drawn_whatever_its_margins_say():
    board, drawn = Board(5, 5), [*rectangle(3, 3, 2, 2), (0, 3)]
    document = decode(board.link(drawn=sorted(drawn), more={1: "[1,0,1,0]"}))
    assert document.holes == set(rectangle(5, 5)) - set(drawn)


@pytest.mark.parametrize(
    ("view", "size", "cell", "pointing"),
    [("0,1,1", (2, 3), (0, 0), 5), ("90,1,1", (3, 2), (0, 1), 7), ("180,1,1", (2, 3), (1, 2), 1),
     ("0,-1,1", (2, 3), (0, 2), 1), ("90,1,-1", (3, 2), (2, 1), 3)],
)  # fmt: skip
def test_turns_and_mirrors_move_givens_symbols_and_the_answer(view, size, cell, pointing):
    board = Board(2, 3)
    first = board.cell(0, 0)
    question = {"number": {first: ["1", 1, "1"]}, "symbol": {first: [5, "arrow_N_B", 2]}}
    document = decode(board.link(question, view=view, answer=[[str(first)], [], [], [], [], []]))
    assert ((document.rows, document.cols), document.givens) == (size, {cell: "1"})
    assert document.marks == (Symbol((cell[0] + 0.5, cell[1] + 0.5), "arrow_N_B", pointing),)
    assert document.stored.answer.shaded == (cell,)


def test_a_first_generation_link():
    document = decode(first_generation())
    assert (document.rows, document.cols, document.holes) == (3, 4, set(rectangle(1, 4)))
    assert (document.givens, document.grid_lines, only(document, Fill)) == (
        {(1, 0): "7"},
        "dashed",
        [Fill((1, 1), "#444444")],
    )
    assert {((2.5, 0.5), (2.5, 1.5)), ((1, 3), (2, 3)), ((2, 1), (2, 2))} <= {
        line.points for line in only(document, Line)
    }
    assert only(document, Symbol) == [Symbol((1.5, 1), "inequality", 3)]
    assert Text((1.25, 2.25), "9", 0.32) in document.marks


def test_a_link_of_six_lines_and_eleven_fields():
    cells = "[18,1,1,1]"
    text = f'square,4,4,38,0,1,1,190,190,91,91\n[0,0,0,0]\n["3","1","2"]\n{{zN:{{"18":["3",1,"1"]}}}}\n\n{cells}'
    document = decode(f"https://opt-pan.github.io/penpa-edit/?m=solve&p={packed(text)}")
    assert (document.givens, len(document.holes)) == ({(0, 0): "3"}, 12)
    assert (document.grid_lines, document.grid_dots, document.frame) == ("none", True, False)


def test_header_texts_come_out_as_plain_text():
    rules = "If a<b%2C shade it.%2D<b>Two</b> %2Eamp; x%2Fy<br><script>run()</script>zN"
    document = decode(B.link(title="Fizz%2C buzz", source="https://example.org/a,b", rules=rules))
    assert (document.title, document.rules) == ("Fizz, buzz", "If a<b, shade it.\nTwo & x=y\nzN")


def test_pictures_that_cannot_be_held_are_named():
    header = B.link(rules='Place these: <img src%2F"https://example.org/x.png">')
    assert decode(header).unseen == ("a picture in the rules",)
    image = packed('{"url":"https://example.org/x.png"}').replace("z", "zZ")
    text = f"square,4,4,38,0,1,1,190,190,91,91,0,0,0,0,,,,,OFF,false,{image}\n[0,0,0,0]\n[]\n{{}}\n\n[18]"
    assert decode(f"#m=solve&p={packed(text)}").unseen == ("a background image",)
