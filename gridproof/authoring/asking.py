"""Ask a model for the script, send back what is wrong with it, and keep what is accepted."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from shlex import quote

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from converters.intake import cache
from converters.reading.result import Note, Reading
from gridproof import files
from gridproof.authoring import vetting
from gridproof.authoring.briefing import Brief
from gridproof.puzzle import MODEL_TIMEOUT, Puzzle, checked_timeout, text_of
from rulescript.syntax import Source

TRIES = 4
"""The first reply, and three more."""
_MOST_FAULTS = 12


@dataclass(frozen=True)
class Authored:
    model: str
    script: str | None = None
    path: Path | None = None
    warning: str = ""
    """Why there is no script, or no file."""

    def noted_in(self, reading: Reading) -> Reading:
        """A model's reading is tentative until the user passes its script."""
        notes = reading.notes
        if self.script:
            remedy = f"--script {quote(str(self.path))}" if self.path else "gridproof inspect --save FILE.rules"
            doubt = "nobody has confirmed it"
            notes += (Note("statement", f"the script by {self.model}", "harmless", doubt, doubt=doubt, remedy=remedy),)
        return replace(reading, notes=notes, warnings=reading.warnings + (self.warning,) * bool(self.warning))


def authored(puzzle: Puzzle, model: str) -> Authored:
    """The puzzle is never solved here, so no verdict can reach the model."""
    author = _Author(puzzle, model)
    for path in filter(Path.is_file, author.paths):
        if not (wrong := author.faults(script := text_of(path))):
            return Authored(model, script, path)
        if files.is_edited(str(path)):
            raise InputError(f"The script {path} has been edited, so mend it or pass it with --script: {wrong[0]}")
    if puzzle.options.get("offline"):
        return Authored(model, warning=f"No script by {model} is saved for these rules, and --offline asks for none.")
    return author.ask(puzzle.options.get("on_wait") or (lambda words: None))


class _Author:
    def __init__(self, puzzle: Puzzle, model: str) -> None:
        self._puzzle, self._model, self._brief = puzzle.uncorrected(), model, Brief(puzzle)
        board, saved = self._puzzle.reading.graph.board, puzzle.options.get("reading")
        groups = dict(sorted(self._brief.groups.items()))
        typed = sorted({typed.kind for typed in puzzle.document.typed})
        about = [
            model,
            puzzle.document.rules,
            board.rows,
            board.cols,
            typed,
            puzzle.given_script,
            saved and text_of(saved),
        ]
        keys = (json.dumps([*about, own]) for own in (groups, [name for name in groups if name != "given digits"]))
        self.paths = [cache.folder() / "scripts" / f"{hashlib.sha256(k.encode()).hexdigest()[:16]}.rules" for k in keys]
        """For a script that fits just this drawing, and for one that fits any with these groups of marks."""

    def _with(self, script: str) -> Puzzle:
        return self._puzzle.under(script=script, reading=None)

    def faults(self, script: str) -> list[str]:
        try:
            tried = self._with(script)
            return list(vetting.faults(script, tried.reading, tried.encoding))
        except InputError as mistake:
            return [str(mistake)]

    def ask(self, tell: Callable[[str], None]) -> Authored:
        from gridproof.authoring.chat import Server

        limit = checked_timeout(self._puzzle.options.get("model_timeout", MODEL_TIMEOUT))
        server = Server(self._model, Deadline(limit), tell)
        opening, last = [{"role": "user", "content": self._brief.text()}], list[dict[str, str]]()
        for turn in range(1, TRIES + 1):
            tell(f"Asking {self._model} at {server.host}, try {turn} of {TRIES}")
            reply = server.reply(opening + last)
            if not reply.whole or not reply.text:
                wrong = [f"The reply was {'empty' if reply.whole else 'cut off'}: give just the script, kept short."]
            elif not (wrong := self.faults(reply.text)):
                tell("")
                return self._kept(Source(reply.text).text.strip() + "\n")
            advice = "\n".join(["Mend this, and reply with the whole script again:", *wrong[:_MOST_FAULTS]])
            shown = reply.text[:20_000] if reply.whole and reply.text else "..."
            last = [{"role": "assistant", "content": shown}, {"role": "user", "content": advice}]
        tell("")
        why = wrong[0].partition("\n")[0][:300]
        return Authored(self._model, warning=f"{self._model} wrote no usable script in {TRIES} tries. The last: {why}")

    def _kept(self, script: str) -> Authored:
        path = self.paths[vetting.fits_any_drawing(script, self._with(script).reading, self._brief.groups)]
        try:
            files.make_folder(str(path.parent))
            files.save(str(path), script)
        except InputError as error:
            return Authored(self._model, script, warning=f"The script could not be saved. {error}")
        return Authored(self._model, script, path)
