"""What the text says of the drawing, checked against it: how many marks there are, and how they run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from converters.reading.catalogue.basics import ALL_KINDS
from converters.reading.draft import Draft
from converters.reading.language.pattern import find, spelled
from converters.reading.language.vocabulary import ANY_NOUN
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule
from converters.reading.selection import select

_COUNT = f"(NUMBER|TWO|ONE) (=joined|=DIFFERENT|=SEPARATELY|=marked|=STRAIGHT)* ={ANY_NOUN}"


def mismatches(draft: Draft, descriptions: Sequence[Rule]) -> dict[str, str]:
    """The sentences that the drawing does not bear out, each with the reason."""
    failed = {}
    for rule in descriptions:
        try:
            _check(draft, rule)
        except NotUnderstood as reason:
            failed[rule.sentence] = str(reason)
    return failed


def _check(draft: Draft, rule: Rule) -> None:
    if draft.layers and "FOG" not in rule.words:
        raise NotUnderstood("it may be about what the solver draws")
    if rule.subject is None:
        return
    features = select(draft, rule.subject._replace(every=True), ALL_KINDS.split())
    if not features or any(feature not in draft.explained for feature in features):
        raise NotUnderstood(f"it describes {rule.subject}, and no rule is about such marks")
    tokens, line = rule.args, spelled(rule.args)
    listed = {cell for token in tokens if token.symbol == "CELLS" for cell in token.value.cells}
    if listed and ("NOT" in rule.words or not any(listed <= set(feature.cells) for feature in features)):
        raise NotUnderstood("the cells that it names are not on one mark")
    if rule.words & {"LOOP", "CLOSED"} and any(feature.closed for feature in features) == ("NOT" in rule.words):
        raise NotUnderstood("the lines are not drawn that way")
    lengths = {token.value for token in tokens if token.symbol == "LENGTH"}
    if lengths and not any(lengths & {len(f.cells), len(f.cells) - f.bulb} for f in features):
        raise NotUnderstood("the marks are not drawn that long")
    counted = find(_COUNT, line)
    count = next((tokens[n].value for n in counted or () if tokens[n].symbol.isupper()), None)
    if count and count > 1 and find(f"^ (be|GRID) ... {_COUNT}", line) and count != len(features):
        raise NotUnderstood(f"the drawing has {len(features)} such marks")
    if _are_tangled(features) and (count == 1 or rule.words.isdisjoint(("CROSS", "OVERLAP", "FOG", "BRANCH"))):
        raise NotUnderstood("such marks meet in the drawing, and it may say how they go on")


def _are_tangled(features: Sequence[Feature]) -> bool:
    lines = [feature for feature in features if feature.kind == "line"]
    shared = Counter((feature.colour, cell) for feature in lines for cell in feature.cells)
    return any(feature.doubt or feature.branches for feature in lines) or max(shared.values(), default=0) > 1
