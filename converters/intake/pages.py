"""The rules on a puzzle's web page, saved as HTML or as text."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from converters import limits

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

_MARKUP = re.compile(r"(?i)</(?:html|body|div|p|a)>|<br ?/?>")
_SETTERS_PART = ("<!-- HTML-Code des Raetsels: Anfang -->", "<!-- HTML-Code des Raetsels: Ende -->")
_BLOCKS = "p, div, br, li, ul, ol, tr, h1, h2, h3, h4, h5, h6, hr, table, blockquote, section, title"
_HEADING = re.compile(r"(?i)[#*_\s]{0,9}(?:the )?(?:rules?|ruleset|regeln)[*_\s]{0,9}(?::[*_\s]{0,9}|$)")
_END = re.compile(
    r"(?i)[#*_\s]{0,9}(?:solution code|lösungscode|(?:comments|kommentare)$|last changed|zuletzt geändert)"
)
_POINTER = re.compile(r"(?i)(?:play|solve|try)(?: it)?(?: online)? (?:on|in|at|with|here)\b.{0,60}")
_BESIDE_A_LINK = re.compile(
    r"(?i)\b(?:play|solve|try|it|this|the|a|is|online|on|in|at|with|and|or|you|can|click|here|links?|puzzle|example|app"
    r"|penpa|sudoku ?pad|f-?puzzles|puzz\.?link|ctc|answer|solution|check(?:ing)?|version|hier|lösen|spielen|auf)\b"
    r"|[\W_]"
)
"""What only points at a link. Anything else on its line may be a rule."""
_EXAMPLE = re.compile(r"(?i)(?:an? )?(?:example|beispiel|the puzzle|links?)\b.{0,80}")
_TO_A_PUZZLE = re.compile(r"penpa|sudoku|puzzles|tiny|cryptic|bit\.ly|puzz\.link|pzv\.jp|pzprxs")
_LINK, _BREAK = "\x01", "\x02"


def is_html(text: str) -> bool:
    return bool(_MARKUP.search(text))


def puzzle_part(page: str) -> str:
    """The page without its comments; on Logic Masters Deutschland, only the setter's own text."""
    return (_parsed(page)[0].html or "") if is_html(page) else page


def _parsed(page: str) -> tuple[LexborHTMLParser, bool]:
    """That part as a tree, and whether it is the setter's alone."""
    from selectolax.lexbor import LexborHTMLParser

    limits.check(page.count("<"), limits.MAX_TAGS, "tags on its page")
    _, marked, rest = page.partition(_SETTERS_PART[0])
    tree = LexborHTMLParser(rest.partition(_SETTERS_PART[1])[0] if marked else page)
    if box := None if marked else tree.css_first(".rp_html"):  # Some browsers save a page without its comments.
        tree = LexborHTMLParser(box.html or "")
    for node in list(tree.root.traverse(include_text=True)) if tree.root else ():
        if node.is_comment_node:
            node.decompose()
    return tree, bool(marked or box)


def page_rules(page: str) -> str:
    """What stands under the heading "Rules"; without one, the setter's whole text if that can be told from the rest."""
    text, own = _visible(page) if is_html(page) else (page, False)
    lines = [" ".join(line.split()) for line in text.split("\n")]
    start = next((index for index, line in enumerate(lines) if _HEADING.match(line)), None)
    if start is None and not own:
        return ""
    if start is not None:
        lines = [_HEADING.sub("", lines[start], count=1), *lines[start + 1 :]]
    kept = []
    for line in lines:
        if _END.match(line):
            break
        words = re.sub(rf"https?://\S+|{_LINK}[^{_LINK}]*{_LINK}", "", line).strip()
        if words != line and _BESIDE_A_LINK.sub("", words):
            kept.append(line.replace(_LINK, "") if line.endswith(".") else words)
        elif words == line and line and not _POINTER.fullmatch(line):
            kept.append(line)
    # A last line such as "Example:" introduced only the links and pictures that are gone.
    while kept and _EXAMPLE.fullmatch(kept[-1]) and (kept[-1].endswith(":") or len(kept[-1].split()) < 3):
        kept.pop()
    return "\n".join(kept)


def _visible(page: str) -> tuple[str, bool]:
    """The text, a block to a line, with that of each puzzle link between two `_LINK` characters."""
    tree, own = _parsed(page)
    tree.strip_tags(["script", "style"])
    anchors = [node for node in tree.css("a") if _TO_A_PUZZLE.search(node.attributes.get("href") or "")]
    for nodes, sign in ((anchors, _LINK), (tree.css(_BLOCKS), _BREAK)):
        for node in nodes:
            node.insert_before(sign)
            node.insert_after(sign)
    text = tree.root.text() if tree.root else ""
    return re.sub(r"\s+", " ", text).replace(_BREAK, "\n"), own
