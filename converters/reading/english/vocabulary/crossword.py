"""Words for kakuro and its tiles, and for S-cells and numbers that are off by one."""

WORDS = {
    # Words and their clues.
    "WORD": "word",
    "ACROSS": "across entry|across word|across run|across sum|across total|across clue|for across|going across",
    "DOWN": "down entry|down word|down run|down sum|down total|down clue|for down|going down",
    "UNBROKEN": "unbroken|uninterrupted|unobstructed|maximal",
    "TRIANGLE": "triangle",
    "SLASH": "slash|backslash",
    "LOWER_HALF": "lower left|lower half|lower triangle",
    "INFORMATION": "information",
    "DASH": "dash|hyphen|minus sign",
    # Tiles.
    "TILE": "tile|jigsaw piece|puzzle piece|loose piece",
    "LOOSE": "loose|spare|detached",
    "MISSING": "missing|taken out|left out|absent",
    "SPECIAL": "special",
    "REFLECT": "reflection|flip",
    "AS_DRAWN": "keep their orientation|keep its orientation|as drawn|as shown|as printed|as it is|as they are",
    # S-cells.
    "S_CELL": "s cell|schrödinger cell|schrodinger cell|schroedinger cell|two digit cell|double digit cell",
    "SUPERPOSITION": "superposition",
    "INSTEAD": "instead of|rather than",
    "CONTRIBUTE": "contribute",
    # Numbers that are off by one.
    "OFF": "off|miss",
    "MINUS": "minus",
    "REAL": "real|actual",
    # Asides.
    "THAT_IS": "because",
    "must": "obviously|to enable this|to accommodate this|to make this possible|to allow this|in order to allow this"
    "|to make this work|to do this|to do so|to achieve this|to allow for this",
    "place": "lay|fit",
    "have": "carry|made for|designed for|meant for",
    "POINT": "face",
    "but": "except that|with the exception that",
    "APP": "solution checking|answer checking|automatic solution checking|automatic answer checking",
}
