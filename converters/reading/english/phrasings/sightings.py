"""Clues that look along a row, a column or an arrow for particular digits."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ALONG

_LISTED = f"{ALONG} IF TWO SOLVER OTHER"
_SKYLINE = f"{ALONG} BUILDING HEIGHT SEE MAY IF MORE LESS HIDE ONE POSITION OTHER NEXT"
_NEAREST = "FIRST ~NUMBER|NUMBER (ROW|COLUMN|OR)* FIRST"
_X = "(X|VARIABLE)"
_POINTING = "ARROW DIRECTION POINT GIVEN GRID"
_OUTSIDE = "GRID OUTSIDE"

PHRASINGS = [
    say(
        "skyscraper sum",
        "SUM",
        "SEE|GIVEN =(BUILDING|digit)|BUILDING (that be)? GIVEN",
        "BUILDING|HEIGHT|HIDE",
        on="OUTSIDE",
        may=_SKYLINE,
    ),
    say("skyscraper sum", "SUM HEIGHT? GIVEN =BUILDING", on="OUTSIDE", may=_SKYLINE),
    say(
        "first hidden",
        "FIRST (=BUILDING|=digit)? (that)? (be? HIDE|NOT SEE)|FIRST =HIDE",
        on="OUTSIDE",
        may=_SKYLINE,
        unless="HOW_MANY",
        never="POSITION FIRST|FIRST BUILDING that =HIDE",
    ),
    gloss(
        "skyscraper sum|first hidden|skyscrapers ahead",
        "BUILDING",
        "HEIGHT|HIDE|MORE",
        on=_OUTSIDE,
        may=f"{_SKYLINE} WORTH VARIABLE X",
    ),
    gloss(
        "skyscraper|skyscraper sum|skyscrapers ahead",
        "^ digit be ONLY? GIVEN ONLY? IF be MORE than all",
        on=_OUTSIDE,
        may="NEXT BETWEEN ARROW CLUE OTHER",
    ),
    say("first of", "show that digit GROUP? SET", "SEE? FIRST SEE?", on="OUTSIDE", may=ALONG, keep="SET"),
    say("first of", "FIRST digit? of GROUP? SET", on="OUTSIDE", may=f"{ALONG} SEE", keep="SET"),
    say(
        "first run sum",
        "SUM FIRST (CONSECUTIVE|ADJACENT|UNBROKEN)? GROUP (CONSECUTIVE|ADJACENT)? SORT",
        on="OUTSIDE",
        may=f"{ALONG} SEE APART",
        keep="SORT",
    ),
    say("largest at", "POSITION LARGEST", _NEAREST, on="OUTSIDE", may=f"{ALONG} SEE", keep="NUMBER"),
    say("next to digit", "(have|be|place) (=must)? =ADJACENT ~NUMBER", on="OUTSIDE", may=_LISTED, keep="NUMBER"),
    say(
        "side by side",
        "TWO",
        "(have|be|place) (=must|=be)* =ADJACENT",
        "in GIVEN? ORDER",
        on="OUTSIDE",
        may=_LISTED,
        keep="ORDER",
    ),
    say(
        "side by side",
        "TWO",
        "(have|be|place) (=must|=be)* =ADJACENT",
        on="OUTSIDE",
        may=f"{_LISTED} ANY_ORDER",
        never="ADJACENT (=the)? =(CLUE|GRID|digit)",
    ),
    say("in this order", "(have|place) (ROW|COLUMN|OR)* in (that|the) (GIVEN|SAME)? ORDER", on="OUTSIDE", may=ALONG),
    gloss("in this order", "^ MAY ADJACENT OTHER? $", on=_OUTSIDE),
    say(
        "descriptive pair",
        f"{_X} {_X} POSITION? (ROW|COLUMN|OR|DIRECTION)* OR {_X} {_X} POSITION?",
        on="GRID OUTSIDE X",
        may=f"{_LISTED} EITHER HOW_MANY",
        keep="NOTHING",
    ),
    gloss("descriptive pair", f"TWO {_X} {_X}", on="OUTSIDE", may=f"{_LISTED} SOME"),
    *(
        say(
            "rossini",
            nearest,
            order,
            on="OUTSIDE ARROW",
            may=f"{ALONG} {_POINTING} OUTSIDE ORDER IF END SEE ADJACENT",
            keep="NUMBER",
        )
        for nearest in (_NEAREST, "NUMBER (ADJACENT|FIRST)")
        for order in (
            "INCREASE ORDER? (DIRECTION|to END|POINT)",
            "INCREASE OR DECREASE ORDER? LARGEST DIRECTION",
            "show DIRECTION ... INCREASE (OR DECREASE)?",
        )
    ),
    gloss("rossini", "INCREASE OR DECREASE", _NEAREST, on="OUTSIDE ARROW", may=f"{ALONG} ARROW OUTSIDE ORDER EITHER"),
    say(
        "rossini",
        "^ IF? NOT subject|^ IF subject NOT",
        "NOT EITHER? INCREASE OR DECREASE",
        on="OUTSIDE ARROW",
        may=f"{ALONG} OUTSIDE ARROW ORDER FIRST NUMBER MAY",
        keep="NOTHING",
        args="not",
    ),
    say(
        "distance to",
        "(DISTANCE|HOW_MANY (cell|MOVE) APART?) ... (NUMBER|SET)|POINT (NUMBER|SET) ... DISTANCE",
        on="ARROW",
        may=f"{_POINTING} APART",
        keep="NUMBER SET",
    ),
    say(
        "skyscrapers ahead",
        "HOW_MANY (GIVEN|SEE)? BUILDING|HOW_MANY GIVEN =digit",
        "DIRECTION|POINT",
        on="ARROW",
        may=f"{_POINTING} SEE MAY",
    ),
    say(
        "points at largest",
        "POINT DIFFERENT? LARGEST",
        "ORTHOGONAL ADJACENT|NUMBER (SURROUND|ADJACENT)? SURROUND?",
        on="ARROW",
        may="CIRCLE ONCE NUMBER SURROUND ADJACENT",
        keep="NOTHING",
    ),
]
