"""The rules on a puzzle's web page, saved as HTML or as text."""

from __future__ import annotations

import html
import re

_MARKUP = re.compile(r"(?i)</(?:html|body|div|p|a)>|<br ?/?>")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,15})(?:[\s/][^<>]*+)?>|<![^<>]*+>")
_BLOCKS = re.compile("p|div|br|li|ul|ol|tr|h[1-6r]|table|blockquote|section|title")
_HEADING = re.compile(r"(?i)[#*_\s]{0,9}(?:the )?(?:rules?|ruleset|regeln)[*_\s]{0,9}(?::[*_\s]{0,9}|$)")
_END = re.compile(
    r"(?i)[#*_\s]{0,9}(?:solution code|lösungscode|(?:comments|kommentare)$|last changed|zuletzt geändert)"
)
_POINTER = re.compile(r"(?i)(?:play|solve|try)(?: it)?(?: online)? (?:on|in|at|with|here)\b.{0,60}")
_EXAMPLE = re.compile(r"(?i)(?:an? )?(?:example|beispiel|the puzzle|links?)\b.{0,80}")
_LINK = "\x01"


def is_html(text: str) -> bool:
    return bool(_MARKUP.search(text))


def puzzle_part(page: str) -> str:
    """On Logic Masters Deutschland, the setter's own text without menus and comments. Any other page whole."""
    start = re.search(r"<div[^<>]{0,100}\brp_html\b[^<>]{0,100}>", page)
    if not start:
        return page
    depth = 1
    for tag in re.compile(r"(?i)<(/?)div\b").finditer(page, start.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return page[start.end() : tag.start()]
    return page[start.end() :]


def page_rules(page: str) -> str:
    """What stands under the heading "Rules"; without one, the setter's whole text if that can be told from the rest."""
    part = puzzle_part(page)
    lines = [" ".join(line.split()) for line in (_visible(part) if is_html(page) else part).split("\n")]
    start = next((index for index, line in enumerate(lines) if _HEADING.match(line)), None)
    if start is None and part == page:
        return ""
    if start is not None:
        lines = [_HEADING.sub("", lines[start], count=1), *lines[start + 1 :]]
    kept = []
    for line in lines:
        if _END.match(line):
            break
        words = re.sub(rf"https?://\S+|{_LINK}[^{_LINK}]*{_LINK}", "", line)
        is_link = words != line and len(words.split()) < 6
        if line and not is_link and not _POINTER.fullmatch(line):
            kept.append(line.replace(_LINK, ""))
    # A last line such as "Example:" introduced only the links and pictures that are gone.
    while kept and _EXAMPLE.fullmatch(kept[-1]) and (kept[-1].endswith(":") or len(kept[-1].split()) < 3):
        kept.pop()
    return "\n".join(kept)


def _visible(markup: str) -> str:
    """The text of some HTML, a block to a line, with the text of each puzzle link between two `_LINK` characters."""
    pieces, position, hidden, in_link = [], 0, "", False
    for tag in _TAG.finditer(markup):
        if not hidden:
            pieces.append(re.sub(r"\s+", " ", markup[position : tag.start()]))
        position, name = tag.end(), (tag[2] or "").lower()
        if name in ("script", "style") and hidden in ("", name):
            hidden = "" if tag[1] else name
        elif name == "a" and (in_link if tag[1] else re.search(r"penpa|sudoku|puzzles|tiny|cryptic|bit\.ly", tag[0])):
            pieces.append(_LINK)
            in_link = not tag[1]
        elif _BLOCKS.fullmatch(name):
            pieces.append("\n")
    text = "".join(pieces) + ("" if hidden else markup[position:])
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)
