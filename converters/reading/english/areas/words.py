"""The words that mean more in a sentence about shading or regions. They take the place of the common vocabulary's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from converters.reading.english.vocabulary import entries as common_entries

SHADED, UNSHADED = "shaded", "unshaded"

VALUES: dict[str, dict[Any, str]] = {
    "TERRAIN": {
        SHADED: "water|waterway|sea|ocean|river|lake|wall|rock|hedge",
        UNSHADED: "land|cave|cavern|labyrinth",
    },
    "OWN": {"own colour": "own colour|own color|own shading|monochromatic|monochrome|single coloured|single colored"},
    "POLYOMINO": {2: "domino|dominoes", 3: "tromino|triomino", 4: "tetromino", 5: "pentomino", 6: "hexomino"},
}

WORDS = {
    # Quiet words.
    "the": "resulting|chosen|containing that|special|so called|corresponding",
    "all": "fully|entirely|completely|totally|wholly|solely|exclusively|whole of|whole of the",
    "must": "according to the following rules|using the following rules|with the following rules|as follows"
    "|by the following rules|according to these rules|all of the following conditions are fulfilled"
    "|the following conditions are met|the following rules apply|the following holds|along grid lines"
    "|along the grid lines|along the gridlines|along gridlines|in the usual way|in total|mutually|in terms of"
    "|these conditions are all fulfilled|the following conditions|these conditions",
    "be": "remain|stay|end up|are left|be left|is left",
    "have": "composed of|comprised of|built from"
    "|lie in|lie on|lie within"
    "|lie entirely|lie fully|lie completely|lie wholly|lies at|to form|cover|occupied by|occupy"
    "|making up|filled by|constitute|include|found",
    "show": "reveal|is equal to|are equal to|the same as|counts as",
    "marked": "marked with|marked by",
    "that": "with which|to which|of which",
    "dash": "- -",
    "place": "leave",
    # Shading.
    "SHADE": "shade|blacken",
    "COLOUR_WORD": "paint|shade state|shading state|shading type|shade type|terrain",
    "SHADED_ADJECTIVE": "shaded",
    "COLOURED": "coloured|colored|painted",
    "UNSHADED": "unshaded|non shaded|nonshaded|un shaded|uncoloured|uncolored",
    "SHADING": "shading|colouring|coloring|shadedness",
    "ISLAND": "island",
    "SAME": "share the same|share a|the same|share its|share their|match its|match their",
    "LIKEWISE": "as must|as are|as do|as is|so must|so do|so is|so are|and likewise for|the same goes for",
    "ANOTHER": "another",
    "REST": "rest|remaining|rest of|remainder of",
    "SOME": "some of|a number of|a few|any number of|some number of|some additional|some more",
    "PICK": "choose|chose|pick|of your choice",
    "CHEQUER": "checkerboard|chequerboard|checkered|chequered|checker board|chessboard",
    "REGARDLESS": "regardless|irrespective",
    "MATTER": "matter",
    "UNLIKE": "unlike",
    "BOUND_BY": "bound to|bound by|subject to|affected by",
    "ENCLOSED": "enclosed|landlocked",
    # How cells hang together.
    "CONNECTED": "connect|connected|linked|interconnected|orthogonally connected|connected orthogonally|edge connected"
    "|orthogonally linked|linked orthogonally|orthogonally joined|joined orthogonally|orthogonally contiguous"
    "|connect orthogonally|orthogonally connect|orthogonally continuous|connected by edges|connected along edges"
    "|connected horizontally or vertically|connected horizontally and vertically|connected vertically or horizontally"
    "|horizontally or vertically connected|horizontally and vertically connected|edgewise connected",
    "UNBROKEN": "contiguous|continuous|unbroken|uninterrupted|unobstructed|consecutive cells",
    "SURROUND": "about",
    "PARTED": "separated|separate|separated from",
    "ISOLATED": "isolated",
    "SHARE_EDGE": "share an edge|share a side|share a border|share edges|along an edge|by an edge|edge to edge",
    "BORDER": "perimeter|outer edge|outside edge|outer border|rim|border line|borderline",
    "REACH": "reach|extend to",
    # Areas.
    "REGION": "region|extra region|additional region",
    "BLOCK": "block",
    "AREA": "area|zone|section|territory|room|polyomino|mass|body of|cluster|clump|blob|pool|component|patch|network",
    "GROUP": "set|group|collection",
    "RUN": "run|segment|sequence|string|stretch|series|streak",
    "PART": "part|portion|piece|member",
    "GENRE": "nurikabe|fillomino|shikaku|kurotto|canal view|corral|tentai show",
    "GALAXY": "galaxy|spiral galaxy",
    "RECTANGLE": "rectangle|rectangular|rectangular in shape|rectangle or square|rectangles or squares"
    "|rectangular or square",
    "DIVIDE": "divide|split|partition|subdivide|dissect|divide up|tile|cut|break",
    "EXTENT": "size",
    "WIDTH": "width",
    "EXTRA": "additional|extra",
    "SYMMETRIC": "symmetric|symmetrical|symmetry|point symmetric|point symmetry",
    "DEDUCE": "determine|identify|figure out|not known",
    "SOLVER": "it is up to the solver|up to the solver|is left to the solver",
    # Looking and counting.
    "SEE": "sight|vision|line of sight|lines of sight|field of vision|field of view|sightline|sight line|visible"
    "|visibility|observe",
    "HIDE": "obstruct|obscure|stop|interrupt|limit|hide|block vision|block the vision|block the view|blocks the view"
    "|block their view|block line of sight|block sight|act as a wall|act as walls",
    "COMPASS": "north|south|east|west|up|down|upwards|downwards",
    "ORTHOGONAL": "cardinal|four cardinal|four orthogonal|4 orthogonal|4 cardinal",
    "HOW_MANY": "total count|total count of|count of|count the number of",
    "COMBINED": "combined|altogether|added together|summed together|taken together",
    "INCLUDING": "including|inclusive|included|inclusive of",
    "EXCLUDING": "excluding|not including|not counting|exclude|except|except for|other than|but not|apart from",
    "UNTIL": "until|till|before|before reaching|until reaching|before hitting|until hitting|up until",
    # Japanese sums.
    "UNCLUED": "unclued|without clues|without a clue|without any clues|with no clue|has no clue|have no clue",
    "STAND_FOR": "imply|stand for|replace",
    "DIFFERENT": "differing|differently",
    "TIDY": "for best results|to see the picture|once complete|once completed|when finished|when done|at the end",
    "CLEAR": "remove|erase|delete",
    "DONE": "have done|have made|you've done|you've made",
    "PICTURE_WORD": "picture|image",
}


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase with its symbol and value. Of two for one phrase, the later holds."""
    yield from common_entries()
    for symbol, phrases in WORDS.items():
        yield from ((phrase, symbol, None) for phrase in phrases.split("|"))
    for symbol, by_value in VALUES.items():
        yield from ((phrase, symbol, value) for value, phrases in by_value.items() for phrase in phrases.split("|"))
