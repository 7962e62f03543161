"""The clues about what the solver places besides digits: shading, special cells, a loop."""

from __future__ import annotations

from cluegraph.clue import Clue
from cluegraph.clues import chosen, course, gathering, mirrored, reach, routes, sets, traits
from cluegraph.clues.base import Measure
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.segments import SplitSums
from cluegraph.clues.two_colours import TwoPieces
from cluegraph.clues.yin_yang import ReachesRim
from cluegraph.geometry import KING, ORTHOGONAL, ray
from cluegraph.targets import Among
from converters.reading.writing.naming import Naming
from converters.reading.writing.qualities import has, meets
from converters.reading.writing.syntax import Unwritten, both, denied, either, listed


def _those(cells: str, trait: traits.Trait, names: Naming) -> str:
    return f"[c for c in {cells} if {has('c', trait, names)}]"


def _seen(rays: gathering.Rays, trait: traits.Trait, names: Naming) -> str:
    """The cells of each ray, up to the first that lacks the trait."""
    single = [cells[0] for cells in rays if len(cells) == 1]
    lists = [_those(names.cells(single, ordered=False), trait, names)] * bool(single)
    origin = names.bound[0].cells[0] if names.bound and names.bound[0].cells else (0, 0)
    lines = {step: tuple(ray(origin, step, names.graph.board.__contains__)) for step in KING}
    blocks = f"lambda c: {denied(has('c', trait, names))}"
    if sorted(rays) == sorted(filter(None, [(origin,), *map(lines.__getitem__, ORTHOGONAL)])):
        looking = f"[c for way in directions for c in until(ray({names.cell(origin)}, *way), {blocks})]"
        return f"{_those(listed([names.cell(origin)]), trait, names)} + {looking}"
    return " + ".join(lists + [f"until({names.cells(cells)}, {blocks})" for cells in rays if cells[1:]]) or "[]"


def truth(clue: Clue, names: Naming) -> str:
    own, first = names.cells(clue.cells, ordered=False), names.cell(clue.cells[0]) if clue.cells else ""
    match clue:
        case sets.Marked(trait=trait, when=when):
            if len(clue.cells) == 1:
                return either(denied(has(first, when, names)), has(first, trait, names))
            among = "" if when == sets.ANY_CELL else f" if {has('c', when, names)}"
            return f"all({has('c', trait, names)} for c in {own}{among})"
        case NeverAll(trait=trait, groups=groups):
            alike = names.each(
                [(g, g) for g in groups], lambda g, at: f"all({has('c', trait, at)} for c in {at.cells(g)})"
            )
            return f"not any({alike})"
        case sets.OnePiece(trait=trait, moves=moves) if set(moves) in (set(ORTHOGONAL), set(KING)):
            return f"connected({_those(own, trait, names)}{', diagonal=True' * (len(moves) > 4)})"
        case TwoPieces(trait=trait):
            return both(*(f"connected({_those(own, side, names)})" for side in (trait, ~trait)))
        case ReachesRim(trait=trait):
            return f"reach_the_edge({_those(own, trait, names)})"
        case gathering.Unrepeated(rays=rays, trait=trait, total=total):
            seen = _seen(rays, trait, names)
            return both(f"no_repeats({seen})", meets(f"sum(c.digit for c in {seen})", total, names))
        case gathering.EqualSums(trait=trait):
            return " == ".join(f"sum({_those(own, side, names)})" for side in (trait, ~trait))
        case gathering.CountingAmong(trait=trait):
            return f"all(sum(d in c.digits for c in {_those(own, trait, names)}) in [0, d] for d in digits)"
        case gathering.RunSums(trait=trait, targets=targets, colours=()) if all(
            isinstance(target, Among) and len(target.values) == 1 for target in targets
        ):
            totals = [min(target.values) for target in targets if isinstance(target, Among)]
            return f"japanese_sums({names.cells(clue.cells)}, {{c: {has('c', trait, names)} for c in cells}}, {totals})"
        case SplitSums(trait=trait):
            alike = f"lambda a, b: ({has('a', trait, names)}) == ({has('b', trait, names)})"
            return f"same(sum(run) for run in runs({names.cells(clue.cells)}, {alike}))"
        case routes.Step() | course.Goes():
            return f"loop.{'step' if isinstance(clue, course.Goes) else 'joins'}({first}, {names.cell(clue.cells[1])})"
        case routes.Pearl(black=black):
            turning = f"any(loop.turns[c] for c in neighbours({first}) if loop.joins({first}, c))"
            return f"loop.turns[{first}] and not {turning}" if black else f"loop.straight[{first}] and {turning}"
        case mirrored.Mirrored(total=None):
            return "palindrome(loop)"
    raise Unwritten("this type of clue")


def number(clue: Measure, names: Naming) -> str:
    own, first = names.cells(clue.cells, ordered=False), names.cell(clue.cells[0])
    match clue:
        case sets.HowMany(trait=trait):
            return f"sum({has('c', trait, names)} for c in {own})"
        case gathering.Gathered(rays=rays, trait=trait, summed=summed):
            seen = _seen(rays, trait, names)
            return f"sum({names.value('c')} for c in {seen})" if summed else f"len({seen})"
        case chosen.Added(trait=trait, prime=0):
            return f"sum({names.value('c')} for c in {_those(own, trait, names)})"
        case routes.FencedSides():
            return f"loop.sides[{first}]"
        case course.Entries():
            outward = f"sum(loop.joins(c, other) for other in around(c) if other not in {own})"
            return f"sum(loop.start[c] + loop.end[c] + {outward} for c in {own}) // 2"
        case course.Arms(rays=rays, own=itself):
            steps = (f"steps({names.cells((clue.cells[0], *cells))})" for cells in rays)
            return " + ".join(
                [str(int(itself)), *(f"len(until({s}, lambda step: not loop.joins(*step)))" for s in steps)]
            )
        case reach.Sight(trait=trait):
            blocks = f"lambda c: {denied(has('c', trait, names))}"
            seen = f"1 + sum(len(until(ray({first}, *way), {blocks})) for way in directions)"
            return f"({seen} if {has(first, trait, names)} else 0)"
    raise Unwritten("this type of clue")
