"""Words for kakuro."""

WORDS: dict[str, str] = {}
