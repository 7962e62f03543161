"""Headings, and the page around the rules. Neither is passed over if it could change a rule."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import BASICS, Rule, Token
from converters.reading.english.chatter import IDLE
from converters.reading.english.chunks import chunk
from converters.reading.english.idioms import OF_MEANING
from converters.reading.english.lexer import lex
from converters.reading.english.nicknames import may_qualify
from converters.reading.english.parsed import Parsed
from converters.reading.english.slips import words_of
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import NOUNS
from converters.reading.result import A_TITLE

_RULES_HEADING = re.compile(r"(the |puzzle |full )?(rules?|ruleset|regeln?)", re.I)
_ABOUT_THE_PAGE = re.compile(
    r"(estimated )?(difficulty|rating)|schwierigkeit|(solution|answer) (code|key)|lösungscode|author|setter|date|source"
    r"|video( link| solve| solution| walkthrough)?|(solve|solving) time|title",
    re.I,
)
_IN_A_PAGE_NOTE = IDLE - {"NOT", "ONLY"} | words_of(
    "NUMBER SET RANGE RATIO DECIMAL TWO LEVEL BOUND CELLS ROW COLUMN BOX LEFT RIGHT TOP BOTTOM APPLY ORDER READ"
)
_IN_A_NAME = frozenset(NOUNS) | words_of(
    "NAME COLOUR RULES CLUE NORMAL APPLY SUDOKU GROUP TWO OPEN CLOSE FOG SHADING SUM DIFFER RATIO_WORD PRODUCT PARITY "
    "HOW_MANY INDEX VARIABLE EXAMPLE LOOP SNAKE PATH"
)
"""What may stand above a mere remark."""
_QUALIFYING = OF_MEANING - words_of("TWO LARGEST SMALLEST LEVEL") | words_of("COSMETIC MISSING HIDE EMPTY OTHERWISE")
_NEVER_A_NAME = words_of("in be but each IF ONLY EITHER CELL EXCLUDING EXCEPT WRONG")
_NON_CONSECUTIVE = re.compile("non.?consecutive", re.I)
_PERSONAL = re.compile(r"\b(?:I|[Mm]y|me)\b")


def is_page_note(heading: Sentence, sentence: Sentence, tokens: Sequence[Token]) -> bool:
    """Whether it is what follows "Difficulty:" or "Solution code:"."""
    follows = heading.paragraph == sentence.paragraph and bool(_ABOUT_THE_PAGE.fullmatch(heading.text))
    return follows and _loud(tokens) <= _IN_A_PAGE_NOTE and all(token.text not in ("must", "each") for token in tokens)


def _loud(tokens: Sequence[Token]) -> set[str]:
    return {token.symbol for token in tokens if token.symbol.isupper()}


def settle_headings(parsed: list[Parsed]) -> list[Parsed]:
    """A heading only names what follows it, if that is a rule. Otherwise it must be read as a rule itself."""
    for index, entry in enumerate(parsed):
        if not entry.sentence.heading:
            continue
        body = [other for other in parsed[index + 1 : index + 12] if not other.sentence.heading]
        if not body or (
            parsed[index + 1].sentence.heading and parsed[index + 1].sentence.paragraph != entry.sentence.paragraph
        ):
            continue
        inline = body[0].sentence.paragraph == entry.sentence.paragraph
        body = [other for other in body if other.sentence.paragraph == body[0].sentence.paragraph]
        if any(_is_stated(rule) for rule in entry.rules):
            parsed[index] = _on_marks_of(body, entry)
        elif entry.status == "used" and (inline or _is_title(entry.sentence.text)):
            parsed[index] = _defined_by(body, entry, inline)
        elif entry.status == "unread" and _is_label(entry.sentence, body) and _heads(body, entry, inline):
            known = _loud(lex(entry.sentence.text)).isdisjoint(("UNKNOWN", "NICKNAME"))
            known &= not _NON_CONSECUTIVE.search(entry.sentence.text) or "consecutive" in body[0].sentence.text
            sure = known and (inline or entry.sentence.text.endswith(":"))
            parsed[index] = Parsed(entry.sentence, "harmless", why="a heading" if sure else A_TITLE)
    return parsed


def _stated(body: Sequence[Parsed]) -> list[Rule]:
    return [rule for entry in body for rule in entry.rules if not rule.implied]


def _on_marks_of(body: Sequence[Parsed], heading: Parsed) -> Parsed:
    """In "Product cage: digits in a red cage ...", the heading is about the red cages alone."""
    marks = dict.fromkeys(rule.subject for rule in _stated(body) if rule.subject)
    rules: list[Rule] = []
    for rule in heading.rules:
        own = [subject for subject in marks if rule.subject and subject.noun == rule.subject.noun]
        narrowed = own and rule.subject and not rule.subject.colour and not rule.implied
        rules += [rule._replace(subject=subject) for subject in own] if narrowed else [rule]
    return heading._replace(rules=tuple(rules))


def _defined_by(body: Sequence[Parsed], heading: Parsed, inline: bool) -> Parsed:
    """The heading without the usual rules of the names that its body spells out."""
    stated = [rule for rule in _stated(body) if rule.relation not in (*BASICS, "no repeats", "may repeat")]
    if any(rule.relation == "rows and columns" for rule in _stated(body)):
        heading = heading._replace(rules=tuple(rule for rule in heading.rules if rule.relation != "sudoku"))
    if not stated:
        return heading
    kept = [rule for rule in heading.rules if rule.relation in BASICS or _is_a_mode(rule)]
    bans = [rule for rule in heading.rules if not rule.subject and rule not in kept and all(r.subject for r in stated)]
    if (bans and inline) or not _colours(heading.rules) <= (_colours(stated) or _colours(heading.rules)):
        return Parsed(heading.sentence, "unread", why="it names something else than the rule after it")
    return Parsed(heading.sentence, "used" if kept or bans else "harmless", (*kept, *bans), "a heading")


def _colours(rules: Sequence[Rule]) -> set[str]:
    """Those of the lines that the rules are about."""
    return {rule.subject.colour for rule in rules if rule.subject and rule.subject.noun == "LINE"} - {""}


def _heads(body: Sequence[Parsed], heading: Parsed, inline: bool) -> bool:
    """Whether the body is a rule that the heading can be the name of."""
    text, stated = heading.sentence.text, _stated(body)
    if not inline and (not _is_title(text) or text.lower().endswith("apply")):
        return False
    if _is_a_ban(heading.sentence) and not inline and all(rule.subject for rule in stated):
        return False
    if body[0].status == "unread" or any(rule.relation not in BASICS for rule in stated):
        return True
    named = _loud(chunk(lex(text))) <= _IN_A_NAME
    return inline and named and (bool(stated) or body[0].status == "harmless" or _takes_marks(body[0], heading))


def _is_a_ban(heading: Sentence) -> bool:
    """Whether a title such as "Anti-Queen" is a rule for the whole grid, and so no name for marks."""
    tokens = lex(heading.text)
    return tokens[0].text.startswith(("anti", "no")) and all(t.symbol not in (*NOUNS, "NAME") for t in chunk(tokens))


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
    return entry is not None and not {"board", "setup", "marks", "last"}.isdisjoint(entry.steps)


def _is_label(heading: Sentence, body: Sequence[Parsed]) -> bool:
    """Whether a heading only names something. "In box 5", "Old rules" and "Renban (all but one)" change their body."""
    tokens = lex(heading.text)
    said = {token.symbol for entry in body for token in lex(entry.sentence.text)} - {"UNKNOWN", "NICKNAME"}
    asides = lex(" ".join(re.findall(r"\(([^()]*)\)", heading.text)))
    strange = [token.text for token in tokens if token.symbol in ("UNKNOWN", "NICKNAME")]
    present = {token.symbol for token in tokens}
    return body[0].status == "unread" or (
        present.isdisjoint(_NEVER_A_NAME | (_QUALIFYING - said))
        and _loud([token for token in asides if len(token.text) > 2]) <= said | {"COLOUR", "LINE", "NAME"}
        and _loud(asides).isdisjoint(OF_MEANING if any(rule.subject for rule in _stated(body)) else _IN_A_NAME)
        and sum(token.symbol == "COLOUR" for token in tokens) <= max(len(_colours(_stated(body))), 1 + ("DOT" in said))
        and not (strange and present & {"RULES", "APPLY"})
        and not any(map(may_qualify, strange))
    )


def _is_title(text: str) -> bool:
    """Whether a line on its own is written as a heading rather than as a terse rule."""
    words = re.sub(r"\([^()]*\)", "", text).split()
    return (
        text.isupper()
        or text.endswith(":")
        or (len(words) <= 4 and all(not word[0].islower() or len(word) < 4 for word in words))
    )


def skip_page(parsed: list[Parsed]) -> list[Parsed]:
    """On a copied page, skip the story before the Rules heading and the example after the rules."""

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
        entry
        if start <= n < end or _may_be_a_rule(entry)
        else Parsed(entry.sentence, "skipped", why="not part of the rules")
        for n, entry in enumerate(parsed)
    ]


def _may_be_a_rule(entry: Parsed) -> bool:
    """Whether a sentence speaks of marks or digits, and not of the setter or the app."""
    present = {token.symbol for token in lex(entry.sentence.text)}
    of_puzzle = bool(entry.rules) or not present.isdisjoint({*NOUNS, "digit", "cell", "CELL"} - {"X", "V"})
    return of_puzzle and not (entry.sentence.heading or "APP" in present or _PERSONAL.search(entry.sentence.text))
