"""Sentences about shading, colours and regions that the solver places, and the clues that count such cells.

| Module | Job |
|---|---|
| `words` | The words that mean more here than elsewhere |
| `names` | What the setter calls the two colours |
| `setting` | What the whole text has the solver place |
| `terms`, `kinds` | Runs of words that are one thing: a kind of cell, an area, a number in a corner |
| `facts` | The ways of saying each fact |
| `about` | What a clause is about, and which facts account for its words |
| `reader`, `as_line` | One clause; what the common phrasings read of it |
"""
