"""From the query of an address, `genre/[v:/][flags/]columns/rows/body`, to a document."""

from __future__ import annotations

import re
from dataclasses import replace

from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits
from converters.puzzlink.body import Body, Cut, Damaged
from converters.puzzlink.genres import BY_NAME, Genre
from converters.puzzlink.sheet import Sheet

_HEAD = re.compile(r"(?P<variant>v:[^/]*/)?(?:(?P<flags>[a-z]{1,9})/)?(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/|$)")
_CUT_HEAD = re.compile(r"(?:v:[^/]*/?)?(?:[a-z]*/?)?[0-9]*/?")


def read(query: str) -> Document:
    """Lines after the first count only if the address is cut short without them."""
    limits.check(len(query), limits.MAX_LINK, "characters in its link")
    name, slash, rest = query.partition("/")
    first, *more = (name.replace("\n", "") + slash + rest).split("\n")
    try:
        return _read(first)
    except Cut:
        if not more:
            raise
    # All of the lines but the last few, which may be words that stand alone under the address.
    for count in range(max(1, len(more) - 3), len(more) + 1):
        try:
            return _read(first + "".join(more[:count]))
        except (Cut, Damaged):
            continue
    raise Cut


def _read(query: str) -> Document:
    name, _, rest = query.partition("/")
    genre = _genre(re.sub(r"_(?:edit|play)$", "", name), rest)
    head = _HEAD.match(rest)
    if head is None:
        raise Cut if _CUT_HEAD.fullmatch(rest) else Damaged
    sheet, body = Sheet(int(head["rows"]), int(head["cols"]), head["flags"] or ""), Body(rest[head.end() :])
    limits.check_grid(sheet.rows, sheet.cols)
    for part in genre.parts:
        part(sheet, body)
    if not body.finished:
        raise Damaged
    ruled = genre.lines in ("solid", "dashed")
    return replace(
        sheet.document(genre.ring),
        grid_lines="solid" if genre.lines == "solid" else "dashed" if ruled else "none",
        grid_dots=genre.lines == "dots",
        frame=ruled,
        rules=_rules(genre, sheet, bool(head["variant"])),
        tags=("variant",) if head["variant"] else (),
    )


def _genre(name: str, rest: str) -> Genre:
    if name in BY_NAME:
        return BY_NAME[name]
    if name.startswith("pzprv") or (name.startswith("v:") and rest.startswith("pzprv")):
        raise InputError("The puzz.link address holds a saved file, which is not read: give the puzzle's own address.")
    raise InputError(f'The puzz.link genre "{name[:40]}" is not one that gridproof reads.')


def _rules(genre: Genre, sheet: Sheet, variant: bool) -> str:
    """What is not known is said in a sentence too, which the reader then reports."""
    usual = "Normal sudoku rules apply." if genre.title == "Sudoku" else f"Standard {genre.title} rules apply."
    flagged = [genre.flags.get(flag, f'The address has the unknown flag "{flag}".') for flag in sheet.flags]
    # The tag alone is reported only for a pencil genre to whose rules nothing is added.
    if variant and (any(flagged) or genre.title in ("Sudoku", "Kakuro")):
        flagged.append("The address flags further rules that it does not state.")
    return " ".join(dict.fromkeys(filter(None, (usual, *sheet.sentences, *flagged))))
