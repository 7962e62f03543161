"""The rule language: a script and a drawing give a clue graph. Nothing here is ever given to `exec` or `eval`."""
