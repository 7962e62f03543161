"""The nouns of pencil puzzles, and the phrases that say where and how. Each flag is a word of a fact."""

Patterns = dict[str, str | tuple[str, ...]]

_WAYS: Patterns = {
    "Or": "OR|and|<pause>",
    "Axes": "(ORTH DIRECTION?|HORIZONTAL Or VERTICAL|VERTICAL Or HORIZONTAL) ONLY?",
    "Sides": "ALONG? Axes|(by|in|ALONG|VISIT) SHARE? EDGE ONLY?",
    "Slant": "ALONG? (DIAG|CORNER)",
    "Way": (
        "Sides [side]|(but? NOT (COUNT|INCLUDING)?|EXCEPT) Slant [side]|<aside/pause> DIAG NOT COUNT [side]"
        "|Slant [corner]",
        "(ANY? KING|NOT? EVEN Slant|INCLUDING Slant (ADJACENT|cell)*|DIAG ADJACENT? INCLUDING) [king]",
    ),
    "Ways": "Way ((OR|and)? Way)*",
    "Touching": (
        "(Ways|EDGE [side])? ADJACENT+|ABREAST [side]|have (EDGE [side]|EDGE OR CORNER [king]) SHARE",
        "SHARE <!exactly> (AT_LEAST|ONE|ANY|SHARE)* (EDGE [side]|CORNER [corner]) (OR CORNER [corner])?",
    ),
    "Abutting": "(Axes|EDGE)? ADJACENT OTHER? Sides?|SHARE EDGE",
    "Joined": "(Axes|EDGE)? (CONNECTED|UNBROKEN) Sides?",
}

_CELLS: Patterns = {
    "Clued": "GIVEN? (CLUE|ARROW)+ (OR QUESTION)?|<plural> GIVEN",
    "Holding": "cell (with|that? have) ANY?",
    "Clue": (
        "GREY? Clued cell? ((in|INSIDE) SOME? (SHADED? cell|it|Piece))? (with (ARROW|CLUE)|if 'present')?",
        "Holding Clued|CIRCLE CLUE|CLUE (CIRCLE|SHADED cell?)|(SHADED|REGION) !with CLUE cell?",
    ),
    "Shaded": "SHADED+ (cell|LINE)?|cell that SHADED",
    "Unshaded": "REST? UNSHADED cell?|cell that? NOT SHADED|cell EXCEPT Shaded|cell? INSIDE? CAVE",
    "Empty": "(EMPTY|NOT CLUE) (cell|it|CIRCLE|SHADED cell?)|(SHADED? cell|CIRCLE) that? NOT ANY? (Clued|CIRCLE)",
    "Rest": "(REST|OTHER) (EMPTY|UNSHADED)* cell? (EXCEPT Clue)?|(EMPTY|UNSHADED)* cell REST"
    "|UNSHADED (EMPTY|NOT CLUE) cell",
    "Missed": (
        "UNVISITED (EMPTY|UNSHADED)? cell",
        "(Rest|Empty|Unshaded|cell) that? (Line? MISS|Line NOT VISIT+|NOT (VISIT+ Line?|Line))",
    ),
    "Pearl": "UNSHADED CIRCLE [white]|SHADED CIRCLE [black]|(Either_colour|GIVEN)? CIRCLE cell? [circle]",
    "Either_colour": "EITHER? (SHADED CIRCLE? Or UNSHADED|UNSHADED CIRCLE? Or SHADED)",
    "Cells": (
        "Clue [clue]|(SHADED+ (cell|LINE|it)|cell that SHADED) [shaded]|SHADED+ [sea]|Unshaded [unshaded]"
        "|Empty [empty]|Rest [rest]|Missed [missed]",
        "Holding? Pearl|cell [cell]|GREY (cell|it) [grey]|DOT [dot]",
    ),
    "Itself": "it|CLUE? cell|CLUE|CIRCLE cell?",
}

_THINGS: Patterns = {
    "Line": "ONE? (SIMPLE|UNBROKEN|Axes)* (LOOP|PATH|LINE)",
    "Lines": "(SIMPLE|UNBROKEN|APART|Axes)* (LOOP [loop]|PATH [path]|LINE [line])",
    "Piece": "(REGION|GROUP|SHAPE) (AROUND? by <marked> LINE)?",
    "Pool": "POOL (!in (cell|Piece|POOL))* (OR TALLER)?",
    "Region": (
        "(Joined|DIFFERENT|APART)? Piece (of Joined? cell)? [region]",
        "SIMPLE? RECTANGLE ((Or|INCLUDING) SQUARE)? Piece? (of Joined? cell)? [rectangle]",
        "(Joined|DIFFERENT|APART)? (UNSHADED? ISLAND|UNSHADED Joined? Piece) [island]",
        "Joined? (Piece|ISLAND) of Joined? Unshaded [island]",
        "Joined? (SHADED Joined? Piece|Piece of Joined? Shaded) [wall]",
    ),
    "Run": (
        "(UNBROKEN|STRAIGHT|Axes)* ((RUN|LINE) of UNBROKEN? Unshaded|UNSHADED (RUN|LINE)) (in Houses)?",
        "UNBROKEN Unshaded in Houses",
    ),
    "Runs": "(APART|DIFFERENT|UNBROKEN|MORE)* ((RUN|GROUP) of UNBROKEN? Shaded|Shaded? (RUN|GROUP|LINE))",
    "Tetromino": (
        "SHADED? LETTERS? TETROMINO (SHADED? cell|<aside> GROUP FOUR Joined? cell)?|LETTERS (SHAPE|GROUP)",
        "Piece? FOUR (Joined SHADED? cell|SHADED Joined cell|SHADED? cell (that? Joined|have TETROMINO)) TETROMINO?",
        "Joined Piece FOUR SHADED? cell",
    ),
    "Object": "STAR [star]|LAMP+ [lamp]|TENT [tent]|TREE [tree]|HIDE? MINE HIDE? [mine]|SHEEP [sheep]|WOLF [wolf]",
    "Tower": "!HINT CLUE|BUILDING|HEIGHT|cell|it|ONE",
    "Alike": "(TWO? SAME|PAIR SAME?) (CLUE|LETTER) PAIR?|((PAIR|TWO)? cell|CIRCLE) (with|have) SAME (CLUE|LETTER)",
    "Noun": (
        "Cells|Lines|Region|Holding? Object|Run [run]|SHADED? <plural> TETROMINO [tetromino]|LETTER [letter]"
        "|QUESTION [question]",
        "((EVERY|EITHER) COLOUR|BOTH COLOUR !NOT !in|FOUR? (CIRCLE|cell) (SAME|EVERY) (COLOUR|SHAPE)) [colour]",
        "(CLUE Piece|Piece with Clued) [clued_region]|((EMPTY|OTHER) Piece|Piece that? NOT ANY? Clued) [empty_region]",
        "((OUTSIDE|EDGE) Clue|Clue GIVEN? Edge) [outside_clue]",
        "(SAME SIZE Piece?|DIFFERENT? Piece? SAME (SIZE|COUNT cell)|DIFFERENT? Piece SAME CLUE) [equal_region]",
        "(SAME (TETROMINO|SHAPE|'piece')|(TETROMINO|GROUP|SHAPE) SAME (SHAPE|LETTER)) "
        "(DIFFERENT REGION)? [equal_tetromino]",
        "(Joined Piece|Piece Joined) SAME CLUE [equal_digits]",
        "(Piece that? Abutting|Abutting Piece) [neighbours]"
        "|(TETROMINO that? Abutting|Abutting TETROMINO) [tetrominoes]",
    ),
}

_PLACES: Patterns = {
    "Spot": "(in|to) (SOME|ANY)? ((EMPTY|UNSHADED)* cell|Empty|it|GRID)",
    "Edge": "ALONG? (OUTSIDE+|OUTSIDE? EDGE) GRID?",
    "Along": "(ALONG|in|by|AFTER|VISIT+|RULES) SOME? (GRID_LINE|EDGE SOME? cell|'edges' GRID)",
    "Step": "(Abutting UNSHADED?|EMPTY)? cell (that? Abutting)?|SOME (Abutting|EMPTY)? cell [some]",
    "Course": (
        "Ways|Axes (LINE|VISIT) ONLY? [side]|Along [grid_lines]",
        "(VISIT+|BETWEEN|from|in|CONNECTED) (CENTRE of)? Step CENTRE? (to Step CENTRE?)? [centres]",
        "(BETWEEN|CONNECTED|from DOT to) SOME? PAIR? Abutting? DOT [grid_lines]",
    ),
    "Near": "(cell|BOTH|TWO|<BEFORE/AFTER> CIRCLE)*",
    "Flanks": (
        "Near ((NEXT|AFTER) cell)? FLANK Pearl?|(BOTH|TWO)+ (ADJACENT LOOP? cell|cell ADJACENT it)",
        "Near (BEFORE Near and Near (AFTER|NEXT)|(AFTER|NEXT) Near and Near BEFORE) Near (EVERY? Pearl)?",
    ),
    "Either_side": "Near (BEFORE Near OR Near (AFTER|NEXT)|(AFTER|NEXT) Near OR Near BEFORE) Near (EVERY? Pearl)?",
    "Flank": (
        "(AT_LEAST ONE|ONE OR BOTH) (Flanks|Either_side|Near ADJACENT (LOOP? cell|Pearl|it))|Either_side"
        "|NEXT cell AT_LEAST ONE EDGE",
        "Near (BEFORE Near Or Near (AFTER|NEXT)|(AFTER|NEXT) Near Or Near BEFORE) Near (EVERY? Pearl)? OR BOTH",
        "(AT_LEAST ONE EDGE|ONE EDGE OR BOTH|ONE OR FLANK) Pearl?|EITHER ADJACENT cell",
    ),
    "At": (
        "(in|VISIT+|INSIDE) EVERY? Holding? Pearl|in cell|(in|ALONG) LOOP",
        "VISIT* Flanks [both_flanks]|VISIT* Flank [one_flank]",
        "in (<!exactly> ONE (MORE|OTHER)?|AT_LEAST (ONE|TWO)) !of cell Flanks [both_flanks]",
    ),
    "Row": "!WHOLLY EVERY? HORIZONTAL? ROW",
    "Column": "EVERY? VERTICAL? COLUMN",
    "Both_houses": "Row (and|<pause>) Column|Column (and|<pause>) Row",
    "A_house": "Row OR Column|Column OR Row",
    "Houses": "Both_houses|A_house",
    "Stop": (
        "(UNTIL|to|BEFORE|NOT? HIDE|EXCEPT HIDE) (HIT|HIDE|ADJACENT|NEXT)* (Edge OR)? (Shaded|LOOP) HIT? (OR Edge)?"
    ),
    "Next_to": "Touching [beside]|AROUND [around]",
    "Place": (
        "Ways|in GRID|((if? SEE)? ALONG)? (SAME? Both_houses [lines]|(SAME? A_house|EVERY? 'line') [a_line])"
        "|Stop [stopped]|AT_MOST (FOUR|EIGHT)",
        "((in|INSIDE|of) (it|(Piece|RECTANGLE [rectangle]|ISLAND) (Joined? Unshaded)?)|INSIDE) "
        "[inside]|(INSIDE|'within') LOOP [in_loop]",
        "in (STRAIGHT|Axes|UNBROKEN)+ LINE [straight]|BETWEEN it and Edge [pointed]|UNTIL Edge",
        "(ALONG? GIVEN? DIRECTION (GIVEN? ARROW|POINT)?|ALONG? ARROW (DIRECTION|POINT)?|it POINT) [pointed]",
        "!of (Touching Itself? [touching]|AROUND Itself? [around])|Axes (of it)? [touching] [side]",
        "(!of|<!EDGE>) EVERY? (FOUR [side]|EIGHT [king])? "
        "(Next_to <plural> cell|NEIGHBOUR [beside]|cell that? Next_to Itself?)",
        "RING (Piece|cell)? EIGHT? cell? (CENTRE|AROUND) Itself [around] [king]",
        "(MAY? SEE (from Itself)?|(VISIT|SPAN) from it|CONNECTED it in STRAIGHT Axes LINE [side]) [seen]"
        "|(if SEE)? from (DIRECTION|EDGE|POINT)? Itself?|if SEE",
        "((INCLUDING|COUNT) (ITSELF|Itself)? ONCE?|(ITSELF|CLUE cell) (INCLUDING|COUNT)) [itself]",
    ),
    "Beside": (
        "EMPTY? Touching EMPTY? cell [touching]",
        "EMPTY? cell (Touching (TREE|it)? Ways?|Axes [side] TREE?) [touching]|Axes [side] [touching]",
    ),
}

_AMOUNTS: Patterns = {
    "Range": "BETWEEN? ONE (dash|and|VISIT|UNTIL)? (N|[number] NUMBER|SIZE GRID|GRID SIZE)",
    "So_many": "THAT_MANY|GIVEN (COUNT|CLUE of)",
    "Which": "(TOTAL|Joined [joined]|Touching [touching]|SEE [seen]|AROUND [around]|DRAW [drawn])*",
    "Counted": (
        "Which (Shaded [shaded]|Unshaded [unshaded]|cell [cell]|Object|LINE [line])",
        "Which (LOOP LINE|(LINE|GROUP) LOOP|cell? FOUR? EDGE (Itself|INSIDE it)?) [edge]",
        "Which (FOUR [side]|EIGHT [king]|AT_MOST EIGHT [king])? Which (cell|NEIGHBOUR [beside]) [cell]",
        "(cell EVERY? (GROUP|'polyomino-')|(Shaded Joined|EVERY? cell Joined? SHADED) GROUP) [wall] [total]",
    ),
    "Held": (
        "Place|(VISIT+|be|in) (LOOP|PATH) [drawn]|have LINE [drawn]|DRAW [drawn]|(have|be) Object|SHADED [shaded]"
        "|TOTAL|PLACE"
    ),
    "Amount": (
        "ONE Runs of (LENGTH|SIZE) Place* [runs]",
        "(COUNT+|TOTAL COUNT?) Counted (that? Held)*|Counted COUNT Place*",
        "COUNT+ Which (BUILDING|CLUE) (that? Place)* [building]",
        "COUNT cell Place* TALLER CLUE than EVERY cell? BEFORE Place* [building] [seen]",
        "TOTAL SIZE EVERY? Which (Joined? GROUP|SHADED Joined? Piece|Piece Joined? Shaded) "
        "(that? Place)* [wall] [total]",
        "(LENGTH|SIZE) (EVERY|ONE)? (Runs|Joined Shaded|Joined SHADED Piece) Place* [runs]",
    ),
}

PHRASES = _WAYS | _CELLS | _THINGS | _PLACES | _AMOUNTS
