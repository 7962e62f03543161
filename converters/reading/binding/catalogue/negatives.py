"""Negative constraints: what does not hold where there is no mark."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cluegraph.geometry import Cell, edge, pairs
from converters.reading.binding import spelling
from converters.reading.binding.binder import stages_of
from converters.reading.binding.composing import truth_of, written
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, lookup
from converters.reading.binding.picking import house
from converters.reading.binding.places import dominoes_but
from converters.reading.binding.selection import select
from converters.reading.binding.use import GRID, Use
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject, Token

_UNMARKED = ("unmarked difference", "unmarked neighbour sum", "unmarked ratio")
_PAIR = ((0, 0), (0, 1))


@does("only", at="setup")
def only(draft: Draft, rule: Rule) -> None:
    consecutive = rule._replace(relation="difference", args=(Token("NUMBER", "1", 1),))
    draft.rules += [rule._replace(relation="ratio") if rule.args else consecutive]
    draft.rules += [rule._replace(relation="all given", args=())]


@does(*_UNMARKED, at="grid")
def unmarked(draft: Draft, rule: Rule) -> None:
    if not rule.values("NOT") or not (rule.target or rule.values("RATIO")):
        raise NotUnderstood("it needs a number that is barred")
    relation = rule.relation.removeprefix("unmarked ")
    marks = [f for f in draft.features if f.kind == "edge" and (not f.shape) == (relation == "neighbour sum")]
    truth = truth_of(draft, [rule._replace(relation=relation)], written(GRID, "pair", "line", _PAIR))
    source = dominoes_but(draft, {edge(*feature.cells) for feature in marks})
    name = f"negative constraint on the {relation.split()[-1]}"
    draft.keep(Unit(rule, (), f"all({truth} for pair in {source})", name, "whole"))


def _makes_clues(rule: Rule) -> bool:
    entry = None if rule.relation.startswith(ABOUT) else lookup(rule.relation, about_marks=True)
    return entry is not None and "marks" in stages_of(entry)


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


@does("all given", at="grid")
def all_given(draft: Draft, rule: Rule) -> None:
    if rule.subject and rule.subject.noun in ("ARROW", "OUTSIDE") and (arrows := draft.says("rossini")):
        from converters.reading.binding.catalogue.outside import rossini

        return rossini(
            draft, arrows[0]._replace(args=(*arrows[0].args, Token("NOT", "", True)), sentence=rule.sentence)
        )
    if rule.subject is None and any(other.subject or other.args for other in draft.says("all given", *_UNMARKED)):
        return None
    subject = rule.subject or _only_kind(draft)
    said = [other for other in draft.rules if subject and _is_about(other, subject) and _makes_clues(other)]
    if subject is None or not said:
        raise NotUnderstood("no rule says what these marks mean")
    by_places: dict[tuple[Subject | None, str], list[str]] = defaultdict(list)
    for other in [other for other in said if not other.implied] or said:
        for truth, loop in _where_absent(draft, other, rule):
            by_places[other.subject and other.subject._replace(name=""), loop].append(truth)
    denials = [f"not any({spelling.both(own)} for {loop})" for (_, loop), own in by_places.items()]
    name = f"negative constraint on {subject._replace(name='')}"
    return draft.keep(Unit(rule, (), spelling.both(denials), name, "whole"))


def _where_absent(draft: Draft, rule: Rule, denial: Rule) -> Iterator[tuple[str, str]]:
    """What the rule says of a place where its mark could be, with a loop over such places where it is not. A statement
    names the cells around its mark, so it is read anew at each place."""
    assert rule.subject
    within, subjects = denial.values("LINE", "CAGE", "THERMO"), [rule.subject, denial.subject or rule.subject]
    if rule.relation == "xv" and rule.subject.noun in ("X", "V"):
        total = Token("NUMBER", "", 10 if rule.subject.noun == "X" else 5)
        rule = rule._replace(relation="neighbour sum", args=(total,))
    entry = lookup(rule.relation, about_marks=True)
    found = select(draft, rule.subject, entry.kinds) if entry and rule.subject else []
    kind = found[0].kind if found else "edge"
    unusual = any(f.label.isdecimal() for f in found) or any(subject.fitted for subject in subjects)
    unusual |= rule.relation.startswith("unknown ")
    if kind not in ("edge", "cell", "fill") or unusual or (within and kind != "edge"):
        raise NotUnderstood("a negative constraint on such marks is not known")
    cells = set(draft.board.cells).intersection(*(house(draft, one.place) for one in subjects if one.place))
    if not cells:
        raise NotUnderstood("it names a place that is not in the grid")
    if kind == "edge":
        name, (places, source) = "pair", _unmarked_pairs(draft, cells, within)
    else:
        name, places = "spot", [(cell,) for cell in sorted(cells.difference(*(feature.cells for feature in found)))]
        source = f"[[c] for c in cells if c not in {Use(draft, rule, *found).fill('$cells')}]"

    def truth_at(place: tuple[Cell, ...]) -> str:
        like = written(found[0] if found else GRID, name, kind, place)
        like.colour, like.called, like.links = None, "", ()
        return truth_of(draft, [rule], like)

    if rule.relation.endswith("statement"):
        yield from ((truth_at(place), f"{name} in {spelling.lists([place])}") for place in places)
    else:
        source = source if len(cells) == len(draft.board.cells) else spelling.lists(places)
        yield truth_at(_PAIR[: 1 + (kind == "edge")]), f"{name} in {source}"


def _unmarked_pairs(draft: Draft, cells: set[Cell], within: Sequence[Subject]) -> tuple[list[tuple[Cell, ...]], str]:
    """The neighbours among the cells, on such marks if any are named, that have no mark between them: as a list, and
    for all the cells as an expression."""
    hosts = [feature for scope in within for feature in select(draft, scope, ("line", "cage", "thermo"))]
    draft.explain("all given", *hosts)
    along = {edge(*pair) for f in hosts for pair in (pairs(f.cells) if f.kind == "cage" else f.links)}
    marked = {edge(*f.cells) for f in draft.features if f.kind == "edge" and len(f.cells) == 2}
    own: list[tuple[Cell, ...]] = [p for p in pairs(sorted(cells)) if p not in marked and (not within or p in along)]
    return own, dominoes_but(draft, marked, along if within else None)
