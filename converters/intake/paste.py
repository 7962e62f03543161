"""Finding the puzzle links in a text: a bare link, a chat message, Markdown or HTML, wrapped or percent-encoded."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal
from urllib.parse import unquote

from converters import limits

PAD_HOSTS = (
    *(f"{stage}sudokupad.{top}" for top in ("app", "com") for stage in ("", "www.", "beta.", "alpha.")),
    "dev.sudokupad.app",
    "app.crackingthecryptic.com",
    "test.crackingthecryptic.com",
    "sudokupad.svencodes.com",
)
SHORTENERS = ("tinyurl.com", "www.tinyurl.com", "bit.ly", "tinypuz.com", "is.gd", "t.ly", "git.io")
PAGE_HOSTS = ("logic-masters.de", "www.logic-masters.de")
PUZZLINK_HOSTS = ("puzz.link", "pzv.jp", "pzprxs.vercel.app")

Kind = Literal["packed", "scf", "penpa", "puzzlink", "grid", "id", "redirect", "page"]
WHOLE = ("packed", "scf", "penpa", "puzzlink")
"""The kinds of link that hold their puzzle."""


@dataclass(frozen=True)
class Link:
    """Where a puzzle is. The first five kinds hold it themselves, and the others have to be looked up."""

    kind: Kind
    data: str
    """From where the payload or the parameters start, perhaps with other text after them; or an id; or a URL."""
    origin: str = ""
    """The prefix or parameter before packed data; the host of an id."""
    settings: str = field(default="", compare=False)
    """The parameters of its address that set up SudokuPad's player."""


_MOST_LINKS = 200
_BREAK = r"(?:[ \t]{0,9}\n[ \t>]{0,20}+)"
_B64 = r"[A-Za-z0-9+/_\-]"


def _wrapped(*words: str) -> str:
    """A pattern for any of some words, with a line break allowed after each letter."""
    return "(?:" + "|".join("".join(f"{re.escape(letter)}{_BREAK}?" for letter in word) for word in words) + ")"


_HOSTS = "|".join(map(re.escape, (*PAD_HOSTS, *SHORTENERS, *PAGE_HOSTS, "f-puzzles.com", "www.f-puzzles.com")))
_PREFIXES = ("scl", "ctc", "fpuzzles", "fpuz", "pack", "load=", "puzzle=")
# Packed JSON starts with N4.
_PACKED = rf"(?P<prefix>{_wrapped(*_PREFIXES)})(?={_wrapped('N4')}|\{{)"
_PENPA = rf"(?<![^#?&\s])(?P<penpa>(?:[a-z]=[\w+/=-]{{0,20000}}+&){{0,4}}{_wrapped('p=')})(?={_B64})"
_ADDRESS = rf"(?<![\w.@-])(?P<host>(?i:{_HOSTS})|sudokupad:/)(?P<path>[/?][^\s<>\"`|\]]{{0,2000}}+)"
PUZZLINK = rf"(?<![a-zA-Z0-9.@-])(?i:(?:www\.)?(?:{'|'.join(map(re.escape, PUZZLINK_HOSTS))}))/p(?:\.html)?\?"
_PZ = r"[a-zA-Z0-9/.:+=@%*$_-]"
# An address without a slash only opens the editor. What is wrapped onto further lines fills them.
_PUZZLINK_QUERY = rf"(?:\w+=\w+&){{0,4}}((?=[\w:-]+/|[\w-]*\n){_PZ}++(?:{_BREAK}{_PZ}++(?=[ \t]*+(?:\n|$)|[)>\]\"]))*+)"
_AFTER_PAYLOAD = re.compile(r"[<\"')\]`]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad\u200e\u200f")) | {0xA0: " "}
_ENTITIES = {"amp": "&", "#38": "&", "#43": "+", "#x2b": "+", "#47": "/", "#x2f": "/", "#61": "=", "#x3d": "="}


def cleaned(text: str) -> str:
    """The text without what mail, chat and web pages put into a link."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = text.translate(_INVISIBLE)
    text = re.sub(r"<wbr ?/?>|\\(?=[/_&+#=-])|[ \t]?[\\^`](?=\n)", "", text)
    for _ in range(3):
        if "%" in text:
            text = unquote(re.sub(rf"%{_BREAK}?(\w){_BREAK}?(\w)", r"%\1\2", text) if "\n" in text else text)
        if "&" in text:
            text = re.sub(r"&(amp|#x?\w\w);", lambda found: _ENTITIES.get(found[1].lower(), found[0]), text)
    return text


def find_links(text: str) -> list[Link]:
    """Every puzzle link in a text, in order, once each."""
    limits.check(len(text), limits.MAX_PASTE, "characters around its link")
    limits.check(text.count("%"), limits.MAX_PASTE // 10, "percent signs")
    text = cleaned(text).strip()
    # The usual input is one clean link, which is not worth compiling the large patterns for.
    if plain := re.fullmatch(r"https://[\w.-]+/(?:sudoku/|\?)?(scl|ctc|fpuzzles|fpuz|load=|puzzle=)(N4\S*)", text):
        return [Link("packed", plain[2], plain[1], _settings(text, 0))]
    if text.startswith("N4I"):
        return [Link("packed", text, settings=_settings(text, 0))]
    if re.fullmatch(r"scf[0-9A-Za-x]+(?:\*.*|[xwta].*)?", text):
        return [Link("scf", text[3:])]
    addresses = _puzzlinks(text)
    if len(addresses) == 1 and re.fullmatch(r"https?://\S+", text) and min(addresses) <= len("https://"):
        return list(addresses.values())
    starts = list(islice(re.finditer(f"{_PACKED}|{_PENPA}", text), _MOST_LINKS))
    ends = [*(found.start() for found in starts[1:]), len(text)]
    links: dict[int, Link] = {}
    for found, end in zip(starts, ends, strict=False):
        if text[found.end()] != "{" and (stop := _AFTER_PAYLOAD.search(text, found.end(), end)):
            end = stop.start()
        if found["prefix"]:
            links[found.start()] = Link("packed", text[found.end() : end], re.sub(r"[\s>]", "", found["prefix"]))
        elif _is_penpa(text[max(0, found.start() - 200) : found.end()], text[found.end() : end]):
            links[found.start()] = Link(
                "penpa", _mode(text[max(0, found.start() - 60) : found.start()]) + text[found.start() : end]
            )
    held = sorted(links)
    links |= addresses
    for found in islice(re.finditer(_ADDRESS, text), _MOST_LINKS):
        following = bisect_left(held, found.start())
        if following < len(held) and _leads_to(text, found, held[following]):
            continue
        if link := _addressed(found["host"].lower(), found["path"]):
            links[found.start()] = link
    return _distinct([replace(links[at], settings=_settings(text, at)) for at in sorted(links)])


def _puzzlinks(text: str) -> dict[int, Link]:
    """The puzz.link addresses by their places, each from its genre on, with a line break where it may be wrapped."""
    lowered = text.lower()
    if not any(host in lowered for host in PUZZLINK_HOSTS):
        return {}
    matches = islice(re.finditer(PUZZLINK + _PUZZLINK_QUERY, text), _MOST_LINKS)
    return {found.start(): Link("puzzlink", re.sub(r"[ \t>]", "", found[1])) for found in matches if "/" in found[1]}


def _settings(text: str, at: int) -> str:
    """The player settings anywhere in the address that this place is part of."""
    before = re.split(r"[\s\"<>]", text[max(0, at - 2000) : at])[-1]
    after = re.compile(r"[^\s\"<>]*").match(text, at)
    named = r"[?&]((?:setting-\w+|puzzlefont|digitfont)(?:=[\w-]*)?)"
    return "&".join(re.findall(named, before + (after[0] if after else ""), re.ASCII)[:50])


def _leads_to(text: str, address: re.Match[str], payload: int) -> bool:
    """Whether an address is only the start of a long link, perhaps wrapped, whose data begins at `payload`."""
    path = re.sub(r"[\s>]", "", text[address.start("path") : payload][:100])
    return payload <= address.end() or bool(re.fullmatch(r"/*(?:sudoku/|puzzle/|[\w./]*\?(?:puzzleid=)?)?", path))


def _mode(before: str) -> str:
    """Parameters that a line break parted from the rest."""
    found = re.search(r"[#?]((?:[a-z]=\w+&)+)$", re.sub(r"[\s>]", "", before))
    return found[1] if found else ""


def _is_penpa(before: str, after: str) -> bool:
    """Penpa+ has many mirrors, so its links are known by their parameters."""
    joined = re.sub(r"[\s>]", "", before)
    return bool(
        re.search(r"m=(?:solve|edit)&|penpa[\w./-]{0,30}[?#]", joined) or re.search(r"&m=(?:solve|edit)", after)
    )


def _addressed(host: str, path: str) -> Link | None:
    if host in PAD_HOSTS or host == "sudokupad:/":
        given = re.search(r"[?&]puzzleid=([^&#]+)", path)
        name = given[1] if given else re.sub(r"^/+(?:(?:api/)?puzzle/|sudoku/)?", "", re.split("[?#]", path)[0])
        if name.startswith("scf"):
            return Link("scf", name[3:].rstrip(").,"))
        # What is too long for an id is packed data with a damaged start.
        if packed := re.match(r"(scl|ctc|fpuzzles|fpuz)(?=$|N$|.{40})", name):
            return Link("packed", name[packed.end() :], packed[1])
        name = name.rstrip(".,;:!?)'*~/")
        valid = re.fullmatch(r"[\w-][\w./'()!+~-]{0,199}", name) and ".." not in name and not name.endswith(".html")
        return Link("id", name, host if host in PAD_HOSTS[:-1] else PAD_HOSTS[0]) if valid else None
    if host in PAGE_HOSTS:
        page = re.match(r"/Raetselportal/Raetsel/zeigen\.php\?(?:[^#]*&)?id=(\w{1,12})", path)
        language = "".join(f"&{pair}" for pair in re.findall(r"[?&](chlang=[a-z]{2})\b", path)[:1])
        address = page and f"https://{PAGE_HOSTS[0]}/Raetselportal/Raetsel/zeigen.php?id={page[1]}{language}"
        return Link("page", address) if address else None
    if host in SHORTENERS:
        code = re.match(r"/([\w-]{1,100})", path)
        return Link("redirect", f"https://{host}/{code[1]}") if code else None
    code = re.search(r"[?&]id=([\w-]{1,100})", path)
    return Link("redirect", f"https://tinyurl.com/{code[1]}") if code else None


def _distinct(links: list[Link]) -> list[Link]:
    """Without repeats. A link's label is often the link again, or the start of it."""
    kept: list[tuple[str, Link]] = []
    for link in links:
        exact = link.kind not in ("packed", "penpa")
        token = link.data + "\n" if exact else re.split(r"[^\w+/=&\n-]", link.data, maxsplit=1)[0].strip()
        if link.kind == "puzzlink":
            token = link.data.rstrip(".")
        same = [i for i, (other, _) in enumerate(kept) if other.startswith(token) or token.startswith(other)]
        if not same:
            kept.append((token, link))
        elif len(token) > len(kept[same[0]][0]):
            kept[same[0]] = (token, link)
    return [link for _, link in kept]


def unwrapped(data: str) -> Iterator[str]:
    """The ways in which a payload's spaces and line breaks may be meant, likeliest first. A space stands for `+`."""
    if not re.search(r"\s", data):
        yield data
        return
    lines = data.split("\n")
    trimmed = "".join([lines[0].rstrip(), *(line.lstrip("> \t").rstrip() for line in lines[1:])])
    kept = "".join(lines)
    # Spaces inside the first lines show that one at the end of a line is a `+` too.
    spaced = any(" " in line.strip("> ") for line in lines[:-1][:12]) and not any(line[:1] == ">" for line in lines)
    firsts = (kept, trimmed) if spaced else (trimmed, kept)
    yield from dict.fromkeys((*firsts, " ".join(lines), re.sub(r"[\s>]+", "", data), kept + " "))
