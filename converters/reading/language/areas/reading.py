"""Read a sentence as clauses, and a clause as facts about one topic: some marks, an area, or a kind of cell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from converters.reading.language.areas.facts import FACTS
from converters.reading.language.areas.relations import NEIGHBOUR_RULES, RUN_RULES
from converters.reading.language.areas.setting import setting_of
from converters.reading.language.areas.terms import DRAWN, EITHER, KINDS, REGION, renamed, terms
from converters.reading.language.areas.words import SHADED, UNSHADED, entries
from converters.reading.language.chunks import chunk
from converters.reading.language.clauses import Clause, Context, arguments, implied_rules, merged_subjects
from converters.reading.language.lexer import lex
from converters.reading.language.pattern import JOINTS, find, spelled
from converters.reading.language.phrasing import ABOUT, GRID, HARMLESS, Phrasing
from converters.reading.language.sentence import BASICS, read_sentence
from converters.reading.language.text import Sentence
from converters.reading.language.vocabulary import NAMES, NOUNS
from converters.reading.rule import Rule, Subject, Token

_LONGEST, _MOST_ASIDES = 120, 3
_MARKS = frozenset([*NOUNS, "CORNER_TEXT"])
_TOPICS = ("ZONE", *KINDS)
_SPELLED = {"WITH_OWN": "including", "WITHOUT_OWN": "excluding", "QUAD": "2x2", "REGION": "box"}
_OWN_TERMS = frozenset(["CORNER_TEXT", "BLOCKED", "UNBLOCKED", "AS_CAGE"])
_SUBJECT, _COMMA = Token("subject"), Token("comma", ",")


class Topic(NamedTuple):
    """What was last spoken of: some marks, and an area or a kind of cell. The latter is `fresh` if it came last."""

    context: Context
    cells: Token | None = None
    fresh: bool = False
    scoped: bool = False
    """The sentence began "In cages, ...", so the rest of it is about those marks."""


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
        sides = {token.value for token in tokens if token.symbol == "ZONE"} & {SHADED, UNSHADED, EITHER, "non loop"}
        self._vague = {"AREA", "GROUP", "POLYOMINO"}
        if any(token.symbol == "ZONE" and "region" in token.text for token in tokens) or "BOX" in setting.words:
            self._vague.add("REGION")
        self._zone = (
            DRAWN if setting.pieces else sides.pop() if len(sides) == 1 else EITHER if setting.shading else None
        )
        self._seen = next((token.value for token in tokens if token.symbol == "BLOCKED"), None)
        self._stated = {rule for name in setting.words if name in NAMES for _, _, rule, _ in NAMES[name].rules}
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
        last, self._last = self._last, None
        if last and (last[0].paragraph == sentence.paragraph or last[0].heading or last[0].text.endswith(":")):
            carried = last[0].heading or find("^ it|NOT REPEAT|NO_REPEATS", spelled(tokens))
            topic = topic._replace(cells=last[1].cells, fresh=last[1].fresh and bool(carried))
        if len(self._words[sentence]) > _LONGEST:
            return None
        for arranged in (*_arrangements(tokens), *_arrangements(_unrestated(tokens))):
            said = self._clauses(arranged, topic)
            if said and (said.own or self.plain(sentence) != sentence):
                self._stated |= {rule.relation for rule in said.rules}
                self._last = (sentence, said.topic)
                named = any(rule.subject for rule in said.rules)
                return Clause(said.rules, said.topic.context.subjects if named else ())
        return None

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
                    first = read(tokens[start:end], topic)
                    if first and (others := rest(end, first.topic, not first.own)):
                        return Said(first.rules + others.rules, others.topic, first.own or others.own)
            return None

        return rest(0, topic, False)

    def _common(self, tokens: list[Token], topic: Topic) -> Said | None:
        """After a clause about an area, one that names no marks would be about that area too."""
        if any(t.symbol in _OWN_TERMS or (t.symbol == "ZONE" and t.value != REGION) for t in tokens):
            return None
        clause = _read_plainly(tokens, topic.context)
        if clause is None:
            return None
        named = not _MARKS.isdisjoint(token.symbol for token in tokens)
        own = next((token for token in reversed(tokens) if token.symbol in _TOPICS), None)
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
        names = [token for token in tokens if token.symbol == "NAME" and not NAMES[token.value].noun]
        implied = tuple(implied_rules(names, ()))
        for told in self._tellings([token for token in tokens if token not in names]):
            words = frozenset(token.symbol for token in told)
            for noun, subjects, cells, rest in _candidates(told, topic):
                if topic.scoped and not subjects:
                    continue
                found = self._facts(noun, rest)
                about = arguments(cells.value) if cells else ()
                rules = [
                    Rule(relation, subject, (*about, *args), words)
                    for relation, args in found
                    for subject in subjects or [None]
                ] or _as_line(told, topic, subjects, cells)
                if rules:
                    last = next((token for token in reversed(told) if token.symbol in _TOPICS), cells)
                    context = Context(subjects, close=True) if subjects else topic.context
                    scoped = bool(subjects) and (
                        topic.scoped or bool(find("^^ =in (=the|=each|=all)* =subject", spelled(rest)))
                    )
                    after = Topic(context, last or topic.cells, bool(last) and not subjects, scoped)
                    return Said((*rules, *implied), after)
        return None

    def _tellings(self, tokens: list[Token]) -> Iterator[list[Token]]:
        """The clause as it stands, then with what it leaves unsaid: which areas, or which cells are seen."""
        tokens = [t._replace(value=self._zone) if t.symbol == "ZONE" and t.value is None else t for t in tokens]
        present = {token.symbol for token in tokens}
        yield _one_zone(tokens)
        vague = self._vague | ({"CAGE"} if "area killer" in self._stated else set())
        if self._zone is not None and present & vague and "ZONE" not in present:
            tokens = [
                t
                for t, after in zip(tokens, [*tokens[1:], _COMMA], strict=True)
                if t.symbol != "CONNECTED" or after.symbol not in vague
            ]
            side = next(
                (t.value for t in tokens if t.symbol == "SIDE" and t.value != "loop" and self._zone), self._zone
            )
            side = EITHER if "OWN" in present else side
            yield _one_zone([Token("ZONE", t.text, side) if t.symbol in vague else t for t in tokens])
        if self._seen and present & {"SEE", "DIRECTION"} and present.isdisjoint((*_TOPICS, "OTHER_SIDE")):
            yield [*tokens, Token("in"), self._seen]

    def _facts(self, noun: str, tokens: list[Token]) -> list[tuple[str, tuple[Token, ...]]]:
        """One fact that accounts for every word, or else, about an area or a kind of cell, several that do."""
        facts = [fact for fact in _facts_on(noun) if self._may_be_said(fact)]
        for fact in facts:
            if found := _taken([fact], tokens):
                return found
        return _taken([fact for fact in facts if not fact.alone], tokens) if noun not in (*_MARKS, GRID) else []

    def _may_be_said(self, fact: Phrasing) -> bool:
        """A gloss needs its rule to have been stated or named."""
        glossed = fact.relation.removeprefix(ABOUT).split("|")
        early = "MINESWEEPER" in fact.needs
        return early or not fact.relation.startswith(ABOUT) or not self._stated.isdisjoint(glossed)


@cache
def _facts_on(noun: str) -> tuple[Phrasing, ...]:
    return tuple(fact for fact in FACTS if noun in fact.on)


def _taken(facts: Sequence[Phrasing], tokens: list[Token]) -> list[tuple[str, tuple[Token, ...]]]:
    found, allowed = [], {"_"}
    present = frozenset(token.symbol for token in tokens)
    for fact in facts:
        if taken := fact.take(tokens, present):
            tokens = taken[0]
            allowed |= fact.may
            found.append((fact.relation, (*(a for token in taken[1] for a in _spelled(token)), *arguments(fact.args))))
    return found if all(token.symbol.islower() or token.symbol in allowed for token in tokens) else []


def _spelled(token: Token) -> tuple[Token, ...]:
    """The token as a rule's arguments, in the common vocabulary."""
    if token.symbol in ("BLOCKED", "UNBLOCKED"):
        denial = arguments("not") if token.symbol == "UNBLOCKED" else ()
        return (*denial, *arguments("hidden"), *_spelled(token.value), *arguments("seen"))
    if token.symbol == "ZONE":
        return (*arguments("area"), *arguments(token.value))
    if token.symbol == "ZONE_BORDER":
        return arguments(f"border {token.value}")
    if token.symbol in (*_TOPICS, "OTHER_SIDE"):
        return arguments(token.value)
    return arguments(_SPELLED[token.symbol]) if token.symbol in _SPELLED else (token,)


def _one_zone(tokens: list[Token]) -> list[Token]:
    """Beside an area, a word for its own kind of cell adds nothing."""
    zones = {token.value for token in tokens if token.symbol == "ZONE"}
    same = zones | ({"own colour"} if EITHER in zones else set())
    return [Token("cell", t.text) if t.symbol in KINDS and t.value in same else t for t in tokens]


def _candidates(
    tokens: list[Token], topic: Topic
) -> Iterator[tuple[str, tuple[Subject, ...], Token | None, list[Token]]]:
    """Each way of taking the clause's topic, likeliest first: its noun, its marks or cells, and the other tokens."""
    present = {token.symbol for token in tokens}
    for noun in dict.fromkeys(token.symbol for token in tokens if token.symbol in _MARKS):
        earlier = topic.context.subjects
        described = merged_subjects([token.value for token in tokens if token.symbol == noun], topic.context, False)
        if noun == "CORNER_TEXT" and earlier and earlier[0].noun == "CAGE" and topic.context.close:
            noun, described = "CAGE", earlier
        yield (
            noun,
            described,
            None,
            [_SUBJECT if t.symbol in (noun, described[0].noun, "CORNER_TEXT") else t for t in tokens],
        )
    own = [token for token in tokens if token.symbol == "ZONE"] or [t for t in tokens if t.symbol in KINDS]
    if own and len({token.value for token in own}) == 1:
        yield _noun(own[0]), (), own[0], [_SUBJECT if t.symbol in _TOPICS and t in own else t for t in tokens]
    yield GRID, (), None, tokens
    cells = Token("SIDE", "", SHADED) if "SHADE" in present else topic.cells if topic.fresh else None
    if cells and not own:
        yield _noun(cells), (), cells, [_SUBJECT, *tokens]
    if present.isdisjoint(_MARKS):
        if len({subject.noun for subject in topic.context.subjects}) == 1 and not topic.fresh:
            yield topic.context.subjects[0].noun, topic.context.subjects, None, [_SUBJECT, *tokens]
        if "CLUE" in present:
            yield (
                "CORNER_TEXT",
                (Subject("CORNER_TEXT"),),
                None,
                [_SUBJECT if t.symbol == "CLUE" else t for t in tokens],
            )


def _noun(cells: Token) -> str:
    if cells.symbol == "ZONE":
        return {DRAWN: "PIECE", REGION: "REGION"}.get(cells.value, "ISLAND")
    return "SIDES" if cells.symbol != "SIDE" else "LOOP" if "loop" in cells.value else "SIDE"


def _read_plainly(tokens: Sequence[Token], context: Context) -> Clause | None:
    return _read_text(" ".join(token.text for token in tokens), context)


@cache
def _read_text(text: str, context: Context) -> Clause | None:
    return read_sentence(chunk(lex(text)), context, ())


def _as_line(tokens: list[Token], topic: Topic, subjects: tuple[Subject, ...], cells: Token | None) -> list[Rule]:
    """A rule that is said of neighbours in an area, or of a line's runs of one colour, as it would be of a line."""
    kinds = [token for token in tokens if token.symbol in _TOPICS]
    on_line = bool(subjects) and subjects[0].noun == "LINE" and len({token.value for token in kinds}) == 1
    if (on_line and find("^ (SIDE|ZONE) ~be ~LINE", spelled(tokens))) or (not on_line and (not cells or subjects)):
        return []
    about = kinds[0] if on_line else cells
    assert about
    if "loop" in about.value or (about.symbol == "ANY_SIDE" and not on_line):
        return []
    line = [] if on_line else [Token("LINE", "on a line")]
    told = [t for token in tokens for t in (line if token in kinds else [token])] if kinds else [*line, *tokens]
    dropped = ("RUN", "IF", "AREA") if on_line else ("ORTHOGONAL", "IF")
    told = [token for token in told if token.text not in ("both", "then")]
    told = [
        Token("", "adjacent") if t.symbol in ("CONNECTED", "SHARE_EDGE") else t for t in told if t.symbol not in dropped
    ]
    clause = _read_plainly(told, topic.context if on_line else Context())
    rules = [rule for rule in clause.rules if rule.relation != HARMLESS] if clause else []
    prefix, known = ("each run", RUN_RULES) if on_line else ("neighbours", NEIGHBOUR_RULES)
    if not all(rule.relation in known and rule.subject and rule.subject.noun == "LINE" for rule in rules):
        return []
    if not on_line and any(rule.subject and rule.subject.colour for rule in rules):
        return []
    return [
        rule._replace(
            relation=f"{prefix} {rule.relation}",
            subject=rule.subject._replace(name="") if on_line and rule.subject else None,
            args=(*arguments(about.value), *rule.args),
        )
        for rule in rules
    ]


def _unrestated(tokens: list[Token]) -> list[Token]:
    """The sentence without a closing "i.e." that says it again in mostly the same words; or nothing."""
    cut = next((n for n, token in enumerate(tokens) if token.symbol == "THAT_IS"), 0)
    head, tail = ({t.symbol for t in part if t.symbol.isupper()} for part in (tokens[:cut], tokens[cut + 1 :]))
    bracketed = tokens[cut - 1].symbol == "OPEN" if cut else False
    whole = (
        not bracketed or [token.symbol for token in tokens].index("CLOSE") == len(tokens) - 1
        if "CLOSE" in tail
        else True
    )
    news = tail - head - {"CLOSE", "OR", "EITHER"}
    stated = head & {"HOW_MANY", "SUM", "EXTENT", "CONNECTED", "SYMMETRIC", "QUAD", "REPEAT"}
    return tokens[:cut] if stated and whole and len(news) <= 5 and news.isdisjoint(("UNKNOWN", "BOUND")) else []


def _arrangements(tokens: list[Token]) -> Iterator[list[Token]]:
    """The sentence without its examples, with each bracket as a clause in its place or at the end."""
    if not tokens:
        return
    parts: list[tuple[bool, list[Token]]] = [(False, [])]
    depth = 0
    for token in tokens:
        depth += (token.symbol == "OPEN") - (token.symbol == "CLOSE" and depth > 0)
        if token.symbol not in ("OPEN", "CLOSE"):
            parts[-1][1].append(Token("colon", ":") if token.symbol == "THAT_IS" else token)
        elif depth == (token.symbol == "OPEN"):
            parts.append((bool(depth), []))
    kept = []
    for aside, part in parts:
        cut = next((n for n, token in enumerate(part) if token.symbol == "EXAMPLE"), len(part))
        if not (aside and len(part) == 1 and len(part[0].text) == 1 and part[0].text.isalpha()):
            kept.append((aside, part[:cut]))
        if cut < len(part) and not aside:
            break
    asides = [n for n, (aside, part) in enumerate(kept) if aside and part][:_MOST_ASIDES]
    for choice in product((False, True), repeat=len(asides)):
        moved = [n for n, last in zip(asides, choice, strict=True) if last]
        order = [*(n for n in range(len(kept)) if n not in moved), *moved]
        yield [t for n in order for t in ([_COMMA, *kept[n][1], _COMMA] if kept[n][0] and kept[n][1] else kept[n][1])]
