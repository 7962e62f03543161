"""Words for placed regions, empty cells and shading."""

WORDS = {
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
    # Shading.
    "SHADE": "shade",
    "UNSHADED": "unshaded|non shaded|nonshaded",
    "SHADING": "shading",
    "OWN_COLOUR": "own colour|own color|own shading",
    "BLOCK": "block the vision|block their view|block line of sight|block sight",
    "COMBINED": "combined|altogether",
    "MINESWEEPER": "minesweeper",
    "SEPARATELY": "independent",
    "shape": "pattern",
    "ASTERISK": "asterisk",
    "ARBITRARY": "arbitrary",
}
