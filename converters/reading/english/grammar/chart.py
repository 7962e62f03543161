"""Find every parse of some tokens under a grammar.

A grammar gives each `Kind` of phrase its operations, and each operation its patterns. A pattern is a regular
expression, with `( )`, `|`, `?`, `*` and `+`, over:

| Written | Matches |
|---|---|
| `Kind` | A phrase of that kind, which becomes a part of this one |
| `SUM`, `of` | A token with that symbol; if it has a value it becomes a part |
| `$SUM` | The same, and the token itself becomes a part, of the kind `$` |
| `'up_to'`, `'equal-'` | A token with that text, or with an s added; one whose text starts so |
| `<a/an>`, `<!comma>` | Nothing, if one of these was passed over just before the next token; or if none was |
| `!of` | Nothing, if the next token has not that symbol |
| `[name]` | Nothing; it adds a part of that name, as a flag |

The operation `""` makes no node, and hands its parts on; `"Kind.op"` makes a node of another kind. An operation
that is a function gets the values and flags of the parts, and makes a token `FORMULA` of its result, unless that is
`None`. No kind may start with itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from converters.reading.calls.rule import Node, Token

Kinds = Mapping[str, Mapping[str | Callable[..., Any], str | tuple[str, ...]]]
MOST = 400
"""More parses than this for one phrase make a clause too doubtful to read."""
_PIECE = re.compile(r"'[^']*'|<[^>]*>|\[[^\]]*\]|[!$]?\w+|[()|?*+]")


class Word(NamedTuple):
    symbols: tuple[str, ...]
    token: Token
    passed: frozenset[str]
    """The texts and symbols of the tokens before it that patterns pass over."""
    idle: bool = False
    """Whether a pattern that does not ask for it may skip it."""


class TooManyParses(Exception):
    pass


Parses = set[tuple[int, tuple[Node, ...]]]
"""Where each parse ends, and its parts."""


@cache
def compiled(pattern: str) -> Any:
    """Nested pairs of an operator and what it applies to."""
    pieces = _PIECE.findall(pattern)[::-1]

    def options() -> Any:
        found: list[list[Any]] = [[]]
        while pieces and (piece := pieces.pop()) != ")":
            if piece == "|":
                found.append([])
            elif piece in "?*+":
                found[-1][-1] = (piece, found[-1][-1])
            else:
                found[-1].append(options() if piece == "(" else ("piece", piece))
        rows = [row[0] if len(row) == 1 else (" ", row) for row in found]
        return rows[0] if len(rows) == 1 else ("|", rows)

    return options()


def has_text(piece: str, text: str) -> bool:
    """Whether a piece in quotes matches a token's text."""
    wanted = piece[1:-1].replace("_", " ")
    return text.startswith(wanted[:-1]) if wanted.endswith("-") else text in (wanted, f"{wanted}s")


class Grammar:
    """The patterns of each kind of phrase, and what each pattern can start with."""

    def __init__(self, kinds: Kinds) -> None:
        self.kinds = {
            kind: [(op, compiled(text)) for op, texts in ops.items() for text in _listed(texts)]
            for kind, ops in kinds.items()
        }
        written = " ".join(text for ops in kinds.values() for texts in ops.values() for text in _listed(texts))
        self.pieces = frozenset(_PIECE.findall(written))
        self._starts: dict[int, frozenset[str]] = {}

    def starts(self, pattern: Any) -> frozenset[str]:
        """The symbols and texts that a match can start with, and `""` if it can be empty."""
        if id(pattern) not in self._starts:
            self._starts[id(pattern)] = frozenset(self._first(*pattern))
        return self._starts[id(pattern)]

    def _first(self, operator: str, inner: Any) -> set[str]:
        if operator == "piece" and inner not in self.kinds:
            return {"" if inner[0] in "<[!" else inner[:-1][:3] if inner[0] == "'" else inner.lstrip("$")}
        if operator in ("piece", "|"):
            options = inner if operator == "|" else [pattern for _, pattern in self.kinds[inner]]
            return set().union(*map(self.starts, options))
        if operator != " ":
            return set(self.starts(inner)) | ({""} if operator != "+" else set())
        found = {""}
        for item in inner:
            if "" in found:
                found = found - {""} | self.starts(item)
        return found


def _listed(texts: str | tuple[str, ...]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else texts


class Chart:
    def __init__(self, grammar: Grammar, words: Sequence[Word]) -> None:
        self.grammar, self.words = grammar, [*words, Word((), Token(""), frozenset())]
        self._keys = [{"", *word.symbols, f"'{word.token.text[:2]}"} for word in self.words]
        for at in reversed([at for at, word in enumerate(words) if word.idle]):
            self._keys[at] |= self._keys[at + 1]
        self._known: dict[tuple[str, int], Parses] = {}

    def whole(self, kind: str) -> list[Node]:
        """The parses that account for every word."""
        return sorted((parts[0] for end, parts in self.phrases(kind, 0) if end == len(self.words) - 1), key=repr)

    def phrases(self, kind: str, at: int) -> Parses:
        if (kind, at) not in self._known:
            found: Parses = set()
            for op, pattern in self.grammar.kinds[kind]:
                matches = self._after(pattern, {(at, ())})
                if callable(op):
                    found |= self._worked_out(op, at, matches)
                    continue
                made, _, op = op.rpartition(".")
                found |= {(end, (Node(made or kind, op, parts),)) for end, parts in matches} if op else matches
            self._known[kind, at] = found
        return self._known[kind, at]

    def _worked_out(self, function: Callable[..., Any], at: int, matches: Parses) -> Parses:
        found: Parses = set()
        for end, parts in matches:
            values = (p.value.value if p.kind == "$" else p.kind if p.value is None else p.value for p in parts)
            if (result := function(*values)) is not None:
                text = " ".join(word.token.text for word in self.words[at:end])
                found.add((end, (Node("$", value=Token("FORMULA", text, result)),)))
        return found

    def _after(self, pattern: Any, before: Parses) -> Parses:
        (operator, inner), starts = pattern, self.grammar.starts(pattern)
        if not (before := {parse for parse in before if not starts.isdisjoint(self._keys[parse[0]])}):
            return before
        if len(before) > MOST:
            raise TooManyParses
        if operator == "piece":
            return {(end, parts + more) for at, parts in before for end, more in self._piece(inner, at)}
        if operator == " ":
            for item in inner:
                if not (before := self._after(item, before)):
                    break
            return before
        if operator == "|":
            return set().union(*(self._after(option, before) for option in inner))
        found = fresh = self._after(inner, before)
        while fresh and operator != "?":
            fresh = self._after(inner, fresh) - found
            found = found | fresh
        return found if operator == "+" else found | before

    def _piece(self, piece: str, at: int) -> Parses:
        word = self.words[at]
        if piece in self.grammar.kinds:
            return self.phrases(piece, at)
        if piece[0] == "[":
            return {(at, (Node(piece[1:-1]),))}
        if piece[0] == "!":
            return set() if piece[1:] in word.symbols else {(at, ())}
        if piece[0] == "<":
            missing = word.passed.isdisjoint(piece.strip("<!>").replace("_", " ").split("/"))
            return {(at, ())} if missing == (piece[1] == "!") else set()
        found = self._piece(piece, at + 1) if word.idle else set()
        if piece[0] == "'":
            return found | {(at + 1, ())} if has_text(piece, word.token.text) else found
        if piece.lstrip("$") not in word.symbols:
            return found
        if piece[0] == "$":
            return found | {(at + 1, (Node("$", value=word.token),))}
        return found | {(at + 1, () if word.token.value is None else (Node(piece, value=word.token.value),))}
