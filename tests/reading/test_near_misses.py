"""Sentences in the words of a common clue, or of a remark, that mean something else."""

import pytest

from tests.reading.test_wording import relations

NOT_SAID = {
    "": [
        "Other cells are not consecutive.",
        "The colours of the lines are swapped.",
        "My puzzle wraps around.",
        "Other digits cannot be consecutive.",
        "This puzzle has no 5 in a corner.",
        "Video cameras see three cells.",
        "Unmarked pairs may not sum to 10.",
        "If r1c1 is odd, every corner is odd.",
        "Digits may only repeat on lines.",
        "Lines never touch a circle.",
        "The fog hides doubled cells.",
        "Fog hides a thermometer that must be found.",
        "Cells in fog may only contain given digits.",
        "Adjacent cells without a dot cannot be consecutive.",
        "I hope you notice that nines never touch.",
        "Thanks to the wind, every digit moves one cell.",
        "Digits in the fog are odd.",
        "Happy birthday, the corners are even.",
        "Cells in the fog are poisonous, and must be odd.",
        "In this birthday puzzle, everything is mirrored.",
    ],
    "anti-knight": [
        "The same digit may be a knight's move apart only once.",
        "Cells a knight's move apart must contain the same digit.",
        "Different digits cannot be a knight's move apart.",
        "Cells a knight's move from a circle cannot contain the same digit.",
        "Each digit is not a knight's move from a different digit.",
        "Cells a knight's move apart cannot contain the same digit within a box.",
        "No cell is a knight's move from two of the same digit.",
    ],
    "arrow: arrow": [
        "Digits on an arrow sum to the digit next to the circle.",
        "Digits on an arrow sum to the digit the arrow points at.",
        "The digits in the cells an arrow points to sum to the digit in the circle.",
        "Digits on an arrow and its circle sum to the same total.",
        "Digits next to an arrow sum to the digit in its circle.",
        "The given digits on an arrow sum to the circle.",
        "Digits on an arrow sum to the digit in the circle of another arrow.",
    ],
    "cage: sum": [
        "The different digits in a cage sum to the clue.",
        "The given digits in a cage sum to the clue.",
        "Digits in a cage may sum to the clue.",
        "Small digits in a cage sum to the clue.",
        "Digits outside a cage sum to its clue.",
        "Two digits in each cage sum to the clue.",
        "The clue is the sum of the first and last digit in the cage.",
    ],
    "circle: quadruple": [
        "Digits in circles are adjacent.",
        "The digit in a circle is the sum of the surrounding digits.",
        "Circles cannot touch.",
        "One digit in each circle appears in the surrounding cells.",
        "Digits in a circle appear exactly once in the surrounding cells.",
        "The digit in a circle is adjacent to a consecutive digit.",
        "Digits in a circle do not appear in the surrounding cells.",
    ],
    "line: between": [
        "Digits on a line are not between the circled digits.",
        "Digits in circles lie between the digits on the line.",
        "The digit in a circle is between the two ends of its line.",
    ],
    "line: palindrome": [
        "Digits on a grey line are the same at both ends.",
        "Digits on a grey line do not read the same backwards.",
        "Digits on a grey line are the same.",
        "Digits on grey lines are the same from left to right.",
        "Grey lines are reflected in the centre of the grid.",
        "Grey lines read the same as each other.",
        "Both grey lines contain the same digits in the same order.",
    ],
    "line: region sum": [
        "Adjacent digits on a blue line have the same sum in each box.",
        "Within each box, all blue lines have the same sum.",
        "The first digits of a blue line in each box have the same sum.",
        "Blue lines that touch the same box have the same sum.",
        "Each segment of a blue line has the same sum as the other segments in its box.",
        "Blue lines have a different sum in each box.",
        "All blue lines have the same sum.",
    ],
    "line: renban": [
        "Purple lines contain consecutive odd digits.",
        "Digits on different purple lines are consecutive.",
        "Each purple line contains two consecutive digits.",
        "Each purple line contains a pair of consecutive digits.",
        "Digits in each box of a purple line form a consecutive set.",
        "Digits next to a purple line form a consecutive set.",
        "Digits on purple lines form one consecutive set together.",
    ],
    "line: sets in turn": [
        "No three adjacent cells on a peach line contain a low, a middle and a high digit.",
        "Any three adjacent digits on a peach line contain a low, a middle or a high digit.",
        "Each peach line contains a low, a middle and a high digit.",
        "Any three adjacent cells on a peach line are all low, all middle or all high.",
    ],
    "line: whisper": [
        "Digits on a green line differ by at least 5 from the digits on other green lines.",
        "Adjacent odd digits on a green line differ by at least 5.",
        "Digits on a green line differ by at least 5 from the digit in the circle.",
        "Adjacent digits on a green line must not differ by at least 5.",
        "One pair of adjacent digits on each green line differs by at least 5.",
        "Adjacent digits on a green line in the same box differ by at least 5.",
        "Every other digit on a green line differs by at least 5.",
    ],
    "outside: x-sum": [
        "Clues outside the grid give the sum of the X digits after the first digit, where X is the first digit.",
        "Clues outside the grid give the sum of the first X digits, where X is the last digit.",
        "Clues outside the grid give the sum of the first digit and the Xth digit, where X is the first digit.",
        "Clues outside the grid give the sum of the first X digits, not including the first digit.",
    ],
    "sign: inequality": [
        "The open end of an inequality sign has the smaller digit.",
        "Inequality signs point to the larger digit.",
    ],
    "thermo: thermo": [
        "Digits on a thermometer are smaller than the previous digit, starting at the bulb.",
        "Odd digits on a thermometer increase from the bulb.",
        "Digits on a thermometer increase from the other end.",
        "Thermometers increase from the end without the bulb.",
        "Digits on a thermometer increase from tip to bulb.",
        "Digits on a thermometer increase in steps of one.",
        "The sums of thermometers increase from left to right.",
    ],
}


@pytest.mark.parametrize(("text", "said"), [(text, said) for said, texts in NOT_SAID.items() for text in texts])
def test_a_near_miss_is_not_taken_for_the_clue(text, said):
    assert relations(text) != said
