"""What the sentences of pencil puzzles say of a subject, and the clauses that have a shape of their own."""

from converters.reading.english.grammar.pencil.phrases import Patterns

VERBS: Patterns = {
    "exist": "DRAW|'formed'|have ONE LOOP",
    "have": "(have|with) ANY? Noun",
    "not_have": "NOT ANY? Noun",
    "in": "PLACE? (in|to|BEHIND) ONE? Noun",
    "placed": (
        "(PLACE|HIDE|VISIT)? Spot|PLACE|(FILL|have|SIZE) ONE EMPTY? cell|AT_MOST? ONE (STAR|MINE)? (EVERY|to) cell"
    ),
    # Lines.
    "run": "(VISIT|DRAW|ONLY)* Course+|VISIT* STRAIGHT OR TURN",
    "visit_every": (
        "(VISIT+ (Axes VISIT)?|CONNECTED|INCLUDING|INSIDE|have|FILL) (CENTRE of)? EVERY (Cells|GRID [cell]) ONCE?"
        " ((in|with) Line)?",
        "(VISIT+|CONNECTED) <the> <plural> CIRCLE [circle]|INSIDE EVERY Object",
    ),
    "visit": "(VISIT+|FILL) ANY? OTHER? Cells|VISIT+ Holding OTHER (CLUE|LETTER) [clue]",
    "not_visit": "(MISS|VISIT+ NOT) Cells",
    "visited": "(VISIT+ Line?|(in|be|CONNECTED) Line) ONCE?",
    "not_visited": "UNVISITED|EMPTY|MISS",
    "cross": (
        "(ADJACENT OR [touch])? (CROSS|BRANCH|DIVIDE) SELF?"
        " (OR? ANY? OTHER Line?|OR ADJACENT SELF? (NOT EVEN Slant)? [touch])?"
        "|BRANCH cell",
        "SHARE ANY? (cell|DOT)|have cell SHARE|(VISIT* TWICE)? VISIT+ SAME cell",
        "VISIT+ ((ANY|SAME)? (cell|DOT))? TWICE|VISIT* (MORE than ONE|TWO) Line",
    ),
    "not_cross": (
        "MAY? VISIT+ (EVERY? (cell|DOT))? AT_MOST ONCE|MAY? VISIT* AT_MOST ONE (PATH|LINE)",
        "VISIT+ NOT (cell|DOT) TWICE",
    ),
    "turn": "(TURN+|CORNER LOOP?) At* [it]?",
    "straight": "(VISIT*|SPAN) STRAIGHT VISIT? cell? At* [it]?",
    "inside": "INSIDE LOOP?",
    "outside": "OUTSIDE LOOP?",
    # Neighbours and groups.
    "touch": (
        "PLACE? (Touching (ANY? OTHER (STAR|TENT|Shaded|ISLAND)?|cell)?|cell that Touching) (that Touching)? Ways?"
    ),
    "touch_self": "ADJACENT SELF Ways?",
    "link_by_side": "CONNECTED Axes",
    "not_touch": (
        "MAY? (ONLY ADJACENT OTHER? Slant|ADJACENT OTHER? ONLY Slant|ADJACENT OTHER? Slant but? NOT Way) [side]",
        "APART OTHER? by Shaded [side]",
    ),
    "connected": "EVERY? Joined (OTHER Sides?)? (VISIT? Whole|ONE REGION)?|VISIT? Whole",
    "not_connected": "(APART|DIVIDE) (by Shaded|(TWO|APART|MORE|OR)+ Piece)?",
    "split": "(APART|DIVIDE) (Unshaded|UNSHADED Piece|GRID) ((TWO|APART|MORE|OR)+ Piece)?",
    "split_islands": "(APART|DIVIDE) (Unshaded|GRID) ISLAND [island]",
    "reach_edge": "EVERY? (Joined|Axes PATH Shaded) Through? Edge (Through|Sides)?",
    "touch_edge": "Abutting Edge",
    "pool": "FILL? ANY? (SHADED? Pool|POOL SHADED Piece?|Pool Shaded)",
    "shaded": "SHADE? SHADED+ cell?",
    "unshaded": "UNSHADED cell?|(INSIDE|VISIT)? CAVE",
    "shaded_or_visited": "EITHER? (SHADED OR VISIT* Line|VISIT* Line OR SHADED) (but NOT BOTH)?",
    "cross_borders": "(CROSS|SPAN|VISIT+) <!exactly> (TWO (OR MORE)?|MORE than ONE|MORE) Border",
    "not_cross_borders": "MAY? (CROSS|SPAN|VISIT+) ((AT_MOST ONE|'only_one') Border|ONE Border AT_MOST)",
    "span_rooms": "(CROSS|SPAN|VISIT+|RUN) Three_rooms",
    "not_span_rooms": "MAY? (CROSS|SPAN|VISIT+|in) (AT_MOST|ONLY) TWO DIFFERENT? REGION",
    "rectangular": "RECTANGLE (OR SQUARE)?",
    "differ_in": "DIFFERENT (SIZE [size]|SHAPE [shape])|NOT SAME (SIZE [size]|SHAPE? [shape])",
    # Clues.
    "count": (
        "GIVEN? Amount|(Touching [touching]|SEE [seen]|POINT [pointed]"
        "|AROUND [around]|<bordered> [around])? So_many Counted Held*"
    ),
    "size": (
        "(<pause> CLUE that)? (SIZE (of Region (that have it)?)? (in cell|<aside> COUNT cell)?|Region SIZE)",
        "VISIT? Region (So_many Joined? UNSHADED? cell|SIZE)|COUNT cell "
        "(Region FILL?|it)|THAT_MANY cell CLUE Piece?|SAME SIZE cell? CLUE",
    ),
    "one_clue": "(INSIDE|INCLUDING)? ONLY? ONE (Clued cell?|SHADED? CIRCLE CLUE?) (EVERY|INSIDE)? [clue]",
    "any_clues": (
        "INCLUDING? (ANY COUNT SAME? CLUE|ZERO ONE OR (MORE|SOME) Clued|SOME CLUE|MORE than ONE CLUE?|NOT Clued) "
        "((OR|INCLUDING) NOT EVERY?)?"
    ),
    "any_count": "(AROUND|Touching)? ANY (COUNT (Counted Place*)?|CLUE|TOTAL) (INCLUDING ZERO)?|IRRELEVANT COUNT?",
    "in_any_order": "(ANY|NOT) ORDER",
    "stand_for": "(show|be|REPLACE) CLUE",
    "differ": "(show|be|REPLACE) DIFFERENT CLUE",
    "unknown": "MAY? REPLACE? (ANY|SOME|UNSTATED)+ POSITIVE? CLUE",
    # Lamps, tents and buildings.
    "lit": "(LIT|SEE) (by (AT_LEAST ONE)? LAMP+)?|EITHER? LAMP OR (SEE|LIT) (ONE|LAMP) (SAME? Houses|Axes)?",
    "light_lamp": "(LIT|SEE) ANY? (OTHER LAMP*|LAMP+)",
    "shine": "(LIT+|VISIT) (ITSELF|cell)? (and (LIT+|EVERY? cell)?)? Place+|LIT (ITSELF|cell it)",
    "stop_sight": "HIDE (SEE|LAMP)",
    "stopped": "HIDE by Shaded",
    "paired": (
        "(CONNECTED|PAIR|be)+ (ONE|DIFFERENT)? (Touching [touching])? (TENT|TREE) Beside?",
        "(ONE|<own>) (Touching [touching])? TENT PAIR? (PLACE? Beside)?|with ONE TREE",
    ),
    "height": "REPLACE? BUILDING ((So_many|DIFFERENT)? HEIGHT)?|HEIGHT BUILDING",
}
"""Predicates, by the verb of their fact."""

CLAUSES: Patterns = {
    "genre name": "(RULES|NORMAL)* (Name (and TREE)?|VARIANT Name?|Name VARIANT) (RULES|URL|<aside> Name)*",
    "_ remark": "(RULES|GREETING)+ URL?|CHECK_WORD? CHECK Tasks?|Tasks CHECK",
    "letter stand_for": "(EVERY|SOME)? CLUE REPLACE LETTER|SAME LETTER REPLACE? SAME CLUE",
    "letter differ": "DIFFERENT LETTER REPLACE? DIFFERENT CLUE",
    "question zero": "(if cell ONLY?)? ONE QUESTION CLUE? MAY REPLACE? ZERO",
    "clue lie": "House? [number] NUMBER (CLUE House? WRONG|WRONG CLUE)",
    "clue count": "Amount (GIVEN|show) by Clue",
    "clue count_itself": "(ITSELF|CLUE cell) (COUNT|INCLUDING) ONCE?",
    "empty any_count": "IRRELEVANT Empty",
    # Lines.
    "line exist": "DRAW (SOME? (LINE|EDGE))? Along [grid_lines]|DRAW SOME? EDGE [grid_lines]",
    "line run": (
        "NOT DIAG (VISIT|LINE)|NOT VISIT DIAG|ONLY Axes VISIT MAY",
        "CONNECTED (SOME? PAIR? Abutting? DOT [grid_lines]|SOME? Abutting cell|SOME cell) Axes? Line? Line?",
    ),
    "line not_cross": (
        "NOT (DIAG VISIT)? (CROSS|BRANCH) (OR (CROSS|BRANCH))*|AT_MOST ONE PATH MAY? VISIT+ (ANY|EVERY) cell"
    ),
    "cell may_not_visited": "NOT EVERY (cell|DOT) VISIT+|NEED_NOT VISIT+ EVERY cell|SOME cell MAY (EMPTY|UNVISITED)",
    "clue link": (
        "EVERY? (CONNECTED|PAIR|BETWEEN) EVERY? Alike Means?|EVERY? Alike CONNECTED PAIR? Means?",
        "(CONNECTED EVERY? Itself|EVERY CLUE CONNECTED) (PARTNER|OTHER? SAME CLUE) Means?",
    ),
    "clue twice": "EVERY (CLUE|LETTER) TWICE|(CLUE|LETTER) in PAIR",
    # Shading.
    "shaded exist": (
        "(SHADE|COLOUR) (SOME|REST)? ((EMPTY|UNSHADED)* cell|Empty) SHADED?|SOME EMPTY? UNSHADED? cell SHADED"
    ),
    "grey exist": "SOME cell and? GREY",
    "clue exist": "INSIDE? SOME cell CLUE",
    "rest shaded": "SHADE EVERY? REST",
    "missed shaded": "SHADE (EVERY|ANY) Missed",
    "clue not_shaded": "NOT SHADE ANY? (Clue|Holding? CIRCLE)|SHADE SOME? cell but NOT (Clue|Holding? CIRCLE)",
    "shaded not_touch": "NOT (SHADE TWO cell?|that)? that? (Abutting|ABREAST)",
    "run not_span_rooms": ("Unshaded NOT (SPAN|VISIT+|RUN) (STRAIGHT LINE Three_rooms|Three_rooms STRAIGHT LINE)"),
    "shaded not_enclosed": "NOT INSIDE Shaded",
    "shaded may_be_unseen": "NOT EVERY Shaded POINT",
    "cell either_colour": (
        "(PLACE|COLOUR|SHADE) (Either_colour CIRCLE? EVERY EMPTY? "
        "cell|(EVERY|REST)+ EMPTY? cell Either_colour CIRCLE?)",
        "EVERY EMPTY? cell Either_colour CIRCLE?|SOME (cell|CIRCLE)? that? GIVEN",
    ),
    "_ halves": "DIVIDE GRID TWO Joined (REGION|GROUP) (ONE SHADED and ONE UNSHADED|ONE UNSHADED and ONE SHADED)?",
    "_ halved": "DIVIDE GRID TWO REGION",
    "_ by_sides": "(cell|REGION) CONNECTED Sides",
    "_ corners": "ADJACENT? CORNER MAY",
    "wall defined": "GROUP be Piece Joined Shaded|Shaded that Joined have GROUP",
    "wall kept_apart": (
        "(if (MORE than ONE|TWO OR MORE|SOME|MORE) CLUE cell?)? (GAP? Gap BETWEEN Runs|Runs Ring? APART? Gap BETWEEN?)",
        "Gap (BETWEEN|APART) it|Runs APART Unshaded",
    ),
    "clue in_any_order": "ORDER CLUE? IRRELEVANT|CLUE NEED_NOT GIVEN? ORDER",
    "clue eliminated": "REMOVE ONE CLUE from EVERY CLUE",
    "tetromino each": (
        "((SHADE|PLACE) ONE? Tetromino|ONE? Tetromino (PLACE|SHADED)) INSIDE? EVERY REGION Framed? (so? Tetromino)?",
        "EVERY REGION (SHADE|PLACE)? ONE? Tetromino",
    ),
    "tetrominoes differ_in": "if TWO TETROMINO ((ADJACENT|DIFFERENT) REGION)? Abutting (DIFFERENT|NOT SAME) SHAPE?"
    " [shape]",
    "tetromino alike_turned": (
        "(COUNT|DEEMED) Turns SAME|Turns (SHAPE|TETROMINO)? (COUNT|DEEMED)? (SAME (SHAPE|LETTER)?|NOT DIFFERENT)",
        "(REGARDLESS|INCLUDING|AT_MOST|EVEN (AFTER|if)) Turns",
    ),
    "region one_clue": "ONE Clued INSIDE? EVERY Region [clue]",
    "rectangle of_squares": "SQUARE (COUNT RECTANGLE|MAY|INCLUDING)",
    # Objects and digits.
    "cell holds_one": "(EVERY|ANY)? cell MAY? AT_MOST ONE Object|NOT cell MORE than ONE",
    "star in_houses": (
        "PLACE? Stars All_houses|All_houses Stars|[number] NUMBER All_houses",
        "Clue Edge? COUNT STAR All_houses|COUNT STAR All_houses GIVEN Edge",
    ),
    "star number": "<!there> !IDLE [number] NUMBER STAR|N GIVEN Edge",
    "star not_touch": "(STAR NOT PLACE?|NOT) EIGHT cell AROUND (STAR MAY?)? OTHER STAR|NOT STAR KING APART",
    "tent not_touch": "NOT EIGHT cell AROUND TENT MAY? OTHER TENT",
    "unshaded lit": "LIT EVERY (Unshaded|Empty|cell|GRID) (by PLACE LAMP+ Spot)?",
    "mine number": "(PLACE EVERY?)? [number] NUMBER HIDE? MINE (TOTAL|Spot)?|TOTAL? COUNT MINE [number] NUMBER",
    "mine exist": "(PLACE SOME EMPTY? cell|SOME (cell|Empty) (HIDE|PLACE)? ONE?) MINE",
    "star exist": "PLACE SOME EMPTY? cell ONE? STAR",
    "_ task": "(PLACE|RULES) (GRID|SQUARE|it EVERY)|SOME (CLUE|cell|CIRCLE) GIVEN",
    "tent paired": (
        "(TREE and TENT|TENT and TREE) MAY? (PAIR|CONNECTED)+ (Touching [touching])?|THAT_MANY TENT TREE"
        "|NOT OTHER TENT",
        "(PLACE|CONNECTED) ONE? TENT ((Beside|Touching [touching]) EVERY TREE Ways?"
        "|('for'|!in) EVERY TREE (PLACE? Beside)?)",
        "EVERY TREE PLACE ONE? TENT Beside CONNECTED?",
        "(PAIR|CONNECTED) EVERY TREE ONE? (Touching [touching])? "
        "TENT (that? PLACE)? (Beside|that Touching [touching])?",
    ),
    "cell numbered": (
        "PLACE Tower? HEIGHT? Range? (EVERY EMPTY? cell (N N GRID)?|GRID)"
        "|PLACE (EVERY EMPTY? cell|GRID) Tower? HEIGHT? Range?",
        "EVERY cell Tower HEIGHT? Range HEIGHT?|N (EDGE? (SIZE|WIDTH|LENGTH) GRID|GRID (SIZE|WIDTH))",
    ),
    "cell latin": (
        "Houses (EVERY Tower (Range|RANGE)? (ONCE|NOT REPEAT)|ONE EVERY Tower)|(PLACE|NORMAL)? LATIN RULES*",
        "(NOT Tower? (REPEAT|TWICE)|SAME? Tower NOT (REPEAT|TWICE)|EVERY Tower? VISIT? ONCE) ANY? Houses",
        "NOT (Tower SAME? Houses|Houses MAY? TWO Tower?) SAME COUNT? (HEIGHT|CLUE)"
        "|PLACE Tower? Range ONCE EVERY? Houses",
    ),
    "building hide_shorter": (
        "(TALLER Tower?|BUILDING) HIDE !by SEE? (EVERY|ANY)? SHORTER Tower? BEHIND?",
        "SHORTER Tower? (HIDE (BEHIND|by)|NOT SEE BEHIND) TALLER Tower? IN_FRONT?",
        "NOT SEE SHORTER? Tower BEHIND TALLER Tower?|BUILDING HIDE if TALLER Tower? IN_FRONT",
        "(MAY ONLY? SEE BUILDING|BUILDING SEE ONLY?) if TALLER than EVERY Tower? IN_FRONT",
    ),
}
"""Clauses that make one fact, by its subject and verb."""

PARTS: Patterns = {
    "Entry": (
        "(EVERY|BOTH)? (Line|REGION? EDGE|Shaded|Object_drawn|CLUE|Either_colour? CIRCLE) Ink?",
        "SHADE (OUTSIDE|INSIDE)? cell (SHADED CIRCLE|Object_drawn)?|REGION Ink",
    ),
    "Object_drawn": "STAR|LAMP+|TENT|MINE",
    "Ink": "(DRAW|PLACE|GIVEN)? (CHECK_WORD (Or? CHECK_WORD)* LINE?)?",
    "Tasks": "(ONLY|EITHER|CHECK_WORD|SEE)* (DRAW|PLACE|SHADE|VISIT)? CHECK_WORD? Entry ((OR|and) Tasks)?",
    "Name": "[number] GENRE",
    "Means": "(by DRAW?|with) Line BETWEEN? (Axes LINE)?|by Axes VISIT",
    "Whole": "(ONE? Joined|have ONE) <!plural> (Piece|SHADED)|ONE <!plural> GROUP",
    "Through": "(by|VISIT) (OTHER|Abutting) Shaded",
    "Ring": "AROUND SAME? Itself",
    "Three_rooms": "<!exactly> (THREE (OR MORE)?|MORE than TWO) DIFFERENT? REGION",
    "Framed": "AROUND? by <marked> LINE",
    "Border": "REGION? (EDGE|<marked> LINE)",
    "Gap": "(AT_LEAST ONE|ONE OR MORE) Unshaded|GAP (AT_LEAST ONE cell)?",
    "Turns": "TURNED (OR|and) TURNED|'orientation'",
    "Stars": "([number] NUMBER|N|GIVEN COUNT|SAME COUNT) STAR",
    "All_houses": "Houses (and|<pause>) EVERY? Piece|EVERY Piece (and|<pause>) Houses",
    "House": "EVERY (ROW [row]|COLUMN [column]|REGION [box]) (Or EVERY? (COLUMN [column]|REGION [box]))*",
}
