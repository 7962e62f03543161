"""Sentences whose clauses are all read, and whose rules still miss what the whole says."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Token
from converters.reading.english.logic import relaxes
from converters.reading.english.misfits import OF_EACH, OWN_NUMBER
from converters.reading.english.pattern import find, spelled
from converters.reading.english.vocabulary import NOUNS

_CHANGED_BY = [
    ("each|statement", "NOT (=have|=be)* =ONLY"),
    ("no repeats|nabner", "(SUM|END|PLAIN_CELL|CIRCLE (=digit)?) =comma =that (=must|=be|=all)* =(NOT|DIFFERENT)"),
    (f"{OWN_NUMBER}|zipper", "(SUM|CENTRE) =comma =that =be (=the =SAME|=the =digit =in =the =LINE)"),
    ("s-cells", "digit (=comma)? =that =MAY =be =the =SAME"),
    ("connected colour", "ONE (=of =the =TWO)? =COLOUR_WORD =be"),
    ("one of types", "all =LINE (be LINE OR|(=comma)? =OR (=be)?) =all|LINE (=comma)? =OR =all =be"),
]
"""Relations, and the symbols anywhere in their sentence that give them another meaning."""
_CHANGED_BY_WORDS = [
    (ABOUT + "japanese sums", r"\bexactly (?:one|1)\b"),
    ("sum|product|each|statement", r"^(?:\w+ )?(?:cage|line)s? (?:without|with no) (?:an? )?(?:total|sum|clue|number)"),
    ("renban|palindrome|whisper|region sum|thermo", r"^together\b|^there is an? (?:\w+ ){1,2}(?:that|which) "),
    ("palindrome|region sum", r"\bsame (?:sum )?as each other\b"),
    ("counting", r"\bin addition to itself\b"),
    ("sets in turn", r"\bin (?:that|this) order$"),
    ("renban", r"\bin either order\b|\bconsecutively along\b"),
    ("modifiers", r"\bone \w+ or one\b"),
    (f"difference|neighbour sum|{ABOUT}difference", ", even (?:on|in|across) "),
]
_THAT_SUM = re.compile("(?:^|and )(?:that|this|the) (?:sum|total) (?:is|must)")
_ALL_GIVEN = (
    "(OPEN|semicolon|comma|and|NUMBER|ONE|SET) =all (=POSSIBLE)? =(DOT|X|V) (=and =(DOT|X|V))? =be =GIVEN (CLOSE|$)"
)
_ONE_OF_EACH = "^^ =(TWO|NUMBER) =LINE ... =be =the =LINE (=and|=comma)+ =the =LINE"
_MORE_RULES = re.compile(
    r"\b(?:rest of the|remaining|additional|further|more|new|extra|hidden|secret) (?:rule|constraint)s?\b", re.I
)


def misses_the_point(tokens: Sequence[Token], rules: Sequence[Rule], before: Sequence[Rule]) -> bool:
    """Whether a sentence's rules leave out a part of it, or mistake what it takes up from the sentence `before`."""
    line, text = spelled(tokens), " ".join(token.text for token in tokens)
    relations, texts = {rule.relation for rule in rules} - {HARMLESS}, {token.text for token in tokens}
    if relaxes(tokens, rules, before) or ("all given" not in relations and find(_ALL_GIVEN, line)):
        return True
    if not relations:
        denied = find("^ SOME (=of =the)? =CLUE ... =be =WRONG $", line)
        leans = before and re.match("(they|those|so are|so do) ", text) and "FOG " in line
        return bool(denied or leans) or any(token.text.endswith("vice versa") for token in tokens[:2])
    if any(find(pattern, line) for own, pattern in _CHANGED_BY if relations & {*own.split("|")}):
        return True
    if any(re.search(words, text) for own, words in _CHANGED_BY_WORDS if relations & {*own.split("|")}):
        return True
    if find("(SUM|DIFFER|PRODUCT) =and =digit $$", line):
        return True
    if "one of types" in relations:
        return False
    if find(_ONE_OF_EACH, line) and {"a", "an"} & texts and "both" not in texts:
        return True
    if any(token.text == "and vice versa" for token in tokens[-2:]) and not relations.isdisjoint(OF_EACH.split("|")):
        return any(rule.subject for rule in rules)
    return _mistakes_what_is_meant(tokens, rules, before)


def _mistakes_what_is_meant(tokens: Sequence[Token], rules: Sequence[Rule], before: Sequence[Rule]) -> bool:
    """Whether "they" or "that sum" has been taken for something else."""
    text, relations = " ".join(token.text for token in tokens), {rule.relation for rule in rules}
    own_number = OWN_NUMBER.split("|")
    if text.startswith("they are also") and any(r.implied and r.subject and not r.subject.colour for r in rules):
        return any(rule.subject and rule.subject.colour for rule in before)
    of_parts = any(rule.relation in (*own_number, "zipper") for rule in (*rules, *before))
    if of_parts and "sum" in relations and _THAT_SUM.search(text):
        return True
    if any(rule.relation in own_number for rule in before) and tokens[0].text in ("this", "that", "the"):
        return bool(relations & {"sum", "same difference"} and find("^^ =(SUM|DIFFER) (=must)? =be", spelled(tokens)))
    if not text.startswith(("they", "these", "those")) or any(token.symbol in NOUNS for token in tokens):
        return False
    of_pairs = "sum" in relations and any(re.search("djacent|eighbo", rule.sentence) for rule in before)
    return of_pairs or any(
        rule.relation == "statement" and re.search(r"\b(?:end|endpoint|tip)s?\b", rule.sentence) for rule in before
    )


def hides_rules(text: str, tokens: Sequence[Token]) -> bool:
    """Whether it says that there are rules under the fog, which the text then does not have."""
    return bool(_MORE_RULES.search(text)) and any(token.symbol == "FOG" for token in tokens)
