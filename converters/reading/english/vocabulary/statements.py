"""Words for quantities, and for the cells that they are taken over."""

WORDS = {
    "EXTENT": "size",
    "UP": "up|upwards|upward",
    "LAST": "last|final",
    "UNTIL": "until|till",
    "EXCEPT": "except|except for|other than",
    "CHANGE": "change|switch",
    "REACH": "reach",
    "DISTANCE": "how far",
    "UNLESS": "unless",
    "ELSE": "else",
    "MEDIAN": "median",
    "ROOT": "square root",
    "POWER": "power",
    "CUBE": "cube|perfect cube",
    "COMPOSITE": "composite",
    "LONGEST": "longest",
    "ROUND": "rounded|rounding",
    "THAT_MANY": "that many|as many",
    "CLOCKWISE": "clockwise",
}
