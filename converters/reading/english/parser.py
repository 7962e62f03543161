"""Read a whole rules text, sentence by sentence. A sentence with a word left over is unread."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from cluegraph.deadline import Deadline
from converters.reading.calls.rule import HARMLESS, Rule, Subject, Token
from converters.reading.english.areas import Areas
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import Clause, Context, is_of_neighbours
from converters.reading.english.examples import announced
from converters.reading.english.headings import is_page_note, settle_headings, skip_page
from converters.reading.english.illustrations import with_examples
from converters.reading.english.lexer import lex
from converters.reading.english.misfits import hides_rules, misses_the_point
from converters.reading.english.obstacles import why_unread
from converters.reading.english.parsed import Parsed
from converters.reading.english.paths import with_paths
from converters.reading.english.sentence import BASICS, read_sentence
from converters.reading.english.text import Sentence, sentences
from converters.reading.english.values import SpecialCells
from converters.reading.english.vocabulary import NOUNS

LONGEST = 160
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_EXAMPLE = re.compile(r"\(?(for |as an |an |zum )?(examples?|instance|beispiel|e\.? ?g\.?|ex\.?) ?\d?[:.,]?", re.I)


def parse(text: str, deadline: Deadline, nouns: Mapping[str, Token] | None = None) -> list[Parsed]:
    """`nouns` are the marks that unknown words stand for."""
    found = sentences(text)
    special, areas = SpecialCells(found), Areas(found, nouns)
    parsed: list[Parsed] = []
    as_read: dict[Sentence, list[Token]] = {}
    repairs = None
    context, paragraph, heading = Context(), -1, Context()
    for sentence in found:
        deadline.check()
        if sentence.paragraph != paragraph:
            follows_heading = bool(parsed) and parsed[-1].sentence.heading
            context = heading = heading if follows_heading else Context()
            paragraph = sentence.paragraph
        after_example = bool(parsed) and parsed[-1].sentence.heading and _EXAMPLE.fullmatch(parsed[-1].sentence.text)
        words = [(nouns or {}).get(t.text, t) if t.symbol in ("UNKNOWN", "NICKNAME") else t for t in lex(sentence.text)]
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
            context = Context(lines, close=True)
        clause = special.read(areas.plain(sentence), context, before) or areas.read(sentence, context, before)
        clause = clause or read_sentence(tokens, Context() if sentence.heading else context, before)
        if clause is None:
            from converters.reading.english.repairs import Repairs

            repairs = repairs or Repairs(text)
            latest = next((entry.rules for entry in reversed(parsed[-3:]) if entry.rules), ())
            as_read[sentence] = announced(tokens, any(rule.relation not in BASICS for rule in latest))
            clause = repairs.read(sentence, as_read[sentence], context, [entry.rules for entry in parsed])
        if clause and misses_the_point(tokens, clause.rules, before):
            clause = None
        parsed.append(_noted(sentence, tokens, clause))
        if sentence.heading:
            described = tuple(dict.fromkeys(token.value for token in tokens if token.symbol in NOUNS))
            if any(token.text in ("anti", "non") for token in tokens):  # It does not name those marks.
                described = ()
            if parsed[-1].why != "an example":
                context = heading = Context(clause.subjects if clause else described[:1], close=True)
        elif clause and clause.subjects:
            rival = {s.noun for s in context.subjects if s.colour} & {s.noun for s in clause.subjects}
            rivalled = (
                bool(rival) and (context.rivalled or context.subjects != clause.subjects) and not heading.subjects
            )
            context = Context(clause.subjects, close=bool(heading.subjects), rivalled=rivalled)
    return skip_page(settle_headings(with_examples(with_paths(parsed, deadline), as_read)))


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


def _noted(sentence: Sentence, tokens: Sequence[Token], clause: Clause | None) -> Parsed:
    if clause is None:
        return Parsed(sentence, "unread", why=why_unread(tokens))
    kept = (rule for rule in clause.rules if rule.relation != HARMLESS)
    rules = tuple(dict.fromkeys(rule._replace(sentence=sentence.text, paragraph=sentence.paragraph) for rule in kept))
    example = any(token.symbol == "EXAMPLE" for token in tokens[:3])
    return (
        Parsed(sentence, "used", rules)
        if rules
        else Parsed(sentence, "harmless", why="an example" if example else "a remark")
    )
