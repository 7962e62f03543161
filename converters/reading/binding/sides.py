"""Which cells a rule means, among those that the solver shades, visits or groups, and the holes for them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from converters.reading.binding.amounts import amount
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.binding.use import Use, hole
from converters.reading.binding.views import VALUING
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Token

SHADED, UNSHADED, ON, OFF = "$dark[@]", "not $dark[@]", "$on(@)", "not $on(@)"
BOTH = [SHADED, UNSHADED]
_ODD, _EVEN = "@ % 2 == 1", "@ % 2 == 0"
_SIDES = {"SHADED": SHADED, "SHADED_ADJECTIVE": SHADED, "UNSHADED": UNSHADED, "OFF_LOOP": OFF}
_SIDES |= dict.fromkeys(("LOOP", "SNAKE", "PATH"), ON)
_AB = ("a", "b")
_DISTINCT = ("area no repeats", "area renban", "area every digit", "area from one")
_WHICH = ("SAME", "OTHER", "OPPOSITE", "DIFFERENT")
_NOT_ON_MARKS = (ABOUT, "shaded neighbours", "loop as", "may repeat", "worth")
_KINDS = "line thermo arrow cage edge cell corner sign outside slant diagonal fill pointer text symbol wall other"


def sides(rule: Rule) -> list[str]:
    """The kinds of cell that a rule's arguments name, in order, each as a test of the cell `@`."""
    if any(token.symbol == "SHADED" and token.value.colour for token in rule.args):
        raise NotUnderstood("it is about cells of a printed colour")
    return [_SIDES[token.symbol] for token in rule.args if token.symbol in _SIDES]


def relative_colours(rule: Rule) -> list[bool]:
    """For each colour that a rule names by comparison, whether it is the same one."""
    named = (a.symbol for a, b in pairwise(rule.args) if b.symbol in ("COLOUR_WORD", "SHADING"))
    return [which == "SAME" for which in named if which in _WHICH] + [True] * len(rule.values("OWN_COLOUR"))


def test(use: Use, side: str, cell: str, alone: bool = True) -> str:
    """A rule on one colour `alone` tells the two apart."""
    use.draft.colours_differ |= alone and side in BOTH
    truth = use.fill(side.replace("@", cell))
    return f"({truth})" if truth.startswith("not ") or "%" in side else truth


@hole
def _dark(use: Use) -> str:
    if "dark" not in use.draft.placed:
        raise NotUnderstood("no rule has the solver shade cells")
    return "dark"


@hole
def _side(use: Use, cell: str) -> str:
    """Whether a cell is of the first kind that the rule names, or of the colour that it compares with its mark's."""
    named, relative = sides(use.rule), relative_colours(use.rule)
    if relative and len(use.feature.cells) == 1:
        return use.fill(f"($dark[{cell}] {'==' if relative[0] else '!='} dark[$cell])")
    if relative or not named:
        raise NotUnderstood("it does not say which cells it means")
    return test(use, named[0], cell)


@hole
def _colour(use: Use) -> str:
    return "shaded" if SHADED in sides(use.rule)[:1] else "unshaded"


@hole
def _runs(use: Use) -> str:
    return use.fill("runs($mark, lambda a, b: $dark[a] == dark[b])")


@hole
def _meeting(use: Use) -> str:
    if not use.rule.values("ORTHOGONAL", "SHARE_EDGE", "DIAGONALLY"):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    return "dominoes" + " + leaps(1, 1)" * bool(use.rule.values("DIAGONALLY"))


@hole
def _boxes(use: Use) -> str:
    if not use.draft.board.boxes or use.draft.places_regions:
        raise NotUnderstood("it needs printed boxes")
    return "boxes"


@hole
def _houses(use: Use) -> str:
    named = [own for word, own in (("ROW", "rows"), ("COLUMN", "cols"), ("BOX", "$boxes")) if use.rule.values(word)]
    return use.fill(" + ".join(named) or "[cells]")


def kinds_of(rule: Rule) -> list[str]:
    """The colours of the areas that a rule is about. The marks that it may also name are no colour."""
    if rule.values("PARITY"):
        return [_ODD, _EVEN]
    if rule.values("OWN_COLOUR") or (rule.relation == "count in area" and relative_colours(rule)):
        return BOTH
    named = sides(rule._replace(args=tuple(t for t in rule.args if t.symbol != "SHADED" or not t.value.colour)))
    return [side for side in (*BOTH, OFF) if side in named]


def _joined(use: Use, a: str, b: str) -> str:
    """Whether two cells are of one of the colours."""
    kinds = kinds_of(use.rule)
    if kinds[1:]:
        return f"{test(use, kinds[0], a, alone=False)} == {test(use, kinds[0], b, alone=False)}"
    if not kinds:
        raise NotUnderstood("it needs the areas of a colour")
    return f"{test(use, kinds[0], a)} and {test(use, kinds[0], b)}"


@hole
def _akin(use: Use, a: str, b: str) -> str:
    return f"({_joined(use, a, b)})"


def _in_boxes(use: Use) -> bool:
    return bool(use.rule.values("BOX")) or not (kinds_of(use.rule) or "zones" in use.draft.placed)


@hole
def _member(use: Use, cell: str) -> str:
    """Whether a cell is in one of the areas."""
    kinds = kinds_of(use.rule)
    return test(use, kinds[0], cell) if len(kinds) == 1 and not use.rule.values("BOX") else "True"


@hole
def _region(use: Use, a: str, b: str) -> str:
    """Whether two cells are in one box, or with no boxes to place in one area that the solver draws."""
    draft = use.draft
    if "zones" in draft.placed and not use.rule.values("BOX") and use.entry.family != "region sum":
        return f"zones.same({a}, {b})"
    if not draft.places_regions and not draft.board.boxes:
        raise NotUnderstood("the grid has no regions")
    return f"same_box({a}, {b})" if draft.places_regions else f"({a}.box == {b}.box)"


def bounds_of(draft: Draft, kinds: Sequence[str]) -> list[str]:
    """The keywords for what the rules say of all these areas, and makes them quicker to find."""
    cells, digits = len(draft.board.cells), draft.board.digits
    caged = said_of(draft, kinds, "area killer") and not said_of(draft, kinds, "area may repeat")
    distinct = bool(caged or said_of(draft, kinds, *_DISTINCT))
    stated = [amount(rule) for rule in said_of(draft, kinds, "area size")]
    most = max((size for size in range(1, cells + 1) if all(target.allows(size) for target in stated)), default=1)
    counting = [r.subject for r in draft.says("count in area") if r.subject and not r.values("SUM", "EXCLUDING")]
    counting = [s for s in counting if s.noun in ("CIRCLE", "SQUARE", "DIAMOND")]
    counting = [subject for subject in counting if not any(f.label for f in select(draft, subject, ["cell"]))]
    marked = [rule for rule in said_of(draft, kinds, "area marks") if not amount(rule).allows(0)]
    counted = any(token.value in counting for rule in marked for token in rule.args) and not draft.says(*VALUING)
    most = min(most, digits[-1]) if counted or said_of(draft, kinds, "area holds size") else most
    most = min(most, len(digits)) if distinct and said_of(draft, kinds, *_DISTINCT[2:], "area sizes differ") else most
    return ["distinct=True"] * distinct + [f"sizes=range(1, {most + 1})"] * (most < cells)


def _island_call(use: Use) -> str:
    """The islands of one colour serve as those of both, if the rules say the same of both."""
    draft, kinds, rule = use.draft, kinds_of(use.rule), use.rule
    shared = set(kinds) < set(BOTH) and bounds_of(draft, kinds) == bounds_of(draft, BOTH)
    if shared and said_of(draft, BOTH, *_DISTINCT, "area size", "area killer", "area marks", "count in area"):
        use, kinds = Use(draft, rule._replace(args=(Token("OWN_COLOUR", "", True),))), BOTH
    return f"islands({', '.join([f'lambda a, b: {_joined(use, *_AB)}', *bounds_of(draft, kinds)])})"


def _islands(use: Use) -> str:
    """The name of a dictionary from each cell to its island."""
    draft, statement = use.draft, _island_call(use)
    if draft.empty or draft.held > 1:
        raise NotUnderstood("it needs one digit in every cell")
    made = {text.partition(" = ")[2]: name for name, text in draft.placed.items() if name.startswith("island")}
    name = made.get(statement, f"island{len(made) + 1}" if made else "island")
    draft.placed[name] = f"{name} = {statement}"
    return name


@hole
def _together(use: Use, a: str, b: str) -> str:
    """Whether two cells are in one area: of the colours that the rule names, else drawn by the solver, else a box."""
    if _in_boxes(use) or not kinds_of(use.rule):
        return use.fill(f"$region({a}, {b})")
    if kinds_of(use.rule) == BOTH == stated_colours(use.draft, "connected colour"):
        return f"(dark[{a}] == dark[{b}])"
    return f"{_islands(use)}.same({a}, {b})"


@hole
def _area(use: Use, cell: str) -> str:
    if _in_boxes(use) or kinds_of(use.rule) == BOTH == stated_colours(use.draft, "connected colour"):
        return use.fill(f"[other for other in cells if $together({cell}, other)]")
    return f"{_islands(use) if kinds_of(use.rule) else 'zones'}.of[{cell}]"


@hole
def _division(use: Use) -> str:
    if _in_boxes(use):
        raise NotUnderstood("it is not known for regions that hold every digit")
    return _islands(use) if kinds_of(use.rule) else "zones"


@hole
def _areas(use: Use) -> str:
    return use.fill("[part for part in $division if $member(part[0])]" if len(kinds_of(use.rule)) == 1 else "$division")


@hole
def _regions(use: Use, cells: str) -> str:
    """How many areas the cells of a list are in."""
    first = f"$member(a) and not any($together(a, b) for b in {cells}[:n])"
    return use.fill(f"sum({first} for n, a in enumerate({cells}))")


def stated_colours(draft: Draft, relation: str) -> list[str]:
    """The colours of which the rules state a part of yin-yang."""
    rules = draft.says(relation, "yin-yang shading")
    other = dict(zip(BOTH, BOTH[::-1], strict=True))
    said = [other.get(side) if rule.values("NOT") else side for rule in rules for side in sides(rule) or BOTH]
    return [side for side in BOTH if side in said]


def said_of(draft: Draft, kinds: Sequence[str], *relations: str) -> list[Rule]:
    """The rules that hold for these areas."""
    rules = (rule for rule in draft.says(*relations) if not rule.values("BOX"))
    return [rule for rule in rules if kinds_of(rule) == kinds or (kinds and set(kinds) < set(kinds_of(rule)))]


def refuse_rules_without_marks(draft: Draft) -> None:
    """Where the solver draws or shades, a rule on lines, cages or shaded cells that are not printed is about those."""
    kinds = _KINDS.split()
    for rule in draft.rules:
        subject = rule.subject
        if not subject or rule.relation.startswith(_NOT_ON_MARKS):
            continue
        solvers = subject.noun == "SHADED" and not subject.colour and "dark" in draft.placed
        solvers |= rule.relation == "no repeats" and subject.noun in ("CIRCLE", "SQUARE", "CORNER_TEXT")
        drawable = subject.noun in ("LINE", "THERMO", "SHADED", "CAGE", "CORNER_TEXT") or subject.colour == "shaded"
        if solvers or (drawable and not subject.pictured and not select(draft, subject._replace(every=True), kinds)):
            draft.unread(rule.sentence, "it may be about what the solver draws, and is not known for that")
