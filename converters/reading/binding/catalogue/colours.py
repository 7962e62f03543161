"""Marks that the solver gives one of several colours."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.binding import spelling
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.selection import select
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks import hues
from converters.reading.marks.feature import Feature


@does("colour marks", at="marks")
def colour_marks(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    names = list(dict.fromkeys(rule.values("COLOUR")))
    count = next(iter(rule.numbers), len(names))
    if not 1 < count < 10 or "colour" in draft.placed or not rule.subject:
        raise NotUnderstood("it needs one set of a few colours")
    features = select(draft, rule.subject._replace(every=True), ["cell"])
    cells = Use(draft, rule, *features).fill("$cells")
    draft.placed["colour"] = f"colour = {{c: unknown(range({count})) for c in {cells}}}"
    draft.assume("Only the digits must be unique, and not the colours of the marks.")
    drawn = {feature: feature.colour for feature in features if feature.colour and not hues.is_blank(feature.colour)}
    named = hues.match(names, set(drawn.values()))
    for feature, colour in drawn.items():
        if colour not in named:
            raise NotUnderstood(f"the {feature.group} have none of the colours")
        say(Use(draft, rule, feature), f"colour[$cell] == {names.index(named[colour])}", f"{named[colour]} $shape")
    draft.explain(rule.relation, *features)


def _colours(use: Use) -> str:
    """From the cells of the marks to their colours: those that the solver gives them, or else those of a shading."""
    draft, rule = use.draft, use.rule
    if not rule.subject or (
        draft.says("colour marks") and all(r.subject != rule.subject for r in draft.says("colour marks"))
    ):
        raise NotUnderstood("it needs the marks that the solver colours")
    if "colour" in draft.placed:
        return "colour"
    if not (features := select(draft, rule.subject, ["cell"])):
        raise NotUnderstood(f"there are no {rule.subject}")
    draft.explain(rule.relation, *features)
    return Use(draft, rule, *features).fill("{c: $dark[c] for c in $cells}")


@refines("colours differ")
def colours_differ(use: Use) -> str:
    if not use.rule.values("ORTHOGONAL", "SHARE_EDGE"):
        use.draft.assume("Marks are adjacent when their cells share an edge.")
    return f"all(own[a] != own[b] for own in [{_colours(use)}] for a, b in touching(list(own)))"


@refines("colours alike")
def colours_alike(use: Use) -> str:
    lines = [line for subject in use.rule.values("LINE") for line in select(use.draft, subject, ["line"])]
    if not lines:
        raise NotUnderstood("there are no such lines")
    each = f"for own in [{_colours(use)}] for line in {spelling.marks(use.draft, lines)}"
    return f"all(same(own[c] for c in line if c in own) {each})"


@refines("counting by colour")
def counting_by_colour(use: Use) -> str:
    return f"all(counting([c for c in own if own[c] == n]) for own in [{_colours(use)}] for n in range(9))"
