"""Constraints that a link holds as code. The code is never run, and a solver of the puzzle never sees it."""

from __future__ import annotations

import re

from converters.reading.draft import Draft
from converters.reading.language.lexer import lex


def is_stated(draft: Draft, label: str) -> bool:
    """Whether the code is named in the words of one rule of the text, which it only teaches to the setter's app."""
    name = re.fullmatch(r'custom code "(.+)"', label)
    tokens = [token for token in lex(name[1]) if not token.symbol.islower()] if name else []
    for sentence in {rule.sentence for rule in draft.rules if tokens and rule.sentence}:
        said = lex(sentence)
        meanings = {(token.symbol, token.value) for token in said if token.symbol != "UNKNOWN"}
        words = re.findall(r"\w+", sentence.lower())
        if all(
            (token.symbol, token.value) in meanings
            or any(word.startswith(token.text) if token.text[2:].isalpha() else word == token.text for word in words)
            for token in tokens
        ):
            draft.assume(f'The {label} is not run, but taken to be the rule "{sentence}"')
            return True
    return False
