"""Typed constraints in words, for formats that hold only a picture and a rules text."""
# ruff: noqa: E501

from __future__ import annotations

from collections.abc import Iterable

from cluegraph.document import Document, Typed
from cluegraph.drawing import Fill, Line, Shape

SUDOKU = "Normal sudoku rules apply."

# {colour} is the look of the constraint's own marks.
_SENTENCES = {
    "antiknight": "Cells a knight's move apart cannot contain the same digit.",
    "antiking": "Cells a king's move apart cannot contain the same digit.",
    "disjoint": "Cells in the same position in different boxes cannot contain the same digit.",
    "nonconsecutive": "Orthogonally adjacent cells cannot contain consecutive digits.",
    "norowcol": "Digits may repeat in rows and columns.",
    "diagonal": "Digits cannot repeat along a marked diagonal.",
    "globalentropy": "Every 2x2 square contains a digit from each of {sets}.",
    "odd": "A digit in a {colour} circle is odd.",
    "even": "A digit in a {colour} square is even.",
    "minimum": "A digit in a cell with arrows pointing inwards is smaller than its orthogonal neighbours.",
    "maximum": "A digit in a cell with arrows pointing outwards is greater than its orthogonal neighbours.",
    "rowindexer": "A digit in a {colour} cell gives the row in which that cell's row number appears in its column.",
    "columnindexer": "A digit in a {colour} cell gives the column in which that cell's column number appears in its row.",
    "boxindexer": "A digit in a {colour} cell gives the box in which that cell's box number appears in the same position.",
    "killer": "Digits in a cage cannot repeat and sum to the number in its corner, if given.",
    "looksay": "The number in a cage's corner is read as pairs: a count, then the digit that appears that often in the cage.",
    "extraregion": "Digits cannot repeat in a {colour} region.",
    "candidates": "Small digits in a cell are all the possible candidates for that cell.",
    "quadruple": "Digits in a circle must appear in the four cells around it.",
    "clone": "The {colour} areas of the same shape are clones, with the same digits in the same positions.",
    "thermo": "Digits along a {colour} thermometer increase from the bulb.",
    "slowthermo": "Digits along a {colour} thermometer increase or stay the same from the bulb.",
    "renban": "Digits on a {colour} line form a set of consecutive digits, in any order, without repeats.",
    "palindrome": "Digits on a {colour} line read the same in both directions.",
    "between": "Digits on a {colour} line between two circles lie strictly between the digits in those circles.",
    "sequence": "Digits along a {colour} line form an arithmetic sequence.",
    "doublearrow": "Digits on a {colour} line between two circles sum to the total of the digits in those circles.",
    "zipper": "Digits an equal distance from the centre of a {colour} line have the same sum, which is the centre digit if there is one.",
    "nabner": "No two digits on a {colour} line are equal or consecutive.",
    "whisper": "Adjacent digits on a {colour} line differ by at least {value}.",
    "lockout": "Digits in the diamonds at the ends of a {colour} line differ by at least {value}, and digits on the line lie strictly outside their range.",
    "regionsum": "Box borders divide a {colour} line into segments with the same sum.",
    "groupline": "Every {count} consecutive cells on a {colour} line contain one digit from each of {sets}.",
    "arrow": "Digits along an arrow sum to the digit in its circle.",
    "littlekiller": "A number outside the grid with an arrow gives the sum of the digits along the indicated diagonal.",
    "sandwich": "A number outside the grid gives the sum of the digits between the smallest and the largest digit in that row or column.",
    "xsum": "A number outside the grid gives the sum of the first X digits from that side, where X is the first digit.",
    "skyscraper": "A number outside the grid counts the digits seen from that side, where larger digits hide smaller ones behind them.",
    "numberedroom": "A number outside the grid is the digit in the Nth cell from that side, where N is the first digit.",
}  # fmt: skip


def sentence(typed: Typed) -> str:
    """The rule of one constraint, naming its marks by their look. Empty if there is nothing that can be said."""
    kind = typed.kind
    if kind in ("difference", "ratio", "sum"):
        return _edge(typed)
    if kind.startswith("negative "):
        return _negative(typed)
    pattern = _SENTENCES.get(kind, "")
    if kind == "regionsum" and typed.value == 1:
        pattern = "Digits on a {colour} line have the same total in every box that it visits."
    elif kind == "arrow" and len(typed.cells) > 1:
        pattern = "Digits along an arrow sum to the number in its pill, read from left to right or top to bottom."
    elif kind in ("whisper", "lockout"):
        pattern = pattern.replace("{value}", str(typed.value or (5 if kind == "whisper" else 4)))
    sets = _listed(("{" + ", ".join(map(str, digits)) + "}" for digits in typed.sets), "and")
    words = pattern.format(colour=_colour(typed), sets=sets, count=len(typed.sets))
    return " ".join(words.split()).replace(" a orange", " an orange")


def rules_with_typed(document: Document) -> str:
    """The rules text, with a sentence added for each typed constraint that it does not state."""
    if not document.typed:
        return document.rules
    from converters.reading.reader import unstated

    missing = unstated(document)
    added = list(dict.fromkeys(filter(None, (sentence(_with_gap(typed, document)) for typed in missing))))
    # With no text at all the apps take a puzzle for a sudoku, which they would no longer do.
    is_sudoku = document.regions and all(typed.kind != "norowcol" for typed in document.typed)
    first = document.rules or (SUDOKU if added and is_sudoku else "")
    return "\n".join(filter(None, (first, *added)))


def _with_gap(typed: Typed, document: Document) -> Typed:
    """A gap that is not stated goes by the number of digits."""
    if typed.kind not in ("whisper", "lockout") or typed.value is not None:
        return typed
    size = document.digits[1] - document.digits[0] + 1 if document.digits else document.rows
    gap = (size + 1) // 2 if typed.kind == "whisper" else size // 2
    return Typed(typed.kind, typed.cells, gap, marks=typed.marks)


def _edge(typed: Typed) -> str:
    if typed.value is None:
        return ""
    if typed.kind == "sum":
        letter = {5: "a V", 10: "an X"}.get(typed.value)
        return (
            f"Digits separated by {letter} sum to {typed.value}."
            if letter
            else ("Digits separated by a number sum to that number.")
        )
    if typed.kind == "difference":
        if typed.value == 1 and not typed.label:
            return "Digits separated by a white dot are consecutive."
        return "Digits separated by a white dot with a number differ by that number."
    if typed.value == 2 and not typed.label:
        return "Digits separated by a black dot are in a 1:2 ratio."
    return "Digits separated by a black dot with a number are in a ratio of 1 to that number."


def _negative(typed: Typed) -> str:
    values = _listed(map(str, typed.values), "or")
    if typed.kind == "negative sum":
        return f"Adjacent digits that are not separated by an X or a V cannot sum to {values}."
    if typed.kind == "negative ratio":
        relation = "be in a " + _listed((f"1:{value}" for value in typed.values), "or") + " ratio"
    else:
        relation = "be consecutive" if typed.values == (1,) else f"differ by {values}"
    return f"Adjacent digits {'that are not separated by a dot ' if typed.groups else ''}cannot {relation}."


def _listed(words: Iterable[str], link: str) -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {link} {last}" if others else last


def _colour(typed: Typed) -> str:
    strokes = [mark.colour for mark in typed.marks if isinstance(mark, Fill)]
    strokes += [mark.colour or "" for mark in typed.marks if isinstance(mark, Line)]
    strokes += [mark.fill or "" for mark in typed.marks if isinstance(mark, Shape)]
    colour = next(filter(None, strokes), None)
    from converters.reading.marks.hues import colour_name

    return colour_name(colour) if colour else ""
