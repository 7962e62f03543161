"""Which cells a sentence means: shaded or unshaded, on the loop or off it, of a clue's own colour or the other."""

from __future__ import annotations

from itertools import pairwise

from cluegraph.clue import Clue
from cluegraph.clues.gathering import Like
from cluegraph.clues.logic import either
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import OnLoop, Shaded, Trait
from cluegraph.geometry import Cell
from cluegraph.layers.areas import Areas
from cluegraph.layers.loop import Loop
from cluegraph.layers.shading import Shading
from converters.reading.binding.catalogue.basics import ALL_KINDS
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule

BOTH: tuple[Trait, ...] = (Shaded(), ~Shaded())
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


def relative_colours(rule: Rule) -> list[bool]:
    """For each colour that a rule names by comparison, whether it is the same one."""
    named = (a.symbol for a, b in pairwise(rule.args) if b.symbol in ("COLOUR_WORD", "SHADING"))
    return [which == "SAME" for which in named if which in _WHICH] + [True] * len(rule.values("OWN_COLOUR"))


def side(draft: Draft, rule: Rule, origin: Cell | None = None) -> Trait:
    """The kind of cell that a rule is about: the first that it names, or the colour of the cell `origin`."""
    named, relative = sides(rule), relative_colours(rule)
    if relative and origin:
        need_shading(draft)
        return Like(Shaded(), origin) if relative[0] else ~Like(Shaded(), origin)
    if relative or not named:
        raise NotUnderstood("it does not say which cells it means")
    return placed(draft, named[0])[0]


def placed(draft: Draft, *traits: Trait) -> tuple[Trait, ...]:
    """The traits, once it is sure that the solver places them. A rule on one colour alone tells the two apart."""
    if not {OnLoop(), ~OnLoop()}.isdisjoint(traits) and not has_layer(draft, Loop):
        raise NotUnderstood("no rule has the solver draw a loop")
    if colours := set(BOTH).intersection(traits):
        need_shading(draft)
        draft.facts["shades differ"] = draft.facts.get("shades differ") or len(colours) == 1
    return traits


def stated_colours(draft: Draft, relation: str) -> list[Trait]:
    """The colours of which the rules state a part of yin-yang."""
    rules = draft.says(relation, "yin-yang shading")
    said = [~trait if rule.values("NOT") else trait for rule in rules for trait in sides(rule) or BOTH]
    return [trait for trait in BOTH if trait in said]


def need_shading(draft: Draft) -> None:
    if not has_layer(draft, Shading):
        raise NotUnderstood("no rule has the solver shade cells")


def colour_name(trait: Trait) -> str:
    return "shaded" if trait == Shaded() else "unshaded"


def has(trait: Trait, *cells: Cell) -> Clue:
    return Marked(cells=cells, trait=trait)


def given(trait: Trait, cell: Cell, clue: Clue) -> Clue:
    """The clue must be true if the cell has the trait."""
    return either([has(~trait, cell), clue])


def refuse_rules_without_marks(draft: Draft) -> None:
    """Where the solver draws or shades, a rule on lines, cages or shaded cells that are not printed is about those."""
    for rule in draft.rules if any(isinstance(layer, Loop | Shading | Areas) for layer in draft.layers) else ():
        subject = rule.subject
        if not subject or rule.relation.startswith(_NOT_ON_MARKS):
            continue
        solvers = subject.noun == "SHADED" and not subject.colour and has_layer(draft, Shading)
        solvers |= rule.relation == "no repeats" and subject.noun in ("CIRCLE", "SQUARE", "CORNER_TEXT")
        drawable = subject.noun in ("LINE", "THERMO", "SHADED", "CAGE", "CORNER_TEXT") or subject.colour == "shaded"
        if solvers or (drawable and not select(draft, subject._replace(every=True), ALL_KINDS.split())):
            draft.unread(rule.sentence, "it may be about what the solver draws, and is not known for that")
