"""The arithmetic of a cell's value: "half its digit", "one more than its row number", "10 minus the digit"."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce

from converters.reading.calls.rule import Token
from converters.reading.calls.worth import OWN, Worth, combined, of_other_cells, rounded, wild
from converters.reading.english.grammar.chart import Kinds

_HOUSES = {"row": "rows[c.row - 1]", "col": "cols[c.col - 1]", "box": "$boxes[c.box - 1]"}
_FOLDS = {"DOUBLE": 2, "HALF": Fraction(1, 2), "NEGATIVE": -1, "tripl": 3, "quadr": 4, "quart": Fraction(1, 4)}
_MIRRORS = {"row": "len(rows) + 1 - c.row", "col": "len(cols) + 1 - c.col"}
_HERE = "((in | of) (that? cell | it | SELF cell?) ITSELF? | that? it have | (have | place) in it)"


def reckoned(tokens: Sequence[Token]) -> list[Token]:
    """Factors and fractions as `FOLD`, and a dash as the sign that it is."""
    found: list[Token] = []
    for token in tokens:
        last = found[-1] if found else Token("")
        if fold := _FOLDS.get(token.symbol) or _FOLDS.get(token.text[:5] if token.symbol != "MODIFIER" else ""):
            token = Token("FOLD", token.text, fold)
        elif token.symbol == "DECIMAL" or (token.symbol == "RATIO" and "/" in token.text):
            token = Token("FOLD", token.text, Fraction(token.text)) if len(token.text) < 5 else token
        elif token.symbol == "NUMBER" and last.symbol == "dash" and found[:-1]:
            found.pop()
            follows = found[-1].symbol in ("digit", "value")
            found += [Token("MINUS", "minus")] * follows
            token = token if follows else Token("NUMBER", f"-{token.text}", -token.value)
        elif token.text == "any":
            token = Token("ANYTHING", "any")
        found.append(token)
    return found


def _number(number: Fraction | int) -> Worth:
    return Worth(0, number)


def _times(first: Worth, second: Worth = OWN) -> Worth:
    return combined("*", first, second)


def _plus(first: Worth, second: Worth = OWN, *more: Worth) -> Worth:
    return reduce(partial(combined, "+"), (first, second, *more))


def _taken_from(amount: Worth, start: Worth = OWN) -> Worth:
    return combined("-", start, amount)


def _negative(worth: Worth = OWN) -> Worth:
    return combined("-", Worth(0), worth)


def _over(worth: Worth, divisor: int) -> Worth | None:
    return _times(_number(Fraction(1, divisor)), worth) if divisor else None


def _of_neighbours(measure: str, *sizes: int | str) -> Worth | None:
    """`sizes` are how many neighbours its words speak of."""
    near = {"4": "neighbours(c)", "8": "around(c)"}.get("".join({*map(str, sizes)}))
    if near is None or measure != "mean":
        return of_other_cells(f"{measure}({near})") if near else None
    parts = 12 if near == "neighbours(c)" else 120
    return of_other_cells(f"{parts} // len({near}) * sum({near})", parts)


def _opposite(*turned: str) -> Worth:
    return of_other_cells(f"cell({', '.join(_MIRRORS[axis] if axis in turned else f'c.{axis}' for axis in _MIRRORS)})")


def _give_or_take(gap: int, other: int) -> Worth | None:
    return _plus(OWN, wild((-gap, gap))) if gap == other else None


def _relative(worth: Worth) -> Worth | None:
    """Only a formula in the cell's own digit cannot be a rule on that digit."""
    return worth if worth != OWN and (worth.times or "(c) *" in worth.rest) else None


WORTH: Kinds = {
    "Formula": {
        lambda worth: worth: "Whole | Wild",
        partial(rounded, up=True): "Whole ROUND UP",
        partial(rounded, up=False): "Whole ROUND BOTTOM",
    },
    "Whole": {
        "": "Product | Change",
        _plus: ("Product (PLUS Product | Deducted)+", "Figure MORE (than Product)?", "SUM of? Operands"),
        _taken_from: "Figure (LESS (than Product)? | SUBTRACT Product)",
        _times: "PRODUCT of? Operands",
        partial(combined, "difference"): "DIFFER (BETWEEN | of) Product and Product",
        lambda first, second: _over(_plus(first, second), 2): "AVERAGE of Operands",
    },
    "Operands": {"": "Product (and | to) Product"},
    "Deducted": {_negative: "MINUS Product"},
    "Product": {
        "": "Atom",
        _times: ("Fold ((of | TIMES)? Product)?", "Own Fold", "Atom By (Atom | Fold)", "Figure TIMES"),
        _over: "Atom DIVIDE by NUMBER",
        _negative: "MINUS Own?",
        lambda worth=OWN: _times(worth, worth): "'square' of Atom | Atom? 'squared'",
    },
    "By": {"": "TIMES | PRODUCT by | 'x' | '*'"},
    "Fold": {_number: "FOLD"},
    "Figure": {_number: "NUMBER"},
    "Atom": {
        "": "Figure | Own | Naught",
        lambda: Worth(0): "NOTHING",
        lambda house: of_other_cells(
            f"c.{house}"
        ): "cell? House (digit (of cell)? | 'number_of' cell)? | 'number_of' House (that? it (be | have) in)?",
        _opposite: "(value of)? Across",
        lambda own, scale: _taken_from(own, _number(scale[0] + scale[-1])): "OPPOSITE to? Own in RANGE 'scale'",
        _of_neighbours: "Measure ((cell | digit) (of | in) | of)? all? (to NUMBER)? Near",
        lambda kind, house: of_other_cells(f"sum(n for n in {_HOUSES[house]} if $special({kind}, n))"): (
            "(digit (in | of))? !SELF MODIFIER cell? in SAME House"
        ),
    },
    "Own": {
        lambda *named: OWN: (
            "((that | value) of)? (NORMAL | POSITIVE | have | 'face' | 'original')? "
            "(<its/their/its_own> Held | it? Held !in)",
            f"((that | value) of)? Held {_HERE}",
        )
    },
    "Across": {"": "digit in (Turned cell | cell Turned (to? it)?) | digit (in cell)? REFLECT (joined | in) Axis"},
    "Turned": {"": "(ROTATE | HALF_TURN)+ (OPPOSITE | SYMMETRIC) [row] [col]"},
    "Axis": {"": "(CENTRE (ROW [row] | COLUMN [col]) | (HORIZONTAL [row] | VERTICAL [col]) CENTRE? 'axis') (of GRID)?"},
    "Held": {"": "digit | value"},
    "House": {"": "ROW [row] | COLUMN [col] | BOX [box]"},
    "Measure": {"": "SUM [sum] | AVERAGE [mean] | LARGEST [max] | SMALLEST [min]"},
    "Near": {
        "": (
            "(digit in)? ([4] ORTHOGONAL (NEIGHBOUR | ADJACENT (cell | digit)) | [8] SURROUND (cell | digit))",
            "(cell | digit) (that be?)? ([4] (ORTHOGONAL ADJACENT to? | SHARE_EDGE with) | [8] SURROUND) it",
        )
    },
    # What a cell does to its digit.
    "Change": {
        _plus: "(SUM | PLUS) Figure (to Own)? | INCREASE Own? by Figure | Own INCREASE by Figure",
        _taken_from: "SUBTRACT Figure (from Own)?",
        lambda *parts: _taken_from(parts[-1]): "(Lower Own? | Own Lower) by Figure",
        _times: "PRODUCT Own? by Figure",
        _negative: "SUBTRACT (INSTEAD SUM)?",
        _opposite: "'cop-' Across",
    },
    "Lower": {"": "DECREASE | 'reduce' | 'reduced'"},
    "Relative": {_relative: "Formula"},
    "Folded": {_times: "Fold"},
    "Folding": {_times: "Fold Own"},
    "Naught": {lambda: Worth(0): "'no' value"},
    "Lessened": {_taken_from: "MINUS Figure"},
    "Wild": {
        wild: "ANYTHING (value | digit)? (from? RANGE)? | EITHER? OPTIONS | 'wild-'",
        _give_or_take: "EITHER? NUMBER MORE OR NUMBER LESS than (digit | value)",
    },
}
