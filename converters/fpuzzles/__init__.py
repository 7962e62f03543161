"""f-puzzles JSON, which f-puzzles.com and SudokuPad both open."""
