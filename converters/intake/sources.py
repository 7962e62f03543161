"""From whatever was given to a document: choosing a link, following it, and borrowing a page's rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits
from converters.intake.opening import Pack, open_link, open_raw
from converters.intake.paste import PUZZLINK, WHOLE, Link, find_links

_MOST_STEPS = 6
"""Short links, pages and packs that may lead to one another."""


@dataclass
class Source:
    """One puzzle being looked for. `pick` is used up by the first choice that there is."""

    deadline: Deadline
    pick: int | None = None
    offline: bool = True
    cached: bool = False
    compared: int = 0
    """How many links were opened only to see whether they are one puzzle."""

    def open(self, text: str) -> Document:
        if self.pick is not None and self.pick < 1:
            raise InputError("Links are counted from 1.")
        document = self._open(text, 0, "")
        if self.pick not in (None, 1):
            raise InputError(f"There is no link number {self.pick}: there is only one puzzle here.")
        return document

    def _open(self, text: str, steps: int, settings: str) -> Document:
        if steps > _MOST_STEPS:
            raise InputError("The short link redirects too many times.")
        limits.check(len(text), limits.MAX_INPUT, "characters")
        self.deadline.check()
        text = text if text.isascii() else limits.whole_characters(text)
        if document := open_raw(text, settings):
            return document
        if not re.search(r"\s", text.strip()):
            return self._choose(_with_grids(find_links(text), text), text, steps, settings)
        from converters.intake import pages

        part = pages.puzzle_part(text)
        links = _with_grids(find_links(part), part)
        # A page names other pages in passing; they count only if it has no puzzle of its own.
        puzzles = [link for link in links if link.kind != "page"] or ([] if steps or pages.is_html(text) else links)
        document = self._choose(puzzles, text, steps, settings)
        if document.format == "puzzlink":  # Its rules are only the genre's name, and the page may vary them.
            return replace(document, rules=f"{document.rules}\n{pages.page_rules(text)}".strip())
        bare = not document.rules or document.format == "text"
        return replace(document, rules=pages.page_rules(text) or document.rules) if bare else document

    def _choose(self, links: list[Link], text: str, steps: int, settings: str) -> Document:
        if not links:
            raise InputError(_why_no_link(text))
        return self._one_of([partial(self._follow, link, steps, link.settings or settings) for link in links], text)

    def _one_of(self, puzzles: Sequence[Callable[[], Document]], page: str = "") -> Document:
        """The puzzle that was picked, or else the only one that there is."""
        if len(puzzles) == 1:
            return puzzles[0]()
        if self.pick is not None:
            if self.pick > len(puzzles):
                raise InputError(f"There is no link number {self.pick}: there are {len(puzzles)}.")
            index, self.pick = self.pick - 1, None
            return puzzles[index]()
        from converters.intake import choosing, pages

        self.compared += len(puzzles)
        if self.compared > choosing.MOST_COMPARED:
            raise choosing.several(len(puzzles))
        opened: list[Document | InputError] = []
        for puzzle in puzzles:
            try:
                opened.append(limits.check_document(puzzle()))
            except InputError as error:
                opened.append(error)
        return choosing.the_one(opened, pages.page_rules(page), self.deadline)

    def _follow(self, link: Link, steps: int, settings: str) -> Document:
        if link.kind in ("id", "redirect", "page"):
            return self._look_up(link, steps, settings)
        if link.kind == "grid":
            return self._open(link.data, steps + 1, settings)
        try:
            return open_link(link, settings)
        except Pack as pack:
            if not pack.ids or (pack.chosen or 1) > len(pack.ids):
                raise InputError("The pack does not have that puzzle.") from None
            ids = pack.ids[pack.chosen - 1 : pack.chosen] if pack.chosen and self.pick in (None, 1) else pack.ids
            return self._one_of(
                [partial(self._open, f"https://sudokupad.app/{one}", steps + 1, settings) for one in ids]
            )

    def _look_up(self, link: Link, steps: int, settings: str) -> Document:
        from converters.intake import cache

        key = f"{link.origin}/{link.data}" if link.kind == "id" else link.data
        known = cache.recall(key, any_age=self.offline) if self.cached else None
        if known is not None:
            return self._open(known, steps + 1, settings)
        if self.offline:
            raise InputError(f"{key} has to be looked up, which cannot be done offline: give the puzzle's full link.")
        from converters.intake import lookup, network

        try:
            text = lookup.look_up(link, self.deadline)
        except network.Unreachable:
            known = cache.recall(key, any_age=True)
            if known is None:
                raise
            return self._open(known, steps + 1, settings)
        document = self._open(text, steps + 1, settings)
        cache.remember(key, text)
        return document


def _with_grids(links: list[Link], text: str) -> list[Link]:
    """The links that hold a puzzle or lead to one; failing those, the grids that are spelled out in the text."""
    if any(link.kind in WHOLE for link in links):
        return links
    from converters.intake.grids import grids_in

    return [Link("grid", grid) for grid in grids_in(text)] or links


def _why_no_link(text: str) -> str:
    text = text.strip()
    if not text:
        return "There is no puzzle here: the input is empty."
    if re.search(r"[#?]m=(?:solve|edit)(?:\s|$)", text):
        return "The Penpa+ link stops before its puzzle: a shell cuts a link at the first &, so put it in quotes."
    if re.search(PUZZLINK, text):
        return "The puzz.link address stops before its puzzle: copy the whole of it again."
    if re.search(r"[?&](?:load|puzzle|p)=\w?$", text):
        return "The link was cut short: copy the whole of it again."
    if re.search(r"[?&](?:load|puzzle)=\w", text) and re.search(r"f-puzzles\.com|sudokumaker\.app", text):
        return "The link is damaged: copy the whole of it again."
    if text.startswith("{"):
        return "The JSON is not a puzzle in the SudokuPad, f-puzzles, SudokuMaker or gridproof format."
    if re.fullmatch(r"[0-9.\s]{17,400}", text):
        return f"A grid of digits needs 81 cells (or 16, or 36), and this has {len(''.join(text.split()))}."
    if len(re.findall(r"(?m)^[^\w\n]{0,20}\d(?:[^\w\n]|\d){3,200}$", text[:5000])) > 3:
        return "A grid needs nine rows of nine cells (or four, or six) and nothing else, each a digit or a blank."
    if re.search(r"(?im)^rules ?:|^play on |</html>", text):
        return "The page has no puzzle link: if it was saved as text, save it as HTML or give the link itself."
    return (
        "This is not a Penpa+, SudokuPad, f-puzzles, SudokuMaker or puzz.link link, nor a puzzle in JSON or 81 digits."
    )
