"""Statements: rules that are put together from cells, quantities and comparisons, and become formulas."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from textwrap import shorten

from cluegraph.geometry import Cell
from cluegraph.targets import exactly
from converters.reading.binding import spelling
from converters.reading.binding.catalogue.areas import areas
from converters.reading.binding.catalogue.statements import claims, qualities, together
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.formula import Formula
from converters.reading.binding.catalogue.statements.places import is_meant
from converters.reading.binding.catalogue.statements.scope import IN_A_CELL, Findings, NoClue, Scope, items_of, require
from converters.reading.binding.composing import ban_repeats, say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.binding.selection import select
from converters.reading.binding.use import Use
from converters.reading.calls.rule import Node, NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.result import Note

__all__ = ["claims", "qualities", "together"]
Reading = list[tuple[Formula, Findings]]
"""What one parse asks of each mark."""


def _set_apart(draft: Draft, parse: Node, feature: Feature) -> frozenset[Cell]:
    if feature.kind != "line":
        return frozenset(feature.cells[: feature.bulb] if feature.kind == "arrow" else ())
    others = (node.value._replace(every=True) for node in parse.walk() if node.kind == "ITS")
    apart = frozenset(mark.cells[0] for other in others for mark in select(draft, other, ["cell"]))
    chained = len(apart.intersection(feature.cells)) > 1 and (
        feature.branches or not apart.isdisjoint(feature.cells[1:-1])
    )
    require(not chained, "one of the lines runs through several such marks")
    return apart


def _read_on(draft: Draft, rule: Rule, parse: Node, feature: Feature | None, peers: Sequence[Feature]) -> Reading:
    findings = Findings()
    apart = _set_apart(draft, parse, feature) if feature else frozenset()
    group = draft.board.cells if feature is None else tuple(cell for cell in feature.cells if cell not in apart)
    own = items_of(group)[0] if feature and feature.kind in IN_A_CELL else None
    provisos = [node for node in parse.walk() if node.kind in ("Proviso", "Setting")]
    if feature and not all(is_meant(feature, proviso) for proviso in provisos):
        findings.meant = False
        return [(f.YES, findings)]
    try:
        formula = Scope(draft, rule, feature, peers, group, findings, {}, parse.value, apart, own, own).mean(parse)
    except NoClue:
        return [(f.YES, findings)]
    require(findings.itself_read or not parse.has("Afterword"), "it is unclear where the cell itself counts")
    require(formula != f.NO, "no digits could make it true")
    return [(f.all_true([*findings.needs, formula]), findings)]


def _canonical(formula: Formula, denied: bool = False) -> object:
    """One form for formulas that differ only in the order of their parts, or in where their "not" stands."""
    if formula.op == "not":
        return _canonical(formula.parts[0], not denied)
    if formula.op == "equal" and formula.parts[0].op == "number":
        return _canonical(f.meets(formula.parts[1], exactly(formula.parts[0].data)), denied)
    if formula.op in ("all", "any"):
        return (formula.op == "all") != denied, frozenset(_canonical(part, denied) for part in formula.parts)
    parts = [_canonical(part) for part in formula.parts]
    unordered = formula.op in ("equal", "difference", "larger", "smaller")
    return denied, formula.op, formula.data, frozenset(parts) if unordered else tuple(parts)


def _the_reading(draft: Draft, rule: Rule, features: Sequence[Feature | None]) -> Reading:
    """Every parse that makes sense for these marks must ask the same of them."""
    require(draft.board.digits, "it is about digits, and this puzzle has none")
    require(not draft.empty and not draft.says("s-cells"), "it is not known for cells with no digit or several")
    peers = [feature for feature in features if feature]
    readings, reasons = {}, []
    for parse in (parse for parses in rule.values("STATEMENT") for parse in parses):
        try:
            reading = [part for feature in features for part in _read_on(draft, rule, parse, feature, peers)]
            require(any(formula != f.YES for formula, _ in reading), "it asks nothing of the digits")
            readings[tuple(_canonical(formula) for formula, _ in reading)] = reading
        except NotUnderstood as reason:
            reasons.append(str(reason))
    require(readings, next(iter(reasons), "it has no words"))
    require(len(readings) == 1, "it can be read in more than one way")
    return next(iter(readings.values()))


def _note(draft: Draft, rule: Rule, reading: Reading, sampled: bool = True) -> None:
    totalled = dict.fromkeys(cage for _, findings in reading for cage in findings.totalled)
    for cage in totalled:
        ban_repeats(Use(draft, rule, cage))
    example = next(formula for formula, _ in reading if formula != f.YES)
    sample = shorten(f.written(example, spelling.cell), 200, placeholder=" ...")
    draft.notes += [Note("marks", f"a sample of the rule on the {rule.subject or 'grid'}", "used", sample)] * sampled
    for _, findings in reading:
        draft.explain("statement", *findings.features)
        for sentence in findings.assumed:
            draft.assume(sentence)


def _from_its_start(mark: Feature) -> Feature:
    if not mark.written.endswith("[::-1]"):
        return mark
    turned = copy(mark)
    turned.cells, turned.links = mark.cells[::-1], tuple(pairwise(mark.cells[::-1]))
    return turned


@does("statement", "ray statement", at="marks")
def statement(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    marks = features
    if rule.values("AREAS") and features[0].kind == "fill":
        marks = [Feature("area", cells, features[0].colour) for cells in areas(draft, features)]
    turned = [_from_its_start(mark) for mark in marks]
    reading, made = _the_reading(draft, rule, turned), {f.YES}
    for mark, own, (formula, findings) in zip(marks, turned, reading, strict=True):
        if formula not in made:
            made.add(formula)
            use = Use(draft, rule, mark)
            names = {cell: f"{use.mark}[{n}]" for n, cell in enumerate(own.cells)}
            text = f.written(formula, lambda cell, names=names: names.get(cell) or spelling.cell(cell))  # type: ignore[misc]
            say(use, text, mark.shape or mark.kind)
        if findings.label_read or (findings.meant and rule.subject and rule.subject.noun == mark.label.upper()):
            draft.labels_read.add(mark)
        if findings.meant:
            draft.explain("statement", *([mark] if marks is features else features))
    _note(draft, rule, reading, sampled=not features[0].part_of)


@does("statement*", at="grid")
def grid_statement(draft: Draft, rule: Rule) -> None:
    houses = any(parse.value & {"ROW", "COLUMN", "BOX"} for parses in rule.values("STATEMENT") for parse in parses)
    require(draft.says("sudoku", "rows and columns") or not houses, "it may stand in place of the sudoku rules")
    reading = _the_reading(draft, rule, [None])
    _note(draft, rule, reading)
    say(Use(draft, rule), f.written(reading[0][0], spelling.cell), "stated rule")
