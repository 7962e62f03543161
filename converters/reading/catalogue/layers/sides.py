"""Which cells a sentence means: shaded or unshaded, on the loop or off it, of a clue's own colour or the other."""

from __future__ import annotations

from itertools import pairwise

from cluegraph.clues.gathering import Like
from cluegraph.clues.traits import OnLoop, Shaded, Trait
from cluegraph.geometry import Cell
from cluegraph.layers.chaos import InRegionOf
from cluegraph.layers.loop import Loop
from cluegraph.layers.shading import Shading
from converters.reading.catalogue.basics import ALL_KINDS
from converters.reading.draft import Draft
from converters.reading.language.phrasing import ABOUT
from converters.reading.rule import NotUnderstood, Rule
from converters.reading.selection import select

_WHICH = ("SAME", "OTHER", "OPPOSITE", "DIFFERENT")
_NOT_ON_MARKS = (ABOUT, "shaded neighbours", "loop as", "may repeat", "worth")
_SIDES: dict[str, Trait] = {
    "SHADED": Shaded(),
    "SHADED_ADJECTIVE": Shaded(),
    "UNSHADED": ~Shaded(),
    "LOOP": OnLoop(),
    "SNAKE": OnLoop(),
    "PATH": OnLoop(),
    "OFF_LOOP": ~OnLoop(),
}


def has_layer(draft: Draft, kind: type[Shading] | type[Loop]) -> bool:
    return any(isinstance(layer, kind) for layer in draft.layers)


def sides(rule: Rule) -> list[Trait]:
    """The kinds of cell that a rule's arguments name, in order."""
    if any(token.symbol == "SHADED" and token.value.colour for token in rule.args):
        raise NotUnderstood("it is about cells of a printed colour")
    return [_SIDES[token.symbol] for token in rule.args if token.symbol in _SIDES]


def side(draft: Draft, rule: Rule, origin: Cell | None = None) -> Trait:
    """The kind of cell that a rule is about: the first that it names, or the colour of the cell `origin`."""
    named = sides(rule)
    relative = [
        a.symbol for a, b in pairwise(rule.args) if b.symbol in ("COLOUR_WORD", "SHADING") and a.symbol in _WHICH
    ]
    relative += ["SAME"] * len(rule.values("OWN_COLOUR"))
    if origin and not named and not relative and "BOX" in rule.words and draft.facts.get("placed regions"):
        return InRegionOf(origin)
    if relative and origin:
        trait: Trait = Like(Shaded(), origin) if relative[0] == "SAME" else ~Like(Shaded(), origin)
    elif named and not relative:
        trait = named[0]
    else:
        raise NotUnderstood("it does not say which cells it means")
    looped = trait in (OnLoop(), ~OnLoop())
    if not has_layer(draft, Loop if looped else Shading):
        raise NotUnderstood(f"no rule has the solver {'draw a loop' if looped else 'shade cells'}")
    if not looped and not relative:
        draft.facts["shades differ"] = True
    return trait


def need_shading(draft: Draft) -> None:
    if not has_layer(draft, Shading):
        raise NotUnderstood("no rule has the solver shade cells")


def refuse_rules_without_marks(draft: Draft) -> None:
    """Where the solver draws or shades, a rule on lines or shaded cells that are not printed is about those."""
    for rule in draft.rules if has_layer(draft, Loop) or has_layer(draft, Shading) else ():
        subject = rule.subject
        if not subject or subject.noun not in ("LINE", "THERMO", "SHADED") or rule.relation.startswith(_NOT_ON_MARKS):
            continue
        solvers = subject.noun == "SHADED" and not subject.colour and has_layer(draft, Shading)
        if solvers or not select(draft, subject._replace(every=True), ALL_KINDS.split()):
            draft.unread(rule.sentence, "it may be about what the solver draws, and is not known for that")
