"""What a short link or the address of a page stands for, as text."""

from __future__ import annotations

from urllib.parse import quote, urljoin

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from converters.intake import network
from converters.intake.files import decode_bytes
from converters.intake.pages import is_html
from converters.intake.paste import WHOLE, Link, find_links

MOST_HOPS = 6


def look_up(link: Link, deadline: Deadline) -> str:
    if link.kind != "id":
        found = _follow(link.data, deadline)
        if found is None:
            raise InputError(f"There is nothing at {link.data}: check the link.")
        return found
    # The app's own order: its host, then two stores of older puzzles.
    whole = quote(link.data, safe="")
    places = (
        f"https://{link.origin}/api/puzzle/{quote(link.data)}",
        f"https://sudokupad.svencodes.com/ctclegacy/{whole}",
        f"{network.LEGACY_STORE}{whole}?alt=media",
    )
    silence = None
    for url in places:
        try:
            found = _follow(url, deadline)
        except network.Unreachable as error:
            silence = silence or error
            continue
        if found and (found.lstrip().startswith("{") or not is_html(found)):
            return found
    raise silence or InputError(f"SudokuPad has no puzzle called {link.data}: check the link.")


def _follow(url: str, deadline: Deadline) -> str | None:
    """The text at an address, or the puzzle link that it redirects to; `None` if there is nothing."""
    for _ in range(MOST_HOPS):
        reply = network.get(url, deadline)
        if reply.status == 200:
            return decode_bytes(reply.body)
        if reply.status not in (301, 302, 303, 307, 308) or not reply.location:
            return None
        # Joining would tidy the slashes of a payload. The fragment stays: Penpa+ keeps its puzzle there.
        target = reply.location if "://" in reply.location[:12] else _joined(url, reply.location)
        links = find_links(target)
        if links and (links[0].kind in WHOLE or links != find_links(url)):
            return target
        url = target.replace("http://", "https://", 1) if target.startswith("http://") else target
    raise InputError("The short link redirects too many times.")


def _joined(url: str, location: str) -> str:
    try:
        return urljoin(url, location)
    except ValueError:
        return location
