"""Cut a sentence about special cells into its parts, and keep track of which cells "they" are."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import Clause, Context
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import find, spelled
from converters.reading.english.sentence import read_sentence
from converters.reading.english.text import Sentence
from converters.reading.english.values.facts import read_facts, read_note
from converters.reading.english.values.words import coined, with_names, words_of

_COMMA = Token("comma", ",")
_ABOUT_VALUES = frozenset(["value", "WORTH", "COUNT", "FOLD", "TIMES", "WILD", "MODIFIER", "MODIFYING"])
_LONGEST = 160


def _without_asides(tokens: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    """The sentence with its brackets as commas and without its examples, and what it restates."""
    main: list[Token] = []
    restated: list[Token] = []
    depth, aside, into = 0, 0, main
    for token in tokens:
        if token.symbol in ("EXAMPLE", "THAT_IS") and into is main:
            aside, into = depth, [] if token.symbol == "EXAMPLE" else restated
            continue
        depth += (token.symbol == "OPEN") - (token.symbol == "CLOSE")
        into = main if depth < aside else into
        if token.symbol not in ("OPEN", "CLOSE") or (into and into[-1].symbol != "comma"):
            into.append(_COMMA if token.symbol in ("OPEN", "CLOSE") else token)
    return main, restated


class Reader:
    def __init__(self, text: Sequence[Sentence]) -> None:
        self._words = {sentence.text: words_of(sentence.text)[: _LONGEST + 1] for sentence in text}
        self._names = coined(list(self._words), list(self._words.values()))
        self._headings = {a.text for a, b in pairwise(text) if a.heading and self._has_formula(b.text)}
        self._topic: Token | None = None
        self._met = False
        """Whether a sentence has been about special cells."""
        self._last: list[Rule] = []

    def _has_formula(self, text: str) -> bool:
        found = {token.symbol for token in with_names(self._words[text], self._names)}
        return "MODIFIER" in found and not found.isdisjoint(("value", "WORTH", "COUNT"))

    def read(self, sentence: Sentence, context: Context) -> Clause | None:
        last, self._last = self._last, []
        words = self._words.get(sentence.text) or words_of(sentence.text)
        if not (self._names or self._met or any(token.symbol in _ABOUT_VALUES for token in words)):
            return None
        if len(words) <= _LONGEST and (rules := self._part(words, last, sentence.text in self._headings)) is not None:
            self._last, self._met = rules, True
            return Clause(tuple(rules), ())
        parts = sentence.text.split("; ")
        mine = [self._part(words_of(part), []) for part in parts] if parts[1:] else []
        if not any(mine):
            self._topic = None
            return None
        found: list[Rule] = []
        for part, rules in zip(parts, mine, strict=True):
            clause = Clause(tuple(rules), ()) if rules else read_sentence(chunk(lex(part)), context, ())
            if clause is None:
                return None
            found += clause.rules
        return Clause(tuple(found), ())

    def _part(self, words: list[Token], last: list[Rule], heading: bool = False) -> list[Rule] | None:
        main, restated = _without_asides(with_names(words, self._names))
        loud = [token for token in main if token.symbol.isupper()]
        if any(token.symbol == "UNKNOWN" for token in (*main, *restated)):
            return None
        if not loud and restated:
            main, restated = restated, []
        if [token.symbol for token in loud] in (["MODIFIER"], ["MODIFYING"]) and len(main) < 4:  # A heading.
            self._topic = Token("kind", loud[0].text, (loud[0].value,) if loud[0].value else ())
            return [Rule("about modifiers|worth|modifier cells|secret digit")]
        if (self._names or self._met) and (note := read_note(main)):
            return note
        line = spelled(main)
        unnamed = last and "MODIFIER " not in line and "ROW " in line
        bare = unnamed and (find("^ ONE each (ROW|COLUMN|BOX)", line) or (find("ONE", line) and "digit " not in line))
        said = read_facts([Token("THEY"), _COMMA, *main] if bare else main, self._topic, heading)
        if said and restated:
            again = read_facts(restated, said.topic)
            said = again and again._replace(rules=said.rules + again.rules)
        if said is None:
            return None
        self._topic = said.topic
        return said.rules
