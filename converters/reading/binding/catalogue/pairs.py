"""Relations between two digits: across a mark, along a line, or between all cells that lie a certain way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.pairs import Neighbours, fraction
from cluegraph.geometry import DIAGONAL, KING, KNIGHT, ORTHOGONAL, Edge, edge, pairs
from cluegraph.targets import ANY, EVEN, ODD, Except, Fixed, Remainder, Target, Within, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.terms import measured
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule, Token
from converters.reading.marks.feature import Feature

MARKS = "edge line thermo arrow cage diagonal"
Stated = Callable[[Rule], tuple[str, Fixed | None]]
"""The measure of a pair that a rule means, and the target if it states one."""


def neighbours(use: Use, measure: str, target: Target, name: str = "") -> Clue:
    """The relation on each pair of cells that are next to each other on the mark."""
    feature = use.feature
    if feature.kind in ("edge", "sign"):
        name = name or feature.group.removesuffix("s on edges").removesuffix(" marks")
        about = use.about(name)
        if name == feature.label.upper():
            about["name"] = name
        return Neighbours(measure=measure, target=target, blank="fail", **about)
    name = name or f"{use.rule.relation} {feature.kind}"
    if feature.kind in ("arrow", "diagonal") or feature.in_order or (feature.kind == "line" and not feature.branches):
        return Neighbours(measure=measure, target=target, closed=feature.closed, **use.about(name, cells=measured(use)))
    links = feature.links or pairs(feature.cells)
    return every((Neighbours(cells=link, measure=measure, target=target) for link in links), **use.about(name))


def _target(use: Use, stated: Fixed | None, usual: int | None) -> Target:
    """What the rule states, if the mark says nothing else; or else what the mark says."""
    feature, label = use.feature, use.feature.label
    if stated:
        if label.upper() in ("X", "V") or (label.isdecimal() and stated == exactly(int(label[:9]))):
            use.label()
        return stated
    target = label_target(use.draft, use.label())
    if target is not ANY or label:
        return target
    if usual is None or not (feature.typed or any(f.label for f in use.draft.features if f.group == feature.group)):
        raise NotUnderstood("it does not say which number, and the marks show none")
    if use.rule.sentence:
        use.draft.assume(f"Blank {feature.group} have the usual {use.rule.relation} of {usual}.")
    return exactly(usual)


def opposites(board: Board) -> list[Edge]:
    """The pairs of cells that a half turn swaps. A middle cell is paired with itself."""
    turned = ((cell, (board.rows - 1 - cell[0], board.cols - 1 - cell[1])) for cell in board.cells)
    return [(a, b) for a, b in turned if a <= b and b in board]


def picked(draft: Draft, rule: Rule) -> list[Edge]:
    """The pairs of cells that a rule about the whole grid means: those that share an edge, unless it says otherwise."""
    board = draft.board
    if rule.values("SYMMETRIC", "HALF_TURN"):
        return opposites(board)
    if rule.values("BORDER"):
        return [(a, b) for a, b in pairs(board.cells) if board.box_of.get(a) != board.box_of.get(b)]
    if rule.values("DIAGONALLY", "DIAGONAL"):
        return pairs(board.cells, KING if rule.values("ORTHOGONAL") else DIAGONAL)
    return pairs(board.cells, KNIGHT if rule.values("KNIGHT") else KING if rule.values("KING") else ORTHOGONAL)


def _relation(name: str, family: str = "", usual: int | None = None) -> Callable[[Stated], Stated]:
    """Declare a relation both for marks and for the whole grid."""

    def declare(stated: Stated) -> Stated:
        def on_mark(use: Use) -> Clue:
            measure, target = stated(use.rule)
            if measure == "sum" and use.rule.values("SET") and use.rule.subject and use.rule.subject.name == "xv":
                lettered: Clue = xv(use)
                return lettered
            return neighbours(use, measure, _target(use, target, usual))

        def on_grid(draft: Draft, rule: Rule) -> Clue:
            measure, target = stated(rule)
            if target is None:
                raise NotUnderstood("it needs a number")
            exempt = {edge(*pair) for group in rule.values("EXEMPT") for pair in group}
            if rule.values("NOT"):  # A mark that asks for just what the rule forbids is the exception to it.
                marked = (unit.clue for unit in draft.units if len(unit.clue.cells) == 2 and unit.features)
                exempt |= {
                    edge(*clue.cells) for clue in marked if isinstance(clue, Neighbours) and clue.measure == measure
                }
            kept = (pair for pair in picked(draft, rule) if pair not in exempt)
            parts = (Neighbours(cells=pair, measure=measure, target=target) for pair in kept)
            return every(parts, **as_rule(rule, f"rule on the {measure} of pairs"))

        on_mark.__doc__ = stated.__doc__
        on_grid.__doc__ = "The same for all cells that share an edge, or with `diagonally`, `king` or `knight` those."
        each_mark(name, on=MARKS, family=family)(on_mark)
        whole_grid(name, family=family)(on_grid)
        return stated

    return declare


def _turned(rule: Rule, target: Fixed) -> Fixed:
    return Except(target) if rule.values("NOT") else target


def _number(rule: Rule) -> int:
    if not rule.numbers or not rule.numbers[0]:
        raise NotUnderstood("it needs a number")
    return rule.numbers[0]


@_relation("difference", usual=1)
def difference(rule: Rule) -> tuple[str, Fixed | None]:
    """Neighbours differ by the number stated or written on the mark: `difference 1`, `difference not 1`."""
    return "difference", rule.target


@_relation("least difference", family="difference")
def least_difference(rule: Rule) -> tuple[str, Fixed | None]:
    """Neighbours differ by this much or more."""
    return "difference", Within(_number(rule))


@_relation("greatest difference", family="difference")
def greatest_difference(rule: Rule) -> tuple[str, Fixed | None]:
    """Neighbours differ by this much or less."""
    return "difference", Within(None, _number(rule))


@_relation("ratio", usual=2)
def ratio(rule: Rule) -> tuple[str, Fixed | None]:
    """One neighbour is so many times the other: `ratio 2`, `ratio 2:3`."""
    for a, b in rule.values("RATIO"):
        whole = min(a, b) == 1
        return "ratio" if whole else "fraction", _turned(rule, exactly(max(a, b) if whole else fraction(a, b)))
    return "ratio", None if rule.numbers == [1] else rule.target


@_relation("multiple")
def multiple(rule: Rule) -> tuple[str, Fixed | None]:
    """One neighbour is a multiple of the other."""
    return "ratio", _turned(rule, Within(1))


@_relation("neighbour sum", family="sum")
def neighbour_sum(rule: Rule) -> tuple[str, Fixed | None]:
    """Each two neighbours have such a sum: `neighbour sum 10`, `neighbour sum not 5 or 10`."""
    return "sum", rule.target


@_relation("parity")
def parity(rule: Rule) -> tuple[str, Fixed | None]:
    """Of two neighbours, one is odd and one even."""
    return "sum", ODD


@_relation("equal remainders")
def equal_remainders(rule: Rule) -> tuple[str, Fixed | None]:
    """Neighbours leave the same remainder after division by this number, or with `not` different ones."""
    return "difference", _turned(rule, Remainder(_number(rule)))


def _where_unmarked(stated: Stated, name: str) -> None:
    def on_grid(draft: Draft, rule: Rule) -> Clue:
        measure, target = stated(rule)
        if target is None or not rule.values("NOT"):
            raise NotUnderstood("it needs a number that is barred")
        lettered = measure == "sum"
        marks = [f for f in draft.features if f.kind == "edge" and (not f.shape) == lettered]
        unmarked = sorted(set(pairs(draft.board.cells)) - {edge(*feature.cells) for feature in marks})
        parts = (Neighbours(cells=pair, measure=measure, target=target) for pair in unmarked)
        return every(parts, **as_rule(rule, f"negative constraint on the {measure}"))

    on_grid.__doc__ = f"A barred {name} for cells that share an edge with no mark on it: `unmarked {name} not 5`."
    whole_grid(f"unmarked {name}", family=name if name != "neighbour sum" else "sum")(on_grid)


_where_unmarked(difference, "difference")
_where_unmarked(ratio, "ratio")
_where_unmarked(neighbour_sum, "neighbour sum")


@each_mark("whisper", on="line thermo arrow", family="difference")
def whisper(use: Use) -> Clue:
    """Neighbours differ by at least this much: `whisper 4`. The usual gap is half the number of digits."""
    bounds, numbers = use.rule.values("BOUND"), use.rule.numbers
    usual = (len(use.draft.board.digits) + 1) // 2
    if use.rule.implied and len(use.draft.board.digits) != 9:
        raise NotUnderstood("it does not give the gap for this number of digits")
    return neighbours(use, "difference", bounds[0] if bounds else Within(numbers[0] if numbers else usual), "whisper")


@each_mark("xv", on="edge", family="sum")
def xv(use: Use) -> Clue:
    """Digits across an X add up to 10, across a V to 5, and across both to 15."""
    total = {"X": 10, "V": 5, "XV": 15}.get(use.label().upper())
    if total is None or any(total not in stated for stated in use.rule.values("SET")):
        raise NotUnderstood("its sums are not those of X and V")
    return neighbours(use, "sum", exactly(total))


def _consecutive_or_ratio(rule: Rule, pair: Edge) -> Clue:
    measure, target = ratio(rule._replace(args=tuple(token for token in rule.args if token.symbol != "NOT")))
    in_ratio = Neighbours(cells=pair, measure=measure, target=target or exactly(2))
    return either([Neighbours(cells=pair, measure="difference", target=exactly(1)), in_ratio])


@each_mark("consecutive or ratio", on="edge line")
def consecutive_or_ratio(use: Use) -> Clue:
    """Neighbours are consecutive or in this ratio: `consecutive or ratio 1:2`."""
    links = use.feature.links or pairwise(use.feature.cells)
    return every(
        (_consecutive_or_ratio(use.rule, link) for link in links), **use.about(use.feature.group.split("s on")[0])
    )


@each_mark("neither", on="edge")
def neither_across(use: Use) -> Clue:
    """The two digits are neither consecutive nor in this ratio: `neither 1:2`."""
    a, b = use.feature.cells
    return negated(_consecutive_or_ratio(use.rule, (a, b)), **use.about(use.feature.group.split("s on")[0]))


@whole_grid("neither")
def neither(draft: Draft, rule: Rule) -> Clue:
    """No two cells that share an edge are consecutive or in this ratio: `neither 1:2`."""
    parts = (negated(_consecutive_or_ratio(rule, pair)) for pair in pairs(draft.board.cells))
    return every(parts, **as_rule(rule, "anti-kropki rule"))


@whole_grid("only", "setup")
def only(draft: Draft, rule: Rule) -> None:
    """Dots whose digits are consecutive, or in a stated ratio, with the negative constraint: `only 1:2`."""
    stated = (
        rule._replace(relation="ratio")
        if rule.args
        else rule._replace(relation="difference", args=(Token("NUMBER", "1", 1),))
    )
    draft.rules += [stated, rule._replace(relation="all given", args=())]


@each_mark("mirrored parity", on="diagonal")
def mirrored_parity(use: Use) -> Clue:
    """Cells that mirror each other across the diagonal are both odd or both even."""
    board, ((top, left), *_, (_, right)) = use.draft.board, use.feature.cells
    images = {
        (r, c): (c - left + top, r - top + left) if right > left else (top + left - c, top + left - r)
        for r, c in board.cells
    }
    mirrored = [(a, b) for a, b in images.items() if a < b and b in board]
    return every((Neighbours(cells=pair, measure="sum", target=EVEN) for pair in mirrored), **use.about())


@each_mark("larger", on="edge")
def larger(use: Use) -> Clue:
    """The number on the mark is the larger of the two digits."""
    return neighbours(use, "larger", use.target())


@all_marks("common difference", on="edge", family="difference")
def common_difference(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The digits across each of the marks differ by one and the same amount."""
    gaps = range(draft.board.digits[-1] - draft.board.digits[0] + 1)
    options = (every(neighbours(Use(draft, rule, f), "difference", exactly(gap)) for f in features) for gap in gaps)
    draft.add(rule, either(options, **as_rule(rule, f"common difference of the {features[0].group}")), *features)


@each_mark("inequality", on="sign")
def inequality(use: Use) -> Clue:
    """The sign points at the smaller digit."""
    return neighbours(use, "rise", Within(None, -1), "inequality")


@each_mark("thermo", on="thermo")
def thermo(use: Use) -> Clue:
    """Digits increase from the bulb."""
    repeats = any(
        (r.sentence, r.subject) == (use.rule.sentence, use.rule.subject) for r in use.draft.says("may repeat")
    )
    if repeats and use.rule.subject and use.rule.subject.name == "slow":
        return neighbours(use, "rise", Within(0), "slow thermometer")
    if use.rule.subject and use.rule.subject.name == "slow":
        raise NotUnderstood("it calls the thermometers slow, but says that digits increase")
    return neighbours(use, "rise", Within(1), "thermometer")


@each_mark("slow thermo", on="thermo", family="thermo")
def slow_thermo(use: Use) -> Clue:
    """Digits increase or stay the same from the bulb."""
    return neighbours(use, "rise", Within(0), "slow thermometer")


@each_mark("fast thermo", on="thermo", family="thermo")
def fast_thermo(use: Use) -> Clue:
    """Digits increase from the bulb by such steps: `fast thermo at least 2`."""
    steps = use.rule.target
    return neighbours(use, "rise", exactly(*filter((steps or ANY).allows, range(1, 100))), "thermometer")


@each_mark("zigzag", on="line")
def zigzag(use: Use) -> Clue:
    """Digits go up and down by turns."""
    links = list(pairwise(use.path()["cells"]))

    def starting(turn: int) -> Clue:
        ways = (link if (n + turn) % 2 else link[::-1] for n, link in enumerate(links))
        return every(Neighbours(cells=way, measure="rise", target=Within(1)) for way in ways)

    if use.feature.closed:
        raise NotUnderstood(f"one of the {use.feature.group} has no ends")
    return either(map(starting, (0, 1)), **use.about("zigzag line"))


@each_mark("monotone", on="line", family="thermo")
def monotone(use: Use) -> Clue:
    """Digits increase from one end of the line or from the other."""
    cells = use.path()["cells"]
    ways = (Neighbours(cells=way, measure="rise", target=Within(1)) for way in (cells, cells[::-1]))
    return either(ways, **use.about("thermometer without a bulb"))
