"""The holes of an entry's expression that stand for its marks and their cells."""

from __future__ import annotations

import re

from cluegraph.geometry import around
from converters.reading.binding import spelling, views
from converters.reading.binding.draft import Draft
from converters.reading.binding.use import Use, hole
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule


def widened(draft: Draft, note: Rule) -> list[Rule]:
    """The rules that a note is about: those of its sentence, or else of its paragraph."""
    kin = [r for r in draft.rules if r.subject and note.subject and r.subject.noun == note.subject.noun]
    kin = [r for r in kin if r.relation != note.relation and not r.relation.startswith(ABOUT)]
    return [r for r in kin if r.sentence == note.sentence] or [r for r in kin if r.paragraph == note.paragraph]


def _measured(use: Use, mark: str) -> str:
    """The cells of a mark, without an arrow's circle unless the text includes it."""
    bulb = use.feature.bulb if use.feature.kind == "arrow" else 0
    if not bulb or any(use.rule in widened(use.draft, note) for note in use.draft.says("with ends")):
        return mark
    return f"{mark}.shaft" if spelling.is_drawn(use.draft, use.feature) else f"{mark}[{bulb}:]"


@hole
def _it(use: Use) -> str:
    """The list that the rule is about."""
    own, feature = _measured(use, use.mark), use.feature
    if use.entry.traits & {"ordered", "open"} and feature.route:
        own = f"[{own}[n] for n in {list(map(feature.cells.index, feature.route))}]"
    for rule in use.draft.says("only counted") if "adds" in use.entry else ():
        if feature in views.marks_of(use.draft, rule):
            own = Use(use.draft, rule, feature).fill(f"[c for c in {own} if $not $side(c)]")
    return f"filled({own})" if use.blank == "skip" and "gapless" not in use.entry else own


@hole
def _mark(use: Use) -> str:
    return use.mark


@hole
def _cell(use: Use) -> str:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return f"{use.mark}[0]"


@hole
def _bulb(use: Use) -> str:
    return f"{use.mark}.bulb" if spelling.is_drawn(use.draft, use.feature) else f"{use.mark}[:{use.feature.bulb}]"


@hole
def _part(use: Use) -> str:
    """The mark, or with `bulb` its bulb."""
    if not use.rule.values("BULB"):
        return use.mark
    if use.feature.kind not in ("thermo", "arrow"):
        raise NotUnderstood(f"the {use.feature.group} have no bulbs")
    return f"{use.mark}[:{max(use.feature.bulb, 1)}]"


@hole
def _marks(use: Use) -> str:
    return spelling.marks(use.draft, use.features)


@hole
def _lists(use: Use) -> str:
    own = _measured(use, "one")
    return use.fill("$marks" if own == "one" else f"[{own} for one in $marks]")


@hole
def _cells(use: Use) -> str:
    """All the cells of the marks, each once."""
    listed = spelling.marks(use.draft, use.features)
    if re.fullmatch(r"marks\([^()]*\)", listed):
        return listed.replace("marks", "cells_of", 1)
    return spelling.cells(dict.fromkeys(cell for feature in use.features for cell in feature.cells))


@hole
def _touching(use: Use) -> str:
    """The pairs of the marks that share an edge."""
    return use.fill("[(a, b) for a, b in pairs($marks) if any(near in b for c in a for near in neighbours(c))]")


@hole
def _ahead(use: Use) -> str:
    return f"ray({use.mark}[0], *{use.mark}.direction)"


@hole
def _near(use: Use) -> str:
    """The neighbours of a cell that the rule means."""
    has, cell = use.rule.values, use.fill("$cell")
    wide = has("DIAGONALLY", "SIZE") or (has("SURROUND") and not has("ORTHOGONAL"))
    if not wide and not has("ORTHOGONAL"):
        raise NotUnderstood("it does not say whether diagonal neighbours count")
    if has("SIZE") and not has("INCLUDING", "EXCLUDING"):
        raise NotUnderstood("it does not say whether the cell itself counts")
    corners_only = has("DIAGONALLY") and not has("ORTHOGONAL", "INCLUDING", "SIZE", "SURROUND")
    near = f"moves({cell}, 1, 1)" if corners_only else f"around({cell})" if wide else f"neighbours({cell})"
    return f"([{cell}] + {near})" if has("INCLUDING") and has("ITSELF") else near


@hole
def _unlike(use: Use) -> str:
    """The neighbours of a cell that have no such mark."""
    draft, own = use.draft, use.feature
    kind = own.typed and own.typed.kind
    kin = [f for f in draft.features if f.group == own.group and (not kind or (f.typed and f.typed.kind == kind))]
    if own.written or not any(other.cells[0] in around(one.cells[0]) for one in kin for other in (own, *kin)):
        return f"neighbours({use.mark}[0])"
    return f"[near for near in neighbours({use.mark}[0]) if near not in {Use(draft, use.rule, *kin).fill('$cells')}]"


@hole
def _kind(use: Use) -> str:
    return use.feature.kind


@hole
def _shape(use: Use) -> str:
    feature = use.feature
    return "dot" if feature.kind == "edge" else feature.shape or feature.kind


@hole
def _group(use: Use) -> str:
    return use.feature.group


@hole
def _spot(use: Use) -> str:
    return use.feature.shape or "cell"
