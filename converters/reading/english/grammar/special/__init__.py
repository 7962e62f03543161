"""Special cells: where they stand, and what they are worth."""
