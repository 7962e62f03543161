"""The arithmetic of a cell's value: "half its digit", "one more than its row number", "10 minus the digit"."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from typing import Any

from converters.reading.calls.rule import Token
from converters.reading.calls.worth import OWN, Worth, combined, of_other_cells, rounded, wild
from converters.reading.english.pattern import find, spelled

Run = Sequence[Token]
_KEPT = frozenset(["digit", "value", "cell", "than", "and", "to", "from", "dash", "comma", "kind"])
_OWN = Token("E", "", OWN)
_AS_FACTORS = {"DOUBLE": 2, "HALF": Fraction(1, 2), "NEGATIVE": -1}
_MEASURES: dict[str, Any] = {"SUM": "sum", "AVERAGE": "mean", "LARGEST": "largest", "SMALLEST": "smallest"}
_SIGNS = {"PLUS": "+", "MINUS": "-", "TIMES": "*"}
_HOUSE = "(ROW|COLUMN|BOX)"
_ACROSS = (
    "(cell|to|from|dash|comma|OPPOSITE|ROTATE|HALF_TURN|SYMMETRIC|ITSELF|GRID|CENTRE|POSITION|SURROUND|DIRECTION|kind)"
)
_BESIDE = (
    "(digit|cell|to|comma|ADJACENT|ORTHOGONAL|SURROUND|ITSELF|NUMBER|BOUND|kind|TOUCH|SHARE_EDGE|DIAGONALLY|OR|and)"
)


def _has(run: Run, *symbols: str) -> list[Token]:
    return [token for token in run if token.symbol in symbols]


def _house(run: Run) -> Any:
    return _has(run, "ROW", "COLUMN", "BOX")[0].symbol.lower()


def _number(number: Fraction | int) -> Worth:
    return Worth(0, number)


def _all(operation: str, step: int = 1) -> Callable[[Run], Worth]:
    return lambda run: reduce(lambda a, b: combined(operation, a, b), [t.value for t in _has(run, "E")][::step])


def _scaled(run: Run) -> Worth:
    return combined("*", _number(_has(run, "FOLD")[0].value), _has(run, "E")[0].value)


def _power(run: Run) -> Worth:
    return _all("*")(_has(run, "E") * _has(run, "POWER")[0].value)


def _divided(run: Run) -> Worth | None:
    top, bottom = (token.value for token in _has(run, "E"))
    constant = not bottom.rest and not bottom.times and bottom.plus
    return combined("*", top, _number(1 / Fraction(bottom.plus))) if constant else None


def _mean(run: Run) -> Worth:
    return combined("*", _all("+")(run), _number(Fraction(1, len(_has(run, "E")))))


_HOUSES = {"row": "rows[c.row - 1]", "column": "cols[c.col - 1]", "box": "$boxes[c.box - 1]"}


def _mirrored(rows: bool, columns: bool) -> Worth:
    return of_other_cells(f"cell({'len(rows) + 1 - ' * rows}c.row, {'len(cols) + 1 - ' * columns}c.col)")


def _of_neighbours(near: str, measure: str) -> Worth:
    if measure != "mean":
        return of_other_cells(f"{({'largest': 'max', 'smallest': 'min'}).get(measure, 'sum')}({near})")
    parts = 12 if near.startswith("neighbours") else 120
    return of_other_cells(f"{parts} // len({near}) * sum({near})", parts)


def _opposite(run: Run) -> Worth | None:
    """Across the centre of the grid, or at the other end of the same row or column."""
    turned = _has(run, "ROTATE", "HALF_TURN") or (_has(run, "CENTRE") and _has(run, "GRID"))
    lines = {token.symbol for token in _has(run, "ROW", "COLUMN")}
    if not _has(run, "OPPOSITE", "HALF_TURN", "SYMMETRIC") or len(lines) + bool(turned) != 1:
        return None
    return _mirrored(rows="ROW" not in lines, columns="COLUMN" not in lines)


def _nearby(run: Run) -> Worth | None:
    counts = {t.value.most if t.symbol == "BOUND" else t.value for t in _has(run, "NUMBER", "BOUND")}
    straight, slanted = _has(run, "ORTHOGONAL", "SHARE_EDGE"), _has(run, "DIAGONALLY")
    sizes = counts | ({8 if slanted else 4} if straight else {8} if _has(run, "SURROUND") and not counts else set())
    if sizes not in ({4}, {8}) or (slanted and not straight) or not _has(run, "ADJACENT", "SURROUND", "SHARE_EDGE"):
        return None
    return _of_neighbours("neighbours(c)" if 4 in sizes else "around(c)", _MEASURES[run[0].symbol])


def _reversed(run: Run) -> Worth:
    ends = _has(run, "RANGE")[0].value
    return Worth(-1, ends[0] + ends[-1])


def _constant(worth: Worth) -> int | None:
    return int(worth.plus) if not worth.rest and not worth.times and worth.parts == 1 else None


def _offset(run: Run) -> Worth | None:
    """As in "two above its digit", but not "the digit above it"."""
    amount, way, start = run
    return (
        combined("+" if way.symbol == "ABOVE" else "-", start.value, amount.value) if _constant(amount.value) else None
    )


def _give_or_take(run: Run) -> Worth | None:
    start, *amounts = [token.value for token in _has(run, "E")][:: 1 if _has(run, "PLUS") else -1]
    gap = _constant(amounts[0])
    return combined("+", start, wild((-gap, gap))) if gap and len(set(amounts)) == 1 else None


def _one_of_two(run: Run) -> Worth | None:
    numbers = [number for token in _has(run, "E") if (number := _constant(token.value)) is not None]
    return wild(tuple(sorted(numbers))) if len(set(numbers)) == 2 else None


def _reflected(run: Run) -> Worth:
    upright = bool(_has(run, "COLUMN", "VERTICAL"))
    return _mirrored(rows=not upright, columns=upright)


def _partner(run: Run) -> Worth | None:
    kinds = _has(run, "other")[0].value
    return (
        of_other_cells(f"sum(n for n in {_HOUSES[_house(run)]} if $special({kinds[0]}, n))")
        if len(kinds) == 1
        else None
    )


_LIST = "E (comma E)* comma? and E"
_RULES: list[tuple[str, Callable[[Run], Worth | None]]] = [
    (f"(SUM|AVERAGE|LARGEST|SMALLEST) {_BESIDE}+", _nearby),
    ("value? digit cell? REFLECT CENTRE? (CENTRE (ROW|COLUMN)|(HORIZONTAL|VERTICAL) CENTRE? AXIS) GRID?", _reflected),
    (f"value? (OPPOSITE|ROTATE|HALF_TURN)* digit {_ACROSS}* (SAME? (ROW|COLUMN))?", _opposite),
    (
        "(value|digit)? (OPPOSITE|REFLECT|BACKWARDS) to? (value|digit)* (RANGE SCALE|SCALE from? RANGE)",
        _reversed,
    ),
    (f"(value? digit)? other SAME? SIZE? {_HOUSE}", _partner),
    ("ANY (value|digit) from? RANGE INCLUDING?", lambda run: wild(_has(run, "RANGE")[0].value)),
    ("EITHER? SET", lambda run: wild(run[-1].value) if " or " in run[-1].text else None),
    ("^ NOT value $|NOTHING", lambda run: _number(0) if run[0].text in ("no", "nothing") else None),
    ("WILD|ANY digit", lambda run: wild()),
    (
        f"NUMBER_OF (cell|kind)? {_HOUSE}|(cell|kind)? {_HOUSE} (digit|INDEX|POSITION|NUMBER_OF)? (cell|kind)?",
        lambda run: of_other_cells(f"c.{_house(run)[:3]}"),
    ),
    ("dash (NUMBER|ONE|TWO)", lambda run: _number(-run[1].value)),
    ("NUMBER|ONE|TWO", lambda run: _number(run[0].value)),
    ("DECIMAL", lambda run: _number(Fraction(run[0].text)) if len(run[0].text) < 5 else None),
    ("RATIO", lambda run: _number(Fraction(*run[0].value)) if "/" in run[0].text else None),
    ("(cell|kind)? (value|digit)+ (cell|kind)? ITSELF?|ITSELF", lambda run: OWN),
    ("POWER E|E POWER", _power),
    (f"SUM ({_LIST}|E to E)", _all("+")),
    (f"(PRODUCT|TIMES) {_LIST}", _all("*")),
    (f"AVERAGE {_LIST}", _mean),
    ("DIFFER BETWEEN? E and E", _all("difference")),
    ("FOLD E", _scaled),
    ("E FOLD", _scaled),
    ("E (TIMES|PRODUCT) E", _all("*")),
    ("E OVER E", _divided),
    ("EITHER? E (MORE OR E? LESS|LESS OR E? MORE) than E|E PLUS OR MINUS E", _give_or_take),
    ("E (ABOVE|BELOW) E", _offset),
    ("E MORE than E|E ADDED E|ADD E (to|and) E|INCREASE E E|E (PLUS|INCREASE|ADD) E", _all("+")),
    ("E LESS than E|E SUBTRACTED E|SUBTRACT E from E", _all("-", -1)),
    ("E (MINUS|dash|DECREASE|SUBTRACT|LESS) E|DECREASE E E", _all("-")),
    ("E comma and? (PLUS|MINUS|TIMES) E", lambda run: _all(_SIGNS[run[-2].symbol])(run)),
    ("MINUS E", lambda run: combined("-", _number(0), run[1].value)),
    ("TIMES E E", _all("*")),
    ("E E", lambda run: _all("*")(run) if _is_fraction(run[0].value) else None),
    ("E comma? ROUND (UP|BOTTOM)", lambda run: rounded(run[0].value, up=run[-1].symbol == "UP")),
    ("EITHER? E OR E", _one_of_two),
    ("STEAL E and ADD to", lambda run: combined("+", OWN, run[1].value)),
    ("COPY E", lambda run: run[1].value),
]
"""Each pattern, where its function agrees, becomes one `E`. The earlier ones bind tighter."""


def _is_fraction(worth: Worth) -> bool:
    return not worth.rest and not worth.times and worth.parts > 1


def _reduced(tokens: list[Token]) -> list[Token]:
    line = spelled(tokens)
    for pattern, build in _RULES:
        span = find(pattern, line, tight=True)
        if span and (worth := build(tokens[span.start : span.stop])):
            return _reduced([*tokens[: span.start], Token("E", "", worth), *tokens[span.stop :]])
    return tokens


def _plain(tokens: Run, kinds: Collection[str]) -> list[Token]:
    """The tokens that matter, with the cells of any kind but `kinds` as `other`."""
    kept = []
    for before, token in pairwise([_OWN, *tokens]):
        if token.symbol in _AS_FACTORS:
            token = Token("FOLD", token.text, _AS_FACTORS[token.symbol])
        elif token.symbol == "kind" and not set(token.value) <= set(kinds):
            others = tuple(kind for kind in token.value if kind not in kinds)
            kept += [token, Token("and")] if len(others) < len(token.value) else []
            token = Token("other", token.text, others)
        if token.symbol == "dash" and before.symbol in ("digit", "value"):
            token = token._replace(symbol="MINUS")
        if token.symbol.isupper() or token.symbol in _KEPT or token.symbol == "other":
            kept.append(token)
    return kept


def formula(tokens: Run, kinds: Collection[str] = ()) -> Worth | None:
    """The value that all the tokens spell, for a cell of one of the kinds. Its digit may be left out: "1 more"."""
    kept = _plain(tokens, kinds)
    if not kept or len(kept) > 30:
        return None
    if spelled(kept) == "NORMAL ":
        return OWN
    if spelled(kept) in ("SUBTRACTED ", "SUBTRACT ", "MINUS "):
        return Worth(-1)
    less = kept[0].symbol == "MINUS" and len(kept) == 2 and kept[1].value  # "Minus 1", but not "minus its digit".
    left = _reduced([_OWN, *kept] if less else kept)
    if len(left) > 5:
        return None
    for filled in (left, [*left, Token("than"), _OWN], [_OWN, *left], [*left, _OWN]):
        result = _reduced(filled)
        if [token.symbol for token in result] == ["E"]:
            worth: Worth = result[0].value
            return worth
    return None
