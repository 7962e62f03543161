"""lz-string's base64 form, which SudokuPad, f-puzzles and SudokuMaker links use.

The `lzstring` package writes it. Reading is done here, because the package cannot bound its output.
"""

from __future__ import annotations

from cluegraph.errors import InputError
from converters import limits

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# The stream is read lowest bit first, but each character holds its six bits highest first.
_BITS = {letter: int(f"{index:06b}"[::-1], 2) for index, letter in enumerate(_ALPHABET)}
_BITS |= {"-": _BITS["/"], "_": _BITS["/"], " ": _BITS["+"]}


class Damaged(InputError):
    """The data does not unpack. `position` is how many characters were read before that was plain."""

    def __init__(self, position: int, *, cut: bool = False) -> None:
        super().__init__(
            "The link was cut short: copy the whole of it again."
            if cut
            else "The link is damaged or was cut short: copy the whole of it again."
        )
        self.position = position
        self.cut = cut


def compress(text: str) -> str:
    """Packed data without padding."""
    from lzstring import LZString

    # The format counts UTF-16 units, and the package would cut a wider character down to 16 bits.
    data = text.encode("utf-16-be", "surrogatepass")
    units = "".join(chr(high << 8 | low) for high, low in zip(data[::2], data[1::2], strict=True))
    return str(LZString.compressToBase64(units)).rstrip("=")


def decompress(data: str) -> str:
    """The text in packed data of either alphabet. Whatever follows the end code is ignored."""
    return decompress_to_end(data)[0]


def decompress_to_end(data: str, limit: int = limits.MAX_INFLATED) -> tuple[str, int]:
    """The text, of at most `limit` characters, and where in the data it ended."""
    limits.check(len(data), limits.MAX_LINK, "characters in its link")
    position = held = count = 0

    def take(width: int) -> int:
        nonlocal position, held, count
        while count < width:
            bits = _BITS.get(data[position : position + 1])
            if bits is None:
                raise Damaged(position, cut=True)
            held |= bits << count
            count += 6
            position += 1
        value = held & ((1 << width) - 1)
        held >>= width
        count -= width
        return value

    entries = ["", "", ""]
    out: list[str] = []
    previous = ""
    room = limit
    while (code := take(len(entries).bit_length())) != 2:
        if code < 2:
            entry = chr(take(16 if code else 8))
            entries.append(entry)
        elif code < len(entries):
            entry = entries[code]
        elif code == len(entries) and previous:
            entry = previous + previous[0]
        else:
            raise Damaged(position)
        room -= len(entry)
        if room < 0:
            limits.check(limit - room, limit, "characters of data")
        out.append(entry)
        if previous:
            entries.append(previous + entry[0])
        previous = entry
    return limits.whole_characters("".join(out)), position
