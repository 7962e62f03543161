"""Clean up a rules text and cut it into sentences."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

BESIDE_THE_TEXT = 10**6
"""The paragraph of what is read from outside the rules text."""
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚`´′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u200b\u200c\u200d\ufeff\ufe0f\xad", "")
    | {"×": "x", "°": " degree ", "≥": ">=", "≤": "<=", "\t": " ", "\r": "\n"}
)
_BREAK_TAG = re.compile(r"</?(?:br|p|li|ul|ol|div|h\d) ?/?>", re.I)
_STYLE_TAG = re.compile(
    r"\x1b\[[\d;]{0,20}m|(?<=[a-z])[_*](?= )|(?<= )[_*](?=[a-z])|</?(?:b|i|u|em|strong)>|\*{2,}|_{2,}", re.I
)
_ITEM = re.compile(
    r"(?<=[;:.] )\(?(?:[a-hA-H]|\d{1,2}|[ivx]{1,4})\) (?=[A-Z])"
    r"|(?<=[a-z]{3}\. )\d{1,2}\. (?=[A-Z])|(?<=[a-z] )(?=NB:? [A-Z])"
)
_RUN_ON = re.compile(
    r"(?<= [a-z])([a-z]{3,20})(?<!that) ?(?=(?:Digits|These|Adjacent|Cells|Numbers) [a-z]{2})"
    r"|(?<=[a-z]\))\.(?=[A-Z][a-z])|(?<=[a-z]{3})\.; "
)
"""Where a new sentence starts without its full stop, or without the space after it."""
_BOXED_HEADING = re.compile(r"^\[([A-Za-z][\w /-]{2,40})\]:?", re.M)
_BULLET = re.compile(r"(?:[^\w(\"'?<>]|_){0,80}(?:\(?\d{1,2}(?:[.)]|\)\.) |\(?[a-hA-H]\) )?")
_END = re.compile(r"[.!?]{1,9}[\"')]{0,2}(?: |(?<=[a-z]{2}\.)(?=[A-Z][a-z]))|[()]")
_ABBREVIATION = re.compile(r"(?:\b(?:[ie]\. ?[eg]|ie|eg|ex|vs|incl|approx|resp|n\.b|z\. ?b|d\. ?h|bzw|[ie])\.)$", re.I)
_HEADING = re.compile(r"([^:.!?]{1,60}?)(?: ?:(?!\d|//)| - |- (?=[A-Z])) ?")


class Sentence(NamedTuple):
    text: str
    paragraph: int
    """The line of the text that it stands on."""
    heading: bool = False
    """It stands before a colon at the start of a line or sentence, or is a short line without a full stop."""


def clean(text: str) -> str:
    """The text in plain characters, with single spaces and no markup."""
    text = unicodedata.normalize("NFKC", text.replace("\r\n", "\n").replace("´", "'")).translate(_PLAIN)
    text = _BOXED_HEADING.sub(r"\1:", text)
    text = _RUN_ON.sub(r"\1. ", _ITEM.sub("\n", text))
    text = _STYLE_TAG.sub("", _BREAK_TAG.sub("\n", text.replace("\\n", "\n")))
    return "\n".join(" ".join(line.split()) for line in text.replace("•", "\n•").split("\n"))


def lines(text: str) -> list[str]:
    """The lines without their bullets. A line that was only wrapped is joined to the one before."""
    found: list[str] = []
    wrapped = False
    for raw in clean(text).split("\n"):
        line = _BULLET.sub("", raw, count=1)
        if wrapped and line == raw and line[:1].islower():
            found[-1] += " " + line
        elif line:
            found.append(line)
        wrapped = len(line) > 30 and line[-1] not in ".!?:)"
    return found


def sentences(text: str) -> list[Sentence]:
    found = []
    for number, line in enumerate(lines(text)):
        for part in _split(line):
            while (match := _HEADING.match(part)) and _is_heading(match[1]):
                part = part[match.end() :]
                found.append(Sentence(match[1].strip() + ("" if part else ":"), number, heading=True))
            if any(character.isalnum() for character in part):
                alone = part == line and part[-1] not in ".!" and _is_heading(part)
                found.append(Sentence(part, number, heading=alone))
    return found


def _is_heading(text: str) -> bool:
    return len(re.sub(r"\([^()]*\)", "", text).split()) <= 5 and text.count("(") == text.count(")")


def _split(line: str) -> list[str]:
    parts, start, depth = [], 0, 0
    balanced = line.count("(") == line.count(")")
    for match in _END.finditer(line):
        depth = max(0, depth + match[0].count("(") - match[0].count(")")) if balanced else 0
        before = line[max(start, match.start() - 8) : match.start() + 1]
        is_clue = match[0][0] == "?" and not before[-2:-1].isalpha()
        goes_on = ")" in match[0] and line[match.end() : match.end() + 1].islower()
        if match[0] in "()" or depth or is_clue or goes_on or _ABBREVIATION.search(before):
            continue
        parts.append(line[start : match.end()].strip())
        start = match.end()
    return [*parts, line[start:].strip()]
