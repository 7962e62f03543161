"""Cells that are worth something else than their digit.

Setters coin names for them, and spread the same few facts over their sentences in any way. So `words` learns the
names, and `facts` takes out one fact after another.
"""
