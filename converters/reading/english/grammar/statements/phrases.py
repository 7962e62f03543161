"""The noun phrases of statements: cells, groups of cells, and quantities."""

from __future__ import annotations

from converters.reading.english.grammar.chart import Kinds

_HEAD = "(digit | cell (value | digit)? | value | POSITION [position])"
_POINTER = "(ARROW | CLUE | OUTSIDE)"
_OF = "(of | in)"

PHRASES: Kinds = {
    # Cells: a head, and modifiers that say where they are, of what sort, and which of those are meant.
    "Digits": {
        "": "Cells",
        "cells": "Quantifier Before* digit? Figure After* Inner?",
    },
    "Figure": {"figure": "FIGURE (OR FIGURE)? | <a/an> NUMBER | SET | OPTIONS | VARIABLE"},
    "Headed": {
        "Cells.cells": (
            f"Quantifier Before* <!highlighted/marked/outlined/labelled/labeled> {_HEAD} Called? After* Inner?",
            "Quantifier Rim After*",
            "Quantifier Before* Neighbour After* Inner?",
            "Quantifier Before* Marked Called? After* Inner?",
            "Listed",
        )
    },
    "Cells": {
        "": "Headed",
        "cells": (
            "Quantifier (Both | Long)? Mark Called? Place*",
            "Quantifier Before* Totals After*",
            "Quantifier (TWO? ENDS | CENTRE [middle]) [tip] of each? Mark",
            "Counting (From | Sorted !digit !cell !value)",
            "Extreme Inner",
            "Quantifier Part (of each? Mark)?",
            "Quantifier Others",
            "it [they]",
        ),
    },
    "Both": {"": "<the> 'two' [two]"},
    "Long": {"Proviso.length": "NUMBER cell"},
    "Rim": {"Choice.edge": "(TOP [up] | BOTTOM [down]) ROW | (LEFT [left] | RIGHT [right]) COLUMN"},
    "Lone": {"Cells.cells": "!FIGURE <!a/an/the> Counting"},
    "Others": {"other": "OTHER NUMBER?"},
    "Extreme": {"Choice.largest": "LARGEST | <the> MORE", "Choice.smallest": "SMALLEST | <the> LESS"},
    "Part": {"Cut.one end": "ONE END", "Cut.other end": "OTHER END", "Cut.bulb": "BULB", "Cut.tip": "'tip'"},
    "Counting": {"Quantifier.so many": "NUMBER", "Quantifier.some": "SOME"},
    "From": {"Listing.sort": "from GROUP? (SET | RANGE)"},
    "Called": {"name": "VARIABLE"},
    "Listed": {"listed": "cell? CELLS"},
    "Totals": {
        "totals": f"TOTALLED (SUM | [bare]) | (SUM {_OF} (digit in)? TWO? | digit in each) TOTALLED",
        "segments": f"SEGMENT SUM? | SUM {_OF} (digit in)? SEGMENT",
    },
    "Mark": {
        "this": (
            "(that? THIS (CLUE [clue])? | CLUE THIS | ITS THIS) Proviso?",
            "[clue] CLUE (digit | value)? Proviso?",
        ),
        "kin": "KIN",
        "its": "THIS? ITS",
    },
    "Marked": {
        "Mark.this": (
            "[part] (!CAGE THIS (cell digit | digit | value) | THIS (cell | digits))",
            "[part] cell that? (with | have | by) THIS",
        ),
        "Mark.kin": "KIN (cell | digit) | cell (with | have) KIN",
        "Mark.its": "ITS (cell | digit)",
    },
    "Proviso": {
        "": "(of | ADJACENT to)? RowOrColumn | of ITS",
        "Naming.name": "(of | with) [length] (LONG | EXTENT) VARIABLE",
        "rows": "to LEFT OR RIGHT of ROW | ADJACENT to ROW",
        "columns": "ABOVE OR BELOW COLUMN | ADJACENT to COLUMN",
        "blank": "'without' GIVEN? (SUM | CLUE)",
        "length": "(of | with) (LONG | EXTENT) NUMBER | of LENGTH",
    },
    "Neighbour": {"neighbours": "(Way | Side and Side)? NEIGHBOUR"},
    "Quantifier": {
        "every": "(each (ONE? of)? [each] | all (of | NUMBER)?) (OTHER [other])? that?",
        "any": "<any> (ONE? of)?",
        "a": "<a/an>",
        "some": "SOME of? | AT_LEAST <a/an> | 'another' [other] | <!exactly/precisely> ONE of",
        "no": "NOT of?",
        "so many": (
            "<!the/its/their/these/those/a/an> (NUMBER | BOUND | VARIABLE)",
            "(<exactly/precisely> NUMBER | !ONE <!the> NUMBER | VARIABLE | BOUND) of",
            "(GIVEN | <marked>) 'number_of' [clue] | THAT_MANY [own]",
        ),
        "the": "<!a/an/any> that?",
    },
    "Before": {
        "": "Sorted | Implicit | Choice",
        "neighbours": "Way (ADJACENT | TOUCH | joined) | ADJACENT | (SURROUND | TOUCH) [king] NUMBER?",
        "other": "OTHER | REST of?",
        "Where.unmarked": "UNSHADED",
        "size": "<the/its/their/these/those> (NUMBER | VARIABLE) | 'up_to' NUMBER",
        "varied": "DIFFERENT",
        "repeated": "REPEAT",
        "visible": "'visible'",
    },
    "Sorted": {"sort": "Adjective"},
    "Implicit": {
        "like": "SAME",
        "consecutive": "CONSECUTIVE",
        "greater": "MORE",
        "less": "LESS",
    },
    "Choice": {
        "first": (
            "(FIRST | 'next' | 'leftmost' [row] | 'topmost' [column]) Span?",
            "'leftmost' (OR | slash) 'topmost' | 'topmost' (OR | slash) 'leftmost'",
        ),
        "last": "(LAST | 'rightmost' [row] | 'bottommost' [column]) Span?",
        "nth": "ORDINAL (and? ORDINAL)* | ORDINAL+ OR ORDINAL [or] | NTH",
        "corners": "CORNER",
        "edge": "(TOP [up] | BOTTOM [down] | LEFT [left] | RIGHT [right]) !LEFT !RIGHT !ADJACENT",
        "largest": "LARGEST",
        "smallest": "SMALLEST",
        "median": "MEDIAN",
        "centre": "CENTRE",
        "ends": "END | FIRST and LAST",
        "run": "FIRST (CONSECUTIVE | ADJACENT)? GROUP of (INCREASE [rising] | DECREASE [falling])?",
    },
    "Span": {"": "NUMBER | VARIABLE"},
    "After": {
        "": "Place | Cut | Compared | Listing",
        "Implied.more by": "(NUMBER | BOUND) MORE !than",
        "Implied.less by": "(NUMBER | BOUND) LESS !than",
        "such": (
            "<!comma> that Does",
            "<!comma> ('containing' | 'having' | with) (digit | value)? (that be)? (Sort | Compared | Figure)",
            "('having' | 'containing' | with | of) Implied",
        ),
        "with self": "INCLUDING Oneself",
        "without self": "EXCLUDING Oneself",
        "diagonals too": "INCLUDING (DIAGONALLY | DIAGONAL)",
        "combined": "COMBINED",
        "landmarks too": "INCLUDING SET ITSELF? | 'inclusive'",
        "no landmarks": "EXCLUDING SET ITSELF? | 'exclusive'",
        "visible": "(that be?)? ('visible' | 'can_be_seen')",
    },
    "Listing": {"sort": "(from GROUP?)? (SET | OPTIONS | RANGE) | BOUND | ON_SIDE"},
    "Implied": {
        "like": "(SAME | (DIFFERENT | OPPOSITE) [unlike]) Property",
        "consecutive": "CONSECUTIVE (value | digit)",
        "Implicit.greater": "MORE (value | digit)",
        "Implicit.less": "LESS (value | digit)",
    },
    "Compared": {"compared": "Comparison Objects"},
    "Oneself": {
        "": (
            "ITSELF | it",
            f"that? {_HEAD}? (in | with)? (THIS | CIRCLE | BULB | PILL | ARROW) cell? ITSELF?",
            f"that? {_HEAD} ITSELF?",
        )
    },
    "Inner": {"among": "((that? be)? place in | that? have in | in | of) Headed"},
    "Places": {"": "Place+ Inner? | Inner"},
    "Place": {
        "": "(that? (be? have | be? place | be) | 'looking' | as)? Where",
    },
    "Where": {
        "this": (
            "(in | of | 'enclosed' by) (each | all | that | SAME | ONE)? ITS? THIS cell? (of ITS)?",
            "in SHAFT of each? THIS",
            "!CAGE !LINE !CIRCLE !SHADED !ARROW THIS",
        ),
        "its own": "in it | it have",
        "each": "(in | of) each Kind (OR? and? Kind)*",
        "across": (
            "(SURROUND | TOUCH by? | joined by? | ADJACENT to?) (each | that)? THIS",
            "(SURROUND | TOUCH) it | it (joined | TOUCH) | with THIS BETWEEN it?",
        ),
        "kin": "in (all | each)? KIN (OR in? KIN)? | in EITHER KIN OR KIN",
        "its": (
            "(in | of) (that | SAME | all)? Attached",
            "in ITS OR ITS | in that? THIS ITS",
        ),
        "neighbours": (
            "(Way (ADJACENT to? | TOUCH) | ADJACENT to? | SHARE_EDGE [orthogonal] with) Anchor",
            "(SURROUND | TOUCH) [king] Anchor",
            "(<directly/immediately/singular> Side | Side and Side) (of? Anchor)?",
            "(SEE by Anchor by?)? Leap (from Anchor)?",
            "in SURROUND? SIZE [square] (AREA | BOX) ((SURROUND | CENTRE in) Anchor)?",
        ),
        "row": "in (that | SAME)? ROW (as Anchor)?",
        "column": "in (that | SAME)? COLUMN (as Anchor)?",
        "cross": "(in | of) (that | SAME)? RowOrColumn | OVERLAP RowOrColumn with it",
        "box": "(in | of) (that | <its/their>) SIZE? BOX | in SAME SIZE? BOX as Anchor",
        "house": "(in | of) House",
        "ray": (
            f"from POSITION of {_POINTER}",
            f"(in | from) (that | GIVEN)? DIRECTION (!of | (of | by | APART? from) {_POINTER})",
            f"in DIRECTION that? {_POINTER} be? POINT (in | to)?",
            "(it | THIS) POINT (in | to)",
            f"(START | READ | 'counting')? from (DIRECTION of)? {_POINTER}",
            f"in GIVEN? DIAGONAL (POINT in)? (by {_POINTER})?",
            "POINT (in | to) by ARROW",
            "(it | THIS) SEE",
            "SEE",
            "SEE in GRID",
        ),
        "sight": (
            "that? (it | Anchor) SEE Sightlines",
            "(that? be)? (SEE | 'visible') (by | from) Anchor Sightlines",
        ),
        "far side": "(START? (from | in)) OPPOSITE DIRECTION (of GRID)?",
        "steps": "(NUMBER | VARIABLE | THAT_MANY [own]) (cell | MOVE | DISTANCE) APART? (from Anchor)?",
        "unmarked": "in (UNSHADED cell? | PLAIN_CELL)",
        "beyond": "'outside-' of? that? THIS",
        "grid": "(in | of) GRID",
    },
    "Sightlines": {"": "in that? RowOrColumn | ORTHOGONAL | in all? NUMBER? ORTHOGONAL DIRECTION"},
    "Attached": {
        "": "<!attached/connected> ITS | <attached/connected> ITS [attached] | ITS joined to (THIS | it) [attached]"
    },
    "Side": {"": "ABOVE [up] | BELOW [down] | to? LEFT [left] | to? RIGHT [right]"},
    "Anchor": {"": f"it | ITSELF | that? (THIS | {_HEAD} | CLUE | NUMBER | cell (with | have) THIS) cell?"},
    "RowOrColumn": {"": "ROW (OR | slash | and) that? COLUMN | COLUMN (OR | slash) that? ROW"},
    "Way": {
        "": (
            "ORTHOGONAL [orthogonal] ((OR | and) DIAGONALLY [diagonal])?",
            "(DIAGONALLY | DIAGONAL) [diagonal] ((OR | and) ORTHOGONAL [orthogonal])?",
            "(HORIZONTAL [horizontal] | VERTICAL [vertical]) (OR (HORIZONTAL [horizontal] | VERTICAL [vertical]))?",
        )
    },
    "Leap": {"neighbours": "(KNIGHT [knight] | KING [king]) MOVE APART?"},
    "Cut": {
        "first": f"(FIRST | ADJACENT [only]) to? {_POINTER} | SEE FIRST",
        "ends": "in ((all | each) TWO? END | TWO? ENDS) (of that? (THIS | ROW [row] | COLUMN [column]))?",
        "one end": "in ONE END (of (each | that)? THIS)?",
        "other end": "in OTHER END (of that? THIS)?",
        "tip": "in 'tip'",
        "bulb": "in (that? THIS)? BULB",
        "centre": "in CENTRE",
        "before": (
            "have? Directly ('before' | 'prior' to | 'preceding') Landmark",
            "'up_to' and INCLUDING [inclusive] Landmark",
        ),
        "after": "have? Directly 'after' Landmark",
        "between": "have? BETWEEN digit? (Figure and Figure | SET)",
        "next to": "(ADJACENT to? | TOUCH) digit? Figure",
    },
    "Directly": {"": "<directly/immediately/singular> [direct] | <!directly/immediately/singular>"},
    "Landmark": {"": "digit? Figure | FIRST Sorted (digit | value)"},
    "House": {
        "box": "BOX NUMBER | CENTRE SIZE? BOX",
        "row": "ROW NUMBER | ORDINAL ROW",
        "column": "COLUMN NUMBER | ORDINAL COLUMN",
    },
    # Groups of cells, of each of which something is said.
    "Groups": {
        "pairs": (
            "GroupQuantifier (TWO of?)? Pairing (TWO of?)? Before? Member After*",
            "GroupQuantifier (TWO of?)? Before? Member After* (that be?)? Paired After*",
            "GroupQuantifier TWO Sorted? Member After*",
            "GroupQuantifier (TWO of?)? Way? NEIGHBOUR [adjacent] After*",
            "GroupQuantifier Pairing? DOMINO [domino] After* (that? CROSS BOX BORDER [border])?",
        ),
        "runs": (
            "GroupQuantifier (Run of)? NUMBER of? Way? (ADJACENT | CONSECUTIVE) Member After* Straight?",
            "GroupQuantifier Way? Run of NUMBER Member After* Straight?",
            "GroupQuantifier Way NUMBER After*",
        ),
        "houses": "GroupQuantifier (of)? Kind (OR? and? Kind)* (in GRID | that? (it | THIS) VISIT)?",
        "house": "House",
        "segments": "GroupQuantifier ONE? SEGMENT (of each? THIS)?",
    },
    "Run": {"": "GROUP | 'line'"},
    "Straight": {"": "in ONE? RowOrColumn [horizontal] [vertical]"},
    "Member": {"": "digit | cell | value | Totals | Figure"},
    "GroupQuantifier": {"every": "(each [each] | all [all])?", "no": "NOT"},
    "Pairing": {
        "": "Way? (ADJACENT | TOUCH [touch]) [adjacent]",
        "opposite": "DIAGONALLY OPPOSITE",
    },
    "Paired": {
        "": (
            "Way? (ADJACENT | TOUCH [touch]) [adjacent] Way? (to? OTHER)? | SHARE_EDGE [orthogonal]",
            "(KNIGHT [knight] | KING [king]) MOVE APART",
            "joined by (KNIGHT [knight] | KING [king]) MOVE",
        ),
        "opposite": "DIAGONALLY OPPOSITE OTHER?",
        "border": "joined by SIZE? BOX BORDER",
        "one box": "in SAME SIZE? BOX",
        "one size": "of SAME EXTENT",
        "other size": "of DIFFERENT EXTENT",
        "one colour": "of SAME COLOUR_WORD",
    },
    "Kind": {
        "row": "ROW",
        "column": "COLUMN",
        "box": "SIZE? BOX",
        "square": "SIZE (AREA | SQUARE | BOX) (of cell)?",
    },
    # Quantities.
    "Amount": {"number": "NUMBER", "variable": "VARIABLE"},
    "Term": {"": "Quantity | Amount", "cell": "Cells"},
    "Quantity": {
        "": "Simple",
        "plus": "Operand PLUS Term",
        "minus": "Operand MINUS Term",
        "times": "Operand (TIMES | PRODUCT by) Term",
        "over": "Operand DIVIDE by NUMBER",
        "rounded": "Operand ROUND to FIRST (NUMBER | SORT)",
    },
    "Operand": {"": "Simple | digit? Amount", "cell": "Cells"},
    "Simple": {
        "self": "ITSELF | that (digit | value) VARIABLE? | <this/its/their/own> (digit | value)",
        "clue": (
            "(GIVEN | SMALL | CAGE | CORNER)* (CLUE | CLUE digit | CLUE value) Printed* (of? THIS)? IF_GIVEN?",
            "(GIVEN | <marked> | SMALL | CORNER)+ (digit | value | SUM) Printed* IF_GIVEN?",
            "(digit | value | SUM) Printed+ IF_GIVEN?",
        ),
        "sum": (f"SUM {_OF} Addends", "(THIS | <its/their>) digit? SUM"),
        "product": (f"PRODUCT {_OF} Addends", "(THIS | <its/their>) PRODUCT"),
        "mean": f"AVERAGE {_OF} Addends",
        "difference": ("DIFFER (BETWEEN | of) Addends", "<its/their> DIFFER"),
        "count": (
            "<!marked> HOW_MANY Digits (Does)?",
            "<!marked> HOW_MANY Digits (be? have | be) Places",
        ),
        "groups": "HOW_MANY Groups that? Together",
        "occurrences": "HOW_MANY TIMES (Term | it) (have | be have) Places?",
        "longest": "LONG of LONGEST (ADJACENT | CONSECUTIVE)? GROUP of (INCREASE [rising] | DECREASE [falling])? Cells",
        "length": "(<its/their> | THIS) (LONG | EXTENT) | (LONG | EXTENT) of that? THIS",
        "row": "(THIS | cell)? ROW digit",
        "column": "(THIS | cell)? COLUMN digit",
        "box": "(THIS | cell)? BOX digit",
        "double": "DOUBLE Term",
        "triple": "'triple' Term",
        "half": "HALF of? Term",
        "square": "'square' of Term",
        "units": "(UNITS | LAST digit) of Quantity",
        "tens": "TENS of Quantity",
        "root": "ROOT of Term",
        "numeral": "Numeral (have by | GIVEN by | <given_by> | in | have from) Cells Reading?",
    },
    "Addends": {
        "": "Cells | Term and Term",
        "extremes": "(LARGEST digit? and SMALLEST | SMALLEST digit? and LARGEST) of? Cells",
    },
    "Printed": {
        "": (
            "(be? (GIVEN | have))? in (TOP LEFT CORNER? | CORNER) cell? (of (that | each)? THIS)?",
            "GIVEN (in that? THIS)?",
            "OUTSIDE",
        )
    },
    "Numeral": {"": "NUMBER digit digit?"},
    "Reading": {
        "": (
            "IF? READ? from? LEFT to RIGHT (OR from? (TOP to)? BOTTOM)?",
            "IF? READ? from? TOP to BOTTOM (OR from? LEFT to RIGHT)?",
        )
    },
}
