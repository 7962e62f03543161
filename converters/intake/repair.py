"""Undoing what messengers and proxies do to packed data. A repair counts only if the result then parses."""

from __future__ import annotations

import heapq
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits, lz
from converters.intake.paste import unwrapped

Probe = Callable[[str], tuple[int, str | None]]
"""Tries data. Gives how far it was sound, and its text if all of it was."""

_LZ_EFFORT = 700_000
_DEFLATE_EFFORT = 2_000_000
"""Packed characters that all the attempts on one link may go through."""


def parse(text: str) -> Any:
    """JSON, plain or zipped. Raises `json.JSONDecodeError` if it is neither."""
    try:
        return limits.parse_json(text)
    except json.JSONDecodeError:
        from converters.sudokupad.zipped import unzip

        return unzip(text)


def unpack_lz(data: str, *, own_alphabet: bool = False) -> Any:
    """The JSON in LZ data as it was pasted. `own_alphabet` says that a `-` is likelier to be lz-string's `/`."""
    failures: list[lz.Damaged] = []
    spellings = [spelling for joined in unwrapped(data) for spelling in _alphabets(joined, own_alphabet)]
    effort = _LZ_EFFORT
    for spelling in spellings:
        try:
            text, end = lz.decompress_to_end(spelling)
            effort -= end + len(text) // 10
            return parse(text)
        except lz.Damaged as damage:
            failures.append(damage)
            effort -= damage.position
        except json.JSONDecodeError:
            failures.append(lz.Damaged(end))
        if effort < 0:
            break
    best = max(range(len(failures)), key=lambda index: failures[index].position)
    if len(mended := _with_slashes(spellings[best], _probe_lz, effort, reach=200)) == 1:
        return parse(lz.decompress(mended[0]))
    raise failures[best]


def _alphabets(data: str, own_alphabet: bool) -> Iterator[str]:
    """In URL-safe base64 a `-` stands for `+`, and in lz-string's own URL form for `/`."""
    payload = re.split(r"[^\w+/ -]", data, maxsplit=1)[0]
    first = payload.split(" ")[0]
    if "-" not in payload:
        yield data
    elif "_" in first or not (own_alphabet or "+" in first or payload.count(" ") * 500 > len(payload)):
        yield from (data.replace("-", "+"), data)
    else:
        yield from (data, data.replace("-", "+"))


def _probe_lz(data: str) -> tuple[int, str | None]:
    end = 0
    try:
        text, end = lz.decompress_to_end(data, limit=min(limits.MAX_INFLATED, 30 * len(data) + 10_000))
        parse(text)
    except lz.Damaged as damage:
        return damage.position, None
    except (json.JSONDecodeError, InputError):
        return end, None
    return end, text


def _with_slashes(data: str, probe: Probe, effort: int, reach: int | None = None) -> list[str]:
    """The ways to put back the slashes of data in which `//` was collapsed.

    Each step doubles one slash after the last, and is followed up if the data is then sound for longer. `reach` says
    that progress is counted in the data's own characters, and how far before a fault its cause may lie.
    """
    if "/" not in data or len(data) > effort:
        return []
    queue = [(-probe(data)[0], 0, 0, data)]
    while queue:
        behind, steps, first, attempt = heapq.heappop(queue)
        start, end = (first, len(attempt)) if reach is None else (max(first, -behind - reach), -behind)
        sound = {}
        for slash in re.compile("/+").finditer(attempt, start, end + 1):
            if effort < 0:
                return []
            mended = f"{attempt[: slash.start()]}/{attempt[slash.start() :]}"
            progress, text = probe(mended)
            effort -= len(attempt) if reach is None else progress + 200
            if text is not None:
                sound[text] = mended
            elif progress > -behind or steps < 2:
                heapq.heappush(queue, (-progress, steps + 1, slash.start(), mended))
        if sound:
            return list(sound.values())
    return []


def decode_penpa(data: str) -> Document:
    """The puzzle in Penpa+ parameters as they were pasted."""
    from converters import penpa

    limits.check(len(data.split(maxsplit=1)[0]), 2 * limits.MAX_LINK, "characters in its link")
    if data.endswith(("&a", "&a=")):
        raise InputError("The Penpa+ link was cut short: copy the whole link again.")
    attempts = [_penpa_values(joined) for joined in unwrapped(data)]
    # Deflate can fall back into step after damage, so data that decodes may still be garbled.
    values = min(attempts, key=lambda values: len(_unsound(values))) if attempts[1:] else attempts[0]
    return penpa.decode(_penpa_link(values | {name: _mended(values[name]) for name in _unsound(values)}))


def _penpa_values(data: str) -> dict[str, str]:
    values: dict[str, str] = {}
    position = 0
    while found := re.compile(r"(\w{1,30})=([\w+/ .-]*+=*+)(&?)").match(data, position):
        if len(found[1]) == 1:
            values.setdefault(found[1], found[2].split(" ")[0] if found[1] in "ml" else found[2].replace(" ", "+"))
        position = found.end()
        if not found[3]:
            break
    return values


def _penpa_link(values: dict[str, str]) -> str:
    return "#" + "&".join(f"{name}={value}" for name, value in values.items())


def _is_short_of_its_padding(value: str) -> bool:
    return value.endswith("=") and len(value) % 4 != 0


def _unsound(values: dict[str, str]) -> list[str]:
    return [name for name in "pa" if name in values and _probe_deflate(values[name])[1] is None]


def _mended(data: str) -> str:
    """The one way to mend it. With none, it may be odd and not damaged, unless its padding shows a gap."""
    from converters.penpa.packing import DAMAGED

    ways = _with_slashes(data, _probe_deflate, _DEFLATE_EFFORT)
    if ways[1:] or (not ways and _is_short_of_its_padding(data) and _inflated(data, exact=False)[1]):
        raise InputError(DAMAGED)
    return ways[0] if ways else data


def _probe_deflate(data: str) -> tuple[int, str | None]:
    """Deflate has no checksum, so soundness is judged by the lines of the text that have to be JSON."""
    from converters.penpa.packing import lengthen

    raw, ended = _inflated(data, exact=True)
    lines = lengthen(raw).split("\n", 40)
    # An answer is one line. In a puzzle, a line of modes and the success message only look like JSON.
    needed = {0} if raw.startswith("[") else {1} if raw[:1].isdigit() else {1, 3, 5}
    position = 0
    for index, line in enumerate(lines[:18]):
        if index in needed or (line.startswith(("{", "[")) and index != 2):
            try:
                json.loads(line)
            except json.JSONDecodeError as error:
                return position + error.pos, None
            except (ValueError, RecursionError):
                return position, None
        position += len(line) + 1
    recent = len(lines) > 10 and lines[10].startswith("[3,")  # These end with the message, whose commas are escaped.
    if recent and (len(lines) != 19 or re.search("[,&=\ufffd]", lines[-1])):
        return position, None
    return position, raw if ended and len(lines) > max(needed) and not _is_short_of_its_padding(data) else None


def _inflated(data: str, exact: bool) -> tuple[str, bool]:
    """As much text as comes out before an error, and whether the stream ended: if `exact`, at the last byte."""
    import base64
    import zlib

    letters = re.split("[^A-Za-z0-9+/]", data.replace("-", "+").replace("_", "/"), maxsplit=1)[0]
    packed = base64.b64decode(letters + ("A==" if len(letters) % 4 == 1 else "=="))
    inflater, pieces = zlib.decompressobj(-zlib.MAX_WBITS), []
    room = min(limits.MAX_INFLATED, 40 * len(packed) + 20_000)
    for start in range(0, len(packed), 32):
        try:
            pieces.append(inflater.decompress(packed[start : start + 32], room))
        except zlib.error:
            break
        room -= len(pieces[-1])
        if inflater.eof or room <= 0:
            spare = len(packed) - start > 32 or len(inflater.unused_data) > 0
            return b"".join(pieces).decode("utf-8", "replace"), inflater.eof and not (spare and exact)
    return b"".join(pieces).decode("utf-8", "replace"), False
