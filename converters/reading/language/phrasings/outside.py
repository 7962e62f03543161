"""Rules about clues outside the grid."""

from converters.reading.language.phrasing import say

_ALONG = "CLUE GIVEN ROW COLUMN OR GRID DIRECTION SMALL"
_X = "(X|VARIABLE)"
_FROM_CLUE = f"{_ALONG} X VARIABLE FIRST START ADJACENT SEE HOW_MANY APART READ POSITION INCLUDING ITSELF MOVE"
_SKYLINE = f"{_ALONG} BUILDING HEIGHT SEE MAY IF MORE LESS HIDE ONE POINT POSITION OTHER"

PHRASINGS = [
    say(
        "little killer",
        "SUM",
        "DIAGONAL|DIAGONALLY",
        on="OUTSIDE",
        may="CLUE GIVEN SUM ARROW POINT DIRECTION SMALL DIAGONAL GRID",
    ),
    say("little killer", "SUM", "ARROW", on="OUTSIDE", may="CLUE GIVEN SUM ARROW POINT DIRECTION SMALL"),
    say("little killer", "SUM", on="DIAGONAL", may="CLUE GIVEN SUM ARROW POINT DIRECTION SMALL"),
    say("sandwich", "SUM", "BETWEEN (SET|NUMBER NUMBER)", on="OUTSIDE", may=f"{_ALONG} SUM", keep="SET NUMBER"),
    say("sandwich", "SUM", "BETWEEN (SMALLEST LARGEST|LARGEST SMALLEST)", on="OUTSIDE", may=_ALONG),
    say("x-sum", "SUM", f"FIRST {_X}|{_X} FIRST", f"{_X} (FIRST|ADJACENT)|FIRST {_X}", on="OUTSIDE", may=_FROM_CLUE),
    say("numbered room", _X, f"{_X} (FIRST|ADJACENT)", on="OUTSIDE", may=_FROM_CLUE),
    say("skyscraper", "HOW_MANY", "SEE|GIVEN", on="OUTSIDE", may=_SKYLINE),
    say("heights", "BUILDING", "HEIGHT|HIDE|MORE", on="GRID OUTSIDE", may=f"{_SKYLINE} NOT"),
    say("heights", "MORE", "HIDE|BOX", "LESS", on="GRID OUTSIDE", may=_SKYLINE),
    say("among first", "FIRST NUMBER", on="OUTSIDE", may=f"{_ALONG} ONE SOME SEE BOX", keep="NUMBER"),
    say("sum of first", "SUM", "FIRST (NUMBER|TWO)", on="OUTSIDE", may=f"{_ALONG} SEE", keep="NUMBER TWO"),
]
