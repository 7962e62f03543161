"""Words for how marks and grids look."""

WORDS = {
    "RECTANGLE": "rectangle|rectangular",
    "WRAP": "wrap|wrap around|wraparound|toroidal|torus|wrap round|wraps back around",
    "IN_THAT_CASE": "if this is the case|if that is the case|in that case|in which case|if so",
    "APP": "answer check to work|solution check to work",
    "must": "simultaneously|at the same time",
}
