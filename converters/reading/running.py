"""A bound draft to a clue graph, by running the script that it comes to."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.deadline import Deadline
from converters.reading.binding import script
from converters.reading.binding.draft import Draft
from converters.reading.scripting.sheet import Sheet
from rulescript.errors import Mistake
from rulescript.running import Evaluation, evaluate
from rulescript.syntax import Source

_OPENING, _OWN = "the opening", "rule "


def own_sources(draft: Draft) -> list[Source]:
    """What the rules stand on, and then one source for each sentence."""
    found = [_source(script.opening(draft), _OPENING, "")]
    for sentence, units in script.by_sentence(draft).items():
        found.append(
            _source([*script.checks(draft, units), *script.statements(draft, units)], f"{_OWN}{len(found)}", sentence)
        )
    return found


def _source(statements: Sequence[str], title: str, sentence: str) -> Source:
    return Source("\n".join(statements), title, sentence, own=True)


def run(
    draft: Draft, failed: dict[str, str], added: Sequence[Source], deadline: Deadline
) -> tuple[Sheet, Evaluation | None]:
    """A sentence whose statements do not run on this drawing is left out, and joins those that have `failed`."""
    own = own_sources(draft)
    while True:
        sheet = Sheet(draft.document, (), bound=draft)
        try:
            evaluation = evaluate([*own, *added], sheet, deadline)
        except Mistake as mistake:
            source = next((one for one in own if mistake.spot and one.title == mistake.spot.title), None)
            if mistake.spot and draft.genre and mistake.spot.title == draft.genre.title:
                why = f"it is not drawn as {draft.genre.title} is, or is too large ({mistake.sentence.rstrip('.')})"
                draft.unread("the drawing", why)
                return sheet, None
            if source is None and added:
                raise
            _fail(draft, failed, source, f"it cannot be applied to this drawing ({mistake.sentence.rstrip('.')})")
            if source is None or source is own[0]:
                return sheet, None
            own.remove(source)
        else:
            for quote in evaluation.quotes:
                for source in (one for one in own if one.title == quote.spot.title):
                    _fail(draft, failed, source, quote.text)
            return sheet, evaluation


def _fail(draft: Draft, failed: dict[str, str], source: Source | None, why: str) -> None:
    if source and source.sentence:
        failed.setdefault(source.sentence, why)
    else:
        draft.unread("the puzzle", why)
