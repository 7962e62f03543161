"""What a title and tags say about a puzzle that has no rules text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.calls.rule import Rule
from converters.reading.calls.variants import NAMES
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import parse
from converters.reading.english.text import BESIDE_THE_TEXT, Sentence
from converters.reading.marks.grid import borders
from converters.reading.result import A_NAME

_INCIDENTAL = re.compile(
    r"""\bby\b.*|\btheme\b[^)\]]*|\b(?:\d+(?:st|nd|rd|th)|\d+\s?[x×]\s?\d+|v?\d+|ii+|iv|vi+|ix)\b
    |\b(?:a|an|the|my|another|first|second|third|new|no|nr|part|puzzles?|example|sample|practice|test|draft|untitled
    |daily|day|classic|standard|normal|regular|plain|vanilla|very|easy|easier|medium|hard|harder|tough|tricky|beginner
    |expert|gentle|intro|small|tiny|mini|big|large|giant|warm\s?up|(?:mon|tues|wednes|thurs|fri|satur|sun)day
    |january|february|march|april|may|june|july|august|september|october|november|december)\b""",
    re.X,
)
"""Parts of a title that say nothing of the rules."""
_VARIANT = re.compile(
    r"\b(?:liars?|lying|wrogn|knapp\s?daneben|off by one|ciphers?|coded|chaos|deconstruction|doublers?|negators?"
    r"|schr(?:o|ö|oe)dinger|toroidal|torus|anti\s?\w+|non\s?consecutive|knights?|deficit|surplus|tight\s?fit)\b"
)
"""Words for variants that need not show in the drawing."""
_OF_A_KIND = re.compile(r"(?<!'s)(?<!s') su[dk]o[kd]u|^su[dk]o[kd]u \w|\w{2}(?<!su)doku")
_TYPED_AS = {"negative difference": "nonconsecutive"}
_PLAIN_TAGS = frozenset(["classic", "irregular", "noconflict", "non-alphanumeric", "puzzlehunt", "alphabet"])


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[-_]", " ", text[:200].lower()).split())


def significant(title: str, names: Iterable[str] = ()) -> list[str]:
    """The words of a title that could tell of its rules, besides these names."""
    text = _plain(title)
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"\b{re.escape(name)}s?\b", " ", text)
    return re.findall(r"[^\W\d_]+", _INCIDENTAL.sub(" ", text))


def telling_tags(document: Document) -> list[str]:
    return [tag for tag in document.tags if tag not in _PLAIN_TAGS]


def names_variant(title: str) -> bool:
    return bool(_VARIANT.search(_plain(title)))


def evidence(source: str, rules: Iterable[Rule]) -> Parsed:
    """Rules that come from outside the rules text, shown like a sentence."""
    own = tuple(rule._replace(sentence=source, paragraph=BESIDE_THE_TEXT) for rule in rules)
    return Parsed(Sentence(source, BESIDE_THE_TEXT), "used", own)


def unread_evidence(source: str, why: str, remedy: str = "") -> Parsed:
    return Parsed(Sentence(source, BESIDE_THE_TEXT), "unread", why=why, remedy=remedy and f"{remedy}\n")


def _sources(document: Document) -> Iterator[tuple[str, str]]:
    """The title and the tags that could tell of the rules, each with its significant words."""
    tags = ((f"the tag {tag}", tag) for tag in telling_tags(document))
    for source, text in ((f'the title "{document.title}"', document.title), *tags):
        if words := " ".join(significant(text, ["sudoku"])):
            yield source, words


def kakuro_rule(document: Document) -> list[Parsed]:
    """The rule that makes a puzzle a kakuro, if its title or a tag is just that."""
    return [evidence(source, [Rule("kakuro")]) for source, words in _sources(document) if words == "kakuro"][:1]


def _named(text: str, deadline: Deadline) -> list[Rule]:
    """The rules of a text that is nothing but names. Liars have no usual rules."""
    read = parse(text, deadline)
    rules = [rule for entry in read for rule in entry.rules if rule.relation != "sudoku"]
    whole = all(entry.status == "used" for entry in read)
    return rules if whole and all(rule.implied and rule.relation != "liars" for rule in rules) else []


def _is_bare(document: Document) -> bool:
    return all(map(borders, document.marks)) and document.holes.isdisjoint(document.givens)


def variant_rules(document: Document, deadline: Deadline) -> Iterator[Parsed]:
    """The variants that the title or a tag names. One that is not read is reported, unless its marks would be."""
    typed = {_TYPED_AS.get(constraint.kind, constraint.kind) for constraint in document.typed}
    for source, words in _sources(document):
        if not typed and (rules := _named(f"{words} rules.", deadline) or _named(f"{words} sudoku.", deadline)):
            undrawn = next((rule.subject for rule in rules if rule.subject and _is_bare(document)), None)
            yield (
                unread_evidence(source, "the marks that it names are not drawn") if undrawn else evidence(source, rules)
            )
            continue
        names = [token.text for token in lex(words) if token.symbol == "NAME" and not NAMES[token.value].noun]
        for name in (*names, *_VARIANT.findall(words)):
            if not any(name.replace(" ", "").removesuffix("s")[:8] in kind for kind in typed):
                yield unread_evidence(source, f'no rules say what "{name}" means here', "--rules TEXT")
                break
        else:
            if _may_name_variant(words, document):
                yield Parsed(Sentence(source, BESIDE_THE_TEXT), "harmless", why=A_NAME)


def unexplained_name(document: Document) -> list[Parsed]:
    """A title that may name a variant, over a text that gives only the normal rules."""
    return [
        Parsed(Sentence(source, BESIDE_THE_TEXT), "harmless", why=A_NAME)
        for source, words in _sources(document)
        if _VARIANT.search(words) or _may_name_variant(words, document)
    ]


def _may_name_variant(words: str, document: Document) -> bool:
    """Whether strange words say what kind of sudoku it is, or a grid with no marks is called by words of rules."""
    loud = [token for token in lex(words) if token.symbol.isupper() and len(token.text) > 2]
    known = [token.symbol not in ("UNKNOWN", "NICKNAME") for token in loud]
    if not all(known) and _OF_A_KIND.search(_plain(document.title)):
        return True
    return any(known) and _is_bare(document) and not document.typed
