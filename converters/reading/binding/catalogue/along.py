"""What the rules ask of a line that the solver draws."""

from __future__ import annotations

from converters.reading.binding.catalogue.paths import marks_meant
from converters.reading.binding.composing import say
from converters.reading.binding.digit_sets import digit_sets
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.selection import select
from converters.reading.binding.use import Use, hole
from converters.reading.calls.rule import NotUnderstood, Rule, Subject

_WAYS = {"UP": (-1, 0), "BOTTOM": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


@hole
def _paths(use: Use) -> str:
    return "lines" if "paths" in use.draft.placed else f"[{use.fill('$loop')}]"


@hole
def _loop(use: Use) -> str:
    if "paths" in use.draft.placed:
        raise NotUnderstood("it does not say whether it is about each of the paths, or all together")
    if "loop" not in use.draft.placed:
        raise NotUnderstood("no rule has the solver draw a loop or a path")
    return "loop"


@hole
def _ring(use: Use) -> str:
    declared = use.draft.placed[use.fill("$loop")]
    if "closed=True" not in declared or "diagonal=True" in declared:
        raise NotUnderstood("it needs a loop of orthogonal steps")
    return "loop"


@hole
def _on(use: Use, cell: str) -> str:
    return f"any(one.on[{cell}] for one in lines)" if "paths" in use.draft.placed else use.fill(f"$loop.on[{cell}]")


@hole
def _ways(use: Use) -> str:
    ways = [way for symbol, way in _WAYS.items() if use.rule.values(symbol)]
    if not ways or any("diagonal=True" in statement for statement in use.draft.placed.values()):
        raise NotUnderstood("it needs orthogonal steps, and directions for them")
    return str(ways)


@hole
def _holds(use: Use, cell: str) -> str:
    """Whether a cell has one of the digits that the rule lists or describes."""
    draft, rule = use.draft, use.rule
    digits, bounds_ = frozenset(rule.numbers).union(*digit_sets(draft, rule)), rule.values("BOUND")
    listed, sorts = [digit for own in rule.values("SET") for digit in own], rule.values("SORT")
    spelled_out = len(rule.args) == 2 and listed and sorts and all(map(sorts[0].allows, listed))
    if (bounds_ and digits) or len(bounds_) > 1 or (sorts and len(rule.args) > 1 and not spelled_out):
        raise NotUnderstood("it describes the digits in two ways")
    digits = frozenset(filter(bounds_[0].allows, draft.board.digits)) if bounds_ else digits
    if not digits or not digits <= set(draft.board.digits):
        raise NotUnderstood("it must name digits of the puzzle")
    own = sorted(digits)
    return f"({cell}.digit in {own})" if draft.held == 1 else f"any(d in {own} for d in {cell}.digits)"


@hole
def _tally(use: Use, box: str) -> str:
    """A box's `turns`, its `visits`, or its cells on the line."""
    what = "turns" if use.rule.values("BRANCH") else "on"
    return use.fill(f"visits($loop, {box})" if use.rule.values("VISIT") else f"sum($loop.{what}[c] for c in {box})")


def scope(draft: Draft, rule: Rule) -> tuple[str, Rule]:
    """`SEGMENT`, `BOX`, `BORDER` or nothing, from the first argument, and the rule without it."""
    if not rule.args or rule.args[0].symbol not in ("SEGMENT", "BOX", "BORDER"):
        return "", rule
    if rule.args[0].symbol == "SEGMENT" and not draft.says("loop segments", "loop region sum"):
        raise NotUnderstood("no rule says what the segments are")
    Use(draft, rule).fill("$boxes")
    return rule.args[0].symbol, rule._replace(args=rule.args[1:])


def parts_of_line(line: str, within: str) -> str:
    if within == "SEGMENT":
        return f"segments({line})"
    if within != "BOX":
        raise NotUnderstood("it does not say which parts of the line are meant")
    return f"[part for part in [[c for c in box if {line}.on[c]] for box in boxes] if part]"


@hole
def _pieces(use: Use, line: str = "$loop") -> str:
    return use.fill(parts_of_line(line, scope(use.draft, use.rule)[0]))


@refines("loop region sum")
def loop_region_sum(use: Use) -> str:
    said = [r for r in use.draft.rules if "loop region sum" in r.relation or r.relation == "loop segments"]
    cut = any(other.implied or "by box" not in other.cues or "by segment" in other.cues for other in said)
    if not cut:
        use.draft.assume("All the digits of the line in one box are added up, however often it enters.")
    use.fill("$boxes")
    return f"same_sum({parts_of_line('$loop', 'SEGMENT' if cut else 'BOX')})"


@does("loop as", at="setup")
def loop_as(draft: Draft, rule: Rule) -> None:
    """A known kind of line has become its usual rules before binding."""
    raise NotUnderstood("it does not name a kind of line that the solver can draw")


def _corners_count(use: Use) -> bool:
    said = use.draft.says(use.rule.relation)
    if not any(other.args for other in said):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    corners = any(other.values("DIAGONALLY") and not other.values("MAY") for other in said)
    if corners and any(other.values("MAY") for other in said):
        raise NotUnderstood("another rule allows touching at a corner")
    return corners


@refines("no touching")
def no_touching(use: Use) -> str:
    if use.draft.says("loop may touch"):
        raise NotUnderstood("another rule lets the line touch itself")
    truth = f"untouched($loop{', corners=True' * _corners_count(use)})"
    return truth if use.rule == use.draft.says("no touching")[0] else ""


@refines("snakes apart")
def snakes_apart(use: Use) -> str:
    if "paths" not in use.draft.placed:
        raise NotUnderstood("there is only one path")
    near = "dominoes" + " + leaps(1, 1)" * _corners_count(use)
    meet = "(one.on[a] and other.on[b]) or (one.on[b] and other.on[a])"
    return f"not any({meet} for one, other in pairs(lines) for a, b in {near})"


@refines("loop everywhere")
def loop_everywhere(use: Use) -> str:
    if use.rule.subject:
        excepted = (rule for rule in use.draft.says(use.rule.relation) if rule.subject)
        marks = [mark for rule in excepted for mark in marks_meant(use.draft, rule, ("cell", "fill", "cage"))]
        return f"all($on(c) != (c in {Use(use.draft, use.rule, *marks).fill('$cells')}) for c in cells)"
    return "all($on(c) != $holds(c) for c in cells)" if use.rule.args else "all($on(c) for c in cells)"


@does("loop visits", at="grid")
def loop_visits(draft: Draft, rule: Rule) -> None:
    digits = set(rule.numbers)
    if len(digits) > 1 or not digits <= set(draft.board.digits) or not (digits or rule.values("S_CELL")):
        raise NotUnderstood("it must name S-cells, or one digit of the puzzle")
    if rule.values("S_CELL") and draft.held == 1:
        raise NotUnderstood("no rule says that there are S-cells")
    tests = {"S-cell": "c.several"} if rule.values("S_CELL") else {}
    for what, wanted in (tests | {str(digit): f"{digit} in c.digits" for digit in digits}).items():
        say(Use(draft, rule), f"all($on(c) for c in cells if {wanted})", f"loop through every {what}")


@refines("loop distance")
def loop_distance(use: Use) -> str:
    draft, has = use.draft, use.rule.values
    if "directed=False" in draft.placed[use.fill("$loop")]:
        raise NotUnderstood("no rule gives the loop a direction")
    draft.assume("A distance is the number of steps along the loop: the very next cell is at 1.")
    back = any(token.text in ("previous", "preceding", "prior", "before") for token in use.rule.args)
    use.called = f"distance to the {'previous' if back else 'next'} S-cell"
    says = (
        "c.digits[-1] == n"
        if has("MORE", "LARGEST")
        else "c.digit == n"
        if has("LESS", "SMALLEST")
        else "n in c.digits"
    )
    away = f"steps_to(loop, {{c: c.several for c in cells}}, digits[-1]{', back=True' * back})"
    return (
        f"all(any({says} and away[n][c] for n in away) for away in [{away}] for c in cells if c.several and loop.on[c])"
    )


@refines("loop passes")
def loop_passes(use: Use) -> str | None:
    feature, rule = use.feature, use.rule
    if feature.kind == "edge":
        use.draft.assume(f"To pass through one of the {feature.group} is to step from one of its cells to the other.")
        return "$not any(one.joins(*$mark) for one in $paths)"
    if len(feature.cells) > 1 and not rule.values("NOT", "BULB"):
        if feature.kind != "cage" or rule.values("BELONG"):
            raise NotUnderstood(f"it does not say how many cells of the {feature.group} are meant")
        use.draft.assume("To pass through a cage is to come to at least one of its cells.")
    return None


@does("loop masyu", at="grid")
def loop_masyu(draft: Draft, rule: Rule) -> None:
    for colour in ("black", "white"):
        for feature in select(draft, Subject("CIRCLE", colour), ("cell",)):
            say(Use(draft, rule._replace(relation="loop pearl"), feature), f"{colour}_pearl($ring, $cell)")


@refines("loop turns around")
def loop_turns_around(use: Use) -> str:
    on_corner = use.feature.kind == "corner"
    if set(use.rule.numbers) - {4 if on_corner else 8} or (on_corner and len(use.feature.label) > 1):
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    cells, wanted = ("$mark", "$printed") if on_corner else ("around($cell)", "$cell")
    return f"meets(sum(one.turns[c] for one in $paths for c in {cells}), {wanted})"


@refines("loop zipper")
def loop_zipper(use: Use) -> str:
    if use.rule.values("SAME") or (use.rule.implied and not use.draft.says("loop middle")):
        raise NotUnderstood("it does not say that the path has a middle cell")
    middles = [mark for rule in use.draft.says("loop middle") for mark in marks_meant(use.draft, rule, ("cell",))]
    return f"path_zipper($loop{Use(use.draft, use.rule, *middles).fill(', $cells') if middles else ''})"
