"""The layers of wrapping around a Penpa+ payload: parameters, deflate, abbreviations and escapes."""

from __future__ import annotations

import base64
import binascii
import re
import zlib
from collections.abc import Mapping

from cluegraph.errors import InputError
from converters import limits

APP = "https://swaroopg92.github.io/penpa-edit/"
DAMAGED = "The Penpa+ link is damaged: its data cannot be read."
CUT_SHORT = "The Penpa+ link was cut short: copy the whole link again."

_NAMES = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface", "L": "line", "E": "lineE",
    "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "P": "special", "B": "board", "R": "command_redo",
    "U": "command_undo", "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE", "6": "killercages",
    "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_LONG = {f"z{code}": f'"{name}"' for code, name in _NAMES.items()} | {"zO": "null", "zZ": "z"}
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
_ELEMENTS = (
    "a|b|i|u|s|p|q|br|hr|em|strong|span|div|font|small|big|sub|sup|ul|ol|li|h[1-6]|img|center|code|pre|table|tbody|"
    "thead|tr|td|th|del|ins|mark|strike|details|summary|blockquote|iframe|svg|meta|script|style"
)
_BLOCK_ENDS = re.compile(r"<(?:br|hr|li|/(?:p|div|h[1-6]|tr|ul|ol))\b")


def parameters(link: str) -> dict[str, str]:
    """The link's parameters as written. A query parser would turn the payload's `+` into a space."""
    found: dict[str, str] = {}
    for part in re.split("[?#&]", link.strip()):
        name, equals, value = part.partition("=")
        if equals and name.isalpha() and len(name) == 1:
            found.setdefault(name, value)
    return found


def link_from(values: Mapping[str, str]) -> str:
    return APP + "#" + "&".join(f"{name}={value}" for name, value in values.items())


def unpack(packed: str) -> str:
    """The text of a `p` or `a` value. It is never inflated past the limit."""
    limits.check(len(packed), limits.MAX_LINK, "characters in its link")
    packed = packed.replace("%2B", "+").replace("%2F", "/").translate(str.maketrans(" -_", "++/"))
    letters = re.split("[^A-Za-z0-9+/]", packed, maxsplit=1)[0]
    if len(letters) % 4 == 1:
        letters = letters[:-1]
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(base64.b64decode(letters + "=="), limits.MAX_INFLATED + 1)
    except (zlib.error, binascii.Error):
        raise InputError(DAMAGED) from None
    limits.check(len(data), limits.MAX_INFLATED, "characters of data")
    if not inflater.eof:
        raise InputError(CUT_SHORT)
    return data.decode("utf-8", "replace")


def pack(text: str) -> str:
    deflater = zlib.compressobj(9, zlib.DEFLATED, -zlib.MAX_WBITS)
    return base64.b64encode(deflater.compress(text.encode("utf-8", "replace")) + deflater.flush()).decode()


def lengthen(text: str) -> str:
    """Undo the app's abbreviations."""
    return re.sub("z[0-9A-Z_]", lambda code: _LONG.get(code[0], code[0]), text)


def abbreviate(text: str) -> str:
    short = {name: code for code, name in _LONG.items()}
    return re.sub("|".join(short), lambda name: short[name[0]], text)


def markup(field: str) -> str:
    """The HTML that a header field stands for."""
    return re.sub("%2[C-F]", lambda code: _ESCAPES[code[0]], field)


def plain_text(source: str) -> str:
    """What a reader sees of some HTML. Angle brackets that are no known element, as in `a<b`, are kept."""
    if "<" in source:
        source = re.sub(r"(?is)<(script|style)\b.*?(?:</\1>|\Z)", "", source)
        element = rf"(?i)</?(?:{_ELEMENTS})(?:\s[^<>=]*=[^<>]*|\s*/?)>"
        source = re.sub(element, lambda tag: "\n" if _BLOCK_ENDS.match(tag[0].lower()) else "", source)
    if "&" in source:
        import html

        source = html.unescape(re.sub(r"&#\d{9,}", "\ufffd", source))
    return source.replace("\r", "").strip()


def escaped(text: str, *, one_line: bool = False) -> str:
    """Plain text as a header field, so that the app shows it as text. The title and author take only `one_line`."""
    text = re.sub(r"&(?=[#\w])", "&amp;", text.replace("\r", "")).replace("<", "&lt;")
    text = re.sub("%(?=2[C-F])", "&#37;", text)
    if one_line:
        return text.replace("\n", " ").replace(",", "%2C")
    return text.translate({ord(character): code for code, character in _ESCAPES.items()})
