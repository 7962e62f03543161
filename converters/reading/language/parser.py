"""Read a whole rules text, sentence by sentence. A sentence with a word left over is unread."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cluegraph.deadline import Deadline
from converters.reading.language.chunks import chunk
from converters.reading.language.clauses import Clause, Context, read_clause
from converters.reading.language.lexer import lex
from converters.reading.language.pattern import JOINTS
from converters.reading.language.phrasing import HARMLESS
from converters.reading.language.text import Sentence, sentences
from converters.reading.language.vocabulary import NOUNS
from converters.reading.result import Status
from converters.reading.rule import Rule, Token

LONGEST = 160
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_IN_PLACE = frozenset(
    ["SET", "RANGE", "SIZE", "NUMBER", "RATIO", "COLOUR", "SHADE_OF", "NAME", "SMALL", "NICKNAME", *NOUNS]
)
"""What a bracket may hold and still be part of the clause around it: "low (1-3)", "renban (pink lines)"."""
_BASICS = frozenset(["sudoku", "rows and columns", "digits"])
_RULES_HEADING = re.compile(r"(the |puzzle |full )?(rules?|ruleset|regeln?)", re.I)


class Parsed(NamedTuple):
    sentence: Sentence
    status: Status
    rules: tuple[Rule, ...] = ()
    why: str = ""


def parse(text: str, deadline: Deadline) -> list[Parsed]:
    found = sentences(text)
    parsed: list[Parsed] = []
    context, paragraph, heading = Context(), -1, Context()
    for sentence in found:
        deadline.check()
        if sentence.paragraph != paragraph:
            follows_heading = bool(parsed) and parsed[-1].sentence.heading
            context = heading = heading if follows_heading else Context()
            paragraph = sentence.paragraph
        after_example = bool(parsed) and parsed[-1].sentence.heading and parsed[-1].why == "an example"
        tokens = chunk(lex(sentence.text)[: LONGEST + 1])
        if _only_illustrates(tokens) or (after_example and not sentence.heading):
            parsed.append(Parsed(sentence, "harmless", why="an example"))
            continue
        before = parsed[-1].rules if parsed else ()
        clause = (
            _sentence(tokens, Context() if sentence.heading else context, before) if len(tokens) <= LONGEST else None
        )
        parsed.append(_noted(sentence, tokens, clause))
        if sentence.heading:
            described = tuple(dict.fromkeys(token.value for token in tokens if token.symbol in NOUNS))
            if parsed[-1].why != "an example":
                context = heading = Context(clause.subjects if clause else described[:1], close=True)
        elif clause and clause.subjects:
            rival = {s.noun for s in context.subjects if s.colour} & {s.noun for s in clause.subjects}
            rivalled = (
                bool(rival) and (context.rivalled or context.subjects != clause.subjects) and not heading.subjects
            )
            context = Context(clause.subjects, close=bool(heading.subjects), rivalled=rivalled)
    return _skip_page(_settle_headings(parsed))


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
        if not entry.sentence.heading or any(not rule.implied and rule.relation not in _BASICS for rule in entry.rules):
            continue
        body = [other for other in parsed[index + 1 : index + 12] if not other.sentence.heading]
        if not body or (
            parsed[index + 1].sentence.heading and parsed[index + 1].sentence.paragraph != entry.sentence.paragraph
        ):
            continue
        inline = body[0].sentence.paragraph == entry.sentence.paragraph
        body = [other for other in body if other.sentence.paragraph == body[0].sentence.paragraph]
        stated = [rule for other in body for rule in other.rules if not rule.implied]
        if (
            entry.status == "unread"
            and (inline or _is_title(entry.sentence.text))
            and (stated or body[0].status != "used")
        ):
            parsed[index] = Parsed(entry.sentence, "harmless", why="a heading")
        elif entry.status == "used" and any(
            rule.relation not in (*_BASICS, "no repeats", "may repeat") for rule in stated
        ):
            basics = tuple(rule for rule in entry.rules if not rule.implied)
            if inline or _is_title(entry.sentence.text):
                parsed[index] = Parsed(entry.sentence, "used" if basics else "harmless", basics, "a heading")
    return parsed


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


def _sentence(tokens: list[Token], context: Context, before: Sequence[Rule]) -> Clause | None:
    if _is_sign_off(tokens):
        return Clause((), ())
    main, asides = _brackets(tokens)
    clause = _restated(main, context, before)
    for aside, nearest in asides:
        if clause is None:
            break
        if not _is_comment(aside):
            own = tuple(
                s for s in clause.subjects + tuple(r.subject for r in clause.rules if r.subject) if _is_like(s, nearest)
            )
            about = Context(own[:1] or clause.subjects or context.subjects, close=True)
            extra = _restated(aside, about, clause.rules or before)
            clause = extra and Clause(clause.rules + extra.rules, clause.subjects)
    if clause is None and asides:
        return _restated(chunk([token for token in tokens if token.symbol not in ("OPEN", "CLOSE")]), context, before)
    return clause


def _is_like(subject: Subject, described: Subject | None) -> bool:
    return described is not None and subject.noun == described.noun and described.colour in ("", subject.colour)


def _is_comment(aside: Sequence[Token]) -> bool:
    """Whether a bracket only says "not necessarily ..." or how the marks are drawn."""
    if not aside or any(token.symbol == "UNKNOWN" for token in aside):
        return False
    if aside[0].text == "not necessarily":
        return all(token.symbol not in ("RANGE", "SET", "DIFFERENT", "ADJACENT") for token in aside)
    return aside[0].symbol in ("marked", "GIVEN") and all(
        t.symbol.islower() or t.symbol in (*NOUNS, "BORDER") for t in aside[1:]
    )


def _is_sign_off(tokens: Sequence[Token]) -> bool:
    """A greeting or a credit with nothing but names after it."""
    loud = [token for token in tokens if token.symbol.isupper()]
    named = all(token.symbol == "UNKNOWN" and token.value for token in loud[1:])
    return bool(loud) and loud[0].symbol in ("SIGN_OFF", "GREETING") and named


def _brackets(tokens: list[Token]) -> tuple[list[Token], list[tuple[list[Token], Subject | None]]]:
    """The sentence without its asides, and each aside with the marks that were last named before it."""
    main: list[Token] = []
    inner: list[Token] = []
    asides, depth = [], 0
    for token in [*tokens, *[Token("CLOSE")] * len(tokens)]:
        depth += token.symbol == "OPEN"
        if token.symbol not in ("OPEN", "CLOSE"):
            (inner if depth else main).append(token)
        elif token.symbol == "CLOSE" and depth and not (depth := depth - 1):
            if all(t.symbol.islower() or t.symbol in _IN_PLACE for t in inner) and not _is_comment(inner):
                main += inner
            elif len(inner) == 1 and inner[0].value == "a name":
                main.append(inner[0]._replace(symbol="NICKNAME"))
            else:
                asides.append((inner, next((t.value for t in reversed(main) if t.symbol in NOUNS), None)))
            inner = []
    return (chunk(main) if len(main) < len(tokens) else main), asides


def _restated(tokens: list[Token], context: Context, before: Sequence[Rule]) -> Clause | None:
    """Clauses, then perhaps an example, which is skipped, or a restatement.

    The restatement of a rule that was spelled out only needs its words to be known. Any other must be read.
    """
    cut = next((n for n, token in enumerate(tokens) if token.symbol in ("EXAMPLE", "THAT_IS")), len(tokens))
    head, tail = tokens[:cut], tokens[cut + 1 :]
    loud = any(token.symbol.isupper() for token in head)
    clause = _clauses(head, context) if loud or (head and cut == len(tokens)) else Clause((), ())
    if clause is None or not tail or tokens[cut].symbol == "EXAMPLE":
        return clause
    spelled_out = [rule for rule in (clause.rules if loud else before) if not rule.implied]
    if spelled_out and spelled_out[0].relation not in _BASICS:
        return clause if all(token.symbol != "UNKNOWN" for token in tail) else None
    again = _restated(tail, Context(clause.subjects or context.subjects, close=True), ())
    return again and Clause(clause.rules + again.rules, clause.subjects or again.subjects)


def _clauses(tokens: list[Token], context: Context) -> Clause | None:
    """The tokens as few clauses as possible. Each may take its subject from the one before."""
    if any(token.symbol == "UNKNOWN" for token in tokens):
        return None
    hard = [n for n, token in enumerate(tokens) if token.symbol == "semicolon"]
    ends = [len(tokens), *(n for n in range(len(tokens) - 1, 0, -1) if tokens[n].symbol in JOINTS)]

    @cache
    def rest(start: int, context: Context) -> Clause | None:
        limit = next((n for n in hard if n > start), len(tokens))
        for end in sorted((end for end in ends if end > start), key=lambda end: end > limit):
            first = read_clause(tokens[start:end], context)
            if first and not any(token.symbol.isupper() for token in tokens[end:]):
                return first
            if first and _speaks_of_totals(first) and not any(t.symbol in (*NOUNS, "digit") for t in tokens[end:]):
                continue
            if first and (others := rest(end, Context(first.subjects, close=True) if first.subjects else context)):
                return Clause(first.rules + others.rules, others.subjects or first.subjects)
        return None

    return rest(0, context)


def _speaks_of_totals(clause: Clause) -> bool:
    """After "the totals are different", a clause with no subject is about the totals too, and not about digits."""
    return any(
        rule.relation in ("different sums", "same sum") and not rule.words & {"digit", "cell"} for rule in clause.rules
    )
