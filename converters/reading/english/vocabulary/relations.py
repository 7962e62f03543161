"""Words for marks, and for what holds between digits."""

WORDS = {
    # Marks.
    "LINE": "line|stripe",
    "THERMO": "thermo|thermometer|thermos",
    "BULB": "circular bulb|circular end|bulb|round bulb|round end|rounded end|bulbous end|base|bulbed end"
    "|bulb end point|reservoir|round part|bulb part|round section|circular part",
    "ARROW": "arrow|arrow's",
    "SHAFT": "shaft|stem|arm|arrowhead|head|body",
    "PILL": "pill|oval|capsule|lozenge",
    "CAGE": "dotted region|dashed region|dashed area|dotted area|dashed box|dashed outline|cage|caged|killer box"
    "|dotted outline|dashed border|dotted border|dashed shape|dotted shape|dotted box|dashed enclosure"
    "|dotted line area|dashed line region",
    "DOT": "dot|spot|kropki circle",
    "CIRCLE": "circle|disc|disk|bubble",
    "SQUARE": "square",
    "DIAMOND": "diamond",
    "X": "x|sign x|x sign|xs|xes|xth|x th",
    "V": "v|sign v|v sign|vs",
    "SIGN": "greater than and less than sign|less than or greater than sign|inequality|inequality sign"
    "|inequality symbol|greater than sign|greater than symbol|less than sign|>|<|chevron|> sign|< sign|> symbol"
    "|inequality clue|greater than / less than sign|greater / less than sign|greater than or less than sign"
    "|sign|relation sign|less than symbol|< symbol|inequality mark|comparison sign|greater than and less than symbol"
    "|less than and greater than sign|< or > sign|> or < sign|< or >|> or <|< and >|> and <|caret|inequality arrow",
    "OUTSIDE": "along the edge|around the edge|outside|outside the grid|outside of the grid|outer clue|around the grid"
    "|outside grid|external clue|outside the puzzle|beside the grid|exterior clue|outer number|outer digit"
    "|outside the main grid|outside the board|outside of the puzzle|outside the sudoku|next to the grid"
    "|adjacent to the grid|in the margin|around the outside|on the outside|out of the grid|perimeter clue"
    "|around the border|around the perimeter|lie outside|lie strictly outside|fall outside",
    "DIAGONAL": "diagonal path|straight diagonal line|main marked diagonal|negative or positive diagonal"
    "|positive or negative diagonal|positive and negative diagonal|negative and positive diagonal|diagonal"
    "|main diagonal|long diagonal|principal diagonal|major diagonal|positive diagonal|negative diagonal|diagonal line",
    "SHADED_ADJECTIVE": "shaded|coloured|colored",
    "COLOUR_WORD": "colour|color",
    "CLUE": "clue|label|hint|text|expression",
    "GIVEN": "given|shown|provided|displayed|visible|listed|stated|revealed",
    "POSSIBLE": "existing|possible|potential",
    "SMALL": "small|little|tiny",
    "LARGE": "large|big",
    "POINT": "point|pointy|pointed|pointing",
    "QUESTION": "?|question mark",
    # Relations.
    "SUM": "sum|add|add up|total|sum up|totalling|totaling|summation|added together|sum total|add together"
    "|summed together|grand total|combined total|combined sum|total sum|total value|combined value|total up"
    "|combine to make|cumulative total",
    "PRODUCT": "product|multiply|multiplied|multiplication|multiply together|multiplied together",
    "AVERAGE": "average|arithmetic mean|the mean",
    "DIFFER": "differ|difference|absolute difference|gap|deviate|absolute value of the difference|differential"
    "|positive difference",
    "DIFFERENT": "different|distinct|unique|vary|unequal|dissimilar|mutually distinct|pairwise distinct",
    "SAME": "same|identical|alike|matching|match|constant|common|equally|equivalent|equal|identically|one and the same"
    "|uniform|consistent|equal in value|the very same|exact copy|copy|copies|replica",
    "REPEAT": "repeat|repetition|duplicate|recur|reappear|duplication|reuse|reoccur|re occur|occur again|appear again"
    "|used again|re use",
    "CONSECUTIVE": "consecutive|consecutively|next to each other in value|adjacent in value|numerically adjacent"
    "|consecutive in value|neighbours in value|neighbors in value|in sequence numerically|consecutivity",
    "NON_CONSECUTIVE": "nonconsecutive|non consecutive",
    "NO_REPEATS": "no gaps or repeats|no repeats or gaps|without gaps or repeats|nonrepeating|non repeating"
    "|non repeated|unrepeated|no gaps and no repeats|no repeats and no gaps|without repeats or gaps|non duplicate"
    "|non duplicated|non recurring|unrepeating|non repetitive|nonrepeated",
    "ANY_ORDER": "arranged in any order|either way round|can be rearranged|may be rearranged|when rearranged"
    "|can be reordered|can be arranged|may be in any order|can be in any order|may appear in any order"
    "|can appear in any order|which may be in any order|may be arranged in any order|can be arranged in any order"
    "|may be placed in any order|can be placed in any order|not in any particular order|indeterminate order"
    "|regardless of their position|regardless of position|any sequence order|in no order|any order|some order"
    "|either order|arbitrary order|random order|no particular order|any arrangement|not necessarily in order"
    "|not necessarily in that order|not necessarily in sequence|regardless of order|no specific order|no set order"
    "|no fixed order|any given order|any permutation|some permutation|not necessarily ordered"
    "|not necessarily in the right order|not necessarily in ascending order|not necessarily in numerical order"
    "|not necessarily in consecutive order|not necessarily sorted|not necessarily sequentially|order doesn't matter"
    "|order does not matter|order is irrelevant|order is not important|order is unimportant|order is arbitrary"
    "|when sorted|if sorted|once sorted|when ordered|when put in order|when arranged in order|if rearranged"
    "|could be rearranged|could be arranged|can be ordered|can be sorted|can be put in order|whatever order"
    "|whichever order|unordered|unspecified order|unknown order|shuffled|scrambled|jumbled|irrespective of order"
    "|irrespective of position|irrespective of their position|no matter where|no matter the order"
    "|no matter their position|regardless of where|regardless of their order|regardless of location"
    "|regardless of their location|adjacent or not|whether adjacent or not|whether or not they are adjacent"
    "|even if not adjacent|even if they are not adjacent|in any position|any possible order|order is not fixed"
    "|order is free|order can vary|order may vary|order is not specified|order is unknown"
    "|not necessarily in ascending or descending order|not necessarily in increasing order"
    "|not necessarily in increasing or decreasing order|when put in ascending order|when arranged in ascending order"
    "|when placed in order|if put in order|when sorted in ascending order|order not important|in no special order"
    "|not necessarily adjacent|not necessarily in sequential order|not necessarily in a particular order"
    "|not necessarily in any order|not necessarily in any particular order|not necessarily in this order"
    "|not necessarily in the same order|not necessarily arranged in order",
    "ORDER": "order|arranged|ordered",
    "GROUP": "set|group|run|sequence|string|series|collection|stretch|class|residue class|category|range|chain|span of"
    "|window|cluster|family|band of|progression",
    "SEGMENT": "segment|part|portion|piece|chunk|leg|subsection|sub segment|substring|fragment",
    "DIVIDE": "division|divide|split|cut|break|broken|partition|subdivide|divided up|slice|chop|segmented|break up"
    "|broken up|split up|cut up|decompose|delimit",
    "RATIO_WORD": "ratio relationship|ratio|proportion|quotient",
    "DOUBLE": "double|twice|two times|2 times|twice over|two fold|2 x|x 2|multiplied by 2|multiplied by two|times 2"
    "|times two",
    "HALF": "half",
    "TIMES": "times|time",
    "HOW_MANY": "how many|number of|count|how often|amount of|quantity of|total number of",
    "INCREASE": "increase|ascend|rise|grow|go up|get larger|get bigger|get higher|get greater|become larger"
    "|become bigger|become greater|become higher|climb|go higher|get warmer|get hotter|ascendant|go up in value"
    "|count up|count upwards|count upward|go upwards|get strictly bigger|get strictly larger|get strictly higher"
    "|get progressively larger|increment",
    "DECREASE": "decrease|descend|get smaller|get lower|become smaller|become lower|goes down",
    "STAY": "stay the same|remain the same|stay equal|remain equal|stay constant|remain constant|stay same|stay level"
    "|remain unchanged|stay unchanged|stay flat|stays as it is|plateau|hold steady",
    "ALTERNATE": "alternate|alternately|cycle|take turns|alternation|alternatingly|oscillate",
    "PARITY": "parity|oddness|odd / even parity|even / odd parity|odd even parity|even odd parity|evenness"
    "|oddness or evenness",
    "POLARITY": "polarity",
    "MULTIPLE": "integer multiple|whole multiple|exact multiple|multiple|divisible|evenly divisible|multi",
    "REMAINDER": "remainder|residue|modulo|mod|modulus",
    "ARITHMETIC": "arithmetic|evenly spaced|regularly spaced",
    "READ": "read",
    "FORWARDS": "forward|forwards|back and forth|front to back",
    "BACKWARDS": "backward|backwards|reverse|back to front|reversed|in reverse|reversal",
    "OPPOSITE": "opposite|opposing",
    "SEE": "can be seen|could be seen|may be seen|can see|would be visible|see|seen|view|look|visible from",
    "BUILDING": "skyscraper|building|tower",
    "HEIGHT": "height|tall|floor|storey|that many floors",
    "HIDE": "hide|hidden|obscure|obstruct|blocks the view|block the view|behind|in front of|conceal|block vision"
    "|block from view|hide from view|blocks view|block out|mask",
    "INDEX": "index|indices|indexer",
    "INCLUDING": "including|inclusive|included|incl",
    "EXCLUDING": "excluding|not including|exclusive|not counting|excl|not included|exclude|not counted",
    "NEGATIVE": "negative constraint|negative",
    "SEPARATELY": "separately|independently|individually|one at a time|on their own|on its own",
    "OVERLAP": "overlap|share|intersect|interact",
    "CONCATENATION": "concatenation|concatenate",
    "FACTOR": "factor|divisor",
    "DOMINO": "domino|dominoes",
    "HALF_TURN": "180 degree|180 degrees",
    "ROTATE": "rotate|rotation|rotational|rotationally",
    "SYMMETRIC": "symmetric|symmetrical|symmetry|symmetrically",
    "ENTROPY": "entropic group|entropic set|entropy group|entropic class|entropy class|entropic rank|rank",
    "OUTWARD": "outward|outwards|outward facing|facing outward|facing outwards",
    "INWARD": "inward|inwards|inward facing|facing inward|facing inwards",
    "AS_OFTEN": "that often|that many times|as many times",
    "EQUALS": "equal and inequality sign|equal sign|equals sign|equality sign|= sign",
    "RELATIONSHIP": "relationship|relation|reflect the inequality",
    "REFLECT": "reflect|mirror",
    "COMBINATION": "combination|combo",
    "UNMARKED": "without any marking|without markings|without a dot|with no dot|with no marking|without any mark"
    "|not marked with|no dot between|not separated|not joined|not connected|not linked|not marked|unmarked"
    "|without a marking|without a mark|without marking|aren't separated|lacking a dot|without dots|with no dots"
    "|without a symbol|with no symbol|with no mark|without marks|without such a marking|without such a mark"
    "|without such a dot|without a clue between|aren't joined|aren't connected|aren't marked|not indicated|undotted"
    "|unclued",
    "TENS": "tens digit|tens place",
    "UNITS": "units digit|ones digit|units place|ones place",
    "ABSENCE": "absence|lack",
    "PERPENDICULAR": "perpendicular|perpendicularly|at a right angle|at right angles|sideways|l shape|l shaped",
    "HELP": "help|aid|assist|distinguish|differentiate|clarify|tell apart|emphasize|emphasise|for ease of"
    "|make it easier|easier",
    "VIOLATE": "violate|contradict|conflict with|breach",
    "WORTH": "consider|regard",
    "ANYTHING": "anything|unconstrained|unrestricted|any relationship|any value|any digits at all|no restriction"
    "|not restricted|not constrained|without restriction",
    "EXHAUSTIVE": "exhaustive",
    "CRUST": "crust|bread",
    "BULBLESS": "ambiguous",
    "CHEQUERED": "checkerboard|chequerboard|chessboard|checkered|chequered|checker board|chess board|battenburg"
    "|battenberg",
    "OPERATOR": "operator|operation|arithmetic operation|arithmetical operation|math operation|maths operation"
    "|mathematical operation|math operator|maths operator|mathematical operator|arithmetic operator|arithmetic sign",
    "RESULT": "result|outcome|answer",
    "ANTICLOCKWISE": "anticlockwise|anti clockwise|counterclockwise|counter clockwise",
    "COORDINATES": "rxcy|row x column y|row x , column y|rowx , columny|row x col y|row x and column y",
    "SUBSET": "subset|sub set",
    "RANKING": "ranking|ranked",
    "COPRIME": "coprime|co prime|relatively prime",
    "CANDIDATE": "candidate",
    "ANAGRAM": "anagram|permutation|rearrangement",
    "SLOT_MACHINE": "slot machine",
    "PARTNER": "partner|partner digit|buddy",
    "TAXICAB": "taxicab|taxi cab|manhattan",
    "CAMEL": "camel",
    "ROPING": "roping",
}
