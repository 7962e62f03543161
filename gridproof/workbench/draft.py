"""All that a setter has typed, and the puzzle that it stands for."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from cluegraph.errors import InputError
from converters import loose
from gridproof.puzzle import Options, Puzzle
from gridproof.trying.tries import Try, tried

_MOST_TRIES = 500


@dataclass(frozen=True)
class Draft:
    link: str = ""
    rules: str | None = None
    """In place of the link's own."""
    script: str = ""
    author: str = ""
    """The model that wrote the script, until the setter confirms it."""
    tries: tuple[Try, ...] = ()

    def changed(self, change: dict[str, Any]) -> Draft:
        """`change` comes from the page: new texts, and tries to make, to take back or to start again from."""
        texts = {name: change[name] for name in ("link", "rules", "script", "author") if name in change}
        if not all(isinstance(text, str) or (name, text) == ("rules", None) for name, text in texts.items()):
            raise InputError("The link, the rules and the script must be text.")
        tries = tuple(map(_try, loose.items(change["tries"]))) if "tries" in change else self.tries
        for name in {"untry", "try"} & change.keys():
            one = _try(change[name])
            tries = (*(other for other in tries if other.target != one.target), *[one] * (name == "try"))
        if len(tries) > _MOST_TRIES:
            raise InputError(f"At most {_MOST_TRIES} things can be tried at once.")
        draft = replace(self, tries=tries, **texts)
        return draft if draft.script.strip() else replace(draft, author="")

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"tries": [one._asdict() for one in self.tries]}

    def puzzle(self, options: Options) -> Puzzle:
        """No model is asked from here."""
        own = Options(rules=self.rules, script=self.script if self.script.strip() else None, model=self.author or None)
        puzzle = Puzzle(self.link, options | own | (Options(reading=None) if own["script"] else {}))
        puzzle.document = tried(puzzle.document, self.tries)
        if self.author:
            from gridproof.authoring.asking import Authored

            puzzle.authored = Authored(self.author, self.script)
        return puzzle


def _try(data: object) -> Try:
    match loose.fields(data):
        case {"kind": "digit" | "off" | "number" | "copy" as kind} as own:
            match own.get("cell", (0, 0)), loose.text(own.get("number")):
                case (int(r), int(c)), number if re.fullmatch(r"[0-9]{0,9}|\?", number) and abs(r) + abs(c) < 1000:
                    return Try(kind, loose.text(own.get("piece")), (r, c), number, own.get("mirrored") is True)
    raise InputError("A try needs a cell or a clue, and a whole number or ?.")
