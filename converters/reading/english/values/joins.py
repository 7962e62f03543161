"""Join the tokens that name some cells, some houses or some clues.

| Symbol | Stands for | Value |
|---|---|---|
| `kind` | Special cells by name | The names |
| `WHO` | Cells by shading, loop or digit; the cells that are not special | Tokens for a rule's arguments |
| `SCOPE` | "in a cage", "for the purposes of all clues" | The marks, if it names any |
| `HOUSES` | "each row, column and box" | A token for each |
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.pattern import of_runs, rewritten
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

Run = Sequence[Token]
Join = Callable[[Run], list[Token] | None]
_COUNT = "(NUMBER|ONE|TWO|ONCE)"
_THE = "(a|the|its|each|all|ANY|of|OTHER|REST|BELOW)"
_HOUSE = "(each of the NUMBER|each|a|the|ANY|SAME|in|SIZE|all)* (ROW|COLUMN|BOX)"
_MARKS = f"({_THE}|GIVEN)* {ANY_NOUN} (SUM|CLUE|RULES|value)*"
_TRACK = "(LOOP|SNAKE|PATH)"
_PLAINLY = "(a|the|each)? value (of (a|each) cell)? (be|show|SAME)+ (its|the) digit"
_FOUND = "comma (that be?)? DEDUCE (by the SOLVER)? comma"
BOX_NUMBERS = "BOX be digit from? RANGE? comma? (in NORMAL? READ ORDER|from? LEFT to RIGHT comma? and? TOP to BOTTOM)"
_SMALL = {"1": Token("ONE", "one", 1), "2": Token("TWO", "two", 2)}
_COMMA = Token("comma", ",")
_IN = "(cell|digit) that? be? (in|of|have) (the|a)?"


def _only(run: Run, *symbols: str) -> tuple[Token, ...]:
    return tuple(token for token in run if token.symbol in symbols)


def _one(symbol: str, value: Callable[[Run], object]) -> Join:
    return lambda run: [Token(symbol, " ".join(token.text for token in run), value(run))]


def _kinds(run: Run) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for token in _only(run, "kind") for name in token.value))


def _listed(run: Run) -> list[Token] | None:
    """ "One doubler and one halver" is one of each."""
    counts = _only(run, "NUMBER", "ONE", "TWO", "ONCE")
    if counts and (len({token.value for token in counts}) > 1 or len(counts) != len(_only(run, "kind"))):
        return None
    return [*counts[:1], Token("kind", " and ".join(_kinds(run)), _kinds(run))]


def _who(*tokens: Token) -> Join:
    return _one("WHO", lambda run: tokens)


def _shaded(run: Run) -> list[Token] | None:
    """Cells of a printed colour are marks like any other."""
    marks = _only(run, "SHADED")
    if marks and marks[0].value.colour:
        return [Token("cell"), Token("SCOPE", marks[0].text, (marks[0].value,))]
    return _who(Token("SHADED_ADJECTIVE", "shaded"))(run)


def _in_house(run: Run) -> list[Token]:
    marks = Subject("CELL", place=f"{run[-2].symbol.lower()} {run[-1].value}")
    return [Token("cell"), Token("SCOPE", f"in {marks.place}", (marks,))]


def _by_digit(run: Run) -> list[Token] | None:
    digits = _only(run, "NUMBER", "SET", "SORT", "LEVEL", "BOUND", "DIGITS")
    return _who(*(t._replace(symbol="NUMBER", text=str(t.value)) if t.symbol == "DIGITS" else t for t in digits))(run)


def _bare_digit(run: Run) -> list[Token] | None:
    """As in "every 5", but not "the 9 cells"."""
    return [*run[:-1], *(_by_digit(run) or ())] if run[-1].symbol in ("NUMBER", "SET") else None


def _if_special(run: Run) -> list[Token]:
    """ "Its digit, or twice that if it is a doubler" as "a doubler is worth twice that"."""
    order = [token.symbol for token in run]
    return [
        run[-1],
        Token("WORTH"),
        *run[max(n for n, joint in enumerate(order) if joint in ("comma", "OR", "but")) + 1 : order.index("IF")],
    ]


def _secret(run: Run) -> list[Token]:
    return [Token("WHO", "one digit", (Token("SECRET_DIGIT", "secret digit"), *_only(run, "RANGE"))), run[-1]]


def _scope(run: Run) -> list[Token]:
    marks = tuple(token.value for token in run if token.symbol in NOUNS)
    return [Token("SCOPE", " ".join(token.text for token in run), marks or _only(run, "SUM")[:1])]


_JOINS: list[tuple[str, Join]] = [
    (f"comma {BOX_NUMBERS}", lambda run: []),
    ("a ONE", lambda run: [run[1]]),
    ("MODIFIER (cell|digit)?", lambda run: [Token("kind", run[0].value, (run[0].value,))]),
    (f"^ {_PLAINLY} comma? UNLESS (it|the cell) be a kind comma? so?", lambda run: [*_only(run, "kind"), _COMMA]),
    (f"^ {_PLAINLY} (comma|OR|but)+ (FOLD|NUMBER|TIMES|its|the|of|digit)+ IF (it|the cell) be a kind", _if_special),
    ("GROUP of the? kind", lambda run: [run[-1]]),
    ("NUMBER NUMBER", lambda run: [run[0]] if run[0].value == run[1].value else None),
    ("MODIFYING", lambda run: [Token("kind", run[0].text, ())]),
    (f"({_COUNT} in? a?)? kind (comma? (and|OR|slash|comma) {_COUNT}? in? (a|the)? kind)+", _listed),
    ("kind ONCE and kind ONCE", lambda run: [Token("kind", run[0].text, _kinds(run)), run[1]]),
    (
        "(NON kind|(all|each|ANY|the)* (OTHER|REST|NORMAL) (cell|digit)|cell that? be? NOT a? kind)",
        _who(Token("OTHER", "other")),
    ),
    (
        "UNSHADED (cell|digit)?|(cell|digit) that be (UNSHADED|NOT SHADED_ADJECTIVE)",
        _who(Token("UNSHADED", "unshaded")),
    ),
    (f"ONE (of the)? digit (from|of)? RANGE? {_FOUND} ((have? be)? FOLD|WORTH|COUNT|have)", _secret),
    ("SHADED|SHADED_ADJECTIVE digit|(cell|digit) that be SHADED_ADJECTIVE", _shaded),
    (
        f"(cell|digit) that? be? (NOT in|OUTSIDE of?) the? {_TRACK}|(cell|digit)? OFF_LOOP (cell|digit)?",
        _who(Token("OFF_LOOP", "off the loop")),
    ),
    (f"{_IN} (ROW|COLUMN|BOX) NUMBER", _in_house),
    (f"{_IN} {_TRACK}|{_TRACK} (cell|digit)", _who(Token("LOOP", "loop"))),
    ("DIGITS ((comma|and|OR)+ DIGITS)*|(SORT|LEVEL) digit|digit (NUMBER|SET|BOUND)", _by_digit),
    ("(^ (a|each|the|ANY)|(comma|and) a) (NUMBER|SET) (kind|cell|digit|SPECIAL|WHO)?", _bare_digit),
    (f"(PURPOSE|in|to|with) {_MARKS} ((comma|and|OR|slash|in)+ {_MARKS})*", _scope),
    (f"(PURPOSE|in|to|from) {_THE}* (RULES|CLUE|SUM) (RULES|CLUE|BELOW|TYPE)*", _scope),
    ("SCOPE that (it|THEY|the? kind) (have|be) in", lambda run: [run[0]]),
    (f"^ {_THE}* {ANY_NOUN} (cell|digit)", lambda run: [Token("cell"), *_scope(run)]),
]
_LATER: list[tuple[str, Join]] = [
    (f"{_HOUSE} ((comma|and|slash|OR)* {_HOUSE})*", _one("HOUSES", lambda run: _only(run, "ROW", "COLUMN", "BOX"))),
    (
        "ONE digit HOUSES|HOUSES comma? ONE digit",
        lambda run: [Token("cell") if t.symbol == "digit" else t for t in run],
    ),
    ("NUMBER (kind|cell)? HOUSES|HOUSES have NUMBER", lambda run: [_SMALL.get(t.text, t) for t in run]),
    ("HOUSES comma? and digit have ONE", lambda run: [run[0], run[-1], _COMMA, Token("each"), *run[-3:]]),
    (
        "(NUMBER? digit (from|BETWEEN|of|in)? the? GROUP?|GROUP of? the? digit? from?) comma? RANGE INCLUDING? comma?",
        _one("DIGIT", lambda run: _only(run, "RANGE")),
    ),
    ("RANGE", _one("DIGIT", tuple)),
    ("(DIFFERENT|ONE)? GROUP of the? DIGIT", lambda run: [run[-1]]),
    ("digit", _one("DIGIT", lambda run: ())),
    ("value", _one("VALUE", lambda run: ())),
]
"""For what is left once the formulas are taken out."""


def with_cells(tokens: list[Token]) -> list[Token]:
    return rewritten(tokens, of_runs(_JOINS))


def with_houses(tokens: list[Token]) -> list[Token]:
    return rewritten(tokens, of_runs(_LATER))
