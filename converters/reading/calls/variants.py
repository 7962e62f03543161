"""The variants that setters call by name, and the rules that each name usually stands for."""

from __future__ import annotations

from typing import NamedTuple


class Name(NamedTuple):
    phrases: str
    noun: str
    """The marks that it is drawn with; nothing for a rule about the whole grid."""
    rules: tuple[tuple[str, str, str, str], ...]
    """Noun, colour, relation and arguments."""
    colour: str = ""
    """How it is usually drawn, for a text that does not say."""


def name(phrases: str, noun: str, relation: str, args: str = "", colour: str = "") -> Name:
    return Name(phrases, noun, ((noun, "", relation, args),), colour)


_WHITE, _BLACK = ("DOT", "white", "difference", "1"), ("DOT", "black", "ratio", "2")

NAMES = {
    "anti-knight": name("anti knight|antiknight|anti knight move|anti knights", "", "anti-knight"),
    "anti-king": name("anti king|antiking|anti king move|no touch|touchless", "", "anti-king"),
    "non-consecutive": name("nonconsecutive sudoku|non consecutive sudoku|anti consecutive", "", "difference", "not 1"),
    "disjoint": name("disjoint|disjoint group|disjoint region|disjoint set|disjoint subset", "", "disjoint groups"),
    "windoku": name("windoku|hyper sudoku|hypersudoku", "SHADED", "extra region"),
    "extra region": name("extra region|additional region", "SHADED", "extra region"),
    "diagonal": name("sudoku x|x sudoku", "DIAGONAL", "no repeats"),
    "global entropy": name("global entropy|global entropic", "", "2x2 sets", "low middle high"),
    "global mod": name("global mod|global modular|global modularity", "", "2x2 sets", "3"),
    "flatmates": name("dutch flatmate|dutch flat mate", "", "flatmates"),
    "killer": name("killer", "CAGE", "killer"),
    "look-and-say": name("look and say|look n say", "CAGE", "look-and-say"),
    "rellik": name("rellik|anti killer", "CAGE", "rellik"),
    "equality": name("equality cage", "CAGE", "equality"),
    "thermo": name("", "THERMO", "thermo"),
    "slow": name("slow", "THERMO", "slow thermo"),
    "arrow": name("", "ARROW", "arrow"),
    "average": name("average arrow", "ARROW", "average arrow"),
    "kropki": Name("kropki|kropki pair|kropke", "DOT", (_WHITE, _BLACK)),
    "xv": Name("xv|x / v|xv pair|vx", "X", (("X", "", "xv", ""), ("V", "", "xv", ""))),
    "odd/even": Name(
        "odd / even sudoku|odd / even rule|even / odd sudoku|odd even sudoku|odd even rule",
        "CIRCLE",
        (("CIRCLE", "", "each", "odd"), ("SQUARE", "", "each", "even")),
    ),
    "inequality": name("", "SIGN", "inequality"),
    "quadruple": name("quadruple|quad", "CIRCLE", "quadruple"),
    "quad sum": name("quad sum|quadruple sum", "CIRCLE", "one sums the rest"),
    "mathrax": name("mathrax", "", "mathrax"),
    "friendly": name("friendly cell", "SHADED", "friendly"),
    "counting": name("counting circle", "CIRCLE", "counting"),
    "clone": name("clone", "SHADED", "clone"),
    "fortress": name("fortress", "SHADED", "maximum"),
    "magic square": name("magic square", "SHADED", "magic square"),
    "little killer": name("little killer", "OUTSIDE", "little killer"),
    "sandwich": name("sandwich|sandwich sum", "OUTSIDE", "sandwich"),
    "x-sum": name("x sum clue|x sums|x sum rule|x sum sudoku|xsum", "OUTSIDE", "x-sum"),
    "skyscraper": name("skyscraper clue|skyscraper sudoku|skyscraper rule", "OUTSIDE", "skyscraper"),
    "numbered room": name("numbered room", "OUTSIDE", "numbered room"),
    "full rank": name("full rank", "OUTSIDE", "full rank"),
    "hitpoints": name("hitpoint|hit point", "OUTSIDE", "hitpoints"),
    "frame": name("frame sum|frame sudoku", "OUTSIDE", "sum of first", "3"),
    "whisper": name("german whisper|whisper|german|whispering", "LINE", "whisper", "5", "green"),
    "dutch whisper": name("dutch whisper|dutch", "LINE", "whisper", "4", "orange"),
    "chinese whisper": name("chinese whisper", "LINE", "whisper", "at most 2"),
    "renban": name("renban", "LINE", "renban", colour="purple"),
    "nabner": name("nabner|anti renban", "LINE", "nabner", colour="yellow"),
    "palindrome": name("palindrome|palindromic", "LINE", "palindrome", colour="grey"),
    "region sum": name("region sum|equal sum line|regional sum|region sum line", "LINE", "region sum", colour="blue"),
    "between": name("between line|betweenline", "LINE", "between", colour="grey"),
    "lockout": name("lockout|lock out", "LINE", "lockout", colour="blue"),
    "zipper": name("zipper|zipperline", "LINE", "zipper", colour="lavender"),
    "ten": name("ten line|10 line", "LINE", "sum strings", "10", "grey"),
    "entropic": name("entropic|entropy", "LINE", "sets in turn", "low middle high", "peach"),
    "modular": name("modular|mod line|mod 3 line|modulo 3 line", "LINE", "modular", "3", "teal"),
    "unimodular": name("unimodular", "LINE", "one remainder", "3"),
    "factor": name("factor line|divisor line", "LINE", "multiple"),
    "parity": name("parity line|alternating parity line", "LINE", "parity", colour="red"),
    "double arrow": name("double arrow", "LINE", "double arrow", colour="grey"),
    "same difference": name("same difference line", "LINE", "same difference", colour="teal"),
    "sequence": name("sequence line", "LINE", "sequence", colour="grey"),
    "index": name("index line", "LINE", "index line", colour="teal"),
    "159": name("1 - 5 - 9|159 rule|159 sudoku|159 indexing|standard 159|normal 159", "", "column indexing", "1, 5, 9"),
    "split pea": name("split pea", "LINE", "split pea", colour="green"),
    "product sum": name("product sum", "LINE", "product sum", colour="red"),
    "deconstruction": name("deconstruction|deconstructed", "", "placed boxes"),
    "chaos": name("chaos construction", "", "chaos"),
    "japanese sums": name("japanese sum", "", "japanese sums"),
    "yin-yang": name("yin yang|yin and yang|yinyang|yin / yang", "", "yin-yang shading"),
    "squishdoku": name("squishdoku|squish sudoku|squished sudoku", "", "overlapping boxes"),
    "samurai": name("samurai|gattai", "", "several grids"),
    "boxless": name("boxless|regionless", "", "no boxes"),
    "deficit": name("deficit", "", "small boxes"),
    "surplus": name("surplus", "", "large boxes"),
    "kakuro": name("kakuro|kakkuro|cross sums puzzle|kreuzsummen", "", "kakuro"),
    "knapp daneben": name("knapp daneben", "", "off by", "1"),
    "schrödinger": name("schrödinger|schrodinger|schroedinger", "", "s-cells"),
}
