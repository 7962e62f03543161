"""The compositional grammar: one parser, with tables for statements and for what the solver places."""
