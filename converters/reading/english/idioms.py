"""Words of meaning, and the idioms in which they are idle.

A phrasing may let a word pass because setters often use it to no effect: the "two" of "any two adjacent digits". The
same word elsewhere changes the rule: "two of the lines". So a word of meaning that is neither needed by the phrasing
nor kept as an argument must stand in one of these idioms. So must a figure that a need matches and does not keep.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from converters.reading.calls.rule import Token
from converters.reading.english.pattern import find, spelled, symbols, unbroken
from converters.reading.english.slips import words_of

FIGURES = words_of("NUMBER SET RANGE BOUND RATIO SIZE ORDINAL LENGTH")
OF_MEANING = FIGURES | words_of(
    "ONE TWO SOME ONCE TWICE DOUBLE HALF MULTIPLE ONLY EITHER PARTLY REST SORT LEVEL "  # How many, and which.
    "NOT MAY OR WRONG INCLUDING EXCLUDING OTHER DIFFERENT SAME OPPOSITE GIVEN CONSECUTIVE "
    "MORE LESS SMALL LARGE LARGEST SMALLEST "
    "LEFT RIGHT TOP BOTTOM FIRST LAST NEXT START END BULB CENTRE CORNER BACKWARDS INWARD OUTWARD "  # Where.
    "SURROUND ADJACENT DIAGONALLY HORIZONTAL VERTICAL ROW COLUMN BOX"
)


class Idiom(NamedTuple):
    pattern: str
    relations: frozenset[str]
    figures: frozenset[int | None]


def _idle(pattern: str, of: str = "", figures: Collection[int | None] = ()) -> Idiom:
    """The words that `pattern` matches, with no joint between them, add nothing to the relations `of`, or to any.

    Relations have `|` between them, and `-` is a remark. If there are `figures`, the match has no other numbers.
    Without them, a `NUMBER` is only there as the context of other words."""
    return Idiom(unbroken(pattern), frozenset(of.split("|")) - {""}, frozenset(figures))


_ANY = range(100)
_THING = "=(digit|cell|value)"
_SHAPES = "CIRCLE|DIAMOND|SQUARE|DOT|PILL|BULB"
_MARK = f"(subject|{_SHAPES}|ARROW|LINE|CAGE|THERMO|X|V)"
_SORT = "(LEVEL|SORT|SET|RANGE|CENTRE|SMALL|LARGE)"
_HOUSE = "(ROW|COLUMN|BOX|AREA)"
_HOUSES = "sudoku|rows and columns|digits|several grids|placed boxes|digit subset|some cells|digit counts|extra region"
_ENDED = "between|lockout|lockout gap|double arrow|product sum|split pea|between cages"
_PAIRS = "difference|ratio|neighbour sum|xv|product|larger|smaller|remainder|multiple|parity|inequality"
_THERMOS = "thermo|slow thermo|fast thermo|two-digit thermo"
_ARROWS = "arrow|product arrow|average arrow"
_QUADS = "quadruple|corner digits|absent|largest|renban|mathrax|one sums the rest|clock|consecutive pairs|battenburg"
_SETS = "sets in turn|2x2 sets|modular|sets|one of each"
_REGIONS = "region sum|box segments|equal segments|dot segments|sum strings"
_SKYLINES = "skyscraper|skyscraper sum|first hidden|skyscrapers ahead"
_EXTREMES = "maximum|minimum|marked maximum|marked minimum"
_WORDS = "kakuro|word sums|word repeats|word digits|zero sums"
_TILES = "tiles|border tiles|clue cells"
_CHOICES = "slow thermo|same parity|first of parity|consecutive or ratio|monotone|friendly|descriptive pair"

_COUNTS = [
    _idle(f"TWO (=of)? (=(ADJACENT|ORTHOGONAL|DIAGONALLY|DIAGONAL|joined|CONSECUTIVE|EQUIDISTANT|TOUCH))* {_THING}"),
    _idle("TWO =(ADJACENT|DIAGONALLY|TWO)|=the =TWO ($|=comma|=that)"),
    _idle(f"(TWO|JUST) (=marked|=joined)? ={_MARK}|(TWO|EITHER) =END", _ENDED),
    _idle("TWO (=SIZE|=DIFFERENT)* =(BOX|SEGMENT|GRID)", f"disjoint groups|{_REGIONS}|several grids"),
    _idle("(TWO|NUMBER) (=dash)? =digit", _ARROWS, (2, 3)),
    _idle("(the|all) TWO (=SAME)? (=marked)? =subject", "clone|twin cells|same digits|magic square"),
    _idle("NOT TWO"),
    _idle("SET|NUMBER", "sandwich", (0, 1, 9)),
    _idle("READ be? TWO", "look-and-say"),
    _idle("ONE SUM", "magic square"),
    _idle("^^ ONLY SOME|NOT each ONE", "-"),
    _idle("=of =the =TWO =(subject|CIRCLE)|(MORE|LESS) than (ONE|OTHER|the (MORE|LESS))", "between"),
    _idle("SOME CAGE|SOME subject", "cage signs"),
    _idle("the TWO (=marked)? =subject", "different digits"),
    _idle("EITHER =of =the (=TWO|=NUMBER)? (=marked)? =subject", "no repeats", (2,)),
    _idle("(in|of) (=the)? =ONE (=SIZE)? =BOX", _REGIONS),
    _idle("the NUMBER (=marked)? =(cell|POSITION|subject|BOX)", "disjoint groups|magic square|extra region", (9,)),
    _idle("KNIGHT (ONE|TWO|OTHER|OR|HORIZONTAL|VERTICAL|MOVE|DIRECTION|PERPENDICULAR|SQUARE|APART|and|comma)+", "-"),
    _idle("(NUMBER|TWO) =(ROW|COLUMN|DIAGONAL|subject)", "magic square", (2, 3)),
    _idle("ONE =MOVE"),
    _idle("=in (ONE|SOME) =of|(have|place|be) (=in)? SOME (=of|=in|$)", f"{_QUADS}|among first"),
    _idle("from ONE =of", "clock"),
    _idle(
        f"(ONE|JUST_ONE) (=of =the|=of =it)? (=TWO)? ({_THING})* ... (OTHER|ADJACENT|NEXT)", "ratio|inequality|multiple"
    ),
    _idle("the ONE (ADJACENT|NEXT)"),
    _idle(f"(ONE|JUST_ONE|ONCE) (=digit)? ({_SORT}|from|of each)", "sets in turn|modular"),
    _idle(f"(ONE|SOME) (=digit)? ({_SORT}|from|of each)", "2x2 sets|one of each"),
    _idle(f"(ONE|JUST_ONE) {_THING}", f"{_HOUSES}|word digits"),
    _idle("(ONLY)? ONCE", f"{_HOUSES}|one to length|disjoint groups|box centres"),
    _idle("in ONE (=SIZE)? =BOX", _REGIONS),
    _idle("SOME (=(ADJACENT|NOT|OVERLAP|comma))* =(GROUP|SEGMENT|AREA)|JUST_ONE (SEGMENT|GROUP)", "sum strings"),
    _idle(
        "(VISIT|THROUGH|CROSS) (SOME|BOUND|MULTIPLE) (=of =the)? (SIZE)? BOX|DIVIDE ... (SOME|MULTIPLE|SMALL)", _REGIONS
    ),
    _idle("(have|be) =SOME =subject|^ SOME (subject|TWO)", "cage signs|inequality|descriptive pair|-"),
    _idle("NUMBER", f"{_QUADS}|{_EXTREMES}|counts around|points at largest", (4,)),
    _idle("NUMBER =of", "one sums the rest", (3,)),
    _idle("NUMBER", "battenburg", (2,)),
    _idle("NUMBER|LENGTH|SIZE|TWO =DIAGONAL|TWO =subject", "magic square", (3, 15)),
    _idle("NUMBER (=DIFFERENT)? =(GROUP|ENTROPY|REMAINDER)|each NUMBER", _SETS, (3,)),
    _idle("SIZE", f"{_QUADS}|2x2 sets", (2,)),
    _idle("SIZE (=marked|=SQUARE|=SUDOKU)* =(BOX|AREA|GRID|subject)"),
    _idle("RATIO", "ratio|consecutive or ratio|neither|all given|-", (1, 2)),
    _idle("RANGE", "disjoint groups|large boxes|several grids"),
    _idle("ONLY (=have|=be)* (=EITHER)? (=all)? =(SORT|LEVEL|SET|RANGE|BOUND|NUMBER|TWO)"),
    _idle("ONE (and ONLY ONE)? COLOUR_WORD|ONLY (=MOVE|=ONE =COLOUR_WORD)|NEGATIVE in SORT ((OR|and) SORT)?", "-"),
    _idle("(ONLY)? LENGTH|TWO =(cell|digit)|SAME LEVEL =comma (LEVEL|CENTRE) (=comma)? OR LEVEL", _SETS, (2,)),
    _idle("be ONCE (of)? the GROUP|ADJACENT GROUP|SAME (=comma)? ORDER", _SETS),
    _idle("the ORDINAL $", "one sums the rest", (4,)),
    _idle("NUMBER (THROUGH|to) VARIABLE|RATIO_WORD of NUMBER =colon", "one to length|ratio", (1,)),
    _idle("the NUMBER digit", "rossini", (3,)),
    _idle("(CONSECUTIVE|ADJACENT|UNMARKED) =TWO|(each|all) =ADJACENT =TWO", f"{_PAIRS}|all given|-"),
    _idle("(the|that) =NUMBER =digit", "digit subset", _ANY),
    _idle("the MORE ONE", _SKYLINES),
    _idle("the NUMBER BOX", "box centres", (9,)),
    _idle("BOUND BOX", "disjoint groups", (2, None)),
    _idle("be BOUND of", "between", (2, None)),
    _idle("MULTIPLE =digit|IF (CIRCLE|BULB) have (BOUND|MULTIPLE|SOME|TWO) =subject", _ARROWS, (2, None)),
    _idle("CIRCLE OR TWO digit digit PILL", _ARROWS),
    _idle("NOT STAY", "thermo"),
    _idle("SORT (=slash|=and|=OR|=digit|=ADJACENT|=be|=must)* =SORT|PARITY SORT", "parity"),
]

_LOGIC = [
    _idle("NOT ... MAY|MAY (=have)? =NOT"),
    _idle("NOT (BRANCH|CROSS|OVERLAP|GUESS|REQUIRED)|OR NOT $|MAY ... (CONSECUTIVE|OVERLAP END)", "-"),
    _idle("DIFFERENT (subject|GROUP|COLOUR_WORD|SEGMENT)", f"-|average arrow|{_REGIONS}"),
    _idle("(FOG|CLEAR) ... (SURROUND SIZE?|PARTLY|OTHER)|PARTLY CLEAR", "-"),
    _idle("NOT (=MAY)? REPEAT in EITHER (of)? (the|marked)* subject", "no repeats"),
    _idle("NOT be BETWEEN OR show", "lockout"),
    _idle("(be|have) (all)? DIFFERENT", "disjoint groups"),
    _idle("MAY STAY", "slow thermo"),
    _idle("MAY (have|be)* =in =ANY_ORDER|MAY (=be)? =ANY_ORDER"),
    _idle("(in|of) =EITHER =(TYPE|COLOUR_WORD)", "may repeat"),
    _idle("NOT (all|each) =POSSIBLE? SORT (and|OR) SORT", "-"),
    _idle("from OTHER", "anti-taxicab|palindrome"),
    _idle("SAME TYPE|each DIFFERENT", "no repeats by type"),
    _idle("ONLY be to HELP|MAY be OTHER", "-"),
    _idle("BOUND ... MAY", "mixed runs"),
    _idle("MAY", "-|may repeat|sum strings"),
    _idle("MAY (=be)? =(SEE|GIVEN|READ|REACH)|that MAY =have $|subject =MAY =have $"),
    _idle("(ONLY|NOT (=all|=each))? SOME? (subject|SUM|CLUE|of|the)+ be NOT? (GIVEN|marked)", "-"),
    _idle("NOT ... DIFFERENT (subject|SEGMENT)|OR (=LESS|=MORE)", "-"),
    _idle(f"{_HOUSE} (=comma)? =OR (=marked|=SIZE|=IRREGULAR|=the|=each)* ={_HOUSE}"),
    _idle(
        "(FORWARDS|BACKWARDS) OR (FORWARDS|BACKWARDS)|(FORWARDS|BACKWARDS)+|(EITHER|all|OPPOSITE) (DIRECTION|END)",
        "palindrome",
    ),
    _idle("(CIRCLE|PILL|BULB) OR (CIRCLE|PILL)", _ARROWS),
    _idle("(ORTHOGONAL|DIAGONALLY) OR (ORTHOGONAL|DIAGONALLY)", "anti-king|-"),
    _idle("EITHER? KNIGHT MOVE? OR KING|EITHER? KING MOVE? OR KNIGHT", "anti-knight and anti-king"),
    _idle("subject OR subject"),
    _idle("EITHER ... OR", _CHOICES),
    _idle("OR all $", "consecutive or ratio"),
    _idle("OR|SORT =(IF|that)", "-"),
    _idle("that be =must =GIVEN", "sum"),
    _idle("(ONE|EITHER) (DIRECTION|END) (OR|to) OTHER", "monotone|sequence"),
    _idle("NOT =OVERLAP", "sum strings|two-digit thermo|placed boxes"),
    _idle("NOT =subject", _EXTREMES),
    _idle("NOT (ROTATE|REFLECT) (OR (ROTATE|REFLECT))?", "clone"),
    _idle("EACH_OTHER"),
    _idle("(OTHER|DIFFERENT) (=SIZE)? =BOX", f"disjoint groups|{_REGIONS}"),
    _idle("DIFFERENT", "no repeats across|renban|modular|sets in turn|sudoku|rows and columns"),
    _idle("OTHER (=subject|=digit)", "nabner|spaced|same sum|different sums|same product|clone|twin cells|-"),
    _idle("SAME", "clone|twin cells|disjoint groups|letters|column indexing|cage signs|same difference"),
    _idle(f"SAME (=SIZE)? =({_HOUSE[1:-1]}|SUM|subject)"),
    _idle(
        f"GIVEN (=SMALL|=CORNER)* =(SUM|CLUE|DIFFER|PRODUCT|DIAGONAL|ROW|COLUMN|DIRECTION)|to (=the)? =GIVEN {_THING}"
        "|(digit|value|SUM|CLUE|DIFFER|PRODUCT|RATIO_WORD) (=that)? (=be|=must)* =GIVEN|be =GIVEN"
    ),
    _idle("SMALL (=GIVEN|=CORNER|=marked|=comma)* =(digit|CLUE|SUM|value|subject)"),
    _idle("NUMBER =CONSECUTIVE|CONSECUTIVE =GROUP", "sets in turn|modular"),
    _idle("MORE|LESS|LARGEST|SMALLEST|NOT|NEXT|BOX", _SKYLINES),
    _idle("MORE|LESS", "inequality"),
]

_PLACES = [
    _idle(f"ADJACENT (=TWO|=of)* ({_THING}|=ADJACENT)|(ORTHOGONAL|TWO|NUMBER|DIAGONALLY) ({_THING})? =ADJACENT"),
    _idle("(digit|cell) (=that)? (=be)? =ADJACENT =(EACH_OTHER|in)"),
    _idle("ADJACENT", f"x-sum|numbered room|{_EXTREMES}|sum strings|{_QUADS}|anti-king|parity|inequality|whisper"),
    _idle("(digit|cell|TWO) (SURROUND|ADJACENT) (=to)? (=the|=each|=that)? =(subject|CLUE|it)", _PAIRS),
    _idle("SURROUND", f"{_QUADS}|{_EXTREMES}|counts around|outranked|turning|blank clues|different digits"),
    _idle("SURROUND the subject", "may repeat"),
    _idle("ADJACENT the (ROW|ARROW)", "rossini|little killer"),
    _idle("ADJACENT", "wrap around|all given"),
    _idle("END of the subject", "inequality"),
    _idle("ORTHOGONAL ADJACENT|NOT be INCLUDING", "vault"),
    _idle("(START with the)? SMALLEST in the BULB", _THERMOS),
    _idle("CENTRE of the SIZE", _QUADS),
    _idle("TOUCH EACH_OTHER DIAGONALLY", "anti-king"),
    _idle(
        "(TOP (=comma)? LEFT|LEFT TOP) (=PARTLY)? (CORNER)?|in (=the|=SMALL|=subject)* =CORNER|CORNER =(SUM|CLUE|digit)"
    ),
    _idle("CORNER", _QUADS),
    _idle("(NOT BRANCH|STRAIGHT|CROSS|THROUGH) ... CORNER", "-"),
    _idle("LEFT =to =RIGHT (OR|and|slash)? (TOP =to)? BOTTOM?|(TOP =to|READ) BOTTOM (OR|and|slash)? (LEFT =to RIGHT)?"),
    _idle("(from|START in|START with|APART from|OUTWARD from) (=the|=each|=subject)* =(BULB|CIRCLE) (=END)?", _THERMOS),
    _idle("START =from|to (=the|=each|=subject)* (=OTHER)? =END", _THERMOS),
    _idle("BULB", f"{_ARROWS}|{_ENDED}"),
    _idle("(START|HOW_MANY|READ) from the LEFT", "column indexer|column indexing"),
    _idle(f"({_SHAPES}|BETWEEN|TWO|EITHER|all|each|from|to|SAME) ... END|END =({_SHAPES}|digit|cell)", _ENDED),
    _idle("(from|to|all|EITHER|OPPOSITE) END", "palindrome"),
    _idle("END", "unknown bulb"),
    _idle("SHAFT and END|END and SHAFT", _ARROWS),
    _idle("OPPOSITE DIRECTION", "zipper|palindrome"),
    _idle("START (from|in|with)", "x-sum|numbered room|index line|clock|little killer|palindrome"),
    _idle("FIRST", "x-sum|numbered room"),
    _idle("CENTRE", "zipper|zipper centre"),
    _idle("ROW (=OR|=slash|=and) (=the)? =COLUMN|COLUMN (=OR|=slash|=and) (=the)? =ROW|(that|the) =(ROW|COLUMN)"),
    _idle("ROW|COLUMN|BOX", f"{_HOUSES}|s-cells per house|column indexing|row indexing|overlapping boxes|magic square"),
    _idle("BOX", f"{_REGIONS}|disjoint groups|2x2 sets|quadruple"),
    _idle("OUTWARD", "maximum|marked maximum"),
    _idle("INWARD", "minimum|marked minimum"),
]

_IN_KAKURO = [
    _idle("HORIZONTAL|VERTICAL|LEFT|RIGHT|TOP|BOTTOM|ROW|COLUMN|BOX|ADJACENT|CORNER|HALF|SAME|START|END|OR", _WORDS),
    _idle("BETWEEN NUMBER|ONLY ... ONCE|CONSECUTIVE (cell|PLAIN_CELL)", _WORDS, (2,)),
    _idle("SOME (NAME)? (digit|cell|CLUE|PLAIN_CELL|subject)", f"{_WORDS}|{_TILES}|s-cells"),
    _idle("LARGE GRID|SEGMENT of ONE|SURROUND the GRID|ADJACENT the BORDER", _TILES),
    _idle("(TOP|BOTTOM|LEFT|RIGHT)* (NUMBER|TWO|ONE|SOME) TILE", "border tiles", _ANY),
    _idle("REST PLAIN_CELL", "connected"),
    _idle("MAY have JUST_ONE S_CELL OR NOT", "s-cells per word"),
    _idle("NUMBER S_CELL =comma ONE", "s-cells per house", _ANY),
]

_ON_LIES = [
    _idle("CORRECT CLUE MAY WORK|CORRECT =slash WRONG", "liars"),
    _idle("have NUMBER TIMES", "liars", (3,)),
    _idle("OUTSIDE the NUMBER SIZE? BOX", "placed boxes", _ANY),
    _idle("be WRONG", "least regions"),
    _idle("NUMBER cell", "one mark", _ANY),
]

IDIOMS = [*_COUNTS, *_LOGIC, *_PLACES, *_IN_KAKURO, *_ON_LIES]
_NEVER_IDLE = _idle("^^ =OTHER =digit|^^ =NOT =subject|^^ =(TWO|JUST) =of =the =digit")
"""Whatever idiom these words seem to be part of, they pick out some of the marks or digits."""
_EXACTLY = ("exactly", "precisely", "just")


@cache
def _idioms_of(relation: str, symbol: str) -> list[Idiom]:
    """A gloss has the idioms of the relations that it explains."""
    names = set(relation.removeprefix("about ").split("|")) if relation else {"-"}
    fitting = (idiom for idiom in IDIOMS if not idiom.relations or idiom.relations & names)
    return [idiom for idiom in fitting if symbol in symbols(idiom.pattern)]


def _refined(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens, with what their symbols leave out: "exactly one" is not "one", nor "each other" any "other"."""
    for before, token in zip((Token(""), *tokens), tokens, strict=False):
        if before.text in _EXACTLY and token.symbol in ("ONE", "TWO"):
            yield token._replace(symbol="JUST_ONE" if token.symbol == "ONE" else "JUST")
        elif token.symbol == "OTHER" and token.text in ("each other", "one another"):
            yield token._replace(symbol="EACH_OTHER")
        elif token.symbol == "ONE" and token.text == "ones":
            yield token._replace(symbol="digit")
        else:
            yield token


def _numbers(token: Token) -> Collection[int | None]:
    if token.symbol == "BOUND":
        return [token.value.least, token.value.most]
    return () if token.symbol not in FIGURES else token.value if isinstance(token.value, tuple) else [token.value]


def _covers(idiom: Idiom, tokens: Sequence[Token], place: int) -> bool:
    line, start = spelled(tokens), 0
    while start <= place and (span := find(idiom.pattern, line, start=len(spelled(tokens[:start])))):
        if place in span:
            stated = bool(idiom.figures) or tokens[place].symbol == "NUMBER"
            return not stated or idiom.figures.issuperset(_numbers(tokens[place]))
        start = span.start + 1
    return False


def are_idle(relation: str, clause: Sequence[Token], places: Collection[int]) -> bool:
    """Whether the tokens at these places of a clause add nothing to the relation."""
    tokens = list(_refined(clause))
    weighty = [n for n in places if clause[n].symbol in OF_MEANING and tokens[n].symbol.isupper()]
    return all(
        any(_covers(idiom, tokens, n) for idiom in _idioms_of(relation, tokens[n].symbol))
        and not _covers(_NEVER_IDLE, tokens, n)
        for n in weighty
    )
