"""The user's corrections to a reading: `--rule "orange lines: whisper 4"`, `--ignore`, and a saved reading."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from converters.reading.calls.rule import Rule
from converters.reading.english.clauses import on_the_loop
from converters.reading.english.cues import finished
from converters.reading.english.grammar.special.names import placed_in
from converters.reading.english.parsed import Parsed
from converters.reading.english.text import Sentence
from converters.reading.first_version import migrated, with_one_word_names
from converters.reading.notation import printed, read_binding
from converters.reading.result import CORRECTED, is_statement


class Corrections(NamedTuple):
    ignore: tuple[str, ...]
    bindings: tuple[str, ...]
    sentences: Mapping[str, tuple[str, ...]] = {}
    """What to read in place of a sentence of the text."""
    sealed: frozenset[str] | None = None
    """In a file of version 1, the sentences that were not edited."""

    @property
    def statements(self) -> list[str]:
        return list(filter(is_statement, self.bindings))

    def applied(self, parsed: Sequence[Parsed], refused: Collection[str] = ()) -> list[Parsed]:
        """The `refused` sentences were parsed, but do not fit the drawing."""
        kinds = placed_in(text for saved in self.sentences.values() for text in saved)
        kept = [self._corrected(entry, entry.sentence.text in refused, kinds) for entry in parsed]
        mended = [rule for old, new in zip(parsed, kept, strict=True) if old.status == "unread" for rule in new.rules]
        kept = _without_omissions(kept, mended) if mended else kept
        stated = {str(rule) for entry in kept for rule in entry.rules if rule.values("STATEMENT")}  # To confirm them.
        named = (binding for binding in self.bindings if not is_statement(binding))
        return kept + [_added(Sentence(text, -1 - n)) for n, text in enumerate(named) if text not in stated]

    def _corrected(self, entry: Parsed, refused: bool, kinds: Collection[str]) -> Parsed:
        saved = self.sentences.get(entry.sentence.text)
        if saved is None:
            return entry
        if self.sealed is not None:
            return migrated(entry, saved, kinds, sealed=entry.sentence.text in self.sealed, refused=refused)
        if entry.status != "unread" and saved == tuple(dict.fromkeys(map(printed, entry.rules))):
            return entry
        calls = (read_binding(text, entry.sentence, kinds, exact=True) for text in saved)
        rules = tuple(rule for call in calls for rule in on_the_loop(call))
        return Parsed(entry.sentence, "used" if rules else "ignored", rules, CORRECTED)


def _without_omissions(parsed: Sequence[Parsed], mended: Sequence[Rule]) -> list[Parsed]:
    """An unread sentence that was saved as a genre's may hold the rules that the text seems to leave out."""
    from converters.reading.calls.genres import GENRES

    whole = {GENRES[rule.relation].usual_rules for rule in mended if rule.relation in GENRES}
    return [entry for entry in parsed if entry.sentence.text not in whole]


def _added(sentence: Sentence) -> Parsed:
    return Parsed(sentence, "used", tuple(on_the_loop(finished(read_binding(sentence.text, sentence), sentence))))


def read_corrections(ignore: Sequence[str], bindings: Sequence[str], saved: str | None) -> Corrections:
    if saved is None:
        return Corrections(tuple(ignore), tuple(bindings))
    from converters.reading.saved import load

    dismissed, added, listed, sealed = load(saved)
    sentences = listed if sealed is None else with_one_word_names(listed)
    return Corrections((*ignore, *dismissed), (*added, *bindings), sentences, sealed)
