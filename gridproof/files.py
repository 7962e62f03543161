"""Files are written whole or not at all."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cluegraph.errors import InputError

_unfinished: set[str] = set()


def write(contents: Mapping[str, bytes]) -> None:
    """Write every file beside its place first, so that a full disk leaves all the old ones as they were."""
    drafts: dict[str, str] = {}
    path = ""
    try:
        for path, data in contents.items():
            if os.path.exists(path) and not os.path.isfile(path):
                with open(path, "wb") as device:  # A pipe or /dev/null cannot be replaced; a folder fails here.
                    device.write(data)
            else:
                drafts[path] = _draft(os.path.realpath(path), data)
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    except OSError as error:
        raise _refusal(path, error) from None
    finally:
        discard_unfinished()


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise _refusal(path, error) from None


def check_target(path: str, inputs: Iterable[str | None]) -> None:
    """Refuse, before any long work, a file that cannot be written or that is one of the command's own inputs."""
    if os.path.isdir(path):
        raise InputError(f"Cannot write {path}: it is a folder.")
    if not path or not os.path.isdir(os.path.dirname(path) or "."):
        raise InputError(f"Cannot write {path}: there is no such folder.")
    if os.path.isfile(path) and any(name and os.path.isfile(name) and os.path.samefile(name, path) for name in inputs):
        raise InputError(f"Cannot write {path}: it is an input of this command.")


def discard_unfinished() -> None:
    while _unfinished:
        with suppress(OSError):
            os.remove(_unfinished.pop())


def _draft(path: str, data: bytes) -> str:
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only")
    draft = os.path.join(os.path.dirname(path), f".gridproof-{os.urandom(6).hex()}.part")
    _unfinished.add(draft)
    with open(draft, "xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if os.path.exists(path):
        os.chmod(draft, os.stat(path).st_mode & 0o777)
    return draft


def _refusal(path: str, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {(error.strerror or 'the system refused').lower()}.")


def save(path: str, text: str) -> None:
    """Write a file that is meant to be edited. Its last line tells whether it has been, and then it is not replaced."""
    if is_edited(path):
        raise InputError(f"Cannot write {path}: it has been edited, so choose another name or delete it first.")
    write({path: _signed(text).encode()})


def is_edited(path: str) -> bool:
    from converters.intake.files import read_text

    old = read_text(path) if os.path.isfile(path) and os.path.getsize(path) else None
    return old is not None and old != _signed(old.rpartition("\n# Written by")[0])


def _signed(text: str) -> str:
    return f"{text}\n# Written by gridproof: {zlib.crc32(text.encode()):08x}\n"
