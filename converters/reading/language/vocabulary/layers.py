"""Words for layers."""

WORDS: dict[str, str] = {}
