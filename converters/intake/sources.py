"""From whatever was given to a document: choosing a link, following it, and borrowing a page's rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits
from converters.intake.opening import Pack, open_link, open_raw
from converters.intake.paste import Link, find_links

_MOST_STEPS = 6
"""Short links, pages and packs that may lead to one another."""


@dataclass
class Source:
    """One puzzle being looked for. `pick` is used up by the first choice that there is."""

    deadline: Deadline
    pick: int = 1
    offline: bool = True
    cached: bool = False

    def open(self, text: str) -> Document:
        if self.pick < 1:
            raise InputError("Links are counted from 1.")
        document = self._open(text, 0)
        if self.pick != 1:
            raise InputError(f"There is no link number {self.pick}: there is only one puzzle here.")
        return document

    def _open(self, text: str, steps: int) -> Document:
        if steps > _MOST_STEPS:
            raise InputError("The short link redirects too many times.")
        limits.check(len(text), limits.MAX_INPUT, "characters")
        self.deadline.check()
        text = text if text.isascii() else limits.whole_characters(text)
        if document := open_raw(text):
            return document
        if not re.search(r"\s", text.strip()):
            return self._follow(self._choose(find_links(text), text), steps)
        from converters.intake import pages

        links = find_links(pages.puzzle_part(text))
        # A page names other pages in passing; they count only if it has no puzzle of its own.
        puzzles = [link for link in links if link.kind != "page"] or ([] if steps or pages.is_html(text) else links)
        document = self._follow(self._choose(puzzles, text), steps)
        return document if document.rules else replace(document, rules=pages.page_rules(text))

    def _choose(self, links: list[Link], text: str) -> Link:
        if not links:
            raise InputError(_why_no_link(text))
        return links[self._index(len(links))]

    def _index(self, count: int) -> int:
        if count == 1:
            return 0
        if self.pick > count:
            raise InputError(f"There is no link number {self.pick}: there are {count}.")
        index, self.pick = self.pick - 1, 1
        return index

    def _follow(self, link: Link, steps: int) -> Document:
        if link.kind in ("id", "redirect", "page"):
            return self._look_up(link, steps)
        try:
            return open_link(link)
        except Pack as pack:
            if not pack.ids or (pack.chosen or 1) > len(pack.ids):
                raise InputError("The pack does not have that puzzle.") from None
            index = pack.chosen - 1 if pack.chosen and self.pick == 1 else self._index(len(pack.ids))
            return self._open(f"https://sudokupad.app/{pack.ids[index]}", steps + 1)

    def _look_up(self, link: Link, steps: int) -> Document:
        from converters.intake import cache

        key = f"{link.origin}/{link.data}" if link.kind == "id" else link.data
        known = cache.recall(key, any_age=self.offline) if self.cached else None
        if known is not None:
            return self._open(known, steps + 1)
        if self.offline:
            raise InputError(f"{key} has to be looked up, which cannot be done offline: give the puzzle's full link.")
        from converters.intake import lookup, network

        try:
            text = lookup.look_up(link, self.deadline)
        except network.Unreachable:
            known = cache.recall(key, any_age=True)
            if known is None:
                raise
            return self._open(known, steps + 1)
        document = self._open(text, steps + 1)
        cache.remember(key, text)
        return document


def _why_no_link(text: str) -> str:
    text = text.strip()
    if not text:
        return "There is no puzzle here: the input is empty."
    if re.search(r"[#?]m=(?:solve|edit)(?:\s|$)", text):
        return "The Penpa+ link stops before its puzzle: a shell cuts a link at the first &, so put it in quotes."
    if re.search(r"[?&](?:load|puzzle|p)=\w?$", text):
        return "The link was cut short: copy the whole of it again."
    if re.search(r"[?&](?:load|puzzle)=\w", text) and re.search(r"f-puzzles\.com|sudokumaker\.app", text):
        return "The link is damaged: copy the whole of it again."
    if text.startswith("{"):
        return "The JSON is not a puzzle in the SudokuPad, f-puzzles, SudokuMaker or gridproof format."
    if re.fullmatch(r"[0-9.\s]{17,400}", text):
        return f"A grid of digits needs 81 cells (or 16, or 36), and this has {len(''.join(text.split()))}."
    if re.search(r"(?im)^rules ?:|^play on |</html>", text):
        return "The page has no puzzle link: if it was saved as text, save it as HTML or give the link itself."
    return "This is not a Penpa+, SudokuPad, f-puzzles or SudokuMaker link, nor a puzzle in JSON or 81 digits."
