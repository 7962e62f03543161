"""Read a whole rules text, sentence by sentence. A sentence with a word left over is unread."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import reduce

from cluegraph.deadline import Deadline
from converters.reading.calls.rule import BASICS, HARMLESS, Rule, Subject, Token
from converters.reading.english.choices import coined_types, read_typed
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import is_of_neighbours
from converters.reading.english.context import Clause, Context
from converters.reading.english.cues import finished
from converters.reading.english.examples import announced
from converters.reading.english.focus import starts_with_pronoun
from converters.reading.english.headings import is_page_note, settle_headings, skip_page
from converters.reading.english.illustrations import with_examples
from converters.reading.english.lexer import lex
from converters.reading.english.logic import is_partial
from converters.reading.english.obstacles import why_unread
from converters.reading.english.oversights import hides_rules, misses_the_point
from converters.reading.english.parsed import Parsed
from converters.reading.english.pattern import find, spelled
from converters.reading.english.pronouns import points_astray
from converters.reading.english.sentence import read_sentence
from converters.reading.english.text import Sentence, sentences
from converters.reading.english.topics import topics_of
from converters.reading.english.vocabulary import NOUNS

LONGEST = 160
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_EXAMPLE = re.compile(r"\(?(for |as an |an |zum )?(examples?|instance|beispiel|e\.? ?g\.?|ex\.?) ?\d?[:.,]?", re.I)


def parse(text: str, deadline: Deadline, nouns: Mapping[str, Token] | None = None) -> list[Parsed]:
    """`nouns` are the marks that unknown words stand for."""
    found, nouns = sentences(text), nouns or {}
    topics = topics_of(found, nouns)
    parsed = _parse(found, Context(topics=topics), deadline, nouns)
    if (others := tuple(topic for topic in topics if topic.is_borne_out())) != topics:
        parsed = _parse(found, Context(topics=others), deadline, nouns)
    return skip_page(settle_headings(parsed))


def _parse(found: Sequence[Sentence], blank: Context, deadline: Deadline, nouns: Mapping[str, Token]) -> list[Parsed]:
    parsed: list[Parsed] = []
    as_read: dict[Sentence, list[Token]] = {}
    repairs, types = None, coined_types(found)
    context, paragraph, heading = blank, -1, blank
    for sentence in found:
        deadline.check()
        follows_heading = bool(parsed) and parsed[-1].sentence.heading
        if sentence.paragraph != paragraph:
            heading = heading if follows_heading else blank._replace(focus=context.focus).stale()
            context, paragraph = heading, sentence.paragraph
        after_example = follows_heading and _EXAMPLE.fullmatch(parsed[-1].sentence.text)
        plain = reduce(lambda said, topic: topic.plain(said), blank.topics, sentence.text)
        words = [nouns.get(t.text, t) if t.symbol in ("UNKNOWN", "NICKNAME") else t for t in lex(plain)]
        if len(words) > LONGEST:
            parsed.append(Parsed(sentence, "unread", why="it is too long"))
            continue
        tokens = as_read[sentence] = chunk(words)
        if hides_rules(sentence.text, tokens):
            parsed.append(Parsed(sentence, "unread", why="it speaks of rules that are not in the text"))
            continue
        if parsed and is_page_note(parsed[-1].sentence, sentence, tokens):
            parsed[-1:] = [Parsed(said, "harmless", why="a remark") for said in (parsed[-1].sentence, sentence)]
            continue
        if _only_illustrates(tokens) or (after_example and not sentence.heading):
            parsed.append(Parsed(sentence, "harmless", why="an example"))
            as_read[sentence] = [Token("EXAMPLE"), *tokens]
            continue
        before = parsed[-1].rules if parsed else ()
        if is_of_neighbours(tokens) and (lines := _only_named(before)):
            context = context.about(lines)
        context = context if follows_heading or _leans_back(tokens) else context.stale()
        clause = read_typed(sentence, context, types) if types else None
        clause = clause or read_sentence(tokens, blank if sentence.heading else context, before)
        if clause is None:
            from converters.reading.english.repairs import Repairs

            repairs = repairs or Repairs(" ".join(one.text for one in found))
            latest = next((entry.rules for entry in reversed(parsed[-3:]) if entry.rules), ())
            as_read[sentence] = announced(tokens, any(rule.relation not in BASICS for rule in latest))
            clause = repairs.read(sentence, as_read[sentence], context, [entry.rules for entry in parsed])
        if clause and (misses_the_point(tokens, clause.rules, before) or is_partial(words, clause.rules)):
            clause = None
        if clause and points_astray(tokens, _kept(clause), [entry.rules for entry in parsed[-6:]]):
            clause = None
        parsed.append(_noted(sentence, tokens, clause))
        if sentence.heading:
            described = tuple(dict.fromkeys(token.value for token in tokens if token.symbol in NOUNS))
            if any(token.text in ("anti", "non") for token in tokens):  # It does not name those marks.
                described = ()
            if parsed[-1].why != "an example":
                context = heading = blank.after(clause).about(clause.subjects) if clause else blank.about(described[:1])
        elif clause and (clause.subjects or clause.focus):
            rival = {s.noun for s in context.subjects if s.colour} & {s.noun for s in clause.subjects}
            rivalled = rival and (context.rivalled or context.subjects != clause.subjects) and not heading.subjects
            context = context.after(clause)._replace(close=bool(heading.subjects), rivalled=bool(rivalled))
    return with_examples(parsed, as_read)


def _leans_back(tokens: Sequence[Token]) -> bool:
    """Whether a sentence has no subject of its own, and so may go on about what is placed."""
    present = {token.symbol for token in tokens}
    own = present & {*NOUNS, "GRID", "ROW", "BOX", "ORTHOGONAL"}
    return bool(
        starts_with_pronoun(tokens)
        or find("^ it", spelled(tokens))
        or (present & {"it", "ADJACENT", "REPEAT", "NO_REPEATS"} and not own)
    )


def _only_named(rules: Sequence[Rule]) -> tuple[Subject, ...]:
    """The lines of "green lines are whispers", which the next sentence is likely to spell out."""
    lines = [rule.subject for rule in rules if rule.implied and rule.subject and rule.subject.noun == "LINE"]
    return tuple(lines) if len(lines) == len(rules) == 1 else ()


def _only_illustrates(tokens: Sequence[Token]) -> bool:
    """A sample filling, as in "4352 is valid": a string of digits, a word of approval, and nothing about marks."""
    loud = [token for token in tokens if token.symbol.isupper()]
    samples = any(token.symbol == "NUMBER" and token.value > 99 for token in loud)
    allowed = ("NUMBER", "CORRECT", "NOT", "MAY", "POSITION", "OR", "OPEN", "CLOSE", "GROUP")
    return samples and any(t.symbol == "CORRECT" for t in loud) and all(t.symbol in allowed for t in loud)


def _kept(clause: Clause) -> list[Rule]:
    return [rule for rule in clause.rules if rule.relation != HARMLESS]


def _noted(sentence: Sentence, tokens: Sequence[Token], clause: Clause | None) -> Parsed:
    if clause is None:
        return Parsed(sentence, "unread", why=why_unread(tokens))
    rules = tuple(dict.fromkeys(finished(rule, sentence) for rule in _kept(clause)))
    example = any(token.symbol == "EXAMPLE" for token in tokens[:3])
    return (
        Parsed(sentence, "used", rules)
        if rules
        else Parsed(sentence, "harmless", why="an example" if example else "a remark")
    )
