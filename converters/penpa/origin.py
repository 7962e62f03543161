"""What the address of a puzzle's source says about it.

A puzzle that Penpa+ imported from puzz.link keeps that address, which names its genre and flags variant rules.
"""

from __future__ import annotations

import re

_ADDRESS = re.compile(
    r"https?://(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)/p(?:\.html)?\?([a-z\d-]+)(?:_[a-z]+)?/(v:)?"
)
_GENRES = (
    "akari lightup bijutsukan, cave bag corral, fillomino, heyawake heyawacky, kakuro, kurotto, lits, masyu mashu pearl"
    ", minesweeper mines, numberlink numlin, nurikabe, shikaku, simpleloop, skyscrapers skyscraper building"
    ", slitherlink slither, starbattle, tapa, tents, yajilin yajirin, yinyang"
)
"""Each tag, with that site's other names for the genre."""
_TAGS = {name: names.split()[0] for names in _GENRES.split(",") for name in names.split()}


def source_tags(address: str) -> list[str]:
    match = _ADDRESS.match(address)
    if not match:
        return []
    return [tag for tag in (_TAGS.get(match[1]), match[2] and "variant") if tag]
