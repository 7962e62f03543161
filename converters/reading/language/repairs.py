"""A second look at a sentence that could not be read as it stands."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.language.chatter import is_chatter, is_story
from converters.reading.language.clauses import Clause, Context, Leeway, implied_rules
from converters.reading.language.examples import announced
from converters.reading.language.nicknames import Nicknames
from converters.reading.language.pattern import find, spelled
from converters.reading.language.phrasing import AS_DRAWN
from converters.reading.language.sentence import BASICS, read_sentence
from converters.reading.language.text import Sentence
from converters.reading.language.vocabulary import ANY_NOUN, NOUNS
from converters.reading.rule import Rule, Token

_LIKEWISE = f"^ (SAME RULES? (APPLY|CORRECT|have)|RULES? APPLY) (~{ANY_NOUN})+ $"


def _likewise(tokens: Sequence[Token], before: Sequence[Rule]) -> Clause | None:
    """ "The same holds for red lines": the rules of the sentence before, on other marks."""
    subjects = tuple(token.value for token in tokens if token.symbol in NOUNS)
    earlier = {rule.subject for rule in before}
    refers = any(token.symbol == "SAME" or token.text == "this" for token in tokens[:3])
    if len(earlier) != 1 or None in earlier or not refers or not find(_LIKEWISE, spelled(tokens)):
        return None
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
        latest = next((rules for rules in reversed(earlier[-3:]) if rules), ())
        plain = announced(self._nicknames.plain(named or tokens), any(rule.relation not in BASICS for rule in latest))
        clause = read_sentence(plain, context, before) if plain != tokens else None
        if clause is None and is_chatter(sentence.text, any(earlier)):
            return Clause((), ())
        return clause or _likewise(plain, before) or read_sentence(plain, context._replace(leeway=Leeway()), before)

    def gist(
        self, sentence: Sentence, tokens: list[Token], context: Context, topic: Sequence[Rule], statements: bool
    ) -> Clause | None:
        """The last try. `topic` has the rules that the sentence follows on."""
        from converters.reading.language.gist.permissions import read_permission
        from converters.reading.language.qualifiers import qualified, unconceded

        plain = self._nicknames.plain(self._nicknames.pictured(tokens))
        plain = announced(plain, any(rule.relation not in BASICS for rule in topic))
        plain = unconceded(qualified(plain))
        named = implied_rules(plain, [token.value for token in plain if token.symbol in NOUNS])
        context = context._replace(leeway=Leeway(statements, True, (*named, *topic)))
        if any(token.symbol == "UNKNOWN" for token in plain) and (clause := read_permission(plain, context)):
            return clause
        if clause := read_sentence(plain, context, topic):
            return clause
        return Clause((Rule(AS_DRAWN),), ()) if is_story(sentence.text) else None
