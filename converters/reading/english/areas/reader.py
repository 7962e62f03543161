"""Read a clause as facts about one topic: some marks, an area, or a kind of cell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from converters.reading.calls.areas import COUNTS, GIVENS, PLACES
from converters.reading.calls.rule import ABOUT, Rule, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.areas.about import (
    MARKS,
    TOPICS,
    candidates,
    facts_on,
    mark_of,
    one_zone,
    shaded_by,
    taken_by,
)
from converters.reading.english.areas.as_line import as_line
from converters.reading.english.areas.kinds import DRAWN, EITHER, PARITY, REGION, renamed
from converters.reading.english.areas.setting import setting_of
from converters.reading.english.areas.terms import terms
from converters.reading.english.areas.words import SHADED, UNSHADED, entries
from converters.reading.english.chunks import text_of
from converters.reading.english.clauses import arguments, implied_rules
from converters.reading.english.context import Clause, Context, Focus, joined
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import find, spelled, unbracketed
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.sentence import read_as_said
from converters.reading.english.text import Sentence

_LONGEST = 120
_OWN_TERMS = frozenset(["BLOCKED", "UNBLOCKED", "AS_CAGE", "WALLS"])
_ALL_IN_ONE = "(SIDE|BOTH_SIDES|OWN|it|SHADE) ~(have|be) (=the|=ONE)+ (CONNECTED|UNBROKEN|LARGE)* ~(AREA|REGION|GROUP)"
"""As in "the shaded cells form one region", which is not about each of their areas."""
_IF_MARK_IS = "^ SIDE =(CIRCLE|SQUARE|DIAMOND|ARROW|CELLS)|^ IF (CIRCLE|SQUARE|DIAMOND|ARROW) =cell? =be =SIDE"
_SOME_OF_THEM = (
    "^^ (RECTANGLE|SYMMETRIC|POLYOMINO|NUMBER|TWO|ONE|SOME) =subject (must|be|have|SUM)"
    "|^^ =subject =(with|that|of) ~(NUMBER|ONE|TWO|SOME|BOUND|EXTENT)"
)
"""A clause that starts so is about some of the areas only."""


_TRAILING = "^^ DOT PARTED? CONSECUTIVE digit =(of|with|in) (OTHER_SIDE|OWN|(SAME|DIFFERENT) ZONE) $"
"""A second fact that hangs on the end of one about a dot: "... consecutive digits of different colours"."""


class Areas:
    """`nouns` are the marks that unknown words stand for."""

    def __init__(self, text: Sequence[Sentence], nouns: Mapping[str, Token]) -> None:
        words = [lex(sentence.text, entries)[:_LONGEST] for sentence in text]
        self._setting, self._nouns = setting_of(words), nouns
        self._terms = lru_cache(maxsize=256)(self._terms_of)
        setting, tokens = self._setting, [token for said in words for token in terms(said, self._setting)]
        zones = {token.value for token in tokens if token.symbol == "ZONE"}
        sides = zones & {SHADED, UNSHADED, EITHER, PARITY, "non loop"}
        self._vague = {"AREA", "GROUP", "POLYOMINO"}
        if any(token.symbol == "ZONE" and "region" in token.text for token in tokens) or "BOX" in setting.words:
            self._vague.add("REGION")
        self._zone = (
            DRAWN if setting.pieces else sides.pop() if len(sides) == 1 else EITHER if setting.shading else None
        )
        self._paints: list[Token] = []
        """The colours that the sentence in hand says to shade in. Cells may be printed in them."""
        self.has_sides = setting.shading
        self._seen = next((token.value for token in tokens if token.symbol == "BLOCKED"), None)
        self._stated = {rule for name in setting.words if name in NAMES for _, _, rule, _ in NAMES[name].rules}

    def _terms_of(self, clause: str) -> list[Token]:
        own = (*self._setting.names, *self._setting.pieces)
        words = [
            self._nouns.get(t.text, t) if t.symbol == "UNKNOWN" and t.text.removesuffix("s") not in own else t
            for t in lex(clause, entries)
        ]
        return unbracketed(terms(words, self._setting))

    def plain(self, sentence: str) -> str:
        """With "shaded" and "unshaded" for the setter's own names of the two colours."""
        words = lex(sentence, entries)
        self._paints = [token for token in words if token.symbol == "COLOUR" and token.value in self._setting.names]
        texts = [token.text for token in renamed(words, self._setting)]
        return " ".join(texts) if self._setting.names and texts != [word.text for word in words] else sentence

    def is_borne_out(self) -> bool:
        return True

    def owns(self, clause: str) -> bool:
        return any(t.symbol in _OWN_TERMS or (t.symbol == "ZONE" and t.value != REGION) for t in self._terms(clause))

    def read(self, clause: str, context: Context) -> Clause | None:
        tokens = self._terms(clause)
        if "inside the loop" in clause or any(t.symbol in ("UNKNOWN", "semicolon") for t in tokens[1:]):
            return None
        if span := find(_TRAILING, spelled(tokens)):
            cut = max(n for n in span if tokens[n].symbol in ("of", "with", "in"))
            first = read_as_said(text_of(tokens[:cut]), Context(context.subjects, context.close))
            second = first and self._clause([Token("be"), *tokens[cut:]], context.after(first))
            return first and second and joined(first, second)
        said = self._clause(tokens, context)
        if span := find("LIKEWISE (all|the)* SIDE cell? $", spelled(tokens)):  # "..., and so are the unshaded ones."
            head, other = tokens[: span.start], next(t for t in tokens[span.start :] if t.symbol == "SIDE")
            one, two = (self._clause(t, context) for t in (head, [other if t.symbol == "SIDE" else t for t in head]))
            said = joined(one, two) if one and two and sum(t.symbol == "SIDE" for t in head) == 1 else None
        if said is None or (find("^ =the? =SIDE", spelled(tokens)) and _goes_somewhere(said.rules, tokens)):
            return None
        self._stated |= {rule.relation for rule in said.rules}
        paints = self._paints if any(rule.relation == "shading" for rule in said.rules) else ()
        printed = (Rule("printed shading", None, (t, *arguments(self._setting.names[t.value]))) for t in paints)
        rules = (*said.rules, *printed)
        if any(rule.subject in (GIVENS, PLACES) for rule in rules):
            return said._replace(rules=(*rules, Rule("digits as marks")), subjects=())
        return said._replace(rules=rules)

    def _clause(self, tokens: list[Token], context: Context) -> Clause | None:
        if span := find(_IF_MARK_IS, spelled(tokens)):
            return self._conditional(tokens, span, context)
        names = [token for token in tokens if token.symbol == "NAME" and not NAMES[token.value].noun]
        focus = context.on(self)
        owner = focus.on if focus and (focus.fresh or not context.close) else None
        for told in self._tellings([token for token in tokens if token not in names], owner):
            words = frozenset(token.symbol for token in told)
            for noun, subjects, cells, rest in candidates(told, context, focus.on if focus and focus.fresh else None):
                if context.scoped and not subjects:
                    continue
                about = arguments(cells.value) if cells else ()
                rules = [
                    Rule(relation, subject, (*about, *args), words)
                    for relation, args in self._facts(noun, rest)
                    for subject in subjects or [None]
                ] or as_line(told, context, subjects, cells)
                if rules:
                    last = next((token for token in reversed(told) if token.symbol in TOPICS), cells or shaded_by(told))
                    held = tuple(mark_of(t) for rule in rules if rule.relation == "area marks" for t in rule.args[-1:])
                    after = Focus(self, last, not subjects) if last else None
                    return Clause((*rules, *implied_rules(names, ())), subjects or held, after)
        return None

    def _conditional(self, tokens: list[Token], span: range, context: Context) -> Clause | None:
        """A count that is said of the marks of one colour only."""
        place = next(n for n in span if tokens[n].symbol == "SIDE")
        rest = [token for n, token in enumerate(tokens) if n != place and not (n in span and token.symbol == "IF")]
        said = self._clause(rest, context) if tokens[place].value in (SHADED, UNSHADED) else None
        if not said or not all(rule.relation in COUNTS and rule.subject for rule in said.rules):
            return None
        condition = arguments(f"if {tokens[place].value}")
        return said._replace(rules=tuple(rule._replace(args=(*rule.args, *condition)) for rule in said.rules))

    def _tellings(self, tokens: list[Token], last: Token | None) -> Iterator[list[Token]]:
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
        owner = last if last and last.symbol == "ZONE" and present.isdisjoint(TOPICS) else None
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


def _goes_somewhere(rules: Sequence[Rule], tokens: Sequence[Token]) -> bool:
    """Where a loop goes is for its own facts to say, which tell "visits a circle" from "visits the circles"."""
    first = next(token for token in tokens if token.symbol == "SIDE")
    return first.value == "loop" and any(rule.relation in ("all cells", "sort on side") for rule in rules)
