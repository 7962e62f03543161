"""SudokuMaker links, which are read but not written."""
