"""Words for placed regions, liars, unknowns, values and shading."""

from converters.reading.language.vocabulary.names import name

NAMES = {
    "deconstruction": name("deconstruction|deconstructed", "", "placed boxes"),
}

WORDS = {
    "have": "lie on|lie in|lie within|lie along|lie at|lie inside|lie upon",
    "BETWEEN": "lie between|lie strictly between|lie numerically between",
    # Regions and empty cells.
    "DRAW": "draw|construct",
    "LOCATE": "find|locate|discover|must be located|to be located|must be found",
    "BELONG": "belong",
    "UNUSED": "unused|uncovered|leftover|left over",
    "REST": "rest|remaining",
    "STAY_AS": "stay|remain",
    "SKIP": "skip|skip over|disregard|pass over|jump over",
    "NOTHING": "nothing",
    "WORTH": "worth|count as|counted as|treat|treated as",
    "CHECK": "solution checker|answer checker|checker",
    # Liars.
    "WRONG": "wrong|incorrect|false|invalid|untrue|lie|lying|liar|tell a lie",
    "CORRECT": "true|truth|truthful|honest",
    "TYPE": "type|kind",
    "INSTANCE": "instance|appearance|occurrence",
    "OUT_OF": "out of",
    "OTHERWISE": "otherwise",
    "DESCRIPTION": "description|definition|precisions|details|explained",
    "in": "about",
    "WORK": "work as follows|work like this|work this way",
    # Unknowns.
    "LETTER": "letter",
    "STAND_FOR": "stand for|replace",
    "LEADING": "leading",
}
