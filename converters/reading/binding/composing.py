"""One use of an entry as an expression: its holes filled, over the list that its place gives it, and as the rules
on empty cells and values have it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from cluegraph.geometry import Cell
from cluegraph.targets import ANY
from converters.reading.binding import spelling, views
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import REFINED, Entry, lookup
from converters.reading.binding.use import GRID, Use
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.strokes import pieces

_IDLE = re.compile(r"(?<=[( ]) (?=\S)|^ | and True(?=[)\]]|$| and )|(?:^|(?<=\()|(?<=if ))True and | if True(?=[)\]])")
"""What empty holes and settled conditions leave in an expression."""


def apply(entry: Entry, draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """What an entry does if Python does nothing for it."""
    if "together" in entry or not entry.kinds:
        say(Use(draft, rule, *features))
    else:
        for feature in features:
            say(Use(draft, rule, feature))
    for feature in features if "caged" in entry else ():
        ban_repeats(Use(draft, rule, feature))


def say(use: Use, template: str | None = None, name: str = "") -> None:
    """Add what the entry says of the use, or else the template."""
    features = () if use.feature is GRID else use.features
    whole = use.feature is GRID or "together" in use.entry or bool(use.features[1:])
    truth = expression(use, template)
    only = use.fill(use.entry.only) if template is None and (truth or not features) else ""
    use.draft.explain(use.rule.relation, *features)
    if truth or only:
        called = use.fill(name or use.called or use.entry.called or _usual_name(use))
        use.draft.keep(Unit(use.rule, features, truth, called, "whole" if whole else "mark", only))


def _usual_name(use: Use) -> str:
    entry, feature = use.entry, use.feature
    if entry.over in ("neighbours", "each run") or (entry.over == "loop" and entry.traits & {"steps", "walks"}):
        places = {"neighbours": "between neighbours", "each run": "line", "loop": "along the line"}
        return f"{entry.base} {places[entry.over]}"
    if feature is GRID:
        return (
            f"rule on the {entry.family.replace('parity', 'sum')} of pairs"
            if entry.over == "grid"
            else f"{entry.name} rule"
        )
    if feature.kind == "sign" or "steps" not in entry:
        return entry.name
    if feature.kind == "edge":
        return feature.group.removesuffix("s on edges").removesuffix(" marks").replace("$", "")
    return f"{entry.name} {feature.kind}"


def expression(use: Use, template: str | None = None) -> str:
    """Nothing if the use asks nothing."""
    entry, draft = use.entry, use.draft
    if template is None and entry.over:
        from converters.reading.binding.places import over_place

        return over_place(use)
    if template is None:
        refined = REFINED[entry.base](use) if entry.base in REFINED else None
        template = entry.says if refined is None else refined
        if "optional" in entry and not use.rule.target and use.printed() is ANY:
            return ""
        if entry.valued and draft.says(*views.VALUING) and not use.bare:
            if not ({"values", "found by digit"} <= use.rule.cues):
                raise NotUnderstood("it does not say which digits and which values it reads")
            template = entry.valued
    if not template:
        return ""
    _check(use)
    if "each_path" in entry and "paths" in draft.placed and "$loop" in template + "$loop" * ("$pieces" in template):
        template = f"all({template.replace('$loop', 'one').replace('$pieces', '$pieces(one)')} for one in $paths)"
    truth = _filled(use, template)
    return f"on_digits(lambda: {truth})" if use.bare else truth


def _check(use: Use) -> None:
    entry, draft, feature = use.entry, use.draft, use.feature
    if entry.traits & {"ordered", "open"} and feature.branches and not feature.route:
        raise NotUnderstood(f"one of the {feature.group} branches")
    slanting = (a[0] != b[0] and a[1] != b[1] for a, b in feature.links)
    if "orthogonal" in use.rule.cues and "steps" in entry and (any(slanting) or use.blank == "skip"):
        raise NotUnderstood(f"not all neighbours on the {feature.group} share an edge")
    if "open" in entry and feature.closed:
        raise NotUnderstood(f"one of the {feature.group} has no ends")
    if "digits" in entry:
        valued = views.is_of_values(use.rule) and draft.says(*views.VALUING)
        if valued and entry.topic == "grid":
            raise NotUnderstood("it is only known for digits, and not for their values")
        return
    if "plain" in entry and (draft.empty or draft.held > 1 or (draft.says(*views.VALUING) and not use.bare)):
        raise NotUnderstood("it is only known for plain digits, one in each cell")
    if use.factor > 1 and (not entry.traits & {"linear", "unscaled"} or feature.bulb > 1):
        raise NotUnderstood("it is not known for values with fractions")
    if draft.held > 1:
        views.check_s_cells(use)


def _filled(use: Use, template: str) -> str:
    entry, feature = use.entry, use.feature
    if "pieces" in entry and not feature.written:
        inner = Use(use.draft, use.rule, written(feature, "piece"))
        ends = "full([piece[0], piece[-1]]) and " * (use.blank == "skip")
        truth = f"all({ends}{inner.fill(template)} for piece in {_pieces(use)})"
    elif "steps" in entry and feature.kind == "cage" and not feature.written:
        truth = f"all({Use(use.draft, use.rule, written(feature, 'pair')).fill(template)} for pair in touching(cage))"
    elif use.blank == "skip" and entry.traits & {"steps", "walks"} and feature.links and not feature.in_order:
        truth = f"all({Use(use.draft, use.rule, written(feature, 'way')).fill(template)} for way in routes({use.mark}))"
    elif use.blank == "skip" and "ordered" in entry and feature.closed and "gapless" not in entry:
        raise NotUnderstood(f"the {feature.group} cannot pass over empty cells")
    else:
        truth = use.fill(template)
    solid = "$mark" if use.blank == "fail" else entry.solid if use.blank == "skip" else ""
    if solid and feature is not GRID and "together" not in entry and not use.features[1:]:
        truth = spelling.both([f"full({use.fill(solid)})", truth])
    return _IDLE.sub("", truth)


def _pieces(use: Use) -> str:
    """The pieces of a line from one circle, diamond or square to the next."""
    line, draft, rule = use.feature, use.draft, use.rule
    if line.typed and line.typed.kind in ("between", "doublearrow", "lockout"):
        return f"[{use.mark} + {use.mark}[:1]]" if line.closed else f"[{use.mark}]"
    ends = [f for f in draft.features if f.kind == "cell" and f.cells[0] in line.cells]
    tips = {cell for cell in line.cells if sum(cell in link for link in line.links) == 1}
    looks = {f.group for f in ends if f.cells[0] in tips} or {f.group for f in ends}
    ends = [f for f in ends if f.group in looks]
    bare = not ends and "bare ends" in rule.cues
    parts = pieces(line, tips if bare and rule.relation == "between" else {f.cells[0] for f in ends})
    if not parts:
        raise NotUnderstood(f"one of the {line.group} does not run from one end mark to another")
    draft.explain(rule.relation, *ends)
    return f"[{use.mark}]" if parts in ([line.cells], [line.cells[::-1]]) else spelling.lists(parts)


def written(like: Feature, text: str, kind: str = "", cells: tuple[Cell, ...] | None = None) -> Feature:
    """A list that an expression gives, as a mark like this one."""
    own = like.cells if cells is None else cells
    feature = Feature(kind or like.kind, own, like.colour, links=tuple(pairwise(own)), place=like.place)
    feature.written, feature.part_of, feature.called = text, (like,), like.called
    return feature


def truths(draft: Draft, rules: Sequence[Rule], feature: Feature) -> list[Unit]:
    """What the rules would say of a mark, without adding it to the puzzle."""
    scratch = copy(draft)
    scratch.units = []
    for rule in rules:
        entry = lookup(rule.relation, about_marks=True)
        if entry is None or feature.kind not in entry.kinds or set(entry.steps) - {"marks"}:
            raise NotUnderstood(f"the rule {rule.relation} does not apply to {feature.group}")
        entry.steps["marks"](scratch, rule, [feature]) if entry.steps else apply(entry, scratch, rule, [feature])
    if any(unit.form != "mark" or not isinstance(unit.truth, str) for unit in scratch.units):
        raise NotUnderstood(f"one of its rules is about all the {feature.group} together")
    draft.units += [
        unit._replace(truth="", features=feature.part_of or (feature,)) for unit in scratch.units if unit.only
    ]
    return scratch.units


def truth_of(draft: Draft, rules: Sequence[Rule], feature: Feature) -> str:
    return spelling.both(str(unit.truth) for unit in truths(draft, rules, feature) if unit.truth)


def ban_repeats(use: Use) -> None:
    """The usual ban on repeats in a cage with a total, unless the text settles the matter."""
    draft, rule, feature = use.draft, use.rule, use.feature
    said = [other for other in draft.says("may repeat", "no repeats") if other.subject and other.subject.noun == "CAGE"]
    settled = any(other.relation == "no repeats" or views.names(draft, other, feature) for other in said)
    lying = any(other.subject is None or other.subject.noun == "CAGE" for other in draft.says("liars"))
    allowed = any(not other.subject and other.paragraph == rule.paragraph for other in draft.says("may repeat"))
    doubtful = allowed and bool(draft.says("arrow", "little killer"))  # The permission may be for those alone.
    allowed = (allowed and not doubtful) or (feature.may_repeat and rule.relation != "killer")
    if feature.kind != "cage" or feature.written or settled or lying or allowed:
        return
    if len(feature.cells) <= len(draft.board.digits) or feature.typed:
        if rule.sentence and not rule.implied:
            draft.guessed.update([feature] * doubtful)
            draft.assume("Digits do not repeat in a cage.")
        draft.keep(Unit(rule._replace(relation="no repeats"), (feature,), "no_repeats(cage)", "killer cage"))


def drop_implied_bans(draft: Draft) -> None:
    """Most texts say of a renban or a nabner that digits do not repeat on it. With plain digits, that adds nothing."""
    apart = {unit.features for unit in draft.units if unit.truth in ("renban(line)", "nabner(line)")}
    for n, unit in enumerate(draft.units if draft.held == 1 and not draft.says(*views.VALUING) else ()):
        if unit.truth == "no_repeats(line)" and unit.features in apart:
            draft.units[n] = unit._replace(form="implied")
