"""The drawing of a pencil puzzle, as the groups of marks that genres ask for."""
