"""The rules of lines, for the neighbours within a colour or an area, and for each run of one colour along a line."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, pairwise

from cluegraph.clue import Clue
from cluegraph.clues.gathering import Like
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.segments import SplitSums
from cluegraph.clues.traits import Shaded, Trait
from cluegraph.geometry import Cell, pairs
from cluegraph.targets import Within
from converters.reading.binding.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import clues_for
from converters.reading.binding.catalogue.layers.sides import (
    BOTH,
    given,
    has,
    need_shading,
    placed,
    relative_colours,
    sides,
)
from converters.reading.binding.catalogue.layers.zones import zones
from converters.reading.binding.draft import Draft
from converters.reading.calls.areas import NEIGHBOUR_RULES, RUN_RULES
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_WHICH = ("SHADED_ADJECTIVE", "UNSHADED", "OWN_COLOUR", "BOX", "OTHER", "COLOUR_WORD", "PARITY")


def _as_line(draft: Draft, rule: Rule, relation: str, cells: tuple[Cell, ...]) -> Clue:
    args = tuple(token for token in rule.args if token.symbol not in _WHICH)
    line = rule._replace(relation=relation, subject=Subject("LINE"), args=args)
    return every(clues_for(draft, [line], Feature("line", cells, links=tuple(pairwise(cells)))))


def _colours(draft: Draft, rule: Rule) -> tuple[Trait, ...]:
    return placed(draft, *(BOTH if rule.values("OWN_COLOUR") else sides(rule)))


def _is_spelled_out(draft: Draft, rule: Rule) -> bool:
    """Whether the rule comes from a name, and a sentence says what that means for the same cells."""
    kin = draft.says(rule.relation)
    return rule.implied and any(not other.implied and sides(other) in (sides(rule), []) for other in kin)


def _between_neighbours(draft: Draft, rule: Rule, relation: str) -> Clue:
    colours = _colours(draft, rule)

    def together(a: Cell) -> Trait:
        return (
            Like(Shaded(), a)
            if colours[1:]
            else colours[0] & Like(Shaded(), a)
            if colours
            else zones(draft, rule).of(a)
        )

    parts = (given(together(a), b, _as_line(draft, rule, relation, (a, b))) for a, b in pairs(draft.board.cells))
    return every(parts, **as_rule(rule, f"{relation} between neighbours"))


def neighbours(draft: Draft, rule: Rule) -> Clue | None:
    """Two cells of a colour, or of an area, that share an edge follow the rule of that name for lines."""
    relation = rule.relation.removeprefix("neighbours ")
    return None if _is_spelled_out(draft, rule) else _between_neighbours(draft, rule, relation)


@whole_grid("shaded neighbours")
def shaded_neighbours(draft: Draft, rule: Rule) -> Clue:
    """Two cells of a colour that share an edge differ by so much: `shaded neighbours shaded at least 5`."""
    return _between_neighbours(draft, rule, "difference")


def _runs(use: Use) -> Iterator[tuple[tuple[Cell, ...], tuple[Cell, ...]]]:
    """Each stretch of a line, with the cells just beyond its ends."""
    need_shading(use.draft)
    cells = use.feature.cells
    if use.feature.closed or use.feature.branches:
        raise NotUnderstood(f"one of the {use.feature.group} does not run from one end to another")
    for start, end in combinations(range(len(cells) + 1), 2):
        yield cells[start:end], cells[max(start - 1, 0) : start] + cells[end : end + 1]


def each_run(use: Use) -> Clue | None:
    """Each longest run of `shaded`, of `unshaded` or of either cells along the line follows the rule of that name.

    With `other colour`, each two neighbours of different colours do.
    """
    draft, rule, feature = use
    relation, colours = rule.relation.removeprefix("each run "), _colours(draft, rule)
    if relative_colours(rule) == [False] and relation in NEIGHBOUR_RULES:
        need_shading(draft)
        steps = (given(~Like(Shaded(), a), b, _as_line(draft, rule, relation, (a, b))) for a, b in feature.links)
        return every(steps, **use.about(f"{relation} line"))
    if not colours:
        raise NotUnderstood("it does not say which cells it means")
    if _is_spelled_out(draft, rule):
        return None
    runs = [(link, ()) for link in feature.links] if relation in NEIGHBOUR_RULES else _runs(use)
    parts = (
        either([negated(every([has(colour, *run), has(~colour, *ends)])), _as_line(draft, rule, relation, run)])
        for run, ends in runs
        for colour in colours
    )
    return every(parts, **use.about(f"{relation} line"))


for _name in NEIGHBOUR_RULES:
    whole_grid(f"neighbours {_name}")(neighbours)
for _name in RUN_RULES:
    each_mark(f"each run {_name}", on="line", aside=True)(each_run)


@each_mark("cut by shading", on="line", aside=True)
def cut_by_shading(use: Use) -> None:
    """Each change of colour cuts the line. Other rules say what its segments are like."""
    if not any(rule.relation.startswith(("each run", "split by shading")) for rule in use.draft.rules):
        raise NotUnderstood("no rule says what the segments are like")


@each_mark("split by shading", on="line")
def split_by_shading(use: Use) -> Clue:
    """Each change of colour cuts the line, and its segments have one sum."""
    next(_runs(use))
    clue = SplitSums(trait=Shaded(), **use.about("split line"))
    if any(bound != Within(2) for bound in use.rule.values("BOUND")):
        raise NotUnderstood("it is not known for so many segments")
    mixed = [negated(has(Like(Shaded(), clue.cells[0]), *clue.cells))] if use.rule.values("BOUND") else []
    return every([clue, *mixed], **use.about("split line")) if mixed else clue
