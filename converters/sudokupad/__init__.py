"""SudokuPad links and their own format, SCL."""
