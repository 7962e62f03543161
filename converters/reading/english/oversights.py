"""Sentences whose clauses are all read, and whose rules still miss what the whole says."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Token, asks
from converters.reading.english.logic import relaxes
from converters.reading.english.misfits import OF_EACH, OWN_NUMBER
from converters.reading.english.pattern import find, spelled

_CHANGED_BY = [
    ("each|statement", "NOT (=have|=be)* =ONLY"),
    ("no repeats|nabner", "(SUM|END|PLAIN_CELL|CIRCLE (=digit)?) =comma =that (=must|=be|=all)* =(NOT|DIFFERENT)"),
    (f"{OWN_NUMBER}|zipper", "(SUM|CENTRE) =comma =that =be (=the =SAME|=the =digit =in =the =LINE)"),
    ("anti-knight|anti-king", "from =the =cell ... from =OTHER $|from =TWO =cell"),
    ("difference", "^^ =ADJACENT =of =the =cell ... OTHER $"),
    ("sets in turn", "have (=NUMBER =CONSECUTIVE =digit|=the =DIFFERENT =GROUP)"),
    ("region sum", "in =SAME =SEGMENT"),
    ("disjoint groups", "NOT =TWO =BOX =have =all"),
    ("no repeats", "^^ =NOT =TWO =be =the =SAME $|each =of =that =be =DIFFERENT $"),
    ("may repeat", "REPEAT =in =ONE =(CAGE|LINE)"),
    ("counting", "^^ =digit =in =the =GRID =have =in =THAT_MANY"),
    ("numbered room", "SUM =of =the =FIRST =X"),
    ("s-cells", "digit (=comma)? =that =MAY =be =the =SAME"),
    ("connected colour", "ONE (=of =the =TWO)? =COLOUR_WORD =be"),
]
"""Relations, and the symbols anywhere in their sentence that give them another meaning."""
_CHANGED_BY_WORDS = [
    (ABOUT + "japanese sums", r"\bexactly (?:one|1)\b"),
    ("sum|product|each|statement", r"^(?:\w+ )?(?:cage|line)s? (?:without|with no) (?:an? )?(?:total|sum|clue|number)"),
    ("renban|palindrome|whisper|region sum|thermo", r"^there is an? (?:\w+ ){1,2}(?:that|which) "),
    ("palindrome|region sum", r"\bsame (?:sum )?as each other\b"),
    ("disjoint groups", r"^no digit is always\b"),
    ("tiles", r"^(?:put|place) a tile\b"),
    ("off by", r"\bin total$"),
    ("counting", r"\bin addition to itself\b"),
    ("sets in turn", r"\bin (?:that|this) order$"),
    ("renban", r"\bin either order\b|\bconsecutively along\b"),
    ("no repeats", r"^\w+ , (?:like|unlike) "),
    (f"each|difference|neighbour sum|{ABOUT}difference", "^(?!.*odd).*, even (?:on|in|across) "),
]
_ENDED = ("between", "lockout", "double arrow", "product sum", "split pea", "may repeat")
_ALL_GIVEN = (
    "(OPEN|semicolon|comma|and|NUMBER|ONE|SET) =all (=POSSIBLE)? =(DOT|X|V) (=and =(DOT|X|V))? =be =GIVEN (CLOSE|$)"
)
_ONE_OF_EACH = "^^ =(TWO|NUMBER) =LINE ... =be =the =LINE (=and|=comma)+ =the =LINE"
_MORE_RULES = re.compile(
    r"\b(?:rest of the|remaining|additional|further|more|new|extra|hidden|secret) (?:rule|constraint)s?\b", re.I
)


def misses_the_point(tokens: Sequence[Token], rules: Sequence[Rule], before: Sequence[Rule]) -> bool:
    """Whether a sentence's rules leave out a part of it, or what it takes back of the sentence `before`."""
    line, text = spelled(tokens), " ".join(token.text for token in tokens)
    relations, texts = {rule.relation for rule in rules} - {HARMLESS}, {token.text for token in tokens}
    shared = any(rule.relation.startswith("unknown ") for rule in [r for r in rules if asks(r.relation)] or before)
    if "letters" in relations and "each time" in texts:
        return True
    if shared and find("MAY (=be|=have|=the)* =(DIFFER|DIFFERENT|SAME)", line):
        return True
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
    if (text.startswith("together") and "modifiers" not in relations) or find(
        "(SUM|DIFFER|PRODUCT) =and =digit $$", line
    ):
        return True
    if "one of types" in relations:
        return False
    if find(_ONE_OF_EACH, line) and {"a", "an"} & texts and "both" not in texts:
        return True
    if any(token.text == "and vice versa" for token in tokens[-2:]) and not relations.isdisjoint(OF_EACH.split("|")):
        return any(rule.subject for rule in rules)
    return (
        "EXCLUDING " in line
        and any(name.startswith(f"{ABOUT}between") for name in relations)
        and any(asks(name) and name not in _ENDED for name in relations)
    )


def hides_rules(text: str, tokens: Sequence[Token]) -> bool:
    """Whether it says that there are rules under the fog, which the text then does not have."""
    return bool(_MORE_RULES.search(text)) and any(token.symbol == "FOG" for token in tokens)
