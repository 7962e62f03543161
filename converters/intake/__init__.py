"""Getting at a puzzle however it arrives: pasted text, files, short links and puzzle pages."""
