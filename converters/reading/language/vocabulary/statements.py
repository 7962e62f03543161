"""Words for quantities, and for the cells that they are taken over."""

WORDS = {
    "EXTENT": "size",
    "UP": "up|upwards|upward",
    "LAST": "last|final",
    "UNTIL": "until|till",
    "EXCEPT": "except|except for|other than",
    "CHANGE": "change|switch",
    "REACH": "reach",
    "CLOCKWISE": "clockwise",
}
