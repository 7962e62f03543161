"""Rules on each area of a division or a shading. An argument says which areas: `shaded`, `unshaded` or both words
for islands, `box` for the regions that hold every digit, and none for those that the solver draws."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.targets import Fixed, exactly
from converters.reading.binding import spelling
from converters.reading.binding.amounts import amount
from converters.reading.binding.catalogue.shading import shade
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.selection import select
from converters.reading.binding.sides import BOTH, bounds_of, kinds_of, said_of
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_CORNER = Subject("CORNER_TEXT")
_IN_A_CELL = ("cell", "fill", "text", "cage")
_CENTRES = ("cell", "edge", "corner")


@does("areas", at="setup")
def areas(draft: Draft, rule: Rule) -> None:
    if not set(BOTH).isdisjoint(kinds_of(rule)):
        return shade(draft, rule)
    if kinds_of(rule):
        return None
    if not draft.sudoku or draft.says("placed boxes", "s-cells"):
        raise NotUnderstood("it needs one digit in every cell")
    if not any(other.relation.startswith(("area ", "areas ")) for other in draft.rules):
        raise NotUnderstood("no rule says what the areas are like")
    whole = any(other.values("COVER") or other.paragraph < 0 for other in draft.says("areas"))
    if not whole and not draft.says("some areas"):
        raise NotUnderstood("it does not say whether every cell is in one of the areas")
    draft.placed["zones"] = "zones = regions()"
    return None


@does("areas", at="found")
def bound(draft: Draft, rule: Rule) -> None:
    if not kinds_of(rule):
        draft.placed["zones"] = f"zones = regions({', '.join(bounds_of(draft, []))})"


@refines("some areas")
def some_areas(use: Use) -> None:
    if use.draft.says("area size", "area sizes differ", "area count"):
        raise NotUnderstood("it is not known with a rule on the size or number of all the areas")


def _marks(draft: Draft, rule: Rule, kinds: Sequence[str] = _IN_A_CELL) -> list[Feature]:
    """The marks that a rule's arguments name, by default the numbers in the corners of cells."""
    subject = next((token.value for token in rule.args if isinstance(token.value, Subject)), _CORNER)
    found = [f for kind in kinds for f in select(draft, subject, [kind])] if subject.noun != "SQUARE" else []
    found = found or select(draft, subject, kinds)
    if not found or any(len(f.cells) > 1 and f.kind == "cage" for f in found):
        raise NotUnderstood(f"the {subject} are not drawn as this rule needs")
    return found


def each_area(use: Use) -> str:
    """A list with each area at least once. Where every one has a mark, those are the quickest way to them."""
    draft, kinds = use.draft, kinds_of(use.rule)
    marked = [other for other in said_of(draft, kinds, "area marks") if not amount(other).allows(0)]
    marked += said_of(draft, kinds, "area centres")
    if not marked:
        return "$areas"
    marks = _marks(draft, marked[0], _CENTRES if marked[0].relation == "area centres" else _IN_A_CELL)
    return f"[$area(mark[0]) for mark in {spelling.marks(draft, marks)} if $member(mark[0])]"


@does("area no repeats", at="grid")
def area_no_repeats(draft: Draft, rule: Rule) -> None:
    """The areas are made so."""
    Use(draft, rule).fill("$areas")


def _holding(use: Use, features: Sequence[Feature], target: Fixed) -> None:
    """Each area has so many of the marks. If some cells are in no area, each of those is an area of its own."""
    draft, kinds = use.draft, kinds_of(use.rule)
    anchors = f"[mark[0] for mark in {spelling.marks(draft, features)}]"
    truth = spelling.meeting(target, "sum($together(a, c) for a in own)")
    if draft.says("some areas"):
        truth = f"{truth} or (c not in own and not any($together(c, near) for near in neighbours(c)))"
    truth = f"all({truth} for own in [{anchors}] for c in cells if $member(c))"
    said = "explicit" in use.rule.cues
    if said or (
        len(kinds) == 1
        and not target.allows(0)
        and not draft.says("either colour")
        and all(kinds_of(r) == kinds for r in draft.says("area marks"))
    ):
        if not said:
            draft.assume("Each of the marks that the areas must hold is in one of them.")
        truth += f" and all($member(c) for c in {anchors})"
    say(use, truth, f"{features[0].group} in each area")
    draft.explain(use.rule.relation, *features)


@does("area marks", at="grid")
def area_marks(draft: Draft, rule: Rule) -> None:
    _holding(Use(draft, rule), _marks(draft, rule), amount(rule))


@does("area centres", at="grid")
def area_centres(draft: Draft, rule: Rule) -> None:
    centres = _marks(draft, rule, _CENTRES)
    if not draft.says("areas symmetric") and rule.paragraph >= 0:
        raise NotUnderstood("no rule says that the areas are symmetric")
    if rule == draft.says(rule.relation)[0]:
        _holding(Use(draft, rule), centres, exactly(1))
        for feature in centres:
            inside = "all($together($mark[0], c) for c in $mark[1:])"
            say(Use(draft, rule, feature), f"symmetric($area($mark[0]), $mark) and {inside}", "centre")


@does("areas symmetric", at="grid")
def areas_symmetric(draft: Draft, rule: Rule) -> None:
    if rule.paragraph >= 0 and all("explicit" not in other.cues for other in draft.says(rule.relation)):
        raise NotUnderstood("it does not say which symmetry is meant")
    if not draft.says("area centres"):
        say(Use(draft, rule))


@refines("areas apart")
def areas_apart(use: Use) -> str | None:
    if use.rule.values("DIAGONALLY"):
        return None
    if not any(other.values("ORTHOGONAL", "SHARE_EDGE") for other in use.draft.says(use.rule.relation)):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    return ""


@does("area total", at="grid")
def area_total(draft: Draft, rule: Rule) -> None:
    centred = rule.values("DOT", "CIRCLE") and draft.says("area centres")
    marks = _marks(draft, rule, _CENTRES if centred else _IN_A_CELL)
    if not any(feature.label for feature in marks):
        raise NotUnderstood("the marks have no numbers")
    for feature in (feature for feature in marks if feature not in draft.labels_read):
        say(Use(draft, rule, feature), "$member($mark[0]) and meets(sum($area($mark[0])), $printed)", "area total")


@does("area killer", at="grid")
def area_killer(draft: Draft, rule: Rule) -> None:
    area_no_repeats(draft, rule)
    if not draft.says("area total", "count in area") and select(draft, _CORNER, ["text", "cage"]):
        area_total(draft, rule)


@refines("area first")
def area_first(use: Use) -> str:
    marks = spelling.marks(use.draft, _marks(use.draft, use.rule))
    return f"not any($together(mark[0], c) for mark in {marks} for c in until(cells, lambda at: at is mark[0]))"


@does("area from one", at="grid")
def area_from_one(draft: Draft, rule: Rule) -> None:
    marks = _marks(draft, rule) if any(isinstance(token.value, Subject) for token in rule.args) else []
    if marks and not any(amount(other) == exactly(1) for other in said_of(draft, kinds_of(rule), "area marks")):
        raise NotUnderstood("it needs one of the marks in each area")
    for feature in marks:
        say(Use(draft, rule, feature), "$cell == len($area($cell))", "area")
    say(Use(draft, rule))


@does("given borders", at="grid")
def given_borders(draft: Draft, rule: Rule) -> None:
    walls = [feature for feature in draft.features if feature.kind == "wall"]
    for pair in (pair for wall in walls for pair in wall.links):
        say(Use(draft, rule, Feature("edge", pair)), "not $together($mark[0], $mark[1])", "given border")
    draft.explain(rule.relation, *walls)
