"""Sentences that lean on earlier ones, and whose rules have landed on something else than they mean."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.binding.views import is_of_values
from converters.reading.calls.rule import BASICS, Rule, Token, asks
from converters.reading.english.chunks import text_of
from converters.reading.english.misfits import OWN_NUMBER
from converters.reading.english.pattern import find, spelled
from converters.reading.english.vocabulary import NOUNS

_THAT_SUM = re.compile("(?:^|and )(?:that|this|these|those|the) (?:sum|total)s? (?:is|are|must)")
_ON_EDGES = ("DOT", "X", "V")


def points_astray(tokens: Sequence[Token], rules: Sequence[Rule], earlier: Sequence[Sequence[Rule]]) -> bool:
    """`earlier` has the rules of the last few sentences."""
    before = earlier[-1] if earlier else ()
    if not rules or any(rule.relation == "one of types" for rule in rules):
        return False
    stated = [rule for own in earlier for rule in own]
    return _leaves_out(tokens, rules, stated) or _only_names(tokens, rules, before) or _is_other(tokens, rules, before)


def _leaves_out(tokens: Sequence[Token], rules: Sequence[Rule], earlier: Sequence[Rule]) -> bool:
    """Whether "both", "neither" or "all clues" has reached only the marks that were named last."""
    if any(token.symbol in NOUNS for token in tokens):
        return False
    own, others = ({(r.subject.noun, r.subject.colour) for r in some if r.subject} for some in (rules, earlier))
    if any(rule.relation == "all given" for rule in rules):
        settled = {(r.subject.noun, r.subject.colour) for r in earlier if r.subject and r.relation == "all given"}
        return any(noun in _ON_EDGES and (noun, "") not in settled for noun, _ in others - own - settled)
    several = re.search(r"^(?:both|neither) (?!digit|cell|value|number)|\bboth$|\bone of them\b", text_of(tokens))
    return bool(several) and len(own) < 2 <= len(others)


def _only_names(tokens: Sequence[Token], rules: Sequence[Rule], before: Sequence[Rule]) -> bool:
    """Whether "it is also a palindrome" or "arrows follow this rule" has passed for a variant's bare name."""
    stated = [rule for rule in before if asks(rule.relation) and not rule.implied and rule.subject]
    rules = [rule for rule in rules if asks(rule.relation)]
    if (
        not (stated and rules)
        or not all(rule.implied and rule.subject for rule in rules)
        or rules[0].relation in (r.relation for r in stated)
    ):
        return False
    pronoun = tokens[0].symbol in ("it", "all", "each") and find("(be|have) (=must|=the)* =LINE $", spelled(tokens))
    alone = sum(token.symbol in NOUNS for token in tokens) == 1
    return bool((pronoun and alone) or re.search(r"\b(?:this|that|same) rule\b", text_of(tokens)))


def _is_other(tokens: Sequence[Token], rules: Sequence[Rule], before: Sequence[Rule]) -> bool:
    """Whether "they", "there" or "that sum" has been taken for something else."""
    text, relations = text_of(tokens), {rule.relation for rule in rules}
    of_the_grid = [rule for rule in before if asks(rule.relation) and rule.relation not in BASICS]
    inherits = all(token.symbol not in NOUNS for token in tokens) and any(r.subject and asks(r.relation) for r in rules)
    if inherits and of_the_grid and all(rule.relation.startswith(("anti-", "disjoint")) for rule in of_the_grid):
        return "may repeat" not in relations
    own_number = OWN_NUMBER.split("|")
    if text.startswith("they are also") and any(r.implied and r.subject and not r.subject.colour for r in rules):
        return any(rule.subject and rule.subject.colour for rule in before)
    if re.search(r"^successive |^adjacent \w+ (?:there|inside) (?!(?:an?|the|each)\b)", text) and not rules[0].subject:
        return any(rule.subject for rule in before)
    of_parts = any(rule.relation in (*own_number, "zipper") for rule in (*rules, *before))
    if of_parts and (("sum" in relations and _THAT_SUM.search(text)) or _is_of_each_part(text, rules)):
        return True
    if any(rule.relation in own_number for rule in before) and tokens[0].text in ("this", "that", "the"):
        return bool(relations & {"sum", "same difference"} and find("^^ =(SUM|DIFFER) (=must)? =be", spelled(tokens)))
    if not text.startswith(("they", "these", "those")) or any(token.symbol in NOUNS for token in tokens):
        return False
    of_pairs = "sum" in relations and any(re.search("djacent|eighbo", rule.sentence) for rule in before)
    of_pairs |= "no repeats" in relations and any(map(is_of_values, before))
    of_pairs |= any(map(asks, relations)) and any(rule.relation in ("zipper", "letters") for rule in before)
    of_pairs |= (
        text.startswith("these two")
        and any(map(asks, relations))
        and any((r.subject and r.subject.noun) == "LINE" for r in before)
    )
    return of_pairs or any(
        rule.relation == "statement" and re.search(r"\b(?:end|endpoint|tip)s?\b", rule.sentence) for rule in before
    )


def _is_of_each_part(text: str, rules: Sequence[Rule]) -> bool:
    """Whether "segments with one sum, each of which ..." has become a rule for the whole line."""
    return " , each " in text and any(rule.relation in ("sum", "renban", "no repeats") for rule in rules)
