"""Read a whole rules text, sentence by sentence. A sentence with a word left over is unread."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluegraph.deadline import Deadline
from converters.reading.catalogue import lookup
from converters.reading.language.areas import Areas
from converters.reading.language.chunks import chunk
from converters.reading.language.clauses import Clause, Context, is_of_neighbours
from converters.reading.language.doubts import hides_rules, misses_the_point
from converters.reading.language.lexer import lex
from converters.reading.language.paths import with_paths
from converters.reading.language.phrasing import ABOUT, AS_DRAWN, HARMLESS
from converters.reading.language.sentence import BASICS, read_sentence
from converters.reading.language.special import SpecialCells
from converters.reading.language.text import Sentence, sentences
from converters.reading.language.vocabulary import NOUNS
from converters.reading.result import A_TITLE, Status
from converters.reading.rule import Rule, Subject, Token

LONGEST = 160
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_RULES_HEADING = re.compile(r"(the |puzzle |full )?(rules?|ruleset|regeln?)", re.I)
_EXAMPLE = re.compile(r"\(?(for |as an |an |zum )?(examples?|instance|beispiel|e\.? ?g\.?|ex\.?) ?\d?[:.,]?", re.I)
_ABOUT_THE_PAGE = re.compile(
    r"(estimated )?(difficulty|rating)|schwierigkeit|(solution|answer) (code|key)|lösungscode|author|setter|date|source"
    r"|video( link| solve| solution| walkthrough)?|(solve|solving) time|title|hints?|spoilers?|tips?",
    re.I,
)
"""Headings of what is no rule."""


class Parsed(NamedTuple):
    sentence: Sentence
    status: Status
    rules: tuple[Rule, ...] = ()
    why: str = ""
    remedy: str = ""


def parse(
    text: str, deadline: Deadline, nouns: Mapping[str, Token] | None = None, by_gist: Mapping[str, bool] | None = None
) -> list[Parsed]:
    """`nouns` are the marks that unknown words stand for. The sentences in `by_gist` may be read by their gist, and
    each says whether it may still be read as a statement."""
    found = sentences(text)
    special, areas = SpecialCells(found), Areas(found, nouns)
    parsed: list[Parsed] = []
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
        tokens = chunk(words)
        if hides_rules(sentence.text, tokens):
            parsed.append(Parsed(sentence, "unread", why="it speaks of rules that are not in the text"))
            continue
        if parsed and _is_page_note(parsed[-1].sentence, sentence, tokens):
            parsed[-1:] = [Parsed(said, "harmless", why="a remark") for said in (parsed[-1].sentence, sentence)]
            continue
        if _only_illustrates(tokens) or (after_example and not sentence.heading):
            parsed.append(Parsed(sentence, "harmless", why="an example"))
            continue
        before = parsed[-1].rules if parsed else ()
        if is_of_neighbours(tokens) and (lines := _only_named(before)):
            context = Context(lines, close=True)
        clause = special.read(areas.plain(sentence), context, before) or areas.read(sentence, context, before)
        clause = clause or read_sentence(tokens, Context() if sentence.heading else context, before)
        if clause is None or sentence.text in (by_gist or ()):
            from converters.reading.language.repairs import Repairs

            repairs = repairs or Repairs(text)
            clause = repairs.read(sentence, tokens, context, [entry.rules for entry in parsed])
            if by_gist and sentence.text in by_gist:
                own = Context() if sentence.heading else context
                clause = repairs.gist(sentence, tokens, own, _topic(parsed, sentence), by_gist[sentence.text])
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
    return _skip_page(_settle_headings(with_paths(parsed, deadline)))


def _topic(parsed: Sequence[Parsed], sentence: Sentence) -> tuple[Rule, ...]:
    """The latest rules of the paragraph, or of the heading above it."""
    for entry in reversed(parsed):
        near = sentence.paragraph - entry.sentence.paragraph <= entry.sentence.heading
        if not near or entry.status == "unread":
            break
        if rules := tuple(r for r in entry.rules if r.relation != "may repeat" and not r.relation.startswith(ABOUT)):
            return rules
    return ()


def _only_named(rules: Sequence[Rule]) -> tuple[Subject, ...]:
    """The lines of "green lines are whispers", which the next sentence is likely to spell out."""
    lines = [rule.subject for rule in rules if rule.implied and rule.subject and rule.subject.noun == "LINE"]
    return tuple(lines) if len(lines) == len(rules) == 1 else ()


def _is_page_note(heading: Sentence, sentence: Sentence, tokens: Sequence[Token]) -> bool:
    """Whether it is what follows "Difficulty:" or "Solution code:"."""
    demands = any(
        token.symbol in {*NOUNS, "CLUE", "RULES", "WRONG", "each"} - {"CELLS"} or token.text == "must"
        for token in tokens
    )
    return heading.paragraph == sentence.paragraph and bool(_ABOUT_THE_PAGE.fullmatch(heading.text)) and not demands


def _only_illustrates(tokens: Sequence[Token]) -> bool:
    """A sample filling, as in "4352 is valid": a string of digits, a word of approval, and nothing about marks."""
    loud = [token for token in tokens if token.symbol.isupper()]
    samples = any(token.symbol == "NUMBER" and token.value > 99 for token in loud)
    allowed = ("NUMBER", "CORRECT", "NOT", "MAY", "POSITION", "OR", "OPEN", "CLOSE", "GROUP")
    return samples and any(t.symbol == "CORRECT" for t in loud) and all(t.symbol in allowed for t in loud)


def _noted(sentence: Sentence, tokens: Sequence[Token], clause: Clause | None) -> Parsed:
    if clause is None:
        unknown = ", ".join(dict.fromkeys(f'"{token.text}"' for token in tokens if token.symbol == "UNKNOWN"))
        return Parsed(
            sentence, "unread", why=f"unknown words: {unknown}" if unknown else "no known rule is said this way"
        )
    kept = (rule for rule in clause.rules if rule.relation != HARMLESS)
    rules = tuple(dict.fromkeys(rule._replace(sentence=sentence.text, paragraph=sentence.paragraph) for rule in kept))
    example = any(token.symbol == "EXAMPLE" for token in tokens[:3])
    return (
        Parsed(sentence, "used", rules)
        if rules
        else Parsed(sentence, "harmless", why="an example" if example else "a remark")
    )


def _settle_headings(parsed: list[Parsed]) -> list[Parsed]:
    """A heading only names what follows it, if that is a rule. Otherwise it must be read as a rule itself."""
    for index, entry in enumerate(parsed):
        if not entry.sentence.heading or any(_is_stated(rule) for rule in entry.rules):
            continue
        body = [other for other in parsed[index + 1 : index + 12] if not other.sentence.heading]
        if not body or (
            parsed[index + 1].sentence.heading and parsed[index + 1].sentence.paragraph != entry.sentence.paragraph
        ):
            continue
        inline = body[0].sentence.paragraph == entry.sentence.paragraph
        body = [other for other in body if other.sentence.paragraph == body[0].sentence.paragraph]
        stated = [rule for other in body for rule in other.rules if not rule.implied and rule.relation != AS_DRAWN]
        specific = any(rule.relation not in BASICS for rule in stated)
        if not (inline or _is_title(entry.sentence.text)):
            continue
        if entry.status == "unread" and _is_label(entry.sentence.text) and (inline or not _applies(entry.sentence)):
            if (
                specific
                or body[0].status == "unread"
                or (inline and (stated or body[0].status == "harmless" or _takes_marks(body[0], entry)))
            ):
                alone = not inline and not entry.sentence.text.endswith(":")
                if not (alone and _is_a_ban(entry.sentence) and all(rule.subject for rule in stated)):
                    parsed[index] = Parsed(entry.sentence, "harmless", why=A_TITLE if alone else "a heading")
        elif entry.status == "used" and any(
            rule.relation not in (*BASICS, "no repeats", "may repeat") for rule in stated
        ):
            apart = not inline or "apply" in entry.sentence.text.lower()
            on_marks = apart and all(rule.subject or rule.relation in BASICS for rule in stated)
            basics = tuple(
                rule
                for rule in entry.rules
                if rule.relation in BASICS or _is_stated(rule) or _is_a_mode(rule) or (on_marks and not rule.subject)
            )
            parsed[index] = Parsed(entry.sentence, "used" if basics else "harmless", basics, "a heading")
    return parsed


def _is_a_ban(heading: Sentence) -> bool:
    """Whether a title such as "Anti-Queen" is a rule for the whole grid, and so no name for marks."""
    tokens = lex(heading.text)
    return tokens[0].text.startswith(("anti", "no")) and all(t.symbol not in (*NOUNS, "NAME") for t in chunk(tokens))


def _applies(heading: Sentence) -> bool:
    """Whether a short line brings in rules of its own, with no colon to say that they follow."""
    return heading.text.lower().endswith("apply")


def _takes_marks(body: Parsed, heading: Parsed) -> bool:
    """Whether a bare name has taken its marks from the heading, as in "Grey lines: palindromes"."""
    loud = [token for token in chunk(lex(heading.sentence.text)) if token.symbol.isupper()]
    return (
        len(loud) == 1
        and loud[0].symbol in NOUNS
        and any(r.subject and loud[0].value.colour in ("", r.subject.colour) for r in body.rules)
    )


def _is_stated(rule: Rule) -> bool:
    """Whether a heading says a rule in full. "Difference dots" and "XV sums" only name one."""
    bare = rule.relation in ("sum", "difference", "ratio") and not rule.args
    return not (rule.implied or bare or rule.relation in BASICS)


def _is_a_mode(rule: Rule) -> bool:
    """Whether a name changes the whole puzzle, so that it counts even above a sentence about something else."""
    entry = lookup(rule.relation, about_marks=False) if rule.subject is None else None
    return entry is not None and entry.stage != "grid"


def _is_label(text: str) -> bool:
    """Whether a heading only names something. "In box 5" and "One is false" change what follows them."""
    symbols = [token.symbol for token in lex(re.sub(r"\([^()]*\)", "", text))]
    return (
        bool(symbols)
        and symbols[0] != "in"
        and not {"be", "IF", "ONLY", "EITHER", "CELL", "EXCLUDING", "EXCEPT"} & set(symbols)
    )


def _is_title(text: str) -> bool:
    """Whether a line on its own is written as a heading rather than as a terse rule."""
    words = re.sub(r"\([^()]*\)", "", text).split()
    return (
        text.isupper()
        or text.endswith(":")
        or (len(words) <= 4 and all(not word[0].islower() or len(word) < 4 for word in words))
    )


def _skip_page(parsed: list[Parsed]) -> list[Parsed]:
    """On a copied page, skip what stands before the Rules heading and the example after the rules."""

    def spelled_out(entries: Sequence[Parsed]) -> bool:
        return any(not rule.implied for entry in entries if not entry.sentence.heading for rule in entry.rules)

    headings = [n for n, entry in enumerate(parsed) if entry.sentence.heading]
    start = next((n for n in headings if _RULES_HEADING.fullmatch(parsed[n].sentence.text.rstrip(": "))), None)
    if start is None or spelled_out(parsed[:start]):
        return parsed
    examples = (
        n for n in headings if n > start and parsed[n].sentence.text.lower().startswith(("example", "beispiel"))
    )
    end = next(
        (n for n in examples if parsed[n].sentence.text.endswith(":") and not spelled_out(parsed[n:])), len(parsed)
    )
    return [
        entry if start <= n < end else Parsed(entry.sentence, "skipped", why="not part of the rules")
        for n, entry in enumerate(parsed)
    ]
