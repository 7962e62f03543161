"""What the clues that count share: which cells they look at, of what kind, and what the count must be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import wraps

from cluegraph.clue import Clue
from cluegraph.clues.gathering import Gathered
from cluegraph.clues.logic import either
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Trait
from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, Cell, around, ray
from cluegraph.targets import Target
from converters.reading.binding.catalogue.entry import Use
from converters.reading.binding.catalogue.layers.sides import has, relative_colours, side, sides
from converters.reading.binding.catalogue.layers.zones import zones
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_ON_LABELS = ("area total", "area killer", "seen sum")


def conditional(count: Callable[[Use], Clue]) -> Callable[[Use], Clue]:
    """Let a count end in `if` and a kind of cell, of which the mark's own must be for it to hold."""

    @wraps(count)
    def apply(use: Use) -> Clue:
        args = use.rule.args
        if len(args) < 2 or args[-2].symbol != "IF":
            return count(use)
        clue = count(use._replace(rule=use.rule._replace(args=args[:-2])))
        trait = side(use.draft, use.rule._replace(args=args[-1:]))
        return either([has(~trait, clue_cell(use)), clue], **use.about(clue.name, cells=clue.cells))

    return apply


def clue_cell(use: Use) -> Cell:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return use.feature.cells[0]


def before_blockers(rule: Rule) -> tuple[Rule, Rule | None]:
    """A rule's arguments name the cells that are counted, and after `hidden` those that do not block the view."""
    cut = next((n for n, token in enumerate(rule.args) if token.symbol == "HIDE"), None)
    if cut is None:
        return rule, None
    end = next((n for n in range(cut + 1, len(rule.args)) if rule.args[n].symbol == "SEE"), len(rule.args))
    start = cut - (cut > 0 and rule.args[cut - 1].symbol == "NOT")
    return rule._replace(args=rule.args[:start] + rule.args[end + 1 :]), rule._replace(args=rule.args[start:end])


def kind_counted(draft: Draft, rule: Rule, origin: Cell) -> Trait:
    rule = before_blockers(rule)[0]
    if rule.values("AREA") or not (sides(rule) or relative_colours(rule)):
        own = zones(draft, rule).of(origin)
        return ~own if rule.values("DIFFERENT") else own
    return side(draft, rule, origin)


def _is_same(a: Rule, b: Rule) -> bool:
    return (a.relation, a.subject, a.sentence) == (b.relation, b.subject, b.sentence)


def _notes(draft: Draft, rule: Rule) -> list[Rule]:
    """The rule, then what the rest of its sentence adds to it, then the rest of its paragraph, then the text."""
    notes = [other for other in draft.rules if other.relation.startswith((f"{ABOUT}count", "blocks view"))]
    counting = [other for other in draft.rules if other.relation.startswith("count ") and not _is_same(other, rule)]
    sentences = {other.sentence for other in counting} - {rule.sentence}
    paragraphs = {other.paragraph for other in counting} - {rule.paragraph}
    own = (note for note in notes if note.sentence not in sentences and note.paragraph not in paragraphs)
    return [rule, *sorted(own, key=lambda note: (note.sentence != rule.sentence, note.paragraph != rule.paragraph))]


def noted(use: Use, *symbols: str) -> bool:
    return any(note.values(*symbols) for note in _notes(use.draft, use.rule))


def counts_itself(use: Use, usual: bool) -> bool:
    for note in _notes(use.draft, use.rule):
        if note.values("INCLUDING", "EXCLUDING"):
            return not note.values("EXCLUDING")
    use.draft.assume(f"The {use.feature.group} {'count' if usual else 'do not count'} their own cell.")
    return usual


def is_blocked(use: Use, trait: Trait) -> bool | None:
    """Whether the cells that are not counted block the view, if the rules say."""
    for note in _notes(use.draft, use.rule):
        if seen := before_blockers(note)[1]:
            if (
                kind_counted(
                    use.draft, seen._replace(args=seen.args[1 + bool(seen.values("NOT")) :]), use.feature.cells[0]
                )
                != trait
            ):
                raise NotUnderstood("the cells that it counts are not those that leave the view open")
            return not seen.values("NOT")
    return None


def printed(use: Use) -> Target:
    """The number on the mark. Those among the rule's arguments only say which cells are counted."""
    return label_target(use.draft, use.label())


def target_of(use: Use) -> Target:
    """With `itself` it is the digit in the cell, even under a label, if another rule reads that."""
    draft, rule, feature = use
    labelled = any(other.label for other in draft.features if other.group == feature.group)
    taken = draft.says(*_ON_LABELS) or any(
        other.relation.startswith("count ") and other.values("SUM") and not _is_same(other, rule)
        for other in draft.rules
    )
    cornered = rule.subject and rule.subject.noun == "CORNER_TEXT"
    if labelled and not (rule.values("ITSELF") and (taken or cornered)):
        return printed(use)
    return ValueOf(clue_cell(use))


def is_sum(rule: Rule) -> bool:
    return bool(rule.values("SUM")) and not rule.values("HOW_MANY", "EXTENT")


def gathered(use: Use, rays: Iterable[Iterable[Cell]], trait: Trait, name: str, target: Target | None = None) -> Clue:
    kept = tuple(filter(None, (tuple(cell for cell in cells if cell in use.draft.board) for cells in rays)))
    cells = tuple(dict.fromkeys([*use.feature.cells, *(cell for cells in kept for cell in cells)]))
    about = use.about(name, cells=cells)
    return Gathered(rays=kept, trait=trait, summed=is_sum(use.rule), target=target or target_of(use), **about)


def unblocked(cells: Iterable[Cell]) -> list[list[Cell]]:
    """As rays on which nothing blocks the view."""
    return [[cell] for cell in cells]


def cells_round(use: Use) -> list[Cell]:
    """The cells round a mark: those that share an edge with its own, or a corner, or either."""
    rule, cell = use.rule, clue_cell(use)
    words = {token.symbol for token in rule.args} | {"SIZE" if "BOX" in rule.words else ""} | rule.words & {"INCLUDING"}
    edges, corners = words & {"ORTHOGONAL", "SHARE_EDGE"}, words & {"DIAGONALLY", "DIAGONAL"}
    if edges:
        steps = KING if corners else ORTHOGONAL
    elif words & {"SURROUND", "SIZE", "KING"} or (corners and "INCLUDING" in words) or set(rule.numbers) & {8, 9}:
        steps = KING
    elif corners and "SORT" not in words:
        steps = DIAGONAL
    else:
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    whole = "SIZE" in words or len(steps) + 1 in rule.numbers
    own = not noted(use, "EXCLUDING") and (whole or noted(use, "INCLUDING"))
    if not set(rule.numbers) <= {len(steps), len(steps) + own} or set(rule.values("SIZE")) - {(3, 3)}:
        raise NotUnderstood("it does not say plainly which cells are round the mark")
    return [other for other in [*[cell] * own, *around(cell, steps)] if other in use.draft.board]


def in_line(use: Use) -> list[Cell]:
    """The row or the column of a mark, or both."""
    if use.feature.kind == "outside":
        return list(use.feature.cells)
    (r, c), rule, board = clue_cell(use), use.rule, use.draft.board
    if "OR" in rule.words and "COMBINED" not in rule.words and rule.relation != "count regions":
        raise NotUnderstood("it does not say whether the row or the column is meant")
    cells = [*(board.row(r) if rule.values("ROW") else ()), *(board.column(c) if rule.values("COLUMN") else ())]
    own = counts_itself(use, True)
    return [cell for cell in dict.fromkeys(cells) if own or cell != (r, c)]


def ways(rule: Rule) -> Sequence[Cell]:
    across, down = (bool(rule.values(*words)) for words in (("ROW", "HORIZONTAL"), ("COLUMN", "VERTICAL")))
    straight = [step for step in ORTHOGONAL if across == down or across == bool(step[1])]
    slanting = rule.values("DIAGONALLY", "DIAGONAL")
    ways = DIAGONAL if slanting and not (across or down or rule.values("ORTHOGONAL")) else straight
    ways = [*straight, *DIAGONAL] if (slanting and ways is straight) or 8 in rule.numbers else ways
    if set(rule.numbers) - {len(ways)}:
        raise NotUnderstood("it does not say plainly in which directions the clue looks")
    return ways


def arrows(
    draft: Draft, rule: Rule, features: Sequence[Feature]
) -> Iterable[tuple[Use, list[Feature], list[list[Cell]]]]:
    """The arrows that make one count, with the cells that they point at."""
    by_cell = defaultdict(list)
    for feature in features:
        by_cell[feature.cells[0]].append(feature)
    use = Use(draft, rule, features[0])
    apart = noted(use, "SEPARATELY") or "each direction" in rule.cues or rule.relation == "distance ahead"
    combined = noted(use, "COMBINED") or (not apart and "total" in rule.cues)
    if any(len(group) > 1 for group in by_cell.values()) and apart == combined:
        raise NotUnderstood("it does not say whether the arrows in one cell count together")
    for cell, group in by_cell.items():
        for lot in [[feature] for feature in group] if apart else [group]:
            rays = [list(ray(cell, feature.direction, draft.board.__contains__)) for feature in lot]
            yield Use(draft, rule, lot[0]), lot, rays
