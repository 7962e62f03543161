"""A way of saying a relation: the patterns that a clause needs, and the symbols that it may also have."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from converters.reading.language.pattern import find, spelled, symbols
from converters.reading.rule import Token

GRID = "GRID"
"""In `on`: the clause is about no marks."""
HARMLESS = ""
"""The relation of a remark that asks nothing of the solution."""
ABOUT = "about "
"""Starts the relation of a gloss."""
AS_DRAWN = ABOUT + "the drawing"
"""The relation of a clause that describes marks, which must then be drawn that way, or that tells a story."""
_SPENT = Token("_")
_NARROWING = frozenset(["ONE", "TWO", "SOME", "OTHER", "SQUARE"])
_NARROWED = (
    "(^^ =(ONE|SOME)|=in =ONE) (=marked)? =subject|(^^|=of) =TWO =of (=the)? =digit|^^ (=OTHER =(digit|cell)"
    "|=SOME =digit)"
    "|_ =of =the =SQUARE =of"
)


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

    def take(self, tokens: Sequence[Token], present: frozenset[str]) -> tuple[list[Token], list[Token]] | None:
        """The tokens that are left once every need is met, and the parameters found; or nothing."""
        if not self.unless.isdisjoint(present) or any(symbols(need).isdisjoint(present) for need in self.needs):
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
        if self._is_narrowed(left, present):
            return None
        if "NOT" in self.keep and sum(token.symbol == "NOT" for token in taken.values()) > 1:
            return None
        return left, [token for _, token in sorted(taken.items()) if self._is_parameter(token)]

    def _is_narrowed(self, left: Sequence[Token], present: frozenset[str]) -> bool:
        """Whether a word that no need took limits a rule to some of its marks or digits."""
        loose = present & _NARROWING - self.keep
        asks = self.relation != HARMLESS and not self.relation.startswith(ABOUT)
        span = find(_NARROWED, spelled(left)) if loose and asks else None
        return bool(span) and any(left[n].symbol in loose and left[n - 1].text != "any" for n in span or ())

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
    or `keep`, and none in `unless`. Tokens in `keep` become the rule's arguments, followed by those of the text
    `args`. If `alone`, no rider such as "without repeats" can share the clause. The pattern `never` rules
    the phrasing out.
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
