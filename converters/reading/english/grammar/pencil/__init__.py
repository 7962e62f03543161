"""The English of pencil puzzles. It gives other senses to the words of sudoku rules, so it is kept apart."""
