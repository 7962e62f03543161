"""From a document to a clue graph: marks, rules, binding."""
