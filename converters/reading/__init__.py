"""From a document to a clue graph: marks, rules, binding."""

from converters.reading.reader import read, unstated

__all__ = ["read", "unstated"]
