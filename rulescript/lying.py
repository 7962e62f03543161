"""The clues of each mark as one, and the marks that may lie as counts of those."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cluegraph.clue import Clue
from cluegraph.clues.logic import merged, some
from cluegraph.targets import exactly
from rulescript.ledger import Lot
from rulescript.sheet import Drawn


class Made(NamedTuple):
    clue: Clue
    statement: int
    mark: Drawn | None
    """The one mark that it is about."""
    may_lie: bool
    merges: bool
    """It becomes one clue with the others of its mark, even if that cannot lie."""


def ready_made(clues: Iterable[tuple[Drawn | None, Clue]]) -> Iterator[Made]:
    return (Made(clue, -1, mark, may_lie=True, merges=True) for mark, clue in clues)


def gather(made: Sequence[Made], lots: Sequence[Lot]) -> list[Clue]:
    counted = {mark for lot in lots for mark in lot.marks}
    firm: dict[object, list[Clue]] = defaultdict(list)
    doubted: dict[Drawn, list[Clue]] = defaultdict(list)
    for place, one in enumerate(made):
        if one.mark and one.may_lie and one.mark in counted:
            doubted[one.mark].append(one.clue)
        else:
            firm[one.mark if one.mark and one.merges else place].append(one.clue)
    clues = list(map(_as_one, firm.values()))
    for lot in lots:
        parts = [_as_one(doubted[mark]) for mark in lot.marks if mark in doubted]
        true = exactly(*(len(parts) - wrong for wrong in lot.wrong))
        sentence = next((part.sentence for part in parts), "")
        clues.append(some(parts, true, lying=True, name=lot.name, place="", role="rule", sentence=sentence))
    return clues


def _as_one(parts: Sequence[Clue]) -> Clue:
    return merged(parts, max(parts, key=lambda part: len(part.name)))
