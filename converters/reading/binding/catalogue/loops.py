"""One loop through cell centres, in a kakuro or a sudoku, and white cells that are connected."""

from __future__ import annotations

from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.clues.distance import NextOnLoop
from cluegraph.clues.sets import Marked, OnePiece
from cluegraph.clues.traits import Filled, Holding, OnLoop, SCell
from cluegraph.layers.loop import Loop
from cluegraph.layers.scells import SCells
from converters.reading.binding.catalogue.crossword import CLUE_COLOURS, layout_of
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


def _said(draft: Draft, *symbols: str) -> bool:
    return any(rule.values(*symbols) for rule in draft.says("loop", "loop through"))


def _loop_of(draft: Draft) -> Loop:
    for layer in draft.layers:
        if isinstance(layer, Loop):
            return layer
    raise NotUnderstood("no rule says that there is a loop")


def _needs_s_cells(draft: Draft) -> None:
    if not any(isinstance(layer, SCells) for layer in draft.layers):
        raise NotUnderstood("no rule says that there are S-cells")


@whole_grid("loop", "setup")
def loop(draft: Draft, rule: Rule) -> None:
    """Draw one loop through the centres of some cells. With `loop directed`, its direction is part of the answer."""
    kakuro = "layout" in draft.facts
    if (rule.subject and rule.subject.colour not in CLUE_COLOURS) or (rule.values("PLAIN_CELL") and draft.sudoku):
        raise NotUnderstood("it keeps the loop from cells that are not clue cells")
    if any(isinstance(layer, Loop) for layer in draft.layers):
        if rule.values("DIRECTED") and not _loop_of(draft).directed:
            raise NotUnderstood("the loop of this puzzle has no direction")
        return
    if not kakuro:
        from converters.reading.binding.catalogue.paths.shape import draw

        draw(draft, rule)
        return
    draft.layers.append(Loop(directed=_said(draft, "DIRECTED")))
    if not _said(draft, "ORTHOGONAL", "CONNECTED"):
        draft.assume("The loop moves only horizontally and vertically.")
    draft.assume("The loop visits no cell twice, and may run alongside itself.")
    if layout_of(draft).tiles:
        clue = Marked(cells=draft.board.cells, trait=Filled(), when=OnLoop(), **as_rule(rule, "loop on white cells"))
        draft.add(rule, replace(clue, role="basic"))
    if not _said(draft, "PLAIN_CELL"):
        draft.assume("The loop keeps to the white cells.")


@whole_grid("loop through", "setup")
def loop_through(draft: Draft, rule: Rule) -> None:
    """Both `loop` and `loop visits` at once: `loop through 0`."""
    loop(draft, rule)
    draft.rules.append(rule._replace(relation="loop visits"))


@whole_grid("loop visits")
def loop_visits(draft: Draft, rule: Rule) -> None:
    """The loop passes through every S-cell, or every cell with this digit: `loop visits s-cells`, `loop visits 0`."""
    _loop_of(draft)
    cells, digits = draft.board.cells, set(rule.numbers)
    if len(digits) > 1 or not digits <= set(draft.board.digits) or not (digits or rule.values("S_CELL")):
        raise NotUnderstood("it must name S-cells, or one digit of the puzzle")
    if rule.values("S_CELL"):
        _needs_s_cells(draft)
        draft.add(rule, Marked(cells=cells, trait=OnLoop(), when=SCell(), **as_rule(rule, "loop through every S-cell")))
    for digit in digits:
        about = as_rule(rule, f"loop through every {digit}")
        draft.add(rule, Marked(cells=cells, trait=OnLoop(), when=Holding(digit), **about))


@whole_grid("loop distance")
def loop_distance(draft: Draft, rule: Rule) -> Clue:
    """In an S-cell on a directed loop, one digit, or the `larger` or `smaller`, is the number of steps to the `next`
    S-cell, or to the `previous` one."""
    _needs_s_cells(draft)
    if not _loop_of(draft).directed:
        raise NotUnderstood("no rule gives the loop a direction")
    draft.assume("A distance is the number of steps along the loop: the very next cell is at 1.")
    back = any(token.text in ("previous", "preceding", "prior", "before") for token in rule.args)
    return NextOnLoop(
        cells=draft.board.cells,
        start=SCell(),
        goal=SCell(),
        backwards=back,
        which="larger" if rule.values("MORE", "LARGEST") else "smaller" if rule.values("LESS", "SMALLEST") else "any",
        **as_rule(rule, f"distance to the {'previous' if back else 'next'} S-cell"),
    )


@whole_grid("connected")
def connected(draft: Draft, rule: Rule) -> Clue:
    """The white cells of a kakuro form one orthogonally connected area."""
    layout_of(draft)
    return OnePiece(cells=draft.board.cells, trait=Filled(), **as_rule(rule, "connected white cells"))
