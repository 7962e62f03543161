"""Each type of clue as an expression."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.clues import cells, cipher, ends, formula, gapped, lines, logic, outside, pairs, statistics, sums, words
from cluegraph.clues.base import CellClue, Measure, Pattern
from cluegraph.clues.region_sum import RegionSum
from cluegraph.geometry import Cell
from cluegraph.targets import ANY, Among, Except, Target, Within, exactly
from converters.reading.writing import placed
from converters.reading.writing.naming import Naming
from converters.reading.writing.qualities import is_filled, meets
from converters.reading.writing.syntax import Unwritten, both, denied, either, listed, operand

_MEASURES = {
    "difference": "abs({a} - {b})",
    "rise": "{b} - {a}",
    "sum": "{a} + {b}",
    "product": "{a} * {b}",
    "ratio": "whole_ratio({a}, {b})",
    "fraction": "lowest_terms({a}, {b})",
    "larger": "max({a}, {b})",
    "smaller": "min({a}, {b})",
    "quotient": "({a} // {b} if {b} != 0 else -1)",
    "remainder": "({a} % {b} if {b} != 0 else -1)",
}
HELPERS = {
    "whole_ratio": "(\n    a // b if a * b > 0 and a % b == 0 else b // a if a * b > 0 and b % a == 0 else -1\n)",
    "lowest_terms": "(1000 * max(a, b) + min(a, b)) // gcd(a, b) if min(a, b) > 0 else -1",
}
"""Functions of `a` and `b` that a script defines if it uses them. A ratio p:q in lowest terms is 1000 p + q."""
_NAMED: dict[type[Clue], str] = {
    lines.Renban: "renban",
    gapped.GappedRenban: "renban",
    lines.Nabner: "nabner",
    lines.Palindrome: "palindrome",
    lines.Between: "between",
    cipher.ValuesDiffer: "distinct",
    statistics.IndexLine: "index_line",
    statistics.Balanced: "balanced",
}
_ON_STEPS = "thermo|slow_thermo|whisper|difference|ratio|neighbour_sum"
"""The named rules that follow the branches of a line themselves."""
_ENDS = {"sum": "double_arrow", "product": "product_sum", "digits": "split_pea"}
_ARROWS = {"sum": "arrow", "product": "product_arrow", "mean": "average_arrow"}
_ORDERS = {"equal": "same", "distinct": "distinct"}


def truth(clue: Clue, names: Naming) -> str:
    """Raises `Unwritten`."""
    return both(_enough(clue, names), _truth(clue, names)) if isinstance(clue, CellClue) else _truth(clue, names)


def _parts(parts: Sequence[Clue], names: Naming) -> str:
    return names.each([(part.cells, part) for part in parts], truth)


def _all_of(parts: Sequence[Clue], names: Naming) -> str:
    each = _parts(parts, names) if parts[3:] or (parts[1:] and isinstance(parts[0], pairs.Neighbours)) else ""
    if stepwise := re.fullmatch(rf"({_ON_STEPS})\((\w+)(, \d+)?\) for \2 in steps\((\w+)\)", each):
        return f"{stepwise[1]}({stepwise[4]}{stepwise[3] or ''})"
    return f"all({each})" if parts[3:] else both(*(truth(part, names) for part in parts))


def _truth(clue: Clue, names: Naming) -> str:
    own = names.cells(clue.cells, ordered=False)
    match clue:
        case logic.AllOf(parts=parts):
            return _all_of(parts, names)
        case logic.SomeOf(parts=parts, true=true):
            if true not in (Within(1), exactly(0)):
                return meets(f"sum({_parts(parts, names)})", true, replace(names, bound=()))
            some = f"any({_parts(parts, names)})" if parts[3:] else either(*(truth(part, names) for part in parts))
            return some if true == Within(1) else denied(some)
        case logic.OnDigits(part=part):
            return truth(part, replace(names, bare=True))
        case cipher.Chosen(unknown=name, parts=parts):
            return either(*(both(f"{names.unknown(name)} == {n}", truth(p, names)) for n, p in enumerate(parts)))
        case cipher.UnknownsDiffer():
            return f"distinct({listed(map(names.unknown, clue.names))})"
        case cipher.SameDigits(groups=groups):
            held = names.each([(g, g) for g in groups], lambda g, at: f"d in {at.cells(g, ordered=False)}")
            return f"all(same({held}) for d in digits)"
        case cells.Given(digit=digit):
            return f"{names.cell(clue.cells[0])}.digits == {[digit] if digit >= 0 else []}"
        case cells.NoRepeats():
            return f"no_repeats({own})"
        case words.WordsDistinct() if not names.graph.may_empty:
            return f"no_repeats({own})"
        case cells.Contains():
            return _contains(clue, own, names)
        case cells.Each(target=target):
            if len(clue.cells) == 1 and (clue.blank != "skip" or not names.graph.may_empty):
                return meets(names.value(names.cell(clue.cells[0])), target, names)
            return "True" if target == ANY else f"all({meets('c', target, names)} for c in {_values(clue, names)})"
        case sums.Arrow():
            return _arrow(clue, names)
        case sums.Compared(parts=parts, order=order):
            asked = (truth(part, names) for part in parts)
            if order == "rising":
                return both(*asked, " < ".join(_number(part, names) for part in parts))
            return both(*asked, f"{_ORDERS[order]}({names.each([(part.cells, part) for part in parts], _number)})")
        case RegionSum():
            return _region_sum(clue, names)
        case formula.Stated():
            return _formula(clue.formula, names)
        case Pattern():
            return _pattern(clue, names)
        case Measure(target=target):
            number = _number(clue, names)
            partial = isinstance(clue, outside.Sandwich | outside.FirstDigit | statistics.FirstOf)
            return f"{number} == {number}" if target == ANY and partial else meets(number, target, names)
    return placed.truth(clue, names)


def _enough(clue: CellClue, names: Naming) -> str:
    own, may_empty = names.cells(clue.cells, ordered=False), names.graph.may_empty
    if isinstance(clue, formula.Stated) or (not may_empty and clue.least <= len(clue.cells)):
        return "True"
    least = f"len(filled({own})) >= {clue.least}" if clue.least else "True"
    return both(least, f"full({own})" if clue.blank == "fail" else "True")


def _values(clue: CellClue, names: Naming, among: Sequence[Cell] | None = None, ordered: bool = False) -> str:
    found = names.cells(clue.cells if among is None else among, ordered)
    found = f"filled({found})" if clue.blank == "skip" and names.graph.may_empty else found
    return f"[c.digit for c in {found}]" if names.bare else found


def _contains(clue: cells.Contains, own: str, names: Naming) -> str:
    mark = names.mark(clue.cells)
    if clue.exact:
        counts = Counter(clue.digits).items()
        return both(*(f"sum({digit} in c.digits for c in {own}) == {times}" for digit, times in counts))
    if mark and mark.label and [int(digit) for digit in mark.label if digit in "0123456789"] == list(clue.digits):
        return f"quadruple({names.cells(clue.cells)})"
    if len(clue.cells) == len(clue.digits) == 1:
        return f"{clue.digits[0]} in {names.cell(clue.cells[0])}.digits"
    return f"quadruple({own}, {list(clue.digits)})"


def _arrow(clue: sums.Arrow, names: Naming) -> str:
    mark, head = names.mark(clue.cells), clue.cells[: clue.bulb]
    if not (names.graph.may_empty or names.bare) and clue.bulb == (mark.bulb if mark and mark.bulb else 1):
        return f"{_ARROWS[clue.operation]}({names.cells(clue.cells)})"
    bulb = _values(replace(clue, blank="zero"), names, head, ordered=True)
    shaft = _values(clue, names, clue.cells[clue.bulb :])
    filled = (is_filled(names.cell(cell), names) for cell in head if clue.blank != "zero")
    if clue.operation == "mean":
        return both(*filled, f"len({shaft}) > 0", f"number({bulb}) * len({shaft}) == sum({shaft})")
    return both(*filled, f"number({bulb}) == {clue.operation}({shaft})")


def _region_sum(clue: RegionSum, names: Naming) -> str:
    line, may_empty = names.cells(clue.cells), names.graph.may_empty
    if not names.mark(clue.cells) and len(clue.links) != len(clue.cells) - 1:
        raise Unwritten("a line that is no mark of the drawing")
    if not (may_empty or names.bare or clue.regions):
        return f"{'region_totals' if clue.pooled else 'region_sum'}({line})"
    if clue.pooled or clue.regions > 2:
        raise Unwritten("a region sum line of this kind")
    total = f"sum({names.value('c')} for c in run)"
    sums = f"same({total} for run in segments({line}){' if not run[0].empty' * bool(may_empty)})"
    apart = "not together(a, b)" if names.graph.region_layer else "a.box != b.box"
    least = {0: "True", 1: f"len(filled({line})) > 0", 2: f"any({apart} for a, b in pairs(filled({line})))"}
    return both(sums, least[clue.regions])


def _pattern(clue: Pattern, names: Naming) -> str:
    mark, plain = names.mark(clue.cells), not (names.bare or (clue.blank == "skip" and names.graph.may_empty))
    line = _values(clue, names, ordered=True)
    if isinstance(clue, cells.SelfCounting):
        own, digital = _values(clue, names), names.bare or not (names.graph.layers or names.graph.board.margin)
        return f"counting({own})" if digital and plain else f"all(c == sum(o == c for o in {own}) for c in {own})"
    if type(clue) in _NAMED:
        return f"{_NAMED[type(clue)]}({line})"
    if mark and (mark.links or mark.closed != clue.closed) and plain:
        line = f"list({line})"
    if clue.closed and not (mark and mark.closed and plain):
        raise Unwritten("a closed line that is not read as it is drawn")
    match clue:
        case pairs.Neighbours(measure=measure, target=target):
            return _neighbours(line, measure, target, names)
        case pairs.EvenSteps(measure=measure):
            return f"same({_MEASURES[measure].format(a='a', b='b')} for a, b in steps({line}))"
        case lines.Zipper(centred=centred):
            if centred == len(clue.cells) % 2 and plain:
                return f"zipper({line})"
            lengths = range(1, len(clue.cells) + 1, 2)
            pairs_alike = f"same(a + b for a, b in zip({line}[: len({line}) // 2], reversed({line})))"
            return f"len({line}) in {list(lengths)} and zipper({line})" if centred else pairs_alike
        case lines.Lockout(gap=gap):
            return f"lockout({line}, {gap})"
        case lines.Rotation(sorts=sorts):
            return f"sets_in_turn({line}, {', '.join(str(sorted(sort)) for sort in sorts)})"
        case lines.SumStrings(size=size):
            return f"sum_strings({line}, {size})"
        case ends.EndsSum(operation=operation):
            return f"{_ENDS[operation]}({line})"
    raise Unwritten("this type of clue")


def _neighbours(line: str, measure: str, target: Target, names: Naming) -> str:
    match measure, target:
        case "rise", Within(0 | 1 as least, None):
            return f"{'thermo' if least else 'slow_thermo'}({line})"
        case "rise", Within(None, -1):
            return f"all(a > b for a, b in steps({line}))"
        case "difference", Within(int(least), None):
            return f"whisper({line}, {least})"
        case "difference" | "ratio" | "sum", Among(allowed) if len(allowed) == 1:
            return f"{'neighbour_sum' if measure == 'sum' else measure}({line}, {names.number(*allowed)})"
        case "ratio", Except(Among(barred)) if len(barred) == 1:
            return f"not any(ratio(step, {min(barred)}) for step in steps({line}))"
    return f"all({meets(_MEASURES[measure].format(a='a', b='b'), target, names)} for a, b in steps({line}))"


def _number(clue: Measure, names: Naming) -> str:
    own, line, row = _values(clue, names), _values(clue, names, ordered=True), names.cells(clue.cells)
    first = f"{'filled(' + row + ')' if clue.blank == 'skip' and names.graph.may_empty else row}[0].digit"
    match clue:
        case sums.Total():
            return f"sum({_values(replace(clue, blank='zero'), names)})"
        case words.WordSum() if not names.graph.may_empty:
            return f"sum({own})"
        case sums.Product():
            return f"product({own})"
        case cells.Tally(sort=sort):
            return f"sum({meets('c', sort, replace(names, bound=()))} for c in {own})"
        case statistics.Variety():
            return f"len(different({own}))"
        case statistics.Extremes(operation=operation):
            return f"max({own}) {'+' if operation == 'sum' else '-'} min({own})"
        case statistics.FirstOf(sort=sort):
            return f"[c for c in {line} if {meets('c', sort, replace(names, bound=()))}][0]"
        case outside.Sandwich(crusts=(one, other)) if names.bare or not names.graph.layers:
            return f"sum(sandwiched({line}, {one}, {other}))"
        case outside.XSum():
            return f"sum({_values(replace(clue, blank='zero'), names, ordered=True)}[: {first}])"
        case gapped.XDigitsSum():
            return f"(sum({line}[: {first}]) if {first} <= len({line}) else {row}[len({row}) + {first}])"
        case outside.NumberedRoom():
            return f"{line}[{first} - 1]"
        case outside.Skyscraper():
            return f"len(visible({line}))"
        case cipher.BetweenTotals(split=split, measure=measure):
            a, b = (f"sum({_values(clue, names, half)})" for half in (clue.cells[:split], clue.cells[split:]))
            return _MEASURES[measure].format(a=a, b=b)
    return placed.number(clue, names)


def _formula(whole: formula.Formula, names: Naming) -> str:
    parts, data = [_formula(part, names) for part in whole.parts], whole.data
    match whole.op:
        case "number":
            return names.number(data)
        case "value":
            return names.value(names.cell(data))
        case "meets":
            return meets(parts[0], data, names)
        case "below" | "equal":
            return (" < " if whole.op == "below" else " == ").join(parts)
        case "not":
            return denied(parts[0])
        case "all" | "any":
            return (both if whole.op == "all" else either)(*parts)
        case "choose":
            return operand(parts[0] if parts[1:] == ["1", "0"] else f"{parts[1]} if {parts[0]} else {parts[2]}")
        case "sum":
            summed = [part.data for part in whole.parts if part.op == "value"]
            together = len(summed) == len(parts) and not names.bare
            return f"sum({names.cells(summed, ordered=False)})" if together else " + ".join(parts)
        case "scaled":
            return f"{data} * {operand(parts[0])}"
        case "combined":
            result = parts[0]
            for part in parts[1:]:
                result = operand(_MEASURES[data].format(a=operand(result), b=operand(part)))
            return result
    present = listed(f"({names.cell(cell)}, {part})" for cell, part in zip(data, parts, strict=True))
    return f"connected([c for c, there in {present} if there])"
