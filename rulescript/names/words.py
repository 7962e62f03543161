"""Words: runs of cells that end at an empty one."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from rulescript import lists, numbers
from rulescript.meter import spend
from rulescript.names.basic import meets
from rulescript.names.table import topic
from rulescript.numbers import Small
from rulescript.truths import Truth, both, either, every, negate
from rulescript.values import Place, Value, as_place, numeric, truthy

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Lists")
_capping = cache(lambda cap: partial(min, cap))


@name("grid(empty=True)\nassert word_sum(rows[0], 20)")
def word_sum(run: Expressions, line: Value, wanted: Value) -> Value:
    """The line starts with a digit, and has this sum as far as its first empty cell."""
    places = list(map(as_place, lists.known_list(line)))
    if not places:
        return False
    listed = wanted if isinstance(wanted, list) else [wanted]
    sums = listed if all(type(number) is int for number in listed) else []
    cap = max(sum(run.world.board.digits) + 1, *sums) + 1 if sums else None
    defined, total = _onward(places, cap)
    # The bounds follow from what is wanted, but the solver sees them sooner if they are stated.
    bounds = [(operator.ge, min(sums)), (operator.le, max(sums))] if sums else []
    met = [truthy(meets(run, total, wanted)), *(numbers.compare(test, total, bound) for test, bound in bounds)]
    return every([negate(run.world.empty(places[0])), defined, *met])


def _onward(places: Sequence[Place], cap: int | None) -> tuple[Truth, Small]:
    """The sum up to the first empty cell, or `cap` if that is less. All the clues of a line share these terms."""
    spend(len(places))
    values = [(defined, numbers.narrow(value)) for defined, value in map(numeric, places)]
    cap = cap if all(numbers.domain(value)[0] >= 0 for _, value in values) else None
    total: Small = 0
    sound: Truth = True
    for place, (defined, value) in zip(places[::-1], values[::-1], strict=True):
        empty, added = place.world.empty(place), numbers.narrow(numbers.total((value, total)))
        if cap is not None and numbers.domain(added)[-1] > cap:
            added = numbers.tabulate(_capping(cap), added)
        total, sound = numbers.choose(empty, 0, added), either(empty, both(defined, sound))
    return sound, total
