"""Twist sentences by one word of meaning."""

import re

from cluegraph.deadline import Deadline
from converters.reading.calls.rule import ABOUT
from converters.reading.english.parser import parse

SWAPS = [
    ("at least", "at most"), ("increase", "decrease"), ("ascending", "descending"), ("sum", "product"),
    ("add up", "multiply"), ("odd", "even"), ("same", "different"), ("smaller", "larger"), ("lower", "higher"),
    ("less", "greater"), ("smallest", "largest"), ("first", "last"), ("two", "three"), ("three", "four"),
    ("5", "6"), ("10", "11"), ("1", "2"), ("double", "triple"), ("knight's", "king's"),
    ("bulb", "tip"), ("once", "twice"), ("orthogonally", "diagonally"),
]  # fmt: skip
_MARK = r"(?:(?:green|grey|blue|pink|white|black|purple|red) )?(?:line|cage|arrow|thermo(?:meter)?|dot|diagonal)"
INSERTS = [
    *((rf"\b(?:an?|each|every) ({_MARK})\b", rf"{how_many} \1s") for how_many in (
        "one of the", "at least one of the", "exactly one of the", "two of the", "some", "most", "certain",
    )),
    *((rf"\b(?:on|in|along) (an? {_MARK})\b", rf"{place} \1") for place in ("next to", "at the ends of")),
    *((r"\bmust\b(?! not)", how) for how in ("may", "must not", "must usually", "must sometimes", "must almost")),
    (r"\b(?:cannot|must not|may not)\b", "must"),
    *((r"^Digits\b", f"{which} digits") for which in ("Some", "Odd", "Two of the", "The first three", "The other")),
    *((r"\.$", f"{tail}.") for tail in (
        ", except in box 5", " plus 1", " in the top row", " (one of them lies)",
        ", i.e. they are all odd", ", e.g. like this, and the digits are prime",
    )),
]  # fmt: skip


def twists(sentence):
    """Every sentence that one swap or insertion makes of it."""
    swaps = [(rf"\b{old}\b", new) for pair in SWAPS for old, new in (pair, pair[::-1]) if new not in sentence]
    found = (re.sub(old, new, sentence, count=1) for old, new in (*swaps, *INSERTS))
    return sorted(set(found) - {sentence})


def meaning(text):
    """The rules of a text, whatever their wording; nothing if a sentence is unread."""
    parsed = parse(text, Deadline())
    rules = [rule for entry in parsed for rule in entry.rules if not rule.relation.startswith(ABOUT)]
    if any(entry.status == "unread" for entry in parsed):
        return None
    return {(rule.relation, rule.subject, repr([arg.value or arg.symbol for arg in rule.args])) for rule in rules}
