"""The compositional grammar: one parser, with tables for statements, for what the solver places and for genres."""
