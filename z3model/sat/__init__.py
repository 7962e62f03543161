"""The `sat` lowering: terms to clauses, each integer as one-hot and order literals."""
