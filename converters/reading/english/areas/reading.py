"""Read a sentence as clauses, and a clause as facts about one topic: some marks, an area, or a kind of cell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from converters.reading.calls.areas import COUNTS, GIVENS, PLACES
from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.areas.as_line import as_line, read_plainly
from converters.reading.english.areas.asides import arrangements
from converters.reading.english.areas.kinds import DRAWN, EITHER, PARITY, REGION, renamed
from converters.reading.english.areas.setting import setting_of
from converters.reading.english.areas.terms import terms
from converters.reading.english.areas.topics import (
    MARKS,
    TOPICS,
    Topic,
    candidates,
    facts_on,
    mark_of,
    one_zone,
    shaded_by,
    taken_by,
)
from converters.reading.english.areas.words import SHADED, UNSHADED, entries
from converters.reading.english.clauses import Clause, Context, arguments, implied_rules
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.sentence import BASICS
from converters.reading.english.text import Sentence

_LONGEST, _MOST_TRIES = 120, 400
"""The most words of a sentence that is read, and the most clauses that are tried for it."""
_OWN_TERMS = frozenset(["CORNER_TEXT", "BLOCKED", "UNBLOCKED", "AS_CAGE", "WALLS"])
_ALL_IN_ONE = "(SIDE|BOTH_SIDES|OWN|it|SHADE) ~(have|be) (=the|=ONE)+ (CONNECTED|UNBROKEN|LARGE)* ~(AREA|REGION|GROUP)"
"""As in "the shaded cells form one region", which is not about each of their areas."""
_IF_MARK_IS = "^ SIDE =(CIRCLE|SQUARE|DIAMOND|ARROW|CELLS)|^ IF (CIRCLE|SQUARE|DIAMOND|ARROW) =cell? =be =SIDE"
_SOME_OF_THEM = (
    "^^ (RECTANGLE|SYMMETRIC|POLYOMINO|NUMBER|TWO|ONE|SOME) =subject (must|be|have|SUM)"
    "|^^ =subject =(with|that|of) ~(NUMBER|ONE|TWO|SOME|BOUND|EXTENT)"
)
"""A clause that starts so is about some of the areas only."""


class Said(NamedTuple):
    rules: tuple[Rule, ...]
    topic: Topic
    own: bool = True
    """Some of it is in this grammar's words."""


class Reader:
    def __init__(self, text: Sequence[Sentence], nouns: Mapping[str, Token]) -> None:
        self._words = {sentence: lex(sentence.text, entries)[: _LONGEST + 1] for sentence in text}
        self._setting = setting = setting_of(list(self._words.values()))
        self._terms = {
            sentence: terms([self._pictured(token, nouns) for token in words], setting)
            for sentence, words in self._words.items()
        }
        tokens = [token for sentence in self._terms.values() for token in sentence]
        sides = {token.value for token in tokens if token.symbol == "ZONE"} & {
            SHADED,
            UNSHADED,
            EITHER,
            PARITY,
            "non loop",
        }
        self._vague = {"AREA", "GROUP", "POLYOMINO"}
        if any(token.symbol == "ZONE" and "region" in token.text for token in tokens) or "BOX" in setting.words:
            self._vague.add("REGION")
        self._zone = (
            DRAWN if setting.pieces else sides.pop() if len(sides) == 1 else EITHER if setting.shading else None
        )
        self._seen = next((token.value for token in tokens if token.symbol == "BLOCKED"), None)
        self._stated = {rule for name in setting.words if name in NAMES for _, _, rule, _ in NAMES[name].rules}
        self._tried: dict[object, Said | None] = {}
        self._last: tuple[Sentence, Topic] | None = None

    def _pictured(self, token: Token, nouns: Mapping[str, Token]) -> Token:
        own = token.text.removesuffix("s") in (*self._setting.names, *self._setting.pieces)
        return nouns.get(token.text, token) if token.symbol in ("UNKNOWN", "NICKNAME") and not own else token

    def plain(self, sentence: Sentence) -> Sentence:
        words = self._words[sentence]
        texts = [token.text for token in renamed(words, self._setting)]
        same = not self._setting.names or texts == [token.text for token in words] or len(words) > _LONGEST
        return sentence if same else sentence._replace(text=" ".join(texts))

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        tokens, topic = self._terms[sentence], Topic(context)
        last, self._last, self._tried = self._last, None, {}
        if last and (last[0].paragraph == sentence.paragraph or last[0].heading or last[0].text.endswith(":")):
            carried = last[0].heading or find("^ it|NOT REPEAT|NO_REPEATS", spelled(tokens))
            topic = topic._replace(cells=last[1].cells, fresh=last[1].fresh and bool(carried))
        enclosed = re.search(r"\binside (?:of )?the loop", sentence.text, re.I)  # These are not the loop's own cells.
        if enclosed or len(self._words[sentence]) > _LONGEST:
            return None
        for arranged in arrangements(tokens):
            said = self._clauses(arranged, topic)
            if said and (said.own or self.plain(sentence) != sentence):
                self._stated |= {rule.relation for rule in said.rules}
                self._last = (sentence, said.topic)
                named = any(rule.subject for rule in said.rules)
                said = said._replace(rules=(*said.rules, *self._printed(sentence, said.rules)))
                if any(rule.subject in (GIVENS, PLACES) for rule in said.rules):
                    return Clause((*said.rules, Rule("digits as marks")), ())
                return Clause(said.rules, said.topic.context.subjects if named else ())
        return None

    def _printed(self, sentence: Sentence, rules: Sequence[Rule]) -> Iterator[Rule]:
        """Where the text says in which colour to shade, cells may be printed in it."""
        for token in self._words[sentence] if any(rule.relation == "shading" for rule in rules) else ():
            if token.symbol == "COLOUR" and (side := self._setting.names.get(token.value)):
                yield Rule("printed shading", None, (token, *arguments(side)))

    def _clauses(self, tokens: list[Token], topic: Topic) -> Said | None:
        """The tokens as few clauses as possible. Those that are about other things go to the common grammar."""
        if any(token.symbol == "UNKNOWN" for token in tokens):
            return None
        ends = [len(tokens), *(n for n in range(len(tokens) - 1, 0, -1) if tokens[n].symbol in JOINTS)]

        @cache
        def rest(start: int, topic: Topic, after_common: bool) -> Said | None:
            if all(token.symbol.islower() for token in tokens[start:]):
                return Said((), topic, own=False)
            for read in (self._clause,) if after_common else (self._clause, self._common):
                for end in (end for end in ends if end > start):
                    if (key := (read, tuple(tokens[start:end]), topic)) not in self._tried:
                        self._tried[key] = read(tokens[start:end], topic) if len(self._tried) < _MOST_TRIES else None
                    first = self._tried[key]
                    if first and (others := rest(end, first.topic, not first.own)):
                        return Said(first.rules + others.rules, others.topic, first.own or others.own)
            return None

        return rest(0, topic, False)

    def _common(self, tokens: list[Token], topic: Topic) -> Said | None:
        """After a clause about an area, one that names no marks would be about that area too."""
        if any(t.symbol in _OWN_TERMS or (t.symbol == "ZONE" and t.value != REGION) for t in tokens):
            return None
        clause = read_plainly(tokens, topic.context)
        if clause is None:
            return None
        named = not MARKS.isdisjoint(token.symbol for token in tokens)
        own = next((token for token in reversed(tokens) if token.symbol in TOPICS), None)
        if (
            not named
            and (own if topic.scoped else topic.fresh and not own)
            and any(r.relation not in (*BASICS, HARMLESS) for r in clause.rules)
        ):
            return None
        context = Context(clause.subjects, close=True) if clause.subjects else topic.context
        return Said(clause.rules, Topic(context, own or topic.cells, bool(own) and not named), own=False)

    def _clause(self, tokens: list[Token], topic: Topic) -> Said | None:
        if any(token.symbol == "semicolon" for token in tokens[1:]):
            return None
        if span := find(_IF_MARK_IS, spelled(tokens)):
            return self._conditional(tokens, span, topic)
        names = [token for token in tokens if token.symbol == "NAME" and not NAMES[token.value].noun]
        implied = tuple(implied_rules(names, ()))
        for told in self._tellings([token for token in tokens if token not in names], topic):
            words = frozenset(token.symbol for token in told)
            for noun, subjects, cells, rest in candidates(told, topic):
                if topic.scoped and not subjects:
                    continue
                found = self._facts(noun, rest)
                about = arguments(cells.value) if cells else ()
                rules = [
                    Rule(relation, subject, (*about, *args), words)
                    for relation, args in found
                    for subject in subjects or [None]
                ] or as_line(told, topic, subjects, cells)
                if rules:
                    last = next((token for token in reversed(told) if token.symbol in TOPICS), cells or shaded_by(told))
                    held = tuple(
                        mark_of(token) for rule in rules if rule.relation == "area marks" for token in rule.args[-1:]
                    )
                    context = Context(subjects or held, close=True) if subjects or held else topic.context
                    context = context if subjects or held else context._replace(close=False)
                    scoped = bool(subjects) and (
                        topic.scoped or bool(find("^^ =in (=the|=each|=all)* =subject", spelled(rest)))
                    )
                    after = Topic(context, last or topic.cells, bool(last) and not subjects, scoped)
                    return Said((*rules, *implied), after)
        return None

    def _conditional(self, tokens: list[Token], span: range, topic: Topic) -> Said | None:
        """A count that is said of the marks of one colour only."""
        place = next(n for n in span if tokens[n].symbol == "SIDE")
        rest = [token for n, token in enumerate(tokens) if n != place and not (n in span and token.symbol == "IF")]
        said = self._clause(rest, topic) if tokens[place].value in (SHADED, UNSHADED) else None
        if not said or not all(rule.relation in COUNTS and rule.subject for rule in said.rules):
            return None
        condition = arguments(f"if {tokens[place].value}")
        return said._replace(rules=tuple(rule._replace(args=(*rule.args, *condition)) for rule in said.rules))

    def _tellings(self, tokens: list[Token], topic: Topic) -> Iterator[list[Token]]:
        """The clause as it stands, then with what it leaves unsaid: which areas, or which cells are seen."""
        tokens = [t._replace(value=self._zone) if t.symbol == "ZONE" and t.value is None else t for t in tokens]
        present = {token.symbol for token in tokens}
        yield one_zone(tokens)
        vague = self._vague | ({"CAGE"} if "area killer" in self._stated else set())
        if "LINE" in present and present.isdisjoint((*TOPICS, "OWN")) and "cut by shading" not in self._stated:
            vague = vague - {"GROUP"}  # "A set of consecutive digits" on a line is no area.
        whole = self._zone != DRAWN and find(_ALL_IN_ONE, spelled(tokens))
        if self._zone is not None and present & vague and "ZONE" not in present and not whole:
            tokens = [
                t
                for t, after in zip(tokens, [*tokens[1:], Token("")], strict=True)
                if t.symbol != "CONNECTED" or after.symbol not in vague
            ]
            side = next(
                (t.value for t in tokens if t.symbol == "SIDE" and t.value != "loop" and self._zone), self._zone
            )
            side = EITHER if "OWN" in present else side
            yield one_zone([Token("ZONE", t.text, side) if t.symbol in vague else t for t in tokens])
        owner = topic.cells if topic.cells and topic.cells.symbol == "ZONE" and present.isdisjoint(TOPICS) else None
        if owner and any(token.text in ("its", "their") for token in tokens):
            yield [*tokens, Token("in"), owner]
        if self._seen and present & {"SEE", "DIRECTION"} and present.isdisjoint((*TOPICS, "OTHER_SIDE")):
            yield [*tokens, Token("in"), self._seen]

    def _facts(self, noun: str, tokens: list[Token]) -> list[tuple[str, tuple[Token, ...]]]:
        """One fact that accounts for every word, or else, about an area or a kind of cell, several that do."""
        facts = [fact for fact in facts_on(noun) if self._may_be_said(fact)]
        for fact in facts:
            if found := taken_by([fact], tokens):
                return found
        if noun in (*MARKS, GRID) or (noun != "REGION" and find(_SOME_OF_THEM, spelled(tokens))):
            return []
        return taken_by([fact for fact in facts if not fact.alone], tokens)

    def _may_be_said(self, fact: Phrasing) -> bool:
        """A gloss needs its rule to have been stated or named, unless it is the name."""
        glossed = fact.relation.removeprefix(ABOUT).split("|")
        early = fact.needs[0] in ("MINESWEEPER", "GENRE") or "RULES APPLY" in fact.needs[0]
        return early or not fact.relation.startswith(ABOUT) or not self._stated.isdisjoint(glossed)
