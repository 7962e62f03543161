"""Words for pencil."""

WORDS: dict[str, str] = {}
