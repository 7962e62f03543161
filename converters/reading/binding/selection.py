"""Which features a rule is about."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile

from cluegraph.geometry import Cell, rectangle
from converters.reading.binding.draft import Draft
from converters.reading.binding.picking import house, picked_out
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject
from converters.reading.calls.variants import NAMES
from converters.reading.marks import hues
from converters.reading.marks.feature import Feature
from converters.reading.marks.outside import outside_clue

KINDS = {
    "LINE": "line",
    "THERMO": "thermo",
    "ARROW": "arrow sign pointer",
    "CAGE": "cage",
    "DOT": "edge cell corner",
    "CIRCLE": "cell corner edge",
    "SQUARE": "cell edge corner fill",
    "DIAMOND": "edge cell corner",
    "X": "edge",
    "V": "edge",
    "SIGN": "sign",
    "OUTSIDE": "outside slant",
    "DIAGONAL": "diagonal slant line",
    "SHADED": "fill",
    "CORNER_TEXT": "text cage",
    "WALL": "wall",
}
"""The kinds of feature that each noun can mean, likeliest first."""
_NOT_NAMES = (*hues.NAMES, "medium", "small", "large", "heavy", "with", "face", "sign", "symbol")
"""Words in the name of an emoji that do not say what it shows."""
_SHAPES = {"DOT": "circle", "CIRCLE": "circle", "SQUARE": "square", "DIAMOND": "diamond"}


def select(draft: Draft, subject: Subject, kinds: Collection[str]) -> list[Feature]:
    """The features of one of the kinds that answer to the description."""
    if subject.cells:
        return _listed(draft, subject, kinds)
    if subject.noun == "CELL":
        return _listed(draft, subject._replace(cells=tuple(sorted(house(draft, subject.place)))), kinds)
    if subject.place or subject.fitted:
        return picked_out(draft, subject, select(draft, subject._replace(place="", fitted="", every=True), kinds))
    if subject.noun == "GROUP":
        return [f for f in draft.features if f.kind in kinds and f.goes_by(subject.label)]
    if subject.pictured:
        return _pictured(draft, subject, kinds)
    for kind in KINDS.get(subject.noun, "").split():
        if kind in kinds and (found := _described(draft, subject, kind)):
            return found
    if subject.noun == "SHADED" and "fill" in kinds and subject.colour and not _speaks_of(draft, "SQUARE", subject):
        return [f for f in _described(draft, subject._replace(noun="SQUARE"), "cell") if f.size > 0.6]
    if subject.noun == "LINE" and subject.name and any(feature.kind == "line" for feature in draft.features):
        return []
    if subject.noun == "LINE" and "thermo" in kinds:
        return _described(draft, subject._replace(noun="THERMO"), "thermo")
    if subject.noun == "LINE" and "line" in kinds and subject.colour not in ("", "grey"):
        thermos = _described(draft, subject._replace(noun="THERMO"), "thermo")
        if not all(thermo.in_order for thermo in thermos):
            raise NotUnderstood("one of the thermometers branches")
        return thermos
    return []


def narrowed(draft: Draft, subject: Subject, rule: Rule) -> Subject:
    """The marks that a rule means, where the rest of the text says more than its own words do.

    A rule that is said again of "a line" is about the lines that it was first said of. One that gives "XV" a single
    sum is about marks with both letters."""
    if subject.noun == "DIAGONAL" and "one diagonal" in rule.cues and select(draft, subject, ("diagonal",))[1:]:
        raise NotUnderstood("it speaks of one diagonal, and both are drawn alike")
    if subject.name == "xv" and len(rule.numbers) == 1 and any(f.label.upper() == "XV" for f in draft.features):
        return subject._replace(label="XV")
    beside = [other for other in draft.rules if other.subject and other.subject.noun == subject.noun]
    if (
        subject.name
        and not subject.colour
        and any(_is_all_of(other, beside) and other.subject and other.subject.name == subject.name for other in beside)
    ):
        return subject._replace(every=True)
    if subject != Subject(subject.noun):
        return subject
    if subject.noun == "CIRCLE" and rule.relation == "each" and _has_blank_ends(draft):
        return subject._replace(colour="shaded")
    if subject.noun == "CIRCLE" and rule.values("SORT") and _are_hollow_ones_taken(draft):
        return subject._replace(colour="shaded")
    said = [(o.relation, o.subject) for o in beside if o.paragraph == rule.paragraph and o.subject and o.subject.colour]
    earlier = {(o.relation, o.subject) for o in takewhile(lambda other: other is not rule, draft.rules)}
    if same := [pair[1] for pair in said if pair[0] == rule.relation and pair in earlier and not rule.args]:
        return same[0]
    try:
        select(draft, subject, ("line",))
    except NotUnderstood:  # The lines all have their colours, so it is about those of its paragraph.
        return said[0][1] if len({other.colour for _, other in said}) == 1 else subject
    return subject


def _are_hollow_ones_taken(draft: Draft) -> bool:
    """Whether some circles are solid, and the hollow ones are all the bulbs of arrows or on lines."""
    circles = [f for f in draft.features if f.kind == "cell" and f.shape == "circle"]
    hollow = [circle for circle in circles if hues.is_blank(circle.colour)]
    lined = {cell for feature in draft.features if feature.kind == "line" for cell in feature.cells}
    return 0 < len(hollow) < len(circles) and all(circle.bulb or circle.cells[0] in lined for circle in hollow)


def _has_blank_ends(draft: Draft) -> bool:
    """Whether there are filled circles, and blank ones that all belong to lines or arrows."""
    ends = {cell for f in draft.features if f.kind in ("line", "arrow") for cell in f.cells}
    circles = [f for f in draft.features if f.kind == "cell" and f.shape == "circle"]
    blank = [f.cells[0] for f in circles if hues.is_blank(f.colour)]
    return 0 < len(blank) < len(circles) and ends.issuperset(blank)


def _is_all_of(rule: Rule, others: Sequence[Rule]) -> bool:
    """Whether the rule comes from a sentence that gives the same lines several names: "lines are both ... and ..."."""
    names = {o.subject.name for o in others if o.sentence == rule.sentence and o.subject and not o.subject.colour}
    return len(names - {""}) > 1 and "is both" in rule.cues


def undrawn(draft: Draft, rule: Rule, kinds: Collection[str], on_diagonals: bool) -> list[Feature]:
    """What a rule is about when no mark answers to it: the long diagonals, the windows of a windoku, or the rows of
    clues that serve twice."""
    board, slants = draft.board, [feature for feature in draft.features if feature.kind == "slant"]
    noun = rule.subject.noun if rule.subject else ""
    if noun == "OUTSIDE" and "outside" in kinds and slants and "also" in rule.cues:
        twins = [outside_clue(f.beside, f.label, f.colour, board) for f in slants if f.beside]
        if not any(f.kind == "outside" for f in draft.features) and all(twin.kind == "outside" for twin in twins):
            draft.assume("The clues outside the grid that point along a diagonal are also about their row or column.")
            draft.features += twins
            return twins
    if rule.subject == Subject("SHADED", name="windoku") and set(board.boxes) == _squares(0, 3, 6):
        draft.assume("No windows are drawn, so they are the usual four.")
        return [Feature("cage", cells) for cells in sorted(_squares(1, 5))]
    if noun != "DIAGONAL" or "diagonal" not in kinds or slants:
        return []
    whole = board.rows == board.cols == len(board.digits) and len(board.cells) == board.rows**2
    if not (whole and on_diagonals and "both diagonals" in rule.cues):
        raise NotUnderstood("no diagonal is drawn, and it does not say which are meant")
    draft.assume("No diagonals are drawn, so the rule is about the two long ones.")
    return [Feature("diagonal", tuple(enumerate(way))) for way in (range(board.cols), range(board.cols)[::-1])]


def _squares(*starts: int) -> set[tuple[Cell, ...]]:
    return {rectangle(3, 3, top, left) for top in starts for left in starts}


def _speaks_of(draft: Draft, noun: str, like: Subject) -> bool:
    return any(r.subject and r.subject.noun == noun and r.subject.colour in ("", like.colour) for r in draft.rules)


def singular(word: str) -> str:
    return re.sub(r"(?<=[^s]{2})'?s$|(?<=[sx])es$|(?<=[cs]h)es$", "", re.sub(r"(?<=\w{2})ies$", "y", word))


def is_called(feature: Feature, word: str) -> bool:
    """Whether the word is written on the mark, or is in the name of its picture."""
    names = [name for name in feature.picture.split() if name not in _NOT_NAMES]
    return singular(word) in map(singular, [feature.label.lower(), *names]) or any(
        word.startswith(name) for name in names if len(name) > 3
    )


def pictured_colour(subject: Subject) -> str:
    """The colour before an unknown word, or at the start of it: "a green gem", "a redcurrant"."""
    return subject.colour or next((name for name in hues.NAMES if subject.label.startswith(name)), "")


def _pictured(draft: Draft, subject: Subject, kinds: Collection[str]) -> list[Feature]:
    """The marks that go by an unknown word: those of that name, or of its colour, or the only kind that is left."""
    places = [kind for kind in (*KINDS[subject.noun].split(), "line") if kind in kinds]
    if called := [f for f in draft.features if f.kind in places and subject.label and is_called(f, subject.label)]:
        if len({feature.picture for feature in called}) > 1:
            raise NotUnderstood("it names several kinds of picture by one word")
        draft.labels_read.update(called)
        return called
    subject = subject._replace(colour=pictured_colour(subject))
    taken = {feature for unit in draft.units if not _is_like(unit.rule.subject, subject) for feature in unit.features}
    rivals = {rule.subject.label for rule in draft.rules if rule.subject and _is_rival(rule.subject, subject)}
    for kind in places:
        found = _described(draft, subject._replace(label=""), kind) if subject.colour else draft.features
        found = [f for f in found if f.kind == kind and (subject.colour or not (f in taken or f.bulb))]
        if kind == "line" and subject.noun != "LINE" and any(len(line.cells) > 2 for line in found):
            break
        if found and (subject.colour or (len({feature.group for feature in found}) == 1 and not rivals)):
            if subject.label:
                draft.assume(f'The {found[0].group} are what the rules call "{subject.label}".')
            return found
        if found:
            break
    raise NotUnderstood("it names marks by an unknown word")


def _is_like(other: Subject | None, subject: Subject) -> bool:
    return other is not None and other.pictured and singular(other.label) == singular(subject.label)


def _is_rival(other: Subject, subject: Subject) -> bool:
    """Whether another description, which has no colour, could mean the same marks."""
    return other.noun == subject.noun and not pictured_colour(other) and not _is_like(other, subject)


def _listed(draft: Draft, subject: Subject, kinds: Collection[str]) -> list[Feature]:
    cells = subject.cells
    if not cells or not all(cell in draft.board for cell in cells):
        raise NotUnderstood("it names a cell that is not in the grid")
    fitting = {1: ("cell", "cage"), 2: ("edge", "sign", "line", "cage")}.get(len(cells), ("line", "cage"))
    ordered = ("thermo", "arrow", "outside", "slant") if len(cells) > 1 else ()
    kind = next((kind for kind in (*fitting, *ordered) if kind in kinds), None)
    if len(set(cells)) < len(cells) or (kind is None and "cell" not in kinds):
        raise NotUnderstood("it does not apply to such a list of cells")
    if kind is None:
        return [Feature("cell", (cell,)) for cell in cells]
    return [Feature(kind, cells, links=tuple(pairwise(cells)), bulb=1 if kind == "arrow" else 0)]


def _answers_to(feature: Feature, subject: Subject, board_size: int) -> bool:
    noun = subject.noun
    if noun in ("X", "V"):
        return feature.label.upper() == noun or (feature.label.upper(), noun, subject.name) == ("XV", "X", "xv")
    if noun == "CORNER_TEXT":
        return (
            feature.direction != (0, 0) if feature.kind == "text" else len(feature.cells) == 1 and bool(feature.label)
        )
    if noun == "DIAGONAL" and feature.kind == "line":
        return (
            len({r for r, _ in feature.cells}) == len({c for _, c in feature.cells}) == len(feature.cells) == board_size
        )
    if noun not in _SHAPES or feature.kind == "fill" or (subject.pictured and feature.shape):
        return True
    return feature.shape == _SHAPES[noun] or (feature.shape, noun, feature.kind) == ("oval", "CIRCLE", "corner")


def _by_stroke(pool: list[Feature], style: str) -> list[Feature]:
    """The thin, thick or dashed ones, unless all are drawn alike."""
    if style == "dashed":
        return [feature for feature in pool if feature.dashed] or pool
    widths = [feature.size for feature in pool if feature.size]
    if not widths or max(widths) < 1.4 * min(widths):
        return pool
    middle = (min(widths) * max(widths)) ** 0.5
    return [feature for feature in pool if (feature.size < middle) == (style == "thin")]


def _described(draft: Draft, subject: Subject, kind: str) -> list[Feature]:
    found = _coloured(draft, subject, kind)
    if subject.size in ("small", "large") and len({len(feature.cells) for feature in found}) > 1:
        raise NotUnderstood(f"it does not say which {found[0].group} are {subject.size}")
    if kind == "line" and subject.size in ("curved", "main") and len(found) > 1:
        straight = any(len({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(line.cells)}) == 1 for line in found)
        if straight or subject.size == "main":
            raise NotUnderstood(f"it does not say which lines are the {subject.size} ones")
    return _by_stroke(found, subject.size) if kind == "line" and subject.size in ("thin", "thick", "dashed") else found


def _coloured(draft: Draft, subject: Subject, kind: str) -> list[Feature]:
    pool = [f for f in draft.features if f.kind == kind and _answers_to(f, subject, draft.board.rows)]
    pool = [feature for feature in pool if not subject.label or feature.label.lower() == subject.label.lower()]
    draft.labels_read.update(pool if subject.label else ())
    if subject.size and kind == "cell" and pool:
        sizes = [feature.size or 0.8 for feature in pool]
        middle, spread = (min(sizes) + max(sizes)) / 2, max(sizes) - min(sizes)
        pool = [
            f
            for f, size in zip(pool, sizes, strict=True)
            if spread < 0.2 or (size < middle) == (subject.size == "small")
        ]
    if subject.colour in ("shaded", "grey"):  # Arrows are grey too, but their circles are not what is meant.
        pool = [feature for feature in pool if feature.kind != "cell" or not feature.bulb] or pool
    if subject.colour == "shaded":
        return [feature for feature in pool if not hues.is_blank(feature.colour)]
    dotted = any(feature.kind == "edge" and feature.shape == "circle" for feature in draft.features)
    rivals = [
        other
        for rule in draft.rules
        if (other := rule.subject) and kind in KINDS.get(other.noun, "").split()
        if _SHAPES.get(other.noun, other.noun) == _SHAPES.get(subject.noun, subject.noun)
        if other.noun == subject.noun or other.noun != "DOT" or kind == "edge" or not dotted
    ]
    named = _colour_names(
        pool, {pictured_colour(o) if o.pictured else o.colour for o in [subject, *rivals]} - {"shaded", ""}
    )
    colours = (
        {subject.colour} if subject.colour else {o.colour for o in rivals if o.name and o.name == subject.name} - {""}
    )
    if colours:
        return [feature for feature in pool if named.get(feature) in colours]
    if subject.noun != "LINE" or not subject.name or subject.every or (subject.size and not named):
        unclaimed = [feature for feature in pool if feature not in named]
        if subject.noun == "LINE" and not (unclaimed or subject.every) and len(set(named.values())) > 1:
            raise NotUnderstood("it does not say which of the lines it is about")
        return unclaimed if unclaimed and not subject.every and subject.noun in ("LINE", "CIRCLE") else pool
    return _by_usual_colour(draft, subject, [f for f in pool if f not in named], rivals)


def _colour_names(pool: list[Feature], names: set[str]) -> dict[Feature, str]:
    """A shape goes by its fill, or, if that is white and the text has no name for it, by its outline."""

    fills = {f.colour for f in pool if f.colour and not hues.is_blank(f.colour)}
    unfilled = [name for name in names if all(hues.distance(name, fill) > 0.3 for fill in fills)]
    misnamed = all(hues.distance(name, fill) >= hues.FAR for name in names for fill in fills) and "white" not in names

    def look(feature: Feature) -> str | None:
        if not feature.rim or not (hues.is_blank(feature.colour) or (feature.kind == "cell" and misnamed)):
            return feature.colour
        coloured = hues.colour_name(feature.rim) not in ("black", "grey")
        by_rim = any(hues.distance(name, feature.rim) < hues.FAR for name in (names if coloured else unfilled))
        return (
            feature.rim
            if by_rim and (coloured or ("white" not in names and feature.kind != "edge" and not feature.bulb))
            else feature.colour
        )

    looks = {feature: colour for feature in pool if (colour := look(feature))}
    matched = hues.match(names, set(looks.values()))
    return {feature: matched[colour] for feature, colour in looks.items() if colour in matched}


def _by_usual_colour(draft: Draft, subject: Subject, pool: list[Feature], rivals: list[Subject]) -> list[Feature]:
    """Lines that the text calls by name alone: all that are left, unless other names compete for them."""
    coloured = {other.name for other in rivals if other.colour}
    names = {other.name for other in [subject, *rivals] if other.name} - coloured
    colours = {feature.colour for feature in pool if feature.colour}
    own = {rule.relation for rule in draft.rules if rule.subject and rule.subject.name == subject.name}
    bare = (rule.relation for rule in draft.rules if rule.subject == Subject("LINE"))
    unnamed = any(relation not in own and not relation.startswith(ABOUT) for relation in bare)
    if len(names) == 1 and (not (coloured or unnamed) or all(hues.alike(a, b) for a in colours for b in colours)):
        return pool
    usual = NAMES[subject.name].colour
    if sum(NAMES[name].colour == usual for name in names) > 1:
        raise NotUnderstood(f"it does not say which lines are the {subject.name} lines")
    matched = hues.match({NAMES[name].colour for name in names} - {""}, colours)
    found = [feature for feature in pool if matched.get(feature.colour or "") == usual]
    if found:
        draft.assume(f"The {found[0].group} are the {subject.name} lines.")
    elif pool and len(names) == 1 and not unnamed:
        draft.assume(f"The lines that no other rule is about are the {subject.name} lines.")
        draft.guessed.update(pool)
        return pool
    elif pool or coloured:
        raise NotUnderstood(f"it does not say which lines are the {subject.name} lines")
    return found
