"""Words for liars, unknowns and values."""

VALUES = {
    "MODIFIER": {
        "doubler": "doubler",
        "tripler": "tripler",
        "halver": "halver",
        "negator": "negator",
        "nullifier": "nullifier|zeroer",
        "hot cell": "hot cell",
        "cold cell": "cold cell",
    },
}

WORDS = {
    "have": "lie on|lie in|lie within|lie along|lie at|lie inside|lie upon",
    "BETWEEN": "lie between|lie strictly between|lie numerically between",
    # Liars.
    "WRONG": "wrong|wrogn|violated|incorrect|false|invalid|untrue|lie|lying|liar|tell a lie|inaccurate|fake",
    "CORRECT": "true|accurate|truth|tell the truth|truthful|honest",
    "TYPE": "type|kind|sort",
    "INSTANCE": "instance|appearance|occurrence",
    "OUT_OF": "out of",
    "OTHERWISE": "otherwise",
    "DESCRIPTION": "description|definition|precisions|details|explained",
    "in": "about",
    "WORK": "work as follows|work like this|work this way",
    # Unknowns.
    "SAME": "fixed",
    "LETTER": "letter",
    "STAND_FOR": "stand for|replace",
    "ENCODED": "encrypted|enciphered|encoded|ciphered",
    "LEADING": "leading",
    "PICK": "pick|choose|chosen|select",
    "BULBLESS": "bulbless|bulb less|bidirectional|directionless",
    "DEDUCE": "resolved|not known",
    "SOLVER": "you'll",
    "DIFFERENT": "uniquely",
    "SECRET_DIGIT": "secret digit",
    "WHETHER": "whether",
    "HIDE": "invisible",
    "PIVOT": "pivot|pivot point",
    "DEGREE": "degree",
    "COMPLETELY": "completely correct|entirely correct|fully correct|100 % correct|completely true",
    # Values.
    "PURPOSE": "for the purpose of|for purpose of|when calculating|with respect to|when computing",
    "SUBTRACT": "subtract|subtracted from",
    "PLUS": "added to",
    "HALF": "halve",
    "NEGATIVE": "negate",
    "POSITIVE": "positive",
    "ROLE": "role",
    "MODIFYING": "modifier",
}
