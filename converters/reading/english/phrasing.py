"""A way of saying a relation: the patterns that a clause needs, and the symbols that it may also have."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from converters.reading.calls.rule import ABOUT, Token, asks
from converters.reading.english.idioms import FIGURES, are_idle
from converters.reading.english.pattern import find, may_match, spelled, symbols

GRID = "GRID"
"""In `on`: the clause is about no marks."""
_SPENT = Token("_")
_SPENDING = frozenset([_SPENT.symbol])
_NARROWED = "(^^ =(ONE|SOME)|=in =ONE) (=marked)? =subject|(ONE|TWO|SOME) =of =the|^^ =(OTHER|SOME) =(digit|cell)"


class Phrasing(NamedTuple):
    relation: str
    needs: tuple[str, ...]
    on: frozenset[str]
    may: frozenset[str]
    unless: frozenset[str]
    keep: frozenset[str]
    args: str
    alone: bool
    never: str

    @property
    def asks(self) -> bool:
        return asks(self.relation)

    def knows(self, symbol: str) -> bool:
        return symbol in self.may or any(symbol in need and symbol in symbols(need) for need in self.needs)

    def take(self, tokens: Sequence[Token], present: frozenset[str]) -> tuple[list[Token], list[Token]] | None:
        """The tokens that are left once every need is met, and the parameters found; or nothing."""
        for need in self.needs:
            if symbols(need).isdisjoint(present) or not may_match(need, present | _SPENDING):
                return None
        if not self.unless.isdisjoint(present):
            return None
        if self.never and find(self.never, spelled(tokens)):
            return None
        left, taken = list(tokens), {}
        for need in self.needs:
            span = find(need, spelled(left))
            if span is None:
                return None
            for place in span:
                if left[place].symbol.isupper():
                    taken[place], left[place] = left[place], _SPENT
        taken |= {place: token for place, token in enumerate(left) if token.symbol in self.keep}
        if "NOT" in self.keep and sum(token.symbol == "NOT" for token in taken.values()) > 1:
            return None
        return left, [token for _, token in sorted(taken.items()) if self._is_parameter(token)]

    def keeps_figures(self, clause: Sequence[Token], before: Sequence[Token], left: Sequence[Token]) -> bool:
        """Whether each figure that its needs took from `before` is an argument, or goes without saying."""
        taken = (n for n, token in enumerate(before) if token.symbol in FIGURES and left[n] is _SPENT)
        return are_idle(self.relation, clause, [n for n in taken if not self._is_parameter(before[n])])

    def lets_pass(self, clause: Sequence[Token], left: Sequence[Token]) -> bool:
        """Whether it accounts for all that its needs have left."""
        loose = [n for n, token in enumerate(left) if token.symbol.isupper() and token.symbol not in self.keep]
        return all(left[n].symbol in self.may for n in loose) and are_idle(self.relation, clause, loose)

    def narrows(self, left: Sequence[Token]) -> bool:
        """Whether a word that no need took limits the rule to some of its marks or digits."""
        loose = {"ONE", "TWO", "SOME", "OTHER"} - self.keep
        span = find(_NARROWED, spelled(left))
        return any(left[n].symbol in loose and left[n - 1].text != "any" for n in span or ())

    def _is_parameter(self, token: Token) -> bool:
        return token.symbol in self.keep or (token.value is not None and not self.keep and token.symbol in PARAMETERS)


PARAMETERS = frozenset(["NUMBER", "BOUND", "SORT", "SET", "RANGE", "RATIO", "SIZE", "LEVEL"])
"""The symbols that become a rule's arguments when a need matches them, unless the phrasing says what to `keep`."""


@cache
def _listed(names: str) -> frozenset[str]:
    return frozenset(names.split())


def say(
    relation: str,
    *needs: str,
    on: str = GRID,
    may: str = "",
    unless: str = "",
    keep: str = "",
    args: str = "",
    alone: bool = False,
    never: str = "",
) -> Phrasing:
    """Declare a phrasing.

    `needs` are patterns, each matched once, in any order. The marks that the clause is about must be one of the
    nouns `on`, and show in patterns as the quiet symbol `subject`. Every other symbol in capitals must be in `may`
    or `keep`, and none in `unless`; `idioms` says where a word of meaning may pass. Tokens in `keep` become the
    rule's arguments, followed by those of the text `args`. If `alone`, no rider such as "without repeats" can share
    the clause. The pattern `never` rules the phrasing out.
    """
    return Phrasing(
        relation,
        needs,
        _listed(on),
        _listed(f"{may} {keep}"),
        _listed(unless),
        _listed(keep),
        args,
        alone,
        never,
    )


def gloss(relations: str, *needs: str, on: str = GRID, may: str = "", unless: str = "", never: str = "") -> Phrasing:
    """Declare a phrasing that only explains a rule. It is read if the text has one of the `relations`, `|` between."""
    return say(ABOUT + relations, *needs, on=on, may=may, unless=unless, keep="NOTHING", never=never)
