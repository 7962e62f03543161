"""Words for how marks and grids look."""

WORDS = {
    "RECTANGLE": "rectangle|rectangular",
    "WRAP": "wrap|wrap around|wraparound|toroidal",
}
