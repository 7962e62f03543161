"""Names that state something by being called."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from cluegraph import terms
from cluegraph.board import EMPTY
from cluegraph.clues.cells import Contains, Given, NoRepeats
from cluegraph.clues.gapped import GappedHouse
from cluegraph.geometry import Cell, cell_name
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.ledger import Lot
from rulescript.meter import spend
from rulescript.names.basic import meets
from rulescript.names.table import topic
from rulescript.truths import Truth, both, every, implies, known, some
from rulescript.values import Either, Mark, Value, as_function, as_place, as_text, numeric, switch, truthy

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


def _houses(run: Expressions, word: str, houses: Iterable[tuple[int, tuple[Cell, ...]]], where: str) -> None:
    world, digits = run.world, run.world.board.digits
    if not digits:
        raise Mistake("This grid has no digits.")
    gaps, doubles = world.settings.empty, world.settings.held > 1
    for number, cells in houses:
        spend(len(cells))
        name = f"{word} {number + 1}{where}"
        if len(cells) > len(digits) and not gaps:
            raise Mistake(
                f"There are {len(digits)} digits for the {len(cells)} cells of {name}: see grid(...) and grids."
            )
        clue = GappedHouse if gaps and not doubles else NoRepeats
        run.ledger.ready(clue(cells=cells, name=name, place="", role="basic"))
        if doubles and not gaps:
            run.ledger.ready(
                Contains(cells=cells, digits=digits, name=f"every digit in {name}", place="", role="basic")
            )


def _part(run: Expressions, part: Value) -> tuple[list[Cell], str]:
    if part is None:
        return list(run.world.board.cells), ""
    cells = sorted({as_place(cell).at for cell in lists.known_list(part)})
    if not cells or not all(map(run.world.has, cells)):
        raise Mistake("This needs some cells of the grid.")
    return cells, f" of the grid at {cell_name(cells[0])}"


@name("latin()")
def latin(run: Expressions, part: Value = None, *, given: Value = True) -> None:
    """States the givens, and that no digit repeats in a row or column, of the grid or of a part of it. With two-digit
    cells and no empty ones, each row and column has every digit. `given=False` leaves the givens out."""
    if switch(given):
        givens(run)
    cells, where = _part(run, part)
    for axis, word in enumerate(("row", "column")):
        lines = groupby(sorted(cells, key=itemgetter(axis)), itemgetter(axis))
        _houses(run, word, ((number, tuple(own)) for number, own in lines), where)


@name("sudoku()")
def sudoku(run: Expressions, part: Value = None, *, given: Value = True) -> None:
    """The same, and for the boxes there too."""
    latin(run, part, given=given)
    inside = set(_part(run, part)[0])
    boxes = [(number, box) for number, box in enumerate(run.world.board.boxes) if inside.issuperset(box)]
    if not boxes:
        raise Mistake("This grid is drawn with no boxes: use latin(), and unique(...) for any regions.")
    _houses(run, "box", boxes, "")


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
    """Sets what each cell is worth, for the whole script and its named rules. In `f`, and in what it uses, a cell is
    its digit."""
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


@name("values(lambda c: 2 * c.digit)\nassert on_digits(lambda: r1c1 == 5)", lifted=False)
def on_digits(run: Expressions, f: Value) -> Value:
    """What a function of no arguments gives when cells count as their digits, whatever `values` says."""
    before, run.world.bare = run.world.bare, True
    try:
        return as_function(f)()
    finally:
        run.world.bare = before


@name('granted(r1c1 < r1c2, "the way round")', lifted=False)
def granted(run: Expressions, truth: Value, name: Value) -> None:
    """States a rule of the grid itself, under a name. Like a row or a box, it is never called spare."""
    if not run.rehearsing:
        run.state(truthy(truth), *run.at, as_text(name), granted=True)
        run.world.touched = {}


@name('liars(marks("cages"), 1)\nfor cage in marks("cages"):\n    assert sum(cage) > 6', lifted=False)
def liars(run: Expressions, marks: Value, count: Value = 1, name: Value = "the liars") -> None:
    """Of these marks, so many break what the script asserts of them, and the rest keep it. That is every `assert`
    in a loop over marks, before or after this. `count` is as for `meets`."""
    _outright(run, "liars")
    lot = lists.known_list(marks)
    if not all(isinstance(mark, Mark) for mark in lot):
        raise Mistake("Only marks can lie.")
    wrong = [meets(run, number, count) for number in range(len(lot) + 1)]
    if not all(isinstance(allowed, bool) for allowed in wrong):
        raise Mistake("The number of liars must be known before solving.")
    counts = frozenset(number for number, allowed in enumerate(wrong) if allowed)
    run.ledger.stated += 1
    run.ledger.lots.append(Lot(tuple(mark.drawn for mark in lot), counts, as_text(name), run.ledger.statement))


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


@sentence_name('guess("the digits are 1 to 6")')
def guess(run: Expressions, text: Value) -> None:
    """Names a default that is likely but not sure. Unless the puzzle is then unique, the verdict is `incomplete`."""
    _quote(run, "guess", text)


@name('genre("Nurikabe")\nassert not dark[r1c1]')
def genre(run: Expressions, name: Value, without: Value = None) -> None:
    """States the rules of a pencil genre, less those named in `without`, and lends its names: its shading is `dark`
    and its loop `loop`. A setting of the genre, such as `stars`, keeps the value that a script gives it before."""
    _outright(run, "genre")
