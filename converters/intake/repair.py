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

_LZ_EFFORT = 1_200_000
_DEFLATE_EFFORT = 12_000_000
"""Characters, packed and unpacked, that all the attempts on one link may go through."""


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
            effort -= end + len(text)
            return parse(text)
        except lz.Damaged as damage:
            failures.append(damage)
            effort -= damage.position
        except json.JSONDecodeError:
            failures.append(lz.Damaged(end))
        if effort < 0:
            break
    best = max(range(len(failures)), key=lambda index: failures[index].position)
    if mended := _with_slashes(spellings[best], _probe_lz, effort // 3, reach=400):
        return parse(lz.decompress(mended))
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
        text, end = lz.decompress_to_end(data, limit=200 * len(data))
        parse(text)
    except lz.Damaged as damage:
        return damage.position, None
    except (json.JSONDecodeError, InputError):
        return end, None
    return end, text


def _with_slashes(data: str, probe: Probe, effort: int, reach: int | None = None) -> str | None:
    """Data in which `//` was collapsed, with the slashes put back, if there is exactly one way to.

    Each step doubles one slash after the last, and is followed up if the data is then sound for longer. `reach` says
    that progress is counted in the data's own characters, and how far before a fault its cause may lie.
    """
    if "/" not in data or len(data) > effort:
        return None
    queue = [(-probe(data)[0], 0, 0, data)]
    while queue:
        behind, steps, first, attempt = heapq.heappop(queue)
        start, end = (first, len(attempt)) if reach is None else (max(first, -behind - reach), -behind)
        sound = {}
        for slash in re.compile("/+").finditer(attempt, start, end + 1):
            effort -= len(attempt)
            if effort < 0:
                return None
            mended = f"{attempt[: slash.start()]}/{attempt[slash.start() :]}"
            progress, text = probe(mended)
            if text is not None:
                sound[text] = mended
            elif progress > -behind or steps < 2:
                heapq.heappush(queue, (-progress, steps + 1, slash.start(), mended))
        if sound:
            return sound.popitem()[1] if len(sound) == 1 else None
    return None


def decode_penpa(data: str) -> Document:
    """The puzzle in Penpa+ parameters as they were pasted."""
    from converters import penpa

    failures = []
    attempts = [_penpa_values(joined) for joined in unwrapped(data)]
    for values in attempts:
        try:
            if any(map(_is_short_of_its_padding, values.values())):
                values = _mended(values)
            return penpa.decode(_penpa_link(values))
        except InputError as error:
            if "too large" in str(error):
                raise
            failures.append(error)
    mended = _mended(attempts[0])
    if mended == attempts[0]:
        raise failures[0]
    return penpa.decode(_penpa_link(mended))


def _penpa_values(data: str) -> dict[str, str]:
    values: dict[str, str] = {}
    position = 0
    while found := re.compile(r"(\w{1,30})=([\w+/ .-]*+=*+)(&?)").match(data, position):
        if len(found[1]) == 1:
            values.setdefault(found[1], found[2].replace(" ", "+"))
        position = found.end()
        if not found[3]:
            break
    return values


def _penpa_link(values: dict[str, str]) -> str:
    return "#" + "&".join(f"{name}={value}" for name, value in values.items())


def _is_short_of_its_padding(value: str) -> bool:
    return value.endswith("=") and len(value) % 4 != 0


def _mended(values: dict[str, str]) -> dict[str, str]:
    broken = [name for name in "pa" if name in values and _probe_deflate(values[name])[1] is None]
    return values | {
        name: _with_slashes(values[name], _probe_deflate, _DEFLATE_EFFORT // 16) or values[name] for name in broken
    }


def _probe_deflate(data: str) -> tuple[int, str | None]:
    """Deflate has no checksum, so soundness is judged by the JSON lines of the text."""
    import base64
    import zlib

    from converters.penpa.packing import lengthen

    letters = re.split("[^A-Za-z0-9+/]", data, maxsplit=1)[0]
    packed = base64.b64decode(letters + ("A==" if len(letters) % 4 == 1 else "=="))
    inflater, pieces, room = zlib.decompressobj(-zlib.MAX_WBITS), [], 20 * len(packed) + 20_000
    try:
        for start in range(0, len(packed), 32):
            pieces.append(inflater.decompress(packed[start : start + 32], room))
            room -= len(pieces[-1])
            if inflater.eof or room <= 0:
                break
    except zlib.error:
        pass
    text = lengthen(b"".join(pieces).decode("utf-8", "replace"))
    position = 0
    for line in text.split("\n"):
        if line.startswith(("{", "[")) and position + len(line) > 0:
            try:
                json.loads(line)
            except json.JSONDecodeError as error:
                return position + error.pos, None
            except (ValueError, RecursionError):
                return position, None
        position += len(line) + 1
    return position, text if inflater.eof and not _is_short_of_its_padding(data) else None
