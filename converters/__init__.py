"""Links to documents and back, one package a format; `reading` turns a document into a clue graph."""
