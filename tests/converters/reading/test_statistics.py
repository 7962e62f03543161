"""The clue types that count and describe, against brute force."""

import pytest

from cluegraph.clues.ends import EndsSum
from cluegraph.clues.statistics import Balanced, Extremes, FirstOf, IndexLine, ValueOf, Variety
from cluegraph.clues.sums import Total
from cluegraph.targets import EVEN, exactly
from tests.brute import board, check_clue

ROW = ((0, 0), (0, 1), (0, 2), (0, 3))


@pytest.mark.parametrize(
    ("clue", "digits"),
    [
        (EndsSum(cells=ROW), (1, 2, 3)),
        (EndsSum(cells=ROW, operation="product"), (1, 2, 3)),
        (EndsSum(cells=ROW, operation="digits"), (1, 2, 6)),
        (Variety(cells=ROW, target=exactly(2)), (1, 2, 3)),
        (Extremes(cells=ROW, operation="sum", target=exactly(4)), (1, 2, 3)),
        (Extremes(cells=ROW, operation="difference", target=exactly(1)), (1, 2, 3)),
        (FirstOf(cells=ROW, sort=EVEN, target=exactly(4)), (1, 2, 4)),
        (Balanced(cells=ROW), (1, 2, 3)),
        (IndexLine(cells=ROW), (1, 2, 3, 4)),
        (Total(cells=ROW[1:], target=ValueOf(ROW[0])), (1, 2, 4)),
    ],
)
def test_clue(clue, digits):
    check_clue(clue, board(1, 4, digits))
