"""Clues that count or add up the cells of a kind. Each gives the list of the cells that it counts."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cluegraph.geometry import DIAGONAL, ORTHOGONAL, Cell
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.selection import select
from converters.reading.binding.sides import BOTH, kinds_of, relative_colours, sides, test
from converters.reading.binding.use import Use
from converters.reading.binding.views import VALUING
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_ON_LABELS = ("area total", "area killer", "seen sum")
_ALL_ROUND = "it does not say plainly which cells are round the mark"


def _notes(use: Use) -> list[Rule]:
    """The rule, then what the rest of its sentence adds to it, then the rest of its paragraph, then the text."""
    rule, rules = use.rule, use.draft.rules
    notes = [other for other in rules if other.relation.startswith((f"{ABOUT}count", "blocks view"))]
    own = (rule.relation, rule.subject, rule.sentence)
    others = [r for r in rules if r.relation.startswith("count ") and (r.relation, r.subject, r.sentence) != own]
    sentences, paragraphs = (
        {r.sentence for r in others} - {rule.sentence},
        {r.paragraph for r in others} - {rule.paragraph},
    )
    notes = [note for note in notes if note.sentence not in sentences and note.paragraph not in paragraphs]
    return [rule, *sorted(notes, key=lambda note: (note.sentence != rule.sentence, note.paragraph != rule.paragraph))]


def _noted(use: Use, *symbols: str) -> bool:
    return any(note.values(*symbols) for note in _notes(use))


def _counts_itself(use: Use, usual: bool) -> bool:
    for note in _notes(use):
        if note.values("INCLUDING", "EXCLUDING"):
            return not note.values("EXCLUDING")
    use.draft.assume(f"The {use.feature.group} {'count' if usual else 'do not count'} their own cell.")
    return usual


def _before_blockers(rule: Rule) -> tuple[Rule, Rule | None]:
    """A rule's arguments name the cells that are counted, and after `hidden` those that do not block the view."""
    cut = next((n for n, token in enumerate(rule.args) if token.symbol == "HIDE"), None)
    if cut is None:
        return rule, None
    end = next((n for n in range(cut + 1, len(rule.args)) if rule.args[n].symbol == "SEE"), len(rule.args))
    start = cut - (cut > 0 and rule.args[cut - 1].symbol == "NOT")
    return rule._replace(args=rule.args[:start] + rule.args[end + 1 :]), rule._replace(args=rule.args[start:end])


def _kind(use: Use, rule: Rule | None = None) -> str:
    """A test of whether the cell `c` is of the kind that is counted."""
    own = Use(use.draft, rule or _before_blockers(use.rule)[0], use.feature)
    if own.rule.values("AREA") or not (sides(own.rule) or relative_colours(own.rule)):
        return own.fill(f"({'not ' * bool(own.rule.values('DIFFERENT'))}$together($cell, c))")
    return own.fill("$side(c)")


def _is_blocked(use: Use) -> bool | None:
    """Whether the cells that are not counted block the view, if the rules say."""
    for note in _notes(use):
        if seen := _before_blockers(note)[1]:
            if _kind(use, seen._replace(args=seen.args[1 + bool(seen.values("NOT")) :])) != _kind(use):
                raise NotUnderstood("the cells that it counts are not those that leave the view open")
            return not seen.values("NOT")
    return None


def _wanted(use: Use) -> str:
    """With `itself` it is the digit in the cell, even under a label, if another rule reads that."""
    draft, rule = use.draft, use.rule
    summing = (r for r in draft.rules if r.relation.startswith("count ") and r.values("SUM"))
    taken = draft.says(*_ON_LABELS) or any((r.relation, r.sentence) != (rule.relation, rule.sentence) for r in summing)
    cornered = rule.subject and rule.subject.noun == "CORNER_TEXT"
    labelled = any(other.label for other in draft.features if other.group == use.feature.group)
    return "$printed" if labelled and not (rule.values("ITSELF") and (taken or cornered)) else "$cell"


def _measured(use: Use, counted: str, wanted: str = "") -> str:
    summed = use.rule.values("SUM") and not use.rule.values("HOW_MANY", "EXTENT")
    return f"meets({'sum' if summed else 'len'}({counted}), {wanted or _wanted(use)})"


def _counting(name: str) -> Callable[[Callable[[Use], str]], Callable[[Use], str]]:
    """Declare the list that a clue counts. It may have `if` and a kind of cell, of which the mark's own must be."""

    def declare(counted: Callable[[Use], str]) -> Callable[[Use], str]:
        def says(use: Use) -> str:
            args = use.rule.args
            if use.feature.kind == "pointer" and _arrows(use)[0] != use.feature.direction:
                return ""
            if (at := next((n for n, token in enumerate(args[:-1]) if token.symbol == "IF"), None)) is None:
                return _measured(use, counted(use)) + _own_cell(use)
            end = next((n for n in range(at, len(args)) if sides(use.rule._replace(args=args[n : n + 1]))), at)
            parts = args[:at] + args[at + 1 : end] + args[end + 1 :], args[end : end + 1]
            plain, condition = (Use(use.draft, use.rule._replace(args=own), use.feature) for own in parts)
            return f"not {condition.fill('$side($cell)')} or {plain.fill(says(plain))}"

        refines(name)(says)
        return counted

    return declare


def _own_cell(use: Use) -> str:
    """What a count asks of the mark's own cell."""
    draft, rule = use.draft, use.rule
    if rule.relation == "count in area":
        return "" if _noted(use, "EXCLUDING") else " and $member($cell)"
    if rule.relation != "count seen" or not sides(_before_blockers(rule)[0]) or _is_blocked(use) is False:
        return ""
    if draft.says("all cells", "loop passes", "loop covers") or not _counts_itself(use, True):
        return ""
    if draft.says("either colour") or not (draft.says("reach the edge", "area marks") or _noted(use, "INCLUDING")):
        raise NotUnderstood("it does not say whether the clue's own cell is one of those that it counts")
    draft.assume(f"The {use.feature.group} are among the cells that they count.")
    return f" and all({_kind(use)} for c in $mark)"


def _round(use: Use) -> str:
    """The cells round a mark: those that share an edge with its own, or a corner, or either."""
    rule = use.rule
    words = {token.symbol for token in rule.args} | {"SIZE" if "by box" in rule.cues else ""}
    words |= {"INCLUDING"} if "including" in rule.cues else set()
    edges, corners = words & {"ORTHOGONAL", "SHARE_EDGE"}, words & {"DIAGONALLY", "DIAGONAL"}
    wide = words & {"SURROUND", "SIZE", "KING"} or (corners and "INCLUDING" in words) or set(rule.numbers) & {8, 9}
    if not (edges or wide or (corners and "SORT" not in words)):
        raise NotUnderstood(_ALL_ROUND)
    count = 8 if (corners if edges else wide) else 4
    own = not _noted(use, "EXCLUDING") and ("SIZE" in words or count + 1 in rule.numbers or _noted(use, "INCLUDING"))
    if not set(rule.numbers) <= {count, count + own} or set(rule.values("SIZE")) - {(3, 3)}:
        raise NotUnderstood(_ALL_ROUND)
    return "[$cell] + " * own + (
        "around($cell)" if count == 8 else "neighbours($cell)" if edges else "moves($cell, 1, 1)"
    )


def _ways(rule: Rule) -> list[Cell]:
    across, down = (bool(rule.values(*words)) for words in (("ROW", "HORIZONTAL"), ("COLUMN", "VERTICAL")))
    straight = [step for step in ORTHOGONAL if across == down or across == bool(step[1])]
    slanting = rule.values("DIAGONALLY", "DIAGONAL")
    ways = list(DIAGONAL) if slanting and not (across or down or rule.values("ORTHOGONAL")) else straight
    ways = [*straight, *DIAGONAL] if (slanting and ways is straight) or 8 in rule.numbers else ways
    if set(rule.numbers) - {len(ways)}:
        raise NotUnderstood("it does not say plainly in which directions the clue looks")
    return ways


def _in_line(use: Use) -> str:
    """The row or the column of a mark, or both."""
    rule = use.rule
    if use.feature.kind == "outside":
        return "$mark"
    if "or" in rule.cues:
        raise NotUnderstood("it does not say whether the row or the column is meant")
    ways = [step for step in ORTHOGONAL if rule.values("ROW" if step[1] else "COLUMN")]
    return "[$cell] + " * _counts_itself(use, True) + f"[far for way in {ways} for far in ray($cell, *way)]"


def _along(use: Use, ways: Sequence[Cell], blocked: bool, own: bool) -> str:
    kind = _kind(use)
    seen = f"until(ray($cell, *way), lambda c: not {kind})" if blocked else f"ray($cell, *way) if {kind}"
    return f"[c for way in {list(ways)} for c in {seen}]" + f" + [c for c in $mark if {kind}]" * own


@_counting("count around")
def count_around(use: Use) -> str:
    return f"[c for c in {_round(use)} if {_kind(use)}]"


@_counting("count seen")
def count_seen(use: Use) -> str:
    own, blocked = _counts_itself(use, True), _is_blocked(use)
    if blocked is None:
        if relative_colours(use.rule)[:1] == [False] or use.rule.values("DIFFERENT"):
            raise NotUnderstood("it does not say what blocks the view")
        use.draft.assume("Other cells block the view.")
    return _along(use, _ways(use.rule), blocked is not False, own)


def _arrows(use: Use) -> list[Cell]:
    """The directions of the arrows that make one count with this one."""
    rule = use.rule
    kin = [f.direction for f in use.draft.features if (f.group, f.cells) == (use.feature.group, use.feature.cells)]
    apart = _noted(use, "SEPARATELY") or "each direction" in rule.cues or rule.relation == "distance ahead"
    if kin[1:] and apart == (_noted(use, "COMBINED") or (not apart and "total" in rule.cues)):
        raise NotUnderstood("it does not say whether the arrows in one cell count together")
    return [use.feature.direction] if apart else kin


@_counting("count ahead")
def count_ahead(use: Use) -> str:
    blocked = _is_blocked(use)
    if blocked is None and use.rule.values("SEE") and not sides(use.rule):
        raise NotUnderstood("it does not say whether other cells block the view")
    return _along(
        use, _arrows(use), bool(blocked or use.rule.values("UNBROKEN", "CONSECUTIVE")), _counts_itself(use, False)
    )


@refines("distance ahead")
def distance_ahead(use: Use) -> str:
    kind = "not $together($cell, c)" if use.rule.values("AREA", "BORDER") else _kind(use)
    return f"$cell == [n for n, c in enumerate($ahead, 1) if {kind}][0]"


@_counting("count in region")
def count_in_region(use: Use) -> str:
    if use.rule.values("AREA") and "zones" not in use.draft.placed and not use.rule.values("BOX"):
        raise NotUnderstood("it does not say which area is meant")
    return f"[c for c in cells if $region($cell, c) and $side(c){' and c is not $cell' * _noted(use, 'EXCLUDING')}]"


@_counting("count shared")
def count_shared(use: Use) -> str:
    use.fill("$areas")
    others = " and c is not $cell" * (not _counts_itself(use, True))
    return f"[c for c in $boxes[$cell.box - 1] if $together($cell, c){others}]"


@_counting("count marks")
def count_marks(use: Use) -> str:
    assert use.rule.subject
    kin = Use(use.draft, use.rule, *select(use.draft, use.rule.subject, ["cell"])).fill("$cells")
    return f"[c for c in {kin} if $together($cell, c){' and c is not $cell' * (not _counts_itself(use, True))}]"


@_counting("count in line")
def count_in_line(use: Use) -> str:
    return f"[c for c in {_in_line(use)} if {_kind(use)}]"


@_counting("count in area")
def count_in_area(use: Use) -> str:
    if len(kinds_of(use.rule)) == 1 and any(r.subject == use.rule.subject for r in use.draft.says("either colour")):
        raise NotUnderstood("it does not say what a mark of the other colour counts")
    return "[c for c in $area($cell) if c is not $cell]" if _noted(use, "EXCLUDING") else "$area($cell)"


@_counting("count beside")
def count_beside(use: Use) -> str:
    if len(kinds_of(use.rule)) != 1:
        raise NotUnderstood("it does not say of which colour the areas are")
    return "[c for c in cells if $member(c) and any($together(near, c) for near in neighbours($cell))]"


@refines("count regions")
def count_regions(use: Use) -> str:
    rule, kind = use.rule, use.feature.kind
    if not rule.values("BORDER"):
        cells = _in_line(use) if rule.values("ROW", "COLUMN") else _round(use)
        return f"all(meets($regions(own), {_wanted(use)}) for own in [{cells}])"
    ways = _arrows(use) if kind == "pointer" else _ways(rule) if rule.values("ROW", "COLUMN") else []
    if kind != "outside" and (not ways or any(map(all, ways))):
        raise NotUnderstood("it needs a row or a column to look along")
    lines = "[$mark]" if kind == "outside" else f"[[$cell] + ray($cell, *way) for way in {ways}]"
    return f"meets(sum(not $together(a, b) for line in {lines} for a, b in steps(line)), {_wanted(use)})"


@refines("first run")
def first_run(use: Use) -> str:
    if len(sides(use.rule)) == 1:
        return _measured(use, "first_run($mark, lambda c: $side(c))", "$target")
    if not use.rule.values("BORDER"):
        raise NotUnderstood("it does not say whether the whole of the first area is meant")
    return _measured(use, "until($mark, lambda c: not $together($mark[0], c))", "$target")


def _on_side(rule: Rule, features: Sequence[Feature]) -> list[Feature]:
    """With `only row` or `only column`, the outside clues of those lines."""
    across = bool(rule.values("ROW"))
    return [f for f in features if not rule.values("ONLY") or (f.cells[0][0] == f.cells[-1][0]) == across]


@does("part sum", at="marks")
def part_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    on_rim = [f for f in select(draft, rule.subject, ["edge"]) if f.label] if rule.subject else []
    if rule.values("DIAGONAL") and rule.subject:
        features = select(draft, rule.subject, ["slant"])
    if not any(feature.label or feature.bulb == 1 for feature in features) or any(f.bulb > 1 for f in features):
        raise NotUnderstood("the marks have no numbers")
    for use in (Use(draft, rule, feature) for feature in dict.fromkeys([*_on_side(rule, features), *on_rim])):
        named, wanted = list(dict.fromkeys(sides(rule))), "$mark[0]" if use.feature.bulb else "$target"
        tests = [test(use, side, "c", alone=not set(BOTH) <= set(named)) for side in named] or ["$side(c)"]
        say(use, " or ".join(_measured(use, f"[c for c in $it if {one}]", wanted) for one in tests))


@does("part sandwich", at="marks")
def part_sandwich(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    for feature in _on_side(rule, features):
        say(Use(draft, rule, feature))


@does("seen without repeats", "seen sum", at="grid")
def of_the_view(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    views_ = [unit for unit in draft.units_on(*features) if unit.rule.relation in ("count seen", "count ahead")]
    if not views_ or any(unit.rule.values("IF") for unit in views_):
        raise NotUnderstood("no rule says what all these marks see")
    for unit in views_:
        use = Use(draft, unit.rule, *unit.features)
        seen = use.fill((count_seen if unit.rule.relation == "count seen" else count_ahead)(use))
        template = f"meets(sum({seen}), $printed)" if rule.relation == "seen sum" else f"no_repeats({seen})"
        if rule.relation != "seen sum" and unit.rule.values("SUM") and not draft.says(*VALUING) and draft.held == 1:
            held = f"[d for d in digits if d in {seen}]"  # This follows, but the solver would be slow to see it.
            template += f" and len({held}) == len({seen}) and {use.fill(_measured(use, held))}"
        say(Use(draft, rule, use.feature), template)


@does("only counted", at="grid")
def only_counted(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    if not any("if " in str(unit.truth) for unit in draft.units_on(*features)):
        raise NotUnderstood("no rule says what the marks add up to")
