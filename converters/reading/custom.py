"""Constraints that a link holds as code, or by a name that only a script knows.

The code is never run, and a solver of the puzzle never sees it."""

from __future__ import annotations

import re

from converters.reading.draft import Draft
from converters.reading.language.lexer import lex


def is_stated(draft: Draft, label: str) -> bool:
    """Whether the code is named in the words of one rule of the text, which it only teaches to the setter's app."""
    name = re.fullmatch(r'custom code "(.+)"|([a-z]{5,40})', label)
    tokens = [token for token in lex(name[1] or name[2]) if not token.symbol.islower()] if name else []
    for sentence in {rule.sentence for rule in draft.rules if tokens and rule.sentence}:
        said = lex(sentence)
        meanings = {(token.symbol, token.value) for token in said if token.symbol != "UNKNOWN"}
        words = re.findall(r"\w+", sentence.lower())
        if (name and name[2] and name[2] in "".join(words)) or all(
            (token.symbol, token.value) in meanings
            or any(word.startswith(token.text) if token.text[2:].isalpha() else word == token.text for word in words)
            for token in tokens
        ):
            draft.assume(f'The constraint {label} is not run, but taken to be the rule "{sentence}"')
            return True
    return False
