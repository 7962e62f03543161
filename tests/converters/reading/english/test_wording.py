"""Many ways of saying the common clues."""

import pytest

from cluegraph.deadline import Deadline
from converters.reading.calls.rule import ABOUT
from converters.reading.english.parser import parse


def relations(text):
    """What the text says, with "?" for a sentence that is unread."""
    parsed = parse(text, Deadline())
    rules = [rule for entry in parsed for rule in entry.rules if not rule.relation.startswith(ABOUT)]
    rules = [rule for rule in rules if rule.relation != "count"]
    said = {f"{rule.subject.noun.lower()}: {rule.relation}" if rule.subject else rule.relation for rule in rules}
    return "; ".join(sorted(said | {"?" for entry in parsed if entry.status == "unread"}))


SAID = {
    "": [
        "As you place correct digits, the fog will lift, possibly revealing new clues.",
        "Lines do not branch or turn at crossings.",
        "The colours of the cages are purely cosmetic.",
        "Made for the Sudoku Skunkworks League, season 4.",
        "This puzzle is solvable without bifurcation.",
        "Cells not joined by a dot can still be consecutive or in a 1:2 ratio.",
        "The colours are only there to help tell the lines apart.",
        "No guessing is required to solve this puzzle.",
        "No guesswork is needed; each step can be deduced logically.",
        "The grid is covered with fog, which clears around correctly entered digits.",
        "The fog will gradually lift as you solve.",
        "Not necessarily all dots are given.",
        "Unmarked pairs are unconstrained.",
        "Thank you for trying my puzzle!",
        "Estimated solving time is 20 minutes.",
        "There may be other consecutive pairs in the grid that are not marked.",
        "Some clues are hidden beneath the fog.",
        "The absence of a dot tells you nothing.",
        "Some lines overlap.",
        "Not all clues are necessarily given.",
    ],
    "anti-king": [
        "Digits may not repeat in cells that touch diagonally.",
        "Identical digits can't be adjacent, even diagonally.",
        "Cells a king's move apart cannot contain the same digit.",
        "The same digit may not be placed in diagonally neighbouring cells.",
    ],
    "anti-knight": [
        "Any two cells a knights move away from each other cannot have the same value.",
        "A knight's move never connects two identical digits.",
        "No cell may contain the same digit as a cell a knight's move away.",
        "The anti-knight constraint applies to the whole grid.",
    ],
    "arrow: arrow": [
        "A digit in a circle is the sum of all digits on the attached arrow, including the tip.",
        "Adding up the digits on an arrow gives the digit in its circle.",
        "The number in a circle is the sum of the numbers along the arrow coming out of it.",
        "Digits along an arrow must sum to the digit in the circle at its base.",
    ],
    "arrow: arrow; arrow: may repeat": [
        "Digits on an arrow line sum to the digit in its circle, and they can repeat if sudoku allows.",
        "Numbers placed on an arrow must add up to the number placed in the connected circle; repeats are allowed.",
    ],
    "arrow: may repeat": [
        "Digits are allowed to repeat along an arrow where sudoku allows.",
        "Digits can repeat on arrows as long as sudoku rules are not broken.",
    ],
    "cage: killer; cage: no repeats; cage: sum": [
        "Digits in killer cages sum to the top-left clue (when there is one) and never repeat.",
        "The digits inside each killer cage are all different and their sum equals the cage's clue.",
    ],
    "cage: no repeats; cage: sum": [
        "Cages show their sums and contain no repeats.",
        "In each cage, digits sum to the value shown; the same digit cannot be used more than once in a cage.",
        "A cage contains no repeated digits, and its sum is given in the corner.",
        "Cages must sum to their clue without any repeated digits.",
    ],
    "cage: same sum": [
        "All cages have the same total, which must be determined.",
        "Every cage sums to the same number.",
    ],
    "cage: sum": [
        "The sum of each cage is printed in its top left-hand corner.",
        "Each dotted cage adds up to the target number shown.",
    ],
    "circle: counting": [
        "A number placed in a circle must appear in exactly that many circles.",
        "Digits in circles count how many times they appear in circles.",
        "Every digit X placed in a circle must appear in exactly X circles.",
        "If a digit N appears in a circle, then exactly N circles contain N.",
    ],
    "circle: each; square: each": [
        "Digits on circles are odd. Digits on squares are even.",
        "Odd digits are marked with grey circles, even digits with grey squares.",
        "Shaded circles = odd digits, shaded squares = even digits.",
        "If a cell has a grey circle, it is odd. If it has a grey square, it is even.",
    ],
    "circle: quadruple": [
        "Quadruple clues list digits that must be in the four adjacent cells.",
        "A digit inside a quad circle has to go in one of the 4 cells that the circle overlaps.",
        "The small digits in a circle must all be found in the surrounding 2x2 block of cells.",
        "Circles show digits that must be placed in the surrounding cells.",
    ],
    "diagonal: extra region": [
        "Each long diagonal must contain every digit exactly once.",
        "The two diagonals (marked in blue) each contain every digit once.",
        "The digits 1-9 appear exactly once on both of the indicated diagonals.",
        "The marked diagonals must also contain the numbers 1 to 9 once each.",
    ],
    "diagonal: may repeat": [
        "Digits may be repeated along a diagonal if the other rules allow.",
        "Repeats are allowed on the diagonals where sudoku permits.",
    ],
    "diagonal: no repeats": [
        "Digits can't repeat along either of the main diagonals.",
        "No number may appear twice on a marked diagonal.",
        "The two corner-to-corner diagonals cannot contain repeated digits.",
        "All digits on the positive diagonal are distinct.",
    ],
    "difference": [
        "Consecutive numbers cannot be in orthogonally adjacent cells.",
        "Horizontally or vertically neighbouring digits are never consecutive.",
        "No two orthogonally adjacent digits can be consecutive.",
        "Digits in cells that share an edge must not be consecutive.",
    ],
    "disjoint groups": [
        "Each digit appears in a different position in each box.",
        "No digit occupies the same spot in more than one box.",
        "Digits in the same position within their boxes must all be different.",
        "Digits may not be repeated in the same relative position across boxes.",
    ],
    "dot: all given; dot: difference": [
        "White dots separate consecutive digits; every possible white dot has been drawn.",
        "A white dot is placed between all neighbouring cells with consecutive digits.",
        "Every pair of orthogonally adjacent consecutive digits is marked by a white dot.",
        "White dots connect consecutive digits, and there are no other consecutive neighbours.",
    ],
    "dot: difference": [
        "White dot = consecutive.",
        "White kropki dots connect digits that are one apart.",
        "Cells divided by a white dot must contain consecutive digits.",
        "The two digits around a white dot differ by one.",
    ],
    "dot: ratio": [
        "A black dot indicates a 2:1 relationship between the two digits.",
        "When two cells share a black dot, one value must be two times the other value.",
        "With a black dot, one of the two cells is half the value of the other.",
        "Cells separated by a black dot contain digits with a ratio of exactly 1 to 2, e.g. 3 and 6.",
    ],
    "line: between": [
        "Digits on a line joining two circles fall between the values of the circles (and cannot equal them).",
        "Cells on a between line must have values that are between those of the circled cells on both ends.",
        "Digits on a line must lie strictly between the digits in the circles at its ends.",
        "Digits on a line connecting two circles are greater than one of the circled digits and less than the other.",
    ],
    "line: double arrow": [
        "The digits on a line sum to the same total as the two circles at its ends.",
        "Digits in the two circles add up to the sum of the digits on the line joining them.",
        "Digits on a double arrow line add up to the total of the circles on both ends.",
        "The sum of the digits on a line is equal to the sum of the two circled digits at either end.",
    ],
    "line: may repeat": [
        "Repeated digits are permitted on a line, so long as they are in different rows, columns and boxes.",
        "Digits on a line may repeat unless they see each other.",
    ],
    "line: modular": [
        "Any three sequential digits on a modular line must have different values mod 3.",
        "Along a teal line, every run of three digits contains a complete set of residues modulo 3.",
    ],
    "line: nabner": [
        "No two digits on a yellow line can be consecutive or equal, regardless of their position on the line.",
        "No pair of digits on a nabner line can be the same or consecutive.",
    ],
    "line: nabner; line: no repeats": [
        "Digits on a yellow line may not repeat and no two of them can be consecutive, regardless of where they are.",
        "On a golden line, any two digits must be non-consecutive and different.",
    ],
    "line: no repeats; line: renban": [
        "Cells on the same purple line contain a range of consecutive digits, each exactly once, in any order.",
        "Digits along a purple line must be a set of non-repeating consecutive digits, in any order along the line.",
        "A purple line must contain a string of consecutive digits with no gaps or repeats, in any order.",
        "The digits on a purple line do not repeat and are consecutive, but they do not have to be in order.",
    ],
    "line: palindrome": [
        "The digits along a grey line form a sequence that is the same from both ends.",
        "Digits along a grey line read the same from one end as they do from the other.",
        "Cells equally distant from the centre of a grey line contain the same digit.",
        "Digits on a palindrome line are mirrored around its centre.",
    ],
    "line: parity": [
        "Along parity lines, digits must alternate odd and even.",
        "Digits along a red line alternate between odd and even.",
        "Red lines are parity lines: digits alternate odd/even.",
        "On a red line, no two neighbouring digits share the same parity.",
    ],
    "line: region sum": [
        "On a blue line, the digits in each region add up to the same total, which can differ from line to line.",
        "Each time a blue line enters a box, the digits on that segment sum to the same total N.",
        "Blue lines are cut into sections by the box borders, and each section of a line must have an equal sum.",
        "Every blue line has the same sum in every box that it touches.",
    ],
    "line: renban": [
        "Purple lines are renbans, i.e. they contain a string of consecutive digits in any order.",
        "On pink lines, digits must be consecutive but may appear in any order, such as 3-5-4.",
        "Every renban line is made of distinct consecutive digits, which can appear in any order.",
        "Purple lines contain a straight (a set of consecutive digits in any order).",
    ],
    "line: same difference": [
        "On each teal line, all pairs of adjacent digits have the same difference.",
        "The difference between adjacent digits is constant along a grey line.",
    ],
    "line: sets in turn": [
        "Each run of three digits on a teal line has one digit from each of the sets 147, 258 and 369.",
        "Along a peach line, any run of three cells must have one digit from each of the groups [123], [456], [789].",
        "Every three consecutive cells on a teal line contain one digit from 147, one from 258 and one from 369.",
        "Any three cells in a row on a gold line contain exactly one digit from each of 1-3, 4-6 and 7-9.",
    ],
    "line: sum strings": [
        "Each ten line is made up of strings of digits that sum to 10.",
        "A ten line consists of one or more contiguous groups of digits, each of which adds up to 10.",
    ],
    "line: whisper": [
        "Adjacent digits along a green line must differ by 5 or more.",
        "Subsequent digits on a green line have to differ by at least 5.",
        "Along green lines there must be a gap of at least 5 between adjacent digits.",
        "Green lines: each digit must differ by at least 5 from the digits next to it on the line.",
    ],
    "line: zipper": [
        "On zipper lines, cells equidistant from the central cell (marked with a dot) add up to the central digit.",
        "Digits an equal distance from the centre of a lavender line sum to the digit in the centre.",
    ],
    "outside: little killer": [
        "Each arrow outside the grid points along a diagonal whose digits sum to the number next to the arrow.",
        "The numbers outside the grid are the sums of the digits on the diagonals that the arrows point along.",
        "The clues outside the grid show the sum of the digits in the diagonal indicated by the small arrow.",
        "Digits along the diagonal pointed to by an arrow sum to the number outside the grid.",
    ],
    "outside: sandwich": [
        "In each row or column with a clue, the digits between the 1 and the 9 sum to that clue.",
        "Numbers outside the grid show the total of the cells sandwiched between 1 and 9.",
        "Sandwich sums: outside clues total the cells between the 1 and the 9 (the crusts).",
        "Sandwich clues show the sum of the digits between the smallest and largest digit of that row/column.",
    ],
    "outside: x-sum": [
        "A clue outside the grid is the sum of the first X digits from that side, where X is the first digit.",
        "The first X digits seen from a clue outside the grid sum to that clue, where X is the first digit seen.",
    ],
    "shaded: clone": [
        "Grey regions of the same shape must be filled identically.",
        "The two shaded areas are clones and contain the same digits in the same positions.",
        "Each digit in one shaded area must be the same as the digit in the same position in the other shaded area.",
        "The shaded regions are clones, meaning they have the same digits in the same positions.",
    ],
    "shaded: extra region": [
        "Each of the four shaded 3x3 regions must contain the digits 1-9.",
        "The four grey 3x3 squares also contain all digits from 1-9.",
    ],
    "shaded: maximum": [
        "Digits in grey cells must be larger than the digits in all orthogonally adjacent white cells.",
        "Shaded cells must be greater than their white neighbours.",
        "Digits in grey cells are higher than the digits in any unshaded cell sharing an edge.",
        "Fortress cells (grey) are higher than any adjacent non-fortress cell.",
    ],
    "shaded: no repeats in areas": [
        "No digit repeats in a shaded region.",
        "Digits cannot repeat within a grey area.",
    ],
    "sign: inequality": [
        "The open side of a > sign faces the larger digit.",
        "Where there is an inequality sign, it points to the lower of the two digits.",
        "A chevron between two cells points towards the smaller value.",
        "The narrow end of an inequality sign points toward the lower digit.",
    ],
    "sudoku": [
        "Digits 1-9 cannot repeat in any row, column or box, as in normal sudoku.",
        "Normal sudoku rules apply first and foremost.",
        "Place the digits 1 to 6 in the grid so they appear once in each row, column, and 2x3 region.",
        "Ordinary sudoku rules apply in this puzzle, along with the following constraints.",
    ],
    "thermo: slow thermo": [
        "Starting from the bulb, digits on a thermo can stay the same or go up, but never go down.",
        "Each digit on a slow thermo is greater than or equal to the previous digit, starting at the bulb.",
    ],
    "thermo: thermo": [
        "Every thermometer counts upwards from its bulb.",
        "Thermometers contain strictly ascending digits, with the smallest in the bulb.",
        "On thermos, digits strictly increase from the bulb to the other end.",
        "Digits along a thermometer must increase, starting with the smallest digit at the bulb.",
    ],
    "v: neighbour sum; x: neighbour sum": [
        'The sum of two digits with an "X" between them is 10. With a "V" it is 5.',
        "Cells joined by X add up to ten, cells joined by V add up to five.",
        "V's join digits adding to 5, X's join digits adding to 10.",
        "If there's an X between two digits, they add up to 10; if there's a V, they add up to 5.",
    ],
}


@pytest.mark.parametrize(("text", "said"), [(text, said) for said, texts in SAID.items() for text in texts])
def test_a_wording_is_read(text, said):
    assert relations(text) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Digits on an arow much sum to to the cirlce.", "arrow: arrow"),
        ("Each whitedot joins consecutive digits.", "dot: difference"),
        ("Numberlink rules.", "?"),
        ("Digits rise along a vine (green line). Digits never repeat on a vine.", "line: no repeats; line: thermo"),
        ("All cages are bunkers. A bunker has an odd total.", "cage: named; cage: sum"),
        ("Red lines alternate parity. The same holds for blue lines.", "line: parity"),
        ("Green lines are whispers. A 2 could sit beside a 7.", "line: whisper"),
        ("A 2 could befriend a 7 or an 8.", "?"),
        ("Neighbours on red lines differ by at least 2, and on blue lines by at least 3.", "line: whisper"),
        ("Every adjacent pair that sums to 5 is marked with a V.", "v: all given; v: neighbour sum"),
        ("Neighbours on a line never sum to 9 and are not consecutive.", "line: difference; line: neighbour sum"),
        ("Each pair across an X sums to 10.", "x: neighbour sum"),
        ("Patchwork: Cells that share an edge are never of the same entropic set.", "other sets"),
        ("Solution code: column 4, then row 2.", ""),
        ("Graue Kreise enthalten ungerade Ziffern.", "circle: each"),
    ],
)
def test_slips_names_and_examples(text, said):
    assert relations(text) == said


def test_a_bracket_explains_the_name_before_it():
    text = "Red lines are renbans (a consecutive run); blue lines are palindromes (they read the same both ways)."
    rules = {(rule.subject.colour, rule.relation) for entry in parse(text, Deadline()) for rule in entry.rules}
    assert rules == {("red", "renban"), ("blue", "palindrome")}
