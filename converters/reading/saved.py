"""A reading as a TOML file that a person can edit. It names marks by their look, so it survives a redrawn puzzle."""

from __future__ import annotations

import json
import tomllib
import zlib
from collections.abc import Iterable
from typing import Any

from cluegraph.errors import InputError
from converters.reading.notation import printed
from converters.reading.result import Note, Reading

VERSION = 2
_HEADER = f"""\
# How gridproof read a puzzle. Edit it, then apply it with --reading FILE.
# A rule is "MARKS: CLUE TYPE ARGUMENTS"; `gridproof rules` lists the types.
# Words in square brackets say what the sentence adds to its rule, such as whether it reads digits or values.
version = {VERSION}
"""


def _quoted(text: str) -> str:
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]"


def _comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)


def dump(reading: Reading) -> str:
    marks = [note for note in reading.notes if note.kind == "marks"]
    lines = [_HEADER, "# Rules that the text does not state."]
    lines.append(f"rules = {_list(note.text for note in reading.notes if note.kind == 'rule')}")
    lines += ["", "# Groups of marks that mean nothing."]
    lines.append(f"ignore = {_list(note.text for note in marks if note.status == 'ignored')}")
    lines += ["", *(_comment(f"{note.text}: {note.status}, {note.meaning}") for note in marks)]
    lines += [_comment(f"assumed: {sentence}") for sentence in reading.assumed]
    for note in {note.text: note for note in reading.notes if note.kind == "sentence"}.values():
        lines += ["", "[[sentence]]", f"text = {_quoted(note.text)}", *_meaning(note)]
    return "\n".join(lines) + "\n"


def _meaning(note: Note) -> list[str]:
    if note.status == "unread":
        return [_comment(f"UNREAD: {note.meaning}. Give its rules here, or none to dismiss it."), "# rules = []"]
    return [f"rules = {_list(dict.fromkeys(map(printed, note.rules)))}"]


def _seal(bindings: Iterable[str]) -> str:
    return f"{zlib.crc32(_list(bindings).encode()):08x}"


def load(text: str) -> tuple[list[str], list[str], dict[str, tuple[str, ...]], frozenset[str] | None]:
    """What to ignore, the rules to add, and the rules of each sentence that has them. Version 1 also tells, by a
    checksum, which sentences were not edited."""
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"The saved reading is not valid TOML: {error}.") from None
    if data.get("version") not in (1, VERSION):
        raise InputError(f"The saved reading must say version = 1 or {VERSION}; a higher one needs a newer gridproof.")
    _only(data, "version", "rules", "ignore", "sentence")
    entries = data.get("sentence", [])
    if not isinstance(entries, list) or not all(
        isinstance(e, dict) and isinstance(e.get("text"), str) for e in entries
    ):
        raise InputError("Each [[sentence]] of the saved reading needs its text.")
    for entry in entries:
        _only(entry, "text", "rules", *["seal"] * (data["version"] == 1))
    sentences = {entry["text"]: tuple(_texts(entry, "rules")) for entry in entries if "rules" in entry}
    sealed = frozenset(entry["text"] for entry in entries if entry.get("seal") == _seal(_texts(entry, "rules")))
    return _texts(data, "ignore"), _texts(data, "rules"), sentences, sealed if data["version"] == 1 else None


def _only(table: dict[str, Any], *keys: str) -> None:
    if others := sorted(table.keys() - set(keys)):
        raise InputError(f"The saved reading has an unknown key, {others[0]}.")


def _texts(table: dict[str, Any], key: str) -> list[str]:
    texts = table.get(key, [])
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise InputError(f"In the saved reading, {key} must be a list of texts in quotes.")
    return texts
