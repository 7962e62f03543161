import random
from dataclasses import replace

import pytest

from cluegraph.drawing import Line, Shape, Symbol, Text
from converters.symbols import expand, recognise
from converters.symbols.catalogue import DRAWINGS, FLAGS

AT = (2.5, 7.5)


def look(marks):
    return {replace(mark, points=frozenset(mark.points)) if isinstance(mark, Line) else mark for mark in marks}


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_symbol_draws_and_what_is_recognised_looks_the_same(name):
    values = [(1, 0, 1, 1, 0, 0, 0, 0, 0)[: FLAGS[name]]] if name in FLAGS else range(10)
    drawings = [expand(Symbol(AT, name, value)) for value in values]
    assert any(drawings)
    for marks in drawings:
        again = [part for mark in recognise(marks) for part in (expand(mark) if isinstance(mark, Symbol) else [mark])]
        assert look(again) == look(marks)


def test_symbols_are_found_among_other_marks_in_any_order():
    symbols = [
        Symbol((0.5, 0.5), "kakuro", 1), Symbol((0.5, 1.5), "kakuro", 2), Symbol((1.5, 1), "inequality", 3),
        Symbol((2.5, 2.5), "star", 2, "#ff0000"), Symbol((3.5, 0.5), "arrow_eight", (0, 1, 0, 0, 0, 1, 0, 0)),
        Symbol((3.5, 3.5), "tents", 1, over=False), Symbol((4.5, 3.5), "sun_moon", 3), Symbol((4, 4), "math", 2),
    ]  # fmt: skip
    others = [Line(((0, 0), (1, 1)), width=0.026), Shape(AT, 0.886, 0.886, True, "#ffffff", "#000000"), Text(AT, "+")]
    marks = [*others, *(part for symbol in symbols for part in expand(symbol))]
    random.Random(1).shuffle(marks)
    assert set(recognise(marks)) == {*symbols, *others}


@pytest.mark.parametrize(("value", "tip"), [(1, (2.5, 7.1)), (3, (2.1, 7.5)), (5, (2.5, 7.9)), (7, (2.9, 7.5))])
def test_arrows_point_left_first_and_then_clockwise(value, tip):
    assert tip in expand(Symbol(AT, "arrow_N_B", value))[0].points


@pytest.mark.parametrize("symbol", [Symbol(AT, "no such"), Symbol(AT, "star", 77), Symbol(AT, "star", (1, 0))])
def test_what_is_not_known_draws_nothing(symbol):
    assert expand(symbol) == ()
