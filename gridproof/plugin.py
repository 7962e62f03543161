"""What a plug-in imports. The built-in clue types are made of the same parts; see docs/plugins.md."""

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure, Pattern
from cluegraph.clues.logic import either, every, negated
from cluegraph.geometry import KING, KNIGHT, ORTHOGONAL, around, pairs
from cluegraph.terms import TRUE, all_of, any_of, apply, choose, count, distinct, related, total
from converters.reading.binding.plugged import all_marks, as_rule, each_mark, whole_grid
from converters.reading.calls.rule import NotUnderstood

__all__ = [
    "KING", "KNIGHT", "ORTHOGONAL", "TRUE", "Clue", "Measure", "NotUnderstood", "Pattern", "all_marks", "all_of",
    "any_of", "apply", "around", "as_rule", "choose", "count", "distinct", "each_mark", "either", "every", "negated",
    "pairs", "related", "total", "whole_grid",
]  # fmt: skip
