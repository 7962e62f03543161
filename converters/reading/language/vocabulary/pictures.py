"""Words for how marks and grids look."""

from converters.reading.language.vocabulary.names import name

NAMES = {
    "squishdoku": name("squishdoku|squish sudoku|squished sudoku", "", "overlapping boxes"),
    "samurai": name("samurai|gattai", "", "several grids"),
    "boxless": name("boxless|regionless", "", "no boxes"),
    "deficit": name("deficit", "", "small boxes"),
    "surplus": name("surplus", "", "large boxes"),
}

WORDS = {
    "RECTANGLE": "rectangle|rectangular",
    "WRAP": "wrap|wrap around|wraparound|toroidal|torus|wrap round|wraps back around",
    "IN_THAT_CASE": "if this is the case|if that is the case|in that case|in which case|if so",
    "APP": "answer check to work|solution check to work",
    "must": "simultaneously|at the same time",
}
