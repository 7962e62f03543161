"""A reading of the English, written out as a rule script that states the same puzzle."""
