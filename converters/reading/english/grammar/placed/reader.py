"""Read a clause as facts about what is placed, and keep track of what "it" is."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile

from converters.reading.calls.areas import GIVENS, PLACES
from converters.reading.calls.rule import Rule, Subject, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.clauses import arguments, implied_rules, is_of_neighbours, on_the_loop
from converters.reading.english.context import Clause, Context, Focus
from converters.reading.english.cues import heard
from converters.reading.english.grammar.calls import calls_of
from converters.reading.english.grammar.chart import Grammar, Kinds
from converters.reading.english.grammar.placed import areas, counts, lines
from converters.reading.english.grammar.placed.lists import of_a_list
from converters.reading.english.grammar.placed.phrases import PHRASES
from converters.reading.english.grammar.placed.setting import EITHER, REGION, SHADED, setting_of
from converters.reading.english.grammar.placed.terms import terms, words
from converters.reading.english.lexer import lex
from converters.reading.english.logic import pools
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.sentence import read_as_said
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

_FACTS: Kinds = {"Fact": {"-": (*lines.FACTS, *areas.FACTS, *counts.FACTS)}}
GRAMMAR = Grammar({**PHRASES, **lines.LINES, **areas.AREAS, **counts.COUNTS, **_FACTS})
_SUBJECTS = {
    "corners": Subject("CORNER_TEXT"),
    "givens": GIVENS,
    "cells": PLACES,
    "outside": Subject("OUTSIDE"),
    "walker": Subject("PICTURE"),
    **{
        f"{row} {side}": Subject("CORNER", label=f"{row} {side}")
        for row in ("top", "bottom")
        for side in ("left", "right")
    },
}
_DRAWING = ("loop", "snake", "snake ends", "snake start", "snake pairs", "colour marks", "connected sort")
_ALL_IN_ONE = f"^^ all (of? the)? {ANY_NOUN} must? (be|have) (in|of)? the? (OWN|(ONE|SAME) ZONE)"
"""It may be about each mark, or about all of them together."""
_CELLS_OF_MARKS = f"{ANY_NOUN} =cell|cell (=that)? =(with|have|in) ~{ANY_NOUN}"
_LONGEST = 70


class Placed:
    """`nouns` are the marks that unknown words stand for."""

    has_sides = True

    def __init__(self, text: Sequence[Sentence], nouns: Mapping[str, Token]) -> None:
        self._setting = setting = setting_of("\n".join(sentence.text for sentence in text))
        self._nouns, self._drawn = nouns, False
        self._caged: Token | None = None
        """The areas that the text has said are cages."""
        self._terms = lru_cache(maxsize=256)(self._terms_of)
        self._names: dict[str, Sequence[Token]] = {
            f"@{name}": [Token(s.noun, name, s)] for name, s in _SUBJECTS.items()
        }
        self._names |= {"@seen": arguments(setting.seen)} if setting.seen else {}
        self._names |= {} if re.search(r"\byin", setting.text) else {"@no yin-yang": ()}
        kinds = {t.value for said in text for t in self._terms(self.plain(said.text)) if t.symbol == "ZONE"} - {REGION}
        self._names |= (
            {"@zone": arguments(kinds.pop() if len(kinds) == 1 else EITHER)} if kinds or setting.shading else {}
        )

    def _terms_of(self, clause: str) -> list[Token]:
        return terms([self._nouns.get(t.text, t) if t.symbol == "UNKNOWN" else t for t in lex(clause)], self._setting)

    def plain(self, sentence: str) -> str:
        names, walker = self._setting.names, self._setting.walker
        for name in names.keys() - {"island"}:
            sentence = re.sub(
                rf"(?i)\b{name}s?\b(?! (?:dot|line|circle|square|cage|arrow|thermo))", names[name], sentence
            )
        return re.sub(walker, "the traveller", sentence) if walker else sentence

    def is_borne_out(self) -> bool:
        """Where no rule has the solver place anything, "loop" and "region" were about something else."""
        setting = self._setting
        return self._drawn or setting.shading or bool(setting.zones) or "kakuro" in setting.text

    def owns(self, clause: str) -> bool:
        tokens = self._as_meant(clause)
        encloses = any(token.symbol == "ENCLOSE" for token in tokens) and any(t.value == "loop" for t in tokens)
        return encloses or any(token.symbol == "ZONE" and token.value != REGION for token in tokens)

    def _as_meant(self, clause: str) -> list[Token]:
        return [self._caged if self._caged and token.symbol == "CAGE" else token for token in self._terms(clause)]

    def read(self, clause: str, context: Context) -> Clause | None:
        tokens = self._as_meant(clause)
        if len(tokens) > _LONGEST or find(_ALL_IN_ONE, spelled(tokens), tight=True):
            return None
        if "kakuro" in self._setting.text and (common := read_as_said(clause, Context())):
            return common if any(token.value == "loop" for token in tokens) else None  # Its loop goes by S-cells.
        names = [token for token in tokens if token.symbol == "NAME" and not NAMES[token.value].noun]
        marks = [Token(s.noun, f"{s.noun.lower()}s", s) for s in context.subjects]
        tokens = [token for token in tokens if token not in names]
        if context.scoped and marks and not any(token.symbol in NOUNS for token in tokens):
            tokens = [Token("in", "in"), *marks, *dropwhile(lambda token: token.symbol in JOINTS, tokens)]
        for told in _tellings(tokens, context.on(self), marks):
            rules = calls_of(GRAMMAR, words(told), self._names | ({"@last": marks} if marks else {}))
            if rules is not None or (rules := of_a_list(told, self._drawn)):
                counts_all = any("count" in rule.relation.split() for rule in rules) and " together" not in clause
                return None if pools(told) and not counts_all else self._clause(rules, told, names)
        return None

    def _clause(self, rules: Sequence[Rule], tokens: Sequence[Token], names: Sequence[Token]) -> Clause:
        tracks = [token.text for token in tokens if token.value == "loop"]
        more = {"SNAKE" for text in tracks if text.startswith("snake")}
        more |= {"SEVERAL" for text in tracks if text.endswith("s") and not text.endswith("'s")}
        rules = [_by_cell(rule) for rule in rules] if find(_CELLS_OF_MARKS, spelled(tokens)) else rules
        found = [heard(own, tokens, more) for rule in rules for own in on_the_loop(rule)]
        relations = {rule.relation for rule in found}
        if "shading" in relations:
            paints = (f"{name} {side}" for name, side in self._setting.names.items() if lex(name)[0].symbol == "COLOUR")
            found += [Rule("printed shading", None, arguments(paint)) for paint in paints]
        found += [Rule("digits as marks")] * any(rule.subject in (GIVENS, PLACES) for rule in rules)
        if tracks and not self._drawn and relations.isdisjoint(_DRAWING) and relations & {"loop moves", "no touching"}:
            found.append(Rule("loop" if tracks[0].startswith("loop") else "snake"))  # Then it is the solver's line.
        self._drawn |= any(rule.relation in _DRAWING for rule in found)
        if "area killer" in relations:
            self._caged = next(token for token in tokens if token.symbol == "ZONE")
        held = (t.value for rule in rules if rule.relation == "area marks" for t in rule.args if t.symbol in NOUNS)
        subjects = tuple(dict.fromkeys([*(r.subject for r in rules if r.subject and r.relation != "loop as"), *held]))
        placed = [Token("SIDE", SHADED, SHADED) if t.symbol == "SHADE" else t for t in tokens]
        placed = [token for token in placed if token.symbol in ("SIDE", "ZONE", *NOUNS)]
        on = next((token for token in placed if token.symbol not in NOUNS), None)
        focus = on and Focus(self, on, on is placed[0], any(token.symbol == "NOT" for token in tokens))
        return Clause((*found, *implied_rules(names, ())), subjects, focus)


def _by_cell(rule: Rule) -> Rule:
    """To pass through the cells of a mark is to come to them all, which passing through the mark is not."""
    if rule.relation != "loop passes" or rule.values("BULB"):
        return rule
    relation, args = ("loop meets", "0") if rule.values("NOT") else ("loop covers", "")
    return rule._replace(relation=relation, args=arguments(args))


def _tellings(tokens: list[Token], focus: Focus | None, marks: list[Token]) -> Iterator[list[Token]]:
    """The clause as it stands, turned round, and with what was last spoken of for an "it" or a missing subject."""
    yield tokens
    if span := find("^^ be be ... in each", spelled(tokens)):  # "There are two dots in each area."
        yield [*tokens[span.stop - 1 :], Token("have", "has"), *tokens[span.start + 2 : span.stop - 2]]
    if span := find("^^ NOT (of the)? ZONE (be? MAY)?", spelled(tokens), tight=True):  # "No area is a square."
        zone = next(token for token in tokens if token.symbol == "ZONE")
        yield [zone, Token("NOT", "not", True), *tokens[span.stop :]]
    last: list[Token] = [focus.on] if focus and (focus.fresh or not marks) else marks
    if last and (place := next((n for n, token in enumerate(tokens) if token.symbol == "it"), None)) is not None:
        yield [*tokens[:place], *last, *tokens[place + 1 :]]
    if last and tokens and tokens[0].symbol in JOINTS and not (focus and focus.denied and not _is_finite(tokens)):
        yield [*last, *dropwhile(lambda token: token.symbol in (*JOINTS, "that"), tokens)]
    if focus and focus.fresh and is_of_neighbours(tokens):
        yield [Token("in", "in"), Token("the", "the"), focus.on, Token("comma", ","), *tokens]


def _is_finite(tokens: Sequence[Token]) -> bool:
    """Whether a clause that goes on from a denial is out of its reach, since its verb has a "must" or an ending."""
    return tokens[0].symbol in ("but", "semicolon") or all("finite" in word.passed for word in words(tokens)[:1])
