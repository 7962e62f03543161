"""Statements: rules that no phrasing knows, read by putting cells, quantities and comparisons together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from converters.reading.language.clauses import Clause, Context, implied_rules, merged_subjects
from converters.reading.language.lexer import lex
from converters.reading.language.statements.chart import Chart, Grammar, Node, TooManyParses, Word
from converters.reading.language.statements.grammar import CLAUSES
from converters.reading.language.statements.phrases import PHRASES
from converters.reading.language.vocabulary import NOUNS
from converters.reading.rule import Rule, Subject, Token

GRAMMAR = Grammar({**CLAUSES, **PHRASES})
LONGEST = 60
_AREAS = re.compile("region|area|zone|box")
_PASSED = frozenset(["the", "must", "comma", "colon", "semicolon", "dash", "chess", "marked", "decoration", "shape"])
_TELLING = frozenset(
    ["respectively", "vice versa", "and vice versa", "etc", "and so on", "usually", "generally", "normally", "partial"]
)
"""Quiet words that would change a statement."""
_THIS = frozenset(["the", "this", "that", "its", "their", "said", "such", "same", "corresponding", "respective"])
_THIS |= {"attached", "connected", "both", "two"}
_OF_THE_GRID = frozenset(["GRID", "BOX", "ROW", "COLUMN", "ORTHOGONAL", "KNIGHT", "KING", "SIZE", "CELLS", "CONNECTED"])
_IN_ORDER = frozenset(["pairs", "runs", "rising", "falling", "unbroken", "mirrored", "either way"])
"""A statement with one of these may be a named line's own rule, changed."""


def read_statement(tokens: Sequence[Token], context: Context) -> Clause | None:
    """The rule has every parse as its argument. Binding drops those that make no sense, and refuses if two are left."""
    if len(tokens) > LONGEST or any(token.text in _TELLING or _is_foreign(token) for token in tokens):
        return None
    for subjects in _candidates(tokens, context):
        try:
            parses = Chart(GRAMMAR, words_of(tokens, subjects)).whole("Statement")
        except TooManyParses:
            return None
        if parses:
            said = Token("STATEMENT", " ".join(token.text for token in tokens).strip(" ,"), tuple(parses))
            symbols = frozenset(token.symbol for token in tokens)
            about: Sequence[Subject | None] = subjects or [None]
            args = (
                (said, Token("AREAS"))
                if any(_AREAS.search(t.text) for t in tokens if t.symbol == "SHADED")
                else (said,)
            )
            rules = [Rule(_relation(subject, symbols), subject, args, symbols) for subject in about]
            return Clause((*rules, *(() if _is_in_order(parses) else implied_rules(tokens, subjects))), subjects)
    return None


@lru_cache(maxsize=2048)
def _is_foreign(token: Token) -> bool:
    """Whether no pattern can match the token, which spares most clauses the parser."""
    named = token.symbol in GRAMMAR.pieces or token.symbol in (*_PASSED, *NOUNS, "CORRECT", "OR_LESS", "OR_MORE")
    texts = (piece[1:-1].replace("_", " ") for piece in GRAMMAR.pieces if piece[0] == "'")
    return not named and not token.text.startswith(tuple(texts))


def _relation(subject: Subject | None, symbols: frozenset[str]) -> str:
    noun = subject.noun if subject else ""
    along = symbols & {"OUTSIDE": {"DIAGONAL", "ARROW"}, "ARROW": {"DIRECTION", "POINT", "APART"}}.get(noun, set())
    return "ray statement" if along else "statement"


def _is_in_order(parses: Sequence[Node]) -> bool:
    return any(node.op in _IN_ORDER for parse in parses for node in parse.walk())


def _names_marks(tokens: Sequence[Token], at: int) -> bool:
    """Whether a noun is about what is drawn, as it is not in "2x2 square" or "the square of"."""
    before, after = (tokens[n].symbol if 0 <= n < len(tokens) else "" for n in (at - 1, at + 1))
    shape = tokens[at].text.removesuffix("s") in ("square", "line") and (before == "SIZE" or after == "of")
    return tokens[at].symbol in NOUNS and tokens[at].symbol not in ("CELLS", "X") and not shape


def _candidates(tokens: Sequence[Token], context: Context) -> Iterator[tuple[Subject, ...]]:
    """The marks that the statement may hold for one by one, likeliest first; none for the whole grid."""
    marks = [token for n, token in enumerate(tokens) if _names_marks(tokens, n)]
    outside = [token for token in marks if token.symbol == "OUTSIDE"]
    if not marks and context.subjects:
        points_back = any(token.symbol in ("it", "CLUE") or token.text in ("this", "these") for token in tokens[:3])
        if context.close or points_back:
            yield context.subjects
        if context.close or points_back or _OF_THE_GRID.isdisjoint(token.symbol for token in tokens):
            return
    for first in list({token.symbol: token for token in reversed(outside + marks)}.values())[::-1][:2]:
        at = tokens.index(first)
        definite = context.close or any(token.text in _THIS for token in tokens[max(0, at - 2) : at])
        same = [t.value for t in marks if t.symbol == first.symbol and t.text == first.text]
        yield merged_subjects(same, context if definite else Context(), False)
    if not marks and any(token.symbol == "CLUE" for token in tokens):
        yield (Subject("OUTSIDE"),)
    yield ()


def _apart(token: Token) -> list[Token]:
    """Phrases that other rules take as one word."""
    return (
        [part for word in token.text.split() for part in lex(word)]
        if token.symbol in ("OR_LESS", "OR_MORE")
        else [token]
    )


def _is_passed(token: Token, following: Token | None) -> bool:
    before_marks = following is not None and following.symbol in NOUNS
    describes = token.symbol == "GIVEN" or token.text in ("attached", "connected", "adjoining")
    return token.symbol in _PASSED or token.text == "correctly" or (before_marks and describes)


def _role(token: Token, subjects: Sequence[Subject], before: set[str], mentioned: bool) -> str:
    """Whether marks are `THIS` one, `ITS` attached mark of another kind, or all their `KIN`."""
    pointed, several = (
        bool(_THIS & before),
        token.text.endswith("s") and not token.text.endswith("'s") and "their" not in before,
    )
    if any(_fits(token.value, subject) for subject in subjects):
        return "THIS" if not mentioned or (pointed and not several) or before & {"each", "every"} else "KIN"
    return "ITS" if subjects and (pointed or not several) and not before & {"a", "any"} else "KIN"


def _symbols(token: Token) -> tuple[str, ...]:
    """The symbols that a token answers to, where patterns tell more apart than the vocabulary does."""
    if token.symbol in ("X", "VARIABLE"):
        return ("NTH",) if token.text.endswith("th") else ("VARIABLE",)
    if token.text in ("as", "like"):
        return ("as",)
    if token.symbol == "END" and token.text.endswith("s"):
        return ("END", "ENDS")
    if token.symbol == "SET" and " or " in token.text:
        return ("OPTIONS",)
    if token.symbol in ("digit", "value") and token.text.endswith("s"):
        return (token.symbol, "digits")
    if token.symbol == "NUMBER" and (token.text.isdecimal() or token.text.endswith("s")):
        return ("NUMBER", "FIGURE")
    if token.symbol in ("ONE", "TWO") and not token.text.startswith("pair"):
        return (token.symbol, "NUMBER")
    return (token.symbol,)


def words_of(tokens: Sequence[Token], subjects: Sequence[Subject]) -> list[Word]:
    """The tokens that patterns match."""
    words: list[Word] = []
    passed: set[str] = set()
    tokens = [part for token in tokens for part in _apart(token)]
    for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=True)):
        last = words[-1] if words else Word(("",), "", None, frozenset())
        is_marks = _names_marks(tokens, at)
        if _is_passed(token, following):
            passed |= {token.symbol, token.text}
        elif not (is_marks and token.text == last.text) and not (token.text == "s" and "NUMBER" in last.symbols):
            symbols = _symbols(token)
            if is_marks:
                role = _role(token, subjects, passed | {last.text}, any("THIS" in word.symbols for word in words))
                summed = role != "THIS" and token.symbol in ("CAGE", "LINE", "THERMO")
                symbols += (role, "TOTALLED") if summed else (role,)
            words.append(Word(symbols, token.text, "X" if token.symbol == "X" else token.value, frozenset(passed)))
            passed = {"singular"} if token.text in ("digit", "cell", "number", "value") else set()
    return words[1:] if words and words[0].symbols[0] in ("and", "but", "so") else words


def _fits(described: Subject, subject: Subject) -> bool:
    return described.noun == subject.noun and described.colour in ("", subject.colour)
