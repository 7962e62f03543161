"""Words for placed regions, liars, unknowns, values and shading."""

from converters.reading.language.vocabulary.names import name

NAMES = {
    "deconstruction": name("deconstruction|deconstructed", "", "placed boxes"),
    "chaos": name("chaos construction", "", "chaos"),
    "japanese sums": name("japanese sum", "", "japanese sums"),
    "yin-yang": name("yin yang|yin and yang|yinyang|yin / yang", "", "yin-yang shading"),
}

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
    # Regions and empty cells.
    "DRAW": "draw|construct",
    "LOCATE": "find|find out|locate|discover|must be located|to be located|must be found",
    "BELONG": "belong",
    "UNUSED": "unused|uncovered|leftover|left over",
    "REST": "rest|remaining",
    "STAY_AS": "stay|remain",
    "SKIP": "skip|skip over|disregard|pass over|jump over",
    "NOTHING": "nothing",
    "WORTH": "worth|count as|counted as|treat|treated as",
    "TRIGGER": "trigger|activate",
    "CHECK": "solution checker|answer checker|checker",
    # Liars.
    "WRONG": "wrong|incorrect|false|invalid|untrue|lie|lying|liar|tell a lie|fake",
    "CORRECT": "true|truth|truthful|honest",
    "TYPE": "type|kind",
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
    "LEADING": "leading",
    "PICK": "pick|choose|chosen|select",
    # Values.
    "PURPOSE": "for the purpose of|for purpose of|when calculating|with respect to|when computing",
    "SUBTRACT": "subtract|subtracted from",
    "PLUS": "added to",
    "HALF": "halve",
    "NEGATIVE": "negate",
    "POSITIVE": "positive",
    "ROLE": "role",
    # Shading, loops and snakes.
    "SHADE": "shade",
    "UNSHADED": "unshaded|non shaded|nonshaded",
    "SHADING": "shading",
    "OWN_COLOUR": "own colour|own color|own shading",
    "SNAKE": "snake",
    "PATH": "path",
    "OFF_LOOP": "non loop|non snake|off the loop|off the snake|off the path",
    "THIN": "one cell wide|1 cell wide|1 - cell wide|single cell wide",
    "TAIL": "tail",
    "BLOCK": "block the vision|block their view|block line of sight|block sight",
    "COMBINED": "combined|altogether",
    "MINESWEEPER": "minesweeper",
    "SEPARATELY": "independent",
    "shape": "pattern",
    "ASTERISK": "asterisk",
    "ARBITRARY": "arbitrary",
    "MODIFYING": "modifier",
    "AVOID": "avoid",
}
