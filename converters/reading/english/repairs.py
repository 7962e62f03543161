"""A second look at a sentence that could not be read as it stands."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.chatter import is_chatter
from converters.reading.english.choices import read_denial, read_either
from converters.reading.english.context import Clause, Context
from converters.reading.english.nicknames import Nicknames
from converters.reading.english.pattern import find, spelled
from converters.reading.english.qualifiers import qualified
from converters.reading.english.sentence import read_sentence
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

_LIKEWISE = f"^ (SAME RULES? (APPLY|CORRECT|have)|RULES? APPLY) (~{ANY_NOUN})+ $|^ {ANY_NOUN}+ ~LIKEWISE $"


def _likewise(tokens: Sequence[Token], before: Sequence[Rule]) -> Clause | None:
    """ "The same holds for red lines": the rules of the sentence before, on other marks."""
    subjects = tuple(token.value for token in tokens if token.symbol in NOUNS)
    earlier = {rule.subject for rule in before}
    refers = any(token.symbol in ("SAME", "LIKEWISE") or token.text == "this" for token in tokens[:3])
    if len(earlier) != 1 or None in earlier or not refers or not find(_LIKEWISE, spelled(tokens)):
        return None
    if any(own and own.noun == s.noun and s.colour in ("", own.colour) for own in earlier for s in subjects):
        return None  # It is about the same marks, and so says something else.
    return Clause(tuple(rule._replace(subject=s, implied=False) for rule in before for s in subjects), subjects)


def _renamed(tokens: list[Token]) -> list[Token] | None:
    """The marks of "all cages are Wobbly cages", where the name has become a part of the second noun."""
    marks = [token for token in tokens if token.symbol in NOUNS]
    same = len(marks) == 2 and marks[0].symbol == marks[1].symbol and " " in marks[1].text
    return marks[:1] if same and find(f"^^ ={ANY_NOUN} =be (=the)? ={ANY_NOUN} $", spelled(tokens)) else None


class Repairs:
    """Reads such sentences of one text, in order."""

    def __init__(self, text: str) -> None:
        self._nicknames = Nicknames(text)

    def read(
        self, sentence: Sentence, tokens: list[Token], context: Context, earlier: Sequence[Sequence[Rule]]
    ) -> Clause | None:
        """`earlier` has the rules of each sentence so far."""
        if sentence.heading:
            self._nicknames.heading(tokens)
            return Clause((), ()) if is_chatter(sentence.text, any(earlier)) else None
        before = earlier[-1] if earlier else ()
        named = self._nicknames.naming(tokens) or _renamed(tokens)
        if named and len(named) == 1:
            return Clause((Rule("named", named[0].value),), (named[0].value,))
        plain = self._nicknames.plain(named or tokens)
        clause = read_either(sentence, context) or read_denial(sentence, context)
        clause = clause or read_sentence(plain, context, before)
        if clause is None and is_chatter(sentence.text, any(earlier)):
            return Clause((), ())
        loose = context._replace(statements=True)
        return (
            clause
            or _likewise(plain, before)
            or read_sentence(plain, loose, before)
            or (read_sentence(picked, loose, before) if (picked := qualified(plain)) != plain else None)
        )
