"""How statements are put together. `chart` explains the notation, and `catalogue.statements` what each part means."""

from __future__ import annotations

from converters.reading.english.grammar.chart import Kinds

_COPULA = "(be | show SOLVER? [shows] | have [has] | SAME to | show be | be? GIVEN by | be? !EQUIDISTANT 'equal-' to?)"
_HAS = "(have | be | show SOLVER?)"
_THAT = "(that | <!comma> and it?)"
_MAY = "each? (have to)? (MAY? NOT MAY? [not] | ONLY [only] | MAY [may])?"
_AMOUNT = "(NUMBER | BOUND | SORT digit? | SET | VARIABLE)"

CLAUSES: Kinds = {
    "Statement": {
        "plain": "Preface? Claim Afterword* ((and | 'while' | 'whereas') Claim Afterword*)?",
        "within": ("(in | SURROUND) Groups Claim (and Claim)? Afterword*", "Claim in Groups Afterword*"),
        "for each": "in Digits Claim Afterword*",
        "if": "IF Claim <comma/then> Claim",
        "one of": "Preface? EITHER? Claim OR EITHER? Claim Afterword*",
    },
    "Preface": {
        "Naming.name": "IF (cell (with | have))? THIS cell? have digit? VARIABLE",
        "": (
            "(in | SURROUND) (each | all)? THIS Naming?",
            "in TWO? ADJACENT? (cell | digit) joined by THIS",
            "THIS Setting? ((show SOLVER? | REQUIRED) that | 'mean')",
            "(IF | 'where') ('there-' be? THIS Setting | THIS (have | be) Setting)",
            "(IF | 'where') TWO? ADJACENT? (cell | digit | value) be joined by THIS",
            "IF (CLUE | digit) (be | have) GIVEN? THIS (of? RowOrColumn)?",
            "IF THIS (be GIVEN | have | be have) (of? RowOrColumn)?",
        ),
    },
    "Setting": {
        "": (
            "BETWEEN TWO? ADJACENT? (cell | digit | CAGE)",
            "in (CORNER of NUMBER cell | CENTRE of SIZE (SQUARE | AREA))",
        ),
        "only": "BETWEEN TWO? (HORIZONTAL [horizontal] | VERTICAL [vertical]) ADJACENT (cell | digit)",
    },
    "Afterword": {
        "": (
            "Naming",
            "IF_GIVEN",
            "IF_ALLOWED (by? (OTHER | NORMAL | SUDOKU)* RULES)?",
            "in GRID",
            "that? DEDUCE (by SOLVER)?",
            "in? ANY_ORDER",
        ),
        "Blocker.blocker": "(that | with | and) Digits (BLOCK | HIDE | 'block' SEE?)",
        "with self": "INCLUDING Oneself",
        "without self": "EXCLUDING Oneself",
    },
    "Naming": {
        "name": (
            "(that | with | and) VARIABLE (be | show) Term",
            "(of | with) [length] (LONG | EXTENT) VARIABLE",
        )
    },
    "Claim": {
        "each": ("(Digits | Lone) Does", "Quantity Does"),
        "together": "Digits Together",
        "groups": ("Groups (Together | Alike)", "SUM of [totals] Groups Together"),
        "measure": (
            "(SUM [sum] | PRODUCT [product] | AVERAGE [mean]) (of | in) (digit in)? Groups Does",
            "(DIFFER [difference]) (BETWEEN | of) ((SUM of)? digit in | SUM of)? Groups Does",
        ),
        "joins": (
            "each? THIS (joined | (be | have) BETWEEN) TWO? (digit | cell) (that Together | Kindred)",
            "each? THIS (joined | (be | have) BETWEEN) TWO? (cell (have | with))? Shape",
            "each? THIS Setting? show Shape BETWEEN TWO? (ADJACENT | joined)? (digit | cell)",
            "each? THIS Setting? show TWO? (digit | cell) Kindred",
        ),
        "says": "Digits show SOLVER? that Claim",
        "exists": "'there-' (be | NOT be? [not] | be NOT [not]) Digits",
        "some group": "('there-' be | each? THIS have) SOME? Groups that Together",
    },
    # What is said of one number.
    "Does": {
        "and": "Deed ((and | but) it? Deed)*",
        "or": "EITHER? Deed (OR Deed)+",
    },
    "Deed": {
        "is": (
            f"{_MAY} {_COPULA} (ONLY [only])? (NOT [not])? Qualities",
            f"{_MAY} {_HAS} (digit | value | digits [plural]) (that be? | of)? Qualities",
            f"{_MAY} ('count' [counts] | 'match') Qualities",
            "[counts] <!a/an/the> !NUMBER !SORT !BOUND Qualities",
            f"{_MAY} Ending",
            "('aren-' | 'isn-') [not] Qualities",
            f"{_MAY} Act",
            f"{_MAY} have (Kinship | Having)",
        )
    },
    "Ending": {"Qualities.and": "Ended"},
    "Ended": {"Sort.sort": "END in (NUMBER | OPTIONS) [ending]"},
    "Qualities": {
        "and": "Quality (and (be [again])? Quality)?",
        "or": "EITHER? Quality (OR (be [again])? Quality)+",
    },
    "Quality": {
        "": "Sort",
        "compared": "Comparison Objects",
        "equal": "Objects",
        "between": "BETWEEN (Term and Term | Cells)",
        "like it": "(SAME | (DIFFERENT | OPPOSITE) [unlike]) Property",
        "beside": "(Beside (ONLY [only])? to? | Leap from) (ONLY [only])? Digits",
        "implicit": "Implicit (digit | value)",
        "on": "in (KIN | ITS)",
    },
    "Sort": {
        "sort": (
            "Adjective ((digit | value) | digits [plural])? (SET | RANGE)?",
            "SET | OPTIONS | RANGE | BOUND | ON_SIDE",
            "(from | in | ONE of) (GROUP | digit)? (SET | OPTIONS | RANGE)",
            "digits [plural] (SET | OPTIONS | RANGE | BOUND)",
            "(digit | value)? that? END in (NUMBER | OPTIONS) [ending]",
            "NUMBER REMAINDER NUMBER [remainder]",
            "(POSITIVE [positive])? POWER of NUMBER [power]",
        ),
    },
    "Adjective": {"": "(SORT | SIDE | LEVEL | CENTRE | CUBE [cube] | COMPOSITE [composite]) (SET | RANGE)?"},
    "Comparison": {
        "equal": "SAME (as | to) | !EQUIDISTANT 'equal-' to? | '='",
        "unequal": "DIFFERENT (from | to | than)",
        "greater": "MORE (digit | value)? than",
        "less": "LESS (digit | value)? than",
        "at least": "AT_LEAST",
        "at most": "AT_MOST",
        "multiple": "MULTIPLE (of | by)",
        "factor": "FACTOR of",
        "multiple or factor": "MULTIPLE (OR | slash) FACTOR of? | FACTOR (OR | slash) MULTIPLE of?",
        "consecutive": "CONSECUTIVE (with | to)",
        "ratio": "in? (RATIO RATIO_WORD? | RATIO_WORD RATIO) (with | to)",
        "differ": f"(DIFFER by? {_AMOUNT} (with | from) | {_AMOUNT} (APART | DIFFERENT) from)",
        "near": "'within' NUMBER of",
        "more by": "(NUMBER | VARIABLE | BOUND) MORE than",
        "less by": "(NUMBER | VARIABLE | BOUND) LESS than",
        "alike": "(in | of | from | to)? Sameness",
    },
    "Sameness": {"": "SAME Property as | (DIFFERENT | OPPOSITE) [unlike] Property (from | to | than | as)"},
    "Property": {
        "digit": "digit | value",
        "parity": "(SORT (slash | OR)? SORT)? PARITY (SORT (slash | OR) SORT)?",
        "remainder": "REMAINDER (REMAINDER | (IF | 'after')? be? DIVIDE by)? NUMBER",
        "third": "ENTROPY (LEVEL | CENTRE | SET | RANGE | OR | and)*",
    },
    "Objects": {
        "and": "Object | all? Object and Object",
    },
    "Object": {
        "number": "Quantity | Amount",
        "cells": "Cells",
        "positions": (
            "DISTANCE (it be)? to Digits",
            "POSITION of Digits",
            "(COLUMN [column] | ROW [row]) digit? (that | of | have) Digits Found? Reading?",
        ),
    },
    "Found": {"": "(have | be place) (in that? (ROW | COLUMN))?"},
    "Act": {
        "compared": "Verb Objects",
        "beside": ("Touching (ONLY [only])? Digits", "SEE Digits (by | in)? Leap", "SEE Leap Digits"),
        "appears": (
            "(have | be have | be place | be? REPEAT [again]) (as digit)? Times? Elsewhere? (Places | Place Times)",
            "(have | REPEAT [again]) Times",
            "REPEAT [again]",
        ),
        "points": "POINT to Digits",
    },
    "Having": {"has": "Digits"},
    "Kinship": {
        "compared": "Likeness Objects",
    },
    "Likeness": {
        "alike": "Sameness",
        "differ": f"DIFFER of {_AMOUNT} (with | from | to)",
    },
    "Verb": {"differ": f"DIFFER by {_AMOUNT} (with | from)", "greater": "'exceed'"},
    "Beside": {
        "neighbours": "Way ADJACENT | ADJACENT Way?",
    },
    "Touching": {
        "neighbours": "Way (TOUCH | ADJACENT) | ADJACENT | SHARE_EDGE [orthogonal] with",
    },
    "Elsewhere": {"": "(ELSE | 'elsewhere') [again]"},
    "Times": {
        "times": (
            "(NUMBER | BOUND | VARIABLE) TIMES",
            "AT_LEAST [least] DOUBLE [two]",
            "DOUBLE [two]",
            "AT_MOST [most] (DOUBLE [two] | ONCE [one])",
            "MORE than DOUBLE [three] [least]",
            "ONCE [one]",
            "SOME [some]",
            "TWICE [two] [least]",
            "(AT_LEAST [least])? AS_OFTEN [own]",
        )
    },
    # What is said of several numbers together.
    "Together": {
        "and": "Joint ((and | but) it? Joint)*",
        "or": ("EITHER? Joint (OR Joint)+", "Joint UNLESS Excused"),
    },
    "Joint": {
        "is": (
            f"{_MAY} (all [all])? {_HAS} (NOT [not])? (all [all])? Shape",
            f"{_MAY} have (GROUP of)? digit {_THAT} Together",
            f"{_MAY} all [all] (be | have) Everyone",
            f"{_MAY} (have digit | {_HAS}) Shapes",
            f"{_MAY} have digit Kindred",
            f"{_MAY} be SURROUND by [around] Shape",
            f"{_MAY} have SUM that [totals] Together",
            f"{_MAY} all? Measured",
            f"{_MAY} all? Order",
            f"{_MAY} all? SUM to [totals] Shape",
        )
    },
    "Measured": {
        "sum": (
            "(SUM to? | have <a/an> SUM (of | that be | show)?) EITHER? (digit | value)? (that be?)? Qualities",
            "have Sort SUM",
            "SUM to <the> CAGE? SUM Printed* [clue]",
        ),
        "product": "(PRODUCT to (show)? | have <a/an> PRODUCT (of | that be | show)?) Qualities",
        "mean": "(AVERAGE to? | have <a/an> AVERAGE (of | that be | show)?) Qualities",
        "difference": (
            "(DIFFER by? | have <a/an> DIFFER (of | that be | show)?) Qualities",
            "be !DIFFERENT !SAME Qualities APART",
            "have (GIVEN DIFFER | <the> DIFFER GIVEN) [clue]",
        ),
        "own": "have (that | <this>) (DIFFER [difference] | SUM [sum] | PRODUCT [product])",
        "numeral": "(have | be Reading? as | be? Reading have) Numeral? Qualities Numeral? Reading",
    },
    "Order": {
        "rising": "(be? INCREASE | have INCREASE GROUP | be in INCREASE ORDER) (Course ((and | OR) Course)?)?",
        "falling": "DECREASE (Course ((and | OR) Course)?)?",
        "either way": (
            "EITHER? INCREASE OR DECREASE",
            "INCREASE (by NUMBER)? (in ONE DIRECTION | from ONE END (of THIS)? to OTHER END?)",
            "be in EITHER? INCREASE OR DECREASE ORDER",
        ),
        "Shape.mirrored": "READ SAME (in? (all | EITHER) DIRECTION | FORWARDS (and | OR | as) BACKWARDS)",
        "repeating": "REPEAT",
        "touching": (
            "(Way TOUCH | TOUCH OTHER? Way | SHARE_EDGE [orthogonal]) OTHER?",
            "be (Way? ADJACENT to? | Knightly) OTHER?",
        ),
        "connected": "be CONNECTED ((to | with) OTHER)? | (be | have) (<a/an> | ONE) CONNECTED (BOX | AREA | GROUP)",
    },
    "Excused": {"Shape.any": "(ONE | SOME | EITHER) of (it | TWO? digit) be Qualities"},
    "Shapes": {"Together.or": "EITHER? Shape (OR Shape)+", "Together.and": "Shape and (Shape | Kindred)"},
    "Kindred": {
        "Shape.alike": "(in | of | from | with) SAME Property",
        "Shape.unlike": "(in | of | from | with) (DIFFERENT | OPPOSITE) Property",
        "Shape.ratio": "(in | with) (RATIO RATIO_WORD? | RATIO_WORD of? RATIO)",
    },
    "Knightly": {"": "(in)? (KNIGHT [knight] | KING [king]) MOVE (APART | of | from)+"},
    "Everyone": {"Shape.all": "Quality"},
    "Course": {
        "": "(START | (as it)? MOVE APART?)? from BULB END? (to END)? (of THIS)?",
        "across": "from? LEFT to RIGHT",
        "down": "from? TOP to BOTTOM",
    },
    "Shape": {
        "different": "<!a/an> (DIFFERENT | NO_REPEATS) Summed?",
        "same": "SAME (Summed | Sort)?",
        "alike": "(in | of | from)? SAME Property",
        "unlike": "<!a/an> (DIFFERENT | OPPOSITE) Property",
        "unbroken": "(NO_REPEATS? GROUP of)? NUMBER? Unbroken (Summed | GROUP (of digit)?)? Unrepeated?",
        "spaced": "NON_CONSECUTIVE | DIFFERENT and NOT CONSECUTIVE",
        "mirrored": "'palindrom-'",
        "ratio": "in? (RATIO RATIO_WORD? | RATIO_WORD of? RATIO | RATIO_WORD of NUMBER)",
        "one side": "EITHER? (all MORE OR all LESS | all LESS OR all MORE) than Objects",
        "all": "all Quality | From",
        "holding": "Digits ((and | <comma>) Digits)*",
        "more": "(MORE | LESS [fewer]) Sort than Sort",
        "as many": "Equally (and Equally)?",
    },
    "Unbroken": {"": "NO_REPEATS? CONSECUTIVE NO_REPEATS?"},
    "Unrepeated": {"": "(with NOT | 'without') REPEAT | and NO_REPEATS"},
    "Equally": {"as many": "(SAME HOW_MANY | SAME value of) Sort and Sort | THAT_MANY Sort as Sort"},
    "Summed": {"": "digit | value | (digit | CAGE)? SUM [totals]"},
    "Alike": {
        "same": (
            "(have SAME SUM | SUM to SAME (SUM | digit | value)) [sum]",
            "have SAME (PRODUCT [product] | DIFFER [difference])",
        ),
        "different": "(have DIFFERENT SUM | SUM to DIFFERENT (SUM | digit | value)) [sum]",
    },
}
