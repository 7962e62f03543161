"""Names that state something by being called."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cluegraph import terms
from cluegraph.board import EMPTY
from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.geometry import Cell
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names.table import topic
from rulescript.truths import Truth, both, every, implies, known, some
from rulescript.values import Either, Value, as_place, as_text, numeric

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Grid")
sentence_name = topic("Sentences")


class Valued(Exception):
    """A rehearsal has come to `values(...)`."""


def _outright(run: Expressions, what: str) -> None:
    if run.guards or run.callbacks:
        raise Mistake(f"{what}(...) cannot depend on the solution.")


@name("givens()\nassert r1c1 != r1c2")
def givens(run: Expressions) -> None:
    """States the given digits."""
    _outright(run, "givens")
    spend(len(run.world.board.cells))
    for at, digit in run.world.sheet.givens().items():
        run.ledger.ready(Given(cells=(at,), digit=digit, name=f"given {digit}", role="given"))


def _houses(run: Expressions, word: str, houses: Iterable[tuple[Cell, ...]]) -> None:
    world, clue = run.world, NoRepeats
    if not world.board.digits:
        raise Mistake("This grid has no digits.")
    if world.settings.empty and not world.settings.two_digits:
        from cluegraph.clues.gapped import GappedHouse as clue
    for number, cells in enumerate(houses, 1):
        spend(len(cells))
        run.ledger.ready(clue(cells=cells, name=f"{word} {number}", place="", role="basic"))
        if world.settings.two_digits and not world.settings.empty:
            from cluegraph.clues.cells import Contains

            every_digit = f"every digit in {word} {number}"
            run.ledger.ready(Contains(cells=cells, digits=world.board.digits, name=every_digit, place="", role="basic"))


@name("latin()")
def latin(run: Expressions) -> None:
    """States the givens, and that no digit repeats in a row or column. With two-digit cells and no empty ones, each
    row and column has every digit."""
    givens(run)
    board = run.world.board
    _houses(run, "row", map(board.row, range(board.rows)))
    _houses(run, "column", map(board.column, range(board.cols)))


@name("sudoku()")
def sudoku(run: Expressions) -> None:
    """The same, and for the boxes too."""
    latin(run)
    if not run.world.board.boxes:
        raise Mistake("This grid is drawn with no boxes: use latin(), and unique(...) for any regions.")
    _houses(run, "box", run.world.board.boxes)


@name("unique(diagonals[0])", lifted=False)
def unique(run: Expressions, cells: Value) -> None:
    """States that no digit repeats in the cells. Empty ones are passed over."""
    if run.rehearsing:
        return
    world, (node, scope) = run.world, run.at
    world.touched = {}
    slots: list[tuple[Truth, numbers.Small]] = []
    for there, item in lists.members(cells):
        for so, cell in item.options if isinstance(item, Either) else [(True, item)]:
            if cell is not None or not (isinstance(item, Either) or run.plain):
                slots += [(both(there, so), digit) for digit in world.digits(as_place(cell))]
    spend(len(slots) * (1 + len(world.board.digits)))
    held = [numbers.choose(there, digit, EMPTY) for there, digit in slots]
    if all(isinstance(digit, int) for digit in held):
        found = [digit for digit in held if digit != EMPTY]
        run.state(len(set(found)) == len(found), node, scope)
        return
    apart = known(terms.distinct([terms.integer(digit) for digit in held], EMPTY))
    run.state(both(apart, _all_there(run, slots)), node, scope)


def _all_there(run: Expressions, slots: list[tuple[Truth, numbers.Small]]) -> Truth:
    """Just as many places as digits, none of them empty, have each digit. The solver would be slow to see that."""
    digits = run.world.board.digits
    if len(slots) != len(digits) or not run.world.settings.empty or any(there is not True for there, _ in slots):
        return True
    full = every(numbers.passes(EMPTY.__ne__, own) for _, own in slots)
    return implies(full, every(some(operators.equal(own, digit) for _, own in slots) for digit in digits))


@name("values(lambda c: 2 * c.digit if c.row == 1 else c.digit)\nassert r1c1 == 12", lifted=False)
def values(run: Expressions, f: Value) -> None:
    """Sets what each cell is worth, for the whole script. In `f`, and in what it uses, a cell is its digit."""
    _outright(run, "values")
    if run.rehearsing:
        function, world = run.callback(f), run.world
        worth = {at: function(world.place(at)) for at in world.board.cells}
        world.worth = {at: operators.binary("+", 0, value) for at, value in worth.items()}
        for value in world.worth.values():
            numbers.narrow(numeric(value)[1])
        raise Valued
    if run.ledger.valued:
        raise Mistake("values(...) may be called only once.")
    run.ledger.valued = True


def _quote(run: Expressions, kind: str, text: Value) -> None:
    _outright(run, kind)
    node, scope = run.at
    run.ledger.quote(kind, as_text(text), scope.source.spot(node))


@sentence_name('rule("Normal sudoku rules apply.")\nsudoku()')
def rule(run: Expressions, text: Value) -> None:
    """Quotes the sentences that the statements after it state, and labels those."""
    _quote(run, "rule", text)


@sentence_name('remark("Have fun!")')
def remark(run: Expressions, text: Value) -> None:
    """Quotes sentences that ask nothing."""
    _quote(run, "remark", text)


@sentence_name('todo("The snake is hungry.")')
def todo(run: Expressions, text: Value) -> None:
    """Quotes sentences that are not yet written. They are unread, so the verdict is `incomplete`."""
    _quote(run, "todo", text)
