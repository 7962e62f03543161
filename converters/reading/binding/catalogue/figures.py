"""Clues that are found in the drawing by a look of their own, or that take in other marks."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from cluegraph.geometry import around
from cluegraph.graph import Unknown
from converters.reading.binding import spelling
from converters.reading.binding.amounts import listed_numbers
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, refines
from converters.reading.binding.labels import any_total
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_OPERATIONS = {"+": "a + b", "-": "abs(a - b)", "x": "a * b", "/": "quotient(a, b)"}
_OPERATORS = {"−": "-", "×": "x", "*": "x", "÷": "/", ":": "/"} | {sign: sign for sign in _OPERATIONS}
_STATED = {"SUM": "+", "DIFFER": "-", "PRODUCT": "x"}


def _of_kind(draft: Draft, *kinds: str) -> list[Feature]:
    return [feature for feature in draft.features if feature.kind in kinds]


@refines("maximum", "minimum")
def extreme(use: Use) -> None:
    pointers = _of_kind(use.draft, "pointer")
    use.draft.explain(use.rule.relation, *(pointer for pointer in pointers if pointer.cells == use.feature.cells))


@does("marked maximum", "marked minimum", at="marks")
def by_chevrons(draft: Draft, rule: Rule) -> None:
    name = rule.relation.removeprefix("marked ")
    chevrons = [f for f in _of_kind(draft, "pointer") if f.shape == ("outward" if name == "maximum" else "inward")]
    cells = sorted({f.cells[0] for f in draft.features if f in chevrons or (f.typed and f.typed.kind == name)})
    for cell in cells:
        others = spelling.cells(other for other in around(cell) if other in draft.board and other not in cells)
        fills = [fill for fill in _of_kind(draft, "fill") if fill.cells == (cell,)]
        own = Feature("cell", (cell,))
        say(Use(draft, rule, own), f"all($cell {'>' if name == 'maximum' else '<'} c for c in filled({others}))", name)
        draft.explain(rule.relation, *chevrons, *fills)
        draft.labels_read.update(fills)


@refines("column indexer")
def column_indexer(use: Use) -> str | None:
    listed = [*use.rule.values("SET"), *({number} for number in use.rule.numbers)]
    if not use.feature.written and any(use.feature.cells[0][1] + 1 not in columns for columns in listed):
        raise NotUnderstood(f"one of the {use.feature.group} is in another column")
    return f"$cell.col in $numbers and {use.entry.says}" if listed and use.feature.written else None


@refines("column indexing", "row indexing")
def indexing(use: Use) -> None:
    draft, rule, axis = use.draft, use.rule, use.rule.relation == "column indexing"
    if not rule.args:
        raise NotUnderstood("it does not say which rows or columns")
    unpaired = "places" in rule.cues and any(count % 2 for count in Counter(rule.numbers).values())
    if unpaired or len(set(rule.values("SET"))) > 1:
        raise NotUnderstood("its places and digits are not the same numbers")
    cells = [cell for cell in draft.board.cells if cell[axis] + 1 in listed_numbers(rule)]
    if len(cells) < len(draft.board.cells):
        draft.explain(rule.relation, *(fill for fill in _of_kind(draft, "fill") if fill.cells[0] in cells))


@does("corner digits", at="marks")
def corner_digits(draft: Draft, rule: Rule) -> None:
    for feature in _of_kind(draft, "corner"):
        say(Use(draft, rule._replace(relation="quadruple"), feature))


@does("coordinates", at="marks")
def coordinates(draft: Draft, rule: Rule) -> None:
    for pill in [pill for pill in _of_kind(draft, "pill") if len(pill.cells) == 3]:
        say(Use(draft, rule, pill), "coordinates(sorted($mark, key=lambda c: (c.row, c.col)))", "coordinate pill")


@does("candidates", at="marks")
def candidates(draft: Draft, rule: Rule) -> None:
    listed_digits(draft, rule, _of_kind(draft, "text"))


@does("listed digits", at="marks")
def listed_digits(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    texts = defaultdict(list)
    for feature in features:
        texts[feature.cells].append(feature)
    if not texts:
        raise NotUnderstood("no cell has small digits")
    for own in texts.values():
        text = " ".join(feature.label for feature in own)
        listed = list(map(int, re.findall(r"\d{1,9}" if draft.board.digits[-1] > 9 else r"\d", text)))
        if not re.fullmatch(r"[0-9\s,]+", text) or max(listed, default=0) > max(9, *draft.board.digits):
            raise NotUnderstood(f'"{text[:20]}" is not a list of digits')
        draft.keep(Unit(rule, (own[0],), f"{spelling.variable(own[0])}[0].digit in {listed}", rule.relation))
        draft.explain(rule.relation, *own)
        draft.labels_read.update(own)


@does("mathrax", at="marks")
def mathrax(draft: Draft, rule: Rule) -> None:
    said = {_STATED[token.symbol] for other in draft.says("mathrax") for token in other.args if token.symbol in _STATED}
    for feature in [feature for feature in _of_kind(draft, "corner") if feature not in draft.explained]:
        use, label = Use(draft, rule, feature), "".join(feature.label.lower().split())
        found = re.fullmatch(r"(\d{1,3}|\??)(\D?)", label)
        sign = found and (_OPERATORS.get(found[2]) if found[2] else min(said) if len(said) == 1 else None)
        if label in ("e", "o"):
            say(use, f"{'even' if label == 'e' else 'odd'}($it)", "mathrax")
        elif found and sign:
            results = f"[{_OPERATIONS[sign]} for a, b in [($mark[0], $mark[3]), ($mark[1], $mark[2])]]"
            wanted = f"== {int(found[1])}" if found[1].isdecimal() else ">= 0"
            say(use, f"all(one == other and one {wanted} for one, other in [{results}])", "mathrax")
        else:
            continue
        use.label()


@does("battenburg", at="marks")
def battenburg(draft: Draft, rule: Rule) -> None:
    marks = [feature for feature in _of_kind(draft, "corner") if not feature.label]
    if len({feature.shape for feature in marks}) != 1:
        raise NotUnderstood("it does not say which marks on corners it is about")
    for feature in (feature for feature in marks if feature not in draft.explained):
        say(Use(draft, rule, feature), "battenburg($mark)", "battenburg")
    if rule.values("NOT"):
        unmarked = f"not any(list(mark) is list(square) for mark in {spelling.marks(draft, marks)})"
        template = f"not any(battenburg(square) for square in squares if {unmarked})"
        say(Use(draft, rule), template, "negative constraint on battenburgs")


def _cages_beside(draft: Draft, mark: Feature) -> list[Feature]:
    cages = [cage for cell in mark.cells for cage in _of_kind(draft, "cage") if cell in cage.cells]
    if len(set(cages)) != 2 or len(cages) != 2:
        raise NotUnderstood(f"one of the {mark.group} is not between two cages")
    return cages


@does("cage signs", at="marks")
def cage_signs(draft: Draft, rule: Rule) -> None:
    for sign in [f for f in _of_kind(draft, "sign", "edge") if f.kind == "sign" or f.label in ("=", "||", "‖")]:
        cages = _cages_beside(draft, sign)
        if sign not in draft.explained:
            sums = (f"sum({spelling.cells(cage.cells)})" for cage in cages)
            say(Use(draft, rule, sign), (" > " if sign.kind == "sign" else " == ").join(sums), "sign between cages")
            draft.labels_read.add(sign)
            draft.explain(rule.relation, *cages)


@refines("between cages")
def between_cages(use: Use) -> str:
    draft, rule, cages = use.draft, use.rule, _cages_beside(use.draft, use.feature)
    draft.explain(rule.relation, *cages)
    sums = f"[{', '.join(f'sum({spelling.cells(cage.cells)})' for cage in cages)}]"
    if rule.values("RATIO"):
        return f"ratio({sums}, $ratio)"
    if rule.target:
        return f"difference({sums}, $stated)"
    if not any("explicit" in other.cues for other in draft.rules if "between cages" in other.relation):
        raise NotUnderstood("it does not say whether the marks share one difference")
    draft.unknowns["difference"] = Unknown("difference", any_total(draft))
    return f"difference({sums}, {spelling.unknown('difference')})"
