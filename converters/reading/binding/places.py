"""A rule for one list of cells, applied to the lists of a place: the loop, each area, or all neighbours."""

from __future__ import annotations

from collections.abc import Collection

from cluegraph.geometry import Cell, Edge, edge, pairs
from converters.reading.binding import spelling
from converters.reading.binding.composing import expression, written
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import lookup
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule

_WHICH = ("SHADED_ADJECTIVE", "UNSHADED", "OWN_COLOUR", "BOX", "OTHER", "COLOUR_WORD", "PARITY", "OFF_LOOP")
"""The arguments that say which cells are meant."""
_THREE = ((0, 0), (0, 1), (0, 2))


def _inner(use: Use, text: str, rule: Rule) -> str:
    """What the entry says of the list that an expression gives."""
    kind = "line" if not use.entry.kinds or "line" in use.entry.kinds else use.entry.kinds[0]
    inner = Use(use.draft, rule, written(use.feature, text, kind, _THREE))
    inner.entry = use.entry._replace(over="", name=use.entry.base, traits=use.entry.traits - {"pieces"})
    truth = expression(inner)
    if not truth:
        raise NotUnderstood("it needs a number, and such a list shows none")
    return truth


def _each(use: Use, name: str, source: str, rule: Rule) -> str:
    return f"all({_inner(use, name, rule)} for {name} in {use.fill(source)})"


def over_place(use: Use) -> str:
    rule, place = use.rule, use.entry.over
    if place == "grid":
        return _each(use, "pair", _picked(use), rule)
    if place == "loop":
        return _along_the_line(use)
    plain = rule._replace(args=tuple(token for token in rule.args if token.symbol not in _WHICH))
    if place == "area":
        return _of_areas(use, plain)
    from converters.reading.binding.sides import relative_colours, sides

    kin = (other for other in use.draft.says(rule.relation) if not other.implied)
    if rule.implied and any(sides(other) in (sides(rule), []) for other in kin):
        return ""
    if relative_colours(rule) == [False] and "steps" in use.entry and place == "each run":
        return _each(use, "pair", "steps($mark) if $dark[pair[0]] != $dark[pair[1]]", plain)
    coloured = sides(rule) or rule.values("OWN_COLOUR")
    if place == "neighbours":
        return _each(use, "pair", f"dominoes if ${'akin' if coloured else 'together'}(pair[0], pair[1])", plain)
    if not coloured:
        raise NotUnderstood("it does not say which cells it means")
    if "steps" in use.entry:
        return _each(use, "pair", "steps($mark) if $akin(pair[0], pair[1])", plain)
    if use.feature.closed or use.feature.branches:
        raise NotUnderstood(f"one of the {use.feature.group} does not run from one end to another")
    return _each(use, "stretch", "$runs if $akin(stretch[0], stretch[0])", plain)


def _of_areas(use: Use, rule: Rule) -> str:
    from converters.reading.binding.catalogue.zones import each_area

    if "steps" in use.entry:
        return _each(use, "pair", "dominoes if $member(pair[0]) and $together(pair[0], pair[1])", rule)
    return _each(use, "zone", each_area(use), rule)


def _along_the_line(use: Use) -> str:
    from converters.reading.binding.catalogue.along import parts_of_line, scope

    (within, rule), entry, draft = scope(use.draft, use.rule), use.entry, use.draft
    in_order = bool(entry.traits & {"steps", "walks", "ordered", "open"})
    line = "one" if "paths" in draft.placed else use.fill("$loop")
    closed = bool(draft.says("loop", "loop through"))
    if within == "BORDER" and "steps" not in entry:
        raise NotUnderstood("only a rule on neighbours can hold across box borders")
    if in_order and draft.empty and not draft.says("empty is 0", "loop on digits"):
        raise NotUnderstood("nothing says which digits of the line are neighbours")
    turning = "directed" in entry and not (within and any(r.values("DIRECTED") for r in draft.rules))
    if (closed and not within and entry.traits & {"open", "directed"} and entry.base != "zigzag") or (
        turning and (closed or within)
    ):
        raise NotUnderstood("it does not say where the line starts")
    if not within and entry.base == "same parity" and any(r.values("BORDER") for r in draft.says("loop parity")):
        within = "SEGMENT"
    if within and "steps" in entry:
        truth = _each(
            use, "pair", f"{line}.steps if pair[0].box {'!=' if within == 'BORDER' else '=='} pair[1].box", rule
        )
    elif within:
        truth = _each(use, "piece", parts_of_line(line, "SEGMENT" if in_order else within), rule)
    elif "steps" in entry and draft.empty:
        truth = _each(use, "pair", f"{line}.steps", rule)
    else:
        truth = _inner(use, line if in_order else f"[c for c in cells if {line}.on[c]]", rule)
    return f"all({truth} for one in {use.fill('$paths')})" if line == "one" else truth


def _picked(use: Use) -> str:
    """The pairs of cells that a rule about the whole grid means: those that share an edge, unless it says otherwise."""
    draft, rule, has = use.draft, use.rule, use.rule.values
    if has("SYMMETRIC", "HALF_TURN"):
        return "opposites()"
    if has("BORDER"):
        return "dominoes if pair[0].box != pair[1].box"
    if has("KNIGHT"):
        return "$leaps(1, 2)"
    if has("DIAGONALLY", "DIAGONAL", "KING"):
        return "$leaps(1, 1)" + " + $leaps(0, 1)" * bool(has("ORTHOGONAL") or not has("DIAGONALLY", "DIAGONAL"))
    exempt = {edge(*pair) for group in has("EXEMPT") for pair in group}
    for unit in draft.units if has("NOT") else ():  # A mark that asks for just what is barred is the exception.
        own = lookup(unit.rule.relation, about_marks=True)
        on_a_pair = unit.features and len(unit.features[0].cells) == 2
        if own and own.family == use.entry.family and on_a_pair and _is_exception(unit.rule, rule):
            exempt.add(edge(*unit.features[0].cells))
    if exempt and draft.says("wrap around"):
        raise NotUnderstood(f"it does not say how the {rule.relation} wraps around")
    return dominoes_but(draft, exempt) if exempt else "$leaps(0, 1)"


def _is_exception(own: Rule, ban: Rule) -> bool:
    """A mark that can be kept within the ban is under it too, unless the ban is for the "other" pairs."""
    if own.target is None or ban.target is None or "others" in ban.cues:
        return True
    return len({ban.target.allows(n) for n in range(100) if own.target.allows(n)}) == 1


def dominoes_but(draft: Draft, exempt: Collection[Edge], among: Collection[tuple[Cell, ...]] | None = None) -> str:
    """What follows `for pair in`, for the pairs of neighbours that are not exempt."""
    marked = [f for f in draft.features if f.kind in ("edge", "sign") and len(f.cells) == 2]
    groups = {f.group for f in marked} - {f.group for f in marked if edge(*f.cells) not in exempt}
    if among is not None or {edge(*f.cells) for f in marked if f.group in groups} != set(exempt):
        return spelling.lists(p for p in pairs(draft.board.cells) if p not in exempt and (among is None or p in among))
    if not groups:
        return "dominoes"
    named = sorted(map(spelling.quoted, groups)) if any(f.group not in groups for f in marked) else []
    return f"dominoes if not marked({', '.join(['*pair', *named])})"
