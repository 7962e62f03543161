"""Rules about the whole grid, negative constraints among them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy

from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains, NoRepeats, Tally
from cluegraph.clues.logic import either, every, negated
from cluegraph.geometry import DIAGONAL, KING, KNIGHT, Cell, moved, pairs, ray, rectangle, squares
from cluegraph.targets import ODD, Among, Within, exactly
from converters.reading.binding.catalogue import lookup
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.digit_sets import digit_sets, residues
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject, Token
from converters.reading.marks.feature import Feature


def apart(draft: Draft, rule: Rule, steps: Iterable[Cell]) -> Clue:
    neighbours, target = pairs(draft.board.cells, steps), rule.target
    if target is None:
        return every((NoRepeats(cells=pair) for pair in neighbours), **as_rule(rule))
    digits = [exactly(digit) for digit in draft.board.digits if target.allows(digit)]
    return every(
        (Tally(cells=pair, sort=d, target=Within(0, 1)) for pair in neighbours for d in digits), **as_rule(rule)
    )


@whole_grid("anti-knight")
def anti_knight(draft: Draft, rule: Rule) -> Clue:
    """Cells a knight's move apart have different digits. It may be limited to some: `anti-knight even`."""
    return apart(draft, rule, KNIGHT)


@whole_grid("anti-king")
def anti_king(draft: Draft, rule: Rule) -> Clue:
    """Cells a king's move apart have different digits."""
    return apart(draft, rule, KING)


@whole_grid("anti-knight and anti-king", family="anti-knight")
def anti_knight_and_king(draft: Draft, rule: Rule) -> Clue:
    """Cells a knight's or a king's move apart have different digits."""
    return apart(draft, rule, KNIGHT + KING)


@whole_grid("anti-queen")
def anti_queen(draft: Draft, rule: Rule) -> Clue:
    """These digits do not repeat on any diagonal: `anti-queen 9`."""
    board, digits = draft.board, rule.target
    if not isinstance(digits, Among):
        raise NotUnderstood("it needs the digits that are queens")
    starts = [(cell, step) for cell in board.cells for step in DIAGONAL[2:] if moved(cell, (-1, -step[1])) not in board]
    diagonals = [(cell, *ray(cell, step, board.__contains__)) for cell, step in starts]
    once = (
        Tally(cells=cells, sort=exactly(d), target=Within(0, 1)) for cells in diagonals for d in sorted(digits.values)
    )
    return every(once, **as_rule(rule))


@whole_grid("disjoint groups")
def disjoint_groups(draft: Draft, rule: Rule) -> Clue:
    """Cells in the same place of different boxes have different digits."""
    boxes = draft.board.boxes
    if len({tuple((r - box[0][0], c - box[0][1]) for r, c in box) for box in boxes}) != 1:
        raise NotUnderstood("the boxes are not all of one shape")
    return every((NoRepeats(cells=cells) for cells in zip(*boxes, strict=True)), **as_rule(rule))


@whole_grid("anti-bishop")
def anti_bishop(draft: Draft, rule: Rule) -> Clue:
    """The same as `anti-queen`, for the digits of a sort: `anti-bishop even`."""
    listed = tuple(filter(rule.target.allows, draft.board.digits)) if rule.target else ()
    clue: Clue = anti_queen(draft, rule._replace(args=(Token("SET", "", listed),)))
    return clue


@whole_grid("kept apart")
def kept_apart(draft: Draft, rule: Rule) -> Clue:
    """No two digits of this sort share an edge: `kept apart even`."""
    sets = digit_sets(draft, rule)
    if len(sets) != 1:
        raise NotUnderstood("it needs one sort of digit")
    parts = (Tally(cells=pair, sort=Among(sets[0]), target=Within(0, 1)) for pair in pairs(draft.board.cells))
    return every(parts, **as_rule(rule))


@whole_grid("mixed runs")
def mixed_runs(draft: Draft, rule: Rule) -> Clue:
    """No run of this many cells in a row or column is all odd or all even: `mixed runs 3`."""
    longest = [bound.most + 1 for bound in rule.values("BOUND") if bound.most and bound.least is None]
    if not (longest or rule.numbers):
        raise NotUnderstood("it needs a length")
    size = min((longest or rule.numbers)[0], 100)
    runs = [rectangle(rows, cols, *cell) for cell in draft.board.cells for rows, cols in ((1, size), (size, 1))]
    whole = [run for run in runs if all(cell in draft.board for cell in run)]
    return every((Tally(cells=run, sort=ODD, target=Within(1, size - 1)) for run in whole), **as_rule(rule))


@whole_grid("2x2 sets")
def square_sets(draft: Draft, rule: Rule) -> Clue:
    """Every 2x2 square has a digit of each set: `2x2 sets low middle high`, or `2x2 sets 3` for the remainders."""
    sets = digit_sets(draft, rule) or [
        digits for divisor in rule.numbers[:1] if 1 < divisor < 5 for digits in residues(draft, divisor)
    ]
    if not sets or any(size != (2, 2) for size in rule.values("SIZE")):
        raise NotUnderstood("it needs sets of digits for squares of 2x2")
    whole = squares(draft.board.cells)
    return every(
        (Tally(cells=s, sort=Among(digits), target=Within(1)) for s in whole for digits in sets), **as_rule(rule)
    )


@whole_grid("flatmates")
def flatmates(draft: Draft, rule: Rule) -> Clue:
    """Each first digit has the second directly above it or the third directly below: `flatmates 5, 1, 9`."""
    digits = [*rule.numbers, *(digit for listed in rule.values("SET") for digit in listed)] or [5, 1, 9]
    if len(digits) != 3:
        raise NotUnderstood("it needs three digits")

    def housed(cell: Cell) -> Clue:
        mates = [(moved(cell, (-1, 0)), digits[1]), (moved(cell, (1, 0)), digits[2])]
        options = [Contains(cells=(mate,), digits=(digit,)) for mate, digit in mates if mate in draft.board]
        return either([negated(Contains(cells=(cell,), digits=(digits[0],))), *options])

    return every(map(housed, draft.board.cells), **as_rule(rule))


def _makes_clues(rule: Rule) -> bool:
    entry = None if rule.relation.startswith(ABOUT) else lookup(rule.relation, about_marks=True)
    return entry is not None and entry.stage == "marks"


def _is_about(rule: Rule, subject: Subject) -> bool:
    own = rule.subject
    if own is None or not (own.noun == subject.noun or (subject.name == "xv" and own.noun == "V")):
        return False
    return subject.colour in ("", own.colour)


def _only_kind(draft: Draft) -> Subject | None:
    """The marks that a bare "negative constraint" is about, if the rules have only dots or only Xs and Vs."""
    nouns = {rule.subject.noun for rule in draft.rules if rule.subject and _makes_clues(rule)}
    nouns &= {"DOT", "X", "V", "DIAMOND", "CIRCLE", "SQUARE"}
    return Subject("DOT") if nouns == {"DOT"} else Subject("X", name="xv") if nouns == {"X", "V"} else None


@whole_grid("all given")
def all_given(draft: Draft, rule: Rule) -> Clue | None:
    """The negative constraint: where there is no such mark, its relation does not hold."""
    spelled_out = draft.says("all given", "unmarked difference", "unmarked neighbour sum", "unmarked ratio")
    if rule.subject and rule.subject.noun in ("ARROW", "OUTSIDE") and (arrows := draft.says("rossini")):
        from converters.reading.binding.catalogue.sightings import rossini

        if not any(other.values("NOT") for other in arrows):
            rossini(draft, rule._replace(args=(*arrows[0].args, Token("NOT", "not", True))))
        return None
    if rule.subject is None and any(other.subject or other.args for other in spelled_out):
        return None
    subject = rule.subject or _only_kind(draft)
    stated = [other for other in draft.rules if subject and _is_about(other, subject) and _makes_clues(other)]
    stated = [other for other in stated if not other.implied] or stated
    if subject is None or not stated:
        raise NotUnderstood("no rule says what these marks mean")
    at_place: dict[tuple[Subject | None, tuple[Cell, ...]], list[Clue]] = defaultdict(list)
    for other in stated:
        for clue in _where_absent(draft, other, rule.values("LINE", "CAGE", "THERMO")):
            at_place[other.subject and other.subject._replace(name=""), clue.cells].append(clue)
    parts = [negated(every(clues)) for clues in at_place.values()]
    return every(parts, **as_rule(rule, f"negative constraint on {subject._replace(name='')}"))


def _where_absent(draft: Draft, rule: Rule, within: Sequence[Subject]) -> list[Clue]:
    """The rule at each place where its mark could be and is not."""
    if rule.relation == "xv" and rule.subject and rule.subject.noun in ("X", "V"):
        rule = rule._replace(
            relation="neighbour sum", args=(Token("NUMBER", "", 10 if rule.subject.noun == "X" else 5),)
        )
    entry = lookup(rule.relation, about_marks=True)
    assert rule.subject
    found = select(draft, rule.subject, entry.kinds) if entry else []
    kind = found[0].kind if found else "edge"
    if (
        not entry
        or kind not in entry.kinds
        or kind not in ("edge", "cell", "fill")
        or any(f.label.isdecimal() for f in found)
    ):
        raise NotUnderstood("a negative constraint on such marks is not known")
    places: Sequence[tuple[Cell, ...]] = (
        pairs(draft.board.cells) if kind == "edge" else [(c,) for c in draft.board.cells]
    )
    for scope in within:
        marks = select(draft, scope, ("line", "cage", "thermo"))
        along = {tuple(sorted(pair)) for f in marks for pair in (pairs(f.cells) if f.kind == "cage" else f.links)}
        places = [cells for cells in places if cells in along]
        draft.explain("all given", *marks)
    kin = [f for f in draft.features if f.kind == kind] if kind == "edge" else found
    marked = {tuple(sorted(feature.cells)) for feature in kin}
    scratch = copy(draft)
    scratch.units, scratch.explained = [], {}
    entry.apply(scratch, rule, [Feature(kind, cells) for cells in places if cells not in marked])
    return [unit.clue for unit in scratch.units]
