"""Named variants against every filling of a tiny board, and the signs that a link gives of an unnamed one."""

from dataclasses import replace

import pytest

from cluegraph.drawing import Text
from cluegraph.geometry import edge, pairs, rectangle
from converters.penpa import decode
from converters.reading.reader import read
from tests.converters.penpa.links import Board
from tests.converters.reading.binding.pencil.test_genres import Tiny, loops
from tests.converters.reading.sheets import graph_of, sketch, unread
from z3model.decide import decide
from z3model.session import Session


def answers(document):
    found = set()
    with Session(graph_of(document), fixed=lambda clue: True) as session:
        while solution := session.find():
            answer = solution.answer()
            steps = answer.loop or answer.edges
            found.add(frozenset(edge(*step) for step in steps) if steps else frozenset(answer.shaded))
            session.require(session.differs(solution))
    return found


@pytest.mark.parametrize(
    "about",
    [
        {"rules": "Slitherlink. The loop encloses every sheep, and all wolves stay outside it."},
        {"title": "Slitherlink: Wolves and Sheep"},
    ],
    ids=str,
)
def test_sheep_and_wolves(about):
    def encloses(loop, r, c):
        return sum(edge((r, left), (r + 1, left)) in loop for left in range(c + 1)) % 2 == 1

    expected = {loop for loop in loops(set(rectangle(3, 4))) if encloses(loop, 0, 0) and not encloses(loop, 1, 1)}
    pasture = sketch("🐑 . . / . . .", **about)
    assert answers(replace(pasture, marks=(Text((1.5, 1.5), "W", 0.7, "#ff0000"),))) == expected


def test_animals_need_their_rule():
    assert unread(sketch("S . / . W", rules="Slitherlink. Sheep are inside the loop.")) == ["texts in cells"]
    assert unread(sketch("o . / . .", title="Masyu (Sheep and Wolves)"))


@pytest.mark.parametrize("rules", ["Regional Yajilin", "Yajilin (regional)"])
def test_regional_yajilin(rules):
    drawing = "1 . . . / . . . . / . . . . / . . . .", "aabb/aabb/cccc/cccc"
    tiny = Tiny(*drawing)
    shadings = {loop: tiny.cells - set(path) for loop, path in loops(tiny.cells).items()}
    expected = {
        loop
        for loop, shaded in shadings.items()
        if not pairs(shaded) and sum(tiny.room[cell] == "a" for cell in shaded) == 1
    }
    assert len(expected) > 1
    assert answers(sketch(*drawing, rules=rules)) == expected


@pytest.mark.parametrize(("clue", "kept"), [("2,3", ["2", "3"]), ("1,1,3", ["1,1", "1,3"]), ("4", ["0"])])
def test_a_tapa_clue_with_a_number_too_many(clue, kept):
    def tapa(entry, **about):
        return answers(sketch(f". . . . / . {entry} . . / . . . .", **about))

    assert tapa(clue, title="Elimination Tapa") == set().union(*(tapa(entry, rules="Tapa") for entry in kept))


def test_a_full_loop():
    drawing = "* . . . / . . . . / . . . . / . . . ."
    plain = answers(sketch(drawing, title="Masyu"))
    assert answers(sketch(drawing, title="Full Masyu")) == {loop for loop in plain if len(loop) == 16} != plain


@pytest.mark.parametrize("rules", ["Slitherlink. The loop visits every dot.", "Full Slitherlink"])
def test_a_loop_through_every_dot(rules):
    expected = {loop for loop in loops(set(rectangle(4, 4))) if len(loop) == 16}
    assert answers(sketch(". . . / . . . / . . .", rules=rules)) == expected


def imported(address, rules=""):
    board = Board(3, 3)
    link = board.link({"number": {str(board.cell(1, 1)): ["3", 1, "1"]}}, source=address)
    return replace(decode(link), rules=rules)


def test_the_address_of_an_imported_puzzle_names_its_genre():
    assert (
        graph_of(imported("https://puzz.link/p?slither/3/3/x")).layers == graph_of(imported("", "Slitherlink")).layers
    )
    assert unread(imported("https://example.com/p?slither/3/3/x"))
    assert unread(imported("https://puzz.link/p?vslither/3/3/x"))


def test_a_variant_flag_is_reported_until_the_rules_say_what_changes():
    address = "http://pzv.jp/p.html?nurikabe/v:/3/3/x"
    for rules in ("", "Nurikabe"):
        assert unread(imported(address, rules)) == ["the variant flag of its source"]
    assert not unread(imported(address, "Nurikabe. No 2x2 square is unshaded."))


@pytest.mark.parametrize(
    ("drawing", "genre"),
    [
        (("#3 . . / . . . / . . #4",), "Akari"),
        (("4 . . / . . . / . . 5",), "Minesweeper"),
        (("3 . 3 .", "aabb"), "Heyawake"),
    ],
)
def test_numbers_that_only_do_not_fit_their_places_are_slips(drawing, genre):
    assert decide(graph_of(sketch(*drawing, rules=genre))).verdict.value == "none"


def test_a_crooked_room_may_be_more_than_half_shaded():
    rooms = "aaaaaaaaaaa/aabaaaaacaa/abbbaaaccca/aabaaaaacaa/aaaaaaaaaaa"
    rows = [["."] * 11 for _ in range(5)]
    rows[1][2] = rows[1][8] = "4"
    assert not read(sketch("/".join(map(" ".join, rows)), rooms, rules="Heyawake")).unread


def test_a_lone_tapa_question_mark_is_at_least_one_unless_the_rules_say_otherwise():
    def tapa(entry, rules="Tapa"):
        return answers(sketch(f"{entry} . . / . . .", rules=rules))

    assert tapa("?") == tapa("1") | tapa("2") | tapa("3")
    assert tapa("?", "Tapa. A single ? may be zero.") == tapa("?") | tapa("0")


@pytest.mark.parametrize(("rooms", "left"), [("abb/abb", []), ("aba/aaa", ["the rooms"])])
def test_heyawake_by_rooms_is_not_heyawake_by_borders_where_a_run_can_come_back(rooms, left):
    rules = "Heyawake. A line of unshaded cells cannot pass through three different rooms."
    assert unread(sketch("1 . . / . . .", rooms, rules=rules)) == left
