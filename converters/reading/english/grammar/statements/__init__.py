"""Statements: rules that no phrasing knows, read by putting cells, quantities and comparisons together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from converters.reading.calls.rule import Node, Rule, Subject, Token
from converters.reading.english.clauses import implied_rules
from converters.reading.english.context import Clause, Context
from converters.reading.english.cues import heard
from converters.reading.english.grammar.chart import Chart, Grammar, TooManyParses, has_text
from converters.reading.english.grammar.statements.clauses import CLAUSES
from converters.reading.english.grammar.statements.phrases import PHRASES
from converters.reading.english.grammar.words import PASSED, POINTING, names_marks, with_sides, words_of
from converters.reading.english.lexer import lex
from converters.reading.english.logic import pools
from converters.reading.english.subjects import merged_subjects
from converters.reading.english.vocabulary import NOUNS

GRAMMAR = Grammar({**CLAUSES, **PHRASES})
LONGEST, MOST_COMMAS = 60, 4
"""Every part of a sentence between two commas is tried, so long lists must be turned down quickly."""
_AREAS = re.compile("region|area|zone|box")
_TELLING = frozenset(
    ["respectively", "vice versa", "and vice versa", "etc", "and so on", "usually", "generally", "normally", "partial"]
)
"""Quiet words that would change a statement."""
_OF_THE_GRID = frozenset(
    [
        "GRID",
        "BOX",
        "ROW",
        "COLUMN",
        "ORTHOGONAL",
        "KNIGHT",
        "KING",
        "SIZE",
        "CELLS",
        "CONNECTED",
        "DIAGONALLY",
        "HORIZONTAL",
        "VERTICAL",
        "SHARE_EDGE",
    ]
)
_IN_ORDER = frozenset(["pairs", "runs", "rising", "falling", "unbroken", "mirrored", "either way"])
"""A statement with one of these may be a named line's own rule, changed."""


def read_statement(tokens: Sequence[Token], context: Context, sides: bool = False) -> Clause | None:
    """The rule has every parse as its argument. Binding drops those that make no sense, and refuses if two are left.
    With `sides`, the solver shades cells or draws a line."""
    text = " ".join(map(_in_known_words, tokens)).strip(" ,")
    tokens = with_sides(tokens) if sides or any(topic.has_sides for topic in context.topics) else tokens
    if len(tokens) > LONGEST or sum(token.symbol == "comma" for token in tokens) > MOST_COMMAS:
        return None
    if any(token.text in _TELLING or _is_foreign(token) for token in tokens) or pools(tokens):
        return None
    for subjects in _candidates(tokens, context):
        try:
            parses = Chart(GRAMMAR, words_of(tokens, subjects)).whole("Statement")
        except TooManyParses:
            return None
        symbols = frozenset(token.symbol for token in tokens)
        if parses := [parse._replace(value=symbols) for parse in parses if not _only_allows(parse)]:
            said = Token("STATEMENT", text, tuple(parses))
            about: Sequence[Subject | None] = subjects or [None]
            args = (
                (said, Token("AREAS"))
                if any(_AREAS.search(t.text) for t in tokens if t.symbol == "SHADED")
                else (said,)
            )
            rules = [heard(Rule(_relation(subject, symbols), subject, args), tokens) for subject in about]
            return Clause((*rules, *(() if _is_in_order(parses) else implied_rules(tokens, subjects))), subjects)
    return None


def _in_known_words(token: Token) -> str:
    """Marks without the setter's own name for them, so that the statement can be read by itself."""
    known = [word for word in lex(token.text) if word.symbol != "UNKNOWN"] if token.symbol in NOUNS else [token]
    noun = [token.symbol.lower() + "s" * token.text.endswith("s")] * (token.symbol in NOUNS and token.value.pictured)
    return " ".join([*(word.text for word in known if not (noun and word.symbol != "COLOUR")), *noun])


@lru_cache(maxsize=2048)
def _is_foreign(token: Token) -> bool:
    """Whether no pattern can match the token, which spares most clauses the parser."""
    named = token.symbol in GRAMMAR.pieces or token.symbol in (*PASSED, *NOUNS, "CORRECT", "OR_LESS", "OR_MORE")
    return not named and not any(has_text(piece, token.text) for piece in GRAMMAR.pieces if piece[0] == "'")


def _relation(subject: Subject | None, symbols: frozenset[str]) -> str:
    noun = subject.noun if subject else ""
    along = symbols & {"OUTSIDE": {"DIAGONAL", "ARROW"}, "ARROW": {"DIRECTION", "POINT", "APART"}}.get(noun, set())
    return "ray statement" if along else "statement"


def _only_allows(parse: Node) -> bool:
    """A "may" asks something only after "no". Otherwise its clause is left to the phrasings."""
    nodes = list(parse.walk())
    return any(node.kind == "may" for node in nodes) and all(node.op != "no" for node in nodes)


def _is_in_order(parses: Sequence[Node]) -> bool:
    return any(node.op in _IN_ORDER for parse in parses for node in parse.walk())


def _candidates(tokens: Sequence[Token], context: Context) -> Iterator[tuple[Subject, ...]]:
    """The marks that the statement may hold for one by one, likeliest first; none for the whole grid."""
    marks = [token for n, token in enumerate(tokens) if names_marks(tokens, n)]
    outside = [token for token in marks if token.symbol == "OUTSIDE"]
    if not marks and context.subjects:
        points_back = any(
            token.symbol in ("it", "CLUE", "SEGMENT") or token.text in ("this", "these") for token in tokens[:3]
        )
        of_the_grid = not _OF_THE_GRID.isdisjoint(token.symbol for token in tokens)
        if points_back or (context.close and not of_the_grid):
            yield context.subjects
        if context.close or points_back or not of_the_grid:
            return
    for first in list({token.symbol: token for token in reversed(outside + marks)}.values())[::-1][:2]:
        at = tokens.index(first)
        definite = context.close or any(token.text in POINTING for token in tokens[max(0, at - 2) : at])
        same = [t.value for t in marks if t.symbol == first.symbol and t.text == first.text]
        yield merged_subjects(same, context if definite else Context(), False)
    if not marks and any(token.symbol == "CLUE" for token in tokens):
        yield (Subject("OUTSIDE"),)
    symbols = {token.symbol for token in tokens}  # "Highlighted cells" are marks, though no noun says so.
    goes_on = bool(tokens) and tokens[0].symbol in ("and", "but", "comma")  # It may lean on how the sentence began.
    if marks or (symbols & _OF_THE_GRID and "marked" not in symbols and not goes_on):
        yield ()
